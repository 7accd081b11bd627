//! What the operator has ruled.

use std::collections::BTreeSet;
use std::net::IpAddr;
use std::time::Instant;

use ipnet::IpNet;

use super::{PlayerId, SessionId, SshKey};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sanction {
    Mute(PlayerId),
    BanAccount(PlayerId),
    /// By fingerprint.
    BanKey(String),
    BanNetwork(IpNet),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Announcement {
    pub text: String,
    pub until: Instant,
}

#[derive(Debug, Clone, Default)]
pub struct Moderation {
    pub sanctions: BTreeSet<Sanction>,
    pub announcement: Option<Announcement>,
}

impl Moderation {
    pub fn mutes(&self, player: PlayerId) -> bool {
        self.sanctions.contains(&Sanction::Mute(player))
    }

    pub fn bans(&self, address: IpAddr, key: Option<&SshKey>, player: Option<PlayerId>) -> bool {
        self.sanctions.iter().any(|sanction| match sanction {
            Sanction::Mute(_) => false,
            Sanction::BanAccount(banned) => Some(*banned) == player,
            Sanction::BanKey(banned) => key.is_some_and(|key| key.fingerprint == *banned),
            Sanction::BanNetwork(banned) => banned.contains(&address),
        })
    }
}

/// One session of a player, as the operator sees it.
#[derive(Debug, Clone)]
pub struct Visit {
    pub session: SessionId,
    pub address: IpAddr,
    pub key: Option<SshKey>,
}

/// How busy the lobby is.
#[derive(Debug, Clone, Copy)]
pub struct Census {
    pub players: usize,
    pub waiting: usize,
    pub offers: usize,
    pub games: usize,
}
