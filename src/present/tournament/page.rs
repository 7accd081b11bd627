//! What the page of a tournament offers.

use super::directing;
use super::results::{self, Round};
use crate::present::{Choice, ChoiceId, Cue, Place, Presenter, Step, Tone, World};
use crate::protocol::{Player, Summary, TournamentCommand, TournamentId, TournamentView};
use crate::text::describe;

/// The other games in play are found among the results.
const TOP_GAMES: usize = 30;
const RESULTS_AT_ONCE: usize = 50;

/// The open tournament, and how far back its reader has gone in the results.
pub struct TournamentPage {
    pub id: TournamentId,
    /// The results shown are those before this fixture, so that new ones do not shift them.
    results_before: Option<usize>,
}

impl TournamentPage {
    pub fn new(id: TournamentId) -> Self {
        Self { id, results_before: None }
    }

    fn shown(&self, view: &TournamentView) -> std::ops::Range<usize> {
        let end = view.tournament.fixtures.len().min(self.results_before.unwrap_or(usize::MAX));
        end.saturating_sub(RESULTS_AT_ONCE)..end
    }

    /// The results that are shown now, newest first. The top games in play are not repeated.
    pub fn results(&self, view: &TournamentView, world: &World) -> Vec<Round> {
        results::rounds(world.lang, view, self.shown(view), top_games(view))
    }

    /// The ways to the results that are not shown.
    pub fn other_results(&self, view: &TournamentView, world: &World) -> Vec<Choice> {
        let (lang, earlier) = (world.lang, self.shown(view).start);
        let back = Choice::of(lang, "tournament-earlier", Step::Here).detail(earlier);
        let latest = self.results_before.map(|_| Choice::of(lang, "tournament-latest", Step::Here));
        (earlier > 0).then_some(back).into_iter().chain(latest).collect()
    }
}

impl Presenter for TournamentPage {
    fn choices(&self, world: &World) -> Vec<Choice> {
        let Some(view) = &world.tournament else { return Vec::new() };
        let players = view.tournament.competitors.iter().map(|competitor| &competitor.player);
        let mut choices = actions(view, world);
        choices.extend(games_in_play(view, world).1);
        choices.extend(self.other_results(view, world));
        choices.extend(players.filter_map(|player| removal(player, view, world)));
        choices
    }

    fn take(&mut self, choice: &ChoiceId, world: &World) -> Vec<Cue> {
        let view = world.tournament.as_ref().filter(|_| choice.name == "tournament-earlier");
        self.results_before = view.map(|view| self.shown(view).start);
        Vec::new()
    }
}

/// What the viewer can do about the tournament as a whole.
pub fn actions(view: &TournamentView, world: &World) -> Vec<Choice> {
    let (lang, tournament) = (world.lang, &view.tournament);
    let Some(me) = world.my_id() else { return Vec::new() };
    let asking =
        |label, question, command| Choice::of(lang, label, command).asking(t!(lang, question));
    let mut choices = Vec::new();
    if tournament.is_open_to(Some(me)) {
        let enter = Choice::of(lang, "tournament-enter", TournamentCommand::Enter);
        choices.push(enter.tone(Tone::Accent));
    }
    if tournament.may_be_asked_by(Some(me)) {
        let ask = Choice::of(lang, "tournament-ask", TournamentCommand::AskToEnter);
        choices.push(ask.tone(Tone::Accent));
    }
    if tournament.may_be_started_by(me) {
        let question = "tournament-start-question";
        choices.push(asking("tournament-start", question, TournamentCommand::Start));
    }
    choices.extend(directing::choices(view, world));
    if tournament.may_be_left_by(me) {
        let question = "tournament-withdraw-question";
        choices.push(asking("tournament-withdraw", question, TournamentCommand::Withdraw));
    }
    if tournament.may_be_cancelled_by(me) {
        let question = "tournament-cancel-question";
        choices.push(asking("tournament-cancel", question, TournamentCommand::Cancel));
    }
    choices
}

/// The organiser's way to put a player out.
pub fn removal(player: &Player, view: &TournamentView, world: &World) -> Option<Choice> {
    view.tournament.may_remove(world.my_id()?, player.id).then(|| {
        Choice::of(world.lang, "tournament-remove", TournamentCommand::Remove(player.id))
            .about(player.id)
            .asking(t!(world.lang, "tournament-remove-question", name = &player.name))
    })
}

fn top_games(view: &TournamentView) -> &[Summary] {
    &view.games[..view.games.len().min(TOP_GAMES)]
}

/// A heading, and the way to watch each of the top games. They are in the order of the view's.
pub fn games_in_play(view: &TournamentView, world: &World) -> (String, Vec<Choice>) {
    let (lang, count) = (world.lang, view.games.len());
    let mut heading = t!(lang, "lobby-playing-now");
    if count > TOP_GAMES {
        heading +=
            &format!(" · {}", t!(lang, "tournament-top-of", shown = TOP_GAMES, count = count));
    }
    let watch = |game: &Summary| {
        Choice::new("watch", describe::scoreline(lang, game), Place::Game(game.id)).about(game.id)
    };
    (heading, top_games(view).iter().map(watch).collect())
}
