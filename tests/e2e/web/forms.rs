//! A form does what it says, or nothing, whatever has become of its browser since it was shown.

use super::*;
use crate::support::http::Page;

const NEW_PASSWORD: [(&str, &str); 2] = [("password", "another one"), ("again", "another one")];

/// Where each of a page's forms is sent.
fn actions(page: &Page) -> Vec<String> {
    let forms = page.text.split(r#"method="post" action=""#).skip(1);
    forms.map(|rest| rest.split('"').next().unwrap().replace("&amp;", "&")).collect()
}

#[test]
fn a_refused_new_account_keeps_its_name_and_makes_nobody() {
    let server = Server::with_web("");
    let mut client = Client::of(&server);
    for (name, password, again, complaint) in [
        ("ann", PASSWORD, "another one", "differ"),
        ("ann", "short", "short", "8"),
        ("", PASSWORD, PASSWORD, "name has"),
    ] {
        let fields = [("name", name), ("password", password), ("again", again)];
        let page = client.post("/account/password", &fields).expect(400, "");
        assert!(page.between(r#"role="alert">"#, "<").contains(complaint), "{}", page.text);
        let form = page.text.split("<form").find(|form| form.contains(r#"id="password""#)).unwrap();
        assert!(form.contains(&format!(r#"name="name" value="{name}""#)), "{form}");
    }
    assert_eq!(server.count("players"), 0);
    client
        .post("/sign-in", &[("name", "bob"), ("current", PASSWORD)])
        .expect(403, r#"value="bob""#);
}

#[test]
fn a_players_form_does_nothing_once_the_browser_is_signed_out_or_someone_else() {
    let server = Server::with_web("tournaments.schedule = []");
    let (_host, link) = invitation(&server, "host");
    let ann = account(&server, "ann");
    let pages = ["/", "/play", "/tournaments", "/account", &link].map(|path| ann.get(path));
    let forms = Vec::from_iter(pages.iter().flat_map(actions));
    assert_eq!(forms.len(), 11, "{forms:?}");
    ann.clone().post("/sign-out", &[]).expect(303, "");
    let kim = Client::guest(&server, "kim");

    let fields = [("current", PASSWORD), ("with", "bot"), ("name", "kim"), ("interface", "uk")];
    let fields = [&fields[..], &NEW_PASSWORD, &[("words", "uk")]].concat();
    for form in &forms {
        kim.clone().post(form, &fields).expect(409, "nothing was done");
        if !form.starts_with("/sign-out") {
            ann.clone().post(form, &fields).expect(403, "signed out, so nothing was done");
        }
    }
    for path in ["/account/password", &link] {
        ann.clone().post(path, &NEW_PASSWORD).expect(403, "signed out");
    }
    assert_eq!([server.count("players"), server.count("games")], [3, 0]);
    assert_eq!(kim.name(), "kim (guest)");
}

#[test]
fn a_strangers_form_does_not_act_for_whoever_has_signed_in_since() {
    let server = Server::with_web("");
    let mut kim = Client::guest(&server, "kim");
    let new_account = |name| [&[("name", name)], &NEW_PASSWORD[..]].concat();
    kim.post("/account/password", &new_account("ann")).expect(409, "another name");
    kim.post("/play", &[("name", "ann"), ("with", "bot")]).expect(409, "another name");
    assert_eq!((kim.name().as_str(), server.count("games")), ("kim (guest)", 0));
    kim.post("/account/password", &new_account("kim")).expect(303, "");
    assert_eq!(kim.name(), "kim");
}

#[test]
fn a_table_has_its_start_word_in_the_row_that_the_form_names() {
    let server = Server::with_web("");
    for (host, guest, row, index) in [("ann", "bob", "", 2), ("cat", "dan", "1", 0)] {
        let mut client = account(&server, host);
        let fields = [("with", "table"), ("clock", "1d"), ("start", "house"), ("row", row)];
        let table = client.post("/play", &fields).expect(303, "");
        let page = client.get(table.header("location"));
        let link = format!("/join/{}", &page.between("/join/", "\"")[..10]);
        let game = account(&server, guest).post(&link, &[]).header("location").to_owned();
        let game = client.get(&format!("/api{game}")).json();
        assert_eq!(game["board"][index].as_str().unwrap().to_lowercase(), "house", "{game}");
    }
    let fields = [("with", "table"), ("clock", "1d"), ("start", "house"), ("row", "6")];
    account(&server, "eve").post("/play", &fields).expect(400, "");
}

#[test]
fn the_bell_is_turned_off_and_on_in_the_settings() {
    let server = Server::with_web("");
    let mut ann = account(&server, "ann");
    let usual = [("name", "ann"), ("interface", "en"), ("words", "en")];
    for (bell, is_on) in [(&[][..], false), (&[("bell", "true")], true)] {
        ann.post("/account/settings", &[&usual, bell].concat()).expect(303, "");
        let is_checked = ann.get("/account").text.contains(r#"name="bell" value="true" checked"#);
        assert_eq!(is_checked, is_on);
    }
}
