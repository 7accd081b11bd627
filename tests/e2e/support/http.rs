//! What a browser sends, without the browser: a cookie, an origin, forms and the live connection.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::Value;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, HandshakeError, Message, WebSocket};
use ureq::http::{HeaderMap, HeaderName, Request};

use super::{PATIENCE, Server};

#[derive(Clone)]
pub struct Client {
    pub port: u16,
    /// Sent with each request.
    pub headers: HeaderMap,
}

pub struct Page {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Client {
    pub fn of(server: &Server) -> Self {
        let client = Self { port: server.web_port, headers: HeaderMap::new() };
        client.with("origin", &format!("http://localhost:{}", server.web_port))
    }

    pub fn guest(server: &Server, name: &str) -> Self {
        let mut client = Self::of(server);
        client.post("/welcome", &[("name", name), ("then", "/")]).expect(303, "");
        client
    }

    pub fn with(&self, header: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.insert(HeaderName::from_static(header), value.parse().unwrap());
        client
    }

    pub fn get(&self, path: &str) -> Page {
        self.send("GET", path, String::new())
    }

    /// Keeps the cookie that the answer sets, and sends the form again where it is told to.
    pub fn post(&mut self, path: &str, fields: &[(&str, &str)]) -> Page {
        let page = self.send("POST", path, serde_urlencoded::to_string(fields).unwrap());
        if page.headers.contains_key("set-cookie") {
            *self = self.with("cookie", page.header("set-cookie").split(';').next().unwrap());
        }
        if page.status == 307 { self.post(page.header("location"), fields) } else { page }
    }

    pub fn send(&self, method: &str, path: &str, body: String) -> Page {
        let settings = ureq::Agent::config_builder()
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_global(Some(PATIENCE));
        let address = format!("http://127.0.0.1:{}{path}", self.port);
        let mut request = Request::builder().method(method).uri(address).body(body).unwrap();
        *request.headers_mut() = self.headers.clone();
        let (head, mut body) = settings.build().new_agent().run(request).unwrap().into_parts();
        let text = String::from_utf8_lossy(&body.read_to_vec().unwrap()).into_owned();
        Page { status: head.status.as_u16(), headers: head.headers, text }
    }

    /// Whom the server takes this client for.
    pub fn name(&self) -> String {
        self.get("/rules").between(r#"<a class="account" href="/account">"#, "<")
    }

    /// Opens the live connection that a page names, or returns the status of its refusal.
    pub fn connect(&self, page: &Page) -> Result<Tab, u16> {
        let path = page.between("data-live=\"", "\"").replace("&amp;", "&");
        let address = format!("ws://127.0.0.1:{}{path}", self.port);
        let mut request = address.into_client_request().unwrap();
        request.headers_mut().extend(self.headers.clone());
        match tungstenite::client(request, self.socket()) {
            Ok((socket, _)) => Ok(Tab(socket)),
            Err(HandshakeError::Failure(tungstenite::Error::Http(refusal))) => {
                Err(refusal.status().as_u16())
            }
            Err(error) => panic!("{error}"),
        }
    }

    /// A page with its live connection, once that has first been heard from.
    pub fn open(&self, path: &str) -> Tab {
        let mut tab = self.connect(&self.get(path)).unwrap();
        tab.hear("beat");
        tab
    }

    pub fn socket(&self) -> TcpStream {
        let socket = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket
    }

    /// Sends bytes as they are, and returns all that comes until the server closes the connection.
    pub fn raw(&self, request: &str) -> String {
        let (mut socket, mut answer) = (self.socket(), String::new());
        socket.write_all(request.as_bytes()).unwrap();
        if let Err(error) = socket.read_to_string(&mut answer) {
            assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset);
        }
        answer
    }
}

impl Page {
    #[track_caller]
    pub fn expect(self, status: u16, text: &str) -> Self {
        assert!(self.status == status && self.text.contains(text), "{} {}", self.status, self.text);
        self
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }

    #[track_caller]
    pub fn between(&self, before: &str, after: &str) -> String {
        let (_, rest) = self.text.split_once(before).expect(&self.text);
        rest.split(after).next().unwrap().to_owned()
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap()
    }
}

pub struct Tab(WebSocket<TcpStream>);

impl Tab {
    /// Says nothing of a connection that is gone, which the next push shows.
    pub fn send(&mut self, message: impl ToString) -> &mut Self {
        self.0.send(Message::text(message.to_string())).ok();
        self
    }

    /// The next push of this type, or nothing once the server has closed the connection.
    pub fn next(&mut self, kind: &str) -> Option<Value> {
        loop {
            match self.0.read() {
                Ok(Message::Text(text)) => {
                    let push: Value = serde_json::from_str(&text).unwrap();
                    if push["type"] == kind {
                        return Some(push);
                    }
                }
                Ok(_) => {}
                Err(tungstenite::Error::Io(error))
                    if error.kind() == std::io::ErrorKind::WouldBlock =>
                {
                    panic!("no {kind} came")
                }
                Err(_) => return None,
            }
        }
    }

    #[track_caller]
    pub fn hear(&mut self, kind: &str) -> Value {
        self.next(kind).unwrap()
    }

    /// The refusal, or null.
    #[track_caller]
    pub fn ask(&mut self, ask: impl ToString) -> Value {
        self.send(ask).hear("answer")["refusal"].clone()
    }
}
