//! The PROXY protocol, by which a load balancer says whose connection it is passing on.

use std::io;
use std::net::IpAddr;
use std::time::Duration;

use proxy_header::ParseConfig;
use proxy_header::io::ProxiedStream;
use tokio::net::TcpStream;

/// A load balancer sends its header at once.
const HEADER_TIME: Duration = Duration::from_secs(3);

/// A client's socket, after the PROXY header if it had one.
pub type Stream = ProxiedStream<TcpStream>;

/// Reads a version 1 or 2 header. A health check names no client, and counts as the balancer's own.
pub async fn read_header(socket: TcpStream, balancer: IpAddr) -> io::Result<(Stream, IpAddr)> {
    let reading = ProxiedStream::create_from_tokio(
        socket,
        ParseConfig { include_tlvs: false, ..ParseConfig::default() },
    );
    let stream = tokio::time::timeout(HEADER_TIME, reading).await??;
    let client =
        stream.proxy_header().proxied_address().map_or(balancer, |addresses| addresses.source.ip());
    Ok((stream, client))
}
