//! What a player is told, whether or not they are here.

use tokio::sync::broadcast::Receiver;

use super::playing::{own_seat, play_until, resign};
use super::*;
use crate::rules::testing::BEST;

const SLOW: Clock = Clock::correspondence(1);
const HOUR: Duration = Duration::from_secs(3600);

impl Venue {
    pub(super) async fn news_for(&self, id: i64) -> Vec<News> {
        let inbox = self.service.inbox(PlayerId(id)).await.unwrap();
        inbox.into_iter().map(|notice| notice.news).collect()
    }
}

/// Who has been called for what since the last look.
pub(super) fn calls(announced: &mut Receiver<(PlayerId, Notice)>) -> Vec<(i64, NoticeKind)> {
    let all = std::iter::from_fn(|| announced.try_recv().ok());
    all.map(|(player, notice)| (player.0, notice.kind())).collect()
}

fn id_of(session: &Session) -> i64 {
    session.me().unwrap().player.id.0
}

/// The inbox as a screen has it.
pub(super) fn shown(session: &mut Session) -> Vec<Notice> {
    session.agenda().inbox(PlayerId(id_of(session)))
}

/// The two players of a game, the one to move first.
fn by_turn(mut players: [Session; 2]) -> [Session; 2] {
    if players[0].table().unwrap().record.game.to_move() != Some(own_seat(&mut players[0])) {
        players.reverse();
    }
    players
}

async fn after_moves(venue: &Venue, clock: Clock, moves: usize) -> [Session; 2] {
    let mut players = venue.game(clock).await;
    play_until(&mut players, &[BEST, BEST], moves).await;
    players
}

fn verdicts(news: &[News]) -> Vec<Verdict> {
    let verdict = |news: &News| if let News::Result(it) = news { Some(it.verdict) } else { None };
    news.iter().filter_map(verdict).collect()
}

#[tokio::test(start_paused = true)]
async fn a_move_is_told_once_to_the_next_player_and_leaves_the_inbox_of_the_last() {
    let venue = Venue::open(2).await;
    let [mut first, second] = by_turn(venue.game(SLOW).await);
    let mut announced = venue.service.notices();
    let (mover, next) = (id_of(&first), id_of(&second));
    drop(second);
    first.execute(Action::Pass { ply: 0 }.into()).await.unwrap();
    first.execute(AccountChange::Rename("renamed".into()).into()).await.unwrap();
    settle().await;
    assert_eq!(calls(&mut announced), [(next, NoticeKind::Move)]);
    assert_eq!(venue.news_for(mover).await, []);
    assert_eq!(venue.news_for(next).await, [News::Move { is_in_a_hurry: true }]);
}

#[tokio::test(start_paused = true)]
async fn a_result_waits_through_a_crash_with_its_rating_until_its_game_is_shown() {
    let venue = Venue::open(2).await;
    let [winner, mut loser] = after_moves(&venue, SLOW, 10).await;
    drop(winner);
    settle().await;
    resign(&mut loser).await;
    assert_eq!(venue.news_for(2).await, [], "whoever saw the end needs no notice");

    let venue = venue.after_a_crash().await;
    let (mut lobby, mut board) = (venue.screen(1).await, venue.screen(1).await);
    let inbox = shown(&mut lobby);
    let [Notice { news: News::Result(outcome), others, .. }] = &inbox[..] else { panic!() };
    let record = venue.service.game(GameId(1), None).await.unwrap();
    let seat = record.seat_of(PlayerId(1)).unwrap();
    assert_eq!((outcome.verdict, others[0].id()), (Verdict::Won, Some(PlayerId(2))));
    assert_eq!(outcome.scores[0], record.game.standings()[seat].score);
    assert!(outcome.rating_gain > Some(0) && outcome.rating_gain == record.rating_gain(seat));

    lobby.note_shown();
    settle().await;
    assert_eq!(shown(&mut lobby).len(), 1);
    board.execute(Command::Open(GameId(1))).await.unwrap();
    board.note_shown();
    settle().await;
    assert_eq!((shown(&mut lobby), venue.count("notices")), (Vec::new(), 0));
}

#[tokio::test(start_paused = true)]
async fn a_clock_warns_once_before_it_runs_out_and_the_loss_is_told_even_at_the_board() {
    let venue = Venue::open(2).await;
    let [mut late, waiting] = by_turn(after_moves(&venue, SLOW, 2).await);
    let (mut announced, id) = (venue.service.notices(), id_of(&late));
    let left = late.table().unwrap().deadline.unwrap() - Instant::now().into_std();
    tokio::time::advance(left - 13 * HOUR).await;
    settle().await;
    assert_eq!(calls(&mut announced), []);
    tokio::time::advance(2 * HOUR).await;
    settle().await;
    settle().await;
    assert_eq!(calls(&mut announced), [(id, NoticeKind::Clock)]);
    assert!(matches!(shown(&mut late)[..], [Notice { news: News::LowClock(_), .. }]));
    tokio::time::advance(12 * HOUR).await;
    settle().await;
    assert_eq!(verdicts(&venue.news_for(id).await), [Verdict::LostOnTime]);
    assert_eq!(venue.news_for(id_of(&waiting)).await, []);
}

