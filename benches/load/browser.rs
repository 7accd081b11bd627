//! A simulated player in a browser, who asks for the same pages and previews as the script does.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use balda::internals::dictionary::Lang;
use balda::internals::rules::Board;
use futures_util::{SinkExt, StreamExt};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{WebSocketStream, client_async_with_config};
use ureq::http::{HeaderMap, Request, Response};

use crate::roles::{FIRST_GAME_MOVES, SETTING_OUT, Venue};
use crate::{screen, visitor};

const MY_TURN: &str = r#"<button class="primary">"#;
const GAME_OVER: &str = r#"id="summary""#;

pub struct Player {
    venue: Arc<Venue>,
    name: String,
    /// The origin and the cookie.
    headers: HeaderMap,
    tab: Tab,
    rng: Xoshiro256PlusPlus,
}

struct Tab {
    socket: WebSocketStream<TcpStream>,
    /// The page's main part, as it was last pushed.
    main: String,
    /// Where the server has told the page to go.
    next_path: Option<String>,
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> Option<&'a str> {
    Some(text.split_once(before)?.1.split_once(after)?.0)
}

/// A form with a body, and a page without one.
async fn request(
    port: u16,
    headers: &HeaderMap,
    path: &str,
    form: &str,
) -> Result<Response<String>> {
    let method = if form.is_empty() { "GET" } else { "POST" };
    let address = format!("http://127.0.0.1:{port}{path}");
    let mut request = Request::builder().method(method).uri(address).body(form.to_owned())?;
    *request.headers_mut() = headers.clone();
    let agent = ureq::Agent::config_builder().proxy(None).max_redirects(0).build().new_agent();
    let exchange = move || {
        let (head, mut body) = agent.run(request)?.into_parts();
        Ok(Response::from_parts(head, body.read_to_string()?))
    };
    tokio::task::spawn_blocking(exchange).await?
}

impl Tab {
    /// Follows redirects to a page, and opens its live connection.
    async fn open(port: u16, headers: &HeaderMap, mut page: Response<String>) -> Result<Self> {
        while let Some(path) = page.headers().get("location") {
            page = request(port, headers, path.to_str()?, "").await?;
        }
        let path = between(page.body(), "data-live=\"", "\"").context("a page is not live")?;
        let address = format!("ws://127.0.0.1:{port}{}", path.replace("&amp;", "&"));
        let mut opening = address.into_client_request()?;
        opening.headers_mut().extend(headers.clone());
        let stream = TcpStream::connect(("127.0.0.1", port)).await?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(8192);
        let (socket, _) = client_async_with_config(opening, stream, Some(config)).await?;
        Ok(Self { socket, main: String::new(), next_path: None })
    }

    async fn read(&mut self) -> Result<Value> {
        loop {
            let message = self.socket.next().await.context("a tab was closed")??;
            let Message::Text(text) = message else { continue };
            let push: Value = serde_json::from_str(&text)?;
            ensure!(push["type"] != "end", "a tab was ended: {push}");
            if let Some(html) = push["html"].as_str().filter(|html| html.starts_with("<main")) {
                html.clone_into(&mut self.main);
            }
            if let Some(path) = push["address"].as_str() {
                self.next_path = Some(path.to_owned());
            }
            return Ok(push);
        }
    }

    async fn read_during(&mut self, time: impl Future<Output = ()>) -> Result<()> {
        let mut time = std::pin::pin!(time);
        loop {
            tokio::select! {
                () = &mut time => return Ok(()),
                push = self.read() => drop(push?),
            }
        }
    }

    async fn ask(&mut self, ask: Value) -> Result<()> {
        self.socket.send(Message::text(ask.to_string())).await?;
        while self.read().await?["type"] != "answer" {}
        Ok(())
    }

    fn word_to_play(&self, position: &str) -> Option<String> {
        let cells = position.split_once(':')?.1;
        let rows = (0..5).map(|row| cells.get(5 * row..5 * row + 5)).collect::<Option<Vec<_>>>()?;
        let board = Board::parse(&rows.join("/"), Lang::En).ok()?;
        screen::longest_word(&board, |word| self.main.contains(&format!("<b>{word}</b>")))
    }
}

