//! How a browser comes to be signed in, and how it stops being so.

use std::time::Duration;

use super::caller::Caller;
use super::{Credential, Result, Service, Token, Visitor};
use crate::protocol::{Dismissal, Kind, Me, Player, PlayerId, Refusal, Visit};
use crate::store::browsers::{Carrier, LINK_TIME};
use crate::store::guests;

impl Service {
    /// How long a sign-in link is good for.
    pub const LINK_TIME: Duration = LINK_TIME.unsigned_abs();

    /// The credential that a cookie's token earns, and the player whose token it is.
    pub async fn recognise(&self, token: &Token) -> Result<(Credential, Option<Me>)> {
        Ok(match self.accounts.by_token(Carrier::Cookie, token).await? {
            Some((browser, me)) => {
                if browser.is_due {
                    self.accounts.renew_browser(&browser);
                }
                (Credential::Browser(browser), Some(me))
            }
            None => (Credential::None, None),
        })
    }

    /// Says that a new guest's only way back is a cookie, which their browser may fail to keep.
    /// This is stored before the cookie is sent, or its first showing could go unnoted.
    pub async fn await_cookie(&self, guest: PlayerId) -> Result<()> {
        Ok(self.store.write(move |db| guests::await_cookie(db, guest)).await?)
    }

    /// Makes a token ready to be put in a cookie.
    async fn for_a_cookie(&self, token: Token) -> Result<Token> {
        if self.site.now().web_address.as_ref().is_some_and(|url| url.starts_with("https://")) {
            self.accounts.set_over_tls(&token).await?;
        }
        Ok(token)
    }

    /// A link that signs one browser in to the visitor's account, and how long it is good for.
    pub async fn sign_in_link(&self, visitor: &Visitor) -> Result<(String, Duration)> {
        let start = self.site_for(visitor).link("/sign-in/").ok_or(Refusal::WebIsOff)?;
        Ok((start + self.issue_link(visitor).await?.reveal(), Self::LINK_TIME))
    }

    /// The token of such a link.
    pub async fn issue_link(&self, visitor: &Visitor) -> Result<Token> {
        let player =
            self.identify(&visitor.credential).await?.ok_or(Refusal::UnknownVisitor)?.player;
        if player.kind == Kind::Program {
            return Err(Refusal::PeopleOnly);
        }
        self.ensure_welcome(visitor, Some(&player))?;
        // The credential is read again under the lock, so that no link outlives a reset.
        let _lock = self.lock_account(player.id).await;
        self.identify(&visitor.credential).await?.ok_or(Refusal::UnknownVisitor)?;
        let key = visitor.credential.key_behind().cloned();
        self.accounts.issue_token(Carrier::Link, player.id, key).await
    }

    /// Whom a link would sign in. Looking does not use it up.
    pub async fn owner_of_link(&self, link: &Token) -> Result<Player> {
        let (_, me) =
            self.accounts.by_token(Carrier::Link, link).await?.ok_or(Refusal::DeadLink)?;
        Ok(me.player)
    }

    /// Uses a link up, and returns the token for a cookie.
    pub async fn redeem_link(&self, link: &Token) -> Result<Token> {
        // A dead link is refused by a read, so that guesses never reach the writer.
        self.owner_of_link(link).await?;
        self.for_a_cookie(self.accounts.redeem_link(link).await?).await
    }

    /// Ends a browser's token, and the sessions of all its tabs.
    pub async fn sign_out(&self, credential: &Credential) -> Result<()> {
        let Some(browser) = credential.browser() else { return Ok(()) };
        let id = browser.id;
        let _lock = self.lock_account(browser.player).await;
        self.accounts.sign_out(id).await?;
        let spared = move |visit: &Visit| visit.browser != Some(id);
        self.lobby.dismiss(browser.player, Dismissal::SignedOut, spared).await.map(drop)
    }
}

impl Caller {
    pub async fn issue_cookie(self) -> Result<Token> {
        let player = self.player()?;
        let _lock = self.service.lock_account(player).await;
        // The password that let this session in may have been reset since.
        if self.dismissal().is_some() {
            return Err(Refusal::WrongPassword);
        }
        let token = self.service.accounts.issue_token(Carrier::Cookie, player, None).await?;
        self.service.for_a_cookie(token).await
    }
}
