//! Fetching the daily puzzle, and scoring a try at it.

use std::sync::Arc;

use jiff::Timestamp;

use super::Services;
use crate::dictionary::Lang;
use crate::engine::Puzzle;
use crate::protocol::{Daily, Day, PlayerId, Refusal};
use crate::rules::{Foul, Play};
use crate::store::puzzles;

/// Today's puzzle. Whoever asks first in a day has it made.
pub async fn today(services: &Services, player: PlayerId, lang: Lang) -> Result<Daily, Refusal> {
    let (store, day) = (&services.store, Day::of(Timestamp::now()));
    let dictionary = services.lobby.dictionary(lang).await?;
    let (stored, tried) = store
        .read(move |db| {
            Ok((puzzles::find(db, lang, day)?, puzzles::try_of(db, player, lang, day)?))
        })
        .await?;
    let puzzle = match stored {
        Some(puzzle) => puzzle,
        None => {
            // Not from the date, or anyone with the source could work out tomorrow's answer.
            let (words, seed) = (Arc::clone(&dictionary), rand::random());
            let made = services.analysis.run(move |_| Puzzle::generate(lang, &words, seed)).await;
            let made = made.map_err(|_| Refusal::Busy)?.ok_or(Refusal::NoPuzzle)?;
            store.write(move |db| puzzles::keep(db, lang, day, made)).await?
        }
    };
    Ok(Daily { day, game: puzzle.game()?, best: puzzle.best, tried, dictionary })
}

/// A refused word does not use up the try.
pub async fn solve(
    services: &Services,
    player: PlayerId,
    lang: Lang,
    day: Day,
    play: Play,
) -> Result<Daily, Refusal> {
    let daily = today(services, player, lang).await?;
    if daily.day != day {
        return Err(Refusal::PuzzleOver);
    }
    daily.game.check(daily.game.to_move().ok_or(Foul::GameOver)?, &play, &daily.dictionary)?;
    let tried = services.store.write(move |db| {
        puzzles::score(db, player, lang, day, &play)?;
        puzzles::try_of(db, player, lang, day)
    });
    Ok(Daily { tried: tried.await?, ..daily })
}
