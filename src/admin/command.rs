//! `balda admin …`, as it is typed and as it travels to the server.

use std::net::IpAddr;

use clap::{Args, Subcommand};
use ipnet::IpNet;
use serde::{Deserialize, Serialize};

use crate::dictionary::Lang;
use crate::limits::{Origin, Span};
use crate::protocol::plain_text;

const MAX_LOGGED_CHARS: usize = 500;

/// One command of the operator, as it is parsed and sent to the running server.
#[derive(Debug, Clone, Args, Serialize, Deserialize)]
pub struct Request {
    #[command(subcommand)]
    pub command: AdminCommand,
    /// Print JSON, for scripts
    #[arg(long, global = true)]
    pub json: bool,
    /// How the log names the request.
    #[arg(skip)]
    pub typed: String,
}

impl Request {
    /// Notes the words of this program's command line, from `admin` on.
    pub fn with_typed_words(self) -> Self {
        let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned());
        // Without its quotes, the log would not tell where a name with a space ends.
        let quoted = |word: String| if word.contains(' ') { format!("\"{word}\"") } else { word };
        let typed = Vec::from_iter(words.skip_while(|word| word != "admin").map(quoted)).join(" ");
        Self { typed: plain_text(&typed, MAX_LOGGED_CHARS), ..self }
    }

    pub fn hang_up() -> Self {
        Self { command: AdminCommand::Reload, json: false, typed: "SIGHUP".to_owned() }
    }
}

/// All that the operator can ask of a running server.
#[derive(Debug, Clone, Subcommand, Serialize, Deserialize)]
pub enum AdminCommand {
    /// Print the version, the uptime, the last backup, how busy the server is, and any damage
    Status,
    /// List each player's sessions, with address and key
    Online,
    /// Show a message on every screen for 15 seconds
    Announce {
        #[arg(required = true)]
        text: Vec<String>,
    },
    /// Make an account for each name, and print the line and link that sign its owner in
    Invite {
        /// With no name, one invitation is printed, which makes an account for anyone who has it
        #[arg(value_name = "NAME")]
        names: Vec<String>,
        /// How long the invitations work, such as 2h or 90d
        #[arg(long = "for", value_name = "TIME", default_value = "30d")]
        time: Span,
        /// Give a new code to those who were invited before, which ends their old one
        #[arg(long, requires = "names")]
        again: bool,
    },
    /// List the invitations in force
    Invitations {
        #[command(subcommand)]
        decision: Option<InvitationDecision>,
    },
    /// Disconnect a player, who may come back
    Kick { name: String },
    /// Print all that is known of a player, with the addresses of the last 24 hours
    Player { name: String },
    /// List the players whom others have reported, with the chat that those saw, newest first
    Complaints {
        #[command(subcommand)]
        decision: Option<ComplaintDecision>,
    },
    /// Keep a player out of every chat
    Mute {
        name: String,
        #[command(flatten)]
        terms: SanctionTerms,
    },
    /// Let a muted player chat again
    Unmute { name: String },
    /// Disconnect an account, a key or a network, and keep it out
    Ban {
        #[command(subcommand)]
        target: BanTarget,
        #[command(flatten)]
        terms: SanctionTerms,
        /// Ban a network even though it is wider than an IPv4 /16 or an IPv6 /32
        #[arg(long, global = true)]
        confirm: bool,
    },
    /// Lift a ban
    #[command(subcommand)]
    Unban(BanTarget),
    /// Keep a player off the leaderboards, and nothing else
    Unlist {
        name: String,
        #[command(flatten)]
        terms: SanctionTerms,
    },
    /// Put an unlisted player back on the leaderboards
    Relist { name: String },
    /// List the bans, mutes and unlistings in force, with when, why and until when
    Bans,
    /// Give a player another name
    Rename { name: String, new_name: String },
    /// Give an account a new random password, print it, and end its sessions
    ResetPassword { name: String },
    /// End a game so that it counts for nothing
    Abort { game: i64 },
    /// Cancel a tournament, whoever organises it
    Cancel { tournament: i64 },
    /// List the words that players have reported, most reported first
    Words {
        #[command(subcommand)]
        decision: Option<WordDecision>,
    },
    /// Put the settings and the word files in force, and name the settings that need a restart
    Reload,
}

impl AdminCommand {
    pub fn only_reads(&self) -> bool {
        matches!(
            self,
            Self::Status
                | Self::Online
                | Self::Bans
                | Self::Invitations { decision: None }
                | Self::Player { .. }
                | Self::Complaints { decision: None }
                | Self::Words { decision: None }
        )
    }
}

/// How long a ban or a mute lasts, and the reason that is given.
#[derive(Debug, Clone, Args, Serialize, Deserialize)]
pub struct SanctionTerms {
    /// End it after this time, such as 30m, 12h or 7d [default: never]
    #[arg(long = "for", global = true, value_name = "TIME")]
    pub time: Option<Span>,
    /// Why, in up to 100 characters. Whoever is banned or muted is told
    #[arg(long, global = true, value_name = "TEXT")]
    pub reason: Option<String>,
}

/// What the operator does with an invitation.
#[derive(Debug, Clone, Subcommand, Serialize, Deserialize)]
pub enum InvitationDecision {
    /// End an invitation, and sign its owner out everywhere
    Withdraw {
        /// Its owner's name, or its number in the list
        #[arg(value_name = "NAME|ID")]
        which: String,
    },
}

/// What the operator does with a complaint.
#[derive(Debug, Clone, Subcommand, Serialize, Deserialize)]
pub enum ComplaintDecision {
    /// Remove a complaint and its chat lines
    Dismiss { id: i64 },
}

/// Whom or what a ban keeps out.
#[derive(Debug, Clone, Subcommand, Serialize, Deserialize)]
pub enum BanTarget {
    /// A player, by name
    Account { name: String },
    /// An SSH key, by its SHA256 fingerprint
    Key { fingerprint: String },
    /// A network such as 192.0.2.0/24, or one address (for IPv6, its /64)
    Network {
        #[arg(value_parser = network)]
        network: IpNet,
    },
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let of_address = |address: IpAddr| Origin::new(address, &[]).limited_as();
    let network = text.parse().map(|network: IpNet| network.trunc()).ok();
    network
        .or_else(|| text.parse().ok().and_then(of_address))
        .ok_or("expected an address, or a network such as 192.0.2.0/24")
}

/// What the operator does with the reports on a word.
#[derive(Debug, Clone, Subcommand, Serialize, Deserialize)]
pub enum WordDecision {
    /// Do as the reports ask: add a missing word to LANG.add.txt, or a bad one to LANG.ban.txt
    Accept { lang: Lang, word: String },
    /// Drop the reports on a word and change nothing
    Dismiss { lang: Lang, word: String },
}
