//! Keeping the lobby's word lists in step with the operator's files, and settling reports.

use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use tokio::sync::Mutex;

use super::Explain;
use super::command::Verdict;
use crate::dictionary::files::{Purpose, Stamp, WordFiles};
use crate::dictionary::{Lang, PerLang, Word};
use crate::session::Services;
use crate::store::reports;

pub struct WordLists {
    files: WordFiles,
    /// The files as they were when last read. Held while reading, so an older list never wins.
    read: Mutex<PerLang<Stamp>>,
    services: Arc<Services>,
}

impl WordLists {
    pub fn new(files: WordFiles, read: PerLang<Stamp>, services: Arc<Services>) -> Self {
        Self { files, read: Mutex::new(read), services }
    }

    /// Reads the languages whose files have changed. One with a mistake keeps its list.
    pub async fn follow_changes(&self) {
        for lang in Lang::ALL {
            if self.read.lock().await[lang] != self.files.stamp(lang)
                && let Err(error) = self.load(lang).await
            {
                tracing::error!("{error}; the {lang} list stays as it was");
            }
        }
    }

    pub async fn reload(&self) -> Result<()> {
        let mut outcome = Ok(());
        for lang in Lang::ALL {
            outcome = outcome.and(self.load(lang).await);
        }
        outcome
    }

    async fn load(&self, lang: Lang) -> Result<()> {
        let (mut read, files) = (self.read.lock().await, self.files.clone());
        read[lang] = files.stamp(lang);
        let loading =
            tokio::task::spawn_blocking(move || files.load(lang).inspect(|words| _ = words.trie()));
        self.services.lobby.set_dictionary(lang, loading.await??).await.explain()?;
        tracing::info!(%lang, "new games use the word files as they are now");
        Ok(())
    }

    pub(super) async fn review(&self, verdict: Option<Verdict>) -> Result<String> {
        let store = &self.services.store;
        let Some(Verdict::Accept { lang, word: text } | Verdict::Dismiss { lang, word: text }) =
            &verdict
        else {
            let lines = store.read(reports::by_count).await.explain()?.into_iter().map(
                |(report, count)| {
                    format!(
                        "{count:>5}  {}  {:<7}  {}",
                        report.lang,
                        if report.missing { "missing" } else { "no word" },
                        report.word
                    )
                },
            );
            return Ok(Vec::from_iter(lines).join("\n"));
        };
        let (lang, word) = (*lang, Word::parse(text, *lang)?);
        let reported = word.clone();
        let kinds = store.read(move |db| reports::on(db, lang, &reported)).await.explain()?;
        ensure!(
            !kinds.is_empty(),
            "nobody has reported that word; `balda admin words` lists the reports"
        );
        let mut done = "Dismissed.".to_owned();
        if let Some(Verdict::Accept { .. }) = verdict {
            let playable = || async {
                anyhow::Ok(self.services.lobby.dictionary(lang).await.explain()?.contains(&word))
            };
            // Of reports both ways, only those against the list as it stands still apply.
            let add = if kinds.len() > 1 { !playable().await? } else { kinds[0] };
            let purpose = if add { Purpose::Add } else { Purpose::Ban };
            self.files.append(lang, purpose, text)?;
            self.load(lang).await.context("the word is saved, but the files have a mistake")?;
            if add && !playable().await? {
                bail!(
                    "the word is banned too; take it out of {}",
                    self.files.path(lang, Purpose::Ban).display()
                );
            }
            done = format!("Written to {}.", self.files.path(lang, purpose).display());
        }
        store.write(move |db| reports::close(db, lang, &word)).await.explain()?;
        Ok(done)
    }
}
