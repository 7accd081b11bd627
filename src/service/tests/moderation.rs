//! Bans, mutes, complaints and the pruning of guests.

use std::net::IpAddr;

use super::*;
use crate::store::guests;

const HOUR: Duration = Duration::from_secs(3600);
const ELSEWHERE: IpAddr = IpAddr::V4(std::net::Ipv4Addr::new(198, 51, 100, 1));

fn say(text: &str) -> Command {
    Command::Say(text.into())
}

fn register(name: &str) -> Command {
    AccountCommand::Register { name: name.into(), settings: Settings::in_language(Lang::En) }.into()
}

fn id(session: &Session) -> PlayerId {
    session.me().unwrap().player.id
}

async fn is_muted(session: &mut Session) -> bool {
    match session.execute(say("hello")).await {
        Ok(_) => false,
        Err(Refusal::Muted(_)) => true,
        Err(other) => panic!("{other:?}"),
    }
}

impl Venue {
    async fn guest_from(&self, address: IpAddr, name: &str) -> Session {
        let (origin, credential) = (Origin::new(address, &[]), Credential::None);
        let visitor = Visitor { origin, name: String::new(), credential };
        let mut session =
            Session::open(Arc::clone(&self.service), visitor, WayIn::Credential).await.unwrap();
        session.execute(register(name)).await.unwrap();
        session
    }

    async fn impose(&self, sanction: Sanction) -> Ruling {
        self.service.impose(sanction, None, None).await.unwrap().ruling
    }

    /// The lines of the newest complaint, each with its game, or 0 for the lobby.
    async fn quoted(&self) -> Vec<(i64, String)> {
        let lines = self.service.complaints().await.unwrap().remove(0).lines.into_iter();
        lines.map(|line| (line.game.map_or(0, |game| game.0), line.text)).collect()
    }
}

#[tokio::test(start_paused = true)]
async fn a_sanction_is_told_with_its_reason_outlasts_a_crash_and_ends_by_itself() {
    let venue = Venue::open(2).await;
    let mut banned = venue.screen(2).await;
    let mut notices = Vec::new();
    for sanction in [Sanction::Mute(PlayerId(1)), Sanction::BanAccount(PlayerId(2))] {
        let imposed = venue.service.impose(sanction, Some(HOUR), Some("spam\x1b")).await.unwrap();
        let Ruling { since, until, .. } = imposed.ruling;
        assert_eq!(until, Some(since.unwrap() + HOUR));
        notices.push(until.unwrap().as_millisecond());
    }
    let is_told = |notice: Box<SanctionNotice>, until| {
        (notice.reason.as_deref(), notice.until.unwrap().as_millisecond()) == (Some("spam"), until)
    };
    let Dismissal::Banned(notice) = dismissal(&mut banned).await else { panic!() };
    assert!(is_told(notice, notices[1]));

    let venue = venue.after_a_crash().await;
    let Err(Refusal::Muted(notice)) = venue.screen(1).await.execute(say("hi")).await else {
        panic!()
    };
    assert!(is_told(notice, notices[0]));

    venue.edit("UPDATE sanctions SET until = until - 3600001").await;
    let venue = venue.after_a_crash().await;
    assert!(
        !is_muted(&mut venue.screen(1).await).await && !is_muted(&mut venue.screen(2).await).await
    );
    assert!(venue.service.sanctions().await.unwrap().is_empty());
    venue.service.remove_what_has_expired().await;
    assert_eq!(venue.count("sanctions"), 0);
}

#[tokio::test(start_paused = true)]
async fn a_banned_or_unlisted_account_is_off_the_leaderboards_until_the_last_of_those_ends() {
    let venue = Venue::open(3).await;
    venue
        .edit(
            "INSERT INTO standings (player, lang, period, listed, points)
                SELECT id, 'en', 0, 1, id FROM players",
        )
        .await;
    let leaders =
        async || Vec::from_iter(venue.leaders(Measure::Points).await.iter().map(|row| row.0));
    for sanction in [
        Sanction::Mute(PlayerId(1)),
        Sanction::Unlist(PlayerId(2)),
        Sanction::BanAccount(PlayerId(3)),
        Sanction::Unlist(PlayerId(3)),
    ] {
        venue.impose(sanction).await;
    }
    assert_eq!(leaders().await, [1]);
    assert!(!is_muted(&mut venue.screen(2).await).await);
    venue.service.lift_from("#2", Sanction::Unlist).await.unwrap();
    venue.service.lift_from("#3", Sanction::Unlist).await.unwrap();
    assert_eq!(leaders().await, [2, 1]);
    venue.edit("UPDATE sanctions SET until = unixepoch() * 1000 - 1").await;
    assert_eq!(leaders().await, [3, 2, 1]);
}

