//! Several people at one keyboard.

use std::sync::Arc;

use super::gallery::{busy_lobby, under_way};
use super::stage::Stage;
use crate::dictionary::Lang;
use crate::protocol::testing::player;
use crate::protocol::*;
use crate::rules::testing::{apply, make};
use crate::rules::{Event, Game, Source};
use crate::ui::Key::{Down, Enter, Right};

/// A game in which both seats are at the viewer's device.
pub fn shared(lang: Lang, game: Game) -> Stage {
    let sharer = |name: &str| Occupant::Sharer { player: player(1), name: name.to_owned() };
    Stage::member(lang, Kind::Account).at(game).table(|table| {
        let record = Arc::make_mut(&mut table.record);
        record.seats = vec![sharer("Бабуся Мирослава"), sharer("Olya")];
        (record.source, record.rated, record.private) = (Source::Table, false, true);
        table.seats[1].screen = table.seats[0].screen;
    })
}

pub fn after(stage: Stage, change: impl FnOnce(&mut Game)) -> Stage {
    stage.table(|table| change(&mut Arc::make_mut(&mut table.record).game))
}

pub fn scenes(lang: Lang) -> Vec<(&'static str, Stage)> {
    let resign = |game: &mut Game| apply(game, Event::Resign { seat: 1 });
    vec![
        ("at_one_device", busy_lobby(lang).typing("+Mum\nOlya\n")),
        ("game_at_one_device", shared(lang, under_way())),
        ("result_at_one_device", after(shared(lang, under_way()), resign)),
    ]
}

fn device_game(mut stage: Stage) -> DeviceGame {
    match &stage.commands()[..] {
        [.., Command::Lobby(LobbyCommand::PlayHere(device_game))] => (**device_game).clone(),
        other => panic!("{other:?}"),
    }
}

#[test]
fn enter_leads_from_name_to_name_and_starts_the_game_at_an_empty_one() {
    let form = || Stage::member(Lang::En, Kind::Guest).typing("+");
    assert_eq!(device_game(form().typing("\n\n")).names, ["olena", "Player 2"]);
    assert_eq!(
        device_game(form().typing("Mum\nAunt Ira\nA2\n\n")).names,
        ["Mum", "Aunt Ira", "A2"]
    );
}

#[test]
fn a_head_start_stays_with_its_person_when_a_name_before_theirs_is_empty() {
    let form = Stage::member(Lang::En, Kind::Guest).typing("+").press(&[Down; 3]).typing("Olya");
    let unfolded = form.press(&[Down; 6]).press(&[Right]);
    let to_the_last_head_start = unfolded.press(&[Down; 5]);
    let asked = device_game(to_the_last_head_start.press(&[Right, Right, Enter]));
    assert_eq!(asked.names, ["olena", "Player 2", "Olya"]);
    assert_eq!(asked.kindness.help.map(|help| help.head_start), [0, 0, 2, 0]);
}

#[test]
fn the_next_person_is_named_and_gets_nothing_of_the_last_ones_draft() {
    let stage = shared(Lang::En, crate::rules::testing::balda()).typing("фалда").shows("ФАЛДА");
    let stage = after(stage, |game| make(game, "b2", "фалда")).shows("Olya to move: █");
    let stage = after(stage.typing("лак"), |game| apply(game, Event::Pass { seat: 1 }));
    stage.shows("Бабуся Мирослава to move: █");
}
