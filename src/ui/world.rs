//! All that a screen knows of the server. The session keeps it fresh; screens only read it.

use std::sync::Arc;
use std::time::Instant;

use crate::dictionary::Lang;
use crate::engine::Review;
use crate::protocol::{
    Agenda, Announcement, Kind, Me, Offer, Overview, PlayerId, Refusal, SessionId, Settings, Site,
    SshKey, Summary, TableView,
};
use crate::rules::Seat;
use crate::text::describe;

#[derive(Clone)]
pub struct World {
    pub site: Arc<Site>,
    pub session: SessionId,
    /// The key that this connection came with.
    pub key: Option<SshKey>,
    /// Nobody until the welcome screen is passed.
    pub me: Option<Arc<Me>>,
    /// The language of the interface.
    pub lang: Lang,
    pub agenda: Arc<Agenda>,
    pub overview: Arc<Overview>,
    pub table: Option<Arc<TableView>>,
    /// Of the open game, a moment after it is asked for.
    pub review: Option<Arc<Review>>,
    pub announcement: Option<Announcement>,
    pub now: Instant,
}

impl World {
    pub fn my_id(&self) -> Option<PlayerId> {
        self.me.as_ref().map(|me| me.player.id)
    }

    pub fn is_me(&self, player: PlayerId) -> bool {
        self.my_id() == Some(player)
    }

    pub fn is_guest(&self) -> bool {
        self.me.as_ref().is_some_and(|me| me.player.kind == Kind::Guest)
    }

    pub fn settings(&self) -> Settings {
        self.me.as_ref().map_or(Settings::in_language(self.lang), |me| me.settings)
    }

    /// The SSH command that takes a guest back to their seat.
    pub fn resume_command(&self) -> Option<String> {
        Some(format!("resume {}", self.me.as_ref()?.resume_code.as_ref()?.reveal()))
    }

    pub fn my_seat(&self) -> Option<Seat> {
        self.table.as_ref()?.record.seat_of(self.my_id()?)
    }

    pub fn invitations(&self) -> impl Iterator<Item = &Offer> {
        self.agenda.offers.iter().filter(|offer| self.my_id().is_some_and(|me| offer.invites(me)))
    }

    /// The slow games that wait for this player's move, longest wait first.
    pub fn games_waiting(&self) -> impl Iterator<Item = &Summary> {
        self.agenda
            .slow_games
            .iter()
            .filter(|game| self.my_id().is_some_and(|me| game.waits_for(me)))
    }

    /// A refusal in words. One of a word that was played names its player.
    pub fn explain(&self, refusal: &Refusal) -> String {
        describe::refusal(self.lang, refusal, self.table.as_ref().map(|table| &*table.record))
    }

    /// The key in use, if the account does not have it yet.
    pub fn unlinked_key(&self) -> Option<&SshKey> {
        let me = self.me.as_ref().filter(|me| me.player.kind == Kind::Account)?;
        self.key.as_ref().filter(|&key| me.keys.iter().all(|(known, _)| known != key))
    }
}
