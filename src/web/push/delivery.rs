//! Takes a burst to each of a player's browsers, within limits that no push service can stretch.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::anyhow;
use axum::http::{Response, StatusCode, header};
use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use tokio::sync::Semaphore;
use tokio::time::{Instant, sleep, timeout};

use super::client::Post;
use super::message::Message;
use super::request;
use crate::protocol::{NoticeKind, PlayerId, PushHost, Refusal, Subject, Subscription};
use crate::service::Service;

/// For all of one try, from looking the host up to the head of its answer.
const TRY_TIME: Duration = Duration::from_secs(10);
/// The waits before the second try and the third, unless the service names its own.
const WAITS: [Duration; 2] = [Duration::from_secs(10), Duration::from_secs(60)];
/// A push is given up if its service asks for a longer wait.
const LONGEST_WAIT: Duration = Duration::from_secs(15 * 60);
/// For each entry of `push_hosts`: the pushes under way, and all that are not yet done with.
const MOST_AT_ONCE: usize = 16;
const MOST_QUEUED: usize = 5000;
/// A visitor can make pushes fail, and must not be able to fill the log that way.
const BETWEEN_WARNINGS: Duration = Duration::from_secs(10 * 60);

/// Which notices are to be told. Their words are read from the inbox at the last moment.
pub type Burst = HashSet<(NoticeKind, Subject)>;

/// Sends pushes, each in a task of its own.
pub struct Courier<P> {
    service: Arc<Service>,
    post: P,
    lanes: Mutex<HashMap<PushHost, Arc<Lane>>>,
}

/// Each push service has its own limits, so one that hangs holds up no other.
struct Lane {
    host: PushHost,
    queue: Arc<Semaphore>,
    under_way: Semaphore,
    last_warning: Mutex<Option<Instant>>,
}

/// What has come of one try.
enum Outcome {
    Sent,
    /// There is nothing to tell any more, or nobody to tell it to.
    Needless,
    /// The service no longer knows the browser.
    Gone,
    Refused(anyhow::Error),
    /// Another try may help, after the wait that the service has asked for, if it has.
    Failed(anyhow::Error, Option<Duration>),
}

pub fn count(outcome: &'static str) {
    metrics::counter!("balda_pushes_total", "outcome" => outcome).increment(1);
}

impl<P: Post> Courier<P> {
    pub fn new(service: Arc<Service>, post: P) -> Arc<Self> {
        Arc::new(Self { service, post, lanes: Mutex::default() })
    }

    /// Returns once the pushes are queued.
    pub async fn send(self: &Arc<Self>, player: PlayerId, burst: Burst) {
        for to in self.service.subscriptions(player).await.unwrap_or_default() {
            let Some(lane) = self.lane_of(&to) else { continue };
            let Ok(place) = Arc::clone(&lane.queue).try_acquire_owned() else {
                count("dropped");
                continue;
            };
            let (courier, burst) = (Arc::clone(self), burst.clone());
            tokio::spawn(self.service.stopping.clone().run_until_cancelled_owned(async move {
                courier.deliver(player, &burst, &to, &lane).await;
                drop(place);
            }));
        }
    }

    fn lane_of(&self, to: &Subscription) -> Option<Arc<Lane>> {
        let host = self.service.site.now().push_host(&to.endpoint)?.clone();
        let mut lanes = self.lanes.lock().unwrap_or_else(PoisonError::into_inner);
        Some(Arc::clone(lanes.entry(host.clone()).or_insert_with(|| Lane::new(host))))
    }

    async fn deliver(&self, player: PlayerId, burst: &Burst, to: &Subscription, lane: &Lane) {
        let mut waits = WAITS.into_iter();
        loop {
            let turn = lane.under_way.acquire().await;
            let outcome = self.try_once(player, burst, to).await;
            drop(turn);
            match outcome {
                Outcome::Sent => return count("sent"),
                Outcome::Needless => return,
                Outcome::Gone => {
                    self.service.forget_endpoint(to.endpoint.clone()).await.ok();
                    return count("gone");
                }
                Outcome::Refused(error) => return lane.give_up(&error),
                Outcome::Failed(error, asked) => match waits.next().map(|own| asked.unwrap_or(own))
                {
                    Some(wait) if wait <= LONGEST_WAIT => sleep(wait).await,
                    _ => return lane.give_up(&error),
                },
            }
        }
    }

