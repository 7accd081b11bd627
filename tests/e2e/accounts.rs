use crate::support::*;

const PASSWORD: &str = "correct horse";

fn keep_name(server: &Server, name: &str) {
    let mut guest = server.guest_terminal(name, "");
    guest
        .click("Keep this name")
        .see("Once more")
        .press(&format!("{PASSWORD}\r{PASSWORD}\r"))
        .see("Saved.");
}

fn sign_in(terminal: &mut Terminal, name: &str, password: &str) {
    terminal.click("Sign in").see("has a password").press(&format!("{name}\r{password}\r"));
}

#[test]
fn a_guest_keeps_a_name_signs_in_elsewhere_and_links_the_key_in_use() {
    let server = Server::start();
    keep_name(&server, "olena");
    let mut laptop = server.terminal("laptop", "");
    sign_in(&mut laptop, "OLENA", "wrong horse");
    laptop
        .see("Wrong name or password")
        .press(PASSWORD)
        .press(ENTER)
        .see("Add the key in use")
        .press(ENTER);
    laptop.press("p").see("Change the password").press(RIGHT).see("SHA256:").see("in use");

    let mut again = server.terminal("laptop", "");
    again.see("Quick match").see("olena");
    again
        .press("p")
        .press(RIGHT)
        .press(ENTER)
        .see("will no longer open the account")
        .press("y")
        .see("Add the key in use");
    server.terminal("laptop", "").see("Welcome");

    let hash: String =
        server.database().query_row("SELECT password FROM players", [], |row| row.get(0)).unwrap();
    assert!(hash.starts_with("$argon2id$v=19$m=19456,t=2,p=1$"), "{hash}");
    assert!(!server.log().contains("horse"));
}

#[test]
fn the_only_key_of_an_account_with_no_password_cannot_be_removed() {
    let server = Server::start();
    server
        .newcomer("ann", "")
        .press("p")
        .press(RIGHT)
        .press(ENTER)
        .press("y")
        .see("your only way in");
}

#[test]
fn a_taken_or_reserved_user_name_gets_a_made_up_one_and_a_look_alike_is_refused() {
    let server = Server::start();
    server.newcomer("max", "");
    for user in ["MAX", "root"] {
        let screen = server.guest_terminal(user, "").see("Start as a guest").screen();
        assert!(screen.contains("Name: ") && !screen.contains(user), "{screen}");
    }
    server.guest_terminal("ann", "").see("Name: ann").press("мах\r").see("one that looks the same");
}

#[test]
fn a_name_and_both_languages_are_changed_in_the_profile_and_remembered() {
    let server = Server::start();
    let mut ann = server.newcomer("ann", "");
    ann.press("p").click("Change name").see("Name  ann").press("Ганна\r").lose("Letters, digits");
    ann.click("Interface").see("Налаштування").see("англійська");
    server.terminal("ann", "play").see("Ганна").see("Шукаємо суперника").see("5×5 · англійська");
    let refused = server.ssh("ann").args(["127.0.0.1", "game", "99"]).output().unwrap();
    assert!(one_line(refused).contains("гри"));
}

#[test]
fn password_attempts_are_limited_for_an_account_and_for_an_address() {
    for limit in [
        "limits.passwords_per_account = '1/1h'",
        "trusted_networks = []\nlimits.passwords_per_address = '2/1h'",
    ] {
        let server = Server::with_config(limit);
        keep_name(&server, "olena");
        let mut thief = server.guest_terminal("thief", "");
        sign_in(&mut thief, "olena", "a guess");
        thief.see("Wrong name").press(PASSWORD).press(ENTER).see("Too many attempts");
    }
}

#[test]
fn reading_commands_make_no_account_and_mistakes_say_what_to_do() {
    let server = Server::start();
    let run = |command| server.ssh("ann").args(["127.0.0.1", command]).output().unwrap();
    assert!(stdout(run("")).contains("To play:  ssh -p"));
    assert_eq!(stdout(run("help")), stdout(run("")));
    assert_eq!(stdout(run("leaderboard --json")), "[]\n");
    assert!(
        complaint(run("play --bot club"))
            .contains(&format!("ssh -t -p {} localhost play --bot club", server.port))
    );
    assert!(complaint(run("play --size 12")).contains("4 to 9"));
    assert!(complaint(run("game 7")).contains("no such game"));
    assert!(complaint(run("player nobody")).contains("no player"));
    assert!(complaint(run("leaderbord")).contains("leaderboard"));
    assert_eq!(server.count("players"), 0);
}
