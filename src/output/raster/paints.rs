//! Tests listed patches against the depths, and colours what wins.

use super::key::{COLOUR, Claim, DEPTH, DEPTH_SHIFT, Key, ORDER_SHIFT, glass_lift};
use super::patches::{self, Patch};
use super::planes::{Finish, Interpolants, Plane, Whose};
use super::queue::Queue;
use super::region::{CAPACITY, Region, STRIDE};
use super::veils::Veils;
use crate::geometry::lanes::{LANES, Lanes, each, set_bits};
use fearless_simd::{f32x16, i32x16, i64x8, mask32x16, prelude::*, u32x16};
use fearless_simd_macros::simd;

pub enum PatchInk<'a> {
    /// 0xAARRGGBB.
    Flat([u32; LANES]),
    /// With a painter, all the patches must be of one polygon.
    Varying(&'a mut Interpolants, Finish<'a>),
}

/// The sixteen polygons that patches belong to.
pub struct Owners<'a> {
    depth: [Lanes; 3],
    order: [u32; LANES],
    /// The three parts of each one's [`Claim`].
    claims: [[Key; LANES]; 3],
    /// See [`glass_lift`].
    lifts: [i32; LANES],
    ink: PatchInk<'a>,
}

impl<'a> Owners<'a> {
    #[inline(always)]
    pub fn new<S: Simd>(depth: &Plane<S>, order: u32x16<S>, ink: PatchInk<'a>) -> Self {
        let (depth, order, mut claims) = (depth.stored(), order.to_array(), [[0; LANES]; 3]);
        let mut lifts = [0; LANES];
        for lane in 0..LANES {
            lifts[lane] = glass_lift([depth[1][lane], depth[2][lane]]);
            let Claim { order, margins } =
                Claim::new(order[lane], [depth[1][lane], depth[2][lane]]);
            (claims[0][lane], claims[1][lane], claims[2][lane]) = (order, margins[0], margins[1]);
        }
        Self { depth, order, claims, lifts, ink }
    }

    /// Each pixel's offset from the polygon's origin, and its depth.
    #[inline(always)]
    fn place<S: Simd>(&self, simd: S, patch: &Patch) -> ([f32x16<S>; 2], i32x16<S>) {
        let pixels = patches::pixels(simd);
        let offset = each!(axis in [0, 1] => pixels[axis] + patch.offset[axis]);
        (offset, Plane::load(simd, &self.depth, Whose::Lane(patch.lane)).at(offset).to_int())
    }

    /// The depths that veils have.
    #[inline(always)]
    fn as_glass<S: Simd>(&self, lane: usize, depth: i32x16<S>, depth_tested: bool) -> i32x16<S> {
        (depth + self.lifts[lane]) & -i32::from(depth_tested)
    }

    /// Which pixels of a patch are in front of what is there.
    #[inline(always)]
    fn test<S: Simd>(
        &self,
        simd: S,
        keys: &[Key; CAPACITY + 8],
        patch: &Patch,
        depth_tested: bool,
    ) -> Tested<S> {
        let (lane, (offset, depth)) = (patch.lane, self.place(simd, patch));
        let claim = Claim {
            order: self.claims[0][lane],
            margins: [self.claims[1][lane], self.claims[2][lane]],
        };
        let (addresses, (first, second)) = (patch.addresses(), depth.widen());
        let old = each!(row in [0, 1] => i64x8::from_slice(simd, &keys[addresses[row]..][..8]));
        let [first, second] = each!(row in [0, 1] => claim.against(old[row], [first, second][row] << DEPTH_SHIFT, depth_tested));
        let wins = first.1.narrow(second.1) & mask32x16::from_bitmask(simd, patch.covered.into());
        Tested { wins, offset, depth, addresses, old, new: [first.0, second.0] }
    }
}

struct Tested<S: Simd> {
    wins: mask32x16<S>,
    /// From the polygon's origin.
    offset: [f32x16<S>; 2],
    depth: i32x16<S>,
    /// These three are by row. The new keys have no colour.
    addresses: [usize; 2],
    old: [i64x8<S>; 2],
    new: [i64x8<S>; 2],
}

