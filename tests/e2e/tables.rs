use rustix::process::Signal;
use serde_json::json;

use crate::support::*;

#[test]
fn royal_square_is_played_in_double_turns() {
    let server = Server::start();
    let [mut ann, mut bob] =
        ["ann", "bob"].map(|name| server.newcomer(name, "play --variant royal --size 4 --lang ru"));
    ann.see("Royal Square 4×4 · Russian");
    let game = play_to_the_end(&server, 1, &mut [&mut ann, &mut bob]);
    assert_eq!(column(&game["moves"], "seat").as_array().unwrap()[..6], [0, 0, 1, 1, 0, 0]);
    bob.see("Leave the table");
}

#[test]
fn three_players_are_matched_and_all_are_rated() {
    let server = Server::start();
    let [mut ann, mut bob, mut cat] =
        ["ann", "bob", "cat"].map(|name| server.newcomer(name, "play --players 3 --size 4"));
    ann.see("Esc menu");
    let game = play_to_the_end(&server, 1, &mut [&mut ann, &mut bob, &mut cat]);
    assert_eq!(column(&game["moves"], "seat").as_array().unwrap()[..4], [0, 1, 2, 0]);
    assert_eq!(column(&server.json("leaderboard --by rating"), "games"), json!([1, 1, 1]));
}

#[test]
fn four_sit_at_a_listed_table_and_three_play_on_when_one_resigns() {
    let server = Server::start();
    let mut ann = server.newcomer("ann", "");
    ann.press("n")
        .press(&[DOWN, DOWN, LEFT, DOWN, LEFT, ENTER].concat())
        .see("4×4 · English · 4 players");
    let [mut bob, mut cat, mut dan] = ["bob", "cat", "dan"].map(|name| server.newcomer(name, ""));
    for guest in [&mut bob, &mut cat, &mut dan] {
        guest.press("t").see("Join with a code").click("ann ").see("4×4 · English");
    }
    ann.see("Esc menu");
    for _ in 0..4 {
        play_best_word(&server, 1, &mut [&mut ann, &mut bob, &mut cat, &mut dan]);
    }
    ann.press(&ctrl('r')).press("y").see("resigned").press(&ctrl('q')).see("Quick match");
    play_to_the_end(&server, 1, &mut [&mut bob, &mut cat, &mut dan]);
    bob.see("#4");
}

#[test]
fn a_friend_joins_a_private_table_by_the_line_shown_and_nobody_else_can_find_it() {
    let server = Server::with_config("public_host = 'balda.example.org'\npublic_port = 22");
    let mut ann = server.newcomer("ann", "");
    let code = ann
        .press("n")
        .click("Private")
        .press(RIGHT)
        .press(ENTER)
        .code_after("ssh -t balda.example.org join ");
    let mut stranger = server.newcomer("eve", "join 2222222222");
    stranger.see("the code is wrong").see("Quick match");
    let mut bob = server.newcomer("bob", &format!("join {}", code.to_lowercase()));
    bob.see("Esc menu");
    play_best_word(&server, 1, &mut [&mut ann, &mut bob]);

    assert_eq!(server.json("games"), json!([]));
    assert_eq!(complaint(server.run("game 1")), complaint(server.run("game 2")));
    server.terminal("eve", "watch 1").see("no such game");
    server.terminal("eve", &format!("join {code}")).see("last seat has been taken");
    assert!(!server.log().contains(&code));
}

#[test]
fn a_spectator_follows_the_game_and_is_heard_by_the_players_only_afterwards() {
    let server = Server::start();
    let [mut ann, mut bob] = server.pair("ann", "bob");
    let mut passer_by = server.guest_terminal("nobody", "watch 1");
    let mut eve = server.newcomer("eve", "");
    eve.press("w")
        .see("90 s a turn")
        .press(ENTER)
        .see("Esc menu")
        .press(&ctrl('t'))
        .press("psst\r")
        .see("eve: psst");
    ann.see("watching: 2");
    play_best_word(&server, 1, &mut [&mut ann, &mut bob, &mut eve, &mut passer_by]);

    ann.press("qqq")
        .see("QQQ")
        .press(&ctrl('t'))
        .press("good \x1b[200~\x1b[2Jluck\u{202e}\x1b[201~\r");
    for other in [&mut bob, &mut eve] {
        assert!(!other.see("ann: good").see("luck").screen().contains("QQQ"));
    }
    assert!(!bob.screen().contains("psst") && !bob.screen().contains('\u{202e}'));
    ann.press(&ctrl('r')).press("y");
    bob.see("eve: psst");
    assert_eq!(server.count("players"), 3);
}

