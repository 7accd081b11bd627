//! Signing in, and changes to an account. Each change reaches every screen of its player.

use tokio::sync::MutexGuard;

use super::caller::{Caller, SessionUpdate};
use super::{Credential, Result, Service, WayIn};
use crate::dictionary::Lang;
use crate::protocol::{
    AccountChange, AccountCommand, Dismissal, Identity, Kind, Me, Password, PlayerId, Refusal,
    Reply, Settings, SshKey, Visit,
};
use crate::store::Db;

impl Service {
    /// Nothing else changes this account, or signs in to it, while the guard is held.
    pub(super) async fn lock_account(&self, player: PlayerId) -> MutexGuard<'_, ()> {
        self.account_locks[player.0.unsigned_abs() as usize % self.account_locks.len()].lock().await
    }
}

fn opens(me: &Me, key: Option<&SshKey>) -> bool {
    me.keys.iter().any(|(own, _)| Some(own) == key)
}

impl Caller {
    pub async fn arrive(self, way_in: WayIn) -> Result<SessionUpdate> {
        let accounts = &self.service.accounts;
        let visitor = &self.visitor;
        let credential = match way_in {
            WayIn::Resume(code) => {
                let proof = accounts.resume(visitor.origin, code).await?;
                return self.sign_in(proof.player, &Credential::Secret(proof)).await;
            }
            WayIn::Program if visitor.credential.key().is_none() => return Err(Refusal::NeedsKey),
            _ => &visitor.credential,
        };
        let is_program = matches!(way_in, WayIn::Program);
        match accounts.identify(credential).await? {
            Some(me) if is_program && me.player.kind != Kind::Program => Err(Refusal::PersonsKey),
            Some(me) => self.sign_in(me.player.id, credential).await,
            None if is_program => {
                let name = accounts.suggest_name(&visitor.name, Lang::En).await?;
                self.register(Kind::Program, &name, Settings::in_language(Lang::En)).await
            }
            None => Ok(SessionUpdate::Reply(Reply::Done)),
        }
    }

    /// The account is read again under its lock, so that a change in between cannot be missed.
    async fn sign_in(&self, player: PlayerId, credential: &Credential) -> Result<SessionUpdate> {
        let _lock = self.service.lock_account(player).await;
        self.enter(self.service.accounts.identify(credential).await?.ok_or(Refusal::WrongPassword)?)
            .await
    }

    async fn register(&self, kind: Kind, name: &str, settings: Settings) -> Result<SessionUpdate> {
        self.ensure_not_banned(Identity { is_guest: kind == Kind::Guest, ..self.identity(None) })?;
        let key = self.visitor.credential.key().cloned();
        self.enter(
            self.service.accounts.register(self.visitor.origin, kind, key, name, settings).await?,
        )
        .await
    }

    fn ensure_not_banned(&self, who: Identity) -> Result<()> {
        self.service.ban_on(who).map_or(Ok(()), |notice| Err(Refusal::Banned(notice)))
    }

    async fn enter(&self, me: Me) -> Result<SessionUpdate> {
        self.ensure_not_banned(self.identity(Some(&me.player)))?;
        if self.player() == Ok(me.player.id) {
            return Ok(SessionUpdate::Reply(Reply::Done));
        }
        let credential = &self.visitor.credential;
        let browser = credential.browser().map(|browser| browser.id);
        if let Some(browser) = browser {
            self.service.accounts.renew_browser(browser);
        }
        let visit = Visit {
            session: self.session,
            address: self.visitor.origin.address,
            key: credential.key_behind().cloned(),
            browser,
        };
        Ok(SessionUpdate::SignedIn(self.service.lobby.enter(me, visit).await?))
    }

    pub async fn account(&self, command: AccountCommand) -> Result<SessionUpdate> {
        match command {
            AccountCommand::Register { name, settings } => {
                let kind = if self.visitor.credential.key().is_some() {
                    Kind::Account
                } else {
                    Kind::Guest
                };
                self.register(kind, &name, settings).await
            }
            AccountCommand::SignIn { name, password } => {
                let proof = self
                    .service
                    .accounts
                    .check_password(self.visitor.origin, &name, password)
                    .await?;
                self.sign_in(proof.player, &Credential::Secret(proof)).await
            }
            AccountCommand::Change(change) => {
                self.change(change).await.map(|()| SessionUpdate::Reply(Reply::Done))
            }
        }
    }

    async fn change(&self, change: AccountChange) -> Result<()> {
        let Service { accounts, lobby, store, .. } = &*self.service;
        let key = self.visitor.credential.key();
        let id = self.player()?;
        let _lock = self.service.lock_account(id).await;
        // The operator may have reset the password while this command waited for the lock.
        if self.dismissal().is_some() {
            return Err(Refusal::NeedsAccount);
        }
        let me = match change {
            AccountChange::SetPassword { current, new } => self.set_password(current, new).await?,
            AccountChange::Rename(name) => accounts.rename(id, &name).await?,
            AccountChange::Set(setting) => accounts.set(id, setting).await?,
            AccountChange::LinkKey => {
                accounts.link_key(id, key.cloned().ok_or(Refusal::NeedsKey)?).await?
            }
            AccountChange::RemoveKey { fingerprint } => {
                let me = accounts.remove_key(id, fingerprint).await?;
                let left = me.clone();
                let spared = move |visit: &Visit| {
                    visit.browser.is_none()
                        || visit.key.is_none()
                        || opens(&left, visit.key.as_ref())
                };
                lobby.dismiss(id, Dismissal::SignedOut, spared).await?;
                me
            }
            AccountChange::Block { player, blocked } => {
                let me = accounts.block(id, player, blocked).await?;
                lobby.blocks_changed(self.entrant().await?).await?;
                me
            }
            AccountChange::Follow { player, followed } => {
                accounts.follow(id, player, followed).await?
            }
            AccountChange::Delete => {
                accounts.delete(id).await?;
                lobby.account_deleted(id).await?;
                // This comes after the lobby's own writes, which remove the name from offers.
                return Ok(store.write(Db::forget_old_pages).await?);
            }
        };
        lobby.account_changed(me).await
    }

    /// Whoever else came in by the old password is signed out.
    async fn set_password(&self, current: Option<Password>, new: Password) -> Result<Me> {
        let accounts = &self.service.accounts;
        let origin = self.visitor.origin;
        let before = self.me()?;
        if before.has_password && !opens(&before, self.visitor.credential.key()) {
            accounts
                .check_password(origin, &before.player.name, current.ok_or(Refusal::WrongPassword)?)
                .await?;
        }
        let own_session = self.session;
        let own_browser = self.visitor.credential.browser().map(|browser| browser.id);
        let me = accounts.set_password(origin, before.player.id, new, own_browser).await?;
        let spared = move |visit: &Visit| match visit.browser {
            _ if visit.session == own_session || !before.has_password => true,
            Some(browser) => Some(browser) == own_browser,
            None => opens(&before, visit.key.as_ref()),
        };
        self.service.lobby.dismiss(me.player.id, Dismissal::PasswordChanged, spared).await?;
        Ok(me)
    }
}
