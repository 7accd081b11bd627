//! How the operator invites people to the server, and takes an invitation back.

use std::time::Duration;

use jiff::Timestamp;

use super::Service;
use super::operator::{OperatorError, Result, ensure};
use crate::accounts::Obstacle;
use crate::dictionary::Lang;
use crate::protocol::{Admission, Dismissal, EntryCode, Refusal, plain_text};
use crate::store::admissions;
use crate::text::describe;

/// One write makes all the accounts, and no move should wait long behind it.
const MAX_NAMES: usize = 200;
const MAX_QUOTED_CHARS: usize = 40;

fn explain((name, obstacle): (String, Obstacle)) -> String {
    let why = match obstacle {
        Obstacle::Unfit(refusal) => describe::refusal(Lang::En, &refusal, None),
        Obstacle::Repeats(earlier) => format!("The list already has {earlier}."),
        Obstacle::InvitedBefore => {
            "Invited before. If this is the same person, --again replaces their code.".to_owned()
        }
        Obstacle::Taken => {
            "A player has this name. Choose another, or if it is theirs, use reset-password."
                .to_owned()
        }
    };
    format!("\n  \"{}\": {why}", plain_text(&name, MAX_QUOTED_CHARS))
}

impl Service {
    /// Invites each of these people, or with no names anyone who gets the one code.
    pub async fn invite(
        &self,
        names: Vec<String>,
        time: Duration,
        again: bool,
    ) -> Result<Vec<(Admission, EntryCode)>> {
        let is_for_anyone = names.is_empty();
        // The names may be the lines of a file, with its byte order mark and its blank lines.
        let names = names.iter().map(|name| name.trim_start_matches('\u{feff}').trim());
        let names = Vec::from_iter(names.filter(|name| !name.is_empty()).map(str::to_owned));
        ensure(is_for_anyone || !names.is_empty(), "every name in the list is blank")?;
        ensure(names.len() <= MAX_NAMES, format!("invite at most {MAX_NAMES} names at once"))?;
        let until = Timestamp::now().checked_add(time).map_err(|_| Refusal::Internal)?;
        self.accounts.invite(names, until, again).await?.map_err(|obstacles| {
            let reasons = String::from_iter(obstacles.into_iter().map(explain));
            OperatorError::Other(format!("nobody was invited:{reasons}"))
        })
    }

    /// The invitations that are in force.
    pub async fn admissions(&self) -> Result<Vec<Admission>> {
        Ok(self.store.read(|db| admissions::list(db, Timestamp::now())).await?)
    }

    /// `which` is an invitation's number, or else its owner's name. The owner's sessions end too,
    /// since any of them may be a thief's.
    pub async fn withdraw_admission(&self, which: &str) -> Result<()> {
        let owner = self.accounts.by_name(which).await.ok();
        let is_meant = |admission: &Admission| match which.trim_start_matches('#').parse::<i64>() {
            Ok(id) => admission.id == id,
            Err(_) => owner.is_some() && admission.owner == owner,
        };
        let admission = self.admissions().await?.into_iter().find(is_meant).ok_or_else(|| {
            OperatorError::Other("no invitation in force has that name or number".into())
        })?;
        let Some(owner) = admission.owner.as_ref().map(|owner| owner.id) else {
            return Ok(self.accounts.withdraw(admission).await?);
        };
        let _lock = self.lock_account(owner).await;
        self.accounts.withdraw(admission).await?;
        self.lobby.dismiss(owner, Dismissal::InvitationWithdrawn, |_| false).await?;
        Ok(())
    }
}
