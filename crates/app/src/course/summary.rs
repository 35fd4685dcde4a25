//! The scores of the current student: for the page, for the host, and as a CSV file.

use grappe_i18n::Localizer;
use grappe_table::{Decimal, Writer};
use serde::Serialize;

use super::lesson::Lesson;
use super::progress::{Item, Progress, QuestionId, Record, sanitise_field};
use crate::exercise;
use crate::lab::Lab;
use crate::settings::schema::{
    EXERCISE, LESSON, LESSON_TEXT, PAGE, SALT, SECTION, STUDENT, VERSION,
};
use crate::settings::{Change, Settings, link, strip_leading_zeros};

/// The student's progress on the assignment.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    /// The mean score, out of 100.
    pub score: usize,
    /// Whether every item has been attempted.
    pub complete: bool,
    /// The attributes that restore the student's position, encoded as in a link.
    pub place: String,
    /// The records of the assignment or, in a SCORM package, all the student's progress.
    pub state: String,
}

/// The items of a lesson or of a set of exercises, and the student's position among them.
#[derive(Clone)]
pub(super) struct ScoredSet {
    items: Vec<Item>,
    position: Change,
}

impl Lab {
    /// Returns the student name that was entered in this lab, without normalisation.
    pub(crate) fn get_given_name(&self) -> &str {
        self.course.bookmarks.assignment_settings.value(STUDENT.name).unwrap_or_default()
    }

    /// Returns the student name that keys lesson records. It is empty on a SCORM platform.
    pub(super) fn get_lesson_student(&self) -> String {
        let name = exercise::normalise_name(if self.is_scorm { "" } else { self.get_given_name() });
        sanitise_field(strip_leading_zeros(&name))
    }

    /// Returns the id of a `question` of the section at `section_index`.
    pub(super) fn get_question_id(
        &self,
        lesson: &Lesson,
        section_index: usize,
        question: &super::question::Question,
    ) -> QuestionId {
        QuestionId::new([
            &lesson.name,
            &(section_index + 1).to_string(),
            &question.number.to_string(),
            &self.get_lesson_student(),
            &lesson.fingerprint,
        ])
    }

    /// Returns the items of the questions of a section that can be answered.
    pub(crate) fn get_section_items(&self, lesson: &Lesson, section_index: usize) -> Vec<Item> {
        let questions = lesson.sections[section_index].get_questions();
        questions
            .filter(|question| !question.is_ambiguous)
            .map(|question| Item::Question(self.get_question_id(lesson, section_index, question)))
            .collect()
    }

    pub(crate) fn get_exercise_item(&self, kind: &str, settings: &Settings) -> Item {
        Item::new_exercise(kind, &exercise::get_student_name(settings), settings.get(&SALT))
    }

    /// Returns true if `record` counts for `item`.
    fn is_record_of(&self, record: &Record, item: &Item) -> bool {
        match (&record.item, item) {
            // On a SCORM platform, all names denote the same student.
            (
                Item::Exercise { kind, salt, .. },
                Item::Exercise { kind: other, salt: other_salt, .. },
            ) if self.is_scorm => kind == other && salt == other_salt,
            // Version 0.1 identified a teacher's question by its title and its position alone.
            (Item::Question(stored), Item::Question(id))
                if stored.fingerprint.is_empty()
                    && !LESSON.kind.choices().contains(&id.lesson.as_str()) =>
            {
                *stored == QuestionId { fingerprint: String::new(), ..id.clone() }
            }
            _ => record.item == *item,
        }
    }

    pub(crate) fn get_best_score(&self, item: &Item) -> Option<usize> {
        let records = self.course.progress.current.records.iter();
        records.filter(|record| self.is_record_of(record, item)).map(|record| record.score).max()
    }

    fn get_set_in_view(&self) -> Option<ScoredSet> {
        let settings = self.get_request().settings;
        let (items, position) = match &self.course.task.lesson {
            Some((lesson, ..)) => {
                let sections = lesson.get_assigned_sections(&settings);
                let items = sections.flat_map(|section| self.get_section_items(lesson, section));
                // A lesson without questions is complete, unless its faults have removed them.
                let has_score = |items: &Vec<Item>| !items.is_empty() || lesson.faults.is_empty();
                (Some(items.collect()).filter(has_score)?, [&SECTION, &PAGE])
            }
            None if settings.has_exercise() => {
                let items = self
                    .list_exercise_kinds()
                    .into_iter()
                    .map(|it| self.get_exercise_item(it, &settings));
                (items.collect(), [&EXERCISE, &VERSION])
            }
            None => return None,
        };
        let position =
            position.iter().fold(Change::default(), |all, it| all.and(it, settings.get(it)));
        Some(ScoredSet { items, position })
    }

