//! For each region, the list of the chunks that may draw in it.

use crate::base::grid::{Grid, MAX_SIDE, Rectangle};
use phigs_geometry::lanes::each;
use phigs_host::memory;
use std::ops::Range;

/// A chunk that may draw in a region.
#[derive(Clone, Copy)]
pub struct BinEntry {
    pub placement: u32,
    pub part: u32,
    pub chunk: u32,
    /// A bit for each of its packets that may reach the region.
    pub packets: u16,
    /// A bit for each that certainly needs no clipping.
    pub whole: u16,
    /// A depth from 0 to 1 that it is behind.
    pub nearest: f32,
    /// The lower and upper limits of the pixels that it may draw on.
    pub limits: [[i16; 2]; 2],
}

impl BinEntry {
    /// One that has no packets or place yet.
    #[inline(always)]
    pub fn new(placement: u32, part: u32, chunk: u32) -> Self {
        Self { placement, part, chunk, packets: 0, whole: 0, nearest: 0.0, limits: [[0; 2]; 2] }
    }

    #[inline(always)]
    pub fn touched(&self) -> Rectangle {
        let [min, max] =
            each!(end in [0, 1] => each!(axis in [0, 1] => self.limits[end][axis].into()));
        Rectangle { min, max }
    }
}

pub struct Bin {
    /// The chunks, in the order of drawing.
    pub entries: Vec<BinEntry>,
    /// The pixels that they may draw on, which may reach beyond the region.
    pub touched: Rectangle,
    /// Roughly how long they take to draw, in packets.
    pub effort: usize,
}

#[derive(Default)]
pub struct Bins {
    /// One for each region.
    pub all: Vec<Bin>,
    columns: i32,
    size: [i32; 2],
    /// The size of a region.
    pub shape: [i32; 2],
}

impl Bins {
    pub fn new(grid: Grid) -> Self {
        let empty = || Bin { entries: Vec::new(), touched: Rectangle::EMPTY, effort: 0 };
        Self {
            all: std::iter::repeat_with(empty).take(grid.len()).collect(),
            columns: grid.columns,
            size: grid.frame.max,
            shape: grid.shape,
        }
    }

    /// The columns and rows of the regions that some pixels are in.
    #[inline(always)]
    pub fn regions(&self, touched: &Rectangle) -> [Range<i32>; 2] {
        each!(axis in [0, 1] => {
            let [first, end] = each!(i in [0, 1] => [touched.min, touched.max][i][axis].clamp(0, self.size[axis]) as u32);
            let (side, shift) = (self.shape[axis] as u32, self.shape[axis].trailing_zeros());
            (first >> shift) as i32..((end + side - 1) >> shift) as i32
        })
    }

    /// Lists `entry` in every region that it touches.
    #[inline(always)]
    pub fn add(&mut self, entry: BinEntry, touched: &Rectangle) {
        let [columns, rows] = self.regions(touched);
        for row in rows {
            for column in columns.clone() {
                self.add_to([column, row], entry, touched);
            }
        }
    }

    #[inline(always)]
    pub fn add_to(&mut self, [column, row]: [i32; 2], entry: BinEntry, touched: &Rectangle) {
        debug_assert!((0..self.columns).contains(&column));
        let bin = &mut self.all[(row * self.columns + column) as usize];
        let limits = each!(end in [0, 1] => each!(axis in [0, 1] => {
            [touched.min, touched.max][end][axis].clamp(0, MAX_SIDE as i32) as i16
        }));
        memory::push(&mut bin.entries, BinEntry { limits, ..entry });
        bin.touched = bin.touched.union(touched);
        bin.effort += entry.packets.count_ones() as usize;
    }
}
