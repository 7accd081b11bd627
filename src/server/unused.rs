//! Settings that are valid and yet cannot take effect, which the operator must hear of by name.

use std::net::SocketAddr;

use anyhow::Result;

use super::differences::differences;
use crate::config::{Config, Source};

/// A key of the settings, and why its value is not in force.
pub struct Unused {
    pub key: String,
    reason: String,
}

impl std::fmt::Display for Unused {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "`{}` is not in force, since {}", self.key, self.reason)
    }
}

/// `handed_over` has the addresses of the sockets that systemd has opened for the server.
pub fn find(source: &Source, config: &Config, handed_over: &[SocketAddr]) -> Result<Vec<Unused>> {
    let mut unused = Vec::new();
    let mut add = |key: &str, reason: String| unused.push(Unused { key: key.to_owned(), reason });
    let usual = Config::default();

    for (key, flag) in source.overridden()? {
        add(key, format!("the server is started with {flag}"));
    }
    if let Some(address) = handed_over.first()
        && config.listen != usual.listen
        && !handed_over.contains(&config.listen)
    {
        add("listen", format!("systemd hands over {address}; set ListenStream in balda.socket"));
    }
    if config.web.listen.is_none() {
        for key in differences(&usual, config)?.iter().filter(|key| key.starts_with("web.")) {
            add(key, "the pages are off until `web.listen` is set".to_owned());
        }
    }
    if let Some(words) = config.words_dir.as_ref().filter(|words| !words.is_dir()) {
        add("words_dir", format!("there is no directory {}", words.display()));
    }
    let connections = super::listen::fit_descriptors(config.limits.connections);
    if connections < config.limits.connections {
        add("limits.connections", format!("there are file descriptors for only {connections}"));
    }
    Ok(unused)
}