#[tokio::test(start_paused = true)]
async fn a_guest_stays_muted_on_returning_and_is_unmuted_by_the_name_that_is_listed() {
    let venue = Venue::open(1).await;
    let troll = id(&venue.guest("troll").await);
    settle().await;
    assert_eq!(
        venue.impose(Sanction::Mute(troll)).await.guest_networks,
        ["192.0.2.1/32".parse().unwrap()]
    );

    let venue = venue.after_a_crash().await;
    // The first guest's code has run out, so the name passes to the new one.
    venue.edit("UPDATE players SET resume_code = NULL").await;
    let (mut again, mut renamed) = (venue.guest("Troll").await, venue.guest("angel").await);
    let new = Password::new("a new password");
    renamed.execute(AccountChange::SetPassword { current: None, new }.into()).await.unwrap();
    assert!(is_muted(&mut again).await && is_muted(&mut renamed).await);
    assert_eq!(venue.service.dossier(id(&renamed)).await.unwrap().sanctions.len(), 1);
    assert!(!is_muted(&mut venue.screen(1).await).await);
    assert!(!is_muted(&mut venue.guest_from(ELSEWHERE, "other").await).await);

    // The address is forgotten by now, but a new ruling keeps the one that the old ruling held.
    assert_eq!(venue.impose(Sanction::Mute(troll)).await.guest_networks.len(), 1);
    venue.service.lift_from("troll", Sanction::Mute).await.unwrap();
    assert!(!is_muted(&mut again).await);
    assert!(venue.service.lift_from("troll", Sanction::Mute).await.is_err());
}

#[tokio::test(start_paused = true)]
async fn a_banned_guest_cannot_return_as_another_and_accounts_at_that_address_can() {
    let venue = Venue::open(1).await;
    let mut troll = venue.guest("troll").await;
    venue.impose(Sanction::BanAccount(id(&troll))).await;
    assert!(matches!(dismissal(&mut troll).await, Dismissal::Banned(_)));
    let refused = venue.visit(Credential::None).await.execute(register("angel")).await;
    assert!(matches!(refused, Err(Refusal::Banned(_))));
    assert_eq!((id(&venue.screen(1).await), venue.count("players")), (PlayerId(1), 2));
}

#[tokio::test(start_paused = true)]
async fn a_guests_sanction_spares_those_who_were_there_and_covers_the_address_for_an_hour() {
    for kind in [Sanction::BanAccount as fn(_) -> _, Sanction::Mute] {
        let venue = Venue::open(0).await;
        let troll = id(&venue.guest("troll").await);
        let mut classmate = venue.guest("classmate").await;
        venue.edit("UPDATE players SET created_at = created_at - 86400000").await;
        let since = venue.impose(kind(troll)).await.since.unwrap().as_millisecond();
        assert!(!is_muted(&mut classmate).await);

        // When a newcomer is told that the refusal ends, if there is one.
        let refused_until = async |venue: &Venue, name| {
            let mut newcomer = venue.visit(Credential::None).await;
            match newcomer.execute(register(name)).await.and(newcomer.execute(say("hi")).await) {
                Err(Refusal::Banned(notice) | Refusal::Muted(notice)) => {
                    Some(notice.until.unwrap().as_millisecond())
                }
                other => other.map(|_| None).unwrap(),
            }
        };
        assert_eq!(refused_until(&venue, "first").await, Some(since + 3_600_000));
        venue.edit("UPDATE sanctions SET since = since - 3600001").await;
        let venue = venue.after_a_crash().await;
        assert_eq!(refused_until(&venue, "second").await, None);
        assert_eq!(venue.service.dossier(troll).await.unwrap().sanctions[0].ruling.until, None);
    }
}

