//! What pages and JSON say, and with which status.

use serde_json::json;

use super::*;

#[test]
fn the_web_is_off_until_it_is_turned_on() {
    let server = Server::start();
    let mut ann = server.newcomer("ann", "invite");
    assert!(!ann.see(" join ").screen().contains("http"));
    let refusal = one_line(server.ssh("ann").args(["127.0.0.1", "web"]).output().unwrap());
    assert!(refusal.contains("no web pages"), "{refusal}");
}

#[test]
fn the_json_is_that_of_the_ssh_commands() {
    let server = Server::with_web("");
    let [mut ann, mut bob] = server.pair("ann", "bob");
    for _ in 0..2 {
        play_best_word(&server, 1, &mut [&mut ann, &mut bob]);
    }
    let tournament = crate::tournaments::organise(&server, "new --system arena")["id"].clone();
    let same = |path: &str, command: &str| {
        let page = Client::of(&server).get(&format!("/api/{path}")).expect(200, "");
        assert_eq!(page.header("content-type"), "application/json");
        assert!(page.json() == server.json(command) && page.json() != json!([]), "{path}");
    };
    same("games", "games");
    same(&format!("tournament/{tournament}"), &format!("tournament show {tournament}"));
    play_to_the_end(&server, 1, &mut [&mut ann, &mut bob]);
    same("game/1", "game 1");
    same("player/ANN", "player ann");
    same("leaderboard", "leaderboard");
    same("leaderboard?by=word&lang=en&week", "leaderboard --by word --lang en --week");
}

