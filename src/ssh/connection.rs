//! One connection: who it is, what it may ask for, and how long it may do nothing.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use russh::keys::ssh_key::public::KeyData;
use russh::keys::{Certificate, HashAlg};
use russh::server::{
    Auth, ChannelOpenHandle, Config, Handler, Msg, Response, Session, VerifiedPublicKey,
};
use russh::{ChannelId, ChannelOpenFailure, Pty};
use tokio::sync::watch;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::channel::{Activity, Channel, Line};
use super::gate::Pass;
use crate::limits::{Origin, count_refusal};
use crate::protocol::SshKey;
use crate::session::{Services, Visitor};

/// How long a stopping server lets a client read its goodbye and hang up by itself.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// More than any name; the rest of a user name is dropped.
const MAX_USER_CHARS: usize = 64;

/// Returning drops the socket and ends every session on it, whatever russh is waiting for.
pub async fn serve(
    socket: super::proxy::Stream,
    origin: Origin,
    _pass: Pass,
    protocol: Arc<Config>,
    services: Arc<Services>,
) {
    let (activity, watched) = watch::channel(Activity::default());
    // The sender stays here too, or russh's end would look like an overstay and go unlogged.
    let line = Line {
        services: Arc::clone(&services),
        activity: activity.clone(),
        cut: CancellationToken::new(),
    };
    let cut = line.cut.clone();
    let _cut_on_return = cut.clone().drop_guard();
    let visitor =
        Visitor { origin, user: String::new(), key: None, environment: Default::default() };
    let connection = Connection { line, visitor, channels: HashMap::new() };
    // A task of its own, so that a packet does not wake the watches below.
    let talk = Box::pin(async {
        socket.get_ref().set_nodelay(true)?;
        let (_, running) = russh::server::start_stream(protocol, socket, connection).await?;
        Ok(AbortOnDropHandle::new(tokio::spawn(running)))
    });
    let talk = async {
        let running: Result<_> = talk.await;
        running?.await.unwrap_or_else(|error| {
            tracing::error!(%error, "a connection panicked");
            Ok(())
        })
    };
    tokio::select! {
        ended = talk => {
            // Scanners fail all day, so this is not for the usual log.
            if let Err(error) = ended {
                tracing::debug!(address = %origin.address, error = ?error.to_string(), "a connection failed");
            }
        }
        () = cut.cancelled() => {}
        () = overstay(watched.clone(), &services) => {}
        () = last_words(watched.clone(), &services) => {}
    }
    if !watched.borrow().authenticated {
        metrics::counter!("balda_failed_handshakes_total").increment(1);
    }
}

/// Completes when the handshake has taken too long, or no session has run for too long.
async fn overstay(mut activity: watch::Receiver<Activity>, services: &Services) {
    let (handshake, idle) = (services.limits.handshake_time.get(), services.limits.idle_time.get());
    if timeout(handshake, activity.wait_for(|now| now.authenticated)).await.is_err() {
        return count_refusal("handshake_time");
    }
    while timeout(idle, activity.wait_for(|now| now.sessions > 0))
        .await
        .is_ok_and(|seen| seen.is_ok())
    {
        activity.wait_for(|now| now.sessions == 0).await.ok();
    }
}

async fn last_words(mut activity: watch::Receiver<Activity>, services: &Services) {
    services.stopping.cancelled().await;
    activity.wait_for(|now| now.sessions == 0).await.ok();
    sleep(LAST_WORDS).await;
}

/// russh refuses what has no method here: forwarding of ports, sockets and agents, and passwords.
struct Connection {
    line: Line,
    visitor: Visitor,
    channels: HashMap<ChannelId, Channel>,
}

type Result<T = ()> = std::result::Result<T, russh::Error>;

impl Connection {
    fn accept(&mut self, user: &str, key: Option<&KeyData>) -> Result<Auth> {
        self.visitor.user = user.chars().take(MAX_USER_CHARS).collect();
        self.visitor.key = key.map(|key| SshKey {
            fingerprint: key.fingerprint(HashAlg::Sha256).to_string(),
            algorithm: key.algorithm().to_string(),
        });
        self.line.activity.send_modify(|activity| activity.authenticated = true);
        Ok(Auth::Accept)
    }

    /// Every request gets an answer, since a client waits for one for ever.
    fn answer(
        &mut self,
        id: ChannelId,
        session: &mut Session,
        grant: impl FnOnce(&mut Channel, &Line, &Visitor) -> bool,
    ) -> Result {
        match self.channels.get_mut(&id).map(|channel| grant(channel, &self.line, &self.visitor)) {
            Some(true) => session.channel_success(id),
            Some(false) => session.channel_failure(id),
            None => Ok(()),
        }
    }
}

impl Handler for Connection {
    type Error = russh::Error;

    /// Called only after the signature is checked; a key that is merely offered proves nothing.
    async fn auth_publickey(&mut self, user: &str, key: VerifiedPublicKey<'_>) -> Result<Auth> {
        self.accept(user, Some(key.public_key.key_data()))
    }

    /// A certificate stands for the key in it, whoever signed it and whatever name it claims.
    async fn auth_openssh_certificate(
        &mut self,
        user: &str,
        certificate: &Certificate,
    ) -> Result<Auth> {
        self.accept(user, Some(certificate.public_key()))
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth> {
        self.accept(user, None)
    }

    async fn channel_open_session(
        &mut self,
        channel: russh::Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result {
        self.channels.retain(|_, channel| !channel.is_over());
        if self.channels.len() >= self.line.services.limits.channels_per_connection.get() {
            count_refusal("channels_per_connection");
            reply.reject(ChannelOpenFailure::ResourceShortage).await;
        } else {
            self.channels.insert(channel.id(), Channel::new(channel, &self.line));
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        id: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result {
        self.answer(id, session, |channel, _, _| channel.attach_terminal(term, columns, rows))
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result {
        self.answer(id, session, |channel, _, _| channel.set_variable(name, value))
    }

    async fn window_change_request(
        &mut self,
        id: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        session: &mut Session,
    ) -> Result {
        self.answer(id, session, |channel, _, _| channel.resize(columns, rows))
    }

    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Result {
        self.exec_request(id, b"", session).await
    }

    async fn exec_request(
        &mut self,
        id: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> Result {
        self.answer(id, session, |channel, line, visitor| channel.start(command, line, visitor))
    }

    async fn subsystem_request(&mut self, id: ChannelId, _: &str, session: &mut Session) -> Result {
        self.answer(id, session, |_, _, _| false)
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result {
        self.answer(id, session, |_, _, _| false)
    }

    async fn data(&mut self, id: ChannelId, bytes: &[u8], _: &mut Session) -> Result {
        if let Some(channel) = self.channels.get_mut(&id) {
            channel.receive(bytes);
        }
        Ok(())
    }

    async fn channel_eof(&mut self, id: ChannelId, _: &mut Session) -> Result {
        self.channels.get_mut(&id).map(Channel::end_input);
        Ok(())
    }

    async fn channel_close(&mut self, id: ChannelId, _: &mut Session) -> Result {
        self.channels.remove(&id);
        Ok(())
    }
}
