//! The screens of a tournament.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;

use super::gallery::under_way;
use super::stage::{PHONE, SMALLEST, Stage, date};
use crate::dictionary::Lang;
use crate::protocol::testing::{plan, player, record};
use crate::protocol::*;
use crate::rules::testing::apply;
use crate::rules::tournament::{Outcome, swiss};
use crate::rules::{Event, Source};
use crate::ui::Key::{Down, Enter, Esc, Left, Right};

const ID: TournamentId = TournamentId(3);

/// Seven players, of whom the higher seed always wins. The last round paired is undecided.
pub fn evening(phase: Phase, rounds: u32) -> Tournament {
    let plan = Plan { name: "Friday club".into(), ..plan(System::Rounds, 4) };
    let mut tournament = Tournament { phase, ..Tournament::new(ID, plan, Some(player(2)), date()) };
    tournament.competitors = Vec::from_iter([2, 1, 3, 5, 6, 7, 8].map(|id| Competitor {
        player: player(id),
        rating: 1700 - 40 * id,
        participation: Participation::Active,
        haul: Default::default(),
    }));
    tournament.field = if phase == Phase::Open { 0 } else { 7 };
    for round in 1..=rounds {
        for mut pairing in swiss(7, &[0, 1, 2, 3, 4, 5, 6], &tournament.pairings(), 1) {
            if let Some([first, second]) =
                pairing.pair().filter(|_| round < rounds || phase.is_over())
            {
                pairing.outcome =
                    Some(if first < second { Outcome::FirstWon } else { Outcome::SecondWon });
            }
            let game = pairing.second.map(|_| GameId(tournament.fixtures.len() as i64 + 10));
            tournament.fixtures.push(Fixture { contested: true, ..Fixture::new(pairing, game) });
        }
    }
    tournament
}

pub fn showing(
    mut stage: Stage,
    tournament: Tournament,
    change: impl FnOnce(&mut TournamentView),
) -> Stage {
    let mut view = TournamentView::at_rest(tournament.into(), Code::read("K7MQ2XW9RT"));
    change(&mut view);
    stage.app.world.tournament = Some(view.seen_by(stage.app.world.me.as_deref()).into());
    stage.answer(Ok(Reply::TournamentOpened(ID)))
}

fn member(lang: Lang) -> Stage {
    Stage::member(lang, Kind::Account)
}

pub fn organising(lang: Lang) -> Stage {
    let mut tournament = Tournament { organiser: Some(player(1)), ..evening(Phase::Open, 0) };
    tournament.competitors.remove(1);
    showing(member(lang), tournament, |_| {})
}

pub fn between_rounds(lang: Lang) -> Stage {
    let stage = member(lang);
    let start = stage.app.world.now + Duration::from_secs(24);
    showing(stage, evening(Phase::Playing, 3), |view| {
        view.countdown = Some((Milestone::Round, start));
        view.chat = Arc::new(vec![ChatLine::new(player(2), "гарна гра!").unwrap()]);
    })
}

pub fn watching_an_arena(lang: Lang) -> Stage {
    let mut arena =
        Tournament { plan: plan(System::Arena, 45), organiser: None, ..evening(Phase::Playing, 4) };
    arena.competitors[1].player = player(9);
    arena.competitors[6].participation = Participation::Withdrawn;
    let stage = member(lang);
    let end = stage.app.world.now + Duration::from_secs(134);
    showing(stage, arena, |view| {
        view.countdown = Some((Milestone::End, end));
        view.games = Arc::new(vec![record(22, under_way()).summary()]);
        Arc::make_mut(&mut view.games)[0].seats[0] = testing::occupant(9);
    })
}

pub fn next_arena() -> Listing {
    let starts_at = Some(Timestamp::now() + Duration::from_secs(7200));
    Listing {
        entrants: 3,
        ..Tournament::new(
            TournamentId(4),
            Plan { starts_at, ..plan(System::Arena, 45) },
            None,
            date(),
        )
        .listing()
    }
}

fn listed(lang: Lang) -> Stage {
    let listings = vec![evening(Phase::Playing, 1).listing(), next_arena()];
    member(lang).typing("u").answer(Ok(Reply::Tournaments(listings)))
}

