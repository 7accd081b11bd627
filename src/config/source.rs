//! Which settings file and which data directory a command uses.

use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::web::Web;
use super::{Config, text_of};
use crate::backup::Layout;
use crate::disk::is_same_file;
use crate::store;

/// The settings that the command line can give, which win over the file.
#[derive(Debug, Clone, Default, clap::Args)]
pub struct Flags {
    /// The settings file [default: ./config.toml where there is one, else the installed service's]
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// The address and port to listen on [default: 0.0.0.0:2222]
    #[arg(long, global = true, value_name = "ADDR")]
    listen: Option<SocketAddr>,
    /// The address and port to serve the web pages on [default: none, so the web is off]
    #[arg(long, global = true, value_name = "ADDR")]
    web: Option<SocketAddr>,
    /// The directory of balda.db and keys/ [default: the installed service's, else beside the
    /// settings file, else the user's data directory]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl Flags {
    /// The flags that were given and that matter only when a server starts.
    pub fn addresses(&self) -> impl Iterator<Item = &'static str> {
        [self.listen.and(Some("--listen")), self.web.and(Some("--web"))].into_iter().flatten()
    }
}

/// What a command makes of a `./config.toml` that no server has used yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    /// The command uses the file.
    Serve,
    /// The command uses the file, unless there is an installed service.
    Prepare,
    /// The same, but passes over one that does not read, since it is likely another program's.
    Attend,
}

/// Where to look for the settings and the data when no flag names them.
struct Places {
    local_file: PathBuf,
    service_file: PathBuf,
    service_data: PathBuf,
    is_root: bool,
}

/// The file and the flags that the settings come from. A reload reads the same ones again.
#[derive(Debug, Clone)]
pub struct Source {
    file: Option<PathBuf>,
    /// Where the data is if neither a flag nor the file says.
    usual_data: Option<PathBuf>,
    is_the_services: bool,
    flags: Flags,
}

impl Source {
    pub fn find(flags: Flags, errand: Errand) -> Result<Self> {
        let places = Places {
            local_file: "config.toml".into(),
            service_file: "/etc/balda/config.toml".into(),
            service_data: "/var/lib/balda".into(),
            is_root: rustix::process::geteuid().is_root(),
        };
        Self::find_among(&places, flags, errand)
    }

    fn find_among(places: &Places, flags: Flags, errand: Errand) -> Result<Self> {
        if let Some(named) = &flags.config {
            return Self::of_file(named, places, &flags);
        }
        let service = Self::of_file(&places.service_file, places, &flags)?;
        let is_installed = places.service_file.exists();
        let may_be_meant = match &flags.data_dir {
            Some(data) if is_installed && is_same_file(data, &places.service_data) => {
                return Ok(service);
            }
            Some(_) => false,
            // The service's data is closed to other users, who may be running a server of their
            // own.
            None => is_installed && (places.is_root || places.service_data.read_dir().is_ok()),
        };
        if places.local_file.exists() {
            let local = Self::of_file(&places.local_file, places, &flags)?;
            let is_in_use = flags.data_dir.is_none() && store::has_run_in(&local.data_dir()?);
            let is_meant = match errand {
                Errand::Serve => true,
                Errand::Prepare => !may_be_meant,
                Errand::Attend => !may_be_meant && local.load().is_ok(),
            };
            if is_in_use || is_meant {
                return Ok(local);
            }
        }
        let defaults = Self { file: None, usual_data: None, is_the_services: false, flags };
        Ok(if may_be_meant { service } else { defaults })
    }

