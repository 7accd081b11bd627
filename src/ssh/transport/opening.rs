//! What a client says before the key exchange. It decides which host keys the client is offered.

use std::io;
use std::time::Duration;

use russh::keys::ssh_encoding::{Decode, Decoder};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::proxy::Stream;

pub const VERSION_LINE: &str = "SSH-2.0-balda\r\n";

/// A client may wait for the server's algorithms before it lists its own.
const PATIENCE: Duration = Duration::from_secs(2);

/// Several times the longest list of algorithms that a known client sends.
const MAX_BYTES: usize = 16 * 1024;

/// The client's version line and its first packet, as far as they have come.
#[derive(Default)]
pub struct Opening(pub Vec<u8>);

impl Opening {
    /// Sends the server's version line, and reads the client's answer to it.
    pub async fn exchange(stream: &mut Stream) -> io::Result<Self> {
        stream.write_all(VERSION_LINE.as_bytes()).await?;
        let mut opening = Self::default();
        let reading = async {
            while opening.first_packet().is_none() && opening.0.len() < MAX_BYTES {
                opening.0.reserve(2048);
                if stream.read_buf(&mut opening.0).await? == 0 {
                    return Err(io::ErrorKind::UnexpectedEof.into());
                }
            }
            io::Result::Ok(())
        };
        tokio::time::timeout(PATIENCE, reading).await.unwrap_or(Ok(()))?;
        Ok(opening)
    }

    /// Some clients prefer ECDSA even where they remember the Ed25519 key, and would warn of a
    /// changed key if they were offered both. OpenSSH always asks first for a key that it knows.
    pub fn gets_only_ed25519(&self) -> bool {
        let lists_it = |algorithms: String| algorithms.split(',').any(|name| name == "ssh-ed25519");
        self.host_key_algorithms().is_some_and(lists_it) && !self.is_from("OpenSSH")
    }

    /// These clients try keyboard-interactive first, and answer a prompt with a password that they
    /// were given. Without a prompt they would get in as guests and never send it.
    pub fn answers_password_prompts(&self) -> bool {
        self.is_from("JSCH") || self.is_from("AsyncSSH")
    }

    fn is_from(&self, software: &str) -> bool {
        self.0.strip_prefix(b"SSH-2.0-").is_some_and(|rest| rest.starts_with(software.as_bytes()))
    }

    /// Before the key exchange a packet is its length and then its bytes, like an SSH string.
    fn first_packet(&self) -> Option<Vec<u8>> {
        let line_end = self.0.iter().position(|&byte| byte == b'\n')?;
        Vec::decode(&mut Decoder::from_bytes(&self.0[line_end + 1..]).ok()?).ok()
    }

    /// The second list of SSH_MSG_KEXINIT (RFC 4253, section 7.1).
    fn host_key_algorithms(&self) -> Option<String> {
        const KEXINIT: u8 = 20;
        const COOKIE_BYTES: usize = 16;
        let packet = self.first_packet()?;
        let [_padding_length, KEXINIT, payload @ ..] = &packet[..] else { return None };
        let mut lists = Decoder::from_bytes(payload.get(COOKIE_BYTES..)?).ok()?;
        let _key_exchanges = String::decode(&mut lists).ok()?;
        String::decode(&mut lists).ok()
    }
}
