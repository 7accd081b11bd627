//! A club's evening, run from a browser: its start, its links and its files.

use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use super::*;
use crate::support::http::Page;

const SETTINGS: &str = "tournaments.schedule = []\ntournaments.time_zone = 'Asia/Tokyo'";

fn organise(organiser: &mut Client, more: &[(&str, &str)]) -> Page {
    let plan = "title=Cup system=rounds rounds=1 minutes=45 clock=90s".split(' ');
    let plan = plan.flat_map(|pair| pair.split_once('=')).chain(more.iter().copied());
    organiser.post("/tournaments", &Vec::from_iter(plan))
}

fn link_on(page: &Page) -> String {
    format!("/join/{}", &page.between("/join/", "<")[..10])
}

fn preview(page: &Page, property: &str) -> String {
    page.between(&format!(r#"og:{property}" content=""#), "\"")
}

#[test]
fn a_start_is_given_in_one_zone_and_told_everywhere_in_a_named_one() {
    let server = Server::with_web(SETTINGS);
    let mut ann = account(&server, "ann");
    let day = TimeZone::UTC.to_datetime(Timestamp::now() + SignedDuration::from_hours(72)).date();
    let start = format!("{day}T15:30");
    let made = organise(&mut ann, &[("start", &start), ("zone", "Asia/Kolkata")]).expect(303, "");
    let path = made.header("location");
    let (link, stranger) = (link_on(&ann.get(path)), Client::of(&server));
    let told = "19:00 (Asia/Tokyo)";
    for page in [path, &link, "/tournaments"] {
        stranger.get(page).expect(200, told).expect(200, &format!("{day}T10:00:00Z"));
    }
    for page in [path, &link] {
        assert!(preview(&stranger.get(page), "description").contains(told));
    }
    let list = stdout(server.ssh("bob").args(["127.0.0.1", "tournaments"]).output().unwrap());
    assert!(list.contains(told), "{list}");
    let mut bob = server.newcomer("bob", &link.replace("/join/", "join "));
    bob.see("You are in").see(told);
}

#[test]
fn a_refused_tournament_keeps_its_plan() {
    let server = Server::with_web(SETTINGS);
    let mut ann = account(&server, "ann");
    for (start, zone, complaint, named) in [
        ("2020-01-01T19:00", "Europe/Kyiv", "in the future", "Europe/Kyiv"),
        ("2024-03-31T03:30", "Europe/Kyiv", "no such time", "Europe/Kyiv"),
        ("2020-01-01T19:00", "Mars/Olympus", "your time zone", "Asia/Tokyo"),
    ] {
        organise(&mut ann, &[("start", start), ("zone", zone), ("private", "true"), ("size", "7")])
            .expect(400, complaint)
            .expect(400, r#"name="title" value="Cup""#)
            .expect(400, r#"value="7" selected"#)
            .expect(400, r#"name="private" value="true" checked"#)
            .expect(400, &format!(r#"name="start" value="{start}""#))
            .expect(400, &format!(r#"name="zone" value="{named}">"#));
    }
}

#[test]
fn a_stranger_enters_from_the_tournaments_page_in_one_step() {
    let server = Server::with_web(SETTINGS);
    let made = organise(&mut account(&server, "ann"), &[]);
    let (path, mut kim) = (made.header("location"), Client::of(&server));
    kim.get(path).expect(200, &format!(r#"action="{path}""#));
    kim.post(path, &[("name", "ann")]).expect(409, "<h1><bdi>Cup").expect(409, r#"value="ann""#);
    assert_eq!(kim.post(path, &[("name", "kim")]).header("location"), path);
    kim.get(path).expect(200, "You are in.");
}

#[test]
fn the_files_of_a_private_tournament_are_only_for_its_members() {
    let server = Server::with_web(SETTINGS);
    let mut ann = account(&server, "ann");
    let made = organise(&mut ann, &[("private", "true")]);
    let path = made.header("location");
    let mut entrant = Client::of(&server);
    entrant.post(&link_on(&ann.get(path)), &[("name", "Mar-1")]).expect(303, "");
    ann.get(path).expect(200, &format!(r#"href="{path}/standings.csv""#));
    for (file, text) in [("standings", "1,'Mar-1,guest,0,"), ("games", "\u{feff}game,round,")] {
        let address = format!("{path}/{file}.csv");
        for member in [&ann, &entrant] {
            let page = member.get(&address).expect(200, text);
            assert_eq!(page.header("content-type"), "text/csv; charset=utf-8");
            assert!(page.header("content-disposition").ends_with(&format!("-{file}.csv\"")));
        }
        for outsider in [Client::of(&server), Client::guest(&server, file)] {
            assert!(!outsider.get(&address).expect(404, "").text.contains("Mar-1"));
        }
    }
}

#[test]
fn a_preview_has_an_address_and_a_picture_and_is_in_the_language_of_the_table() {
    let server = Server::with_web("");
    let mut ann = Client::guest(&server, "ann");
    let table = ann.post("/play", &[("with", "friend"), ("words", "uk")]);
    let link = link_on(&ann.get(table.header("location")));
    let reader = Client::of(&server).with("accept-language", "en");
    let page = reader.get(&link).expect(200, r#"<html lang="en">"#);
    assert!(preview(&page, "title").contains("запрошує"), "{}", page.text);
    assert_eq!(preview(&page, "url"), format!("http://127.0.0.1:{}{link}", server.web_port));
    let picture = ureq::Agent::config_builder().proxy(None).build().new_agent();
    let bytes = picture.get(preview(&page, "image")).call().unwrap().body_mut().read_to_vec();
    assert!(bytes.unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn the_host_takes_a_bot_off_the_table() {
    let server = Server::with_web("");
    let mut ann = Client::guest(&server, "ann");
    let table = ann.post("/play", &[("with", "friend"), ("players", "3")]);
    let path = table.header("location");
    let mut tab = ann.open(path);
    for (menu, can_remove) in [("Give a seat to a bot", true), ("Remove a bot", false)] {
        let buttons = ann.get(path).between(menu, "</details>");
        let ask = buttons.split(r#"data-ask=""#).nth(1).unwrap().split('"').next().unwrap();
        assert_eq!(tab.ask(ask.replace("&quot;", "\"")), json!(null));
        eventually(menu, || {
            (ann.get(path).text.contains("Remove a bot") == can_remove).then_some(())
        });
    }
}
