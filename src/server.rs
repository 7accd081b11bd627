//! Wiring, start-up and shutdown.

use std::net::SocketAddr;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use jiff::Timestamp;
use russh::keys::HashAlg;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};

use crate::config::Config;
use crate::dictionary::{Dictionary, Lang, PerLang};
use crate::session::Services;
use crate::store::{Store, games};
use crate::ui::Site;
use crate::workers::Workers;
use crate::{lobby, ssh};

/// How long sessions get to say goodbye. With the last write, stopping takes under five seconds.
const DRAIN: Duration = Duration::from_millis(2500);

/// How often the server notes that it is up; at most this much of a crash counts as playing time.
const HEARTBEAT: Duration = Duration::from_secs(30);

/// Descriptors that connections may not use: the database, the listener, refused connections.
const RESERVED_DESCRIPTORS: u64 = 64;

const BACKLOG: i32 = 4096;

/// The kernel would let a stalled reader's buffer grow to megabytes.
const SEND_BUFFER: usize = 64 * 1024;

/// Runs the server until a signal stops it.
pub async fn run(mut config: Config) -> Result<()> {
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    // Left alone, this signal would kill the server where a write should fail and pause the game.
    let _file_too_large = signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?;
    config.limits.connections = fit_descriptors(config.limits.connections);

    let data = config.data_dir()?;
    let listener = listen(config.listen).with_context(|| {
        format!("cannot listen on {} (choose another address with --listen)", config.listen)
    })?;
    std::fs::create_dir_all(&data)
        .with_context(|| format!("cannot make the data directory {}", data.display()))?;
    let store = Store::open(&data)?;
    let host_key = ssh::host_key::load_or_create(&data.join("keys"))?;
    let recovered = store
        .write(|db| games::recover(db, Timestamp::now()))
        .await
        .context("cannot take up the unfinished games")?;
    tracing::info!(data = %data.display(), games = recovered.games.len(), "starting");

    let dictionaries = PerLang::from_fn(Dictionary::built_in);
    let unbuilt = dictionaries.clone();
    tokio::task::spawn_blocking(move || {
        Lang::ALL.into_iter().for_each(|lang| _ = unbuilt[lang].trie())
    });
    let Config { limits, timings, .. } = config.clone();
    // Each table has at most one search under way, so the tables bound this queue.
    let searches = Workers::new(tokio::sync::Semaphore::MAX_PERMITS);
    let resources =
        lobby::Resources { store: store.clone(), searches, limits: limits.clone(), timings };
    let (lobby, mut lobby_task) =
        lobby::start(resources, dictionaries, recovered, rand::make_rng());

    let address = listener.local_addr()?;
    let site = Site {
        ssh_target: config.ssh_target(address.port()),
        usual_clock: timings.usual_clock(),
        bot_offer: timings.bot_offer.get(),
    };
    let banner = format!(
        "Balda is listening on {address}\nHost key: {}\nPlay:     ssh {}\n",
        host_key.fingerprint(HashAlg::Sha256),
        site.ssh_target
    );
    // Nobody may be reading, and that is no reason to stop serving.
    std::io::Write::write_all(&mut std::io::stdout(), banner.as_bytes()).ok();
    let services = Arc::new(Services::new(store.clone(), lobby, limits, site, config.language));
    let serving = tokio::spawn(ssh::serve(
        listener,
        host_key,
        config.trusted_networks,
        Arc::clone(&services),
    ));

    let mut heartbeats = tokio::time::interval(HEARTBEAT);
    let lobby_failed = loop {
        tokio::select! {
            _ = heartbeats.tick() => store.write_behind(|db| games::heartbeat(db, Timestamp::now())),
            _ = terminate.recv() => break false,
            _ = interrupt.recv() => break false,
            _ = &mut lobby_task => break true,
        }
    };
    tracing::info!("stopping");
    services.stopping.cancel();
    tokio::time::timeout(DRAIN, serving).await.ok();
    let last_write = store.write(|db| games::heartbeat(db, Timestamp::now()));
    tokio::time::timeout(Duration::from_secs(1), last_write).await.ok();
    if lobby_failed {
        bail!("the lobby panicked; every game is stored, so start the server again");
    }
    Ok(())
}

fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    socket.set_reuse_address(true)?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

/// Takes the descriptors that the connection limit needs, or lowers the limit to what there are.
fn fit_descriptors(connections: NonZeroUsize) -> NonZeroUsize {
    let wanted = (connections.get() as u64).saturating_add(RESERVED_DESCRIPTORS);
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    if current.is_some_and(|current| current < wanted) {
        let current = Some(maximum.map_or(wanted, |maximum| maximum.min(wanted)));
        setrlimit(Resource::Nofile, Rlimit { current, maximum }).ok();
    }
    let granted = getrlimit(Resource::Nofile).current.unwrap_or(wanted);
    if granted >= wanted {
        return connections;
    }
    let fitting = NonZeroUsize::new(granted.saturating_sub(RESERVED_DESCRIPTORS) as usize)
        .unwrap_or(NonZeroUsize::MIN);
    tracing::warn!(
        descriptors = granted,
        connections = fitting,
        "the descriptor limit lowers the connection limit"
    );
    fitting
}
