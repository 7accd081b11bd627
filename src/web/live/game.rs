//! A page at a table, from the wait for its players to the replay.

use super::messages::{Ask, Step};
use super::tab::Sequel;
use crate::dictionary::Lang;
use crate::protocol::{
    Action, Agenda, Appeal, Code, Command, GameId, LobbyCommand, Refusal, Reply, Report, Viewpoint,
};
use crate::rules::Foul;
use crate::service::Session;
use crate::text::game::capitals;
use crate::text::hint::Hint;
use crate::web::pages::game::{Notes, Scene};
use crate::web::pages::{game, table};
use crate::web::parts::layout::Page;
use crate::web::reader::Reader;

pub struct AtTable {
    pub id: GameId,
    /// Whether the session has the game open. Before that there is only an offer.
    pub is_open: bool,
    notes: Notes,
    /// The number of moves at the last look.
    moves: usize,
    appeal: Option<Appeal>,
    has_asked_for_review: bool,
    /// The offer of a rematch that this player has made or accepted.
    pub rematch: Option<GameId>,
}

/// Returns whether there was a game to open.
async fn open_unless_an_offer(id: GameId, session: &mut Session) -> Result<bool, Refusal> {
    if session.agenda().offer(id).is_some() {
        return Ok(false);
    }
    session.execute(Command::Open(id)).await.map(|_| true)
}

impl AtTable {
    pub async fn open(
        id: GameId,
        step: Step,
        invitation: Option<Code>,
        session: &mut Session,
    ) -> Result<Self, Refusal> {
        let is_open = match (open_unless_an_offer(id, session).await, invitation) {
            // The player was waiting for the game to start, and lost their seat with the connection.
            (Err(Refusal::NoSuchGame), Some(code)) => {
                let joined = session.execute(Command::Lobby(LobbyCommand::JoinByCode(code))).await;
                joined.map_err(|_| Refusal::NoSuchGame)?;
                open_unless_an_offer(id, session).await?
            }
            (opened, _) => opened?,
        };
        Ok(Self {
            id,
            is_open,
            notes: Notes { step, ..Notes::default() },
            moves: 0,
            appeal: None,
            has_asked_for_review: false,
            rematch: None,
        })
    }

    /// Keeps in step with the table before the page is drawn.
    pub async fn follow(&mut self, session: &mut Session, agenda: &Agenda, lang: Lang) -> Sequel {
        if !self.is_open && agenda.offer(self.id).is_none() {
            self.is_open = session.execute(Command::Open(self.id)).await.is_ok();
        }
        let Some(table) = session.table() else { return Sequel::Nothing };
        let view = Viewpoint::new(&table, session.me().map(|me| me.player.id), Some(session.id));
        if self.moves != view.game().moves().len() {
            self.moves = view.game().moves().len();
            self.notes.hint = None;
            self.notes.refused = None;
        }
        if view.game().ending().is_some() && !self.has_asked_for_review {
            self.has_asked_for_review = true;
            session.execute(Command::Review).await.ok();
        }

        let earlier_appeal = std::mem::replace(&mut self.appeal, table.appeal.clone());
        if let Some(appeal) = earlier_appeal.filter(|appeal| view.was_declined(appeal)) {
            return Sequel::Tell(t!(lang, "appeal-declined", word = capitals(&appeal.play)));
        }
        match self.rematch.take_if(|&mut id| agenda.offer(id).is_none()) {
            Some(id) if agenda.has_game(id) => Sequel::GoTo(id),
            Some(_) => Sequel::Tell(t!(lang, "result-rematch-declined")),
            None => Sequel::Nothing,
        }
    }

    pub fn page(&self, reader: &Reader, session: &mut Session, agenda: &Agenda) -> Page {
        match (session.table(), agenda.offer(self.id)) {
            (Some(table), _) => {
                let view = Viewpoint::new(&table, reader.id(), Some(session.id));
                let review = session.review();
                game::page(Scene {
                    reader,
                    view,
                    agenda,
                    review: review.as_deref(),
                    notes: &self.notes,
                })
            }
            (None, Some(offer)) => table::page(reader, offer),
            (None, None) => table::closed(reader),
        }
    }

    pub async fn carry_out(
        &mut self,
        ask: Ask,
        session: &mut Session,
        lang: Lang,
    ) -> Result<Sequel, Refusal> {
        let table = session.table_unread().ok_or(Refusal::NoSuchGame)?;
        let game = &table.record.game;
        match ask {
            Ask::Preview(sketch) => return Ok(Sequel::Show(sketch.preview(game, lang))),
            Ask::Play { position, sketch } => {
                self.notes.refused = None;
                let play = sketch.play(&position, game)?;
                let action = Action::Move { ply: game.moves().len(), play: play.clone() };
                let answer = session.execute(Command::Act(action)).await;
                if matches!(answer, Err(Refusal::Foul(Foul::NotAWord(_)))) {
                    self.notes.refused = Some(play);
                }
                answer?;
            }
            Ask::Act(Action::TakeHint) => self.take_hint(session).await?,
            Ask::Act(action) => _ = session.execute(Command::Act(action)).await?,
            Ask::TakeSeat => _ = session.execute(Command::TakeSeat).await?,
            Ask::Replay(step) => self.notes.step = step,
            Ask::Rematch => {
                if let Reply::Seated(id) =
                    session.execute(Command::Lobby(LobbyCommand::Rematch)).await?
                {
                    self.rematch = Some(id);
                }
            }
            Ask::ReportRefusedWord => {
                let play = self.notes.refused.as_ref().ok_or(Refusal::StalePly)?;
                let report =
                    Report { lang: game.format().lang, word: play.word.clone(), missing: true };
                session.execute(Command::Report(report)).await?;
                return Ok(Sequel::Tell(t!(lang, "words-reported-missing", word = capitals(play))));
            }
            _ => return Err(Refusal::NoTask),
        }
        Ok(Sequel::Nothing)
    }

    async fn take_hint(&mut self, session: &mut Session) -> Result<(), Refusal> {
        if let Some(hint) = &mut self.notes.hint {
            hint.reveal_more();
        } else if let Reply::Hint(play) = session.execute(Command::Hint).await? {
            self.notes.hint = Some(Hint::new(play));
        }
        Ok(())
    }
}
