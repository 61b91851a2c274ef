//! The part of a frame that one thread draws at a time, small enough to stay in its cache.

use super::coarse_depth::CoarseDepth;
use super::keys::{Keys, PIXELS};
use super::patches::Patches;
use crate::base::grid::{CAPACITY, HEIGHT, MULTISAMPLED, Rectangle, STRIDE, WIDTH};
use crate::base::key::{
    self, COLOUR, DEPTH, DEPTH_SHIFT, DepthTest, FARTHEST, Key, LAST_ORDER, SETTLED,
};
use crate::base::queue::LaneQueue;
use crate::base::samples::{Pattern, SAMPLES};
use crate::transparency::a_buffer::ABuffer;
use fearless_simd::{
    dispatch, f32x8, i32x8, i32x16, i64x8, mask32x16, mask64x8, prelude::*, u32x16,
};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{self, LANES, each};
use phigs_scene::traverse::rules::depth::{STEP, WIDEST_TIE};
use std::ops::Range;

/// Fragments are drawn when this many are queued. That is enough to hide the branch that ends the
/// scalar loop, and few enough for the first-level cache.
pub const FRAGMENT_BATCH: usize = 512;

/// The addresses of opaque fragments, and the high and low halves of their keys. Two batches fit, so
/// that a kernel's inner loop need not check for room.
type FragmentQueue = LaneQueue<3, { 2 * FRAGMENT_BATCH + LANES }>;

/// The opaque fragments of polygons in a smooth picture: addresses, depths at the centres, their
/// two slopes, orders below ties, and colours.
pub type SlopingQueue = LaneQueue<6, { 256 + LANES }>;

/// The pixels of one polygon that wait for their colours, in a smooth picture.
pub type Listed = LaneQueue<1, { 2 * MULTISAMPLED[0] as usize + LANES }>;

/// A queued address has its fragment's tie above it. In a smooth picture, it has a bit for each
/// sample that the fragment misses instead.
pub const TIE_SHIFT: u32 = CAPACITY.ilog2();
const _: () = assert!((WIDEST_TIE / STEP) as u32 <= u32::MAX >> TIE_SHIFT);

/// Pixels that wait for a painter: their offsets in x and y, their addresses and their depths.
pub type Unpainted = LaneQueue<4, { 256 + LANES }>;

/// The buffers of one region, and the state that the kernels draw under.
pub struct Region {
    pub keys: Keys,
    pub coarse_depth: CoarseDepth,
    /// The pixels of the frame that the region now stands for.
    pub area: Rectangle,
    /// The scissor rectangle: the pixels of `area` that the current primitives may change.
    pub window: Rectangle,
    /// Whether each pixel has eight samples.
    pub multisampled: bool,
    /// Whether the current polygons cover samples one by one, and not only whole pixels.
    pub antialiased: bool,
    pub depth_tested: bool,
    /// The order of the first primitive of the current run.
    pub order: u32,
    next_order: u32,
    pub queue: FragmentQueue,
    pub sloping: SlopingQueue,
    pub listed: Listed,
    pub patches: Patches,
    pub unpainted: Unpainted,
    pub a_buffer: ABuffer,
    /// 0xAARRGGBB.
    background: u32,
    /// Outside this, every key is the background's.
    pub drawn: Rectangle,
}

impl Region {
    pub fn new() -> Self {
        Self {
            keys: Keys::new(),
            coarse_depth: CoarseDepth::new(),
            area: Rectangle::EMPTY,
            window: Rectangle::EMPTY,
            multisampled: false,
            antialiased: false,
            depth_tested: false,
            order: 0,
            next_order: 0,
            queue: FragmentQueue::default(),
            sloping: SlopingQueue::default(),
            listed: Listed::default(),
            patches: Patches::default(),
            unpainted: Unpainted::default(),
            a_buffer: ABuffer::default(),
            background: 0,
            drawn: Rectangle::EMPTY,
        }
    }

