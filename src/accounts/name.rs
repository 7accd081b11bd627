//! Which names are allowed.

use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::IteratorRandom;
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};
use unicode_security::GeneralSecurityProfile;

pub use super::likeness::key;
use super::likeness::with_plain_apostrophes;
use super::reserved;
use crate::dictionary::Lang;
use crate::protocol::{NAME_LENGTHS, Refusal};
use crate::store::players::Name;

/// Names may use these scripts. They run left to right and take one column a letter, as the screens
/// need.
const SCRIPTS: [Script; 5] =
    [Script::Latin, Script::Cyrillic, Script::Greek, Script::Armenian, Script::Georgian];

const MADE_UP_NUMBERS: RangeInclusive<u32> = 100..=9999;

fn is_letter(c: char) -> bool {
    c.is_alphabetic() && c.identifier_allowed() && SCRIPTS.contains(&c.script())
}

pub fn parse(text: &str) -> Result<Name, Refusal> {
    let spaced = Vec::from_iter(text.split_whitespace()).join(" ");
    let shown: String = with_plain_apostrophes(&spaced).nfc().collect();
    if !NAME_LENGTHS.contains(&shown.chars().count()) {
        return Err(Refusal::NameLength);
    }
    let is_plain = |c: char| is_letter(c) || c.is_ascii_digit();
    let is_well_formed = |part: &str| {
        part.starts_with(is_plain) && part.chars().all(|c| is_plain(c) || "_-.".contains(c))
    };
    // No word begins with a hyphen, so a command never takes a part of a name for a flag.
    if !shown.split(['\'', ' ']).all(is_well_formed) {
        return Err(Refusal::NameCharacters);
    }
    if reserved::is_reserved(&shown) {
        return Err(Refusal::NameReserved);
    }
    Ok(Name { key: key(&shown), shown })
}

pub fn made_up(lang: Lang) -> Name {
    let animals = match lang {
        Lang::Uk => "борсук бобер видра журавель зайчик лелека лисиця рись сова сокіл чапля",
        Lang::Ru => "аист барсук бобр выдра журавль зайчик лиса рысь сова сокол цапля",
        Lang::En => "badger beaver crane falcon fox hare heron lynx otter owl stork",
    };
    let mut rng = rand::rng();
    let animal = animals.split(' ').choose(&mut rng).unwrap_or_default();
    let shown = format!("{animal}{}", rng.random_range(MADE_UP_NUMBERS));
    Name { key: key(&shown), shown }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_look_alike_letters_make_no_new_name() {
        for (one, other) in [
            ("Olena", "oLENA"),
            ("olena", "оlеnа"),
            ("BOBA", "вова"),
            ("max", "МАХ"),
            ("ivan", "іvan"),
            ("lena", "Iena"),
            ("b0b", "bob"),
            ("yura", "уura"),
            ("йода", "и\u{306}ода"),
        ] {
            assert_eq!(key(one), key(other), "{one} and {other}");
        }
        assert_ne!(key("олена"), key("olena"));
    }

    #[test]
    fn a_name_is_short_plain_and_not_the_servers() {
        assert_eq!(parse(" Ґалаґан_7 ").unwrap().shown, "Ґалаґан_7");
        assert_eq!(parse("a"), Err(Refusal::NameLength));
        assert_eq!(parse(&"a".repeat(17)), Err(Refusal::NameLength));
        for text in [
            "a --json",
            "a' b",
            "a \u{301}b",
            "a\x1b[m",
            "a\u{202e}b",
            "--json",
            "界界",
            "bot:club",
        ] {
            assert_eq!(parse(text), Err(Refusal::NameCharacters), "{text}");
        }
    }

    #[test]
    fn a_name_keeps_single_spaces_between_its_words() {
        for typed in ["Olya K.", " Olya   K. ", "Olya\u{a0}K.", "Olya\t\nK.", "Olya\u{3000}K."] {
            assert_eq!(parse(typed).unwrap().shown, "Olya K.", "{typed:?}");
        }
        assert_eq!(parse("a   "), Err(Refusal::NameLength));
        assert_eq!(parse("Olya\u{200b} K"), Err(Refusal::NameCharacters));
    }

    #[test]
    fn a_space_makes_no_new_name_and_frees_no_reserved_one() {
        assert_eq!(parse("Ol ena").unwrap().key, key("olena"));
        for name in ["ad min", "the admin", "the ad min 2", "novice bot", "bot 7", "b a l d a"] {
            assert_eq!(parse(name), Err(Refusal::NameReserved), "{name}");
        }
        assert!(parse("Vlad Minko").is_ok());
    }

    #[test]
    fn a_made_up_name_is_allowed_and_is_spelled_in_its_language() {
        for lang in Lang::ALL.repeat(100) {
            let name = made_up(lang).shown;
            let animal = name.trim_end_matches(|c: char| c.is_ascii_digit());
            assert!(parse(&name).is_ok(), "{name}");
            assert!(crate::dictionary::Word::parse(animal, lang).is_ok(), "{name}");
        }
    }

    #[test]
    fn names_as_people_have_them_are_accepted() {
        let names = "José Jose\u{301} Zoë Łukasz O'Brien Nguyễn İpek Straße Σοφία Ўладзь Әлія ნინო";
        for name in names.split(' ').chain(["badminton", "robot", "bot1", "my-bot", "balda_fan"]) {
            assert_eq!(parse(name).map(drop), Ok(()), "{name}");
        }
        for name in ["Мар'яна", "Мар’яна", "Марʼяна"] {
            assert_eq!(parse(name).unwrap(), Name { shown: "Мар'яна".into(), key: key("МАР’ЯНА") });
        }
        for name in ["'ann", "ann'", "a''b", "שלום", "ａｎｎ", "a\u{3164}"] {
            assert_eq!(parse(name), Err(Refusal::NameCharacters), "{name}");
        }
    }

    #[test]
    fn no_name_passes_for_the_server_or_its_bots() {
        let names = "Аdmin admin. admin_ admin1 adm1n a.d.m.i.n ádmin the-admin TheAdmin адмін_2 \
                     bot.master master_bot BotNovice бот-майстер bot.7 b0t_ balda. r.o.o.t";
        for name in names.split_whitespace() {
            assert_eq!(parse(name), Err(Refusal::NameReserved), "{name}");
        }
    }
}
