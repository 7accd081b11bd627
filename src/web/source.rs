//! Where a request comes from: whose address it is, and which site sent it.

use std::net::{IpAddr, SocketAddr};
use std::sync::Once;

use axum::http::{HeaderMap, header};
use ipnet::IpNet;

use super::opened::{host_in, is_loopback};
use crate::limits::Origin;

const FORWARDED_FOR: &str = "x-forwarded-for";

/// Headers that only a proxy adds.
const MARKS_OF_A_PROXY: [&str; 6] =
    [FORWARDED_FOR, "forwarded", "via", "x-real-ip", "x-forwarded-host", "x-forwarded-proto"];

/// The networks that the web treats in a way of their own.
pub struct Networks {
    /// Per-address limits do not apply to these.
    pub trusted: Vec<IpNet>,
    /// Reverse proxies on other machines, which are believed about the visitor's address.
    pub proxies: Vec<IpNet>,
}

impl Networks {
    /// A proxy on this machine is believed whether or not the settings list it.
    pub fn is_proxy(&self, address: IpAddr) -> bool {
        address.is_loopback() || self.is_listed_proxy(address)
    }

    fn is_listed_proxy(&self, address: IpAddr) -> bool {
        self.proxies.iter().any(|proxies| proxies.contains(&address))
    }

    /// What a connection is counted as. A proxy's own are not limited, since they are everyone's.
    pub fn origin_of_peer(&self, peer: IpAddr) -> Origin {
        Origin::new(peer, if self.is_listed_proxy(peer) { &self.proxies } else { &self.trusted })
    }

    /// Whether a proxy has passed the request on for someone else. A page that was opened by any
    /// name but this machine's own comes over loopback only through one.
    pub fn is_passed_on(&self, peer: IpAddr, headers: &HeaderMap) -> bool {
        if !peer.is_loopback() {
            return self.is_proxy(peer) && headers.contains_key(FORWARDED_FOR);
        }
        let text = |name| headers.get(name).and_then(|value| value.to_str().ok());
        let sender = text(header::ORIGIN).and_then(|site| Some(site.split_once("://")?.1));
        let mut names = text(header::HOST).into_iter().chain(sender);
        names.any(|name| !host_in(name).is_some_and(is_loopback))
            || MARKS_OF_A_PROXY.iter().any(|&name| headers.contains_key(name))
    }

    /// Each proxy adds the address that it heard from, and a visitor can put anything before
    /// that. So the visitor is the last one named who is not a proxy. Nothing if that is no
    /// address.
    pub fn origin_of_request(&self, peer: IpAddr, headers: &HeaderMap) -> Option<Origin> {
        match (self.is_passed_on(peer, headers), headers.contains_key(FORWARDED_FOR)) {
            (true, true) => return self.named_visitor(peer, headers),
            (true, false) => {
                static WARNING: Once = Once::new();
                WARNING.call_once(|| {
                    tracing::warn!("a proxy sends no X-Forwarded-For: its visitors share limits");
                });
                return Some(Origin::UNKNOWN);
            }
            (false, true) => {
                static WARNING: Once = Once::new();
                WARNING.call_once(|| {
                    tracing::warn!(
                        "X-Forwarded-For is ignored: its sender is not in `web.proxies`"
                    );
                    tracing::debug!(%peer, "this is that sender");
                });
            }
            (false, false) => {}
        }
        Some(Origin::new(peer, &self.trusted))
    }

    fn named_visitor(&self, peer: IpAddr, headers: &HeaderMap) -> Option<Origin> {
        let lines = headers.get_all(FORWARDED_FOR).into_iter().rev();
        let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut address = peer;
        while self.is_proxy(address)
            && let Some(hop) = hops.next()
        {
            address = read_hop(hop)?.to_canonical();
        }
        // A tunnel in front of the proxy makes strangers come from loopback, so it is not trusted.
        Some(Origin::new(address, if address.is_loopback() { &[] } else { &self.trusted }))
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
    fn a_proxy_on_loopback_needs_no_setting_and_lends_its_trust_to_nobody() {
        let trusted = ["127.0.0.0/8", "::1/128", "10.0.0.0/8"].map(|net| net.parse().unwrap());
        let networks = Networks { trusted: trusted.into(), proxies: Vec::new() };
        for peer in ["127.0.0.1", "::1"] {
            let limited_as = |name, value| {
                let origin =
                    networks.origin_of_request(peer.parse().unwrap(), &headers(&[(name, value)]));
                origin.unwrap().limited_as().map_or("trusted".into(), |net| net.addr().to_string())
            };
            for (name, value, expected) in [
                (FORWARDED_FOR, "10.0.0.1, 192.0.2.9", "192.0.2.9"),
                (FORWARDED_FOR, "127.0.0.1", "127.0.0.1"),
                (FORWARDED_FOR, "::ffff:127.0.0.1", "127.0.0.1"),
                (FORWARDED_FOR, "10.0.0.1", "trusted"),
                ("host", "localhost:8080", "trusted"),
                ("origin", "http://[::1]:8080", "trusted"),
                ("host", "balda.test", "0.0.0.0"),
                ("origin", "https://balda.test", "0.0.0.0"),
                ("x-real-ip", "10.0.0.1", "0.0.0.0"),
            ] {
                assert_eq!(limited_as(name, value), expected, "{name}: {value}");
            }
        }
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
