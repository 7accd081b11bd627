//! Waiting for a quick match.

use axum::response::{IntoResponse, Redirect, Response};

use super::prelude::*;
use crate::web::parts::layout::logo;

pub async fn show(reader: Reader) -> Result<Response, Problem> {
    let agenda = agenda_of(&reader).await?;
    Ok(match (page(&reader, &agenda), agenda.live_game) {
        (Some(page), _) => page.render(&reader).into_response(),
        (None, Some(id)) => Redirect::to(&reader.href(&format!("/game/{id}"))).into_response(),
        (None, None) => Redirect::to(&reader.href("/")).into_response(),
    })
}

/// Nothing for someone who is not in the queue.
pub fn page(reader: &Reader, agenda: &Agenda) -> Option<Page> {
    let (lang, (format, since)) = (reader.lang, agenda.seeking?);
    let me = reader.me.as_ref()?;
    let rung = me.next_rung[format.lang].number();
    let offers_a_bot = since.elapsed() >= reader.site.bot_offer;
    let main = html! {
        section.card.narrow.centred {
            div.waiting { (logo(lang)) }
            h1 { (t!(lang, "queue-looking", count = format.players.get() - 1)) }
            p { (describe::format(lang, format)) " · " span.clock data-spent=(since.elapsed().as_millis()) {} }
            (controls::needs_script(lang))
            @if offers_a_bot { p.quiet { (t!(lang, "web-or-a-bot")) } }
            form.stack method="post" action=(reader.action("/play")) {
                (controls::hidden_format(format))
                @if offers_a_bot {
                    @if me.may_play_rated_bots(format) {
                        button name="with" value="ladder" { (t!(lang, "bot-rated", number = rung)) }
                    }
                    button name="with" value="bot" { (t!(lang, "bot-practice", number = rung)) }
                }
                (ask(&Ask::StopSeeking, &t!(lang, "complaint-cancel")))
            }
        }
    };
    Some(Page::new(t!(lang, "lobby-quick-match"), main).live(Topic::Queue).unlisted())
}
