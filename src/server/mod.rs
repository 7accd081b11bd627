//! Wiring, start-up and shutdown.

mod check;
pub mod journal;
mod listen;
mod metrics;
mod reload;
mod systemd;

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use russh::keys::HashAlg;
use sd_notify::NotifyState;
use tokio::signal::unix::{SignalKind, signal};
use tokio::time::timeout;

use crate::admin::{self, Console};
use crate::config::{Config, Source};
use crate::live::Live;
use crate::service::Service;
use crate::ssh;
use crate::store::Store;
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
    let listener = listen::listen(config.listen)?;
    let address = listener.local_addr()?;
    std::fs::create_dir_all(&data)
        .with_context(|| format!("cannot make the data directory {}", data.display()))?;
    let store = Store::open(&data)?;
    let host_keys = ssh::host_key::HostKeys::load_or_create(&data.join(ssh::host_key::DIRECTORY))?;
    let admin_socket = admin::socket::listen(&data)?;
    let (service, mut lobby_task) =
        Service::start(store, word_files, config.site(address.port()), limits, config.timings)
            .await
            .context("cannot take up the unfinished games")?;
    service.set_schedule(config.schedule()).await.ok();
    if let Some(address) = config.metrics {
        metrics::start(address.get(), Arc::clone(&service)).await?;
    }
    tokio::spawn(Arc::clone(&service).keep_house());
    let networks = Live::new(reload::networks(&config));
    let settings = source.file().map_or("built in".into(), |file| file.display().to_string());
    let mut reloader = Reloader {
        source,
        at_the_start: config.clone(),
        last_read: config,
        port: address.port(),
        log,
        networks: networks.clone(),
        service: Arc::clone(&service),
    };
    let console = Console::new(Arc::clone(&service), move || reloader.reload());
    tokio::spawn(admin::socket::serve(admin_socket, Arc::clone(&console)));
    tokio::spawn(reload_on(hang_up, console));
    systemd::start_watchdog(Arc::clone(&service));

    let fingerprint = host_keys.ed25519.fingerprint(HashAlg::Sha256);
    let target = &service.site.now().ssh_target;
    if let Some(key) = &host_keys.ecdsa {
        let fingerprint = key.fingerprint(HashAlg::Sha256);
        tracing::info!(%fingerprint, "clients without Ed25519 get the ECDSA host key");
    }
    let serving = tokio::spawn(ssh::serve(listener, host_keys, networks, Arc::clone(&service)));
    // Nobody may be reading, and that is no reason to stop serving.
    writeln!(
        std::io::stdout(),
        "Balda is listening on {address}\nHost key: {fingerprint}\nPlay:     ssh {target}"
    )
    .ok();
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
    timeout(DRAIN, serving).await.ok();
    timeout(LAST_WRITE, service.stop()).await.ok();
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
