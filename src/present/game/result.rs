//! The end of a game: how it went, and what to do next.

use jiff::{SignedDuration, Timestamp};

use super::{back_to_the_tournament, name, next_game, opponents, review, scores};
use crate::present::{
    Choice, ChoiceId, Cue, Menu, Place, Presenter, Remark, Step, Tone, World, people,
};
use crate::protocol::{
    Answer, Command, GameId, LobbyCommand, NewBests, Occupant, Offer, Player, Reply, TableView,
    Tally,
};
use crate::rules::{Play, Source};
use crate::text::{describe, kindness};

const STILL_FRESH: SignedDuration = SignedDuration::from_mins(30);

/// The result of the open game, and the rematch that may follow it.
#[derive(Default)]
pub struct Outcome {
    has_asked_for_review: bool,
    /// The offer of a rematch that this player has made or accepted.
    rematch: Option<GameId>,
    /// The offer that they have taken back, which nobody has declined.
    withdrawn: Option<GameId>,
    /// A spectator goes on to the rematch, unless they have gone deeper into this game.
    pub stays: bool,
}

/// Who has won, and the score of the series that this game belongs to.
pub fn headline(table: &TableView, world: &World) -> String {
    let (lang, name) = (world.lang, |&seat: &usize| name(seat, table, world));
    let result = match &table.record.game.winners()[..] {
        [] => t!(lang, "result-aborted"),
        [winner] if Some(*winner) == world.my_seat() => {
            format!("★ {} ★", t!(lang, "result-you-win"))
        }
        [winner] => t!(lang, "result-winner", name = name(winner)),
        all if all.len() == table.seats.len() => t!(lang, "result-draw"),
        some if world.my_seat().is_some_and(|seat| some.contains(&seat)) => {
            t!(lang, "result-you-share")
        }
        some => t!(lang, "result-shared", names = Vec::from_iter(some.iter().map(name)).join(", ")),
    };
    match world.series.after(table.record.id) {
        Some(Tally { wins, losses, .. }) => {
            format!("{result} · {}", t!(lang, "result-series", wins = wins, losses = losses))
        }
        None => result,
    }
}

/// A new personal best, or else who ended the game by leaving it.
pub fn remark(table: &TableView, world: &World) -> Option<Remark> {
    let bests = world.my_seat().map(|seat| table.seats[seat].new_bests).unwrap_or_default();
    let best = match bests {
        NewBests { game: true, word: true } => "result-two-bests",
        NewBests { game: true, word: false } => "result-best-game",
        NewBests { game: false, word: true } => "result-longest-word",
        NewBests { game: false, word: false } => {
            let exits =
                world.seats_from_mine().filter_map(|seat| Some((seat, scores::exit(seat, table)?)));
            let [(seat, exit)] = Vec::from_iter(exits)[..] else { return None };
            let text =
                format!("{}: {}", name(seat, table, world), describe::exit(world.lang, exit));
            return Some(Remark::new(text, Tone::Quiet));
        }
    };
    Some(Remark::new(t!(world.lang, best), Tone::Good))
}

/// The viewer's longest word, and the best one that they missed. A spectator has the game's
/// longest.
pub fn notable_words<'a>(table: &'a TableView, world: &'a World) -> [Option<&'a Play>; 2] {
    let missed = review::finished(world).zip(world.my_seat());
    let missed = missed.and_then(|(review, seat)| review.best_missed(seat));
    [world.viewpoint(table).best_word(), missed.map(|missed| &missed.play)]
}

/// What the game came to for the viewer, each figure with its label.
pub fn figures(table: &TableView, world: &World) -> Vec<(String, String)> {
    let accuracy = review::finished(world).zip(world.my_seat());
    let accuracy = accuracy.and_then(|(review, seat)| review.accuracy(seat));
    let [best, missed] = notable_words(table, world)
        .map(|play| play.map(|play| describe::scored_word(play, &table.dictionary)));
    let whose_best =
        if world.my_seat().is_some() { "result-your-best-word" } else { "result-best-word" };
    let figures = [
        ("result-your-accuracy", accuracy.map(|share| format!("{share}%"))),
        (whose_best, best),
        ("result-missed", missed),
    ];
    let labelled = |(label, value): (&str, Option<String>)| Some((t!(world.lang, label), value?));
    let progress = review::progress(world).filter(|_| world.my_seat().is_some());
    progress.into_iter().chain(figures.into_iter().filter_map(labelled)).collect()
}

