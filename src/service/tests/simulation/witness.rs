//! Remembers all that any screen has shown, and holds the server to it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::dictionary::Lang;
use crate::protocol::*;
use crate::rules::tournament::Pairing;
use crate::rules::{Game, Source};
use crate::service::Session;
use crate::service::tests::Venue;
use crate::store::{games, puzzles, tournaments, training};

#[derive(Default)]
pub struct Witness {
    /// Each as far as any screen has seen it.
    games: BTreeMap<GameId, Arc<Record>>,
    tournaments: BTreeMap<TournamentId, Arc<Tournament>>,
    /// The pairings whose games have begun.
    pairings: BTreeMap<GameId, (TournamentId, Pairing)>,
    /// The puzzle that waited for a player after so many answers.
    puzzles: BTreeMap<(PlayerId, u32), Game>,
    rush_scores: BTreeMap<PlayerId, u32>,
    daily_tries: BTreeSet<(PlayerId, Day)>,
    /// What the players of each game have said to each other.
    chat: BTreeMap<GameId, Vec<ChatLine>>,
    /// Who offers a draw in each correspondence game.
    draw_offers: BTreeMap<GameId, PlayerId>,
    /// How often people have come back to a notice of each kind.
    told: BTreeMap<NoticeKind, usize>,
}

/// A game that began again would have new seats or a new start word, and none of its moves.
fn assert_goes_on(earlier: &Record, later: &Record) {
    let players = |record: &Record| Vec::from_iter(record.seats.iter().map(Occupant::id));
    assert!(
        (earlier.game.setup(), players(earlier)) == (later.game.setup(), players(later))
            && later.game.moves().starts_with(earlier.game.moves())
            && earlier.game.ending().is_none_or(|_| earlier.game.places() == later.game.places()),
        "{earlier:?} became {later:?}"
    );
}

/// Nobody has two games in one round, or two that are both undecided.
fn assert_pairs_nobody_twice(tournament: &Tournament) {
    let (mut paired, mut playing) = (BTreeSet::new(), BTreeSet::new());
    for Pairing { round, first, second, outcome, .. } in tournament.pairings() {
        for entrant in second.into_iter().chain([first]) {
            let is_once = paired.insert((round, entrant));
            assert!(is_once && (outcome.is_some() || playing.insert(entrant)), "{tournament:?}");
        }
    }
}

impl Witness {
    pub fn look_at(&mut self, session: &mut Session) {
        let agenda = session.agenda();
        assert!(agenda.seeking.is_none() || agenda.live_game.is_none(), "{agenda:?}");
        if let Some(view) = session.table() {
            self.see_game(&view.record);
        }
        if let Some(view) = session.tournament() {
            self.see_tournament(&view);
        }
    }

    /// Not for the last moment before a crash, since live chat is shown before it is stored.
    pub fn overhear(&mut self, session: &mut Session) {
        let Some(view) = session.table().filter(|view| view.record.is_between_people()) else {
            return;
        };
        let record = &view.record;
        let shown = Vec::from_iter(view.chat.iter().filter(|line| !line.from_the_stands).cloned());
        let known = self.chat.entry(record.id).or_default();
        assert!(shown.starts_with(known), "the chat {known:?} became {shown:?}");
        *known = shown;
        let offerer = view.seats.iter().position(|seat| seat.offers_draw);
        match offerer.and_then(|seat| record.seats[seat].id()) {
            Some(player) if !record.clock().is_live() => self.draw_offers.insert(record.id, player),
            _ => self.draw_offers.remove(&record.id),
        };
    }

    pub fn note_told(&mut self, notices: &[Notice]) {
        for notice in notices {
            *self.told.entry(notice.kind()).or_default() += 1;
        }
    }

    pub fn games_of(&self, player: PlayerId) -> impl Iterator<Item = &Arc<Record>> {
        self.games.values().filter(move |record| record.seat_of(player).is_some())
    }

    pub fn said_to(&self, player: PlayerId, game: GameId) -> impl Iterator<Item = &str> {
        let lines = self.chat.get(&game).into_iter().flatten();
        lines.filter(move |line| line.from.id != player).map(ChatLine::text)
    }

    pub fn is_offered_a_draw(&self, player: PlayerId, game: GameId) -> bool {
        self.draw_offers.get(&game).is_some_and(|&offerer| offerer != player)
    }

    fn see_game(&mut self, shown: &Arc<Record>) {
        let known = self.games.entry(shown.id).or_insert_with(|| Arc::clone(shown));
        assert_goes_on(known, shown);
        known.clone_from(shown);
    }

