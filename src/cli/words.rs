//! `balda words`, `balda meanings` and `balda moves`.

use std::io::Write;

use anyhow::{Context, Result};

use crate::dictionary::files::WordFiles;
use crate::dictionary::{Lang, Word};
use crate::protocol::json;
use crate::rules::{Board, Cell, Variant, legal_moves};

/// The arguments that choose a word list.
#[derive(clap::Args)]
pub struct Words {
    /// The language of the words
    #[arg(long, ignore_case = true)]
    lang: Lang,
}

impl Words {
    pub fn print(&self, files: &WordFiles, out: &mut impl Write) -> Result<()> {
        Ok(files.load(self.lang)?.words().try_for_each(|word| writeln!(out, "{word}"))?)
    }

    pub fn print_meanings(&self, files: &WordFiles, out: &mut impl Write) -> Result<()> {
        for (word, meaning) in files.load(self.lang)?.meanings() {
            writeln!(out, "{word}\t{}", meaning.text)?;
        }
        Ok(())
    }
}

/// The arguments that describe a position whose moves are to be listed.
#[derive(clap::Args)]
pub struct Moves {
    #[command(flatten)]
    words: Words,
    /// The rules to play by
    #[arg(long, ignore_case = true, default_value_t)]
    variant: Variant,
    /// The words that count as played; the start word does only if it is among them
    #[arg(long, value_delimiter = ',', value_name = "W,W")]
    used: Vec<String>,
    /// Print an array of {"cell", "letter", "word", "path"}
    #[arg(long)]
    json: bool,
    /// Rows joined by /, with . for an empty cell: ...../...../балда/...../.....
    board: String,
}

impl Moves {
    pub fn print(&self, files: &WordFiles, out: &mut impl Write) -> Result<()> {
        let lang = self.words.lang;
        let board = Board::parse(&self.board, lang).context("BOARD")?;
        let read = |word: &String| {
            Word::parse(word.trim(), lang).with_context(|| format!("--used {word:?}"))
        };
        let used: Vec<Word> = self.used.iter().map(read).collect::<Result<_>>()?;
        let plays = legal_moves(&board, self.variant, &*files.load(lang)?, &used);
        if self.json {
            let plays = Vec::from_iter(plays.iter().map(json::Play::from));
            return Ok(writeln!(out, "{}", serde_json::to_string(&plays)?)?);
        }
        for play in plays {
            let path = Vec::from_iter(play.path.iter().map(Cell::to_string)).join("-");
            writeln!(
                out,
                "{:>2}  {} {}  {:<16} {path}",
                play.points(),
                play.cell,
                play.letter,
                play.word.to_string()
            )?;
        }
        Ok(())
    }
}
