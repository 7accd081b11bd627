//! All that a screen knows of the server. A front end keeps it fresh; screens only read it.

use std::sync::Arc;
use std::time::Instant;

use super::Series;
use crate::dictionary::Lang;
use crate::engine::{Level, Review};
use crate::protocol::{
    Agenda, Announcement, Kind, Me, Notice, Offer, Overview, Player, PlayerId, Refusal, SessionId,
    Settings, Site, SshKey, Summary, TableView, TrainingSummary, Viewpoint,
};
use crate::rules::Seat;
use crate::text::describe;

/// The server as one visitor sees it at one moment.
#[derive(Clone)]
pub struct World {
    pub site: Arc<Site>,
    /// A page that is only read has none.
    pub session: Option<SessionId>,
    /// The key that this connection came with.
    pub key: Option<SshKey>,
    /// Nobody until the welcome screen is passed.
    pub me: Option<Arc<Me>>,
    /// The language of the interface.
    pub lang: Lang,
    /// The visitor has named no language that the server speaks, so `lang` is only its default.
    pub lang_is_a_guess: bool,
    /// The language of play that a page's address names, which wins over the player's settings.
    pub asked_words: Option<Lang>,
    pub agenda: Arc<Agenda>,
    pub overview: Arc<Overview>,
    pub table: Option<Arc<TableView>>,
    /// Of the open game, a moment after it is asked for.
    pub review: Option<Arc<Review>>,
    pub tournament: Option<Arc<crate::protocol::TournamentView>>,
    pub announcement: Option<Announcement>,
    pub series: Series,
    /// As of the last time that the lobby was shown.
    pub training: Option<Arc<TrainingSummary>>,
    pub now: Instant,
}

impl World {
    /// For a visitor who has no name, and has seen nothing yet.
    pub fn new(site: Arc<Site>, lang: Lang) -> Self {
        Self {
            site,
            session: None,
            key: None,
            me: None,
            lang,
            lang_is_a_guess: false,
            asked_words: None,
            agenda: Arc::default(),
            overview: Arc::default(),
            table: None,
            review: None,
            tournament: None,
            announcement: None,
            series: Series::default(),
            training: None,
            now: Instant::now(),
        }
    }

    /// The language of new games, training and leaderboards.
    pub fn words(&self) -> Lang {
        self.asked_words.unwrap_or(self.settings().words)
    }

    pub fn my_id(&self) -> Option<PlayerId> {
        self.me.as_ref().map(|me| me.player.id)
    }

    pub fn is_me(&self, player: PlayerId) -> bool {
        self.my_id() == Some(player)
    }

    /// Whether the visitor is a stranger to a closed server.
    pub fn is_shut_out(&self) -> bool {
        self.site.shuts_out(self.me.as_ref().map(|me| &me.player))
    }

    /// Whether the visitor can write at the open table, and has someone to write to.
    pub fn may_chat(&self) -> bool {
        let is_alone = self.table.as_ref().is_some_and(|table| table.record.is_all_at_one_device());
        self.me.is_some() && self.site.chat.at_tables() && !is_alone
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

    /// The summary of the player's training, once it is the one for their game language.
    pub fn training(&self) -> Option<&TrainingSummary> {
        self.training.as_deref().filter(|summary| summary.progress.lang == self.words())
    }

    /// The bot that is the right next opponent.
    pub fn next_rung(&self, lang: Lang) -> Level {
        self.me.as_ref().map_or(Level::FIRST, |me| me.next_rung[lang])
    }

    /// The seat that is "you" on this screen. A shared device has one only while its people play.
    pub fn my_seat(&self) -> Option<Seat> {
        self.table.as_ref()?.record.acting_seat(self.my_id()?)
    }

    /// The player's seat in the open game, or the first of those that they hold at a shared device.
    pub fn held_seat(&self) -> Option<Seat> {
        self.table.as_ref()?.record.seat_of(self.my_id()?)
    }

    /// Counts the open game towards the series, if the player has been at its table.
    pub fn count_series(&mut self) {
        if let (Some(table), Some(seat)) = (&self.table, self.my_seat())
            && table.seats[seat].screen.is_some()
        {
            self.series.count(&table.record, seat);
        }
    }

    pub fn viewpoint<'a>(&self, table: &'a TableView) -> Viewpoint<'a> {
        Viewpoint::new(table, self.my_id(), self.session)
    }

    /// The seats of the open game in the order of play, starting from the viewer's own.
    pub fn seats_from_mine(&self) -> impl Iterator<Item = Seat> + use<> {
        self.table.as_ref().map(|table| self.viewpoint(table).seats()).into_iter().flatten()
    }

    /// Which of the players' colours a seat has. The viewer has the first, whatever their seat.
    pub fn colour(&self, seat: Seat) -> usize {
        self.seats_from_mine().position(|other| other == seat).unwrap_or(0)
    }

    /// What waits for the player, and what they have yet to see, newest first.
    pub fn inbox(&self) -> Vec<Notice> {
        self.my_id().map(|me| self.agenda.inbox(me)).unwrap_or_default()
    }

    pub fn invitations(&self) -> impl Iterator<Item = &Offer> {
        self.agenda.offers.iter().filter(|offer| self.my_id().is_some_and(|me| offer.invites(me)))
    }

    /// A full table that waits for this player to be ready, and someone at it who is.
    pub fn call(&self) -> Option<(&Offer, &Player)> {
        let me = self.my_id()?;
        self.agenda.offers.iter().find_map(|offer| Some((offer, offer.caller_of(me)?)))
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
