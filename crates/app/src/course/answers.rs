//! The input, marking, storage and restoration of the student's answers.

use grappe_i18n::{Localizer, message};

use super::lesson::Block;
use super::progress::{Item, Progress, QuestionId, Update};
use super::question::Question;
use crate::exercise::{self, Mark, Problem};
use crate::lab::{Effect, Lab, Recovery};
use crate::settings::Settings;
use crate::settings::schema::EXERCISE;

impl Lab {
    /// Applies the lab's unsaved progress to the `stored` text, and returns the text to store.
    pub fn sync_progress(&mut self, stored: &str) -> String {
        self.course.progress.sync(stored)
    }

    /// Records that the transaction of `sync_progress` has ended.
    pub fn finish_progress_write(&mut self) {
        self.course.progress.is_write_pending = false;
    }

    /// Imports the records that the host stores for its student. Version 0.1 wrote no student name
    /// in lesson records.
    pub fn import_host_progress(&mut self, text: &str) {
        self.import_progress(text);
        self.course
            .anonymous_questions
            .extend(Progress::parse(text).iter().flat_map(Progress::get_question_ids));
    }

    /// Imports the records of `text`, which could not be stored or were erased.
    pub fn import_progress(&mut self, text: &str) {
        if let Some(progress) = Progress::parse(text) {
            self.course.progress.apply(Update::Import(progress));
        }
    }

    /// Returns the progress as text, if some of it is not stored yet.
    pub fn get_unsaved_progress(&self) -> Option<String> {
        let progress = &self.course.progress;
        progress.has_unsaved_updates().then(|| progress.current.write())
    }

    /// Clears the progress and the typed answers, after another lab has erased them from storage.
    pub fn clear_progress(&mut self) {
        self.course.progress = Default::default();
        self.course.task.answers.clear();
    }

    pub(super) fn update_progress(&mut self, update: Update) {
        self.course.progress.apply(update);
        self.request_progress_sync();
    }

    pub(super) fn request_progress_sync(&mut self) {
        if !self.effects.contains(&Effect::Progress) {
            self.effects.push(Effect::Progress);
        }
    }

    pub(super) fn erase_progress(&mut self) {
        let recovery = Recovery::Progress(self.course.progress.current.write());
        self.course.task.answers.clear();
        self.update_progress(Update::EraseAll);
        self.effects.push(Effect::Erase);
        self.announce_loss(message!("status-progress-erased"), recovery);
    }

    /// Returns the current exercise and its settings, or `None` while a job is pending.
    fn get_current_problem(&self) -> Option<(&Problem, &Settings)> {
        let result = self.shown.as_ref().filter(|_| self.pending.is_none())?;
        Some((result.walkthrough.get_problem()?, &result.request.settings))
    }

    /// Returns a hash of the current exercise's kind, correct answers and student, which does not
    /// depend on the source of the table. It is the key of the stored draft.
    fn get_draft_key(&self) -> Option<String> {
        let (problem, settings) = self.get_current_problem()?;
        let mut parts: Vec<String> =
            problem.parts.iter().map(|part| format!("{:.6?}", part.correct_answers)).collect();
        parts.extend([settings.get(&EXERCISE).to_owned(), exercise::get_student_name(settings)]);
        Some(format!("{:x}", exercise::compute_hash(&parts)))
    }

    /// Returns the key under which a displayed solution is recorded. Two versions of an exercise
    /// can have the same answers, so this key also covers the data.
    fn get_solution_key(&self) -> Option<String> {
        let values = self.shown.as_ref()?.study.points.values();
        Some(format!(
            "{:x}",
            exercise::compute_hash(&[self.get_draft_key()?, format!("{values:.6?}")])
        ))
    }

    /// Returns true if the solution of the current exercise has been displayed, now or on an
    /// earlier visit. Answers are then no longer scored.
    pub(crate) fn is_solution_seen(&self) -> bool {
        self.get_current_problem().is_some_and(|(_, settings)| self.shows_solution(settings))
            || self
                .get_solution_key()
                .is_some_and(|it| self.course.progress.current.is_solution_seen(&it))
    }

