//! Fills one polygon at a time, eight pixels to a vector.

use super::strips::Strip;
use crate::base::grid::{BLOCK, CAPACITY, Rectangle, STRIDE};
use crate::base::key::{COLOUR, DEPTH_SHIFT, DepthTest, Key, LAST_ORDER, most_raised};
use crate::base::samples::SIXTEENTHS;
use crate::pixels::patch_polygons::{PatchInk, PatchPolygons};
use crate::pixels::patches::Patch;
use crate::pixels::planes::{Interpolants, PixelShading, ScreenPlane};
use crate::pixels::region::Region;
use crate::pixels::shade::{paint_patches, paint_translucent_block};
use crate::transparency::block_plane::PolygonPlane;
use crate::transparency::detail::ROUNDING;
use fearless_simd::{f32x16, i32x16, i64x8, mask64x8, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{LANES, each, iota, set_bits};
use std::ops::Range;

/// A polygon of at most four blocks across has too few to gain by testing which are hidden.
const NARROW: usize = 32;
/// A translucent polygon of no more than one vector of pixels is not worth a plane in each block.
const FEW_PIXELS: usize = 16;

/// Where one polygon's colours come from.
pub enum FillInk<'a> {
    /// 0xAARRGGBB.
    Flat(u32),
    /// The planes, and the polygon's lane in them.
    Varying(&'a mut Interpolants, usize, PixelShading<'a>),
}

/// How one polygon is filled.
pub struct Fill<'a> {
    /// The pixel that its planes start from.
    pub origin: [i32; 2],
    pub depth: [f32; 3],
    pub tie: i32,
    /// The depth plane again, in fixed point and scaled as in a key. It may wrap outside the
    /// polygon.
    key_depth: [Key; 3],
    pub order: u32,
    depth_test: DepthTest,
    /// The change of `key_depth` over each of eight columns, or else to each sample of a pixel.
    key_steps: [Key; 8],
    pub ink: FillInk<'a>,
}

impl<'a> Fill<'a> {
    #[inline(always)]
    pub fn new(
        region: &Region,
        origin: [i32; 2],
        (depth, tie): ([f32; 3], i32),
        order: u32,
        ink: FillInk<'a>,
    ) -> Self {
        debug_assert!(order <= LAST_ORDER, "order {order} overflows its field");
        // Half of the 40 bits below a depth unit are used, so that a steep slope cannot saturate.
        const SPARE_BITS: u32 = 20;
        let scale = (1 << (DEPTH_SHIFT - SPARE_BITS)) as f32;
        let key_depth = each!(i in [0, 1, 2] => ((depth[i] * scale) as Key) << SPARE_BITS);
        let [_, dx, dy] = key_depth;
        let key_steps = match region.multisampled {
            true => each!(i in [0, 1, 2, 3, 4, 5, 6, 7] => {
                let [x, y] = each!(axis in [0, 1] => Key::from(SIXTEENTHS[axis][i]));
                (dx >> 4).wrapping_mul(x).wrapping_add((dy >> 4).wrapping_mul(y))
            }),
            false => each!(i in [0, 1, 2, 3, 4, 5, 6, 7] => dx.wrapping_mul(i as Key)),
        };
        let depth_test = DepthTest::new(order, tie);
        Self { origin, depth, tie, key_depth, key_steps, order, depth_test, ink }
    }