/// Why the game earned the viewer nothing, if it did not.
pub fn shortfall(table: &TableView, world: &World) -> Option<String> {
    let shortfall = (*table.record.shortfalls.get(world.held_seat()?)?)?;
    // A friendly game's mark says so too, and names the head start that is in its scores.
    let mark = kindness::of_game(world.lang, &table.record).map(|mark| mark + ".");
    Some(mark.unwrap_or_else(|| describe::shortfall(world.lang, shortfall)))
}

/// Another player's offer of a rematch, which waits for the viewer's answer.
pub fn rematch_request(table: &TableView, world: &World) -> Option<String> {
    let offer =
        world.agenda.rematch_of(table.record.id).filter(|offer| invites_me(offer, world))?;
    // The head starts may have changed, and are to be seen before the player agrees.
    let parts =
        [vec![describe::invitation(world.lang, offer)], kindness::of_offer(world.lang, offer)];
    Some(parts.concat().join(" · "))
}

fn invites_me(offer: &Offer, world: &World) -> bool {
    world.my_id().is_some_and(|me| offer.invites(me))
}

/// Whether the player has come from this game, and not from a list of old ones. A reload closes
/// the table, so a game that has only just ended counts too, as does one that is still talked at.
fn is_seated(table: &TableView, world: &World) -> bool {
    let is_fresh = Timestamp::now().duration_since(table.record.clock_since) < STILL_FRESH;
    table.record.welcomes_back(world.my_id())
        || world.held_seat().is_some_and(|seat| is_fresh || table.seats[seat].screen.is_some())
}

fn play_again(table: &TableView, world: &World) -> Vec<Choice> {
    let lang = world.lang;
    let rematch = |label| Choice::of(lang, label, LobbyCommand::Rematch);
    let refuse = |label| Choice::new("no_rematch", t!(lang, label), Step::Here);
    let again_or = |other| {
        let fair = crate::present::kindness::fair_rematch(&table.record, lang);
        [rematch("result-rematch").tone(Tone::Accent), other].into_iter().chain(fair).collect()
    };
    match world.agenda.rematch_of(table.record.id) {
        None if world.held_seat().is_some_and(|seat| table.record.seats[seat].is_a_sharer()) => {
            again_or(Choice::of(lang, "here-other-players", Place::AtOneDevice))
        }
        // Only the shared device can bring its people to another game.
        None if table.record.has_sharers() => vec![next_opponent(table, world)],
        None => again_or(next_opponent(table, world)),
        Some(offer) if invites_me(offer, world) => {
            vec![rematch("result-accept-rematch").tone(Tone::Accent), refuse("room-decline")]
        }
        // This one stays in the first place, so that a second tap on "Rematch" does no harm.
        Some(_) => {
            vec![rematch("result-rematch-offered").tone(Tone::Quiet), refuse("result-take-back")]
        }
    }
}

fn next_opponent(table: &TableView, world: &World) -> Choice {
    let (lang, record) = (world.lang, &table.record);
    let format = record.game.format();
    let level = world.next_rung(format.lang);
    let has_only_bots = record.seats.iter().filter_map(Occupant::player).count() == 1;
    let command = match record.source {
        Source::Ladder => LobbyCommand::PlayRated(format, level),
        _ if has_only_bots => LobbyCommand::PlayBot(format, level),
        _ => return Choice::of(lang, "result-new-opponent", LobbyCommand::Seek(format)),
    };
    let label = t!(lang, "result-next-bot", bot = describe::bot(lang, level));
    Choice::new("result-next-bot", label, command).about(level)
}

/// Offers a guest an account, and an account to follow its opponents.
fn keep_in_touch(table: &TableView, world: &World) -> Vec<Choice> {
    if world.is_guest() {
        return vec![Choice::of(world.lang, "result-keep", Place::SetPassword).tone(Tone::Accent)];
    }
    match opponents(table, world)[..] {
        [opponent] => Vec::from_iter(people::follow(opponent, world)),
        ref several => {
            let named =
                |player: &&Player| Some(people::follow(player, world)?.detail(&player.name));
            let choices = Vec::from_iter(several.iter().filter_map(named));
            let menu = (!choices.is_empty()).then(|| Menu { text: String::new(), choices });
            Vec::from_iter(menu.map(|menu| Choice::of(world.lang, "friends-follow", menu)))
        }
    }
}

