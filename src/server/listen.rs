//! The listening socket, and the descriptors that its connections need.

use std::net::SocketAddr;
use std::num::NonZeroUsize;

use anyhow::{Context, Result};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;

/// Descriptors that connections may not use: the database, listeners, connections being refused.
const RESERVED_DESCRIPTORS: u64 = 64;

const BACKLOG: i32 = 4096;

/// The kernel would let a stalled reader's buffer grow to megabytes.
const SEND_BUFFER: usize = 64 * 1024;

/// The sockets that systemd hands over, one for each `ListenStream`.
pub fn take_from_systemd() -> Result<Vec<TcpListener>> {
    let mut sockets = listenfd::ListenFd::from_env();
    let mut listeners = Vec::new();
    for index in 0..sockets.len() {
        if let Some(socket) =
            sockets.take_tcp_listener(index).context("cannot take systemd's socket")?
        {
            listeners.push(prepare(socket.into())?);
        }
    }
    Ok(listeners)
}

/// `flag` is the one that would choose another address.
pub fn listen_anew(address: SocketAddr, flag: &str) -> Result<TcpListener> {
    let socket =
        bind(address).and_then(|socket| socket.listen(BACKLOG).map(|()| socket)).with_context(
            || format!("cannot listen on {address} (choose another address with {flag})"),
        )?;
    prepare(socket)
}

fn prepare(socket: Socket) -> Result<TcpListener> {
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.set_nonblocking(true)?;
    Ok(TcpListener::from_std(socket.into())?)
}

/// Takes an address, and does not listen on it yet.
pub fn bind(address: SocketAddr) -> std::io::Result<Socket> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    socket.set_reuse_address(true)?;
    socket.bind(&address.into())?;
    Ok(socket)
}

/// Takes the descriptors that the connection limit needs, or lowers the limit to what there are.
pub fn fit_descriptors(connections: NonZeroUsize) -> NonZeroUsize {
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
    NonZeroUsize::new(granted.saturating_sub(RESERVED_DESCRIPTORS) as usize)
        .unwrap_or(NonZeroUsize::MIN)
}
