use serde_json::{Value, json};

use crate::support::*;

fn admin_json(server: &Server, command: &str) -> Value {
    serde_json::from_str(&server.admin(&format!("{command} --json"))).unwrap()
}

#[test]
fn a_ban_tells_its_reason_its_end_and_the_contact_and_ends_by_itself() {
    let server = Server::with_config("contact = 'op@example.org'");
    let mut ann = server.newcomer("ann", "");
    assert!(server.admin("ban account ann --for 7d --reason спам").starts_with("In force until 2"));
    ann.see("has banned you").see("Reason: спам.").see("op@example.org").exit();
    let ban = &admin_json(&server, "bans")[0];
    let [since, until] = ["since", "until"]
        .map(|time| ban[time].as_str().unwrap().parse::<jiff::Timestamp>().unwrap());
    assert_eq!((until.duration_since(since).as_hours(), &ban["reason"]), (7 * 24, &json!("спам")));
    let told = complaint(server.ssh("ann").args(["-tt", "127.0.0.1"]).output().unwrap());
    assert!(
        told.contains(&until.strftime("ends on %F %R UTC. Reason: спам.").to_string()),
        "{told}"
    );

    server.admin("ban --for 1s account ann");
    eventually("the ban to end", || server.admin("bans").is_empty().then_some(()));
    server.terminal("ann", "").see("Quick match");
    assert!(one_line(server.operator("admin unban account ann")).contains("no such sanction"));
    let too_long = format!("admin mute ann --reason {}", "я".repeat(101));
    assert!(one_line(server.operator(&too_long)).contains("at most 100 characters"));
    assert!(complaint(server.operator("admin mute ann --for soon")).contains("expected a time"));
}

#[test]
fn someone_who_has_left_is_banned_by_network_and_told_why_in_any_alphabet() {
    let server = Server::start();
    server.newcomer("troll", "").press(&ctrl('c')).exit();
    let troll = eventually("the troll to leave", || {
        Some(admin_json(&server, "player troll")).filter(|player| player["online"] == false)
    });
    assert_eq!(column(&troll["addresses"], "address"), json!(["127.0.0.1"]));
    assert!(server.admin("player #1").contains("\naddress: 127.0.0.1  "));

    assert_eq!(server.admin("ban network 127.0.0.1 --reason flood"), "In force.\n");
    let told = || complaint(server.run("help"));
    assert!(told().contains("network is banned from this server. Reason: flood."), "{}", told());
    server.admin("ban network 127.0.0.1 --reason флуд");
    let in_full = [(); 4].map(|()| told().contains("Reason: флуд."));
    assert!(in_full == [true, true, true, false] && told().contains("network is banned"));
    assert_eq!(
        column(&admin_json(&server, "player troll")["sanctions"], "target"),
        json!(["127.0.0.1/32"])
    );
}

#[test]
fn a_very_wide_network_is_banned_only_when_that_is_confirmed() {
    let server = Server::start();
    for (network, is_wide) in [
        ("0.0.0.0/0", true),
        ("::/0", true),
        ("10.0.0.0/15", true),
        ("10.0.0.0/16", false),
        ("2001:db8::/32", false),
    ] {
        let mut ban = format!("ban network {network}");
        if is_wide {
            assert!(one_line(server.operator(&format!("admin {ban}"))).contains("add --confirm"));
            assert!(!server.admin("bans").contains(network));
            ban += " --confirm";
        }
        let said = server.admin(&ban);
        assert!(server.admin("bans").contains(network));
        let undo = format!("`balda admin unban network {network}`");
        assert_eq!(said.contains("Warning") && said.contains(&undo), is_wide, "{said}");
    }
}

#[test]
fn an_unlisted_player_leaves_the_leaderboards_and_returns() {
    let server = Server::restored_from(&fixture("format-1.db"));
    let board = || server.json("leaderboard --by word");
    let before = board();
    let leader = before[0]["name"].as_str().unwrap();
    server.admin(&format!("unlist {leader} --reason cheating"));
    assert_eq!(
        (column(&board(), "name"), &board()[0]["rank"]),
        (json!([before[1]["name"]]), &json!(1))
    );
    assert!(server.admin("bans").starts_with(&format!("unlist {leader}  since")));
    server.admin(&format!("relist {leader}"));
    assert_eq!(board(), before);
}

#[test]
fn a_guest_who_has_left_is_reported_with_the_chat_and_stays_muted_on_returning() {
    let server = Server::start();
    let guest = |name| {
        let mut guest = server.guest_terminal(name, "");
        guest.see("Welcome").press(ENTER).see("Quick match").press("c").see("Enter send");
        guest
    };
    let mut ann = server.newcomer("ann", "");
    ann.see("Quick match").press("c").see("Enter send");
    let mut troll = guest("troll");
    troll.press("you \"fool\"\r").see("troll: you").press(&ctrl('c')).exit();
    ann.see("troll: you")
        .press(&ctrl('r'))
        .see("Report troll")
        .click("Abuse")
        .see("has gone to the operator");

    let complaints = admin_json(&server, "complaints");
    assert_eq!(
        [&complaints[0]["from"], &complaints[0]["about"], &complaints[0]["grievance"]],
        ["ann", "troll", "chat"]
    );
    assert_eq!(
        complaints[0]["lines"],
        json!([{ "game": null, "name": "troll", "text": "you \"fool\"" }])
    );
    assert!(server.admin("complaints").ends_with("for chat\n    [lobby] troll: you \"fool\"\n"));
    assert_eq!(admin_json(&server, "player troll")["complaints"], complaints);
    assert!(server.admin("status").contains("complaints: 1"));

    assert!(
        server
            .admin("mute troll --for 1h --reason insults")
            .contains("every new guest from 127.0.0.1/32 until 2")
    );
    let mut troll = guest("angel");
    troll.press("again\r").see("has muted you").see("insults.").press(ENTER).lose("has muted you");
    server.admin("unmute troll");
    troll.press(ENTER);
    ann.see("angel: again");
    server.admin("complaints dismiss 1");
    assert_eq!(
        [admin_json(&server, "complaints"), admin_json(&server, "bans")],
        [json!([]), json!([])]
    );
}

#[test]
fn an_opponent_is_reported_from_the_game_menu() {
    let server = Server::start();
    let [mut ann, _bob] = server.pair("ann", "bob");
    ann.press("/").click("Report bob").click("Cheating").see("has gone to the operator");
    assert!(server.admin("complaints").ends_with("for cheating in game 1\n"));
}