impl Outcome {
    /// The choices that start or lead to the next game, which stand right by the result.
    pub fn onward(table: &TableView, world: &World) -> Vec<Choice> {
        let (agenda, id) = (&world.agenda, table.record.id);
        // A rematch may have been accepted while the player who offered it was away.
        let to_the_rematch = agenda
            .running_rematch_of(id)
            .map(|rematch| Choice::of(world.lang, "result-to-rematch", Place::Game(rematch)));
        match back_to_the_tournament(table, world).or(to_the_rematch) {
            Some(way) => vec![way.tone(Tone::Accent)],
            None if is_seated(table, world) || agenda.rematch_of(id).is_some() => {
                play_again(table, world)
            }
            None => Vec::new(),
        }
    }

    /// All the other choices. Those that may come later stand behind those that are always there.
    pub fn others(table: &TableView, world: &World) -> Vec<Choice> {
        let (lang, record) = (world.lang, &table.record);
        let mut choices = Vec::new();
        if !record.game.moves().is_empty() {
            let place = Place::Review(record.id, review::Spot::OPENING);
            choices.push(Choice::of(lang, "result-review", place));
        }
        if is_seated(table, world) && record.game.places().is_some() {
            choices.extend(keep_in_touch(table, world));
        }
        choices.extend(next_game(table, world));
        if let Some(id) = table.rematch.filter(|_| world.held_seat().is_none()) {
            choices.push(Choice::of(lang, "result-watch-rematch", Place::Game(id)));
        }
        choices.push(Self::leave(table, world));
        choices
    }

    pub fn leave(table: &TableView, world: &World) -> Choice {
        let label = if is_seated(table, world) { "result-leave" } else { "result-close" };
        Choice::new("result-leave", t!(world.lang, label), Step::Here)
    }
}

impl Presenter for Outcome {
    fn choices(&self, world: &World) -> Vec<Choice> {
        let Some(table) = &world.table else { return Vec::new() };
        [Self::onward(table, world), Self::others(table, world)].concat()
    }

    fn follow(&mut self, world: &World) -> Vec<Cue> {
        let Some(table) = &world.table else { return Vec::new() };
        let (agenda, mut cues) = (&world.agenda, Vec::new());
        if !std::mem::replace(&mut self.has_asked_for_review, true) {
            cues.push(Cue::Send(Command::ReviewIfIdle));
        }
        if let Some(id) = table.rematch.filter(|_| world.held_seat().is_none() && !self.stays) {
            self.stays = true;
            cues.push(Cue::Go(Place::Game(id)));
        }
        match self.rematch.take_if(|&mut id| agenda.offer(id).is_none()) {
            Some(id) if agenda.has_game(id) => cues.push(Cue::Go(Place::Game(id))),
            Some(_) if agenda.seeking.is_none() && agenda.live_game.is_none() => {
                let declined = t!(world.lang, "result-rematch-declined");
                cues.push(Cue::Tell(Remark::new(declined, Tone::Bad)));
            }
            _ => {}
        }
        // The offer may have been made before this screen was opened, as before a reload.
        let own = agenda.rematch_of(table.record.id).filter(|offer| !invites_me(offer, world));
        if let Some(offer) = own.filter(|offer| Some(offer.id) != self.withdrawn) {
            self.rematch = Some(offer.id);
        }
        cues
    }

    /// Leaving takes back or declines a live rematch too, so that nobody waits in vain.
    fn take(&mut self, choice: &ChoiceId, world: &World) -> Vec<Cue> {
        let is_leaving = choice.name == "result-leave";
        let offer = world.table.as_ref().and_then(|table| world.agenda.rematch_of(table.record.id));
        let offer = offer.filter(|offer| !is_leaving || offer.terms.clock.is_live());
        (self.rematch, self.withdrawn) = (None, offer.map(|offer| offer.id));
        let withdraw = self.withdrawn.map(|id| Cue::Send(LobbyCommand::Withdraw(id).into()));
        withdraw.into_iter().chain(is_leaving.then_some(Cue::Go(Place::Back))).collect()
    }

    /// The wait for a rematch is spent here, and not at a table of its own.
    fn answer(&mut self, answer: &Answer, _: &World) -> Option<Vec<Cue>> {
        let Ok(Reply::Seated(id)) = *answer else { return None };
        self.rematch = Some(id);
        Some(Vec::new())
    }
}
