//! Getting everyone in: the language of an invitation, and names with spaces.

use crate::support::http::Client;
use crate::support::*;

/// The codes of a table and of a tournament in Russian, on a server that speaks English.
fn invitations(server: &Server) -> (Terminal, [String; 2]) {
    let mut host = server.newcomer("ann", "invite --lang ru");
    let table = host.see("Copied").code_after(" join ");
    let made = run_as_ann(server, "tournament new --system arena --lang ru");
    let tournament = made.split_once(" join ").unwrap().1.lines().next().unwrap().to_owned();
    (host, [table, tournament])
}

fn run_as_ann(server: &Server, command: &str) -> String {
    stdout(server.ssh("ann").args(["127.0.0.1", command]).output().unwrap())
}

#[test]
fn a_terminal_with_no_language_of_ours_is_welcomed_in_the_invitations_and_keeps_it() {
    let server = Server::start();
    let (_host, [table, tournament]) = invitations(&server);
    let arrive = |user: &str, locale: &str, code: &str| {
        let setting = format!("SetEnv=LANG={locale}");
        let words = ["-o", &setting, "-t", "127.0.0.1", "join", code];
        Terminal::open(user, server.ssh(user).args(words))
    };
    for (code, invitation) in [(&table, "ann invites you"), (&tournament, "You are invited")] {
        arrive("eve", "en_GB.UTF-8", code).see("Welcome").see(invitation);
        arrive("uwe", "de_DE.UTF-8", code).see("Имя");
        server.guest_terminal("gus", &format!("join {code}")).see("Имя");
    }
    arrive("olya", "C", &tournament).see("Имя").press("Оля К\r").lose("Имя:").see("Чат");
    arrive("petya", "POSIX", &table).see("Имя").press(ENTER).see("Esc меню");
    server.terminal("olya", "").see("Оля К").see("БАЛДА");
}

#[test]
fn a_browser_with_no_language_of_ours_is_welcomed_in_the_invitations_and_keeps_it() {
    let server = Server::with_web("");
    let (_host, codes) = invitations(&server);
    for (code, name) in codes.iter().zip(["Olya K", "Olya M"]) {
        let (path, mut browser) = (format!("/join/{code}"), Client::of(&server));
        let language = |browser: &Client, path: &str| browser.get(path).between("lang=\"", "\"");
        assert_eq!(language(&browser.with("accept-language", "de, uk;q=0.5"), &path), "uk");
        assert_eq!(language(&browser.with("accept-language", "de"), &path), "ru");
        assert_eq!(language(&browser, &format!("{path}?lang=en")), "en");
        assert_eq!(language(&Client::guest(&server, ""), &path), "en");

        let action = browser.get(&path).between(r#"method="post" action=""#, "\"");
        browser.post(&action, &[("name", name)]).expect(303, "");
        assert_eq!(
            (language(&browser, "/rules"), browser.name().contains(name)),
            ("ru".into(), true)
        );
    }
}

#[test]
fn a_name_with_a_space_is_taken_by_every_command_and_address() {
    let server = Server::with_web("tournaments.schedule = []");
    let (_host, [_, tournament]) = invitations(&server);
    let mut olya = server.terminal("olya", &format!("join {tournament}"));
    olya.see("Имя").press(" Olya  K \r").lose("Имя:").see("Olya K");
    eventually("the entry", || {
        run_as_ann(&server, "tournament show 1 --csv").contains(",Olya K,").then_some(())
    });

    for name in ["Olya K", "\"Olya K\"", "'olya  k'", "OlyaK"] {
        assert_eq!(server.json(&format!("player {name}"))["name"], "Olya K");
        stdout(server.run(&format!("games --player {name} --opponent {name} --lang ru")));
    }
    let browser = Client::of(&server);
    assert_eq!(browser.get("/api/player/Olya%20K").json()["name"], "Olya K");
    browser.get("/tournament/1").expect(200, "/player/Olya%20K");
    browser.get("/player/Olya%20K/games?opponent=Olya+K").expect(200, "Olya K");
    browser.clone().post("/welcome", &[("name", "Ol yaK"), ("then", "/")]).expect(409, "is taken");
    assert!(run_as_ann(&server, "tournament remove 1 Olya K --json").contains(r#""entrants":0"#));

    let rename = ["admin", "rename", "Olya K", "Olya O'Hara"];
    stdout(balda().current_dir(server.path("")).args(rename).output().unwrap());
    assert!(server.log().contains("Olya K\" \"Olya O"), "{}", server.log());
}

#[test]
fn a_name_with_a_space_signs_in_by_password_with_or_without_it() {
    let server = Server::with_web("");
    let mut browser = Client::guest(&server, "Olya O'Hara");
    let fields = [("password", "correct horse"), ("again", "correct horse")];
    browser.post("/account/password", &fields).expect(303, "");
    for user in ["Olya O\u{2bc}Hara", "OlyaO\u{2bc}Hara"] {
        let words = ["-o", "PreferredAuthentications=password", "-t", "127.0.0.1", "web"];
        let mut olya = Terminal::open(user, server.bare_ssh(user).args(words));
        olya.see("password:").press("correct horse\r").see("/sign-in/").see("█▀▀▀▀▀█");
    }
}
