//! What is refused.

use super::*;
use crate::rules::Players;

#[tokio::test(start_paused = true)]
async fn a_plan_is_checked_whatever_the_front_end_allows() {
    let venue = Venue::open(1).await;
    let (mut session, usual) = (venue.screen(1).await, || plan(System::Rounds, 3));
    let in_hours =
        |hours| Some(crate::lobby::wall_clock() + jiff::SignedDuration::from_hours(hours));
    let bank = |seconds, increment| Clock::Bank { seconds, increment };
    for (plan, refusal) in [
        (plan(System::Rounds, 0), Refusal::TournamentLength(System::Rounds)),
        (plan(System::Rounds, 21), Refusal::TournamentLength(System::Rounds)),
        (plan(System::Arena, 181), Refusal::TournamentLength(System::Arena)),
        (Plan { name: "я".repeat(41), ..usual() }, Refusal::TournamentName),
        (Plan { clock: Clock::correspondence(1), ..usual() }, Refusal::TournamentClock),
        (Plan { clock: Clock::PerTurn { seconds: 0 }, ..usual() }, Refusal::TournamentClock),
        (Plan { clock: Clock::PerTurn { seconds: 601 }, ..usual() }, Refusal::TournamentClock),
        (Plan { clock: bank(3601, 60), ..usual() }, Refusal::TournamentClock),
        (Plan { clock: bank(3600, 61), ..usual() }, Refusal::TournamentClock),
        (
            Plan { format: Format { players: Players::ALL[1], ..usual().format }, ..usual() },
            Refusal::BadTerms,
        ),
        (Plan { starts_at: in_hours(-1), ..usual() }, Refusal::TournamentTime),
        (Plan { starts_at: in_hours(31 * 24), ..usual() }, Refusal::TournamentTime),
    ] {
        assert_eq!(order(&mut session, TournamentCommand::New(plan)).await, Err(refusal));
    }
    assert_eq!(
        order(&mut venue.guest("gus").await, TournamentCommand::New(usual())).await,
        Err(Refusal::NeedsAccount)
    );
    order(
        &mut session,
        TournamentCommand::New(Plan { name: "a\x1b\u{202e}\nb".into(), ..usual() }),
    )
    .await
    .unwrap();
    assert_eq!(session.tournament().unwrap().tournament.plan.name, "a b");
    assert_eq!(order(&mut session, TournamentCommand::Start).await, Err(Refusal::TooFewEntrants));
    assert_eq!(order(&mut session, TournamentCommand::Withdraw).await, Err(Refusal::NotEntered));
}

#[tokio::test(start_paused = true)]
async fn a_player_organises_and_enters_only_so_many() {
    let venue = Venue::open(3).await;
    let mut guest = venue.guest("gus").await;
    let new = || TournamentCommand::New(plan(System::Arena, 5));
    for id in 1..=3 {
        let mut organiser = venue.screen(id).await;
        for _ in 0..5 {
            order(&mut organiser, new()).await.unwrap();
            let code = organiser.tournament().unwrap().code.clone().unwrap();
            assert_eq!(
                guest.execute(join(&code)).await.err(),
                (id == 3).then_some(Refusal::TooManyEntries(10))
            );
        }
        assert_eq!(order(&mut organiser, new()).await, Err(Refusal::TooManyTournaments(5)));
    }
    venue.screen(1).await.execute(AccountChange::Delete.into()).await.unwrap();
    settle().await;
    assert_eq!(guest.agenda().tournaments.len(), 5);
}

#[tokio::test(start_paused = true)]
async fn a_thousand_enter_and_the_next_is_told_that_it_is_full() {
    let evening = Evening::open(plan(System::Rounds, 9), 0).await;
    evening
        .venue
        .edit(
            "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 998)
             INSERT INTO players (id, kind, name, interface, words, bell, created_at)
             SELECT 10 + i, 'account', 'p' || i, 'en', 'en', 0, 0 FROM n;
             INSERT INTO competitors
             SELECT 1, id - 10, id, 1500, 'active', 0, 0, 0, '' FROM players WHERE id >= 10",
        )
        .await;
    let venue = evening.venue.after_a_crash().await;
    assert!(venue.screen(1).await.execute(join(&evening.code)).await.is_ok());
    assert_eq!(
        venue.screen(2).await.execute(join(&evening.code)).await,
        Err(Refusal::TournamentFull)
    );
}

#[tokio::test(start_paused = true)]
async fn an_arena_ends_after_twenty_thousand_games() {
    let mut evening = Evening::started(System::Arena, 180, 2).await;
    evening.end_games(1).await;
    evening
        .venue
        .edit(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 19998)
             INSERT INTO fixtures
             SELECT 1, i, i + 1, 0, 1, i + 1, 'drawn', 0, 1, 0, 9, 9 FROM n",
        )
        .await;
    evening.crash().await;
    evening.play_to_the_end().await;
    assert_eq!(evening.view().tournament.fixtures.len(), 20_000);
}
