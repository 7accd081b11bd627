//! The way from an invitation to its game.

use tokio::time::sleep;

use super::playing::*;
use super::*;
use crate::engine::Level;
use crate::rules::testing::BEST;

fn usual() -> Format {
    Format::usual(Lang::En)
}

fn table(session: &mut Session) -> Offer {
    session.agenda().offers[0].clone()
}

async fn invite(host: &mut Session) -> (GameId, Code) {
    let id = seat(host, LobbyCommand::Invite(usual(), None)).await;
    (id, host.agenda().offer(id).unwrap().code.clone().unwrap())
}

async fn read(session: &mut Session, code: &Code) -> Answer {
    session.execute(Command::ReadInvitation(code.clone())).await
}

#[tokio::test(start_paused = true)]
async fn a_table_outlives_a_lost_connection_and_a_crash_and_waits_for_its_host() {
    let venue = Venue::open(2).await;
    let (id, code) = invite(&mut venue.screen(1).await).await;
    sleep(Duration::from_secs(23 * 3600)).await;
    seat(&mut venue.guest("gus").await, LobbyCommand::JoinByCode(code.clone())).await;

    let venue = venue.after_a_crash().await;
    let mut friend = venue.screen(2).await;
    seat(&mut friend, LobbyCommand::JoinByCode(code.clone())).await;
    assert_eq!(table(&mut friend).delay_of(PlayerId(1)), Some(Delay::Offline));
    let mut host = venue.screen(1).await;
    assert!(table(&mut host).calls(PlayerId(1)));
    assert_eq!(read(&mut host, &code).await, Ok(Reply::Seated(id)));
    assert_eq!(friend.agenda().live_game, Some(id));
}

#[tokio::test(start_paused = true)]
async fn inviting_again_gives_the_same_line_and_another_table_closes_nothing() {
    let venue = Venue::open(1).await;
    let mut session = venue.screen(1).await;
    let first = invite(&mut session).await;
    session.execute(host(PER_TURN)).await.unwrap();
    assert_eq!(invite(&mut session).await, first);
    assert_eq!(session.agenda().offers.iter().filter(|offer| offer.code.is_some()).count(), 2);
    let bot_for_two = Command::Lobby(LobbyCommand::Invite(usual(), Some(Level::Club)));
    assert_eq!(session.execute(bot_for_two).await, Err(Refusal::BadTerms));
}

#[tokio::test(start_paused = true)]
async fn a_host_who_does_something_else_is_called_and_not_switched_away() {
    for pastime in [
        LobbyCommand::PlayBot(usual(), Level::Novice),
        LobbyCommand::PlayRated(usual(), Level::Novice),
        LobbyCommand::Seek(usual()),
        LobbyCommand::StepAway(GameId(1)),
    ] {
        let venue = Venue::open(2).await;
        let (mut host, mut friend) = (venue.screen(1).await, venue.screen(2).await);
        let (id, code) = invite(&mut host).await;
        host.execute(Command::Lobby(pastime)).await.unwrap();
        seat(&mut friend, LobbyCommand::JoinByCode(code)).await;
        assert!(table(&mut host).calls(PlayerId(1)) && friend.agenda().live_game.is_none());
        if let Some(other) = host.agenda().live_game {
            assert_eq!(table(&mut friend).delay_of(PlayerId(1)), Some(Delay::Playing));
            host.execute(Command::Open(other)).await.unwrap();
            resign(&mut host).await;
        }
        seat(&mut host, LobbyCommand::Join(id)).await;
        assert_eq!((friend.agenda().live_game, host.agenda().seeking), (Some(id), None));
    }
}

#[tokio::test(start_paused = true)]
async fn only_a_practice_game_is_called_off_and_only_for_a_table_that_waits() {
    let venue = Venue::open(2).await;
    for (mut host, pastime, may_leave) in [
        (venue.guest("gus").await, LobbyCommand::PlayBot(usual(), Level::Novice), true),
        (venue.screen(1).await, LobbyCommand::PlayRated(usual(), Level::Novice), false),
    ] {
        let (id, code) = invite(&mut host).await;
        let with_the_bot = seat(&mut host, pastime).await;
        let go = || Command::Lobby(LobbyCommand::JoinInstead(id));
        assert_eq!(host.execute(go()).await, Err(Refusal::NoSuchTable));
        assert_eq!(host.agenda().live_game, Some(with_the_bot));

        let mut friend = venue.guest(if may_leave { "fay" } else { "fred" }).await;
        seat(&mut friend, LobbyCommand::JoinByCode(code)).await;
        assert_eq!(host.execute(go()).await.is_ok(), may_leave);
        assert_eq!(host.agenda().live_game, Some(if may_leave { id } else { with_the_bot }));
    }
}

