//! The colours and the font family of a canvas, read from its computed style.

use grappe_scene::{CLASS_COLOUR_COUNT, ColourToken, Font};
use web_sys::CssStyleDeclaration;

const BASE_TOKENS: [ColourToken; 5] = [
    ColourToken::Text,
    ColourToken::Muted,
    ColourToken::Grid,
    ColourToken::Surface,
    ColourToken::Accent,
];

pub struct Theme {
    colours: Vec<String>,
    pub font_family: String,
}

impl Theme {
    pub fn from_style(style: &CssStyleDeclaration) -> Self {
        let get_property = |name: &str| style.get_property_value(name).unwrap_or_default();
        let tokens = BASE_TOKENS.into_iter().chain((0..CLASS_COLOUR_COUNT).map(ColourToken::Class));
        Self {
            colours: tokens.map(|token| get_property(&token.get_css_variable())).collect(),
            font_family: get_property("font-family"),
        }
    }

    pub fn get_colour(&self, token: ColourToken) -> &str {
        &self.colours[match token {
            ColourToken::Class(class) => BASE_TOKENS.len() + class % CLASS_COLOUR_COUNT,
            _ => BASE_TOKENS.iter().position(|&base| base == token).unwrap_or(0),
        }]
    }

    pub fn format_font(&self, font: Font) -> String {
        format!("{} {}px {}", if font.bold { 650 } else { 400 }, font.size, self.font_family)
    }
}
