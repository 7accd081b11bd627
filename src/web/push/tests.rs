//! When pushes are sent and what they say, on a real service with time paused. The push service is
//! a list in memory, so nothing here can open a connection. `tests/e2e/web/push.rs` has a real one.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::http::{Request, Response};
use data_encoding::BASE64URL_NOPAD;
use jiff::{SignedDuration, Timestamp};
use serde_json::Value;
use tokio::time::Instant;
use web_push_native::p256::SecretKey;

use super::client::Post;
use super::message::Message;
use super::{bursts, request};
use crate::dictionary::Lang;
use crate::limits::Origin;
use crate::protocol::testing::{player, subscription};
use crate::protocol::*;
use crate::rules::{Clock, Format};
use crate::service::tests::Venue;
use crate::service::{Attention, Credential, Service, Session, Visitor, WayIn};

/// The player who is called, and the address of their browser.
const ANN: i64 = 1;
const PHONE: &str = "https://push.test/phone";

fn bytes(text: &str) -> Vec<u8> {
    BASE64URL_NOPAD.decode(text.as_bytes()).unwrap()
}

/// Decrypts as the browser in the example of RFC 8291.
fn decrypt(body: &[u8]) -> Vec<u8> {
    let secret = SecretKey::from_slice(&bytes("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"));
    web_push_native::decrypt(body.to_vec(), &secret.unwrap(), &subscription(PHONE).auth.into())
        .unwrap()
}

struct Posted {
    at: Instant,
    request: Request<Vec<u8>>,
}

/// Answers as it has been told to, and then with 201. A host that begins with `hung` never answers.
#[derive(Clone, Default)]
struct Recorder {
    posted: Arc<Mutex<Vec<Posted>>>,
    answers: Arc<Mutex<VecDeque<Response<()>>>>,
}

impl Post for Recorder {
    async fn post(&self, request: Request<Vec<u8>>) -> anyhow::Result<Response<()>> {
        let hangs = request.uri().host().unwrap().starts_with("hung");
        self.posted.lock().unwrap().push(Posted { at: Instant::now(), request });
        if hangs {
            std::future::pending::<()>().await;
        }
        let created = || Response::builder().status(201).body(()).unwrap();
        Ok(self.answers.lock().unwrap().pop_front().unwrap_or_else(created))
    }
}

impl Posted {
    fn shown(&self) -> Value {
        serde_json::from_slice(&decrypt(self.request.body())).unwrap()
    }

    fn header(&self, name: &str) -> &str {
        self.request.headers()[name].to_str().unwrap()
    }
}

struct Scene {
    service: Arc<Service>,
    recorder: Recorder,
    _venue: Venue,
}

fn visitor(credential: Credential) -> Visitor {
    Visitor { origin: Origin::new([192, 0, 2, 1].into(), &[]), name: String::new(), credential }
}

fn by_key(id: i64) -> Visitor {
    visitor(Credential::Key(SshKey {
        fingerprint: format!("SHA256:{id}"),
        algorithm: "test".into(),
    }))
}

impl Scene {
    async fn open() -> Self {
        let (venue, recorder) = (Venue::open(7).await, Recorder::default());
        bursts::start(Arc::clone(&venue.service), recorder.clone());
        let scene = Self { service: Arc::clone(&venue.service), recorder, _venue: venue };
        scene.allow(&["push.test", "hung.test"]);
        scene
    }

    fn allow(&self, hosts: &[&str]) {
        self.service.site.replace(Site {
            web_address: Some("https://balda.test".into()),
            push_hosts: hosts.iter().map(|host| host.to_string().try_into().unwrap()).collect(),
            ..Site::clone(&self.service.site.now())
        });
    }

    async fn screen(&self, id: i64) -> Session {
        Session::open(Arc::clone(&self.service), by_key(id), WayIn::Credential).await.unwrap()
    }

    /// A new browser of this player, which takes pushes at this address.
    async fn browser(&self, id: i64, endpoint: &str) -> Visitor {
        let (link, _) = self.service.sign_in_link(&by_key(id)).await.unwrap();
        let link = crate::service::Token::read(link.rsplit('/').next().unwrap());
        let cookie = self.service.redeem_link(&link).await.unwrap();
        let browser = visitor(self.service.recognise(&cookie).await.unwrap().0);
        self.service.subscribe(&browser, subscription(endpoint)).await.unwrap();
        browser
    }

    async fn challenge_from(&self, id: i64) {
        let (format, clock) = (Format::usual(Lang::En), Clock::correspondence(3));
        let terms = Terms::usual(format, clock);
        let challenge = LobbyCommand::Challenge { terms, name: player(ANN).name };
        self.screen(id).await.execute(challenge.into()).await.unwrap();
    }

