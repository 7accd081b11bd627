//! What the operator says to players: the message of the day, and a contact.

use serde::{Deserialize, Serialize};

use crate::dictionary::{Lang, PerLang};
use crate::protocol::plain_text;

/// Text of at most `MAX` characters that is safe to show. Line breaks in it become spaces.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Line<const MAX: usize>(String);

impl<const MAX: usize> Line<MAX> {
    pub fn text(&self) -> Option<String> {
        (!self.0.is_empty()).then(|| self.0.clone())
    }
}

impl<const MAX: usize> TryFrom<String> for Line<MAX> {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let text = Vec::from_iter(plain_text(&text, usize::MAX).split_whitespace()).join(" ");
        match text.chars().count() {
            length if length <= MAX => Ok(Self(text)),
            length => Err(format!("expected at most {MAX} characters, not {length}")),
        }
    }
}

/// The message of the day in each language, as the settings give it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Motd {
    uk: Line<200>,
    ru: Line<200>,
    en: Line<200>,
}

impl Motd {
    /// The message to show in each language. One that has none borrows another's, since news in
    /// another language is better than none.
    pub fn for_each_language(&self, usual: Lang) -> PerLang<Option<String>> {
        let own = |lang: Lang| match lang {
            Lang::Uk => self.uk.text(),
            Lang::Ru => self.ru.text(),
            Lang::En => self.en.text(),
        };
        PerLang::from_fn(|lang| [lang, usual].into_iter().chain(Lang::ALL).find_map(own))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_is_made_plain_and_stands_in_for_a_language_that_has_none() {
        let motd: Motd = toml::from_str("uk = 'Привіт'\nen = \"Hi\\r\\n \\u001b[2Jall\"").unwrap();
        let shown =
            |usual| Lang::ALL.map(|lang| motd.for_each_language(usual)[lang].clone().unwrap());
        assert_eq!(shown(Lang::En), ["Привіт", "Hi [2Jall", "Hi [2Jall"]);
        assert_eq!(shown(Lang::Ru), ["Привіт", "Привіт", "Hi [2Jall"]);
        assert_eq!(Motd::default().for_each_language(Lang::En)[Lang::Uk], None);
    }
}
