//! Desktop notifications, which a terminal shows at the request of an escape sequence.

use crate::support::plain_text::plain_text;

/// A desktop shows only a few lines of a notification.
const MAX_CHARS: usize = 200;

/// The sequence by which a terminal takes notifications. Some terminals take both, and would show
/// two, so only one is ever sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Notifier {
    Osc9,
    Osc777,
}

impl Notifier {
    /// Chooses by the client's `TERM` and `LC_TERMINAL`. A console that has no desktop gets none.
    pub fn of(term: &str, lc_terminal: &str) -> Option<Self> {
        if ["linux", "dumb", "vt1", "vt2"].iter().any(|name| term.starts_with(name)) {
            None
        } else if lc_terminal == "iTerm2" || term.contains("kitty") {
            Some(Self::Osc9)
        } else {
            Some(Self::Osc777)
        }
    }

    /// `title` must not begin with a digit, which some terminals read as a command of OSC 9.
    pub fn sequence(self, title: &str, body: &str) -> String {
        // A semicolon would end the field.
        let [title, body] = [title, body].map(|text| plain_text(text, MAX_CHARS).replace(';', ","));
        match self {
            Self::Osc9 => format!("\x1b]9;{title}: {body}\x1b\\"),
            Self::Osc777 => format!("\x1b]777;notify;{title};{body}\x1b\\"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_terminal_gets_the_one_sequence_that_it_reads() {
        let clients =
            [("xterm-256color", "iTerm2"), ("xterm-kitty", ""), ("foot", ""), ("linux", "")];
        assert_eq!(
            clients.map(|(term, program)| Notifier::of(term, program)),
            [Some(Notifier::Osc9), Some(Notifier::Osc9), Some(Notifier::Osc777), None]
        );
    }

    #[test]
    fn a_message_cannot_end_the_sequence_or_add_a_field() {
        let sequence = Notifier::Osc777.sequence("Balda", "a;b\x07\x1b]52;c;AA\u{9c}");
        let inside = sequence.strip_prefix("\x1b]777;notify;Balda;").unwrap();
        let inside = inside.strip_suffix("\x1b\\").unwrap();
        assert!(
            inside.starts_with("a,b") && !inside.contains(|c: char| c == ';' || c.is_control())
        );
    }
}
