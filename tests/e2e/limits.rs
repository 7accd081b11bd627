use std::io::{Read, Write};
use std::net::TcpStream;

use russh::ChannelMsg;
use russh::client::Config;

use crate::support::*;

fn socket(server: &Server) -> TcpStream {
    let socket = TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    socket.set_read_timeout(Some(PATIENCE)).unwrap();
    socket
}

fn untrusted(limit: &str) -> Server {
    Server::with_config(&format!("trusted_networks = []\nlimits.{limit}"))
}

#[test]
fn a_connection_past_a_limit_is_told_why_and_those_playing_go_on() {
    for (limit, reason) in [
        ("connections = 2", "The server is full"),
        ("connections_per_address = 2", "from your address"),
        ("handshakes = '2/1h'", "The server is full"),
        ("handshakes_per_address = '2/1h'", "from your address"),
        ("commands_per_address = '2/1h'", "Not so fast"),
    ] {
        let server = untrusted(limit);
        let [mut ann, mut bob] = server.pair("ann", "bob");
        let refusal = complaint(server.run("help"));
        assert!(refusal.contains(reason), "{limit}: {refusal}");
        ann.press(&ctrl('t')).press("still here\r");
        bob.see("ann: still here");
    }
}

#[test]
fn per_address_limits_spare_the_trusted_networks() {
    let server = Server::with_config(
        "limits = { connections_per_address = 1, handshakes_per_address = '1/1h', \
         new_players_per_address = '1/1h' }",
    );
    server.pair("ann", "bob")[0].see("bob");
}

#[test]
fn new_players_codes_and_tables_are_limited() {
    let server = untrusted(
        "new_players_per_address = '1/1h'\nlimits.codes_per_address = '1/1h'\n\
         limits.open_offers_per_player = 1\nlimits.offers_per_player = '2/1h'",
    );
    let mut ann = server.newcomer("ann", "join AAAAAAAAAA");
    ann.see("the code is wrong");
    server.terminal("ann", "join BBBBBBBBBB").see("Too many attempts");
    server.guest_terminal("bob", "").see("Welcome").press(ENTER).see("Too many attempts");
    ann.press("n\r0n\r").see("limit of 1 open tables").press(ESC).see("Quick match");
    ann.press("g\rd\r")
        .see("(gone)")
        .press(ESC)
        .see("Quick match")
        .press("n\rd\rn\r")
        .see("Not so fast");
}

