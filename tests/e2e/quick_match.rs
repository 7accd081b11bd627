use rustix::process::Signal;
use serde_json::json;

use crate::support::*;

#[test]
fn two_people_press_enter_twice_play_a_whole_game_and_are_on_the_leaderboard_after_a_restart() {
    let mut server = Server::start();
    let [mut olena, mut taras] = ["olena", "taras"].map(|name| {
        let mut ssh = server.ssh(name);
        let mut terminal = Terminal::open(
            name,
            ssh.env("LANG", "uk_UA.UTF-8").args(["-o", "SendEnv=LANG", "127.0.0.1"]),
        );
        terminal.see("Вітаємо").see(name).press(ENTER).press(ENTER);
        terminal
    });
    olena.see("класична 5×5 · українська").see("taras").see("1500?");
    taras.see("olena");
    assert_eq!(column(&server.json("games"), "id"), json!([1]));

    let game = play_to_the_end(&server, 1, &mut [&mut olena, &mut taras]);
    assert_eq!((&game["status"], &game["rated"]), (&json!("finished"), &json!(true)));
    olena.see("Реванш").see("Розбір гри");
    taras.see("Реванш").press(&ctrl('c')).see("Дякуємо");
    assert!(taras.exit().success() && taras.is_restored());

    let fingerprint = server.fingerprint.clone();
    server.restart(Signal::TERM);
    assert_eq!(server.fingerprint, fingerprint);
    assert_eq!(server.json("game 1"), game);
    let mut players = game["players"].as_array().unwrap().clone();
    players.sort_by_key(|player| (-player["score"].as_i64().unwrap(), player["name"].to_string()));
    let (players, points) =
        (serde_json::Value::from(players), server.json("leaderboard --by points --lang uk"));
    assert_eq!(column(&points, "name"), column(&players, "name"));
    assert_eq!(column(&points, "value"), column(&players, "score"));
    let drawn = game["winners"] == json!([0, 1]);
    assert_eq!(
        column(&server.json("leaderboard"), "value"),
        if drawn { json!([1500, 1500]) } else { json!([1662, 1338]) }
    );

    let mut olena = server.terminal("olena", "");
    olena.see("Швидка гра").press("д").see("Таблиця лідерів").see("olena (ви)").see("taras");
    olena.press(RIGHT).see(&format!(" {} ", players[0]["score"]));
}

#[test]
fn guests_are_matched_with_no_prompt_and_their_points_count() {
    let server = Server::start();
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| server.guest_terminal(name, ""));
    for guest in [&mut ann, &mut bob] {
        guest.see("Start as a guest").press(ENTER).press(ENTER);
    }
    ann.see("Esc menu");
    for _ in 0..6 {
        play_best_word(&server, 1, &mut [&mut ann, &mut bob]);
    }
    ann.press(ESC)
        .see("Game menu")
        .click("Resign")
        .see("Resign and lose")
        .press("y")
        .see("bob wins");
    bob.see("You win!");
    assert_eq!(server.json("game 1")["rated"], false);
    assert_eq!(column(&server.json("leaderboard"), "by"), json!(["points", "points"]));
    assert!(stdout(server.run("player BOB")).contains("1 won, 0 drawn, 0 lost"));
}

#[test]
fn a_rematch_swaps_who_starts() {
    let server = Server::start();
    let [mut ann, mut bob] = server.pair("ann", "bob");
    ann.press(&ctrl('r'))
        .see("Not everyone has moved")
        .press("y")
        .see("Aborted")
        .press(ENTER)
        .see("Rematch offered");
    bob.see("ann offers a rematch").press(ENTER).see("#2");
    ann.see("#2");
    let names = |id| column(&server.json(&format!("game {id}"))["players"], "name");
    assert_eq!(names(2), json!([names(1)[1], names(1)[0]]));
    assert_eq!(server.json("leaderboard"), json!([]));
}

#[test]
fn someone_alone_is_offered_a_bot_and_it_answers() {
    let server = Server::with_config("timings.bot_offer = '100ms'");
    let mut ann = server.newcomer("ann", "");
    ann.press(ENTER)
        .see("Looking for an opponent")
        .see("Nobody yet")
        .press(DOWN)
        .press(ENTER)
        .see("Your word");
    let word = legal_moves(&server.json("game 1"))[0]["word"].as_str().unwrap().to_owned();
    ann.press(&word).press(ENTER);
    let answered = |game: &serde_json::Value| {
        game["moves"]
            .as_array()
            .unwrap()
            .iter()
            .rev()
            .nth(1)
            .is_some_and(|entry| entry["word"] == word)
    };
    eventually("the bot's answer", || Some(server.json("game 1")).filter(answered));
    ann.see("level 1 bot").see("Your word");
}

#[test]
fn one_account_on_two_screens_is_never_paired_with_itself() {
    let server = Server::start();
    let mut first = server.newcomer("ann", "play");
    first.see("Looking for");
    let mut second = server.terminal("ann", "play");
    second.see("Looking for");
    assert_eq!(server.json("games"), json!([]));
    server.newcomer("bob", "play").see("Esc menu").see("ann");
}

#[test]
fn the_mouse_reaches_the_menus_and_resizing_redraws() {
    let server = Server::start();
    let mut ann = server.terminal("ann", "");
    ann.click("Русский").click("Начать").click("Как играть").see("В свой ход");
    ann.resize(30, 10)
        .see("32×12")
        .resize(40, 20)
        .see("В свой ход")
        .click("/ назад")
        .see("Тренировка");
}
