//! Keeps back the chat that the operator has turned off, and what a player does not want from
//! people whom they do not follow.

use std::sync::Arc;

use super::caller::Caller;
use super::{Result, Service};
use crate::protocol::{
    Agenda, Me, News, Notice, Occupant, Offer, Overview, PlayerId, Record, Refusal, TableView,
    TournamentView,
};
use crate::store::friends;

impl Service {
    /// The overview as one viewer may see it, which for a stranger is an empty one.
    pub(super) fn cut_overview(&self, all: Arc<Overview>, viewer: Option<&Me>) -> Arc<Overview> {
        if self.ensure_invited(viewer).is_err() {
            return Arc::default();
        }
        let mut cut = all.seen_by(viewer);
        if !cut.chat.is_empty() && !self.site.now().chat.in_the_lobby() {
            Arc::make_mut(&mut cut).chat.clear();
        }
        cut
    }

    pub(super) fn cut_table(&self, all: Arc<TableView>, viewer: Option<&Me>) -> Arc<TableView> {
        let mut cut = all.seen_by(viewer);
        if !cut.chat.is_empty() && !self.site.now().chat.at_tables() {
            Arc::make_mut(&mut cut).chat = Arc::default();
        }
        cut
    }

    pub(super) fn cut_tournament(
        &self,
        all: &TournamentView,
        viewer: Option<&Me>,
    ) -> TournamentView {
        let mut cut = all.seen_by(viewer);
        if !self.site.now().chat.at_tables() {
            cut.chat = Arc::default();
        }
        cut
    }

    /// A message may have been stored before the operator or the player asked for quiet.
    pub(super) fn is_hushed(&self, notice: &Notice, me: &Me) -> bool {
        let mut senders = notice.others.iter().filter_map(Occupant::id);
        matches!(notice.news, News::Message(_))
            && !(self.site.now().chat.at_tables() && senders.all(|sender| me.hears(sender)))
    }

    pub(super) fn cut_agenda(&self, mut agenda: Arc<Agenda>) -> Arc<Agenda> {
        let Some(me) = agenda.me.clone() else { return agenda };
        if agenda.unseen.iter().any(|notice| self.is_hushed(notice, &me)) {
            let kept = agenda.unseen.iter().filter(|notice| !self.is_hushed(notice, &me));
            Arc::make_mut(&mut agenda).unseen = kept.cloned().collect();
        }
        agenda
    }
}

impl Caller {
    /// The refusal is that of a block, so that it tells nobody who follows whom.
    pub(super) async fn ensure_heard_by(&self, other: PlayerId) -> Result<()> {
        let me = self.player()?;
        let is_shy = self.service.store.read(move |db| friends::is_shy_of(db, other, me)).await?;
        if is_shy { Err(Refusal::Unavailable) } else { Ok(()) }
    }

    /// Offering a rematch is a challenge, but accepting one is not.
    pub(super) async fn ensure_rematch_is_welcome(&self, of: &Record) -> Result<()> {
        let agenda = self.service.lobby.agenda(self.me()?).await?;
        if agenda.rematch_of(of.id).is_none() && agenda.running_rematch_of(of.id).is_none() {
            for other in of.seats.iter().filter_map(Occupant::id) {
                self.ensure_heard_by(other).await?;
            }
        }
        Ok(())
    }

    /// Declines the challenges that were made before the player asked for quiet.
    pub(super) async fn decline_strangers(&self, me: &Me) -> Result<()> {
        let (lobby, id) = (&self.service.lobby, me.player.id);
        let is_unwanted = |offer: &&Offer| offer.invites(id) && !me.hears(offer.host);
        for offer in lobby.agenda(Arc::new(me.clone())).await?.offers.iter().filter(is_unwanted) {
            // Its host may have withdrawn it just now.
            lobby.withdraw(id, offer.id).await.ok();
        }
        Ok(())
    }
}
