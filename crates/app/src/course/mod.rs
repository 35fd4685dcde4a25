//! The state of lessons and exercises: the student's position and answers.

mod answers;
mod bookmarks;
mod facts;
pub(crate) mod faults;
pub(crate) mod glossary;
pub(crate) mod lesson;
mod progress;
pub(crate) mod question;
pub(crate) mod summary;

use std::cell::OnceCell;
use std::rc::Rc;

pub(crate) use bookmarks::{Bookmarks, isolate_exercise};
use facts::FilledPage;
use grappe_i18n::{Language, Localizer, Message};
use lesson::Lesson;
use progress::{ProgressReplica, QuestionId};

use crate::exercise::{Mark, Problem};
use crate::lab::{Lab, Request};
use crate::settings::schema::*;
use crate::settings::{Change, Settings, link};

/// The settings that a lesson page does not reset.
pub(crate) static PRESERVED_SETTINGS: [&Setting; 9] =
    [&LESSON, &LESSON_TEXT, &SECTIONS, &SECTION, &PAGE, &SPEED, &PICTURES, &LANG, &HIDE];

/// The settings that identify a page of a lesson.
pub(crate) static LESSON_POSITION: [&Setting; 5] =
    [&LESSON, &LESSON_TEXT, &SECTIONS, &SECTION, &PAGE];

#[derive(Default)]
pub(crate) struct Course {
    pub task: Task,
    progress: ProgressReplica,
    /// The questions answered without a student name since the page loaded. They are attributed to
    /// the first name entered.
    anonymous_questions: Vec<QuestionId>,
    pub bookmarks: Bookmarks,
    /// Whether the next request comes from a reload, and so keeps its lab on a lesson page.
    pub is_resuming: bool,
    /// The settings that the element's attributes gave, unless a link has replaced them.
    pub assignment: Option<Settings>,
    /// The scored items of `assignment`, as of the last time that it was displayed.
    assigned_set: Option<summary::ScoredSet>,
    /// The bookmark and the settings of each page in whose lab the student has typed text.
    pub annotated_pages: Vec<(Change, Settings)>,
    /// The parsed built-in lessons, indexed by language.
    built_in_lessons: [OnceCell<Vec<Lesson>>; 2],
}

impl Course {
    pub fn get_built_in_lessons(&self, language: Language) -> &[Lesson] {
        let load_all = || {
            LESSON
                .kind
                .choices()
                .iter()
                .flat_map(|name| Lesson::load_built_in(name, language))
                .collect()
        };
        self.built_in_lessons[language as usize].get_or_init(load_all)
    }

    /// Makes the next request restart its task. A link or a stored analysis, unlike a page change,
    /// may contain text that the student typed in a lesson's lab.
    pub fn resume_task(&mut self) {
        self.task = Task::default();
    }
}

/// One page of a lesson, or one version of an exercise.
#[derive(Default)]
pub(crate) struct Task {
    /// The setting values that identify the task.
    key: Vec<String>,
    /// The lesson, the section index and the page index.
    pub lesson: Option<(Rc<Lesson>, usize, usize)>,
    /// The page with its computed numbers, indexed by language. It is displayed in the previous
    /// language until the new translations have loaded.
    filled_pages: [OnceCell<FilledPage>; 2],
    /// The typed text of each question, and its mark unless the text has changed since.
    answers: Vec<(String, Option<Mark>)>,
    /// The owner of `answers`: the draft key of an exercise, or the student of a lesson.
    answers_owner: Option<String>,
    supported_kinds: OnceCell<Vec<&'static str>>,
    pub visible_hint_count: usize,
    pub shows_solution: bool,
    /// The key of the open glossary entry, or an empty key if the whole glossary is open.
    pub open_term: Option<String>,
}

impl Task {
    pub fn get_answer(&self, question_index: usize) -> (&str, Option<&Mark>) {
        self.answers.get(question_index).map_or(("", None), |it| (&it.0, it.1.as_ref()))
    }

