//! Where the answer to a command goes, and which screen it opens.

use std::time::Duration;

use super::{App, Stale};
use crate::present::Remark;
use crate::present::course::Course;
use crate::present::training::{DailyPuzzle, Drilling};
use crate::protocol::{Answer, Refusal, Reply};
use crate::ui::screen::{Effect, Effects};
use crate::ui::{choices, palette, screens};

/// A shorter wait passes with no word, since a notice would only flicker.
const PATIENCE: Duration = Duration::from_secs(1);

impl App {
    /// Notes that the answer to the last command has not come at once.
    pub fn wait_for_answer(&mut self) {
        (self.answer_is_late_at, self.stale) = (Some(self.world.now + PATIENCE), Stale::Whole);
    }

    /// Takes the answer to the last command, after the world has been brought up to date.
    pub fn answer(&mut self, answer: Answer) {
        (self.answer_is_late_at, self.stale) = (None, Stale::Whole);
        self.codes.tells_the_guest |= !self.seen.player && self.world.is_guest();
        self.admit_player();
        let follow_up = self.once_welcomed.take().filter(|_| answer.is_ok());
        let unhandled = self.hand_to_its_asker(answer);
        let mut out = Effects(Vec::from_iter(follow_up.map(Effect::Push)));
        match unhandled {
            Some(Ok(Reply::Opened)) => self.show_table(&mut out),
            Some(Ok(Reply::Seated(id))) => {
                out.add(Effect::Home);
                out.push(screens::Room::new(id));
            }
            Some(Ok(Reply::TournamentOpened(id))) => {
                out.add(Effect::Home);
                out.push(screens::tournament::TournamentScreen::new(id));
            }
            Some(Ok(Reply::Leaderboard(board))) => out.push(screens::Leaders::new(board)),
            Some(Ok(Reply::History(page))) => out.push(screens::HistoryScreen::new(*page)),
            Some(Ok(Reply::Profile(profile))) => {
                out.push(screens::PlayerPage::new(profile, &self.world))
            }
            Some(Err(Refusal::NeedsAccount)) if self.world.is_guest() => {
                screens::account::offer_to_a_guest(self.world.lang, &mut out)
            }
            Some(Err(refusal)) => match screens::moderation::sanction(&refusal, &self.world) {
                Some(dialog) => out.push(dialog),
                None => out.notify(self.world.explain(&refusal), palette::BAD),
            },
            Some(Ok(Reply::Lesson(lang, words))) => out.push(screens::Lesson::new(lang, words)),
            Some(Ok(Reply::Course(lang, words))) => {
                out.push(screens::CourseScreen::new(Course::new(lang, words)))
            }
            Some(Ok(Reply::Daily(daily))) => {
                let puzzle = DailyPuzzle::new(daily.game.format().lang, Some(daily));
                out.push(screens::PuzzleScreen::new(puzzle))
            }
            Some(Ok(Reply::Invitation(offer))) => out.push(screens::Invitation::new(offer)),
            Some(Ok(Reply::RecoveryCode(code))) => self.codes.recovery = Some(code),
            Some(Ok(Reply::Friends(friends))) => out.push(screens::Friends::new(friends)),
            Some(Ok(Reply::Task(task))) => {
                out.add(Effect::Home);
                out.push(screens::PuzzleScreen::new(Drilling::at(*task)))
            }
            Some(Ok(Reply::PastDailies(lang, days))) => {
                out.add(Effect::Home);
                out.push(screens::training::past_dailies(lang, days, self.world.lang))
            }
            Some(Ok(reply)) => {
                let remark = Remark::on(&reply, self.world.lang);
                out.0.extend(remark.map(|remark| Effect::Notify(remark.into())));
            }
            None => {}
        }
        self.apply(out, self.stack.len());
        // A game that the lobby has started is opened by a command, but not at the player's key.
        if std::mem::take(&mut self.seen.summoned) { self.refresh() } else { self.follow_world() }
    }

    /// Returns the answer if the screen that asked is gone, or leaves it to the usual treatment.
    fn hand_to_its_asker(&mut self, answer: Answer) -> Option<Answer> {
        let asker = self.asker.take();
        let Some(level) = self.stack.iter().position(|layer| Some(layer.id) == asker) else {
            return Some(answer);
        };
        let mut out = Effects::default();
        let screen = &mut self.stack[level].screen;
        let cues = screen.presenter().and_then(|presenter| presenter.answer(&answer, &self.world));
        let unhandled = screen.answer(answer, &self.world, &mut out).filter(|_| cues.is_none());
        choices::follow_cues(cues.unwrap_or_default(), &mut out);
        self.apply(out, level + 1);
        unhandled
    }

    /// A game in play takes over the screen. An old one is a step from the list it was found in.
    fn show_table(&self, out: &mut Effects) {
        let in_play =
            self.world.table.as_ref().is_some_and(|table| table.record.game.ending().is_none());
        if in_play || self.seen.table_needed {
            out.add(Effect::Home);
        }
        out.push(screens::GameScreen::default());
    }
}
