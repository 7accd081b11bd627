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

/// What is wrong with each faulty line of a file of built-in meanings.
fn faults(lines: &str, lang: Lang) -> Vec<String> {
    const LONGEST: usize = 60;
    let dictionary = Dictionary::built_in(lang);
    let fits = |c: char| match Letter::from_char(c) {
        // Centuries are written in Roman numerals.
        Some(letter) => lang.has(letter) || "IVX".contains(c),
        None => c.is_ascii_digit() || " .,;:()/'\"«»-–—".contains(c),
    };
    let mut previous = "";
    let fault = |line| {
        let (text, meaning) = str::split_once(line, '\t').unwrap_or((line, ""));
        let word = text.parse::<Word>().ok().filter(|word| word.to_string() == text);
        let fault = match std::mem::replace(&mut previous, text) {
            _ if !word.is_some_and(|word| dictionary.contains(&word)) => "not playable",
            before if before == text => "a duplicate",
            before if before > text => "out of order",
            _ if meaning.is_empty() || meaning == text => "no meaning",
            _ if meaning.chars().count() > LONGEST => "too long",
            _ if !meaning.chars().all(fits) => "another alphabet",
            _ => return None,
        };
        Some(format!("{text}: {fault}"))
    };
    lines.split_terminator('\n').filter_map(fault).collect()
}

#[test]
fn the_built_in_meanings_are_sound_and_each_is_found() {
    for lang in Lang::ALL {
        let dictionary = Dictionary::built_in(lang);
        let lines = dictionary.glossary.built_in;
        assert_eq!(faults(lines, lang), [""; 0], "dictionaries/{lang}/meanings.tsv");
        for (text, meaning) in lines.lines().filter_map(|line| line.split_once('\t')) {
            assert_eq!(dictionary.meaning(&word(text)).map(|found| found.text), Some(meaning));
        }
        assert_eq!(dictionary.meanings().count(), lines.lines().count());
        let unexplained = dictionary
            .start_words(5)
            .iter()
            .find(|word| dictionary.meaning(word).is_none())
            .cloned();
        assert_eq!(unexplained, None);
    }
}

#[test]
fn the_check_of_the_meanings_finds_each_kind_of_fault() {
    let long = "a".repeat(61);
    let lines =
        format!("cat\tpet\ncat\tpet\ncats\tpets\nant\tinsect\nbee\ncow\t{long}\ndog\tпес\n");
    let expected = [
        "cat: a duplicate",
        "cats: not playable",
        "ant: out of order",
        "bee: no meaning",
        "cow: too long",
        "dog: another alphabet",
    ];
    assert_eq!(faults(&lines, Lang::En), expected);
}

#[test]
fn words_that_the_sources_misjudge_get_the_right_verdict() {
    let verdicts = [
        (Lang::Uk, "дівча коуч ре фа", Ok(())),
        (Lang::Uk, "кружка дядя доход кайма метка шваль", Err(Absence::Slang)),
        (Lang::Uk, "банька донька ножик домина звірюка ножища", Err(Absence::Diminutive)),
        (Lang::Ru, "вайфай эмодзи репост до", Ok(())),
        (Lang::Ru, "дали", Err(Absence::FormOf("даль".into()))),
        (Lang::Ru, "пук жор", Err(Absence::Slang)),
        (Lang::Ru, "зав", Err(Absence::Abbreviation)),
        (Lang::Ru, "стульчик банька ножик домина ножища", Err(Absence::Diminutive)),
        (Lang::En, "nana bot app", Ok(())),
        (Lang::En, "mars", Err(Absence::Name)),
        (Lang::Uk, "декорум наймач бусідо фоє фойє ефір етер мегаполіс", Ok(())),
        (Lang::Uk, "мегасвято екосадиба", Err(Absence::Nonstandard)),
        (Lang::Ru, "глум пиит вервь", Ok(())),
        (Lang::En, "seek", Err(Absence::NotANoun)),
        (Lang::En, "cyder", Err(Absence::FormOf("cider".into()))),
    ];
    for (lang, words, verdict) in verdicts {
        for text in words.split(' ') {
            assert_eq!(Dictionary::built_in(lang).check(&word(text)), verdict, "{lang} {text}");
        }
    }
}

#[test]
fn every_playable_word_of_up_to_seven_letters_has_a_meaning() {
    for lang in Lang::ALL {
        let dictionary = Dictionary::built_in(lang);
        let short = dictionary.words().filter(|word| word.len() <= 7);
        let unexplained = Vec::from_iter(short.filter(|word| dictionary.meaning(word).is_none()));
        assert_eq!(unexplained, [], "{lang}");
    }
}
