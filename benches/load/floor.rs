//! The floor: russh with no game behind it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use russh::keys::{Algorithm, PrivateKey};
use russh::server::{Auth, ChannelOpenHandle, Config, Handler, Msg, Session, VerifiedPublicKey};
use russh::{Channel, ChannelId};

pub const ANSWER: &str = "\x1b[1;1Hk";
const TICK: &str = "\x1b[2;1Ht";

/// A visitor whose user name is this has no clock on the screen, and gets no ticks.
pub const STILL: &str = "still";

pub async fn serve() -> Result<()> {
    let config = Arc::new(Config {
        keys: vec![PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519)?],
        auth_rejection_time_initial: Some(Duration::ZERO),
        keepalive_interval: Some(Duration::from_secs(15)),
        ..Config::default()
    });
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    println!("{}", listener.local_addr()?);
    loop {
        let (socket, _) = listener.accept().await?;
        socket.set_nodelay(true)?;
        let starting =
            russh::server::start_stream(Arc::clone(&config), socket, Echo { ticks: true });
        tokio::spawn(async move { Box::pin(starting).await?.1.await });
    }
}

struct Echo {
    ticks: bool,
}

impl Handler for Echo {
    type Error = russh::Error;

    async fn auth_publickey(
        &mut self,
        user: &str,
        _: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Self::Error> {
        self.ticks = user != STILL;
        Ok(Auth::Accept)
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Self::Error> {
        reply.accept().await;
        let (_, writer) = channel.split();
        if self.ticks {
            tokio::spawn(async move {
                while writer.data_bytes(TICK).await.is_ok() {
                    tokio::time::sleep(Duration::from_secs(1)).await;
                }
            });
        }
        Ok(())
    }

    async fn data(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.data(channel, ANSWER)
    }
}