impl<S: Simd> Tested<S> {
    #[inline(always)]
    fn store(&self, keys: &mut [Key; CAPACITY + 8], drawn: mask32x16<S>, colours: u32x16<S>) {
        let (colours, drawn) = ((colours & COLOUR as u32).cast_signed().widen(), drawn.widen());
        for (row, colours, drawn) in [(0, colours.0, drawn.0), (1, colours.1, drawn.1)] {
            let kept = drawn.select(self.new[row] | colours, self.old[row]);
            kept.store_slice(&mut keys[self.addresses[row]..][..8]);
        }
    }
}

/// Paints the region's patches, and empties their list.
#[simd]
#[inline(never)]
pub fn paint_patches<S: Simd>(simd: S, region: &mut Region, owners: &mut Owners) {
    match &owners.ink {
        PatchInk::Flat(colours) => paint_any(
            simd,
            region,
            owners,
            #[inline(always)]
            |lane, _| u32x16::splat(simd, colours[lane]),
        ),
        PatchInk::Varying(_, Finish::Painter(_)) => paint_slowly(simd, region, owners),
        PatchInk::Varying(values, Finish::Opaque) => paint_opaque(
            simd,
            region,
            owners,
            #[inline(always)]
            |lane, offset| values.plain_colours(Whose::Lane(lane), offset, u8::MAX),
        ),
        PatchInk::Varying(values, Finish::Glass(opacity)) => paint_any(
            simd,
            region,
            owners,
            #[inline(always)]
            |lane, offset| values.plain_colours(Whose::Lane(lane), offset, *opacity),
        ),
        PatchInk::Varying(values, finish) => paint_any(
            simd,
            region,
            owners,
            #[inline(always)]
            |lane, offset| values.unpainted_colours(Whose::Lane(lane), finish, offset),
        ),
    }
}

/// Its loop makes no calls, which would drive vectors out of registers.
#[inline(always)]
fn paint_opaque<S: Simd>(
    simd: S,
    region: &mut Region,
    owners: &Owners,
    colours: impl Fn(usize, [f32x16<S>; 2]) -> u32x16<S>,
) {
    let (keys, depth_tested) = (region.keys.all(), region.depth_tested);
    for index in 0..region.patches.take() {
        let patch = region.patches.get(index);
        let tested = owners.test(simd, keys, &patch, depth_tested);
        if tested.wins.any_true() {
            tested.store(keys, tested.wins, colours(patch.lane, tested.offset));
        }
    }
}

/// Veils are tested against the keys when they are blended, so only opaque pixels are tested here.
#[inline(always)]
fn paint_any<S: Simd>(
    simd: S,
    region: &mut Region,
    owners: &Owners,
    colours: impl Fn(usize, [f32x16<S>; 2]) -> u32x16<S>,
) {
    let (keys, depth_tested) = (region.keys.all(), region.depth_tested);
    for index in 0..region.patches.take() {
        let patch = region.patches.get(index);
        let (offset, depth) = owners.place(simd, &patch);
        let depth = owners.as_glass(patch.lane, depth, depth_tested);
        let covered = mask32x16::from_bitmask(simd, patch.covered.into())
            & region.veils.may_show(patch.addresses(), depth);
        if !covered.any_true() {
            continue;
        }
        let colours = colours(patch.lane, offset);
        let opaque = covered & (colours >> 24).simd_eq(255);
        if opaque.any_true() {
            let tested = owners.test(simd, keys, &patch, depth_tested);
            tested.store(keys, opaque & tested.wins, colours);
        }
        let veiled = covered & !opaque & (colours >> 24).simd_ne(0);
        if veiled.any_true() {
            region.veils.add_patches::<S, 1>(
                simd,
                patch.place,
                veiled.to_bitmask(),
                owners.order[patch.lane],
                #[inline(always)]
                |_| (depth, colours),
            );
        }
    }
}

/// Adds a whole block of a polygon whose finish is [`Finish::Glass`], at less cost than its four
/// patches. `first` is the lowest of them, and `covered` has a bit for each pixel of the block.
#[inline(always)]
pub fn paint_glass<S: Simd>(
    simd: S,
    region: &mut Region,
    owners: &Owners,
    first: Patch,
    mut covered: u64,
) {
    let PatchInk::Varying(values, Finish::Glass(opacity)) = &owners.ink else { return };
    let placed = each!(pair in [0, 1, 2, 3] => {
        let patch = first.above(pair);
        let (offset, depth) = owners.place(simd, &patch);
        let depth = owners.as_glass(first.lane, depth, region.depth_tested);
        covered &= !((!region.veils.may_show(patch.addresses(), depth)).to_bitmask() << (pair * LANES));
        (offset, depth)
    });
    if covered != 0 {
        region.veils.add_patches::<S, 4>(
            simd,
            first.place,
            covered,
            owners.order[first.lane],
            #[inline(always)]
            |pair| {
                (
                    placed[pair].1,
                    values.plain_colours(Whose::Lane(first.lane), placed[pair].0, *opacity),
                )
            },
        );
    }
}

