use proptest::prelude::*;

use super::*;
use crate::dictionary::Lang;
use crate::rules::testing::*;
use crate::rules::{Board, Event, Format, Players, Variant};

fn after(game: &Game, play: Option<&Play>) -> Game {
    let (mut game, seat) = (game.clone(), game.to_move().unwrap());
    let play = play.cloned();
    apply(&mut game, play.map_or(Event::Pass { seat }, |play| Event::Move { seat, play }));
    game
}

/// The first seat's final lead when both play their best, by trying every move to the end.
fn brute_force(game: &Game, dictionary: &Dictionary) -> i32 {
    let plays = game.legal_moves(dictionary);
    let leads = plays.iter().map(|play| brute_force(&after(game, Some(play)), dictionary));
    let best = if game.to_move() == Some(0) { leads.max() } else { leads.min() };
    best.unwrap_or(game.standings()[0].score as i32 - game.standings()[1].score as i32)
}

/// Every so many of the short English words, which keeps brute force quick.
fn thinned(step: usize) -> Dictionary {
    let words = Vec::from_iter(Dictionary::built_in(Lang::En).words().map(|word| word.to_string()));
    let short = words.iter().map(String::as_str).filter(|word| word.len() <= 6);
    Dictionary::of(&Vec::from_iter(short.step_by(step)))
}

fn position(board: &str, variant: Variant) -> Game {
    let board = Board::parse(board, Lang::En).unwrap();
    let format = Format { lang: Lang::En, variant, size: board.size(), players: Players::TWO };
    Game::from_board(format, board, Vec::new())
}

fn judge(game: &Game, at: &str, text: &str, words: &[&str]) -> Assessment {
    assess(game, Some(&play_at(game, at, text)), &Dictionary::of(words)).unwrap()
}

fn rate() -> Game {
    game(format(Lang::En, Variant::Classic, 4, 2), "rate", PER_TURN)
}

#[test]
fn exact_losses_and_leads_agree_with_brute_force() {
    let whole = Dictionary::built_in(Lang::En);
    let (half, few) = (thinned(2), thinned(40));
    proptest!(seeded(60), |(seed: u64, is_royal: bool, empty in 1..=4_usize, choice: usize)| {
        let variant = if is_royal { Variant::Royal } else { Variant::Classic };
        let dictionary = if empty <= 2 { &half } else { &few };
        let game = random_game(format(Lang::En, variant, 4, 2), 12 - empty, seed);
        let plays = game.legal_moves(dictionary);
        prop_assume!(game.to_move().is_some() && !plays.is_empty());
        // The move is a pass, a word of the dictionary, or any word that may have been let count.
        let any_word = game.legal_moves(&whole);
        let play = match choice % 5 {
            0 => None,
            1 => Some(&any_word[choice / 5 % any_word.len()]),
            _ => Some(&plays[choice / 5 % plays.len()]),
        };

        let judged = Analyst::FULL.assess(&game, play, dictionary).unwrap();
        let sign = if game.to_move() == Some(0) { 1 } else { -1 };
        let best = brute_force(&game, dictionary);
        let made = brute_force(&after(&game, play), dictionary);
        prop_assert_eq!(judged.certainty, Certainty::Exact);
        prop_assert_eq!(judged.loss, (sign * (best - made)).max(0) as f32);
        prop_assert_eq!(judged.leads, [made as f32, -made as f32]);
        if judged.loss > 0.0 {
            let advised = after(&game, Some(&judged.best.play));
            prop_assert_eq!(brute_force(&advised, dictionary), best);
        }
    });
}

#[test]
fn the_longest_word_is_a_fault_when_it_opens_a_longer_one() {
    let judged = judge(&rate(), "a1", "crate", &["rate", "crate", "crater", "oat"]);
    assert!(judged.grade > Grade::Good && !judged.is_about_as_good());
    assert_eq!(judged.reason, Some(Reason::OpenedAWord));
    assert_eq!(judged.punishment.unwrap().word, word("crater"));
    assert_eq!(judged.advice.unwrap().play.word, word("oat"));
}

#[test]
fn a_short_word_is_told_of_the_longer_one() {
    let game = position("rate/xxx./xxxx/xxxx", Variant::Classic);
    let judged = judge(&game, "d2", "ten", &["ten", "rater"]);
    assert_eq!((judged.loss, judged.grade), (2.0, Grade::Inaccuracy));
    assert_eq!((judged.reason, judged.punishment), (Some(Reason::LongerWord), None));
}