    /// Starts on `area`. The keys must have been left blank by [`super::resolve::take_pixels`] or
    /// [`Self::wipe`].
    pub fn begin(&mut self, area: Rectangle, background: u32, multisampled: bool) {
        let [width, height] = if multisampled { MULTISAMPLED } else { [WIDTH, HEIGHT] };
        debug_assert!(area.min[0] % width == 0 && area.min[1] % height == 0, "{area:?}");
        debug_assert!(
            area.columns().len() <= width as usize && area.rows().len() <= height as usize
        );
        debug_assert!(
            self.queue.length == 0 && self.patches.is_empty() && self.unpainted.length == 0
        );
        let is_blank = !self.area.is_empty()
            && (self.background ^ background) & COLOUR as u32 == 0
            && self.multisampled == multisampled;
        (self.area, self.background, self.multisampled) = (area, background, multisampled);
        if !is_blank {
            let (blank, samples) = (self.blank(), self.samples());
            let rows =
                self.keys.flat().chunks_mut(STRIDE as usize * samples).take(height as usize + 1);
            rows.for_each(|row| row[..(width as usize + LANES) * samples].fill(blank));
        }
        self.coarse_depth.forget();
        self.next_order = SETTLED + 1;
        self.a_buffer.begin((background >> 24) as u8, multisampled);
    }

    /// How many keys each pixel has.
    #[inline(always)]
    pub fn samples(&self) -> usize {
        if self.multisampled { SAMPLES } else { 1 }
    }

    /// Where the current polygons are sampled.
    #[inline(always)]
    pub fn pattern(&self) -> &'static Pattern {
        if self.antialiased { &Pattern::SPREAD } else { &Pattern::CENTRED }
    }

    /// The place in the keys of a pixel of the frame.
    #[inline(always)]
    pub fn address(&self, x: i32, y: i32) -> usize {
        ((y - self.area.min[1]) * STRIDE + x - self.area.min[0]) as usize
    }

    pub fn row(&mut self, y: i32, columns: Range<i32>) -> &mut [Key] {
        let (start, samples) = (self.address(columns.start, y), self.samples());
        &mut self.keys.flat()[start * samples..][..columns.len() * samples]
    }

    /// Whether [`Self::begin_run`] will need all earlier primitives to have been drawn.
    #[inline]
    pub fn is_interrupted_by(&self, count: u32, depth_tested: bool) -> bool {
        depth_tested != self.depth_tested || self.next_order + count > LAST_ORDER
    }

    /// Sets aside `count` orders for a run, above all that have been drawn.
    #[inline]
    pub fn begin_run(&mut self, count: u32, depth_tested: bool) {
        if depth_tested != self.depth_tested {
            self.end_pass();
            self.depth_tested = depth_tested;
            self.coarse_depth.forget();
        }
        if self.next_order + count > LAST_ORDER {
            self.settle();
        }
        self.order = self.next_order;
        self.next_order += count;
        debug_assert!(self.next_order <= LAST_ORDER + 1, "a run of {count} overflows the orders");
    }

    /// Draws the queued fragments.
    #[inline(never)]
    pub fn flush(&mut self) {
        if self.multisampled {
            return dispatch!(lanes::level(), simd => match self.depth_tested {
                true => flush_samples::<_, true>(simd, self),
                false => flush_samples::<_, false>(simd, self),
            });
        }
        let length = std::mem::take(&mut self.queue.length);
        let [addresses, high, low] = &self.queue.lists;
        let addresses = &addresses[..length];
        debug_assert!(
            addresses.iter().all(|&at| at % (CAPACITY as u32) < (STRIDE * HEIGHT) as u32)
        );
        let fragments = addresses.iter().zip(high.iter().zip(low));
        let fragments = fragments
            .map(|(&address, (&high, &low))| (address as usize % CAPACITY, key::join(high, low)));
        let keys = self.keys.all();
        let ties = addresses.iter().fold(0, |all, address| all | address) >> TIE_SHIFT;
        if self.depth_tested && ties != 0 {
            // Few fragments come near enough to tie, so the branch is well predicted.
            let reach = Key::from(ties + 1) << DEPTH_SHIFT;
            for ((place, new), address) in fragments.zip(addresses) {
                let old = &mut keys[place];
                if (new.wrapping_sub(*old).wrapping_add(reach) as u64) < 2 * reach as u64 {
                    key::store_tied(old, new, (address >> TIE_SHIFT) as i32);
                } else {
                    key::store::<true>(old, new);
                }
            }
        } else if self.depth_tested {
            fragments.for_each(|(place, new)| key::store::<true>(&mut keys[place], new));
        } else {
            fragments.for_each(|(place, new)| key::store::<false>(&mut keys[place], new));
        }
    }

    /// Draws what is queued and blends what is translucent, so that what follows goes over it.
    pub fn end_pass(&mut self) {
        self.flush();
        self.a_buffer.blend(self.keys.flat(), self.depth_tested);
    }

    /// Gives all that has been drawn one order, so that the 16 bits of order can be counted again.
    pub fn settle(&mut self) {
        self.flush();
        self.a_buffer.settle(self.keys.flat(), self.depth_tested, self.next_order);
        if !self.depth_tested {
            self.coarse_depth.forget();
        }
        let drawn = self.drawn;
        dispatch!(lanes::level(), _ => {
            for y in drawn.rows() {
                for key in self.row(y, drawn.columns()) {
                    *key = key::settled(*key);
                }
            }
        });
        self.next_order = SETTLED + 1;
    }

    /// Forgets the depths in `cleared`, and gives it `colour` if there is one.
    pub fn clear(&mut self, cleared: &Rectangle, colour: Option<u32>) {
        self.cover(cleared, |_, _| match colour {
            Some(colour) => (FARTHEST | Key::from(colour) & COLOUR, Some((colour >> 24) as u8)),
            None => (FARTHEST, None),
        });
    }

    /// Replaces each pixel of `covered` by the key and the opacity that `pixel` gives. If it gives no
    /// opacity, only the depth is replaced.
    pub fn cover(&mut self, covered: &Rectangle, pixel: impl Fn(i32, i32) -> (Key, Option<u8>)) {
        self.end_pass();
        self.coarse_depth.forget();
        let covered = covered.intersection(&self.area);
        for y in covered.rows() {
            for x in covered.columns() {
                let (kept, new) = match pixel(x, y) {
                    (key, None) => (!DEPTH, key & DEPTH),
                    (key, Some(opacity)) => {
                        (0, self.a_buffer.with_opacity(self.address(x, y), key, opacity))
                    }
                };
                self.row(y, x..x + 1).iter_mut().for_each(|key| *key = *key & kept | new);
            }
        }
    }

    /// Blanks what has been drawn.
    pub fn wipe(&mut self) {
        let (blank, drawn) = (self.blank(), std::mem::replace(&mut self.drawn, Rectangle::EMPTY));
        drawn.rows().for_each(|y| self.row(y, drawn.columns()).fill(blank));
    }

    /// The key of a sample that nothing has been drawn on.
    pub fn blank(&self) -> Key {
        FARTHEST | Key::from(self.background) & COLOUR
    }
}

