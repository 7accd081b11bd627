//! Keeping the lobby's word lists in step with the operator's files, and settling reports.

use std::path::PathBuf;
use std::sync::Arc;

use tokio::sync::Mutex;

use super::Service;
use super::operator::{OperatorError, Result, ensure};
use crate::dictionary::files::{Purpose, Stamp, WordFiles};
use crate::dictionary::{Dictionary, Lang, PerLang, Word};
use crate::protocol::{Refusal, ReportedWord, WordFault};
use crate::store::reports;

/// The operator's word files, and what they held when they were last read.
pub struct WordLists {
    files: WordFiles,
    /// The lock is held while the files are read, so that an older list cannot replace a newer one.
    read: Mutex<PerLang<Reading>>,
}

/// A language's files as they were when last read.
#[derive(Default)]
struct Reading {
    stamp: Stamp,
    digest: Option<u64>,
    mistakes: Vec<String>,
}

impl Reading {
    /// Reads the files, and returns a new list unless they hold what they did the last time.
    fn read_again(&mut self, files: &WordFiles, lang: Lang) -> Option<Arc<Dictionary>> {
        self.stamp = files.stamp(lang);
        let digest = Some(files.digest(lang));
        if self.digest == digest {
            return None;
        }
        let (dictionary, mistakes) = files.load_what_reads(lang);
        self.digest = digest;
        self.mistakes = mistakes.iter().map(ToString::to_string).collect();
        for mistake in &self.mistakes {
            tracing::error!("{mistake}; that is left out of the {lang} list");
        }
        Some(dictionary)
    }
}

impl WordLists {
    pub fn read(files: WordFiles) -> (Self, PerLang<Arc<Dictionary>>) {
        let mut read = PerLang::<Reading>::default();
        let dictionaries = PerLang::from_fn(|lang| {
            read[lang].read_again(&files, lang).unwrap_or_else(|| Dictionary::built_in(lang))
        });
        let unbuilt = dictionaries.clone();
        tokio::task::spawn_blocking(move || {
            // The tries are built in the background, so that the start does not wait for them.
            for lang in Lang::ALL {
                unbuilt[lang].trie();
            }
        });
        (Self { files, read: Mutex::new(read) }, dictionaries)
    }

    pub async fn mistakes(&self) -> Vec<String> {
        let read = self.read.lock().await;
        Lang::ALL.into_iter().flat_map(|lang| read[lang].mistakes.clone()).collect()
    }
}

impl Service {
    pub(super) async fn reload_changed_word_files(&self) {
        for lang in Lang::ALL {
            if self.word_lists.read.lock().await[lang].stamp != self.word_lists.files.stamp(lang) {
                self.load_words(lang).await.ok();
            }
        }
    }

    /// Puts every line that can be read in force, and returns the first mistake.
    pub async fn reload_words(&self) -> Result<()> {
        for lang in Lang::ALL {
            self.load_words(lang).await?;
        }
        match self.word_lists.mistakes().await.first() {
            Some(mistake) => Err(OperatorError::Other(format!("{mistake} (all else is in force)"))),
            None => Ok(()),
        }
    }

    async fn load_words(&self, lang: Lang) -> Result<()> {
        let mut read = self.word_lists.read.lock().await;
        let files = self.word_lists.files.clone();
        let mut reading = std::mem::take(&mut read[lang]);
        let loading = tokio::task::spawn_blocking(move || {
            let dictionary = reading.read_again(&files, lang);
            if let Some(dictionary) = &dictionary {
                // Built on this thread, so that no game has to wait for it.
                dictionary.trie();
            }
            (reading, dictionary)
        });
        let (reading, dictionary) = loading.await.map_err(|_| Refusal::Internal)?;
        read[lang] = reading;
        if let Some(dictionary) = dictionary {
            self.lobby.set_dictionary(lang, dictionary).await?;
            tracing::info!(%lang, "new games use the word files as they are now");
        }
        Ok(())
    }

    /// Each report with the number of players who made it, most first.
    pub async fn word_reports(&self) -> Result<Vec<(ReportedWord, u32)>> {
        Ok(self.store.read(reports::by_count).await?)
    }

    /// Does as the reports on a word ask, and returns the file that it went to.
    pub async fn accept_reports(&self, lang: Lang, text: &str) -> Result<PathBuf> {
        let (word, mut faults) = self.reports_on(lang, text).await?;
        let files = &self.word_lists.files;
        faults.retain(|&fault| fault != WordFault::Meaning);
        let meanings = files.path(lang, Purpose::Meanings);
        ensure(
            !faults.is_empty(),
            format!(
                "only the meaning is reported; write a better one in {}, and dismiss the reports",
                meanings.display()
            ),
        )?;
        // If a word has been reported both as missing and as wrong, only the reports that disagree
        // with the present list still apply.
        let add = match faults[..] {
            [fault] => fault == WordFault::Missing,
            _ => !self.lobby.dictionary(lang).await?.contains(&word),
        };
        let purpose = if add { Purpose::Add } else { Purpose::Ban };
        files.append(lang, purpose, text)?;
        self.load_words(lang).await?;
        let in_force = self.lobby.dictionary(lang).await?.contains(&word) == add;
        ensure(
            in_force,
            format!(
                "the word is saved, but has no effect; look at {} and `balda admin status`",
                files.path(lang, Purpose::Ban).display()
            ),
        )?;
        self.store.write(move |db| reports::close(db, lang, &word, &faults)).await?;
        Ok(files.path(lang, purpose))
    }

    pub async fn dismiss_reports(&self, lang: Lang, text: &str) -> Result<()> {
        let (word, faults) = self.reports_on(lang, text).await?;
        Ok(self.store.write(move |db| reports::close(db, lang, &word, &faults)).await?)
    }

    /// The word, and what its reports say.
    async fn reports_on(&self, lang: Lang, text: &str) -> Result<(Word, Vec<WordFault>)> {
        let word = Word::parse(text, lang)?;
        let reported = word.clone();
        let faults = self.store.read(move |db| reports::on(db, lang, &reported)).await?;
        ensure(
            !faults.is_empty(),
            "nobody has reported that word; `balda admin words` lists the reports",
        )?;
        Ok((word, faults))
    }
}
