//! How an organiser's word, and a latecomer's request, change a tournament.

use super::{Result, TournamentHandle, wall_clock};
use crate::protocol::{Entrant, Mark, Participation, Player, PlayerId, Refusal, Tournament};

/// However many come and go, a tournament keeps no more marks than this.
const MAX_MARKS: usize = 3 * Tournament::MAX_ENTRANTS;

impl TournamentHandle {
    pub async fn set_chat(&self, is_on: bool) -> Result<()> {
        self.edit(move |tournament| {
            tournament.plan.no_chat = !is_on;
            Ok(())
        })
        .await
    }

    pub async fn mute(&self, player: Player) -> Result<()> {
        self.edit(move |tournament| tournament.mark(player, Mark::Muted)).await
    }

    pub async fn unmute(&self, player: PlayerId) -> Result<()> {
        self.edit(move |tournament| {
            tournament.unmark(player, &[Mark::Muted]);
            Ok(())
        })
        .await
    }

    pub async fn ask_to_enter(&self, player: Player) -> Result<()> {
        self.edit(move |tournament| tournament.ask_to_enter(player)).await
    }

    pub async fn let_in(&self, entrant: Entrant) -> Result<()> {
        self.edit(move |tournament| tournament.let_in(&entrant)).await
    }

    pub async fn decline(&self, player: PlayerId) -> Result<()> {
        self.edit(move |tournament| tournament.decline(player)).await
    }

    /// Holding again starts the time of the hold afresh.
    pub async fn set_held(&self, is_held: bool) -> Result<()> {
        self.edit(move |tournament| {
            tournament.check_unfinished()?;
            let until = wall_clock().checked_add(Tournament::LONGEST_HOLD).ok();
            tournament.held_until = until.filter(|_| is_held);
            Ok(())
        })
        .await
    }
}

impl Tournament {
    fn mark(&mut self, player: Player, mark: Mark) -> Result<()> {
        if self.has_mark(player.id, mark) {
            return Ok(());
        } else if self.marks.len() >= MAX_MARKS {
            return Err(Refusal::TournamentFull);
        }
        self.marks.push((player, mark));
        Ok(())
    }

    pub(super) fn unmark(&mut self, player: PlayerId, marks: &[Mark]) {
        self.marks.retain(|(marked, mark)| marked.id != player || !marks.contains(mark));
    }

    fn ask_to_enter(&mut self, player: Player) -> Result<()> {
        if !self.is_late_for(Some(player.id)) {
            // Whoever could simply enter has nothing to ask for.
            return self.check_entry(Some(player.id));
        }
        self.check_room_for(Some(player.id))?;
        if self.has_mark(player.id, Mark::Declined) {
            Err(Refusal::EntryDeclined)
        } else if self.marked(Mark::Asking).count() >= Self::MAX_ASKING {
            Err(Refusal::TooManyAsking)
        } else {
            self.mark(player, Mark::Asking)
        }
    }

    fn decline(&mut self, player: PlayerId) -> Result<()> {
        let is_theirs =
            |(marked, mark): &&mut (Player, Mark)| marked.id == player && *mark == Mark::Asking;
        self.marks.iter_mut().find(is_theirs).ok_or(Refusal::HasNotAsked)?.1 = Mark::Declined;
        Ok(())
    }

    fn let_in(&mut self, entrant: &Entrant) -> Result<()> {
        let player = entrant.player.id;
        let before = self.participation(player);
        if before.is_some_and(Participation::is_in) {
            return Ok(());
        }
        self.check_letting_in(player)?;
        // Removing someone first must not be a way to put them back against their will.
        let stays_out = self.has_mark(player, Mark::StaysOut);
        let number = self.put_in(entrant);
        if stays_out {
            self.competitors[number].participation = Participation::Withdrawn;
        }
        if before.is_some() {
            let mark = if stays_out { Mark::StaysOut } else { Mark::BroughtBack };
            self.mark(entrant.player.clone(), mark)?;
        }
        if self.is_all_play_all() && number >= self.field {
            // They take the place that makes the field even, and meet whoever would have sat out.
            // Nobody past the field has been paired, so no fixture has either number.
            self.competitors.swap(self.field, number);
            self.field += 1;
        }
        Ok(())
    }
}