#[tokio::test(start_paused = true)]
async fn whoever_has_waited_two_minutes_is_asked_again() {
    let venue = Venue::open(2).await;
    let (mut host, mut friend) = (venue.screen(1).await, venue.screen(2).await);
    let (id, code) = invite(&mut host).await;
    sleep(Duration::from_secs(122)).await;
    seat(&mut friend, LobbyCommand::JoinByCode(code)).await;
    sleep(Duration::from_secs(122)).await;
    seat(&mut host, LobbyCommand::Join(id)).await;
    assert!(table(&mut friend).calls(PlayerId(2)) && !table(&mut host).calls(PlayerId(1)));
    seat(&mut friend, LobbyCommand::Join(id)).await;
    assert_eq!(host.agenda().live_game, Some(id));
}

#[tokio::test(start_paused = true)]
async fn a_visitor_with_no_name_reads_the_invitation_and_is_seen_coming() {
    let venue = Venue::open(1).await;
    let (mut host, mut visitor) = (venue.screen(1).await, venue.visit(Credential::None).await);
    let (_, code) = invite(&mut host).await;
    assert_eq!(read(&mut visitor, &Code::random()).await, Err(Refusal::NoSuchTable));
    let mut coming = async || {
        settle().await;
        table(&mut host).readiness.coming
    };
    let Ok(Reply::Invitation(offer)) = read(&mut visitor, &code).await else { panic!() };
    assert_eq!((offer.hosted_by(), coming().await), (Some(&player(1)), 1));
    visitor.execute(Command::DropInvitation).await.unwrap();
    assert_eq!(coming().await, 0);
    read(&mut visitor, &code).await.unwrap();
    drop(visitor);
    assert_eq!(coming().await, 0);
}

#[tokio::test(start_paused = true)]
async fn a_listed_table_hides_while_its_host_is_gone_and_its_line_leads_to_the_stands_later() {
    let venue = Venue::open(3).await;
    let (mut friend, mut latecomer) = (venue.screen(2).await, venue.screen(3).await);
    venue.screen(1).await.execute(host(PER_TURN)).await.unwrap();
    settle().await;
    assert_eq!(friend.overview().open_tables, []);
    let mut host = venue.screen(1).await;
    sleep(Duration::from_secs(3)).await;
    assert_eq!(friend.overview().open_tables.len(), 1);
    let code = table(&mut host).code.unwrap();
    for session in [&mut friend, &mut host] {
        seat(session, LobbyCommand::JoinByCode(code.clone())).await;
    }
    assert_eq!(read(&mut latecomer, &code).await, Ok(Reply::Opened));
}

#[tokio::test(start_paused = true)]
async fn a_guests_invitation_lasts_as_long_as_an_accounts_and_then_says_that_it_expired() {
    let venue = Venue::open(1).await;
    let (_, code) = invite(&mut venue.guest("gus").await).await;
    let venue = venue.after_a_crash().await;
    let mut friend = venue.screen(1).await;
    sleep(Duration::from_secs(23 * 3600)).await;
    let Ok(Reply::Invitation(offer)) = read(&mut friend, &code).await else { panic!() };
    assert!(!offer.may_be_rated());
    assert_ne!(venue.service.suggest_name("gus", Lang::En).await.unwrap(), "gus");
    sleep(Duration::from_secs(3605)).await;
    let accept = LobbyCommand::JoinByCode(code.clone());
    assert_eq!(friend.execute(accept.into()).await, Err(Refusal::TableExpired));
    assert_eq!(read(&mut friend, &code).await, Err(Refusal::TableExpired));
}

#[tokio::test(start_paused = true)]
async fn a_guest_keeps_the_game_by_setting_a_password() {
    let venue = Venue::open(1).await;
    let mut both = [venue.screen(1).await, venue.guest("gus").await];
    let (id, code) = invite(&mut both[0]).await;
    start(&mut both[1], LobbyCommand::JoinByCode(code)).await;
    both[0].execute(Command::Open(id)).await.unwrap();
    assert!(!play_out(&mut both, &[BEST, BEST]).await.rated);
    let password = AccountChange::SetPassword { current: None, new: Password::new("long enough") };
    both[1].execute(password.into()).await.unwrap();
    let me = both[1].me().unwrap().player.id;
    let profile = venue.service.profile(me, Some(me)).await.unwrap();
    assert_eq!((profile.player.kind, profile.games[0].id), (Kind::Account, id));
}

#[tokio::test(start_paused = true)]
async fn only_wrong_codes_count_against_an_address() {
    let venue = Venue::open(3).await;
    let codes_per_address = crate::limits::Rate::new(2, 3600);
    venue.service.limits.replace(Limits { codes_per_address, ..Limits::default() });
    let mut host = venue.screen(1).await;
    let (_, code) = invite(&mut host).await;
    for _ in 0..3 {
        read(&mut venue.screen(2).await, &code).await.unwrap();
    }
    let mut friend = venue.screen(2).await;
    seat(&mut friend, LobbyCommand::JoinByCode(code.clone())).await;
    let mut late = venue.screen(3).await;
    for _ in 0..3 {
        assert_eq!(read(&mut late, &code).await, Err(Refusal::TableFull));
    }
    for refusal in [Refusal::NoSuchTable, Refusal::NoSuchTable, Refusal::TooManyAttempts] {
        assert_eq!(read(&mut late, &Code::random()).await, Err(refusal));
    }
}
