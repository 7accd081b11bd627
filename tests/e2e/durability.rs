use std::collections::BTreeMap;
use std::fs;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::*;

/// Plays one game after another until the connection is lost, and returns each as last seen.
fn play_until_cut_off(
    mut program: Program,
    seek: Value,
    moved: std::sync::mpsc::Sender<()>,
) -> BTreeMap<u64, Value> {
    let mut seen = BTreeMap::new();
    program.send(&seek);
    while let Some(event) = program.event() {
        let (game, Some(id)) = (&event["game"], event["game"]["id"].as_u64()) else { continue };
        seen.insert(id, game.clone());
        if game["status"] != "playing" {
            program.send(&seek);
        } else if game["to_move"] == event["seat"] {
            program.send(Program::best_move(game));
            moved.send(()).ok();
        }
    }
    seen
}

#[test]
fn no_move_that_was_shown_is_lost_to_repeated_kills_and_each_result_counts_once() {
    let mut server = Server::start();
    let (mut rng, mut seen) = (Xoshiro256PlusPlus::seed_from_u64(4), Vec::new());
    for _ in 0..8 {
        let (moved, moves) = std::sync::mpsc::channel();
        let players = Vec::from_iter((0..6).map(|number| {
            let bot = (number < 4).then_some("casual");
            let (program, moved) =
                (Program::connect(&server, &format!("program{number}")), moved.clone());
            std::thread::spawn(move || {
                play_until_cut_off(
                    program,
                    json!({"cmd": "seek", "lang": "en", "size": 4, "bot": bot}),
                    moved,
                )
            })
        }));
        (0..rng.random_range(8..24)).for_each(|_| moves.recv_timeout(PATIENCE).unwrap());
        std::thread::sleep(Duration::from_micros(rng.random_range(0..5000)));
        server.stop(Signal::KILL);
        seen.extend(players.into_iter().flat_map(|player| player.join().unwrap()));
        server.start_again();
    }
    let ids = std::collections::BTreeSet::from_iter(seen.iter().map(|(id, _)| *id));
    let stored =
        BTreeMap::from_iter(ids.into_iter().map(|id| (id, server.json(&format!("game {id}")))));
    for (id, shown) in &seen {
        let moves = |game: &Value| game["moves"].as_array().unwrap().clone();
        assert!(moves(&stored[id]).starts_with(&moves(shown)), "{shown} became {}", stored[id]);
        assert!(
            shown["status"] == "playing" || *shown == stored[id],
            "{shown} became {}",
            stored[id]
        );
    }
    assert!(server.count("games WHERE status = 'finished'") >= 5);
    let miscounted = "standings AS s WHERE period = 0 AND (wins + draws + losses, points) !=
                      (SELECT count(score), total(score) FILTER (WHERE shortfall IS NULL)
                      FROM seats WHERE seats.player = s.player)";
    assert_eq!(server.count(miscounted), 0);
    assert_eq!(
        server.count(
            "games JOIN seats ON id = game WHERE (status = 'finished') != (place IS NOT NULL)"
        ),
        0
    );
}

#[test]
fn players_return_to_the_board_after_a_kill_and_the_result_is_rated_once() {
    let mut server = Server::start();
    let [mut ann, mut bob] = server.pair("ann", "bob");
    for _ in 0..5 {
        play_best_word(&server, 1, &mut [&mut ann, &mut bob]);
    }
    server.restart(Signal::KILL);
    let mut ann = server.terminal("ann", "");
    ann.see("Clocks wait for everyone").see("1:30");
    let mut bob = server.terminal("bob", "");
    ann.lose("Clocks wait");
    play_best_word(&server, 1, &mut [&mut ann, &mut bob]);
    ann.press(&ctrl('r')).press("y").see("-162");
    server.restart(Signal::KILL);
    assert_eq!(column(&server.json("leaderboard"), "value"), json!([1662, 1338]));
}

