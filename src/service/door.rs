//! What a stranger may do on a closed server, and coming in by an invitation.

use super::caller::{Caller, SessionUpdate};
use super::{Credential, Result, Service, Visitor};
use crate::accounts::Newcomer;
use crate::dictionary::Lang;
use crate::protocol::{
    AccountCommand, Admission, Command, EntryCode, Me, Password, Refusal, Reply, Settings,
};

/// The ways to stop being a stranger. Any command that is not listed here is closed to one.
fn is_a_way_in(command: &Command) -> bool {
    matches!(
        command,
        Command::Account(
            AccountCommand::SignIn { .. }
                | AccountCommand::Recover { .. }
                | AccountCommand::Enter(..)
                | AccountCommand::Enrol { .. }
        )
    )
}

impl Service {
    /// Refuses a stranger. What only reads has no session to do this, so each front end calls it
    /// once for every request, ahead of all but the ways in.
    pub fn ensure_invited(&self, me: Option<&Me>) -> Result<()> {
        let site = self.site.now();
        if site.shuts_out(me.map(|me| &me.player)) { Err(site.not_invited()) } else { Ok(()) }
    }

    /// What an invitation is for. Looking does not use it.
    pub async fn admission(&self, visitor: &Visitor, code: &EntryCode) -> Result<Admission> {
        self.accounts.admission(visitor.origin, code).await
    }
}

impl Caller {
    pub(super) fn ensure_allowed(&self, command: &Command) -> Result<()> {
        if is_a_way_in(command) {
            return Ok(());
        }
        self.service.ensure_invited(self.me().ok().as_deref())
    }

    pub(super) async fn enter_by(&self, code: &EntryCode, lang: Lang) -> Result<SessionUpdate> {
        let Service { accounts, .. } = &*self.service;
        let admission = self.service.admission(&self.visitor, code).await?;
        let owner = admission.owner.ok_or(Refusal::NeedsName)?;
        // The code is read again under the lock, so that no session outlives its withdrawal.
        let _lock = self.service.lock_account(owner.id).await;
        let me = accounts.identify(&Credential::Secret(accounts.enter(code, lang).await?)).await?;
        self.enter(me.ok_or(Refusal::DeadInvitation)?).await
    }

    pub(super) async fn enrol(
        &self,
        code: &EntryCode,
        name: String,
        password: Option<Password>,
        settings: Settings,
    ) -> Result<SessionUpdate> {
        self.ensure_not_banned(self.identity(None))?;
        let key = self.visitor.credential.key().cloned();
        let newcomer = Newcomer { name, key, password, settings };
        let (me, recovery) =
            self.service.accounts.enrol(self.visitor.origin, code, newcomer).await?;
        let reply = recovery.map_or(Reply::Done, Reply::RecoveryCode);
        Ok(SessionUpdate::Replying(self.enter(me).await?.into(), reply))
    }
}