#[test]
fn a_slow_handshake_is_cut_off_however_much_it_sends() {
    let server = Server::with_config("limits.handshake_time = '200ms'");
    let (mut silent, mut chatty) = (socket(&server), socket(&server));
    chatty.write_all(b"SSH-2.0-slow\r\n").unwrap();
    let ignore = [0, 0, 0, 12, 6, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    eventually("the chatty client to be cut off", || chatty.write_all(&ignore).err());
    let mut received = String::new();
    silent.read_to_string(&mut received).unwrap();
    assert_eq!(received, "SSH-2.0-balda\r\n");
}

#[test]
fn an_idle_session_is_closed_though_its_screen_keeps_changing() {
    let server = Server::with_config("limits.idle_time = '2500ms'");
    let mut ann = server.newcomer("ann", "");
    let mut bob = server.newcomer("bob", "");
    bob.press("chello\r");
    assert!(ann.see("bob: hello").see("no key was pressed").exit().success() && ann.is_restored());
}

#[test]
fn a_peer_that_stops_answering_loses_its_place_at_the_board() {
    let server = Server::with_config("limits.keepalive_time = '700ms'");
    let [mut ann, bob] = server.pair("ann", "bob");
    bob.freeze();
    ann.see("bob is disconnected");
}

#[test]
fn an_overlong_command_or_paste_is_refused() {
    let server = Server::start();
    assert!(complaint(server.run(&"a".repeat(5000))).contains("at most 4096 bytes"));
    let mut ann = server.newcomer("ann", "");
    ann.press(&format!("c\x1b[200~{}", "spam\r".repeat(600)))
        .see("too much input")
        .press(&ctrl('c'));
    assert!(ann.exit().success());
}

#[tokio::test]
async fn a_terminal_of_no_size_or_of_an_absurd_one_is_drawn_on() {
    let server = Server::start();
    let connection = raw::sign_in(raw::connect(&server).await, "ann").await;
    for (size, last_row) in [(0, "\x1b[24;"), (65535, "\x1b[74;"), (u32::MAX, "\x1b[74;")] {
        let output =
            raw::read_until(&mut raw::open_terminal(&connection, size, size).await, "quit").await;
        assert!(output.contains(last_row) && output.len() < 8192, "{size}: {output:?}");
    }
}

#[tokio::test]
async fn channels_are_limited_and_everything_but_a_session_is_refused() {
    let server = Server::with_config("limits.channels_per_connection = 1");
    let connection = raw::sign_in(raw::connect(&server).await, "ann").await;
    assert!(
        connection
            .channel_open_direct_tcpip("127.0.0.1", server.port.into(), "127.0.0.1", 1)
            .await
            .is_err()
    );
    assert!(
        connection
            .channel_open_direct_streamlocal(server.path("socket").to_str().unwrap())
            .await
            .is_err()
    );
    assert!(connection.tcpip_forward("127.0.0.1", 0).await.is_err());
    let mut channel = connection.channel_open_session().await.unwrap();
    assert!(connection.channel_open_session().await.is_err());
    channel.request_subsystem(true, "sftp").await.unwrap();
    channel.agent_forward(true).await.unwrap();
    channel.request_x11(true, true, "MIT-MAGIC-COOKIE-1", "00", 0).await.unwrap();
    for _ in 0..3 {
        assert!(matches!(raw::next(&mut channel).await, Some(ChannelMsg::Failure)));
    }
    assert!(complaint(server.run("sh -c id")).contains("unrecognized subcommand 'sh'"));
}

#[tokio::test(flavor = "multi_thread")]
async fn a_client_that_stops_reading_delays_nobody_and_is_dropped() {
    // A client whose window never opens is one that stopped reading at once.
    let stalled_spectator = async |server: &Server| {
        let connection =
            raw::connect_with(server, Config { window_size: 0, ..Config::default() }).await;
        let connection = raw::sign_in(connection, "eve").await;
        let channel = connection.channel_open_session().await.unwrap();
        channel.request_pty(false, "xterm", 80, 24, 0, 0, &[]).await.unwrap();
        channel.exec(false, "watch 1").await.unwrap();
        (connection, channel)
    };
    // Here it outlasts the test, so a whole game is played while the server holds its output.
    let patient = Server::with_config("limits.write_time = '1h'\nmetrics = '127.0.0.1:0'");
    let [mut ann, mut bob] = patient.pair("ann", "bob");
    let (stalled, _channel) = stalled_spectator(&patient).await;
    eventually("its session", || (patient.metric("balda_sessions") == 3.0).then_some(()));
    play_to_the_end(&patient, 1, &mut [&mut ann, &mut bob]);
    assert!(!stalled.is_closed());

    let strict = Server::with_config("limits.write_time = '500ms'\nmetrics = '127.0.0.1:0'");
    let (stalled, _channel) = stalled_spectator(&strict).await;
    eventually("it to be dropped", || stalled.is_closed().then_some(()));
    assert_eq!(strict.metric("balda_refusals_total{limit=\"write_time\"}"), 1.0);
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_descriptors_stops_neither_the_games_nor_the_server() {
    use rustix::process::{Resource, Rlimit, getrlimit, prlimit};

    let server = Server::start();
    let [mut ann, mut bob] = server.pair("ann", "bob");
    let game = server.json("game 1");
    let limit = Rlimit { current: Some(8), ..getrlimit(Resource::Nofile) };
    let usual = prlimit(Some(server.pid()), Resource::Nofile, limit).unwrap();
    let _waiting = [(); 5].map(|()| socket(&server));
    eventually("accepting to fail", || server.log().contains("cannot accept").then_some(()));
    let word = legal_moves(&game)[0]["word"].as_str().unwrap().to_uppercase();
    (if name_to_move(&game) == Some("ann") { &mut ann } else { &mut bob })
        .press(&word)
        .press(ENTER);
    ann.see(&format!(": {word} +"));
    prlimit(Some(server.pid()), Resource::Nofile, usual).unwrap();
    assert!(stdout(server.run("help")).contains("Balda"));
}

#[cfg(target_os = "linux")]
#[tokio::test(flavor = "multi_thread")]
async fn a_thousand_rude_connections_leave_no_task_or_descriptor_behind() {
    let server = Server::with_config("metrics = '127.0.0.1:0'");
    let descriptors =
        || std::fs::read_dir(format!("/proc/{}/fd", server.pid().as_raw_pid())).unwrap().count();
    let before = (descriptors(), server.metric("balda_tasks"));
    for number in 0..1000 {
        match number % 10 {
            0 => drop(socket(&server)),
            1 => socket(&server).write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap(),
            2 => socket(&server).write_all(b"SSH-2.0-junk\r\n\xff\xff\xff\xff\x00").unwrap(),
            3 => socket2::SockRef::from(&socket(&server))
                .set_linger(Some(std::time::Duration::ZERO))
                .unwrap(),
            4 => drop(raw::connect(&server).await),
            kind => {
                let config =
                    Config { window_size: if kind == 5 { 0 } else { 65536 }, ..Config::default() };
                let connection = raw::sign_in(
                    raw::connect_with(&server, config).await,
                    &format!("rude{number}"),
                )
                .await;
                let mut channel = raw::open_terminal(&connection, 80, 24).await;
                match kind {
                    6 => channel.close().await.unwrap(),
                    7 => channel.data(&b"\x1b]unfinished"[..]).await.unwrap(),
                    8 => {
                        channel.data(&b"\rn\r"[..]).await.unwrap();
                        raw::read_until(&mut channel, "meanwhile").await;
                    }
                    _ => {}
                }
                connection.disconnect(russh::Disconnect::ConnectionLost, "", "").await.unwrap();
            }
        }
    }
    eventually("tasks and descriptors to be as they were", || {
        (descriptors() <= before.0 && server.metric("balda_tasks") <= before.1).then_some(())
    });
    assert_eq!(server.metric("balda_online_players"), 0.0);
    assert!(server.metric("balda_failed_handshakes_total") >= 400.0);
}

#[test]
fn a_flood_of_input_ends_its_session_with_a_reason() {
    let server = Server::start();
    std::fs::write(server.path("flood"), "{}\n".repeat(2 << 20)).unwrap();
    for arguments in [&["127.0.0.1", "api"][..], &["-tt", "127.0.0.1"]] {
        let flood = std::fs::File::open(server.path("flood")).unwrap();
        let output = server
            .ssh(arguments[0].trim_start_matches('-'))
            .args(arguments)
            .stdin(flood)
            .output()
            .unwrap();
        assert!(
            (text(&output.stdout) + &text(&output.stderr)).contains("far more input"),
            "{arguments:?}"
        );
    }
}

#[test]
fn games_are_limited_for_an_address_and_slow_ones_for_the_server() {
    let server = untrusted("games_per_address = '2/1h'\nlimits.slow_games = 1");
    server.newcomer("ann", "play --bot novice").see("Your word");
    let mut bob = server.newcomer("bob", "play --bot novice");
    bob.see("Your word");
    assert_eq!(
        [1, 2].map(|id| server.json(&format!("game {id}"))["clock"]["kind"].clone()),
        ["none", "per_turn"]
    );
    server
        .newcomer("cat", "play")
        .see("Not so fast")
        .press("n")
        .click("Clock")
        .press(&[LEFT, LEFT, LEFT, ENTER].concat())
        .see("server is busy");
}

#[test]
fn a_session_whose_input_is_being_dropped_can_still_be_kicked() {
    let server = Server::start();
    let mut ann = server.newcomer("ann", "");
    ann.press(&format!("\x1b[200~{}", "x".repeat(3000))).see("too much input");
    server.admin("kick ann");
    eventually("the session ends", || {
        ann.press("x").screen().contains("disconnected you").then_some(())
    });
}
