use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Position;

use super::Stage;
use crate::dictionary::{Absence, Dictionary, Lang};
use crate::present::World;
use crate::protocol::testing::player;
use crate::protocol::{
    AccountChange, AccountCommand, Action, Announcement, ChatLine, Code, Command, Kind,
    LobbyCommand, Occupant, Reply, Setting,
};
use crate::rules::testing::*;
use crate::rules::{Clock, Event, Format, Foul, Game, Variant};
use crate::ui::Input::{Click, Drag};
use crate::ui::Key::{Backspace, Ctrl, Down, Enter, Left, Right, Tab, Up};

fn playing(game: Game) -> Stage {
    Stage::member(Lang::En, Kind::Account).at(game)
}

fn advance(stage: Stage, change: impl FnOnce(&mut Game)) -> Stage {
    stage.table(|table| change(&mut Arc::make_mut(&mut table.record).game))
}

/// The one move that was sent, as its cell, word and path.
#[track_caller]
fn sent(mut stage: Stage) -> String {
    match &stage.commands()[..] {
        [Command::Act(Action::Move { play, .. })] => {
            format!("{} {} {:?}", play.cell, play.word, play.path)
        }
        other => panic!("{other:?} from\n{}", stage.text()),
    }
}

/// The middle of a cell, found from its column letter and the start word's row.
fn middle(stage: &Stage, name: &str) -> Position {
    let (b3, cell) = (stage.find("Б "), cell(name));
    Position::new(b3.x + 7 * u16::from(cell.column()), b3.y + 3 * u16::from(cell.row()) - 6)
}

#[test]
fn a_typed_word_is_previewed_and_tab_cycles_through_its_places() {
    let stage = playing(balda()).typing("фалда").shows("[Ф]").shows("Tab: place 1 of 2");
    assert_eq!(
        sent(stage.press(&[Tab]).shows("Tab: place 2 of 2").press(&[Enter])),
        "b4 фалда [b4, b3, c3, d3, e3]"
    );
}

#[test]
fn latin_keys_type_a_cyrillic_word_and_are_never_commands() {
    assert_eq!(sent(playing(balda()).typing("afklf\n")), "b2 фалда [b2, b3, c3, d3, e3]");
    assert_eq!(playing(balda()).typing("qprdt").commands(), []);
}

#[test]
fn a_letter_sent_in_two_parts_is_one_letter() {
    assert_eq!(sent(playing(balda()).typing("лаи\u{306}\n")), "b2 лай [c3, b3, b2]");
}

#[test]
fn the_preview_is_the_same_for_a_word_and_for_nonsense() {
    let preview = |text| playing(balda()).typing(text).text().replace(['Ф', 'Ъ'], "?");
    assert_eq!(preview("фалда"), preview("ъалда"));
}

#[test]
fn a_word_is_traced_with_the_arrows() {
    let placed = playing(balda()).press(&[Down, Left]).typing("к").press(&[Up, Right]).typing(" ");
    let strayed = placed.press(&[Right, Left, Up, Left, Down]).shows("ЛАК█");
    assert_eq!(sent(strayed.press(&[Enter])), "b4 лак [c3, b3, b4]");
}

#[test]
fn a_diagonal_is_traced_with_arrows_and_space() {
    let royal = game(format(Lang::Ru, Variant::Royal, 5, 2), "балда", PER_TURN);
    let placed = playing(royal).press(&[Up]).typing("я  ");
    assert_eq!(sent(placed.press(&[Down, Right]).typing(" \n")), "c2 яд [c2, d3]");
}

#[test]
fn a_word_is_made_with_the_mouse_alone() {
    let stage = playing(balda());
    let [b4, b3, c3] = ["b4", "b3", "c3"].map(|name| middle(&stage, name));
    let letter = stage.find("к   л");
    let traced = stage
        .point(Click, b4)
        .point(Click, letter)
        .point(Click, c3)
        .point(Drag, b3)
        .point(Click, b4);
    let play = traced.find("Enter play");
    assert_eq!(sent(traced.point(Click, play)), "b4 лак [c3, b3, b4]");
}

