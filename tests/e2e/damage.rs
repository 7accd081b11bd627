//! A damaged row costs only itself.

use std::process::Command;

use rustix::process::Signal;
use serde_json::json;

use crate::support::*;

const DATABASE: &str = "format-2-every-row.db";

/// Each edit, and what the log and the status must name for it. Games 14, 18 and 19 are unfinished.
const DAMAGE: [(&str, &str); 34] = [
    ("DELETE FROM heartbeat", "heartbeat"),
    ("UPDATE heartbeat SET last_alive = 9223372036854775807", "heartbeat"),
    ("UPDATE players SET interface = 'xx' WHERE id = 1", "players (id 1)"),
    ("UPDATE players SET name = 'a' || char(27) || '[2J' WHERE id = 2", "players (id 2)"),
    ("UPDATE players SET kind = 'alien' WHERE id = 2", "players (id 2)"),
    ("UPDATE players SET password = 'plain' WHERE id = 8", "players (id 8)"),
    ("DELETE FROM players WHERE id = 3", "game 14"),
    ("UPDATE keys SET added_at = 9223372036854775807 WHERE player = 1", "keys ("),
    ("UPDATE keys SET player = 99 WHERE player = 2", "keys ("),
    ("UPDATE blocks SET blocked = 99", "blocks (player 1, blocked 99)"),
    ("UPDATE offers SET offer = '{' WHERE id = 15", "offers (id 15)"),
    (
        "UPDATE offers SET offer = json_set(offer, '$.slots', json('[]')) WHERE id = 17",
        "offers (id 17)",
    ),
    ("UPDATE offers SET id = 9223372036854775807 WHERE id = 16", "offers (id 922"),
    ("UPDATE games SET setup = '{' WHERE id = 1", "game 1:"),
    (
        "UPDATE games SET setup = json_set(setup, '$.clock.days', 4294967295) WHERE id = 14",
        "game 14",
    ),
    ("UPDATE games SET setup = json_set(setup, '$.players', 4) WHERE id = 14", "game 14"),
    ("UPDATE games SET status = 'playing' WHERE id = 2", "game 2:"),
    ("UPDATE games SET clock_since = -9223372036854775807 WHERE id = 18", "game 18"),
    ("DELETE FROM games WHERE id = 19", "game 19"),
    ("DELETE FROM seats WHERE game = 14 AND seat = 1", "game 14"),
    ("UPDATE seats SET player = 1 WHERE game = 14", "game 14"),
    ("UPDATE seats SET bot = 'genius' WHERE game = 18 AND bot IS NOT NULL", "game 18"),
    ("UPDATE seats SET rating_after = '[]' WHERE game = 1", "game 1:"),
    ("UPDATE events SET event = '{' WHERE game = 14 AND number = 1", "game 14"),
    ("UPDATE events SET event = json_set(event, '$.seat', 7) WHERE game = 14", "game 14"),
    ("DELETE FROM events WHERE game = 18 AND event LIKE '%hint%'", "game 18"),
    ("INSERT INTO events VALUES (20, 0, '{}', 0)", "game 20"),
    ("UPDATE standings SET rating = '{' WHERE player = 1 AND lang = 'en'", "standings (player 1"),
    ("UPDATE standings SET wins = -1 WHERE player = 2", "standings (player 2"),
    ("DELETE FROM standings WHERE player = 2 AND period = 0", "standings (player 2"),
    ("UPDATE reports SET word = '?' WHERE missing", "reports ("),
    ("UPDATE puzzles SET puzzle = '{'", "puzzles ("),
    ("UPDATE puzzle_tries SET play = '{'", "puzzle_tries (player 1"),
    ("UPDATE sanctions SET sanction = '{' WHERE sanction LIKE '%mute%'", "sanctions ("),
];

const TABLES: [&str; 12] = [
    "players",
    "keys",
    "blocks",
    "offers",
    "games",
    "seats",
    "events",
    "standings",
    "reports",
    "puzzles",
    "puzzle_tries",
    "sanctions",
];

