//! A guest's code, and an account's recovery code.

use super::gallery::{profile, under_way};
use super::stage::Stage;
use crate::dictionary::Lang;
use crate::protocol::*;
use crate::ui::Key::{Ctrl, Down, Enter, Esc, Right};

const CODE: &str = "ABCDE-FGHJK-MNPQR-STUVW";

fn sent(mut stage: Stage) -> Stage {
    assert_eq!(stage.commands().len(), 1);
    stage
}

fn with_a_new_code(lang: Lang) -> Stage {
    Stage::member(lang, Kind::Account).answer(Ok(Reply::RecoveryCode(RecoveryCode::read(CODE))))
}

fn leaving(lang: Lang) -> Stage {
    let belongings = vec![Belonging::Table(GameId(9)), Belonging::Entry(TournamentId(3))];
    let signing_in = Stage::member(lang, Kind::Guest).typing("itaras\nhis password\n");
    sent(signing_in).answer(Err(Refusal::WouldLeave(belongings)))
}

pub fn scenes(lang: Lang) -> Vec<(&'static str, Stage)> {
    let newcomer = || Stage::newcomer(lang);
    let own_profile = Stage::member(lang, Kind::Guest).answer(Ok(profile(1)));
    let way_back = own_profile.press(&[Right; 3]).press(&[Down, Down, Enter]);
    vec![
        ("is_it_you", sent(newcomer().press(&[Enter])).answer(Err(Refusal::GuestsName))),
        ("forgotten_password", newcomer().press(&[Down, Down, Enter, Ctrl('r')])),
        ("recovery_code", with_a_new_code(lang)),
        ("leaving_the_guest", leaving(lang)),
        ("way_back", way_back),
    ]
}

#[test]
fn a_recovery_code_stays_until_it_is_written_down() {
    let stage = with_a_new_code(Lang::En).press(&[Enter, Esc]).shows(CODE).at(under_way());
    let stage = stage.shows(CODE).press(&[Down, Enter]).shows("Esc menu");
    assert!(!stage.text().contains(CODE));
}

#[test]
fn a_guest_who_agrees_signs_in_with_what_was_typed() {
    let commands = leaving(Lang::En).shows("tournament #3").typing("y").commands();
    let [Command::Account(AccountCommand::Leaving(agreed, command))] = &commands[..] else {
        panic!("{commands:?}")
    };
    let password = Password::new("his password");
    assert_eq!(
        (agreed.len(), &**command),
        (2, &AccountCommand::SignIn { name: "taras".into(), password })
    );
}
