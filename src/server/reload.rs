//! Reads the settings again, and puts them in force with nobody disconnected.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::Result;
use tokio::sync::watch;

use super::differences::differences;
use super::journal::Log;
use super::{listen, unused};
use crate::config::{Config, Ports, Source};
use crate::limits::Limits;
use crate::service::Service;
use crate::ssh::Networks;
use crate::support::reloadable::Reloadable;
use crate::web;

/// These open a socket or a directory, which is done once.
const NEED_A_RESTART: [&str; 5] = ["listen", "web.listen", "metrics", "data_dir", "words_dir"];

/// Holds all that a reload of the settings has to compare and to change.
pub struct Reloader {
    pub source: Source,
    pub at_the_start: Config,
    pub last_read: Config,
    pub ports: Ports,
    /// The addresses of the sockets that systemd has opened.
    pub handed_over: Vec<SocketAddr>,
    pub daily_backup: watch::Sender<bool>,
    pub log: Log,
    pub networks: Reloadable<Networks>,
    pub web_networks: Reloadable<web::Networks>,
    pub service: Arc<Service>,
}

pub fn networks(config: &Config) -> Networks {
    Networks { trusted: config.trusted_networks.clone(), proxies: config.proxy_networks.clone() }
}

pub fn web_networks(config: &Config) -> web::Networks {
    web::Networks { trusted: config.trusted_networks.clone(), proxies: config.web.proxies.clone() }
}

/// The limits, with as many connections as there are descriptors for.
pub fn limits(config: &Config) -> Limits {
    Limits {
        connections: listen::fit_descriptors(config.limits.connections),
        ..config.limits.clone()
    }
}

impl Reloader {
    /// Says what has changed. A file with a mistake changes nothing.
    pub fn reload(&mut self) -> Result<String> {
        let config = self.source.load()?;
        let needs_a_restart = |key: &String| NEED_A_RESTART.contains(&key.as_str());
        let unused = unused::find(&self.source, &config, &self.handed_over)?;
        let mut applied = differences(&self.last_read, &config)?;
        applied.retain(|key| !needs_a_restart(key) && unused.iter().all(|other| other.key != *key));
        let mut waiting = differences(&self.at_the_start, &config)?;
        waiting
            .retain(|key| needs_a_restart(key) && (key != "listen" || self.handed_over.is_empty()));

        self.log.set_level(config.log);
        self.networks.replace(networks(&config));
        self.web_networks.replace(web_networks(&config));
        self.service.reconfigure(config.site(self.ports), limits(&config), config.timings);
        drop(self.service.set_schedule(config.schedule()));
        self.daily_backup.send_replace(config.daily_backup);
        self.last_read = config;

        let mut report = match applied.is_empty() {
            true => "No setting in force has changed.".to_owned(),
            false => format!("Now in force: {}.", applied.join(", ")),
        };
        if waiting.is_empty() {
            tracing::info!("{report}");
        } else {
            report += &format!(" Needs a restart: {}.", waiting.join(", "));
            tracing::warn!("{report}");
        }
        for setting in unused {
            tracing::warn!("{setting}");
            report += &format!("\n{setting}.");
        }
        Ok(report)
    }
}
