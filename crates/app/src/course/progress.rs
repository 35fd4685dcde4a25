//! The scores and the typed answers of the students who use this browser. Browsers and course
//! platforms store its text, which `docs/element.md` describes, so a change needs a migration.

use crate::settings::strip_leading_zeros;

const FORMAT: &str = "grappe-progress 1";
const MAX_DRAFT_COUNT: usize = 60;
const MAX_LINE_COUNT: usize = 10_000;
const MAX_FIELD_LENGTH: usize = 60;

/// The question or exercise that a score is recorded for.
#[derive(Clone, PartialEq)]
pub enum Item {
    Question(QuestionId),
    Exercise { kind: String, student: String, salt: String },
}

#[derive(Clone, PartialEq)]
pub struct QuestionId {
    /// The name of a built-in lesson, or the title of a teacher's.
    pub lesson: String,
    /// The number of the section, and of the question in that section, from 1.
    pub section: String,
    pub number: String,
    pub student: String,
    /// The fingerprint of the lesson. It is empty in the records of version 0.1.
    pub fingerprint: String,
}

#[derive(Clone)]
pub struct Record {
    pub item: Item,
    /// The best score, out of 100.
    pub score: usize,
    pub try_count: usize,
}

#[derive(Clone, Default)]
pub struct Progress {
    pub records: Vec<Record>,
    /// The last answer to each question of a lesson.
    answers: Vec<(QuestionId, String)>,
    /// The answers typed in the latest exercises, each under its key, the oldest first.
    drafts: Vec<(String, Vec<String>)>,
    /// The keys of the exercises whose solution was displayed.
    seen_solutions: Vec<String>,
}

pub enum Update {
    Score(Item, usize),
    Answer(QuestionId, String),
    Draft(String, Vec<String>),
    SeenSolution(String),
    /// Attributes the anonymous records and answers of these questions to this student.
    Attribute(Vec<QuestionId>, String),
    Import(Progress),
    EraseAll,
}

/// Returns `text` truncated to `MAX_FIELD_LENGTH` characters, with spaces in place of the control
/// characters that delimit fields and lines.
pub fn sanitise_field(text: &str) -> String {
    text.chars().take(MAX_FIELD_LENGTH).map(|it| if it.is_control() { ' ' } else { it }).collect()
}

impl Item {
    pub fn new_exercise(kind: &str, student: &str, salt: &str) -> Self {
        let [kind, student, salt] = [kind, strip_leading_zeros(student), salt].map(sanitise_field);
        Self::Exercise { kind, student, salt }
    }
}

impl QuestionId {
    pub fn new(fields: [&str; 5]) -> Self {
        let [lesson, section, number, student, fingerprint] = fields.map(sanitise_field);
        Self { lesson, section, number, student, fingerprint }
    }
}

impl Record {
    fn write_line(&self) -> String {
        let (score, try_count) = (self.score, self.try_count);
        match &self.item {
            Item::Exercise { kind, student, salt } => {
                format!("e\t{kind}\t{student}\t{salt}\t{score}\t{try_count}")
            }
            Item::Question(QuestionId { lesson, section, number, student, fingerprint }) => {
                let line = format!("l\t{lesson}\t{section}\t{number}\t{score}\t{try_count}");
                if student.is_empty() && fingerprint.is_empty() {
                    line
                } else {
                    format!("{line}\t{student}\t{fingerprint}")
                }
            }
        }
    }
}

impl Progress {
    /// Returns `None` if `text` is in a later format.
    pub fn parse(text: &str) -> Option<Self> {
        let (mut lines, mut progress) = (text.lines(), Self::default());
        if lines.next().is_some_and(|format| format != FORMAT) {
            return None;
        }
        for line in lines.take(MAX_LINE_COUNT) {
            let (item, score, try_count) = match line.split('\t').collect::<Vec<_>>()[..] {
                ["e", kind, student, salt, score, try_count] => {
                    (Item::new_exercise(kind, student, salt), score, try_count)
                }
                ["l", lesson, section, number, score, try_count, ref rest @ ..] => {
                    let [student, fingerprint] = rest.try_into().unwrap_or_default();
                    let id = QuestionId::new([lesson, section, number, student, fingerprint]);
                    (Item::Question(id), score, try_count)
                }
                ref fields => {
                    parse_update(fields).iter().for_each(|update| progress.apply(update));
                    continue;
                }
            };
            if let (Ok(score @ ..=100), Ok(try_count)) = (score.parse(), try_count.parse()) {
                progress.merge_record(Record { item, score, try_count });
            }
        }
        Some(progress)
    }

