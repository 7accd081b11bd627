use std::fs;
use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixDatagram;
use std::process::{Command, Stdio};

use rustix::process::{Signal, kill_process};
use serde_json::json;

use crate::support::*;

#[test]
fn the_operator_sees_announces_renames_mutes_aborts_and_kicks_and_it_is_logged() {
    let server = Server::start();
    let [mut ann, mut bob] = server.pair("ann", "bob");
    assert_eq!(
        fs::metadata(server.path("admin.sock")).unwrap().permissions().mode() & 0o777,
        0o600
    );
    assert!(server.admin("status").contains("players online: 2\nin the queue: 0"));
    assert!(
        server
            .admin("online")
            .lines()
            .all(|line| line.contains("account  127.0.0.1") && line.contains("SHA256:"))
    );
    server.admin("rename ann Ганна");
    bob.see("Ганна");
    server.admin("mute bob");
    bob.press(&ctrl('t')).press("hi\r").see("has muted you");
    server.admin("unmute bob");
    bob.press(ENTER);
    ann.see("bob: hi");
    server.admin("abort 1");
    ann.see("Aborted").see("Ганна");
    server.admin("announce Back in \x1b[31mfive");
    ann.see("Announcement: Back in [31mfive");
    server.admin("kick bob");
    assert!(bob.see("has disconnected you").exit().success());
    assert!(one_line(server.operator("admin kick nobody")).contains("no player"));
    assert_eq!(server.log().matches("the operator acted").count(), 6);
    assert!(!server.log().contains('\x1b'));
}

#[test]
fn a_ban_takes_effect_at_once_outlasts_a_restart_and_can_be_lifted() {
    let mut server = Server::start();
    let mut ann = server.newcomer("ann", "");
    let key = server.admin("online").split_whitespace().last().unwrap().to_owned();
    for target in
        ["account ann".to_owned(), format!("key {key}"), "network 127.0.0.0/16".to_owned()]
    {
        server.admin(&format!("ban {target}"));
        assert!(ann.see("banned").exit().success() && ann.is_restored());
        server.restart(Signal::KILL);
        assert!(!server.terminal("ann", "").see("banned").exit().success());
        let listed = server.admin("bans");
        assert!(
            listed.starts_with(&format!("ban {target}  since 2"))
                && listed.ends_with("until lifted\n")
        );
        server.admin(&format!("unban {target}"));
        ann = server.terminal("ann", "");
        ann.see("Quick match");
    }
}

#[test]
fn a_reset_password_opens_the_account_and_is_not_logged() {
    let mut server = Server::start();
    drop(server.newcomer("ann", ""));
    let password = server.admin("reset-password ann").split_whitespace().last().unwrap().to_owned();
    server
        .guest_terminal("guest", "")
        .click("Sign in")
        .press(&format!("ann\r{password}\r"))
        .see("Quick match");
    assert!(!server.log().contains(&password));
    server.stop(Signal::TERM);
    assert!(one_line(server.operator("admin status")).contains("no server answers"));
}

#[test]
fn a_backup_made_during_play_restores_every_account_and_game() {
    let server = Server::start();
    let [mut ann, mut bob] = server.pair("ann", "bob");
    let [mut cat, mut dan] = server.pair("cat", "dan");
    play_best_word(&server, 2, &mut [&mut cat, &mut dan]);
    let backups = std::thread::scope(|scope| {
        let playing = scope.spawn(|| play_to_the_end(&server, 1, &mut [&mut ann, &mut bob]));
        let back_up = |number| stdout(server.operator(&format!("backup copy{number}.db")));
        (0..200).map(back_up).take_while(|_| !playing.is_finished()).count()
    });
    assert!(backups >= 2);
    for precious in ["balda.db", "config.toml"] {
        assert!(one_line(server.operator(&format!("backup {precious}"))).contains("not replaced"));
    }

    let moves = |server: &Server, id| {
        server.json(&format!("game {id}"))["moves"].as_array().unwrap().clone()
    };
    for number in [0, backups / 2, backups - 1] {
        let restored = Server::restored_from(&server.path(&format!("copy{number}.db")));
        assert!(
            moves(&server, 1).starts_with(&moves(&restored, 1))
                && moves(&server, 2) == moves(&restored, 2)
        );
        assert!(!restored.admin("status").contains("set aside"));
        for name in ["ann", "bob", "cat", "dan"] {
            let mut ssh = restored.bare_ssh("x");
            Terminal::open(
                name,
                ssh.arg("-i").arg(server.path(&format!("{name}.key"))).arg("127.0.0.1"),
            )
            .see(name);
        }
    }
    stdout(server.operator("backup copy0.db"));
    let restored = Server::restored_from(&server.path("copy0.db"));
    for command in ["game 1", "game 2", "leaderboard", "player ann", "player dan"] {
        assert_eq!(restored.json(command), server.json(command));
    }
}

