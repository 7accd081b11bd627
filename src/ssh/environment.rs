//! The few of a client's variables that matter here.

use crate::dictionary::Lang;
use crate::terminal::Notifier;
use crate::ui::theme::Depth;

/// What a client has said of its terminal and its locale.
#[derive(Debug, Clone, Default)]
pub struct Environment {
    term: String,
    lc_terminal: String,
    colorterm: String,
    no_color: String,
    lc_all: String,
    lc_ctype: String,
    lc_messages: String,
    lang: String,
}

impl Environment {
    const MAX_VALUE_CHARS: usize = 64;

    pub fn set(&mut self, name: &str, value: &str) {
        let variable = match name {
            "TERM" => &mut self.term,
            "LC_TERMINAL" => &mut self.lc_terminal,
            "COLORTERM" => &mut self.colorterm,
            "NO_COLOR" => &mut self.no_color,
            "LC_ALL" => &mut self.lc_all,
            "LC_CTYPE" => &mut self.lc_ctype,
            "LC_MESSAGES" => &mut self.lc_messages,
            "LANG" => &mut self.lang,
            _ => return,
        };
        *variable = value.chars().take(Self::MAX_VALUE_CHARS).collect();
    }

    pub fn lang(&self) -> Option<Lang> {
        [&self.lc_all, &self.lc_messages, &self.lang]
            .into_iter()
            .find_map(|locale| Lang::of_locale(locale))
    }

    pub fn depth(&self) -> Depth {
        Depth::of(&self.term, &self.colorterm, &self.no_color)
    }

    pub fn notifier(&self) -> Option<Notifier> {
        Notifier::of(&self.term, &self.lc_terminal)
    }

    /// Whether clearing the screen fills it with the current background. GNU screen's does not.
    pub fn clears_in_colour(&self) -> bool {
        !self.term.starts_with("screen")
    }

    /// Whether the locale names an encoding other than UTF-8, as `ru_RU.KOI8-R` does.
    pub fn names_another_encoding(&self) -> bool {
        let in_force = [&self.lc_all, &self.lc_ctype, &self.lang]
            .into_iter()
            .find(|locale| !locale.is_empty());
        let encoding =
            in_force.and_then(|locale| locale.split_once('.')).map(|(_, encoding)| encoding);
        encoding.is_some_and(|name| !name.to_lowercase().replace('-', "").starts_with("utf8"))
    }
}
