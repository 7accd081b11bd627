//! Who plays.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{BrowserId, Code, NoticeKind, PlayerId};
use crate::dictionary::{Lang, PerLang};
use crate::engine::Level;
use crate::rules::{Format, Rating};

/// What sort of player someone is, which decides what they may do and what is kept of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[derive(strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Account,
    /// Has no key or password, and comes back by a cookie or a code, for as long as those last.
    Guest,
    /// Plays through the API.
    Program,
    /// Keeps its seats in old games, and has no name.
    Deleted,
}

pub const NAME_LENGTHS: RangeInclusive<usize> = 2..=16;

/// What anyone may know of a player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
    pub kind: Kind,
}

impl Player {
    /// Whether the player has typed their own name, to confirm what cannot be undone.
    pub fn is_named(&self, typed: &str) -> bool {
        let plain = |name: &str| String::from_iter(name.split_whitespace()).to_lowercase();
        plain(&self.name) == plain(typed)
    }

    /// The name as one word that signs its player in, and that needs no quotes in any shell.
    /// OpenSSH refuses a user name with a plain apostrophe, so the letter stands in for it.
    pub fn ssh_user(&self) -> String {
        self.name.replace(' ', "").replace('\'', "\u{2bc}")
    }
}

/// What a player has chosen for themselves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Settings {
    pub interface: Lang,
    /// The language of new games.
    pub words: Lang,
    pub bell: bool,
    /// Whether a practice game warns before a blunder.
    pub warns: bool,
    /// Whether chat and challenges come only from those whom the player follows.
    pub friends_only: bool,
    pub silenced: Silenced,
}

/// The kinds of notice that a player wants no notification of. They still come to the inbox.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Silenced(u16);

impl Silenced {
    pub fn has(self, kind: NoticeKind) -> bool {
        self.0 & (1 << kind as u16) != 0
    }
}

impl FromIterator<NoticeKind> for Silenced {
    fn from_iter<I: IntoIterator<Item = NoticeKind>>(kinds: I) -> Self {
        Self(kinds.into_iter().fold(0, |bits, kind| bits | (1 << kind as u16)))
    }
}

/// A change to one of the settings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    Interface(Lang),
    Words(Lang),
    Bell(bool),
    Warn(bool),
    FriendsOnly(bool),
    /// Whether notices of this kind make a notification.
    Notify(NoticeKind, bool),
}

impl Settings {
    pub fn in_language(lang: Lang) -> Self {
        Self {
            interface: lang,
            words: lang,
            bell: true,
            warns: false,
            friends_only: false,
            silenced: Silenced::default(),
        }
    }

    /// Whether a notice of this kind may be pushed, or shown on the desktop by a terminal.
    pub fn wants(self, kind: NoticeKind) -> bool {
        !self.silenced.has(kind)
    }
}

/// A public key that a client proved it holds.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SshKey {
    pub fingerprint: String,
    pub algorithm: String,
}

/// A browser that has shown its token.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Browser {
    pub id: BrowserId,
    pub player: PlayerId,
    /// The key that signed the browser in. Banning or removing that key also shuts the browser out.
    pub key: Option<SshKey>,
    /// This visit gives the token its whole time again, so the cookie is to be sent again too.
    pub is_due: bool,
    /// The token was given out under an https `public_url`.
    pub over_tls: bool,
}

/// What players know of themselves.
#[derive(Debug, Clone, PartialEq)]
pub struct Me {
    pub player: Player,
    pub settings: Settings,
    pub has_password: bool,
    pub has_recovery_code: bool,
    /// The code with which a guest comes back, in any terminal or browser.
    pub resume_code: Option<Code>,
    pub keys: Vec<(SshKey, Timestamp)>,
    pub ratings: PerLang<Rating>,
    /// The bot that should make the most even game.
    pub next_rung: PerLang<Level>,
    pub blocked: Vec<Player>,
    pub follows: BTreeSet<PlayerId>,
}

/// The part of [`Me`] that a finished game changes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Strength {
    pub ratings: PerLang<Rating>,
    pub next_rung: PerLang<Level>,
}

impl Me {
    /// A guest cannot come back as the same player, so neither follows nor is followed.
    pub fn may_follow(&self, other: &Player) -> bool {
        let lasts = |player: &Player| matches!(player.kind, Kind::Account | Kind::Program);
        other.id != self.player.id && lasts(&self.player) && lasts(other)
    }

    pub fn may_play_rated_bots(&self, format: Format) -> bool {
        self.player.kind == Kind::Account && format == Format::usual(format.lang)
    }

    /// Whether this player's chat and challenges get through.
    pub fn hears(&self, player: PlayerId) -> bool {
        let is_a_friend = || player == self.player.id || self.follows.contains(&player);
        !self.blocks(player) && (!self.settings.friends_only || is_a_friend())
    }

    pub fn blocks(&self, player: PlayerId) -> bool {
        self.blocked.iter().any(|blocked| blocked.id == player)
    }
}

/// A player who asks for a game, as the store knew them at that moment.
#[derive(Debug, Clone)]
pub struct Entrant {
    pub player: Player,
    pub ratings: PerLang<Rating>,
    /// The players whom this one blocks, and those who block this one.
    pub avoids: BTreeSet<PlayerId>,
}

impl Entrant {
    pub fn occupant(&self, lang: Lang) -> Occupant {
        let rating = (self.player.kind == Kind::Account).then_some(self.ratings[lang]);
        Occupant::Player { player: self.player.clone(), rating }
    }
}

/// Who holds a seat.
#[derive(Debug, Clone, PartialEq)]
pub enum Occupant {
    Player {
        player: Player,
        rating: Option<Rating>,
    },
    /// One of the people at a player's device, under a name that they have for this game alone.
    /// The player holds all such seats of a game, and no other.
    Sharer {
        player: Player,
        name: String,
    },
    Bot(Level),
}

impl Occupant {
    /// The player from whose screens the seat is played.
    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::Player { player, .. } | Self::Sharer { player, .. } => Some(player),
            Self::Bot(_) => None,
        }
    }

    pub fn bot(&self) -> Option<Level> {
        match self {
            Self::Bot(level) => Some(*level),
            Self::Player { .. } | Self::Sharer { .. } => None,
        }
    }

    pub fn is_a_sharer(&self) -> bool {
        matches!(self, Self::Sharer { .. })
    }

    /// A sharer's name, which goes when the player who held their seat is deleted.
    pub fn sharer_name(&self) -> Option<&str> {
        match self {
            Self::Sharer { player, name } if player.kind != Kind::Deleted => Some(name),
            _ => None,
        }
    }

    pub fn id(&self) -> Option<PlayerId> {
        self.player().map(|player| player.id)
    }

    pub fn kind(&self) -> Option<Kind> {
        self.player().map(|player| player.kind)
    }

    pub fn rating(&self) -> Option<Rating> {
        match self {
            Self::Player { rating, .. } => *rating,
            Self::Sharer { .. } | Self::Bot(_) => None,
        }
    }

    /// Takes on a player's new name or kind, if it is that player.
    pub fn update(&mut self, changed: &Player) {
        if let Self::Player { player, .. } | Self::Sharer { player, .. } = self
            && player.id == changed.id
        {
            player.clone_from(changed);
        }
    }
}