#[test]
fn the_first_format_is_copied_aside_and_opens_whole() {
    let server = Server::restored_from(&fixture("format-1.db"));
    let words = column(&server.json("game 1")["moves"], "word");
    assert_eq!(words.as_array().unwrap()[..5], ["слина", "спина", "ялина", "пиляр", "гусляр"]);
    assert_eq!(column(&server.json("leaderboard --by word"), "word"), json!(["гусляр", "спина"]));
    let copy = rusqlite::Connection::open(server.path("balda.format-1.db")).unwrap();
    assert_eq!(
        copy.query_row(
            "SELECT user_version, count(*) FROM pragma_user_version, players",
            [],
            |row| <(u8, u8)>::try_from(row)
        ),
        Ok((1, 2))
    );
}

#[test]
fn metrics_count_games_commits_refusals_and_scanners_who_stay_out_of_the_log() {
    let server =
        Server::with_config("metrics = '127.0.0.1:0'\nlimits.line_bytes = 20\nlog = 'info'");
    let [mut ann, mut bob] = server.pair("ann", "bob");
    play_best_word(&server, 1, &mut [&mut ann, &mut bob]);
    complaint(server.run("a command that is too long"));
    let log = server.log();
    TcpStream::connect(("127.0.0.1", server.port))
        .unwrap()
        .write_all(b"GET / HTTP/1.0\r\n\r\n")
        .unwrap();
    for (series, value) in [
        ("balda_sessions", 2.0),
        ("balda_games", 1.0),
        ("balda_queue_wait_seconds_count", 2.0),
        ("balda_move_commit_seconds_count", 1.0),
        ("balda_refusals_total{limit=\"line_bytes\"}", 1.0),
        ("balda_failed_handshakes_total", 1.0),
    ] {
        eventually(series, || (server.metric(series) == value).then_some(()));
    }
    assert_eq!(server.log(), log);
}

#[test]
fn a_proxy_header_is_believed_from_listed_networks_only() {
    let greeting = |server: &Server, header: &[u8]| {
        let (mut socket, mut reply) =
            (TcpStream::connect(("127.0.0.1", server.port)).unwrap(), Vec::new());
        socket.write_all(header).unwrap();
        socket.shutdown(std::net::Shutdown::Write).unwrap();
        socket.read_to_end(&mut reply).ok();
        String::from_utf8_lossy(&reply).into_owned()
    };
    let version_1 =
        |client: &str| format!("PROXY TCP4 {client} 127.0.0.1 40000 22\r\n").into_bytes();
    let version_2 = b"\r\n\r\n\0\r\nQUIT\n\x21\x11\0\x0c\xc0\0\x02\x07\x7f\0\0\x01\x9c\x40\0\x16";
    let (balanced, direct) = (
        Server::with_config(
            "proxy_networks = ['127.0.0.0/8']\nlimits.handshakes_per_address = '1/1h'",
        ),
        Server::start(),
    );
    for server in [&balanced, &direct] {
        server.admin("ban network 192.0.2.7");
    }
    assert!(
        greeting(&balanced, &version_1("192.0.2.7")).contains("banned")
            && greeting(&balanced, version_2).contains("banned")
    );
    assert_eq!(greeting(&balanced, &version_1("192.0.2.8")), "SSH-2.0-balda\r\n");
    assert!(greeting(&balanced, &version_1("192.0.2.8")).contains("from your address"));
    assert_eq!(greeting(&balanced, b"SSH-2.0-no-header\r\n"), "");
    assert!(!greeting(&direct, &version_1("192.0.2.7")).contains("banned"));
}

#[test]
#[ignore = "needs systemd-socket-activate"]
fn systemd_hands_over_a_socket_and_hears_of_readiness_health_and_stopping() {
    let mut server = Server::start();
    server.stop(Signal::TERM);
    let notices = UnixDatagram::bind(server.path("notify")).unwrap();
    notices.set_read_timeout(Some(PATIENCE)).unwrap();
    let hear = |notice: &str| {
        let mut bytes = [0; 64];
        while notices.recv(&mut bytes).map(|count| text(&bytes[..count])).unwrap().trim() != notice
        {
        }
    };
    server.port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let second_port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let mut activator = Command::new("systemd-socket-activate");
    activator.args(["--listen", &format!("127.0.0.1:{second_port}")]);
    activator
        .current_dir(&server.directory)
        .args(["--listen", &format!("127.0.0.1:{}", server.port)]);
    activator.args([
        "--setenv",
        &format!("NOTIFY_SOCKET={}", server.path("notify").display()),
        "--setenv",
        "WATCHDOG_USEC=400000",
    ]);
    activator.args([
        "sh",
        "-c",
        "WATCHDOG_PID=$$ exec \"$0\" --listen 127.0.0.1:0",
        env!("CARGO_BIN_EXE_balda"),
    ]);
    server.adopt(activator.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());

    eventually("the socket", || server.run("help").status.success().then_some(()));
    ["READY=1", "WATCHDOG=1", "WATCHDOG=1"].into_iter().for_each(hear);
    kill_process(server.pid(), Signal::HUP).unwrap();
    server.port = second_port;
    assert!(server.run("help").status.success());
    kill_process(server.pid(), Signal::TERM).unwrap();
    hear("STOPPING=1");
}
