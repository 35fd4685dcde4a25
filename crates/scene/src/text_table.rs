//! A table of text, as the body of a panel.

use grappe_i18n::Localizer;

use crate::Target;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TextTable {
    pub headers: Vec<String>,
    pub rows: Vec<Row>,
    pub footnote: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub name: String,
    /// Smaller text under the name.
    pub detail: String,
    /// The index of the class whose colour and glyph precede the name.
    pub swatch: Option<usize>,
    pub cells: Vec<Cell>,
    pub emphasis: Emphasis,
    pub target: Option<Target>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cell {
    pub text: String,
    /// The opacity of the background, from 0 to 1.
    pub shade: f64,
    pub emphasis: Emphasis,
    pub target: Option<Target>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Emphasis {
    #[default]
    Plain,
    Winner,
    Second,
    /// The row or cell holds the hovered target.
    Pointed,
}

impl Emphasis {
    pub fn apply_if(self, condition: bool) -> Self {
        if condition { self } else { Self::Plain }
    }
}

impl TextTable {
    /// `header_keys` are the message keys of the column headers.
    pub fn new(header_keys: &[&str], rows: Vec<Row>, localizer: &Localizer) -> Self {
        Self {
            headers: header_keys.iter().map(|key| localizer.get_text(key)).collect(),
            rows,
            footnote: String::new(),
        }
    }

    pub fn with_footnote(self, footnote: String) -> Self {
        Self { footnote, ..self }
    }
}

impl Row {
    pub fn new<C: Into<Cell>>(
        name: String,
        cells: impl IntoIterator<Item = C>,
        emphasis: Emphasis,
    ) -> Self {
        Self {
            name,
            cells: cells.into_iter().map(Into::into).collect(),
            emphasis,
            ..Self::default()
        }
    }

    pub fn with_target(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
    }
}

impl From<String> for Cell {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}
