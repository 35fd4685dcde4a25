//! The cards next to the panels: the explanation, the algorithm, the chart and the inertia bar.

use grappe_i18n::localize;
use grappe_scene::element::{Element, create_element};
use grappe_scene::math::render_block_formula;

use super::{View, create_heading};
use crate::lab::Action;
use crate::walkthrough::{Explanation, InertiaBar};

impl View<'_> {
    pub(super) fn render_cards(&self, explanation: &Explanation) -> Element {
        let chart = explanation.chart.as_ref().and_then(|chart| {
            let canvas = create_element("canvas")
                .with_attribute("data-chart", "")
                .with_attribute("role", "img")
                .with_attribute(
                    "aria-label",
                    &format!(
                        "{}: {}",
                        chart.title,
                        chart
                            .values
                            .iter()
                            .rev()
                            .take(12)
                            .rev()
                            .map(|&it| self.localizer.format_number(it))
                            .collect::<Vec<_>>()
                            .join(" → ")
                    ),
                );
            self.render_unless_hidden("chart", &|| {
                create_element("div.card chart")
                    .with_child(create_heading(&chart.title, &chart.hint))
                    .with_child(create_element("div.surface").with_child(canvas.clone()))
            })
        });
        create_element("div.cards")
            .with_child(self.render_guess_card())
            .with_child(
                self.render_unless_hidden("explanation", &|| self.render_explanation(explanation)),
            )
            .with_child(
                self.render_unless_hidden("algorithm", &|| self.render_algorithm(explanation))
                    .filter(|_| !explanation.algorithm_lines.is_empty()),
            )
            .with_child(chart)
            .with_child(explanation.inertia.and_then(|bar| {
                self.render_unless_hidden("inertia", &|| self.render_inertia_bar(bar))
            }))
    }

    fn render_explanation(&self, explanation: &Explanation) -> Element {
        let live_region = create_element("div")
            .with_attribute("aria-live", "polite")
            .with_attribute("aria-atomic", "true")
            .with_child(create_element("h2").with_child(explanation.title.as_str()))
            .with_child(create_element("p").with_child(explanation.sentences.join(" ")));
        create_element("div.card explanation")
            .with_attribute("tabindex", "0")
            .with_attribute("role", "group")
            .with_attribute("aria-label", &self.get_text("explanation"))
            .with_child(live_region)
            .with_child(create_element("div.formulas").with_children(
                explanation.formulas.iter().map(|it| render_block_formula(it, self.localizer)),
            ))
            .with_child(
                create_element("div.offers")
                    .with_child(
                        explanation
                            .class_naming
                            .as_ref()
                            .map(|(key, name)| self.render_class_name_field(key, name)),
                    )
                    .with_children(
                        explanation
                            .suggestions
                            .iter()
                            .map(|suggestion| self.render_suggestion(Action::Change, suggestion)),
                    ),
            )
    }

    fn render_class_name_field(&self, key: &str, name: &str) -> Element {
        let field = create_element("input")
            .with_attribute("type", "text")
            .with_action(Action::Name)
            .with_attribute("key", key)
            .with_attribute("name", key)
            .with_attribute("value", name)
            .with_attribute("maxlength", "60");
        create_element("label.field").with_child(self.get_text("name-this-class")).with_child(field)
    }

    fn render_algorithm(&self, explanation: &Explanation) -> Element {
        let render_line = |(index, line): (usize, &String)| {
            create_element("li")
                .with_attribute(
                    "aria-current",
                    if explanation.current_line_index == Some(index) { "step" } else { "false" },
                )
                .with_child(line.as_str())
        };
        create_element("div.card algorithm")
            .with_child(create_heading(&self.get_text("algorithm"), ""))
            .with_child(
                create_element("ol")
                    .with_children(explanation.algorithm_lines.iter().enumerate().map(render_line)),
            )
    }

    fn render_inertia_bar(&self, bar: InertiaBar) -> Element {
        let localizer = self.localizer;
        let render_segment = |name, value: f64| {
            let share = if bar.total > 0.0 { value / bar.total } else { 0.0 };
            create_element(name).with_attribute("style", &format!("width:{:.3}%", 100.0 * share))
        };
        let segments = [
            render_segment("div.within", bar.within - bar.gained),
            render_segment("div.gained", bar.gained),
            render_segment("div.excess", bar.excess.min(bar.get_between())),
        ];
        let render_term = |key, value: f64| {
            create_element("span")
                .with_child(self.get_text(key))
                .with_child(" ")
                .with_child(create_element("b").with_child(localizer.format_number(value)))
        };
        let between = render_term("inertia-between", bar.get_between())
            .with_child(format!(" ({})", localizer.format_percent(bar.get_explained_share())));
        let note = match () {
            () if bar.excess > 0.0 => localize!(localizer, "inertia-excess", excess = bar.excess),
            () if bar.gained > 0.0 => localize!(localizer, "inertia-gained", gained = bar.gained),
            () => self.get_text("inertia-convention"),
        };
        create_element("div.card inertia")
            .with_child(create_heading(
                &self.get_text("inertia"),
                &localize!(localizer, "inertia-total", total = bar.total),
            ))
            .with_child(create_element("div.bar").with_children(segments))
            .with_child(
                create_element("div.terms")
                    .with_child(render_term("inertia-within", bar.within))
                    .with_child(between),
            )
            .with_child(
                create_element("p.hint")
                    .with_flag("data-lit", bar.excess + bar.gained > 0.0)
                    .with_child(note),
            )
    }
}
