//! Which browsers take a player's pushes. The web front end sends them.

use jiff::Timestamp;

use super::{Result, Service, Visitor};
use crate::protocol::{Agenda, Endpoint, PlayerId, Refusal, Subscription};
use crate::store::{account, push};

impl Service {
    /// The address is judged by its text alone, and nothing is sent to it now.
    pub async fn subscribe(&self, visitor: &Visitor, subscription: Subscription) -> Result<()> {
        self.admit(visitor)?;
        let browser = visitor.credential.browser().ok_or(Refusal::UnknownVisitor)?.clone();
        self.site.now().push_host(&subscription.endpoint).ok_or(Refusal::UnknownPushService)?;
        Ok(self.store.write(move |db| push::subscribe(db, &browser, &subscription)).await?)
    }

    pub async fn unsubscribe(&self, visitor: &Visitor) -> Result<()> {
        self.admit(visitor)?;
        let browser = visitor.credential.browser().ok_or(Refusal::UnknownVisitor)?.id;
        Ok(self.store.write(move |db| push::unsubscribe(db, browser)).await?)
    }

    /// Those of the player's browsers that are signed in now.
    pub async fn subscriptions(&self, player: PlayerId) -> Result<Vec<Subscription>> {
        Ok(self.store.read(move |db| push::subscriptions(db, player, Timestamp::now())).await?)
    }

    /// For an address that its push service no longer knows.
    pub async fn forget_endpoint(&self, endpoint: Endpoint) -> Result<()> {
        Ok(self.store.write(move |db| push::remove_endpoint(db, &endpoint)).await?)
    }

    /// What a player's screens would know, for a player who has none open.
    pub async fn agenda_of_absent(&self, player: PlayerId) -> Result<Agenda> {
        let me = self.store.read(move |db| account::me(db, player)).await?;
        self.ensure_invited(Some(&me))?;
        self.agenda(me).await
    }
}
