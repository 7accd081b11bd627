//! What the operator's settings mean for a front end.

use std::collections::BTreeSet;
use std::net::IpAddr;
use std::time::Duration;

use jiff::tz::TimeZone;

use super::{Access, ChatPolicy, Code, Endpoint, Plan, PushHost};
use crate::dictionary::{Lang, PerLang};
use crate::rules::Clock;

/// What front ends need to know of this server's settings, such as its addresses.
#[derive(Debug, Clone, PartialEq)]
pub struct Site {
    /// What follows `ssh` to reach this server, such as `-p 2222 example.org`.
    pub ssh_target: String,
    /// Where browsers reach this server, such as `https://example.org`, if the web is on.
    pub web_address: Option<String>,
    /// The port in `ssh_target`.
    pub ssh_port: u16,
    /// Whether the settings name the host in `ssh_target`. If not, it is `localhost`.
    pub has_public_host: bool,
    /// Whether the settings give `web_address`. If not, it is made of the host and the web's port.
    pub has_public_url: bool,
    /// The push services that may be written to. With none, pushing is off.
    pub push_hosts: Vec<PushHost>,
    /// The language for a visitor whose own is none of the three.
    pub default_lang: Lang,
    /// The zone in which times are told to a visitor whose own is not known.
    pub time_zone: TimeZone,
    pub usual_clock: Clock,
    pub bot_offer: Duration,
    /// The address of a dictionary page, with `{word}` for the word.
    pub lookup: PerLang<String>,
    /// The message of the day, for each language of the interface.
    pub motd: PerLang<Option<String>>,
    /// How to reach the operator.
    pub contact: Option<String>,
    pub access: Access,
    pub chat: ChatPolicy,
}

const USUAL_SSH_PORT: u16 = 22;

const BANK_CLOCKS: [Clock; 3] = [
    Clock::Bank { seconds: 180, increment: 5 },
    Clock::Bank { seconds: 300, increment: 10 },
    Clock::Bank { seconds: 900, increment: 15 },
];
const SLOW_CLOCKS: [Clock; 3] = [Clock::correspondence(1), Clock::correspondence(3), Clock::None];

impl Site {
    /// What follows `ssh` to reach this host on this port.
    pub fn ssh_target_of(host: &str, port: u16) -> String {
        if port == USUAL_SSH_PORT { host.to_owned() } else { format!("-p {port} {host}") }
    }

    /// The site with this address of the server in its lines and links, in place of `localhost`.
    pub fn at(&self, address: IpAddr) -> Self {
        let host = if address.is_ipv6() { format!("[{address}]") } else { address.to_string() };
        let with_the_host = |link: &String| link.replace("://localhost", &format!("://{host}"));
        Self {
            ssh_target: Self::ssh_target_of(&address.to_string(), self.ssh_port),
            web_address: match self.has_public_url {
                true => self.web_address.clone(),
                false => self.web_address.as_ref().map(with_the_host),
            },
            ..self.clone()
        }
    }

    pub fn ssh_line(&self, command: &str) -> String {
        format!("ssh -t {} {command}", self.ssh_target)
    }

    /// The link to a path, if the web is on.
    pub fn link(&self, path: &str) -> Option<String> {
        Some(format!("{}{path}", self.web_address.as_ref()?))
    }

    /// The entry of the settings that allows writing to this address, if one does.
    pub fn push_host(&self, endpoint: &Endpoint) -> Option<&PushHost> {
        self.push_hosts.iter().find(|host| host.covers(endpoint))
    }

    /// The command that brings a friend with a terminal to a table or a tournament.
    pub fn join_line(&self, code: &Code) -> String {
        self.ssh_line(&format!("join {}", code.reveal()))
    }

    /// The link that brings a friend with a browser there, if the web is on.
    pub fn join_link(&self, code: &Code) -> Option<String> {
        self.link(&format!("/join/{}", code.reveal()))
    }

    /// The clocks that the form for a table offers.
    pub fn table_clocks(&self) -> Vec<Clock> {
        [live_clocks(&[30, 180], self.usual_clock), SLOW_CLOCKS.into()].concat()
    }

    /// The clocks that the form for a tournament offers.
    pub fn tournament_clocks(&self) -> Vec<Clock> {
        live_clocks(&[20, 30, 45], Plan::usual_clock(self.usual_clock))
    }
}

/// Clocks with these seconds a turn, the usual one in its place among them, and then the banks.
fn live_clocks(turn_seconds: &[u32], usual: Clock) -> Vec<Clock> {
    let mut per_turn = BTreeSet::from_iter(turn_seconds.iter().copied());
    if let Clock::PerTurn { seconds } = usual {
        per_turn.insert(seconds);
    }
    per_turn.into_iter().map(|seconds| Clock::PerTurn { seconds }).chain(BANK_CLOCKS).collect()
}
