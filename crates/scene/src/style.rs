//! Colours by their meaning, strokes, glyphs and fonts. The theme gives each token its value.

use crate::geometry::{Point, point};

/// The number of class colours. With five glyphs, forty classes all look different.
pub const CLASS_COLOUR_COUNT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourToken {
    Text,
    Muted,
    Grid,
    Surface,
    /// The colour of the subject of the current step.
    Accent,
    Class(usize),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub token: ColourToken,
    pub alpha: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub paint: Paint,
    pub width: f64,
    pub dashed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub paint: Paint,
    pub size: f64,
    pub bold: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl ColourToken {
    /// Returns the colour of `class`, or `Muted` for an unassigned individual.
    pub fn from_class(class: Option<usize>) -> Self {
        class.map_or(Self::Muted, Self::Class)
    }

    /// Returns the name of the CSS custom property that holds this colour.
    pub fn get_css_variable(self) -> String {
        match self {
            Self::Text => "--text".into(),
            Self::Muted => "--muted".into(),
            Self::Grid => "--grid".into(),
            Self::Surface => "--surface".into(),
            Self::Accent => "--accent".into(),
            Self::Class(class) => format!("--class-{}", class % CLASS_COLOUR_COUNT + 1),
        }
    }

    pub const fn with_alpha(self, alpha: f64) -> Paint {
        Paint { token: self, alpha }
    }

    pub const fn to_paint(self) -> Paint {
        self.with_alpha(1.0)
    }

    pub const fn to_stroke(self, width: f64) -> Stroke {
        self.to_paint().to_stroke(width)
    }

    pub const fn to_font(self, size: f64) -> Font {
        self.to_paint().to_font(size)
    }
}

impl Paint {
    pub const NONE: Self = ColourToken::Text.with_alpha(0.0);

    pub const fn to_stroke(self, width: f64) -> Stroke {
        Stroke { paint: self, width, dashed: false }
    }

    pub const fn to_font(self, size: f64) -> Font {
        Font { paint: self, size, bold: false }
    }
}

impl Stroke {
    pub const NONE: Self = Paint::NONE.to_stroke(0.0);

    pub const fn to_dashed(self) -> Self {
        Self { dashed: true, ..self }
    }
}

impl Font {
    pub const fn to_bold(self) -> Self {
        Self { bold: true, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyph {
    Circle,
    Square,
    Triangle,
    Diamond,
    Wedge,
}

impl Glyph {
    pub fn from_class(class: Option<usize>) -> Self {
        [Self::Circle, Self::Square, Self::Triangle, Self::Diamond, Self::Wedge]
            [class.unwrap_or(0) % 5]
    }

    /// Returns the corners for a radius of 1, sized to look as large as the circle, which has none.
    pub fn get_corners(self) -> &'static [Point] {
        match self {
            Self::Circle => &[],
            Self::Square => {
                const { &[point(-0.9, -0.9), point(0.9, -0.9), point(0.9, 0.9), point(-0.9, 0.9)] }
            }
            Self::Triangle => const { &[point(0.0, -1.3), point(1.2, 0.85), point(-1.2, 0.85)] },
            Self::Diamond => {
                const { &[point(0.0, -1.25), point(1.25, 0.0), point(0.0, 1.25), point(-1.25, 0.0)] }
            }
            Self::Wedge => const { &[point(0.0, 1.3), point(-1.2, -0.85), point(1.2, -0.85)] },
        }
    }
}
