//! What one person has seen with their own eyes, against which their return is judged.

use std::collections::{BTreeSet, HashSet};

use super::witness::Witness;
use crate::protocol::*;
use crate::service::Session;

#[derive(Default)]
pub struct Memory {
    /// The games, tables and tournaments in which they had a place when they last looked.
    places: HashSet<Subject>,
    results: BTreeSet<GameId>,
    /// No two lines of the simulation are alike.
    lines: BTreeSet<String>,
    draw_offers: BTreeSet<GameId>,
}

fn places_in(agenda: &Agenda, counts: impl Fn(&Offer) -> bool) -> HashSet<Subject> {
    let me = agenda.me.as_ref().unwrap().player.id;
    let tables = agenda.offers.iter().filter(|offer| offer.seats(me) && counts(offer));
    let games = agenda.slow_games.iter().map(|game| game.id).chain(agenda.live_game);
    let games = games.chain(tables.map(|offer| offer.id)).map(Subject::Game);
    games.chain(agenda.tournaments.iter().copied().map(Subject::Tournament)).collect()
}

impl Memory {
    pub fn look_at(&mut self, session: &mut Session) {
        let (me, agenda) = (session.me().unwrap().player.id, session.agenda());
        // A live rematch is no seat to come back to, and one at a stranger's table gives way to the
        // player's game in a tournament.
        self.places = places_in(&agenda, |offer| {
            let gives_way = offer.rematch_of.is_some() || !agenda.tournaments.is_empty();
            !offer.terms.clock.is_live() || offer.keeps_seat_of(me) || !gives_way
        });
        let Some(view) = session.table() else { return };
        if view.record.game.ending().is_some() {
            self.results.insert(view.record.id);
        }
        if view.seats.iter().any(|seat| seat.offers_draw) {
            self.draw_offers.insert(view.record.id);
        }
        self.lines.extend(view.chat.iter().map(|line| line.text().to_owned()));
    }

    /// Whoever gives up a place knows it, even if they do not wait for the answer.
    pub fn allow_for(&mut self, command: &Command) {
        match command {
            Command::Lobby(_) | Command::Tournament(TournamentCommand::Enter) => {
                self.places.retain(|place| matches!(place, Subject::Tournament(_)));
            }
            Command::Tournament(TournamentCommand::Withdraw) => {
                self.places.retain(|place| matches!(place, Subject::Game(_)));
            }
            _ => {}
        }
    }

    pub fn assert_nothing_is_lost(&mut self, agenda: &Agenda, witness: &Witness) {
        let me = agenda.me.as_ref().unwrap().player.id;
        let kept = places_in(agenda, |_| true);
        for place in self.places.difference(&kept) {
            let explains = |notice: &Notice| {
                notice.subject == *place
                    && !matches!(notice.news, News::Message(_) | News::DrawOffered)
            };
            assert!(agenda.unseen.iter().any(explains), "{me:?} lost {place:?} unawares");
        }
        for notice in agenda.unseen.iter() {
            let Subject::Game(game) = notice.subject else { continue };
            match notice.news {
                News::Result(_) => self.results.extend([game]),
                News::DrawOffered => self.draw_offers.extend([game]),
                News::Message(_) => self.lines.extend(witness.said_to(me, game).map(str::to_owned)),
                _ => {}
            }
        }
        for record in witness.games_of(me) {
            let game = record.id;
            let knows_the_end = record.game.ending().is_none() || self.results.contains(&game);
            assert!(knows_the_end, "{me:?} was never told the result of {game:?}");
            for line in witness.said_to(me, game) {
                assert!(self.lines.contains(line), "{me:?} was never told of {line} in {game:?}");
            }
            if agenda.has_game(game) && witness.is_offered_a_draw(me, game) {
                assert!(self.draw_offers.contains(&game), "{me:?} missed a draw in {game:?}");
            }
        }
    }
}
