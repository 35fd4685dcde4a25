//! The playback controls of the timeline. Its buttons keep their position and focus at every step.

use grappe_i18n::localize;
use grappe_scene::element::{Element, create_element};

use super::View;
use super::icons::{BACK, FIRST, FULL_SCREEN, LAST, NEXT, PAUSE, PLAY, QUESTION_MARK, create_icon};
use crate::lab::Action;
use crate::settings::schema::{GUESS, SPEED};

/// The maximum number of steps for which the scrubber shows one segment per step.
const MAX_SEGMENT_COUNT: usize = 40;

impl View<'_> {
    pub(super) fn render_playback_controls(&self, next: &str) -> Element {
        let timeline = &self.lab.timeline;
        let (is_at_start, is_at_end) = (timeline.step == timeline.span[0], timeline.is_at_end());
        let create_action_button = |action, disabled| {
            create_element("button")
                .with_attribute("type", "button")
                .with_action(action)
                .with_flag("aria-disabled", disabled)
        };
        let create_labelled_button = |action, disabled, path, key| {
            create_action_button(action, disabled)
                .with_label(&self.get_text(key))
                .with_child(create_icon(path))
                .with_child(create_element("span.word").with_child(self.get_text(key)))
        };
        let next = if is_at_end {
            self.get_text("finished")
        } else {
            localize!(self.localizer, "next", action = next)
        };
        let (play_icon, play) = if timeline.is_playing { (PAUSE, "pause") } else { (PLAY, "play") };
        let position =
            localize!(self.localizer, "step-of", step = timeline.step, count = timeline.step_count);
        let [first, last] = timeline.span;
        let segment_count =
            if last - first <= MAX_SEGMENT_COUNT { (last - first).max(1) } else { 1 };
        let is_guessing = self.settings.is(&GUESS, "yes");
        let render_guess_toggle = || {
            let toggle =
                create_labelled_button(Action::Pick, false, QUESTION_MARK, "setting-guess")
                    .with_attribute("name", GUESS.name);
            toggle
                .with_attribute("value", if is_guessing { "" } else { "yes" })
                .with_flag("aria-pressed", is_guessing)
        };
        let scrubber = create_element("input")
            .with_attribute("type", "range")
            .with_action(Action::Seek)
            .with_attribute("min", &first.to_string())
            .with_attribute("max", &last.to_string())
            .with_attribute("value", &timeline.step.to_string())
            .with_attribute("aria-label", &self.get_text("step"))
            .with_attribute("aria-valuetext", &position)
            .with_attribute(
                "style",
                &format!(
                    "--done:{};--segments:{segment_count}",
                    (timeline.step - first) as f64 / (last - first).max(1) as f64
                ),
            );
        create_element("div.transport")
            .with_child(
                create_action_button(Action::First, is_at_start)
                    .with_label(&self.get_text("first"))
                    .with_child(create_icon(FIRST)),
            )
            .with_child(create_labelled_button(Action::Back, is_at_start, BACK, "back"))
            .with_child(
                create_action_button(Action::Next, is_at_end)
                    .with_attribute("class", "main")
                    .with_child(create_element("span").with_child(next))
                    .with_child(create_icon(NEXT)),
            )
            .with_child(
                create_action_button(Action::Last, is_at_end)
                    .with_label(&self.get_text("last"))
                    .with_child(create_icon(LAST)),
            )
            .with_child(create_labelled_button(Action::PlayOrPause, false, play_icon, play))
            .with_child(
                self.render_unless_hidden("guess", &render_guess_toggle)
                    .filter(|_| self.settings.method().has_guess_prompts),
            )
            .with_child(
                create_element("div.scrub")
                    .with_child(scrubber)
                    .with_child(create_element("span.position").with_child(position))
                    .with_child(
                        create_element("span.fraction")
                            .with_attribute("aria-hidden", "true")
                            .with_child(format!("{} / {}", timeline.step, timeline.step_count)),
                    )
                    .with_child(self.render_control(&SPEED)),
            )
            .with_child(
                create_element("button.projector")
                    .with_attribute("type", "button")
                    .with_label(&self.get_text("projector"))
                    .with_child(create_icon(FULL_SCREEN)),
            )
    }
}