    #[inline(always)]
    pub fn with_ink<'b>(&self, ink: FillInk<'b>) -> Fill<'b> {
        let Self { origin, depth, tie, key_depth, key_steps, order, depth_test, .. } = *self;
        Fill { origin, depth, tie, key_depth, key_steps, order, depth_test, ink }
    }

    /// Whether it is drawn by blocks. A wide polygon is, to skip those that are hidden, and so is a
    /// translucent one of one colour, to leave a plane in each.
    #[inline(always)]
    pub fn takes_blocks(&self, region: &Region, bounds: &Rectangle) -> bool {
        let is_translucent = matches!(self.ink, FillInk::Flat(..0xff00_0000));
        let (columns, rows) = (bounds.columns().len(), bounds.rows().len());
        // A plane has only whole pixels, of which a narrow polygon with smooth edges has too few.
        columns > NARROW || is_translucent && !region.multisampled && columns * rows > FEW_PIXELS
    }

    /// Whether it has one opacity, which is not full, and needs no painter.
    #[inline(always)]
    pub fn is_plainly_translucent(&self) -> bool {
        matches!(
            self.ink,
            FillInk::Flat(..0xff00_0000) | FillInk::Varying(.., PixelShading::Translucent(_))
        )
    }

    /// The lowest patch of the eight rows and columns from `corner`, as yet covering nothing.
    #[inline(always)]
    fn patch_at(&self, region: &Region, corner: [i32; 2]) -> Patch {
        let lane = if let FillInk::Varying(_, lane, _) = self.ink { lane % LANES } else { 0 };
        let [x, y] = each!(axis in [0, 1] => (corner[axis] - region.area.min[axis]) as usize);
        let offset = each!(axis in [0, 1] => (corner[axis] - self.origin[axis]) as f32);
        Patch { covered: 0, lane, place: [x / BLOCK as usize, y / 2], offset }
    }

    /// Lists its patches in the eight rows and columns from `corner`, given a bit for each pixel.
    #[inline(always)]
    fn add_patches<S: Simd>(&mut self, simd: S, region: &mut Region, corner: [i32; 2], bits: u64) {
        let first = self.patch_at(region, corner);
        for pair in 0..4 {
            region
                .patches
                .add(Patch { covered: (bits >> (LANES * pair)) as u16, ..first.above(pair) });
        }
        if region.patches.are_due() {
            self.paint(simd, region);
        }
    }

    /// Paints the patches that it has listed. That must be done before another polygon is drawn.
    #[inline(always)]
    pub fn paint<S: Simd>(&mut self, simd: S, region: &mut Region) {
        if !region.patches.is_empty() {
            paint_patches(simd, region, &mut self.in_every_lane(simd));
        }
    }

    /// This polygon in all sixteen lanes, as the painting of patches wants it.
    #[inline(always)]
    fn in_every_lane<S: Simd>(&mut self, simd: S) -> PatchPolygons<'_> {
        let ink = match &mut self.ink {
            FillInk::Flat(colour) => PatchInk::Flat([*colour; LANES]),
            FillInk::Varying(values, _, finish) => PatchInk::Varying(values, *finish),
        };
        let depth = ScreenPlane(each!(i in [0, 1, 2] => f32x16::splat(simd, self.depth[i])));
        PatchPolygons::new(
            &depth,
            i32x16::splat(simd, self.tie),
            u32x16::splat(simd, self.order),
            ink,
        )
    }

    #[inline(always)]
    fn plane(&self, region: &Region) -> PolygonPlane {
        let (depth, tie) = if region.depth_tested { (self.depth, self.tie) } else { ([0.0; 3], 0) };
        let corner = each!(axis in [0, 1] => region.area.min[axis] - self.origin[axis]);
        let slope = if region.multisampled { depth[1].abs() + depth[2].abs() } else { 0.0 };
        PolygonPlane::new(
            depth,
            tie + (slope * ROUNDING) as i32,
            corner,
            region.a_buffer.sequence(self.order),
        )
    }

    /// What decides whether it wins, as a plane from its origin: its depth, or else its order.
    #[inline(always)]
    fn precedence(&self, region: &Region) -> [f32; 3] {
        if region.depth_tested { self.depth } else { [self.order as f32, 0.0, 0.0] }
    }

    /// Its precedence at a pixel: the larger wins.
    pub fn precedence_at(&self, region: &Region, [x, y]: [i32; 2]) -> f32 {
        let [at, dx, dy] = self.precedence(region);
        at + dx * (x - self.origin[0]) as f32 + dy * (y - self.origin[1]) as f32
    }

    /// A bit for each block in a row of them where it may be seen.
    #[inline(always)]
    pub fn open_blocks<S: Simd>(&self, simd: S, region: &Region, row: usize) -> u64 {
        let ([_, dx, dy], [x, y]) = (self.precedence(region), region.area.min);
        let margin = if region.depth_tested { most_raised(self.tie as f32) } else { 0.0 };
        let margin = margin + if region.multisampled { 0.5 * (dx.abs() + dy.abs()) } else { 0.0 };
        let best = self.precedence_at(region, [x, y + row as i32 * BLOCK])
            + (dx.max(0.0) + dy.max(0.0)) * (BLOCK - 1) as f32
            + margin;
        let mut open = 0;
        for (vector, hidden_behind) in
            region.coarse_depth.blocks[row].as_chunks::<LANES>().0.iter().enumerate()
        {
            let best = (iota(simd) + (vector * LANES) as f32) * (dx * BLOCK as f32) + best;
            open |= best.simd_ge(f32x16::load_array_ref(simd, hidden_behind)).to_bitmask()
                << (vector * LANES);
        }
        open
    }
}

