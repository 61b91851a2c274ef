//! The fragments of one block, and the culling that keeps a deep pile of them from filling the
//! memory or taking much longer than its top layers do.

use super::fragments::{Fragment, Stacker};
use super::visibility::{Occluders, clearest, front_to_back};

use super::block_plane::BlockPlane;
use super::layers::{self, CELLS, FragmentLayer, NOWHERE, Rank, Ranks, SIDE, UNSEEN};
use super::slices::DepthSlices;

use fearless_simd::{f32x16, i32x16, mask32x16, prelude::*};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{LANES, each, set_bits};
use phigs_host::memory;
use std::cmp::Reverse;

const PIXELS: usize = SIDE * SIDE;

/// Scratch space, in which one tile at a time is sorted.
#[derive(Default)]
pub struct Stacks {
    /// The layers of each cell.
    layers: [Vec<FragmentLayer>; CELLS],
    /// A sorting key for each plane: its nearest rank less [`LOST_BITS`], above its place in the
    /// tile.
    order: Vec<Reverse<Rank>>,
    stacker: Stacker,
    /// An empty list, whose memory is used for the fragments that pruning keeps.
    kept: Vec<Fragment>,
}

/// The bits that a plane's place takes in its sorting key.
const PLACE_BITS: u32 = 12;
/// A rank has a byte to spare, so it loses only this many bits to make room for the place.
const LOST_BITS: u32 = PLACE_BITS - 8;

/// Culling keeps this margin, since blending rounds its products in another order.
const SURELY_UNSEEN: f32 = 0.999 * UNSEEN;

/// A list is culled when it has this many on top of twice those that the last culling left, so
/// culling takes a constant time for each entry. Ten layers of half opacity are needed before any
/// can be dropped, and these are a little or well above that.
const CROWD_OF_FRAGMENTS: usize = 12 * PIXELS;
const CROWD_OF_PLANES: usize = 64;
const CROWD_OF_SLICES: usize = 24;

/// Planes that only partly cover a block hide nothing by themselves. Past this many they are pruned
/// pixel by pixel.
const MOST_PLANES: usize = 512;

/// All that is translucent in one block.
#[derive(Clone, Default)]
pub struct Tile {
    fragments: Vec<Fragment>,
    planes: Vec<BlockPlane>,
    pub slices: DepthSlices,
    /// The length at which `fragments` is next pruned, or 0 if the tile has not been opened.
    most_fragments: u32,
    /// How many planes the last culling left.
    planes_left: u32,
    /// The rank behind which planes that cover the whole block let no light through.
    floor: Option<Rank>,
}

impl Tile {
    pub fn clear(&mut self) {
        self.fragments.clear();
        self.planes.clear();
        self.slices.clear();
        (self.most_fragments, self.planes_left, self.floor) = (0, 0, None);
    }

    /// Whether a fragment can be added. A tile has no room until it has been opened.
    #[inline(always)]
    pub fn has_room(&self) -> bool {
        self.fragments.len() < self.most_fragments as usize
    }

    /// Whether it is time to [`prune`] it.
    pub fn is_crowded(&self) -> bool {
        self.most_fragments > 0 && !self.has_room()
    }

    pub fn open(&mut self, multisampled: bool) {
        // Many fragments of a smooth picture cover only part of their pixels, and so hide less.
        let crowd = CROWD_OF_FRAGMENTS * if multisampled { 4 } else { 1 };
        self.most_fragments = (crowd + 2 * self.fragments.len()) as u32;
    }

    #[inline(always)]
    pub fn add(&mut self, fragment: Fragment) {
        memory::push(&mut self.fragments, fragment);
    }

    /// Adds a plane unless it is behind the floor, and says whether it is time to [`prune`] the
    /// tile.
    #[inline(always)]
    pub fn add_plane(&mut self, plane: BlockPlane) -> bool {
        if Some(plane.nearest()) >= self.floor {
            memory::push(&mut self.planes, plane);
        }
        if self.planes.len() >= CROWD_OF_PLANES + 2 * self.planes_left as usize {
            self.cull_planes();
        }
        self.planes_left as usize > MOST_PLANES
    }

    /// Whether it is time to [`prune`] it.
    #[inline(always)]
    pub fn has_many_slices(&self) -> bool {
        self.slices.count() > CROWD_OF_SLICES + self.fragments.len() / PIXELS
    }

