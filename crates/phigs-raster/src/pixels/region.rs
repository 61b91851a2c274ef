//! The part of a frame that one thread draws at a time, small enough to stay in its cache.

use super::coarse_depth::CoarseDepth;
use super::patches::Patches;
use crate::base::grid::{CAPACITY, HEIGHT, Rectangle, STRIDE, WIDTH};
use crate::base::key::{
    self, COLOUR, DEPTH, DEPTH_SHIFT, FARTHEST, Key, LAST_ORDER, ORDER_SHIFT, SETTLED,
};
use crate::base::queue::LaneQueue;
use crate::transparency::a_buffer::ABuffer;
use fearless_simd::{i32x16, i64x8, mask32x16, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{LANES, each};
use phigs_scene::traverse::rules::depth::{STEP, WIDEST_TIE};
use std::ops::Range;

/// Fragments are drawn when this many are queued. That is enough to hide the branch that ends the
/// scalar loop, and few enough for the first-level cache.
pub const FRAGMENT_BATCH: usize = 512;

/// The addresses of opaque fragments, and the high and low halves of their keys. Two batches fit, so
/// that a kernel's inner loop need not check for room.
type FragmentQueue = LaneQueue<3, { 2 * FRAGMENT_BATCH + LANES }>;

/// A queued address has its fragment's tie above it.
pub const TIE_SHIFT: u32 = CAPACITY.ilog2();
const _: () = assert!((WIDEST_TIE / STEP) as u32 <= u32::MAX >> TIE_SHIFT);

/// Pixels that wait for a painter: their offsets in x and y, their addresses and their depths.
pub type Unpainted = LaneQueue<4, { 256 + LANES }>;

const CACHE_LINE: usize = 64;

/// Keys by address. Rows start on cache lines.
pub struct Keys {
    /// Zeroed memory that is never touched costs nothing, which an aligned allocation would lose.
    storage: Vec<Key>,
    start: usize,
}

impl Keys {
    fn new() -> Self {
        let storage = vec![0; CAPACITY + CACHE_LINE];
        Self { start: storage.as_ptr().align_offset(CACHE_LINE), storage }
    }

    #[inline(always)]
    pub fn all(&mut self) -> &mut [Key; CAPACITY + 8] {
        self.storage[self.start..].first_chunk_mut().expect("the storage has room to be aligned")
    }
}

/// The buffers of one region, and the state that the kernels draw under.
pub struct Region {
    pub keys: Keys,
    pub coarse_depth: CoarseDepth,
    /// The pixels of the frame that the region now stands for.
    pub area: Rectangle,
    /// The scissor rectangle: the pixels of `area` that the current primitives may change.
    pub window: Rectangle,
    /// How far the current primitives are moved, for one sample of an antialiased picture.
    pub jitter: [f32; 2],
    pub depth_tested: bool,
    /// The order of the first primitive of the current run.
    pub order: u32,
    next_order: u32,
    pub queue: FragmentQueue,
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
            jitter: [0.0; 2],
            depth_tested: false,
            order: 0,
            next_order: 0,
            queue: FragmentQueue::default(),
            patches: Patches::default(),
            unpainted: Unpainted::default(),
            a_buffer: ABuffer::default(),
            background: 0,
            drawn: Rectangle::EMPTY,
        }
    }

    /// Starts on `area`. The keys must have been left blank by [`Self::take_pixels`] or
    /// [`Self::wipe`].
    pub fn begin(&mut self, area: Rectangle, background: u32) {
        debug_assert!(area.min[0] % WIDTH == 0 && area.min[1] % HEIGHT == 0, "{area:?}");
        debug_assert!(
            area.columns().len() <= WIDTH as usize && area.rows().len() <= HEIGHT as usize
        );
        debug_assert!(
            self.queue.length == 0 && self.patches.is_empty() && self.unpainted.length == 0
        );
        if self.area.is_empty() || (self.background ^ background) & COLOUR as u32 != 0 {
            let blank = FARTHEST | Key::from(background) & COLOUR;
            self.keys.all()[..(STRIDE * (HEIGHT + 1)) as usize].fill(blank);
        }
        (self.area, self.background) = (area, background);
        self.coarse_depth.forget();
        self.next_order = SETTLED + 1;
        self.a_buffer.begin((background >> 24) as u8);
    }

    /// The place in the keys of a pixel of the frame.
    #[inline(always)]
    pub fn address(&self, x: i32, y: i32) -> usize {
        ((y - self.area.min[1]) * STRIDE + x - self.area.min[0]) as usize
    }

    pub fn row(&mut self, y: i32, columns: Range<i32>) -> &mut [Key] {
        let start = self.address(columns.start, y);
        &mut self.keys.all()[start..start + columns.len()]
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
        self.a_buffer.blend(self.keys.all(), self.depth_tested);
    }

    /// Gives all that has been drawn one order, so that the 16 bits of order can be counted again.
    pub fn settle(&mut self) {
        self.flush();
        self.a_buffer.settle(self.keys.all(), self.depth_tested, self.next_order);
        if !self.depth_tested {
            self.coarse_depth.forget();
        }
        let drawn = self.drawn;
        fearless_simd::dispatch!(phigs_geometry::lanes::level(), _ => {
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
        self.cover(cleared, |_, _, key| match colour {
            Some(colour) => (FARTHEST | Key::from(colour) & COLOUR, Some((colour >> 24) as u8)),
            None => (FARTHEST | key & !DEPTH, None),
        });
    }

    /// Replaces each pixel of `covered` by the key, and perhaps the opacity, that `pixel` gives.
    pub fn cover(
        &mut self,
        covered: &Rectangle,
        mut pixel: impl FnMut(i32, i32, Key) -> (Key, Option<u8>),
    ) {
        self.end_pass();
        self.coarse_depth.forget();
        let covered = covered.intersection(&self.area);
        for y in covered.rows() {
            for x in covered.columns() {
                let address = self.address(x, y);
                let place = &mut self.keys.all()[address];
                let (key, opacity) = pixel(x, y, *place);
                *place = opacity
                    .map_or(key, |opacity| self.a_buffer.with_opacity(address, key, opacity));
            }
        }
    }

    /// Once the pass has ended, blanks the keys of some `vectors` of sixteen pixels in one of the
    /// region's rows. `visit` is given the number of each, and its colours unless they were all still
    /// the background.
    #[inline(always)]
    pub fn take_pixels<S: Simd>(
        &mut self,
        simd: S,
        row: usize,
        vectors: Range<usize>,
        mut visit: impl FnMut(usize, Option<u32x16<S>>),
    ) {
        let (blank, start) = (self.blank(), row * STRIDE as usize);
        let opacities = self.a_buffer.opacities().map(|all| all[start..].as_chunks::<LANES>().0);
        let all = &mut self.keys.all()[start..].as_chunks_mut::<LANES>().0[vectors.clone()];
        for (keys, vector) in all.iter_mut().zip(vectors) {
            let [first, second] =
                each!(half in [0, 1] => i64x8::from_slice(simd, &keys[8 * half..][..8]));
            let mut pixels = first.narrow(second).cast_unsigned() | 0xff00_0000;
            if let Some(opacities) = opacities {
                let order =
                    (first >> ORDER_SHIFT).narrow(second >> ORDER_SHIFT) & LAST_ORDER as i32;
                let own = u32x16::load_array(simd, opacities[vector].map(u32::from));
                pixels = order.simd_eq(0).select(pixels & COLOUR as u32 | own << 24, pixels);
            } else if ((first ^ blank) | (second ^ blank)).simd_eq(0).all_true() {
                visit(vector, None);
                continue;
            }
            *keys = [blank; LANES];
            visit(vector, Some(pixels));
        }
    }

    /// Blanks what has been drawn.
    pub fn wipe(&mut self) {
        let (blank, drawn) = (self.blank(), std::mem::replace(&mut self.drawn, Rectangle::EMPTY));
        drawn.rows().for_each(|y| self.row(y, drawn.columns()).fill(blank));
    }

    fn blank(&self) -> Key {
        FARTHEST | Key::from(self.background) & COLOUR
    }
}

/// Adds the live fragments to the region's A-buffer, given their addresses and depths, and their
/// orders and colours.
#[simd]
pub fn add_translucent<S: Simd>(
    _: S,
    region: &mut Region,
    live: mask32x16<S>,
    at: [i32x16<S>; 2],
    tags: [u32x16<S>; 2],
) {
    region.a_buffer.add(region.keys.all(), region.depth_tested, live, at, tags);
}
