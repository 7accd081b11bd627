use std::collections::BTreeSet;
use std::time::Duration;

use proptest::prelude::*;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::history::histories;
use super::*;
use crate::rules::testing::{rng, seeded};

fn decide(round: &mut [Pairing], rng: &mut impl Rng) {
    let outcomes = [Outcome::FirstWon, Outcome::SecondWon].repeat(4);
    let outcomes = [&outcomes[..], &[Outcome::Drawn, Outcome::Void]].concat();
    for pairing in round.iter_mut().filter(|pairing| pairing.outcome.is_none()) {
        pairing.outcome = outcomes.choose(rng).copied();
    }
}

fn players_in(round: &[Pairing]) -> Vec<Number> {
    let mut players =
        Vec::from_iter(round.iter().flat_map(|p| p.second.into_iter().chain([p.first])));
    players.sort_unstable();
    players
}

fn no_pair_meets_twice(pairings: &[Pairing]) -> bool {
    let mut seen = BTreeSet::new();
    pairings
        .iter()
        .filter_map(Pairing::pair)
        .all(|[a, b]| a != b && seen.insert([a.min(b), a.max(b)]))
}

fn widest_balance(players: usize, pairings: &[Pairing]) -> i32 {
    histories(players, pairings).iter().map(|history| history.balance.abs()).max().unwrap()
}

/// A whole Swiss tournament with random results, checked round by round.
fn play_swiss(players: usize, rounds: u32, dropouts: f64, seed: u64) -> Vec<Pairing> {
    let (mut rng, mut present, mut all) = (rng(seed), Vec::from_iter(0..players), Vec::new());
    for number in 1..=rounds {
        let before = histories(players, &all);
        let mut round = swiss(players, &present, &all, rounds + 1 - number);
        let resting = Vec::from_iter(round.iter().filter(|p| p.second.is_none()).map(|p| p.first));
        let have_met = |a: Number, b: Number| a == b || before[a].opponents.contains(&b);
        let unpaired = if round.is_empty() { &present } else { &resting };
        assert!(unpaired.iter().all(|&a| unpaired.iter().all(|&b| have_met(a, b))));
        if round.is_empty() {
            break;
        }
        assert_eq!(players_in(&round), present);
        assert!(round.iter().all(|pairing| pairing.round == number));
        if dropouts == 0.0 || present.len() > 2 * number as usize {
            assert_eq!(resting.len(), present.len() % 2, "{players} players, round {number}");
            assert!(resting.iter().all(|&entrant| before[entrant].byes == 0));
        }
        decide(&mut round, &mut rng);
        all.extend(round);
        present.retain(|_| !rng.random_bool(dropouts));
    }
    assert!(no_pair_meets_twice(&all));
    all
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn swiss_rounds_are_whole_and_fair_and_scores_add_up_whoever_drops_out(
        players in prop_oneof![2..=12_usize, 2..=200_usize],
        rounds in 1..=11_u32,
        dropouts in prop_oneof![Just(0.0), 0.0..0.3],
        seed: u64,
    ) {
        let all = play_swiss(
            players,
            rounds.min(rounds_for_all(players).max(2) - 1),
            dropouts,
            seed,
        );
        if dropouts == 0.0 && players > 2 * rounds as usize {
            prop_assert!(widest_balance(players, &all) <= 2);
        }
        let scores = standings(players, &all, |_| false);
        let decided = all.iter().filter(|pairing| pairing.outcome != Some(Outcome::Void));
        prop_assert_eq!(
            scores.iter().map(|score| score.points).sum::<u32>(),
            WIN * decided.count() as u32,
        );
        prop_assert_eq!(
            BTreeSet::from_iter(scores.iter().map(|score| score.entrant)).len(),
            players,
        );
        let merit = |score: &Score| (score.points, score.buchholz, score.berger, score.wins);
        for score in &scores {
            let ahead = scores.iter().filter(|other| merit(other) > merit(score)).count();
            prop_assert_eq!(score.rank as usize, ahead + 1);
            let byes = all.iter().filter(|p| p.first == score.entrant && p.unplayed).count() as u32;
            prop_assert_eq!(score.points, WIN * (score.wins + byes) + DRAW * score.draws);
        }
        prop_assert!(scores.is_sorted_by_key(|score| score.rank));
    }

    #[test]
    fn an_arena_pairs_all_it_can_and_never_leaves_out_the_longest_waiter(
        players in 2..=200_usize,
        seed: u64,
    ) {
        let (mut rng, mut all) = (rng(seed), Vec::new());
        for _ in 0..6 {
            let mut waiting = Vec::from_iter(
                (0..players).map(|entrant| waiter(entrant, rng.random_range(0..60))),
            );
            waiting.retain(|_| rng.random_bool(0.7));
            let mut wave = arena(players, &waiting, &all, false);
            let paired = players_in(&wave);
            prop_assert_eq!(BTreeSet::from_iter(&paired).len(), waiting.len() / 2 * 2);
            let shortest = waiting.iter().map(|waiter| waiter.waited).min();
            let mut left_out = waiting.iter().filter(|waiter| !paired.contains(&waiter.entrant));
            prop_assert!(left_out.all(|waiter| Some(waiter.waited) == shortest));
            decide(&mut wave, &mut rng);
            all.extend(wave);
        }
    }
}

fn waiter(entrant: Number, seconds: u64) -> Waiter {
    Waiter { entrant, waited: Duration::from_secs(seconds) }
}