#[test]
fn a_refusal_keeps_the_text_and_names_its_cause() {
    let mut game = balda();
    make(&mut game, "b2", "фалда");
    make(&mut game, "b4", "лак");
    for (text, cause) in [
        ("лак", "Already played by taras"),
        ("балда", "the start word"),
        ("балкон", "does not fit"),
        ("дары", "two new letters"),
    ] {
        let stage = playing(game.clone()).typing(text).press(&[Enter]);
        stage.shows(&format!("{}█", text.to_uppercase())).shows(cause);
    }
    let refused =
        playing(game).typing("дар\n").answer(Err(Foul::NotAWord(Absence::Diminutive).into()));
    refused.shows("a diminutive").shows("ДАР█").press(&[Backspace]).shows("ДА█");
}

#[test]
fn a_word_prepared_in_anothers_turn_is_kept_and_the_turn_rings_the_bell() {
    let mut game = balda();
    make(&mut game, "b2", "фалда");
    let mut stage = playing(game).typing("дар\n").shows("The word is kept");
    assert_eq!(
        (stage.commands(), stage.app.take_bell(), stage.app.window_title()),
        (vec![], false, "Balda".into())
    );
    let mut stage = advance(stage, |game| make(game, "b4", "лак")).shows("taras: ЛАК +3");
    assert_eq!(
        (stage.app.take_bell(), stage.app.window_title()),
        (true, "Your turn · Balda".into())
    );
    assert!(sent(stage.press(&[Enter])).contains("дар"));
}

#[test]
fn resigning_asks_first() {
    assert_eq!(playing(balda()).press(&[Ctrl('r'), Enter]).commands(), []);
    assert_eq!(
        playing(balda()).press(&[Ctrl('r')]).typing("y").commands(),
        [Command::Act(Action::Abort)]
    );
}

#[test]
fn typing_on_as_the_game_ends_chooses_nothing_on_the_result_screen() {
    let mut stage =
        advance(playing(balda()).typing("ла"), |game| apply(game, Event::Resign { seat: 1 }))
            .typing("к\n");
    assert_eq!(stage.commands(), [Command::ReviewIfIdle]);
    let timed_out = advance(playing(balda()), |game| apply(game, Event::Timeout { seat: 0 }));
    let mut stage = timed_out.shows("olena: out of time").typing("цент\n");
    assert_eq!(stage.commands(), [Command::ReviewIfIdle]);
    assert_eq!(stage.wait(2).press(&[Enter]).commands(), [Command::Lobby(LobbyCommand::Rematch)]);
}

#[test]
fn a_mouse_is_told_of_a_bad_cell_and_can_put_its_letter_right_or_erase_it() {
    let stage = playing(balda());
    let ([a1, b4], letter, erase) =
        (["a1", "b4"].map(|name| middle(&stage, name)), stage.find("к   л"), stage.find("я   ←"));
    let astray = stage.point(Click, a1).shows("next to a filled one").point(Click, letter);
    let placed = astray.point(Click, b4).point(Click, letter).shows("first letter and trace");
    placed.point(Click, Position { x: erase.x + 4, ..erase }).shows("Type a letter for this cell");
}

#[test]
fn an_answer_goes_to_the_screen_that_asked_and_not_to_the_one_on_top() {
    let mut asked = playing(balda()).press(&[Ctrl('g')]);
    assert_eq!(asked.commands(), [Command::Hint]);
    let hint = Reply::Hint(play_at(&balda(), "b2", "фалда"));
    asked.typing("/").answer(Ok(hint)).typing("/").shows("Hint: a good word of 5");
}

#[test]
fn menu_hotkeys_work_on_all_three_layouts() {
    for key in ["s", "і", "ы"] {
        let seek = Command::Lobby(LobbyCommand::Seek(Format::usual(Lang::En)));
        assert_eq!(Stage::member(Lang::En, Kind::Account).typing(key).wait(1).commands(), [seek]);
    }
}

#[test]
fn a_refusal_hides_neither_an_alert_nor_an_announcement() {
    let refused = || playing(balda()).typing("балкон\n").shows("does not fit");
    refused().table(|table| table.seats[1].offers_draw = true).shows("taras offers a draw");
    let announce = |world: &mut World| {
        world.announcement = Some(Announcement {
            text: "back soon".into(),
            until: world.now + Duration::from_secs(1),
        });
    };
    refused().change(announce).shows("back soon");
}

