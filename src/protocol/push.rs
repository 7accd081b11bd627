//! Where a browser takes pushes, and which of those places the server may write to.

use std::fmt;

use data_encoding::BASE64URL_NOPAD;
use serde::{Deserialize, Serialize};
use web_push_native::p256::PublicKey;
use web_push_native::p256::elliptic_curve::sec1::ToEncodedPoint;

const HTTPS_PORT: u16 = 443;
const MAX_HOST_BYTES: usize = 253;
/// The longest in use are Edge's, at about 500.
const MAX_ADDRESS_BYTES: usize = 2048;

/// An entry of `push_hosts`: a host, or with `*.` all hosts under one, and perhaps a port.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PushHost {
    is_wildcard: bool,
    authority: Authority,
}

/// The https address of one browser at its push service. Whoever has it can disturb that browser,
/// so it has no `Debug` or `Display`, and cannot reach a log.
#[derive(Clone, PartialEq, Eq)]
pub struct Endpoint {
    authority: Authority,
    path: String,
}

/// All that it takes to push to one browser.
#[derive(Clone, PartialEq, Eq)]
pub struct Subscription {
    pub endpoint: Endpoint,
    pub public_key: PublicKey,
    pub auth: [u8; 16],
    /// The address by which the browser knows this server. A push names it as its sender.
    pub site: String,
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
struct Authority {
    host: String,
    port: u16,
}

impl Authority {
    /// Takes so few characters that no other parser could see another host in the same text.
    fn read(text: &str) -> Option<Self> {
        let (host, port) = match text.split_once(':') {
            Some((host, port)) if !port.starts_with('+') => (host, port.parse().ok()?),
            Some(_) => return None,
            None => (text, HTTPS_PORT),
        };
        let is_label = |label: &str| {
            !label.is_empty() && label.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
        };
        let is_sound = host.len() <= MAX_HOST_BYTES && host.split('.').all(is_label) && port != 0;
        is_sound.then(|| Self { host: host.to_ascii_lowercase(), port })
    }
}

impl fmt::Display for Authority {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.port {
            HTTPS_PORT => f.write_str(&self.host),
            port => write!(f, "{}:{port}", self.host),
        }
    }
}

impl PushHost {
    /// The services of Chrome, Firefox, Safari and Edge.
    pub fn usual() -> Vec<Self> {
        let hosts = [
            "fcm.googleapis.com",
            "updates.push.services.mozilla.com",
            "*.push.apple.com",
            "*.notify.windows.com",
        ];
        hosts.into_iter().flat_map(|host| Self::try_from(host.to_owned())).collect()
    }

    pub fn covers(&self, endpoint: &Endpoint) -> bool {
        let (own, other) = (&self.authority, &endpoint.authority);
        let before = other.host.strip_suffix(&own.host);
        let fits = |before: &str| match self.is_wildcard {
            true => before.ends_with('.'),
            false => before.is_empty(),
        };
        own.port == other.port && before.is_some_and(fits)
    }
}

impl TryFrom<String> for PushHost {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        const EXPECTED: &str = "expected a host such as \"push.example.org\", \
                                \"*.push.example.org\" or \"push.example.org:8443\"";
        let under = text.strip_prefix("*.");
        let authority = Authority::read(under.unwrap_or(&text)).ok_or(EXPECTED)?;
        // A wildcard over `org`, or over the end of an IP address, would cover strangers' hosts.
        let is_a_domain = (authority.host.rsplit_once('.'))
            .is_some_and(|(_, last)| last.starts_with(|c: char| c.is_ascii_alphabetic()));
        match under.is_none() || is_a_domain {
            true => Ok(Self { is_wildcard: under.is_some(), authority }),
            false => Err(EXPECTED),
        }
    }
}

impl fmt::Display for PushHost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.is_wildcard { "*." } else { "" }, self.authority)
    }
}

impl From<PushHost> for String {
    fn from(host: PushHost) -> Self {
        host.to_string()
    }
}

impl Endpoint {
    pub fn read(text: &str) -> Option<Self> {
        let rest = text.strip_prefix("https://").filter(|_| text.len() <= MAX_ADDRESS_BYTES)?;
        let (authority, path) = rest.split_at(rest.find('/')?);
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~!$&'()*+,;=:@/?%".contains(c);
        let authority = Authority::read(authority).filter(|_| path.chars().all(is_plain))?;
        Some(Self { authority, path: path.to_owned() })
    }

