//! Where a request comes from: whose address it is, and which site sent it.

use std::net::{IpAddr, SocketAddr};
use std::sync::Once;

use axum::http::{HeaderMap, header};
use ipnet::IpNet;

use crate::limits::Origin;

pub struct Networks {
    /// Per-address limits do not apply to these.
    pub trusted: Vec<IpNet>,
    /// Reverse proxies, which are believed about the visitor's address.
    pub proxies: Vec<IpNet>,
}

impl Networks {
    pub fn is_proxy(&self, address: IpAddr) -> bool {
        self.proxies.iter().any(|proxies| proxies.contains(&address))
    }

    /// What a connection is counted as. A proxy's own are not limited, since they are everyone's.
    pub fn origin_of_peer(&self, peer: IpAddr) -> Origin {
        Origin::new(peer, if self.is_proxy(peer) { &self.proxies } else { &self.trusted })
    }

    /// Each proxy adds the address that it heard from, and a visitor can put anything before
    /// that. So the visitor is the last one named who is not a proxy. Nothing if that is no address.
    pub fn origin_of_request(&self, peer: IpAddr, headers: &HeaderMap) -> Option<Origin> {
        let forwarded = headers.get_all("x-forwarded-for");
        if !self.is_proxy(peer) && forwarded.iter().next().is_some() {
            static WARNING: Once = Once::new();
            WARNING.call_once(|| {
                tracing::warn!(%peer, "X-Forwarded-For is ignored, since `web.proxies` lacks this peer");
            });
        }
        let mut hops =
            forwarded.iter().rev().flat_map(|value| value.as_bytes().rsplit(|&byte| byte == b','));
        let mut address = peer;
        while self.is_proxy(address)
            && let Some(hop) = hops.next()
        {
            address = read_hop(hop)?.to_canonical();
        }
        Some(Origin::new(address, &self.trusted))
    }
}

/// Some proxies add the port.
fn read_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| hop.parse::<SocketAddr>().ok().map(|address| address.ip()))
}

/// Whether one of this server's own pages sent the request. Over plain HTTP the server may be
/// reached by any name, so there the name that the browser used will do.
pub fn is_from_own_page(headers: &HeaderMap, public_address: &str) -> bool {
    let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
    let Some(sender) = text(header::ORIGIN) else { return false };
    let is_the_host =
        sender.strip_prefix("http://").is_some_and(|name| Some(name) == text(header::HOST));
    sender == public_address || (is_the_host && public_address.starts_with("http://"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn headers(pairs: &[(&'static str, &str)]) -> HeaderMap {
        pairs.iter().map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap())).collect()
    }

    #[test]
    fn only_what_a_proxy_has_added_is_believed() {
        let networks =
            Networks { trusted: Vec::new(), proxies: vec!["10.0.0.0/8".parse().unwrap()] };
        let visitor = |peer: &str, lines: &[&str]| {
            let pairs = Vec::from_iter(lines.iter().map(|&line| ("x-forwarded-for", line)));
            let origin = networks.origin_of_request(peer.parse().unwrap(), &headers(&pairs));
            origin.map_or("refused".to_owned(), |origin| origin.address.to_string())
        };
        assert_eq!(visitor("192.0.2.1", &["192.0.2.9"]), "192.0.2.1");
        assert_eq!(visitor("10.0.0.1", &["junk, 127.0.0.1, 192.0.2.9, 10.0.0.2"]), "192.0.2.9");
        assert_eq!(visitor("10.0.0.1", &["127.0.0.1", "[2001:db8::1]:4711"]), "2001:db8::1");
        assert_eq!(visitor("10.0.0.1", &[]), "10.0.0.1");
        assert_eq!(visitor("10.0.0.1", &["192.0.2.9, unknown"]), "refused");
    }

    #[test]
    fn a_request_from_another_site_or_from_none_is_not_ones_own() {
        let is_own = |sender, public| {
            is_from_own_page(&headers(&[("origin", sender), ("host", "a.test")]), public)
        };
        assert!(is_own("https://a.test", "https://a.test"));
        assert!(is_own("http://a.test", "http://localhost:8080"));
        for sender in ["http://a.test", "https://a.test.b.test", "https://a.test:444", "null", ""] {
            assert!(!is_own(sender, "https://a.test"), "{sender}");
        }
        assert!(!is_from_own_page(&headers(&[]), "http://a.test"));
    }
}
