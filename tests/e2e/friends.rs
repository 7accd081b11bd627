//! From "With a friend" to the rematch, as two people at real terminals go through it.

use std::process::Stdio;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::*;

fn turns(server: &Server, name: &str) -> Value {
    let output = server.ssh(name).args(["127.0.0.1", "turns --json"]).output().unwrap();
    serde_json::from_str(&stdout(output)).unwrap()
}

#[test]
fn a_line_survives_a_crash_and_the_friend_learns_first_while_the_host_plays_a_bot() {
    let mut server = Server::start();
    let mut ann = server.newcomer("ann", "");
    let code = ann.press("f").see("Copied").code_after(" join ");
    eventually("the clipboard", || {
        ann.display().bytes.windows(7).any(|bytes| bytes == b"\x1b]52;c;").then_some(())
    });
    eventually("the table to be stored", || (server.count("offers") == 1).then_some(()));
    server.restart(Signal::KILL);

    let mut ann = server.terminal("ann", "");
    ann.see(&format!("join {code}"));
    let mut gus = server.guest_terminal("gus", &format!("join {} {}", &code[..5], &code[5..]));
    gus.see("ann invites you").see("unrated").press(DOWN).press(ENTER).see("Guided game");
    ann.see("on the way");
    drop(ann);
    let mut ann = server.terminal("ann", "play --bot novice");
    ann.see("Esc menu");
    gus.press(ESC).see("I am ready to play").press(ENTER).see("not ready yet");
    ann.see("gus is waiting").see("novice bot").press(&ctrl('q')).see("Quick match");
    assert_eq!(server.count("games"), 1);
    ann.press("j\r").see("Esc menu");
    for _ in 0..2 {
        play_best_word(&server, 1, &mut [&mut ann, &mut gus]);
    }
    ann.press(&ctrl('r')).press("y");
    gus.click("Keep this game")
        .see("Once more")
        .press("correct horse\rcorrect horse\r")
        .see("Saved.");
    assert_eq!(server.json("player gus")["kind"], "account");
    assert_eq!(
        server.count("seats JOIN players ON id = player WHERE name = 'gus' AND place = 1"),
        1
    );
}

#[test]
fn a_friend_with_no_key_sets_a_password_on_the_way_and_a_script_waits_for_the_turn() {
    let server = Server::start();
    let mut ann = server.newcomer("ann", "");
    let code = ann
        .press("n")
        .click("Clock")
        .press(&[LEFT, LEFT, LEFT, ENTER].concat())
        .code_after(" join ");
    assert_eq!(turns(&server, "ann"), json!([]));
    assert!(complaint(server.run("turns --wait")).contains("SSH key"));
    let mut script = server.ssh("ann");
    let script = script
        .args(["127.0.0.1", "turns --wait"])
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();

    let mut gus = server.guest_terminal("gus", &format!("join {code}"));
    gus.see("Set a password and play")
        .press(ENTER)
        .see("Once more")
        .press("correct horse\rcorrect horse\r")
        .see("Recovery code");
    ann.see("Esc menu");
    // The game opens behind the code, and a click made at that moment could miss.
    gus.see(" #1 ").press(DOWN).see("▸ I have written it down").press(ENTER).see("Esc menu");
    if name_to_move(&server.json("game 1")) == Some("gus") {
        assert_eq!(turns(&server, "ann"), json!([]));
        play_best_word(&server, 1, &mut [&mut ann, &mut gus]);
    }
    assert!(stdout(script.wait_with_output().unwrap()).starts_with("#1 "));
    assert_eq!(turns(&server, "ann"), json!([server.json("game 1")]));
}

#[test]
fn friends_let_a_word_count_and_one_challenges_the_other_again() {
    let server = Server::start();
    let mut ann = server.newcomer("ann", "invite --size 4");
    let code = ann.see("4×4").code_after(" join ");
    server.terminal("eve", "join 2222222222").see("Welcome").see("No such table");
    let mut bob = server.newcomer("bob", "");
    bob.press("tj")
        .press(&format!("\x1b[200~Play? ssh -t -p 2222 localhost join {code} now\x1b[201~\r"));
    bob.see("ann invites you").press(ENTER).see("Esc menu");

    let game = server.game_as("ann", 1);
    let word = format!("{}q", game["start_word"].as_str().unwrap());
    let (asker, other) = match name_to_move(&game) {
        Some("ann") => (&mut ann, &mut bob),
        _ => (&mut bob, &mut ann),
    };
    asker
        .see("Your word")
        .press(&word)
        .press(ENTER)
        .see("let it count")
        .press(&ctrl('y'))
        .press("y");
    other
        .see("asks to let")
        .press(&ctrl('y'))
        .see("Allow the word")
        .see("y yes")
        .press("y")
        .see(&format!("{word}*"));
    let game = play_best_word(&server, 1, &mut [&mut ann, &mut bob]);
    assert_eq!(
        (&game["rated"], column(&game["moves"], "allowed")),
        (&json!(false), json!([true, null]))
    );
    assert!(server.admin("words").contains(&word));

    bob.press(&ctrl('r')).press("y");
    ann.see("was let count").click("Follow").see("Unfollow").press("0").see("Quick match");
    ann.press("v")
        .see("★ bob · online")
        .see("▲1 =0 ▼0")
        .press(ENTER)
        .see("bob is invited")
        .see("4×4");
    bob.see("ann challenges you");
}
