//! The address by which a browser has opened a page.

use std::net::{IpAddr, Ipv6Addr};

use axum::http::{HeaderMap, header};

use crate::protocol::Site;

/// The longest name that DNS has.
const MAX_HOST_BYTES: usize = 253;

/// What a request says of the address in its browser. A visitor can write anything there, so this
/// is checked, and goes only into the pages of that same visitor.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Opened {
    /// A name or an address that is safe in a line that players paste into a shell.
    host: String,
    /// The scheme, the host and any port.
    pub address: String,
}

impl Opened {
    /// Only a proxy is believed when it says that the browser has used TLS.
    pub fn read(headers: &HeaderMap, is_from_a_proxy: bool) -> Option<Self> {
        let authority = headers.get(header::HOST)?.to_str().ok()?.to_ascii_lowercase();
        let is_secure = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
        let scheme = if is_from_a_proxy && is_secure { "https" } else { "http" };
        let host = host_in(&authority)?.to_owned();
        Some(Self { host, address: format!("{scheme}://{authority}") })
    }

    /// The site, with this address wherever the operator has named none.
    pub fn complete(&self, site: &Site) -> Site {
        let mut site = site.clone();
        // `localhost` is of no use to a friend, so a `public_host` is better than that.
        let prefers_its_host = site.has_public_host && is_loopback(&self.host);
        if !site.has_public_url && !prefers_its_host {
            site.web_address = Some(self.address.clone());
        }
        if !site.has_public_host {
            site.ssh_target = Site::ssh_target_of(&self.host, site.ssh_port);
        }
        site
    }
}

/// The host in `HOST` or `HOST:PORT`, with no brackets. Nothing if the text is anything more.
pub fn host_in(authority: &str) -> Option<&str> {
    let is_a_port =
        |text: &str| text.bytes().all(|byte| byte.is_ascii_digit()) && text.parse::<u16>().is_ok();
    let host = match authority.rsplit_once(':') {
        Some((host, port)) if is_a_port(port) => host,
        _ => authority,
    };
    if let Some(address) = host.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        return address.parse::<Ipv6Addr>().is_ok().then_some(address);
    }
    // `ssh` would take a name that begins with a hyphen for an option.
    let is_plain = host.starts_with(|c: char| c.is_ascii_alphanumeric())
        && host.chars().all(|c| c.is_ascii_alphanumeric() || ".-_".contains(c));
    (is_plain && host.len() <= MAX_HOST_BYTES).then_some(host)
}

pub fn is_loopback(host: &str) -> bool {
    host == "localhost" || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_is_a_plain_name_or_an_address() {
        assert_eq!(
            ["a.test", "192.168.1.5:8080", "[fe80::1]", "[::1]:80"].map(host_in),
            ["a.test", "192.168.1.5", "fe80::1", "::1"].map(Some)
        );
        let too_long = "a".repeat(254);
        let wrong = "-oProxyCommand a;b a/b me@a a:99999 a:+1 a: a:1:2 ::1 [a] $(a) \"a\" :80";
        for text in wrong.split(' ').chain(["", "a b", &too_long]) {
            assert_eq!(host_in(text), None, "{text}");
        }
    }

    #[test]
    fn only_a_proxy_can_say_that_the_page_is_secure() {
        let pairs = [("host", "A.test"), ("x-forwarded-proto", "https")];
        let pairs = pairs.map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        let headers = HeaderMap::from_iter(pairs);
        let addresses = [false, true].map(|proxy| Opened::read(&headers, proxy).unwrap().address);
        assert_eq!(addresses, ["http://a.test", "https://a.test"]);
    }
}
