//! The "Share and embed" dialog: the teacher's options, their preview and the export formats.

use grappe_i18n::localize;
use grappe_scene::element::{Element, create_button, create_element};
use qrcodegen::{QrCode, QrCodeEcc};

use super::View;
use super::controls::{create_labelled_field, create_option};
use super::icons::{CLOSE, create_icon};
use crate::lab::{Action, Drawer};
use crate::settings::schema::{COMMENTS, HIDE, LANG, LESSON_TEXT, NAMES, PANELS, SECTIONS, STEPS};
use crate::share::SharedView;

const TABS: [&str; 4] = ["link", "embed", "file", "more"];

fn create_share_field(tag: &'static str, name: &str, value: &str) -> Element {
    create_element(tag)
        .with_action(Action::Share)
        .with_attribute("name", name)
        .with_attribute("value", value)
}

fn create_checkbox(name: &str, value: &str, is_checked: bool, label: String) -> Element {
    create_element("label")
        .with_child(
            create_share_field("input", name, value)
                .with_attribute("type", "checkbox")
                .with_flag("checked", is_checked),
        )
        .with_child(label)
}

impl View<'_> {
    pub(crate) fn render_share_drawer(&self) -> Option<Element> {
        let shared_view =
            self.lab.get_shared_view(true).filter(|_| self.lab.drawer == Some(Drawer::Share))?;
        let current = TABS.into_iter().find(|tab| *tab == self.lab.sharing.tab).unwrap_or(TABS[0]);
        let render_tab = |tab: &str| {
            create_button(Action::Share, tab, &self.get_text(&format!("share-tab-{tab}")))
                .with_attribute("name", "tab")
                .with_flag("aria-pressed", tab == current)
        };
        let preview = shared_view.get_fragment().map(|key| {
            shared_view
                .create_lab_element()
                .with_attribute("key", &key)
                .with_attribute("id", "grappe-preview")
                .with_flag("inert", true)
        });
        let close = create_button(Action::Drawer, "", "")
            .with_attribute("class", "plain")
            .with_label(&self.get_text("close"))
            .with_child(create_icon(CLOSE));
        let body = match current {
            "link" => self.render_link_tab(&shared_view),
            "embed" => self.render_share_snippets(&shared_view, &["frame", "element"]),
            "file" => self.render_share_downloads(&["html"]),
            _ => self.render_share_downloads(&["scorm", "gif", "pages"]),
        };
        let drawer = create_element("div.drawer share")
            .with_attribute("role", "dialog")
            .with_attribute("aria-label", &self.get_text("share"));
        Some(
            drawer
                .with_child(
                    create_element("div.row")
                        .with_child(create_element("h2").with_child(self.get_text("share")))
                        .with_child(close),
                )
                .with_child(
                    create_element("div")
                        .with_child(create_element("div.preview").with_child(preview))
                        .with_child(self.render_share_options(&shared_view)),
                )
                .with_child(
                    create_element("div.ways")
                        .with_child(create_element("div.row").with_children(TABS.map(render_tab)))
                        .with_child(
                            create_element("p.notice payload")
                                .with_child(self.describe_payload(&shared_view)),
                        )
                        .with_children(body),
                ),
        )
    }

    /// Describes what a link, a snippet or a file contains, and what stays on this machine.
    fn describe_payload(&self, shared_view: &SharedView) -> String {
        let (localizer, settings) = (self.localizer, &shared_view.payload.settings);
        let mut sentences = vec![match &shared_view.payload.extract {
            Some(extract) => {
                let names: Vec<&str> = extract.columns.iter().map(|it| it.name.as_str()).collect();
                let (rows, count) = (extract.rows.len(), names.len());
                localize!(
                    localizer,
                    "share-contents-table",
                    rows = rows,
                    count = count,
                    columns = names.join(", ")
                )
            }
            None if settings.chosen(&LESSON_TEXT).is_some() => {
                self.get_text("share-contents-lesson")
            }
            None => self.get_text("share-contents-settings"),
        }];
        let has_comments = shared_view.settings.chosen(&COMMENTS).is_some();
        let annotations = [
            (settings.chosen(&NAMES).is_some(), "share-contents-names"),
            (settings.chosen(&COMMENTS).is_some(), "share-contents-comments"),
            (has_comments && !settings.has_report(), "share-contents-no-comments"),
        ];
        sentences.extend(annotations.iter().filter(|it| it.0).map(|it| self.get_text(it.1)));
        sentences.join(" ")
    }

    fn render_share_options(&self, shared_view: &SharedView) -> Element {
        let (settings, walkthrough) = (&shared_view.settings, &shared_view.shown.walkthrough);
        let create_fieldset = |key: &str| {
            create_element("fieldset")
                .with_child(create_element("legend").with_child(self.get_text(key)))
        };
        let applies = |part: &&str| match *part {
            "teacher" => settings.has_exercise(),
            "guess" => settings.method().has_guess_prompts,
            _ => true,
        };
        let render_part_checkbox = |part: &str| {
            create_checkbox(
                HIDE.name,
                part,
                !settings.list(&HIDE).contains(&part),
                self.get_text(&format!("part-{part}")),
            )
        };

        let panels = walkthrough.list_panels(&self.lab.get_resting_context(self.localizer));
        let is_checked = |name: &str| {
            settings.list(&PANELS).contains(&name)
                || !panels.iter().any(|it| settings.list(&PANELS).contains(&it.name))
        };
        let render_panel_checkbox = |toggled_panel: &crate::walkthrough::Panel| {
            let toggled_names: Vec<&str> = panels
                .iter()
                .map(|it| it.name)
                .filter(|&name| is_checked(name) != (name == toggled_panel.name))
                .collect();
            create_checkbox(
                PANELS.name,
                &if toggled_names.len() == panels.len() {
                    String::new()
                } else {
                    toggled_names.join(" ")
                },
                is_checked(toggled_panel.name),
                toggled_panel.title.clone(),
            )
        };
        let (setting, names, [min, max]) = match &self.lab.course.task.lesson {
            Some((lesson, ..)) => {
                (&SECTIONS, ["first-section", "last-section"], [1, lesson.sections.len()])
            }
            None => (&STEPS, ["first", "last"], [0, walkthrough.get_step_count()]),
        };
        let render_bound_field = |(name, end): (&str, usize)| {
            let number = create_share_field("input", name, &end.clamp(min, max).to_string())
                .with_attribute("type", "number");
            create_labelled_field(
                self.get_text(&format!("share-{name}")),
                number
                    .with_attribute("min", &min.to_string())
                    .with_attribute("max", &max.to_string()),
            )
        };
        let languages = LANG
            .kind
            .choices()
            .into_iter()
            .map(|tag| create_option(tag, self.get_text(&format!("lang-{tag}"))));
        let language = create_share_field("select", LANG.name, settings.get(&LANG))
            .with_child(create_option("", self.get_text("share-any-language")))
            .with_children(languages);
        create_element("div.choices")
            .with_child((panels.len() > 1 && !settings.has_lesson()).then(|| {
                create_fieldset("share-panels")
                    .with_children(panels.iter().map(render_panel_checkbox))
            }))
            .with_child(create_fieldset("share-parts").with_children(
                HIDE.kind.choices().into_iter().filter(applies).map(render_part_checkbox),
            ))
            .with_child(
                create_element("div.offers")
                    .with_children(
                        names.into_iter().zip(settings.span(setting)).map(render_bound_field),
                    )
                    .with_child(create_labelled_field(self.get_text("share-language"), language)),
            )
    }

    fn render_link_tab(&self, shared_view: &SharedView) -> Vec<Element> {
        let code =
            shared_view.get_url().ok().map(|url| match QrCode::encode_text(&url, QrCodeEcc::Low) {
                Ok(code) => {
                    let enlarge_button = create_button(Action::Share, "", "")
                        .with_attribute("name", "large")
                        .with_attribute("class", "qr")
                        .with_flag("aria-pressed", self.lab.sharing.is_qr_enlarged);
                    enlarge_button
                        .with_label(&self.get_text("share-qr"))
                        .with_child(render_qr_code(&code))
                }
                Err(_) => create_element("p.hint").with_child(self.get_text("share-no-qr")),
            });
        self.render_share_snippets(shared_view, &["address"]).into_iter().chain(code).collect()
    }

    fn render_share_snippets(&self, shared_view: &SharedView, names: &[&str]) -> Vec<Element> {
        let site_url = &self.lab.sharing.site_url;
        let mut parts = vec![create_labelled_field(
            self.get_text("share-home"),
            create_share_field("input", "home", site_url).with_attribute("type", "text"),
        )];
        let is_local = ["//localhost", "//127.", "//[::1]"].iter().any(|it| site_url.contains(it));
        parts.extend(
            is_local.then(|| create_element("p.hint").with_child(self.get_text("share-local"))),
        );
        if let Err(error) = shared_view.get_url() {
            parts
                .push(create_element("p.notice").with_child(self.localizer.format_message(&error)));
            return parts;
        }
        parts.extend(names.iter().map(|name| {
            let (label, text) = (
                self.get_text(&format!("share-{name}")),
                shared_view.format_export(name, self.localizer).unwrap_or_default(),
            );
            let area = create_element("textarea")
                .with_attribute("name", name)
                .with_flag("readonly", true)
                .with_attribute("rows", "3")
                .with_attribute("aria-label", &label)
                .with_attribute("value", &text);
            create_element("div")
                .with_child(
                    create_element("div.row")
                        .with_child(create_element("span.hint").with_child(label))
                        .with_child(self.render_export_button(&format!("share:{name}"), "copy")),
                )
                .with_child(area)
        }));
        parts
    }

    fn render_share_downloads(&self, names: &[&str]) -> Vec<Element> {
        let render_download = |name: &&str| {
            let bar = self.lab.get_gif_progress().filter(|_| *name == "gif").map(|share| {
                create_element("progress")
                    .with_attribute("value", &share.to_string())
                    .with_attribute("aria-label", &self.get_text("computing"))
            });
            create_element("div")
                .with_child(
                    create_element("div.row")
                        .with_child(self.render_export_button(
                            &format!("share:{name}"),
                            &format!("share-{name}"),
                        ))
                        .with_child(bar),
                )
                .with_child(
                    create_element("p.hint")
                        .with_child(self.get_text(&format!("share-{name}-about"))),
                )
        };
        names.iter().map(render_download).collect()
    }
}

/// Renders `code` in black on white in any theme, with the quiet zone that scanners need.
fn render_qr_code(code: &QrCode) -> Element {
    let (size, side) = (code.size(), code.size() + 8);
    let dark_modules = (0..size * size)
        .map(|index| (index % size, index / size))
        .filter(|&(x, y)| code.get_module(x, y));
    create_element("svg")
        .with_attribute("viewBox", &format!("-4 -4 {side} {side}"))
        .with_attribute("shape-rendering", "crispEdges")
        .with_attribute("aria-hidden", "true")
        .with_child(create_element("path").with_attribute(
            "d",
            &dark_modules.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect::<String>(),
        ))
}
