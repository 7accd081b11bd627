//! The inbox: what waits for a player, and what has happened while they were away.
//!
//! What waits is worked out from the games, offers and tournaments as they are now, so it is never
//! stale. What has happened is stored until the player has seen it.

use std::cmp::Reverse;

use jiff::Timestamp;
use serde::Serialize;

use super::{Agenda, GameId, Listing, Occupant, Offer, Player, PlayerId, Summary, TournamentId};

/// The kinds of notice that a player can choose not to be called for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[derive(strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum NoticeKind {
    Move,
    Challenge,
    Friend,
    Tournament,
    Result,
    Message,
    Clock,
}

impl NoticeKind {
    pub const ALL: [Self; 7] = [
        Self::Move,
        Self::Challenge,
        Self::Friend,
        Self::Tournament,
        Self::Result,
        Self::Message,
        Self::Clock,
    ];
}

/// What a notice is about, and leads to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    /// A game, or the table that will become it.
    Game(GameId),
    Tournament(TournamentId),
}

/// One line of an inbox.
#[derive(Debug, Clone, PartialEq)]
pub struct Notice {
    pub at: Timestamp,
    pub subject: Subject,
    /// The opponents, or whoever has done what the notice tells.
    pub others: Vec<Occupant>,
    pub news: News,
}

/// What a notice tells.
#[derive(Debug, Clone, PartialEq)]
pub enum News {
    /// The game waits for the player's move or answer. One with bots and no clock is in no hurry.
    Move {
        is_in_a_hurry: bool,
    },
    /// The player has a live game, in which someone else is to move.
    GameIsOn,
    /// The player loses on time at this moment, unless they move.
    LowClock(Timestamp),
    Challenge {
        is_rematch: bool,
    },
    /// Someone has taken a seat at the player's table, which still has an open one.
    FriendSeated,
    /// The table is full, and someone at it is ready.
    FriendWaits,
    /// Someone has closed or declined a table or a challenge. With nobody named, it has expired.
    TableClosed,
    /// The player's seat at a live table, or their challenge, has gone with their connection.
    SeatLost,
    /// An opponent in a correspondence game has offered a draw.
    DrawOffered,
    Result(GameOutcome),
    /// The latest line that was said at a game.
    Message(String),
    Tournament(Box<Listing>, TournamentNews),
}

/// How a game has ended for one player.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GameOutcome {
    pub verdict: Verdict,
    /// The player's own comes first. There are none unless the game has a result.
    pub scores: Vec<u32>,
    pub rating_gain: Option<i64>,
}

/// How a game has gone for one player, in a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Won,
    Drawn,
    Lost,
    LostOnTime,
    /// The player was gone, and another claimed the game.
    LostByAbsence,
    /// The player held several seats at a shared device, and so has neither won nor lost.
    Finished,
    Aborted,
}

/// What there is to tell an entrant about a tournament.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TournamentNews {
    StartsSoon,
    IsOn,
    /// The player's next game waits for them.
    Paired,
    /// The player did not come to a game, and has lost it.
    Forfeited,
    /// The player made no move in a game of an arena, which has stopped pairing them.
    Withdrawn,
    Removed,
    Cancelled,
    Finished {
        rank: u32,
    },
}

impl Notice {
    pub fn kind(&self) -> NoticeKind {
        match self.news {
            News::Move { .. } | News::GameIsOn => NoticeKind::Move,
            News::LowClock(_) => NoticeKind::Clock,
            News::Challenge { .. } => NoticeKind::Challenge,
            News::FriendSeated | News::FriendWaits | News::TableClosed | News::SeatLost => {
                NoticeKind::Friend
            }
            News::Result(_) => NoticeKind::Result,
            News::Message(_) | News::DrawOffered => NoticeKind::Message,
            News::Tournament(..) => NoticeKind::Tournament,
        }
    }

    /// Whether someone or something waits for the player. Any other notice tells what is past.
    pub fn is_waiting(&self) -> bool {
        use TournamentNews::{IsOn, Paired, StartsSoon};
        match self.news {
            News::TableClosed | News::SeatLost => false,
            News::Result(_) | News::Message(_) | News::DrawOffered => false,
            News::Tournament(_, news) => matches!(news, StartsSoon | IsOn | Paired),
            _ => true,
        }
    }

    /// Whether it is worth calling a player for who is not looking. A bot can wait, and whoever
    /// has just left should not be called for that.
    pub fn is_worth_a_call(&self) -> bool {
        !matches!(self.news, News::Move { is_in_a_hurry: false } | News::SeatLost)
    }

    /// What a game in play has to tell one of its players.
    pub fn of_game(game: &Summary, player: PlayerId) -> Option<Self> {
        let news = if game.waits_for(player) {
            News::Move { is_in_a_hurry: !game.can_wait() }
        } else if game.clock.is_live() {
            News::GameIsOn
        } else {
            return None;
        };
        // A shared device is nobody's in particular, so all who play at it are named.
        let is_named = |seat: &&Occupant| seat.id() != Some(player) || seat.is_a_sharer();
        let others = game.seats.iter().filter(is_named).cloned().collect();
        Some(Self { at: game.last_event, subject: Subject::Game(game.id), others, news })
    }

    /// What an offer has to tell someone who is seated or invited.
    pub fn of_offer(offer: &Offer, player: PlayerId) -> Option<Self> {
        let (news, others) = if offer.invites(player) {
            let is_rematch = offer.rematch_of.is_some();
            (News::Challenge { is_rematch }, vec![offer.hosted_by()?])
        } else if let Some(caller) = offer.caller_of(player) {
            (News::FriendWaits, vec![caller])
        } else if offer.host == player && offer.code.is_some() {
            (News::FriendSeated, offer.players().filter(|other| other.id != player).collect())
        } else {
            return None;
        };
        let others = Vec::from_iter(others.into_iter().cloned().map(Occupant::from));
        let notice = Self { at: offer.made_at, subject: Subject::Game(offer.id), others, news };
        (!notice.others.is_empty()).then_some(notice)
    }

    pub fn of_tournament(listing: Listing, news: TournamentNews, at: Timestamp) -> Self {
        let subject = Subject::Tournament(listing.id);
        Self { at, subject, others: Vec::new(), news: News::Tournament(listing.into(), news) }
    }
}

impl From<Player> for Occupant {
    fn from(player: Player) -> Self {
        Self::Player { player, rating: None }
    }
}

impl Agenda {
    /// The player's inbox, newest first. A live game is left out, since it takes their screen.
    pub fn inbox(&self, player: PlayerId) -> Vec<Notice> {
        // A clock that runs low says more than the move does, so it stands in for that.
        let has_a_reminder = |game: &Summary| {
            self.reminders.iter().any(|reminder| reminder.subject == Subject::Game(game.id))
        };
        let games = self.slow_games.iter().filter(|game| !has_a_reminder(game));
        let mut inbox = Vec::from_iter(games.filter_map(|game| Notice::of_game(game, player)));
        inbox.extend(self.offers.iter().filter_map(|offer| Notice::of_offer(offer, player)));
        inbox.extend(self.reminders.iter().chain(self.unseen.iter()).cloned());
        sort_newest_first(&mut inbox);
        inbox
    }
}

pub fn sort_newest_first(notices: &mut [Notice]) {
    notices.sort_by_key(|notice| Reverse(notice.at));
}
