//! What the operator can see and do.

use std::time::Duration;

use jiff::Timestamp;
use tokio::time::{Instant, timeout};

use super::Service;
use crate::alarm::Alarm;
use crate::dictionary::files::FileError;
use crate::dictionary::{Lang, SpellingError};
use crate::protocol::{
    Announcement, Census, Day, Dismissal, GameId, Kind, Password, Player, PlayerId, Refusal, Visit,
    plain_text,
};
use crate::store::{self, complaints, puzzles, recovery};
use crate::support::reloadable::Reloadable;
use crate::support::steady_time;
use crate::text::describe;

/// Two lines of the usual terminal, shown for long enough to read them twice.
const MAX_ANNOUNCEMENT_CHARS: usize = 140;
const ANNOUNCEMENT_TIME: Duration = Duration::from_secs(15);

/// How long the status waits for its trial write.
const WRITE_PATIENCE: Duration = Duration::from_secs(10);

/// Why an operator's command failed.
#[derive(Debug, thiserror::Error)]
pub enum OperatorError {
    #[error("{}", describe::refusal(Lang::En, .0, None))]
    Refused(Refusal),
    #[error("{0}")]
    Other(String),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Spelling(#[from] SpellingError),
}

impl From<Refusal> for OperatorError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<store::Error> for OperatorError {
    fn from(error: store::Error) -> Self {
        Self::Refused(error.into())
    }
}

/// The outcome of an operator's command.
pub(super) type Result<T> = std::result::Result<T, OperatorError>;

pub(super) fn ensure(holds: bool, complaint: impl Into<String>) -> Result<()> {
    if holds { Ok(()) } else { Err(OperatorError::Other(complaint.into())) }
}

/// How things stand with the copies of the database that the server makes by itself.
#[derive(Default)]
pub struct Copies {
    pub backup_alarm: Alarm,
    pub removal_alarm: Alarm,
    /// The name of each copy that is kept for a time, and the end of that time.
    pub kept_until: Reloadable<Vec<(String, Timestamp)>>,
}

/// How the server is doing, as `balda admin status` shows it.
pub struct Status {
    pub up: Duration,
    pub backup_age: Option<Duration>,
    pub kept_until: Vec<(String, Timestamp)>,
    /// What is wrong with the database, its disk or its backups.
    pub troubles: Vec<String>,
    pub census: Census,
    pub complaints: usize,
    /// Each row of the database, and each line of a word file, that is passed over, and why.
    pub set_aside: Vec<String>,
    /// The day of the open puzzle, if the wall clock is behind it.
    pub puzzle_ahead: Option<Day>,
}

impl Service {
    pub async fn status(&self) -> Result<Status> {
        self.audit().await;
        let today = Day::of(Timestamp::now());
        let open_day = self.store.read(move |db| puzzles::open_day(db, today)).await.ok();
        Ok(Status {
            up: self.started.elapsed(),
            backup_age: self.backup_age(),
            kept_until: self.copies.kept_until.now().to_vec(),
            troubles: self.troubles().await,
            census: self.lobby.census().await?,
            complaints: self.store.read(complaints::count).await.unwrap_or_default(),
            set_aside: [self.store.set_aside(), self.word_lists.mistakes().await].concat(),
            puzzle_ahead: open_day.filter(|&day| day > today),
        })
    }

    async fn troubles(&self) -> Vec<String> {
        // On a quiet server, nothing else would show whether a write works at this moment.
        let trial = self.store.write(|db| recovery::heartbeat(db, steady_time::now()));
        let hangs = timeout(WRITE_PATIENCE, trial).await.is_err();
        let mut troubles = Vec::from_iter(self.store.look_for_the_file().map(String::from));
        troubles.extend(hangs.then(|| "a write to the database has not come back".to_owned()));
        troubles.extend(self.store.troubles());
        troubles.extend(self.copies.backup_alarm.trouble());
        troubles.extend(self.copies.removal_alarm.trouble());
        troubles
    }

    pub fn has_lost_its_database(&self) -> bool {
        self.store.look_for_the_file().is_some()
    }

    /// The time since the last backup that succeeded.
    pub fn backup_age(&self) -> Option<Duration> {
        let age = Timestamp::now().duration_since(self.store.last_backup()?);
        Some(age.try_into().unwrap_or_default())
    }

    pub async fn visits(&self) -> Result<Vec<(Player, Visit)>> {
        Ok(self.lobby.visits().await?)
    }

    pub fn announce(&self, text: &str) -> Result<()> {
        let text = plain_text(text, usize::MAX);
        let fits = (1..=MAX_ANNOUNCEMENT_CHARS).contains(&text.chars().count());
        ensure(fits, format!("an announcement has 1 to {MAX_ANNOUNCEMENT_CHARS} characters"))?;
        let until = (Instant::now() + ANNOUNCEMENT_TIME).into_std();
        self.moderation
            .send_modify(|moderation| moderation.announcement = Some(Announcement { text, until }));
        Ok(())
    }

    pub async fn kick(&self, player: PlayerId) -> Result<()> {
        ensure(
            self.lobby.dismiss(player, Dismissal::Kicked, |_| false).await?,
            "that player is not online",
        )
    }

    pub async fn rename(&self, player: PlayerId, name: &str) -> Result<()> {
        let _lock = self.lock_account(player).await;
        Ok(self.lobby.account_changed(self.accounts.rename(player, name).await?).await?)
    }

    /// Ends every session of the account, since any of them may be a thief's. A guest who has lost
    /// their code gets an account in this way, with all that they had.
    pub async fn reset_password(&self, player: &Player) -> Result<Password> {
        ensure(
            matches!(player.kind, Kind::Account | Kind::Guest),
            "only a person's account has a password",
        )?;
        let _lock = self.lock_account(player.id).await;
        let (password, me) = self.accounts.reset_password(player.id).await?;
        self.lobby.dismiss(player.id, Dismissal::PasswordChanged, |_| false).await?;
        self.lobby.account_changed(me).await?;
        Ok(password)
    }

    pub async fn abort(&self, game: GameId) -> Result<()> {
        match self.lobby.table(game).await? {
            Some(table) => Ok(table.abort().await?),
            None => Err(OperatorError::Other("no game with that id is being played".into())),
        }
    }
}
