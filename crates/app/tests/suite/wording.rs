use std::collections::{BTreeMap, BTreeSet};

use grappe_i18n::Language;

use crate::harness::read_fluent_source;

/// Each key, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let (mut messages, mut key) = (BTreeMap::new(), String::new());
    for line in read_fluent_source(language).lines().filter(|line| !line.starts_with('#')) {
        if let Some((name, _)) = line.split_once(" =").filter(|_| !line.starts_with(' ')) {
            key = name.to_owned();
            assert!(
                messages.insert(key.clone(), BTreeSet::new()).is_none(),
                "{key} is defined twice"
            );
        }
        let variables =
            line.split('$').skip(1).map(|rest| rest.split(' ').next().unwrap().to_owned());
        messages.entry(key.clone()).and_modify(|it| it.extend(variables));
    }
    messages
}

#[test]
fn both_languages_say_the_same_things_about_the_same_values() {
    let (english, french) = (messages(Language::En), messages(Language::Fr));
    for key in english.keys().chain(french.keys()) {
        assert_eq!(english.get(key), french.get(key), "{key}");
    }
}