    fn will_answer(&self, status: u16, retry_after: &str) {
        let answer = Response::builder().status(status).header("retry-after", retry_after);
        self.recorder.answers.lock().unwrap().push_back(answer.body(()).unwrap());
    }

    async fn posted_within(&self, seconds: u64) -> Vec<Posted> {
        tokio::time::sleep(Duration::from_secs(seconds)).await;
        std::mem::take(&mut self.recorder.posted.lock().unwrap())
    }

    async fn subscriptions(&self, id: i64) -> usize {
        self.service.subscriptions(PlayerId(id)).await.unwrap().len()
    }
}

fn gaps(posted: &[Posted]) -> Vec<u64> {
    posted.windows(2).map(|pair| (pair[1].at - pair[0].at).as_secs()).collect()
}

/// Encrypting takes a new key and salt each time, so it is tied to the example by its inverse.
#[test]
fn the_example_of_rfc_8291_is_decrypted_by_what_decrypts_our_longest_push() {
    let example = bytes(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmY\
         WAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQex\
         SgSxsj_Qulcy4a-fN",
    );
    assert_eq!(decrypt(&example), b"When I grow up, I want to be a watermelon");

    let notice = Notice {
        at: Timestamp::UNIX_EPOCH,
        subject: Subject::Game(GameId(1)),
        others: vec![player(2).into()],
        news: News::Message("\u{1b}\n𐐷".to_owned() + &"𐐷".repeat(2000)),
    };
    let message = Message::of(Lang::Uk, &vec![notice; 100], None).unwrap();
    assert!(message.shown.body.lines().count() == 4 && !message.shown.body.contains('\u{1b}'));
    let key = SecretKey::from_slice(&[7; 32]).unwrap();
    let [push, later] = [0, 3599].map(|second| {
        let now = Timestamp::from_second(second).unwrap();
        request::build(&message, &subscription(PHONE), &key, now).unwrap()
    });
    assert_eq!(decrypt(push.body()), serde_json::to_vec(&message.shown).unwrap());
    assert_eq!(push.body()[16..22], example[16..22], "the record's size, and the key's form");
    assert!(push.body().len() <= 4096 && push.body()[..16] != later.body()[..16]);
    assert_eq!(push.headers()["authorization"], later.headers()["authorization"]);
}

#[test]
fn a_move_is_urgent_and_short_lived_only_in_a_live_game() {
    let (at, subject) = (Timestamp::UNIX_EPOCH, Subject::Game(GameId(1)));
    let notices =
        [Notice { at, subject, others: vec![], news: News::Move { is_in_a_hurry: true } }];
    for (live_game, minutes, is_urgent) in [(1, 5, true), (2, 72 * 60, false)] {
        let message = Message::of(Lang::En, &notices, Some(GameId(live_game))).unwrap();
        assert_eq!((message.lifetime.as_secs() / 60, message.is_urgent), (minutes, is_urgent));
    }
}

#[tokio::test(start_paused = true)]
async fn one_notice_leads_to_its_page_and_a_burst_becomes_one_push_for_the_inbox() {
    let scene = Scene::open().await;
    scene.browser(ANN, PHONE).await;
    scene.challenge_from(2).await;
    let [one] = &scene.posted_within(5).await[..] else { panic!() };
    assert_eq!([&one.shown()["path"], &one.shown()["lang"]], ["/game/1", "ru"]);
    assert!(one.shown()["body"].as_str().unwrap().contains(&player(2).name));
    assert_eq!([one.header("ttl"), one.header("urgency")], ["86400", "high"]);

    for id in 3..=7 {
        scene.challenge_from(id).await;
        assert!(scene.posted_within(2).await.is_empty());
    }
    let [burst] = &scene.posted_within(600).await[..] else { panic!() };
    assert_eq!(burst.shown()["path"], "/inbox");
    assert!(burst.shown()["body"].as_str().unwrap().ends_with("\nИ ещё 2"));
    assert!(burst.header("topic") != one.header("topic") && one.header("topic").len() == 32);
}

#[tokio::test(start_paused = true)]
async fn nothing_comes_while_a_player_looks_and_afterwards_only_what_is_unanswered() {
    let scene = Scene::open().await;
    scene.browser(ANN, PHONE).await;
    let mut ann = scene.screen(ANN).await;
    ann.note_attention(Attention::Focused);
    scene.challenge_from(2).await;
    scene.challenge_from(3).await;
    assert!(scene.posted_within(600).await.is_empty());
    ann.execute(LobbyCommand::Withdraw(GameId(1)).into()).await.unwrap();
    ann.note_attention(Attention::Away);
    let [left] = &scene.posted_within(600).await[..] else { panic!() };
    assert_eq!(left.shown()["path"], "/game/2");
}

