//! `ssh HOST api`: JSON lines both ways, for people's own bots.

use std::sync::Arc;

use governor::clock::Clock;
use serde::{Deserialize, Serialize};
use tokio::time::{sleep, sleep_until};
use tokio_util::bytes::BytesMut;
use tokio_util::codec::{Decoder, LinesCodec, LinesCodecError};

use super::streams::{Failure, Gone, Output, Streams};
use crate::dictionary::{Lang, Letter, Word};
use crate::engine::Level;
use crate::protocol::{Action, Command, GameId, LobbyCommand, Refusal, json, plain_text};
use crate::rules::{Cell, Format, Foul, Play, Players, Seat, Size, Variant, placements};
use crate::service::{Change, Idleness, Service, Session, Visitor, WayIn};
use crate::text::describe;

/// Programs read the codes; the messages are for their authors.
const MESSAGES: Lang = Lang::En;

/// A complaint may quote what was sent, up to this length.
const MAX_MESSAGE_CHARS: usize = 300;

/// One line that a program sends.
#[derive(Deserialize)]
#[serde(tag = "cmd", rename_all = "lowercase", deny_unknown_fields)]
pub enum Request {
    Seek {
        lang: Lang,
        variant: Option<Variant>,
        players: Option<Players>,
        size: Option<Size>,
        bot: Option<Level>,
    },
    Move {
        game: GameId,
        ply: usize,
        cell: Cell,
        letter: Letter,
        word: Word,
        path: Option<Vec<Cell>>,
    },
    Pass {
        game: GameId,
        ply: usize,
    },
    Resign {
        game: GameId,
    },
}

