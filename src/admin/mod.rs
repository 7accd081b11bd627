//! The operator's commands: each is parsed, handed to the service, and answered in English.

mod command;
pub mod socket;

use std::sync::Arc;
use std::time::Duration;

use humantime::format_duration;
use russh::keys::ssh_key::Fingerprint;

use crate::protocol::{Census, GameId, Sanction};
use crate::service::{self, OperatorError, Service, Status};
pub use command::AdminCommand;
use command::{Decision, Target};

type Result<T> = std::result::Result<T, OperatorError>;

/// Returns what to print. Whatever changes something is logged, without what it printed.
pub async fn execute(service: Arc<Service>, command: AdminCommand) -> Result<String> {
    service::to_its_end(async move {
        let printed = carry_out(&service, command.clone()).await?;
        if !command.only_reads() {
            tracing::warn!(?command, "the operator acted");
        }
        Ok(printed)
    })
    .await
}

async fn carry_out(service: &Service, command: AdminCommand) -> Result<String> {
    let say = |text: &'static str| move |()| text.to_owned();
    match command {
        AdminCommand::Status => service.status().await.map(status),
        AdminCommand::Online => {
            let lines = service.visits().await?.into_iter().map(|(player, visit)| {
                let key = visit.key.map_or("-".to_owned(), |key| key.fingerprint);
                format!("{:<16}  {:<7}  {:<15}  {key}\n", player.name, player.kind, visit.address)
            });
            Ok(lines.collect())
        }
        AdminCommand::Announce { text } => service.announce(&text.join(" ")).map(say("Announced.")),
        AdminCommand::Kick { name } => {
            service.kick(service.player_named(&name).await?.id).await.map(say("Disconnected."))
        }
        AdminCommand::Mute { name } => service
            .set_sanction(Sanction::Mute(service.player_named(&name).await?.id), true)
            .await
            .map(say("In force.")),
        AdminCommand::Unmute { name } => service
            .set_sanction(Sanction::Mute(service.player_named(&name).await?.id), false)
            .await
            .map(say("Lifted.")),
        AdminCommand::Ban(target) => {
            service.set_sanction(ban_of(service, target).await?, true).await.map(say("In force."))
        }
        AdminCommand::Unban(target) => {
            service.set_sanction(ban_of(service, target).await?, false).await.map(say("Lifted."))
        }
        AdminCommand::Bans => Ok(service.sanctions().await?.into_iter().map(sanction).collect()),
        AdminCommand::Rename { name, new_name } => service
            .rename(service.player_named(&name).await?.id, &new_name)
            .await
            .map(say("Renamed.")),
        AdminCommand::ResetPassword { name } => {
            let password = service.reset_password(&service.player_named(&name).await?).await?;
            Ok(format!("New password: {}", password.reveal()))
        }
        AdminCommand::Abort { game } => service.abort(GameId(game)).await.map(say("Aborted.")),
        AdminCommand::Words { decision: None } => {
            let lines = service.word_reports().await?.into_iter().map(|(report, count)| {
                format!("{count:>5}  {}  {:<7}  {}\n", report.lang, report.fault, report.word)
            });
            Ok(lines.collect())
        }
        AdminCommand::Words { decision: Some(Decision::Accept { lang, word }) } => {
            Ok(format!("Written to {}.", service.accept_reports(lang, &word).await?.display()))
        }
        AdminCommand::Words { decision: Some(Decision::Dismiss { lang, word }) } => {
            service.dismiss_reports(lang, &word).await.map(say("Dismissed."))
        }
        AdminCommand::Reload => {
            service.reload_words().await.map(say("The word files are in force."))
        }
    }
}

fn status(Status { up, census, set_aside, puzzle_ahead }: Status) -> String {
    let Census { players, waiting, offers, games } = census;
    let mut lines = vec![
        format!("version: {}", env!("CARGO_PKG_VERSION")),
        format!("up: {}", format_duration(Duration::from_secs(up.as_secs()))),
        format!("players online: {players}"),
        format!("in the queue: {waiting}"),
        format!("open tables and challenges: {offers}"),
        format!("unfinished games: {games}"),
    ];
    lines.extend(puzzle_ahead.map(|day| {
        format!(
            "the clock is behind the daily puzzle, which stays that of {}",
            day.start().strftime("%F")
        )
    }));
    lines.extend(set_aside.iter().map(|line| format!("set aside: {line}")));
    lines.join("\n")
}

fn sanction((sanction, name): (Sanction, Option<String>)) -> String {
    let name_of = |id| name.unwrap_or_else(|| format!("#{id}"));
    match sanction {
        Sanction::Mute(id) => format!("mute {}\n", name_of(id)),
        Sanction::BanAccount(id) => format!("ban account {}\n", name_of(id)),
        Sanction::BanKey(fingerprint) => format!("ban key {}\n", fingerprint.escape_debug()),
        Sanction::BanNetwork(network) => format!("ban network {network}\n"),
    }
}

async fn ban_of(service: &Service, target: Target) -> Result<Sanction> {
    match target {
        Target::Account { name } => Ok(Sanction::BanAccount(service.player_named(&name).await?.id)),
        Target::Key { fingerprint } => match fingerprint.parse::<Fingerprint>() {
            Ok(fingerprint) => Ok(Sanction::BanKey(fingerprint.to_string())),
            Err(_) => Err(OperatorError::Other(
                "expected a fingerprint such as SHA256:…, as `balda admin online` prints".into(),
            )),
        },
        Target::Network { network } => Ok(Sanction::BanNetwork(network)),
    }
}
