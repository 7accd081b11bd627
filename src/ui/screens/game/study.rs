//! "Try again" and the analysis board: a board to move on, beside a list of what else can be done.
//!
//! Letters spell a word. Until one is begun, the arrows and Enter belong to the list.

use std::sync::Arc;

use super::layout::Layout;
use crate::present::Step;
use crate::present::study::{AnalysisBoard, BACK, FORWARD, Progress, Retrying, Scene, Studying};
use crate::protocol::Variation;
use crate::ui::screens::prelude::*;
use crate::ui::widgets::board::{BoardView, Trace};
use crate::ui::widgets::composer::Composer;

const PANEL_COLUMNS: u16 = 72;

/// On a phone the board leaves this many rows for the list, which scrolls.
const LIST_ROWS: u16 = 4;

pub fn open_analysis(ply: usize, world: &World, out: &mut Effects) {
    let Some(table) = &world.table else { return };
    match AnalysisBoard::new(Arc::clone(table), Variation::at(ply)) {
        Ok(board) => out.push(StudyScreen::new(board)),
        Err(refusal) => out.notify(world.explain(&refusal), BAD),
    }
}

pub fn open_retry(world: &World, out: &mut Effects) {
    let Some(table) = &world.table else { return };
    out.push(StudyScreen::new(Retrying::new(Arc::clone(table), Progress::default())));
}

struct StudyScreen<P> {
    study: P,
    composer: Composer,
    /// While a move can be made, nothing is selected at first, so a second Enter does nothing.
    selected: Option<usize>,
    /// The title and the headline at the last look, which change with every move and verdict.
    seen: (String, String),
}

impl<P: Studying> StudyScreen<P> {
    fn new(study: P) -> Self {
        Self { study, composer: Composer::default(), selected: None, seen: Default::default() }
    }

    /// The steps through a line have the arrows, and no row.
    fn items(&self, world: &World) -> Vec<Item> {
        let item = |choice: Choice| match choice.step {
            // The review is under this screen.
            Step::Go(Place::Review(..)) => Item::new(choice.label, Effects::close),
            _ => choices::item(choice),
        };
        let listed = |choice: &Choice| ![BACK, FORWARD].contains(&choice.id.name);
        self.study.choices(world).into_iter().filter(listed).map(item).collect()
    }

    fn step(&self, name: &str, world: &World) -> Option<Choice> {
        self.study.choices(world).into_iter().find(|choice| choice.id.name == name)
    }

    fn selection(&self, scene: &Scene) -> Option<usize> {
        self.selected.or(scene.prompt.is_none().then_some(0)).filter(|_| self.composer.is_empty())
    }

    fn act_on_list(&mut self, act: Act, world: &World, out: &mut Effects) {
        let selection = self.selection(&self.study.scene(world));
        let mut list = Chooser::at(selection.unwrap_or(0));
        let is_first_key = selection.is_none() && matches!(act, ENTER | Act::Key(Key::Down));
        if !is_first_key {
            list.act(act, self.items(world), out);
        }
        self.selected = list.selected(&self.items(world)).filter(|_| act != ENTER || !is_first_key);
    }

    fn compose(&mut self, act: Act, world: &World, out: &mut Effects) {
        let scene = self.study.scene(world);
        if scene.prompt.is_none() {
            return;
        }
        self.selected = None;
        match self.composer.act(act, scene.game) {
            Some(Ok(play)) => self.study.attempt(play).into_iter().for_each(|it| out.send(it)),
            Some(Err(foul)) => out.notify(world.explain(&foul.into()), BAD),
            None => {}
        }
    }

