//! The `[web]` table.

use std::net::SocketAddr;

use axum::http::Uri;
use ipnet::IpNet;
use serde::{Deserialize, Serialize};

use crate::protocol::PushHost;

/// The settings of the pages. Each field is explained in `config.toml`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Web {
    pub listen: Option<SocketAddr>,
    pub public_url: Option<WebAddress>,
    #[serde(deserialize_with = "super::networks::read")]
    pub proxies: Vec<IpNet>,
    pub push_hosts: Vec<PushHost>,
}

impl Default for Web {
    fn default() -> Self {
        Self { listen: None, public_url: None, proxies: Vec::new(), push_hosts: PushHost::usual() }
    }
}

impl Web {
    /// What links begin with, for a server with this name whose pages are on this port.
    pub fn address(&self, host: &str, port: u16) -> String {
        match &self.public_url {
            Some(WebAddress(address)) => address.clone(),
            None if host.contains(':') => origin("http", &format!("[{host}]"), Some(port)),
            None => origin("http", host, Some(port)),
        }
    }
}

/// A scheme, a host and a port, written as a browser writes its `Origin` header.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct WebAddress(String);

impl WebAddress {
    /// An IPv6 address comes without its brackets.
    pub fn host(&self) -> &str {
        let authority = self.0.rsplit('/').next().unwrap_or_default();
        match authority.strip_prefix('[') {
            Some(rest) => rest.split(']').next().unwrap_or_default(),
            None => authority.split(':').next().unwrap_or_default(),
        }
    }
}

impl TryFrom<String> for WebAddress {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        const EXPECTED: &str =
            "expected an address in ASCII with no path, such as \"https://balda.example.org\"";
        let uri: Uri = text.trim().to_lowercase().parse().map_err(|_| EXPECTED)?;
        let (Some(scheme @ ("http" | "https")), Some(authority)) =
            (uri.scheme_str(), uri.authority())
        else {
            return Err(EXPECTED);
        };
        let (host, port) = (authority.host(), authority.port_u16());
        let host_is_plain = host.chars().all(|c| c.is_ascii_alphanumeric() || ".-_:[]".contains(c));
        let host_and_port = port.map_or(host.to_owned(), |port| format!("{host}:{port}"));
        let has_nothing_else =
            *authority == host_and_port && uri.path() == "/" && !text.contains(['?', '#']);
        match host_is_plain && !host.is_empty() && has_nothing_else {
            true => Ok(Self(origin(scheme, host, port))),
            false => Err(EXPECTED),
        }
    }
}

fn origin(scheme: &str, host: &str, port: Option<u16>) -> String {
    match (scheme, port) {
        ("http", Some(80)) | ("https", Some(443)) | (_, None) => format!("{scheme}://{host}"),
        (_, Some(port)) => format!("{scheme}://{host}:{port}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Option<String> {
        WebAddress::try_from(text.to_owned()).ok().map(|address| address.0)
    }

    #[test]
    fn an_address_is_kept_as_a_browser_would_name_it() {
        assert_eq!(read("HTTPS://Balda.Example.org:443/").unwrap(), "https://balda.example.org");
        assert_eq!(read("http://[::1]:8080").unwrap(), "http://[::1]:8080");
        for (text, host) in [("https://a.test:444", "a.test"), ("http://[::1]:8080", "::1")] {
            assert_eq!(WebAddress::try_from(text.to_owned()).unwrap().host(), host);
        }
        assert_eq!(Web::default().address("2001:db8::1", 80), "http://[2001:db8::1]");
    }

    #[test]
    fn an_address_with_anything_more_or_less_is_refused() {
        for text in [
            "example.org",
            "ftp://example.org",
            "https://example.org/balda",
            "https://me@example.org",
            "https://example.org:99999",
            "https://example.org/?a",
            "https://a;b",
            "https://балда.укр",
        ] {
            assert_eq!(read(text), None, "{text}");
        }
    }
}
