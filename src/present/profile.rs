//! A profile: results, training, past games, and what the viewer can do about its player.

use super::{Choice, Place, Presenter, Remark, Tone, World, history, people, tournament};
use crate::dictionary::Lang;
use crate::protocol::{Career, Measure, Player, Profile, Trend};
use crate::text::{coach, describe};

const RECENT_GAMES: usize = 10;

/// A player's profile as it was when it was opened. Wherever a method takes two languages, `lang`
/// is the one to speak and `words` the one that was played in.
pub struct ProfilePage {
    profile: Profile,
}

/// Figures under a heading, each with its label.
pub struct Section {
    pub heading: String,
    pub figures: Vec<(String, String)>,
}

fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or("–".to_owned(), |value| value.to_string())
}

impl ProfilePage {
    pub fn new(profile: Profile) -> Self {
        Self { profile }
    }

    pub fn player(&self) -> &Player {
        &self.profile.player
    }

    pub fn is_own(&self, world: &World) -> bool {
        world.is_me(self.player().id)
    }

    /// One's own name follows a change that is made on the page.
    pub fn name(&self, world: &World) -> String {
        let me = world.me.as_ref().filter(|_| self.is_own(world));
        describe::player(world.lang, me.map_or(self.player(), |me| &me.player))
    }

    /// The languages in which the player has played or trained, the most played first.
    pub fn languages(&self) -> Vec<Lang> {
        let Profile { careers, training, bots, trends, .. } = &self.profile;
        let mut languages = Vec::from_iter(careers.iter().map(|career| career.lang));
        let trained = training.iter().map(|progress| progress.lang);
        let reviewed = trends.iter().map(|trend| trend.lang);
        for words in trained.chain(bots.iter().map(|record| record.lang)).chain(reviewed) {
            if !languages.contains(&words) {
                languages.push(words);
            }
        }
        languages
    }

    /// The number of tournaments won, and as many of the latest as fit in that many characters.
    pub fn trophies(&self, lang: Lang, most_chars: usize) -> Option<String> {
        let trophies = Some(&self.profile.trophies).filter(|trophies| trophies.count > 0)?;
        let mut line = format!("★ {}", t!(lang, "tournament-trophies", count = trophies.count));
        for won in &trophies.latest {
            let title = tournament::title(lang, won);
            let longer = format!("{line} · {title} ({})", won.since.strftime("%F"));
            if longer.chars().count() > most_chars {
                break;
            }
            line = longer;
        }
        Some(line)
    }

    /// How the viewer's games with this player have ended, as a figure.
    pub fn head_to_head(&self, lang: Lang) -> Option<(String, String)> {
        Some((t!(lang, "profile-against"), describe::tally(lang, self.profile.head_to_head?)))
    }

    fn career_in(&self, words: Lang) -> Option<&Career> {
        self.profile.careers.iter().find(|career| career.lang == words)
    }

    pub fn career(&self, lang: Lang, words: Lang) -> Option<Section> {
        let career = self.career_in(words)?;
        let measure = |measure| describe::measure(lang, measure);
        let figures = vec![
            (
                measure(Measure::Rating),
                or_dash(career.rating.filter(|rating| !rating.is_unrated())),
            ),
            (t!(lang, "profile-results"), describe::tally(lang, career.tally)),
            (measure(Measure::Points), career.points.to_string()),
            (measure(Measure::Game), or_dash(career.best_game)),
            (measure(Measure::Word), or_dash(career.longest_word.as_ref())),
            (t!(lang, "profile-different-words"), career.different_words.to_string()),
        ];
        Some(Section { heading: describe::language(lang, words), figures })
    }

    /// The first rating and the later ones, once there are two to draw a line between.
    pub fn chart(&self, words: Lang) -> Option<(i64, &[i64])> {
        let history = &self.career_in(words)?.history;
        let (&first, later) = history.split_first().filter(|(_, later)| !later.is_empty())?;
        Some((first, later))
    }

    fn trend_in(&self, words: Lang) -> Option<&Trend> {
        self.profile.trends.iter().find(|trend| trend.lang == words)
    }

    pub fn has_reviewed_games(&self) -> bool {
        !self.profile.trends.is_empty()
    }

