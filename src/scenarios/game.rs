//! A table, a game in play, and its result.

use std::sync::Arc;

use super::{assert_offered_in_both, labels};
use crate::dictionary::{Dictionary, Lang};
use crate::engine::{Level, Review};
use crate::present::game::review::Spot;
use crate::present::game::{Outcome, Playing, result, review, scores, status};
use crate::present::table::Waiting;
use crate::present::{Choice, Cue, Place, Presenter, Step, World};
use crate::protocol::testing::{occupant, player};
use crate::protocol::*;
use crate::rules::testing::*;
use crate::rules::{Event, Format, Foul, Game, Source, Variant};
use crate::ui::Key;
use crate::ui::tests::Stage;
use crate::web::live::LivePage;
use crate::web::pages::game::AtTable;
use crate::web::testing::html;

const GAME: GameId = GameId(7);
const REMATCH: GameId = GameId(8);

fn at(game: Game) -> Stage {
    let mut stage = Stage::member(Lang::En, Kind::Account).at(game);
    stage.size = crate::ui::tests::LARGE;
    stage.table(|table| Arc::make_mut(&mut table.record).source = Source::Table)
}

fn under_way() -> Game {
    let mut game = balda();
    make(&mut game, "b2", "фалда");
    make(&mut game, "b4", "лак");
    game
}

fn ended(mut game: Game, event: Event) -> Game {
    apply(&mut game, event);
    game
}

fn finished() -> Stage {
    at(ended(under_way(), Event::Resign { seat: 1 }))
}

fn as_a_spectator(stage: Stage) -> Stage {
    stage.table(|table| Arc::make_mut(&mut table.record).seats[0] = occupant(3))
}

fn parts(stage: &Stage) -> (&TableView, &World) {
    (stage.app.world.table.as_ref().unwrap(), &stage.app.world)
}

fn page(id: GameId, world: &World) -> String {
    html(world, |reader| AtTable::new(id, Spot::default()).page(reader, world))
}

fn told(cues: Vec<Cue>) -> Vec<String> {
    let text = |cue| if let Cue::Tell(remark) = cue { Some(remark.text) } else { None };
    cues.into_iter().filter_map(text).collect()
}

fn offer(host: i64, slots: Vec<Slot>) -> Offer {
    Offer {
        id: REMATCH,
        host: PlayerId(host),
        terms: crate::protocol::testing::record(7, balda()).terms(),
        slots,
        code: None,
        rematch_of: Some(GAME),
        made_at: jiff::Timestamp::now(),
        readiness: Readiness::default(),
    }
}

fn rematch_from(host: i64, guest: i64) -> Offer {
    offer(host, vec![Slot::Taken(occupant(host)), Slot::Invited(player(guest))])
}

fn appealed(stage: Stage, seat: usize) -> Stage {
    let play = play_at(&stage.app.world.table.as_ref().unwrap().record.game, "e2", "жа");
    stage.table(|table| table.appeal = Some(Appeal { seat, play, undecided: vec![1 - seat] }))
}

#[test]
fn a_game_in_play_offers_the_same_in_both() {
    let scenes: [(Stage, &[&str]); 5] = [
        (at(balda()), &["Pass", "Leave the game"]),
        (at(under_way()), &["Pass", "Offer a draw", "Resign"]),
        (
            at(under_way()).table(|table| table.seats[1].offers_draw = true),
            &["Pass", "Resign", "Accept the draw", "Decline the draw"],
        ),
        (
            at(under_way()).table(|table| table.seats[1].claimable = true),
            &["Pass", "Offer a draw", "Resign", "Claim the game"],
        ),
        (as_a_spectator(at(under_way())), &["To the lobby"]),
    ];
    for (stage, expected) in scenes {
        let (choices, html) =
            (Playing::default().choices(&stage.app.world), page(GAME, &stage.app.world));
        assert_eq!(labels(&choices), expected);
        assert_offered_in_both(&choices, &stage.press(&[Key::Esc]).text(), &html);
    }
}

