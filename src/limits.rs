//! The limits that an operator can set, and the means to count against them.

mod refusals;

use std::fmt;
use std::hash::Hash;
use std::net::{IpAddr, Ipv4Addr};
use std::num::{NonZeroU16, NonZeroU32, NonZeroUsize};
use std::str::FromStr;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use ipnet::IpNet;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::support::reloadable::Reloadable;
pub use refusals::{count_refusal, keep_logging_refusals, log_summed_refusals};

/// The limits on counts, sizes and rates. Each field is explained in `config.toml`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub connections: NonZeroUsize,
    pub connections_per_address: NonZeroUsize,
    pub channels_per_connection: NonZeroUsize,
    pub handshakes: Rate,
    pub handshakes_per_address: Rate,
    pub handshake_time: Span,
    pub commands_per_address: Rate,
    pub requests_per_address: Rate,
    pub request_time: Span,
    pub new_players_per_address: Rate,
    pub passwords_per_address: Rate,
    pub passwords_per_account: Rate,
    pub attack_on_account: Rate,
    pub passwords_under_attack: Rate,
    pub codes_per_address: Rate,
    pub games_per_address: Rate,
    pub slow_games: NonZeroUsize,
    pub open_offers_per_player: NonZeroUsize,
    pub offers_per_player: Rate,
    pub slow_games_per_player: NonZeroUsize,
    pub open_tournaments: NonZeroUsize,
    pub tournaments_per_player: NonZeroUsize,
    pub new_tournaments_per_player: Rate,
    pub entries_per_player: NonZeroUsize,
    pub chat_per_player: Rate,
    pub reports_per_player: Rate,
    pub complaints_per_address: Rate,
    pub puzzles_per_player: Rate,
    pub reviews_per_address: Rate,
    pub analyses_per_address: Rate,
    pub exports_per_player: Rate,
    pub input_bytes: Rate,
    pub paste_bytes: NonZeroUsize,
    pub line_bytes: NonZeroUsize,
    pub terminal_columns: NonZeroU16,
    pub terminal_rows: NonZeroU16,
    pub idle_time: SpanOrOff,
    pub write_time: Span,
    pub keepalive_time: Span,
}

impl Default for Limits {
    fn default() -> Self {
        let count = |count| NonZeroUsize::new(count).unwrap_or(NonZeroUsize::MIN);
        let cells = |count| NonZeroU16::new(count).unwrap_or(NonZeroU16::MIN);
        Self {
            connections: count(12_000),
            connections_per_address: count(500),
            channels_per_connection: count(4),
            handshakes: Rate::new(20_000, 30),
            handshakes_per_address: Rate::new(1200, 180),
            handshake_time: Span::seconds(120),
            commands_per_address: Rate::new(900, 180),
            requests_per_address: Rate::new(1800, 180),
            request_time: Span::seconds(10),
            new_players_per_address: Rate::new(200, 3600),
            passwords_per_address: Rate::new(180, 1800),
            passwords_per_account: Rate::new(10, 600),
            attack_on_account: Rate::new(100, 3600),
            passwords_under_attack: Rate::new(3, 3600),
            codes_per_address: Rate::new(180, 1800),
            games_per_address: Rate::new(2000, 3600),
            slow_games: count(50_000),
            open_offers_per_player: count(10),
            offers_per_player: Rate::new(20, 60),
            slow_games_per_player: count(20),
            open_tournaments: count(500),
            tournaments_per_player: count(5),
            new_tournaments_per_player: Rate::new(20, 3600),
            entries_per_player: count(10),
            chat_per_player: Rate::new(5, 10),
            reports_per_player: Rate::new(30, 3600),
            complaints_per_address: Rate::new(20, 3600),
            puzzles_per_player: Rate::new(120, 60),
            reviews_per_address: Rate::new(200, 1800),
            analyses_per_address: Rate::new(1200, 600),
            exports_per_player: Rate::new(10, 3600),
            input_bytes: Rate::new(65_536, 10),
            paste_bytes: count(2048),
            line_bytes: count(4096),
            terminal_columns: cells(320),
            terminal_rows: cells(120),
            idle_time: SpanOrOff(Some(Span::seconds(3600))),
            write_time: Span::seconds(30),
            keepalive_time: Span::seconds(15),
        }
    }
}

/// A length of time such as `90s` or `1h 30m`: more than nothing, and at most a year.
#[derive(Debug, Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Span(Duration);

impl Span {
    const MAX: Duration = Duration::from_secs(366 * 24 * 3600);