fn try_damage(edits: &[(&str, &str)]) {
    for (edit, place) in edits {
        eprintln!("{edit}");
        let copy = renewed_fixture(DATABASE);
        let damaged = rusqlite::Connection::open(&copy).unwrap();
        damaged
            .execute_batch(&format!(
                "PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON; {edit}"
            ))
            .unwrap();
        let server = Server::restored_from(&copy);
        assert!(
            server.admin("status").contains(&format!("set aside: {place}")),
            "{}",
            server.admin("status")
        );
        assert!(
            server.log().contains(place.trim_end_matches(':')) && !server.log().contains('\x1b')
        );
        assert_eq!(server.json("game 9")["status"], "finished");
        assert_ne!(server.json("player olena")["recent_games"], json!([]));
        assert_ne!(server.json("leaderboard --by points --lang en"), json!([]));
        assert!(!server.admin("bans").is_empty() && !server.admin("words").is_empty());
        let mut ssh = server.bare_ssh("olena");
        let mut olena = Terminal::open(
            "olena",
            ssh.args(["-t", "-o", "PreferredAuthentications=password", "127.0.0.1", "play"]),
        );
        olena.see("password:").press("correct horse\r").see_any(&["Looking for", "Шукаємо"]);
        server
            .newcomer("newcomer", "play")
            .see("olena")
            .press(&ctrl('r'))
            .press("y")
            .see("Aborted");
        for table in TABLES {
            let before: u32 = damaged
                .query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0))
                .unwrap();
            assert!(server.count(table) >= before, "{table}");
        }
    }
}

#[test]
fn damage_to_players_and_offers_is_named_and_all_else_goes_on() {
    try_damage(&DAMAGE[..13]);
}

#[test]
fn damage_to_games_is_named_and_all_else_goes_on() {
    try_damage(&DAMAGE[13..27]);
}

#[test]
fn damage_to_totals_puzzles_and_moderation_is_named_and_all_else_goes_on() {
    try_damage(&DAMAGE[27..]);
}

#[test]
fn a_follow_of_a_missing_player_is_named_and_the_other_friends_are_listed() {
    let mut server = Server::start();
    for name in ["ann", "bob"] {
        server.newcomer(name, "").see("Quick match");
    }
    server.stop(Signal::TERM);
    let edit = "PRAGMA foreign_keys = OFF; INSERT INTO follows VALUES (1, 2), (1, 99), (98, 1)";
    server.database().execute_batch(edit).unwrap();
    server.start_again();

    let status = server.admin("status");
    for place in ["follows (player 1, followed 99)", "follows (player 98, followed 1)"] {
        assert!(status.contains(&format!("set aside: {place}")), "{status}");
    }
    server.terminal("ann", "").click("People").click("Friends").see("bob");
    assert_eq!(server.count("follows"), 3);
}

#[test]
fn an_invitation_of_a_missing_player_is_named_and_the_others_are_listed() {
    let mut server = Server::start();
    server.admin("invite ann bob");
    server.stop(Signal::TERM);
    let edit = "PRAGMA foreign_keys = OFF; UPDATE admissions SET player = 99 WHERE id = 1";
    server.database().execute_batch(edit).unwrap();
    server.start_again();

    assert!(server.admin("status").contains("set aside: admissions (id 1)"));
    let listed = server.admin("invitations");
    assert!(listed.contains("bob") && listed.lines().count() == 1, "{listed}");
}

#[test]
fn a_damaged_rush_or_line_of_a_tournament_is_named_and_its_player_goes_on() {
    let mut server = Server::start();
    server.newcomer("ann", "").see("Quick match");
    server.stop(Signal::TERM);
    let edit = "PRAGMA foreign_keys = OFF;
                INSERT INTO rushes VALUES (1, 'en', '{', 0, 0, 0, 9000, 0, 0);
                INSERT INTO tournament_lines VALUES (1, 7, 1, ' ', 1e14), (2, 7, 99, 'hi', 1e14);
                INSERT INTO tournament_marks VALUES (1, 7, 1, 'odd')";
    server.database().execute_batch(edit).unwrap();
    server.start_again();

    let status = server.admin("status");
    for place in [
        "rushes (player 1)",
        "tournament_lines (id 1)",
        "tournament_lines (id 2)",
        "tournament_marks (id 1)",
    ] {
        assert!(status.contains(&format!("set aside: {place}")), "{status}");
    }
    server.terminal("ann", "").see("Quick match").press("r").see("three minutes");
}

#[test]
fn damaged_chat_offers_of_a_draw_and_closed_tables_are_named_and_the_game_goes_on() {
    let mut server = Server::restored_from(&renewed_fixture(DATABASE));
    server.stop(Signal::TERM);
    let edit = "PRAGMA foreign_keys = OFF;
                INSERT INTO game_lines VALUES (1, 14, 1, 0, '', 1e14), (2, 14, 99, 0, 'hi', 1e14);
                INSERT INTO draw_offers VALUES (14, 7, 1, 1);
                INSERT INTO closed_tables VALUES (90, 'ABCDEFGHJK', 0, 9223372036854775807)";
    server.database().execute_batch(edit).unwrap();
    server.start_again();

    let status = server.admin("status");
    for place in [
        "game_lines (id 1)",
        "game_lines (id 2)",
        "draw_offers (game 14, seat 7)",
        "closed_tables (id 90)",
    ] {
        assert!(status.contains(&format!("set aside: {place}")), "{status}");
    }
    let game = server.json("game 14");
    assert_eq!((&game["status"], &game["reserve_seconds"]), (&json!("playing"), &json!([0, 0])));
}

