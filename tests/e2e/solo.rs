use rustix::process::Signal;
use serde_json::{Value, json};

use crate::support::*;

#[test]
fn a_hint_comes_in_steps_and_its_game_earns_nothing() {
    let server = Server::start();
    let mut ann = server.newcomer("ann", "play --bot master");
    ann.see("Your word")
        .press(DOWN)
        .press(&ctrl('g'))
        .see("Ctrl-G tells more")
        .press(&ctrl('g'))
        .see("Hint: put");
    ann.press(&ctrl('g')).lose("Hint: put").see("Hint: ");
    ann.press(ENTER)
        .lose("Hint: ")
        .see("Your word: █")
        .press(&ctrl('r'))
        .see("Resign and lose")
        .press("y");
    ann.see("master bot wins")
        .click("Review the game")
        .see("Review · move ")
        .see("Accuracy")
        .press("\x1b[H")
        .see("move 1 of")
        .press(RIGHT)
        .see("move 2 of");
    assert_eq!(server.json("game 1")["shortfalls"], json!(["helped", "helped"]));
    assert_eq!(server.json("leaderboard"), json!([]));
}

#[test]
fn there_are_no_hints_against_a_person() {
    let server = Server::start();
    server.pair("ann", "bob")[0].press(&ctrl('g')).see("only for games against bots");
}

#[test]
fn a_game_with_a_bot_waits_for_its_player() {
    let mut server = Server::start();
    server.newcomer("ann", "play --bot novice").see("Your word");
    server.restart(Signal::KILL);
    server.terminal("ann", "").see("Your word").press(&ctrl('q')).see("Your move in 1 game");
}

fn streak_is(days: u32) -> impl Fn(&str) -> bool {
    move |screen| {
        screen.lines().any(|line| line.contains("Streak") && line.contains(&format!(" {days} │")))
    }
}

#[test]
fn a_puzzle_is_solved_at_the_terminal_and_the_next_is_there_at_once() {
    let server = Server::start();
    let mut ann = server.newcomer("ann", "puzzle");
    ann.see("Find the longest word").press("0").see("counts as a miss").press("y");
    ann.see("Here is the answer").see("0/1");
    let sql = "SELECT exercise ->> '$.puzzle.best.word' FROM puzzle_records";
    let best: String = server.database().query_row(sql, [], |row| row.get(0)).unwrap();
    ann.press(ENTER).see("Your word: █").press(&best).press(ENTER).see("Solved!").see("1/2");
    assert_eq!(column(&server.json("leaderboard --by puzzles"), "name"), json!(["ann"]));
}

#[test]
fn a_word_is_looked_up_from_the_lobby_and_its_meaning_is_reported_with_one_key() {
    let server = Server::start();
    let mut ann = server.newcomer("ann", "");
    ann.press("e")
        .press("brain\r")
        .see("It can be played")
        .see("model-written")
        .press("!")
        .see("Thank you");
    assert!(server.admin("words").contains("meaning  brain"));
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_and_is_scored_once_with_a_streak() {
    let server = Server::start();
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| server.newcomer(name, ""));
    let board = |player: &mut Terminal| {
        let screen = player.press("d\r").see("Find the longest word").screen();
        String::from_iter(screen.lines().skip(1).take(16).flat_map(|line| line.chars().take(38)))
    };
    assert_eq!(board(&mut ann), board(&mut bob));
    let puzzle: String =
        server.database().query_row("SELECT puzzle FROM puzzles", [], |row| row.get(0)).unwrap();
    let best = serde_json::from_str::<Value>(&puzzle).unwrap()["best"]["word"]
        .as_str()
        .unwrap()
        .to_owned();
    server
        .database()
        .execute(
            "INSERT INTO puzzle_tries SELECT 1, lang, day - 1, puzzle -> 'best', 4 FROM puzzles",
            [],
        )
        .unwrap();

    let mut other_screen = server.terminal("ann", "");
    other_screen.see("begun").press("d").see("Find the longest word");
    // The board is random and may hold a Q, but never has room for more letters than cells.
    ann.press(&"q".repeat(26))
        .press(ENTER)
        .see("does not fit")
        .press(&ctrl('u'))
        .press(&best)
        .press(ENTER)
        .see("You found the best word")
        .wait_for("the streak", streak_is(5));
    let shared =
        ann.see(" · ssh -p").screen().lines().find(|line| line.contains('■')).unwrap().to_owned();
    assert!(
        shared.contains(&format!("{0}/{0}", best.len())) && !shared.contains(&best),
        "{shared}"
    );
    other_screen.press(&best).press(ENTER).see("had today's try");
    bob.press(&best).press(ENTER).wait_for("the streak", streak_is(1));
    assert_eq!(
        column(&server.json("leaderboard --by daily"), "value"),
        json!([best.len(), best.len()])
    );
    assert_eq!(server.json("leaderboard --by points"), json!([]));
}

#[test]
fn a_newcomer_learns_with_the_coach_and_goes_on_to_the_lobby() {
    let server = Server::start();
    let mut ann = server.guest_terminal("ann", "");
    ann.click("Learn to play").see("Type BRAIN").press("brain\r").see("You: BRAIN +5");
    for step in ["A word may turn", "of your own"] {
        ann.see(step).press(&ctrl('g').repeat(3)).press(ENTER);
    }
    ann.see("the whole game").press(ENTER).see("Name: ann").press(ENTER).see("Quick match");
    assert_eq!(server.count("games"), 0);
}

#[test]
fn a_lesson_on_winning_is_solved_and_leaves_no_game() {
    let server = Server::start();
    let mut ann = server.newcomer("ann", "");
    ann.see("Quick match").press("a").click("Lessons: how to win").click("The endgame");
    ann.see("with two cells left").press(&ctrl('g').repeat(3)).press(ENTER).see("You win");
    ann.press(ENTER).see("The endgame · 2 of 2");
    assert_eq!(server.count("games"), 0);
}

#[test]
fn each_day_has_its_own_puzzle_and_its_best_word_is_a_common_one() {
    let server = Server::start();
    server.newcomer("ann", "").press("d\r").see("Find the longest word");
    for (name, steps) in [("bob", ""), ("cat", DOWN)] {
        let mut player = server.newcomer(name, "");
        player.press("d").click("Past puzzles").see("For practice").press(steps).press(ENTER);
        player.see("Find the longest word");
    }
    assert_eq!(server.count("(SELECT DISTINCT puzzle FROM puzzles)"), 3);
    let common = include_str!("../../dictionaries/en/common.txt").replace('\n', " ");
    assert_eq!(
        server.count(&format!(
            "puzzles WHERE instr(' {common} ', ' ' || (puzzle ->> '$.best.word') || ' ')"
        )),
        3
    );
}