#[test]
fn a_guest_returns_by_the_code_on_the_screen_and_a_player_who_does_not_is_claimed_against() {
    let server = Server::with_config("timings.claim = '200ms'");
    let mut guest = server.guest_terminal("gus", "play");
    guest.see("Welcome").press(ENTER);
    let mut ann = server.newcomer("ann", "play");
    let code = guest.see("Esc menu").press("/").code_after("resume ");
    guest.press("/").lose("Game menu");
    for _ in 0..2 {
        play_best_word(&server, 1, &mut [&mut ann, &mut guest]);
    }
    drop(guest);
    ann.see("gus is disconnected");
    assert_eq!(
        server.guest_terminal("gus", "resume 2222222222").see("No guest has that").exit().code(),
        Some(1)
    );
    let mut guest = server.guest_terminal("someone", &format!("resume {code}"));
    guest.name = "gus".to_owned();
    ann.lose("disconnected");
    play_best_word(&server, 1, &mut [&mut ann, &mut guest]);

    guest.press(&ctrl('c')).see("Your seat is kept");
    ann.see("Claim the game").press(&ctrl('k')).press("y").see("You win!");
    let public = [
        stdout(server.run("game 1 --json")),
        stdout(server.run("player gus --json")),
        text(&ann.display().bytes),
        server.log(),
    ];
    assert!(!public.concat().contains(&code));
}

#[test]
fn sigterm_tells_everyone_restores_their_terminals_and_waits_for_nobody() {
    let mut server = Server::start();
    let mut players = server.pair("ann", "bob");
    let _silent = std::net::TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    assert!(server.stop(Signal::TERM).success());
    for player in &mut players {
        assert!(player.see("The server is restarting. Your games are saved").exit().success());
        assert!(player.is_restored());
    }
}

fn assert_pauses_and_resumes(server: &Server, players: &mut [Terminal; 2], clear: impl FnOnce()) {
    let game = server.json("game 1");
    let word = legal_moves(&game)[0]["word"].as_str().unwrap().to_owned();
    let mover = players
        .iter_mut()
        .find(|player| Some(player.name.as_str()) == name_to_move(&game))
        .unwrap();
    mover.press(&word).press(ENTER);
    players.iter_mut().for_each(|player| _ = player.see("Paused: the server cannot save"));
    assert_eq!(server.json("game 1")["moves"], json!([]));
    clear();
    players
        .iter_mut()
        .for_each(|player| _ = player.see(&format!("{} +", word.to_uppercase())).lose("Paused"));
    assert_eq!(server.count("events"), 1);
}

#[test]
fn a_locked_database_pauses_the_game_until_it_is_unlocked() {
    let server = Server::start();
    let mut players = server.pair("ann", "bob");
    let lock = server.database();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_pauses_and_resumes(&server, &mut players, || drop(lock));
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_takes_no_more_pauses_the_game_until_it_does() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let server = Server::start();
    let mut players = server.pair("ann", "bob");
    let allow = |current| {
        _ = prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current, maximum: None }).unwrap()
    };
    allow(Some(0));
    assert_pauses_and_resumes(&server, &mut players, || allow(None));
}

#[test]
fn a_database_that_is_in_use_newer_foreign_or_damaged_is_refused_and_left_untouched() {
    let mut server = Server::start();
    drop(server.newcomer("ann", ""));
    let (path, directory) = (server.path("balda.db"), server.path(""));
    let refusal = || {
        let before = fs::read(&path).unwrap();
        let line = one_line(
            balda().current_dir(&directory).args(["--listen", "127.0.0.1:0"]).output().unwrap(),
        );
        assert!(fs::read(&path).unwrap() == before && line.contains("balda.db"), "{line}");
        line
    };
    assert!(refusal().contains("another balda server"));
    server.stop(Signal::TERM);
    server.database().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
    let good = fs::read(&path).unwrap();
    for (pragma, complaint) in
        [("user_version = 99", "a newer Balda"), ("application_id = 1", "not a Balda database")]
    {
        server.database().execute_batch(&format!("PRAGMA {pragma}")).unwrap();
        assert!(refusal().contains(complaint));
        fs::write(&path, &good).unwrap();
    }
    let overwritten = [&good[..8192], &[0xff; 4096], &good[12288..]].concat();
    for damaged in
        [overwritten, good[..good.len() / 2].to_vec(), b"text, not a database".repeat(500)]
    {
        fs::write(&path, damaged).unwrap();
        assert!(refusal().contains("is damaged"));
    }
}
