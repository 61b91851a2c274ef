//! One block's share of a polygon of one colour that is not opaque.

use super::detail::detail;
use super::layers::{self, FragmentLayer, NOWHERE, Rank, SIDE};
use crate::base::ink::opacity_of;
use crate::base::key::DEPTHS;

use fearless_simd::{f32x16, i32x16, mask32x16, prelude::*, u32x16};
use phigs_geometry::lanes::{LANES, each};

/// How many bits of a block plane's depths are below a depth unit. With a key's 24, they fill an
/// `i32`.
const FRACTION: u32 = 8;
/// The same for a whole polygon, whose slopes are multiplied by thousands of pixels.
const FINE_FRACTION: u32 = 20;

#[derive(Clone, Copy)]
pub struct BlockPlane {
    /// The depth at the block's first pixel, which need not be covered.
    depth: i64,
    /// Its change for each pixel in x and in y.
    slopes: [i32; 2],
    /// A bit for each pixel, row by row.
    covered: u64,
    sequence: i32,
    /// 0xAARRGGBB.
    colour: u32,
}

/// The depth plane of a whole polygon, from which its block planes are cut.
pub struct PolygonPlane {
    /// Its depth at the region's first pixel, and the change for each pixel in x and in y.
    plane: [i64; 3],
    sequence: i32,
}

impl PolygonPlane {
    /// `depth` is a plane from the polygon's origin, and `corner` is the region's first pixel from there.
    #[inline(always)]
    pub fn new(depth: [f32; 3], tie: i32, corner: [i32; 2], sequence: i32) -> Self {
        let [at, dx, dy] = each!(i in [0, 1, 2] => (depth[i] * (1 << FINE_FRACTION) as f32) as i64);
        let lift = i64::from(tie) << FINE_FRACTION;
        let [x, y] = each!(axis in [0, 1] => i64::from(corner[axis]));
        Self { plane: [at + lift + dx * x + dy * y, dx, dy], sequence }
    }

    /// Its share of the block in `column` and `row`.
    #[inline(always)]
    pub fn in_block(&self, [column, row]: [usize; 2], covered: u64, colour: u32) -> BlockPlane {
        const DROPPED: u32 = FINE_FRACTION - FRACTION;
        let [at, dx, dy] = self.plane;
        let depth = (at + dx * (column * SIDE) as i64 + dy * (row * SIDE) as i64) >> DROPPED;
        let slopes = [(dx >> DROPPED) as i32, (dy >> DROPPED) as i32];
        BlockPlane { depth, slopes, covered, sequence: self.sequence, colour }
    }
}

impl BlockPlane {
    /// A rank that none of its pixels is in front of.
    #[inline(always)]
    pub(super) fn nearest(&self) -> Rank {
        self.rank_at(self.slopes.map(|slope| if slope > 0 { SIDE - 1 } else { 0 }))
    }

    #[inline(always)]
    pub(super) fn is_whole(&self) -> bool {
        self.covered == u64::MAX
    }

    /// The share of the light that it lets through.
    #[inline(always)]
    pub(super) fn clearness(&self) -> f32 {
        1.0 - opacity_of(self.colour)
    }

    /// If it certainly tints all of its block alike, its clearness, and the rank that no pixel of it
    /// is behind.
    #[inline(always)]
    pub(super) fn screen(&self) -> Option<(f32, Rank)> {
        if !self.is_whole() || self.sequence & 1 != 0 {
            return None;
        }
        let farthest = self.rank_at(self.slopes.map(|slope| if slope < 0 { SIDE - 1 } else { 0 }));
        Some((self.clearness(), farthest))
    }

    /// Uncovers the pixels of one cell that have a bit in `lanes`.
    #[inline(always)]
    pub(super) fn uncover(&mut self, cell: usize, lanes: u64) {
        self.covered &= !(lanes << (cell * LANES));
    }

    /// Its part of one pair of rows, if it has any.
    #[inline(always)]
    pub(super) fn layer<S: Simd, const N: usize>(
        &self,
        simd: S,
        cell: usize,
    ) -> Option<FragmentLayer> {
        let covered = self.covered >> (cell * LANES) & 0xffff;
        if covered == 0 {
            return None;
        }
        let pixel = i32x16::load_array(simd, std::array::from_fn(|lane| lane as i32));
        let [x, y] = each!(axis in [0, 1] => [pixel & 7, (pixel >> 3) + 2 * cell as i32][axis] * self.slopes[axis]);
        // It wraps only where it is not covered.
        let depth = (x + y + self.depth as i32) >> FRACTION;
        let nowhere = i32x16::splat(simd, NOWHERE);
        let slopes = each!(axis in [0, 1] => {
            f32x16::splat(simd, self.slopes[axis] as f32 / (1 << FRACTION) as f32)
        });
        Some(FragmentLayer {
            depth: mask32x16::from_bitmask(simd, covered).select(depth, nowhere).to_array(),
            sequence: [self.sequence; LANES],
            colour: [self.colour as i32; LANES],
            detail: if N == 1 {
                [0; LANES]
            } else {
                detail(u32x16::splat(simd, 0), slopes).to_array()
            },
        })
    }

    #[inline(always)]
    fn rank_at(&self, [x, y]: [usize; 2]) -> Rank {
        let [dx, dy] = self.slopes.map(i64::from);
        let depth = (self.depth + dx * x as i64 + dy * y as i64) >> FRACTION;
        layers::rank(
            depth.clamp(DEPTHS.start.into(), (DEPTHS.end - 1).into()) as i32,
            self.sequence,
        )
    }
}
