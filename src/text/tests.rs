use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::serializer::serialize;

use crate::dictionary::Lang;
use crate::text::locale::source;

/// Each message's id, with the arguments that it takes.
fn messages(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
    let resource = fluent_syntax::parser::parse(source(lang)).unwrap();
    let message = |entry: Entry<&str>| {
        let Entry::Message(message) = &entry else { return None };
        let id = message.id.name.to_owned();
        let text = serialize(&Resource { body: vec![entry] });
        let argument = |rest: &str| rest.chars().take_while(char::is_ascii_alphabetic).collect();
        Some((id, text.split('$').skip(1).map(argument).collect()))
    };
    resource.body.into_iter().filter_map(message).collect()
}

/// Every string in the source that is spelled like a message id.
fn ids_in(path: &Path, found: &mut BTreeSet<String>) {
    if path.ends_with("tests") || path.ends_with("tests.rs") || path.ends_with("assets") {
    } else if path.is_dir() {
        path.read_dir().unwrap().for_each(|entry| ids_in(&entry.unwrap().path(), found));
    } else {
        let code = std::fs::read_to_string(path).unwrap();
        let code =
            String::from_iter(code.lines().filter(|line| !line.trim_start().starts_with("//")));
        let is_word = |part: &str| !part.is_empty() && part.chars().all(|c| c.is_ascii_lowercase());
        found.extend(
            code.split('"')
                .filter(|text| text.contains('-') && text.split('-').all(is_word))
                .map(String::from),
        );
    }
}

#[test]
fn no_locale_lacks_a_string_or_an_argument() {
    for lang in Lang::ALL {
        assert_eq!(messages(lang), messages(Lang::En), "{lang}");
    }
}

#[test]
fn every_string_that_the_code_asks_for_exists_and_every_string_is_used() {
    let mut used = BTreeSet::new();
    for module in ["src/text", "src/present", "src/ui", "src/ssh", "src/web"] {
        ids_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join(module), &mut used);
    }
    let defined: BTreeSet<String> = messages(Lang::En).into_keys().collect();
    // Headers and attributes are spelled like ids too, but begin with other words.
    let first_word = |id: &String| id.split('-').next().map(String::from);
    let groups = BTreeSet::from_iter(defined.iter().map(first_word));
    used.retain(|id| groups.contains(&first_word(id)));
    assert_eq!(Vec::from_iter(used.symmetric_difference(&defined)), [""; 0]);
}

#[test]
fn ukrainian_and_russian_have_three_plural_forms() {
    let forms = |lang| {
        [1, 3, 5, 11, 21].map(|count| t!(lang, "lobby-invitations", count = count)).join(", ")
    };
    assert_eq!(forms(Lang::Uk), "1 виклик, 3 виклики, 5 викликів, 11 викликів, 21 виклик");
    assert_eq!(forms(Lang::Ru), "1 вызов, 3 вызова, 5 вызовов, 11 вызовов, 21 вызов");
}

#[test]
fn a_noun_after_a_number_is_chosen_by_that_number() {
    let is_number =
        |name: &str| !["name", "word", "letter", "cell", "host", "time"].contains(&name);
    for line in [Lang::Uk, Lang::Ru].into_iter().flat_map(|lang| source(lang).lines()) {
        let in_a_choice = line.trim_start().starts_with(['[', '*']);
        for (name, after) in line.split("{ $").skip(1).filter_map(|rest| rest.split_once(" } ")) {
            let next_word = after.chars().take_while(|c| c.is_alphabetic()).count();
            assert!(in_a_choice || !is_number(name) || next_word < 4, "{line}");
        }
    }
}

#[test]
fn the_options_that_continue_a_command_of_the_help_are_indented() {
    for lang in Lang::ALL {
        let help = t!(lang, "shell-help", host = "example.org");
        let continued = Vec::from_iter(help.lines().filter(|line| line.trim().starts_with("[--")));
        assert!(!continued.is_empty() && continued.iter().all(|line| line.starts_with("    ")));
    }
}
