//! The polygons that patches belong to, and where a patch is in front of what has been drawn.

use super::patches::{self, Patch};
use super::planes::{Interpolants, PixelShading, PolygonLane, ScreenPlane};
use crate::base::grid::CAPACITY;
use crate::base::key::{COLOUR, DEPTH_SHIFT, DepthTest, Key};
use fearless_simd::{f32x16, i32x16, i64x8, mask32x16, prelude::*, u32x16};
use phigs_geometry::lanes::{LANES, Lanes, each};

/// Where the colours of patches come from.
pub enum PatchInk<'a> {
    /// Each polygon has one colour, as 0xAARRGGBB, which is not opaque.
    Flat([u32; LANES]),
    /// Colours are interpolated. With a painter, all the patches must be of one polygon.
    Varying(&'a mut Interpolants, PixelShading<'a>),
}

/// What painting needs to know of the sixteen polygons that patches can belong to.
pub struct PatchPolygons<'a> {
    depth: [Lanes; 3],
    pub order: [u32; LANES],
    /// The three parts of each one's [`DepthTest`].
    depth_tests: [[Key; LANES]; 3],
    /// How far each is raised where it is translucent, which is its tie.
    pub biases: [i32; LANES],
    pub ink: PatchInk<'a>,
}

impl<'a> PatchPolygons<'a> {
    #[inline(always)]
    pub fn new<S: Simd>(
        depth: &ScreenPlane<S>,
        ties: i32x16<S>,
        order: u32x16<S>,
        ink: PatchInk<'a>,
    ) -> Self {
        let (depth, order, mut depth_tests) = (depth.stored(), order.to_array(), [[0; LANES]; 3]);
        let biases = ties.to_array();
        for lane in 0..LANES {
            let DepthTest { order, margins } = DepthTest::new(order[lane], biases[lane]);
            (depth_tests[0][lane], depth_tests[1][lane], depth_tests[2][lane]) =
                (order, margins[0], margins[1]);
        }
        Self { depth, order, depth_tests, biases, ink }
    }

    /// Each pixel's offset from the polygon's origin, and its depth.
    #[inline(always)]
    pub fn place<S: Simd>(&self, simd: S, patch: &Patch) -> ([f32x16<S>; 2], i32x16<S>) {
        let pixels = patches::pixels(simd);
        let offset = each!(axis in [0, 1] => pixels[axis] + patch.offset[axis]);
        (
            offset,
            ScreenPlane::load(simd, &self.depth, PolygonLane::One(patch.lane)).at(offset).to_int(),
        )
    }

    /// `depth` as the A-buffer wants it: with the polygon's bias, or 0 if there is no depth test.
    #[inline(always)]
    pub fn biased<S: Simd>(&self, lane: usize, depth: i32x16<S>, depth_tested: bool) -> i32x16<S> {
        (depth + self.biases[lane]) & -i32::from(depth_tested)
    }

    /// Which pixels of a patch are in front of what is there.
    #[inline(always)]
    pub fn test<S: Simd>(
        &self,
        simd: S,
        keys: &[Key; CAPACITY + 8],
        patch: &Patch,
        depth_tested: bool,
    ) -> Tested<S> {
        let (lane, (offset, depth)) = (patch.lane, self.place(simd, patch));
        let depth_test = DepthTest {
            order: self.depth_tests[0][lane],
            margins: [self.depth_tests[1][lane], self.depth_tests[2][lane]],
        };
        let (addresses, (first, second)) = (patch.addresses(), depth.widen());
        let old = each!(row in [0, 1] => i64x8::from_slice(simd, &keys[addresses[row]..][..8]));
        let [first, second] = each!(row in [0, 1] => depth_test.against(old[row], [first, second][row] << DEPTH_SHIFT, depth_tested));
        let wins = first.1.narrow(second.1) & mask32x16::from_bitmask(simd, patch.covered.into());
        Tested { wins, offset, depth, addresses, old, new: [first.0, second.0] }
    }
}

/// The outcome of a patch's depth test.
pub struct Tested<S: Simd> {
    pub wins: mask32x16<S>,
    /// Each pixel's place, from the polygon's origin.
    pub offset: [f32x16<S>; 2],
    pub depth: i32x16<S>,
    /// This and the keys below are by row. The new keys have no colour yet.
    pub addresses: [usize; 2],
    old: [i64x8<S>; 2],
    new: [i64x8<S>; 2],
}

impl<S: Simd> Tested<S> {
    /// Writes the keys of the `drawn` pixels.
    #[inline(always)]
    pub fn store(&self, keys: &mut [Key; CAPACITY + 8], drawn: mask32x16<S>, colours: u32x16<S>) {
        let (colours, drawn) = ((colours & COLOUR as u32).cast_signed().widen(), drawn.widen());
        for (row, colours, drawn) in [(0, colours.0, drawn.0), (1, colours.1, drawn.1)] {
            let kept = drawn.select(self.new[row] | colours, self.old[row]);
            kept.store_slice(&mut keys[self.addresses[row]..][..8]);
        }
    }
}
