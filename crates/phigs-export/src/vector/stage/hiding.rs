//! Takes from a part whatever nearer parts hide of it, a convex piece at a time.

use super::convex::{self, Convex, Place, SLIVER};
use super::index::{ANY_TURN, Entry, Index, Probe};
use super::part::Part;
use phigs_host::memory;
use std::ops::ControlFlow::{Break, Continue};

/// How many of the parts that hide a piece's middle are compared, to find one that hides much.
const CANDIDATES: u32 = 6;

/// How much of a part shows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Exposure {
    None,
    Some,
    #[default]
    All,
}

pub fn exposure(part: &Part, index: &Index) -> Exposure {
    let mut carver = Carver { part, index, before: ANY_TURN, rest: Vec::new() };
    if !carver.carve_anywhere(&part.corners) {
        return Exposure::All;
    }
    while let Some(piece) = carver.rest.pop() {
        let Some(hider) = carver.hider_of_middle(&piece) else { return Exposure::Some };
        if !carver.carve(&piece, hider) && !carver.carve_anywhere(&piece) {
            return Exposure::Some;
        }
    }
    Exposure::None
}

/// Adds to `pieces` what is not hidden of `part` by anything drawn `before` a turn. Returns whether
/// that is less than all.
pub fn cut(part: &Part, index: &Index, before: u32, pieces: &mut Vec<Part>) -> bool {
    let mut carver = Carver { part, index, before, rest: Vec::new() };
    if !carver.carve_anywhere(&part.corners) {
        pieces.push(part.clone());
        return false;
    }
    while let Some(corners) = carver.rest.pop() {
        let hider = carver.hider_of_middle(&corners);
        if !hider.is_some_and(|hider| carver.carve(&corners, hider))
            && !carver.carve_anywhere(&corners)
        {
            memory::check();
            memory::push(pieces, Part { corners, ..*part });
        }
    }
    true
}

/// Joins the pieces of one part wherever two make a convex whole, as cutting leaves needless seams.
pub fn rejoined(pieces: Vec<Part>) -> Vec<Part> {
    /// The square pixels that joining may add, and how many earlier pieces are tried.
    const SPARE_AREA: f64 = 0.02;
    const TRIED: usize = 8;
    let mut joined: Vec<Part> = Vec::with_capacity(pieces.len());
    for mut piece in pieces {
        while let Some((index, whole)) =
            joined.iter().enumerate().rev().take(TRIED).find_map(|(index, other)| {
                let whole = convex::hull([&piece.corners[..], &other.corners].concat());
                let apart = convex::area(&piece.corners) + convex::area(&other.corners);
                (convex::area(&whole) <= apart + SPARE_AREA).then_some((index, whole))
            })
        {
            joined.remove(index);
            piece.corners = whole;
        }
        joined.push(piece);
    }
    joined
}

struct Carver<'a> {
    part: &'a Part,
    index: &'a Index<'a>,
    before: u32,
    /// The pieces that have yet to be looked at.
    rest: Vec<Convex>,
}

impl<'a> Carver<'a> {
    /// If `hider` hides some of `piece`, leaves the rest to be looked at.
    #[inline]
    fn carve(&mut self, piece: &[Place], hider: &Part) -> bool {
        let front = hider.over(self.part);
        convex::carve(piece, &hider.corners, front, &mut self.rest).is_some()
    }

    /// The same, with the first part that is found to.
    fn carve_anywhere(&mut self, piece: &[Place]) -> bool {
        let probe = Probe { places: piece, depth: &self.part.depth, before: self.before };
        let index = self.index;
        let carved =
            |entry: Entry| if self.carve(piece, entry.part) { Break(()) } else { Continue(()) };
        index.search_others(&probe, carved).is_some()
    }

    /// Taking whichever part comes first would nibble a large piece into very many.
    fn hider_of_middle(&self, piece: &[Place]) -> Option<&'a Part> {
        let sum = piece.iter().fold([0.0; 2], |sum, place| [sum[0] + place[0], sum[1] + place[1]]);
        let middle = [sum[0] / piece.len() as f64, sum[1] / piece.len() as f64];
        let (depth, mut best, mut count) = (&self.part.depth, None, 0);
        self.index.search_others(
            &Probe { places: &[middle], depth, before: self.before },
            |Entry { part, .. }| {
                let front = part.over(self.part);
                if front.at(middle) <= 0.0 {
                    return Continue(());
                }
                let distances = convex::sides(&part.corners).map(|side| side.at(middle));
                let room = distances.fold(front.at(middle) / front.slope(), f64::min);
                if room >= -SLIVER {
                    best = best.filter(|&(most, _)| most >= room).or(Some((room, part)));
                    count += 1;
                }
                if count < CANDIDATES { Continue(()) } else { Break(()) }
            },
        );
        best.map(|(_, part)| part)
    }
}
