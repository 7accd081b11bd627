//! The web front end over plain HTTP. What needs a real browser is in `tests/browser`.

mod club;
mod forms;
mod guards;
mod pages;
mod proxies;
mod push;
mod refused;
mod returning;
mod sessions;

use crate::support::http::Client;
use crate::support::*;

const PASSWORD: &str = "correct horse";

/// A visitor whom a proxy on loopback names.
fn from(server: &Server, address: &str) -> Client {
    Client::of(server).with("x-forwarded-for", address)
}

fn account(server: &Server, name: &str) -> Client {
    let mut client = Client::of(server);
    let fields = [("name", name), ("password", PASSWORD), ("again", PASSWORD)];
    client.post("/account/password", &fields).expect(303, "");
    client
}

/// The path of the link that `ssh HOST web` prints.
fn sign_in_link(server: &Server, name: &str) -> String {
    let link = stdout(server.ssh(name).args(["127.0.0.1", "web"]).output().unwrap());
    link[link.find("/sign-in/").unwrap()..].trim_end().to_owned()
}

/// A terminal's private table, and the path of the link that it shows.
fn invitation(server: &Server, host: &str) -> (Terminal, String) {
    let mut host = server.newcomer(host, "invite");
    let code = host.code_after(&format!("http://localhost:{}/join/", server.web_port));
    (host, format!("/join/{code}"))
}
