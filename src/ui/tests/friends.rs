//! Inviting, being invited, following, and letting a word count.

use std::sync::Arc;

use super::gallery::{finished, offer, under_way};
use super::stage::{SMALLEST, Stage};
use crate::dictionary::{Absence, Lang};
use crate::present::World;
use crate::protocol::testing::{occupant, player};
use crate::protocol::*;
use crate::rules::testing::{PER_TURN, balda, make, play_at, word};
use crate::rules::{Clock, Format, Foul, Source};
use crate::ui::Key::{Ctrl, Esc};
use crate::ui::{App, Intent};

const LINE: &str = "ssh -t balda.example.org join ABCDEFGHJK";

fn code() -> Code {
    Code::find(LINE)
}

fn table_of(host: i64, other: Slot, clock: Clock) -> Offer {
    let terms = Terms { private: true, ..Terms::usual(Format::usual(Lang::Uk), clock) };
    Offer { terms, code: Some(code()), ..offer(9, host, vec![Slot::Taken(occupant(host)), other]) }
}

pub fn hosting(lang: Lang, kind: Kind) -> Stage {
    Stage::member(lang, kind)
        .agenda(|agenda| agenda.offers = vec![table_of(1, Slot::Open, PER_TURN)])
        .answer(Ok(Reply::Seated(GameId(9))))
}

/// A friend has sat down at the player's table, and is ready.
pub fn called(stage: Stage) -> Stage {
    let mut table = table_of(1, Slot::Taken(occupant(2)), PER_TURN);
    table.readiness.delays.insert(PlayerId(1), Delay::NotReady);
    stage.agenda(|agenda| agenda.offers = vec![table])
}

fn arriving(lang: Lang, answer: Answer) -> Stage {
    let mut stage = Stage::newcomer(lang);
    stage.app = App::new(stage.app.world.clone(), "olena", Some(Intent::Join(code())));
    assert_eq!(stage.commands(), [Command::ReadInvitation(code())]);
    stage.answer(answer)
}

fn invitation(clock: Clock) -> Answer {
    Ok(Reply::Invitation(table_of(2, Slot::Open, clock).into()))
}

pub fn friends(lang: Lang) -> Stage {
    let score = Tally { wins: 12, draws: 1, losses: 9 };
    let terms = Some(table_of(1, Slot::Open, Clock::correspondence(3)).terms);
    let friend =
        |id| Friend { player: player(id), score, terms: terms.clone(), is_online: id == 4 };
    Stage::member(lang, Kind::Account)
        .change(|world| {
            Arc::make_mut(world.me.as_mut().unwrap()).follows = [2, 3].map(PlayerId).into()
        })
        .agenda(|agenda| agenda.friends_online = vec![PlayerId(2)])
        .answer(Ok(Reply::Friends([2, 3, 4].map(friend).into())))
}

fn refused(lang: Lang, source: Source) -> Stage {
    Stage::member(lang, Kind::Account)
        .at(balda())
        .table(|table| Arc::make_mut(&mut table.record).source = source)
        .typing("балдаж\n")
        .answer(Err(Foul::NotAWord(Absence::Unknown).into()))
}

fn asked(lang: Lang) -> Stage {
    let mut game = balda();
    make(&mut game, "b2", "фалда");
    let appeal = Appeal { seat: 1, play: play_at(&game, "e4", "даж"), undecided: vec![0] };
    Stage::member(lang, Kind::Account).at(game).table(|table| table.appeal = Some(appeal))
}

pub fn scenes(lang: Lang) -> Vec<(&'static str, Stage)> {
    let coming = |agenda: &mut Agenda| agenda.offers[0].readiness.coming = 1;
    vec![
        ("inviting", hosting(lang, Kind::Account)),
        ("inviting_as_a_guest", hosting(lang, Kind::Guest).agenda(coming)),
        ("qr_code", hosting(lang, Kind::Account).typing("k").wait(1)),
        ("lobby_with_a_table", hosting(lang, Kind::Account).press(&[Esc])),
        ("called_in_the_room", called(hosting(lang, Kind::Account))),
        ("called_in_the_lobby", called(Stage::member(lang, Kind::Account))),
        ("welcome_of_a_friend", arriving(lang, invitation(PER_TURN))),
        ("invited", Stage::member(lang, Kind::Account).answer(invitation(PER_TURN))),
        ("friends", friends(lang)),
        ("appeal", refused(lang, Source::Table).press(&[Ctrl('y')])),
        ("appeal_to_answer", asked(lang).press(&[Ctrl('y')])),
    ]
}