    /// What the reviews of the player's latest games come to.
    pub fn accuracy(&self, lang: Lang, words: Lang) -> Option<Section> {
        let trend = self.trend_in(words)?;
        let commonest = trend.faults().first().map(|&(reason, _)| coach::fault(lang, reason));
        let figures = [
            ("profile-mean-accuracy", format!("{}%", trend.accuracy())),
            ("profile-reviewed-games", trend.games.len().to_string()),
            ("profile-commonest-mistake", or_dash(commonest)),
        ];
        let figures = figures.map(|(label, value)| (t!(lang, label), value)).into();
        Some(Section { heading: format!("{} · {words}", t!(lang, "review-accuracy")), figures })
    }

    /// The accuracy in the first of those games and in the later ones, once there are two.
    pub fn accuracy_chart(&self, words: Lang) -> Option<(i64, Vec<i64>)> {
        let mut shares = self.trend_in(words)?.games.iter().map(|game| i64::from(game.accuracy));
        Some((shares.next()?, Vec::from_iter(shares))).filter(|(_, later)| !later.is_empty())
    }

    pub fn training(&self, lang: Lang, words: Lang) -> Option<Section> {
        let progress = self.profile.training.iter().find(|progress| progress.lang == words)?;
        let puzzles = progress.puzzles;
        let with_best =
            |now: u32, best: u32| format!("{now} · {}", t!(lang, "rush-best", count = best));
        let figures = [
            ("measure-puzzles", or_dash((puzzles.tried > 0).then_some(puzzles.rating))),
            ("drill-solved", format!("{}/{}", puzzles.solved, puzzles.tried)),
            ("puzzle-streak", with_best(puzzles.streak, puzzles.best_streak)),
            ("measure-rush", progress.rush_best.to_string()),
            ("profile-daily-streak", with_best(progress.daily_streak, progress.best_daily_streak)),
        ];
        let figures = figures.map(|(label, value)| (t!(lang, label), value)).into();
        Some(Section { heading: format!("{} · {words}", t!(lang, "lobby-group-train")), figures })
    }

    /// The record against each bot that the player has met, with a tick for those beaten.
    pub fn bots(&self, lang: Lang, words: Lang) -> Option<Section> {
        let records = self.profile.bots.iter().filter(|record| record.lang == words);
        let figures = Vec::from_iter(records.map(|record| {
            let tick = if record.tally.wins > 0 { " ✓" } else { "" };
            (describe::bot(lang, record.level) + tick, describe::tally(lang, record.tally))
        }));
        let heading = format!("{} · {words}", t!(lang, "profile-bots"));
        (!figures.is_empty()).then_some(Section { heading, figures })
    }

    /// The latest games as marks, the newest last.
    pub fn recent_results(&self, words: Lang) -> Vec<Remark> {
        let games = self.profile.games.iter().filter(|game| game.format.lang == words);
        let mark = |game| history::mark(game, self.player().id);
        let mut marks = Vec::from_iter(games.take(RECENT_GAMES).map(mark));
        marks.reverse();
        marks
    }

    /// The latest of the past games.
    pub fn games(&self, lang: Lang) -> Vec<Choice> {
        history::rows(lang, &self.profile.games, self.player().id)
    }

    /// The way to all of the past games, if there are any.
    pub fn all_games(&self, lang: Lang) -> Option<Choice> {
        (!self.profile.games.is_empty()).then(|| history::all_games(lang, self.player()))
    }

    /// What the viewer can do about someone else. A blocked player is not challenged or followed.
    pub fn actions(&self, world: &World) -> Vec<Choice> {
        let player = self.player();
        if self.is_own(world) {
            return Vec::new();
        }
        let is_blocked = world.me.as_ref().is_some_and(|me| me.blocks(player.id));
        let challenge = Place::Challenge(player.name.clone());
        let challenge = Choice::of(world.lang, "profile-challenge", challenge).tone(Tone::Accent);
        let choices = [
            Some(challenge).filter(|_| !is_blocked),
            people::follow(player, world),
            people::block(player, world),
            people::report(player, world),
        ];
        choices.into_iter().flatten().collect()
    }
}

impl Presenter for ProfilePage {
    fn choices(&self, world: &World) -> Vec<Choice> {
        let all_games = Vec::from_iter(self.all_games(world.lang));
        [self.actions(world), self.games(world.lang), all_games].concat()
    }
}