/// Fills a strip that starts within narrow `bounds`.
#[inline(always)]
pub fn fill_narrow<S: Simd>(
    simd: S,
    region: &mut Region,
    fill: &mut Fill,
    strip: &Strip,
    bounds: &Rectangle,
) {
    let rows = ((bounds.max[1] - strip.y) as usize).min(LANES);
    if let FillInk::Flat(colour @ 0xff00_0000..) = fill.ink {
        for x in bounds.columns().step_by(BLOCK as usize) {
            fill_column(simd, region, fill, colour, strip, x, 0..rows);
        }
        return;
    }
    for half in 0..rows.div_ceil(BLOCK as usize) {
        for x in (bounds.min[0] & -BLOCK..bounds.max[0]).step_by(BLOCK as usize) {
            let corner = [x, strip.y + half as i32 * BLOCK];
            fill.add_patches(simd, region, corner, strip.block_bits(simd, x, half));
        }
    }
}

/// Fills the given `blocks` in each half of a strip that starts on a row of blocks.
#[simd]
pub fn fill_blocks<S: Simd>(
    simd: S,
    region: &mut Region,
    fill: &mut Fill,
    strip: &Strip,
    blocks: [u64; 2],
) {
    let [left, bottom] = region.area.min;
    debug_assert!((strip.y - bottom) % BLOCK == 0);
    let first_row = ((strip.y - bottom) / BLOCK) as usize;
    let places = |half: usize| {
        set_bits(blocks[half])
            .map(move |column| ([column, first_row + half], left + column as i32 * BLOCK))
    };
    for half in 0..2 {
        match fill.ink {
            FillInk::Flat(..0x0100_0000) => {}
            FillInk::Flat(colour @ ..0xff00_0000) => {
                let plane = fill.plane(region);
                for (block, x) in places(half) {
                    let covered = strip.block_bits(simd, x, half);
                    if covered != 0 {
                        region.a_buffer.add_plane(block, plane.in_block(block, covered, colour));
                    }
                }
            }
            FillInk::Flat(colour) => {
                for (block, x) in places(half) {
                    let least =
                        fill_column(simd, region, fill, colour, strip, x, 8 * half..8 * half + 8);
                    region.note_least(block, least);
                }
            }
            FillInk::Varying(.., PixelShading::Translucent(_)) => {
                let row = fill.patch_at(region, [left, strip.y + half as i32 * BLOCK]);
                let polygons = fill.in_every_lane(simd);
                for ([column, _], x) in places(half) {
                    let offset = [row.offset[0] + (x - left) as f32, row.offset[1]];
                    let first = Patch { place: [column, row.place[1]], offset, ..row };
                    paint_translucent_block(
                        simd,
                        region,
                        &polygons,
                        first,
                        strip.block_bits(simd, x, half),
                    );
                }
            }
            FillInk::Varying(..) => {
                for (_, x) in places(half) {
                    let corner = [x, strip.y + half as i32 * BLOCK];
                    fill.add_patches(simd, region, corner, strip.block_bits(simd, x, half));
                }
            }
        }
    }
    if matches!(&fill.ink, FillInk::Varying(.., finish) if !matches!(finish, PixelShading::Translucent(_)))
    {
        fill.paint(simd, region);
        for half in 0..2 {
            for (block, _) in places(half) {
                region.survey(simd, block);
            }
        }
    }
}

