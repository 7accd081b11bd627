//! What the operator has ruled.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use ipnet::IpNet;
use jiff::Timestamp;

use super::{BrowserId, PlayerId, SessionId, SshKey};

pub const MAX_REASON_CHARS: usize = 100;
/// How long after a session its address is known to the operator.
pub const REMEMBERED_FOR: Duration = Duration::from_secs(24 * 3600);
/// How long a guest's mute or ban covers the guest's address, which may be a whole school's.
pub const ADDRESS_COVERED_FOR: Duration = Duration::from_secs(3600);

/// What the operator has imposed, and on whom.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sanction {
    Mute(PlayerId),
    BanAccount(PlayerId),
    /// Bans the key with this fingerprint.
    BanKey(String),
    BanNetwork(IpNet),
    /// Keeps a player off the leaderboards, and does nothing else.
    Unlist(PlayerId),
}

impl Sanction {
    pub fn player(&self) -> Option<PlayerId> {
        match self {
            Self::Mute(id) | Self::BanAccount(id) | Self::Unlist(id) => Some(*id),
            Self::BanKey(_) | Self::BanNetwork(_) => None,
        }
    }

    pub fn is_a_ban(&self) -> bool {
        matches!(self, Self::BanAccount(_) | Self::BanKey(_) | Self::BanNetwork(_))
    }

    /// Until when the sanction covers a visitor, if it does now. `Timestamp::MAX` is for good.
    pub fn covers_until(&self, ruling: &Ruling, who: Identity) -> Option<Timestamp> {
        let is_named = match self {
            Self::BanKey(banned) => who.key.is_some_and(|key| key.fingerprint == *banned),
            Self::BanNetwork(banned) => banned.contains(&who.address),
            Self::Mute(id) | Self::BanAccount(id) | Self::Unlist(id) => who.player == Some(*id),
        };
        let end = if is_named {
            ruling.until.unwrap_or(Timestamp::MAX)
        } else if ruling.may_be_the_guest_again(who) {
            ruling.guest_networks_until()?
        } else {
            return None;
        };
        (end > Timestamp::now()).then_some(end)
    }
}

/// When a sanction was imposed, why, and for how long.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Ruling {
    /// Earlier formats of the database did not note this.
    pub since: Option<Timestamp>,
    /// This is `None` for a sanction that stands until it is lifted.
    pub until: Option<Timestamp>,
    pub reason: Option<String>,
    /// Where a guest who is muted or banned came from, since nothing else identifies a guest.
    pub guest_networks: Vec<IpNet>,
    /// The last player who joined before the ruling. Known while `guest_networks` are covered.
    pub last_player_before: Option<PlayerId>,
}

impl Ruling {
    pub fn is_in_force(&self) -> bool {
        self.until.is_none_or(|until| until > Timestamp::now())
    }

    /// When the ruling stops covering `guest_networks`. Nothing if it covers none.
    pub fn guest_networks_until(&self) -> Option<Timestamp> {
        let since = self.since.filter(|_| !self.guest_networks.is_empty())?;
        let longest = since.checked_add(ADDRESS_COVERED_FOR).ok()?;
        Some(self.until.map_or(longest, |until| until.min(longest)))
    }

    /// Whether a visitor could be a sanctioned guest who has come back. Such a guest is a new
    /// player, and may since have set a password, which makes an account with no key. Players who
    /// existed at that address before the ruling are other people.
    fn may_be_the_guest_again(&self, who: Identity) -> bool {
        let is_new = match who.player {
            Some(player) => who.key.is_none() && Some(player) > self.last_player_before,
            None => who.is_guest,
        };
        is_new && self.guest_networks.iter().any(|network| network.contains(&who.address))
    }
}

/// All that is known of a visitor that a sanction could apply to.
#[derive(Debug, Clone, Copy)]
pub struct Identity<'a> {
    pub address: IpAddr,
    pub key: Option<&'a SshKey>,
    pub player: Option<PlayerId>,
    pub is_guest: bool,
}

impl Identity<'_> {
    pub fn of_address(address: IpAddr) -> Self {
        Self { address, key: None, player: None, is_guest: false }
    }
}

/// What someone who is banned or muted is told.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct SanctionNotice {
    pub until: Option<Timestamp>,
    pub reason: Option<String>,
    /// How to reach the operator.
    pub contact: Option<String>,
}

/// A message from the operator, which every screen shows for a while.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Announcement {
    pub text: String,
    pub until: Instant,
}

/// All that the operator has put in force, which every session watches.
#[derive(Debug, Clone, Default)]
pub struct Moderation {
    pub sanctions: BTreeMap<Sanction, Ruling>,
    pub announcement: Option<Announcement>,
}

impl Moderation {
    /// Of the sanctions of one kind that cover a visitor, the ruling that does so longest, and
    /// when that ends, if it does.
    pub fn ruling_on(
        &self,
        who: Identity,
        is_of_kind: fn(&Sanction) -> bool,
    ) -> Option<(&Ruling, Option<Timestamp>)> {
        self.sanctions
            .iter()
            .filter(|(sanction, _)| is_of_kind(sanction))
            .filter_map(|(sanction, ruling)| Some((ruling, sanction.covers_until(ruling, who)?)))
            .max_by_key(|&(_, end)| end)
            .map(|(ruling, end)| (ruling, (end < Timestamp::MAX).then_some(end)))
    }
}

/// One session of a player, as the operator sees it.
#[derive(Debug, Clone)]
pub struct Visit {
    pub session: SessionId,
    pub address: IpAddr,
    pub key: Option<SshKey>,
    pub browser: Option<BrowserId>,
}

/// An address that a player uses, or has used lately.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Sighting {
    pub address: IpAddr,
    /// This is `None` while a session from that address is open.
    pub left_ago: Option<Duration>,
}

/// How busy the lobby is.
#[derive(Debug, Clone, Copy)]
pub struct Census {
    pub players: usize,
    pub waiting: usize,
    pub offers: usize,
    pub games: usize,
}
