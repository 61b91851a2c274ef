//! The unit of hiding: a convex polygon that lies in one plane.

use super::convex::{Convex, Linear, Place, SLIVER};
use super::scene::Origin;
use phigs_scene::traverse::rules::depth::STEP;

/// A depth that changes by less than this for each pixel is level.
const LEVEL: f64 = 1e-6;

#[derive(Clone)]
pub struct Part {
    pub corners: Convex,
    pub depth: Depth,
}

impl Part {
    /// What is positive wherever this hides `other`. A face that recedes behind this one from a side
    /// that they share ties with it along that side, and a seal would make a line of that hair.
    #[inline]
    pub fn over(&self, other: &Self) -> Linear {
        /// The widest tie, in pixels, that is taken for such a hair.
        const HAIR: f64 = 0.25;
        let front = self.depth.over(&other.depth);
        let [least, most] = front.range(&other.corners);
        let only_touches = most > -least
            && -least <= 2.0 * (self.depth.doubt() + other.depth.doubt())
            && least < 0.0
            && -least <= HAIR * front.slope();
        if only_touches { front + -2.0 * least } else { front }
    }
}

/// How near something is, wherever it is on the device.
#[derive(Clone, Copy)]
pub struct Depth {
    /// Larger is nearer.
    pub plane: Linear,
    slope: f64,
    /// For a line, how many pixels it spreads from where its depth is true. A surface that it lies
    /// on rises within that distance, and must not hide it.
    reach: f64,
    /// Depths that differ from it by less than this are equal.
    tie: f64,
    /// Its place in the traversal. At equal depth the larger wins.
    pub rank: u32,
}

impl Depth {
    pub fn new(plane: Linear, reach: f64, Origin { rank, tie, .. }: Origin) -> Self {
        Self { plane, slope: plane.slope(), reach, tie: f64::from(tie.max(STEP)), rank }
    }

    /// What is positive wherever this hides `other`.
    #[inline]
    pub fn over(&self, other: &Self) -> Linear {
        let tie = self.tie.max(other.tie) + SLIVER * (self.slope + other.slope);
        let tie = if self.rank > other.rank { tie } else { -tie };
        self.plane - other.plane + (tie + other.slope * self.reach - self.slope * other.reach)
    }

    /// What is positive wherever this is nearer than `other`, whichever came first.
    #[inline]
    pub fn clearly_over(&self, other: &Self) -> Linear {
        Self { rank: 0, ..*self }.over(other)
    }

    /// Whether it faces the viewer squarely. Only then does it hide an earlier line that lies in it.
    pub fn is_level(&self) -> bool {
        self.slope < LEVEL
    }

    /// The least depth that anything needs to hide this at one of `places`.
    #[inline]
    pub fn floor(&self, places: &[Place]) -> f64 {
        self.plane.range(places)[0] - self.doubt()
    }

    /// The greatest depth that it can hide at one of `places`.
    #[inline]
    pub fn ceiling(&self, places: &[Place]) -> f64 {
        self.plane.range(places)[1] + self.doubt()
    }

    /// How much nearer this must be to hide a line that spreads by `reach`.
    pub fn margin(&self, reach: f64) -> f64 {
        self.doubt() + self.slope * reach
    }

    #[inline]
    pub fn doubt(&self) -> f64 {
        self.tie + SLIVER * self.slope
    }
}
