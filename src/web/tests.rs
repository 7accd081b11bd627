//! The site on a loopback port, in states that a real server cannot be made to stay in.

use super::*;
use crate::overload::Stage;
use crate::service::tests::Venue;

#[tokio::test]
async fn a_browser_that_has_to_wait_is_told_so_and_tries_again_by_itself() {
    let venue = Venue::open(0).await;
    venue.service.overload.set_stage(Stage::NewcomersWait);
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let site = format!("http://{}", listener.local_addr().unwrap());
    let networks = Networks { trusted: Vec::new(), proxies: Vec::new() };
    let service = Arc::clone(&venue.service);
    tokio::spawn(serve(listener, String::new(), Reloadable::new(networks), service));
    let open = move |path: &str| {
        let config = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
        let mut page = config.build().new_agent().get(format!("{site}{path}")).call().unwrap();
        let says_why = page.body_mut().read_to_string().unwrap().contains("very busy");
        (page.status().as_u16(), page.headers().contains_key("refresh"), says_why)
    };
    let pages = tokio::task::spawn_blocking(move || ["/?lang=en", "/account?lang=en"].map(open));
    assert_eq!(pages.await.unwrap(), [(503, true, true), (200, false, false)]);
}
