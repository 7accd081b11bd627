//! Looking a word up, and reporting one.

use std::time::Instant;

use jiff::Timestamp;

use super::caller::Caller;
use super::{Result, Service, daily};
use crate::dictionary::{Lang, Word};
use crate::protocol::{
    DailyState, Day, Definition, PlayerId, Refusal, Report, ReportedWord, WordFault,
};
use crate::rules::{Foul, MIN_WORD_LENGTH};
use crate::store::{puzzles, reports};

impl Service {
    /// Looks in the first of the languages that has the word, or else the first that can spell it.
    pub async fn define(
        &self,
        text: &str,
        langs: &[Lang],
        asker: Option<PlayerId>,
    ) -> Result<Definition> {
        if let Some(asker) = asker
            && (self.lobby.is_in_a_live_rated_game(asker).await?
                || self.is_in_a_daily_try(asker).await?)
        {
            return Err(Refusal::NoLookupNow);
        }
        let mut found = Vec::new();
        for &lang in langs {
            let dictionary = self.lobby.dictionary(lang).await?;
            found.push(parse(text, lang).map(|word| Definition::of(word, lang, &dictionary)));
        }
        let best = found.into_iter().min_by_key(|found| match found {
            Ok(Definition { absence: None, .. }) => 0,
            Ok(_) => 1,
            Err(_) => 2,
        });
        best.unwrap_or(Err(Refusal::Internal))
    }

    async fn is_in_a_daily_try(&self, player: PlayerId) -> Result<bool> {
        let is_running = self.store.read(move |db| {
            let today = puzzles::open_day(db, Day::of(Timestamp::now()))?;
            for lang in Lang::ALL {
                let day = puzzles::day_for(db, player, lang, today)?;
                let (tried, opened_at) = puzzles::attempt(db, player, lang, day)?;
                if let DailyState::Opened { deadline } = daily::state(tried.as_ref(), opened_at)
                    && deadline > Instant::now()
                {
                    return Ok(true);
                }
            }
            Ok(false)
        });
        Ok(is_running.await?)
    }
}

impl Caller {
    pub async fn report(&self, report: Report) -> Result<Report> {
        let fault = if report.missing { WordFault::Missing } else { WordFault::NoWord };
        self.file_report(report.lang, &report.word, fault).await.map(|()| report)
    }

    /// Any word may be reported, since a refusal here would tell whether it is playable.
    pub async fn report_meaning(&self, lang: Lang, word: Word) -> Result<Word> {
        self.file_report(lang, &word, WordFault::Meaning).await.map(|()| word)
    }

    async fn file_report(&self, lang: Lang, word: &Word, fault: WordFault) -> Result<()> {
        let me = self.player()?;
        let report = ReportedWord { lang, word: parse(&word.to_string(), lang)?, fault };
        if !self.service.report_rate.admits(&me) {
            return Err(Refusal::TooManyAttempts);
        }
        Ok(self.service.store.write(move |db| reports::add(db, me, &report)).await?)
    }
}

fn parse(text: &str, lang: Lang) -> Result<Word> {
    match Word::parse_typed(text.trim(), lang)? {
        word if word.len() < MIN_WORD_LENGTH => Err(Foul::TooShort.into()),
        word => Ok(word),
    }
}
