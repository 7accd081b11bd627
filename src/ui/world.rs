//! All that a screen knows of the server. The session keeps it fresh; screens only read it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::dictionary::{Lang, PerLang};
use crate::protocol::{
    Agenda, Announcement, ChatLine, Kind, Me, Offer, Overview, PlayerId, SessionId, Settings,
    SshKey, Summary, TableView,
};
use crate::rules::{Clock, Seat};

/// What the operator's settings mean for the screens.
#[derive(Debug, Clone)]
pub struct Site {
    /// What follows `ssh` to reach this server, such as `-p 2222 example.org`.
    pub ssh_target: String,
    pub usual_clock: Clock,
    pub bot_offer: Duration,
    /// The address of a dictionary page, with `{word}` for the word.
    pub lookup: PerLang<String>,
}

impl Site {
    pub fn ssh_line(&self, command: &str) -> String {
        format!("ssh -t {} {command}", self.ssh_target)
    }
}

#[derive(Clone)]
pub struct World {
    pub site: Arc<Site>,
    pub session: SessionId,
    /// The key that this connection came with.
    pub key: Option<SshKey>,
    /// Nobody until the welcome screen is passed.
    pub me: Option<Me>,
    /// The language of the interface.
    pub lang: Lang,
    pub agenda: Arc<Agenda>,
    pub overview: Arc<Overview>,
    pub table: Option<Arc<TableView>>,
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

    pub fn hears(&self, line: &ChatLine) -> bool {
        !self.blocks(line.from.id)
    }

    pub fn blocks(&self, player: PlayerId) -> bool {
        self.me.as_ref().is_some_and(|me| me.blocks(player))
    }

    /// The key in use, if the account does not have it yet.
    pub fn unlinked_key(&self) -> Option<&SshKey> {
        let me = self.me.as_ref().filter(|me| me.player.kind == Kind::Account)?;
        self.key.as_ref().filter(|&key| me.keys.iter().all(|(known, _)| known != key))
    }
}