#[test]
fn two_people_who_are_never_online_together_play_by_correspondence_across_restarts() {
    let mut server = Server::start();
    let mut ann = server.newcomer("ann", "");
    ann.press("n")
        .click("Clock")
        .press(&[LEFT, LEFT, LEFT, ENTER].concat())
        .see("3 days a turn")
        .see("stays open");
    eventually("the table to be stored", || (server.count("offers") == 1).then_some(()));
    drop(ann);
    server.restart(Signal::KILL);
    server.newcomer("bob", "").press("t").see("Join with a code").click("ann 1/2").see("Esc menu");
    for _ in 0..3 {
        server.restart(Signal::TERM);
        let mut mover = server.terminal(name_to_move(&server.json("game 1")).unwrap(), "");
        mover.see("Your move in 1 game").press(ENTER).see_any(&["72 h 0 min", "71 h 59 min"]);
        play_best_word(&server, 1, &mut [&mut mover]);
    }
}

#[test]
fn a_challenge_finds_someone_who_was_away_and_ends_in_an_agreed_draw() {
    let server = Server::start();
    drop(server.newcomer("bob", ""));
    let mut ann = server.newcomer("ann", "");
    ann.press("on").see("Opponent").press("Bob\r").see("bob is invited");
    let mut bob = server.terminal("bob", "");
    bob.see("ann challenges you").press("g\r").see("Decline").press(ENTER).see("Esc menu");
    for _ in 0..2 {
        play_best_word(&server, 1, &mut [&mut ann, &mut bob]);
    }
    ann.press(&ctrl('d')).press("y");
    bob.see("ann offers a draw").press(&ctrl('d')).press("y").see("Draw by agreement");
    assert_eq!(server.json("game 1")["winners"], json!([0, 1]));
}

#[test]
fn the_newest_screen_takes_the_seat_and_the_other_is_told() {
    let server = Server::start();
    let [mut ann, _bob] = server.pair("ann", "bob");
    let mut newer = server.terminal("ann", "");
    ann.see("on another screen").press(ENTER).lose("on another screen");
    newer.see("on another screen");
}

#[test]
fn lobby_chat_is_limited_in_rate_and_stopped_by_a_block() {
    let server = Server::with_config("limits.chat_per_player = '2/1h'");
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| server.newcomer(name, ""));
    ann.press("cone\rtwo\rthree\r").see("Not so fast").see("Say: three");
    bob.see("ann: two")
        .press("o")
        .see("Challenge by name")
        .click("ann")
        .click("Block ann")
        .see("y yes")
        .press("y")
        .see("Unblock ann");
    bob.press(ESC).see("Challenge by name").press(ESC).see("Quick match").lose("ann: two");
}

#[test]
fn a_deleted_account_is_disconnected_and_leaves_its_games_without_its_name() {
    let server = Server::start();
    let [mut ann, mut bob] = server.pair("ann", "bob");
    for _ in 0..6 {
        play_best_word(&server, 1, &mut [&mut ann, &mut bob]);
    }
    ann.press(&ctrl('r'))
        .press("y")
        .see("bob wins")
        .press("0p")
        .click("Settings")
        .click("Delete the account")
        .press("y\r")
        .see("nothing was deleted")
        .press(&ctrl('u'))
        .press("Ann\r");
    assert!(ann.see("has been deleted").exit().success());
    assert_eq!(column(&server.json("leaderboard"), "name"), json!(["bob"]));
    assert!(
        stdout(server.run("player bob")).contains("[deleted]")
            && !stdout(server.run("game 1")).contains("ann ")
    );
    server.terminal("ann", "").see("Name: ann");
}