/// Draws the queued fragments of a smooth picture, each with all its samples at once.
#[simd]
fn flush_samples<S: Simd, const TESTED: bool>(simd: S, region: &mut Region) {
    let pixels = region.keys.pixels();
    let length = std::mem::take(&mut region.queue.length);
    let [addresses, high, low] = &region.queue.lists;
    for (&address, (&high, &low)) in addresses[..length].iter().zip(high.iter().zip(low)) {
        let missed = mask64x8::from_bitmask(simd, (address >> TIE_SHIFT).into());
        let new = i64x8::splat(simd, key::join(high, low));
        key::store_samples::<S, TESTED>(&mut pixels[address as usize % PIXELS], new, missed);
    }
    let offsets = each!(axis in [0, 1] => f32x8::load_array(simd, Pattern::SPREAD.offsets[axis]));
    for place in 0..std::mem::take(&mut region.sloping.length).min(SlopingQueue::FULL + LANES) {
        let [address, depth, dx, dy, tied, colour] =
            each!(list in [0, 1, 2, 3, 4, 5] => region.sloping.lists[list][place]);
        let change = offsets[0] * f32::from_bits(dx) + offsets[1] * f32::from_bits(dy);
        let (low, high) = (change + f32::from_bits(depth)).to_int::<i32x8<S>>().widen();
        let keys = &mut pixels[address as usize % PIXELS];
        let old = i64x8::load_array_ref(simd, keys);
        let test = DepthTest::new(tied & LAST_ORDER, (tied >> 16) as i32);
        let (new, wins) = test.against(old, low.combine(high) << DEPTH_SHIFT, TESTED);
        let missed = mask64x8::from_bitmask(simd, (address >> TIE_SHIFT).into());
        (wins & !missed).select(new | Key::from(colour), old).store_array(keys);
    }
}

/// Adds the live fragments to the region's A-buffer, given their addresses and depths, and their
/// orders, colours and details.
#[simd]
pub fn add_translucent<S: Simd>(
    _: S,
    region: &mut Region,
    live: mask32x16<S>,
    at: [i32x16<S>; 2],
    tags: [u32x16<S>; 3],
) {
    region.a_buffer.add(region.keys.flat(), region.depth_tested, live, at, tags);
}
