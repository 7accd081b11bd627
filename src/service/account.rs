//! Signing in, and changes to an account. Each change reaches every screen of its player.

use std::sync::Arc;

use tokio::sync::MutexGuard;

use super::caller::{Caller, SessionUpdate};
use super::{Credential, Result, Service, WayIn};
use crate::dictionary::Lang;
use crate::protocol::{
    AccountChange, AccountCommand, Belonging, Code, Dismissal, Identity, Kind, Me, Password,
    PlayerId, RecoveryCode, Refusal, Reply, Setting, Settings, SshKey, Visit,
};
use crate::store::Db;

impl Service {
    /// Nothing else changes this account, or signs in to it, while the guard is held.
    pub(super) async fn lock_account(&self, player: PlayerId) -> MutexGuard<'_, ()> {
        self.account_locks[player.0.unsigned_abs() as usize % self.account_locks.len()].lock().await
    }

    /// Refuses to let a guest become someone else, unless they have agreed to leave all that they
    /// have now. They may have begun more on another screen since they were asked.
    pub async fn ensure_free_to_leave(&self, me: Option<&Me>, agreed: &[Belonging]) -> Result<()> {
        let Some(me) = me.filter(|me| me.player.kind == Kind::Guest) else { return Ok(()) };
        let belongings = self.agenda(me.clone()).await?.belongings();
        if belongings.iter().all(|belonging| agreed.contains(belonging)) {
            return Ok(());
        }
        Err(Refusal::WouldLeave(belongings))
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
            WayIn::Resume(code) => return self.resume(code).await,
            WayIn::Invitation(ref code, lang) => match self.enter_by(code, lang).await {
                Err(Refusal::NeedsName) => &visitor.credential,
                entered => return entered,
            },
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

    async fn resume(&self, code: Code) -> Result<SessionUpdate> {
        let proof = self.service.accounts.resume(self.visitor.origin, code).await?;
        self.sign_in(proof.player, &Credential::Secret(proof)).await
    }

    /// Ends every other session of the account, since any of them may be a thief's.
    async fn recover(
        &self,
        name: &str,
        code: RecoveryCode,
        new: Password,
    ) -> Result<SessionUpdate> {
        let Service { accounts, lobby, .. } = &*self.service;
        let (origin, own_session) = (self.visitor.origin, self.session);
        new.check_length()?;
        let player = accounts.check_recovery_code(origin, name, &code).await?;
        // This comes first, or the code would be used up with no way to see the next one.
        self.ensure_not_banned(self.identity(Some(&player)))?;
        let _lock = self.service.lock_account(player.id).await;
        let (me, next_code) = accounts.recover(origin, player.id, &code, new).await?;
        let spared = move |visit: &Visit| visit.session == own_session;
        lobby.dismiss(player.id, Dismissal::PasswordChanged, spared).await?;
        lobby.account_changed(me.clone()).await?;
        Ok(SessionUpdate::Replying(self.enter(me).await?.into(), Reply::RecoveryCode(next_code)))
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

    pub(super) fn ensure_not_banned(&self, who: Identity) -> Result<()> {
        self.service.ban_on(who).map_or(Ok(()), |notice| Err(Refusal::Banned(notice)))
    }

    pub(super) async fn enter(&self, me: Me) -> Result<SessionUpdate> {
        self.service.ensure_invited(Some(&me))?;
        self.ensure_not_banned(self.identity(Some(&me.player)))?;
        if self.player() == Ok(me.player.id) {
            return Ok(SessionUpdate::Reply(Reply::Done));
        }
        let credential = &self.visitor.credential;
        let browser = credential.browser().map(|browser| browser.id);
        let visit = Visit {
            session: self.session,
            address: self.visitor.origin.address,
            key: credential.key_behind().cloned(),
            browser,
        };
        Ok(SessionUpdate::SignedIn(self.service.lobby.enter(me, visit).await?))
    }

    pub async fn account(&self, command: AccountCommand) -> Result<SessionUpdate> {
        let (agreed, command) = match command {
            AccountCommand::Leaving(agreed, command) => (agreed, *command),
            command => (Vec::new(), command),
        };
        if !matches!(command, AccountCommand::Change(_)) {
            self.service.ensure_free_to_leave(self.me().ok().as_deref(), &agreed).await?;
        }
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
            AccountCommand::Resume(code) => self.resume(code).await,
            AccountCommand::Enter(code, lang) => self.enter_by(&code, lang).await,
            AccountCommand::Enrol { code, name, password, settings } => {
                self.enrol(&code, name, password, settings).await
            }
            AccountCommand::Recover { name, code, new } => self.recover(&name, code, new).await,
            AccountCommand::Change(change) => self.change(change).await.map(SessionUpdate::Reply),
            // No front end wraps one agreement in another.
            AccountCommand::Leaving(..) => Err(Refusal::Internal),
        }
    }

    async fn change(&self, change: AccountChange) -> Result<Reply> {
        let Service { accounts, lobby, store, .. } = &*self.service;
        let key = self.visitor.credential.key();
        let id = self.player()?;
        let _lock = self.service.lock_account(id).await;
        // The operator may have reset the password while this command waited for the lock.
        if self.dismissal().is_some() {
            return Err(Refusal::NeedsAccount);
        }
        let mut reply = Reply::Done;
        let me = match change {
            AccountChange::SetPassword { current, new } => {
                let (me, code) = self.set_password(current, new).await?;
                reply = Reply::RecoveryCode(code);
                me
            }
            AccountChange::NewRecoveryCode { current } => {
                if !self.prove_ownership(current).await?.has_password {
                    return Err(Refusal::NeedsAccount);
                }
                let (me, code) = accounts.replace_recovery_code(self.visitor.origin, id).await?;
                reply = Reply::RecoveryCode(code);
                me
            }
            AccountChange::Rename(name) => accounts.rename(id, &name).await?,
            AccountChange::Set(setting @ Setting::FriendsOnly(true)) => {
                let me = accounts.set(id, setting).await?;
                self.decline_strangers(&me).await?;
                me
            }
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
                store.write(Db::forget_old_pages).await?;
                return Ok(reply);
            }
        };
        lobby.account_changed(me).await.map(|()| reply)
    }

    /// Takes the account's password, if it has one, unless one of its keys let the visitor in.
    async fn prove_ownership(&self, current: Option<Password>) -> Result<Arc<Me>> {
        let me = self.me()?;
        if me.has_password && !opens(&me, self.visitor.credential.key_behind()) {
            let current = current.ok_or(Refusal::WrongPassword)?;
            self.service
                .accounts
                .check_password(self.visitor.origin, &me.player.name, current)
                .await?;
        }
        Ok(me)
    }

    /// Whoever else came in by the old password is signed out.
    async fn set_password(
        &self,
        current: Option<Password>,
        new: Password,
    ) -> Result<(Me, RecoveryCode)> {
        let accounts = &self.service.accounts;
        let origin = self.visitor.origin;
        let before = self.prove_ownership(current).await?;
        let own_session = self.session;
        let own_browser = self.visitor.credential.browser().map(|browser| browser.id);
        let (me, code) = accounts.set_password(origin, before.player.id, new, own_browser).await?;
        let spared = move |visit: &Visit| match visit.browser {
            _ if visit.session == own_session || !before.has_password => true,
            Some(browser) => Some(browser) == own_browser,
            None => opens(&before, visit.key.as_ref()),
        };
        self.service.lobby.dismiss(me.player.id, Dismissal::PasswordChanged, spared).await?;
        Ok((me, code))
    }
}
