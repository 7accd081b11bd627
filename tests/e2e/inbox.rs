//! The inbox, through real terminals, a script and a page.

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::*;

fn run_as(server: &Server, name: &str, command: &str) -> String {
    stdout(server.ssh(name).args(["127.0.0.1", command]).output().unwrap())
}

fn inbox(server: &Server, name: &str, flags: &str) -> Value {
    serde_json::from_str(&run_as(server, name, &format!("inbox --json {flags}"))).unwrap()
}

/// Ann and Bob, in the middle of a correspondence game. Bob has left.
fn slow_game(server: &Server) -> Terminal {
    let mut ann = server.newcomer("ann", "");
    let code = ann
        .press("n")
        .click("Clock")
        .press(&[LEFT, LEFT, LEFT, ENTER].concat())
        .code_after(" join ");
    let mut bob = server.newcomer("bob", "");
    bob.see("Quick match");
    let mut bob = server.terminal("bob", &format!("join {code}"));
    bob.see("I am ready").press(ENTER).see("Esc menu");
    for _ in 0..2 {
        play_best_word(server, 1, &mut [&mut ann, &mut bob]);
    }
    bob.press(&ctrl('c')).exit();
    ann
}

#[test]
fn a_game_that_ended_meanwhile_is_first_in_the_lobby_until_it_has_been_seen() {
    let mut server = Server::start();
    let mut ann = slow_game(&server);
    let to_move = name_to_move(&server.json("game 1")).unwrap().to_owned();
    assert_eq!(column(&inbox(&server, &to_move, ""), "kind"), json!(["move"]));
    assert!(complaint(server.run("inbox")).contains("password"));
    ann.press(&ctrl('r')).press("y").see("bob wins");
    server.restart(Signal::KILL);

    let told = inbox(&server, "bob", "");
    assert!(keeps(
        &told,
        &json!([{"kind": "result", "game": 1, "result": "won", "waiting": false}])
    ));
    assert!(run_as(&server, "bob", "inbox").starts_with("#1       You won "));
    let mut bob = server.terminal("bob", "");
    bob.see("! Inbox").press("!").see("Mark all as read").press(ENTER).see("You win!");
    eventually("the notice to go", || (inbox(&server, "bob", "") == json!([])).then_some(()));
}

#[test]
fn a_script_is_told_once_if_it_clears_and_a_damaged_notice_costs_only_itself() {
    let mut server = Server::start();
    slow_game(&server).press(&ctrl('r')).press("y").see("bob wins");
    server.stop(Signal::TERM);
    let twin = "INSERT INTO notices SELECT player, 'odd', subject, at, NULL, NULL FROM notices";
    server.database().execute(twin, []).unwrap();
    server.start_again();
    assert!(server.admin("status").contains("set aside: notices (player 2"));
    assert_eq!(column(&inbox(&server, "bob", "--clear"), "kind"), json!(["result"]));
    assert_eq!(inbox(&server, "bob", ""), json!([]));
}

#[test]
fn a_terminal_that_has_lost_the_focus_asks_the_desktop_to_tell_of_a_message() {
    const FOCUS_LOST: &str = "\x1b[O";
    let server = Server::start();
    let mut ann = slow_game(&server);
    let mut bob = server.terminal("bob", "");
    bob.see("Quick match").press("h").press(FOCUS_LOST).press(&ctrl('l')).see("How to play");
    let notification = b"\x1b]777;notify;Balda;ann: one, two\x1b\\";
    let is_notified =
        || bob.display().bytes.windows(notification.len()).any(|it| it == notification);
    ann.press(&ctrl('t')).see("Say:").press("one; two\r");
    eventually("the notification", || is_notified().then_some(()));
}