    /// Returns the lesson or the exercises that the element's attributes assign. Without any,
    /// returns the displayed ones, except on a SCORM platform, where a plain lab has no score.
    fn get_assigned_set(&self) -> Option<ScoredSet> {
        let is_scored = |it: &&Settings| self.is_scorm || it.has_lesson() || it.has_exercise();
        let settings = self.get_request().settings;
        let is_elsewhere = self.course.assignment.as_ref().filter(is_scored).is_some_and(|it| {
            !it.agree(&settings, &[&LESSON, &LESSON_TEXT])
                || it.has_exercise() != settings.has_exercise()
        });
        if is_elsewhere { self.course.assigned_set.clone() } else { self.get_set_in_view() }
    }

    /// Caches the assigned set, which is still needed after the student follows a link out of it.
    pub(super) fn cache_assigned_set(&mut self) {
        self.course.assigned_set = self.get_assigned_set();
    }

    /// Returns the mean score out of 100, and whether every item has been attempted.
    fn compute_mean_score(&self, items: &[Item]) -> (usize, bool) {
        let scores: Vec<usize> = items.iter().filter_map(|it| self.get_best_score(it)).collect();
        let mean = scores.iter().sum::<usize>().checked_div(items.len()).unwrap_or(100);
        (mean, scores.len() == items.len())
    }

    pub(crate) fn get_score_in_view(&self) -> usize {
        self.get_set_in_view().map_or(0, |set| self.compute_mean_score(&set.items).0)
    }

    pub fn get_summary(&self) -> Option<Summary> {
        let (ScoredSet { items, position }, progress) =
            (self.get_assigned_set()?, &self.course.progress.current);
        let (score, complete) = self.compute_mean_score(&items);
        let is_assigned = |record: &Record| items.iter().any(|it| self.is_record_of(record, it));
        let state = if self.is_scorm {
            let mut sorted = progress.clone();
            sorted.records.sort_by_key(|record| !is_assigned(record));
            sorted.write()
        } else {
            Progress::write_records(progress.records.iter().filter(|it| is_assigned(it)))
        };
        Some(Summary { score, complete, place: link::encode(&position), state })
    }

    /// Writes the records of the current student, and those that have no name.
    pub(crate) fn write_progress_csv(&self, localizer: &Localizer) -> String {
        let mut writer =
            Writer::new_csv(Decimal::from_mark(localizer.get_language().get_decimal_mark()));
        let names = ["what", "section", "question", "student", "salt", "score", "tries"];
        names
            .iter()
            .for_each(|name| writer.write_text(&localizer.get_text(&format!("progress-{name}"))));
        writer.end_row();
        let (current_student, settings) = (self.get_lesson_student(), self.get_request().settings);
        for Record { item, score, try_count } in &self.course.progress.current.records {
            let title;
            let mut cells = match item {
                Item::Question(id) => {
                    [id.lesson.as_str(), &id.section, &id.number, &id.student, ""]
                }
                Item::Exercise { kind, student, salt } => {
                    title = match EXERCISE.kind.choices().contains(&kind.as_str()) {
                        true => localizer.get_text(&format!("exercise-{kind}")),
                        false => kind.clone(),
                    };
                    [title.as_str(), "", "", student, salt]
                }
            };
            if self.is_scorm || ["", &current_student].contains(&cells[3]) {
                // Records are keyed without leading zeros, which a platform's id keeps.
                if strip_leading_zeros(settings.get(&STUDENT)) == cells[3] {
                    cells[3] = settings.get(&STUDENT);
                }
                cells.iter().for_each(|cell| writer.write_text(cell));
                [score, try_count].iter().for_each(|&&number| writer.write_number(number as f64));
                writer.end_row();
            }
        }
        writer.finish()
    }
}