/// The pixels that a polygon has won and that wait for its painter, which is slow enough to be worth
/// whole vectors: their offsets in x and y, their addresses and their depths.
pub type Unpainted = Queue<4, { 256 + LANES }>;

#[inline(always)]
fn paint_slowly<S: Simd>(simd: S, region: &mut Region, owners: &mut Owners) {
    const WORTH_PAINTING: u32 = 14;
    let [column, row] = patches::pixels(simd);
    let steps: i32x16<S> = (row * STRIDE as f32 + column).to_int();
    let count = region.patches.take();
    for index in 0..count {
        let patch = region.patches.get(index);
        let tested = owners.test(simd, region.keys.all(), &patch, region.depth_tested);
        let Tested { wins, offset: [x, y], depth, addresses, .. } = tested;
        let address = steps + addresses[0] as i32;
        match wins.to_bitmask().count_ones() {
            0 => {}
            WORTH_PAINTING.. => {
                let (colours, opaque) =
                    paint(region, owners, patch.lane, wins, [x, y], [address, depth]);
                tested.store(region.keys.all(), opaque, colours);
            }
            _ => region.unpainted.push(
                wins,
                &[x.to_bits(), y.to_bits(), address.cast_unsigned(), depth.cast_unsigned()],
            ),
        }
        if region.unpainted.length >= Unpainted::FULL || index + 1 == count {
            paint_queued(simd, region, owners, patch.lane);
        }
    }
}

/// The colours of pixels of the polygon in `lane`, and which of the `live` ones are opaque. The others
/// become veils.
#[inline(always)]
fn paint<S: Simd>(
    region: &mut Region,
    owners: &mut Owners,
    lane: usize,
    live: mask32x16<S>,
    offset: [f32x16<S>; 2],
    [address, depth]: [i32x16<S>; 2],
) -> (u32x16<S>, mask32x16<S>) {
    let simd = depth.simd;
    let colours = match &mut owners.ink {
        PatchInk::Flat(colours) => u32x16::splat(simd, colours[lane]),
        PatchInk::Varying(values, finish) => {
            values.colours(Whose::Lane(lane), finish, offset, depth.to_float())
        }
    };
    let opaque = (colours >> 24).simd_eq(255);
    if (live & !opaque).any_true() {
        let tags = [u32x16::splat(simd, owners.order[lane]), colours];
        Veils::add(simd, region, live & !opaque, [address, depth + owners.lifts[lane]], tags);
    }
    (colours, live & opaque)
}

#[simd]
fn paint_queued<S: Simd>(simd: S, region: &mut Region, owners: &mut Owners, lane: usize) {
    let order = owners.order[lane];
    for start in (0..region.unpainted.length).step_by(LANES) {
        let [x, y, address, depth] =
            each!(list in [0, 1, 2, 3] => region.unpainted.get(simd, list, start));
        let (live, offset) =
            (region.unpainted.live(simd, start), [f32x16::from_bits(x), f32x16::from_bits(y)]);
        let (colours, opaque) =
            paint(region, owners, lane, live, offset, [address.cast_signed(), depth.cast_signed()]);
        let keys = region.keys.all();
        let high = depth << (DEPTH_SHIFT - 32) | order >> (32 - ORDER_SHIFT);
        let low = colours & COLOUR as u32 | order << ORDER_SHIFT;
        for pixel in set_bits(opaque.to_bitmask()).map(|pixel| pixel % LANES) {
            let (key, new) = (
                &mut keys[address[pixel] as usize % CAPACITY],
                Key::from(high[pixel]) << 32 | Key::from(low[pixel]),
            );
            *key = if region.depth_tested { new } else { *key & DEPTH | new & !DEPTH };
        }
    }
    region.unpainted.length = 0;
}
