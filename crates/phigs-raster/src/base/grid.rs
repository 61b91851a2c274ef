//! How a frame is cut into regions, and a region into blocks.

use std::ops::Range;

/// The longest side of a picture. Up to it, an `f32` coordinate can be snapped to 1/256 of a pixel.
pub const MAX_SIDE: u32 = 16_384;

/// The size of a region in pixels. Its keys take half a megabyte, which fits a second-level cache,
/// and its 64 by 16 blocks fit one `u64` for each lane. The shape does not depend on the number of
/// threads, so neither do the pixels.
pub const WIDTH: i32 = 512;
pub const HEIGHT: i32 = 128;
/// The size of a region in a smooth picture, whose pixels have eight keys each.
pub const MULTISAMPLED: [i32; 2] = [256, 128];
/// The step in address from one row to the next. The padding lets vectors overrun a row, and keeps
/// columns out of each other's cache sets.
pub const STRIDE: i32 = WIDTH + 16;
/// How many keys a region has room for. It is a power of two, so that a mask takes the place of a
/// bounds check.
pub const CAPACITY: usize = ((STRIDE * (HEIGHT + 1)) as usize).next_power_of_two();
/// The side of a block: the square whose farthest depth is remembered, and whose coverage is a
/// `u64`.
pub const BLOCK: i32 = 8;

/// Whole pixels from the lower left corner of the frame. The upper limits are outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    pub min: [i32; 2],
    pub max: [i32; 2],
}

impl Rectangle {
    pub const EMPTY: Self = Self { min: [i32::MAX; 2], max: [i32::MIN; 2] };

    pub fn of_size(size: [u32; 2]) -> Self {
        Self { min: [0; 2], max: size.map(|side| side as i32) }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.min[0] >= self.max[0] || self.min[1] >= self.max[1]
    }

    #[inline]
    pub fn union(&self, other: &Self) -> Self {
        let (min, max) = (self.min, self.max);
        Self {
            min: [min[0].min(other.min[0]), min[1].min(other.min[1])],
            max: [max[0].max(other.max[0]), max[1].max(other.max[1])],
        }
    }

    #[inline]
    pub fn intersection(&self, other: &Self) -> Self {
        let (min, max) = (self.min, self.max);
        let common = Self {
            min: [min[0].max(other.min[0]), min[1].max(other.min[1])],
            max: [max[0].min(other.max[0]), max[1].min(other.max[1])],
        };
        if common.is_empty() { Self::EMPTY } else { common }
    }

    pub fn rows(&self) -> Range<i32> {
        self.min[1]..self.max[1]
    }

    pub fn columns(&self) -> Range<i32> {
        self.min[0]..self.max[0]
    }
}

/// The regions of a frame, numbered row by row from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    pub frame: Rectangle,
    pub columns: i32,
    pub rows: i32,
    /// The size of a region. Both sides are powers of two.
    pub shape: [i32; 2],
}

impl Grid {
    pub fn new(size: [u32; 2], multisampled: bool) -> Self {
        debug_assert!(size.iter().all(|&side| side <= MAX_SIDE), "a frame of {size:?} pixels");
        let shape = if multisampled { MULTISAMPLED } else { [WIDTH, HEIGHT] };
        let [columns, rows] = [0, 1].map(|axis| size[axis].div_ceil(shape[axis] as u32) as i32);
        Self { frame: Rectangle::of_size(size), columns, rows, shape }
    }

    pub fn len(&self) -> usize {
        (self.columns * self.rows) as usize
    }

    pub fn region_at(&self, x: i32, y: i32) -> usize {
        (y / self.shape[1] * self.columns + x / self.shape[0]) as usize
    }

    pub fn area(&self, region: usize) -> Rectangle {
        let [width, height] = self.shape;
        let min = [region as i32 % self.columns * width, region as i32 / self.columns * height];
        Rectangle { min, max: [min[0] + width, min[1] + height] }.intersection(&self.frame)
    }
}
