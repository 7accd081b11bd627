//! What a client may ask of the server: who it signs in as, and which channels it gets.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use russh::keys::ssh_key::public::KeyData;
use russh::keys::{Certificate, HashAlg};
use russh::server::{Auth, ChannelOpenHandle, Handler, Msg, Response, Session, VerifiedPublicKey};
use russh::{ChannelId, ChannelOpenFailure, Pty};

use super::channel::{Channel, Shared};
use super::opening::Opening;
use crate::limits::{Origin, count_refusal};
use crate::protocol::{Password, SshKey};
use crate::service::{Credential, Visitor};

/// No name is this long, so the rest of a user name is dropped.
const MAX_USER_CHARS: usize = 64;

/// russh refuses what has no method here: forwarding of ports, sockets and agents.
pub struct Connection {
    shared: Arc<Shared>,
    visitor: Visitor,
    answers_password_prompts: bool,
    channels: HashMap<ChannelId, Channel>,
}

type Result<T = ()> = std::result::Result<T, russh::Error>;

fn shortened(user: &str) -> String {
    user.chars().take(MAX_USER_CHARS).collect()
}

impl Connection {
    pub fn new(shared: Arc<Shared>, origin: Origin, opening: &Opening) -> Self {
        let visitor = Visitor { origin, name: String::new(), credential: Credential::None };
        let answers_password_prompts = opening.answers_password_prompts();
        Self { shared, visitor, answers_password_prompts, channels: HashMap::new() }
    }

    fn accept(&mut self, user: &str, credential: Credential) -> Result<Auth> {
        self.visitor.name = shortened(user);
        self.visitor.credential = credential;
        self.shared.activity.send_modify(|activity| activity.authenticated = true);
        Ok(Auth::Accept)
    }

    fn accept_key(&mut self, user: &str, key: &KeyData) -> Result<Auth> {
        let key = SshKey {
            fingerprint: key.fingerprint(HashAlg::Sha256).to_string(),
            algorithm: key.algorithm().to_string(),
        };
        self.accept(user, Credential::Key(key))
    }

    /// Every request gets an answer, since a client waits for one for ever.
    fn answer(
        &mut self,
        id: ChannelId,
        session: &mut Session,
        grant: impl FnOnce(&mut Channel, &Shared, &Visitor) -> bool,
    ) -> Result {
        match self.channels.get_mut(&id).map(|channel| grant(channel, &self.shared, &self.visitor))
        {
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
        self.accept_key(user, key.public_key.key_data())
    }

    /// A certificate stands for the key in it, whoever signed it and whatever name it claims.
    /// russh refuses an expired one before this, and the client goes on to its next key.
    async fn auth_openssh_certificate(
        &mut self,
        user: &str,
        certificate: &Certificate,
    ) -> Result<Auth> {
        self.accept_key(user, certificate.public_key())
    }

    /// Any password gets in, if only as a guest, because some clients cannot make a second attempt.
    async fn auth_password(&mut self, user: &str, password: &str) -> Result<Auth> {
        let service = &self.shared.service;
        let name = shortened(user);
        let checking = service.credential_of(self.visitor.origin, &name, Password::new(password));
        let credential = Box::pin(checking).await;
        self.accept(user, credential)
    }

    /// This asks nothing of a guest, which is why OpenSSH and PuTTY show no prompt.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        response: Option<Response<'a>>,
    ) -> Result<Auth> {
        if let Some(mut answers) = response {
            let password = answers.next().unwrap_or_default();
            return self.auth_password(user, &String::from_utf8_lossy(&password)).await;
        }
        let service = &self.shared.service;
        if self.answers_password_prompts && Box::pin(service.has_password(&shortened(user))).await {
            let prompts = Cow::Owned(vec![("Password: ".into(), false)]);
            return Ok(Auth::Partial { name: "".into(), instructions: "".into(), prompts });
        }
        self.accept(user, Credential::None)
    }

    async fn channel_open_session(
        &mut self,
        channel: russh::Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result {
        self.channels.retain(|_, channel| !channel.is_over());
        if self.channels.len() >= self.shared.service.limits.now().channels_per_connection.get() {
            count_refusal("channels_per_connection");
            reply.reject(ChannelOpenFailure::ResourceShortage).await;
        } else {
            self.channels.insert(channel.id(), Channel::new(channel));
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
        self.answer(id, session, |channel, shared, visitor| channel.start(command, shared, visitor))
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

    async fn data(&mut self, id: ChannelId, bytes: &[u8], session: &mut Session) -> Result {
        self.shared.heard.store(true, Ordering::Relaxed);
        let answer = self.channels.get(&id).and_then(|channel| channel.receive(bytes));
        answer.map_or(Ok(()), |answer| session.data(id, answer))
    }

    async fn channel_eof(&mut self, id: ChannelId, _: &mut Session) -> Result {
        if let Some(channel) = self.channels.get(&id) {
            channel.end_input();
        }
        Ok(())
    }

    async fn channel_close(&mut self, id: ChannelId, _: &mut Session) -> Result {
        self.channels.remove(&id);
        Ok(())
    }
}
