//! A position to solve: the daily puzzle, or a drill. Before there is one, it is a dialog.

use super::layout::Layout;
use super::played::{GLOSSARY_ROWS, draw_meanings};
use crate::present::training::{Position, ShownMove, Solving};
use crate::present::{Remark, Tone};
use crate::rules::Play;
use crate::ui::countdown::Countdown;
use crate::ui::screens::look_up::REPORT_MEANING;
use crate::ui::screens::prelude::*;
use crate::ui::screens::question::Question;
use crate::ui::screens::{menu, news};
use crate::ui::widgets::board::{BoardView, Trace};
use crate::ui::widgets::composer::Composer;

const PANEL_COLUMNS: u16 = 72;
const GIVE_UP: char = '0';
const BINDINGS: &[Binding] = &[
    key("drill-give-up", GIVE_UP),
    key("rush-skip", GIVE_UP),
    key("lobby-leaderboard", 'l'),
    key("daily-past", 'p'),
];

/// The screen of any kind of puzzle. `P` is the presenter of that kind.
pub struct PuzzleScreen<P> {
    puzzle: P,
    composer: Composer,
    list: Chooser,
}

impl<P: Solving> PuzzleScreen<P> {
    pub fn new(puzzle: P) -> Self {
        Self { puzzle, composer: Composer::default(), list: Chooser::default() }
    }

    /// The moves come first. The arrows show each on the board, and Enter on one goes on.
    fn items(&self, world: &World) -> Vec<Item> {
        let (position, mut choices) = (self.puzzle.position(world), self.puzzle.choices(world));
        choices.retain(|choice| !position.iter().any(|position| position.is_a_report(choice)));
        let moves = position.map(|position| position.moves).unwrap_or_default();
        let item = |shown: ShownMove| {
            let onward = choices.first().cloned();
            let go_on = |out: &mut _| onward.into_iter().for_each(|it| choices::choose(it, out));
            Item::new(shown.scored, go_on).detail(shown.whose)
        };
        let mut items = Vec::from_iter(moves.into_iter().map(item));
        items.extend(choices::items(choices, BINDINGS));
        items
    }

    fn shown<'a>(&self, position: &'a Position, world: &World) -> Option<&'a ShownMove<'a>> {
        let selected = self.list.selected(&self.items(world))?;
        position.moves.get(selected).or(position.moves.first())
    }

    fn is_open(&self, world: &World) -> bool {
        self.puzzle.position(world).is_some_and(|position| position.is_open)
    }

    /// A rush that is running is not left by a stray Esc. It is ended, after a question.
    fn way_to_end(&self, world: &World) -> Option<Choice> {
        self.puzzle.choices(world).into_iter().find(|choice| choice.id.name == "rush-end")
    }

    fn send(&self, play: Play, position: Position, world: &World, out: &mut Effects) {
        let warning = position.warning.filter(|(enough, _)| play.points() < *enough);
        let Some(command) = self.puzzle.answer_with(play) else { return };
        match warning {
            Some((_, question)) => out.push(Question::new(self.title(world), question, command)),
            None => out.send(command),
        }
    }

    fn draw_open(&self, frame: &mut Frame, area: Rect, position: &Position, world: &World) {
        let (lang, Position { game, dictionary, .. }) = (world.lang, position);
        let board = self.composer.over(BoardView::new(game, None));
        let mut layout = Layout::new(area, &board, 3);
        board.draw(frame, layout.board);
        let prompt = Span::styled(t!(lang, "game-your-word"), ACCENT);
        self.composer.draw_input(frame, layout.input, prompt, lang);
        layout.draw_alphabet(frame, game.format().lang);
        let mut panel = layout.panel.cut_left(PANEL_COLUMNS);
        if let Some(deadline) = position.deadline {
            if world.now < deadline {
                frame.redraw_at(deadline);
            }
            let mut row = panel.cut_top(1);
            Countdown { area: row.cut_right(5), deadline, lang }.draw(frame, world.now);
            if layout.is_wide {
                frame.line(row, Span::styled(t!(lang, "form-clock"), QUIET));
            }
        }
        draw_figures(frame, &mut panel, position);
        if !layout.is_wide {
            return frame.paragraph(&mut layout.below, &position.played_words(), PLAIN);
        }
        let items = self.items(world);
        self.list.draw_unmarked(frame, panel.cut_top(items.len() as u16), &items);
        panel.cut_top(1);
        frame.heading(&mut panel, &t!(lang, "puzzle-played"));
        frame.paragraph(&mut panel, &position.played_words(), PLAIN);
        if panel.height > GLOSSARY_ROWS {
            panel.cut_top(1);
            draw_meanings(frame, panel, game, dictionary, |_| PLAIN, lang);
        }
    }

    fn draw_answered(&self, frame: &mut Frame, mut area: Rect, position: &Position, world: &World) {
        let (items, shown) = (self.items(world), self.shown(position, world));
        let trace = shown.map(|shown| Trace::of(shown.play, palette::GOLD));
        let board = BoardView::new(position.game, trace);
        if area.width < WIDE {
            // The status under it may take a third row.
            area.cut_bottom(u16::from(area.height > 8));
        }
        let mut layout = Layout::new(area, &board, items.len() as u16);
        board.draw(frame, layout.board);
        let verdict = match &position.headline {
            Remark { text, tone: Tone::Good } => {
                Line::styled(format!("★ {text} ★"), palette::tile(palette::GOLD))
            }
            Remark { text, .. } => Line::styled(text, palette::tile(palette::BIRCH)),
        };
        frame.buffer.set_style(layout.input, verdict.style);
        frame.line(layout.input, verdict.centered());
        let mut panel = layout.panel.cut_left(PANEL_COLUMNS);
        draw_figures(frame, &mut panel, position);
        if !layout.is_wide {
            return self.list.draw(frame, layout.below, &items);
        }
        frame.rule(&mut panel);
        self.list.draw(frame, panel.cut_top(items.len() as u16), &items);
        // The line to share has the place under the board, where the notes would stand.
        if let Some(shown) = shown.filter(|_| position.to_share.is_some()) {
            panel.cut_top(1);
            frame.paragraph(&mut panel, &shown.notes.join("\n"), PLAIN);
            frame.paragraph(&mut panel, &t!(world.lang, "puzzle-share"), QUIET);
        }
        if let Some(leaders) = position.leaders {
            panel.cut_top(1);
            news::draw_leaders(frame, &mut panel, leaders, world);
        }
    }
}

