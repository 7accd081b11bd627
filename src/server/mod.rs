//! Wiring, start-up and shutdown.

mod backups;
mod check;
mod differences;
pub mod journal;
mod listen;
mod metrics;
mod reload;
mod systemd;
mod unused;

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use futures_util::future::join_all;
use russh::keys::HashAlg;
use sd_notify::NotifyState;
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};
use tokio::sync::watch;
use tokio::time::timeout;

use crate::admin::{self, Console};
use crate::config::{Config, Ports, Source};
use crate::limits::{keep_logging_refusals, log_summed_refusals};
use crate::service::Service;
use crate::store::Store;
use crate::support::chance::Chance;
use crate::support::reloadable::Reloadable;
use crate::{ssh, web};
pub use check::check;
use reload::Reloader;

/// How long sessions get to say goodbye, and then the last write. With the half second that the
/// runtime gets, stopping takes under five seconds.
const DRAIN: Duration = Duration::from_millis(2500);
const LAST_WRITE: Duration = Duration::from_secs(1);

/// Runs the server until a signal stops it.
pub async fn run(source: Source, config: Config) -> Result<()> {
    let log = journal::Log::start(config.log);
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let hang_up = signal(SignalKind::hangup())?;
    // Left alone, this signal would kill the server where a write should fail and pause the game.
    let _file_too_large = signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?;
    let limits = reload::limits(&config);

    let (data, word_files) = (config.data_dir()?, config.word_files()?);
    let mut listeners = listen::take_from_systemd()?;
    let handed_over =
        listeners.iter().map(TcpListener::local_addr).collect::<Result<Vec<_>, _>>()?;
    if listeners.is_empty() {
        listeners.push(listen::listen_anew(config.listen, "--listen")?);
    }
    let address = listeners[0].local_addr()?;
    let web_listener =
        config.web.listen.map(|address| listen::listen_anew(address, "--web")).transpose()?;
    let web_address = web_listener.as_ref().map(TcpListener::local_addr).transpose()?;
    let ports = Ports { ssh: address.port(), web: web_address.map(|address| address.port()) };
    std::fs::create_dir_all(&data)
        .with_context(|| format!("cannot make the data directory {}", data.display()))?;
    let store = Store::open(&data)?;
    let host_keys = ssh::host_key::HostKeys::load_or_create(&data.join(ssh::host_key::DIRECTORY))?;
    let admin_socket = admin::socket::listen(&data)?;
    let (service, mut lobby_task) = Service::start(
        store,
        word_files,
        config.site(ports),
        limits,
        config.timings,
        Chance::for_a_server(),
    )
    .await
    .context("cannot take up the unfinished games")?;
    service.set_schedule(config.schedule()).await.ok();
    if let Some(address) = config.metrics {
        metrics::start(address.get(), Arc::clone(&service)).await?;
    }
    tokio::spawn(Arc::clone(&service).keep_house());
    tokio::spawn(keep_logging_refusals());
    let gate = Arc::clone(&service.gate);
    tokio::spawn(service.overload.clone().keep_measuring(move || gate.open_connections()));
    let (daily_backup, is_wanted) = watch::channel(config.daily_backup);
    tokio::spawn(backups::keep(config.layout()?, is_wanted, Arc::clone(&service)));
    for setting in unused::find(&source, &config, &handed_over)? {
        tracing::warn!("{setting}");
    }
    let networks = Reloadable::new(reload::networks(&config));
    let web_networks = Reloadable::new(reload::web_networks(&config));
    let settings = source.file().map_or("built in".into(), |file| file.display().to_string());
    let mut reloader = Reloader {
        source,
        at_the_start: config.clone(),
        last_read: config,
        ports,
        handed_over,
        daily_backup,
        web_networks: web_networks.clone(),
        log,
        networks: networks.clone(),
        service: Arc::clone(&service),
    };
    let console = Console::new(Arc::clone(&service), move || reloader.reload());
    tokio::spawn(admin::socket::serve(admin_socket, Arc::clone(&console)));
    tokio::spawn(reload_on(hang_up, console));
    systemd::start_watchdog(Arc::clone(&service));

    let fingerprint = host_keys.ed25519.fingerprint(HashAlg::Sha256);
    let site = service.site.now();
    if let Some(key) = &host_keys.ecdsa {
        let fingerprint = key.fingerprint(HashAlg::Sha256);
        tracing::info!(%fingerprint, "clients without Ed25519 get the ECDSA host key");
    }
    let mut front_ends =
        vec![tokio::spawn(ssh::serve(listeners, host_keys, networks, Arc::clone(&service)))];
    if let Some(listener) = web_listener {
        let pages =
            web::serve(listener, fingerprint.to_string(), web_networks, Arc::clone(&service));
        front_ends.push(tokio::spawn(pages));
    }

    let mut greeting = format!(
        "Balda is listening on {address}\nHost key: {fingerprint}\nPlay:     ssh {}",
        site.ssh_target
    );
    if let Some((link, address)) = site.link("/").zip(web_address) {
        greeting += &format!("\nWeb:      {link} (listening on {address})");
    }
    // Nobody may be reading, and that is no reason to stop serving.
    writeln!(std::io::stdout(), "{greeting}").ok();
    tracing::info!(%settings, data = %data.display(), "ready");
    systemd::notify(NotifyState::Ready);

    let lobby_failed = tokio::select! {
        _ = terminate.recv() => false,
        _ = interrupt.recv() => false,
        _ = &mut lobby_task => true,
    };
    tracing::info!("stopping");
    systemd::notify(NotifyState::Stopping);
    service.stopping.cancel();
    timeout(DRAIN, join_all(front_ends)).await.ok();
    timeout(LAST_WRITE, service.stop()).await.ok();
    log_summed_refusals();
    if lobby_failed {
        bail!("the lobby panicked; every game is stored, so start the server again");
    }
    Ok(())
}

async fn reload_on(mut signal: tokio::signal::unix::Signal, console: Arc<Console>) {
    while signal.recv().await.is_some() {
        // The outcome is logged, and there is nobody else to tell.
        Arc::clone(&console).execute(admin::Request::hang_up()).await.ok();
    }
}
