//! What the lobby shows: offers, one player's agenda, and the overview that everyone shares.

use std::sync::Arc;
use std::time::Instant;

use jiff::Timestamp;

use super::{
    ChatLine, Code, Delay, GameId, Leaderboard, Listing, Me, Notice, Occupant, Player, PlayerId,
    Readiness, Record, SanctionNotice, SessionId, Summary, Terms, TournamentId,
};
use crate::dictionary::{Dictionary, PerLang};
use crate::rules::Format;

/// One seat of an offer.
#[derive(Debug, Clone, PartialEq)]
pub enum Slot {
    Open,
    Invited(Player),
    Taken(Occupant),
}

impl Slot {
    pub fn occupant(&self) -> Option<&Occupant> {
        match self {
            Self::Taken(occupant) => Some(occupant),
            _ => None,
        }
    }

    pub fn has_a_sharer(&self) -> bool {
        self.occupant().is_some_and(Occupant::is_a_sharer)
    }

    /// Takes on a player's new name or kind, if it is that player's.
    pub fn update(&mut self, changed: &Player) {
        match self {
            Self::Taken(occupant) => occupant.update(changed),
            Self::Invited(invited) if invited.id == changed.id => invited.clone_from(changed),
            _ => {}
        }
    }

    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::Open => None,
            Self::Invited(player) => Some(player),
            Self::Taken(occupant) => occupant.player(),
        }
    }
}

/// A game that has not started: an open table, a challenge or a rematch.
#[derive(Debug, Clone, PartialEq)]
pub struct Offer {
    pub id: GameId,
    pub host: PlayerId,
    pub terms: Terms,
    pub slots: Vec<Slot>,
    /// The code by which someone joins a table. A challenge and a rematch have none.
    pub code: Option<Code>,
    /// A rematch keeps the order of its slots, as does a game at one device. Any other
    /// draws lots.
    pub rematch_of: Option<GameId>,
    pub made_at: Timestamp,
    pub readiness: Readiness,
}

impl Offer {
    /// Each player who is seated or invited, once.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        let device = self.slots.iter().find(|slot| slot.has_a_sharer());
        let others = self.slots.iter().filter(|slot| !slot.has_a_sharer());
        device.into_iter().chain(others).filter_map(Slot::player)
    }

    pub fn seats(&self, player: PlayerId) -> bool {
        self.slots.iter().filter_map(Slot::occupant).any(|seat| seat.id() == Some(player))
    }

    pub fn invites(&self, player: PlayerId) -> bool {
        self.slots.iter().any(|slot| matches!(slot, Slot::Invited(invited) if invited.id == player))
    }

    pub fn hosted_by(&self) -> Option<&Player> {
        self.players().find(|player| player.id == self.host)
    }

    pub fn is_listed(&self) -> bool {
        let host_is_free = matches!(self.delay_of(self.host), None | Some(Delay::NotReady));
        !self.terms.private && self.slots.contains(&Slot::Open) && host_is_free
    }
}

/// Why the server ends a player's sessions.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Dismissal {
    AccountDeleted,
    Kicked,
    PasswordChanged,
    /// The browser has signed out, or the key that signed it in has been removed.
    SignedOut,
    /// The server has been closed to strangers. Holds how to reach the operator.
    NotInvited(Option<String>),
    InvitationWithdrawn,
    Banned(Box<SanctionNotice>),
}

/// All that concerns one player, which is the same on each of their screens.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Agenda {
    /// This is `None` for a visitor who has yet to sign in.
    pub me: Option<Arc<Me>>,
    /// The queue they wait in, and since when.
    pub seeking: Option<(Format, Instant)>,
    /// They are in the queue, and it is held because the server has more games than it can serve.
    pub waits_for_room: bool,
    /// The offers in which the player is seated or invited.
    pub offers: Vec<Offer>,
    pub live_game: Option<GameId>,
    /// The same, but kept once the game is over, so that not even the shortest game goes unseen.
    pub latest_live_game: Option<GameId>,
    /// Games with no need to stay at the board, those that wait for this player first.
    pub slow_games: Vec<Summary>,
    /// The unfinished tournaments that they are in.
    pub tournaments: Vec<TournamentId>,
    /// The one of those that is running, or else one that may start within minutes.
    pub current_tournament: Option<TournamentId>,
    /// The running arena that will pair them again.
    pub arena: Option<TournamentId>,
    /// The newest unfinished tournament that they organise.
    pub organised_tournament: Option<TournamentId>,
    /// The latest tournament of theirs to be cancelled while they were connected.
    pub cancelled_tournament: Option<Arc<Listing>>,
    /// They are paired in a tournament, and that game has yet to begin.
    pub is_called: bool,
    /// The notices of clocks that run low, and of tournaments that want the player at hand.
    pub reminders: Vec<Notice>,
    /// The stored notices, newest first.
    pub unseen: Arc<[Notice]>,
    /// Those whom the player follows, and who are connected.
    pub friends_online: Vec<PlayerId>,
    /// The player's sessions that must end.
    pub dismissals: Vec<(SessionId, Dismissal)>,
}

impl Agenda {
    pub fn offer(&self, id: GameId) -> Option<&Offer> {
        self.offers.iter().find(|offer| offer.id == id)
    }

    pub fn rematch_of(&self, id: GameId) -> Option<&Offer> {
        self.offers.iter().find(|offer| offer.rematch_of == Some(id))
    }

    /// The slow game in play that began as a rematch of this one.
    pub fn running_rematch_of(&self, id: GameId) -> Option<GameId> {
        Some(self.slow_games.iter().find(|game| game.rematch_of == Some(id))?.id)
    }

    /// The slow game with people that has waited longest, unless a live game cannot be left.
    pub fn next_slow_game(&self, me: PlayerId, except: Option<GameId>) -> Option<GameId> {
        if self.live_game.is_some() {
            return None;
        }
        let others = self.slow_games.iter().filter(|game| Some(game.id) != except);
        let waiting = others.filter(|game| game.waits_for(me) && !game.can_wait());
        Some(waiting.min_by_key(|game| game.last_event)?.id)
    }

    pub fn has_game(&self, id: GameId) -> bool {
        self.live_game == Some(id) || self.slow_games.iter().any(|game| game.id == id)
    }
}

/// A public game that was played to its end, with the dictionary that explains its words.
#[derive(Debug, Clone, PartialEq)]
pub struct Showcase {
    pub record: Arc<Record>,
    pub dictionary: Arc<Dictionary>,
}

/// Lobby-wide facts. Every list is capped, so its size does not grow with the crowd.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Overview {
    pub online_count: usize,
    pub online: Vec<Player>,
    pub waiting: PerLang<usize>,
    pub open_tables: Vec<Offer>,
    pub live_game_count: usize,
    pub live_games: Vec<Summary>,
    /// The public tournament that can be played in soonest.
    pub next_tournament: Option<Listing>,
    pub just_played: Option<Showcase>,
    /// The top rows of the usual leaderboard for each language, a few seconds old.
    pub leaders: Arc<PerLang<Option<Leaderboard>>>,
    pub chat: Vec<ChatLine>,
}

impl Overview {
    /// The overview without the chat of those whom the viewer does not hear.
    pub fn seen_by(mut self: Arc<Self>, viewer: Option<&Me>) -> Arc<Self> {
        let is_hidden = |line: &ChatLine| viewer.is_some_and(|me| !me.hears(line.from.id));
        if self.chat.iter().any(is_hidden) {
            Arc::make_mut(&mut self).chat.retain(|line| !is_hidden(line));
        }
        self
    }
}
