//! The glossary of the course, in both languages.

use grappe_i18n::Language;

/// Entries are separated by a blank line. Each has a key, then `term: definition` in French and in
/// English.
const SOURCE: &str = include_str!("../../../../www/lessons/glossary.txt");

pub struct Entry {
    pub key: &'static str,
    /// The term and its definition, indexed by language.
    translations: [(&'static str, &'static str); 2],
}

pub fn list_entries() -> Vec<Entry> {
    let lines: Vec<&str> = SOURCE.lines().filter(|line| !line.is_empty()).collect();
    let parse_translation = |line: &'static str| line.split_once(": ").unwrap_or((line, ""));
    lines
        .chunks_exact(3)
        .map(|it| Entry {
            key: it[0],
            translations: [parse_translation(it[1]), parse_translation(it[2])],
        })
        .collect()
}

impl Entry {
    pub fn get_term(&self, language: Language) -> &'static str {
        self.translations[language as usize].0.trim()
    }

    pub fn get_definition(&self, language: Language) -> &'static str {
        self.translations[language as usize].1
    }
}