#[test]
fn leaving_the_only_cell_of_a_long_word_gives_it_away() {
    let game = position("rate/xxx./xxxx/ba.x", Variant::Classic);
    let judged = judge(&game, "c4", "bad", &["rater", "bad", "ab"]);
    assert_eq!(judged.loss, 4.0);
    assert_eq!(judged.reason, Some(Reason::GaveAwayACell));
    assert_eq!(judged.punishment.unwrap().cell, cell("d2"));
}

#[test]
fn the_movers_own_second_word_is_a_follow_up_and_no_punishment() {
    let game = position("rat./xxs./xxxx/xxxx", Variant::Royal);
    let judged = judge(&game, "d1", "rath", &["rath", "rate", "raters"]);
    assert_eq!((judged.reason, judged.punishment), (Some(Reason::MissedFollowUp), None));
    assert_eq!(judged.advice.unwrap().reply.unwrap().word, word("raters"));
}

#[test]
fn a_word_that_was_let_count_can_be_the_best_move() {
    let game = position("rate/xxx./xxxx/xxxx", Variant::Classic);
    for words in [&["ten"], &["zoo"]] {
        let judged = judge(&game, "d2", "ratez", words);
        assert_eq!((judged.grade, judged.best.play.word), (Grade::Best, word("ratez")));
    }
}

#[test]
fn an_early_pass_costs_at_least_the_word_that_was_there() {
    let judged = assess(&balda(), None, &Dictionary::built_in(Lang::Ru)).unwrap();
    assert!(judged.loss >= judged.best.play.points() as f32 && judged.grade >= Grade::Mistake);
    assert_eq!((judged.reason, judged.played), (Some(Reason::Passed), None));
}

#[test]
fn a_pass_that_draws_the_game_throws_a_lead_away() {
    let mut game = balda();
    make(&mut game, "b2", "фалда");
    (0..5).for_each(|_| pass(&mut game));
    let judged = assess(&game, None, &Dictionary::built_in(Lang::Ru)).unwrap();
    assert_eq!(judged.leads, [0.0, 0.0]);
    assert!(judged.loss > 0.0);
}

#[test]
fn there_is_nothing_to_say_with_no_move_or_after_the_end() {
    assert_eq!(assess(&balda(), None, &Dictionary::of(&["кит"])), None);
    let (mut game, dictionary) = (balda(), Dictionary::built_in(Lang::Ru));
    let play = play_at(&game, "b2", "фалда");
    apply(&mut game, Event::Abort);
    assert_eq!(assess(&game, Some(&play), &dictionary), None);
    assert_eq!(analyse(&game, &dictionary).lines, []);
}

#[test]
fn advice_is_a_familiar_word_whenever_one_is_clearly_better_and_following_it_is_enough() {
    let mut rare_bests = 0;
    for (seed, lang) in (0..12).zip(Lang::ALL.into_iter().cycle()) {
        let dictionary = Dictionary::built_in(lang);
        let game = random_game(Format::usual(lang), seed, seed as u64);
        let shortest = SHORTEST(game.legal_moves(&dictionary));
        let judged = assess(&game, shortest.as_ref(), &dictionary).unwrap();
        let Some(advice) = judged.advice else { continue };
        if Grade::of(judged.familiar_loss) > Grade::Good {
            assert!(dictionary.is_common(&advice.play.word));
            rare_bests += usize::from(!judged.best.is_familiar);
        }
        assert!(assess(&game, Some(&advice.play), &dictionary).unwrap().is_about_as_good());
    }
    assert!(rare_bests > 0);
}

#[test]
fn the_coach_agrees_with_itself_in_every_format_and_says_where_it_is_less_sure() {
    let dictionary = Dictionary::built_in(Lang::En);
    for (variant, size, players, certainty) in [
        (Variant::Classic, 5, 2, Certainty::Estimate),
        (Variant::Classic, 5, 4, Certainty::Rough),
        (Variant::Classic, 9, 2, Certainty::Rough),
        (Variant::Royal, 5, 2, Certainty::Rough),
        (Variant::Royal, 9, 3, Certainty::Rough),
    ] {
        let game = random_game(format(Lang::En, variant, size, players), 3, 1);
        let coach = Analyst { nodes: 200_000 };
        let analysis = coach.analyse(&game, &dictionary);
        assert_eq!(analysis.certainty, certainty);
        assert!(analysis.lines.len() > 1 && analysis.lines.is_sorted_by(|a, b| a.value >= b.value));
        let judged = coach.assess(&game, Some(&analysis.lines[0].play), &dictionary).unwrap();
        assert_eq!((judged.grade, judged.advice, judged.leads.len()), (Grade::Best, None, players));
        assert_eq!(judged.alternatives, analysis.lines);
    }
}