#[tokio::test(start_paused = true)]
async fn whoever_was_claimed_against_is_told_on_coming_back() {
    let venue = Venue::open(2).await;
    let [mut stays, leaves] = after_moves(&venue, PER_TURN, 2).await;
    drop(leaves);
    tokio::time::sleep(Duration::from_secs(61)).await;
    stays.execute(Action::Claim.into()).await.unwrap();
    assert_eq!(verdicts(&venue.news_for(2).await), [Verdict::LostByAbsence]);
}

#[tokio::test(start_paused = true)]
async fn a_challenge_calls_its_guest_and_declining_it_leaves_word_for_its_host() {
    let venue = Venue::open(2).await;
    let mut announced = venue.service.notices();
    let name = player(2).name;
    let challenge = LobbyCommand::Challenge { terms: terms(SLOW), name };
    venue.screen(1).await.execute(challenge.into()).await.unwrap();
    settle().await;
    assert_eq!(calls(&mut announced), [(2, NoticeKind::Challenge)]);
    venue.screen(2).await.execute(LobbyCommand::Withdraw(GameId(1)).into()).await.unwrap();
    settle().await;
    assert_eq!(calls(&mut announced), [(1, NoticeKind::Friend)]);
    assert_eq!(
        (venue.news_for(1).await, venue.news_for(2).await),
        (vec![News::TableClosed], vec![])
    );

    // The notice names the other player, so it goes with their account.
    let mut host = venue.screen(1).await;
    venue.screen(2).await.execute(AccountChange::Delete.into()).await.unwrap();
    assert_eq!((shown(&mut host), venue.count("notices")), (Vec::new(), 0));
}

#[tokio::test(start_paused = true)]
async fn a_friend_at_the_table_calls_its_absent_host_and_an_expired_table_says_so() {
    let venue = Venue::open(2).await;
    let mut host = venue.screen(1).await;
    host.execute(LobbyCommand::Invite(Format::usual(Lang::En), None).into()).await.unwrap();
    let code = host.agenda().offers[0].code.clone().unwrap();
    drop(host);
    settle().await;
    let (mut announced, mut friend) = (venue.service.notices(), venue.screen(2).await);
    friend.execute(LobbyCommand::JoinByCode(code).into()).await.unwrap();
    settle().await;
    assert_eq!(calls(&mut announced), [(1, NoticeKind::Friend)]);
    assert_eq!(venue.news_for(1).await, [News::FriendWaits]);
    tokio::time::advance(25 * HOUR).await;
    settle().await;
    assert_eq!(venue.news_for(1).await, [News::TableClosed]);
}

#[tokio::test(start_paused = true)]
async fn clearing_spares_what_came_later_and_a_full_inbox_drops_its_oldest() {
    let venue = Venue::open(2).await;
    let close = |table| {
        move |db: &store::Db| {
            store::notices::add_closing(db, GameId(table), None, &[PlayerId(1)])?;
            Ok(db.execute("UPDATE notices SET at = subject WHERE subject = ?1", [table])?)
        }
    };
    for table in 1..=103 {
        venue.store.write(close(table)).await.unwrap();
    }
    assert_eq!((venue.count("notices"), venue.count("notices WHERE subject <= 3")), (100, 0));
    let mut session = venue.screen(1).await;
    let second_newest = session.agenda().unseen[1].at;
    session.execute(Command::ClearInbox(None, second_newest)).await.unwrap();
    let left = Vec::from_iter(session.agenda().unseen.iter().map(|notice| notice.subject));
    assert_eq!(left, [Subject::Game(GameId(103))]);
    venue.service.remove_what_has_expired().await;
    assert_eq!(venue.store.write(|db| store::notices::of(db, PlayerId(1))).await.unwrap(), []);
}

#[tokio::test(start_paused = true)]
async fn a_hidden_tab_misses_a_message_and_the_end_until_it_is_shown_again() {
    let venue = Venue::open(3).await;
    let [mut hidden, mut other] = after_moves(&venue, PER_TURN, 2).await;
    other.execute(Command::Say("seen at once".into())).await.unwrap();
    settle().await;
    hidden.note_attention(Attention::Away);
    let mut spectator = venue.screen(3).await;
    spectator.execute(Command::Open(GameId(1))).await.unwrap();
    spectator.execute(Command::Say("a hint".into())).await.unwrap();
    settle().await;
    assert_eq!(venue.count("notices"), 0);
    resign(&mut other).await;
    for line in ["good game", "and good night"] {
        other.execute(Command::Say(line.into())).await.unwrap();
        settle().await;
    }
    hidden.note_shown();
    settle().await;
    let news = venue.news_for(1).await;
    assert_eq!((news.len(), verdicts(&news)), (2, vec![Verdict::Won]));
    assert!(news.contains(&News::Message("and good night".into())));

    let block = |blocked| AccountChange::Block { player: PlayerId(2), blocked }.into();
    hidden.execute(block(true)).await.unwrap();
    assert_eq!(shown(&mut hidden).len(), 1);
    hidden.note_attention(Attention::Focused);
    settle().await;
    assert_eq!(shown(&mut hidden), []);
}
