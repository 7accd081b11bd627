//! A game in play: all that a player can do besides making a move, and what they are told of.

use super::{back_to_the_tournament, capitals, name, next_game, take_back, words};
use crate::dictionary::Word;
use crate::present::{
    Choice, ChoiceId, Cue, Place, Presenter, Remark, Step, Tone, World, tournament,
};
use crate::protocol::{Action, Answer, Appeal, Command, Pause, Refusal, Reply, TableView};
use crate::rules::{Foul, Play, Seat};
use crate::text::hint::{self, Hint};

/// What one screen knows of a game that the table does not.
#[derive(Default)]
pub struct Playing {
    pub hint: Option<Hint>,
    /// A hint that has just been given away whole, which a front end may take for its draft.
    pub revealed: Option<Play>,
    sent: Option<Play>,
    /// The last move whose word the dictionary did not have, while that word is still the draft.
    refused: Option<Play>,
    seen: Option<Seen>,
}

/// The table at the last look.
struct Seen {
    moves: usize,
    events: u32,
    was_to_move: bool,
    offered_a_draw: bool,
    appeal: Option<Appeal>,
    /// The seat that was asking to take a move back.
    taking_back: Option<Seat>,
}

impl Playing {
    /// Sends a move, unless it is another player's turn.
    pub fn play(&mut self, play: Play, table: &TableView, world: &World) -> Cue {
        if !world.viewpoint(table).is_to_move() {
            return Cue::Tell(Remark::new(t!(world.lang, "game-prepared"), Tone::Quiet));
        }
        self.sent = Some(play.clone());
        Cue::Send(Action::Move { ply: table.record.game.moves().len(), play }.into())
    }

    /// Takes the word that is being made, and returns whether that has changed the choices.
    pub fn note_draft(&mut self, word: &Word) -> bool {
        self.refused.take_if(|refused| refused.word != *word).is_some()
    }

    pub fn has_a_refused_word(&self) -> bool {
        self.refused.is_some()
    }

    /// The choices that answer what another player has done or asked.
    pub fn answers(table: &TableView, world: &World) -> Vec<Choice> {
        let (lang, view) = (world.lang, world.viewpoint(table));
        if view.is_held_elsewhere() {
            return vec![Choice::of(lang, "game-play-here", Command::TakeSeat).tone(Tone::Accent)];
        }
        let mut choices = Vec::from_iter(crate::present::table::instead_of_practice(world));
        if let Some(Appeal { seat, play, .. }) = view.appeal_to_answer() {
            let answer = |label, allow| {
                let action = Action::AnswerAppeal { word: play.word.clone(), allow };
                Choice::of(lang, label, action).about(&play.word)
            };
            let (name, word) = (name(*seat, table, world), capitals(play));
            let request =
                t!(lang, "appeal-request", name = name, word = word, points = play.points());
            choices.push(answer("appeal-allow", true).asking(request));
            choices.push(answer("appeal-decline", false));
        }
        choices.extend(take_back::answers(table, world));
        if view.draw_offered_by().is_some() {
            choices.push(asking(
                world,
                "menu-accept-draw",
                "menu-accept-draw-question",
                Action::AcceptDraw,
            ));
            choices.push(Choice::of(lang, "menu-decline-draw", Action::DeclineDraw));
        }
        if view.claimable().is_some() {
            choices.push(asking(world, "menu-claim", "menu-claim-question", Action::Claim));
        }
        choices
    }

    /// The choices that are the viewer's own doing.
    pub fn initiatives(&self, table: &TableView, world: &World) -> Vec<Choice> {
        let (record, view) = (&table.record, world.viewpoint(table));
        let is_playing = view.playing_seat().is_some();
        let mut choices = Vec::new();
        if is_playing && !view.is_held_elsewhere() {
            choices.extend(self.about_the_refused_word(table, world));
            choices.extend(self.in_turn(table, world));
            choices.extend(take_back::request(table, world));
            if view.may_offer_a_draw() {
                choices.push(asking(
                    world,
                    "menu-offer-draw",
                    "menu-offer-draw-question",
                    Action::OfferDraw,
                ));
            }
            choices.push(if record.can_be_aborted() {
                asking(world, "menu-abort", "menu-abort-question", Action::Abort)
            } else {
                asking(world, "menu-resign", "menu-resign-question", Action::Resign)
            });
        }
        choices.extend(tournament::stop_after_this_game(world));
        choices.extend(next_game(table, world));
        // A live game is left by resigning it.
        if !is_playing || !record.clock().is_live() || table.pause == Some(Pause::Damaged) {
            let label = if is_playing { "menu-leave-for-now" } else { "menu-to-lobby" };
            let to_the_lobby = Choice::of(world.lang, label, Place::Lobby);
            choices.push(back_to_the_tournament(table, world).unwrap_or(to_the_lobby));
        }
        choices
    }