#[test]
fn a_result_offers_the_same_in_both() {
    let with_record = |change: fn(&mut Record)| {
        finished().table(|table| change(Arc::make_mut(&mut table.record)))
    };
    let of_a_tournament = || with_record(|record| record.source = Source::Tournament);
    let scenes: [(Stage, &[&str]); 5] = [
        (finished(), &["Rematch", "New opponent", "Review the game", "Follow", "Leave the table"]),
        (
            with_record(|record| record.seats[1] = Occupant::Bot(Level::FIRST)),
            &["Rematch", &format!("Next: {}", crate::text::describe::bot(Lang::En, Level::Novice))],
        ),
        (
            finished().agenda(|agenda| agenda.offers.push(rematch_from(2, 1))),
            &["Accept the rematch", "Decline"],
        ),
        (of_a_tournament(), &["To the tournament", "Review the game"]),
        (as_a_spectator(of_a_tournament()), &["To the tournament", "Review the game", "Close"]),
    ];
    for (stage, first) in scenes {
        let choices = Outcome::default().choices(&stage.app.world);
        assert_eq!(&labels(&choices)[..first.len()], first);
        assert_offered_in_both(&choices, &stage.text(), &page(GAME, &stage.app.world));
    }
}

#[test]
fn a_table_offers_the_same_in_both_and_a_second_tap_seats_no_second_bot() {
    let hosting = |slots| {
        let table = Offer { rematch_of: None, ..offer(1, slots) };
        let stage = Stage::member(Lang::En, Kind::Account);
        stage.agenda(|agenda| agenda.offers.push(table)).answer(Ok(Reply::Seated(REMATCH)))
    };
    let choices = |stage: &Stage| Waiting::new(REMATCH).choices(&stage.app.world);
    let host = Slot::Taken(occupant(1));
    let stage = hosting(vec![host.clone(), Slot::Open, Slot::Open]);
    assert_offered_in_both(&choices(&stage), &stage.text(), &page(REMATCH, &stage.app.world));

    let later = hosting(vec![host, Slot::Taken(Occupant::Bot(Level::Novice)), Slot::Open]);
    let first_bot = |stage| choices(stage)[1].with_nested()[1].id.clone();
    assert_ne!(first_bot(&stage), first_bot(&later));
}

#[test]
fn a_refused_word_can_be_appealed_only_while_it_is_the_draft() {
    let stage = at(under_way());
    let (table, world) = parts(&stage);
    let mut playing = Playing::default();
    playing.play(play_at(&table.record.game, "e2", "жа"), table, world);
    playing.answer(&Err(Foul::NotAWord(crate::dictionary::Absence::Unknown).into()), world);
    assert!(!playing.note_draft(&word("жа")));
    assert_eq!(labels(&playing.choices(world))[..2], ["Let it count", "Report a missing word"]);
    assert!(playing.note_draft(&word("жак")));
    assert_eq!(labels(&playing.choices(world))[0], "Pass");
}

#[test]
fn an_appeal_is_asked_even_while_someone_is_away_and_y_allows_it() {
    let stage = appealed(at(under_way()), 1).table(|table| table.seats[1].disconnected = true);
    let (choices, html) =
        (Playing::default().choices(&stage.app.world), page(GAME, &stage.app.world));
    assert!(html.contains("taras asks to let ЖА count"));
    let mut answered =
        stage.shows("taras asks to let ЖА count").press(&[Key::Ctrl('y')]).typing("y");
    let allow = Action::AnswerAppeal { word: word("жа"), allow: true };
    assert_eq!(answered.commands(), [allow.into()]);
    assert_offered_in_both(&choices, &answered.press(&[Key::Esc]).text(), &html);
}

#[test]
fn whoever_asked_is_told_what_became_of_a_draw_or_an_appeal() {
    let news = |before: Stage, change: fn(&mut TableView)| {
        let mut playing = Playing::default();
        playing.follow(&before.app.world);
        told(playing.follow(&before.table(change).app.world))
    };
    let offering = at(under_way()).table(|table| table.seats[0].offers_draw = true);
    let declined = news(offering, |table| table.seats[0].offers_draw = false);
    assert_eq!(declined, ["Your offer of a draw is declined."]);
    let refused = news(appealed(at(under_way()), 0), |table| table.appeal = None);
    assert_eq!(refused, ["ЖА was not allowed."]);
    let overtaken = news(appealed(at(under_way()), 0), |table| {
        table.appeal = None;
        Arc::make_mut(&mut table.record).events += 1;
    });
    assert_eq!(overtaken, ["The request for ЖА has lapsed."]);
}

