//! Sharing: the current view with the teacher's options, exported as links, snippets and files.

mod gif_export;
mod package;
mod payload;
mod slide;

use std::cell::RefCell;
use std::rc::Rc;

use gif_export::GifExport;
use grappe_i18n::{Localizer, Message, message};
use grappe_scene::element::{Element, create_element};
use grappe_scene::markup;
use payload::SharePayload;

use crate::lab::{CurrentResult, Effect, Lab};
use crate::settings::schema::*;
use crate::settings::{Change, Settings, link};
use crate::study::PreparedData;

/// The maximum link length that email and course platforms handle reliably, and the cell count
/// above which a table could never be packed into that length.
const MAX_LINK_LENGTH: usize = 100_000;
const MAX_LINK_CELL_COUNT: usize = 500_000;
/// The maximum number of steps in a GIF or in printed pages.
const MAX_EXPORTED_STEP_COUNT: usize = 100;

/// A packed payload, with the state and the prepared data that it was built from.
struct PackedPayload {
    state: String,
    study: Rc<PreparedData>,
    text: Rc<str>,
}

#[derive(Default)]
pub(crate) struct Sharing {
    /// The teacher's options, which override the current settings.
    choices: Change,
    /// The URL of the site's directory. It is empty for a lab that runs from a single file.
    pub site_url: String,
    pub tab: String,
    /// Whether the QR code fills the screen.
    pub is_qr_enlarged: bool,
    /// The cache of the last packed payload.
    packed: RefCell<Option<PackedPayload>>,
    pending_export: Option<PendingExport>,
}

/// An export that is waiting for data from the browser.
enum PendingExport {
    Page {
        lab: Element,
        title: String,
        /// The name of the SCORM package that will hold the page, if any.
        archive_name: Option<String>,
    },
    Archive,
    GifExport(Box<GifExport>),
}

/// The table, settings and step index that a share link or file holds.
pub(crate) struct SharedView<'a> {
    pub shown: &'a CurrentResult,
    pub settings: Settings,
    pub payload: SharePayload<'a>,
    /// The first and the last step index that printed pages and GIFs may show.
    step_span: [usize; 2],
    sharing: &'a Sharing,
}

