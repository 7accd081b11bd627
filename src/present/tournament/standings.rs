//! The standings and the podium.

use std::cmp::Reverse;

use crate::dictionary::Lang;
use crate::present::{Remark, Tone, World};
use crate::protocol::{Participation, Player, TournamentView};
use crate::rules::Rating;
use crate::rules::tournament::{DRAW, WIN};
use crate::text::describe;

/// The heading of a column of figures, in full and for where there is little room.
pub struct Column {
    pub name: String,
    pub brief: String,
}

/// One row of the standings.
pub struct Standing<'a> {
    pub player: &'a Player,
    /// Before the start it is only the row's number.
    pub rank: usize,
    pub is_in_top_three: bool,
    pub name: String,
    /// Why they are not being paired. It is empty for someone who simply plays.
    pub note: String,
    pub tone: Tone,
    /// One for each of the [`columns`].
    pub figures: Vec<String>,
}

/// Before the start there are no ranks and no points, and the rating says more.
fn has_begun(view: &TournamentView) -> bool {
    !view.tournament.fixtures.is_empty()
}

/// The figures that decide the ranks, in the order in which they do.
pub fn columns(lang: Lang, view: &TournamentView) -> Vec<Column> {
    let column = |name, brief| Column { name: t!(lang, name), brief: t!(lang, brief) };
    if !has_begun(view) {
        return vec![column("measure-rating", "measure-rating")];
    }
    vec![
        column("tournament-points", "tournament-column-points"),
        column("tournament-buchholz", "tournament-column-buchholz"),
        column("tournament-berger", "tournament-column-berger"),
        column("tournament-wins", "tournament-column-wins"),
    ]
}

/// The row at this place of the view's standings, counted from 0.
pub fn standing<'a>(place: usize, view: &'a TournamentView, world: &World) -> Standing<'a> {
    let score = &view.standings[place];
    let competitor = &view.tournament.competitors[score.entrant];
    let note = match competitor.participation {
        Participation::Active => None,
        Participation::Away => Some("tournament-away"),
        Participation::Withdrawn => Some("tournament-withdrawn"),
        Participation::Removed => Some("tournament-removed"),
    };
    let figures = if has_begun(view) {
        [score.points, score.buchholz, score.berger, score.wins].map(|n| n.to_string()).into()
    } else if competitor.rating == Rating::default().rounded() {
        // Whoever has no rating is seeded with this number, which says nothing of them.
        vec!["–".to_owned()]
    } else {
        vec![competitor.rating.to_string()]
    };
    Standing {
        player: &competitor.player,
        rank: if has_begun(view) { score.rank as usize } else { place + 1 },
        is_in_top_three: score.points > 0 && score.rank <= 3,
        name: describe::player(world.lang, &competitor.player),
        note: note.map(|id| t!(world.lang, id)).unwrap_or_default(),
        tone: match note {
            _ if world.is_me(competitor.player.id) => Tone::Accent,
            Some(_) => Tone::Quiet,
            None => Tone::Plain,
        },
        figures,
    }
}

/// What an entrant has put on the board in the whole tournament.
pub struct WordsMade {
    /// How many words, and their score.
    pub figures: String,
    /// The longest come first.
    pub words: String,
}

/// Up to `most` of the words of a row's player, unless they have made none.
pub fn words_made(
    lang: Lang,
    place: usize,
    view: &TournamentView,
    most: usize,
) -> Option<WordsMade> {
    let haul = &view.tournament.competitors[view.standings[place].entrant].haul;
    let mut all = Vec::from_iter(haul.words.split_whitespace());
    all.first()?;
    all.sort_by_cached_key(|word| Reverse(word.chars().count()));
    all.truncate(most);
    let mut words = all.join(", ");
    if let more @ 1.. = (haul.word_count as usize).saturating_sub(all.len()) {
        words += &format!(" +{more}");
    }
    let figures = t!(lang, "tournament-tally", words = haul.word_count, score = haul.score);
    Some(WordsMade { figures, words })
}

/// The points from a row's latest pairings, newest last, with a dot for one that is undecided.
pub fn recent_points(place: usize, view: &TournamentView, most: usize) -> Vec<Remark> {
    let entrant = view.standings[place].entrant;
    let pairings = view.tournament.fixtures.iter().rev().map(|fixture| fixture.pairing);
    let own = pairings.filter(|pairing| pairing.has(entrant)).take(most);
    let mut marks = Vec::from_iter(own.map(|pairing| {
        let points = pairing.points_of(entrant);
        let tone = match points.filter(|_| !pairing.unplayed) {
            Some(WIN) => Tone::Good,
            Some(DRAW) => Tone::Plain,
            _ => Tone::Quiet,
        };
        Remark::new(points.map_or("·".to_owned(), |points| points.to_string()), tone)
    }));
    marks.reverse();
    marks
}

/// Up to three players with their ranks, best first. Equals have the same rank.
pub fn podium(view: &TournamentView) -> Vec<(u32, &Player)> {
    view.medallists().take(3).map(|(score, player)| (score.rank, player)).collect()
}
