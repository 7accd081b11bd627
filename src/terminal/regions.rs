//! Parts of a frame that are drawn again only when what they are drawn from has changed.

use std::hash::{BuildHasher, Hash};
use std::ops::Range;
use std::sync::LazyLock;

use foldhash::quality::RandomState;
use ratatui::layout::Rect;

/// An area, and a hash of all that it was drawn from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Region {
    pub area: Rect,
    inputs: u64,
}

/// The regions of one frame that is being drawn.
#[derive(Default)]
pub struct Regions {
    /// Those that the terminal shows already.
    shown: Vec<Region>,
    /// Those of this frame that nothing has covered.
    pub(super) declared: Vec<Region>,
    /// The areas that were not drawn, and that the painter is to leave as they are.
    kept: Vec<Rect>,
    is_spoilt: bool,
}

impl Regions {
    pub(super) fn over(shown: Vec<Region>) -> Self {
        let room = shown.len();
        let (declared, kept) = (Vec::with_capacity(room), Vec::with_capacity(room));
        Self { shown, declared, kept, is_spoilt: false }
    }

    /// Notes a region of this frame, and returns whether the terminal shows it already.
    pub(super) fn declare(&mut self, area: Rect, inputs: impl Hash) -> bool {
        static HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::default);
        let region = Region { area, inputs: HASHER.hash_one(inputs) };
        self.declared.push(region);
        let is_shown = self.shown.contains(&region);
        if is_shown {
            let place = self.kept.partition_point(|other| other.x < area.x);
            self.kept.insert(place, area);
        }
        is_shown
    }

    /// Notes that something is about to be drawn over all that is in this area.
    pub fn cover(&mut self, area: Rect) {
        self.declared.retain(|region| !region.area.intersects(area));
        self.is_spoilt |= self.kept.iter().any(|kept| kept.intersects(area));
    }

    /// Whether a region was left undrawn and then covered, so that the frame has to be drawn again
    /// with no regions to go by.
    pub fn is_spoilt(&self) -> bool {
        self.is_spoilt
    }

    /// The columns of a row that have been drawn, from left to right.
    pub(super) fn drawn_in(&self, row: Rect) -> impl Iterator<Item = Range<u16>> {
        let kept = self.kept.iter().filter(move |kept| (kept.y..kept.bottom()).contains(&row.y));
        let gaps = kept.map(|kept| (kept.x, kept.right())).chain([(row.right(), row.right())]);
        gaps.scan(row.x, |from, (left, right)| Some(std::mem::replace(from, right)..left))
            .filter(|columns| !columns.is_empty())
    }
}
