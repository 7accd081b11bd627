//! Passwords, slow people, old libraries and old encodings.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Command;
use std::time::Duration;

use rustix::process::Signal;

use crate::support::*;

const PROGRAMS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/e2e/programs");

/// A server with the account `olena`, and her password.
fn with_olena(config: &str) -> (Server, String) {
    let server = Server::with_config(config);
    drop(server.newcomer("olena", ""));
    let password =
        server.admin("reset-password olena").split_whitespace().last().unwrap().to_owned();
    (server, password)
}

fn openssh_with_password(server: &Server, user: &str, password: &str, from: &str) -> Terminal {
    let mut ssh = server.bare_ssh(user);
    ssh.args(["-b", from, "-o", "PreferredAuthentications=password", "127.0.0.1"]);
    let mut terminal = Terminal::open(user, &ssh);
    terminal.see("password:").press(password).press(ENTER);
    terminal
}

/// Each way in with a password, and then a whole game and the leaderboard.
fn try_passwords(server: &Server, password: &str, open: impl Fn(&str, &str) -> Terminal) {
    open("olena", "not her password").see("did not match").see("Start as a guest");
    let mut guest = open("gus", "anything");
    guest.see("Name: gus").press(ENTER).see("Quick match").press(ENTER);
    let mut olena = open("olena", password);
    olena.see("Quick match").press(ENTER).see("gus");
    play_to_the_end(server, 1, &mut [&mut olena, &mut guest]);
    olena.see("Leave the table").press("0").see("Quick match").press("l").see("olena (you)");
}

fn library_client(
    program: &[&str],
    server: &Server,
    user: &str,
    kind: &str,
    secret: &str,
) -> Terminal {
    let mut client = Command::new(program[0]);
    client.env("HOME", server.path("")).env("PATH", std::env::var_os("PATH").unwrap());
    Terminal::open(
        user,
        client.args(&program[1..]).args([&server.port.to_string(), user, kind, secret]),
    )
}

fn try_library(program: &[&str]) {
    let (server, password) = with_olena("");
    try_passwords(&server, &password, |user, password| {
        library_client(program, &server, user, "password", password)
    });
    let key = server.path("old.key");
    stdout(
        Command::new("ssh-keygen")
            .args(["-q", "-N", "", "-m", "PEM", "-t", "ecdsa", "-f"])
            .arg(&key)
            .output()
            .unwrap(),
    );
    let mut keyed =
        library_client(program, &server, "keyed", "key_filename", key.to_str().unwrap());
    keyed.see("Name: keyed").press(ENTER).see("Quick match");
    assert_eq!(server.json("player keyed")["kind"], "account");
}

#[test]
fn openssh_held_to_passwords_gets_in() {
    let (server, password) = with_olena("");
    try_passwords(&server, &password, |user, password| {
        openssh_with_password(&server, user, password, "127.0.0.1")
    });
}

#[test]
#[ignore = "needs Debian's python3-paramiko"]
fn paramiko_gets_in_with_a_password_and_with_a_key() {
    try_library(&["/usr/bin/python3", &format!("{PROGRAMS}/paramiko_shell.py")]);
}

#[test]
#[ignore = "needs a JDK and Debian's libjsch-java"]
fn jsch_gets_in_with_a_password_and_with_a_key() {
    try_library(&[
        "java",
        "-cp",
        "/usr/share/java/jsch.jar",
        &format!("{PROGRAMS}/JschShell.java"),
    ]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_strangers_guesses_lock_out_only_the_stranger_and_right_passwords_are_not_counted() {
    let (server, password) = with_olena("limits.passwords_per_account = '2/1h'");
    for answer in ["did not match", "did not match", "Too many attempts"] {
        openssh_with_password(&server, "olena", "a guess", "127.0.0.2").see(answer);
    }
    for _ in 0..3 {
        openssh_with_password(&server, "olena", &password, "127.0.0.1").see("Quick match");
    }
}

#[test]
fn someone_slow_at_a_passphrase_gets_in() {
    let keepalive = Duration::from_millis(300);
    let server = Server::with_config(&format!("limits.keepalive_time = '{keepalive:?}'"));
    let mut lock = Command::new("ssh-keygen");
    stdout(
        lock.args(["-p", "-a", "1", "-N", "open sesame", "-f"])
            .arg(server.key("ann", "ed25519"))
            .output()
            .unwrap(),
    );
    let mut ann = server.terminal("ann", "");
    ann.see("passphrase");
    // The server is another process, so its time cannot be paused.
    std::thread::sleep(5 * keepalive);
    ann.press("open sesame\r").see("Welcome");
}

#[test]
fn whoever_knows_only_the_old_host_key_sees_no_warning_and_ecdsa_alone_gets_in() {
    let mut server = Server::start();
    server.stop(Signal::TERM);
    std::fs::remove_file(server.path("keys/ssh_host_ecdsa_key")).unwrap();
    server.start_again();
    let old = russh::keys::load_secret_key(server.path("keys/ssh_host_ed25519_key"), None).unwrap();
    let known = server.path("known_hosts");
    std::fs::write(
        &known,
        format!("[127.0.0.1]:{} {}\n", server.port, old.public_key().to_openssh().unwrap()),
    )
    .unwrap();
    let mut strict = Command::new("ssh");
    strict.args([
        "-o",
        "StrictHostKeyChecking=yes",
        "-o",
        &format!("UserKnownHostsFile={}", known.display()),
    ]);
    let output = strict
        .args(server.bare_ssh("ann").get_args())
        .args(["127.0.0.1", "help"])
        .output()
        .unwrap();
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), String::new()));
    let only_ecdsa = ["-o", "HostKeyAlgorithms=ecdsa-sha2-nistp256", "127.0.0.1", "help"];
    assert!(stdout(server.bare_ssh("ann").args(only_ecdsa).output().unwrap()).contains("Balda"));
}

