//! Serves one channel's command line: a terminal session, a one-shot command, or the API.

use std::sync::Arc;

use super::commands::request::{self, Request};
use super::commands::{history, inbox, qr, reading, review, tournaments};
use super::streams::{Failure, Gone, Output, Streams};
use super::{api, interactive, waiting_room};
use crate::dictionary::Lang;
use crate::limits::count_refusal;
use crate::protocol::{Refusal, plain_text};
use crate::service::{Credential, Service, Visitor};
use crate::text::describe;

/// The exit status of a command that Ctrl-C has ended, as a shell gives it.
const INTERRUPTED: u32 = 130;

/// A command is quoted back to its sender up to this length.
const MAX_QUOTED_CHARS: usize = 300;

/// Serves one command line, which is empty for a plain `ssh`, and returns the exit status.
pub async fn run(
    service: Arc<Service>,
    visitor: Visitor,
    command: Vec<u8>,
    streams: &Streams<impl Output>,
) -> Result<u32, Gone> {
    let mut lang = streams.environment.lang().unwrap_or(service.site.now().default_lang);
    let input = streams.input.clone();
    let (for_serving, asker, asked) = (Arc::clone(&service), visitor.clone(), command.clone());
    let served = tokio::select! {
        biased;
        served = serve(for_serving, asker, asked, &mut lang, streams) => served,
        () = input.flooded() => Err(Failure::Flooded),
    };
    let (status, complaint) = match served {
        Err(Failure::Flooded) => {
            count_refusal("input_bytes");
            streams.restore_terminal().await?;
            (1, t!(lang, "bye-flood"))
        }
        Ok(()) => return Ok(0),
        Err(Failure::Interrupted) => return Ok(INTERRUPTED),
        Err(Failure::Gone) => return Err(Gone),
        Err(Failure::Usage(text)) => (2, text),
        Err(Failure::Refused(
            refusal @ (Refusal::UnknownVisitor | Refusal::NeedsAccount | Refusal::NotInvited(_)),
        )) => (1, Box::pin(how_to_sign_in(&service, &visitor, &refusal, &command, lang)).await),
        Err(Failure::Refused(refusal)) => (1, describe::refusal(lang, &refusal, None)),
    };
    streams.output.write_error(streams.lines(&complaint)).await?;
    Ok(status)
}

/// Explains a refusal for want of an account. OpenSSH gets in before it would ask for a password,
/// so the owner of one has to be told how to give it.
async fn how_to_sign_in(
    service: &Service,
    visitor: &Visitor,
    refusal: &Refusal,
    command: &[u8],
    lang: Lang,
) -> String {
    if let Credential::Refused(cause) = &visitor.credential {
        return describe::refusal(lang, cause, None);
    }
    if let Ok(Some(_)) = service.identify(&visitor.credential).await {
        return describe::refusal(lang, refusal, None);
    }
    let asked = plain_text(&String::from_utf8_lossy(command), MAX_QUOTED_CHARS);
    let target = format!("{} {asked}", service.site_for(visitor).ssh_target);
    let advice = t!(lang, "shell-with-a-password", line = target);
    match refusal {
        Refusal::NotInvited(_) => format!("{}\n{advice}", describe::refusal(lang, refusal, None)),
        _ => format!("{} {advice}", describe::refusal(lang, &Refusal::UnknownVisitor, None)),
    }
}

/// `spoken` becomes the language of the visitor's account, so that a complaint is in that too.
async fn serve(
    service: Arc<Service>,
    visitor: Visitor,
    command: Vec<u8>,
    spoken: &mut Lang,
    streams: &Streams<impl Output>,
) -> Result<(), Failure> {
    service.admit(&visitor)?;
    let me = Box::pin(service.identify(&visitor.credential)).await.ok().flatten();
    if let Some(me) = &me {
        *spoken = me.settings.interface;
    }
    let lang = *spoken;
    let request = request::parse(&command, service.limits.now().line_bytes.get(), lang)
        .map_err(Failure::Usage)?;
    // A screen is where a stranger signs in, and its session shows them nothing until then. An
    // invitation with no terminal is only told to ask for one.
    let is_a_way_in = match &request {
        Request::Screen(entry) => {
            streams.terminal.is_some() || matches!(entry, request::Entry::Invitation(_))
        }
        _ => false,
    };
    if !is_a_way_in {
        service.ensure_invited(me.as_ref())?;
    }
    let player = me.map(|me| me.player.id);
    let is_for_the_lobby = is_a_way_in && matches!(request, Request::Screen(request::Entry::Lobby));
    if is_for_the_lobby && Box::pin(service.has_to_wait(player)).await {
        Box::pin(waiting_room::wait(&service, player.is_some(), lang, streams)).await?;
    }
    if streams.environment.names_another_encoding() && !matches!(request, Request::Screen(_)) {
        streams.output.write_error(streams.lines(&t!(lang, "needs-unicode"))).await?;
    }
    let text = match (request, streams.terminal) {
        (Request::Screen(entry), Some(size)) => {
            return interactive::run(service, visitor, lang, entry, size, streams).await;
        }
        (Request::Screen(request::Entry::Lobby) | Request::Help, _) => {
            reading::help(&service.site_for(&visitor), lang)
        }
        (Request::Screen(_), None) => {
            let asked = plain_text(&String::from_utf8_lossy(&command), 100);
            return Err(Failure::Usage(t!(
                lang,
                "shell-needs-terminal",
                line = service.site_for(&visitor).ssh_line(&asked)
            )));
        }
        (Request::Api, _) => return Box::pin(api::run(service, visitor, streams)).await,
        (Request::Export(code), _) => {
            return Box::pin(history::export(service, &visitor, code, streams)).await;
        }
        (Request::Web, _) => {
            let (link, time) = Box::pin(service.sign_in_link(&visitor)).await?;
            // The advice goes apart from the link, so that a script can hand the link to a browser.
            let advice = t!(lang, "shell-web-link", minutes = time.as_secs() / 60);
            streams.output.write_error(streams.lines(&advice)).await?;
            match qr::of_link(&link, streams, lang) {
                Some(code) => format!("{code}\n{link}"),
                None => link,
            }
        }
        (Request::Tournaments(request), _) => {
            Box::pin(tournaments::answer(service, &visitor, request, lang)).await?
        }
        (Request::Inbox { clear, json }, _) => {
            inbox::print(&Box::pin(service.inbox_of(&visitor, clear)).await?, json, lang)?
        }
        (Request::Turns { wait, json }, _) => tokio::select! {
            text = Box::pin(reading::turns(&service, &visitor, wait, json, lang)) => text?,
            () = streams.interrupted() => return Err(Failure::Interrupted),
        },
        (Request::Review { id, json }, _) => tokio::select! {
            text = Box::pin(review::answer(&service, &visitor, id, json, lang)) => text?,
            () = streams.interrupted() => return Err(Failure::Interrupted),
        },
        (Request::Report(query), _) => {
            Box::pin(reading::answer(&service, &visitor, query, lang)).await?
        }
    };
    Ok(streams.output.write(streams.lines(&text)).await?)
}