#[test]
fn a_newcomer_whose_language_is_unknown_is_welcomed_in_the_tables_until_they_choose() {
    let welcomed = |is_a_guess| {
        let mut stage = Stage::newcomer(Lang::En);
        let world = World { lang_is_a_guess: is_a_guess, ..stage.app.world };
        stage.app = App::new(world, "olena", Some(Intent::Join(code())));
        stage.answer(invitation(PER_TURN))
    };
    assert_eq!(welcomed(false).app.world.lang, Lang::En);
    assert_eq!(welcomed(true).typing("/").wait(1).app.world.lang, Lang::Ru);

    let mut stage = welcomed(true).answer(Ok(Reply::SuggestedName("сова100".into())));
    stage = stage.typing("Оля К\n");
    let (name, settings) = ("Оля К".to_owned(), Settings::in_language(Lang::Uk));
    assert_eq!(stage.commands(), [AccountCommand::Register { name, settings }.into()]);
}

#[test]
fn one_key_gives_a_line_that_is_copied_and_stays_in_sight() {
    let invite = Command::Lobby(LobbyCommand::Invite(Format::usual(Lang::Uk), None));
    assert_eq!(Stage::member(Lang::Uk, Kind::Account).typing("f").wait(1).commands(), [invite]);
    for lang in Lang::ALL {
        let mut stage = Stage { size: SMALLEST, ..hosting(lang, Kind::Guest) };
        assert_eq!(stage.app.take_clipboard().as_deref(), Some(LINE));
        stage.shows("ssh -t balda.example.org \\").shows("join ABCDEFGHJK");
    }
    let mut stage = hosting(Lang::En, Kind::Account).press(&[Esc]).shows("join ABCDEFGHJK");
    assert_eq!(stage.commands(), [Command::Lobby(LobbyCommand::StepAway(GameId(9)))]);
}

#[test]
fn a_host_in_another_game_is_called_once_and_stays_at_the_board() {
    let mut stage = called(Stage::member(Lang::En, Kind::Account).at(balda()));
    assert!(stage.app.take_bell());
    stage = stage.shows("taras is at the table").typing("ф").wait(1).shows("taras is waiting");
    assert!(!stage.app.take_bell() && stage.commands().is_empty());
    let join = Command::Lobby(LobbyCommand::Join(GameId(9)));
    assert_eq!(called(hosting(Lang::En, Kind::Account)).typing("\n").commands(), [join]);
}

#[test]
fn a_newcomer_learns_of_a_dead_code_and_of_an_unrated_game_before_choosing_a_name() {
    arriving(Lang::En, Err(Refusal::NoSuchTable)).typing("ann").shows("No such table");
    arriving(Lang::En, invitation(PER_TURN)).shows("taras invites you").shows("unrated");
}

#[test]
fn a_refused_word_can_be_appealed_at_a_table_alone_and_is_answered_by_digits() {
    let commands = refused(Lang::En, Source::Table).press(&[Ctrl('y')]).typing("y").commands();
    assert!(matches!(&commands[..], [Command::Act(Action::Appeal { ply: 0, play })]
            if play.word == word("балдаж")));
    assert!(!refused(Lang::En, Source::Queue).press(&[Ctrl('y')]).text().contains("it count"));
    let mut stage = asked(Lang::En).shows("taras asks to let ДАЖ count");
    assert!(stage.app.take_bell());
    let allow = Command::Act(Action::AnswerAppeal { word: word("даж"), allow: true });
    assert_eq!(
        stage.typing("/").choosing("Allow the word").wait(1).typing("1").commands(),
        [allow]
    );
}

#[test]
fn a_spectator_goes_on_to_the_rematch_unless_reviewing() {
    let watching = || {
        let mut stage = finished(Lang::En, under_way())
            .table(|table| Arc::make_mut(&mut table.record).seats[0] = occupant(3));
        stage.commands();
        stage
    };
    let rematch = |stage: Stage| stage.table(|table| table.rematch = Some(GameId(8)));
    assert_eq!(rematch(watching()).commands(), [Command::Open(GameId(8))]);
    let mut reviewing = rematch(watching().wait(1).typing("1"));
    assert_eq!(reviewing.commands(), []);
    reviewing.press(&[Esc]).shows("Watch the rematch");
}

#[test]
fn what_was_said_at_a_table_is_gone_when_its_slow_game_begins() {
    let game = crate::protocol::testing::record(9, crate::rules::testing::balda()).summary();
    let waiting = hosting(Lang::En, Kind::Account).shows("Copied");
    let begun = waiting.agenda(|agenda| (agenda.offers, agenda.slow_games) = (vec![], vec![game]));
    assert!(!begun.text().contains("Copied"), "{}", begun.text());
}
