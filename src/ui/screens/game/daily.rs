//! The daily puzzle: one position, and one timed try.

use super::position::{self, Position};
use crate::protocol::{Daily, LeaderboardQuery, Measure, Period};
use crate::ui::screens::prelude::*;
use crate::ui::screens::question::Question;
use crate::ui::screens::training;
use crate::ui::widgets::composer::Composer;

pub struct DailyScreen {
    daily: Daily,
    composer: Composer,
    list: Chooser,
}

impl DailyScreen {
    pub fn new(daily: Daily) -> Self {
        Self { daily, composer: Composer::default(), list: Chooser::default() }
    }

    fn items(&self, world: &World) -> Vec<Item> {
        let words = self.daily.game.format().lang;
        let query = LeaderboardQuery {
            measure: Some(Measure::Daily),
            lang: words,
            any_lang: false,
            period: Period::Week,
        };
        vec![
            Item::new(t!(world.lang, "lobby-leaderboard"), move |out| {
                out.send(Command::Leaderboard(query))
            })
            .hotkey('l'),
            training::earlier_days(world.lang, words),
        ]
    }

    fn compose(&mut self, act: Act, world: &World, out: &mut Effects) {
        let Daily { day, game, best_points: best, .. } = &self.daily;
        match self.composer.act(act, game) {
            Some(Ok(play)) => {
                let (letters, is_best) = (play.points(), self.daily.is_best(&play));
                let solve = Command::Solve { lang: game.format().lang, day: *day, play };
                let question = t!(world.lang, "puzzle-settle", letters = letters, best = *best);
                if !is_best {
                    out.push(Question::new(t!(world.lang, "lobby-puzzle"), question, solve))
                } else {
                    out.send(solve)
                }
            }
            Some(Err(foul)) => out.notify(describe::refusal(world.lang, &foul.into(), None), BAD),
            None => {}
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
        format!("{} · {}", t!(world.lang, "lobby-puzzle"), describe::day(self.daily.day))
    }

    fn draw(&self, frame: &mut Frame, area: Rect, world: &World) {
        let (lang, Daily { game, dictionary, deadline, tried, .. }) = (world.lang, &self.daily);
        let mut position = Position { game, dictionary, figures: Vec::new() };
        let Some(tried) = tried else {
            if let Some(time) = deadline.filter(|&time| world.now < time) {
                frame.redraw_at(time);
            }
            return position.draw_open(frame, area, &self.composer, *deadline, world);
        };
        position.figures = vec![
            (t!(lang, "puzzle-yours"), describe::scored_word(&tried.play, dictionary)),
            (t!(lang, "puzzle-streak"), tried.streak.to_string()),
        ];
        let is_found = self.daily.is_best(&tried.play);
        let verdict = position::verdict(
            t!(lang, if is_found { "puzzle-found" } else { "puzzle-not-found" }),
            is_found,
        );
        let mut rest = position.draw_answered(frame, area, Some(&tried.play), verdict, 2);
        self.list.draw(frame, rest.cut_top(2), &self.items(world));
        let meaning = describe::meaning(&tried.play.word, dictionary).map(|text| (text, PLAIN));
        for (text, style) in meaning.into_iter().chain([(t!(lang, "puzzle-share"), QUIET)]) {
            rest.cut_top(1);
            frame.paragraph(&mut rest, &text, style);
        }
    }

    fn status(&self, world: &World) -> Option<Notice> {
        let lang = world.lang;
        if let Some(line) =
            describe::daily_to_share(lang, &self.daily, &format!("ssh {}", world.site.ssh_target))
        {
            return Some(Notice::new(line, ACCENT));
        }
        let task = || text::training::daily_goal(lang, &self.daily, world.now);
        Some(Notice::quiet(self.composer.advice(lang).unwrap_or_else(task)))
    }

    fn keys(&self, _: &World) -> Vec<KeyHint> {
        if self.daily.tried.is_some() {
            return list_keys();
        }
        let mut keys = self.composer.keys(&self.daily.game);
        keys.push(hint(Key::Esc, "does-back"));
        keys
    }

    fn act(&mut self, act: Act, world: &World, out: &mut Effects) {
        match self.daily.tried {
            _ if act == ESC => out.close(),
            Some(_) => self.list.act(act, self.items(world), out),
            None => self.compose(act, world, out),
        }
    }

    fn answer(&mut self, answer: Answer, _: &World, _: &mut Effects) -> Option<Answer> {
        let Ok(Reply::Daily(daily)) = answer else { return Some(answer) };
        self.daily = *daily;
        None
    }
}