#[test]
fn all_play_all_has_each_pair_once_and_even_first_moves() {
    for players in 2..=200 {
        let rounds =
            Vec::from_iter((1..=rounds_for_all(players)).map(|round| all_play_all(players, round)));
        for round in &rounds {
            assert_eq!(BTreeSet::from_iter(players_in(round)).len(), players / 2 * 2);
        }
        let all = rounds.concat();
        assert!(no_pair_meets_twice(&all));
        assert_eq!(all.len(), players * (players - 1) / 2);
        assert_eq!(widest_balance(players, &all), 1 - players as i32 % 2, "{players}");
        assert_eq!(all_play_all(players, rounds_for_all(players) + 1), []);
    }
}

#[test]
fn a_swiss_one_round_short_of_all_play_all_meets_no_dead_end() {
    for players in 3..=14 {
        for seed in 0..12 {
            let rounds = rounds_for_all(players) - 1;
            assert_eq!(play_swiss(players, rounds, 0.0, seed).last().unwrap().round, rounds);
        }
    }
}

#[test]
fn the_upper_half_meets_the_lower_and_then_winners_meet_winners() {
    let everyone = Vec::from_iter(0..9);
    let mut first = swiss(9, &everyone, &[], 3);
    let pairs = Vec::from_iter(first.iter().filter_map(Pairing::pair));
    assert_eq!(pairs, [[0, 4], [5, 1], [2, 6], [7, 3]]);
    assert_eq!(first[4], Pairing::bye(1, 8));
    for pairing in &mut first[..4] {
        pairing.outcome =
            Some(if pairing.first < 4 { Outcome::FirstWon } else { Outcome::SecondWon });
    }
    let second = swiss(9, &everyone[..8], &first, 2);
    assert_eq!(players_in(&second[..2]), [0, 1, 2, 3]);
    assert_eq!(widest_balance(9, &[first, second].concat()), 0);
}

#[test]
fn ties_are_broken_by_the_opponents_and_the_disqualified_come_last() {
    let won =
        |round, pair| Pairing { outcome: Some(Outcome::FirstWon), ..Pairing::new(round, pair) };
    let all = [
        won(1, [0, 1]),
        won(1, [2, 3]),
        won(2, [0, 2]),
        won(2, [1, 4]),
        won(2, [3, 5]),
        won(3, [3, 4]),
    ];
    let table = |out: Number| {
        Vec::from_iter(
            standings(6, &all, |entrant| entrant == out)
                .iter()
                .map(|s| (s.rank, s.entrant, s.points, s.buchholz, s.berger)),
        )
    };
    let expected = [
        (1, 0, 4, 4, 8),
        (2, 3, 4, 2, 0),
        (3, 2, 2, 8, 8),
        (4, 1, 2, 4, 0),
        (5, 4, 0, 6, 0),
        (6, 5, 0, 4, 0),
    ];
    assert_eq!(table(9), expected);
    assert_eq!((table(0)[0], table(0)[5]), ((1, 3, 4, 2, 0), (6, 0, 4, 4, 8)));
}

#[test]
fn in_an_arena_a_rematch_waits_a_while_for_someone_else() {
    let played = [Pairing { outcome: Some(Outcome::Drawn), ..Pairing::new(1, [0, 1]) }];
    let pairs = |waiting: &[Waiter], others_play| {
        Vec::from_iter(arena(4, waiting, &played, others_play).iter().filter_map(Pairing::pair))
    };
    assert!(pairs(&[waiter(0, 5), waiter(1, 5)], true).is_empty());
    assert_eq!(pairs(&[waiter(0, 20), waiter(1, 20)], true), [[1, 0]]);
    assert_eq!(pairs(&[waiter(0, 5), waiter(1, 5)], false), [[1, 0]]);
    assert_eq!(pairs(&[waiter(0, 5), waiter(1, 6), waiter(2, 9)], false), [[1, 2]]);
}

/// The faults of a round, the worst kind first: lopsided pairs, gaps in points, and repeated seats.
fn faults(pairs: &[[Number; 2]], histories: &[history::History]) -> [u32; 3] {
    let mut faults = [0; 3];
    for pair in pairs {
        let [one, other] = pair.map(|entrant| &histories[entrant]);
        faults[1] += one.points.abs_diff(other.points).pow(2);
        if one.balance * other.balance > 0 {
            faults[if one.balance.abs().min(other.balance.abs()) > 1 { 0 } else { 2 }] += 1;
        }
    }
    faults
}

/// Every way to pair all of these players.
fn all_rounds(players: &[Number]) -> Vec<Vec<[Number; 2]>> {
    let Some((&first, others)) = players.split_first() else { return vec![Vec::new()] };
    let with = |&second: &Number| {
        let rest = Vec::from_iter(others.iter().copied().filter(|&other| other != second));
        all_rounds(&rest).into_iter().map(move |round| [vec![[first, second]], round].concat())
    };
    others.iter().flat_map(with).collect()
}

#[test]
fn a_swiss_round_never_trades_a_worse_fault_for_lesser_ones() {
    let everyone = Vec::from_iter(0..10);
    let possible = all_rounds(&everyone);
    for seed in 0..150 {
        let earlier = play_swiss(10, 1 + seed as u32 % 4, 0.0, seed);
        let histories = histories(10, &earlier);
        let are_new = |round: &&Vec<[Number; 2]>| {
            round.iter().all(|&[a, b]| !histories[a].opponents.contains(&b))
        };
        let least = possible.iter().filter(are_new).map(|round| faults(round, &histories)).min();
        let round = swiss(10, &everyone, &earlier, 1);
        let pairs = Vec::from_iter(round.iter().filter_map(Pairing::pair));
        assert_eq!(Some(faults(&pairs, &histories)), least, "seed {seed}");
    }
}
