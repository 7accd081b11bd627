//! Cookies and sign-in links: how they are kept, and what ends them.

use rustix::process::Signal;

use super::*;

const STRANGER: &str = "Sign in";

fn sign_in(server: &Server, name: &str) -> Client {
    let mut client = Client::of(server);
    client.post("/sign-in", &[("name", name), ("current", PASSWORD)]).expect(303, "");
    client
}

#[test]
fn a_cookie_is_hidden_from_scripts_stored_as_a_hash_and_expires() {
    let mut server = Server::with_web("");
    let mut kim = Client::of(&server);
    let page = kim.send("POST", "/welcome", "name=kim&then=/".into());
    let cookie = page.header("set-cookie");
    kim = kim.with("cookie", cookie.split(';').next().unwrap());
    assert!(cookie.contains("HttpOnly; SameSite=Lax") && !cookie.contains("Secure"), "{cookie}");

    server.restart(Signal::KILL);
    kim.port = server.web_port;
    assert_eq!(kim.name(), "kim (guest)");
    let token = &cookie["balda=".len()..cookie.find(';').unwrap()];
    for file in ["balda.db", "balda.db-wal", "log"] {
        let held = std::fs::read(server.path(file)).unwrap();
        assert!(token.len() == 48 && !String::from_utf8_lossy(&held).contains(token), "{file}");
    }

    let age = |days: i64| {
        let sql = "UPDATE browsers SET expires_at = expires_at - ?1 * 86400000";
        server.database().execute(sql, [days]).unwrap();
    };
    let is_renewed = "browsers JOIN players ON players.id = player
                      WHERE expires_at > unixepoch('now', '+29 days') * 1000 AND NOT unclaimed";
    let await_renewal = || eventually("renewal", || (server.count(is_renewed) == 1).then_some(()));
    for _ in 0..2 {
        await_renewal();
        assert!(!kim.get("/rules").headers.contains_key("set-cookie"));
        age(29);
        assert_eq!(kim.get("/rules").expect(200, "kim (guest)").header("set-cookie"), cookie);
    }
    await_renewal();
    age(30);
    assert_eq!(kim.name(), STRANGER);
}

#[test]
fn under_https_a_cookie_is_secure_and_links_name_that_address() {
    let server = Server::with_web("web.public_url = 'https://balda.test'");
    let mut kim = Client::of(&server).with("origin", "https://balda.test");
    let page = kim.send("POST", "/welcome", "then=/".into());
    let cookie = page.header("set-cookie");
    assert!(cookie.starts_with("__Host-balda=") && cookie.contains("; Secure"), "{cookie}");
    let table = kim.post("/play", &[("name", "kim"), ("with", "friend")]).expect(303, "");
    kim.get(table.header("location")).expect(200, "https://balda.test/join/");
}

#[test]
fn a_sign_in_link_works_once_and_for_five_minutes() {
    let server = Server::with_web("");
    assert!(one_line(server.run("web")).contains("key"));
    server.newcomer("ann", "");
    let (link, mut ann) = (sign_in_link(&server, "ann"), Client::of(&server));
    ann.get(&link).expect(200, "Sign in as ann?");
    let token = link.rsplit('/').next().unwrap();
    assert_eq!(ann.with("cookie", &format!("balda={token}")).name(), STRANGER);
    ann.post(&link, &[]).expect(303, "");
    assert_eq!(ann.name(), "ann");
    Client::of(&server).post(&link, &[]).expect(410, "has been used");

    let link = sign_in_link(&server, "ann");
    for (minutes, status) in [(4, 200), (1, 410)] {
        let sql = "UPDATE browsers SET expires_at = expires_at - ?1 * 60000";
        server.database().execute(sql, [minutes]).unwrap();
        assert_eq!(ann.get(&link).status, status);
    }
}

#[test]
fn signing_out_ends_one_browser_and_a_new_password_all_the_others() {
    let server = Server::with_web("");
    let mut first = account(&server, "ann");
    let [second, third] = [(); 2].map(|()| sign_in(&server, "ann"));
    let mut tabs = [&second, &third].map(|client| client.open("/"));

    second.clone().post("/sign-out", &[]).expect(303, "");
    assert_eq!(tabs[0].hear("end")["text"], "This browser has been signed out.");
    assert_eq!([&first, &second, &third].map(Client::name), ["ann", STRANGER, "ann"]);

    let change =
        |current| [("current", current), ("password", "another one"), ("again", "another one")];
    first.post("/account/password", &change("a wrong one")).expect(403, "");
    first.post("/account/password", &change(PASSWORD)).expect(303, "");
    assert!(tabs[1].hear("end")["text"].as_str().unwrap().contains("password"));
    assert_eq!([&first, &third].map(Client::name), ["ann", STRANGER]);
}

