//! The guided first game: three moves against a coach, with less help each time.
//!
//! It is played on this screen alone, so it needs no name and leaves no trace. Any legal word
//! is taken at any step, which is why the coach's words are found and not scripted.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::hints::{self, Hint};
use super::layout::Layout;
use crate::dictionary::{Dictionary, Lang};
use crate::engine::Level;
use crate::rules::{Event, Game, Play, Seat, Timed};
use crate::ui::screens::prelude::*;
use crate::ui::screens::rules;
use crate::ui::widgets::board::BoardView;
use crate::ui::widgets::composer::Composer;

const PUPIL: Seat = 0;
const COACH: Seat = 1;
const STEPS: usize = 3;

/// Long enough to see one's own move land.
const COACH_PAUSE: Duration = Duration::from_millis(1200);

/// The most letters in a word that the pupil is given, and in one that the coach makes.
const SUGGESTED_LETTERS: u32 = 6;
const COACH_LETTERS: u32 = 4;
const COACH_CHOICES: usize = 6;

pub struct Lesson {
    game: Game,
    dictionary: Arc<Dictionary>,
    composer: Composer,
    suggestion: Option<Play>,
    hint: Option<Hint>,
    coach_moves_at: Option<Instant>,
    list: Chooser,
    /// An invitation waits on the screen below.
    before_a_game: bool,
}

impl Lesson {
    /// Starts from the move that the welcome screen pictures.
    pub fn new(lang: Lang, dictionary: Arc<Dictionary>) -> Self {
        let mut lesson = Self {
            game: rules::example_game(lang),
            dictionary,
            composer: Composer::default(),
            suggestion: None,
            hint: None,
            coach_moves_at: None,
            before_a_game: false,
            list: Chooser::default(),
        };
        let pictured = t!(lang, "example-word");
        let moves = lesson.game.legal_moves(&lesson.dictionary);
        let pictured = moves.into_iter().find(|play| play.word.to_string() == pictured);
        lesson.suggestion = pictured.or_else(|| lesson.suggest(&lesson.game));
        lesson
    }

    /// The moves of a position, with common words that turn a corner first, and the longest of those.
    fn best_first(&self, game: &Game, most_letters: u32) -> Vec<Play> {
        let mut plays = game.legal_moves(&self.dictionary);
        plays.sort_by_cached_key(|play| {
            let fits = play.points() <= most_letters && self.dictionary.is_common(&play.word);
            (!fits, !turns_a_corner(play))
        });
        plays
    }

    fn suggest(&self, game: &Game) -> Option<Play> {
        self.best_first(game, SUGGESTED_LETTERS).into_iter().next()
    }

    /// Of a few short words, the coach makes the one that leaves the pupil most.
    fn let_the_coach_move(&mut self) {
        let plays = self.best_first(&self.game, COACH_LETTERS).into_iter().take(COACH_CHOICES);
        let games = plays.map(|play| after(&self.game, Event::Move { seat: COACH, play }));
        let kindest =
            games.min_by_key(|game| Reverse(self.suggest(game).map(|play| play.points())));
        self.game = kindest.unwrap_or_else(|| after(&self.game, Event::Pass { seat: COACH }));
        self.suggestion = self.suggest(&self.game);
    }

    fn step(&self) -> usize {
        self.game.moves().len() / 2 + 1
    }

    fn is_over(&self) -> bool {
        self.game.moves().len() + 1 >= 2 * STEPS || self.suggestion.is_none()
    }

    fn compose(&mut self, act: Act, world: &World, out: &mut Effects) {
        let Some(play) = self.composer.act(act, &self.game) else { return };
        match play.and_then(|play| self.game.check(PUPIL, &play, &self.dictionary).map(|()| play)) {
            Ok(play) => {
                self.game = after(&self.game, Event::Move { seat: PUPIL, play });
                (self.composer, self.hint) = Default::default();
                self.coach_moves_at = (!self.is_over()).then(|| world.now + COACH_PAUSE);
            }
            Err(foul) => out.notify(describe::refusal(world.lang, &foul.into(), None), BAD),
        }
    }

    fn give_a_hint(&mut self) {
        match &mut self.hint {
            Some(hint) => hints::reveal_more(hint, &mut self.composer, &self.game),
            None => self.hint = self.suggestion.clone().map(Hint::new),
        }
    }

    fn instruction(&self, lang: Lang) -> String {
        let Some(play) = self.suggestion.as_ref().filter(|_| !self.is_over()) else {
            return t!(lang, "lesson-done");
        };
        let (word, letter) = (self.spelled(play), play.letter.to_capital().to_string());
        match self.step() {
            _ if self.coach_moves_at.is_some() => t!(lang, "lesson-scored"),
            1 => t!(lang, "lesson-first", word = word, letter = letter),
            2 => t!(lang, "lesson-second", word = word),
            _ => t!(lang, "lesson-third"),
        }
    }

    /// The same in at most three rows of the smallest screen.
    fn brief_instruction(&self, lang: Lang) -> Option<String> {
        let word = self.spelled(self.suggestion.as_ref().filter(|_| !self.is_over())?);
        Some(match self.step() {
            _ if self.coach_moves_at.is_some() => t!(lang, "lesson-scored"),
            1 => t!(lang, "lesson-first-brief", word = word),
            2 => t!(lang, "lesson-second-brief", word = word),
            _ => t!(lang, "lesson-third-brief"),
        })
    }

    fn advice(&self, lang: Lang) -> Option<Notice> {
        hints::advice(&self.composer, self.hint.as_ref(), &self.dictionary, lang)
    }

    fn spelled(&self, play: &Play) -> String {
        self.dictionary.listed(&play.word).to_uppercase()
    }

