//! Whether a session's visitor is looking, what they have seen, and whether they may be silent.

use std::sync::Arc;

use super::Session;
use crate::protocol::Subject;
use crate::service::Attention;
use crate::service::caller::OpenTournament;

impl Session {
    pub fn note_attention(&mut self, attention: Attention) {
        self.gaze.note(attention);
        let is_away = attention == Attention::Away;
        if std::mem::replace(&mut self.is_in_the_background, is_away) == is_away {
            return;
        }
        if let Some(attendance) = self.open.as_ref().and_then(|open| open.attendance.as_ref()) {
            attendance.set_in_the_background(is_away);
        }
        self.note_shown();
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
        let newest = agenda.unseen.iter().find(|notice| Some(notice.subject) == subject);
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
                record
                    .game
                    .to_move()
                    .is_some_and(|to_move| Some(to_move) != me.and_then(|me| record.seat_of(me)))
            })
    }
}
