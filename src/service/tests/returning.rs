//! Guests who come back, guests who sign in, and owners who have forgotten their password.

use jiff::SignedDuration;

use super::*;
use crate::engine::Level;
use crate::store::guests;

fn register(name: &str) -> Command {
    AccountCommand::Register { name: name.into(), settings: Settings::in_language(Lang::En) }.into()
}

fn recover(code: &RecoveryCode) -> Command {
    let new = Password::new("a new password");
    AccountCommand::Recover { name: "olena".into(), code: code.clone(), new }.into()
}

async fn code_from(session: &mut Session, command: Command) -> RecoveryCode {
    let Ok(Reply::RecoveryCode(code)) = session.execute(command).await else { panic!("no code") };
    code
}

async fn set_a_password(venue: &Venue) -> RecoveryCode {
    let change = AccountChange::SetPassword { current: None, new: Password::new("the old one") };
    code_from(&mut venue.screen(1).await, change.into()).await
}

async fn prune_in(venue: &Venue, days: i64) {
    let then = Timestamp::now() + SignedDuration::from_hours(24 * days);
    venue.store.write(move |db| guests::prune(db, then)).await.unwrap();
}

#[tokio::test(start_paused = true)]
async fn a_guest_holds_their_name_for_as_long_as_their_code_lasts() {
    let venue = Venue::open(0).await;
    let mut gus = venue.guest("gus").await;
    let code = gus.me().unwrap().resume_code.clone().unwrap();
    let report = Report { lang: Lang::En, word: word("grue"), missing: true };
    gus.execute(Command::Report(report)).await.unwrap();
    drop(gus);
    settle().await;
    let attempt = async |command| venue.visit(Credential::None).await.execute(command).await;
    let resume = || Command::from(AccountCommand::Resume(code.clone()));

    // Twenty days pass, and then a visit gives the guest all thirty again.
    venue.edit("UPDATE players SET seen_at = seen_at - 20 * 86400000").await;
    assert_eq!(attempt(resume()).await, Ok(Reply::Done));
    settle().await;
    prune_in(&venue, GUEST_DAYS - 1).await;
    assert_eq!(attempt(register("GUS")).await, Err(Refusal::GuestsName));

    prune_in(&venue, GUEST_DAYS + 1).await;
    assert_eq!(attempt(resume()).await, Err(Refusal::NoSuchSeat));
    assert_eq!(attempt(register("gus")).await, Ok(Reply::Done));
}

#[tokio::test(start_paused = true)]
async fn a_guest_signs_in_only_by_agreeing_to_leave_all_that_they_have_by_then() {
    let venue = Venue::open(1).await;
    let recovery_code = set_a_password(&venue).await;
    let mut gus = venue.guest("gus").await;
    let code = gus.me().unwrap().resume_code.clone().unwrap();
    let mut second_screen = venue.visit(Credential::None).await;
    second_screen.execute(AccountCommand::Resume(code.clone()).into()).await.unwrap();
    gus.execute(host(PER_TURN)).await.unwrap();
    let sign_in =
        AccountCommand::SignIn { name: "olena".into(), password: Password::new("the old one") };
    let table = vec![Belonging::Table(GameId(1))];
    for way in [sign_in.clone().into(), recover(&recovery_code)] {
        assert_eq!(gus.execute(way).await, Err(Refusal::WouldLeave(table.clone())));
    }

    let game = LobbyCommand::PlayBot(Format::usual(Lang::En), Level::Novice);
    second_screen.execute(game.into()).await.unwrap();
    let leaving = |agreed| Command::from(AccountCommand::Leaving(agreed, sign_in.clone().into()));
    let Err(Refusal::WouldLeave(all)) = gus.execute(leaving(table)).await else {
        panic!("not asked")
    };
    assert!(all.contains(&Belonging::Game(GameId(2))));
    gus.execute(leaving(all)).await.unwrap();
    assert_eq!(gus.me().unwrap().player.name, "olena");

    drop(second_screen);
    gus.execute(AccountCommand::Resume(code).into()).await.unwrap();
    assert_eq!(gus.agenda().live_game, Some(GameId(2)));
}

#[tokio::test(start_paused = true)]
async fn a_recovery_code_works_once_and_ends_every_other_way_in_but_the_keys() {
    let venue = Venue::open(1).await;
    let first = set_a_password(&venue).await;
    let mut thief = venue.screen(1).await;
    let cookie = thief.issue_cookie().await.unwrap();
    let mut owner = venue.visit(Credential::None).await;
    let as_typed = RecoveryCode::read(&first.reveal().to_lowercase().replace('-', " "));
    let second = code_from(&mut owner, recover(&as_typed)).await;
    assert_eq!(owner.me().unwrap().player.name, "olena");
    assert_eq!(dismissal(&mut thief).await, Dismissal::PasswordChanged);
    assert_eq!(venue.service.recognise(&cookie).await.unwrap().1, None);
    assert_eq!(owner.execute(recover(&first)).await, Err(Refusal::WrongRecoveryCode));

    let replace = |current: &str| {
        Command::from(AccountChange::NewRecoveryCode { current: Some(Password::new(current)) })
    };
    assert_eq!(owner.execute(replace("the old one")).await, Err(Refusal::WrongPassword));
    let third = code_from(&mut owner, replace("a new password")).await;
    assert_eq!(owner.execute(recover(&second)).await, Err(Refusal::WrongRecoveryCode));
    venue.service.reset_password(&player(1)).await.unwrap();
    let mut visitor = venue.visit(Credential::None).await;
    assert_eq!(visitor.execute(recover(&third)).await, Err(Refusal::WrongRecoveryCode));
}

#[tokio::test(start_paused = true)]
async fn wrong_recovery_codes_are_limited_like_passwords_and_deleting_erases_the_hash() {
    let venue = Venue::open(1).await;
    let code = set_a_password(&venue).await;
    let mut stranger = venue.visit(Credential::None).await;
    for _ in 0..10 {
        let answer = stranger.execute(recover(&RecoveryCode::random())).await;
        assert_eq!(answer, Err(Refusal::WrongRecoveryCode));
    }
    assert_eq!(stranger.execute(recover(&code)).await, Err(Refusal::TooManyAttempts));

    assert_eq!(venue.count("players WHERE length(recovery_hash) = 64"), 1);
    venue.screen(1).await.execute(AccountChange::Delete.into()).await.unwrap();
    assert_eq!(venue.count("players WHERE recovery_hash IS NOT NULL"), 0);
}
