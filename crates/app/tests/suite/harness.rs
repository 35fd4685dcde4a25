//! A lab driven as a page would drive it, with jobs run on the spot.

use grappe_app::file::Opened;
use grappe_app::lab::{Action, Effect, Lab};
use grappe_app::view::{self};
use grappe_i18n::{Language, Localizer};
use grappe_scene::element::{Element, Node, Value};
use grappe_scene::{Font, Point, Shape, point};

pub const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
pub const SIZE: Point = point(420.0, 340.0);

pub fn read_fluent_source(language: Language) -> String {
    let files =
        std::fs::read_dir(format!("{ROOT}/www/wording/{}", <&str>::from(language))).unwrap();
    files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap() + "\n").collect()
}

pub fn read_case(name: &str) -> String {
    std::fs::read_to_string(format!("{ROOT}/tests/fixtures/cases/{name}.csv")).unwrap()
}

pub struct LabHarness {
    pub lab: Lab,
    pub localizer: Localizer,
}

impl LabHarness {
    pub fn from_link(link: &str) -> Self {
        let mut lab = Lab::new(&[], || 7);
        lab.open_link(Vec::new(), link);
        let mut harness = Self {
            localizer: Localizer::new(lab.get_language(), &read_fluent_source(lab.get_language())),
            lab,
        };
        harness.run_jobs();
        harness
    }

    /// Opens a table, and then applies the change.
    pub fn with_table(text: &str, change: &str) -> Self {
        let mut harness = Self::from_link("method=tree");
        harness.open_table(text);
        harness.perform_action(Action::Change, change);
        harness
    }

    pub fn open_table(&mut self, text: &str) {
        self.lab.open_file(Ok(Opened::text("table.csv", text)));
        self.run_jobs();
    }

    pub fn run_jobs(&mut self) {
        while let Some((job_id, job)) = self.lab.get_job_id().zip(self.lab.serialise_job()) {
            self.lab.finish_job(job_id, &grappe_app::job::run_bytes(&job, &mut |_| {}));
        }
    }

    /// Exchanges the progress with `storage`, as the page does around each rendering.
    pub fn sync_progress(&mut self, storage: &mut String) {
        self.run_jobs();
        self.lab.take_effects(&self.localizer);
        *storage = self.lab.sync_progress(storage);
        self.lab.finish_progress_write();
        self.lab.take_effects(&self.localizer);
    }

    pub fn perform_action(&mut self, action: Action, value: &str) {
        self.perform_named_action(action, "", value);
    }

    pub fn perform_named_action(&mut self, action: Action, name: &str, value: &str) {
        self.lab.handle_action(action, name, value);
        self.run_jobs();
        self.lab.advance_time(0.0, true);
    }

    pub fn try_export(&mut self, what: &str) -> Option<String> {
        self.perform_action(Action::Export, what);
        match self.lab.take_effects(&self.localizer).pop()? {
            Effect::Save { text, .. } | Effect::Copy { text, .. } | Effect::Link { text } => {
                Some(text)
            }
            other => panic!("{other:?}"),
        }
    }

    pub fn seek_step(&mut self, step: usize) {
        self.perform_action(Action::Seek, &step.to_string());
    }

    /// The values of an attribute, all over the page.
    pub fn list_attribute_values(&self, name: &str) -> Vec<String> {
        let mut found = Vec::new();
        visit_elements(&view::render_page(&self.lab, &self.localizer).root, &mut |element| {
            found.extend(get_attribute(element, name).map(str::to_owned))
        });
        found
    }

    fn list_values(&self, keep: &dyn Fn(&Element) -> bool) -> Vec<String> {
        let mut found = Vec::new();
        visit_elements(&view::render_page(&self.lab, &self.localizer).root, &mut |element| {
            found.extend(
                get_attribute(element, "value").filter(|_| keep(element)).map(str::to_owned),
            )
        });
        found
    }

    /// The values of the course's controls that have a name.
    pub fn list_course_controls(&self, name: &str) -> Vec<String> {
        self.list_values(&|it| {
            get_attribute(it, "data-act") == Some("course")
                && get_attribute(it, "name") == Some(name)
        })
    }

    /// The changes that a lesson's links make.
    pub fn list_lesson_links(&self) -> Vec<String> {
        self.list_values(&|it| {
            get_attribute(it, "data-act") == Some("change")
                && get_attribute(it, "class") == Some("link")
        })
    }

    /// The text of the elements that have a class.
    pub fn get_text(&self, class: &str) -> String {
        let mut found = String::new();
        visit_elements(&view::render_page(&self.lab, &self.localizer).root, &mut |element| {
            if get_attribute(element, "class").is_some_and(|it| it.split(' ').any(|it| it == class))
            {
                write_text(element, &mut found);
            }
        });
        found
    }

    /// Clicks on the first offer that mends a refusal.
    pub fn apply_first_suggestion(&mut self) {
        let suggestions = self.list_values(&|it| get_attribute(it, "data-act") == Some("mend"));
        self.perform_action(Action::Mend, &suggestions[0]);
    }

    pub fn draw_panel(&mut self, panel: &str) -> Vec<Shape> {
        let measure = |text: &str, font: Font| text.chars().count() as f64 * font.size * 0.55;
        self.lab.draw_panel(panel, SIZE, &measure, &self.localizer)
    }

    /// All that is seen: the words of the stage, and the shapes of each canvas.
    pub fn capture_screen(&mut self) -> (String, Vec<Vec<Shape>>) {
        (
            self.get_text("stage"),
            self.list_attribute_values("data-panel")
                .iter()
                .map(|panel| self.draw_panel(panel))
                .collect(),
        )
    }

    pub fn drag_pointer(&mut self, panel: &str, path: &[Point]) {
        self.draw_panel(panel);
        self.lab.handle_pointer_down(panel, path[0], 0.0);
        for &at in &path[1..] {
            self.lab.handle_pointer_move(panel, at, &self.localizer);
            self.draw_panel(panel);
        }
        self.lab.handle_pointer_up(&self.localizer);
        self.run_jobs();
    }
}

pub fn get_attribute<'a>(element: &'a Element, name: &str) -> Option<&'a str> {
    element.1.iter().find_map(|(key, value)| match value {
        Value::Text(text) if *key == name => Some(text.as_str()),
        _ => None,
    })
}

pub fn visit_elements(element: &Element, visitor: &mut dyn FnMut(&Element)) {
    visitor(element);
    for child in &element.2 {
        if let Node::Element(child) = child {
            visit_elements(child, visitor);
        }
    }
}

pub fn write_text(element: &Element, text: &mut String) {
    for child in &element.2 {
        match child {
            Node::Text(piece) => text.push_str(piece),
            Node::Element(child) => write_text(child, text),
            Node::Nothing => {}
        }
    }
    if !text.ends_with(' ') {
        text.push(' ');
    }
}

#[track_caller]
pub fn assert_contains_all(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no “{part}” in “{text}”");
    }
}
