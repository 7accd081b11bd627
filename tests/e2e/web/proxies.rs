//! A reverse proxy on loopback, the addresses that pages hand out, and how long connections last.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use super::*;

fn sign_in(client: &Client, password: &str) -> u16 {
    client.clone().post("/sign-in", &[("name", "ann"), ("current", password)]).status
}

fn become_guest(client: &Client, name: &str) -> u16 {
    client.clone().post("/welcome", &[("name", name), ("then", "/")]).status
}

#[test]
fn a_proxy_on_loopback_tells_visitors_apart_with_no_setting_or_with_an_empty_list() {
    for config in ["", "web.proxies = []"] {
        let server = Server::with_web(config);
        account(&server, "ann");
        let [stranger, owner] = ["192.0.2.7", "192.0.2.8"].map(|address| from(&server, address));
        let guesses = [(); 11].map(|()| sign_in(&stranger, "a wrong one"));
        assert_eq!((guesses[9], guesses[10], sign_in(&owner, PASSWORD)), (403, 429, 303));

        assert_eq!(become_guest(&stranger, "troll"), 303);
        server.admin("ban account troll");
        assert_eq!([become_guest(&stranger, "angel"), become_guest(&owner, "kim")], [403, 303]);
    }
}

#[test]
fn the_visitors_of_a_proxy_that_names_nobody_are_limited_and_not_banned_together() {
    let server = Server::with_web("limits.new_players_per_address = '2/1h'");
    let visitor =
        Client::of(&server).with("host", "balda.test").with("origin", "http://balda.test");
    assert_eq!(become_guest(&visitor, "troll"), 303);
    assert!(server.admin("ban account troll").contains("address is not known"));
    assert_eq!([become_guest(&visitor, "kim"), become_guest(&visitor, "lee")], [303, 429]);
    assert_eq!(become_guest(&Client::of(&server), "local"), 303);
    assert!(server.log().contains("sends no X-Forwarded-For"));
}

#[test]
fn a_page_hands_out_the_address_by_which_it_was_opened_unless_the_settings_name_one() {
    const AT_HOME: &str = "192.168.1.5:8080";
    let public_host = "public_host = 'ssh.test'";
    for (config, host, scheme, links, ssh_host) in [
        ("", AT_HOME, "http", "http://192.168.1.5:8080", "192.168.1.5"),
        ("", "[2001:db8::1]", "http", "http://[2001:db8::1]", "2001:db8::1"),
        ("", "balda.test", "https", "https://balda.test", "balda.test"),
        (public_host, AT_HOME, "http", "http://192.168.1.5:8080", "ssh.test"),
        (public_host, "localhost:1", "http", "http://ssh.test:", "ssh.test"),
        (
            "web.public_url = 'http://balda.test'",
            AT_HOME,
            "http",
            "http://balda.test",
            "balda.test",
        ),
        ("", "-oProxyCommand=x", "http", "http://localhost:", "localhost"),
    ] {
        let server = Server::with_web(config);
        let client = Client::of(&server).with("host", host).with("x-forwarded-proto", scheme);
        let mut kim = client.with("origin", &format!("{scheme}://{host}"));
        let table = kim.post("/play", &[("name", "kim"), ("with", "friend")]).expect(303, "");
        let page = kim.get(table.header("location"));
        let pushed = {
            let mut tab = kim.connect(&page).unwrap();
            let parts = std::iter::repeat_with(|| tab.hear("part")["html"].to_string());
            parts.into_iter().find(|html| html.contains("/join/")).unwrap()
        };
        let line = format!("ssh -t -p {} {ssh_host} join ", server.port);
        for html in [&page.text, &pushed] {
            assert!(html.contains(&format!("<code>{links}")) && html.contains(&line), "{html}");
        }
        if config.is_empty() {
            let own_line = format!("ssh -p {} other.test", server.port);
            Client::of(&server).with("host", "other.test").get("/").expect(200, &own_line);
        }
    }
}

fn ask_on(socket: &TcpStream) -> String {
    status_of("HEAD /rules HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: 192.0.2.7\r\n\r\n", socket)
}

/// Writes to a connection that stays open, and returns the status line of an answer with no body.
fn status_of(request: &str, socket: &TcpStream) -> String {
    (&*socket).write_all(request.as_bytes()).unwrap();
    let lines = BufReader::new(socket).lines().map(Result::unwrap);
    Vec::from_iter(lines.take_while(|line| !line.is_empty())).remove(0)
}

#[test]
fn a_proxys_idle_connections_outlast_the_time_for_a_head() {
    let server = Server::with_web("limits.request_time = '1s'");
    let client = Client::of(&server);
    assert_eq!(client.raw(""), "");
    let used = client.socket();
    assert_eq!(ask_on(&used), "HTTP/1.1 200 OK");
    let spare = client.socket();
    // This returns once that time has passed.
    assert_eq!(client.raw("GET / HTTP/1.1\r\nHost"), "");
    assert_eq!([&used, &spare].map(ask_on), ["HTTP/1.1 200 OK"; 2]);

    (&used).write_all(b"GET / HTTP/1.1\r\nHost").unwrap();
    assert_eq!((&used).read(&mut [0]).unwrap(), 0);
}

#[test]
fn a_body_that_is_not_needed_costs_no_connection_and_one_that_does_is_told_so() {
    let server = Server::with_web("");
    let client = Client::of(&server);
    let socket = client.socket();
    let head = "POST /sign-out HTTP/1.1\r\nHost: a\r\nOrigin: http://a\r\nContent-Length: 3\r\n\
                Expect: 100-continue\r\n\r\n";
    assert_eq!(status_of(head, &socket), "HTTP/1.1 100 Continue");
    assert_eq!(status_of("a=b", &socket), "HTTP/1.1 303 See Other");
    assert_eq!(ask_on(&socket), "HTTP/1.1 200 OK");

    let too_large = client.send("POST", "/welcome", "x".repeat(16385)).expect(413, "");
    assert_eq!(too_large.header("connection"), "close");
}

#[test]
fn a_client_that_stops_reading_is_dropped() {
    let server = Server::with_web("limits.write_time = '500ms'\nmetrics = '127.0.0.1:0'");
    let client = Client::of(&server);
    let script = client.get("/").between(r#"<script type="module" src=""#, "\"");
    // The answers are some 25 MB, which is more than the buffers of any kernel.
    let requests = format!("GET {script} HTTP/1.1\r\nHost: localhost\r\n\r\n").repeat(1000);
    let mut socket = client.socket();
    socket.write_all(requests.as_bytes()).ok();
    let dropped = || server.metric("balda_refusals_total{limit=\"write_time\"}");
    eventually("it to be dropped", || (dropped() == 1.0).then_some(()));
    eventually("its place", || (server.metric("balda_connections") == 0.0).then_some(()));
    let cut_off = std::io::copy(&mut socket, &mut std::io::sink()).unwrap_err();
    assert_eq!(cut_off.kind(), std::io::ErrorKind::ConnectionReset);
}
