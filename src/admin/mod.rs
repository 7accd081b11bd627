//! The operator's commands, carried out by the running server.

mod command;
pub mod socket;
mod word_lists;

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use humantime::format_duration;
use tokio::time::Instant;

use crate::dictionary::Lang;
use crate::protocol::{
    Announcement, Census, Dismissal, GameId, Kind, Player, Refusal, Sanction, plain_text,
};
use crate::session::Services;
use crate::store::{players, sanctions};
use crate::ui::describe;
pub use command::Command;
use command::Target;
pub use word_lists::WordLists;

/// Two lines of the usual terminal, shown for long enough to read them twice.
const MAX_ANNOUNCEMENT_CHARS: usize = 140;
const ANNOUNCEMENT_TIME: Duration = Duration::from_secs(15);

pub struct Admin {
    pub services: Arc<Services>,
    pub word_lists: WordLists,
    pub started: Instant,
}

/// Puts the server's refusals into words for the operator.
trait Explain<T> {
    fn explain(self) -> Result<T>;
}

impl<T, E: Into<Refusal>> Explain<T> for Result<T, E> {
    fn explain(self) -> Result<T> {
        self.map_err(|why| anyhow!(describe::refusal(Lang::En, &why.into(), None)))
    }
}

impl Admin {
    /// Returns what to print. Whatever changes something is logged, without what it printed.
    pub async fn execute(&self, command: Command) -> Result<String> {
        let outcome = self.carry_out(command.clone()).await;
        if outcome.is_ok() && !command.only_reads() {
            tracing::warn!(?command, "the operator acted");
        }
        outcome
    }

    async fn carry_out(&self, command: Command) -> Result<String> {
        let Services { lobby, accounts, rulings, .. } = &*self.services;
        match command {
            Command::Status => self.status().await,
            Command::Online => self.online().await,
            Command::Announce { text } => {
                let text = plain_text(&text.join(" "), usize::MAX);
                let length = text.chars().count();
                ensure!(
                    (1..=MAX_ANNOUNCEMENT_CHARS).contains(&length),
                    "an announcement has 1 to {MAX_ANNOUNCEMENT_CHARS} characters"
                );
                let until = (Instant::now() + ANNOUNCEMENT_TIME).into_std();
                rulings.send_modify(|rulings| {
                    rulings.announcement = Some(Announcement { text, until })
                });
                Ok("Announced.".into())
            }
            Command::Kick { name } => {
                let online = lobby
                    .dismiss(self.player(&name).await?.id, Dismissal::Kicked)
                    .await
                    .explain()?;
                ensure!(online, "that player is not online");
                Ok("Disconnected.".into())
            }
            Command::Mute { name } => {
                self.rule(Sanction::Mute(self.player(&name).await?.id), true).await
            }
            Command::Unmute { name } => {
                self.rule(Sanction::Mute(self.player(&name).await?.id), false).await
            }
            Command::Ban(target) => self.rule(self.ban_of(target).await?, true).await,
            Command::Unban(target) => self.rule(self.ban_of(target).await?, false).await,
            Command::Bans => self.sanctions().await,
            Command::Rename { name, new_name } => {
                let me =
                    accounts.rename(self.player(&name).await?.id, &new_name).await.explain()?;
                lobby.player_changed(me.player).await.explain()?;
                Ok("Renamed.".into())
            }
            Command::ResetPassword { name } => {
                let player = self.player(&name).await?;
                ensure!(player.kind == Kind::Account, "only a person's account has a password");
                Ok(format!(
                    "New password: {}",
                    accounts.reset_password(player.id).await.explain()?.reveal()
                ))
            }
            Command::Abort { game } => {
                let table = lobby.table(GameId(game)).await.explain()?;
                table.context("no game with that id is being played")?.abort().await.explain()?;
                Ok("Aborted.".into())
            }
            Command::Words { verdict } => self.word_lists.review(verdict).await,
            Command::Reload => {
                self.word_lists.reload().await.map(|()| "The word files are in force.".into())
            }
        }
    }

    async fn player(&self, name: &str) -> Result<Player> {
        self.services.accounts.by_name(name).await.explain()
    }

    async fn status(&self) -> Result<String> {
        let Census { players, waiting, offers, games } =
            self.services.lobby.census().await.explain()?;
        let up = format_duration(Duration::from_secs(self.started.elapsed().as_secs()));
        let version = env!("CARGO_PKG_VERSION");
        Ok(format!(
            "version: {version}\nup: {up}\nplayers online: {players}\nin the queue: {waiting}\nopen tables and challenges: {offers}\nunfinished games: {games}"
        ))
    }

    async fn online(&self) -> Result<String> {
        let lines =
            self.services.lobby.visits().await.explain()?.into_iter().map(|(player, visit)| {
                let key = visit.key.map_or("-".to_owned(), |key| key.fingerprint);
                format!("{:<16}  {:<7}  {:<15}  {key}", player.name, player.kind, visit.address)
            });
        Ok(Vec::from_iter(lines).join("\n"))
    }

    async fn ban_of(&self, target: Target) -> Result<Sanction> {
        Ok(match target {
            Target::Account { name } => Sanction::BanAccount(self.player(&name).await?.id),
            Target::Key { fingerprint } => Sanction::BanKey(fingerprint.parse::<russh::keys::ssh_key::Fingerprint>()
                .map_err(|_| anyhow!("expected a fingerprint such as SHA256:…, as `balda admin online` prints"))?.to_string()),
            Target::Network { network } => Sanction::BanNetwork(network),
        })
    }

    async fn rule(&self, sanction: Sanction, imposed: bool) -> Result<String> {
        let stored = self
            .services
            .store
            .write(move |db| Ok((sanctions::set(db, &sanction, imposed)?, sanctions::all(db)?)));
        let (changed, in_force) = stored.await.explain()?;
        self.services.rulings.send_modify(|rulings| rulings.sanctions = in_force);
        match (imposed, changed) {
            (true, _) => Ok("In force.".into()),
            (false, true) => Ok("Lifted.".into()),
            (false, false) => {
                bail!("no such ban or mute is in force; `balda admin bans` lists them")
            }
        }
    }

    async fn sanctions(&self) -> Result<String> {
        let lines = self.services.store.read(|db| {
            let name = |id| players::by_id(db, id).map_or(format!("#{id}"), |player| player.name);
            let line = |sanction| match sanction {
                Sanction::Mute(id) => format!("mute {}", name(id)),
                Sanction::BanAccount(id) => format!("ban account {}", name(id)),
                Sanction::BanKey(fingerprint) => format!("ban key {fingerprint}"),
                Sanction::BanNetwork(network) => format!("ban network {network}"),
            };
            Ok(Vec::from_iter(sanctions::all(db)?.into_iter().map(line)))
        });
        Ok(lines.await.explain()?.join("\n"))
    }
}
