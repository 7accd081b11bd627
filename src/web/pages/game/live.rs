//! The page of a game, from the wait for its players to the replay.

use std::time::Instant;

use super::{Scene, page};
use crate::dictionary::Word;
use crate::present::game::review::{self, Request, Spot};
use crate::present::game::{Outcome, Playing, words};
use crate::present::table::Waiting;
use crate::present::{ChoiceId, Cue};
use crate::protocol::{Answer, Command, GameId, LobbyCommand, Reply, TableView};
use crate::rules::{Game, Play};
use crate::service::Session;
use crate::web::pages::prelude::*;
use crate::web::pages::table;

/// A terminal has a screen for each part of a game's life, and a browser one page for them all.
pub struct AtTable {
    waiting: Waiting,
    playing: Playing,
    outcome: Outcome,
    spot: Spot,
    request: Request,
}

impl AtTable {
    pub fn new(id: GameId, spot: Spot) -> Self {
        let (playing, outcome) = (Playing::default(), Outcome::default());
        Self { waiting: Waiting::new(id), playing, outcome, spot, request: Request::default() }
    }

    /// Opens the game in a session, unless it is still a table that waits.
    pub async fn open(id: GameId, reader: &Reader, session: &mut Session) -> Result<(), Refusal> {
        let open = async |session: &mut Session| match session.agenda().offer(id) {
            Some(_) => Ok(()),
            None => session.execute(Command::Open(id)).await.map(drop),
        };
        match (open(session).await, reader.invitation()) {
            // The player was waiting for the game to start, and lost their seat with the
            // connection.
            (Err(Refusal::NoSuchGame), Some(code)) => {
                let joined = session.execute(LobbyCommand::JoinByCode(code).into()).await;
                joined.map_err(|_| Refusal::NoSuchGame)?;
                open(session).await
            }
            (opened, _) => opened,
        }
    }

    fn presenter(&mut self, world: &World) -> &mut dyn Presenter {
        match world.table.as_ref().map(|table| table.record.game.ending()) {
            None => &mut self.waiting,
            Some(None) => &mut self.playing,
            Some(Some(_)) => &mut self.outcome,
        }
    }
}

/// The word that has been picked in the list, or else the latest.
pub fn picked_word<'a>(spot: Spot, table: &'a TableView, world: &World) -> &'a Word {
    let game = &table.record.game;
    let moves = game.moves().iter().take(spot.move_number(world).unwrap_or(usize::MAX));
    let latest = moves.filter_map(|entry| entry.play.as_ref()).next_back();
    latest.map_or(&game.setup().start.word, |play| &play.word)
}

impl Presenter for AtTable {
    fn choices(&self, world: &World) -> Vec<Choice> {
        let Some(table) = &world.table else { return self.waiting.choices(world) };
        let is_over = table.record.game.ending().is_some();
        let own = if is_over { self.outcome.choices(world) } else { self.playing.choices(world) };
        let reports = words::reports(picked_word(self.spot, table, world), table, world);
        [own, review::choices(self.spot, table, world), reports].concat()
    }

    fn follow(&mut self, world: &World) -> Vec<Cue> {
        self.outcome.stays |= self.spot != Spot::default();
        let mut cues = self.presenter(world).follow(world);
        if self.spot.shown(world).is_some() {
            cues.extend(self.request.follow(world));
        }
        cues
    }

    fn take(&mut self, choice: &ChoiceId, world: &World) -> Vec<Cue> {
        self.presenter(world).take(choice, world)
    }

    fn answer(&mut self, answer: &Answer, world: &World) -> Option<Vec<Cue>> {
        match answer {
            Ok(Reply::Seated(id)) if *id == self.waiting.id => Some(Vec::new()),
            _ if self.spot.shown(world).is_some() => {
                self.request.answer(answer, world).or_else(|| self.outcome.answer(answer, world))
            }
            _ => self.presenter(world).answer(answer, world),
        }
    }
}

impl LivePage for AtTable {
    fn page(&self, reader: &Reader, world: &World) -> Option<Page> {
        let (playing, request) = (&self.playing, &self.request);
        let spot = self.spot.shown(world).map_or(self.spot, |shown| shown.line().spot);
        Some(match &world.table {
            Some(table) => page(Scene { reader, world, table, playing, spot, request }),
            None => table::page(reader, &self.waiting, world),
        })
    }

    fn game(&self) -> Option<GameId> {
        Some(self.waiting.id)
    }

    fn changes_at(&self, world: &World) -> Option<Instant> {
        self.playing.warning_lapses_at(world.table.as_ref()?)
    }

    fn position<'a>(&'a self, world: &'a World) -> Option<&'a Game> {
        Some(&world.table.as_ref()?.record.game)
    }

    fn note_draft(&mut self, word: &Word) -> bool {
        self.playing.note_draft(word)
    }

    fn play(&mut self, play: Play, world: &World) -> Result<Vec<Cue>, Refusal> {
        let table = world.table.as_ref().ok_or(Refusal::NoSuchGame)?;
        Ok(vec![self.playing.play(play, table, world)])
    }

    fn pick(&mut self, spot: Spot) {
        // Opening the review anew is the way to ask again after a refusal.
        if spot == Spot::OPENING {
            self.request = Request::default();
        }
        self.spot = spot;
    }

    fn note_attention(&self, is_looking: bool, world: &World) -> Vec<Cue> {
        self.waiting.note_attention(is_looking, world)
    }

    /// With no game open, the line would go to the whole lobby.
    fn say(&self, text: String, world: &World) -> Option<Command> {
        world.table.as_ref().map(|_| Command::Say(text))
    }
}