/// Tests eight keys at a time against one polygon. They are those of eight pixels of a row, and it
/// walks upwards, or in a smooth picture those of one pixel, and it walks to the right.
pub struct Walker<S: Simd> {
    depth: i64x8<S>,
    depth_step: Key,
    depth_test: DepthTest,
    pub depth_tested: bool,
}

impl<S: Simd> Walker<S> {
    #[inline(always)]
    pub fn new(simd: S, region: &Region, fill: &Fill, x: i32, y: i32) -> Self {
        let [at, dx, dy] = fill.key_depth;
        let start = at
            .wrapping_add(dx.wrapping_mul((x - fill.origin[0]).into()))
            .wrapping_add(dy.wrapping_mul((y - fill.origin[1]).into()));
        Self {
            depth: i64x8::load_array(simd, fill.key_steps) + start,
            depth_step: if region.multisampled { dx } else { dy },
            depth_test: fill.depth_test,
            depth_tested: region.depth_tested,
        }
    }

    /// Draws on `keys` in an opaque colour, and gives what they end as.
    #[inline(always)]
    pub fn fill(&mut self, keys: &mut [Key], covered: mask64x8<S>, colour: u32) -> i64x8<S> {
        let old = i64x8::from_slice(self.depth.simd, keys);
        let (new, wins) = self.depth_test.against(old, self.depth, self.depth_tested);
        let kept = (covered & wins).select(new | Key::from(colour) & COLOUR, old);
        kept.store_slice(keys);
        self.depth += self.depth_step;
        kept
    }

    /// Passes over `keys`, and says which of them it may be seen at if it is `raised`.
    #[inline(always)]
    pub fn pass(&mut self, keys: &[Key], raised: Key) -> mask64x8<S> {
        let (simd, depth) = (self.depth.simd, self.depth + raised);
        self.depth += self.depth_step;
        depth.simd_ge(i64x8::from_slice(simd, keys)) | mask64x8::splat(simd, !self.depth_tested)
    }
}

/// Fills `rows` of the eight columns from `x` in an opaque colour. It gives for each column the least
/// of its keys' [`Region::deciding_bits`].
#[inline(always)]
fn fill_column<S: Simd>(
    simd: S,
    region: &mut Region,
    fill: &Fill,
    colour: u32,
    strip: &Strip,
    x: i32,
    rows: Range<usize>,
) -> i64x8<S> {
    let y = strip.y + rows.start as i32;
    let (mut walker, mut address) = (Walker::new(simd, region, fill, x, y), region.address(x, y));
    let (deciding, mut least) = (region.deciding_bits(), i64x8::splat(simd, Key::MAX));
    let keys = region.keys.all();
    for row in rows {
        let keys = &mut keys[address % CAPACITY..][..8];
        least = least.min(walker.fill(keys, strip.covers(simd, x, row), colour) & deciding);
        address += STRIDE as usize;
    }
    least
}

/// Fills, in an opaque colour, rows of `columns` pixels from `corner`, given a bit for each pixel.
#[inline(always)]
pub fn fill_bits<S: Simd>(
    simd: S,
    region: &mut Region,
    fill: &Fill,
    colour: u32,
    [x, y]: [i32; 2],
    columns: i32,
    rows: impl Iterator<Item = u32> + Clone,
) {
    let mut done = 0;
    while done < columns {
        let mut walker = Walker::new(simd, region, fill, x + done, y);
        let (mut address, keys) = (region.address(x + done, y), region.keys.all());
        for bits in rows.clone() {
            let covered = mask64x8::from_bitmask(simd, (bits >> done).into());
            walker.fill(&mut keys[address % CAPACITY..][..8], covered, colour);
            address += STRIDE as usize;
        }
        done += BLOCK;
    }
}
