//! A region's translucent fragments. They wait for the end of their pass, and are then blended in
//! the order of their depths, so the order of drawing does not matter.
//!
//! Each block of 8 by 8 pixels has a tile, which lists single fragments, a [`BlockPlane`] for each
//! larger polygon of one colour, and depth slices for the rest. All become layers of sixteen
//! pixels, which are sorted and blended as vectors.

use super::backdrop::Backdrop;
use super::block_plane::BlockPlane;
use super::fragments::Fragment;
use super::layers::{CELLS, FragmentLayer, PassState, SIDE};
use super::tile::{self, Stacks, Tile};
use crate::base::grid::{HEIGHT, STRIDE, WIDTH};
use crate::base::key::{self, DEPTH_SHIFT, Key, ORDER, ORDER_SHIFT, SETTLED};
use crate::base::queue::LaneQueue;
use crate::base::samples::SAMPLES;

use fearless_simd::{dispatch, i32x8, i32x16, mask32x16, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{self, LANES, each, set_bits};
use phigs_host::memory;
use std::mem::take;

const PIXELS: usize = (STRIDE * HEIGHT) as usize;
const COLUMNS: usize = WIDTH as usize / SIDE;
const ROWS: usize = HEIGHT as usize / SIDE;

/// Fragments on their way to their tiles: addresses, depths, sequences, colours and details.
type IncomingQueue = LaneQueue<5, ROOM>;
const ROOM: usize = 256 + LANES;

#[derive(Default)]
pub struct ABuffer {
    /// One for each block, row by row. The list is empty until a tile is used.
    tiles: Vec<Tile>,
    /// For each row, a bit for each tile that is in use.
    used: [u64; ROWS],
    multisampled: bool,
    /// See [`PassState::earlier_orders`].
    earlier_orders: u32,
    /// Whether the primitives now being drawn tint a pixel only once where they overlap themselves.
    pub once: bool,
    /// By address, the opacity of the pixels whose order is 0. Empty while all are opaque.
    opacities: Vec<u8>,
    /// By address, the depth behind which pruning has found that nothing shows. Empty until then.
    floors: Vec<i32>,
    queue: IncomingQueue,
    stacks: Stacks,
}

/// What is worth keeping of [`ABuffer`] between frames.
pub struct SavedABuffer {
    tiles: Vec<(usize, Tile)>,
    opacities: Vec<u8>,
    earlier_orders: u32,
}

/// The address of a pixel of a tile, which are both counted row by row.
#[inline(always)]
fn address_of(tile: usize, pixel: usize) -> usize {
    (tile / COLUMNS * SIDE + pixel / SIDE) * STRIDE as usize + tile % COLUMNS * SIDE + pixel % SIDE
}

fn tiles_in(used: [u64; ROWS]) -> impl Iterator<Item = usize> {
    (0..ROWS).flat_map(move |row| set_bits(used[row]).map(move |column| row * COLUMNS + column))
}

impl ABuffer {
    /// Empties it for a region whose background has this opacity.
    pub fn begin(&mut self, background_opacity: u8, multisampled: bool) {
        self.multisampled = multisampled;
        tiles_in(take(&mut self.used)).for_each(|index| self.tiles[index].clear());
        self.floors.clear();
        self.earlier_orders = 0;
        self.opacities.clear();
        if background_opacity != u8::MAX {
            self.opacities.resize(PIXELS, background_opacity);
        }
    }

    /// A copy of what it holds. [`Self::settle`] must have been called since the last fragment.
    pub fn saved(&self) -> SavedABuffer {
        debug_assert_eq!(self.queue.length, 0);
        let tiles = tiles_in(self.used).inspect(|_| memory::check());
        let tiles = tiles.map(|index| (index, self.tiles[index].clone())).collect();
        SavedABuffer {
            tiles,
            opacities: self.opacities.clone(),
            earlier_orders: self.earlier_orders,
        }
    }

    /// Takes up what was saved. Nothing may have been added since [`Self::begin`].
    pub fn restore(&mut self, saved: &SavedABuffer) {
        for (index, tile) in &saved.tiles {
            memory::check();
            self.tile(*index).clone_from(tile);
        }
        self.opacities.clone_from(&saved.opacities);
        self.earlier_orders = saved.earlier_orders;
    }

    #[inline]
    pub fn opacities(&self) -> Option<&[u8]> {
        (!self.opacities.is_empty()).then_some(&self.opacities)
    }

    /// `key`, marked so that the pixel at `address` has `opacity`.
    pub fn with_opacity(&mut self, address: usize, key: Key, opacity: u8) -> Key {
        if opacity == u8::MAX {
            return key & !ORDER | Key::from(SETTLED) << ORDER_SHIFT;
        }
        self.opacities.resize(PIXELS, u8::MAX);
        self.opacities[address] = opacity;
        key & !ORDER
    }

    /// Adds the live fragments, whose colours are 0xAARRGGBB. `keys` are the region's opaque pixels.
    #[inline(always)]
    pub fn add<S: Simd>(
        &mut self,
        keys: &[Key],
        depth_tested: bool,
        live: mask32x16<S>,
        [address, depth]: [i32x16<S>; 2],
        [order, colour, detail]: [u32x16<S>; 3],
    ) {
        let depth = if depth_tested { depth } else { i32x16::splat(depth.simd, 0) };
        let (address, sequence) = (address.cast_unsigned(), (order << 1) + self.sequence(0) as u32);
        let shows = live & (colour >> 24).simd_ne(0);
        self.queue.push(shows, &[address, depth.cast_unsigned(), sequence, colour, detail]);
        if self.queue.length >= IncomingQueue::FULL {
            self.file_queued(keys, depth_tested);
        }
    }

    /// Adds a polygon's share of the block in `column` and `row`.
    #[inline(always)]
    pub fn add_plane(&mut self, [column, row]: [usize; 2], plane: BlockPlane) {
        let index = row * COLUMNS + column;
        if self.tile(index).add_plane(plane) {
            self.prune(index);
        }
    }

    /// Which pixels of a patch, whose rows start at `addresses`, are not known to be too deep to show.
    #[inline(always)]
    pub fn may_show<S: Simd>(&self, addresses: [usize; 2], depth: i32x16<S>) -> mask32x16<S> {
        if self.floors.is_empty() {
            return mask32x16::splat(depth.simd, true);
        }
        let [first, second] = each!(row in [0, 1] => i32x8::from_slice(depth.simd, &self.floors[addresses[row]..][..SIDE]));
        depth.simd_ge(first.combine(second))
    }

    /// Adds `N` patches, one above another in a block, from that in `column` and a `pair` of rows.
    /// `covered` has a bit for each pixel, and `pixels` gives a patch's depths and colours.
    #[inline(always)]
    pub fn add_patches<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        [column, pair]: [usize; 2],
        covered: u64,
        order: u32,
        pixels: impl Fn(usize) -> (i32x16<S>, u32x16<S>),
    ) {
        let (index, first, sequence) =
            (pair / CELLS * COLUMNS + column, pair % CELLS, [self.sequence(order); LANES]);
        debug_assert!(column < COLUMNS && first + N <= CELLS, "the patches are not in one block");
        let tile = self.tile(index);
        let slice = tile.slices.room_for(covered << (first * LANES));
        each!(patch in [0, 1, 2, 3] => if patch < N {
            let (depth, colours) = pixels(patch);
            let new = FragmentLayer {
                depth: depth.to_array(),
                sequence,
                colour: colours.cast_signed().to_array(),
                detail: [0; LANES],
            };
            let kept = &mut slice[(first + patch) % CELLS];
            let covered = mask32x16::from_bitmask(simd, covered >> (patch * LANES));
            kept.set::<1>(FragmentLayer::select::<S, 1>(simd, covered, &new, kept));
        });
        if tile.has_many_slices() {
            self.prune(index);
        }
    }

    /// The sequence of what is now drawn with `order`.
    #[inline(always)]
    pub fn sequence(&self, order: u32) -> i32 {
        self.pass(false).sequence(order) | i32::from(self.once)
    }

    /// Drops the fragments that are hidden, before the keys lose the orders that decide ties.
    /// `orders` is how many the region has used.
    pub fn settle(&mut self, keys: &[Key], depth_tested: bool, orders: u32) {
        /// A sequence is twice an order, and must stay positive as an `i32`.
        const MOST_ORDERS: u32 = (1 << 30) - 1 - key::LAST_ORDER;
        let pass = self.pass(depth_tested);
        self.file_queued(keys, depth_tested);
        for index in tiles_in(self.used) {
            let tile = (&mut self.tiles[index], index);
            dispatch!(lanes::level(), simd => match self.multisampled {
                true => drop_hidden::<_, SAMPLES>(simd, tile, &mut self.stacks, keys, pass),
                false => drop_hidden::<_, 1>(simd, tile, &mut self.stacks, keys, pass),
            });
        }
        self.earlier_orders = (self.earlier_orders + orders).min(MOST_ORDERS);
    }

    /// Blends all its fragments into `keys`, and is left empty.
    pub fn blend(&mut self, keys: &mut [Key], depth_tested: bool) {
        self.file_queued(keys, depth_tested);
        self.floors.clear();
        let pass = self.pass(depth_tested);
        for index in tiles_in(take(&mut self.used)) {
            dispatch!(lanes::level(), simd => match self.multisampled {
                true => blend_tile::<_, SAMPLES>(simd, self, index, keys, pass),
                false => blend_tile::<_, 1>(simd, self, index, keys, pass),
            });
        }
    }

    /// Moves the queued fragments to their tiles, unless they are already known to be hidden.
    #[inline(never)]
    fn file_queued(&mut self, keys: &[Key], depth_tested: bool) {
        let length = take(&mut self.queue.length);
        let (mut shown, mut count): ([u16; ROOM], _) =
            (std::array::from_fn(|place| place as u16), length);
        let [addresses, depths, ..] = &self.queue.lists;
        // With many samples, reading the keys would cost more than it saved.
        let is_tested = depth_tested && !self.multisampled;
        if is_tested || !self.floors.is_empty() {
            // Which are hidden cannot be foreseen, so this loop has no branch that depends on it.
            count = 0;
            for (place, (&address, &depth)) in addresses[..length].iter().zip(depths).enumerate() {
                let floor = self.floors.get(address as usize).copied().unwrap_or(i32::MIN);
                let opaque = if is_tested {
                    (keys[address as usize] >> DEPTH_SHIFT) as i32
                } else {
                    i32::MIN
                };
                shown[count] = place as u16;
                count += usize::from(depth as i32 >= floor.max(opaque));
            }
        }
        for &place in &shown[..count] {
            let [address, depth, sequence, colour, detail] =
                each!(list in [0, 1, 2, 3, 4] => self.queue.lists[list][usize::from(place)]);
            let (x, y) = ((address % STRIDE as u32) as usize, (address / STRIDE as u32) as usize);
            let (index, pixel) = (y / SIDE * COLUMNS + x / SIDE, y % SIDE * SIDE + x % SIDE);
            if !self.tiles.get(index).is_some_and(Tile::has_room) {
                self.make_room(index);
            }
            self.tiles[index].add(Fragment::new(
                pixel,
                depth as i32,
                sequence as i32,
                [colour, detail],
            ));
        }
    }

    #[cold]
    fn make_room(&mut self, index: usize) {
        if self.tile(index).is_crowded() {
            self.prune(index);
        }
        self.tiles[index].open(self.multisampled);
    }

    #[inline(always)]
    fn pass(&self, depth_tested: bool) -> PassState {
        PassState { depth_tested, earlier_orders: self.earlier_orders }
    }

    #[inline(always)]
    fn tile(&mut self, index: usize) -> &mut Tile {
        if self.tiles.is_empty() {
            self.tiles.resize_with(ROWS * COLUMNS, Tile::default);
        }
        self.used[index / COLUMNS] |= 1 << (index % COLUMNS);
        &mut self.tiles[index]
    }

    #[cold]
    fn prune(&mut self, index: usize) {
        self.floors.resize(PIXELS, i32::MIN);
        let (tile, stacks) = (&mut self.tiles[index], &mut self.stacks);
        let floors = dispatch!(lanes::level(), simd => match self.multisampled {
            true => tile::prune::<_, SAMPLES>(simd, tile, stacks),
            false => tile::prune::<_, 1>(simd, tile, stacks),
        });
        for (pixel, floor) in floors.into_iter().flatten().enumerate() {
            self.floors[address_of(index, pixel)] = floor;
        }
    }
}

