//! The header: the brand, the language buttons, the table import controls and the method tabs.

use grappe_scene::element::{Element, create_button, create_element};

use super::View;
use super::controls::{create_option, create_select};
use super::icons::create_logo;
use crate::lab::{Action, Drawer};
use crate::methods::{Entry, list_menu_methods};
use crate::settings::schema::{EXERCISE, LANG, LESSON, METHOD};

impl View<'_> {
    pub(super) fn render_header(&self) -> Element {
        let render_language_button = |tag: &str| {
            create_button(Action::Pick, tag, &tag.to_ascii_uppercase())
                .with_attribute("name", LANG.name)
                .with_attribute("lang", tag)
                .with_attribute("title", &self.get_text(&format!("lang-{tag}")))
                .with_flag("aria-pressed", tag == <&str>::from(self.localizer.get_language()))
        };
        let file_input = create_element("input").with_attribute("type", "file").with_attribute(
            "accept",
            ".csv,.tsv,.txt,.tab,.dat,.md,.xlsx,.xlsm,.xls,.ods,.grappe,text/*",
        );
        create_element("header")
            .with_child(
                create_element("div.brand")
                    .with_child(create_logo())
                    .with_child(create_element("span").with_child("Grappe")),
            )
            .with_child(
                create_element("div.languages")
                    .with_children(LANG.kind.choices().into_iter().map(render_language_button)),
            )
            .with_child(self.render_script_button().map(|it| it.with_attribute("class", "roomy")))
            .with_child(
                self.render_drawer_button(Drawer::Export, &self.get_text("export"))
                    .with_attribute("class", "roomy"),
            )
            .with_child(
                self.render_drawer_button(Drawer::Share, &self.get_text("share-short"))
                    .with_attribute("class", "roomy"),
            )
            .with_child(self.render_drawer_button(Drawer::Paste, &self.get_text("paste")))
            .with_child(
                create_element("label.button")
                    .with_attribute("title", &self.get_text("privacy"))
                    .with_child(self.get_text("use-my-table"))
                    .with_child(file_input),
            )
    }

    /// Renders the method tabs with an overflow menu, and a menu of all methods for narrow layouts.
    pub(super) fn render_method_tabs(&self) -> Element {
        let current =
            if self.settings.has_lesson() { LESSON.name } else { self.settings.method().name };
        let get_label = |name: &str| self.get_text(&format!("method-{name}"));
        let render_tab = |name| {
            create_button(Action::Pick, name, &get_label(name))
                .with_attribute("name", METHOD.name)
                .with_flag("aria-pressed", name == current)
        };
        let render_option = |name| create_option(name, get_label(name));
        let list_names = |predicate: fn(&&Entry) -> bool| {
            list_menu_methods().filter(predicate).map(|method| method.name)
        };
        let is_in_menu = list_names(|method| !method.has_tab).any(|name| name == current);
        let overflow_menu = create_select(&METHOD, if is_in_menu { current } else { "" })
            .with_attribute("class", "rest")
            .with_attribute("aria-label", &self.get_text("more-methods"))
            .with_flag("data-current", is_in_menu)
            .with_child(create_option("", self.get_text("more-methods")).with_flag("hidden", true))
            .with_children(list_names(|method| !method.has_tab).map(render_option));
        let full_menu = create_select(&METHOD, current)
            .with_attribute("class", "all")
            .with_attribute("aria-label", &self.get_text("setting-method"));
        let course = [LESSON.name, EXERCISE.name];
        create_element("div.methods")
            .with_children(course.map(|name| render_tab(name).with_attribute("class", name)))
            .with_children(list_names(|method| method.has_tab).map(render_tab))
            .with_child(overflow_menu)
            .with_child(
                full_menu.with_children(
                    course.into_iter().chain(list_names(|_| true)).map(render_option),
                ),
            )
    }

    pub(super) fn render_paste_drawer(&self) -> Option<Element> {
        (self.lab.drawer == Some(Drawer::Paste)).then(|| {
            let field = create_element("textarea")
                .with_action(Action::PasteText)
                .with_attribute("name", "table")
                .with_attribute("value", &self.lab.paste.text)
                .with_attribute("rows", "7")
                .with_attribute("wrap", "off")
                .with_flag("spellcheck", false)
                .with_flag("required", true);
            let buttons = create_element("div.row")
                .with_child(create_element("span.hint").with_child(self.get_text("privacy")))
                .with_child(create_button(Action::Blank, "", &self.get_text("table-new")))
                .with_child(create_button(Action::Drawer, "", &self.get_text("cancel")))
                .with_child(
                    create_element("button.main")
                        .with_attribute("type", "button")
                        .with_attribute("data-paste", "")
                        .with_child(self.get_text("paste-open")),
                );
            create_element("div.drawer paste")
                .with_child(
                    create_element("label")
                        .with_child(self.get_text("paste-here"))
                        .with_child(field),
                )
                .with_child(self.render_alert())
                .with_child(buttons)
        })
    }
}
