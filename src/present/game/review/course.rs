//! The game as a whole: how well each player did, and who was winning.

use crate::engine::{Grade, Review, ReviewedMove};
use crate::present::World;
use crate::present::game::name;
use crate::protocol::TableView;
use crate::rules::Seat;

/// The review once every result has come, so that no figure of it will change.
pub fn finished(world: &World) -> Option<&Review> {
    let (review, table) = (world.review.as_deref()?, world.table.as_ref()?);
    // A pass never gets a judgement if today's word list has no move in its place.
    let had_no_word = |ply| {
        let before = table.record.game.before_move(ply);
        before.is_some_and(|before| !before.has_move(before.words_to_suggest(&table.dictionary)))
    };
    let is_settled = |(ply, entry): (usize, &ReviewedMove)| {
        entry.assessment.is_some() || (entry.played.is_none() && had_no_word(ply))
    };
    (review.is_complete() || review.moves.iter().enumerate().all(is_settled)).then_some(review)
}

/// While results are coming, a label and how many of the moves have been judged.
pub fn progress(world: &World) -> Option<(String, String)> {
    let moves = &world.review.as_ref().filter(|_| finished(world).is_none())?.moves;
    let judged = moves.iter().filter(|entry| entry.assessment.is_some()).count();
    Some((t!(world.lang, "review-progress"), format!("{judged}/{}", moves.len())))
}

/// How well one player did.
pub struct Accuracy {
    pub seat: Seat,
    pub name: String,
    pub share: String,
    /// Their inaccuracies, mistakes and blunders, counted in words.
    pub faults: String,
}

/// The viewer comes first. There are none until every result has come.
pub fn accuracies(table: &TableView, world: &World) -> Vec<Accuracy> {
    let of_seat = |seat| {
        let review = finished(world)?;
        let count = |(id, grade)| {
            let own = review.moves.iter().filter(|entry| entry.seat == seat);
            let grades = own.filter_map(|entry| Some(entry.assessment.as_ref()?.grade));
            t!(world.lang, id, count = grades.filter(|&given| given == grade).count())
        };
        let faults = [
            ("review-inaccuracies", Grade::Inaccuracy),
            ("review-mistakes", Grade::Mistake),
            ("review-blunders", Grade::Blunder),
        ];
        Some(Accuracy {
            seat,
            name: name(seat, table, world),
            share: format!("{}%", review.accuracy(seat)?),
            faults: faults.map(count).join(", "),
        })
    };
    world.seats_from_mine().filter_map(of_seat).collect()
}

/// The chart of who was winning.
pub struct Course {
    pub title: String,
    /// The viewer's expected final lead after each move.
    pub leads: Vec<i64>,
    /// The number of the move that did most to decide the game, and the legend of its mark.
    pub turning_point: Option<(usize, String)>,
}

impl Course {
    pub const MARK: char = '▼';

    pub fn of(table: &TableView, world: &World) -> Option<Self> {
        let (lang, seat) = (world.lang, world.my_seat().unwrap_or(0));
        let moves = &finished(world).filter(|review| !review.moves.is_empty())?.moves;
        // A pass with no word to play has no judgement, and changes nothing.
        let leads = moves.iter().scan(0, |lead, entry| {
            let judged = entry.assessment.as_ref().and_then(|judged| judged.leads.get(seat));
            *lead = judged.map_or(*lead, |lead| lead.round() as i64);
            Some(*lead)
        });
        let legend = |number: usize| {
            (number, format!("{} {}", Self::MARK, t!(lang, "review-turned-at", number = number)))
        };
        Some(Self {
            title: t!(lang, "review-lead", name = name(seat, table, world)),
            leads: leads.collect(),
            turning_point: super::turning_point(world).map(legend),
        })
    }
}
