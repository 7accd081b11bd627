//! Wiring, start-up and shutdown.

mod listen;
mod metrics;
mod systemd;

use std::io::Write;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use jiff::Timestamp;
use russh::keys::HashAlg;
use sd_notify::NotifyState;
use tokio::signal::unix::{SignalKind, signal};
use tokio::task::JoinHandle;
use tokio::time::{Instant, interval, timeout};

use crate::admin::{self, Admin, WordLists};
use crate::config::Config;
use crate::dictionary::{Dictionary, Lang, PerLang};
use crate::lobby::{self, LobbyHandle};
use crate::session::Services;
use crate::ssh;
use crate::store::{Store, games, sanctions};
use crate::ui::Site;
use crate::workers::Workers;

/// How long sessions get to say goodbye, and then the last write. With the half second that the
/// runtime gets, stopping takes under five seconds.
const DRAIN: Duration = Duration::from_millis(2500);
const LAST_WRITE: Duration = Duration::from_secs(1);

/// How often the server notes that it is up, which is how it knows its downtime after a crash.
const HEARTBEAT: Duration = Duration::from_secs(30);

/// How often the word files are looked at.
const WORD_FILE_CHECK: Duration = Duration::from_secs(1);

/// Runs the server until a signal stops it.
pub async fn run(mut config: Config) -> Result<()> {
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let hang_up = signal(SignalKind::hangup())?;
    // Left alone, this signal would kill the server where a write should fail and pause the game.
    let _file_too_large = signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?;
    config.limits.connections = listen::fit_descriptors(config.limits.connections);

    let (data, word_files) = (config.data_dir()?, config.word_files()?);
    let listener = listen::listen(config.listen)?;
    let address = listener.local_addr()?;
    std::fs::create_dir_all(&data)
        .with_context(|| format!("cannot make the data directory {}", data.display()))?;
    let stamps = PerLang::from_fn(|lang| word_files.stamp(lang));
    let dictionaries = word_files.load_all()?;
    let store = Store::open(&data)?;
    let host_keys = ssh::host_key::HostKeys::load_or_create(&data.join("keys"))?;
    let admin_socket = admin::socket::listen(&data)?;
    let (lobby, mut lobby_task) = start_lobby(&config, &store, dictionaries).await?;
    if let Some(address) = config.metrics {
        metrics::start(address.get(), lobby.clone()).await?;
    }

    let site = Site {
        ssh_target: config.ssh_target(address.port()),
        usual_clock: config.timings.usual_clock(),
        bot_offer: config.timings.bot_offer.get(),
        lookup: config.lookup.patterns(),
    };
    let services =
        Arc::new(Services::new(store.clone(), lobby.clone(), config.limits, site, config.language));
    let in_force = store.read(sanctions::all).await?;
    services.rulings.send_modify(|rulings| rulings.sanctions = in_force);
    let word_lists = WordLists::new(word_files, stamps, Arc::clone(&services));
    let admin =
        Arc::new(Admin { services: Arc::clone(&services), word_lists, started: Instant::now() });
    tokio::spawn(admin::socket::serve(admin_socket, Arc::clone(&admin)));
    tokio::spawn(keep_house(admin, hang_up));
    systemd::start_watchdog(lobby, store.clone());

    let fingerprint = host_keys.ed25519.fingerprint(HashAlg::Sha256);
    let target = &services.site.ssh_target;
    if let Some(key) = &host_keys.ecdsa {
        let fingerprint = key.fingerprint(HashAlg::Sha256);
        tracing::info!(%fingerprint, "clients without Ed25519 get the ECDSA host key");
    }
    let networks =
        ssh::Networks { trusted: config.trusted_networks, proxies: config.proxy_networks };
    let serving = tokio::spawn(ssh::serve(listener, host_keys, networks, Arc::clone(&services)));
    // Nobody may be reading, and that is no reason to stop serving.
    writeln!(
        std::io::stdout(),
        "Balda is listening on {address}\nHost key: {fingerprint}\nPlay:     ssh {target}"
    )
    .ok();
    tracing::info!(data = %data.display(), "ready");
    systemd::notify(NotifyState::Ready);

    let lobby_failed = tokio::select! {
        _ = terminate.recv() => false,
        _ = interrupt.recv() => false,
        _ = &mut lobby_task => true,
    };
    tracing::info!("stopping");
    systemd::notify(NotifyState::Stopping);
    services.stopping.cancel();
    timeout(DRAIN, serving).await.ok();
    timeout(LAST_WRITE, store.write(|db| games::heartbeat(db, Timestamp::now()))).await.ok();
    if lobby_failed {
        bail!("the lobby panicked; every game is stored, so start the server again");
    }
    Ok(())
}

async fn start_lobby(
    config: &Config,
    store: &Store,
    dictionaries: PerLang<Arc<Dictionary>>,
) -> Result<(LobbyHandle, JoinHandle<()>)> {
    let recovered = store
        .write(|db| games::recover(db, Timestamp::now()))
        .await
        .context("cannot take up the unfinished games")?;
    let unbuilt = dictionaries.clone();
    tokio::task::spawn_blocking(move || {
        Lang::ALL.into_iter().for_each(|lang| _ = unbuilt[lang].trie())
    });
    // Each table has at most one search under way, so the tables bound this queue.
    let searches = Workers::new(tokio::sync::Semaphore::MAX_PERMITS);
    let resources = lobby::Resources {
        store: store.clone(),
        searches,
        limits: config.limits.clone(),
        timings: config.timings,
    };
    Ok(lobby::start(resources, dictionaries, recovered, rand::make_rng()))
}

async fn keep_house(admin: Arc<Admin>, mut hang_up: tokio::signal::unix::Signal) {
    let (mut heartbeats, mut word_checks) = (interval(HEARTBEAT), interval(WORD_FILE_CHECK));
    loop {
        tokio::select! {
            _ = heartbeats.tick() => admin.services.store.write_behind(|db| games::heartbeat(db, Timestamp::now())),
            _ = word_checks.tick() => admin.word_lists.follow_changes().await,
            Some(()) = hang_up.recv() => {
                if let Err(error) = admin.execute(admin::Command::Reload).await {
                    tracing::error!("{error}; that list stays as it was");
                }
            }
        }
    }
}
