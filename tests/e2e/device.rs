//! A family at one real terminal.

use rustix::process::Signal;
use serde_json::json;

use crate::support::*;

#[test]
fn three_people_start_from_the_command_line_and_go_on_after_a_crash() {
    let mut server = Server::start();
    drop(server.newcomer("ann", ""));
    let mut home = server.terminal("ann", "play --here 3 --names Mum,Olya --lang en");
    for name in ["Mum", "Olya"] {
        home.see(&format!("{name} to move:"));
        let best = legal_moves(&server.game_as("ann", 1)).remove(0);
        home.press(best["word"].as_str().unwrap()).press(ENTER);
    }
    home.see("Player 3 to move:");
    server.restart(Signal::KILL);

    server.terminal("ann", "").see("Player 3 to move:");
    let game = server.game_as("ann", 1);
    assert_eq!(column(&game["players"], "name"), json!(["Mum", "Olya", "Player 3"]));
    assert_eq!(column(&game["players"], "kind"), json!(["sharer", "sharer", "sharer"]));
    assert_eq!((&game["rated"], &game["clock"]["kind"]), (&json!(false), &json!("none")));
}