#[test]
fn the_holder_of_an_expired_certificate_gets_in_by_its_key() {
    let server = Server::start();
    drop(server.newcomer("ann", ""));
    let mut sign = Command::new("ssh-keygen");
    sign.arg("-s").arg(server.key("ca", "ed25519")).args(["-I", "ann", "-V", "-2d:-1d"]);
    stdout(sign.arg(server.path("ann.key.pub")).output().unwrap());
    server.terminal("ann", "").see("Quick match");
}

#[test]
fn a_client_that_says_goodbye_and_keeps_its_socket_open_is_dropped() {
    let server = Server::with_config("metrics = '127.0.0.1:0'");
    let relay = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut ssh = Command::new("ssh");
    ssh.args(["-p", &relay.local_addr().unwrap().port().to_string()])
        .args(server.bare_ssh("ann").get_args());
    let mut ann =
        Terminal::open("ann", ssh.env("PATH", std::env::var_os("PATH").unwrap()).arg("127.0.0.1"));
    // The relay passes on all that the client says, and never that it has hung up.
    let (near, far) =
        (relay.accept().unwrap().0, TcpStream::connect(("127.0.0.1", server.port)).unwrap());
    for (mut from, mut to) in [(&near, &far), (&far, &near)]
        .map(|(from, to)| (from.try_clone().unwrap(), to.try_clone().unwrap()))
    {
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = from.read(&mut bytes) {
                to.write_all(&bytes[..count]).ok();
            }
        });
    }
    assert!(ann.see("Welcome").press(&ctrl('c')).exit().success());
    eventually("the connection to be dropped", || {
        (server.metric("balda_connections") == 0.0).then_some(())
    });
}

#[test]
fn a_terminal_in_another_encoding_is_told_so_in_ascii() {
    let server = Server::start();
    let in_koi8 = ["-o", "SetEnv=LANG=ru_RU.KOI8-R", "127.0.0.1"];
    let mut by_locale = Terminal::open("ann", server.ssh("ann").args(in_koi8));
    assert!(by_locale.see("needs it").see("Ctrl-C leaves").screen().is_ascii());
    by_locale.press(ENTER).see("Добро пожаловать");
    let mut by_its_keys = server.terminal("bob", "");
    by_its_keys.see("Welcome").press_bytes(b"\xea\xb3\xf2").see("not set to UTF-8");
    let note = server.ssh("ann").args(in_koi8).arg("help").output().unwrap().stderr;
    assert!(note.is_ascii() && text(&note).contains("UTF-8"));
}

#[test]
fn nobody_who_waits_is_idle() {
    let server = Server::with_config("limits.idle_time = '2500ms'");
    let [mut ann, mut bob] = server.pair("ann", "bob");
    let mut queued = server.newcomer("cat", "play --size 6");
    let mut host = server.newcomer("dan", "");
    host.press("n\r").see("open seat");
    let mut program = Program::connect(&server, "deep");
    let seek = serde_json::json!({"cmd": "seek", "lang": "en"});
    program.send(&seek);
    let mut idler = server.newcomer("eve", "");
    assert!(idler.see("no key was pressed").exit().success() && idler.is_restored());

    Program::connect(&server, "blue").send(&seek).event().unwrap();
    assert_eq!(program.event().unwrap()["event"], "game");
    play_best_word(&server, 1, &mut [&mut ann, &mut bob]);
    queued.press("/").see("Lobby");
    host.press("/").see("Lobby");
}

#[test]
fn split_and_alt_keys_act_as_one_key_and_ctrl_l_repaints() {
    let server = Server::start();
    let [mut ann, mut bob] = server.pair("ann", "bob");
    ann.press("\x1bp").press(&ctrl('t')).press("good game\x1bbnew \r");
    bob.see("ann: good new game");
    assert_eq!(server.json("game 1")["moves"], serde_json::json!([]));
    bob.display().emulator.process(b"\x1b[2J");
    bob.press(&ctrl('l')).see("Esc menu").see("ann: good new game");
}