#[test]
fn a_turn_that_ran_out_is_not_told_as_a_pass() {
    let last_event = |event| {
        let stage = at(ended(under_way(), event));
        let (table, world) = parts(&stage);
        status::last_event(table, world).unwrap()
    };
    assert!(last_event(Event::Timeout { seat: 0 }).contains("the third time loses"));
    assert!(last_event(Event::Pass { seat: 0 }).contains("three each is a draw"));
}

#[test]
fn leaving_in_the_opening_is_no_resignation() {
    let stage = at(ended(balda(), Event::Resign { seat: 1 }));
    let (table, world) = parts(&stage);
    assert_eq!(result::headline(table, world), "Aborted");
    assert!(scores::all(table, world).iter().all(|score| score.state.is_none()));
    assert!(!page(GAME, world).contains("resigned") && !stage.text().contains("resigned"));
}

#[test]
fn a_draw_is_only_what_everyone_shares() {
    let headline = |leaver| {
        let game = random_game(format(Lang::En, Variant::Classic, 5, 3), 3, 1);
        let stage = at(ended(ended(game, Event::Resign { seat: leaver }), Event::DrawAgreed));
        let (table, world) = parts(&stage);
        result::headline(table, world)
    };
    assert_eq!([0, 2].map(headline), ["First: taras, Мирослава", "You share first place"]);
}

#[test]
fn every_accuracy_has_its_name_and_a_word_that_was_found_is_not_called_missed() {
    for seed in 0..20 {
        let game = random_game(Format::usual(Lang::En), usize::MAX, seed);
        let review = Review::of(&game, &Dictionary::built_in(Lang::En));
        let stage = at(game).change(|world| world.review = Some(Arc::new(review)));
        let (table, world) = parts(&stage);
        let names =
            Vec::from_iter(review::accuracies(table, world).into_iter().map(|player| player.name));
        assert_eq!(names, ["olena", "taras"]);
        let missed = result::notable_words(table, world)[1].unwrap();
        assert!(
            table.record.game.plays().all(|(seat, play)| seat != 0 || play.word != missed.word)
        );
    }
}

#[test]
fn a_rematch_is_followed_declined_and_taken_back_by_leaving() {
    let offered = || finished().agenda(|agenda| agenda.offers.push(rematch_from(1, 2)));
    let after = |change: fn(&mut Agenda)| {
        let (stage, mut outcome) = (offered(), Outcome::default());
        outcome.follow(&stage.app.world);
        outcome.follow(&stage.agenda(|agenda| agenda.offers.clear()).agenda(change).app.world)
    };
    assert_eq!(told(after(|_| {})), ["There will be no rematch this time."]);
    assert_eq!(after(|agenda| agenda.live_game = Some(REMATCH)), [Cue::Go(Place::Game(REMATCH))]);

    let (stage, mut outcome) = (offered(), Outcome::default());
    let (table, world) = parts(&stage);
    outcome.follow(world);
    let Choice { id, step: Step::Here, .. } = Outcome::leave(table, world) else { panic!() };
    let withdraw = Cue::Send(LobbyCommand::Withdraw(REMATCH).into());
    assert_eq!(outcome.take(&id, world), [withdraw, Cue::Go(Place::Back)]);
    outcome.follow(world);
    assert_eq!(outcome.follow(&stage.agenda(|agenda| agenda.offers.clear()).app.world), []);
}

#[test]
fn a_spectator_of_a_page_goes_on_to_the_rematch_unless_they_are_replaying() {
    let stage = as_a_spectator(finished()).table(|table| table.rematch = Some(REMATCH));
    let goes_on = |spot| {
        AtTable::new(GAME, spot).follow(&stage.app.world).contains(&Cue::Go(Place::Game(REMATCH)))
    };
    assert_eq!([Spot::default(), Spot::at(1)].map(goes_on), [true, false]);
}

#[test]
fn a_page_can_report_any_played_word_and_its_meaning() {
    let stage = at(under_way());
    let world = &stage.app.world;
    for (number, word) in [(0, "балда"), (1, "фалда"), (2, "лак")] {
        let page = AtTable::new(GAME, Spot::at(number));
        let (choices, html) = (page.choices(world), html(world, |reader| page.page(reader, world)));
        for id in [format!("words-report:{word}"), format!("words-report-meaning:{word}")] {
            assert!(html.contains(&id) && choices.iter().any(|choice| choice.id.to_string() == id));
        }
    }
}
