//! Text is never a command.

use std::sync::Arc;
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{Stage, scenes};
use crate::dictionary::{Dictionary, Lang};
use crate::protocol::testing::{occupant, player};
use crate::protocol::*;
use crate::rules::testing::{apply, balda, make, seeded};
use crate::rules::{Event, Game};
use crate::ui::Input;
use crate::ui::Key::{self, Ctrl, Enter, Esc};

/// Passing, drawing, resigning, reporting, joining and quitting.
fn harm(stage: &mut Stage) -> Vec<String> {
    let is_harm = |command: &Command| match command {
        Command::Act(action) => !matches!(action, Action::Move { .. }),
        Command::Lobby(command) => !matches!(
            command,
            LobbyCommand::Challenge { .. }
                | LobbyCommand::StopSeeking
                | LobbyCommand::StepAway(_)
                | LobbyCommand::PlayBot(..)
        ),
        Command::Report(_)
        | Command::ReportMeaning(..)
        | Command::Account(AccountCommand::Change(
            AccountChange::Block { .. } | AccountChange::Follow { .. } | AccountChange::Delete,
        )) => true,
        _ => false,
    };
    let commands =
        stage.commands().into_iter().filter(is_harm).map(|command| format!("{command:?}"));
    commands.chain(stage.app.wants_to_quit().then(|| "quit".to_owned())).collect()
}

fn text() -> impl Strategy<Value = String> {
    let lists = Lang::ALL.map(|lang| {
        Vec::from_iter(Dictionary::built_in(lang).words().map(|word| word.to_string()))
    });
    let short =
        Vec::from_iter(lists.iter().flatten().filter(|word| word.chars().count() <= 3).cloned());
    let [uk, ru, en] = lists.map(select);
    let word = prop_oneof![uk, ru, en, select(short)];
    let sentences = [
        "2 more games, yes?",
        "21 рік",
        "9 years",
        "see you at 5",
        "Quit? no",
        "yes/no",
        "1 ще раз",
    ];
    prop_oneof![
        3 => proptest::collection::vec(word, 1..4).prop_map(|words| words.join(" ")),
        1 => select(sentences.to_vec()).prop_map(String::from),
    ]
}

/// The opponent resigns, or else a live game begins.
fn interrupt(stage: Stage) -> Stage {
    if stage.app.world.table.as_ref().is_some_and(|table| table.record.game.is_playing(1)) {
        return stage.table(|table| {
            apply(&mut Arc::make_mut(&mut table.record).game, Event::Resign { seat: 1 })
        });
    }
    stage.agenda(|agenda| agenda.live_game = Some(GameId(7))).at(balda())
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn words_and_sentences_sent_to_any_screen_in_any_way_do_no_harm(
        lang in select(&Lang::ALL[..]),
        ways in proptest::collection::vec(
            (text(), any::<(bool, bool, bool)>(), select(&[0, 80, 450][..]),
                any::<Option<Index>>()),
            scenes(Lang::En).len(),
        ),
    ) {
        for ((name, mut stage), way) in scenes(lang).into_iter().zip(ways) {
            let (text, (after_esc, pasted, entered), gap, change) = way;
            // A question is answered by its first letter, and a form's own text ends in Enter.
            let is_a_question = ["resign", "appeal", "appeal_to_answer"].contains(&name);
            if is_a_question && !after_esc && !pasted && text.starts_with(['y', '1']) {
                continue;
            }
            stage = stage.press(if after_esc { &[Esc] } else { &[] });
            stage.commands();
            let count = text.chars().count();
            for (place, c) in text.chars().enumerate() {
                if change.is_some_and(|change| change.index(count - 1) + 1 == place) {
                    stage = interrupt(stage);
                }
                stage.app.input(if pasted { Input::Pasted(c) } else { Input::Key(Key::Char(c)) });
                let wait = Duration::from_millis(if pasted { 0 } else { gap });
                stage = stage.change(|world| world.now += wait);
            }
            stage = stage.press(if entered { &[Enter] } else { &[] }).wait(3);
            prop_assert_eq!(harm(&mut stage), [""; 0], "{:?} on {}", text, name);
        }
    }
}

fn under_way() -> Game {
    let mut game = balda();
    make(&mut game, "b2", "фалда");
    make(&mut game, "b4", "лак");
    game
}

fn offered_a_draw(lang: Lang) -> Stage {
    Stage::member(lang, Kind::Account)
        .at(under_way())
        .table(|table| table.seats[1].offers_draw = true)
}

