//! The daily puzzle: one position, one word.

use super::layout;
use crate::protocol::{Daily, LeaderboardQuery, Measure, Period, Try};
use crate::rules::Play;
use crate::ui::screens::prelude::*;
use crate::ui::screens::question::Question;
use crate::ui::widgets::board::{BoardView, Trace};
use crate::ui::widgets::composer::{self, Composer};

pub struct DailyScreen {
    daily: Daily,
    composer: Composer,
    list: List,
}

impl DailyScreen {
    pub fn new(daily: Daily) -> Self {
        Self { daily, composer: Composer::default(), list: List::default() }
    }

    fn date(&self) -> String {
        self.daily.day.start().strftime("%F").to_string()
    }

    fn items(&self, tried: &Try, world: &World) -> Vec<Item> {
        let word = |label, play: &Play| {
            Item::new(
                format!("{} {}", self.daily.dictionary.listed(&play.word), play.points()),
                |_| {},
            )
            .detail(t!(world.lang, label))
        };
        let lang = self.daily.game.format().lang;
        let query = LeaderboardQuery {
            measure: Some(Measure::Daily),
            lang,
            any_lang: false,
            period: Period::Week,
        };
        vec![
            word("puzzle-yours", &tried.play),
            word("puzzle-best", &tried.play),
            Item::new(t!(world.lang, "lobby-leaderboard"), move |out| {
                out.send(Command::Leaderboard(query))
            }),
        ]
    }

    fn draw_outcome(&self, canvas: &mut Canvas, area: Rect, tried: &Try, world: &World) {
        let (lang, items) = (world.lang, self.items(tried, world));
        let shown = &tried.play;
        let board = BoardView::new(self.daily.game.board(), Some(Trace::of(shown, palette::GOLD)));
        let mut panel = layout::board_and_panel(canvas, area, &board, 6);
        let found = tried.play.points() >= self.daily.best_points;
        canvas.row(
            &mut panel,
            Span::styled(
                t!(lang, if found { "puzzle-found" } else { "puzzle-not-found" }),
                if found { GOOD } else { STRONG },
            ),
        );
        canvas.row(&mut panel, t!(lang, "puzzle-streak", days = tried.streak));
        panel.cut_top(1);
        self.list.draw(canvas, panel.cut_top(4), &items);
        if panel.height > 2 {
            canvas.paragraph(&mut panel, &t!(lang, "puzzle-share"), QUIET);
        }
    }
}

impl Screen for DailyScreen {
    fn role(&self) -> Role {
        Role::Board
    }

    fn letters(&self, _: &World) -> Letters {
        if self.daily.tried.is_some() { Letters::Hotkeys } else { Letters::Word }
    }

    fn title(&self, world: &World) -> String {
        format!("{} · {}", t!(world.lang, "lobby-puzzle"), self.date())
    }

    fn draw(&self, canvas: &mut Canvas, mut area: Rect, world: &World) {
        let (lang, game) = (world.lang, &self.daily.game);
        if let Some(tried) = &self.daily.tried {
            return self.draw_outcome(canvas, area, tried, world);
        }
        self.composer.draw_input(
            canvas,
            area.cut_bottom(1),
            game,
            Span::styled(t!(lang, "game-your-word"), ACCENT),
            lang,
        );
        let board = self.composer.over(BoardView::new(game.board(), None), game);
        let mut panel = layout::board_and_panel(canvas, area, &board, 5);
        composer::draw_alphabet(canvas, &mut panel, game.format().lang);
        let played =
            Vec::from_iter(game.played_words().map(|word| self.daily.dictionary.listed(word)));
        if area.width >= WIDE {
            canvas.heading(&mut panel, &t!(lang, "puzzle-played"));
        }
        canvas.paragraph(&mut panel, &played.join(", "), PLAIN);
    }

    fn status(&self, world: &World) -> Option<Notice> {
        Some(match &self.daily.tried {
            Some(_) => {
                Notice::new(describe::daily_to_share(world.lang, &self.daily, &world.site)?, ACCENT)
            }
            None => {
                let task = || t!(world.lang, "puzzle-task", letters = self.daily.best_points);
                Notice::quiet(
                    self.composer.advice(&self.daily.game, world.lang).unwrap_or_else(task),
                )
            }
        })
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        let mut keys = if self.daily.tried.is_some() {
            vec![hint(Key::Down, "does-show-word")]
        } else {
            self.composer.keys(&self.daily.game)
        };
        keys.push(hint(Key::Esc, "does-back"));
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        let Daily { day, game, tried, .. } = &self.daily;
        match tried {
            _ if act == ESC => out.close(),
            Some(tried) => self.list.act(act, self.items(tried, world), out),
            None => match self.composer.act(act, game) {
                Some(Ok(play)) => {
                    let (letters, best) = (play.points(), self.daily.best_points);
                    let solve = Command::Solve { lang: game.format().lang, day: *day, play };
                    let question = t!(world.lang, "puzzle-settle", letters = letters, best = best);
                    if letters < best {
                        out.push(Question::new(t!(world.lang, "lobby-puzzle"), question, solve))
                    } else {
                        out.send(solve)
                    }
                }
                Some(Err(foul)) => {
                    out.notify(describe::refusal(world.lang, &foul.into(), None), BAD)
                }
                None => {}
            },
        }
    }

    fn answer(&mut self, answer: Answer, _: &World, _: &mut Effects) -> Option<Answer> {
        let Ok(Reply::Daily(daily)) = answer else { return Some(answer) };
        self.daily = *daily;
        None
    }
}