    /// Returns the block index, the id and the content of each question of the current lesson page,
    /// once the page's numbers are computed.
    fn get_page_questions(&self) -> Vec<(usize, QuestionId, Question)> {
        let task = &self.course.task;
        let page = task.filled_pages[self.get_language() as usize].get();
        let (Some((lesson, section, _)), Some(page)) = (&task.lesson, page) else {
            return Vec::new();
        };
        let identify_question = |(index, block): (usize, &Block)| {
            let question = block.as_question()?;
            Some((index, self.get_question_id(lesson, *section, question), question.clone()))
        };
        page.blocks.iter().enumerate().filter_map(identify_question).collect()
    }

    pub(super) fn type_answer(&mut self, index: usize, text: &str) {
        self.course.task.set_answer(index, text, None);
        let question = self.get_page_questions().into_iter().find(|it| it.0 == index);
        if let Some((_, id, _)) = question {
            self.course.anonymous_questions.extend(id.student.is_empty().then(|| id.clone()));
            self.update_progress(Update::Answer(id, text.to_owned()));
        } else if let Some(key) = self.get_draft_key() {
            let answers = self.course.task.answers.iter().map(|it| it.0.clone()).collect();
            self.update_progress(Update::Draft(key, answers));
        }
    }

    /// Runs before each rendering. Fills empty fields with the stored answers, and records that a
    /// solution is displayed.
    pub(crate) fn restore_answers(&mut self, localizer: &Localizer) {
        self.fill_page(localizer);
        let student = self.get_lesson_student();
        if !student.is_empty() && !self.course.anonymous_questions.is_empty() {
            let ids = std::mem::take(&mut self.course.anonymous_questions);
            self.update_progress(Update::Attribute(ids, student));
        }
        self.cache_assigned_set();
        let is_unrecorded = |key: &String| !self.course.progress.current.is_solution_seen(key);
        if let Some(key) =
            self.get_solution_key().filter(|it| self.is_solution_seen() && is_unrecorded(it))
        {
            self.update_progress(Update::SeenSolution(key));
        }
        let questions = self.get_page_questions();
        let owner = self.get_draft_key().or(questions.first().map(|it| it.1.student.clone()));
        let task = &mut self.course.task;
        if owner.is_some() && task.answers_owner != owner {
            // The displayed answers belong to another student or to another exercise.
            task.answers.truncate(if task.answers_owner.is_some() { 0 } else { usize::MAX });
            task.answers_owner.clone_from(&owner);
        }
        if !task.answers.is_empty() {
            return;
        }
        let draft = owner.iter().flat_map(|key| self.course.progress.current.get_draft(key));
        task.answers.extend(draft.map(|typed| (typed.clone(), None)));
        for (index, id, question) in questions {
            let Some(typed) = self.course.progress.current.get_answer(&id).map(str::to_owned)
            else {
                continue;
            };
            // An answer that was never checked gets no mark.
            let best_score = self.get_best_score(&Item::Question(id));
            let mark =
                question.mark_answer(&typed).filter(|mark| best_score >= Some(mark.get_score()));
            self.course.task.set_answer(index, &typed, mark);
        }
    }

    pub(super) fn check_answers(&mut self) {
        for (index, id, question) in self.get_page_questions() {
            let (typed, None) = self.course.task.get_answer(index) else { continue };
            let typed = typed.to_owned();
            if let Some(mark) = question.mark_answer(&typed).filter(|_| !typed.is_empty()) {
                self.update_progress(Update::Score(Item::Question(id), mark.get_score()));
                self.course.task.set_answer(index, &typed, Some(mark));
            }
        }
        let Some((problem, settings)) = self.get_current_problem() else { return };
        let item = self.get_exercise_item(settings.get(&EXERCISE), settings);
        let mark_part = |(index, part): (usize, &exercise::Part)| {
            let typed = self.course.task.get_answer(index).0;
            (typed.to_owned(), Some(part.mark_answer(typed)))
        };
        let answers: Vec<_> = problem.parts.iter().enumerate().map(mark_part).collect();
        let total: usize = answers.iter().flat_map(|it| &it.1).map(Mark::get_score).sum();
        if !self.is_solution_seen() {
            self.update_progress(Update::Score(item, total / answers.len().max(1)));
        }
        self.course.task.answers = answers;
    }
}
