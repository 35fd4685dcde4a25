//! The "Let me guess first" card: the result of the last guess, and the next prompt.

use grappe_i18n::localize;
use grappe_scene::element::{Element, create_button, create_element};

use super::View;
use super::controls::create_option;
use crate::guess_prompt::{Guess, Input};
use crate::lab::Action;

/// The maximum number of classes in the menu. Above it, a text field replaces the menu.
const MAX_LISTED_CLASS_COUNT: usize = 300;

impl View<'_> {
    pub(crate) fn render_guess_card(&self) -> Option<Element> {
        let (guess_prompt, guess_result) =
            (self.lab.get_guess_prompt(), self.lab.get_guess_result());
        guess_prompt.as_ref().map(drop).or(guess_result.as_ref().map(drop))?;
        let feedback = guess_result.map(|guess_result| {
            let sentences: Vec<String> =
                guess_result.sentences.iter().map(|it| self.localizer.format_message(it)).collect();
            let result_label = self.get_text(if guess_result.is_correct {
                "verdict-right"
            } else {
                "verdict-wrong"
            });
            super::course::create_feedback(guess_result.is_correct)
                .with_child(create_element("b").with_child(result_label))
                .with_child(" ")
                .with_child(sentences.join(" "))
        });
        let prompt = guess_prompt.as_ref().map(|guess_prompt| {
            create_element("p.prompt")
                .with_child(self.localizer.format_message(&guess_prompt.question))
        });
        let controls = guess_prompt.map(|guess_prompt| {
            self.render_guess_controls(
                &guess_prompt.input,
                self.lab.get_guess_at(self.lab.get_step()),
            )
        });
        let card = create_element("div.card guess")
            .with_attribute("role", "group")
            .with_attribute("tabindex", "0")
            .with_attribute("aria-label", &self.get_text("setting-guess"));
        Some(
            card.with_child(
                create_element("div")
                    .with_attribute("aria-live", "polite")
                    .with_child(feedback)
                    .with_child(prompt),
            )
            .with_child(controls),
        )
    }

    fn render_guess_controls(&self, input: &Input, guess: Option<&Guess>) -> Element {
        let create_field = |tag, name: &str, label: &str| {
            create_element(tag)
                .with_action(Action::Course)
                .with_attribute("name", name)
                .with_attribute("aria-label", label)
        };
        match input {
            Input::Pick { labels, max_count, name, .. } => {
                let picks = guess.map_or(&[][..], |it| &it.picks);
                let mut seen = vec![false; labels.len()];
                let representative_rows: Vec<usize> = (0..labels.len())
                    .filter(|&row| !std::mem::replace(&mut seen[labels[row] as usize], true))
                    .collect();
                let menu = match representative_rows.len() <= MAX_LISTED_CLASS_COUNT {
                    true => create_field("select", "pick", &self.get_text("guess-add"))
                        .with_attribute("value", "")
                        .with_child(create_option("", self.get_text("guess-add")))
                        .with_children(
                            representative_rows
                                .iter()
                                .filter(|row| !picks.contains(row))
                                .map(|&row| create_option(&row.to_string(), name(row))),
                        ),
                    false => create_field("input", "name", &self.get_text("guess-type"))
                        .with_attribute("type", "text")
                        .with_attribute("value", "")
                        .with_attribute("placeholder", &self.get_text("guess-type")),
                };
                let render_chip = |&row: &usize| {
                    let chip = create_button(
                        Action::Course,
                        &row.to_string(),
                        &format!("{} ×", name(row)),
                    )
                    .with_attribute("name", "pick");
                    chip.with_attribute("class", "offer").with_label(&localize!(
                        self.localizer,
                        "guess-remove",
                        name = name(row)
                    ))
                };
                let none_button = (*max_count > 2).then(|| {
                    create_button(Action::Course, "", &self.get_text("guess-none"))
                        .with_attribute("name", "none")
                        .with_flag("aria-pressed", guess.is_some() && picks.is_empty())
                });
                create_element("div.offers")
                    .with_child(menu)
                    .with_child(none_button)
                    .with_children(picks.iter().map(render_chip))
            }
            Input::Position(_) => {
                let position = guess.and_then(|it| it.position);
                let render_coordinate = |(name, value): (&str, Option<f64>)| {
                    let label = self.get_text(&format!("setting-{name}"));
                    let text_input = create_field("input", name, &label)
                        .with_attribute("type", "text")
                        .with_attribute("size", "6");
                    create_element("label.field").with_child(label).with_child(
                        text_input.with_attribute(
                            "value",
                            &value.map(|it| self.localizer.format_number(it)).unwrap_or_default(),
                        ),
                    )
                };
                create_element("div.offers").with_children(
                    [("x", position.map(|it| it.x)), ("y", position.map(|it| it.y))]
                        .map(render_coordinate),
                )
            }
            Input::Controls => create_element("div.offers"),
        }
    }
}
