//! Signing browsers in and out.

use jiff::Timestamp;

use super::{Accounts, Token};
use crate::protocol::{Browser, BrowserId, Me, PlayerId, Refusal, SshKey};
use crate::store::browsers::{self, Carrier};
use crate::store::{account, guests};

impl Accounts {
    pub async fn issue_token(
        &self,
        carrier: Carrier,
        player: PlayerId,
        key: Option<SshKey>,
    ) -> Result<Token, Refusal> {
        let token = Token::random();
        let hash = token.hash();
        self.store
            .write(move |db| {
                browsers::add(db, carrier, &hash, player, key.as_ref(), Timestamp::now())
            })
            .await?;
        Ok(token)
    }

    /// The player whom a token signs in, unless the token is wrong or has expired.
    pub async fn by_token(
        &self,
        carrier: Carrier,
        token: &Token,
    ) -> Result<Option<(Browser, Me)>, Refusal> {
        let hash = token.hash();
        let found = self.store.read(move |db| {
            let Some(browser) = browsers::find(db, carrier, &hash, Timestamp::now())? else {
                return Ok(None);
            };
            let me = account::me(db, browser.player)?;
            Ok(Some((browser, me)))
        });
        Ok(found.await?.filter(|(_, me)| self.lets_in(me)))
    }

    /// Uses a link up, and returns the token for a cookie. One write does both, so that two
    /// browsers cannot share a link.
    pub async fn redeem_link(&self, link: &Token) -> Result<Token, Refusal> {
        let token = Token::random();
        let link_hash = link.hash();
        let token_hash = token.hash();
        let redeemed = self.store.write(move |db| {
            let now = Timestamp::now();
            let link =
                browsers::find(db, Carrier::Link, &link_hash, now)?.ok_or(Refusal::DeadLink)?;
            browsers::remove(db, link.id)?;
            browsers::add(db, Carrier::Cookie, &token_hash, link.player, link.key.as_ref(), now)
        });
        redeemed.await?;
        Ok(token)
    }

    /// Gives a browser its whole time again, and a guest theirs.
    pub fn renew_browser(&self, browser: &Browser) {
        let (id, player, now) = (browser.id, browser.player, Timestamp::now());
        self.store.write_behind(move |db| {
            browsers::renew(db, id, now).and_then(|()| guests::note_visit(db, player, now))
        });
    }

    pub async fn set_over_tls(&self, token: &Token) -> Result<(), Refusal> {
        let hash = token.hash();
        Ok(self.store.write(move |db| browsers::set_over_tls(db, &hash)).await?)
    }

    pub async fn sign_out(&self, id: BrowserId) -> Result<(), Refusal> {
        Ok(self.store.write(move |db| browsers::remove(db, id)).await?)
    }
}
