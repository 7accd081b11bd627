//! An even, kind game: its form, its table and its requests.

use std::sync::Arc;

use super::Stage;
use super::gallery::offer;
use crate::dictionary::Lang;
use crate::engine::Level;
use crate::protocol::testing::occupant;
use crate::protocol::*;
use crate::rules::testing::{PER_TURN, balda, kind, kindness, make};
use crate::rules::{Favour, Format, Source};
use crate::ui::Key::{Ctrl, Down, Enter, Right, Up};

const ALL: &[Favour] = &[
    Favour::HeadStart(1, 10),
    Favour::Hints(1, true),
    Favour::TakeBacks(true),
    Favour::GentleWords(true),
];

/// Player 1's private table for two, with every kindness for whoever joins.
pub fn table() -> Offer {
    let usual = Terms::usual(Format::usual(Lang::En), PER_TURN);
    Offer {
        terms: Terms { private: true, kindness: kindness(ALL), ..usual },
        code: Some(Code::read("K7MQ2XW9RT")),
        ..offer(9, 1, vec![Slot::Taken(occupant(1)), Slot::Open])
    }
}

pub fn hosting(lang: Lang) -> Stage {
    Stage::member(lang, Kind::Account)
        .agenda(|agenda| agenda.offers = vec![table()])
        .answer(Ok(Reply::Seated(GameId(9))))
}

/// That table's game after a move each.
pub fn playing(lang: Lang) -> Stage {
    let mut game = kind(balda(), ALL);
    make(&mut game, "b2", "фалда");
    make(&mut game, "b4", "лак");
    Stage::member(lang, Kind::Account).at(game).table(|table| {
        let record = Arc::make_mut(&mut table.record);
        (record.source, record.private, record.rated) = (Source::Table, true, false);
    })
}

pub fn asked(lang: Lang) -> Stage {
    let request = TakeBackRequest { seat: 1, undecided: vec![0] };
    playing(lang).table(|table| table.take_back = Some(request))
}

fn unfolded_form(lang: Lang) -> Stage {
    Stage::member(lang, Kind::Account).typing("n").press(&[Up, Up, Right])
}

pub fn scenes(lang: Lang) -> Vec<(&'static str, Stage)> {
    vec![
        ("kind_form", unfolded_form(lang).press(&[Down, Down, Right, Right, Down, Down, Down])),
        ("kind_table", hosting(lang)),
        ("kind_menu", hosting(lang).typing("e")),
        ("kind_game", asked(lang)),
    ]
}

#[test]
fn the_form_gives_each_seat_its_help_though_the_bots_are_seated_first() {
    let three_with_a_bot_last = [Down, Down, Down, Right, Down, Down, Right];
    let mut stage = Stage::member(Lang::En, Kind::Account)
        .typing("n")
        .press(&three_with_a_bot_last)
        .press(&[Down, Down, Down, Down, Down, Right, Down, Down, Right, Right])
        .shows("+2")
        .press(&[Enter]);
    let [Command::Lobby(LobbyCommand::Host { terms, bots })] = &stage.commands()[..] else {
        panic!("no table was asked for");
    };
    assert_eq!((&bots[..], terms.private, terms.rated), (&Level::ALL[..1], true, false));
    assert_eq!(terms.kindness, kindness(&[Favour::HeadStart(2, 2)]));
}

#[test]
fn folding_the_rows_away_takes_their_kindnesses_back() {
    let mut stage = unfolded_form(Lang::En).press(&[Down, Right, Up, Right, Enter]);
    let terms = Terms::usual(Format::usual(Lang::En), PER_TURN);
    assert_eq!(stage.commands(), [LobbyCommand::Host { terms, bots: Vec::new() }.into()]);
}

#[test]
fn one_key_answers_a_request_to_take_a_move_back() {
    for (key, allow) in [('y', true), ('x', false)] {
        let mut stage = asked(Lang::En).shows("taras asks to take back ЛАК.").press(&[Ctrl(key)]);
        assert_eq!(stage.commands(), [Action::AnswerTakeBack { ply: 2, asker: 1, allow }.into()]);
    }
    playing(Lang::En).press(&[Ctrl('z')]).shows("Take back ФАЛДА");
}