/// Drops what is hidden in a tile, unless nothing opaque has been drawn there since the last time.
#[simd]
fn drop_hidden<S: Simd, const N: usize>(
    simd: S,
    tile: (&mut Tile, usize),
    stacks: &mut Stacks,
    keys: &[Key],
    pass: PassState,
) {
    let (tile, index) = tile;
    let mut own = (0..SIDE).flat_map(|row| &keys[address_of(index, row * SIDE) * N..][..SIDE * N]);
    if own.any(|&key| key::order_of(key) > SETTLED) {
        let opaque = each!(cell in [0, 1, 2, 3] => {
            Backdrop::<S, N>::read(simd, keys, address_of(index, cell * LANES)).occluders(pass)
        });
        tile.drop_hidden(simd, stacks, &opaque);
    }
}

#[simd]
fn blend_tile<S: Simd, const N: usize>(
    simd: S,
    a_buffer: &mut ABuffer,
    index: usize,
    keys: &mut [Key],
    pass: PassState,
) {
    a_buffer.tiles[(index + 2) % (ROWS * COLUMNS)].slices.prefetch(simd);
    a_buffer.tiles[index].drain::<S, N>(
        simd,
        &mut a_buffer.stacks,
        #[inline(always)]
        |cell, layers| {
            let backdrop = Backdrop::<S, N>::read(simd, keys, address_of(index, cell * LANES));
            backdrop.blend(keys, &mut a_buffer.opacities, layers, pass);
        },
    );
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::key::FARTHEST;
    use crate::testing::{Random, for_each_level};

    #[test]
    fn a_pile_of_fragments_blends_as_the_over_operator_does_from_the_back() {
        // The deepest pile is pruned several times on its way.
        for count in [1, 2, 7, 200] {
            let mut random = Random(count);
            let mut pile: Vec<_> = (0..count as i32)
                .map(|index| (index * 37 % 211, 0x4000_0000 | random.below(1 << 24) as u32))
                .collect();
            let addresses = std::array::from_fn(|lane| address_of(0, lane) as i32);
            let mut blended = Vec::new();
            for_each_level(|level| {
                let (mut a_buffer, mut keys) = (ABuffer::default(), vec![FARTHEST; PIXELS]);
                dispatch!(level, simd => {
                    for (order, &(depth, colour)) in (2..).zip(&pile) {
                        let at = [i32x16::load_array(simd, addresses), i32x16::splat(simd, depth)];
                        let tags = [order, colour, 0].map(|value| u32x16::splat(simd, value));
                        a_buffer.add(&keys, true, mask32x16::splat(simd, true), at, tags);
                    }
                    a_buffer.file_queued(&keys, true);
                    let pass = a_buffer.pass(true);
                    blend_tile::<_, 1>(simd, &mut a_buffer, 0, &mut keys, pass);
                });
                blended.extend(addresses.map(|address| keys[address as usize] as u32));
            });
            pile.sort_unstable();
            for shift in [0, 8, 16] {
                let over = |below: f64, &(_, colour): &(i32, u32)| {
                    below + (f64::from(colour >> shift & 255) - below) * 64.0 / 255.0
                };
                let expected = pile.iter().fold(0.0, over);
                let is_near =
                    |pixel: &u32| (f64::from(pixel >> shift & 255) - expected).abs() < 0.76;
                assert!(blended.iter().all(is_near), "{count} fragments");
            }
        }
    }
}
