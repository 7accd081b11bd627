//! A tournament: the standings, what comes next for the reader, the games and the chat.

use axum::response::Redirect;

use super::game;
use super::prelude::*;
use crate::protocol::{TournamentId, TournamentView};
use crate::rules::tournament::Score;

/// The reader's own row is shown wherever it stands. The JSON has them all.
const MOST_STANDINGS: usize = 100;
/// Of those in play, top boards first, and of those that are over.
const MOST_GAMES: usize = 30;

pub async fn find(id: &str, reader: &Reader) -> Result<TournamentView, Refusal> {
    let id = id.parse().map(TournamentId).map_err(|_| Refusal::NoSuchTournament)?;
    reader.service().tournament(id, reader.me.as_deref()).await
}

pub async fn show(reader: Reader, Path(id): Path<String>) -> Shown {
    Ok(page(&reader, &find(&id, &reader).await?).render(&reader))
}

pub async fn show_for_game(reader: Reader, Path(id): Path<String>) -> Result<Redirect, Problem> {
    let id = reader.service().tournament_of(game::read_id(&id)?, reader.id()).await?;
    Ok(Redirect::to(&reader.href(&format!("/tournament/{id}"))))
}

pub fn page(reader: &Reader, view: &TournamentView) -> Page {
    let (lang, tournament) = (reader.lang, &view.tournament);
    let listing = tournament.listing();
    let title = text::tournament::title(lang, &listing);
    let terms = text::tournament::terms_as_played(lang, tournament);
    let headline = text::tournament::headline(lang, view);
    let main = html! {
        div.columns {
            div.stack {
                section.card #head {
                    h1 { bdi { (title) } }
                    p.quiet { (terms) }
                    p.row.spread.wrap {
                        b { (headline) }
                        @if let Some((milestone, deadline)) = view.countdown {
                            span { (text::tournament::milestone(lang, milestone)) " " (controls::countdown(lang, deadline)) }
                        }
                    }
                    p.accent #outlook role="status" { (reader.id().and_then(|me| text::tournament::outlook(lang, view, me)).unwrap_or_default()) }
                    @if let Some(code) = view.code.as_ref().filter(|_| listing.takes_newcomers()) {
                        p { (t!(lang, "tournament-send")) }
                        (controls::invitation(reader, code))
                    }
                    (actions(reader, view))
                }
                (standings(reader, view))
            }
            div.stack {
                (games(reader, view))
                @if reader.me.is_some() { (chat::chat(reader, &t!(lang, "lobby-chat"), &view.chat, &[], true)) }
            }
        }
    };
    let page = Page::new(title, main)
        .described(format!("{headline} · {terms}"))
        .live(Topic::Tournament(tournament.id));
    if tournament.plan.private { page.unlisted() } else { page }
}

fn actions(reader: &Reader, view: &TournamentView) -> Markup {
    let (lang, tournament) = (reader.lang, &view.tournament);
    let Some(me) = reader.id() else {
        let here = format!("/tournament/{}", tournament.id);
        return html! { @if tournament.is_open_to(None) { (controls::welcome_form(reader, &here)) } };
    };
    let asking = |ask, label, question| ask_after(&ask, &t!(lang, label), Some(t!(lang, question)));
    html! {
        div.row.wrap #actions {
            @if tournament.is_open_to(Some(me)) { (primary_ask(&Ask::EnterTournament, &t!(lang, "tournament-enter"))) }
            @if tournament.may_be_started_by(me) { (asking(Ask::StartTournament, "tournament-start", "tournament-start-question")) }
            @if tournament.may_be_left_by(me) { (asking(Ask::LeaveTournament, "tournament-withdraw", "tournament-withdraw-question")) }
            @if tournament.may_be_cancelled_by(me) { (asking(Ask::CancelTournament, "tournament-cancel", "tournament-cancel-question")) }
        }
    }
}

fn standings(reader: &Reader, view: &TournamentView) -> Markup {
    let (lang, tournament) = (reader.lang, &view.tournament);
    let own = reader.id().and_then(|me| tournament.number_of(me));
    let shown = view
        .standings
        .iter()
        .enumerate()
        .filter(|&(place, score)| place < MOST_STANDINGS || Some(score.entrant) == own);
    html! {
        section.card #standings {
            h2 { (t!(lang, "tournament-standings")) " · " (t!(lang, "tournament-entrants", count = view.standings.len())) }
            @if view.standings.is_empty() {
                p.quiet { (t!(lang, "tournament-nobody")) }
            } @else {
                table.ranks {
                    thead {
                        tr {
                            th { "#" }
                            th { (t!(lang, "field-name")) }
                            @if tournament.fixtures.is_empty() { th { (t!(lang, "measure-rating")) } }
                            @else { th { (t!(lang, "tournament-column-points")) } th { (t!(lang, "tournament-column-tie")) } }
                        }
                    }
                    tbody { @for (place, score) in shown { (standing(reader, view, place, score)) } }
                }
            }
        }
    }
}

fn standing(reader: &Reader, view: &TournamentView, place: usize, score: &Score) -> Markup {
    let (lang, competitor) = (reader.lang, &view.tournament.competitors[score.entrant]);
    let (player, has_begun) = (&competitor.player, !view.tournament.fixtures.is_empty());
    html! {
        tr.own[reader.id() == Some(player.id)] id={ "entrant" (player.id) } {
            // Before the start there are no ranks and no points, and the rating says more.
            td { @if view.tournament.is_won_by(score) { "★" } @else if has_begun { (score.rank) } @else { (place + 1) } }
            td {
                (lists::player_link(reader, player, &describe::player(lang, player))) " "
                small { (text::tournament::participation(lang, competitor.participation).unwrap_or_default()) }
                @if reader.id().is_some_and(|me| view.tournament.may_remove(me, player.id)) {
                    @let question = format!("{}. {}", player.name, t!(lang, "tournament-remove-question"));
                    (ask_after(&Ask::RemoveFromTournament(player.id), &t!(lang, "tournament-remove"), Some(question)))
                }
            }
            @if has_begun { td { b { (score.points) } } td.quiet { (score.buchholz) } } @else { td.quiet { (competitor.rating) } }
        }
    }
}

fn games(reader: &Reader, view: &TournamentView) -> Markup {
    let lang = reader.lang;
    let results =
        Vec::from_iter(text::tournament::results(lang, &view.tournament).take(MOST_GAMES));
    html! {
        @if !view.games.is_empty() {
            section.card #games {
                h2 { (t!(lang, "lobby-playing-now")) }
                ul.rows { @for game in view.games.iter().take(MOST_GAMES) { (lists::game_row(reader, game)) } }
            }
        }
        @if !results.is_empty() {
            section.card #results {
                h2 { (t!(lang, "tournament-results")) }
                ul.rows { @for (id, line) in &results { (lists::row(reader, &format!("/game/{id}"), line, "")) } }
            }
        }
    }
}