    pub fn before_a_game(self) -> Self {
        Self { before_a_game: true, ..self }
    }

    fn items(&self, world: &World) -> Vec<Item> {
        let (lang, format) = (world.lang, self.game.format());
        if self.before_a_game {
            return vec![Item::new(t!(lang, "lesson-go-on"), Effects::close)];
        }
        if world.me.is_none() {
            let go_on = move |out: &mut Effects| {
                out.close();
                out.notify(t!(lang, "lesson-now-start"), GOOD);
            };
            return vec![Item::new(t!(lang, "lesson-go-on"), go_on)];
        }
        let play = |bot| move |out: &mut Effects| out.lobby(LobbyCommand::play(format, bot));
        vec![
            Item::new(t!(lang, "lobby-bot"), play(Some(Level::FIRST))).hotkey('b').weighty(),
            Item::new(t!(lang, "lobby-quick-match"), play(None)).hotkey('s').weighty(),
        ]
    }
}

fn after(game: &Game, legal: Event) -> Game {
    let mut game = game.clone();
    game.apply(&Timed { event: legal, spent: Duration::ZERO }).ok();
    game
}

fn turns_a_corner(play: &Play) -> bool {
    let mut others = play.path.iter();
    others.clone().any(|cell| cell.row() != play.cell.row())
        && others.any(|cell| cell.column() != play.cell.column())
}

fn name(seat: Seat, lang: Lang) -> String {
    t!(lang, if seat == PUPIL { "lesson-pupil" } else { "lesson-coach" })
}

impl Screen for Lesson {
    fn role(&self) -> Role {
        Role::Board
    }

    fn letters(&self, _: &World) -> Letters {
        if self.is_over() { Letters::Hotkeys } else { Letters::Word }
    }

    fn title(&self, world: &World) -> String {
        t!(world.lang, "lesson-title", step = self.step(), steps = STEPS)
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let (lang, game, instruction) = (world.lang, &self.game, self.instruction(world.lang));
        let board = BoardView::with_last_move(game, |seat| palette::PLAYERS[seat].tile);
        let board = hints::over(board, &self.composer, self.hint.as_ref());
        let items = if self.is_over() { self.items(world) } else { Vec::new() };
        let text_rows = (wrap(&instruction, area.width).len() + items.len()) as u16;
        let mut layout = Layout::new(area, &board, text_rows);
        if self.is_over() && layout.text_area().height < text_rows {
            self.list.draw(frame, area.cut_bottom(items.len() as u16), &items);
            return frame.paragraph(&mut area, &instruction, PLAIN);
        }
        board.draw(frame, layout.board);
        let mut text = if layout.is_wide { layout.panel } else { layout.below.cut_top(text_rows) };
        if layout.is_wide {
            for seat in [PUPIL, COACH] {
                let name = Span::styled(name(seat, lang), palette::PLAYERS[seat].text.bold());
                frame.figure(&mut text, name, game.standings()[seat].score.to_string());
            }
            frame.rule(&mut text);
        }
        if self.is_over() || !is_cramped(area) {
            frame.paragraph(&mut text, &instruction, PLAIN);
        }
        if self.is_over() {
            text.cut_top(u16::from(layout.is_wide));
            self.list.draw(frame, text, &items);
        } else if let Some(time) = self.coach_moves_at {
            frame.redraw_at(time);
            let waiting = t!(lang, "game-their-turn", name = name(COACH, lang));
            frame.line(layout.input, Span::styled(waiting, QUIET));
        } else {
            layout.draw_alphabet(frame, game.format().lang);
            let prompt = Span::styled(t!(lang, "game-your-word"), ACCENT);
            self.composer.draw_input(frame, layout.input, prompt, lang);
        }
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let lang = world.lang;
        let last_move = || {
            let (seat, play) = self.game.plays().next_back()?;
            let (name, word) = (name(seat, lang), self.spelled(play));
            let text = t!(lang, "game-played", name = name, word = word, points = play.points());
            let text = describe::with_meaning(text, &play.word, &self.dictionary);
            Some(Notice::new(text, palette::PLAYERS[seat].text))
        };
        let by_mouse = || {
            let Play { cell, letter, .. } = self.suggestion.as_ref()?;
            let (cell, letter) = (cell.to_string(), letter.to_capital().to_string());
            Some(Notice::quiet(t!(lang, "lesson-mouse", cell = cell, letter = letter)))
        };
        self.advice(lang).or_else(last_move).or_else(by_mouse)
    }

    /// There is no room for the instruction under the board, so it stands here.
    fn cramped_status(&self, world: &World) -> Option<Notice> {
        let instruction = || Some(Notice::new(self.brief_instruction(world.lang)?, PLAIN));
        self.advice(world.lang).or_else(instruction)
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        if self.is_over() {
            return list_keys();
        }
        let mut keys = self.composer.keys(&self.game);
        keys.insert(1, hint(hints::KEY, "does-hint"));
        keys.push(hint(Key::Esc, "does-back"));
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        match act {
            ESC if self.composer.is_empty() => out.close(),
            ESC => self.composer.clear(),
            _ if self.coach_moves_at.is_some() => {}
            _ if self.is_over() => self.list.act(act, self.items(world), out),
            Act::Key(hints::KEY) => self.give_a_hint(),
            // Phones have no Ctrl.
            ENTER if self.composer.is_empty() => self.give_a_hint(),
            _ => self.compose(act, world, out),
        }
    }

    fn refresh(&mut self, world: &World, _: &mut Effects) {
        if self.coach_moves_at.take_if(|time| *time <= world.now).is_some() {
            self.let_the_coach_move();
        }
    }
}
