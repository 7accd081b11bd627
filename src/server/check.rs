//! `balda check-config`: everything that could stop a start, tried with nothing changed.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::{listen, unused};
use crate::config::{Config, Source};
use crate::dictionary::Lang;
use crate::disk::{Need, Owner, directory_of};
use crate::ssh::host_key;
use crate::store;

/// Returns warnings: what depends on who starts the server and when, and what it would survive.
pub fn check(source: &Source, config: &Config) -> Result<Vec<String>> {
    let layout = config.layout()?;
    check_access(source, config)?;
    for lang in Lang::ALL {
        config.word_files()?.load(lang)?;
    }
    layout.key_files().iter().try_for_each(|path| host_key::check(path))?;
    store::check(&layout.data)?;

    let mut warnings = check_addresses(source, config)?;
    let unused = unused::find(source, config, &[])?;
    // The server may be given more file descriptors than this command has.
    let certain = unused.iter().filter(|setting| setting.key != "limits.connections");
    warnings.extend(certain.map(ToString::to_string));
    if source.is_the_services() && config.listen != Config::default().listen {
        warnings.push("under systemd, balda.socket gives the address, and not `listen`".into());
    }
    if store::is_lost_from(&layout.data) {
        let path = layout.database();
        warnings
            .push(format!("{} has been lost, and a start would begin a new one", path.display()));
    }
    Ok(warnings)
}

/// Root can read anything, so this asks what the owner of the data directory can.
fn check_access(source: &Source, config: &Config) -> Result<()> {
    let layout = config.layout()?;
    if let Some(file) = source.file().filter(|_| source.is_the_services()) {
        // Data that root has just restored passes to the service's user at the next start.
        let user = Owner::of(&layout.data).ok().filter(|owner| !owner.is_root());
        require(user.unwrap_or(Owner::stranger()), Need::Read, file)?;
    }
    if !layout.data.exists() {
        // systemd makes the service's data directory, so that one may be missing.
        return if source.is_the_services() { Ok(()) } else { can_be_made(&layout.data) };
    }
    ensure!(layout.data.is_dir(), "{}: this is not a directory", layout.data.display());
    let owner = Owner::of(&layout.data)?;
    let written = ["", "balda.db", "balda.db-wal", "balda.db-shm", "balda.lock"];
    written.iter().try_for_each(|name| require(owner, Need::Write, &layout.data.join(name)))?;

    let (keys, first_key) = (layout.keys(), layout.keys().join(host_key::ED25519));
    ensure!(!keys.is_file(), "{}: this is not a directory", keys.display());
    require(owner, Need::Read, &keys)?;
    if !first_key.exists() {
        require(owner, Need::Write, &keys)?;
    }
    require(owner, Need::Read, &layout.words)?;
    let read = [layout.key_files(), layout.word_files()?].concat();
    read.iter().try_for_each(|path| require(owner, Need::Read, path))
}

/// A file that does not exist passes.
fn require(owner: Owner, need: Need, path: &Path) -> Result<()> {
    ensure!(
        !path.exists() || owner.can(need, path),
        "{}: the server's user cannot {need} this; correct its owner or its mode",
        path.display()
    );
    Ok(())
}

fn can_be_made(directory: &Path) -> Result<()> {
    let mut nearest = directory;
    while nearest.symlink_metadata().is_err() && directory_of(nearest) != nearest {
        nearest = directory_of(nearest);
    }
    let is_writable = rustix::fs::access(nearest, rustix::fs::Access::WRITE_OK).is_ok();
    ensure!(
        nearest.is_dir() && is_writable,
        "cannot make the data directory {}",
        directory.display()
    );
    Ok(())
}

fn check_addresses(source: &Source, config: &Config) -> Result<Vec<String>> {
    // The service is handed its socket by systemd.
    let ssh = (!source.is_the_services()).then_some(("listen", config.listen));
    let web = config.web.listen.map(|address| ("web.listen", address));
    let metrics = config.metrics.map(|address| ("metrics", address.get()));
    let wanted = Vec::from_iter([ssh, web, metrics].into_iter().flatten());
    let is_running = crate::admin::socket::is_answered(&config.data_dir()?);
    let mut warnings = Vec::new();
    for (index, &(key, address)) in wanted.iter().enumerate() {
        if let Some((other, _)) = wanted[..index].iter().find(|earlier| clash(earlier.1, address)) {
            bail!("`{other}` and `{key}` both take port {}", address.port());
        }
        let Err(error) = listen::bind(address) else { continue };
        let complaint = format!("`{key}`: cannot listen on {address}: {error}");
        match error.kind() {
            ErrorKind::AddrInUse if is_running => {}
            ErrorKind::AddrInUse | ErrorKind::PermissionDenied => warnings.push(complaint),
            _ => bail!(complaint),
        }
    }
    Ok(warnings)
}

fn clash(one: SocketAddr, other: SocketAddr) -> bool {
    let covers = |wide: SocketAddr, narrow: SocketAddr| {
        wide.ip() == narrow.ip()
            || (wide.ip().is_unspecified() && (wide.is_ipv6() || narrow.is_ipv4()))
    };
    one.port() != 0 && one.port() == other.port() && (covers(one, other) || covers(other, one))
}
