//! A tournament: the standings, what comes next for the reader, the games and the chat.

use std::sync::Arc;

use axum::response::Redirect;

use super::game;
use super::prelude::*;
use crate::present::tournament::{self, ResultRow, Round, TournamentPage};
use crate::protocol::{Agenda, Command, TournamentCommand, TournamentId, TournamentView};
use crate::web::places;

/// The reader's own row is shown wherever it stands. The JSON has them all.
const MOST_STANDINGS: usize = 100;
/// How many of each player's words the page has. The CSV files have the rest.
const MOST_WORDS: usize = 100;

pub async fn find(id: &str, reader: &Reader) -> Result<TournamentView, Refusal> {
    let id = id.parse().map(TournamentId).map_err(|_| Refusal::NoSuchTournament)?;
    reader.service().tournament(id, reader.me.as_deref()).await
}

pub async fn show(reader: Reader, Path(id): Path<String>) -> Shown {
    let view = find(&id, &reader).await?;
    let presenter = TournamentPage::new(view.tournament.id);
    let world = World { tournament: Some(Arc::new(view)), ..reader.bare_world() };
    Ok(presenter.page(&reader, &world).ok_or(Refusal::NoSuchTournament)?.render(&reader))
}

pub async fn show_for_game(reader: Reader, Path(id): Path<String>) -> Result<Redirect, Problem> {
    let id = reader.service().tournament_of(game::read_id(&id)?, reader.id()).await?;
    Ok(Redirect::to(&reader.href(&places::path(&Place::Tournament(id)))))
}

impl LivePage for TournamentPage {
    fn page(&self, reader: &Reader, world: &World) -> Option<Page> {
        let (lang, view) = (world.lang, world.tournament.as_deref()?);
        let main = html! {
            div.columns {
                div.stack {
                    (head(reader, view, world))
                    (standings(reader, view, world))
                    (words(view, world))
                }
                div.stack {
                    (games(reader, view, world))
                    (results(reader, &self.results(view, world), &self.other_results(view, world)))
                    @if world.me.is_some() { (talk(reader, view, world)) }
                }
            }
        };
        let (listing, words) = (view.tournament.listing(), view.tournament.plan.format.lang);
        let state = tournament::starts(words, &listing, &world.site.time_zone)
            .unwrap_or_else(|| tournament::headline(words, view));
        let terms = tournament::terms_as_played(words, &view.tournament);
        let page = Page::new(tournament::title(lang, &listing), main)
            .previewed(tournament::title(words, &listing), format!("{state} · {terms}"))
            .live(Topic::Tournament(self.id));
        Some(if view.tournament.plan.private { page.unlisted() } else { page })
    }

    fn is_waited_on(&self, agenda: &Agenda) -> bool {
        agenda.current_tournament == Some(self.id)
    }

    fn say(&self, text: String, _: &World) -> Option<Command> {
        Some(TournamentCommand::Say(text).into())
    }
}

fn head(reader: &Reader, view: &TournamentView, world: &World) -> Markup {
    let (lang, listing) = (world.lang, view.tournament.listing());
    let start = tournament::coming_start(&listing);
    let countdown = tournament::countdown(lang, view).filter(|_| start.is_none());
    html! {
        section.card #head {
            h1 { bdi { (tournament::title(lang, &listing)) } }
            p.quiet { (tournament::terms_as_played(lang, &view.tournament)) }
            p.row.spread.wrap {
                b { (tournament::headline(lang, view)) }
                @if let Some((label, deadline)) = countdown {
                    span { (label) " " (controls::countdown(lang, deadline)) }
                }
            }
            @if let Some(start) = start { (controls::start(reader, start)) }
            (podium(reader, view))
            div #outlook role="status" {
                @for remark in tournament::remarks(view, world) { (choices::remark(&remark)) }
            }
            @if let Some(code) = tournament::code_to_send(view) {
                p { (t!(lang, "tournament-send")) }
                (controls::invitation(reader, code))
            }
            @let is_late = view.tournament.may_be_asked_by(None);
            @if world.me.is_none() && (is_late || view.tournament.is_open_to(None)) {
                @let label = if is_late { "tournament-ask" } else { "tournament-enter" };
                @let action = places::path(&Place::Tournament(listing.id));
                (controls::newcomer_form(reader, &action, None, &t!(lang, label)))
            } @else {
                (controls::complaint(reader))
            }
            @let actions = tournament::actions(view, world);
            @if !actions.is_empty() {
                div #actions { (choices::buttons(reader, &actions)) }
            }
            @let own = world.my_id().and_then(|me| view.tournament.participation(me));
            @if start.is_some() && own.is_some_and(|own| own.is_in()) {
                (push::at_a_wait(reader, "push-offer-tournament"))
            }
        }
    }
}

fn talk(reader: &Reader, view: &TournamentView, world: &World) -> Markup {
    let is_off = view.tournament.plan.no_chat;
    let title = t!(world.lang, if is_off { "tournament-chat-is-off" } else { "lobby-chat" });
    chat::chat(reader, &title, &view.chat, &[], tournament::silence(view, world).is_none())
}

