//! What is said beside a QR code.

use crate::dictionary::Lang;

/// The hosts by which a link leads to whichever device opens it.
const OWN_HOSTS: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];

/// What to do with the code of this link, or why a phone has no use for it.
pub fn about_a_link(lang: Lang, link: &str) -> String {
    let address = link.split_once("://").map_or(link, |(_, address)| address);
    let is_own =
        |host: &&str| address.strip_prefix(*host).is_some_and(|rest| rest.starts_with([':', '/']));
    t!(lang, if OWN_HOSTS.iter().any(is_own) { "qr-only-here" } else { "qr-scan" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_that_no_other_device_can_open_is_said_to_be_so() {
        let warns = |link| about_a_link(Lang::En, link).contains("cannot open");
        assert!(warns("http://localhost:8080/join/A") && warns("http://[::1]/join/A"));
        assert!(!warns("http://192.168.1.5:8080/join/A") && !warns("https://localhost.org/join/A"));
    }
}