    pub fn origin(&self) -> String {
        format!("https://{}", self.authority)
    }

    /// The whole address. It is made anew from the host that was checked.
    pub fn reveal(&self) -> String {
        self.origin() + &self.path
    }
}

impl Subscription {
    /// The keys are in base64url, as a browser gives them.
    pub fn read(endpoint: &str, public_key: &str, auth: &str, site: &str) -> Option<Self> {
        let bytes = |text: &str| BASE64URL_NOPAD.decode(text.trim_end_matches('=').as_bytes()).ok();
        Some(Self {
            endpoint: Endpoint::read(endpoint)?,
            // This also refuses a point that is not on the curve, as RFC 8291 asks.
            public_key: PublicKey::from_sec1_bytes(&bytes(public_key)?).ok()?,
            auth: bytes(auth)?.try_into().ok()?,
            site: (site.len() <= MAX_ADDRESS_BYTES).then(|| site.to_owned())?,
        })
    }
}

/// A public key as the Push API writes it: the uncompressed point, in base64url.
pub fn push_key_text(key: &PublicKey) -> String {
    BASE64URL_NOPAD.encode(key.to_encoded_point(false).as_bytes())
}

/// These tests only read addresses. Nothing here can connect to one.
#[cfg(test)]
mod tests {
    use super::*;

    fn is_covered(hosts: &[PushHost], address: &str) -> bool {
        Endpoint::read(address).is_some_and(|read| hosts.iter().any(|host| host.covers(&read)))
    }

    #[test]
    fn the_usual_hosts_cover_the_four_browsers_and_their_addresses_stay_as_given() {
        for address in [
            "https://fcm.googleapis.com/fcm/send/a-b:APA91_c",
            "https://updates.push.services.mozilla.com/wpush/v2/gAAAA",
            "https://web.push.apple.com/QGuQ",
            "https://wns2-par02p.notify.windows.com/w/?token=BQYA%2bx%3d",
        ] {
            assert!(is_covered(&PushHost::usual(), address), "{address}");
            assert_eq!(Endpoint::read(address).unwrap().reveal(), address);
            assert!(!is_covered(&[], address));
        }
    }

    #[test]
    fn no_other_address_is_covered() {
        let too_long = format!("https://fcm.googleapis.com/{}", "a".repeat(MAX_ADDRESS_BYTES));
        for address in [
            "http://fcm.googleapis.com/a",
            "//fcm.googleapis.com/a",
            "https://fcm.googleapis.com",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com:+443/a",
            "https://fcm.googleapis.com:/a",
            "https://fcm.googleapis.com./a",
            "https://fcm.googleapis.com.other.test/a",
            "https://fcm.googleapis.com@other.test/a",
            "https://fcm.googleapis.com:443@other.test/a",
            "https://me@fcm.googleapis.com/a",
            "https://a.fcm.googleapis.com/a",
            "https://other.test/.push.apple.com/a",
            "https://other.test\\.push.apple.com/a",
            "https://other.test#.push.apple.com/a",
            "https://other.test?.push.apple.com/a",
            "https://other.test%2f.push.apple.com/a",
            "https://otherpush.apple.com/a",
            "https://push.apple.com/a",
            "https://.push.apple.com/a",
            "https://fcm.googleapis.com/a\r\nHost: other.test",
            "https://fcm.googleapis.com/a b",
            "https://fcm.googleapis.com/é",
            "https://localhost/a",
            "https://127.0.0.1/a",
            "https://[::1]/a",
            "https://192.0.2.1/a",
            &too_long,
        ] {
            assert!(!is_covered(&PushHost::usual(), address), "{address}");
        }
    }

    #[test]
    fn an_entry_may_name_a_port_and_a_wildcard_needs_a_domain() {
        let hosts = [PushHost::try_from("Push.Test:8443".to_owned()).unwrap()];
        assert!(is_covered(&hosts, "https://push.TEST:8443/a"));
        assert!(!is_covered(&hosts, "https://push.test/a"));
        for entry in
            ["", "*", "*.org", "*.0.1", "a.*.test", "https://a.test", "a.test/", "a.test:0"]
        {
            assert!(PushHost::try_from(entry.to_owned()).is_err(), "{entry}");
        }
    }
}
