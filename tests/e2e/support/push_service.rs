//! A push service on loopback, with its own certificate, and the one browser behind it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, channel};

use data_encoding::BASE64URL_NOPAD;
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::{Value, json};
use ureq::http::{HeaderMap, HeaderName};
use web_push_native::p256::SecretKey;
use web_push_native::p256::ecdsa::signature::Verifier;
use web_push_native::p256::ecdsa::{Signature, VerifyingKey};

use super::PATIENCE;

/// The browser's keys, which are those of the example in RFC 8291.
const SECRET_KEY: &str = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94";
const PUBLIC_KEY: &str =
    "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
const AUTH: &str = "BTBZMqHH6r4Tts7J_aSIgg";

type Tls = StreamOwned<ServerConnection, TcpStream>;

pub struct PushService {
    /// As `push_hosts` would name it.
    pub host: String,
    /// In PEM.
    pub certificate: String,
    connections: Arc<AtomicUsize>,
    pushes: Receiver<Push>,
}

/// A request, which hangs until it is answered or dropped.
pub struct Push {
    pub line: String,
    pub headers: HeaderMap,
    body: Vec<u8>,
    stream: Tls,
}

fn bytes(text: &str) -> Vec<u8> {
    BASE64URL_NOPAD.decode(text.as_bytes()).unwrap()
}

/// What a browser sends of its subscription.
pub fn subscription(endpoint: &str) -> String {
    json!({ "endpoint": endpoint, "keys": { "p256dh": PUBLIC_KEY, "auth": AUTH } }).to_string()
}

impl PushService {
    pub fn start() -> Self {
        let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
        let key = made.signing_key.serialize_der().try_into().unwrap();
        #[expect(deprecated, reason = "the server uses ring too")]
        let tls = ServerConfig::builder().with_no_client_auth();
        let tls = Arc::new(tls.with_single_cert(vec![made.cert.der().clone()], key).unwrap());
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let host = listener.local_addr().unwrap().to_string();
        let (connections, (sender, pushes)) = (Arc::new(AtomicUsize::new(0)), channel());
        let counter = Arc::clone(&connections);
        std::thread::spawn(move || {
            for socket in listener.incoming().flatten() {
                counter.fetch_add(1, Ordering::SeqCst);
                socket.set_read_timeout(Some(PATIENCE)).unwrap();
                let connection = ServerConnection::new(Arc::clone(&tls)).unwrap();
                if let Some(push) = Push::read(StreamOwned::new(connection, socket)) {
                    sender.send(push).ok();
                }
            }
        });
        Self { host, certificate: made.cert.pem(), connections, pushes }
    }

    pub fn endpoint(&self) -> String {
        format!("https://{}/send/phone", self.host)
    }

    #[track_caller]
    pub fn next(&self) -> Push {
        self.pushes.recv_timeout(PATIENCE).unwrap()
    }

    pub fn has_a_push(&self) -> bool {
        self.pushes.try_recv().is_ok()
    }

    pub fn connections(&self) -> usize {
        self.connections.load(Ordering::SeqCst)
    }
}

impl Push {
    fn read(stream: Tls) -> Option<Self> {
        let mut reader = BufReader::new(stream);
        let mut lines = reader.by_ref().lines().map_while(Result::ok);
        let line = lines.next()?;
        let mut headers = HeaderMap::new();
        for header in lines.take_while(|line| !line.is_empty()) {
            let (name, value) = header.split_once(": ")?;
            headers.append(name.parse::<HeaderName>().ok()?, value.parse().ok()?);
        }
        let mut body = vec![0; headers.get("content-length")?.to_str().ok()?.parse().ok()?];
        reader.read_exact(&mut body).ok()?;
        Some(Self { line, headers, body, stream: reader.into_inner() })
    }

    /// The claims of the token, which must be signed with this key, as RFC 8292 says.
    pub fn claims(&self, key: &str) -> Value {
        let authorization = self.headers["authorization"].to_str().unwrap();
        let token = authorization.strip_prefix("vapid t=").unwrap();
        let token = token.strip_suffix(&format!(", k={key}")).unwrap();
        let (signed, signature) = token.rsplit_once('.').unwrap();
        let signature = Signature::from_slice(&bytes(signature)).unwrap();
        let key = VerifyingKey::from_sec1_bytes(&bytes(key)).unwrap();
        key.verify(signed.as_bytes(), &signature).unwrap();
        let part = |text| serde_json::from_slice::<Value>(&bytes(text)).unwrap();
        let (head, claims) = signed.split_once('.').unwrap();
        assert_eq!(part(head), json!({ "typ": "JWT", "alg": "ES256" }));
        part(claims)
    }

    /// What the browser would hand to its service worker.
    pub fn decrypted(&self) -> Value {
        assert_eq!(self.headers["content-encoding"], "aes128gcm");
        let key = SecretKey::from_slice(&bytes(SECRET_KEY)).unwrap();
        let plain = web_push_native::decrypt(self.body.clone(), &key, bytes(AUTH)[..].into());
        serde_json::from_slice(&plain.unwrap()).unwrap()
    }

    /// `head` is the status, and perhaps lines of headers.
    pub fn answer(mut self, head: &str) {
        let answer = format!("HTTP/1.1 {head}\r\nconnection: close\r\ncontent-length: 0\r\n\r\n");
        self.stream.write_all(answer.as_bytes()).and_then(|()| self.stream.flush()).unwrap();
    }
}
