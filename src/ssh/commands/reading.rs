//! The commands that print something and exit. They need no account and create none.

use std::sync::Arc;

use super::request::Query;
use super::{history, to_json};
use crate::dictionary::Lang;
use crate::engine::Level;
use crate::present::profile::{ProfilePage, Section};
use crate::present::{World, leaderboard};
use crate::protocol::{
    Definition, Leaderboard, LeaderboardQuery, Period, Record, Refusal, Site, json,
};
use crate::rules::{Foul, Shortfall};
use crate::service::{Service, Visitor};
use crate::text::describe;

pub fn help(site: &Site, lang: Lang) -> String {
    let usage = t!(lang, "shell-help", host = &site.ssh_target);
    let paragraphs = [Some(usage), site.motd[lang].clone(), describe::contact(lang, site)];
    Vec::from_iter(paragraphs.into_iter().flatten()).join("\n\n")
}

pub async fn answer(
    service: &Service,
    visitor: &Visitor,
    query: Query,
    lang: Lang,
) -> Result<String, Refusal> {
    let me = service.identify(&visitor.credential).await?;
    let viewer = me.as_ref().map(|me| me.player.id);
    let (lang, words) = me.map_or((lang, lang), |me| (me.settings.interface, me.settings.words));
    let world = World::new(service.site.now(), lang);
    match query {
        Query::Leaderboard { by, lang: asked, week, json } => {
            let period = if week { Period::Week } else { Period::AllTime };
            let query = LeaderboardQuery {
                measure: by,
                lang: asked.unwrap_or(words),
                any_lang: asked.is_none(),
                period,
            };
            let board = service.leaderboard(query, None).await?;
            if json {
                to_json(json::leaderboard(&board))
            } else {
                Ok(leaderboard_text(&board, &world))
            }
        }
        Query::Bots { json: true } => to_json(Level::ALL.map(json::Bot::from).as_slice()),
        Query::Bots { json: false } => {
            Ok(Level::ALL.map(|level| format!("{level:<8} {:>4}", level.rating())).join("\n"))
        }
        Query::Games { player: Some(name), flags, json } => {
            history::games(service, &name.join(" "), flags, viewer, json, lang).await
        }
        Query::Games { json, .. } => {
            game_list(&service.live_games().await?, json, "watch-empty", lang)
        }
        Query::Game { id, json } => {
            let record = service.game(id, viewer).await?;
            if json { to_json(json::Game::from(&*record)) } else { Ok(game_text(&record, lang)) }
        }
        Query::Define { word, lang: asked, json } => {
            let langs = asked.map_or([&[words], &Lang::ALL[..]].concat(), |asked| vec![asked]);
            let found = service.define(&word, &langs, viewer).await?;
            if json {
                to_json(json::Definition::from(&found))
            } else {
                Ok(definition_text(found, lang))
            }
        }
        Query::Player { name, json } => {
            let profile =
                service.profile(service.player_named(&name.join(" ")).await?.id, viewer).await?;
            if json {
                to_json(json::PlayerPage::from(&profile))
            } else {
                Ok(profile_text(&ProfilePage::new(profile), &world))
            }
        }
    }
}

pub async fn turns(
    service: &Service,
    visitor: &Visitor,
    wait: bool,
    json: bool,
    lang: Lang,
) -> Result<String, Refusal> {
    let games = service.turns(visitor, wait).await?;
    let lang =
        service.identify(&visitor.credential).await?.map_or(lang, |me| me.settings.interface);
    game_list(&games, json, "shell-no-turns", lang)
}

fn game_list(
    games: &[Arc<Record>],
    json: bool,
    if_none: &str,
    lang: Lang,
) -> Result<String, Refusal> {
    if json {
        return to_json(Vec::from_iter(games.iter().map(|game| json::Game::from(&**game))));
    }
    Ok(joined_or(games.iter().map(|game| headline(game, lang)).collect(), t!(lang, if_none)))
}

fn joined_or(lines: Vec<String>, if_none: String) -> String {
    if lines.is_empty() { if_none } else { lines.join("\n") }
}

fn leaderboard_text(board: &Leaderboard, world: &World) -> String {
    let rows = board.rows.iter().map(|ranked| {
        let leaderboard::Row { rank, name, value, .. } = leaderboard::row(ranked, world);
        format!("{rank:>4}  {name:<28} {value}")
    });
    let rows = joined_or(rows.collect(), leaderboard::if_empty(world.lang, board.measure));
    format!("{}\n{rows}", leaderboard::title(world.lang, board))
}

fn definition_text(found: Definition, lang: Lang) -> String {
    let word = format!("{} ({})", found.listed, describe::language(lang, found.lang));
    let verdict = match found.absence {
        Some(absence) => describe::refusal(lang, &Foul::NotAWord(absence).into(), None),
        None => t!(lang, "shell-playable"),
    };
    let Some((meaning, source)) = found.meaning else { return format!("{word}\n{verdict}") };
    let credit = describe::source(lang, source);
    format!("{word} — {meaning}\n{verdict}\n{credit}")
}

pub(super) fn headline(record: &Record, lang: Lang) -> String {
    format!(
        "#{}  {}  ({})",
        record.id,
        describe::scoreline(lang, &record.summary()),
        describe::format(lang, record.game.format())
    )
}

fn game_text(record: &Record, lang: Lang) -> String {
    let game = &record.game;
    let name = |seat: usize| describe::seat(lang, &record.seats, seat);
    let mut lines = vec![headline(record, lang), String::new()];
    lines.extend(
        game.board()
            .rows()
            .iter()
            .map(|row| row.to_uppercase().chars().flat_map(|c| [' ', c]).collect()),
    );
    lines.push(String::new());
    lines.extend((1..).zip(game.moves()).map(|(number, entry)| {
        let made = entry.play.as_ref().map(|play| {
            format!(
                "{} {}{} +{}",
                play.cell,
                play.word,
                describe::mark(game, &play.word),
                play.points()
            )
        });
        format!(
            "{number:>3}. {:<16} {}",
            name(entry.seat),
            made.unwrap_or_else(|| t!(lang, "game-pass-entry"))
        )
    }));
    lines.extend(crate::text::kindness::of_game(lang, record));
    if game.has_allowed_words() {
        lines.push(describe::shortfall(lang, Shortfall::Allowed));
    }
    lines.extend(game.ending().map(|ending| describe::ending(lang, ending)));
    lines.extend(game.to_move().map(|seat| t!(lang, "shell-to-move", name = name(seat))));
    lines.join("\n")
}

fn profile_text(page: &ProfilePage, world: &World) -> String {
    let lang = world.lang;
    let mut lines = vec![page.name(world)];
    lines.extend(page.trophies(lang, 80));
    for words in page.languages() {
        let sections = [
            page.career(lang, words),
            page.accuracy(lang, words),
            page.training(lang, words),
            page.bots(lang, words),
        ];
        for Section { heading, figures } in sections.into_iter().flatten() {
            lines.push(format!("\n{heading}"));
            lines.extend(figures.iter().map(|(label, value)| format!("  {label:<24} {value}")));
        }
    }
    let games = page.games(lang);
    lines.push(format!(
        "\n{}",
        t!(lang, if games.is_empty() { "profile-no-games" } else { "profile-games" })
    ));
    lines.extend(games.iter().map(|game| format!("  {}", history::game_line(game))));
    lines.join("\n")
}
