//! The commands for playing alone.

use serde_json::json;

use crate::support::*;

#[test]
fn the_bots_are_listed_weakest_first_under_names_that_the_api_takes() {
    let server = Server::start();
    let bots = server.json("bots");
    let bots = bots.as_array().unwrap();
    assert!(bots.len() >= 16 && bots.is_sorted_by_key(|bot| bot["rating"].as_u64().unwrap()));
    let levels = Vec::from_iter(bots.iter().map(|bot| bot["level"].as_str().unwrap()));
    let named = Vec::from_iter(levels.iter().filter(|level| level.parse::<u8>().is_err()));
    assert_eq!(named, [&"novice", &"casual", &"club", &"expert", &"master"]);
    assert_eq!(stdout(server.run("bots")).lines().count(), levels.len());

    let seek = json!({"cmd": "seek", "lang": "en", "bot": levels[1]});
    let game = Program::connect(&server, "deep").send(seek).turn();
    assert!(column(&game["players"], "name").as_array().unwrap().contains(&json!("bot:2")));
}

#[test]
fn a_game_with_a_bot_is_rated_only_with_the_flag_and_leaving_it_is_a_loss() {
    let server = Server::start();
    server.newcomer("bob", "play --bot 3").see("Your word");
    let mut ann = server.newcomer("ann", "play --bot 3 --rated");
    ann.see("Your word").press(&ctrl('r')).press("y").see("bot wins");
    let shown = [1, 2].map(|id| {
        let game = server.json(&format!("game {id}"));
        json!([game["rated"], game["source"], game["clock"]["kind"]])
    });
    assert_eq!(shown, [json!([false, "practice", "none"]), json!([true, "ladder", "per_turn"])]);
    let ann = server.json("player ann");
    assert!(ann["languages"][0]["rating"].as_i64().unwrap() < 1500);
    assert_eq!(
        ann["bots"],
        json!([{"lang": "en", "level": "3", "wins": 0, "draws": 0, "losses": 1}])
    );
    assert!(complaint(server.run("play --rated")).contains("--bot"));
    assert!(complaint(server.run("play --bot 99")).contains("novice"));
}

#[test]
fn puzzles_and_the_rush_have_leaderboards() {
    let server = Server::start();
    drop(["ann", "bob"].map(|name| server.newcomer(name, "")));
    assert_eq!(server.json("leaderboard --by rush"), json!([]));
    // The order of a provisional rating is a million less than the rating.
    let scores = "INSERT INTO standings (player, lang, period, listed, puzzle_order, rush_best)
                  VALUES (1, 'en', 0, 1, 2000 - 1000000, 11), (2, 'en', 0, 1, 1200, 7)";
    server.database().execute(scores, []).unwrap();
    let puzzles = server.json("leaderboard --by puzzles");
    assert_eq!(column(&puzzles, "value"), json!([1200, 2000]));
    assert_eq!(column(&puzzles, "provisional"), json!([false, true]));
    assert_eq!(column(&server.json("leaderboard --by rush"), "value"), json!([11, 7]));
    assert!(complaint(server.run("puzzle --lang en")).contains("ssh -t"));
}
