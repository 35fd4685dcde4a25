//! The drawer that lists the available exports.

use grappe_i18n::Language;
use grappe_scene::element::{Element, create_button, create_element};

use super::View;
use crate::lab::{Action, Drawer};
use crate::settings::OWN;
use crate::settings::schema::{DATA, METHOD, REPORT};

impl View<'_> {
    pub(super) fn render_export_button(&self, export_id: &str, key: &str) -> Element {
        let is_copied = self.lab.copied.as_deref() == Some(export_id);
        create_button(
            Action::Export,
            export_id,
            &self.get_text(if is_copied { "copied" } else { key }),
        )
    }

    pub(crate) fn render_export_drawer(&self) -> Option<Element> {
        let result = self.lab.shown.as_ref().filter(|_| self.lab.drawer == Some(Drawer::Export))?;
        let render_row = |title: String, buttons: Vec<Element>| {
            create_element("div.row")
                .with_attribute("role", "group")
                .with_attribute("aria-label", &title)
                .with_child(create_element("span.what").with_child(title))
                .with_children(buttons)
        };
        let render_image_buttons = |panel: &str| {
            ["svg", "png"]
                .map(|kind| {
                    self.render_export_button(&format!("{kind}:{panel}"), &format!("export-{kind}"))
                })
                .to_vec()
        };
        let context = self.lab.get_resting_context(self.localizer);
        let panels = result.walkthrough.list_panels(&context).into_iter().map(|panel| match panel
            .text_table
        {
            Some(_) => render_row(
                panel.title,
                vec![self.render_export_button(&format!("copy:{}", panel.name), "copy")],
            ),
            None => render_row(panel.title, render_image_buttons(panel.name)),
        });
        let mut csv_buttons = vec![
            self.render_export_button("csv:point", "export-csv-point"),
            self.render_export_button("csv:comma", "export-csv-comma"),
        ];
        csv_buttons.rotate_left(usize::from(self.localizer.get_language() == Language::Fr));
        let has_results = !self.settings.is(&METHOD, "table");
        let report = create_button(Action::Pick, "yes", &self.get_text("export-write"))
            .with_attribute("name", REPORT.name);
        let [lab, link] = ["export-lab", "export-link"].map(|key| {
            self.get_text(&format!(
                "{key}{}",
                if self.settings.is(&DATA, OWN) { "-own" } else { "" }
            ))
        });
        Some(
            create_element("div.drawer paste exports")
                .with_child(render_row(
                    self.get_text(if has_results { "export-results" } else { "method-table" }),
                    csv_buttons,
                ))
                .with_children(panels)
                .with_child(
                    result
                        .walkthrough
                        .explain_step(&context)
                        .chart
                        .map(|chart| render_row(chart.title, render_image_buttons(""))),
                )
                .with_child(
                    has_results.then(|| render_row(self.get_text("export-report"), vec![report])),
                )
                .with_child(
                    self.render_script_button()
                        .map(|button| render_row(self.get_text("export-script"), vec![button])),
                )
                .with_child(render_row(
                    self.get_text("share"),
                    vec![self.render_drawer_button(Drawer::Share, &self.get_text("share-short"))],
                ))
                .with_child(render_row(lab, vec![self.render_export_button("lab", "save")]))
                .with_child(
                    self.lab
                        .is_page
                        .then(|| render_row(link, vec![self.render_export_button("link", "copy")])),
                ),
        )
    }
}
