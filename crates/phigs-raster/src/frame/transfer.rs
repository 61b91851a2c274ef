//! Copies baked pixels into a frame that has another size, or wants them in another place.

use super::baked::Baked;
use super::image::Image;
use crate::base::grid::Rectangle;
use crate::base::key::{COLOUR, FARTHEST, Key};
use crate::pixels::region::Region;
use phigs_scene::traverse::Device;
use std::sync::Arc;

/// Baked pixels that are moved or scaled into a frame.
pub struct Transfer {
    baked: Arc<Baked>,
    colours: Arc<Image>,
    pub area: Rectangle,
    /// Source pixels for each of the frame's, and where in the source the frame's origin is.
    scale: f32,
    origin: [f32; 2],
}

impl Transfer {
    /// `colours` are the finished pixels of `baked`. They go into `area` of `device`, moved by `shift`
    /// device coordinates.
    pub fn new(
        baked: Arc<Baked>,
        colours: Arc<Image>,
        device: &Device,
        area: Rectangle,
        shift: [f32; 2],
    ) -> Self {
        let source = baked.target.device;
        let [x, y] = device.to_display([0.0; 2]);
        let origin = source.to_pixels([x - shift[0], y - shift[1]]).map(f32::round);
        Self { colours, baked, area, scale: source.scale / device.scale, origin }
    }

    pub fn draw(&self, region: &mut Region) {
        let grid = self.baked.target.grid();
        region.cover(&self.area, |x, y| {
            let middle =
                [0, 1].map(|axis| ([x, y][axis] as f32 + 0.5) * self.scale + self.origin[axis]);
            let [x, y] =
                [0, 1].map(|axis| (middle[axis] as i32).clamp(0, grid.frame.max[axis] - 1));
            let depth = self.baked.regions[grid.region_at(x, y)]
                .as_ref()
                .and_then(|saved| saved.depth(x, y));
            let colour = self.mean_colour(middle);
            (depth.unwrap_or(FARTHEST) | Key::from(colour) & COLOUR, Some((colour >> 24) as u8))
        });
    }

    /// The mean of the source pixels that one of the frame's covers, so thin lines fade and do not
    /// break.
    fn mean_colour(&self, middle: [f32; 2]) -> u32 {
        let Image { size, pixels } = &*self.colours;
        let pixel = |x: usize, y: usize| pixels[(size[1] as usize - 1 - y) * size[0] as usize + x];
        if self.scale == 1.0 {
            let [x, y] = [0, 1].map(|axis| (middle[axis] as usize).min(size[axis] as usize - 1));
            return pixel(x, y);
        }
        let half = self.scale / 2.0;
        let [columns, rows] = [0, 1].map(|axis| {
            let (from, to) = (middle[axis] - half, middle[axis] + half);
            let share =
                move |at: i32| (to.min(at as f32 + 1.0) - from.max(at as f32)) / (2.0 * half);
            (from.floor() as i32..to.ceil() as i32)
                .map(move |at| (at.clamp(0, size[axis] as i32 - 1) as usize, share(at)))
        });
        let mut sum = [0.5; 4];
        for (y, down) in rows {
            for (x, across) in columns.clone() {
                let pixel = pixel(x, y).to_be_bytes();
                sum = [0, 1, 2, 3].map(|i| sum[i] + down * across * f32::from(pixel[i]));
            }
        }
        u32::from_be_bytes(sum.map(|component| component as u8))
    }
}