    fn about_the_refused_word(&self, table: &TableView, world: &World) -> Vec<Choice> {
        let Some(play) = &self.refused else { return Vec::new() };
        let (lang, game) = (world.lang, &table.record.game);
        let appeal = world.viewpoint(table).may_appeal().then(|| {
            let action = Action::Appeal { ply: game.moves().len(), play: play.clone() };
            Choice::of(lang, "appeal-title", action).about(&play.word).asking(t!(
                lang,
                "appeal-question",
                word = capitals(play)
            ))
        });
        appeal.into_iter().chain([words::report_missing(&play.word, table, world)]).collect()
    }

    fn in_turn(&self, table: &TableView, world: &World) -> Vec<Choice> {
        if !world.viewpoint(table).is_to_move() {
            return Vec::new();
        }
        let ply = table.record.game.moves().len();
        let (label, question) = match table.record.game.is_second_letter() {
            true => ("menu-end-turn", "menu-end-turn-question"),
            false => ("menu-pass", "menu-pass-question"),
        };
        let pass = asking(world, label, question, Action::Pass { ply }).about(ply);
        let hint = if self.hint.is_some() { Step::Here } else { Command::Hint.into() };
        let hint = world
            .viewpoint(table)
            .may_take_hints()
            .then(|| Choice::of(world.lang, "menu-hint", hint));
        std::iter::once(pass).chain(hint).collect()
    }
}

fn asking(world: &World, label: &'static str, question: &str, action: Action) -> Choice {
    Choice::of(world.lang, label, action).asking(t!(world.lang, question))
}

impl Presenter for Playing {
    fn choices(&self, world: &World) -> Vec<Choice> {
        let Some(table) = &world.table else { return Vec::new() };
        // Answers come last, so that a request which arrives moves none of the usual choices.
        [self.initiatives(table, world), Self::answers(table, world)].concat()
    }

    fn follow(&mut self, world: &World) -> Vec<Cue> {
        let Some(table) = &world.table else { return Vec::new() };
        let (lang, view) = (world.lang, world.viewpoint(table));
        let now = Seen {
            moves: view.game().moves().len(),
            events: table.record.events,
            was_to_move: view.is_to_move(),
            offered_a_draw: view.seat.is_some_and(|seat| table.seats[seat].offers_draw),
            appeal: table.appeal.clone(),
            taking_back: table.take_back.as_ref().map(|request| request.seat),
        };
        let mut cues = Vec::new();
        let bad_news = |text| Cue::Tell(Remark::new(text, Tone::Bad));
        let before = self.seen.as_ref();
        if before.is_some_and(|before| before.moves != now.moves) {
            (self.hint, self.refused) = (None, None);
        }
        let has_a_new_appeal = view.appeal_to_answer().is_some()
            && before.is_none_or(|before| before.appeal.is_none());
        let has_a_new_take_back = view.take_back_to_answer().is_some()
            && before.is_none_or(|before| before.taking_back.is_none());
        let is_newly_asked = has_a_new_appeal || has_a_new_take_back;
        if is_newly_asked || before.is_some_and(|before| now.was_to_move && !before.was_to_move) {
            cues.push(Cue::Ring);
        }
        if let Some(before) = before.filter(|_| view.game().ending().is_none()) {
            if before.offered_a_draw && !now.offered_a_draw {
                cues.push(bad_news(t!(lang, "game-draw-declined")));
            }
            let was_asking = before.taking_back.is_some() && before.taking_back == view.seat;
            if was_asking && now.taking_back.is_none() && before.moves <= now.moves {
                cues.push(bad_news(t!(lang, "back-declined")));
            }
            if let Some(appeal) = before.appeal.as_ref().filter(|appeal| view.has_dropped(appeal)) {
                // A refusal is no event of the game, so any event means that it was overtaken.
                let id =
                    if before.events == now.events { "appeal-declined" } else { "appeal-lapsed" };
                cues.push(bad_news(t!(lang, id, word = capitals(&appeal.play))));
            }
        }
        self.seen = Some(now);
        cues
    }

    /// The only such choice is the next step of a hint.
    fn take(&mut self, _: &ChoiceId, _: &World) -> Vec<Cue> {
        if let Some(hint) = &mut self.hint {
            hint.reveal_more();
            self.revealed = (hint.step == hint::Step::Word).then(|| hint.play.clone());
        }
        Vec::new()
    }

    fn answer(&mut self, answer: &Answer, _: &World) -> Option<Vec<Cue>> {
        match answer {
            Ok(Reply::Hint(play)) => self.hint = Some(Hint::new(play.clone())),
            Err(Refusal::Foul(Foul::NotAWord(_))) => self.refused = self.sent.take(),
            _ => {}
        }
        None
    }
}
