//! A server that is closed to strangers, and the operator's invitations.

use super::*;

const DAY: Duration = Duration::from_secs(24 * 3600);
const NOT_INVITED: Answer = Err(Refusal::NotInvited(None));

fn close(venue: &Venue) {
    venue.set_site(Site { access: Access::Invited, ..site() });
}

async fn closed(players: i64) -> Venue {
    let venue = Venue::open(players).await;
    close(&venue);
    venue
}

async fn invite(venue: &Venue, names: &[&str], again: bool) -> Vec<EntryCode> {
    let names = names.iter().map(ToString::to_string).collect();
    let invited = venue.service.invite(names, DAY, again).await.unwrap();
    invited.into_iter().map(|(_, code)| code).collect()
}

async fn try_as_a_stranger(venue: &Venue, command: impl Into<Command>) -> Answer {
    venue.visit(Credential::None).await.execute(command.into()).await
}

async fn enter(venue: &Venue, code: &EntryCode) -> Result<Session> {
    enter_in(venue, code, Lang::En).await
}

async fn enter_in(venue: &Venue, code: &EntryCode, lang: Lang) -> Result<Session> {
    let mut session = venue.visit(Credential::None).await;
    session.execute(AccountCommand::Enter(code.clone(), lang).into()).await.map(|_| session)
}

fn enrol(code: &EntryCode, name: &str, password: Option<&str>) -> AccountCommand {
    let (password, settings) = (password.map(Password::new), Settings::in_language(Lang::En));
    AccountCommand::Enrol { code: code.clone(), name: name.into(), password, settings }
}

fn set_password() -> Command {
    AccountChange::SetPassword { current: None, new: Password::new("correct horse") }.into()
}

#[tokio::test(start_paused = true)]
async fn a_stranger_can_do_and_see_nothing_even_with_a_tables_code() {
    let venue = closed(3).await;
    let _players = venue.game(PER_TURN).await;
    let mut host_screen = venue.screen(3).await;
    host_screen.execute(Command::Say("hello".into())).await.unwrap();
    host_screen.execute(host(PER_TURN)).await.unwrap();
    let code = host_screen.agenda().offers[0].code.clone().unwrap();
    venue.service.announce("Well done, Olena").unwrap();
    settle().await;

    let mut stranger = venue.visit(Credential::Key(key(9))).await;
    let settings = Settings::in_language(Lang::En);
    for command in [
        AccountCommand::Register { name: player(1).name, settings }.into(),
        AccountCommand::Register { name: "newcomer".into(), settings }.into(),
        Command::SuggestName(Lang::En),
        Command::Open(GameId(1)),
        Command::Profile(PlayerId(1)),
        Command::ReadInvitation(code.clone()),
        LobbyCommand::JoinByCode(code).into(),
        TournamentCommand::Open(TournamentId(1)).into(),
    ] {
        assert_eq!(stranger.execute(command.clone()).await, NOT_INVITED, "{command:?}");
    }
    assert_eq!((stranger.overview(), stranger.announcement()), (Arc::default(), None));
    assert_eq!(host_screen.overview().chat.len(), 1);
    assert_eq!(venue.count("players"), 3);
}

#[tokio::test(start_paused = true)]
async fn closing_sends_away_guests_and_onlookers_and_opening_lets_a_guest_back() {
    let venue = Venue::open(2).await;
    let [mut member, _other] = venue.game(PER_TURN).await;
    let (mut guest, mut onlooker) = (venue.guest("gus").await, venue.visit(Credential::None).await);
    onlooker.execute(Command::Open(GameId(1))).await.unwrap();
    let resume = AccountCommand::Resume(guest.me().unwrap().resume_code.clone().unwrap());
    let cookie = guest.issue_cookie().await.unwrap();

    close(&venue);
    assert!(onlooker.table().is_none() && member.table().is_some());
    for stranger in [&mut guest, &mut onlooker] {
        assert_eq!(dismissal(stranger).await, Dismissal::NotInvited(None));
    }
    assert!(tokio::time::timeout(Duration::from_secs(1), dismissal(&mut member)).await.is_err());
    assert_eq!(try_as_a_stranger(&venue, resume.clone()).await, NOT_INVITED);
    assert!(venue.service.recognise(&cookie).await.unwrap().1.is_none());

    venue.set_site(site());
    assert_eq!(try_as_a_stranger(&venue, resume).await, Ok(Reply::Done));
}

#[tokio::test]
async fn wrong_passwords_end_alike_whether_or_not_the_name_is_someones() {
    let venue = closed(2).await;
    venue.screen(1).await.execute(set_password()).await.unwrap();
    for name in [player(1).name, player(2).name, "nobody".into()] {
        let password = Password::new("wrong horse");
        let guess = AccountCommand::SignIn { name: name.clone(), password: password.clone() };
        for _ in 0..10 {
            assert_eq!(try_as_a_stranger(&venue, guess.clone()).await, Err(Refusal::WrongPassword));
        }
        let recover = AccountCommand::Recover { name, code: RecoveryCode::random(), new: password };
        for command in [guess, recover] {
            assert_eq!(try_as_a_stranger(&venue, command).await, Err(Refusal::TooManyAttempts));
        }
    }
}