#[test]
fn whoever_is_still_in_the_queue_comes_back_to_its_screen() {
    let slow = game(Format::usual(Lang::Ru), "балда", Clock::correspondence(1));
    let queued = Stage::member(Lang::En, Kind::Account).change(|world| {
        Arc::make_mut(&mut world.agenda).seeking = Some((Format::usual(Lang::En), world.now))
    });
    queued.at(slow).shows("Your word").press(&[Ctrl('q')]).shows("Looking for an opponent");
}

#[test]
fn the_first_letter_of_no_never_answers_yes() {
    for lang in [Lang::Uk, Lang::Ru] {
        let asked = || Stage::member(lang, Kind::Account).at(balda()).press(&[Ctrl('r')]);
        assert_eq!(asked().typing("нny").commands(), []);
        assert_eq!(asked().wait(1).typing("1").commands(), [Command::Act(Action::Abort)]);
    }
}

#[test]
fn a_table_code_is_typed_on_any_layout() {
    let join = Command::ReadInvitation(Code::read("NMEMZFYS86"));
    assert_eq!(Stage::member(Lang::Ru, Kind::Account).typing("tjтьуьяаны86\n").commands(), [join]);
}

#[test]
fn bots_of_one_level_are_told_apart_and_a_phone_shows_the_latest_chat() {
    let stage =
        playing(game(format(Lang::En, Variant::Classic, 5, 3), "word", PER_TURN)).table(|table| {
            Arc::make_mut(&mut table.record).seats[1..]
                .fill(Occupant::Bot(crate::engine::Level::Club));
            table.chat = Arc::new(Vec::from_iter(ChatLine::new(player(1), "hello")));
        });
    Stage { size: super::stage::PHONE, ..stage }
        .shows("club bot (1)")
        .shows("club bot (2)")
        .shows("olena: hello");
}

#[test]
fn one_key_goes_to_the_next_correspondence_game_that_waits() {
    let slow = || game(Format::usual(Lang::Ru), "балда", Clock::correspondence(1));
    let waiting = [7, 8].map(|id| crate::protocol::testing::record(id, slow()).summary());
    let stage = playing(slow()).agenda(|agenda| agenda.slow_games = waiting.into());
    assert_eq!(
        stage.shows("^N next game").press(&[Ctrl('n')]).commands(),
        [Command::Open(crate::protocol::GameId(8))]
    );
}

#[test]
fn the_guided_game_takes_any_legal_word_refuses_others_and_ends_one_key_from_the_lobby() {
    let refused = Stage::lesson(Lang::En).shows("Type BRAIN").typing("zrain\n");
    let own = refused.shows("not in our dictionary").press(&[Ctrl('u')]).typing("drain\n");
    let answered = own.shows("You: DRAIN +5").shows("Coach to move").wait(2).shows("Coach: ");
    let done = answered.shows("2 of 3").take_the_hint().take_the_hint().shows("the whole game");
    let mut started = done.press(&[Enter]).shows("Name: olena").press(&[Enter]);
    assert!(matches!(started.commands()[..], [Command::Account(AccountCommand::Register { .. })]));
}

#[test]
fn a_guided_game_on_a_word_list_with_no_move_ends_at_once() {
    let empty = Reply::Lesson(Lang::En, Arc::new(Dictionary::of(&["zoo"])));
    Stage::newcomer(Lang::En).answer(Ok(empty)).shows("the whole game");
}

#[test]
fn each_arrow_of_a_hint_is_clicked_by_itself() {
    let stage = Stage::member(Lang::Ru, Kind::Account);
    let left = stage.find("←→");
    assert_eq!(
        stage.point(Click, left).commands(),
        [AccountChange::Set(Setting::Words(Lang::Uk)).into()]
    );
}

#[test]
fn why_a_player_is_out_is_shown_whole_beside_a_score_of_two_digits() {
    let game = random_game(Format::usual(Lang::En), 12, 1);
    let resigned = super::device::after(playing(game), |game| {
        apply(game, Event::Resign { seat: 1 });
    });
    let shown = resigned.text();
    let scores = String::from_iter(shown.lines().take(7));
    assert!(scores.contains("resigned"), "{shown}");
}