#[test]
fn a_damaged_review_and_its_figures_are_named_and_made_again() {
    let mut server = crate::reviews::after_a_game();
    let review = server.json("review 1");
    server.stop(Signal::TERM);
    let edit = "UPDATE reviews SET assessments = x'789c00';
                UPDATE performances SET accuracy = 101 WHERE player = 1";
    server.database().execute_batch(edit).unwrap();
    server.start_again();

    let status = server.admin("status");
    for place in ["reviews (game 1)", "performances (player 1, game 1)"] {
        assert!(status.contains(&format!("set aside: {place}")), "{status}");
    }
    assert_eq!(server.json("player ann")["reviewed"], json!([]));
    assert_eq!(server.json("review 1"), review);
    assert_ne!(server.json("player ann")["reviewed"], json!([]));
}

#[test]
fn a_deleted_account_leaves_neither_its_name_nor_its_hash_in_the_files() {
    let server = Server::start();
    let mut leaver = server.newcomer("zebedee", "");
    leaver.press("p").click("Set a password").press("correct horse\rcorrect horse\r");
    leaver.click("I have written it down").lose("Write this code down");
    leaver.press("/n").click("Clock").press(&[LEFT, LEFT, LEFT, ENTER].concat()).see("stays open");
    leaver.press("0p").click("Delete the account").press("zebedee\r").see("has been deleted");
    eventually("the files to forget", || {
        let files = ["balda.db", "balda.db-wal"]
            .map(|name| std::fs::read(server.path(name)).unwrap())
            .concat();
        let held = String::from_utf8_lossy(&files);
        (!held.contains("zebedee") && !held.contains("$argon2")).then_some(())
    });
}

#[test]
fn a_slow_command_freezes_neither_the_clock_nor_ctrl_c_nor_a_kick() {
    let server = Server::start();
    let [mut ann, mut bob] = server.pair("ann", "bob");
    let lock = server.database();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    // Each block waits a second for the lock, so these would outlast a test's patience.
    let blocks = "/8y".repeat(60);
    assert!(ann.press(&blocks).press(&ctrl('c')).exit().success());
    let clock = |screen: &str| screen.split_once(" 1:").map(|(_, rest)| rest[..2].to_owned());
    for _ in 0..3 {
        let before = clock(&bob.press(&blocks).screen());
        bob.wait_for("a tick", |screen| clock(screen) != before);
    }
    server.admin("kick bob");
    bob.see("has disconnected you");
}

#[test]
#[ignore = "needs Debian's libfaketime"]
fn no_jump_of_the_wall_clock_costs_a_game_or_reopens_a_puzzle() {
    let mut server = Server::restored_from(&renewed_fixture(DATABASE));
    let listing = stdout(Command::new("dpkg").args(["-L", "libfaketime"]).output().unwrap());
    let library = listing.lines().find(|path| path.ends_with("libfaketimeMT.so.1")).unwrap();
    let offset = server.path("offset");
    let set_the_clock = |days: &str| {
        std::fs::write(offset.with_extension("new"), days).unwrap();
        std::fs::rename(offset.with_extension("new"), &offset).unwrap();
    };
    set_the_clock("+0d");
    server.environment = vec![
        ("LD_PRELOAD", library.to_owned()),
        ("FAKETIME_TIMESTAMP_FILE", offset.display().to_string()),
        ("FAKETIME_NO_CACHE", "1".into()),
        ("FAKETIME_DONT_FAKE_MONOTONIC", "1".into()),
    ];
    server.restart(Signal::TERM);
    let day_of_the_puzzle = |server: &Server, name| {
        let mut player = server.newcomer(name, "");
        player.press("d").see("one try").click("Start");
        let screen = player.see("Daily puzzle · ").see("Esc back").screen();
        screen.split_once("Daily puzzle · ").unwrap().1[..10].to_owned()
    };
    let today = day_of_the_puzzle(&server, "ann");
    set_the_clock("+4d");
    let later = day_of_the_puzzle(&server, "bob");
    server.restart(Signal::TERM);
    set_the_clock("-2d");
    assert!(later > today && day_of_the_puzzle(&server, "cat") == later);
    server.restart(Signal::TERM);
    assert_eq!(server.json("game 14")["status"], "playing");
    assert!(server.admin("status").contains("the clock is behind the daily puzzle"));
}
