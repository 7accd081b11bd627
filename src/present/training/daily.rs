//! The daily puzzle: one position and one timed try, whose clock only the player's word starts.

use super::{Position, Solving};
use crate::dictionary::Lang;
use crate::present::{Choice, Cue, Place, Presenter, Remark, Tone, World};
use crate::protocol::{
    Answer, Command, DAILY_TIME, Daily, Drill, Leaderboard, LeaderboardQuery, Measure, PastDaily,
    Period, Refusal, Reply, TrainingCommand, Try,
};
use crate::rules::{Game, Play};
use crate::text::describe;

/// The screen of the daily puzzle, from before its start to after the try.
pub struct DailyPuzzle {
    words: Lang,
    daily: Option<Box<Daily>>,
    /// This week's, read again once the player has had their try.
    pub leaders: Option<Leaderboard>,
    has_asked: bool,
}

pub fn daily_leaderboard(words: Lang) -> LeaderboardQuery {
    let measure = Some(Measure::Daily);
    LeaderboardQuery { measure, lang: words, any_lang: false, period: Period::Week }
}

/// The days that can be practised, with a tick for those that the player has solved.
pub fn past_days(words: Lang, days: &[PastDaily], lang: Lang) -> Vec<Choice> {
    let choice = |&PastDaily { day, letters, is_solved }: &PastDaily| {
        let place = Place::Drill(words, Drill::PastDaily(day));
        let choice = Choice::new("day", describe::day(day), place);
        match letters {
            _ if is_solved => choice.detail("✓").tone(Tone::Good),
            Some(letters) => choice.detail(t!(lang, "daily-tried", letters = letters)),
            None => choice,
        }
    };
    days.iter().map(choice).collect()
}

impl DailyPuzzle {
    /// Without the puzzle at hand, it asks whether the player has seen it already.
    pub fn new(words: Lang, daily: Option<Box<Daily>>) -> Self {
        Self { words, has_asked: daily.is_some(), daily, leaders: None }
    }

    fn resume(&self) -> Cue {
        Cue::Send(TrainingCommand::ResumeDaily(self.words).into())
    }
}

impl Presenter for DailyPuzzle {
    fn choices(&self, world: &World) -> Vec<Choice> {
        let (lang, words) = (world.lang, self.words);
        let past = Choice::of(lang, "daily-past", Place::PastDailies(words));
        let leaders = Place::Leaderboard(daily_leaderboard(words));
        match self.position(world) {
            None if world.me.is_none() => Vec::new(),
            None => {
                vec![
                    Choice::of(lang, "drill-start", Command::Daily(words)).tone(Tone::Accent),
                    past,
                ]
            }
            Some(position) if position.is_open => Vec::new(),
            Some(position) => {
                let onward = [Choice::of(lang, "lobby-leaderboard", leaders), past];
                onward.into_iter().chain(position.reports()).collect()
            }
        }
    }

    fn follow(&mut self, _: &World) -> Vec<Cue> {
        let has_asked = std::mem::replace(&mut self.has_asked, true);
        Vec::from_iter((!has_asked).then(|| self.resume()))
    }

    fn answer(&mut self, answer: &Answer, world: &World) -> Option<Vec<Cue>> {
        match answer {
            Ok(Reply::Daily(daily)) => {
                self.daily = Some(daily.clone());
                let leaders = Cue::Send(Command::Leaderboard(daily_leaderboard(self.words)));
                return Some(Vec::from_iter(daily.tried.as_ref().map(|_| leaders)));
            }
            Ok(Reply::Leaderboard(board)) => self.leaders = Some(board.clone()),
            Err(Refusal::NoTask) => self.daily = None,
            // The try was made on another screen, or its day has ended.
            Err(stale @ (Refusal::AlreadyTried | Refusal::PuzzleOver)) => {
                let why = Remark::new(world.explain(stale), Tone::Bad);
                return Some(vec![Cue::Tell(why), self.resume()]);
            }
            _ => return None,
        }
        Some(Vec::new())
    }
}

impl Solving for DailyPuzzle {
    fn title(&self, lang: Lang) -> String {
        let day = self.daily.as_ref().map(|daily| format!(" · {}", describe::day(daily.day)));
        t!(lang, "lobby-puzzle") + &day.unwrap_or_default()
    }

    fn about(&self, world: &World) -> String {
        t!(world.lang, "daily-about", minutes = DAILY_TIME.as_secs() / 60)
    }

    fn game(&self) -> Option<&Game> {
        Some(&self.daily.as_ref()?.game)
    }

    fn position(&self, world: &World) -> Option<Position<'_>> {
        let (lang, daily) = (world.lang, self.daily.as_deref()?);
        let Daily { game, dictionary, best_points: best, deadline, .. } = daily;
        let mut position = Position::open(game, dictionary, headline(daily, world));
        let Some(tried) = &daily.tried else {
            let warning = Some((*best, t!(lang, "puzzle-settle", best = best)));
            return Some(Position { deadline: *deadline, warning, ..position });
        };
        let mut own = position.show(&tried.play, t!(lang, "puzzle-yours"), world);
        let word = dictionary.listed(&tried.play.word).to_uppercase();
        own.scored = format!("{word} +{}", tried.points());
        position.moves.push(own);
        Some(Position {
            is_open: false,
            figures: vec![(t!(lang, "puzzle-streak"), tried.streak.to_string())],
            to_share: Some(to_share(daily, tried, lang)),
            leaders: self.leaders.as_ref(),
            ..position
        })
    }

    fn answer_with(&self, play: Play) -> Option<Command> {
        Some(Command::Solve { lang: self.words, day: self.daily.as_ref()?.day, play })
    }
}

fn headline(daily: &Daily, world: &World) -> Remark {
    let (id, tone) = match &daily.tried {
        None if daily.deadline.is_some_and(|end| end <= world.now) => ("daily-too-late", Tone::Bad),
        None => ("puzzle-task", Tone::Plain),
        Some(tried) if tried.is_late() => ("daily-found-late", Tone::Plain),
        Some(tried) if daily.is_best(&tried.play) => ("puzzle-found", Tone::Good),
        Some(_) => ("puzzle-not-found", Tone::Plain),
    };
    Remark::new(t!(world.lang, id, letters = daily.best_points), tone)
}

fn to_share(daily: &Daily, tried: &Try, lang: Lang) -> String {
    let letters = tried.play.points() as usize;
    let best = letters.max(daily.best_points as usize);
    let bar = "■".repeat(letters) + &"□".repeat(best - letters);
    let time = match tried.took {
        Some(_) if tried.is_late() => format!(" {}", t!(lang, "daily-late")),
        Some(took) => format!(" {}", describe::time_left(lang, took)),
        None => String::new(),
    };
    let (day, words) = (describe::day(daily.day), daily.game.format().lang);
    format!("{} {day} {words} {bar} {letters}/{best}{time}", t!(lang, "app-name"))
}