impl Player {
    pub async fn arrive(venue: Arc<Venue>, number: u32) -> Result<Self> {
        let (name, port) = (visitor::name(number), venue.port);
        let mut headers = HeaderMap::new();
        headers.insert("origin", format!("http://127.0.0.1:{port}").parse()?);
        let welcome = request(port, &headers, "/welcome", &format!("name={name}&then=/")).await?;
        let cookie = welcome.headers().get("set-cookie").context("no cookie")?.to_str()?;
        headers.insert("cookie", cookie.split(';').next().unwrap_or_default().parse()?);
        let rules = request(port, &headers, "/rules", "").await?;
        let tab = Tab::open(port, &headers, rules).await?;
        let rng = Xoshiro256PlusPlus::seed_from_u64(number.into());
        Ok(Self { venue, name, headers, tab, rng })
    }

    /// Plays one quick match after another, at the pace of a player in a terminal.
    pub async fn live(mut self) -> Result<()> {
        self.tab.read_during(self.venue.opening.cancelled()).await?;
        self.tab.read_during(sleep(SETTING_OUT.mul_f64(self.rng.random()))).await?;
        let mut most_moves = self.rng.random_range(FIRST_GAME_MOVES);
        loop {
            self.go("/play", "with=anyone").await?;
            self.play_a_game(std::mem::replace(&mut most_moves, usize::MAX)).await?;
            self.rest(3 * self.venue.key_gap).await?;
        }
    }

    async fn go(&mut self, path: &str, form: &str) -> Result<()> {
        let page = request(self.venue.port, &self.headers, path, form).await?;
        self.tab.socket.close(None).await.ok();
        self.tab = Tab::open(self.venue.port, &self.headers, page).await?;
        Ok(())
    }

    async fn rest(&mut self, mean: Duration) -> Result<()> {
        self.tab.read_during(sleep(mean.mul_f64(self.rng.random_range(0.5..1.5)))).await
    }

    async fn play_a_game(&mut self, mut moves_left: usize) -> Result<()> {
        while !self.tab.main.contains(GAME_OVER) {
            if let Some(path) = self.tab.next_path.take() {
                self.go(&path, "").await?;
            } else if self.tab.main.contains(MY_TURN) {
                self.take_turn(moves_left == 0).await?;
                moves_left = moves_left.saturating_sub(1);
            } else {
                self.tab.read().await?;
            }
        }
        self.venue.meter.tally().unseen_moves.remove(&self.name);
        Ok(())
    }

    async fn take_turn(&mut self, resigns: bool) -> Result<()> {
        if let Some(mover) = between(&self.tab.main, r#"role="status"><span>"#, ":") {
            self.venue.meter.tally().note_move_seen(mover);
        }
        let position =
            between(&self.tab.main, "data-position=\"", "\"").context("no board")?.to_owned();
        let ply: usize = position.split(':').next().unwrap_or_default().parse()?;
        let ask = match self.tab.word_to_play(&position) {
            _ if resigns => {
                json!({ "choose": if ply < 2 { "menu-abort:" } else { "menu-resign:" } })
            }
            None => json!({ "choose": format!("menu-pass:{ply}") }),
            Some(word) => {
                self.type_word(&word).await?;
                json!({ "play": { "position": position, "sketch": { "text": word } } })
            }
        };
        self.venue.meter.tally().unseen_moves.insert(self.name.clone(), Instant::now());
        self.tab.ask(ask).await
    }

    async fn type_word(&mut self, word: &str) -> Result<()> {
        for length in 1..=word.len() {
            self.rest(self.venue.key_gap).await?;
            let pressed = Instant::now();
            self.tab.ask(json!({ "preview": { "text": &word[..length] } })).await?;
            self.venue.meter.tally().key_ms.add_ms_since(pressed);
        }
        self.rest(self.venue.key_gap).await
    }
}
