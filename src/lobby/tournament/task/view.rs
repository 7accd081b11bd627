//! What a tournament's task shows to the lobby and to the screens.

use std::collections::BTreeSet;
use std::sync::Arc;

use tokio::time::Instant;

use super::{STEP, TournamentTask, time_until};
use crate::protocol::{Milestone, Phase, System, TournamentView};

impl TournamentTask<'_> {
    /// The lobby hears first, so that whoever sees a change here finds it in their agenda too.
    pub(super) async fn show(&mut self) {
        let tournament = Arc::clone(&self.wiring.tournament);
        let shown = Arc::clone(&self.wiring.published.borrow());
        let has_changed = tournament != shown.tournament;
        if has_changed {
            let changed = Arc::clone(&tournament);
            self.wiring.lobby.tell(move |lobby| lobby.tournament_changed(&changed)).await.ok();
        }
        let called = tournament.undecided().filter(|&(_, game, _)| self.calls.is_called(game));
        let called = BTreeSet::from_iter(
            called
                .flat_map(|(.., pair)| pair)
                .map(|number| tournament.competitors[number].player.id),
        );
        if called != self.called {
            self.called.clone_from(&called);
            let id = tournament.id;
            self.wiring.lobby.tell(move |lobby| lobby.calls_changed(id, called)).await.ok();
        }
        let countdown =
            self.countdown(shown.countdown.map(|(milestone, at)| (milestone, at.into())));
        let standings = if has_changed {
            Arc::new(tournament.standings())
        } else {
            Arc::clone(&shown.standings)
        };
        let games = if tournament.phase.is_over() { Vec::new() } else { self.games.clone() };
        let due = tournament.undecided().filter(|&(_, game, _)| self.calls.is_due(game));
        let due = due.flat_map(|(.., pair)| pair);
        let absent = due.filter(|&number| self.free.get(number) == Some(&false)).collect();
        let view = TournamentView {
            absent,
            standings,
            games: Arc::new(games),
            tournament,
            chat: Arc::clone(&self.chat),
            countdown: countdown.map(|(milestone, at)| (milestone, at.into_std())),
            code: Some(self.wiring.code.clone()),
        };
        if view != *shown {
            self.wiring.published.send_replace(Arc::new(view));
        }
    }

    fn countdown(&self, shown: Option<(Milestone, Instant)>) -> Option<(Milestone, Instant)> {
        let tournament = &self.wiring.tournament;
        let (milestone, time) = match (tournament.phase, tournament.plan.system) {
            (Phase::Open, _) => (Milestone::Start, tournament.plan.starts_at?),
            _ if tournament.held_until.is_some() => {
                let end = tournament.ends_at().filter(|&end| Some(end) < tournament.held_until);
                end.map_or((Milestone::Resumption, tournament.held_until?), |end| {
                    (Milestone::End, end)
                })
            }
            (_, System::Arena) => (Milestone::End, tournament.ends_at()?),
            (_, System::Rounds) => return self.calls.next_milestone(),
        };
        let left = time_until(time);
        if left.is_zero() {
            return None;
        }
        // The wall clock and the timers drift a little apart. A countdown that is nearly right is
        // kept, so that the view does not change at every step.
        let is_right = |&(old, at): &(Milestone, Instant)| {
            old == milestone && (at - Instant::now()).abs_diff(left) < STEP
        };
        shown.filter(is_right).or(Some((milestone, Instant::now() + left)))
    }
}
