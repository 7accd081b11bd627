//! An SSH client that can do what OpenSSH would not.

use std::sync::Arc;

use russh::client::{self, Handle, Msg};
use russh::keys::{Algorithm, PrivateKey, PrivateKeyWithHashAlg};
use russh::{Channel, ChannelMsg};

use super::{PATIENCE, Server};

pub struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(
        &mut self,
        _: &russh::keys::PublicKeyOrCertificate,
    ) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

pub type Connection = Handle<Trusting>;

pub async fn connect_with(server: &Server, config: client::Config) -> Connection {
    let config = client::Config { nodelay: true, ..config };
    client::connect(Arc::new(config), ("127.0.0.1", server.port), Trusting).await.unwrap()
}

pub async fn connect(server: &Server) -> Connection {
    connect_with(server, client::Config::default()).await
}

pub fn new_key() -> PrivateKey {
    PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).unwrap()
}

pub async fn sign_in(mut connection: Connection, user: &str) -> Connection {
    let key = PrivateKeyWithHashAlg::new(Arc::new(new_key()), None);
    assert!(connection.authenticate_publickey(user, key).await.unwrap().success());
    connection
}

pub async fn open_terminal(connection: &Connection, columns: u32, rows: u32) -> Channel<Msg> {
    let channel = connection.channel_open_session().await.unwrap();
    channel.request_pty(false, "xterm", columns, rows, 0, 0, &[]).await.unwrap();
    channel.request_shell(false).await.unwrap();
    channel
}

pub async fn next(channel: &mut Channel<Msg>) -> Option<ChannelMsg> {
    tokio::time::timeout(PATIENCE, channel.wait()).await.unwrap()
}

/// Reads until the output holds the text, which must be painted in one piece.
pub async fn read_until(channel: &mut Channel<Msg>, text: &str) -> String {
    let mut output = Vec::new();
    while !String::from_utf8_lossy(&output).contains(text) {
        if let ChannelMsg::Data { data } = next(channel).await.unwrap() {
            output.extend(data);
        }
    }
    String::from_utf8_lossy(&output).into_owned()
}