#[tokio::test(start_paused = true)]
async fn a_kind_that_is_turned_off_stays_in_the_inbox_and_leaves_the_other_kinds_on() {
    let scene = Scene::open().await;
    scene.browser(ANN, PHONE).await;
    let mut ann = scene.screen(ANN).await;
    for (is_wanted, from) in [(false, 2), (true, 3)] {
        for (kind, on) in [(NoticeKind::Challenge, is_wanted), (NoticeKind::Result, false)] {
            ann.execute(AccountChange::Set(Setting::Notify(kind, on)).into()).await.unwrap();
        }
        scene.challenge_from(from).await;
        assert_eq!(scene.posted_within(60).await.len(), usize::from(is_wanted));
    }
    assert_eq!(ann.me().unwrap().settings.silenced, [NoticeKind::Result].into_iter().collect());
    assert_eq!(scene.service.inbox(PlayerId(ANN)).await.unwrap().len(), 2);
}

#[tokio::test(start_paused = true)]
async fn a_failure_is_tried_twice_more_when_its_service_says_and_a_refusal_never() {
    let scene = Scene::open().await;
    scene.browser(ANN, PHONE).await;
    let next_week = Timestamp::now() + SignedDuration::from_hours(168);
    let next_week = next_week.strftime("%a, %d %b %Y %T GMT").to_string();
    type Answers<'a> = &'a [(u16, &'a str)];
    let cases: [(Answers, &[u64]); 6] = [
        (&[(500, ""), (503, "soon"), (502, "")], &[10, 60]),
        (&[(429, "120")], &[120]),
        (&[(429, "18446744073709551615")], &[]),
        (&[(503, &next_week)], &[]),
        (&[(403, "1")], &[]),
        (&[(307, "1")], &[]),
    ];
    for (from, (answers, waits)) in (2..).zip(cases) {
        answers.iter().for_each(|(status, wait)| scene.will_answer(*status, wait));
        scene.challenge_from(from).await;
        let posted = scene.posted_within(1000).await;
        assert_eq!((posted.len(), &gaps(&posted)[..]), (waits.len() + 1, waits), "{answers:?}");
    }
    assert_eq!(scene.subscriptions(ANN).await, 1);
}

#[tokio::test(start_paused = true)]
async fn a_retry_heeds_a_sign_out_and_a_reload() {
    let scene = Scene::open().await;
    for (from, signs_out) in [(2, true), (3, false)] {
        let browser = scene.browser(ANN, PHONE).await;
        scene.will_answer(500, "");
        scene.challenge_from(from).await;
        assert_eq!(scene.posted_within(5).await.len(), 1);
        match signs_out {
            true => scene.service.sign_out(&browser.credential).await.unwrap(),
            false => scene.allow(&["other.test"]),
        }
        assert!(scene.posted_within(600).await.is_empty());
    }
    scene.challenge_from(4).await;
    assert!(scene.posted_within(600).await.is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_service_that_hangs_gets_few_requests_at_once_and_holds_up_no_other() {
    let scene = Scene::open().await;
    for number in 0..25 {
        scene.browser(ANN, &format!("https://hung.test/{number}")).await;
    }
    scene.browser(ANN, PHONE).await;
    assert_eq!(scene.subscriptions(ANN).await, 20);
    scene.challenge_from(2).await;
    let first = scene.posted_within(5).await;
    assert!(first.len() == 16 + 1 && first.iter().any(|posted| posted.request.uri() == PHONE));
    assert_eq!(scene.posted_within(1000).await.len(), 3 * 19 - 16);
}

#[tokio::test(start_paused = true)]
async fn a_subscription_ends_when_it_is_gone_turned_off_taken_over_or_its_account_deleted() {
    let scene = Scene::open().await;
    for (from, status) in [(2, 404), (3, 410)] {
        scene.browser(ANN, PHONE).await;
        scene.will_answer(status, "");
        scene.challenge_from(from).await;
        assert_eq!((scene.posted_within(600).await.len(), scene.subscriptions(ANN).await), (1, 0));
    }
    let browser = scene.browser(ANN, PHONE).await;
    scene.service.unsubscribe(&browser).await.unwrap();
    let elsewhere = scene.service.subscribe(&browser, subscription("https://other.test/a")).await;
    assert_eq!((elsewhere, scene.subscriptions(ANN).await), (Err(Refusal::UnknownPushService), 0));

    scene.browser(ANN, PHONE).await;
    let taken_over = scene.browser(2, PHONE).await;
    assert_eq!([scene.subscriptions(ANN).await, scene.subscriptions(2).await], [0, 1]);
    scene.screen(2).await.execute(AccountChange::Delete.into()).await.unwrap();
    let too_late = scene.service.subscribe(&taken_over, subscription(PHONE)).await;
    assert_eq!((too_late, scene.subscriptions(2).await), (Err(Refusal::UnknownVisitor), 0));
}
