//! A form keeps what was typed, does all that was chosen, and changes nothing else.

use super::*;

#[test]
fn a_refused_game_comes_back_on_its_own_page() {
    let server = Server::with_web("");
    let mut ann = account(&server, "ann");
    account(&server, "bob");
    for (players, start, opponent, status, complaint) in [
        ("4", "", "bob", 400, "a game for two"),
        ("2", "", "nobody", 404, r#"id="complaint""#),
        ("2", "zzzzzzz", "", 400, r#"id="complaint""#),
    ] {
        let usual = [("with", "table"), ("clock", "1d"), ("size", "7"), ("row", "2")];
        let typed = [("players", players), ("start", start), ("opponent", opponent)];
        let page = ann.post("/play", &[&usual[..], &typed].concat()).expect(status, complaint);
        for chosen in ["1d", "7", players] {
            assert!(page.text.contains(&format!(r#"value="{chosen}" selected"#)), "{chosen}");
        }
        assert!(page.between(r#"name="start""#, ">").contains(&format!(r#"value="{start}""#)));
        assert!(page.text.contains(&format!(r#"name="opponent" value="{opponent}""#)));
        assert!(!page.text.contains("checked"), "a box that was cleared stays so");
    }
}

#[test]
fn a_name_that_is_taken_comes_back_on_the_page_that_asked_for_it() {
    let server = Server::with_web("");
    let (_host, link) = invitation(&server, "host");
    for (path, field, page) in [
        ("/play", ("with", "bot"), "More ways to play"),
        ("/welcome", ("then", "/bots"), "ranks ladder"),
        (&link, ("other", ""), "host invites you"),
    ] {
        let answer = Client::of(&server).post(path, &[("name", "host"), field]);
        answer.expect(409, page).expect(409, r#"value="host""#).expect(409, r#"id="complaint""#);
    }
}

#[test]
fn the_settings_change_only_what_was_changed_in_their_form() {
    let server = Server::with_web("");
    let mut ann = account(&server, "ann");
    account(&server, "bob");
    let shown = ann.get("/account");
    let was = ["was_name", "was_interface", "was_words", "was_bell"]
        .map(|field| (field, shown.between(&format!(r#"name="{field}" value=""#), "\"")));
    let was = Vec::from_iter(was.iter().map(|(field, value)| (*field, value.as_str())));
    let mut send = |name, words| {
        let fields = [("name", name), ("interface", "en"), ("words", words), ("bell", "true")];
        ann.post("/account/settings", &[&was[..], &fields].concat())
    };
    send("bob", "ru").expect(409, r#"value="bob""#).expect(409, r#"value="ru" selected"#);
    send("anna", "en").expect(303, "");
    send("ann", "uk").expect(303, "");
    ann.post("/play", &[("with", "friend"), ("words", "en"), ("was_words", "en")]).expect(303, "");
    assert_eq!(ann.name(), "anna");
    ann.get("/account").expect(200, r#"value="uk" selected"#);
}

#[test]
fn signing_in_or_making_an_account_leads_back_to_the_page_that_was_left() {
    let server = Server::with_web("");
    let from = |page: &str| Client::of(&server).with("referer", page).get("/account");
    from("http://other.test/rules").expect(200, "");
    let sent = from(&format!("http://127.0.0.1:{}/tournaments", server.web_port));
    let page = Client::of(&server).get(sent.header("location"));
    let action = |form: &str| page.between(&format!(r#"id="{form}" method="post" action=""#), "\"");
    let new = [("name", "ann"), ("password", PASSWORD), ("again", PASSWORD)];
    let made = Client::of(&server).post(&action("password"), &new);
    assert_eq!(made.header("location"), "/tournaments");
    let sign_in = |current| {
        Client::of(&server).post(&action("enter"), &[("name", "ann"), ("current", current)])
    };
    assert!(!sign_in("a wrong one").expect(403, &action("enter")).text.contains("a wrong one"));
    assert_eq!(sign_in(PASSWORD).header("location"), "/tournaments");

    let game = format!("http://127.0.0.1:{}/game/7", server.web_port);
    let guest = Client::guest(&server, "kim").with("referer", &game);
    guest.get("/account").expect(200, "");
    assert_eq!(guest.get("/account?then=").header("location"), "/account?then=%2Fgame%2F7");
}

#[test]
fn a_game_with_a_friend_has_the_clock_and_the_start_word_of_its_form() {
    let server = Server::with_web("");
    let mut ann = account(&server, "ann");
    let table = ann.post("/play", &[("with", "friend"), ("clock", "1d"), ("start", "house")]);
    let path = table.header("location");
    let link = format!("/join/{}", &ann.get(path).between("/join/", "<")[..10]);
    account(&server, "bob").post(&link, &[]).expect(303, "");
    let game = ann.get(&format!("/api{path}")).json();
    assert_eq!(game["start_word"], "house");
    assert_eq!(game["clock"]["days"], 1);
    assert_eq!(game["clock"]["reserve_days"], 3);
    assert_eq!(game["reserve_seconds"][0], 3 * 24 * 3600);
    Client::of(&server).get(path).expect(404, "");
}

#[test]
fn the_bot_that_a_form_offers_first_is_the_next_in_whichever_language_is_chosen() {
    let server = Server::with_web("");
    let mut ann = Client::guest(&server, "ann");
    ann.get("/play").expect(200, r#"<select name="bot"><option value="" selected>"#);
    let game = ann.post("/play", &[("with", "bot"), ("bot", ""), ("words", "uk")]);
    ann.get(&format!("/api{}", game.header("location"))).expect(200, r#""bot:1""#);
}

#[test]
fn languages_are_read_as_they_were_meant() {
    let server = Server::with_web("");
    let reader = Client::of(&server);
    reader.with("accept-language", "ru;q=0").get("/").expect(200, r#"<html lang="en">"#);
    reader.get("/word?words=uk&word=%D0%BAi%D1%82").expect(200, "КІТ");
    reader.get("/leaderboard").expect(200, r#"href="?words=en&amp;lang=uk""#);
}
