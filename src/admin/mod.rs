//! The operator's commands: each is parsed, handed to the service, and answered in English.

mod command;
mod invitations;
mod moderation;
mod printout;
mod rated_play;
pub mod socket;

use std::sync::{Arc, Mutex, PoisonError};

use russh::keys::ssh_key::Fingerprint;

use crate::limits::Span;
use crate::protocol::{GameId, Sanction, TournamentId};
use crate::service::{self, OperatorError, Service};
pub use command::Request;
use command::{
    AdminCommand, BanTarget, ComplaintDecision, InvitationDecision, SanctionTerms, WordDecision,
};
use printout::Printout;

type Result<T> = std::result::Result<T, OperatorError>;

/// Puts the settings file in force, and says what has changed.
type ReloadSettings = dyn FnMut() -> anyhow::Result<String> + Send;

/// The operator's way into a running server.
pub struct Console {
    service: Arc<Service>,
    reload_settings: Mutex<Box<ReloadSettings>>,
}

impl Console {
    pub fn new(
        service: Arc<Service>,
        reload_settings: impl FnMut() -> anyhow::Result<String> + Send + 'static,
    ) -> Arc<Self> {
        Arc::new(Self { service, reload_settings: Mutex::new(Box::new(reload_settings)) })
    }

    /// Returns what to print. Every try at a change is logged, without what it printed.
    pub async fn execute(self: Arc<Self>, request: Request) -> Result<String> {
        let Request { command, json, typed } = request;
        service::spawn_uncancellable(async move {
            let is_logged = !command.only_reads();
            let outcome = self.carry_out(command).await;
            match &outcome {
                Ok(_) if is_logged => tracing::warn!("the operator acted: {typed}"),
                Err(error) if is_logged => tracing::error!("the operator failed: {typed}: {error}"),
                _ => {}
            }
            outcome.map(|printout| if json { printout.json.to_string() } else { printout.text })
        })
        .await
    }

