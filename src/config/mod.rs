//! The operator's settings: the file, its defaults, and where the data lives.

mod greeting;
mod networks;
mod schedule;
mod source;
mod web;

use std::fs::File;
use std::io::Read;
use std::net::{Ipv4Addr, SocketAddr};
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use ipnet::IpNet;
use serde::{Deserialize, Serialize};

use crate::backup::Layout;
use crate::dictionary::files::WordFiles;
use crate::dictionary::{Lang, PerLang};
use crate::limits::Limits;
use crate::lobby::{Recurring, Timings};
use crate::protocol::{Access, ChatPolicy, Site};
use greeting::{Line, Motd};
pub use source::{Errand, Flags, Source};

/// The `public_host` of a server whose operator has named none.
const NO_PUBLIC_HOST: &str = "localhost";
const MAX_FILE_BYTES: u64 = 1 << 20;

/// The ports that a running server listens on, which the system may have chosen.
#[derive(Debug, Clone, Copy)]
pub struct Ports {
    pub ssh: u16,
    pub web: Option<u16>,
}

/// All the settings. Each field is explained in `config.toml`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub listen: SocketAddr,
    pub public_host: HostName,
    pub public_port: Option<NonZeroU16>,
    pub data_dir: Option<PathBuf>,
    pub words_dir: Option<PathBuf>,
    pub daily_backup: bool,
    pub language: Lang,
    pub contact: Line<100>,
    pub access: Access,
    pub chat: ChatPolicy,
    #[serde(deserialize_with = "networks::read")]
    pub trusted_networks: Vec<IpNet>,
    #[serde(deserialize_with = "networks::read")]
    pub proxy_networks: Vec<IpNet>,
    pub metrics: Option<LoopbackAddress>,
    pub log: LogLevel,
    pub web: web::Web,
    pub motd: Motd,
    pub lookup: Lookup,
    pub tournaments: schedule::Tournaments,
    #[serde(deserialize_with = "whole_turn")]
    pub timings: Timings,
    pub limits: Limits,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            listen: (Ipv4Addr::UNSPECIFIED, 2222).into(),
            public_host: HostName(NO_PUBLIC_HOST.to_owned()),
            public_port: None,
            data_dir: None,
            words_dir: None,
            daily_backup: true,
            language: Lang::Uk,
            contact: Line::default(),
            access: Access::Open,
            chat: ChatPolicy::Open,
            trusted_networks: ["127.0.0.0/8", "::1/128"]
                .iter()
                .filter_map(|net| net.parse().ok())
                .collect(),
            proxy_networks: Vec::new(),
            metrics: None,
            log: LogLevel::Info,
            web: web::Web::default(),
            motd: Motd::default(),
            lookup: Lookup::default(),
            tournaments: schedule::Tournaments::default(),
            timings: Timings::default(),
            limits: Limits::default(),
        }
    }
}

/// How much is written to the log.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LogLevel {
    Error,
    Warn,
    Info,
    Debug,
}

/// An address that only this machine can reach. No other can be parsed into it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "SocketAddr")]
pub struct LoopbackAddress(SocketAddr);

impl LoopbackAddress {
    pub fn get(self) -> SocketAddr {
        self.0
    }
}

impl TryFrom<SocketAddr> for LoopbackAddress {
    type Error = &'static str;

    fn try_from(address: SocketAddr) -> Result<Self, Self::Error> {
        let loopback = address.ip().is_loopback().then_some(Self(address));
        loopback.ok_or("expected a loopback address, such as \"127.0.0.1:9222\"")
    }
}

/// A name or address that is safe in a line that players paste into a shell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct HostName(String);

impl TryFrom<String> for HostName {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        let plain = name.chars().all(|c| c.is_ascii_alphanumeric() || ".-_:".contains(c));
        match plain && !name.is_empty() && !name.starts_with('-') {
            true => Ok(Self(name)),
            false => Err("expected a host name or an address, such as \"balda.example.org\""),
        }
    }
}

/// For each language, the address of an online dictionary's page for a word.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Lookup {
    uk: AddressPattern,
    ru: AddressPattern,
    en: AddressPattern,
}

impl Default for Lookup {
    fn default() -> Self {
        let [uk, ru, en] = Lang::ALL
            .map(|lang| AddressPattern(format!("https://{lang}.wiktionary.org/wiki/{{word}}")));
        Self { uk, ru, en }
    }
}

impl Lookup {
    pub fn patterns(&self) -> PerLang<String> {
        PerLang::from_fn(|lang| match lang {
            Lang::Uk => self.uk.0.clone(),
            Lang::Ru => self.ru.0.clone(),
            Lang::En => self.en.0.clone(),
        })
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
struct AddressPattern(String);

impl TryFrom<String> for AddressPattern {
    type Error = &'static str;

    fn try_from(pattern: String) -> Result<Self, Self::Error> {
        let plain = pattern.chars().all(|c| crate::protocol::is_visible(c) && !c.is_whitespace());
        match plain && pattern.starts_with("http") && pattern.contains("{word}") {
            true => Ok(Self(pattern)),
            false => Err("expected a web address with {word} in it and no spaces"),
        }
    }
}

/// A game's clock has only whole seconds.
fn whole_turn<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Timings, D::Error> {
    let timings = Timings::deserialize(from)?;
    match timings.turn.get().subsec_nanos() {
        0 => Ok(timings),
        _ => Err(serde::de::Error::custom("expected whole seconds for `turn`")),
    }
}

fn text_of(path: &Path) -> Result<String> {
    let mut text = String::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_string(&mut text))
        .with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(text.len() as u64 <= MAX_FILE_BYTES, "{}: settings take at most 1 MiB", path.display());
    Ok(text)
}

impl Config {
    /// The paths in the result are as the file gives them.
    fn read(path: &Path) -> Result<Self> {
        Self::parse(&text_of(path)?, path)
    }

