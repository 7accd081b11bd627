//! A terminal that is cut off while its player waits, or is in the middle of a rush.

use rustix::process::Signal;

use crate::support::*;

#[test]
fn a_session_that_is_closed_as_idle_says_how_to_return() {
    let server = Server::with_config("limits.idle_time = '2500ms'");
    server.newcomer("eve", "").see("no key was pressed").see("To return: ssh");
}

#[test]
fn a_guest_is_called_from_a_game_with_a_bot_and_leaves_it_for_the_friend() {
    let server = Server::start();
    let mut gus = server.guest_terminal("gus", "invite");
    gus.see("Welcome").press(ENTER);
    let screen = gus.see("join ").screen();
    let code = screen.split_once("join ").unwrap().1.split_whitespace().next().unwrap().to_owned();
    gus.press("\x1b").see("Quick match").press("b").click("Practice").see("Esc menu");
    let mut bob = server.newcomer("bob", &format!("join {code}"));
    gus.see("To go there, press Esc").press("\x1b").click("Play with bob");
    gus.see("It will not count").press("y").see("bob").see("Esc menu");
    bob.see("Esc menu");
}

#[test]
fn a_restart_tells_those_in_the_queue_and_leads_back_to_a_rush() {
    let mut server = Server::start();
    let mut ann = server.newcomer("ann", "");
    ann.see("Quick match").press("r").see("three minutes").press(ENTER).see("Your word");
    ann.press("0").see("0/1");
    let mut bob = server.newcomer("bob", "play");
    bob.see("Looking for");
    server.restart(Signal::TERM);
    bob.see("no longer in the queue");
    let mut ann = server.terminal("ann", "");
    ann.see("Your word").see("0/1").press("\x1b").see("Finish now?").press("y").see("Once more");
}
