//! Parses the caller's options. An unknown name or an invalid value is an error, never ignored.

use std::str::FromStr;

use grappe_app::diagnostic::Diagnostic;
use grappe_i18n::{Language, Message, message};
use js_sys::{Array, Float64Array, JSON, Object, Reflect};
use strum::VariantNames;
use wasm_bindgen::prelude::*;

use crate::reply;

pub struct Options {
    object: JsValue,
    pub language: Language,
}

/// Returns the property `name` of `object`, or `None` if it is undefined or null.
pub fn get_property(object: &JsValue, name: &str) -> Option<JsValue> {
    let value = object.is_object().then(|| Reflect::get(object, &name.into()).ok())??;
    (!value.is_undefined() && !value.is_null()).then_some(value)
}

/// Returns the items of an array or a typed array, with NaN for each item that is not a number.
pub fn read_numbers(list: &JsValue) -> Option<Vec<f64>> {
    if let Some(typed) = list.dyn_ref::<Float64Array>() {
        return Some(typed.to_vec());
    }
    get_property(list, "length")?;
    Some(Array::from(list).iter().map(|item| item.as_f64().unwrap_or(f64::NAN)).collect())
}

/// Checks that `options` has only the given `names`, runs `body`, and converts its error to a
/// JavaScript error in the caller's language.
pub fn run_with_options(
    options: JsValue,
    names: &[&[&str]],
    body: impl FnOnce(&Options) -> Result<JsValue, Diagnostic>,
) -> Result<JsValue, JsValue> {
    let language =
        get_property(&options, "lang").and_then(|tag| Language::from_tag(&tag.as_string()?));
    let options = Options { object: options, language: language.unwrap_or(Language::En) };
    options
        .check_names(&[&names.concat()[..], &["lang"]].concat())
        .and_then(|()| body(&options))
        .map_err(|diagnostic| reply::create_error(&diagnostic, options.language))
}

pub fn create_option_error(key: &str, name: &str, value: &JsValue) -> Message {
    let number = value.as_f64().map(|number| number.to_string());
    let text = value.as_string().or(number).or_else(|| JSON::stringify(value).ok()?.as_string());
    message!(
        key,
        setting = name,
        value = text.unwrap_or_default().chars().take(40).collect::<String>()
    )
}

pub fn parse_integer(
    name: &str,
    value: &JsValue,
    min: usize,
    max: usize,
) -> Result<usize, Diagnostic> {
    let integer =
        value.as_f64().filter(|it| it.fract() == 0.0 && (min as f64..=max as f64).contains(it));
    let create_error = || {
        create_option_error("bad-integer", name, value)
            .with_argument("least", min.into())
            .with_argument("most", max.into())
    };
    Ok(integer.ok_or_else(create_error)? as usize)
}

impl Options {
    fn check_names(&self, names: &[&str]) -> Result<(), Diagnostic> {
        if self.object.is_undefined() || self.object.is_null() {
            return Ok(());
        }
        let object = self.object.is_object().then(|| self.object.unchecked_ref::<Object>());
        let keys = Object::keys(
            object.ok_or_else(|| create_option_error("bad-value", "options", &self.object))?,
        );
        match keys
            .iter()
            .filter_map(|key| key.as_string())
            .find(|key| !names.contains(&key.as_str()))
        {
            Some(key) => {
                Err(message!("unknown-option", setting = key, choices = names.join(", ")).into())
            }
            None => Ok(()),
        }
    }

    pub fn get(&self, name: &str) -> Option<JsValue> {
        get_property(&self.object, name)
    }

    /// Returns the option `name`, if present, as parsed by `read`. It is an error if `read` fails.
    pub fn read<T>(
        &self,
        name: &str,
        read: impl Fn(&JsValue) -> Option<T>,
    ) -> Result<Option<T>, Diagnostic> {
        self.get(name)
            .map(|value| {
                read(&value).ok_or_else(|| create_option_error("bad-value", name, &value).into())
            })
            .transpose()
    }

    pub fn read_choice<T: FromStr + VariantNames>(
        &self,
        name: &str,
    ) -> Result<Option<T>, Diagnostic> {
        let Some(value) = self.get(name) else { return Ok(None) };
        let create_error = || {
            create_option_error("bad-choice", name, &value)
                .with_argument("choices", T::VARIANTS.join(", ").into())
        };
        Ok(Some(value.as_string().and_then(|text| text.parse().ok()).ok_or_else(create_error)?))
    }

    pub fn read_class_count(&self) -> Result<usize, Diagnostic> {
        Ok(self
            .read_integer("k", 1, usize::MAX)?
            .ok_or(message!("missing-option", setting = "k"))?)
    }

    pub fn read_seed(&self) -> Result<u32, Diagnostic> {
        Ok(self.read_integer("seed", 0, u32::MAX as usize)?.unwrap_or(1) as u32)
    }

    pub fn read_integer(
        &self,
        name: &str,
        min: usize,
        max: usize,
    ) -> Result<Option<usize>, Diagnostic> {
        self.get(name).map(|value| parse_integer(name, &value, min, max)).transpose()
    }
}

/// Returns the item of `items` at `index`, or `None` if `index` is not a whole number in range.
pub fn get_by_index<T>(items: &[T], index: f64) -> Option<&T> {
    items.get(index as usize).filter(|_| index >= 0.0 && index.fract() == 0.0)
}
