//! `balda words` and `balda meanings`.

use std::io::Write;

use anyhow::Result;

use crate::dictionary::Lang;
use crate::dictionary::files::WordFiles;

/// The arguments that choose a word list.
#[derive(clap::Args)]
pub struct Words {
    /// The language of the words
    #[arg(long, ignore_case = true)]
    pub lang: Lang,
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
