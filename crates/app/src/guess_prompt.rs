//! The "Let me guess first" mode: the prompt before a step, the student's guess, and its result.

use grappe_i18n::Message;
use grappe_scene::Point;

use crate::pictures::cloud::Cloud;

pub struct GuessPrompt<'a> {
    pub question: Message,
    pub input: Input<'a>,
    /// The name of the panel to hide because it would reveal the answer, or an empty string.
    pub hidden_panel: &'static str,
}

pub enum Input<'a> {
    /// The student selects up to `max_count` classes. A class is selected through any of its
    /// individuals, and identified by the index of its first one.
    Pick {
        cloud: &'a Cloud,
        labels: Vec<u32>,
        max_count: usize,
        name: Box<dyn Fn(usize) -> String + 'a>,
    },
    Position(&'a Cloud),
    /// The student enters the guess with the walkthrough's own controls.
    Controls,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Guess {
    pub picks: Vec<usize>,
    pub position: Option<Point>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GuessResult {
    pub is_correct: bool,
    pub sentences: Vec<Message>,
}

impl GuessResult {
    pub fn new(is_correct: bool, sentence: Message) -> Self {
        Self { is_correct, sentences: vec![sentence] }
    }
}
