//! Converts results and errors to JavaScript values.

use grappe_app::diagnostic::Diagnostic;
use grappe_core::Points;
use grappe_i18n::{Language, Localizer};
use js_sys::{Array, Float64Array, Reflect, Uint32Array};
use wasm_bindgen::prelude::*;

macro_rules! include_wording {
    ($language:literal) => {
        concat!(
            include_str!(concat!("../../../../../www/wording/", $language, "/messages.ftl")),
            include_str!(concat!("../../../../../www/wording/", $language, "/analysis.ftl")),
        )
    };
}

thread_local! {
    static ENGLISH: Localizer = Localizer::new(Language::En, include_wording!("en"));
    static FRENCH: Localizer = Localizer::new(Language::Fr, include_wording!("fr"));
}

/// Creates a JavaScript object: `object! { name: value, … }`.
#[macro_export]
macro_rules! object {
    ($($name:ident: $value:expr),* $(,)?) => {
        $crate::reply::set_properties(js_sys::Object::new().into(), &[$((stringify!($name), $value.into())),*])
    };
}

pub fn set_properties(object: JsValue, entries: &[(&str, JsValue)]) -> JsValue {
    for (name, value) in entries {
        let _ = Reflect::set(&object, &JsValue::from_str(name), value);
    }
    object
}

fn format_diagnostic(diagnostic: &Diagnostic, language: Language) -> String {
    if language == Language::Fr { &FRENCH } else { &ENGLISH }
        .with(|localizer| localizer.format_message(&diagnostic.message))
}

pub fn create_error(diagnostic: &Diagnostic, language: Language) -> JsValue {
    set_properties(
        js_sys::Error::new(&format_diagnostic(diagnostic, language)).into(),
        &[("code", diagnostic.message.key.as_str().into())],
    )
}

pub fn write_notes(diagnostics: &[Diagnostic], language: Language) -> Array {
    diagnostics
        .iter()
        .map(|diagnostic| object! { code: &diagnostic.message.key, message: format_diagnostic(diagnostic, language) })
        .collect()
}

pub fn write_numbers(values: impl IntoIterator<Item = f64>) -> Float64Array {
    values.into_iter().collect::<Vec<_>>().as_slice().into()
}

/// Returns the rows of `width` values, as views of one buffer.
pub fn write_matrix(values: impl IntoIterator<Item = f64>, width: usize) -> Array {
    let (buffer, width) = (write_numbers(values), width.max(1) as u32);
    (0..buffer.length() / width)
        .map(|row| buffer.subarray(row * width, (row + 1) * width))
        .collect()
}

pub fn write_indices(values: impl IntoIterator<Item = usize>) -> Uint32Array {
    write_labels(&values.into_iter().map(|index| index as u32).collect::<Vec<_>>())
}

pub fn write_labels(labels: &[u32]) -> Uint32Array {
    labels.into()
}

pub fn write_row(values: &[f64]) -> Array {
    values.iter().copied().map(JsValue::from).collect()
}

pub fn write_rows(points: &Points) -> Array {
    points.rows().map(write_row).collect()
}

pub fn write_strings(texts: &[String]) -> Array {
    // Passing one string to JavaScript is much faster than passing many.
    let joined = texts.join("\0");
    if joined.bytes().filter(|&byte| byte == 0).count() + 1 == texts.len() {
        return js_sys::JsString::from(joined).split("\0");
    }
    texts.iter().map(JsValue::from).collect()
}