fn draw_figures(frame: &mut Frame, panel: &mut Rect, position: &Position) {
    for (label, value) in &position.figures {
        frame.figure(panel, Span::styled(label, QUIET), value.clone());
    }
}

impl<P: Solving> Screen for PuzzleScreen<P> {
    fn presenter(&mut self) -> Option<&mut dyn Presenter> {
        Some(&mut self.puzzle)
    }

    fn role(&self) -> Role {
        if self.puzzle.game().is_some() { Role::Board } else { Role::Dialog }
    }

    fn letters(&self, world: &World) -> Letters {
        if self.is_open(world) { Letters::Word } else { Letters::Hotkeys }
    }

    fn title(&self, world: &World) -> String {
        self.puzzle.title(world.lang)
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        match self.puzzle.position(world) {
            Some(position) if position.is_open => self.draw_open(frame, area, &position, world),
            Some(position) => self.draw_answered(frame, area, &position, world),
            None => {
                let (about, items) = (self.puzzle.about(world), self.items(world));
                let inside = menu::draw_dialog(frame, area, &self.title(world), &about, &items);
                self.list.draw(frame, inside, &items);
            }
        }
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let position = self.puzzle.position(world)?;
        if position.is_open {
            let task = Notice::from(position.headline);
            let task = Notice { style: task.style.bold(), ..task };
            return Some(self.composer.advice(world.lang).map_or(task, Notice::quiet));
        }
        Some(match &position.to_share {
            Some(line) => Notice::new(format!("{line} · ssh {}", world.site.ssh_target), ACCENT),
            None => Notice::new(self.shown(&position, world)?.notes.join("\n"), PLAIN),
        })
    }

    fn keys(&self, world: &World) -> Vec<KeyHint> {
        let mut keys = list_keys();
        let Some(position) = self.puzzle.position(world) else { return keys };
        if position.is_open {
            keys = self.composer.keys(position.game);
            if !self.items(world).is_empty() {
                let skips = self.puzzle.choices(world).iter().any(|one| one.id.name == "rush-skip");
                let does = if skips { "does-skip" } else { "does-give-up" };
                keys.insert(1, hint(Key::Char(GIVE_UP), does));
            }
            let ends = self.way_to_end(world).is_some();
            keys.push(hint(Key::Esc, if ends { "does-finish" } else { "does-back" }));
        } else if self.shown(&position, world).is_some_and(|shown| shown.report.is_some()) {
            keys.insert(2, hint(REPORT_MEANING, "does-report-meaning"));
        }
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        // A zero in the middle of a word is a slip of the finger.
        let gives_up = act == Act::Key(Key::Char(GIVE_UP)) && self.composer.is_empty();
        match (act, self.puzzle.position(world)) {
            (ESC, _) => match self.way_to_end(world) {
                Some(end) => choices::choose(end, out),
                None => out.close(),
            },
            (_, Some(position)) if position.is_open && !gives_up && !matches!(act, Act::Row(_)) => {
                match self.composer.act(act, position.game) {
                    Some(Ok(play)) => self.send(play, position, world, out),
                    Some(Err(foul)) => out.notify(world.explain(&foul.into()), BAD),
                    None => {}
                }
            }
            (Act::Key(REPORT_MEANING), Some(position)) => {
                let report = self.shown(&position, world).and_then(|shown| shown.report.clone());
                report.into_iter().for_each(|report| choices::choose(report, out));
            }
            _ => {
                let items = self.items(world);
                self.list.act(act, items, out);
            }
        }
    }

    fn answer(&mut self, answer: Answer, _: &World, _: &mut Effects) -> Option<Answer> {
        if let Ok(Reply::Daily(_) | Reply::Task(_) | Reply::Solution(_) | Reply::Resumed(..)) =
            answer
        {
            (self.composer, self.list) = Default::default();
        }
        Some(answer)
    }
}
