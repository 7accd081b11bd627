//! Thousands of random actions, with the lobby's promises checked after each.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::engine::Level;
use crate::rules::testing::rng;

const PLAYERS: i64 = 12;
const ACTIONS: usize = 4000;

impl Lobby {
    fn assert_consistent(&self) {
        let mut expected: HashMap<PlayerId, BTreeSet<GameId>> = HashMap::new();
        let mut committed = Vec::from_iter(self.queue.players());
        for offer in self.offers.oldest_first() {
            assert!(
                offer.seats(offer.host)
                    && !(offer.is_full() && self.readiness(offer).delays.is_empty()),
                "{offer:?}"
            );
            for player in offer.players() {
                assert!(
                    expected.entry(player.id).or_default().insert(offer.id),
                    "twice in {offer:?}"
                );
                let is_ready = self.offers.is_ready(player.id, offer.id);
                let is_bound = offer.terms.clock.is_live()
                    && offer.seats(player.id)
                    && !offer.keeps_seat_of(player.id);
                assert!(is_ready || !is_bound, "{offer:?}");
                committed.extend(is_ready.then_some(player.id));
            }
        }
        assert!(
            committed.iter().all(|&player| self.online.contains(player)),
            "someone who left still waits"
        );
        for game in self.games.values().map(|game| &game.summary) {
            for player in game.players_in_play() {
                assert!(expected.entry(player).or_default().insert(game.id), "twice in {game:?}");
                committed.extend(game.clock.is_live().then_some(player));
            }
        }
        assert_eq!(
            committed.len(),
            BTreeSet::from_iter(&committed).len(),
            "two live commitments: {committed:?}"
        );
        assert_eq!(self.ids_by_player, expected);
    }
}

impl LobbyHandle {
    /// Nobody is in two places, and every seat belongs to someone who knows of it.
    pub async fn assert_consistent(&self) {
        let check = |lobby: &mut Lobby| {
            lobby.assert_consistent();
            Ok(())
        };
        self.ask(check).await.unwrap();
    }
}

async fn act_at_random(
    club: &Club,
    me: i64,
    presence: &Presence,
    rng: &mut impl rand::Rng,
) -> Result<(), Refusal> {
    let (lobby, entrant, id, agenda) =
        (&club.lobby, club.entrant(me).await, PlayerId(me), agenda(presence));
    let format =
        format(Lang::En, *Variant::ALL.choose(rng).unwrap(), 4, *[2, 2, 3, 4].choose(rng).unwrap());
    let clock = *[PER_TURN, Clock::Bank { seconds: 60, increment: 1 }, DAILY].choose(rng).unwrap();
    let terms = Terms { format, clock, ..terms(2, clock) };
    let last = lobby.ask(|lobby| Ok(lobby.last_id.0)).await?;
    let recent = GameId(rng.random_range((last - 8).max(0)..=last));
    let own_offer = agenda.offers.choose(rng).map_or(recent, |offer| offer.id);
    let other = rng.random_range(1..=PLAYERS);
    match rng.random_range(0..30) {
        0..3 => lobby.seek(entrant, format).await,
        3 if rng.random() => lobby.step_away(id, own_offer).await,
        3 => lobby.stop_seeking(id).await,
        4 | 5 => lobby.host(entrant, terms, Vec::new()).await.map(drop),
        6 => lobby.challenge(entrant, terms, player(other)).await.map(drop),
        7..10 => lobby.join(entrant, recent).await.map(drop),
        10 => lobby.join(entrant, own_offer).await.map(drop),
        11 => lobby.withdraw(id, own_offer).await,
        12 => lobby.add_bot(id, own_offer, Level::Novice).await.map(drop),
        13 => {
            let record = club.store.read(move |db| store::games::load(db, recent)).await?;
            lobby.rematch(entrant, record.terms(), Arc::new(record)).await.map(drop)
        }
        14 => {
            let blocked = other != me && rng.random_ratio(1, 8);
            club.store
                .write(move |db| {
                    crate::store::account::set_blocked(db, id, PlayerId(other), blocked)
                })
                .await?;
            lobby.blocks_changed(club.entrant(me).await).await
        }
        kind => {
            let game = agenda
                .live_game
                .or(agenda.slow_games.first().map(|game| game.id))
                .ok_or(Refusal::NoSuchGame)?;
            let screen = lobby
                .table(game)
                .await?
                .ok_or(Refusal::NoSuchGame)?
                .attend(SessionId(me), Some(id));
            wait(0).await;
            let action = match kind {
                _ if view(&screen).record.status() != Status::Playing => return Ok(()),
                15 => Action::Resign,
                16 => Action::OfferDraw,
                17 => Action::Claim,
                _ => best_move(&screen),
            };
            screen.act(action, Instant::now()).await
        }
    }
}

#[tokio::test(start_paused = true)]
async fn nobody_is_in_two_live_games_no_seat_is_orphaned_and_every_game_is_scored_once() {
    let club = Club::open(PLAYERS).await;
    let (mut rng, mut online) = (rng(7), BTreeMap::new());
    let check = || {
        club.lobby.ask(|lobby| {
            lobby.assert_consistent();
            Ok(BTreeSet::from_iter(lobby.games.keys().map(|id| id.0)))
        })
    };
    for _ in 0..ACTIONS {
        let me = rng.random_range(1..=PLAYERS);
        match (online.get(&me), rng.random_range(0..40)) {
            (None, _) => drop(online.insert(me, club.enter(me).await)),
            (_, 0) => drop(online.remove(&me)),
            (_, 1) => wait(rng.random_range(0..40)).await,
            (Some(presence), _) => drop(act_at_random(&club, me, presence, &mut rng).await),
        }
        check().await.unwrap();
    }
    online.clear();
    wait(3600).await;

    let (running, db) = (check().await.unwrap(), club.database());
    let numbers = |sql: &str| {
        Vec::from_iter(
            db.prepare(sql)
                .unwrap()
                .query_map([], |row| row.get::<_, i64>(0))
                .unwrap()
                .map(Result::unwrap),
        )
    };
    assert_eq!(
        numbers("SELECT id FROM games WHERE status = 'playing' ORDER BY id"),
        Vec::from_iter(running)
    );
    let finished = numbers("SELECT id FROM games WHERE status = 'finished'");
    assert!(finished.len() >= 30, "only {} games were finished", finished.len());
    let mut expected = vec![0; PLAYERS as usize];
    for id in finished {
        let record = club.stored(GameId(id)).await;
        for (seat, occupant) in record.seats.iter().enumerate() {
            let Some(player) = occupant.id() else { continue };
            let paid = record.shortfalls[seat].is_none();
            let points = if paid { record.game.standings()[seat].score } else { 0 };
            expected[player.0 as usize - 1] += 1_000_000 + i64::from(points);
        }
    }
    let totals = "SELECT (wins + draws + losses) * 1000000 + points FROM standings
                  WHERE period = 0 ORDER BY player";
    assert_eq!(numbers(totals), expected);
}