    /// Drops what is behind the `opaque` samples of each cell.
    #[inline(always)]
    pub fn drop_hidden<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        stacks: &mut Stacks,
        opaque: &[Occluders<S, N>; CELLS],
    ) {
        let whole = (1 << N) - 1;
        stacks.layers.iter_mut().for_each(Vec::clear);
        stacks.stacker.stack::<S, N>(simd, &self.fragments, &mut stacks.layers);
        self.fragments.clear();
        self.cull_planes();
        for (cell, opaque) in opaque.iter().enumerate() {
            for layer in &stacks.layers[cell] {
                let left = opaque.leave(layer);
                keep::<S, N>(&mut self.fragments, cell, layer, left.simd_ne(0), left);
            }
            for plane in &mut self.planes {
                let Some(layer) = plane.layer::<S, N>(simd, cell) else { continue };
                // A plane has only whole pixels, so what is left of the others becomes fragments.
                let left = opaque.leave(&layer);
                plane.uncover(cell, left.simd_ne(whole).to_bitmask());
                keep::<S, N>(
                    &mut self.fragments,
                    cell,
                    &layer,
                    left.simd_ne(0) & left.simd_ne(whole),
                    left,
                );
            }
            for slice in 0..self.slices.count() {
                if let Some(layer) = self.slices.layer(simd, slice, cell) {
                    self.slices.uncover(slice, cell, opaque.leave(&layer).simd_eq(0).to_bitmask());
                }
            }
        }
    }

    /// Gives `visit` each cell that has layers, with them sorted, and is left empty.
    #[inline(always)]
    pub fn drain<S: Simd, const N: usize>(
        &mut self,
        simd: S,
        stacks: &mut Stacks,
        mut visit: impl FnMut(usize, &[FragmentLayer]),
    ) {
        let only_slices = self.fragments.is_empty() && self.planes.is_empty();
        if N == 1 && only_slices && self.slices.count() <= 2 {
            // The front and back of one body are common, and can stay in registers.
            for cell in 0..CELLS {
                let [one, other] = each!(slice in [0, 1] => self.slices.layer(simd, slice, cell));
                match (one, other) {
                    (Some(one), Some(other)) => {
                        visit(cell, &layers::ordered::<S, N>(simd, one, other))
                    }
                    (Some(only), None) | (None, Some(only)) => visit(cell, &[only]),
                    (None, None) => {}
                }
            }
            return self.clear();
        }
        stacks.layers.iter_mut().for_each(Vec::clear);
        if !only_slices {
            stacks.stacker.stack::<S, N>(simd, &self.fragments, &mut stacks.layers);
            self.stack_planes::<S, N>(simd, stacks);
        }
        // Fragments come nearly in order. So do planes, but each that leaves a gap has to sink past the others.
        let gaps = self.planes.iter().filter(|plane| !plane.is_whole()).count();
        let is_tidy = (self.fragments.is_empty() || self.planes.is_empty())
            && self.slices.count() == 0
            && 3 * gaps <= self.planes.len() + 3;
        for (cell, layers) in stacks.layers.iter_mut().enumerate() {
            for slice in 0..self.slices.count() {
                if let Some(layer) = self.slices.layer(simd, slice, cell) {
                    layers.push(layer);
                }
            }
            if !layers.is_empty() {
                if !(is_tidy && layers::tidy::<S, N>(simd, layers)) {
                    layers::sort::<S, N>(simd, layers);
                }
                visit(cell, layers);
            }
        }
        self.clear();
    }

    #[inline(always)]
    fn stack_planes<S: Simd, const N: usize>(&self, simd: S, stacks: &mut Stacks) {
        debug_assert!(self.planes.len() <= 1 << PLACE_BITS);
        stacks.order.clear();
        stacks.order.extend(
            (0..)
                .zip(&self.planes)
                .map(|(place, plane)| Reverse(plane.nearest() >> LOST_BITS << PLACE_BITS | place)),
        );
        stacks.order.sort_unstable();
        let clear: f32 = self.planes.iter().map(BlockPlane::clearness).product();
        for (cell, layers) in stacks.layers.iter_mut().enumerate() {
            if clear <= SURELY_UNSEEN / 16.0 {
                self.stack_until_dark::<S, N>(simd, cell, &stacks.order, layers);
                continue;
            }
            // Too few could be left out to repay the counting.
            for &Reverse(key) in &stacks.order {
                if let Some(layer) =
                    self.planes[key as usize % (1 << PLACE_BITS)].layer::<S, N>(simd, cell)
                {
                    push_or_share::<S, N>(simd, layers, &layer);
                }
            }
        }
    }

    /// Adds the planes' layers of one cell, from the front, until they let no more light through.
    #[inline(always)]
    fn stack_until_dark<S: Simd, const N: usize>(
        &self,
        simd: S,
        cell: usize,
        order: &[Reverse<Rank>],
        layers: &mut Vec<FragmentLayer>,
    ) {
        // Each pixel's floor sinks with the planes that it takes in, until it is dark.
        let (mut clear, mut floors) = (f32x16::splat(simd, 1.0), Ranks::before_all(simd));
        let mut lowest = None;
        for &Reverse(key) in order {
            if Some(((key >> PLACE_BITS) + 1) << LOST_BITS) < lowest {
                break;
            }
            let plane = &self.planes[key as usize % (1 << PLACE_BITS)];
            let Some(layer) = plane.layer::<S, N>(simd, cell) else { continue };
            let (ranks, lit) = (layer.ranks(simd), clear.simd_gt(SURELY_UNSEEN));
            let (covered, above) = (ranks.exist(), ranks.reach(&floors));
            if (covered & (lit | above)).any_true() {
                let counted = covered & lit & !ranks.tint_once();
                floors = Ranks::select(counted & !above, &ranks, &floors);
                clear = counted.select(clear - clear * layer.opacity(simd), clear);
                if lowest.is_none() && clear.simd_le(SURELY_UNSEEN).all_true() {
                    lowest = Some(floors.least());
                }
                push_or_share::<S, N>(simd, layers, &layer);
            }
        }
    }

    /// Finds the floor, and drops the planes behind it.
    fn cull_planes(&mut self) {
        let mut screens: Vec<_> = self.planes.iter().filter_map(BlockPlane::screen).collect();
        screens.sort_unstable_by_key(|&(_, farthest)| Reverse(farthest));
        let mut clear = 1.0;
        let last = screens.into_iter().find(|&(clearness, _)| {
            clear *= clearness;
            clear <= SURELY_UNSEEN
        });
        if let Some((_, floor)) = last {
            self.floor = self.floor.max(Some(floor));
            self.planes.retain(|plane| plane.nearest() >= floor);
        }
        self.planes_left = self.planes.len() as u32;
    }
}