    fn set_answer(&mut self, question_index: usize, typed: &str, mark: Option<Mark>) {
        self.answers.resize(self.answers.len().max(question_index + 1), Default::default());
        self.answers[question_index] = (typed.to_owned(), mark);
    }

    /// Returns the lesson's page, whose numbers are computed at the first call.
    pub fn get_filled_page(&self, localizer: &Localizer) -> Option<&FilledPage> {
        let (lesson, section, page) = self.lesson.as_ref()?;
        let page = &lesson.sections[*section].pages[*page];
        Some(
            self.filled_pages[localizer.get_language() as usize]
                .get_or_init(|| facts::fill_page(page, localizer)),
        )
    }

    pub fn is_solved(&self, part_count: usize) -> bool {
        (0..part_count).all(|part| self.get_answer(part).1 == Some(&Mark::Correct))
    }
}

/// Returns the kinds of exercise that `KINDS` lists, or all of them if it is empty.
fn list_assigned_kinds(settings: &Settings) -> Vec<&'static str> {
    let assigned_kinds = settings.list(&KINDS);
    EXERCISE
        .kind
        .choices()
        .into_iter()
        .filter(|kind| assigned_kinds.is_empty() || assigned_kinds.contains(kind))
        .collect()
}

impl Lab {
    /// Starts the task of `request` if it differs from the current one. For a lesson page, also
    /// applies the page's settings to `request` and sets `step`.
    pub(crate) fn start_task(
        &mut self,
        request: &mut Request,
        step: &mut Option<usize>,
    ) -> Result<(), Message> {
        let settings = &request.settings;
        let is_resuming = std::mem::take(&mut self.course.is_resuming);
        if settings.has_exercise() {
            self.course.bookmarks.record_exercise(settings);
        }
        let (key_settings, language): (&[&Setting], &str) = match () {
            () if settings.has_lesson() => (&LESSON_POSITION, settings.language().into()),
            () if settings.has_exercise() => (
                &[
                    &EXERCISE, &STUDENT, &SALT, &VERSION, &DATA, &LINKAGE, &DISTANCE, &SCALE,
                    &CHANGES, &TABLE, &COLUMNS, &WORK,
                ],
                "",
            ),
            () => (&[], ""),
        };
        let key: Vec<String> = key_settings
            .iter()
            .map(|it| settings.get(it))
            .chain([language])
            .map(str::to_owned)
            .collect();
        if key == self.course.task.key {
            return Ok(());
        }
        let is_restored =
            self.course.task.key.is_empty() && (is_resuming || settings.has_writing());
        let previous_settings = self
            .shown
            .as_ref()
            .map(|it| &it.request.settings)
            .filter(|it| it.has_lesson() && it.has_writing());
        if let Some((bookmark, previous_settings)) =
            self.course.bookmarks.lesson.clone().zip(previous_settings)
        {
            self.course.annotated_pages.push((bookmark, previous_settings.clone()));
        }
        self.course.task = Task { key, ..Task::default() };
        if !key_settings.is_empty() {
            self.request_progress_sync();
        }
        if !settings.has_lesson() {
            return Ok(());
        }
        let lesson = Lesson::from_settings(settings)
            .inspect_err(|_| request.settings.adopt(&Settings::default(), &LESSON_POSITION))?;
        let requested_settings = request.settings.clone();
        let assigned_sections = lesson.get_assigned_sections(&requested_settings);
        let section = (requested_settings.read::<usize>(&SECTION) - 1)
            .clamp(*assigned_sections.start(), *assigned_sections.end());
        let page =
            requested_settings.read::<usize>(&PAGE).min(lesson.sections[section].pages.len()) - 1;
        let lab = &lesson.sections[section].pages[page].lab;
        let bookmark = requested_settings
            .to_change(&LESSON_POSITION)
            .and(&SECTION, section + 1)
            .and(&PAGE, page + 1);
        if !is_restored {
            request.suspend_own_table();
            request.settings.forget(Scope::Lab);
            match self.course.annotated_pages.iter().rfind(|it| it.0 == bookmark) {
                Some((_, saved_settings)) => request.settings = saved_settings.clone(),
                None => request.settings.apply(lab)?,
            }
            request.settings.adopt(&requested_settings, &PRESERVED_SETTINGS);
            *step = lab.step.or(Some(0));
        }
        self.course.bookmarks.lesson = Some(bookmark);
        self.course.task.lesson = Some((Rc::new(lesson), section, page));
        (self.drawer, self.tab, self.timeline.is_playing) = (None, None, false);
        Ok(())
    }