impl SharedView<'_> {
    /// Returns the packed payload, which is cached, or `None` if a plain link holds everything.
    fn pack(&self) -> Option<Rc<str>> {
        let state = link::write_whole(&self.payload.settings, self.payload.step);
        let (study, mut cached) = (self.shown.study.clone(), self.sharing.packed.borrow_mut());
        if cached.as_ref().is_none_or(|it| it.state != state || !Rc::ptr_eq(&it.study, &study)) {
            *cached =
                self.payload.pack().map(|text| PackedPayload { state, study, text: text.into() });
        }
        cached.as_ref().map(|cached| cached.text.clone())
    }

    /// Returns the URL fragment of the link, or `None` if the table is too large for a link.
    pub fn get_fragment(&self) -> Option<String> {
        let Some(extract) = &self.payload.extract else {
            return Some(link::write(&self.payload.settings, self.payload.step));
        };
        let packed = (extract.get_cell_count() <= MAX_LINK_CELL_COUNT).then(|| self.pack())??;
        (packed.len() <= MAX_LINK_LENGTH).then(|| link::of_lab(&packed))
    }

    /// Returns the URL of the site's directory, with a trailing slash.
    fn get_site_url(&self) -> Option<String> {
        let site_url = self
            .sharing
            .site_url
            .split(['#', '?'])
            .next()?
            .trim()
            .trim_end_matches("index.html")
            .trim_end_matches('/');
        ["http://", "https://"]
            .iter()
            .any(|it| site_url.starts_with(it))
            .then(|| format!("{site_url}/"))
    }

    pub fn get_url(&self) -> Result<String, Message> {
        let fragment = self.get_fragment().ok_or(message!("too-large-for-link"))?;
        Ok(format!("{}#{fragment}", self.get_site_url().ok_or(message!("share-no-home"))?))
    }

    pub fn create_lab_element(&self) -> Element {
        if let Some(packed) = self.pack() {
            return create_element("grappe-lab").with_attribute("lab", &packed);
        }
        let change = link::decode(&link::write(&self.payload.settings, self.payload.step));
        link::names().fold(create_element("grappe-lab"), |lab, name| match change.value(name) {
            Some(value) => lab.with_attribute(name, value),
            None => lab,
        })
    }

    /// Returns the embed markup if `export_id` is `frame` or `element`, and otherwise the URL.
    pub fn format_export(&self, export_id: &str, localizer: &Localizer) -> Result<String, Message> {
        let url = self.get_url()?;
        let frame = create_element("iframe")
            .with_attribute("src", &url)
            .with_attribute("title", &localizer.get_text("page-title"))
            .with_attribute("width", "100%")
            .with_attribute("height", "640");
        let script = create_element("script").with_attribute("type", "module").with_attribute(
            "src",
            &format!("{}grappe.js", self.get_site_url().unwrap_or_default()),
        );
        Ok(match export_id {
            "frame" => markup::write_markup(
                &frame
                    .with_attribute("allow", "fullscreen")
                    .with_attribute("style", "border:0")
                    .with_attribute("data-grappe", "")
                    .with_attribute("data-external", "1"),
            ),
            "element" => format!(
                "{}\n{}",
                markup::write_markup(&script),
                markup::write_markup(&self.create_lab_element())
            ),
            _ => url,
        })
    }

    /// Returns the ends of `step_span` and the steps between them at which the walkthrough stops.
    pub fn list_exported_steps(&self) -> Result<Vec<usize>, Message> {
        let walkthrough = &self.shown.walkthrough;
        let [first, last] = self.step_span.map(|end| end.min(walkthrough.get_step_count()));
        let steps: Vec<usize> = (first..=last)
            .filter(|&step| step == first || step == last || walkthrough.stops_at(step))
            .collect();
        if steps.len() > MAX_EXPORTED_STEP_COUNT {
            Err(message!("too-many-steps", count = steps.len(), most = MAX_EXPORTED_STEP_COUNT))
        } else {
            Ok(steps)
        }
    }
}

