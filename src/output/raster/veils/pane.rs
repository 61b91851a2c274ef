//! One block's share of a polygon that has one colour and is not opaque.

use super::SIDE;
use super::layers::{self, Layer, NOWHERE, Rank};
use crate::geometry::lanes::{LANES, each, set_bits};
use fearless_simd::{i32x16, mask32x16, prelude::*};

const ALL: u64 = u64::MAX;

#[derive(Clone, Copy)]
pub struct Pane {
    /// At the block's first pixel, which need not be covered.
    pub depth: i64,
    /// Its change for each pixel in x and in y.
    pub slopes: [i32; 2],
    /// A bit for each pixel, row by row.
    pub covered: u64,
    pub sequence: i32,
    /// 0xAARRGGBB.
    pub colour: u32,
}

impl Pane {
    /// How many bits its depth has below a depth unit.
    pub const FRACTION: u32 = 8;

    /// No pixel of it is in front of this.
    #[inline(always)]
    pub(super) fn nearest(&self) -> Rank {
        self.rank_at(self.slopes.map(|slope| if slope > 0 { SIDE - 1 } else { 0 }))
    }

    /// No pixel of it is behind this.
    #[inline(always)]
    pub(super) fn farthest(&self) -> Rank {
        self.rank_at(self.slopes.map(|slope| if slope < 0 { SIDE - 1 } else { 0 }))
    }

    /// Whether it certainly tints every pixel of its block.
    #[inline(always)]
    pub(super) fn is_whole(&self) -> bool {
        self.covered == ALL && self.sequence & 1 == 0
    }

    /// Uncovers the pixels where it is behind the rank that `opaque` gives.
    pub(super) fn drop_hidden(&mut self, opaque: impl Fn(usize) -> Rank) {
        for pixel in set_bits(self.covered) {
            let hidden = self.rank_at([pixel % SIDE, pixel / SIDE]) < opaque(pixel);
            self.covered &= !(u64::from(hidden) << pixel);
        }
    }

    /// Its part of one pair of rows, if it has any.
    #[inline(always)]
    pub(super) fn layer<S: Simd>(&self, simd: S, cell: usize) -> Option<Layer> {
        let covered = self.covered >> (cell * LANES) & 0xffff;
        if covered == 0 {
            return None;
        }
        let pixel = i32x16::load_array(simd, std::array::from_fn(|lane| lane as i32));
        let [x, y] = each!(axis in [0, 1] => [pixel & 7, (pixel >> 3) + 2 * cell as i32][axis] * self.slopes[axis]);
        // It wraps only where it is not covered.
        let depth = (x + y + self.depth as i32) >> Self::FRACTION;
        let nowhere = i32x16::splat(simd, NOWHERE);
        Some(Layer {
            depth: mask32x16::from_bitmask(simd, covered).select(depth, nowhere).to_array(),
            sequence: [self.sequence; LANES],
            colour: [self.colour as i32; LANES],
        })
    }

    #[inline(always)]
    fn rank_at(&self, [x, y]: [usize; 2]) -> Rank {
        let [dx, dy] = self.slopes.map(i64::from);
        let depth = (self.depth + dx * x as i64 + dy * y as i64) >> Self::FRACTION;
        layers::rank(depth as i32, self.sequence)
    }
}
