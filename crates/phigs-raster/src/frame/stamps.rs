//! Makes each [`Stamp`] once, by drawing its marker in a region of its own.

use crate::base::grid::{Rectangle, STRIDE};
use crate::binning::prepare::prepare;
use crate::binning::stamp::Stamp;
use crate::binning::target::RenderTarget;
use crate::binning::work::Work;
use crate::pixels::region::TIE_SHIFT;
use crate::setup::draw_bin::draw_bin;
use crate::setup::worker::Worker;
use fearless_simd::dispatch;
use parking_lot::Mutex;
use phigs_geometry::lanes;
use phigs_model::{Attribute, Dim, Element, Primitive, Sizes, Tables};
use phigs_scene::traverse::project::Projector;
use phigs_scene::traverse::rules::markers::Snapped;
use phigs_scene::traverse::{Device, DisplayList};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// The side of the square that a marker is drawn in, in pixels.
const SIDE: u32 = 64;
/// The cache is emptied at this length, which only a program that animates marker sizes reaches.
const MOST_KEPT: usize = 1024;

/// Gives the brushes of `work` the stamps that they ask for.
pub fn supply(work: &mut Work) {
    for brush in &mut work.brushes {
        brush.stamp = brush.stamp_key.map(|key| cached(key, brush.stroke.antialiased));
    }
}

fn cached(key: Snapped, antialiased: bool) -> Arc<Stamp> {
    type Stamps = FxHashMap<(Snapped, bool), Arc<Stamp>>;
    static KNOWN: Mutex<Option<Stamps>> = Mutex::new(None);
    let mut known = KNOWN.lock();
    let known = known.get_or_insert_default();
    if known.len() >= MOST_KEPT {
        known.clear();
    }
    known.entry((key, antialiased)).or_insert_with(|| Arc::new(draw(key, antialiased))).clone()
}

fn draw(key: Snapped, antialiased: bool) -> Stamp {
    let (middle, area) = (SIDE as i32 / 2, Rectangle::of_size([SIDE; 2]));
    let centre = (middle as f32 + 0.5) / SIDE as f32;
    let factor = key.size() / Sizes::of_markers(key.width()).nominal;
    let marker = Primitive::Polymarker(Dim::Two, [[centre, centre, 0.0]][..].into());
    let attributes = [Attribute::MarkerType(key.marker_type()), Attribute::MarkerSize(factor)];
    let list = DisplayList::of(attributes.map(Element::from).into_iter().chain([marker.into()]));
    let (tables, mut worker) = (Tables::predefined([SIDE; 2]), Worker::default());
    let device = Device { nominal: key.width(), ..Device::fitting([SIDE; 2], [SIDE; 2]) };
    let target = RenderTarget { device, antialiased, packs: false };
    worker.region.begin(area, 0xff00_0000, antialiased);
    worker.region.drawn = area;
    dispatch!(lanes::level(), simd => {
        let work = prepare(simd, &list.items, &tables, target, &mut Projector::default());
        draw_bin(simd, &mut worker, &[&work], 0);
    });
    worker.region.end_pass();

    // The marker is white on black, so the lowest bit of a key says whether it is covered.
    let (mut offsets, mut addresses, samples) = (Vec::new(), Vec::new(), worker.region.samples());
    for y in area.rows() {
        for (x, keys) in (0..).zip(worker.region.row(y, area.columns()).chunks(samples)) {
            let missed = keys.iter().rev().fold(0, |bits, key| bits << 1 | i32::from(key & 1 == 0));
            if missed.count_ones() < samples as u32 {
                offsets.push([x - middle, y - middle]);
                addresses.push((y - middle) * STRIDE + x - middle + (missed << TIE_SHIFT));
            }
        }
    }
    let reach = offsets.iter().flatten().map(|offset| offset.abs()).max().unwrap_or(0);
    debug_assert!(reach as f32 <= key.reach(), "{key:?} reaches farther than binning allowed");
    Stamp { offsets, addresses, reach }
}

#[cfg(test)]
mod tests {
    use super::*;
    use phigs_geometry::outline::marker::MARKER_TYPES;

    #[test]
    fn a_plus_is_a_row_and_a_column_through_its_position() {
        let mut found = draw(Snapped::new(2, 9.0, 1.0), true).offsets;
        let mut expected: Vec<_> = (-4..=4).flat_map(|step| [[step, 0], [0, step]]).collect();
        found.sort_unstable();
        expected.sort_unstable();
        expected.dedup();
        assert_eq!(found, expected);
    }

    #[test]
    fn no_stamp_is_blank_or_reaches_farther_than_binning_allows() {
        for marker_type in MARKER_TYPES {
            for (size, width) in [(2.0, 1.0), (7.5, 1.25), (12.0, 2.0), (9.0, 8.0), (40.0, 8.0)] {
                let key = Snapped::new(marker_type, size, width);
                for stamp in [draw(key, false), draw(key, true)] {
                    assert!(
                        !stamp.offsets.is_empty() && stamp.reach as f32 <= key.reach(),
                        "{key:?}"
                    );
                }
            }
        }
    }
}