    pub fn parse(text: &str, path: &Path) -> Result<Self> {
        toml::from_str(text).map_err(|error: toml::de::Error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            anyhow!("{}:{}: {}", path.display(), before.matches('\n').count() + 1, error.message())
        })
    }

    /// The directory of the database and the host key.
    pub fn data_dir(&self) -> Result<PathBuf> {
        let users_own =
            || Some(directories::ProjectDirs::from("", "", "balda")?.data_dir().to_owned());
        self.data_dir
            .clone()
            .or_else(users_own)
            .context("no home directory to keep data in; pass --data-dir")
    }

    pub fn word_files(&self) -> Result<WordFiles> {
        Ok(WordFiles(
            self.words_dir
                .clone()
                .map_or_else(|| self.data_dir().map(|data| data.join("words")), Ok)?,
        ))
    }

    pub fn layout(&self) -> Result<Layout> {
        Ok(Layout { data: self.data_dir()?, words: self.word_files()?.0 })
    }

    /// What the settings mean for the front ends of a server that listens on these ports.
    pub fn site(&self, ports: Ports) -> Site {
        let ssh_port = self.public_port.map_or(ports.ssh, NonZeroU16::get);
        Site {
            ssh_target: Site::ssh_target_of(self.ssh_host(), ssh_port),
            ssh_port,
            has_public_host: self.ssh_host() != NO_PUBLIC_HOST,
            has_public_url: self.web.public_url.is_some(),
            push_hosts: self.web.push_hosts.clone(),
            web_address: ports.web.map(|port| self.web.address(&self.public_host.0, port)),
            default_lang: self.language,
            time_zone: self.tournaments.zone(),
            usual_clock: self.timings.usual_clock(),
            bot_offer: self.timings.bot_offer.get(),
            lookup: self.lookup.patterns(),
            motd: self.motd.for_each_language(self.language),
            contact: self.contact.text(),
            access: self.access,
            chat: self.chat,
        }
    }

    pub fn schedule(&self) -> Vec<Recurring> {
        self.tournaments.recurring(self.language, self.timings.usual_clock())
    }

    /// `public_host`, or else the host in the address of the pages.
    fn ssh_host(&self) -> &str {
        match &self.web.public_url {
            Some(address) if self.public_host.0 == NO_PUBLIC_HOST => address.host(),
            _ => &self.public_host.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHIPPED: &str = include_str!("../../config.toml");

    #[test]
    fn an_address_takes_the_place_of_localhost_in_lines_and_links() {
        let site = parse("").unwrap().site(Ports { ssh: 2222, web: Some(8080) });
        for (address, link) in [("192.168.1.5", "192.168.1.5"), ("fd00::5", "[fd00::5]")] {
            let site = site.at(address.parse().unwrap());
            assert_eq!(site.ssh_line("play"), format!("ssh -t -p 2222 {address} play"));
            assert_eq!(site.link("/").unwrap(), format!("http://{link}:8080/"));
        }
    }

    fn parse(text: &str) -> Result<Config, String> {
        Config::parse(text, Path::new("my.toml")).map_err(|error| error.to_string())
    }

    #[test]
    fn the_shipped_file_spells_out_every_default() {
        let defaults = toml::Table::try_from(Config::default()).unwrap();
        assert_eq!(SHIPPED.parse::<toml::Table>().unwrap(), defaults);
    }

    #[test]
    fn a_file_saved_on_windows_reads_the_same() {
        let changed = SHIPPED.replace("language = \"uk\"", "language = \"en\"");
        let windows = format!("\u{feff}{}", changed.replace('\n', "\r\n"));
        assert_eq!(parse(&windows), Ok(Config { language: Lang::En, ..Config::default() }));
    }

    #[test]
    fn a_mistake_is_refused_with_its_file_line_and_cause() {
        for (text, complaint) in [
            ("\n\nlisen = 1", "my.toml:3: unknown field `lisen`, expected one of `listen`"),
            ("[limits]\nconnections = 0", "my.toml:2: invalid value: integer `0`"),
            ("[timings]\n\nturn = \"soon\"", "my.toml:3: expected a time from 1ms to a year"),
            ("[timings]\nturn = '1500ms'", "my.toml:1: expected whole seconds for `turn`"),
            ("language = \"de\"", "my.toml:1: unknown variant `de`, expected one of `uk`"),
            ("access = 'closed'", "my.toml:1: unknown variant `closed`, expected `open` or"),
            ("metrics = \"0.0.0.0:9222\"", "my.toml:1: expected a loopback address"),
            ("public_host = \"a; rm\"", "my.toml:1: expected a host name"),
            ("[motd]\nde = 'Hallo'", "my.toml:2: unknown field `de`"),
            (&format!("contact = '{}'", "я".repeat(101)), "my.toml:1: expected at most 100"),
            ("\u{feff}\r\nlisten = ", "my.toml:2: "),
        ] {
            let error = parse(text).unwrap_err();
            assert!(error.starts_with(complaint) && !error.contains('\n'), "{error}");
        }
    }
}