    /// Computes the numbers of a new lesson page, and reports its first fault to the host.
    fn fill_page(&mut self, localizer: &Localizer) {
        let task = &self.course.task;
        let is_new = task.filled_pages[localizer.get_language() as usize].get().is_none();
        if let (Some(page), Some((lesson, ..))) = (task.get_filled_page(localizer), &task.lesson)
            && let Some(fault) = page.faults.iter().chain(&lesson.faults).next().filter(|_| is_new)
        {
            self.unreported = Some(fault.to_message().into());
        }
    }

    /// Handles a course control. `name` is the command, optionally followed by a colon and a
    /// question index.
    pub(crate) fn handle_course_action(&mut self, name: &str, value: &str) {
        let (command, question_index) = name.split_once(':').unwrap_or((name, ""));
        let (question_index, task) =
            (question_index.parse().ok().filter(|&it: &usize| it < 1_000), &mut self.course.task);
        match (command, question_index) {
            ("type", Some(question_index)) if task.get_answer(question_index).0 != value => {
                self.type_answer(question_index, value)
            }
            ("choose", Some(question_index)) => {
                self.type_answer(question_index, value);
                self.check_answers();
            }
            ("check", _) => self.check_answers(),
            ("hint", _) => task.visible_hint_count += 1,
            ("solution", _) => {
                task.shows_solution = true;
                self.apply_change(&Change::default().at(1));
            }
            ("term", _) => {
                task.open_term =
                    Some(value.to_owned()).filter(|it| task.open_term.as_ref() != Some(it))
            }
            ("student", _) => {
                let change = Change::of(&STUDENT, value).with_normalised_student();
                self.course.bookmarks.record_assignment_settings(&change);
            }
            ("erase", _) => self.erase_progress(),
            ("kind", _) => {
                let (assigned_kinds, all_kinds) =
                    (list_assigned_kinds(&self.get_request().settings), EXERCISE.kind.choices());
                let toggled: Vec<&str> = all_kinds
                    .into_iter()
                    .filter(|kind| assigned_kinds.contains(kind) != (*kind == value))
                    .collect();
                self.apply_change(&Change::of(&KINDS, toggled.join(" ")));
            }
            ("lesson", _) => self.apply_change(&link::decode(value)),
            _ => self.handle_guess_action(command, value),
        }
    }

    /// Returns true if an exercise of this `kind` can be created from the current table.
    pub(crate) fn supports_exercise(&self, kind: &str) -> bool {
        let Some(result) = self.shown.as_ref().filter(|it| !it.request.settings.is_drawn()) else {
            return true;
        };
        let is_supported = |kind: &&str| {
            let mut settings = result.request.settings.clone();
            settings.apply(&Change::of(&EXERCISE, kind)).is_ok()
                && Problem::from_data(&result.study, &settings).is_ok()
        };
        self.course
            .task
            .supported_kinds
            .get_or_init(|| EXERCISE.kind.choices().into_iter().filter(is_supported).collect())
            .contains(&kind)
    }

    /// Returns the assigned kinds of exercise that the current table supports.
    pub(crate) fn list_exercise_kinds(&self) -> Vec<&'static str> {
        list_assigned_kinds(&self.get_request().settings)
            .into_iter()
            .filter(|kind| self.supports_exercise(kind))
            .collect()
    }
}
