use super::*;

fn word(text: &str) -> Word {
    text.parse().unwrap()
}

#[test]
fn spelling_ignores_case_composition_apostrophes_and_the_dots_of_yo() {
    for written in ["м'яч", "М’ЯЧ", "мʼяч", "мяч"] {
        assert_eq!(word(written).to_string(), "мяч");
    }
    assert_eq!(word("Ёлка"), word("елка"));
    assert_eq!(word("и\u{306}ога"), word("йога"));
    assert_eq!(word("і\u{308}жак"), word("їжак"));
    assert_ne!(word("йод"), word("иод"));
}

#[test]
fn a_hyphen_or_a_letter_of_another_alphabet_is_named() {
    assert_eq!("плащ-намет".parse::<Word>(), Err(SpellingError::Stray('-')));
    assert_eq!(Word::parse("сыр", Lang::Uk), Err(SpellingError::Stray('ы')));
    assert_eq!("a".repeat(49).parse::<Word>(), Err(SpellingError::TooLong));
}

#[test]
fn alphabets_have_all_their_letters_in_order() {
    assert_eq!(Lang::ALL.map(|lang| lang.alphabet().count()), [33, 32, 26]);
    assert!(Lang::ALL.iter().all(|lang| lang.alphabet().is_sorted()));
}

#[test]
fn a_word_is_listed_with_what_the_board_leaves_out() {
    assert_eq!(Dictionary::built_in(Lang::Uk).listed(&word("мяч")), "м'яч");
    assert_eq!(Dictionary::built_in(Lang::Ru).listed(&word("самолет")), "самолёт");
}

#[test]
fn every_built_in_word_is_of_its_alphabet_and_in_the_trie() {
    for lang in Lang::ALL {
        let dictionary = Dictionary::built_in(lang);
        let alphabet: Vec<_> = lang.alphabet().collect();
        let mut count = 0;
        for word in dictionary.words() {
            let spelled = word.letters().iter().all(|l| alphabet.binary_search(l).is_ok());
            assert!(spelled && (2..=MAX_WORD_LENGTH).contains(&word.len()), "{lang}: {word}");
            let found = dictionary.trie().find(&word).unwrap();
            assert_eq!(dictionary.trie().spelling(found), word.letters());
            count += 1;
        }
        assert!(count > 20_000, "{lang} has {count} words");
    }
}

#[test]
fn every_board_size_has_common_start_words() {
    for lang in Lang::ALL {
        let dictionary = Dictionary::built_in(lang);
        for length in 4..=9 {
            let words = dictionary.start_words(length);
            assert!(words.len() >= 50, "{lang} has {} of length {length}", words.len());
            assert!(words.iter().all(|word| dictionary.is_common(word)), "{lang} {length}");
        }
    }
}

#[test]
fn an_absent_word_is_explained_where_the_sources_know_why() {
    let why = |lang, text| Dictionary::built_in(lang).check(&word(text)).unwrap_err();
    assert_eq!(why(Lang::En, "wolves"), Absence::FormOf("wolf".into()));
    assert_eq!(why(Lang::Ru, "столом"), Absence::FormOf("стол".into()));
    assert_eq!(why(Lang::Uk, "львів"), Absence::Name);
    assert_eq!(why(Lang::En, "fbi"), Absence::Abbreviation);
    assert_eq!(why(Lang::En, "wolve"), Absence::Unknown);
}

#[test]
fn a_locale_name_gives_its_language() {
    assert_eq!(Lang::of_locale("uk_UA.UTF-8"), Some(Lang::Uk));
    assert_eq!(Lang::of_locale("en"), Some(Lang::En));
    assert_eq!(Lang::of_locale("C.UTF-8"), None);
}
