//! The guess prompts of k-means: the next position of a centre, and the individuals that change
//! class in the next pass.

use grappe_core::distance::{clearly_less, first_least};
use grappe_i18n::message;

use super::KMeans;
use super::steps::Phase;
use crate::guess_prompt::{Guess, GuessPrompt, GuessResult, Input};

/// The maximum distance from a guessed centre to the class mean, as a fraction of the class radius.
const MAX_RELATIVE_DISTANCE: f64 = 0.25;

enum Question {
    Centre { pass: usize, class: usize },
    ChangedRows { pass: usize },
}

impl KMeans {
    fn get_question(&self, step: usize) -> Option<Question> {
        match (self.get_phase(step), self.get_phase(step + 1)) {
            (_, Phase::Move(pass)) => Some(Question::Centre {
                pass,
                class: first_least(
                    (0..self.get_class_count()).map(|class| -self.run.travel(pass, class)),
                ),
            }),
            (Phase::Move(pass) | Phase::PassEnd(pass), next) if next != Phase::Stop => {
                Some(Question::ChangedRows { pass: pass + 1 })
            }
            _ => None,
        }
    }

    pub(super) fn create_guess_prompt(&self, step: usize) -> Option<GuessPrompt<'_>> {
        let (cloud, prepared) = (&self.cloud, self.get_prepared_data());
        let (question, input) = match self.get_question(step)? {
            Question::Centre { class, .. } => {
                (message!("guess-centre", class = class + 1), Input::Position(cloud))
            }
            Question::ChangedRows { pass } => {
                let (labels, name) = (
                    (0..prepared.get_row_count() as u32).collect(),
                    Box::new(|row: usize| prepared.names[row].clone()),
                );
                // Each of the two stages of a pass of Hartigan-Wong has a question of its own.
                let key = match pass {
                    _ if self.run.is_quick_stage(pass) => "guess-quick-movers",
                    _ if self.run.is_quick_stage(pass + 1) => "guess-sweep-movers",
                    _ => "guess-movers",
                };
                (message!(key), Input::Pick { cloud, labels, max_count: usize::MAX, name })
            }
        };
        Some(GuessPrompt { question, input, hidden_panel: "" })
    }

    pub(super) fn evaluate_guess(&self, step: usize, guess: &Guess) -> Option<GuessResult> {
        let (state, prepared) = (self.get_state(step), self.get_prepared_data());
        match self.get_question(step)? {
            Question::Centre { pass, class } => {
                let (guessed_centre, mean) = (
                    guess.position?,
                    self.cloud.project_point(self.run.centres(pass + 1).row(class)),
                );
                let (mut squares, mut weight) = (0.0, 0.0);
                for row in
                    (0..prepared.get_row_count()).filter(|&row| state.get_class(row) == Some(class))
                {
                    squares += prepared.points.weights()[row]
                        * self.cloud.positions[row].distance(mean).powi(2);
                    weight += prepared.points.weights()[row];
                }
                let (variance, distance) =
                    (squares / f64::max(weight, f64::MIN_POSITIVE), guessed_centre.distance(mean));
                let is_correct = distance
                    <= MAX_RELATIVE_DISTANCE
                        * variance.sqrt().max(0.2 * prepared.total_inertia.sqrt());
                Some(GuessResult::new(
                    is_correct,
                    message!(
                        "verdict-centre",
                        gap = distance,
                        own = variance + distance * distance,
                        best = variance
                    ),
                ))
            }
            Question::ChangedRows { pass } => {
                let after = self.run.labels(&prepared.points, pass);
                let changes_class = |row: usize| state.get_class(row) != Some(after[row] as usize);
                // Returns the distances from `row` to its own centre and to the nearest other
                // centre.
                let compute_distances = |row: usize| {
                    self.compute_centre_distances(row, step).into_iter().fold(
                        [0.0, f64::MAX],
                        |[own_distance, other_distance], (class, distance)| {
                            if Some(class) == state.get_class(row) {
                                [distance, other_distance]
                            } else {
                                [own_distance, other_distance.min(distance)]
                            }
                        },
                    )
                };
                let is_wrong = |&row: &usize| {
                    changes_class(row) != guess.picks.contains(&row) && {
                        let [own_distance, other_distance] = compute_distances(row);
                        clearly_less(
                            own_distance.min(other_distance),
                            own_distance.max(other_distance),
                        )
                    }
                };
                let wrong_row =
                    guess.picks.iter().copied().chain(0..prepared.get_row_count()).find(is_wrong);
                let (count, found_count) = (
                    (0..prepared.get_row_count()).filter(|&row| changes_class(row)).count(),
                    guess.picks.iter().filter(|&&row| changes_class(row)).count(),
                );
                let mut guess_result = GuessResult::new(
                    wrong_row.is_none(),
                    message!(
                        "verdict-movers",
                        count = count,
                        found = found_count,
                        extra = guess.picks.len() - found_count
                    ),
                );
                guess_result.sentences.extend(
                    wrong_row.filter(|_| self.get_class_count() > 1).map(|row| {
                        let [own_distance, other_distance] = compute_distances(row);
                        let reason = if changes_class(row) == (other_distance < own_distance) {
                            "plain"
                        } else {
                            "moving"
                        };
                        message!(
                            if changes_class(row) { "verdict-missed" } else { "verdict-stays" },
                            name = &prepared.names[row],
                            own = own_distance,
                            other = other_distance,
                            how = reason
                        )
                    }),
                );
                Some(guess_result)
            }
        }
    }
}
