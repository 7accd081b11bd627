//! Where a browser asks to be notified, and the operator's list of the hosts that it may name.
#![no_main]

use balda::internals::{Endpoint, PushHost, Subscription};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.split('\n');
    let [address, public_key, auth, listed] = [(); 4].map(|()| lines.next().unwrap_or_default());
    let subscription = Subscription::read(address, public_key, auth, "https://a.test");
    let Some(endpoint) = Endpoint::read(address) else {
        return assert!(subscription.is_none());
    };
    assert!(Endpoint::read(&endpoint.reveal()).is_some_and(|again| again == endpoint));
    if let Ok(host) = PushHost::try_from(listed.to_owned()) {
        assert_eq!(PushHost::try_from(host.to_string()).as_ref(), Ok(&host));
        if host.covers(&endpoint) {
            check_where_it_connects(&endpoint, &host.to_string());
        }
    }
});

/// The HTTP client reads the address with another parser, which must find a host that is listed.
fn check_where_it_connects(endpoint: &Endpoint, listed: &str) {
    let uri: http::Uri = endpoint.reveal().parse().unwrap();
    let reached = uri.authority().unwrap().as_str();
    assert_eq!(uri.scheme_str(), Some("https"));
    match listed.strip_prefix('*') {
        Some(domain) => assert!(reached.ends_with(domain) && !reached.contains('@')),
        None => assert_eq!(reached, listed),
    }
}