#[tokio::test(start_paused = true)]
async fn a_complaint_holds_the_lines_that_its_maker_saw_even_after_the_game_and_a_block() {
    let venue = Venue::open(3).await;
    let mut bystander = venue.screen(3).await;
    for (player, text) in
        [(3, "far before"), (3, "before"), (2, "rude"), (1, "after"), (3, "far after")]
    {
        venue.screen(player).await.execute(say(text)).await.unwrap();
    }
    let [mut victim, mut troll] = venue.game(PER_TURN).await;
    bystander.execute(Command::Open(GameId(1))).await.unwrap();
    bystander.execute(say("unseen")).await.unwrap();
    troll.execute(say("ruder")).await.unwrap();
    settle().await;
    victim.execute(Command::Close).await.unwrap();
    victim
        .execute(AccountChange::Block { player: PlayerId(2), blocked: true }.into())
        .await
        .unwrap();
    let complain = |id| Command::Complain(PlayerId(id), Grievance::Chat);
    assert_eq!(victim.execute(complain(2)).await, Ok(Reply::Complained));
    let expected = [(0, "before"), (0, "rude"), (0, "after"), (1, "ruder")]
        .map(|(game, text)| (game, text.to_owned()));
    assert_eq!(venue.after_a_crash().await.quoted().await, expected);
    assert_eq!(
        venue.service.dossier(PlayerId(2)).await.unwrap().complaints[0].game,
        Some(GameId(1))
    );
    assert_eq!(victim.execute(complain(1)).await, Err(Refusal::Yourself));
    assert_eq!(victim.execute(complain(9)).await, Err(Refusal::NoSuchPlayer));

    bystander.execute(AccountChange::Delete.into()).await.unwrap();
    assert_eq!(venue.quoted().await, expected[1..]);
    troll.execute(AccountChange::Delete.into()).await.unwrap();
    assert_eq!([venue.count("complaints"), venue.count("complaint_lines")], [0, 0]);
}

#[tokio::test(start_paused = true)]
async fn complaints_are_limited_by_address_and_kept_for_ninety_days() {
    let venue = Venue::open(1).await;
    let complain = Command::Complain(PlayerId(1), Grievance::Name);
    let mut answers = Vec::new();
    for number in 0..21 {
        answers.push(venue.guest(&format!("gus{number}")).await.execute(complain.clone()).await);
    }
    assert_eq!(answers[19..], [Ok(Reply::Complained), Err(Refusal::TooManyAttempts)]);
    venue.edit("UPDATE complaints SET made_at = made_at - iif(id > 5, 91, 89) * 86400000").await;
    venue.service.remove_what_has_expired().await;
    venue.edit("UPDATE complaints SET grievance = '?' WHERE id = 1").await;
    venue.service.dismiss_complaint(2).await.unwrap();
    assert!(venue.service.dismiss_complaint(2).await.is_err());
    let left = venue.service.complaints().await.unwrap();
    assert_eq!(Vec::from_iter(left.iter().map(|complaint| complaint.id)), [5, 4, 3]);
    assert!(venue.store.set_aside()[0].starts_with("complaints (id 1)"));
}

#[tokio::test(start_paused = true)]
async fn only_a_guest_who_left_a_day_ago_and_left_nothing_behind_is_pruned() {
    let venue = Venue::open(1).await;
    let names_in = async |venue: &Venue, hours| {
        let then = Timestamp::now() + HOUR * hours;
        venue.store.write(move |db| guests::prune(db, then)).await.unwrap();
        let sql = "SELECT group_concat(name, ' ' ORDER BY id) FROM players WHERE id > 1";
        venue.database().query_row(sql, [], |row| row.get::<_, String>(0)).unwrap()
    };
    let _stays = venue.guest("stays").await;
    drop(venue.guest("passer").await);
    venue.guest("browser").await.issue_cookie().await.unwrap();
    let game = LobbyCommand::PlayBot(Format::usual(Lang::En), crate::engine::Level::Novice);
    let mut player = venue.guest("player").await;
    player.execute(Command::Lobby(game)).await.unwrap();
    player.execute(Command::Open(GameId(1))).await.unwrap();
    drop(player);
    let report = Report { lang: Lang::En, word: word("grue"), missing: true };
    venue.guest("reporter").await.execute(Command::Report(report)).await.unwrap();
    let muted = id(&venue.guest_from(ELSEWHERE, "muted").await);
    venue.impose(Sanction::Mute(muted)).await;
    settle().await;

    assert_eq!(names_in(&venue, 23).await, "stays passer browser player reporter muted");
    assert_eq!(names_in(&venue, 25).await, "stays player reporter muted");
    venue.service.lift(Sanction::Mute(muted)).await.unwrap();
    assert_eq!(names_in(&venue.after_a_crash().await, 32 * 24).await, "player reporter");
}