    fn see_tournament(&mut self, view: &TournamentView) {
        let id = view.tournament.id;
        for (game, shown) in view.begun() {
            if let Some((owner, known)) = self.pairings.insert(game, (id, *shown)) {
                assert_eq!((owner, known.round, known.pair()), (id, shown.round, shown.pair()));
                assert!(known.outcome.is_none() || known == *shown);
            }
        }
        self.tournaments.insert(id, Arc::clone(&view.tournament));
    }

    pub fn hear(&mut self, player: PlayerId, command: &Command, reply: &Reply) {
        match (command, reply) {
            (_, Reply::Task(task)) => self.see_task(player, task),
            (_, Reply::Solution(solution)) => {
                solution.next.iter().for_each(|task| self.see_task(player, task));
            }
            (Command::Solve { day, .. }, _) => {
                assert!(self.daily_tries.insert((player, *day)), "a second try at one puzzle");
            }
            _ => {}
        }
    }

    fn see_task(&mut self, player: PlayerId, task: &Task) {
        match task.stage {
            Stage::Puzzles(record) => {
                let waiting = self.puzzles.entry((player, record.tried));
                assert_eq!(*waiting.or_insert_with(|| task.game.clone()), task.game);
            }
            Stage::Rush(rush) => {
                let best = self.rush_scores.entry(player).or_default();
                *best = rush.solved.max(*best);
            }
            Stage::MissedWords { .. } | Stage::PastDaily(_) => {}
        }
    }

    pub fn unfinished_tournaments(&self) -> Vec<&Tournament> {
        self.tournaments.values().map(Arc::as_ref).filter(|one| !one.phase.is_over()).collect()
    }

    pub async fn assert_all_is_stored(&self, venue: &Venue) {
        let store = &venue.store;
        for (&id, shown) in &self.games {
            assert_goes_on(shown, &store.read(move |db| games::load(db, id)).await.unwrap());
        }
        for (&id, shown) in &self.tournaments {
            let (stored, _) = store.read(move |db| tournaments::load(db, id)).await.unwrap();
            assert!(!shown.phase.is_over() || shown.standings() == stored.standings());
            assert!(
                shown.competitors.len() <= stored.competitors.len() || shown.phase == Phase::Open
            );
            assert_pairs_nobody_twice(&stored);
            for (&game, (_, pairing)) in self.pairings.iter().filter(|(_, (owner, _))| *owner == id)
            {
                let fixture = stored.fixtures.iter().find(|fixture| fixture.game == Some(game));
                let kept = fixture.expect("a game that was shown has left its tournament").pairing;
                // A game that was shown in play may since have ended, perhaps as a forfeit.
                let Pairing { outcome, unplayed, .. } =
                    if pairing.outcome.is_some() { *pairing } else { kept };
                assert_eq!(Pairing { outcome, unplayed, ..*pairing }, kept);
            }
        }
        for &(player, tried) in self.puzzles.keys() {
            let stored = store.read(move |db| training::puzzles_of(db, player, Lang::En));
            assert!(stored.await.unwrap().0.tried >= tried);
        }
        for (&player, &score) in &self.rush_scores {
            let stored = store.read(move |db| training::rush_best(db, player, Lang::En));
            assert!(stored.await.unwrap() >= score);
        }
        for &(player, day) in &self.daily_tries {
            let stored = store.read(move |db| puzzles::try_of(db, player, Lang::En, day));
            assert!(stored.await.unwrap().is_some());
        }
    }

    /// What has happened too few times for the simulation to prove anything about it.
    pub fn seldom_seen(&self) -> Vec<&'static str> {
        let moves_in = |is_tournament: bool| {
            let games = self.games.values();
            let games =
                games.filter(|record| (record.source == Source::Tournament) == is_tournament);
            games.map(|record| record.game.moves().len()).sum::<usize>()
        };
        let told = |kind| self.told.get(&kind).copied().unwrap_or_default();
        let counts = [
            ("results in an inbox", told(NoticeKind::Result), 10),
            ("messages in an inbox", told(NoticeKind::Message), 5),
            ("lost seats in an inbox", told(NoticeKind::Friend), 5),
            ("tournaments in an inbox", told(NoticeKind::Tournament), 5),
            ("moves in tournaments", moves_in(true), 50),
            ("other moves", moves_in(false), 50),
            ("tournament games", self.pairings.len(), 10),
            ("puzzles", self.puzzles.len(), 10),
            ("daily tries", self.daily_tries.len(), 3),
        ];
        counts.iter().filter(|(_, count, least)| count < least).map(|&(name, ..)| name).collect()
    }
}
