//! The ladder of bots: the player's next one, the five with names, and the list of them all.

use super::{Choice, Menu, Place, Tone, World};
use crate::dictionary::Lang;
use crate::engine::Level;
use crate::protocol::{LobbyCommand, Tally};
use crate::rules::Format;
use crate::text::describe;

/// A word on how each of [`Level::NAMED`] plays.
const CHARACTERS: [&str; Level::NAMED.len()] = [
    "level-novice-about",
    "level-casual-about",
    "level-club-about",
    "level-expert-about",
    "level-master-about",
];

/// One row of the list of bots.
pub struct Rung {
    pub level: Level,
    /// It has the bot's name, and leads to the ways of playing it.
    pub choice: Choice,
    pub is_beaten: bool,
    pub is_next: bool,
    /// The player's wins, draws and losses against it, or else that it is their next.
    pub results: String,
}

/// The ways to play one bot. The rated one comes first, for those who can have it.
fn games_against(level: Level, format: Format, world: &World) -> Vec<Choice> {
    let bot = describe::bot(world.lang, level);
    let game = |name, command| Choice::new(name, t!(world.lang, name, bot = &bot), command);
    let can_be_rated = world.me.as_ref().is_some_and(|me| me.may_play_rated_bots(format));
    let rated = game("bot-rated", LobbyCommand::PlayRated(format, level));
    let rated = rated.detail(format!("({})", level.rating()));
    let practice = game("bot-practice", LobbyCommand::PlayBot(format, level));
    let games = can_be_rated.then_some(rated).into_iter().chain([practice]);
    games.map(|game| game.about(level)).collect()
}

pub fn games_against_the_next(format: Format, world: &World) -> Vec<Choice> {
    games_against(world.next_rung(format.lang), format, world)
}

/// The player's next bot, and the way to the others.
pub fn choices(format: Format, world: &World) -> Vec<Choice> {
    let mut choices = games_against_the_next(format, world);
    choices.push(Choice::of(world.lang, "bot-all", Place::AllBots(format)));
    choices
}

/// Short ways to the practice games that the list has too.
pub fn named(format: Format, lang: Lang) -> impl Iterator<Item = Choice> {
    Level::NAMED.into_iter().zip(CHARACTERS).map(move |(level, character)| {
        let practice = LobbyCommand::PlayBot(format, level);
        let choice = Choice::new("bot-practice", describe::bot(lang, level), practice);
        choice.about(level).detail(t!(lang, character))
    })
}

pub fn headings(lang: Lang) -> [String; 3] {
    ["bot-column", "measure-rating", "bot-results"].map(|id| t!(lang, id))
}

/// Each bot with the player's results against it, weakest first.
pub fn results(words: Lang, world: &World) -> impl Iterator<Item = (Level, Tally)> + use<> {
    let summary = world.training.as_ref().filter(|summary| summary.progress.lang == words);
    Level::ALL.into_iter().zip(summary.map(|summary| summary.bots).unwrap_or_default())
}

/// How far up the ladder the player has come.
pub fn progress(words: Lang, world: &World) -> String {
    let count = results(words, world).filter(|(_, tally)| tally.wins > 0).count();
    t!(world.lang, "bot-beaten", count = count, all = Level::ALL.len())
}

pub fn rungs(format: Format, world: &World) -> Vec<Rung> {
    let lang = world.lang;
    let rung = |(level, tally): (Level, Tally)| {
        let (is_beaten, is_next) = (tally.wins > 0, level == world.next_rung(format.lang));
        let games = Menu { text: String::new(), choices: games_against(level, format, world) };
        let choice = Choice::new("bot", describe::bot(lang, level), games).about(level);
        let choice = choice.tone(if is_next { Tone::Accent } else { Tone::Plain });
        let results = match tally {
            tally if tally != Tally::default() => describe::tally_briefly(tally),
            _ if is_next => t!(lang, "bot-next"),
            _ => String::new(),
        };
        Rung { level, choice, is_beaten, is_next, results }
    };
    results(format.lang, world).map(rung).collect()
}
