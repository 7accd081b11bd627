//! Who may come in, where people may write, and the operator's invitations.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Code, Kind, Player, Refusal, Site};
use crate::dictionary::keyboard;

/// Who may come in.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Access {
    #[default]
    Open,
    /// Only accounts and programs, and only an invitation makes a new account.
    Invited,
}

/// Where people may write.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ChatPolicy {
    #[default]
    Open,
    /// In games and tournaments, but not in the lobby.
    Tables,
    Off,
}

impl ChatPolicy {
    pub fn in_the_lobby(self) -> bool {
        self == Self::Open
    }

    pub fn at_tables(self) -> bool {
        self != Self::Off
    }
}

impl Site {
    pub fn is_closed(&self) -> bool {
        self.access == Access::Invited
    }

    /// Whether a visitor, as this player or as nobody, is a stranger who must stay at the door.
    pub fn shuts_out(&self, player: Option<&Player>) -> bool {
        let lasts = |player: &Player| matches!(player.kind, Kind::Account | Kind::Program);
        self.is_closed() && !player.is_some_and(lasts)
    }

    /// What a stranger is told.
    pub fn not_invited(&self) -> Refusal {
        Refusal::NotInvited(self.contact.clone())
    }

    /// The command that uses an invitation in a terminal.
    pub fn entry_line(&self, code: &EntryCode) -> String {
        self.ssh_line(&format!("enter {}", code.reveal()))
    }

    /// The link that uses it in a browser, if the web is on.
    pub fn entry_link(&self, code: &EntryCode) -> Option<String> {
        self.link(&code.path())
    }
}

/// The secret of an operator's invitation: 15 characters, about 74 bits. A child can copy that from
/// paper, and it is too long to be found from its hash.
#[derive(Clone, PartialEq, Eq)]
pub struct EntryCode(String);

impl EntryCode {
    const LENGTH: usize = 15;
    const GROUP: usize = 5;

    pub fn random() -> Self {
        let symbols = [Code::random().reveal(), Code::random().reveal()].concat();
        Self(symbols.chars().take(Self::LENGTH).collect())
    }

    /// Finds the code in whatever was typed or pasted: alone or in its line or link, in any case,
    /// with spaces or dashes, and even from a Cyrillic keyboard layout.
    pub fn find(text: &str) -> Self {
        let text = String::from_iter(text.chars().map(keyboard::latin)).to_ascii_uppercase();
        let after_the_command = ["/ENTER/", " ENTER "].iter().find_map(|it| text.rsplit_once(it));
        let rest = after_the_command.map_or(&*text, |(_, rest)| rest);
        Self(rest.chars().filter(char::is_ascii_alphanumeric).take(Self::LENGTH).collect())
    }

    /// The code in groups, which are easier to copy by hand.
    pub fn reveal(&self) -> String {
        let groups = self.0.as_bytes().chunks(Self::GROUP).map(String::from_utf8_lossy);
        Vec::from_iter(groups).join("-")
    }

    /// The address of the invitation's page.
    pub fn path(&self) -> String {
        format!("/enter/{}", self.reveal())
    }
}

impl fmt::Debug for EntryCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("EntryCode(…)")
    }
}

/// An operator's invitation to the server, without its secret.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Admission {
    pub id: i64,
    /// The account that it signs in to. With none, it makes an account for anyone who has it.
    pub owner: Option<Player>,
    pub expires_at: Timestamp,
    /// How many times it has let someone in.
    pub uses: u32,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_in_whatever_was_typed_or_pasted() {
        for text in [
            "abcde fghjk mnpqr",
            " ABCDE-FGHJK-MNPQR.",
            "фисву апрол ьтзйк",
            "ssh -t -p 2222 enter.example.org enter ABCDE-FGHJK-MNPQR",
            "https://example.org/enter/ABCDE-FGHJK-MNPQR?lang=uk",
        ] {
            assert_eq!(EntryCode::find(text).reveal(), "ABCDE-FGHJK-MNPQR", "{text}");
        }
        let code = EntryCode::random();
        assert_eq!(EntryCode::find(&code.reveal()), code);
    }
}