pub fn scenes(lang: Lang) -> Vec<(&'static str, Stage)> {
    vec![
        ("tournaments", listed(lang)),
        ("new_tournament", listed(lang).typing("nFriday club\n")),
        ("tournament_of_its_organiser", organising(lang)),
        ("tournament_between_rounds", between_rounds(lang)),
        ("tournament_chat", between_rounds(lang).typing("cдякую")),
        ("arena", watching_an_arena(lang)),
        ("podium", showing(member(lang), evening(Phase::Finished, 4), |_| {})),
    ]
}

#[test]
fn the_form_makes_the_plan_that_it_shows_and_works_from_a_phone() {
    let mut stage = listed(Lang::En).typing("nCup 2\n6886\n");
    let format = crate::rules::Format::usual(Lang::Uk);
    let expected = Plan { name: "Cup 2".into(), format, ..plan(System::Arena, 45) };
    assert_eq!(stage.commands(), [TournamentCommand::New(expected).into()]);
}

#[test]
fn the_organiser_has_the_line_to_send_and_is_asked_before_starting_or_removing() {
    Stage { size: SMALLEST, ..organising(Lang::En) }.shows("join K7MQ2XW9RT");
    assert_eq!(organising(Lang::En).typing("s\n").commands(), []);
    assert_eq!(organising(Lang::En).typing("sy").commands(), [TournamentCommand::Start.into()]);
    let mut stage = organising(Lang::En).press(&[Left, Down, Enter]).typing("ry");
    assert_eq!(stage.commands(), [TournamentCommand::Remove(PlayerId(3)).into()]);
}

#[test]
fn an_organiser_who_plays_is_offered_the_removal_of_others_only() {
    let tournament = evening(Phase::Playing, 1);
    assert!(tournament.may_remove(PlayerId(2), PlayerId(3)));
    assert!(!tournament.may_remove(PlayerId(2), PlayerId(2)));
}

#[test]
fn a_player_sees_the_next_opponent_and_the_countdown_and_chats() {
    for size in [PHONE, SMALLEST] {
        let stage = Stage { size, ..between_rounds(Lang::En) }.shows("Your opponent").shows("0:24");
        assert!(!stage.text().contains("K7MQ"));
    }
    let mut stage = between_rounds(Lang::En).typing("cwell played\n");
    assert_eq!(stage.commands(), [TournamentCommand::Say("well played".into()).into()]);
    assert_eq!(stage.press(&[Esc, Esc]).commands(), [TournamentCommand::Close.into()]);
}

#[test]
fn a_latecomer_enters_with_one_key_or_watches_a_game() {
    assert_eq!(
        watching_an_arena(Lang::En).press(&[Enter]).commands(),
        [TournamentCommand::Enter.into()]
    );
    let mut stage = watching_an_arena(Lang::En).press(&[Right, Right, Down, Down, Enter]);
    assert_eq!(stage.commands(), [Command::Open(GameId(22))]);
}

#[test]
fn a_game_keeps_its_tournament_open_and_its_result_leads_back() {
    let mut stage = between_rounds(Lang::En).at(under_way()).table(|table| {
        let record = Arc::make_mut(&mut table.record);
        record.source = Source::Tournament;
        apply(&mut record.game, Event::Resign { seat: 1 });
    });
    assert_eq!(stage.commands(), [Command::ReviewIfIdle]);
    let mut stage = stage.wait(5).shows("To the tournament").press(&[Enter]);
    assert_eq!(stage.commands(), [TournamentCommand::OpenFor(GameId(7)).into()]);
    assert_eq!(
        stage.answer(Ok(Reply::TournamentOpened(ID))).shows("Round 3 of 4").commands(),
        [Command::Close]
    );
}

#[test]
fn the_terms_name_as_many_rounds_as_a_small_field_plays() {
    let mut tournament = evening(Phase::Playing, 1);
    tournament.plan.length = 12;
    showing(member(Lang::En), tournament, |_| {}).shows("Round 1 of 7").shows("7 rounds ·");
}
