//! Whether a session's visitor is looking, what they have seen, and whether they may be silent.

use std::sync::Arc;

use super::Session;
use crate::protocol::{ChatLine, Notice, PlayerId, Subject, TableView};
use crate::service::Attention;
use crate::service::caller::{OpenGame, OpenTournament};
use crate::store::{self, Db, notices};

/// What a screen had when it was last heard from. A connection can die without a word, so nothing
/// that was sent to it later counts as seen.
pub(super) struct Confirmed {
    table: Option<Arc<TableView>>,
    unseen: Option<Arc<[Notice]>>,
}

impl Session {
    pub fn note_attention(&mut self, attention: Attention) {
        let (is_away, was_in_the_background) =
            (attention == Attention::Away, self.is_in_the_background);
        if is_away && !self.gaze.lasts() {
            self.tell_what_was_missed();
        } else {
            let unseen = self.signed_in.as_ref().map(|(_, own)| Arc::clone(&own.borrow().unseen));
            self.confirmed = Some(Confirmed { table: self.table_as_it_is(), unseen });
            // A screen that is being hidden has shown all of that until now.
            self.is_in_the_background &= is_away;
            self.note_shown();
        }
        self.gaze.note(attention);
        self.is_in_the_background = is_away;
        // Nearly every call is for one more key at a screen that the table knows to be watched.
        if is_away || was_in_the_background {
            self.tell_the_table(is_away);
        }
    }

    fn tell_the_table(&self, is_in_the_background: bool) {
        if let Some(attendance) = self.open.as_ref().and_then(|open| open.attendance.as_ref()) {
            attendance.set_in_the_background(is_in_the_background);
        }
    }

    fn table_as_it_is(&self) -> Option<Arc<TableView>> {
        self.open.as_ref().map(|open| Arc::clone(&open.views.borrow()))
    }

    pub(super) fn change_game(&mut self, game: Option<OpenGame>) {
        if !self.gaze.lasts() {
            self.tell_what_was_missed();
        }
        self.open = game;
        // The screen may have been hidden or shown while the game was being opened.
        self.tell_the_table(self.is_in_the_background);
        let table = self.table_as_it_is();
        if let Some(confirmed) = &mut self.confirmed {
            confirmed.table = table;
        }
    }

    /// Stores the notices that the table left out because it took this screen for a watched one.
    fn tell_what_was_missed(&mut self) {
        let before = self.confirmed.as_mut().and_then(|confirmed| confirmed.table.take());
        let before = before.filter(|_| !self.is_in_the_background);
        let (Some(before), Some(now), Some(me)) = (before, self.table_as_it_is(), self.me()) else {
            return;
        };
        // A session can outlive the runtime when the server stops.
        let Ok(runtime) = tokio::runtime::Handle::try_current() else { return };
        let Some(write) = notices_between(&before, now, me.player.id) else { return };
        let service = Arc::clone(&self.service);
        runtime.spawn(async move {
            match service.store.write(write).await {
                Ok(stored) => service.lobby.deliver(stored).await,
                Err(error) => tracing::warn!(%error, "a notice could not be stored"),
            }
        });
    }

    /// Removes the stored notices about the game or tournament that the visitor now has before
    /// their eyes. A front end calls it whenever it has shown a change.
    pub fn note_shown(&mut self) {
        let Some((_, agenda)) = &self.signed_in else { return };
        let agenda = agenda.borrow();
        if agenda.unseen.is_empty() || self.is_in_the_background {
            return;
        }
        let game = self.open.as_ref().map(|open| Subject::Game(open.views.borrow().record.id));
        let tournament = |open: &OpenTournament| Subject::Tournament(open.view().tournament.id);
        let subject = game.or(self.tournament.as_ref().map(tournament));
        let seen = match &self.confirmed {
            Some(confirmed) => confirmed.unseen.as_deref().unwrap_or_default(),
            None => &agenda.unseen,
        };
        let newest = seen.iter().find(|notice| Some(notice.subject) == subject);
        let (Some(me), Some(newest)) = (&agenda.me, newest) else { return };
        let (player, until) = (me.player.id, newest.at);
        if self.last_seen.replace((newest.subject, until)) != Some((newest.subject, until)) {
            let service = Arc::clone(&self.service);
            tokio::spawn(async move { service.mark_seen(player, subject, until).await.ok() });
        }
    }

    /// Whether the visitor has a reason to be silent: they wait for a game, a tournament or someone
    /// else's move, however far off, and it is not simply their move in a game that can wait.
    pub fn is_waiting(&self) -> bool {
        let me = self.me().map(|me| me.player.id);
        let in_the_lobby = self.signed_in.as_ref().zip(me).is_some_and(|((_, agenda), me)| {
            let agenda = agenda.borrow();
            let seated = agenda.offers.iter().any(|offer| offer.seats(me));
            agenda.seeking.is_some()
                || agenda.live_game.is_some()
                || !agenda.tournaments.is_empty()
                || agenda.organised_tournament.is_some()
                || agenda.slow_games.iter().any(|game| !game.waits_for(me))
                || seated
        });
        // A screen that shows a tournament may be on a projector, with nobody at its keys.
        let watches = |open: &OpenTournament| !open.view().tournament.phase.is_over();
        in_the_lobby
            || self.tournament.as_ref().is_some_and(watches)
            || self.open.as_ref().is_some_and(|open| {
                let record = &open.views.borrow().record;
                record.game.to_move().is_some_and(|to_move| {
                    Some(to_move) != me.and_then(|me| record.acting_seat(me))
                })
            })
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // A command that is still running keeps the seat, but nobody will see what comes of it.
        self.tell_the_table(true);
        self.tell_what_was_missed();
    }
}

/// The job that tells a player what has happened between two views of their game, if anything has.
fn notices_between(
    before: &TableView,
    now: Arc<TableView>,
    player: PlayerId,
) -> Option<impl FnOnce(&Db) -> store::Result<Vec<notices::Delivery>> + use<>> {
    let seat = now.record.seat_of(player)?;
    let fate =
        |view: &TableView| (view.record.game.is_playing(seat), view.record.game.ending().is_some());
    let heard = |view: &TableView| {
        let is_to_them = |line: &&ChatLine| !line.from_the_stands && line.from.id != player;
        Vec::from_iter(view.chat.iter().filter(is_to_them).cloned())
    };
    let has_ended = fate(before) != fate(&now);
    let line = Some(heard(&now)).filter(|lines| *lines != heard(before)).and_then(|mut l| l.pop());
    let has_offered = |&other: &usize| {
        !now.record.are_at_one_device(seat, other)
            && now.seats[other].offers_draw
            && !before.seats[other].offers_draw
    };
    let offerer = (0..now.seats.len()).find(has_offered).filter(|_| !now.record.clock().is_live());
    let offerer = offerer.and_then(|other| now.record.seats[other].id());
    (has_ended || line.is_some() || offerer.is_some()).then_some(move |db: &Db| {
        let (game, mut stored) = (now.record.id, Vec::new());
        if let Some(line) = line {
            stored.extend(notices::add_message(db, game, &line, &[player])?);
        }
        if let Some(offerer) = offerer {
            stored.extend(notices::add_draw_offer(db, game, offerer, &[player])?);
        }
        if has_ended {
            stored.extend(notices::add_results(db, &now.record, &[seat])?);
        }
        Ok(stored)
    })
}