/// A blank line is no request, and no mistake either.
pub fn parse(line: &str) -> Result<Option<Request>, String> {
    match line.trim_start_matches('\u{feff}').trim() {
        "" => Ok(None),
        line => serde_json::from_str(line).map(Some).map_err(|error| error.to_string()),
    }
}

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
enum Event<'a> {
    Game { seat: Option<Seat>, game: Box<json::Game<'a>> },
    Error { code: &'static str, message: String },
}

struct Api {
    session: Session,
    /// The game and the number of its events that the program has been told of.
    told: Option<(GameId, u32)>,
    out: Vec<u8>,
}

pub async fn run(
    service: Arc<Service>,
    visitor: Visitor,
    streams: &Streams<impl Output>,
) -> Result<(), Failure> {
    let session = Session::open(service, visitor, WayIn::Program).await?;
    let mut api = Api { session, told: None, out: Vec::new() };
    api.converse(streams).await?;
    Ok(streams.output.write(api.out).await?)
}

impl Api {
    async fn converse(&mut self, streams: &Streams<impl Output>) -> Result<(), Gone> {
        let limits = self.session.service.limits.now();
        let rate = limits.input_bytes.limiter();
        let mut lines = LinesCodec::new_with_max_length(limits.line_bytes.get());
        let mut unread = BytesMut::new();
        let mut bytes = [0; 1024];
        let mut idleness = Idleness::new(limits.idle_time.get());
        loop {
            self.open_current_game().await;
            streams.output.write(std::mem::take(&mut self.out)).await?;
            if idleness.is_too_long(self.session.is_waiting()) {
                return Ok(());
            }
            let count = tokio::select! {
                biased;
                change = self.session.changed() => {
                    match change {
                        Change::Dismissed(why) => {
                            self.complain("dismissed", &describe::dismissal(MESSAGES, why))
                        }
                        Change::Stopping => {
                            self.complain("restarting", &t!(MESSAGES, "bye-restart"))
                        }
                        _ => continue,
                    }
                    return Ok(());
                }
                count = streams.input.read(&mut bytes) => count,
                () = sleep_until(idleness.deadline()) => continue,
            };
            idleness.note_input();
            unread.extend_from_slice(&bytes[..count]);
            // At the end of the input, a last line counts even without its line break.
            let decode = if count == 0 { LinesCodec::decode_eof } else { LinesCodec::decode };
            while let Some(line) = decode(&mut lines, &mut unread).transpose() {
                self.obey(line).await;
                self.open_current_game().await;
            }
            if count == 0 {
                return Ok(());
            }
            // A fast program is slowed and not refused, so that none of its moves is lost. Bytes
            // are counted one by one, since a read may hold more than the whole allowance.
            let mut is_slowed = false;
            for _ in 0..count {
                while let Err(early) = rate.check() {
                    if !std::mem::replace(&mut is_slowed, true) {
                        crate::limits::count_refusal("input_bytes");
                    }
                    sleep(early.wait_time_from(rate.clock().now())).await;
                }
            }
        }
    }

    /// Tells what has changed in the open game, and then opens a new one if there is one.
    async fn open_current_game(&mut self) {
        // The lobby hears of an end before the table shows it, and the program must hear of it too.
        let playing = self.tell_game();
        let open = self.told.map(|(id, _)| id);
        if let Some(id) =
            self.session.agenda().latest_live_game.filter(|&id| Some(id) != open && !playing)
        {
            match self.session.execute(Command::Open(id)).await {
                Ok(_) => {
                    self.tell_game();
                }
                Err(refusal) => self.refuse(&refusal),
            }
        }
    }

    /// Returns whether the program still plays in the open game.
    fn tell_game(&mut self) -> bool {
        let Some(view) = self.session.table() else { return false };
        let seat = self.session.me().and_then(|me| view.record.seat_of(me.player.id));
        let now = Some((view.record.id, view.record.events));
        if self.told != now {
            self.told = now;
            self.send(&Event::Game { seat, game: Box::new(json::Game::from(&*view.record)) });
        }
        seat.is_some_and(|seat| view.record.game.is_playing(seat))
    }

    async fn obey(&mut self, line: Result<String, LinesCodecError>) {
        let request = match line.as_deref().map(parse) {
            Ok(Ok(None)) => return,
            Ok(Ok(Some(request))) => Ok(request),
            Ok(Err(cause)) => Err(cause),
            Err(LinesCodecError::Io(error)) => Err(error.to_string()),
            Err(LinesCodecError::MaxLineLengthExceeded) => {
                crate::limits::count_refusal("line_bytes");
                let most = self.session.service.limits.now().line_bytes.get();
                return self
                    .complain("line_too_long", &t!(MESSAGES, "shell-too-long", most = most));
            }
        };
        let answer = match request.map(|request| self.command(request)) {
            Ok(Ok(command)) => self.session.execute(command).await,
            Ok(Err(refusal)) => Err(refusal),
            Err(cause) => return self.complain("bad_request", &cause),
        };
        if let Err(refusal) = answer {
            self.refuse(&refusal);
        }
    }

    fn command(&mut self, request: Request) -> Result<Command, Refusal> {
        let mut open =
            |id| self.session.table().filter(|view| view.record.id == id).ok_or(Refusal::NotSeated);
        let action = match request {
            Request::Seek { lang, variant, players, size, bot } => {
                let size = size.unwrap_or(Size::USUAL);
                let players = players.unwrap_or(Players::TWO);
                let format = Format { lang, variant: variant.unwrap_or_default(), size, players };
                return Ok(Command::Lobby(LobbyCommand::play(format, bot)));
            }
            Request::Move { game, ply, cell, letter, word, path } => {
                let game = &open(game)?.record.game;
                // If no path can be found, the move is sent anyway, so that the table can say what
                // is wrong. It may simply be stale.
                let find = || {
                    let mut places =
                        placements(game.board(), game.format().variant, &word).into_iter();
                    places
                        .find(|play| (play.cell, play.letter) == (cell, letter))
                        .map(|play| play.path)
                };
                let path = path.or_else(find).unwrap_or_default();
                Action::Move { ply, play: Play { cell, letter, word, path } }
            }
            Request::Pass { game, ply } => open(game).map(|_| Action::Pass { ply })?,
            Request::Resign { game } => open(game).map(|_| Action::Resign)?,
        };
        Ok(Command::Act(action))
    }

    fn refuse(&mut self, refusal: &Refusal) {
        let code = match refusal {
            Refusal::Foul(Foul::NotAWord(_)) => "not_in_dictionary",
            Refusal::Foul(foul) => foul.into(),
            other => other.into(),
        };
        self.complain(code, &describe::refusal(MESSAGES, refusal, None));
    }

    fn complain(&mut self, code: &'static str, message: &str) {
        self.send(&Event::Error { code, message: plain_text(message, MAX_MESSAGE_CHARS) });
    }

    fn send(&mut self, event: &Event) {
        if serde_json::to_writer(&mut self.out, event).is_ok() {
            self.out.push(b'\n');
        }
    }
}