/// Adds `layer`, or merges it into the last if they have no pixel in common, as neighbouring facets
/// have not.
#[inline(always)]
fn push_or_share<S: Simd, const N: usize>(
    simd: S,
    layers: &mut Vec<FragmentLayer>,
    layer: &FragmentLayer,
) {
    let covered = layer.ranks(simd).exist();
    match layers.last_mut() {
        Some(last) if !(last.ranks(simd).exist() & covered).any_true() => {
            last.set::<N>(FragmentLayer::select::<S, N>(simd, covered, layer, last));
        }
        _ => layers.push(*layer),
    }
}

/// Adds some `lanes` of a cell's layer to `kept`, as fragments that cover only these `samples`.
#[inline(always)]
fn keep<S: Simd, const N: usize>(
    kept: &mut Vec<Fragment>,
    cell: usize,
    layer: &FragmentLayer,
    lanes: mask32x16<S>,
    samples: i32x16<S>,
) {
    let details =
        (layer.detail(samples.simd) | (!samples & ((1 << N) - 1)).cast_unsigned()).to_array();
    for lane in set_bits(lanes.to_bitmask()).map(|lane| lane % LANES) {
        let (pixel, look) = (cell * LANES + lane, [layer.colour[lane] as u32, details[lane]]);
        memory::push(kept, Fragment::new(pixel, layer.depth[lane], layer.sequence[lane], look));
    }
}

/// Keeps only the fragments that some light gets through to. Gives for each pixel the depth behind
/// which nothing can show.
#[simd]
pub fn prune<S: Simd, const N: usize>(
    simd: S,
    tile: &mut Tile,
    stacks: &mut Stacks,
) -> [[i32; LANES]; CELLS] {
    let (mut floors, mut kept) = ([[NOWHERE; LANES]; CELLS], std::mem::take(&mut stacks.kept));
    tile.drain::<S, N>(
        simd,
        stacks,
        #[inline(always)]
        |cell, layers| {
            let mut floor = i32x16::splat(simd, NOWHERE);
            let clear = front_to_back(
                layers,
                &Occluders::<S, N>::none(simd),
                #[inline(always)]
                |seen| {
                    floor = seen.lanes.select(seen.layer.ranks(simd).depth, floor);
                    keep::<S, N>(&mut kept, cell, seen.layer, seen.lanes, i32x16::splat(simd, -1));
                },
            );
            floors[cell] = clearest(&clear)
                .simd_le(UNSEEN)
                .select(floor, i32x16::splat(simd, NOWHERE))
                .to_array();
        },
    );
    stacks.kept = std::mem::replace(&mut tile.fragments, kept);
    floors
}
