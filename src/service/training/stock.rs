//! Puzzles made ahead of need, on a thread that no game waits for.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::dictionary::{Dictionary, Lang, PerLang};
use crate::engine::Exercise;
use crate::protocol::Refusal;
use crate::support::chance::Chance;
use crate::support::workers::{Urgency, Workers};

/// Ready puzzles are grouped by rating. Each group, or shelf, is this far from the next.
const SHELF_STEP: u16 = 200;
const LOWEST: u16 = *Exercise::RATINGS.start();
const SHELVES: usize = ((*Exercise::RATINGS.end() - LOWEST) / SHELF_STEP) as usize + 1;
const PER_SHELF: usize = 3;

/// How long a player waits at an empty shelf before they are told that the server is busy.
pub const PATIENCE: Duration = Duration::from_secs(10);

/// Each puzzle is handed out once, so nobody can have seen its solution.
pub struct Stock {
    /// Puzzles are made on threads of their own, so that making one never keeps a bot waiting.
    threads: Workers,
    chance: Chance,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// This is `None` for a language that nobody has asked for.
    by_language: PerLang<Option<Shelves>>,
    is_restocking: bool,
    /// How many puzzles have been begun for each language and shelf.
    begun: PerLang<[u64; SHELVES]>,
}

/// The puzzles of one word list.
struct Shelves {
    dictionary: Arc<Dictionary>,
    by_rating: [Vec<Exercise>; SHELVES],
    /// The word list gave no puzzle, so more are made only when a player asks.
    is_barren: bool,
}

impl Stock {
    pub fn new(chance: Chance) -> Arc<Self> {
        Arc::new(Self { threads: Workers::new(1), chance, state: Mutex::default() })
    }

    /// Leaves the shelves empty, for a test that starts too many servers to fill them each time.
    #[cfg(test)]
    pub fn never_restock(&self) {
        self.state().is_restocking = true;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs a job that a player waits for, and gives up on it after a while.
    pub async fn work<T: Send + 'static>(
        &self,
        patience: Duration,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let done = tokio::time::timeout(patience, self.threads.run(Urgency::Awaited, |_| job()));
        Ok(done.await.map_err(|_too_long| Refusal::Busy)??)
    }

    /// Sees to it that the language's shelves fill. A new word list empties them first.
    pub fn prepare(self: &Arc<Self>, lang: Lang, dictionary: &Arc<Dictionary>) {
        let mut state = self.state();
        let shelves = &mut state.by_language[lang];
        if shelves.as_ref().is_none_or(|shelves| !Arc::ptr_eq(&shelves.dictionary, dictionary)) {
            let dictionary = Arc::clone(dictionary);
            *shelves =
                Some(Shelves { dictionary, by_rating: Default::default(), is_barren: false });
        }
        if !state.is_restocking && state.emptiest_shelf().is_some() {
            state.is_restocking = true;
            tokio::spawn(Arc::clone(self).restock());
        }
    }

    /// A puzzle of about this rating.
    pub async fn take(
        self: &Arc<Self>,
        lang: Lang,
        dictionary: &Arc<Dictionary>,
        rating: u16,
    ) -> Result<Exercise, Refusal> {
        // Half a step is added, to round to the nearest shelf.
        let shelf = rating.saturating_sub(LOWEST - SHELF_STEP / 2) / SHELF_STEP;
        let shelf = usize::from(shelf).min(SHELVES - 1);
        let ready = self.state().shelves(lang, dictionary).and_then(|shelves| {
            let near = [shelf, shelf.saturating_sub(1), shelf + 1];
            near.into_iter().find_map(|shelf| shelves.by_rating.get_mut(shelf)?.pop())
        });
        let taken = match ready {
            Some(exercise) => Ok(Some(exercise)),
            None => self.work(PATIENCE, self.maker(lang, dictionary, shelf)).await,
        };
        self.prepare(lang, dictionary);
        taken?.ok_or(Refusal::NoPuzzle)
    }

    async fn restock(self: Arc<Self>) {
        while let Some((lang, dictionary, shelf)) = self.next_to_restock() {
            let make = self.maker(lang, &dictionary, shelf);
            let made = self.threads.run(Urgency::Review, |_| make()).await.ok().flatten();
            if let Some(shelves) = self.state().shelves(lang, &dictionary) {
                shelves.is_barren = made.is_none();
                shelves.by_rating[shelf].extend(made);
            }
        }
    }

    fn maker(
        &self,
        lang: Lang,
        dictionary: &Arc<Dictionary>,
        shelf: usize,
    ) -> impl FnOnce() -> Option<Exercise> + use<> {
        let dictionary = Arc::clone(dictionary);
        let rating = LOWEST + SHELF_STEP * shelf as u16;
        let begun = &mut self.state().begun[lang][shelf];
        *begun += 1;
        let seed = self.chance.seed_for(format_args!("puzzle {begun} in {lang} at {rating}"));
        move || Exercise::generate(lang, &dictionary, seed, rating)
    }

    fn next_to_restock(&self) -> Option<(Lang, Arc<Dictionary>, usize)> {
        let mut state = self.state();
        let next = state.emptiest_shelf();
        state.is_restocking = next.is_some();
        next
    }
}

impl State {
    fn shelves(&mut self, lang: Lang, dictionary: &Arc<Dictionary>) -> Option<&mut Shelves> {
        self.by_language[lang]
            .as_mut()
            .filter(|shelves| Arc::ptr_eq(&shelves.dictionary, dictionary))
    }

    /// The shelf with the fewest puzzles, or `None` if all are full.
    fn emptiest_shelf(&self) -> Option<(Lang, Arc<Dictionary>, usize)> {
        let stocked = Lang::ALL.into_iter().filter_map(|lang| {
            Some((lang, self.by_language[lang].as_ref().filter(|shelves| !shelves.is_barren)?))
        });
        let (lang, shelves, shelf) = stocked
            .flat_map(|(lang, shelves)| (0..SHELVES).map(move |shelf| (lang, shelves, shelf)))
            .filter(|&(_, shelves, shelf)| shelves.by_rating[shelf].len() < PER_SHELF)
            .min_by_key(|&(_, shelves, shelf)| shelves.by_rating[shelf].len())?;
        Some((lang, Arc::clone(&shelves.dictionary), shelf))
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn once_the_shelves_are_full_a_puzzle_of_any_rating_is_there_without_a_wait() {
        let (stock, dictionary) = (Stock::new(Chance::fixed("1")), Dictionary::built_in(Lang::En));
        stock.prepare(Lang::En, &dictionary);
        // Paused time moves on only when nothing is left to do.
        tokio::time::sleep(PATIENCE).await;
        let [easy, hard] = [0, u16::MAX].map(|rating| {
            stock.take(Lang::En, &dictionary, rating).now_or_never().unwrap().unwrap()
        });
        assert!(easy.rating + 1000 < hard.rating, "{} and {}", easy.rating, hard.rating);
    }

    #[tokio::test(start_paused = true)]
    async fn a_list_that_gives_no_puzzle_is_refused_and_not_tried_for_ever() {
        let (stock, poor) = (Stock::new(Chance::fixed("1")), Arc::new(Dictionary::of(&["cat"])));
        stock.prepare(Lang::En, &Dictionary::built_in(Lang::En));
        assert_eq!(stock.take(Lang::En, &poor, 1000).await, Err(Refusal::NoPuzzle));
        tokio::time::sleep(PATIENCE).await;
        assert!(!stock.state().is_restocking);
    }
}
