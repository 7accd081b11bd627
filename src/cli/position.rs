//! `balda moves` and `balda analyse`.

use std::io::Write;

use anyhow::{Context, Result};
use serde::Serialize;

use super::words::Words;
use crate::dictionary::Word;
use crate::dictionary::files::WordFiles;
use crate::engine::{Certainty, Line, analyse};
use crate::protocol::json;
use crate::rules::{Board, Cell, Format, Game, Play, Players, Variant};

/// The arguments that describe a position.
#[derive(clap::Args)]
pub struct Position {
    #[command(flatten)]
    words: Words,
    /// The rules to play by
    #[arg(long, ignore_case = true, default_value_t)]
    variant: Variant,
    /// The words that count as played; the start word does only if it is among them
    #[arg(long, value_delimiter = ',', value_name = "W,W")]
    used: Vec<String>,
    /// Print the moves as a JSON array
    #[arg(long)]
    json: bool,
    /// Rows joined by /, with . for an empty cell: ...../...../балда/...../.....
    board: String,
}

/// One of the best moves, as scripts are given it.
#[derive(Serialize)]
struct ValuedPlay<'a> {
    #[serde(flatten)]
    play: json::Play<'a>,
    value: f32,
    exact: bool,
    reply: Option<json::Play<'a>>,
}

impl Position {
    pub fn print_moves(&self, files: &WordFiles, out: &mut impl Write) -> Result<()> {
        let plays = self.game()?.legal_moves(&*files.load(self.words.lang)?);
        if self.json {
            let plays = Vec::from_iter(plays.iter().map(json::Play::from));
            return Ok(writeln!(out, "{}", serde_json::to_string(&plays)?)?);
        }
        for play in plays {
            let path = Vec::from_iter(play.path.iter().map(Cell::to_string)).join("-");
            writeln!(out, "{:>2}  {:<21} {path}", play.points(), notation(&play))?;
        }
        Ok(())
    }

    pub fn print_analysis(&self, files: &WordFiles, out: &mut impl Write) -> Result<()> {
        let analysis = analyse(&self.game()?, &*files.load(self.words.lang)?);
        let exact = analysis.certainty == Certainty::Exact;
        if self.json {
            let lines = Vec::from_iter(analysis.lines.iter().map(|line| ValuedPlay {
                play: (&line.play).into(),
                value: line.value,
                exact,
                reply: line.reply.as_ref().map(json::Play::from),
            }));
            return Ok(writeln!(out, "{}", serde_json::to_string(&lines)?)?);
        }
        let kind = if exact { "exact" } else { "estimate" };
        for Line { play, value, reply, .. } in &analysis.lines {
            let reply = reply.as_ref().map(|reply| format!("then {}", notation(reply)));
            let row = format!("{value:>+5.1} {kind}  {:<21} ", notation(play));
            writeln!(out, "{}", (row + &reply.unwrap_or_default()).trim_end())?;
        }
        Ok(())
    }

    fn game(&self) -> Result<Game> {
        let (lang, variant) = (self.words.lang, self.variant);
        let board = Board::parse(&self.board, lang).context("BOARD")?;
        let read = |word: &String| {
            Word::parse(word.trim(), lang).with_context(|| format!("--used {word:?}"))
        };
        let used = self.used.iter().map(read).collect::<Result<_>>()?;
        let format = Format { lang, variant, size: board.size(), players: Players::TWO };
        Ok(Game::from_board(format, board, used))
    }
}

fn notation(play: &Play) -> String {
    format!("{} {}  {}", play.cell, play.letter, play.word)
}
