//! The home page, which for a player is the lobby.

use super::prelude::*;
use crate::present::tournament;
use crate::protocol::{Offer, Overview, Showcase, TrainingSummary};
use crate::web::parts::layout::logo;

const MOST_ROWS: usize = 8;

pub async fn show(reader: Reader) -> Shown {
    let overview = reader.service().overview(reader.me.as_deref());
    Ok(page(&reader, &overview, &agenda_of(&reader).await?, None).render(&reader))
}

pub fn page(
    reader: &Reader,
    overview: &Overview,
    agenda: &Agenda,
    training: Option<&TrainingSummary>,
) -> Page {
    let lang = reader.lang;
    let main = html! {
        div.columns {
            div.stack {
                (play_now(reader, overview))
                (own_games(reader, agenda))
                (train(reader, training))
            }
            div.stack {
                section.card #terminal {
                    h2 { (t!(lang, "web-in-a-terminal")) }
                    (controls::copyable(&format!("ssh {}", reader.site.ssh_target), &t!(lang, "web-copy")))
                    p.quiet { (t!(lang, "web-host-key")) " " code { (reader.web.host_key) } }
                }
                (showcase(reader, overview.just_played.as_ref()))
                (going_on(reader, overview))
                @if reader.me.is_some() { (chat::chat(reader, &t!(lang, "lobby-chat"), &overview.chat, &[], true)) }
            }
        }
    };
    Page::new(t!(lang, "web-home-title"), main).live(Topic::Lobby)
}

fn play_now(reader: &Reader, overview: &Overview) -> Markup {
    let lang = reader.lang;
    let waiting: usize = Lang::ALL.iter().map(|&words| overview.waiting[words]).sum();
    html! {
        form.card.hero #play method="post" action=(reader.action("/play")) {
            @if reader.me.is_none() {
                h1 { (logo(lang)) }
                p.lead { (t!(lang, "welcome-tagline")) }
            } @else {
                h1 { (t!(lang, "lobby-group-play")) }
            }
            @if let Some(motd) = &reader.site.motd[lang] { p.accent { (motd) } }
            div.fields { (controls::name_if_new(reader)) (controls::words_select(reader)) }
            button.primary.large name="with" value="anyone" { (t!(lang, "lobby-quick-match")) }
            div.fields {
                button name="with" value="friend" { (t!(lang, "lobby-with-a-friend")) }
                button name="with" value="bot" { (t!(lang, "lobby-bot")) }
            }
            (controls::needs_script(lang))
            p.row.spread.wrap {
                a href=(reader.href("/play")) { (t!(lang, "web-more-ways")) }
                a href=(reader.href("/join")) { (t!(lang, "tables-by-code")) }
                small { (t!(lang, "lobby-crowd", online = overview.online_count, waiting = waiting)) }
            }
        }
    }
}

fn own_games(reader: &Reader, agenda: &Agenda) -> Markup {
    let lang = reader.lang;
    let live = agenda.live_game.map(|id| (format!("/game/{id}"), "web-game-is-on"));
    let tournament =
        tournament::own(agenda).map(|id| (format!("/tournament/{id}"), "tournaments-yours"));
    let others = Vec::from_iter(live.into_iter().chain(tournament));
    let label = |offer: &Offer| match reader.id() {
        Some(me) if offer.invites(me) => describe::invitation(lang, offer),
        Some(me) if offer.host == me => {
            t!(lang, "games-own-table", table = text::offer::label(lang, offer))
        }
        _ => t!(lang, "games-waiting", table = text::offer::label(lang, offer)),
    };
    html! {
        @if !(agenda.slow_games.is_empty() && agenda.offers.is_empty() && others.is_empty()) {
            section.card #games {
                h2 { (t!(lang, "lobby-games")) }
                ul.rows {
                    @for (path, label) in &others { (lists::row(reader, path, &t!(lang, label), "")) }
                    @for game in &agenda.slow_games { (lists::game_row(reader, game)) }
                    @for offer in &agenda.offers {
                        (lists::row(reader, &format!("/game/{}", offer.id), &label(offer), &describe::clock(lang, offer.terms.clock)))
                    }
                }
            }
        }
    }
}

fn train(reader: &Reader, summary: Option<&TrainingSummary>) -> Markup {
    let lang = reader.lang;
    let [puzzles, rush, missed] =
        summary.map(|summary| text::training::drill_states(lang, summary)).unwrap_or_default();
    let daily =
        summary.map(|summary| text::training::daily_state(lang, summary)).unwrap_or_default();
    html! {
        section.card #train {
            h2 { (t!(lang, "lobby-group-train")) }
            ul.rows {
                (lists::row(reader, "/puzzle", &t!(lang, "lobby-puzzle"), &daily))
                (lists::row(reader, "/train/puzzles", &t!(lang, "measure-puzzles"), &puzzles))
                (lists::row(reader, "/train/rush", &t!(lang, "measure-rush"), &rush))
                @if reader.me.is_some() { (lists::row(reader, "/train/missed", &t!(lang, "drill-missed"), &missed)) }
                (lists::row(reader, "/word", &t!(lang, "look-up-title"), ""))
            }
        }
    }
}

/// The last public game, or on a new server a picture of a move.
fn showcase(reader: &Reader, just_played: Option<&Showcase>) -> Markup {
    let lang = reader.lang;
    html! {
        section.card #showcase {
            @if let Some(Showcase { record, dictionary }) = just_played {
                @let longest = record.game.plays().map(|(_, play)| play).max_by_key(|play| play.points());
                h2 { (t!(lang, "lobby-just-played")) }
                figure.showcase {
                    (board::picture(lang, record.game.board(), longest.map(|play| board::Marks::of(play, None)).unwrap_or_default()))
                    figcaption {
                        p { a href=(reader.href(&format!("/game/{}", record.id))) { (describe::scoreline(lang, &record.summary())) } }
                        @if let Some(play) = longest { p { (lists::explained(play, dictionary, record.game.format().lang)) } }
                    }
                }
            } @else {
                h2 { (t!(lang, "lobby-example")) }
                (board::example(lang).unwrap_or_default())
            }
        }
    }
}

fn going_on(reader: &Reader, overview: &Overview) -> Markup {
    let lang = reader.lang;
    let tables = overview.open_tables.iter().filter_map(|offer| Some((offer, offer.open_code()?)));
    html! {
        section.card #now {
            @if !overview.open_tables.is_empty() {
                h2 { (t!(lang, "lobby-tables")) }
                ul.rows {
                    @for (offer, code) in tables.take(MOST_ROWS) {
                        (lists::row(reader, &format!("/join/{}", code.reveal()), &text::offer::label(lang, offer), &describe::clock(lang, offer.terms.clock)))
                    }
                }
            }
            h2 { (t!(lang, "lobby-playing-now")) }
            @if overview.live_games.is_empty() { p.quiet { (t!(lang, "watch-empty")) } }
            ul.rows { @for game in overview.live_games.iter().take(MOST_ROWS) { (lists::game_row(reader, game)) } }
            @if let Some(listing) = &overview.next_tournament {
                h2 { (t!(lang, "tournament-title")) }
                (choices::rows(reader, [&tournament::listed(listing, &reader.bare_world())]))
            }
            @if reader.me.is_some() {
                h2 { (t!(lang, "lobby-online")) }
                p.names { @for player in overview.online.iter().take(3 * MOST_ROWS) { (lists::player_link(reader, player, &player.name)) " " } }
            }
        }
    }
}