impl Lab {
    /// Returns the current view, with the Share dialog's options if `applies_options` is true.
    pub(crate) fn get_shared_view(&self, applies_options: bool) -> Option<SharedView<'_>> {
        let shown = self.shown.as_ref()?;
        let mut settings = shown.request.settings.clone();
        self.sharing.packed.replace_with(|cached| cached.take().filter(|_| applies_options));
        if applies_options {
            // Each student types their own name, and gets their browser's language.
            let defaults = Change::of(&HIDE, "header methods teacher")
                .and(&STUDENT, "")
                .and(&VERSION, "")
                .and(&LANG, "");
            let _ = settings.apply(&defaults.then(self.sharing.choices.clone()));
        }
        Some(SharedView {
            payload: SharePayload::new(shown, &settings, self.timeline.step),
            step_span: self.get_reachable_steps(&settings),
            sharing: &self.sharing,
            shown,
            settings,
        })
    }

    pub(crate) fn set_share_option(&mut self, name: &str, value: &str) {
        let Some(SharedView { settings, .. }) = self.get_shared_view(true) else { return };
        let choice = match name {
            "tab" => return self.sharing.tab = value.to_owned(),
            "home" => return self.sharing.site_url = value.to_owned(),
            "large" => return self.sharing.is_qr_enlarged ^= true,
            "hide" => {
                let hidden = HIDE
                    .kind
                    .choices()
                    .into_iter()
                    .filter(|part| settings.list(&HIDE).contains(part) != (*part == value));
                Change::of(&HIDE, hidden.collect::<Vec<_>>().join(" "))
            }
            "first" | "last" | "first-section" | "last-section" => {
                let setting = if name.ends_with("section") { &SECTIONS } else { &STEPS };
                let ([first, last], Ok(end)) = (settings.span(setting), value.parse::<usize>())
                else {
                    return;
                };
                let [first, last] = if name.starts_with("first") {
                    [end, last.max(end)]
                } else {
                    [first.min(end), end]
                };
                Change::of(
                    setting,
                    if last == usize::MAX {
                        format!("{first}-")
                    } else {
                        format!("{first}-{last}")
                    },
                )
            }
            _ => find(name).map_or_else(Change::default, |setting| Change::of(setting, value)),
        };
        self.sharing.choices = self.sharing.choices.clone().then(choice);
    }

    /// Cancels any pending export, such as a GIF, and resets the options other than `hide` and
    /// `lang`, since other methods have other steps and panels.
    pub(crate) fn close_sharing(&mut self) {
        self.sharing
            .choices
            .values
            .retain(|pair| [HIDE.name, LANG.name].contains(&pair.0.as_str()));
        (self.sharing.pending_export, self.sharing.is_qr_enlarged, self.sharing.packed) =
            Default::default();
    }

    pub(crate) fn create_shared_export(
        &mut self,
        export_id: &str,
        localizer: &Localizer,
    ) -> Option<Result<Effect, Message>> {
        let shared_view = self.get_shared_view(true)?;
        let (stem, title) = (
            shared_view.shown.get_file_stem(),
            crate::view::View::new(self, localizer).get_title(),
        );
        let (effect, pending_export) = match export_id {
            "html" | "scorm" => {
                let name =
                    format!("{stem}{}", if export_id == "html" { ".html" } else { "-scorm.zip" });
                let archive_name = (export_id == "scorm").then(|| name.clone());
                (
                    Ok(Effect::Template { name }),
                    Some(PendingExport::Page {
                        lab: shared_view.create_lab_element(),
                        title,
                        archive_name,
                    }),
                )
            }
            "gif" => match GifExport::new(&shared_view, format!("{stem}.gif")) {
                Ok(gif_export) => (
                    Ok(gif_export.request_frame(localizer)),
                    Some(PendingExport::GifExport(Box::new(gif_export))),
                ),
                Err(message) => (Err(message), None),
            },
            "pages" => {
                let pages = shared_view.list_exported_steps().map(|steps| {
                    crate::view::write_step_pages(self, &shared_view, &steps, localizer)
                });
                (pages.map(|text| Effect::Save { name: format!("{stem}-steps.html"), text }), None)
            }
            _ => (
                shared_view
                    .format_export(export_id, localizer)
                    .map(|text| Effect::Copy { name: "grappe.txt".into(), text }),
                None,
            ),
        };
        self.sharing.pending_export = pending_export;
        Some(effect)
    }

    /// Receives the `bytes` that an effect produced, which are empty if it failed. Returns the file
    /// once it is complete.
    pub fn receive_export_data(&mut self, bytes: &[u8], localizer: &Localizer) -> Option<Vec<u8>> {
        let file = match self.sharing.pending_export.take()? {
            PendingExport::Page { lab, title, archive_name } => {
                let page = package::write_page(bytes, lab, &title, archive_name.is_some());
                if let (Some(page), Some(name)) = (&page, archive_name) {
                    let text = package::list_scorm_entries(page, &title);
                    self.effects.push(Effect::Archive { name, text });
                    self.sharing.pending_export = Some(PendingExport::Archive);
                    return None;
                }
                page.map(String::into_bytes)
            }
            PendingExport::Archive => (!bytes.is_empty()).then(|| bytes.to_vec()),
            PendingExport::GifExport(mut gif_export) => match gif_export.add_frame(bytes) {
                Some(true) => gif_export.finish_encoding(),
                Some(false) => {
                    self.effects.push(gif_export.request_frame(localizer));
                    self.sharing.pending_export = Some(PendingExport::GifExport(gif_export));
                    return None;
                }
                None => None,
            },
        };
        if file.is_none() {
            self.show_alert(message!("share-failed").into());
        }
        file
    }

    /// Returns the fraction of the pending GIF's frames that are encoded.
    pub(crate) fn get_gif_progress(&self) -> Option<f64> {
        if let Some(PendingExport::GifExport(gif_export)) = &self.sharing.pending_export {
            Some(gif_export.get_progress())
        } else {
            None
        }
    }
}
