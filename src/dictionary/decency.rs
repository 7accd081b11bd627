//! Which words that a dictionary lacks must never be shown, even if the players agree.
//!
//! The lists of refused words hold nouns in their dictionary form, so other forms and compounds
//! are found here by their endings and roots. It errs on the side of refusing.

use super::{Absence, Dictionary, Word};

/// Model-labelled. No harmless word that a dictionary lacks is likely to hold one of these.
const ROOTS: &str = "fuck shit cunt nigg fagg wank twat bitch whore slut piss dick cocksuck asshol \
                     arsehol jizz dildo porn \
                     хуй хуя хуе хує хуї хуи хую пизд пізд бляд блят мудак мудил пидор пидар \
                     підор підар залуп дроч гандон гондон говн гівн гавн шлюх жоп срак \
                     аеб оеб уеб ыеб ъеб ьеб єб їб йоб";
/// A root that is harmless inside a word, as in "хлеб".
const BEGINNING: &str = "еб";
const ENDINGS: &str = "s es ed ing er ers y ish а я у ю и і ы е о ом ем ой ою ей ів ов ам ах ами";
/// What the dictionary form may have in the place of an ending.
const BASE_ENDINGS: [&str; 6] = ["", "e", "а", "я", "о", "ь"];

impl Dictionary {
    /// Whether a word that is not playable is rude, slang or banned, or a form of such a word.
    pub fn is_unfit(&self, word: &Word) -> bool {
        let text = word.to_string();
        let is_listed = |text: &str| {
            text.parse().is_ok_and(|word| {
                self.banned.contains(&word) || self.check(&word) == Err(Absence::Slang)
            })
        };
        let is_a_form = || match self.absence(word) {
            Absence::FormOf(base) => is_listed(&base),
            _ => {
                let mut stems = ENDINGS.split_whitespace().filter_map(|end| text.strip_suffix(end));
                stems.any(|stem| BASE_ENDINGS.iter().any(|end| is_listed(&format!("{stem}{end}"))))
            }
        };
        ROOTS.split_whitespace().any(|root| text.contains(root))
            || text.starts_with(BEGINNING)
            || is_listed(&text)
            || is_a_form()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dictionary::Lang;

    #[test]
    fn rude_words_are_unfit_in_any_form_and_harmless_ones_are_not() {
        for (lang, unfit, harmless) in [
            (Lang::En, "turd turds fuckwit kikes", "cats frotz london"),
            (Lang::Uk, "курва курвою їбати хуями", "коти київ вайбер"),
            (Lang::Ru, "сука шалавами ебать заебись", "хлеба москва смузи"),
        ] {
            let dictionary = Dictionary::built_in(lang);
            let is_unfit = |text: &&str| dictionary.is_unfit(&text.parse().unwrap());
            assert_eq!(unfit.split(' ').find(|text| !is_unfit(text)), None);
            assert_eq!(harmless.split(' ').find(is_unfit), None);
        }
    }
}
