//! Pictures that have been turned into pixels.

use super::image::Image;
use crate::base::grid::Rectangle;
use crate::base::key::{DEPTH, Key};
use crate::base::samples::SAMPLES;
use crate::binning::target::RenderTarget;
use crate::pixels::region::Region;
use crate::transparency::a_buffer::SavedABuffer;
use phigs_host::memory;
use phigs_model::Rgba;
use std::sync::{Arc, OnceLock};

/// The state of every region at the end of a picture, from which drawing can go on exactly as if
/// it had not stopped.
pub struct Baked {
    pub(super) target: RenderTarget,
    pub(super) display: [u32; 2],
    pub(super) background: Rgba,
    /// A region that is blank has none.
    pub(super) regions: Vec<Option<Arc<SavedRegion>>>,
    /// Its finished colours, once a transfer has needed them.
    pub(super) flattened: OnceLock<Arc<Image>>,
}

/// The keys and translucent fragments of one region.
pub struct SavedRegion {
    pub drawn: Rectangle,
    /// The first of each pixel, row by row.
    keys: Vec<Key>,
    /// The pixels whose samples differ, with their places in `keys`.
    uneven: Vec<(usize, [Key; SAMPLES])>,
    /// The fragments are not blended, since what is drawn later may come between them.
    a_buffer: SavedABuffer,
    depth_tested: bool,
}

impl SavedRegion {
    /// Takes what has been drawn in `region`, and leaves it blank.
    pub fn take(region: &mut Region) -> Self {
        region.settle();
        let (drawn, mut keys, mut uneven) = (region.drawn, Vec::new(), Vec::new());
        memory::reserve(&mut keys, drawn.rows().len() * drawn.columns().len());
        for y in drawn.rows() {
            if !region.multisampled {
                keys.extend_from_slice(region.row(y, drawn.columns()));
                continue;
            }
            for &samples in region.row(y, drawn.columns()).as_chunks().0 {
                if samples.iter().fold(0, |changed, key| changed | key ^ samples[0]) != 0 {
                    memory::push(&mut uneven, (keys.len(), samples));
                }
                keys.push(samples[0]);
            }
        }
        uneven.shrink_to_fit();
        region.wipe();
        let (a_buffer, depth_tested) = (region.a_buffer.saved(), region.depth_tested);
        Self { drawn, keys, uneven, a_buffer, depth_tested }
    }

    pub fn restore(&self, region: &mut Region) {
        let (Self { drawn, .. }, width) = (self, self.drawn.columns().len().max(1));
        for (y, keys) in drawn.rows().zip(self.keys.chunks(width)) {
            let (multisampled, row) = (region.multisampled, region.row(y, drawn.columns()));
            if multisampled {
                row.as_chunks_mut()
                    .0
                    .iter_mut()
                    .zip(keys)
                    .for_each(|(all, &key)| *all = [key; SAMPLES]);
            } else {
                row.copy_from_slice(keys);
            }
        }
        for (place, samples) in &self.uneven {
            let [x, y] = [place % width, place / width].map(|offset| offset as i32);
            let address = region.address(drawn.min[0] + x, drawn.min[1] + y);
            region.keys.pixels()[address] = *samples;
        }
        region.a_buffer.restore(&self.a_buffer);
        region.depth_tested = self.depth_tested;
    }

    /// The depth field of a pixel's key, if the pixel was drawn on.
    pub fn depth(&self, x: i32, y: i32) -> Option<Key> {
        let (drawn, [left, bottom]) = (self.drawn, self.drawn.min);
        let inside = drawn.columns().contains(&x) && drawn.rows().contains(&y);
        inside.then(|| {
            self.keys[(y - bottom) as usize * drawn.columns().len() + (x - left) as usize] & DEPTH
        })
    }
}