    pub const fn seconds(seconds: u64) -> Self {
        Self(Duration::from_secs(seconds))
    }

    pub fn get(self) -> Duration {
        self.0
    }
}

impl FromStr for Span {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match humantime::parse_duration(text.trim()) {
            Ok(time) if (Duration::from_millis(1)..=Self::MAX).contains(&time) => Ok(Self(time)),
            _ => Err(format!("expected a time from 1ms to a year, such as \"90s\", not {text:?}")),
        }
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        humantime::format_duration(self.0).fmt(f)
    }
}

/// A [`Span`], or `off` for no limit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct SpanOrOff(Option<Span>);

impl SpanOrOff {
    /// No limit is given as thirty years, since a time that long can still be added to the present
    /// one.
    pub fn get(self) -> Duration {
        self.0.map_or(Span::MAX * 30, Span::get)
    }
}

impl FromStr for SpanOrOff {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.trim().eq_ignore_ascii_case("off") {
            return Ok(Self(None));
        }
        text.parse().map(|span| Self(Some(span))).map_err(|error| format!("{error}; or \"off\""))
    }
}

impl fmt::Display for SpanOrOff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(span) => span.fmt(f),
            None => f.write_str("off"),
        }
    }
}

/// `COUNT/TIME`: that many at once, and that many more in each such time.
#[derive(Debug, Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Rate {
    count: NonZeroU32,
    per: Span,
}

impl Rate {
    pub fn new(count: u32, seconds: u64) -> Self {
        Self {
            count: NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN),
            per: Span::seconds(seconds),
        }
    }

    pub fn limiter(self) -> DefaultDirectRateLimiter {
        RateLimiter::direct(self.quota())
    }

    /// How long it takes for one more use to be allowed.
    pub fn step(self) -> Duration {
        self.per.get() / self.count.get()
    }

    pub fn count(self) -> u32 {
        self.count.get()
    }

    pub fn period(self) -> Duration {
        self.per.get()
    }

    pub fn quota(self) -> Quota {
        let each = Quota::with_period(self.step());
        each.unwrap_or(Quota::per_second(NonZeroU32::MAX)).allow_burst(self.count)
    }
}

impl FromStr for Rate {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts = text.split_once('/');
        parts
            .and_then(|(count, per)| Some((count.trim().parse().ok()?, per.parse().ok()?)))
            .map(|(count, per)| Self { count, per })
            .ok_or_else(|| {
                format!("expected a count above 0 and a time, such as \"30/1m\", not {text:?}")
            })
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.count, self.per)
    }
}

/// A rate limit for each of many keys. When a reload changes its rate, it counts afresh.
pub struct Throttle<K: Hash + Eq + Clone> {
    name: &'static str,
    limits: Reloadable<Limits>,
    rate_in: fn(&Limits) -> Rate,
    counting: Reloadable<(Rate, DefaultKeyedRateLimiter<K>)>,
    checks: AtomicU32,
}

impl<K: Hash + Eq + Clone> Throttle<K> {
    /// Keys whose allowance is whole again are forgotten this often, which bounds the memory.
    const CHECKS_PER_SWEEP: u32 = 4096;

    pub fn new(
        name: &'static str,
        limits: &Reloadable<Limits>,
        rate_in: fn(&Limits) -> Rate,
    ) -> Self {
        let rate = rate_in(&limits.now());
        let counting = Reloadable::new((rate, RateLimiter::keyed(rate.quota())));
        Self { name, limits: limits.clone(), rate_in, counting, checks: AtomicU32::new(0) }
    }

    /// Counts one use, unless the key is past its rate.
    pub fn admits(&self, key: &K) -> bool {
        let rate = (self.rate_in)(&self.limits.now());
        if self.counting.now().0 != rate {
            self.counting.replace((rate, RateLimiter::keyed(rate.quota())));
        }
        let (_, limiter) = &*self.counting.now();
        if self.checks.fetch_add(1, Ordering::Relaxed).is_multiple_of(Self::CHECKS_PER_SWEEP) {
            limiter.retain_recent();
        }
        limiter.check_key(key).inspect_err(|_| count_refusal(self.name)).is_ok()
    }
}

/// `throttle!(limits.chat_per_player)` follows that setting, and counts refusals under its name.
macro_rules! throttle {
    ($limits:ident.$name:ident) => {
        $crate::limits::Throttle::new(stringify!($name), &$limits, |limits| limits.$name)
    };
}
pub(crate) use throttle;