    /// The board shows a selected suggestion in place of the last move.
    fn board<'a>(&self, scene: &Scene<'a>, world: &World) -> BoardView<'a> {
        let suggested = self.selection(scene).and_then(|row| scene.suggestions.get(row));
        let traced = suggested.map(|suggestion| (suggestion.play, None)).or(scene.traced);
        let trace = traced.map(|(play, seat)| {
            let own_colour = seat.map(|seat| palette::PLAYERS[world.colour(seat)].tile);
            Trace::of(play, own_colour.unwrap_or(palette::GOLD))
        });
        self.composer.over(BoardView::new(scene.game, trace))
    }

    fn draw_scores(&self, frame: &mut Frame, panel: &mut Rect, scene: &Scene, world: &World) {
        for (seat, name, points) in scene.scores(self.study.table(), world) {
            let style = palette::PLAYERS[world.colour(seat)].text.bold();
            let room = usize::from(panel.width.saturating_sub(4));
            let name = String::from_iter(name.chars().take(room));
            frame.figure(panel, Span::styled(name, style), points.to_string());
        }
    }

    /// The list, and under it as many of the notes as fit whole.
    fn draw_list(&self, frame: &mut Frame, mut area: Rect, scene: &Scene, world: &World) {
        let items = self.items(world);
        let rows = area.cut_top(items.len() as u16);
        match self.selection(scene) {
            Some(row) => Chooser::at(row).draw(frame, rows, &items),
            None => Chooser::default().draw_unmarked(frame, rows, &items),
        }
        let played = scene.played_words(&self.study.table().dictionary);
        let played = format!("{}: {played}", t!(world.lang, "puzzle-played"));
        let notes = scene.notes.iter().map(|note| (note, PLAIN)).chain([(&played, QUIET)]);
        area.cut_top(u16::from(area.height > 4));
        for (note, style) in notes {
            if wrap(note, area.width).len() <= usize::from(area.height) {
                frame.paragraph(&mut area, note, style);
            }
        }
    }
}

impl<P: Studying> Screen for StudyScreen<P> {
    fn presenter(&mut self) -> Option<&mut dyn Presenter> {
        Some(&mut self.study)
    }

    fn role(&self) -> Role {
        Role::Table
    }

    fn letters(&self, world: &World) -> Letters {
        if self.study.scene(world).prompt.is_some() { Letters::Word } else { Letters::Hotkeys }
    }

    fn stand_ins(&self, _: &World) -> StandIns {
        if self.composer.is_empty() { StandIns::Digits } else { StandIns::None }
    }

    fn title(&self, world: &World) -> String {
        self.study.scene(world).title
    }

    fn draw(&self, frame: &mut Frame, mut area: Rect, world: &World) {
        let scene = self.study.scene(world);
        let board = self.board(&scene, world);
        if area.width < WIDE {
            // The status under it may take a third row.
            area.cut_bottom(u16::from(area.height > 8));
        }
        let mut layout = Layout::new(area, &board, LIST_ROWS);
        board.draw(frame, layout.board);
        if let Some(prompt) = &scene.prompt {
            self.composer.draw_input(frame, layout.input, Span::styled(prompt, ACCENT), world.lang);
            if layout.is_wide || !self.composer.is_empty() {
                layout.draw_alphabet(frame, scene.game.format().lang);
            }
        }
        let mut panel = layout.panel.cut_left(PANEL_COLUMNS);
        self.draw_scores(frame, &mut panel, &scene, world);
        if layout.is_wide {
            frame.rule(&mut panel);
        }
        self.draw_list(frame, if layout.is_wide { panel } else { layout.below }, &scene, world);
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let scene = self.study.scene(world);
        let suggested = self.selection(&scene).and_then(|row| scene.suggestions.get(row));
        let note = suggested.map(|suggestion| Notice::new(suggestion.note.clone(), PLAIN));
        let advice = self.composer.advice(world.lang).map(Notice::quiet);
        Some(advice.or(note).unwrap_or_else(|| scene.headline.into()))
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        if !self.composer.is_empty() {
            let mut keys = self.composer.keys(self.study.scene(world).game);
            keys.push(hint(Key::Esc, "does-cancel"));
            return keys;
        }
        let steps = self.step(BACK, world).or_else(|| self.step(FORWARD, world));
        let mut keys = Vec::from_iter(steps.map(|_| hint(Key::Right, "does-step")));
        keys.push(hint(Key::Down, "does-menu"));
        keys.extend(
            self.selection(&self.study.scene(world)).map(|_| hint(Key::Enter, "does-choose")),
        );
        keys.push(hint(Key::Esc, "does-back"));
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let is_idle = self.composer.is_empty();
        match act {
            ESC if is_idle => out.close(),
            ESC => self.composer.clear(),
            Act::Key(key @ (Key::Left | Key::Right)) if is_idle => {
                let step = self.step(if key == Key::Left { BACK } else { FORWARD }, world);
                step.into_iter().for_each(|step| choices::choose(step, out));
            }
            Act::Key(Key::Up | Key::Down | Key::Enter) if is_idle => {
                self.act_on_list(act, world, out)
            }
            Act::Row(_) => self.act_on_list(act, world, out),
            _ => self.compose(act, world, out),
        }
    }

    fn refresh(&mut self, world: &World, _: &mut Effects) {
        let Scene { title, headline, .. } = self.study.scene(world);
        let now = (title, headline.text);
        if now != self.seen {
            (self.seen, self.composer, self.selected) = (now, Composer::default(), None);
        }
    }
}
