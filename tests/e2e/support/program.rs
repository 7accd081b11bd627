use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};

use serde_json::{Value, json};

use super::{PATIENCE, Server, legal_moves};

/// `ssh HOST api`.
pub struct Program {
    process: Child,
    events: Receiver<Value>,
}

impl Program {
    pub fn connect(server: &Server, name: &str) -> Self {
        let mut ssh = server.ssh(name);
        ssh.args(["127.0.0.1", "api"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut process = ssh.spawn().unwrap();
        let (sender, events) = channel();
        let lines = BufReader::new(process.stdout.take().unwrap()).lines().map_while(Result::ok);
        std::thread::spawn(move || {
            lines
                .map(|line| serde_json::from_str(&line).unwrap())
                .try_for_each(|event| sender.send(event))
        });
        Self { process, events }
    }

    /// Says nothing of a connection that is gone, which the next event shows.
    pub fn send(&mut self, line: impl ToString) -> &mut Self {
        self.send_bytes(format!("{}\n", line.to_string()).as_bytes())
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.process.stdin.as_mut().unwrap().write_all(bytes).ok();
        self
    }

    /// The next event, or nothing once the connection is gone.
    #[track_caller]
    pub fn event(&mut self) -> Option<Value> {
        let event = self.events.recv_timeout(PATIENCE);
        assert_ne!(event, Err(RecvTimeoutError::Timeout));
        event.ok()
    }

    /// The game, once it is this program's turn or over.
    #[track_caller]
    pub fn turn(&mut self) -> Value {
        loop {
            let event = self.event().unwrap();
            assert_eq!(event["event"], "game", "{event}");
            if event["game"]["to_move"] == event["seat"] || event["game"]["status"] != "playing" {
                return event["game"].clone();
            }
        }
    }

    pub fn best_move(game: &Value) -> Value {
        let mut play = legal_moves(game).swap_remove(0);
        (play["cmd"], play["game"], play["ply"]) =
            (json!("move"), game["id"].clone(), json!(game["moves"].as_array().unwrap().len()));
        play
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
