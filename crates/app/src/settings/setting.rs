//! The declaration of one setting: its name, its kind of value, its default and its scope.

#[derive(Debug)]
pub struct Setting {
    pub name: &'static str,
    pub kind: Kind,
    /// Unless the table or the method's example gives another.
    pub default: &'static str,
    pub scope: Scope,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Choice(&'static [&'static str]),
    /// Any number of these words.
    Words(&'static [&'static str]),
    Integer(usize, usize),
    Seed,
    Language,
    Method,
    Dataset,
    /// The name of a column.
    Column(Accepts),
    /// Names of columns, parted by `|`.
    Columns(Accepts),
    /// Rows of numbers: `1,2;3,4`.
    Points,
    Edits,
    /// Keys and texts, in the notation of a link.
    Pairs,
    Text,
    /// Whole numbers: `3`, `3-7`, or from there on, `3-`.
    Span,
    /// The name of a sheet of the workbook.
    Sheet,
}

/// The columns that a control offers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Accepts {
    /// Those that count in the distances.
    Active,
    Numbers,
    Categories,
    Any,
    /// The rows, in place of the columns.
    Rows,
}

/// What a value stays valid for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    /// Any table.
    Lab,
    /// Any table, but a built-in one opens with its own value.
    Preset,
    /// This table only.
    Table,
    /// This table only, and it tells something of the table: a user's stays out of links.
    Content,
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