    async fn carry_out(&self, command: AdminCommand) -> Result<Printout> {
        let service = &*self.service;
        let id_of = async |name: &str| service.find_player(name).await.map(|player| player.id);

        let impose = async |sanction, SanctionTerms { time, reason }| {
            service
                .impose(sanction, time.map(Span::get), reason.as_deref())
                .await
                .map(moderation::imposed)
        };
        match command {
            AdminCommand::Status => service.status().await.map(printout::status),
            AdminCommand::Online => service.visits().await.map(printout::online),
            AdminCommand::Announce { text } => {
                service.announce(&text.join(" "))?;
                Ok(Printout::message("Announced."))
            }
            AdminCommand::Invite { names, time, again } => {
                let invited = service.invite(names, time.get(), again).await?;
                Ok(invitations::slips(&invited, &service.site.now()))
            }
            AdminCommand::Invitations { decision: None } => {
                Ok(service.admissions().await?.iter().map(invitations::listed).collect())
            }
            AdminCommand::Invitations {
                decision: Some(InvitationDecision::Withdraw { which }),
            } => {
                service.withdraw_admission(&which).await?;
                Ok(Printout::message("Withdrawn."))
            }
            AdminCommand::Kick { name } => {
                service.kick(id_of(&name).await?).await?;
                Ok(Printout::message("Disconnected."))
            }
            AdminCommand::Player { name } => {
                let id = id_of(&name).await?;
                let play = self.service.rated_play(id).await?;
                let dossier = service.dossier(id).await.map(moderation::dossier);
                dossier.map(|dossier| rated_play::add_to(dossier, &play))
            }
            AdminCommand::Complaints { decision: None } => {
                Ok(service.complaints().await?.iter().map(moderation::complaint).collect())
            }
            AdminCommand::Complaints { decision: Some(ComplaintDecision::Dismiss { id }) } => {
                service.dismiss_complaint(id).await?;
                Ok(Printout::message("Dismissed."))
            }
            AdminCommand::Mute { name, terms } => {
                impose(Sanction::Mute(id_of(&name).await?), terms).await
            }
            AdminCommand::Unmute { name } => {
                service.lift_from(&name, Sanction::Mute).await?;
                Ok(Printout::message("Lifted."))
            }
            AdminCommand::Unlist { name, terms } => {
                impose(Sanction::Unlist(id_of(&name).await?), terms).await
            }
            AdminCommand::Relist { name } => {
                service.lift_from(&name, Sanction::Unlist).await?;
                Ok(Printout::message("Lifted."))
            }
            AdminCommand::Ban { target, terms, confirm } => {
                if !confirm {
                    refuse_if_very_wide(&target)?;
                }
                impose(ban_of(service, target).await?, terms).await
            }
            AdminCommand::Unban(BanTarget::Account { name }) => {
                service.lift_from(&name, Sanction::BanAccount).await?;
                Ok(Printout::message("Lifted."))
            }
            AdminCommand::Unban(target) => {
                service.lift(ban_of(service, target).await?).await?;
                Ok(Printout::message("Lifted."))
            }
            AdminCommand::Bans => {
                Ok(service.sanctions().await?.iter().map(moderation::sanction).collect())
            }
            AdminCommand::Rename { name, new_name } => {
                service.rename(id_of(&name).await?, &new_name).await?;
                Ok(Printout::message("Renamed."))
            }
            AdminCommand::ResetPassword { name } => {
                let password = service.reset_password(&service.find_player(&name).await?).await?;
                Ok(Printout::message(format!("New password: {}", password.reveal())))
            }
            AdminCommand::Abort { game } => {
                service.abort(GameId(game)).await?;
                Ok(Printout::message("Aborted."))
            }
            AdminCommand::Cancel { tournament } => {
                service.cancel_tournament(TournamentId(tournament)).await?;
                Ok(Printout::message("Cancelled."))
            }
            AdminCommand::Words { decision: None } => {
                service.word_reports().await.map(printout::word_reports)
            }
            AdminCommand::Words { decision: Some(WordDecision::Accept { lang, word }) } => {
                let file = service.accept_reports(lang, &word).await?;
                Ok(Printout::message(format!("Written to {}.", file.display())))
            }
            AdminCommand::Words { decision: Some(WordDecision::Dismiss { lang, word }) } => {
                service.dismiss_reports(lang, &word).await?;
                Ok(Printout::message("Dismissed."))
            }
            AdminCommand::Reload => self.reload().await.map(Printout::message),
        }
    }

    async fn reload(&self) -> Result<String> {
        let reloaded = {
            let mut reload = self.reload_settings.lock().unwrap_or_else(PoisonError::into_inner);
            reload()
        };
        let settings = reloaded
            .map_err(|error| OperatorError::Other(format!("{error:#} (no setting has changed)")))?;
        match self.service.reload_words().await {
            Ok(()) => Ok(format!("{settings}\nThe word files are in force.")),
            Err(error) => Err(OperatorError::Other(format!("{error}. {settings}"))),
        }
    }
}

fn refuse_if_very_wide(target: &BanTarget) -> Result<()> {
    if let BanTarget::Network { network } = *target
        && let Some(extent) = moderation::great_extent(network)
    {
        return Err(OperatorError::Other(format!(
            "{network} is {extent}, so nobody was banned; if you mean it, add --confirm"
        )));
    }
    Ok(())
}

async fn ban_of(service: &Service, target: BanTarget) -> Result<Sanction> {
    match target {
        BanTarget::Account { name } => {
            Ok(Sanction::BanAccount(service.find_player(&name).await?.id))
        }
        BanTarget::Key { fingerprint } => match fingerprint.parse::<Fingerprint>() {
            Ok(fingerprint) => Ok(Sanction::BanKey(fingerprint.to_string())),
            Err(_) => Err(OperatorError::Other(
                "expected a fingerprint such as SHA256:…, as `balda admin online` prints".into(),
            )),
        },
        BanTarget::Network { network } => Ok(Sanction::BanNetwork(network)),
    }
}