/// While games go on, the page is sent again and again, so a player gets only their own words.
fn words(view: &TournamentView, world: &World) -> Markup {
    let tournament = &view.tournament;
    let own = world.my_id().and_then(|me| tournament.number_of(me));
    let has_all = tournament.phase.is_over()
        || world.my_id().is_some_and(|me| tournament.is_organised_by(me));
    let is_shown = |&place: &usize| {
        (has_all && place < MOST_STANDINGS) || Some(view.standings[place].entrant) == own
    };
    let rows = Vec::from_iter((0..view.standings.len()).filter(is_shown).filter_map(|place| {
        let made = tournament::words_made(world.lang, place, view, MOST_WORDS)?;
        Some((tournament::standing(place, view, world), made))
    }));
    html! {
        @if !rows.is_empty() {
            section.card #words {
                h2 { (t!(world.lang, "tournament-words")) }
                @for (row, made) in rows {
                    details id={ "words" (row.player.id) } {
                        summary { bdi { (row.name) } " " small { (made.figures) } }
                        p lang=(tournament.plan.format.lang) { (made.words) }
                    }
                }
            }
        }
    }
}

fn podium(reader: &Reader, view: &TournamentView) -> Markup {
    let podium = tournament::podium(view);
    html! {
        @if !podium.is_empty() {
            ol.podium {
                @for (rank, player) in podium {
                    @let name = describe::bare_name(reader.lang, player);
                    li {
                        (lists::player_link(reader, player, &name))
                        b data-rank=(rank) { (rank) }
                    }
                }
            }
        }
    }
}

fn standings(reader: &Reader, view: &TournamentView, world: &World) -> Markup {
    let (lang, count) = (world.lang, view.standings.len());
    let entrants = t!(lang, "tournament-entrants", count = count);
    html! {
        section.card #standings {
            h2 { (t!(lang, "tournament-standings")) " · " (entrants) }
            @if count == 0 {
                p.quiet { (t!(lang, "tournament-nobody")) }
            } @else {
                (table(reader, view, world))
            }
            @if count > MOST_STANDINGS {
                p.quiet { (t!(lang, "tournament-top-of", shown = MOST_STANDINGS, count = count)) }
            }
            p.quiet { (t!(lang, "tournament-scoring")) }
            @if count > 0 { (downloads(lang, view)) }
        }
    }
}

fn downloads(lang: Lang, view: &TournamentView) -> Markup {
    let page = places::path(&Place::Tournament(view.tournament.id));
    html! {
        p.row.wrap {
            a.button href={ (page) "/standings.csv" } download {
                (t!(lang, "tournament-download-standings"))
            }
            @if view.begun().next().is_some() {
                a.button href={ (page) "/games.csv" } download {
                    (t!(lang, "tournament-download-games"))
                }
            }
        }
    }
}

fn table(reader: &Reader, view: &TournamentView, world: &World) -> Markup {
    let own = world.my_id().and_then(|me| view.tournament.number_of(me));
    let is_shown =
        |&place: &usize| place < MOST_STANDINGS || Some(view.standings[place].entrant) == own;
    html! {
        table.ranks.many {
            thead {
                tr {
                    th { "#" }
                    th { (t!(world.lang, "field-name")) }
                    @for column in tournament::columns(world.lang, view) {
                        th { abbr title=(column.name) { (column.brief) } }
                    }
                }
            }
            tbody {
                @for place in (0..view.standings.len()).filter(is_shown) {
                    (standing(reader, place, view, world))
                }
            }
        }
    }
}

fn standing(reader: &Reader, place: usize, view: &TournamentView, world: &World) -> Markup {
    let row = tournament::standing(place, view, world);
    html! {
        tr.own[world.is_me(row.player.id)] id={ "entrant" (row.player.id) } {
            td.accent[row.is_in_top_three] { (row.rank) }
            td {
                (lists::player_link(reader, row.player, &row.name))
                " "
                small { (row.note) }
                @if let Some(removal) = tournament::removal(row.player, view, world) {
                    (choices::button(reader, &removal))
                }
            }
            @for (column, figure) in row.figures.iter().enumerate() {
                @if column == 0 { td { b { (figure) } } } @else { td.quiet { (figure) } }
            }
        }
    }
}

fn games(reader: &Reader, view: &TournamentView, world: &World) -> Markup {
    let (heading, games) = tournament::games_in_play(view, world);
    html! {
        @if !games.is_empty() {
            section.card #games {
                h2 { (heading) }
                (choices::rows(reader, &games))
            }
        }
    }
}

fn results(reader: &Reader, rounds: &[Round], others: &[Choice]) -> Markup {
    html! {
        @if !rounds.is_empty() || !others.is_empty() {
            section.card #results {
                @for round in rounds {
                    h2 { (round.heading) }
                    ul.rows { @for row in &round.rows { (result(reader, row)) } }
                }
                @if !others.is_empty() { (choices::buttons(reader, others)) }
            }
        }
    }
}

fn result(reader: &Reader, ResultRow { points, note, game, .. }: &ResultRow) -> Markup {
    match game {
        Some(id) => lists::row(reader, &places::path(&Place::Game(*id)), points, note),
        None => html! { li { p { span { (points) } " " small { (note) } } } },
    }
}
