//! Formats messages and numbers in one language.

use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::language::Language;
use crate::message::{Argument, Message};
use crate::{localize, numbers};

pub struct Localizer {
    language: Language,
    bundle: FluentBundle<FluentResource>,
}

impl Localizer {
    /// Creates a localizer from `source`, the text of the language's Fluent resource.
    pub fn new(language: Language, source: &str) -> Self {
        let source = language.apply_typography(source);
        let resource = FluentResource::try_new(source).unwrap_or_else(|(resource, errors)| {
            debug_assert!(false, "invalid Fluent resource: {errors:?}");
            resource
        });
        let mut bundle = FluentBundle::new(<&str>::from(language).parse().into_iter().collect());
        bundle.add_resource_overriding(resource);
        bundle.set_use_isolating(false);
        // Fluent takes a function pointer, which cannot capture `language`.
        bundle.set_formatter(Some(match language {
            Language::Fr => |value, _| format_count(Language::Fr, value),
            Language::En => |value, _| format_count(Language::En, value),
        }));
        Self { language, bundle }
    }

    pub fn get_language(&self) -> Language {
        self.language
    }

    /// Returns the text of the message `key`, which takes no arguments.
    pub fn get_text(&self, key: &str) -> String {
        self.format_message(&Message::new(key))
    }

    /// Returns the text of `{key}-in-{method}` if that message exists, or else that of `key`.
    pub fn get_method_text(&self, method: &str, key: &str) -> String {
        let method_key = format!("{key}-in-{method}");
        self.get_text(if self.bundle.has_message(&method_key) { &method_key } else { key })
    }

    pub fn format_message(&self, message: &Message) -> String {
        let Some(pattern) = self.bundle.get_message(&message.key).and_then(|it| it.value()) else {
            debug_assert!(false, "no message with key {}", message.key);
            return message.key.clone();
        };
        let mut arguments = FluentArgs::new();
        for (name, argument) in &message.arguments {
            let value = match argument {
                Argument::Count(count) => FluentValue::from(*count),
                _ => FluentValue::from(self.format_argument(argument)),
            };
            arguments.set(name.as_str(), value);
        }
        let mut errors = Vec::new();
        let text = self.bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "cannot format {}: {errors:?}", message.key);
        text.into_owned()
    }

    pub fn format_argument(&self, argument: &Argument) -> String {
        match argument {
            Argument::Text(text) => text.clone(),
            Argument::Count(count) => self.format_fixed(*count as f64, 0),
            Argument::Number(number) => self.format_number(*number),
            Argument::Percent { share, decimal_count } => {
                localize!(self, "percent", value = self.format_fixed(100.0 * share, *decimal_count))
            }
            Argument::Message(message) => self.format_message(message),
            Argument::List { first_items, count } => self.format_list(first_items, *count),
        }
    }

    /// Returns "a, b and c", or "a, b and 7 more" if `count` exceeds the length of `first_items`.
    fn format_list(&self, first_items: &[Argument], count: usize) -> String {
        let mut items: Vec<String> =
            first_items.iter().map(|it| self.format_argument(it)).collect();
        if count > first_items.len() {
            items.push(localize!(self, "list-more", count = count - first_items.len()));
        }
        match items.pop() {
            Some(last) if !items.is_empty() => {
                localize!(self, "list-and", first = items.join(", "), last = last)
            }
            last => last.unwrap_or_default(),
        }
    }

    /// Formats `value` with about four significant digits, or fewer if those are exact.
    pub fn format_number(&self, value: f64) -> String {
        numbers::format_significant(self.language, value)
    }

    pub fn format_fixed(&self, value: f64, decimal_count: usize) -> String {
        numbers::format_fixed(self.language, value, decimal_count)
    }

    /// Formats `p_value` with three significant digits.
    pub fn format_p_value(&self, p_value: f64) -> String {
        match p_value {
            1e-4.. => self.format_fixed(p_value, (2.0 - p_value.log10().floor()) as usize),
            1e-300.. => self.format_number(p_value),
            _ => format!("< {}", self.format_number(1e-300)),
        }
    }

    /// Formats `share`, a fraction of 1, as a percentage with one decimal.
    pub fn format_percent(&self, share: f64) -> String {
        self.format_argument(&Argument::from_share(share))
    }

    pub fn format_fixed_percent(&self, share: f64, decimal_count: usize) -> String {
        self.format_argument(&Argument::from_fixed_share(share, decimal_count))
    }
}

fn format_count(language: Language, value: &FluentValue) -> Option<String> {
    let FluentValue::Number(FluentNumber { value, .. }) = value else { return None };
    Some(numbers::format_fixed(language, *value, 0))
}