#[test]
fn a_wrong_address_gets_a_plain_page_with_its_status() {
    let server = Server::with_web("");
    let reader = Client::of(&server);
    for (path, status, cause) in [
        ("/nowhere", 404, "no such page"),
        ("/assets/0/main.js", 404, "no such page"),
        ("/train/tomorrow", 404, "no such page"),
        ("/game/7", 404, "no such game"),
        ("/game/99999999999999999999", 404, "no such game"),
        ("/player/nobody", 404, "no player of that name"),
        ("/tournament/x", 404, "No such tournament"),
        ("/join/ABCDEFGHJK", 404, "the code is wrong"),
        ("/sign-in/0123", 410, "has been used"),
        ("/?lang=de", 400, "`de` is none of uk, ru, en"),
        ("/leaderboard?by=luck", 400, "`luck` is none of rating"),
        ("/player/%FF", 400, "cannot be read"),
        ("/sign-out", 405, "cannot be opened that way"),
    ] {
        let page = reader.get(path).expect(status, cause);
        assert!(page.header("content-type").starts_with("text/html"), "{path}");
    }
    assert_eq!(reader.get("/api/game/7").expect(404, "").json()["code"], "no_such_game");
    assert_eq!(reader.get("/api/leaderboard?by=1").expect(400, "").json()["code"], "bad_request");
    for path in ["/game/1?move=x&lang=uk", "/bots?size=x&lang=uk", "/leaderboard?by=1&lang=uk"] {
        let heading = reader.get(path).between("<h1>", "<");
        assert!(heading.contains('і') || heading.contains('и'), "{heading}");
        assert!(!heading.contains("invalid") && !heading.contains("none of"), "{heading}");
    }
    let ann = account(&server, "ann").with("accept-language", "uk");
    ann.get("/?words=de").expect(400, "`de` is none of");
    reader.get("/nowhere?lang=uk").expect(404, "Такої сторінки");
    reader.with("accept-language", "de, ru-RU;q=0.8").get("/").expect(200, r#"<html lang="ru">"#);
}

#[test]
fn reading_writes_nothing_and_takes_no_seat() {
    let server = Server::with_web("tournaments.schedule = []");
    let (mut ann, link) = invitation(&server, "ann");
    let sign_in = sign_in_link(&server, "ann");
    let rows = || {
        let database = server.database();
        let mut query =
            database.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
        let tables =
            query.query_map([], |row| row.get::<_, String>(0)).unwrap().map(Result::unwrap);
        Vec::from_iter(tables.map(|table| (server.count(&table), table)))
    };
    let before = rows();

    let reader = Client::of(&server);
    reader.get("/").expect(200, &server.fingerprint);
    reader.get(&link).expect(200, r#"og:title" content="ann invites you"#);
    for path in
        "/play /leaderboard /player/ann /tournaments /puzzle /train/puzzles /train/rush /rules \
                 /learn /lessons /bots /account /join /word?word=cat /api/games"
            .split_whitespace()
            .chain([link.as_str(), &sign_in])
    {
        assert!(!reader.get(path).expect(200, "").headers.contains_key("set-cookie"), "{path}");
    }
    assert_eq!(rows(), before);
    ann.see("open seat");
}

#[test]
fn a_code_leads_to_its_invitation_however_it_is_typed() {
    let server = Server::with_web("");
    let reader = Client::of(&server);
    let submit = |code| {
        reader.get(&format!("/join?{}", serde_urlencoded::to_string([("code", code)]).unwrap()))
    };
    for typed in [
        "abcde-fgh23",
        "фисву апр23",
        "Come! ssh -t balda.test join ABCDEFGH23\r\n",
        "https://balda.test/join/ABCDEFGH23?lang=uk",
    ] {
        assert_eq!(submit(typed).expect(303, "").header("location"), "/join/ABCDEFGH23", "{typed}");
    }
    for typed in ["", "ABCDE", "//other.test"] {
        submit(typed).expect(400, "A code has 10").expect(400, &format!(r#"value="{typed}""#));
    }
}

#[test]
fn a_private_game_exists_only_for_its_players() {
    let server = Server::with_web("");
    let (mut ann, link) = invitation(&server, "ann");
    let mut bob = Client::of(&server);
    assert!(bob.post(&link, &[("name", "bob")]).header("location").starts_with("/game/1?"));
    ann.see("Esc menu");
    let page = bob.get("/game/1").expect(200, "noindex");

    for stranger in [Client::of(&server), Client::guest(&server, "eve")] {
        for path in ["/game/1", "/api/game/1", "/game/1/tournament"] {
            assert_eq!(stranger.get(path).status, 404, "{path}");
        }
        assert!(!stranger.get(&link).expect(410, "").text.contains("bob"));
        assert_eq!(stranger.get("/api/games").json(), json!([]));
        let mut tab = stranger.connect(&page).unwrap();
        assert_eq!(tab.next("part"), None);
    }
    let before = server.count("players");
    Client::of(&server).post(&link, &[("name", "late")]).expect(410, "");
    assert_eq!(server.count("players"), before);
}

#[test]
fn a_refused_form_leads_back_to_itself_or_to_the_game_that_is_in_the_way() {
    let server = Server::with_web("");
    let (mut ann, mut bob) = (account(&server, "ann"), account(&server, "bob"));
    let challenge = |name| [("with", "table"), ("clock", "1d"), ("opponent", name)];
    ann.post("/play", &challenge("bbo")).expect(404, r#"name="opponent" value="bbo""#);
    for _ in 0..2 {
        assert_eq!(bob.post("/play", &[("with", "friend")]).header("location"), "/game/1");
    }
    let link = bob.get("/game/1").between("/join/", "<");
    ann.post(&format!("/join/{link}"), &[]).expect(303, "");
    assert_eq!(ann.post("/play", &[("with", "anyone")]).header("location"), "/game/1");
}

#[test]
fn users_text_stays_text() {
    const MARKUP: &str = r#""><script>x</script>"#;
    const ESCAPED: &str = "&quot;&gt;&lt;script&gt;x&lt;/script&gt;";
    let server = Server::with_web("tournaments.schedule = []");
    let mut ann = account(&server, "ann");
    let title = format!("{MARKUP}\u{202e}\r\n");
    let plan = "system=rounds rounds=3 minutes=45 clock=90s".split(' ');
    let plan =
        Vec::from_iter(plan.flat_map(|pair| pair.split_once('=')).chain([("title", &*title)]));
    let tournament = ann.post("/tournaments", &plan).expect(303, "");
    let mut lobby = ann.open("/");
    assert_eq!(lobby.ask(json!({ "say": title })), json!(null));
    server.admin(&format!("announce {MARKUP}"));
    while !lobby.hear("part")["html"].as_str().unwrap().contains(ESCAPED) {}
    eventually("the chat", || ann.get("/").text.contains(ESCAPED).then_some(()));

    let quoted =
        serde_urlencoded::to_string([("word", MARKUP), ("opponent", MARKUP), ("code", MARKUP)])
            .unwrap();
    for page in [
        ann.get("/"),
        ann.get("/tournaments"),
        ann.get(tournament.header("location")),
        ann.get(&format!("/word?{quoted}")),
        ann.get(&format!("/play?{quoted}")),
        ann.get(&format!("/join?{quoted}")),
        ann.get(&format!("/leaderboard?{}", quoted.replace("word", "by"))),
        Client::of(&server).post("/play", &[("with", "bot"), ("name", MARKUP), (MARKUP, MARKUP)]),
    ] {
        assert!(page.text.contains(&ESCAPED[..24]), "{}", page.text);
        assert!(
            !page.text.contains("<script>") && !page.text.contains('\u{202e}'),
            "{}",
            page.text
        );
        let policy = page.header("content-security-policy");
        assert!(
            policy.starts_with("default-src 'none'; script-src 'self' 'sha256-")
                && !policy.contains("unsafe")
        );
    }
    for then in ["//other.test", "/\\other.test", "https://other.test", "/\r\nSet-Cookie: a=b"] {
        assert_eq!(ann.post("/welcome", &[("then", then)]).status, 404, "{then}");
    }
}
