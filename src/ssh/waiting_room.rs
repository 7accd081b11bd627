//! The wait at the door of a server that has more than it can serve.

use std::time::Duration;

use tokio::time::sleep;

use super::streams::{CTRL_C, Failure, Output, Streams};
use crate::dictionary::Lang;
use crate::protocol::Refusal;
use crate::service::Service;

const ENTER: u8 = b'\r';

/// Keys that come this soon were typed before the note could be read, and are kept for the screens.
/// Later ones are dropped, so that impatience chooses nothing.
const TYPING_AHEAD: Duration = Duration::from_millis(300);

/// How long someone may wait on a server that is nearly full. It is time enough to press Enter.
const STAY_WHEN_FULL: Duration = Duration::from_secs(5);

/// Returns once there is room. A visitor who is not signed in may be coming back to a game, which
/// only signing in can show, so Enter lets them through.
pub async fn wait(
    service: &Service,
    is_signed_in: bool,
    lang: Lang,
    streams: &Streams<impl Output>,
) -> Result<(), Failure> {
    let mut text = t!(lang, "arrival-waits");
    if !is_signed_in {
        text = format!("{text}\n{}", t!(lang, "arrival-press-enter"));
    }
    streams.output.write(streams.lines(&text)).await?;
    let key_that_ends_it = async {
        sleep(TYPING_AHEAD).await;
        let keys: &[u8] = if is_signed_in { &[CTRL_C] } else { &[CTRL_C, ENTER] };
        match streams.input.skip_to(streams.input.waiting_bytes(), keys).await {
            Some(ENTER) => Ok(()),
            _ => Err(Failure::Interrupted),
        }
    };
    let place_is_needed = async {
        sleep(STAY_WHEN_FULL).await;
        while !service.gate.is_nearly_full() {
            sleep(STAY_WHEN_FULL).await;
        }
    };
    tokio::select! {
        () = place_is_needed => Err(Refusal::Busy.into()),
        () = service.overload.room_for_an_arrival() => Ok(()),
        () = service.stopping.cancelled() => Err(Refusal::Restarting.into()),
        ended = key_that_ends_it => ended,
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;
    use std::task::Waker;

    use futures_util::FutureExt;

    use super::*;
    use crate::limits::{Limits, Origin};
    use crate::overload::Stage;
    use crate::service::tests::Venue;
    use crate::ssh::streams::Gone;

    impl Output for Mutex<Vec<u8>> {
        async fn write(&self, bytes: Vec<u8>) -> Result<(), Gone> {
            self.lock().unwrap().extend(bytes);
            Ok(())
        }

        async fn write_error(&self, bytes: Vec<u8>) -> Result<(), Gone> {
            self.write(bytes).await
        }
    }

    /// How the wait stands a second after the keys, and again once there is room.
    async fn outcomes(is_signed_in: bool, keys: &[u8]) -> (Option<bool>, Option<bool>, String) {
        let venue = Venue::open(0).await;
        venue.service.overload.set_stage(Stage::NewcomersWait);
        let (environment, input) = Default::default();
        let streams = Streams { environment, input, terminal: None, output: Mutex::default() };
        let press = |keys| streams.input.add(keys).into_iter().for_each(Waker::wake);
        press(b"\rahead");
        let mut waiting = Box::pin(wait(&venue.service, is_signed_in, Lang::En, &streams).fuse());
        let mut a_second_later = async || {
            let ended = tokio::time::timeout(Duration::from_secs(1), &mut waiting).await;
            ended.ok().map(|ended| ended.is_ok())
        };
        assert_eq!(a_second_later().await, None);
        press(keys);
        let after_the_keys = a_second_later().await;
        venue.service.overload.set_stage(Stage::ReviewsWait);
        let with_room = a_second_later().await;
        assert_eq!(streams.input.waiting_bytes(), b"\rahead".len());
        let said = streams.output.lock().unwrap().clone();
        (after_the_keys, with_room, String::from_utf8(said).unwrap())
    }

    #[tokio::test(start_paused = true)]
    async fn an_arrival_is_told_to_wait_and_only_a_stranger_can_go_on_to_sign_in() {
        let (after_the_keys, with_room, said) = outcomes(true, b"s\r").await;
        assert_eq!((after_the_keys, with_room), (None, Some(true)));
        assert!(said.contains("very busy") && !said.contains("Enter"), "{said}");
        let (after_the_keys, _, said) = outcomes(false, b"s\r").await;
        assert_eq!((after_the_keys, said.contains("Enter")), (Some(true), true));
        assert_eq!(outcomes(true, &[CTRL_C]).await.0, Some(false));
    }

    #[tokio::test(start_paused = true)]
    async fn those_who_wait_give_up_the_last_places_to_those_who_return() {
        let venue = Venue::open(0).await;
        let service = &venue.service;
        service.overload.set_stage(Stage::NewcomersWait);
        let connections = 100.try_into().unwrap();
        service.limits.replace(Limits { connections, ..Limits::default() });
        let connect = |_| service.gate.admit(Origin::new([192, 0, 2, 1].into(), &[])).unwrap();
        let (environment, input) = Default::default();
        let streams = Streams { environment, input, terminal: None, output: Mutex::default() };
        let mut waiting = Box::pin(wait(service, true, Lang::En, &streams));
        let minute = Duration::from_secs(60);

        let _most = Vec::from_iter((0..95).map(connect));
        assert!(tokio::time::timeout(minute, &mut waiting).await.is_err());
        let _one_more = connect(95);
        let ended = tokio::time::timeout(minute, &mut waiting).await;
        assert!(matches!(ended, Ok(Err(Failure::Refused(Refusal::Busy)))));
    }
}
