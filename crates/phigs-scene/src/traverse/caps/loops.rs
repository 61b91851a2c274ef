//! Joins cuts end to end. Those that do not come round again bound nothing, and are dropped.

use super::cuts::End;
use nalgebra::{Vector3, Vector4};
use phigs_host::memory;
use rustc_hash::FxHashMap;

/// Surfaces that are divided differently meet only roughly. A gap is closed if it is within this
/// share of the size of one of the chains beside it.
const GAP: f64 = 0.01;

/// How many loose ends on either side of one are tried.
const NEIGHBOURS: usize = 32;

pub struct Loop {
    pub corners: Vec<End>,
    /// The place of the latest of the cuts that it was made of.
    pub last_cut: usize,
}

impl Loop {
    pub fn sides(&self) -> impl Iterator<Item = [End; 2]> {
        let next = self.corners.iter().cycle().skip(1);
        self.corners.iter().zip(next).map(|(from, to)| [*from, *to])
    }
}

/// The two ends of cut `n` are numbered `2n` and `2n + 1`.
struct Chains<'a> {
    ends: Vec<&'a End>,
    /// For each end, the one of another cut that it meets.
    links: Vec<Option<usize>>,
}

pub fn closed<'a>(cuts: impl ExactSizeIterator<Item = &'a [End; 2]>) -> Vec<Loop> {
    memory::room_for(2 * cuts.len(), memory::Work::Shape);
    let ends = Vec::from_iter(cuts.flatten());
    let mut chains = Chains { links: vec![None; ends.len()], ends };
    chains.link_equal_ends();
    chains.link_near_ends();
    let (mut loops, mut is_taken) = (Vec::new(), vec![false; chains.ends.len() / 2]);
    for cut in (0..is_taken.len()).rev() {
        if is_taken[cut] {
            continue;
        }
        let halves = [2 * cut, 2 * cut + 1].map(|start| Vec::from_iter(chains.walk(start)));
        halves.iter().flatten().for_each(|entry| is_taken[entry / 2] = true);
        let [entries, _] = halves;
        if entries.len() >= 3 && entries.iter().all(|entry| chains.links[entry ^ 1].is_some()) {
            let corners = entries.iter().map(|&entry| *chains.ends[entry]).collect();
            loops.push(Loop { corners, last_cut: cut });
        }
    }
    loops.reverse();
    loops
}

impl Chains<'_> {
    fn at(&self, end: usize) -> Vector3<f64> {
        Vector4::from(self.ends[end].at).xyz()
    }

    fn link(&mut self, one: usize, other: usize) {
        (self.links[one], self.links[other]) = (Some(other), Some(one));
    }

    /// The ends by which cuts are entered, from `start` until the chain stops or comes round.
    fn walk(&self, start: usize) -> impl Iterator<Item = usize> {
        let next = move |entry: &usize| self.links[entry ^ 1].filter(|&next| next != start);
        std::iter::successors(Some(start), next)
    }

    /// Ends pair off in their order. Where solids touch, each has then closed before the next begins.
    fn link_equal_ends(&mut self) {
        let mut waiting = FxHashMap::default();
        for end in 0..self.ends.len() {
            if self.at(end) == self.at(end ^ 1) {
                self.link(end, end ^ 1);
                continue;
            }
            // Adding 0 makes the two zeros one.
            let key = self.ends[end].at.map(|value| (value + 0.0).to_bits());
            match waiting.remove(&key) {
                Some(other) => self.link(end, other),
                None => _ = waiting.insert(key, end),
            }
        }
    }

    /// The narrowest gaps are closed first.
    fn link_near_ends(&mut self) {
        // No grid of a model is likely to lie across this direction.
        let along = Vector3::new(0.739, 0.571, 0.357);
        let loose = (0..self.ends.len()).filter(|&end| self.links[end].is_none());
        let mut loose = Vec::from_iter(loose.map(|end| {
            let distances = self.walk(end).map(|entry| (self.at(entry ^ 1) - self.at(end)).norm());
            (end, GAP * distances.fold(0.0, f64::max))
        }));
        loose.sort_by(|a, b| along.dot(&self.at(a.0)).total_cmp(&along.dot(&self.at(b.0))));
        let mut gaps = Vec::new();
        for (index, &(one, reach)) in loose.iter().enumerate() {
            for &(other, other_reach) in loose[index + 1..].iter().take(NEIGHBOURS) {
                let gap = (self.at(one) - self.at(other)).norm();
                if gap <= reach.max(other_reach) && other != one ^ 1 {
                    memory::push(&mut gaps, (gap, one, other));
                }
            }
        }
        gaps.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, one, other) in gaps {
            if self.links[one].or(self.links[other]).is_none() {
                self.link(one, other);
            }
        }
    }
}
