//! The student's guesses: taken by pointer or by keyboard, drawn over the scene, and judged.

use std::cell::OnceCell;

use grappe_scene::{ColourToken, Scene, Target, point};
use grappe_table::{Decimal, parse_number};

use super::Lab;
use crate::guess_prompt::{Guess, GuessPrompt, GuessResult, Input};
use crate::pictures::cloud::CLOUD_PANEL;
use crate::settings::schema::GUESS;
use crate::walkthrough::Gesture;

/// A guess made at a step of the run in view.
pub(crate) struct Attempt {
    step: usize,
    guess: Guess,
    guess_result: OnceCell<Option<GuessResult>>,
}

impl Lab {
    fn get_guess_prompt_at(&self, step: usize) -> Option<GuessPrompt<'_>> {
        let shown = self.shown.as_ref().filter(|it| it.request.settings.is(&GUESS, "yes"))?;
        shown.walkthrough.get_guess_prompt(step).filter(|_| !self.timeline.is_playing)
    }

    /// What is asked about the next step.
    pub(crate) fn get_guess_prompt(&self) -> Option<GuessPrompt<'_>> {
        self.get_guess_prompt_at(self.timeline.step).filter(|_| !self.timeline.is_at_end())
    }

    pub(crate) fn get_guess_at(&self, step: usize) -> Option<&Guess> {
        self.attempts.iter().find(|it| it.step == step).map(|it| &it.guess)
    }

    /// The step that led here, if it asked something.
    fn get_open_prompt(&self) -> Option<(usize, GuessPrompt<'_>)> {
        let before = self.timeline.get_previous_stop()?;
        Some((before, self.get_guess_prompt_at(before)?))
    }

    pub(crate) fn get_guess_result(&self) -> Option<GuessResult> {
        let ((step, guess_prompt), walkthrough) =
            (self.get_open_prompt()?, &self.shown.as_ref()?.walkthrough);
        match self.attempts.iter().find(|it| it.step == step) {
            Some(attempt) => attempt
                .guess_result
                .get_or_init(|| walkthrough.check_guess(step, &attempt.guess))
                .clone(),
            None if matches!(guess_prompt.input, Input::Controls) => {
                walkthrough.check_guess(step, &Guess::default())
            }
            None => None,
        }
    }

    fn update_guess(&mut self, amend: &dyn Fn(&mut Guess, &Input) -> Option<()>) -> Option<()> {
        let step = self.timeline.step;
        let mut guess = self.get_guess_at(step).cloned().unwrap_or_default();
        amend(&mut guess, &self.get_guess_prompt()?.input)?;
        self.attempts.retain(|it| it.step != step);
        self.attempts.push(Attempt { step, guess, guess_result: OnceCell::new() });
        Some(())
    }

    /// By keyboard: an individual's row or name, none at all, or one coordinate of a place.
    pub(crate) fn handle_guess_action(&mut self, what: &str, value: &str) {
        let number =
            parse_number(value.trim(), Decimal::from_mark(self.get_language().get_decimal_mark()));
        self.update_guess(&|guess, input| {
            match (what, input) {
                ("pick", _) => toggle_pick(guess, input, value.parse().ok()?)?,
                ("name", Input::Pick { cloud, .. }) => toggle_pick(
                    guess,
                    input,
                    cloud.prepared.names.iter().position(|it| it == value.trim())?,
                )?,
                ("none", _) => guess.picks.clear(),
                ("x", _) => {
                    guess.position.get_or_insert_default().x =
                        number.filter(|it| it.abs() < 1e100)?
                }
                ("y", _) => {
                    guess.position.get_or_insert_default().y =
                        number.filter(|it| it.abs() < 1e100)?
                }
                _ => return None,
            }
            Some(())
        });
    }

    /// Says whether a gesture is a guess, and so nothing else.
    pub(crate) fn handle_guess_gesture(&mut self, gesture: &Gesture, released: bool) -> bool {
        let takes = match self.get_guess_prompt().map(|it| it.input) {
            Some(Input::Pick { .. }) => !gesture.is_drag,
            Some(Input::Position(_)) => gesture.panel == CLOUD_PANEL,
            _ => false,
        };
        self.update_guess(&|guess, input| {
            match (input, gesture.target) {
                _ if !takes => return None,
                (Input::Position(_), _) => guess.position = Some(gesture.get_position()),
                _ if !released => return None,
                (_, Some(Target::Individual(member) | Target::Class(member))) => {
                    toggle_pick(guess, input, member)?
                }
                (Input::Pick { max_count: 2, .. }, Some(Target::Pair(a, b))) => {
                    guess.picks = vec![a, b]
                }
                _ => return None,
            }
            Some(())
        });
        takes
    }

    /// Draws the guess that is being made, or else the one that was just judged.
    pub(crate) fn draw_guess(&self, panel: &str, scene: &mut Scene) {
        let made = |(step, guess_prompt)| Some((self.get_guess_at(step)?, guess_prompt));
        let now = self.get_guess_prompt().map(|guess_prompt| (self.timeline.step, guess_prompt));
        let (Some((guess, GuessPrompt { input, .. })), Some(view), CLOUD_PANEL) =
            (now.and_then(made).or_else(|| made(self.get_open_prompt()?)), scene.viewport, panel)
        else {
            return;
        };
        let stroke = ColourToken::Text.to_stroke(2.0);
        if let Input::Pick { cloud, labels, .. } = input {
            let is_picked =
                |row: &usize| guess.picks.iter().any(|&pick| labels[pick] == labels[*row]);
            scene.draw_rings(
                (0..labels.len())
                    .filter(is_picked)
                    .take(3_000)
                    .map(|row| view.to_screen(cloud.positions[row]))
                    .collect(),
                11.0,
                stroke.to_dashed(),
            );
        } else if let Some(at) =
            guess.position.map(|place| view.screen.clamp_point(view.to_screen(place)))
        {
            scene.draw_rings(vec![at], 9.0, stroke);
            scene.draw_lines(
                [point(14.0, 0.0), point(0.0, 14.0)].map(|arm| [at - arm, at + arm]).to_vec(),
                stroke,
            );
        }
    }
}

fn toggle_pick(guess: &mut Guess, input: &Input, individual: usize) -> Option<()> {
    let Input::Pick { labels, max_count, .. } = input else { return None };
    let first = labels.iter().position(|label| Some(label) == labels.get(individual))?;
    match guess.picks.iter().position(|&pick| pick == first) {
        Some(place) => _ = guess.picks.remove(place),
        None => guess.picks.push(first),
    }
    guess.picks.drain(..guess.picks.len().saturating_sub(*max_count));
    Some(())
}