#[test]
fn a_reset_and_each_kind_of_ban_end_a_browsers_session() {
    let server = Server::with_web("");
    server.newcomer("ann", "");
    let player: serde_json::Value =
        serde_json::from_str(&server.admin("player ann --json")).unwrap();
    let key = player["keys"].to_string();
    let key = key[key.find("SHA256:").unwrap()..].split('"').next().unwrap().to_owned();
    let signed_in = || {
        let mut ann = Client::of(&server);
        ann.post(&sign_in_link(&server, "ann"), &[]).expect(303, "");
        (ann.open("/"), ann)
    };

    for target in ["account ann", &format!("key {key}"), "network 127.0.0.1"] {
        let (mut tab, mut ann) = signed_in();
        let lobby = ann.get("/");
        server.admin(&format!("ban {target} --reason Spam"));
        assert!(tab.hear("end")["text"].as_str().unwrap().contains("Spam"), "{target}");
        ann.get("/").expect(403, "Spam");
        ann.post("/play", &[("with", "bot")]).expect(403, "Spam");
        assert_eq!(ann.connect(&lobby).err(), Some(403));
        server.admin(&format!("unban {target}"));
    }

    let (mut tab, ann) = signed_in();
    let unused = sign_in_link(&server, "ann");
    server.admin("reset-password ann");
    tab.hear("end");
    assert_eq!((ann.name().as_str(), ann.get(&unused).status), (STRANGER, 410));
}

#[test]
fn a_guest_with_a_cookie_keeps_their_name_while_away() {
    let mut server = Server::with_web("");
    let code = crate::tournaments::organise(&server, "new --system arena")["code"].clone();
    let link = format!("/join/{}", code.as_str().unwrap());
    Client::of(&server).post(&link, &[("name", "ann")]).expect(303, "");
    Client::of(&server).post("/play", &[("name", "bob"), ("with", "bot")]).expect(303, "");
    Client::guest(&server, "kim");
    server.restart(Signal::TERM);
    let take = |name| Client::of(&server).post("/welcome", &[("name", name), ("then", "/")]).status;
    assert_eq!(["ann", "bob", "kim"].map(take), [409, 409, 409]);
}

#[test]
fn a_seat_goes_only_to_a_browser_that_has_kept_its_cookie() {
    let server = Server::with_web("");
    let (mut ann, link) = invitation(&server, "ann");
    let forgetful = Client::of(&server);
    let lost = forgetful.send("POST", &link, "name=bob".into()).expect(307, "");
    forgetful.send("POST", lost.header("location"), "name=bob".into()).expect(403, "cookie");
    assert_eq!(server.count("games"), 0);

    let mut bob = Client::of(&server);
    eventually("the name", || (bob.post(&link, &[("name", "bob")]).status == 303).then_some(()));
    ann.see("Esc menu");
    assert_eq!(bob.post(&link, &[("name", "bob")]).header("location"), "/game/1");
}

#[test]
fn a_friend_who_waits_at_a_table_is_back_in_the_seat_after_a_restart() {
    let mut server = Server::with_web("");
    let mut ann = server.newcomer("ann", "invite --players 3");
    let link = format!("/join/{}", ann.code_after("/join/"));
    let mut bob = Client::of(&server);
    let table = bob.post(&link, &[("name", "bob")]).header("location").to_owned();
    let page = bob.get(&table).expect(200, "<b>bob</b>");
    server.restart(Signal::TERM);
    let bob = Client::of(&server).with("cookie", bob.headers["cookie"].to_str().unwrap());

    assert_eq!(bob.get(&table).header("location"), link);
    bob.connect(&page).unwrap().hear("beat");
    bob.get(&table).expect(200, "<b>bob</b>");
}

#[test]
fn a_damaged_token_is_named_and_signs_nobody_in() {
    let mut server = Server::with_web("");
    let mut clients = ["ann", "bob"].map(|name| account(&server, name));
    server.stop(Signal::TERM);
    let edit = "PRAGMA foreign_keys = OFF; UPDATE browsers SET player = 99 WHERE id = 1";
    server.database().execute_batch(edit).unwrap();
    server.start_again();
    clients.iter_mut().for_each(|client| client.port = server.web_port);
    assert!(server.admin("status").contains("set aside: browsers (id 1)"));
    assert_eq!(clients.each_ref().map(Client::name), [STRANGER, "bob"]);
}

#[test]
fn a_page_that_is_kept_waiting_hears_that_the_work_goes_on() {
    let server = Server::with_web("");
    let ann = account(&server, "ann");
    account(&server, "bob");
    let mut tab = ann.open("/player/bob");
    let follow_bob = serde_json::json!({ "choose": "friends-follow:2" });
    let lock = server.database();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    // Each of these waits a second for the lock. There are several, as a busy machine may miss one.
    for _ in 0..5 {
        tab.send(&follow_bob);
    }
    tab.hear("working");
    drop(lock);
    eventually("an answer", || tab.ask(&follow_bob).is_null().then_some(()));
    assert_eq!(server.count("follows"), 1);
}
