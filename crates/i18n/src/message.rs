//! Messages and their typed arguments, independent of any language.

use serde::{Deserialize, Serialize};

/// The number of items of a list that are written. The others are only counted.
const MAX_LISTED_ITEM_COUNT: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub key: String,
    pub arguments: Vec<(String, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Argument {
    Text(String),
    /// An integer, which also selects the plural form.
    Count(usize),
    Number(f64),
    /// A fraction of 1, displayed as a percentage.
    Percent {
        share: f64,
        decimal_count: usize,
    },
    Message(Message),
    List {
        first_items: Vec<Argument>,
        count: usize,
    },
}

/// Creates a [`Message`]: `message!("key", name = value, …)`.
#[macro_export]
macro_rules! message {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new(&$key)$(.with_argument(stringify!($name), $value.into()))*
    };
}

/// Formats a message: `localize!(localizer, "key", name = value, …)`.
#[macro_export]
macro_rules! localize {
    ($localizer:expr, $($message:tt)*) => {
        $localizer.format_message(&$crate::message!($($message)*))
    };
}

impl Message {
    pub fn new(key: &str) -> Self {
        Self { key: key.to_owned(), arguments: Vec::new() }
    }

    #[inline(never)]
    pub fn with_argument(mut self, name: &str, argument: Argument) -> Self {
        self.arguments.push((name.to_owned(), argument));
        self
    }
}

impl Argument {
    /// Creates a percentage with one decimal.
    pub fn from_share(share: f64) -> Self {
        Self::from_fixed_share(share, 1)
    }

    pub fn from_fixed_share(share: f64, decimal_count: usize) -> Self {
        Self::Percent { share, decimal_count }
    }

    /// Creates a list that holds the first `items`, and their total count.
    pub fn from_items<T: Into<Self>>(items: impl IntoIterator<Item = T>) -> Self {
        let mut items = items.into_iter();
        let first_items: Vec<Self> =
            items.by_ref().take(MAX_LISTED_ITEM_COUNT).map(Into::into).collect();
        Self::List { count: first_items.len() + items.count(), first_items }
    }

    /// Creates a list of `count` items, and evaluates only those that are written.
    pub fn from_first_items(items: impl Iterator<Item = Message>, count: usize) -> Self {
        Self::List {
            first_items: items.take(MAX_LISTED_ITEM_COUNT).map(Into::into).collect(),
            count,
        }
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<&String> for Argument {
    fn from(text: &String) -> Self {
        Self::Text(text.clone())
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl From<f64> for Argument {
    fn from(number: f64) -> Self {
        Self::Number(number)
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}
