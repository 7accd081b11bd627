//! Names that would pass for the server, its operator or its bots.

use std::collections::HashSet;
use std::sync::LazyLock;

use unicode_normalization::char::is_combining_mark;

use super::likeness;

/// No part of a name may be one of these.
const OFFICES: &str = "admin administrator moderator official operator support sysop адмін админ \
                       адміністратор администратор модератор оператор";

/// No whole name may be one of these. Most are user names that say nothing about a person.
const WHOLE_NAMES: &str = "anonymous balda bot debian deleted ec2-user git guest nobody pi play \
                           root server ssh system test ubuntu user балда бот гість гость сервер";

const BOTS: &str = "bot бот";
const LEVELS: &str = "novice casual club expert master новачок аматор знавець експерт майстер \
                      новичок любитель знаток эксперт мастер";

static OFFICE_KEYS: LazyLock<HashSet<String>> =
    LazyLock::new(|| OFFICES.split_whitespace().map(bare_key).collect());

static WHOLE_KEYS: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let mut keys: HashSet<String> = WHOLE_NAMES.split_whitespace().map(bare_key).collect();
    for bot in BOTS.split_whitespace() {
        for level in LEVELS.split_whitespace() {
            keys.extend([bare_key(&format!("{bot}{level}")), bare_key(&format!("{level}{bot}"))]);
        }
    }
    keys
});

pub fn is_reserved(name: &str) -> bool {
    let is_office = |part: &str| {
        let without_number = part.trim_matches(|c: char| c.is_ascii_digit());
        OFFICE_KEYS.contains(&bare_key(part)) || OFFICE_KEYS.contains(&bare_key(without_number))
    };
    let parts = parts(name);
    let is_bot = |part: &str| BOTS.split(' ').any(|word| bare_key(word) == bare_key(part));
    let is_numbered_bot =
        matches!(&parts[..], [bot, number] if is_bot(bot) && number.parse::<u32>().is_ok());
    // An office may be spread over several parts, as in "the ad min".
    let mut runs = (1..=parts.len()).flat_map(|length| parts.windows(length));
    WHOLE_KEYS.contains(&bare_key(name))
        || is_office(name)
        || runs.any(|run| is_office(&run.concat()))
        || is_numbered_bot
}

/// A name's key without its punctuation and accents.
fn bare_key(text: &str) -> String {
    likeness::key(text).chars().filter(|&c| c.is_alphanumeric() && !is_combining_mark(c)).collect()
}

/// The words of a name, split at punctuation and before a capital letter.
fn parts(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in name.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
    }
    spaced.split_whitespace().map(String::from).collect()
}
