//! Reporting a player, and reading such reports.

use std::sync::Arc;

use super::caller::{Caller, OpenGame, TableTalk};
use super::{Result, Service, operator};
use crate::protocol::{Complaint, Grievance, Me, PlayerId, QuotedLine, Refusal, quote};
use crate::store::complaints;

impl TableTalk {
    pub fn at(game: &OpenGame) -> Self {
        let view = game.views.borrow();
        Self { record: Arc::clone(&view.record), chat: Arc::clone(&view.chat) }
    }

    /// The lines to quote, or `None` if the accused neither played here nor said anything here.
    fn evidence(&self, accused: PlayerId, viewer: &Me) -> Option<Vec<QuotedLine>> {
        let seen = self.chat.iter().filter(|line| !self.record.hides(line, viewer));
        let lines = quote(&Vec::from_iter(seen.cloned()), accused, Some(self.record.id));
        (self.record.seat_of(accused).is_some() || !lines.is_empty()).then_some(lines)
    }
}

impl Caller {
    /// The lines come from the server's own chats, so nobody can put words in another's mouth.
    pub async fn complain(&self, accused: PlayerId, grievance: Grievance) -> Result<()> {
        let Service { store, lobby, report_rate, complaint_rate, .. } = &*self.service;
        let mut me = Me::clone(&*self.me()?);
        let reporter = me.player.id;
        if reporter == accused {
            return Err(Refusal::Yourself);
        }
        if !report_rate.admits(&reporter) || !complaint_rate.admits_from(self.visitor.origin) {
            return Err(Refusal::TooManyAttempts);
        }
        // People block first and report afterwards, which must not hide what they had seen.
        me.blocked.retain(|blocked| blocked.id != accused);
        me.follows.insert(accused);

        let overview = Arc::clone(&lobby.overview().borrow());
        let mut lines = quote(&overview.seen_by(Some(&me)).chat, accused, None);
        if let Some(tournament) = &self.tournament {
            lines.extend(quote(&tournament.view().seen_by(Some(&me)).chat, accused, None));
        }
        let mut game = None;
        for table in
            self.last_table.clone().into_iter().chain(self.open.as_ref().map(TableTalk::at))
        {
            if let Some(said) = table.evidence(accused, &me) {
                lines.extend(said);
                game = Some(table.record.id);
            }
        }
        store
            .write(move |db| complaints::add(db, reporter, accused, grievance, game, &lines))
            .await?;
        tracing::info!(player = %accused, %grievance, "a player is reported");
        Ok(())
    }
}

impl Service {
    pub async fn complaints(&self) -> operator::Result<Vec<Complaint>> {
        Ok(self.store.read(|db| complaints::list(db, None)).await?)
    }

    pub async fn dismiss_complaint(&self, id: i64) -> operator::Result<()> {
        let was_there = self.store.write(move |db| complaints::remove(db, id)).await?;
        operator::ensure(
            was_there,
            "there is no such complaint; `balda admin complaints` lists them",
        )
    }
}
