//! The coach's help in a practice game: hints, and the warning before a blunder.
//!
//! Either one marks the game as helped before the player sees it, and only if there is one to see.

use std::sync::Arc;
use std::time::Duration;

use super::Result;
use super::caller::Caller;
use crate::protocol::{Action, Refusal, Reply, TableView, Warning};
use crate::rules::Play;

/// A move waits no longer than this for the coach, and is then played unchecked.
const PATIENCE: Duration = Duration::from_secs(3);

impl Caller {
    pub async fn hint(&self) -> Result<Play> {
        let view = self.view_open_to_help()?;
        let (game, dictionary) = (view.record.game.clone(), Arc::clone(&view.dictionary));
        let hint = self.service.hint(self.asker(), game, dictionary).await?;
        // A game with no move is over, so only gentle words can have run out.
        let hint = hint.ok_or(Refusal::NoFamiliarWord)?;
        self.mark_as_helped(&view).await?;
        Ok(hint)
    }

    /// Makes a move, unless the coach warns of it. A coach that may not answer, or is slow to,
    /// never keeps the player from moving.
    pub async fn move_with_care(&self, ply: usize, play: Play) -> Result<Reply> {
        let reply = match tokio::time::timeout(PATIENCE, self.warning(ply, &play)).await {
            Ok(Ok(Some((view, warning)))) => {
                self.mark_as_helped(&view).await?;
                return Ok(Reply::Warned(warning));
            }
            Ok(Ok(None)) => Reply::Done,
            Ok(Err(_)) | Err(_) => Reply::MovedUnchecked,
        };
        self.attendance()?.act(Action::Move { ply, play }, self.arrived).await?;
        Ok(reply)
    }

    /// The warning that a move deserves, with the view in which it was judged.
    async fn warning(&self, ply: usize, play: &Play) -> Result<Option<(Arc<TableView>, Warning)>> {
        let view = self.view_open_to_help()?;
        let (game, dictionary) = (view.record.game.clone(), Arc::clone(&view.dictionary));
        // The table refuses a stale or an illegal move, so neither is worth a search.
        if ply != game.moves().len() || !view.may_warn(self.arrived.into_std()) {
            return Ok(None);
        }
        game.check(self.attendance()?.held_seat()?, play, &dictionary)?;
        let judged =
            self.service.assess(self.asker(), game, Some(play.clone()), dictionary).await?;
        Ok(judged.and_then(|judged| Warning::of(ply, judged)).map(|warning| (view, warning)))
    }

    /// The open game, if the visitor is to move in it and may be helped.
    fn view_open_to_help(&self) -> Result<Arc<TableView>> {
        let (seat, view) = (self.attendance()?.held_seat()?, self.view()?);
        view.record.check_help(seat)?;
        Ok(view)
    }

    /// Fails if the game has moved on since the coach was shown it.
    async fn mark_as_helped(&self, judged: &TableView) -> Result<()> {
        if self.view()?.record.game.moves().len() != judged.record.game.moves().len() {
            return Err(Refusal::StalePly);
        }
        self.attendance()?.act(Action::TakeHint, self.arrived).await
    }
}