#[test]
fn a_word_after_esc_never_acts() {
    for lang in Lang::ALL {
        for word in ["plate", "зима", "door", "army", "книга"] {
            let mut stage = offered_a_draw(lang).press(&[Esc]).typing(word).press(&[Enter]).wait(3);
            assert_eq!(stage.commands(), [], "{word}");
        }
    }
}

#[test]
fn passing_drawing_and_resigning_ask_first_and_only_y_confirms() {
    let actions = [
        ('p', "/2", Action::Pass { ply: 2 }),
        ('d', "/4", Action::AcceptDraw),
        ('r', "/3", Action::Resign),
    ];
    for (lang, (key, by_menu, action)) in
        Lang::ALL.into_iter().flat_map(|lang| actions.clone().map(|action| (lang, action)))
    {
        let asked = || offered_a_draw(lang).press(&[Ctrl(key)]);
        for no in ["\n", "ny", "ay", "нy", " y"] {
            assert_eq!(asked().typing(no).commands(), [], "{no:?}");
        }
        assert_eq!(asked().typing("y").commands(), [Command::Act(action.clone())]);
        assert_eq!(
            offered_a_draw(lang).typing(by_menu).typing("y").commands(),
            [Command::Act(action)]
        );
    }
}

fn with_tables(stage: Stage, ids: &[i64]) -> Stage {
    let table =
        |&id: &i64| super::gallery::offer(id, id, vec![Slot::Taken(occupant(id)), Slot::Open]);
    stage.change(|world| {
        Arc::make_mut(&mut world.overview).open_tables = ids.iter().map(table).collect()
    })
}

#[test]
fn enter_or_a_click_takes_the_table_that_was_seen_or_none() {
    let seen = || {
        with_tables(Stage::member(Lang::En, Kind::Account), &[6, 5]).typing("t").shows("player6")
    };
    let join = |id| vec![Command::Lobby(LobbyCommand::Join(GameId(id)))];
    let second_row = seen().find("player5");
    for (now_open, by_enter, by_click) in
        [(&[7, 6, 5][..], join(6), join(5)), (&[5], vec![], join(5)), (&[7], vec![], vec![])]
    {
        assert_eq!(with_tables(seen(), now_open).press(&[Enter]).commands(), by_enter);
        assert_eq!(
            with_tables(seen(), now_open).point(Input::Click, second_row).commands(),
            by_click
        );
    }
    let empty = Stage::member(Lang::En, Kind::Account).typing("t").shows("New table");
    assert_eq!(with_tables(empty, &[7]).press(&[Enter]).commands(), []);
}

#[test]
fn a_chat_line_is_edited_as_in_a_shell_and_outlasts_a_slip_of_esc() {
    let typed = offered_a_draw(Lang::En)
        .press(&[Ctrl('t')])
        .typing("good gaXme oops")
        .press(&[Ctrl('w'), Key::Backspace]);
    let mended =
        typed.press(&[Key::Left, Key::Left, Key::Left, Key::Delete, Key::WordLeft]).typing("a/b ");
    assert_eq!(
        mended.press(&[Esc, Ctrl('t'), Enter]).commands(),
        [Command::Say("good a/b game".into())]
    );
}

#[test]
fn a_latin_look_alike_is_read_again_when_the_next_letter_shows_the_layout() {
    let stage = Stage::member(Lang::En, Kind::Account).at(balda());
    stage
        .typing("p")
        .shows("З█")
        .typing("ак")
        .shows("РАК█")
        .press(&[Key::Backspace; 3])
        .shows("word: █");
}

#[test]
fn an_opponent_can_be_blocked_before_chatting_and_a_challenge_stays_out_of_a_live_game() {
    let blocked = Stage::member(Lang::En, Kind::Account)
        .at(under_way())
        .typing("/7")
        .shows("Block taras")
        .typing("y");
    let challenge =
        super::gallery::offer(9, 3, vec![Slot::Taken(occupant(3)), Slot::Invited(player(1))]);
    let mut playing = blocked.agenda(|agenda| agenda.live_game = Some(GameId(7)));
    playing.app.take_bell();
    let mut playing = playing.agenda(|agenda| agenda.offers = vec![challenge]);
    assert!(!playing.app.take_bell() && !playing.text().contains("challenges"));
    playing.agenda(|agenda| agenda.live_game = None).shows("challenges you");
}