#[tokio::test]
async fn an_invitation_works_again_until_it_is_replaced_expires_or_gives_way_to_a_password() {
    let venue = closed(0).await;
    let codes = invite(&venue, &["Olena", "Taras", "Ivan"], false).await;
    let later = venue.after_a_crash().await;
    for venue in [&venue, &venue, &later] {
        assert_eq!(enter(venue, &codes[0]).await.unwrap().me().unwrap().player.name, "Olena");
    }
    let renewed = invite(&venue, &["olena"], true).await;
    assert_eq!(enter(&venue, &renewed[0]).await.unwrap().me().unwrap().player.id, PlayerId(1));
    enter(&venue, &codes[1]).await.unwrap().execute(set_password()).await.unwrap();
    venue.edit("UPDATE admissions SET expires_at = 1 WHERE player = 3").await;
    for code in &codes {
        assert_eq!(enter(&venue, code).await.err(), Some(Refusal::DeadInvitation));
    }
    venue.service.remove_what_has_expired().await;
    assert_eq!(venue.service.admissions().await.unwrap().len(), 1);
    assert!(enter(&venue, &invite(&venue, &["Ivan"], true).await[0]).await.is_ok());
}

#[tokio::test(start_paused = true)]
async fn withdrawing_an_invitation_signs_its_owner_out() {
    let venue = closed(0).await;
    let code = &invite(&venue, &["Olena"], false).await[0];
    let mut olena = enter(&venue, code).await.unwrap();
    let cookie = olena.issue_cookie().await.unwrap();
    venue.service.withdraw_admission("olena").await.unwrap();
    assert_eq!(dismissal(&mut olena).await, Dismissal::InvitationWithdrawn);
    assert!(venue.service.recognise(&cookie).await.unwrap().1.is_none());
    assert_eq!(enter(&venue, code).await.err(), Some(Refusal::DeadInvitation));
    assert!(venue.service.withdraw_admission("olena").await.is_err());
}

#[tokio::test(start_paused = true)]
async fn a_list_saved_on_windows_reads_like_a_clean_one() {
    let venue = closed(0).await;
    invite(&venue, &["\u{feff}Olena K\r", "\r", "Taras\r", ""], false).await;
    let owners = venue.service.admissions().await.unwrap().into_iter().flat_map(|one| one.owner);
    assert_eq!(Vec::from_iter(owners.map(|owner| owner.name)), ["Olena K", "Taras"]);
    assert!(venue.service.invite(vec!["\r".into()], DAY, false).await.is_err());
}

#[tokio::test(start_paused = true)]
async fn a_list_with_bad_names_invites_nobody_and_names_each() {
    let venue = closed(1).await;
    invite(&venue, &["Oksana"], false).await;
    let taken = player(1).name;
    for (again, complaints) in [(false, 4), (true, 3)] {
        let names = ["Taras", "x", "TARAS", &taken, "Oksana"].map(String::from).into();
        let error = venue.service.invite(names, DAY, again).await.unwrap_err().to_string();
        assert_eq!(error.lines().count(), 1 + complaints, "{error}");
        assert!(["\"x\"", "\"TARAS\"", &taken].iter().all(|name| error.contains(name)), "{error}");
    }
    assert_eq!((venue.count("players"), venue.count("admissions")), (2, 1));
}

#[tokio::test]
async fn an_invitation_for_anyone_makes_accounts_that_have_a_way_back_until_it_is_used_up() {
    let venue = closed(1).await;
    let (code, own) =
        (&invite(&venue, &[], false).await[0], &invite(&venue, &["Ivan"], false).await[0]);
    assert_eq!(enter(&venue, code).await.err(), Some(Refusal::NeedsName));
    let password = Some("correct horse");
    for (command, refusal) in [
        (enrol(&EntryCode::random(), &player(1).name, password), Refusal::DeadInvitation),
        (enrol(own, "Oksana", password), Refusal::DeadInvitation),
        (enrol(code, &player(1).name, password), Refusal::NameTaken),
        (enrol(code, "Oksana", None), Refusal::PasswordLength),
    ] {
        assert_eq!(try_as_a_stranger(&venue, command).await, Err(refusal));
    }
    let answer = try_as_a_stranger(&venue, enrol(code, "Oksana", password)).await;
    assert!(matches!(answer, Ok(Reply::RecoveryCode(_))));

    venue.edit("UPDATE admissions SET uses = 199 WHERE uses = 1").await;
    venue.screen(9).await.execute(enrol(code, "Taras", None).into()).await.unwrap();
    assert_eq!(venue.screen(9).await.me().unwrap().player.name, "Taras");
    assert_eq!(enter(&venue, code).await.err(), Some(Refusal::DeadInvitation));
}

#[tokio::test(start_paused = true)]
async fn wrong_codes_are_limited_like_passwords_and_right_ones_are_not() {
    let venue = closed(0).await;
    let code = &invite(&venue, &["Olena"], false).await[0];
    let passwords_per_address = crate::limits::Rate::new(2, 3600);
    venue.service.limits.replace(Limits { passwords_per_address, ..Limits::default() });
    for _ in 0..5 {
        enter(&venue, code).await.unwrap();
    }
    for refusal in [Refusal::DeadInvitation, Refusal::DeadInvitation, Refusal::TooManyAttempts] {
        assert_eq!(enter(&venue, &EntryCode::random()).await.err(), Some(refusal));
    }
}

#[tokio::test(start_paused = true)]
async fn an_invited_account_keeps_the_language_in_which_its_owner_first_came() {
    let venue = closed(0).await;
    let code = &invite(&venue, &["Olena"], false).await[0];
    let read = |session: Session| session.me().unwrap().settings.interface;
    assert_ne!(site().default_lang, Lang::Ru);
    assert_eq!(read(enter_in(&venue, code, Lang::Ru).await.unwrap()), Lang::Ru);
    assert_eq!(read(enter_in(&venue, code, Lang::En).await.unwrap()), Lang::Ru);
    let again = &invite(&venue, &["Olena"], true).await[0];
    assert_eq!(read(enter_in(&venue, again, Lang::Uk).await.unwrap()), Lang::Ru);
}