    fn of_file(file: &Path, places: &Places, flags: &Flags) -> Result<Self> {
        let file = std::path::absolute(file)?;
        let beside = file.parent().map(Path::to_owned).unwrap_or_default();
        // A server that was set up by hand may keep its data beside this very file.
        let is_the_services =
            is_same_file(&file, &places.service_file) && !store::has_run_in(&beside);
        let usual_data = if is_the_services { places.service_data.clone() } else { beside };
        Ok(Self {
            file: Some(file),
            usual_data: Some(usual_data),
            is_the_services,
            flags: flags.clone(),
        })
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Whether these are the settings of the installed service.
    pub fn is_the_services(&self) -> bool {
        self.is_the_services
    }

    /// Whether the command line names both the file and the data.
    pub fn is_spelled_out(&self) -> bool {
        self.flags.config.is_some() && self.flags.data_dir.is_some()
    }

    pub fn load(&self) -> Result<Config> {
        Ok(self.complete(self.read()?))
    }

    fn read(&self) -> Result<Config> {
        Ok(self.file().map(Config::read).transpose()?.unwrap_or_default())
    }

    /// The keys whose value in the file has no effect because a flag overrides it, each with that
    /// flag.
    pub fn overridden(&self) -> Result<Vec<(&'static str, &'static str)>> {
        let file = self.read()?;
        let in_force = self.complete(file.clone());
        let beside = self.file().and_then(Path::parent).unwrap_or(Path::new(""));
        let mut overridden = Vec::new();
        if ![in_force.listen, Config::default().listen].contains(&file.listen) {
            overridden.push(("listen", "--listen"));
        }
        if file.web.listen.is_some() && file.web.listen != in_force.web.listen {
            overridden.push(("web.listen", "--web"));
        }
        if let Some((named, used)) = file.data_dir.zip(in_force.data_dir)
            && !is_same_file(&beside.join(named), &used)
        {
            overridden.push(("data_dir", "--data-dir"));
        }
        Ok(overridden)
    }

    pub fn data_dir(&self) -> Result<PathBuf> {
        self.paths_only().data_dir()
    }

    pub fn layout(&self) -> Result<Layout> {
        self.paths_only().layout()
    }

    /// A mistake elsewhere in the file must not stop a backup, or cut the operator off from a
    /// running server.
    fn paths_only(&self) -> Config {
        let text = self.file().and_then(|file| text_of(file).ok()).unwrap_or_default();
        let (table, _mistakes) = toml::de::DeTable::parse_recoverable(&text);
        let path = |key: &str| Some(table.get_ref().get(key)?.get_ref().as_str()?.into());
        let (data_dir, words_dir) = (path("data_dir"), path("words_dir"));
        self.complete(Config { data_dir, words_dir, ..Config::default() })
    }

    /// Applies the flags, and takes the file's paths as relative to the file.
    fn complete(&self, config: Config) -> Config {
        let beside = self.file().and_then(Path::parent).unwrap_or(Path::new(""));
        let named_data = config.data_dir.map(|data| beside.join(data));
        Config {
            listen: self.flags.listen.unwrap_or(config.listen),
            data_dir: self.flags.data_dir.clone().or(named_data).or(self.usual_data.clone()),
            web: Web { listen: self.flags.web.or(config.web.listen), ..config.web },
            words_dir: config.words_dir.map(|words| beside.join(words)),
            ..config
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::Errand::{Attend, Prepare, Serve};
    use super::*;

    const SERVICE: &str = "etc/config.toml var";
    const LOCAL: &str = "here/config.toml here";
    const INSTALLED: (&str, &str) = ("etc/config.toml", "");
    const UNRELATED: (&str, &str) = ("here/config.toml", "title = 'My blog'");

    /// The file and the data that are chosen on a machine with these files, or "defaults".
    fn chosen(files: &[(&str, &str)], is_root: bool, flags: [&str; 2], errand: Errand) -> String {
        let root = tempfile::tempdir().unwrap();
        let at = |name: &str| root.path().join(name);
        for (name, text) in files {
            fs::create_dir_all(at(name).parent().unwrap()).unwrap();
            fs::write(at(name), text).unwrap();
        }
        let places = Places {
            local_file: at("here/config.toml"),
            service_file: at("etc/config.toml"),
            service_data: at("var"),
            is_root,
        };
        let [config, data_dir] = flags.map(|name| (!name.is_empty()).then(|| at(name)));
        let flags = Flags { config, data_dir, listen: None, web: None };
        let source = Source::find_among(&places, flags, errand).unwrap();
        let short = |path: &Path| path.strip_prefix(&root).unwrap().display().to_string();
        source.file().map_or("defaults".into(), |file| {
            format!("{} {}", short(file), short(&source.data_dir().unwrap()))
        })
    }

    #[test]
    fn the_services_settings_and_data_go_together_whichever_is_named() {
        for errand in [Serve, Prepare, Attend] {
            for flags in [["", ""], ["etc/config.toml", ""], ["", "var"]] {
                assert_eq!(chosen(&[INSTALLED], true, flags, errand), SERVICE);
            }
            assert_eq!(chosen(&[INSTALLED, UNRELATED], true, ["", "var"], errand), SERVICE);
        }
    }

    #[test]
    fn a_server_that_is_not_the_service_keeps_its_own_places() {
        assert_eq!(chosen(&[INSTALLED], false, ["", ""], Serve), "defaults");
        assert_eq!(chosen(&[INSTALLED], true, ["", "other"], Serve), "defaults");
        let by_hand = [INSTALLED, ("etc/balda.lock", "")];
        assert_eq!(chosen(&by_hand, true, ["etc/config.toml", ""], Serve), "etc/config.toml etc");
        let checkout = [INSTALLED, ("here/config.toml", ""), ("here/balda.lock", "")];
        assert_eq!(chosen(&checkout, true, ["", ""], Attend), LOCAL);
        assert_eq!(chosen(&checkout[..2], true, ["", ""], Serve), LOCAL);
        assert_eq!(chosen(&checkout[..2], true, ["", ""], Prepare), SERVICE);
    }

    #[test]
    fn a_file_that_does_not_read_is_passed_over_only_where_it_need_not_be_ours() {
        assert_eq!(chosen(&[UNRELATED], true, ["", ""], Attend), "defaults");
        assert_eq!(chosen(&[UNRELATED], true, ["", ""], Prepare), LOCAL);
        assert_eq!(chosen(&[UNRELATED, INSTALLED], true, ["", ""], Attend), SERVICE);
        let broken = [("here/config.toml", "data_dir = 'db'\nlog = "), ("here/db/balda.lock", "")];
        assert_eq!(chosen(&broken, true, ["", ""], Attend), "here/config.toml here/db");
    }
}