    async fn try_once(&self, player: PlayerId, burst: &Burst, to: &Subscription) -> Outcome {
        let message = match self.message_now(player, burst, to).await {
            Ok(Some(message)) => message,
            Ok(None) => return Outcome::Needless,
            Err(refusal) => return Outcome::Failed(anyhow!("{refusal:?}"), None),
        };
        let request = match request::build(&message, to, &self.service.push_key, Timestamp::now()) {
            Ok(request) => request,
            Err(error) => return Outcome::Refused(error),
        };
        match timeout(TRY_TIME, self.post.post(request)).await {
            Ok(Ok(answer)) => Outcome::of(&answer),
            Ok(Err(error)) => Outcome::Failed(error, None),
            Err(_elapsed) => Outcome::Failed(anyhow!("no answer came in time"), None),
        }
    }

    /// All is asked anew for each try. Meanwhile the player may have moved, come back, signed out
    /// or turned the kind off, and the operator may have struck the host out.
    async fn message_now(
        &self,
        player: PlayerId,
        burst: &Burst,
        to: &Subscription,
    ) -> Result<Option<Message>, Refusal> {
        let service = &self.service;
        if !service.subscriptions(player).await?.contains(to) {
            return Ok(None);
        }
        let agenda = service.agenda_of_absent(player).await?;
        let settings = agenda.me.as_ref().ok_or(Refusal::NoSuchPlayer)?.settings;
        let mut notices = service.inbox(player).await?;
        notices.retain(|notice| {
            let kind = notice.kind();
            burst.contains(&(kind, notice.subject))
                && settings.wants(kind)
                && notice.is_worth_a_call()
        });
        let is_allowed = service.site.now().push_host(&to.endpoint).is_some();
        let message = Message::of(settings.interface, &notices, agenda.live_game);
        Ok(message.filter(|_| is_allowed && !service.is_looking(player)))
    }
}

impl Lane {
    fn new(host: PushHost) -> Arc<Self> {
        Arc::new(Self {
            host,
            queue: Arc::new(Semaphore::new(MOST_QUEUED)),
            under_way: Semaphore::new(MOST_AT_ONCE),
            last_warning: Mutex::default(),
        })
    }

    fn give_up(&self, error: &anyhow::Error) {
        count("failed");
        let mut last = self.last_warning.lock().unwrap_or_else(PoisonError::into_inner);
        if last.is_none_or(|last| last.elapsed() >= BETWEEN_WARNINGS) {
            *last = Some(Instant::now());
            tracing::warn!(service = %self.host, "a push was given up: {error:#}");
        }
    }
}

impl Outcome {
    /// A redirect counts as a refusal, since it could lead anywhere.
    fn of(answer: &Response<()>) -> Self {
        let status = answer.status();
        let error = || anyhow!("the answer was {status}");
        let may_pass = status.is_server_error()
            || matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::REQUEST_TIMEOUT);
        match status {
            StatusCode::NOT_FOUND | StatusCode::GONE => Self::Gone,
            _ if status.is_success() => Self::Sent,
            _ if may_pass => Self::Failed(error(), asked_wait(answer)),
            _ => Self::Refused(error()),
        }
    }
}

/// `Retry-After` holds either seconds or a date.
fn asked_wait(answer: &Response<()>) -> Option<Duration> {
    let text = answer.headers().get(header::RETRY_AFTER)?.to_str().ok()?;
    text.parse().map(Duration::from_secs).ok().or_else(|| {
        let date = DateTimeParser::new().parse_timestamp(text).ok()?;
        Some(date.duration_since(Timestamp::now()).try_into().unwrap_or_default())
    })
}
