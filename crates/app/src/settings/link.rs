//! The settings and the step as the fragment of a URL, and as attributes.

use grappe_i18n::{Message, message};

use super::schema::{self, CHANGES, COMMENTS, DATA, Scope, Setting};
use super::{Change, OWN, Settings};
use crate::course::PRESERVED_SETTINGS;

/// The format of links. A later one must go on reading this one.
const VERSION: &str = "1";
pub(crate) const STEP: &str = "step";

/// A user's table and all that tells of it stay out, and so do comments unless the report is in
/// view. The id of the work finds them in the browser.
pub fn write(settings: &Settings, step: usize) -> String {
    if settings.has_lesson() && !settings.has_writing() {
        let kept = PRESERVED_SETTINGS.iter().filter_map(|it| Some((it, settings.chosen(it)?)));
        return format!(
            "v={VERSION}&{}",
            encode(&kept.fold(Change::default(), |all, it| all.and(it.0, it.1)))
        );
    }
    let is_own = settings.is(&DATA, OWN);
    let changes =
        crate::revisions::remove_replaced_text(if is_own { "" } else { settings.get(&CHANGES) });
    let mut settings = settings.clone();
    settings.store(&CHANGES, Some(changes));
    write_some(&settings, step, &|setting| {
        if is_own {
            setting.scope != Scope::Content
        } else {
            setting != &COMMENTS || settings.has_report()
        }
    })
}

pub(crate) fn write_whole(settings: &Settings, step: usize) -> String {
    write_some(settings, step, &|_| true)
}

/// A link that holds a whole saved lab, packed.
pub(crate) fn of_lab(packed: &str) -> String {
    format!("v={VERSION}&lab={packed}")
}

/// Holds every setting that affects the result, defaults included, so that a later release with
/// other defaults shows the same thing.
fn write_some(settings: &Settings, step: usize, may_go: &dyn Fn(&Setting) -> bool) -> String {
    let mut link = form_urlencoded::Serializer::new(String::new());
    link.append_pair("v", VERSION);
    let used = crate::job::list_used_settings(settings);
    for &setting in schema::ALL {
        let value = settings.get(setting);
        let matters = used.contains(&setting) || settings.chosen(setting).is_some();
        if matters && !value.is_empty() && may_go(setting) {
            link.append_pair(setting.name, value);
        }
    }
    link.append_pair(STEP, &step.to_string());
    // A fragment may hold these as they are.
    link.finish().replace("%2C", ",").replace("%3B", ";").replace("%3A", ":")
}

/// A change in the notation of a link.
pub(crate) fn encode(change: &Change) -> String {
    let step = change.step.map(|step| (STEP.to_owned(), step.to_string()));
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(change.values.iter().chain(&step))
        .finish()
}

pub(crate) fn decode(text: &str) -> Change {
    from_pairs(form_urlencoded::parse(text.as_bytes()).into_owned().collect())
}

pub fn read(fragment: &str) -> Result<Change, Message> {
    let change = decode(fragment);
    match change.value("v") {
        None => Ok(change.with_normalised_student()),
        // A link that Grappe wrote holds the very name that seeded its exercise.
        Some(VERSION) => Ok(change),
        Some(_) => Err(message!("newer-link")),
    }
}

pub fn from_pairs(values: Vec<(String, String)>) -> Change {
    let change = Change { values, step: None };
    let step = change.value(STEP).map(str::trim).and_then(|step| match step {
        "last" => Some(usize::MAX),
        _ => step.parse::<f64>().ok().map(|step| step as usize),
    });
    Change { step, ..change }
}

/// The names that an element can have as attributes.
pub fn names() -> impl Iterator<Item = &'static str> {
    schema::ALL.iter().map(|setting| setting.name).chain([STEP])
}
