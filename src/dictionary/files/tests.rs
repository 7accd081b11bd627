use super::*;
use crate::dictionary::{Author, Meaning};

fn load(lang: Lang, files: &[(Purpose, &[u8])]) -> Result<Arc<Dictionary>, String> {
    let directory = tempfile::tempdir().unwrap();
    let words = WordFiles(directory.path().to_owned());
    files.iter().for_each(|&(purpose, bytes)| fs::write(words.path(lang, purpose), bytes).unwrap());
    words.load(lang).map_err(|error| error.to_string().rsplit('/').next().unwrap().to_owned())
}

fn listed(dictionary: &Dictionary) -> Vec<String> {
    dictionary.words().map(|word| dictionary.listed(&word)).collect()
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let saved = "\u{feff}# мої слова\r\n\r\n  ЇЖАК \t\r\n\
                 м’яч # спорт\nмʼяч\rи\u{306}од\nі\u{308}жак\nпʼятнашка";
    assert_eq!(
        listed(&load(Lang::Uk, &[(Purpose::List, saved.as_bytes())]).unwrap()),
        ["їжак", "йод", "м'яч", "п'ятнашка"]
    );
    assert_eq!(
        listed(&load(Lang::Ru, &[(Purpose::List, "Ёлка\nелка".as_bytes())]).unwrap()),
        ["ёлка"]
    );
}

#[test]
fn a_list_from_a_spreadsheet_is_read_and_can_be_added_to() {
    let directory = tempfile::tempdir().unwrap();
    let files = WordFiles(directory.path().to_owned());
    for encode in [u16::to_le_bytes, u16::to_be_bytes] {
        let saved = "\u{feff}\"їжак\"\t\r\nйод".encode_utf16().flat_map(encode);
        fs::write(files.path(Lang::Uk, Purpose::List), Vec::from_iter(saved)).unwrap();
        files.append(Lang::Uk, Purpose::List, "кіт").unwrap();
        assert_eq!(listed(&files.load(Lang::Uk).unwrap()), ["їжак", "йод", "кіт"]);
    }
}

#[test]
fn words_are_added_and_banned_and_a_ban_wins() {
    let changed =
        load(Lang::En, &[(Purpose::Add, b"zorkmid\ngrue"), (Purpose::Ban, b"grue\nApple")])
            .unwrap();
    let has = |text: &str| changed.contains(&text.parse().unwrap());
    assert_eq!(["zorkmid", "grue", "apple", "pear"].map(has), [true, false, false, true]);
    assert!(
        changed.is_common(&"house".parse().unwrap())
            && !changed.start_words(5).contains(&"apple".parse().unwrap())
    );
}

#[test]
fn a_whole_list_with_none_of_the_usual_start_words_starts_with_its_own() {
    let own = load(Lang::En, &[(Purpose::List, b"frotz\ngrue")]).unwrap();
    assert_eq!(*own.start_words(5), ["frotz".parse().unwrap()]);
}

#[test]
fn an_empty_list_is_a_mistake_and_an_empty_addition_is_not() {
    assert!(load(Lang::En, &[(Purpose::List, b"# lost\n")]).unwrap_err().contains("has no words"));
    assert!(load(Lang::En, &[(Purpose::Add, b"")]).is_ok());
}

#[test]
fn the_operators_last_meaning_wins_and_costs_no_second_list() {
    let own = load(Lang::En, &[(Purpose::Meanings, b"Cat\tfirst\ncat\tthe boss")]).unwrap();
    let meaning = |text: &str| own.meaning(&text.parse().unwrap()).unwrap();
    assert_eq!(meaning("cat"), Meaning { text: "the boss", source: Author::Operator });
    assert_eq!(meaning("dog").source, Author::BuiltIn);
    assert!(Arc::ptr_eq(&own.trie, &Dictionary::built_in(Lang::En).trie));
}

#[test]
fn a_file_is_refused_at_the_first_word_too_many() {
    let letters = Vec::from_iter(('a'..='z').filter_map(crate::dictionary::Letter::from_char));
    let word = |number: usize| (0..5).rev().map(|at| letters[(number >> (4 * at)) % 16]).collect();
    let mut taken = 0;
    let endless = (0..).map(|number| (number, Ok((word(number), String::new()))));
    let gathered = gather(endless.inspect(|_| taken += 1), Path::new(""), &mut Vec::new());
    assert!(gathered.unwrap_err().to_string().contains("at most 1,000,000"));
    assert_eq!(taken, MAX_WORDS + 1);
}

#[test]
fn a_mistake_is_reported_with_its_file_and_line() {
    let mistake = |bytes| load(Lang::Uk, &[(Purpose::Add, bytes)]).err().unwrap();
    assert_eq!(
        mistake("кіт\n\nсыр".as_bytes()),
        "uk.add.txt:3: 'ы' is not a letter of the alphabet; a line holds one word"
    );
    assert_eq!(
        mistake(b"# ok\n\xea\xb3\xf2"),
        "uk.add.txt:2: the file is not UTF-8; save it as UTF-8"
    );
    assert_eq!(mistake("я".as_bytes()), "uk.add.txt:1: a word has at least two letters");
}
