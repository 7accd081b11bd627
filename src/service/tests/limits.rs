//! Limits on what one player does, each tried at its edge and just past it.

use super::*;
use crate::limits::Rate;
use crate::protocol::testing::plan;
use crate::store::{Db, account, friends};

/// What the last of the commands is answered, after all the others have been carried out.
async fn last_of(session: &mut Session, commands: impl IntoIterator<Item = Command>) -> Answer {
    let mut answer = Ok(Reply::Done);
    for command in commands {
        answer.unwrap();
        answer = session.execute(command).await;
    }
    answer
}

#[tokio::test(start_paused = true)]
async fn each_rate_of_a_player_refuses_the_first_one_too_many_and_nobody_else() {
    let venue = Venue::open(2).await;
    let two = Rate::new(2, 3600);
    venue.service.limits.replace(Limits {
        reports_per_player: two,
        puzzles_per_player: two,
        new_tournaments_per_player: two,
        offers_per_player: two,
        ..Limits::default()
    });
    let mut sessions = [venue.screen(1).await, venue.screen(2).await];
    let report = Report { lang: Lang::En, word: word("grue"), missing: true };
    for (command, refusal) in [
        (Command::Report(report), Refusal::TooManyAttempts),
        (TrainingCommand::Start(Lang::En, Drill::Puzzles).into(), Refusal::TooFast),
        (TournamentCommand::New(plan(System::Arena, 5)).into(), Refusal::TooFast),
        (TournamentCommand::Enter.into(), Refusal::TooFast),
    ] {
        for session in &mut sessions {
            assert_eq!(last_of(session, vec![command.clone(); 3]).await, Err(refusal.clone()));
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_player_has_ten_keys_five_hundred_blocks_and_two_hundred_follows() {
    let venue = Venue::open(502).await;
    type Addition = fn(&Db, PlayerId) -> store::Result<()>;
    const ME: PlayerId = PlayerId(1);
    let additions: [(Addition, i64, Refusal); 3] = [
        // The account has its first key already.
        (|db, other| players::add_key(db, ME, &key(-other.0)), 9, Refusal::TooManyKeys(10)),
        (|db, other| friends::set_followed(db, ME, other, true), 200, Refusal::TooManyFollows(200)),
        (|db, other| account::set_blocked(db, ME, other, true), 500, Refusal::TooManyBlocks(500)),
    ];
    for (add, room, refusal) in additions {
        let fill = move |db: &Db| (2..2 + room).try_for_each(|other| add(db, PlayerId(other)));
        venue.store.write(fill).await.unwrap();
        let one_more = venue.store.write(move |db| add(db, PlayerId(2 + room))).await;
        assert_eq!(one_more.map_err(Refusal::from), Err(refusal));
    }
}

#[tokio::test(start_paused = true)]
async fn fifty_challenges_wait_for_a_player_and_the_lobby_lists_a_hundred_of_anything() {
    let venue = Venue::open(102).await;
    let mut sessions = Vec::new();
    for id in 2..=102 {
        let mut session = venue.screen(id).await;
        let terms = terms(Clock::correspondence(1));
        session.execute(host(terms.clock)).await.unwrap();
        let challenge = LobbyCommand::Challenge { terms, name: player(1).name };
        let refusal = session.execute(Command::Lobby(challenge)).await.err();
        assert_eq!(refusal, (id > 51).then_some(Refusal::Unavailable));
        sessions.push(session);
    }
    settle().await;
    let overview = sessions[0].overview();
    assert_eq!((overview.online_count, overview.online.len()), (101, 100));
    assert_eq!(overview.open_tables.len(), 100);
}

#[tokio::test(start_paused = true)]
async fn a_long_password_is_refused_and_a_long_chat_line_is_cut() {
    let venue = Venue::open(1).await;
    let mut session = venue.screen(1).await;
    let set = |length| {
        AccountChange::SetPassword { current: None, new: Password::new(&"я".repeat(length)) }.into()
    };
    assert_eq!(last_of(&mut session, [8, 128, 129].map(set)).await, Err(Refusal::PasswordLength));
    assert_eq!(session.execute(set(7)).await, Err(Refusal::PasswordLength));
    session.execute(Command::Say("я".repeat(201))).await.unwrap();
    settle().await;
    assert_eq!(session.overview().chat[0].text(), "я".repeat(200));
}
