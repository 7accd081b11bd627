//! A player's finished games: a page of them, and the ways to other pages, languages and opponents.

use super::{Choice, Place, Remark, Tone};
use crate::dictionary::Lang;
use crate::engine::Level;
use crate::protocol::{History, HistoryQuery, Kind, Occupant, Opponent, Player, PlayerId, Summary};
use crate::rules::Seat;
use crate::text::describe;

/// The way from a profile to all of its player's games.
pub fn all_games(lang: Lang, player: &Player) -> Choice {
    let place = Place::History(HistoryQuery::of(player.clone()));
    Choice::of(lang, "history-all", place)
}

pub fn title(lang: Lang, history: &History) -> String {
    t!(lang, "history-title", name = describe::bare_name(lang, &history.query.player))
}

/// What stands in place of the games if there are none.
pub fn if_empty(lang: Lang, History { query, .. }: &History) -> String {
    let is_narrowed = *query != HistoryQuery::of(query.player.clone());
    t!(lang, if is_narrowed { "history-none" } else { "profile-no-games" })
}

/// The seats that share the first place.
fn winners(game: &Summary) -> Vec<Seat> {
    let places = game.places.as_deref().unwrap_or_default();
    (0..places.len()).filter(|&seat| Some(&places[seat]) == places.iter().min()).collect()
}

/// How a game ended for one of its players.
pub fn mark(game: &Summary, player: PlayerId) -> Remark {
    let winners = winners(game);
    let is_first = winners.iter().any(|&seat| game.seats[seat].id() == Some(player));
    let was_shared = game.seats.iter().any(|seat| seat.is_a_sharer() && seat.id() == Some(player));
    let (mark, tone) = match (is_first, winners.len()) {
        _ if was_shared => ("·", Tone::Quiet),
        (true, 1) => ("▲", Tone::Good),
        (true, _) => ("=", Tone::Quiet),
        (false, _) => ("▼", Tone::Bad),
    };
    Remark::new(mark.to_owned(), tone)
}

/// A player's past games. The scores do not tell who won one that was resigned, so each row does.
pub fn rows(lang: Lang, games: &[Summary], player: PlayerId) -> Vec<Choice> {
    let row = |game: &Summary| {
        let name = |seat| describe::seat(lang, &game.seats, seat);
        let names = Vec::from_iter(winners(game).into_iter().map(name));
        let verdict = if names.len() == game.seats.len() {
            t!(lang, "profile-draw")
        } else {
            t!(lang, "profile-winner", names = names.join(", "))
        };
        let label = format!("{} {}", mark(game, player).text, describe::scoreline(lang, game));
        Choice::new("game", label, Place::Game(game.id))
            .about(game.id)
            .detail(format!("{verdict} · {}", game.last_event.strftime("%F")))
    };
    games.iter().map(row).collect()
}

pub fn games(lang: Lang, history: &History) -> Vec<Choice> {
    rows(lang, &history.games, history.query.player.id)
}

/// The way to the next page, if there is one.
pub fn older(lang: Lang, history: &History) -> Option<Choice> {
    let last = history.games.last().filter(|_| history.has_older)?;
    let query = HistoryQuery { before: Some(last.id), ..history.query.clone() };
    Some(Choice::of(lang, "history-older", Place::History(query)).tone(Tone::Accent))
}

/// The way back to the first page, from any other.
pub fn latest(lang: Lang, history: &History) -> Option<Choice> {
    let place = Place::History(first_page(history));
    history.query.before.map(|_| Choice::of(lang, "history-latest", place))
}

fn first_page(history: &History) -> HistoryQuery {
    HistoryQuery { before: None, ..history.query.clone() }
}

fn switch(label: String, query: HistoryQuery, is_shown: bool) -> Choice {
    let tone = if is_shown { Tone::Accent } else { Tone::Plain };
    Choice::new("history", label, Place::History(query)).tone(tone)
}

/// All languages, and then each by itself. The one that is shown has the accent.
pub fn languages(lang: Lang, history: &History) -> Vec<Choice> {
    let choice = |words: Option<Lang>| {
        let label = match words {
            Some(words) => describe::language(lang, words),
            None => t!(lang, "history-any-language"),
        };
        let query = HistoryQuery { lang: words, ..first_page(history) };
        switch(label, query, words == history.query.lang)
    };
    std::iter::once(None).chain(Lang::ALL.map(Some)).map(choice).collect()
}

fn name_of(lang: Lang, opponent: Option<&Opponent>) -> String {
    match opponent {
        Some(Opponent::Player(player)) => describe::bare_name(lang, player),
        Some(Opponent::Bot(level)) => describe::bot(lang, *level),
        None => t!(lang, "history-any-opponent"),
    }
}

/// Whom the games that are shown were against.
pub fn opponent(lang: Lang, history: &History) -> String {
    t!(lang, "history-opponent", name = name_of(lang, history.opponent.as_ref()))
}

/// The same games, but only those against the player of this name.
pub fn against(history: &History, name: &str) -> HistoryQuery {
    HistoryQuery { opponent: Some(name.trim().to_owned()), ..first_page(history) }
}

/// Anyone, then those on this page, and then the other bots. Any other player is typed by name.
pub fn opponents(lang: Lang, history: &History) -> Vec<Choice> {
    let as_opponent = |seat: &Occupant| match seat {
        Occupant::Bot(level) => Some(Opponent::Bot(*level)),
        Occupant::Player { player, .. } | Occupant::Sharer { player, .. } => {
            let has_a_name = player.kind != Kind::Deleted;
            (has_a_name && player.id != history.query.player.id)
                .then(|| Opponent::Player(player.clone()))
        }
    };
    let met = history.games.iter().flat_map(|game| &game.seats).filter_map(as_opponent);
    let mut opponents = vec![None];
    for opponent in met.chain(Level::ALL.map(Opponent::Bot)).map(Some) {
        if !opponents.contains(&opponent) {
            opponents.push(opponent);
        }
    }
    let choice = |opponent: Option<Opponent>| {
        let name = opponent.as_ref().map(Opponent::name);
        let query = HistoryQuery { opponent: name, ..first_page(history) };
        switch(name_of(lang, opponent.as_ref()), query, opponent == history.opponent)
    };
    opponents.into_iter().map(choice).collect()
}
