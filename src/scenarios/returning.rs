//! A correspondence game as someone finds it who has been away.

use std::sync::Arc;
use std::time::Duration;

use super::{assert_offered_in_both, labels};
use crate::dictionary::Lang;
use crate::present::game::Outcome;
use crate::present::game::review::Spot;
use crate::protocol::testing::{player, record};
use crate::protocol::*;
use crate::rules::testing::*;
use crate::rules::{Clock, Event, Format, Game};
use crate::ui::tests::Stage;
use crate::web::live::LivePage;
use crate::web::pages::game::AtTable;
use crate::web::testing::html;

const GAME: GameId = GameId(7);

fn slow() -> Game {
    game(Format::usual(Lang::Ru), "балда", Clock::correspondence(1))
}

fn at(game: Game) -> Stage {
    Stage::member(Lang::En, Kind::Account).at(game)
}

fn finished() -> Stage {
    let mut game = slow();
    apply(&mut game, Event::Resign { seat: 1 });
    at(game)
}

fn page(stage: &Stage) -> String {
    let world = &stage.app.world;
    html(world, |reader| AtTable::new(GAME, Spot::default()).page(reader, world))
}

/// The terminal at its usual size and at a phone's, and the page.
fn everywhere(mut stage: Stage) -> [String; 3] {
    let usual = stage.text();
    stage.size = ratatui::layout::Size::new(40, 20);
    [usual, stage.text(), page(&stage)]
}

#[test]
fn the_clock_shows_the_turn_and_then_the_reserve() {
    for (hours_left, clock, reserve) in [(82, "10 h 0 min", "72 h"), (50, "50 h 0 min", "using it")]
    {
        let stage = at(slow());
        let deadline = stage.app.world.now + Duration::from_secs(hours_left * 3600);
        for shown in everywhere(stage.table(|table| table.deadline = Some(deadline))) {
            assert!(
                [clock, "Reserve: ", reserve].iter().all(|text| shown.contains(text)),
                "{shown}"
            );
        }
    }
}

#[test]
fn a_last_word_is_shown_with_the_result() {
    let chat = Arc::new(Vec::from_iter(ChatLine::new(player(2), "well played")));
    for shown in everywhere(finished().table(|table| table.chat = chat)) {
        assert!(shown.contains("well played"), "{shown}");
    }
}

#[test]
fn a_rematch_that_began_meanwhile_is_offered_in_the_place_of_another() {
    let rematch = Record { rematch_of: Some(GAME), ..record(8, slow()) }.summary();
    let stage = finished().agenda(|agenda| agenda.slow_games = vec![rematch]);
    let world = &stage.app.world;
    let choices = Outcome::onward(world.table.as_ref().unwrap(), world);
    assert_eq!(labels(&choices), ["Go to the rematch"]);
    assert_offered_in_both(&choices, &stage.text(), &page(&stage));
}
