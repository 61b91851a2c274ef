//! What the unit tests share.

mod levels;
mod order;

use crate::base::grid::{HEIGHT, Rectangle, WIDTH};
use crate::base::key::order_of;
use crate::pixels::region::Region;
use fearless_simd::Level;
use std::collections::BTreeSet;

/// A region away from the frame's origin, with neighbours on all sides.
pub const AREA: Rectangle = Rectangle { min: [WIDTH, HEIGHT], max: [2 * WIDTH, 2 * HEIGHT] };

/// Runs `test` with each instruction set of this processor.
pub fn for_each_level(mut test: impl FnMut(Level)) {
    let names = levels::instruction_sets();
    for (name, level) in phigs_geometry::lanes::levels() {
        if names.contains(&name) {
            println!("with {name}");
            test(level.unwrap());
        }
    }
}

/// A black region over [`AREA`], in which a run with a depth test has begun.
pub fn blank_region() -> Region {
    let mut region = Region::new();
    region.begin(AREA, 0xff00_0000, false);
    (region.window, region.drawn) = (AREA, AREA);
    region.begin_run(1000, true);
    region
}

/// The pixels of [`AREA`] that pass `test`.
pub fn pixels_where(mut test: impl FnMut(i32, i32) -> bool) -> BTreeSet<[i32; 2]> {
    let all = AREA.rows().flat_map(|y| AREA.columns().map(move |x| [x, y]));
    all.filter(|&[x, y]| test(x, y)).collect()
}

/// The pixels that something opaque has been drawn on.
pub fn drawn_pixels(region: &mut Region) -> BTreeSet<[i32; 2]> {
    region.flush();
    pixels_where(|x, y| order_of(region.row(y, x..x + 1)[0]) != 0)
}

/// Whether a pixel's centre is inside a polygon by the odd-even rule. It is `None` if the centre is
/// within a thousandth of a pixel of a side, where rounding decides.
pub fn is_inside([x, y]: [i32; 2], corners: &[[f32; 2]]) -> Option<bool> {
    let (x, y, mut inside) = (f64::from(x) + 0.5, f64::from(y) + 0.5, false);
    for (from, to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let ([x0, y0], [x1, y1]) = (from.map(f64::from), to.map(f64::from));
        if (y0 > y) != (y1 > y) {
            let crossing = x0 + (y - y0) / (y1 - y0) * (x1 - x0);
            if (crossing - x).abs() < 1e-3 {
                return None;
            }
            inside ^= crossing < x;
        }
    }
    Some(inside)
}

/// A seeded linear congruential generator, with Knuth's constants.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, limit: i32) -> i32 {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as i32 % limit
    }

    /// `N` points in a square of `side` pixels that is in [`AREA`] or across its border. They are on
    /// the grid that vertices snap to.
    pub fn points<const N: usize>(&mut self, side: i32) -> [[f32; 2]; N] {
        let corner =
            [0, 1].map(|axis| AREA.min[axis] - side + self.below([WIDTH, HEIGHT][axis] + side));
        [(); N].map(|()| corner.map(|at| at as f32 + self.below(256 * side) as f32 / 256.0))
    }
}