    /// Returns the header line and these records.
    pub fn write_records<'a>(records: impl Iterator<Item = &'a Record>) -> String {
        records.fold(FORMAT.to_owned(), |text, record| text + "\n" + &record.write_line())
    }

    /// Serialises all the progress, the most important lines first, since a platform may truncate
    /// the text.
    pub fn write(&self) -> String {
        let mut lines = vec![Self::write_records(self.records.iter())];
        lines.extend(self.seen_solutions.iter().map(|key| format!("s\t{key}")));
        lines.extend(self.answers.iter().map(|(id, answer)| {
            let QuestionId { lesson, section, number, student, fingerprint } = id;
            format!("q\t{lesson}\t{section}\t{number}\t{student}\t{fingerprint}\t{answer}")
        }));
        lines.extend(self.drafts.iter().map(|it| format!("a\t{}\t{}", it.0, it.1.join("\t"))));
        lines.join("\n")
    }

    pub fn find_record(&self, item: &Item) -> Option<&Record> {
        self.records.iter().find(|record| record.item == *item)
    }

    pub fn get_answer(&self, id: &QuestionId) -> Option<&str> {
        self.answers.iter().rfind(|answer| answer.0 == *id).map(|answer| answer.1.as_str())
    }

    pub fn get_draft(&self, key: &str) -> &[String] {
        self.drafts.iter().find(|draft| draft.0 == key).map_or(&[], |draft| &draft.1)
    }

    pub fn is_solution_seen(&self, key: &str) -> bool {
        self.seen_solutions.iter().any(|seen| seen == key)
    }

    fn merge_record(&mut self, record: Record) {
        match self.records.iter_mut().find(|existing| existing.item == record.item) {
            Some(existing) => {
                existing.score = existing.score.max(record.score);
                existing.try_count = existing.try_count.max(record.try_count);
            }
            None => self.records.push(record),
        }
    }

    /// Returns the questions that have a score.
    pub fn get_question_ids(&self) -> Vec<QuestionId> {
        let get_id = |record: &Record| {
            if let Item::Question(id) = &record.item { Some(id.clone()) } else { None }
        };
        self.records.iter().filter_map(get_id).collect()
    }

    fn attribute_questions(&mut self, ids: &[QuestionId], student: &str) {
        let assign_student = |id: &mut QuestionId| {
            if id.student.is_empty() && ids.contains(id) {
                student.clone_into(&mut id.student);
            }
        };
        self.answers.iter_mut().for_each(|answer| assign_student(&mut answer.0));
        for mut record in std::mem::take(&mut self.records) {
            if let Item::Question(id) = &mut record.item {
                assign_student(id);
            }
            self.merge_record(record);
        }
    }

    fn apply(&mut self, update: &Update) {
        match update {
            Update::Score(item, score) => {
                let try_count =
                    self.find_record(item).map_or(0, |it| it.try_count).saturating_add(1);
                self.merge_record(Record { item: item.clone(), score: *score, try_count });
            }
            Update::Answer(id, answer) => {
                self.answers.retain(|existing| existing.0 != *id);
                self.answers.push((id.clone(), sanitise_field(answer)));
            }
            Update::Draft(key, answers) => {
                self.drafts.retain(|draft| draft.0 != *key);
                self.drafts
                    .push((key.clone(), answers.iter().map(|it| sanitise_field(it)).collect()));
                self.drafts.drain(..self.drafts.len().saturating_sub(MAX_DRAFT_COUNT));
            }
            Update::SeenSolution(key) if self.is_solution_seen(key) => {}
            Update::SeenSolution(key) => self.seen_solutions.push(key.clone()),
            Update::Attribute(ids, student) => self.attribute_questions(ids, student),
            Update::Import(other) => {
                other.records.iter().for_each(|record| self.merge_record(record.clone()));
                let answers = other.answers.iter().cloned().map(|it| Update::Answer(it.0, it.1));
                let drafts = other.drafts.iter().cloned().map(|it| Update::Draft(it.0, it.1));
                let solutions = other.seen_solutions.iter().cloned().map(Update::SeenSolution);
                answers.chain(drafts).chain(solutions).for_each(|update| self.apply(&update));
            }
            Update::EraseAll => *self = Self::default(),
        }
    }
}

/// Parses the fields of a line that is not a score.
fn parse_update(fields: &[&str]) -> Option<Update> {
    Some(match *fields {
        ["s", key] => Update::SeenSolution(key.to_owned()),
        ["q", lesson, section, number, student, fingerprint, answer] => {
            let id = QuestionId::new([lesson, section, number, student, fingerprint]);
            Update::Answer(id, answer.to_owned())
        }
        ["a", key, ref answers @ ..] => {
            Update::Draft(key.to_owned(), answers.iter().map(|&it| it.to_owned()).collect())
        }
        _ => return None,
    })
}

/// One lab's copy of the progress. The lab writes only its own updates to storage, so it never
/// writes back what another tab has erased.
#[derive(Default)]
pub struct ProgressReplica {
    pub current: Progress,
    unsaved: Vec<Update>,
    /// Whether the text from `sync` awaits its commit, which a reload would abort.
    pub is_write_pending: bool,
}

impl ProgressReplica {
    pub fn apply(&mut self, update: Update) {
        self.current.apply(&update);
        self.unsaved.push(update);
    }

    pub fn has_unsaved_updates(&self) -> bool {
        !self.unsaved.is_empty() || self.is_write_pending
    }

    /// Applies the unsaved updates to the `stored` text, and returns the text to store, which is
    /// empty if there is no progress. A text in a later format is only ever erased.
    pub fn sync(&mut self, stored: &str) -> String {
        let is_erased = self.unsaved.iter().any(|update| matches!(update, Update::EraseAll));
        let Some(mut progress) = Progress::parse(if is_erased { "" } else { stored }) else {
            return stored.to_owned();
        };
        self.is_write_pending = !self.unsaved.is_empty();
        self.unsaved.drain(..).for_each(|update| progress.apply(&update));
        self.current = progress;
        Some(self.current.write()).filter(|text| text != FORMAT).unwrap_or_default()
    }
}
