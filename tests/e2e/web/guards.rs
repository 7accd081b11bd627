//! Origins, proxies, and each limit at its edge.

use serde_json::json;

use super::*;

const BEHIND_A_PROXY: &str = "web.proxies = ['127.0.0.1/32']";

#[test]
fn another_site_can_change_nothing_and_open_no_live_connection() {
    let server = Server::with_web("");
    let ann = account(&server, "ann");
    let lobby = ann.get("/");
    let mut silent = ann.clone();
    silent.headers.remove("origin");
    let others =
        ["http://other.test", "http://localhost:1", "null"].map(|site| ann.with("origin", site));
    for mut forger in others.into_iter().chain([silent]) {
        for path in
            "/play /join/A /tournaments /account/password /account/settings /account/delete \
                     /welcome /sign-in /sign-in/0 /sign-out"
                .split_whitespace()
        {
            forger.post(path, &[("name", "ann"), ("with", "bot")]).expect(403, "own pages");
        }
        assert_eq!(forger.connect(&lobby).err(), Some(403));
    }
    assert!(ann.name() == "ann" && server.count("games") == 0 && ann.connect(&lobby).is_ok());
}

#[test]
fn only_the_address_that_the_proxy_has_added_is_believed() {
    for config in ["", BEHIND_A_PROXY] {
        let server = Server::with_web(config);
        server.admin("ban network 192.0.2.7");
        assert_eq!(from(&server, "192.0.2.8, 192.0.2.7").get("/").status, 403);
        assert_eq!(from(&server, "192.0.2.7, 192.0.2.8").get("/").status, 200);
    }
}

#[test]
fn the_limits_for_an_address_hold_behind_a_proxy_and_spare_its_neighbour() {
    type Attempt = fn(&mut Client) -> u16;
    let new_guest: Attempt = |client| client.clone().post("/welcome", &[("then", "/")]).status;
    let attempts: [(&str, Attempt); 5] = [
        ("requests_per_address", |client| client.get("/rules").status),
        ("commands_per_address", new_guest),
        ("new_players_per_address", new_guest),
        ("codes_per_address", |client| client.get("/join/ABCDEFGHJK").status),
        ("passwords_per_address", |client| {
            client.post("/sign-in", &[("name", "ann"), ("current", "a wrong one")]).status
        }),
    ];
    for (limit, attempt) in attempts {
        let server = Server::with_web(&format!("limits.{limit} = '3/1h'"));
        account(&server, "ann");
        let mut client = from(&server, "192.0.2.7");
        let refused = [(); 4].map(|()| attempt(&mut client) == 429);
        assert_eq!(refused, [false, false, false, true], "{limit}");
        assert_ne!(attempt(&mut from(&server, "192.0.2.8")), 429, "{limit}");
    }
}

#[test]
fn live_connections_count_against_their_address_with_or_without_a_proxy() {
    let limit = "limits.connections_per_address = 2";
    let server = Server::with_web(limit);
    let ann = account(&server, "ann").with("x-forwarded-for", "192.0.2.7");
    let tabs = [ann.open("/"), ann.open("/rules")];
    assert_eq!(ann.connect(&ann.get("/")).err(), Some(429));
    drop(tabs);
    eventually("room", || ann.connect(&ann.get("/")).ok());

    let server = Server::with_web(&format!("trusted_networks = []\n{limit}"));
    let client = Client::of(&server);
    let _held = [client.socket(), client.socket()];
    client.get("/").expect(429, "Too many connections");
    assert!(complaint(server.run("games")).contains("Too many connections"));
}

#[test]
fn a_body_a_head_and_a_message_each_have_a_size() {
    let server = Server::with_web("limits.line_bytes = 100");
    let ann = account(&server, "ann");
    let form = |bytes: usize| ann.send("POST", "/welcome", format!("{:x<bytes$}", "then=/&x="));
    form(16384).expect(303, "");
    form(16385).expect(413, "16384");

    let head = |bytes: usize| {
        let start = "GET /rules HTTP/1.1\r\nHost: a\r\nConnection: close\r\nX: ";
        ann.raw(&format!("{start:x<0$}\r\n\r\n", bytes - 4))
    };
    assert!(head(16384).starts_with("HTTP/1.1 200") && head(16385).starts_with("HTTP/1.1 431"));

    let mut tab = ann.open("/");
    let say = |bytes: usize| format!("{:bytes$}", r#"{"say":"hello"}"#);
    assert_eq!(tab.ask(say(100)), json!(null));
    assert!(tab.ask("[[").as_str().unwrap().contains("cannot be read"));
    assert_eq!(tab.send(say(101)).next("answer"), None);
}

#[test]
fn a_flood_of_messages_ends_the_connection_with_a_reason() {
    let server =
        Server::with_web("limits.input_bytes = '5000/1h'\nlimits.chat_per_player = '1/1h'");
    let mut tab = account(&server, "ann").open("/");
    let say = json!({ "say": "hello" });
    assert!(tab.ask(&say).is_null() && tab.ask(&say).is_string());
    let answered = (0..100).take_while(|_| tab.send(&say).next("answer").is_some()).count();
    assert!((35..45).contains(&answered), "{answered}");
}

#[test]
fn a_slow_request_and_a_silent_tab_are_dropped() {
    let server = Server::with_web("limits.request_time = '1s'\nlimits.keepalive_time = '1s'");
    let client = Client::of(&server);
    assert!(!client.raw("GET / HTTP/1.1\r\nHost").contains("200"));
    let unfinished =
        "POST /play HTTP/1.1\r\nHost: a\r\nOrigin: http://a\r\nContent-Length: 9\r\n\r\nwith";
    assert!(client.raw(unfinished).starts_with("HTTP/1.1 408"));

    let mut ann = server.newcomer("ann", "play");
    let mut kim = Client::of(&server);
    kim.post("/play", &[("name", "kim"), ("with", "anyone")]);
    ann.see("Esc menu");
    let _unread = kim.open("/game/1");
    ann.see("kim").see("is disconnected");
}
