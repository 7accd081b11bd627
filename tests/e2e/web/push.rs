//! Web Push, to services of the tests' own on loopback. No server here lists any other.

use rustix::process::Signal;

use super::*;
use crate::support::push_service::{PushService, subscription};

/// A server that may write to one service, and trusts the certificate of one.
fn server_for(listed: &PushService, trusted: &PushService) -> Server {
    let mut server = Server::with_web(&format!("web.push_hosts = ['{}']", listed.host));
    let roots = server.path("roots.pem");
    std::fs::write(&roots, &trusted.certificate).unwrap();
    server.environment = vec![("SSL_CERT_FILE", roots.display().to_string())];
    server.restart(Signal::TERM);
    server
}

fn subscribe(client: &Client, endpoint: &str) -> u16 {
    client.send("PUT", "/push", subscription(endpoint)).status
}

fn key_of(server: &Server) -> String {
    Client::of(server).get("/rules").between(r#"name="push" content=""#, "\"")
}

/// Has bob challenge ann, whose browser is closed, and returns bob's.
fn challenge_ann(server: &Server, service: &PushService) -> Client {
    assert_eq!(subscribe(&account(server, "ann"), &service.endpoint()), 204);
    let mut bob = account(server, "bob");
    bob.post("/play", &[("with", "table"), ("clock", "3d"), ("opponent", "ann")]).expect(303, "");
    bob
}

#[test]
fn a_push_is_signed_and_encrypted_and_outlasts_a_failure_but_not_a_410() {
    let service = PushService::start();
    let server = server_for(&service, &service);
    challenge_ann(&server, &service);
    let push = service.next();
    assert_eq!(push.line, "POST /send/phone HTTP/1.1");
    let claims = push.claims(&key_of(&server));
    assert_eq!(claims["aud"], format!("https://{}", service.host));
    assert_eq!(claims["sub"], format!("http://127.0.0.1:{}", server.web_port));
    let lasts = claims["exp"].as_i64().unwrap() - jiff::Timestamp::now().as_second();
    assert!((3600..24 * 3600).contains(&lasts));
    let shown = push.decrypted();
    assert!(shown["path"] == "/game/1" && shown["body"].as_str().unwrap().contains("bob"));
    push.answer("503 Service Unavailable\r\nretry-after: 1");

    let again = service.next();
    assert_eq!(again.decrypted(), shown);
    again.answer("410 Gone");
    eventually("it to be forgotten", || (server.count("subscriptions") == 0).then_some(()));
    assert!(!server.log().contains("/send/phone"));
}

#[test]
fn play_goes_on_while_a_service_hangs_and_the_push_is_then_tried_again() {
    let service = PushService::start();
    let mut server = server_for(&service, &service);
    challenge_ann(&server, &service);
    let _unanswered = service.next();
    let [mut cat, mut dan] = server.pair("cat", "dan");
    play_best_word(&server, 2, &mut [&mut cat, &mut dan]);
    let _unanswered_again = service.next();
    assert!(server.stop(Signal::TERM).success());
}

#[test]
fn no_redirect_is_followed_and_no_unlisted_address_is_kept_or_connected_to() {
    let (service, unlisted) = (PushService::start(), PushService::start());
    let mut server = server_for(&service, &service);
    server.environment.push(("HTTPS_PROXY", format!("http://{}", unlisted.host)));
    server.restart(Signal::TERM);
    let guest = Client::guest(&server, "gus");
    for endpoint in [
        unlisted.endpoint(),
        format!("https://{}@{}/a", service.host, unlisted.host),
        format!("http://{}/a", service.host),
    ] {
        assert_eq!(subscribe(&guest, &endpoint), 400, "{endpoint}");
    }
    let bad_key = subscription(&service.endpoint()).replace("BCVx", "BCVy");
    assert_eq!(guest.send("PUT", "/push", bad_key).status, 400);
    assert_eq!(subscribe(&Client::of(&server), &service.endpoint()), 403);
    assert_eq!(subscribe(&guest.with("origin", "https://other.test"), &service.endpoint()), 403);
    assert_eq!((server.count("subscriptions"), service.connections()), (0, 0));

    challenge_ann(&server, &service);
    service.next().answer(&format!("307 Temporary Redirect\r\nlocation: {}", unlisted.endpoint()));
    eventually("the warning", || {
        server.log().contains("given up: the answer was 307").then_some(())
    });
    assert_eq!((service.connections(), unlisted.connections()), (1, 0));
}

#[test]
fn a_service_whose_certificate_is_not_trusted_is_told_nothing() {
    let service = PushService::start();
    let server = server_for(&service, &PushService::start());
    challenge_ann(&server, &service);
    eventually("a second try", || (service.connections() == 2).then_some(()));
    assert!(!service.has_a_push());
}

#[test]
fn the_key_is_in_a_backup_and_a_subscription_goes_with_its_sign_in() {
    let service = PushService::start();
    let server = server_for(&service, &service);
    let mut guest = Client::guest(&server, "gus");
    for _twice in 0..2 {
        assert_eq!(subscribe(&guest, &service.endpoint()), 204);
    }
    let export = guest.get("/account/export");
    assert_eq!(export.json()["subscriptions"][0]["service"], service.host);
    assert!(!export.text.contains("/send/phone"));
    stdout(server.operator("backup copy.db"));
    let mut restored = Server::with_web(&format!("web.push_hosts = ['{}']", service.host));
    assert_ne!(key_of(&restored), key_of(&server));
    restored.stop(Signal::TERM);
    stdout(restored.operator(&format!("restore {}", server.path("copy.db").display())));
    restored.start_again();
    assert_eq!((key_of(&restored), restored.count("subscriptions")), (key_of(&server), 1));

    guest.post("/sign-out", &[]).expect(303, "");
    assert_eq!(server.count("subscriptions"), 0);
}

#[test]
fn damaged_keys_subscriptions_and_choices_are_named_and_pushes_go_on() {
    let service = PushService::start();
    let mut server = server_for(&service, &service);
    assert_eq!(subscribe(&account(&server, "cat"), &format!("{}/cat", service.endpoint())), 204);
    server.stop(Signal::TERM);
    let edit = "PRAGMA foreign_keys = OFF; UPDATE push_keys SET secret = '?';
                INSERT INTO subscriptions SELECT 99, endpoint || 2, public_key, auth, site
                FROM subscriptions;
                UPDATE subscriptions SET auth = '' WHERE browser = 1;
                UPDATE players SET silenced = 'noise'";
    server.database().execute_batch(edit).unwrap();
    server.start_again();
    let status = server.admin("status");
    let places = [
        "push_keys (id 1)",
        "subscriptions (browser 1)",
        "subscriptions (browser 99)",
        "players (id 1)",
    ];
    assert!(places.iter().all(|place| status.contains(place)), "{status}");
    challenge_ann(&server, &service);
    assert!(service.next().claims(&key_of(&server)).is_object());
}

#[test]
fn the_form_changes_only_the_kinds_that_were_touched() {
    let server = Server::with_web("web.push_hosts = []");
    let mut ann = account(&server, "ann");
    assert!(!ann.get("/account").expect(200, "Notifications").text.contains("data-push-turn"));
    let kinds = ["move", "challenge", "friend", "tournament", "result", "message", "clock"];
    let shown_with = kinds.map(|kind| format!("was_{kind}"));
    for cleared in ["move", "clock"] {
        let ticked = kinds.into_iter().filter(|kind| *kind != cleared);
        let fields = ticked.chain(shown_with.iter().map(String::as_str)).map(|name| (name, "true"));
        ann.post("/account/notifications", &Vec::from_iter(fields)).expect(303, "");
    }
    assert_eq!(server.count("players WHERE silenced = 'move clock'"), 1);
    ann.post("/account/delete", &[("name", "ann")]).expect(303, "");
    assert_eq!(server.count("players WHERE silenced != ''"), 0);
}

#[test]
fn the_manifest_is_in_the_language_of_its_page_and_its_icons_have_their_sizes() {
    let server = Server::with_web("web.push_hosts = []");
    let client = Client::of(&server);
    let link = client.get("/?lang=uk").between(r#"rel="manifest" href=""#, "\"");
    let manifest = client.get(&link);
    assert_eq!(manifest.header("content-type"), "application/manifest+json");
    let manifest = manifest.json();
    assert_eq!([&manifest["name"], &manifest["display"]], ["Балда", "standalone"]);
    for icon in manifest["icons"].as_array().unwrap() {
        let address = icon["src"].as_str().unwrap();
        assert_eq!(client.send("HEAD", address, String::new()).header("content-type"), "image/png");
        let name = address.rsplit('/').next().unwrap();
        let file = std::fs::read(format!("{}/src/web/assets/{name}", env!("CARGO_MANIFEST_DIR")));
        let width = u32::from_be_bytes(file.unwrap()[16..20].try_into().unwrap());
        assert_eq!(icon["sizes"], format!("{width}x{width}"));
    }
}
