//! The drawer that shows the analysis as an R or Python script.

use grappe_scene::element::{Element, create_button, create_element};
use strum::VariantNames;

use super::View;
use crate::lab::{Action, Drawer};
use crate::script::Dialect;

impl View<'_> {
    pub(super) fn render_script_button(&self) -> Option<Element> {
        self.lab
            .shown
            .as_ref()
            .filter(|result| result.request.settings.method().has_script)
            .map(|_| self.render_drawer_button(Drawer::Script, "R / Python"))
    }

    pub(crate) fn render_script_drawer(&self) -> Option<Element> {
        let result = self.lab.shown.as_ref().filter(|_| self.lab.drawer == Some(Drawer::Script))?;
        let script = result.write_script(self.lab.dialect, true, self.localizer)?;
        let render_tab = |(name, label): (&&str, &str)| {
            create_button(Action::Dialect, name, label)
                .with_flag("aria-pressed", <&str>::from(self.lab.dialect) == *name)
        };
        let buttons = create_element("div.row")
            .with_child(
                create_element("div.languages")
                    .with_children(Dialect::VARIANTS.iter().zip(["R", "Python"]).map(render_tab)),
            )
            .with_child(create_element("span.hint"))
            .with_child(self.render_export_button("script:copy", "copy"))
            .with_child(self.render_export_button("script", "save"))
            .with_child(create_button(Action::Drawer, "", &self.get_text("close")));
        Some(
            create_element("div.drawer paste script")
                .with_child(buttons)
                .with_child(
                    create_element("pre").with_attribute("tabindex", "0").with_child(script),
                )
                .with_child(create_element("p.hint").with_child(self.get_text("script-hint"))),
        )
    }
}
