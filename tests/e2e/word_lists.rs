use std::fs;

use rustix::process::Signal;
use serde_json::Value;

use crate::support::*;

/// Nonsense that fits any opening: a new letter, and then the start word's first two.
fn nonsense(game: &Value) -> String {
    format!("q{}", &game["start_word"].as_str().unwrap()[..2])
}

fn mover<'a>(game: &Value, players: &'a mut [Terminal; 2]) -> &'a mut Terminal {
    players.iter_mut().find(|player| Some(player.name.as_str()) == name_to_move(game)).unwrap()
}

#[test]
fn a_reported_word_is_listed_by_count_and_playable_once_accepted() {
    let server = Server::start();
    let mut players = server.pair("ann", "bob");
    let game = server.json("game 1");
    let (missing, start) = (nonsense(&game), game["start_word"].as_str().unwrap());
    mover(&game, &mut players)
        .press(&missing)
        .press(ENTER)
        .see("it is a word!")
        .press(&ctrl('f'))
        .see("as a missing word");
    for player in &mut players {
        player
            .press(&ctrl('e'))
            .see(&format!("https://en.wiktionary.org/wiki/{start}"))
            .press("\ry\ry")
            .see("as not a word");
    }
    assert_eq!(
        server.admin("words"),
        format!("    2  en  no word  {start}\n    1  en  missing  {missing}\n")
    );

    server.admin(&format!("words accept en {missing}"));
    server.admin(&format!("words dismiss en {start}"));
    assert_eq!(server.admin("words"), "");
    assert!(stdout(server.operator("words --lang en")).lines().any(|word| word == start));
    // The same start word is chosen, so that the accepted word fits.
    let mut players = ["cat", "dan"].map(|name| server.newcomer(name, ""));
    players[0].press("n").click("Start word").press(start).press(ENTER).see("open seat");
    players[1].press("t").click("cat 1/2").see("Esc menu");
    players[0].see("Esc menu");
    mover(&server.json("game 2"), &mut players)
        .press(&missing)
        .press(ENTER)
        .see(&format!(": {} +3", missing.to_uppercase()));
    assert!(one_line(server.operator("admin words accept en cat")).contains("nobody has reported"));
}

#[test]
fn a_link_is_clickable_with_the_word_encoded_and_readable_as_it_is() {
    let server = Server::with_config("lookup.ru = 'https://example.org/?q={word}'");
    fs::create_dir(server.path("words")).unwrap();
    fs::write(server.path("words/ru.list.txt"), "ёршик\nёрш\nерши\nеры").unwrap();
    server.admin("reload");
    let mut ann = server.newcomer("ann", "play --lang ru");
    let _bob = server.newcomer("bob", "play --lang ru");
    ann.see("Esc menu").press(&ctrl('e')).see("https://example.org/?q=ёршик");
    assert!(
        text(&ann.display().bytes)
            .contains("\x1b]8;;https://example.org/?q=%D1%91%D1%80%D1%88%D0%B8%D0%BA\x1b\\")
    );
}

#[test]
fn a_changed_list_applies_to_new_games_at_once_and_old_games_still_replay() {
    let mut server = Server::start();
    let [mut ann, mut bob] = server.pair("ann", "bob");
    play_best_word(&server, 1, &mut [&mut ann, &mut bob]);
    fs::create_dir(server.path("words")).unwrap();
    fs::write(server.path("list"), "\u{feff}Frotz\r\nzfrot\r\n").unwrap();
    fs::rename(server.path("list"), server.path("words/en.list.txt")).unwrap();
    eventually("the new list", || {
        server.log().contains("new games use the word files").then_some(())
    });
    let old_game = play_best_word(&server, 1, &mut [&mut ann, &mut bob]);

    let mut players = server.pair("cat", "dan");
    let game = server.json("game 2");
    let other = if game["start_word"] == "frotz" { "zfrot" } else { "frotz" };
    mover(&game, &mut players).press(other).press(ENTER).see("No move is possible");

    fs::write(server.path("words/en.ban.txt"), "frotz\nnot fine").unwrap();
    for command in ["admin reload", "check-config", "words --lang en"] {
        assert!(
            one_line(server.operator(command)).contains("en.ban.txt:2: ' ' is not a letter"),
            "{command}"
        );
    }
    server.restart(Signal::KILL);
    assert!(
        server.admin("status").contains("en.ban.txt:2:")
            && server.log().contains("left out of the en list")
    );
    ["eve", "fay"].map(|name| server.newcomer(name, "play"))[0].see("No move is possible");
    assert_eq!(server.json("game 3")["start_word"], "zfrot");
    assert_eq!(server.json("game 1")["moves"], old_game["moves"]);
}