impl Throttle<IpNet> {
    pub fn admits_from(&self, origin: Origin) -> bool {
        origin.limited_as().is_none_or(|network| self.admits(&network))
    }
}

/// Where a visitor comes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Origin {
    pub address: IpAddr,
    trusted: bool,
    /// The server's own address that the visitor connected to, if it is one to pass on to friends.
    pub reached: Option<IpAddr>,
}

impl Origin {
    /// Stands for all the visitors of a proxy that does not say where they come from.
    pub const UNKNOWN: Self =
        Self { address: IpAddr::V4(Ipv4Addr::UNSPECIFIED), trusted: false, reached: None };

    pub fn new(address: IpAddr, trusted: &[IpNet]) -> Self {
        // A dual-stack socket reports IPv4 peers as IPv6.
        let address = address.to_canonical();
        let trusted = trusted.iter().any(|network| network.contains(&address));
        Self { address, trusted, reached: None }
    }

    /// Notes the server's end of a direct connection. A private address is kept from a visitor on
    /// the internet, since they cannot have typed it, and their friends could not use it.
    pub fn having_reached(self, server: IpAddr) -> Self {
        let server = server.to_canonical();
        let is_private = |address: IpAddr| match address {
            IpAddr::V4(address) => address.is_private() || address.is_link_local(),
            IpAddr::V6(address) => address.is_unique_local() || address.is_unicast_link_local(),
        };
        let is_of_use = !server.is_loopback() && (!is_private(server) || is_private(self.address));
        Self { reached: is_of_use.then_some(server), ..self }
    }

    /// The network that per-address limits count against: an IPv4 address or an IPv6 /64. A trusted
    /// address has none.
    pub fn limited_as(self) -> Option<IpNet> {
        (!self.trusted).then(|| self.network(64))
    }

    /// The IPv4 address, or the IPv6 network with a prefix of this length.
    pub fn network(self, ipv6_prefix: u8) -> IpNet {
        let prefix = if self.address.is_ipv4() { 32 } else { ipv6_prefix };
        IpNet::new(self.address, prefix).map_or(self.address.into(), |network| network.trunc())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_address_that_was_reached_is_kept_only_where_a_friend_could_use_it() {
        let reached = |visitor, server: &str| {
            origin(visitor).having_reached(server.parse().unwrap()).reached.map(|it| it.to_string())
        };
        assert_eq!(reached("192.168.1.9", "::ffff:192.168.1.5").unwrap(), "192.168.1.5");
        assert_eq!(reached("198.51.100.7", "192.0.2.1").unwrap(), "192.0.2.1");
        assert_eq!(reached("198.51.100.7", "10.0.0.5"), None);
        assert_eq!(reached("2001:db8::7", "fd00::5"), None);
        assert_eq!(reached("127.0.0.1", "127.0.0.1"), None);
    }

    fn origin(address: &str) -> Origin {
        Origin::new(address.parse().unwrap(), &["127.0.0.0/8".parse().unwrap()])
    }

    #[test]
    fn an_ipv6_network_counts_as_one_address_and_a_trusted_one_is_not_counted() {
        let throttle = Throttle::new("test", &Reloadable::default(), |_| Rate::new(1, 3600));
        let admitted = [
            "2001:db8::1",
            "2001:db8::2",
            "2001:db8:0:1::1",
            "192.0.2.1",
            "::ffff:192.0.2.1",
            "127.0.0.1",
            "::ffff:127.0.0.1",
        ]
        .map(|address| throttle.admits_from(origin(address)));
        assert_eq!(admitted, [true, false, true, true, false, true, true]);
    }

    #[test]
    fn a_throttle_follows_its_own_setting_and_keeps_its_counts_through_other_changes() {
        let with = |chat, reports| Limits {
            chat_per_player: Rate::new(chat, 3600),
            reports_per_player: Rate::new(reports, 3600),
            ..Limits::default()
        };
        let limits = Reloadable::new(with(2, 1));
        let throttle = throttle!(limits.chat_per_player);
        let allowed = || (0..10).filter(|_| throttle.admits(&())).count();
        assert_eq!(allowed(), 2);
        limits.replace(with(2, 9));
        assert_eq!(allowed(), 0);
        limits.replace(with(5, 9));
        assert_eq!(allowed(), 5);
    }

    #[test]
    fn a_rate_or_a_time_of_nothing_is_refused() {
        assert_eq!("30 / 1m".parse(), Ok(Rate::new(30, 60)));
        assert!(["0/1m", "5/0s", "5", "5/99y"].iter().all(|text| text.parse::<Rate>().is_err()));
    }
}
