//! What a friend's link leads to. Only its button takes a seat, so a messenger's preview takes
//! none.

use axum::response::{IntoResponse, Redirect, Response};

use super::prelude::*;
use super::table;
use crate::present::tournament;
use crate::protocol::Code;
use crate::service::Lead;

pub async fn show(mut reader: Reader, Path(code): Path<String>) -> Result<Response, Problem> {
    let code = Code::find(&code);
    let lead =
        reader.service().follow_code(reader.visitor.origin, code.clone(), reader.id()).await?;
    match &lead {
        Lead::Table(offer) => reader.welcome_in(offer.terms.format.lang),
        Lead::Tournament(listing) => reader.welcome_in(listing.plan.format.lang),
        Lead::Game(_) | Lead::OwnTournament(_) => {}
    }
    let lang = reader.lang;
    let (headline, terms, label) = match &lead {
        Lead::Game(id) => {
            return Ok(Redirect::to(&reader.href(&format!("/game/{id}"))).into_response());
        }
        Lead::OwnTournament(id) => {
            return Ok(Redirect::to(&reader.href(&format!("/tournament/{id}"))).into_response());
        }
        Lead::Table(offer) => {
            let has_account = reader.has_account() || offer.needs_an_account();
            (
                text::offer::headline(lang, offer),
                describe::offer(lang, offer, has_account),
                text::offer::acceptance(offer, !reader.has_account()),
            )
        }
        Lead::Tournament(listing) => {
            let terms = tournament::terms(lang, &listing.plan);
            let label =
                if listing.takes_newcomers() { "tournament-enter" } else { "tournament-ask" };
            (tournament::invitation(lang, listing), terms, label)
        }
    };
    let words = if let Lead::Table(offer) = &lead { offer.terms.format.lang } else { reader.words };
    let needs_an_account = matches!(&lead, Lead::Table(offer) if offer.needs_an_account());
    let start = if let Lead::Tournament(listing) = &lead {
        tournament::coming_start(listing)
    } else {
        None
    };
    let main = html! {
        div.narrow.stack {
            form.card method="post" action=(reader.action(&format!("/join/{}", code.reveal()))) {
                h1 { (headline) }
                p.quiet { (terms) }
                @if let Some(start) = start { (controls::start(&reader, start)) }
                (controls::complaint(&reader))
                @if let Lead::Table(offer) = &lead { (table::seats(lang, offer)) }
                @if needs_an_account && !reader.has_account() {
                    @if reader.me.is_none() { (controls::required_name_field(&reader, "")) }
                    (controls::password_field(lang, "password"))
                } @else {
                    (controls::name_if_new(&reader))
                }
                button.primary.large { (t!(lang, label)) }
                (controls::needs_script(lang))
            }
            section.card {
                h2 { (t!(lang, "lobby-rules")) }
                p { (t!(lang, "welcome-tagline")) }
                (board::example(lang))
                (super::lesson::link_from_invitation(&reader, words, code.reveal()))
            }
        }
    };
    let page = with_preview(Page::new(headline, main), &lead, &reader);
    Ok(page.unlisted().render(&reader).into_response())
}

/// A messenger fetches the preview for everyone in a chat, so it is in the language of play.
fn with_preview(page: Page, lead: &Lead, reader: &Reader) -> Page {
    let (lang, title, about) = match lead {
        Lead::Table(offer) => {
            let lang = offer.terms.format.lang;
            let terms = describe::offer(lang, offer, offer.needs_an_account());
            (lang, text::offer::headline(lang, offer), terms)
        }
        Lead::Tournament(listing) => {
            let lang = listing.plan.format.lang;
            let start = tournament::starts(lang, listing, &reader.site.time_zone);
            let about =
                Vec::from_iter(start.into_iter().chain([tournament::terms(lang, &listing.plan)]));
            (lang, tournament::invitation(lang, listing), about.join(" · "))
        }
        Lead::Game(_) | Lead::OwnTournament(_) => return page,
    };
    page.previewed(title, format!("{about}. {}", t!(lang, "welcome-tagline")))
}
