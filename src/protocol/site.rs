//! What the operator's settings mean for a front end.

use std::time::Duration;

use crate::dictionary::{Lang, PerLang};
use crate::rules::Clock;

#[derive(Debug, Clone, PartialEq)]
pub struct Site {
    /// What follows `ssh` to reach this server, such as `-p 2222 example.org`.
    pub ssh_target: String,
    /// For a visitor whose own language is none of the three.
    pub default_lang: Lang,
    pub usual_clock: Clock,
    pub bot_offer: Duration,
    /// The address of a dictionary page, with `{word}` for the word.
    pub lookup: PerLang<String>,
    /// The message of the day, for each language of the interface.
    pub motd: PerLang<Option<String>>,
    /// How to reach the operator.
    pub contact: Option<String>,
}

impl Site {
    pub fn ssh_line(&self, command: &str) -> String {
        format!("ssh -t {} {command}", self.ssh_target)
    }
}
