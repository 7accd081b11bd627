//! The limits on wrong passwords and codes. They bound guessing, and let no stranger lock an owner
//! out.
//!
//! Each address has its own allowance for each account, so one cannot use up another's. When many
//! addresses together have made too many guesses, each gets fewer, but none is left with nothing.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};

use ipnet::IpNet;
use tokio::time::Instant;

use crate::limits::{Limits, Origin, Rate, count_refusal};
use crate::protocol::{PlayerId, Refusal};
use crate::support::reloadable::Reloadable;

/// Wrong passwords are counted separately for each of these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Counter {
    Address(IpNet),
    Codes(IpNet),
    AccountFromAddress(PlayerId, IpNet),
    Account(PlayerId),
    /// One site can have a whole IPv6 /48, so under attack that counts as one address.
    AttackedAccountFromSite(PlayerId, IpNet),
}

/// Unlike a `Throttle`, this can give a use back. A try is counted before its slow check, or many
/// could start at once, and is given back if it turns out to be right.
pub struct Guesses {
    limits: Reloadable<Limits>,
    /// For each counter, the time by which all its tries will have come back.
    whole_at: Mutex<HashMap<Counter, Instant>>,
}

/// A try that has been counted as wrong.
pub struct Guess(Vec<Counter>);

impl Guesses {
    pub fn new(limits: &Reloadable<Limits>) -> Self {
        Self { limits: limits.clone(), whole_at: Mutex::default() }
    }

    /// Counts a try at an account's password, unless there have been too many wrong ones.
    pub fn count(&self, origin: Origin, account: PlayerId) -> Result<Guess, Refusal> {
        let attacked = !self.has_room(&self.lock(), Counter::Account(account));
        let overall = if attacked {
            Counter::AttackedAccountFromSite(account, origin.network(48))
        } else {
            Counter::Account(account)
        };
        let mut counters = vec![Counter::AccountFromAddress(account, origin.network(64)), overall];
        counters.extend(origin.limited_as().map(Counter::Address));
        self.take(counters)
    }

    /// Counts the setting of a password, which costs as much as a guess does.
    pub fn count_new_password(&self, origin: Origin) -> Result<(), Refusal> {
        self.count_entry_code(origin).map(drop)
    }

    /// Counts a try at an invitation, which names no account.
    pub fn count_entry_code(&self, origin: Origin) -> Result<Guess, Refusal> {
        self.take(Vec::from_iter(origin.limited_as().map(Counter::Address)))
    }

    pub fn count_code(&self, origin: Origin) -> Result<Guess, Refusal> {
        self.take(Vec::from_iter(origin.limited_as().map(Counter::Codes)))
    }

    pub fn give_back(&self, guess: Guess) {
        let mut whole_at = self.lock();
        for counter in guess.0 {
            if let Some(time) = whole_at.get_mut(&counter) {
                *time = time.checked_sub(self.rate(counter).step()).unwrap_or(*time);
            }
        }
    }

    fn take(&self, counters: Vec<Counter>) -> Result<Guess, Refusal> {
        let mut whole_at = self.lock();
        let now = Instant::now();
        if let Some(&full) = counters.iter().find(|&&counter| !self.has_room(&whole_at, counter)) {
            let (name, _) = self.limit(full);
            count_refusal(name);
            return Err(Refusal::TooManyAttempts);
        }
        // Before the map has to grow, the counters whose tries have all come back are forgotten.
        if whole_at.len() + counters.len() > whole_at.capacity() {
            whole_at.retain(|_, time| *time > now);
        }
        for &counter in &counters {
            let time = whole_at.entry(counter).or_insert(now);
            *time = now.max(*time) + self.rate(counter).step();
        }
        Ok(Guess(counters))
    }

    fn has_room(&self, whole_at: &HashMap<Counter, Instant>, counter: Counter) -> bool {
        let rate = self.rate(counter);
        whole_at
            .get(&counter)
            .is_none_or(|&time| time + rate.step() <= Instant::now() + rate.period())
    }

    fn rate(&self, counter: Counter) -> Rate {
        let (_, rate) = self.limit(counter);
        rate
    }

    /// The setting that applies, by name and value.
    fn limit(&self, counter: Counter) -> (&'static str, Rate) {
        let limits = self.limits.now();
        match counter {
            Counter::Address(_) => ("passwords_per_address", limits.passwords_per_address),
            Counter::Codes(_) => ("codes_per_address", limits.codes_per_address),
            Counter::AccountFromAddress(..) => {
                ("passwords_per_account", limits.passwords_per_account)
            }
            Counter::Account(_) => ("attack_on_account", limits.attack_on_account),
            Counter::AttackedAccountFromSite(..) => {
                ("passwords_under_attack", limits.passwords_under_attack)
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Counter, Instant>> {
        self.whole_at.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    const OLENA: PlayerId = PlayerId(1);

    fn from(address: &str) -> Origin {
        Origin::new(address.parse().unwrap(), &[])
    }

    fn guesses_allowed(guesses: &Guesses, address: &str) -> usize {
        (0..1000).take_while(|_| guesses.count(from(address), OLENA).is_ok()).count()
    }

    #[tokio::test(start_paused = true)]
    async fn a_stranger_gets_ten_guesses_and_one_a_minute_and_the_owner_still_gets_in() {
        let guesses = Guesses::new(&Reloadable::default());
        assert_eq!(guesses_allowed(&guesses, "192.0.2.1"), 10);
        tokio::time::advance(Duration::from_secs(60)).await;
        assert_eq!(guesses_allowed(&guesses, "192.0.2.1"), 1);
        for _ in 0..1000 {
            guesses.give_back(guesses.count(from("192.0.2.2"), OLENA).unwrap());
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_whole_ipv6_site_gains_three_guesses_by_its_addresses_and_locks_nobody_out() {
        let guesses = Guesses::new(&Reloadable::default());
        let site = (0..500).map(|net| guesses_allowed(&guesses, &format!("2001:db8:0:{net}::1")));
        assert_eq!(site.sum::<usize>(), 100 + 3);
        assert_eq!(guesses_allowed(&guesses, "192.0.2.2"), 3);
    }
}
