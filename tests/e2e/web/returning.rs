//! Coming back in a browser: by a cookie, a guest's link or code, and a recovery code.

use rustix::process::Signal;

use super::*;

fn guest_code(guest: &Client) -> String {
    guest.get("/account").between(" resume ", "<")
}

/// Follows a form's answer to the page that shows the new recovery code.
fn recovery_code(client: &mut Client, form: &str, fields: &[(&str, &str)]) -> String {
    let address = client.post(form, fields).expect(303, "").header("location").to_owned();
    let code = client.get(&address).between(r#"<div class="copyable"><code>"#, "<");
    assert!(!client.get(&address).expect(200, "shown only once").text.contains(&code));
    code
}

#[test]
fn a_guest_moves_to_other_browsers_and_to_a_terminal() {
    let server = Server::with_web("");
    let mut kim = Client::guest(&server, "kim");
    let link = kim.post("/account/link", &[]).expect(303, "").header("location").to_owned();
    kim.get(&link).expect(200, "Open in browser");
    let mut second = Client::of(&server);
    second.get(&link).expect(200, "Sign in as kim?");
    second.post(&link, &[]).expect(303, "");
    Client::of(&server).post(&link, &[]).expect(410, "has been used");

    let mut third = Client::of(&server);
    third.post("/play", &[("name", "kim"), ("with", "bot")]).expect(409, "#resume");
    third.post("/account/resume", &[("code", "2222222222")]).expect(403, "No guest has");
    third.post("/account/resume", &[("code", &guest_code(&kim))]).expect(303, "");
    assert_eq!([&kim, &second, &third].map(Client::name), ["kim (guest)"; 3]);
    server.guest_terminal("someone", &format!("resume {}", guest_code(&kim))).see("kim (guest)");
}

#[test]
fn each_way_to_sign_in_asks_a_guest_first_and_an_older_tab_agrees_to_nothing_new() {
    let server = Server::with_web("");
    account(&server, "ann");
    server.newcomer("bob", "");
    let mut kim = Client::guest(&server, "kim");
    let code = guest_code(&kim);
    let ticked = |kim: &Client| {
        kim.get("/account")
            .between(r#"name="leaving" required value=""#, "\"")
            .replace("&quot;", "\"")
    };
    kim.post("/play", &[("with", "friend")]).expect(303, "");
    let only_the_table = ticked(&kim);
    kim.post("/play", &[("with", "bot")]).expect(303, "");

    let other_guest = guest_code(&Client::guest(&server, "gus"));
    let fields = [("name", "ann"), ("current", PASSWORD), ("code", &other_guest)];
    let fields = [&fields[..], &[("password", PASSWORD), ("again", PASSWORD)]].concat();
    for form in ["/sign-in", "/account/resume", "/account/recover", &sign_in_link(&server, "bob")] {
        let fields = [&fields[..], &[("leaving", &only_the_table)]].concat();
        kim.post(form, &fields).expect(409, "game #2").expect(409, &code);
    }
    assert_eq!(kim.name(), "kim (guest)");

    let all = ticked(&kim);
    kim.post("/sign-in", &[&fields[..], &[("leaving", &all)]].concat()).expect(303, "");
    assert_eq!(kim.name(), "ann");
    kim.post("/account/resume", &[("code", &code)]).expect(303, "");
    assert!(ticked(&kim).contains(r#"{"Game":2}"#));
}

#[test]
fn a_recovery_code_is_shown_once_works_once_and_signs_the_other_browsers_out() {
    let server = Server::with_web("");
    let mut first = Client::of(&server);
    let fields = [("name", "ann"), ("password", PASSWORD), ("again", PASSWORD)];
    let lost = recovery_code(&mut first, "/account/password", &fields);
    let code = recovery_code(&mut first, "/account/recovery", &[("current", PASSWORD)]);

    let mut second = Client::of(&server);
    second.get("/account").expect(200, "Forgot your password?");
    let new =
        |code| [("name", "ann"), ("code", code), ("password", "a new one"), ("again", "a new one")];
    second.post("/account/recover", &new(&lost)).expect(403, "Wrong name or recovery code");
    assert_ne!(recovery_code(&mut second, "/account/recover", &new(&code)), code);
    assert_eq!([&first, &second].map(Client::name), ["Sign in", "ann"]);
    first.post("/account/recover", &new(&code)).expect(403, "only once");
    first.post("/sign-in", &[("name", "ann"), ("current", "a new one")]).expect(303, "");
}

#[test]
fn a_browser_that_a_key_signed_in_needs_no_old_password() {
    let server = Server::with_web("");
    server.newcomer("ann", "");
    server.admin("reset-password ann");
    let mut ann = Client::of(&server);
    ann.post(&sign_in_link(&server, "ann"), &[]).expect(303, "");
    assert!(!ann.get("/account").text.contains("Old password"));
    recovery_code(&mut ann, "/account/password", &[("password", PASSWORD), ("again", PASSWORD)]);
    Client::of(&server).post("/sign-in", &[("name", "ann"), ("current", PASSWORD)]).expect(303, "");
}

#[test]
fn a_cookie_from_before_https_is_taken_over_and_no_later_one_is_taken_under_the_plain_name() {
    let mut server = Server::with_web("");
    let cookie = Client::guest(&server, "kim").headers["cookie"].to_str().unwrap().to_owned();
    let config = std::fs::read_to_string(server.path("config.toml")).unwrap();
    let secure = format!("web.public_url = 'https://balda.test'\n{config}");
    std::fs::write(server.path("config.toml"), secure).unwrap();
    server.restart(Signal::TERM);

    let browser = Client::of(&server).with("origin", "https://balda.test");
    let page = browser.with("cookie", &cookie).get("/rules").expect(200, "kim (guest)");
    let sent = Vec::from_iter(page.headers.get_all("set-cookie").iter().flat_map(|it| it.to_str()));
    assert!(sent[0].starts_with(&format!("__Host-{cookie};")) && sent[1].starts_with("balda=;"));
    assert_eq!(browser.with("cookie", &format!("__Host-{cookie}")).name(), "kim (guest)");

    let mut gus = browser.clone();
    gus.post("/welcome", &[("name", "gus"), ("then", "/")]).expect(303, "");
    let planted = gus.headers["cookie"].to_str().unwrap().replace("__Host-", "");
    assert_eq!(browser.with("cookie", &planted).name(), "Sign in");
}
