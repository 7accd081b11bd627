//! Coming back in a terminal: as a guest, after forgetting a password, and for a command.

use crate::support::*;

#[test]
fn a_guest_who_closes_the_window_runs_the_same_line_and_is_back_and_a_stranger_is_not() {
    let server = Server::start();
    let mut ann = server.newcomer("ann", "invite");
    let line = format!("join {}", ann.code_after(" join "));
    let mut gus = server.guest_terminal("gus", &line);
    let code = gus.see("Welcome").press(ENTER).see("Esc menu").code_after("code to return: ");
    drop(gus);
    ann.see("gus is disconnected");

    let mut gus = server.guest_terminal("gus", &line);
    gus.see("A guest has your SSH user name").press("gus\r").see("Is that you?");
    gus.press("2222222222\r").see("No guest has that code");
    gus.press(&ctrl('u')).press(&code.to_lowercase()).press(ENTER).see("Esc menu");
    ann.lose("disconnected");
}

#[test]
fn a_guest_is_told_the_way_back_on_leaving_and_the_operator_can_help_one_who_lost_it() {
    let server = Server::start();
    let mut gus = server.guest_terminal("gus", "");
    let code = gus.see("Welcome").press(ENTER).code_after("code to return: ");
    gus.press(&ctrl('c')).see("To come back").exit();

    let mut gus = server.guest_terminal("someone", "");
    gus.click("I have a guest code")
        .see("brings back")
        .press(&code)
        .press(ENTER)
        .see("gus (guest)");
    let password = server.admin("reset-password gus").split_whitespace().last().unwrap().to_owned();
    let mut gus = server.guest_terminal("gus", "");
    gus.click("Sign in")
        .see("has a password")
        .press(&format!("gus\r{password}\r"))
        .see("Quick match");
    assert_eq!(server.count("players"), 1);
}

#[test]
fn a_forgotten_password_is_replaced_by_its_code_which_is_neither_stored_nor_logged() {
    let server = Server::start();
    let shown = |terminal: &mut Terminal| {
        let screen = terminal.see("shown only").screen();
        let mut words = screen.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
        words.find(|word| word.len() == 23).unwrap().to_owned()
    };
    let mut olena = server.guest_terminal("olena", "");
    let code =
        shown(olena.click("Keep this name").see("Once more").press("the old one\rthe old one\r"));

    let mut again = server.guest_terminal("olena", "");
    again.click("Sign in").see("Ctrl-R").press(&ctrl('r')).see("Forgot your password?");
    let next = shown(again.press(&format!("olena\r{code}\ra new password\ra new password\r")));
    assert_ne!(next, code);
    again.click("I have written it down").lose(&next).see("Quick match");
    olena.see("password has been changed");
    for file in ["balda.db", "balda.db-wal", "log"] {
        let held = String::from_utf8_lossy(&std::fs::read(server.path(file)).unwrap()).into_owned();
        assert!(!held.contains(&next) && !held.contains(&next.replace('-', "")), "{file}");
    }
}

#[test]
fn a_command_that_needs_an_account_says_how_to_give_a_password_and_that_line_works() {
    let server = Server::start();
    drop(server.newcomer("olena", ""));
    let password =
        server.admin("reset-password olena").split_whitespace().last().unwrap().to_owned();
    let options = "-o PreferredAuthentications=password -l NAME";
    for command in ["turns --json", "tournament new --system arena"] {
        let with_another_key =
            server.ssh("stranger").args(["127.0.0.1", command]).output().unwrap();
        for advice in [server.run(command), with_another_key].map(one_line) {
            assert!(advice.contains(options) && advice.trim_end().ends_with(command), "{advice}");
        }
    }
    let mut ssh = server.bare_ssh("olena");
    ssh.args(options.split(' ').take(2)).args(["127.0.0.1", "turns --json"]);
    Terminal::open("olena", &ssh).see("password:").press(&password).press(ENTER).see("[]");
}
