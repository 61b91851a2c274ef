//! The hatch lines of quadrilaterals, sixteen at a time.

use super::polygons::{Polygon, PolygonInk};
use crate::binning::brush::Brush;
use crate::coverage::backlog::Backlog;
use crate::coverage::classify::{Diagonals, QuadPart};
use crate::coverage::lines::{LineInk, draw_segments};
use crate::coverage::quads::{CornerValues, QuadInk, Quads};
use crate::coverage::vertices::Vertices;
use crate::pixels::planes::PixelShading;
use crate::pixels::region::Region;
use fearless_simd::{f32x16, mask32x16, prelude::*, u32x16};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{LANES, each, mix, share_in_world};
use phigs_geometry::outline::hatch::{Family, crossing, is_piece};
use phigs_scene::traverse::packets::transposed;
use phigs_scene::traverse::{Samples, Vertex};

/// Where a line crosses a side.
#[derive(Clone, Copy)]
struct Crossing<S: Simd> {
    /// How far along the line. It is infinite if the side is not crossed.
    along: f32x16<S>,
    /// The side's number, plus half the share of the way along it.
    place: f32x16<S>,
}

impl<S: Simd> Crossing<S> {
    /// The values at the two ends of the side that is crossed.
    #[inline(always)]
    fn ends(&self, [a, b, c, d]: [f32x16<S>; 4]) -> [f32x16<S>; 2] {
        let side = self.place.floor();
        let [first, second, third] = each!(i in [0, 1, 2] => side.simd_eq(i as f32));
        [
            first.select(a, second.select(b, third.select(c, d))),
            first.select(b, second.select(c, third.select(d, a))),
        ]
    }

    #[inline(always)]
    fn share(&self) -> f32x16<S> {
        (self.place - self.place.floor()) * 2.0
    }

    /// What is at `share` of that side, of a value that changes evenly along it.
    #[inline(always)]
    fn value(&self, corners: [f32x16<S>; 4], share: f32x16<S>) -> f32x16<S> {
        let [from, to] = self.ends(corners);
        mix(from, to, share)
    }

    #[inline(always)]
    fn vertices(&self, corners: &[Vertices<S>; 4]) -> Vertices<S> {
        let [x, y, z, inverse_w] = each!(field in [0, 1, 2, 3] => self.value(each!(i in [0, 1, 2, 3] => {
            [corners[i].x, corners[i].y, corners[i].z, corners[i].inverse_w][field]
        }), self.share()));
        Vertices { x, y, z: z.round_ties_even(), inverse_w }
    }
}

/// The crossings of each lane's `line`, in their order along it. `places` are those of the corners.
#[inline(always)]
fn crossings<S: Simd>(places: &[[f32x16<S>; 2]; 4], line: f32x16<S>) -> [Crossing<S>; 4] {
    let mut all = each!(side in [0, 1, 2, 3] => {
        let (crosses, share, along) = crossing([places[side], places[(side + 1) % 4]], line);
        Crossing {
            along: crosses.select(along, f32x16::splat(line.simd, f32::INFINITY)),
            place: crosses.select(share * 0.5 + side as f32, f32x16::splat(line.simd, 0.0)),
        }
    });
    // These five exchanges sort any four values.
    each!(step in [0, 1, 2, 3, 4] => {
        let (first, second) = [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)][step];
        let (one, other) = (all[first], all[second]);
        let swapped = other.along.simd_lt(one.along);
        all[first] = Crossing { along: one.along.min(other.along), place: swapped.select(other.place, one.place) };
        all[second] = Crossing { along: one.along.max(other.along), place: swapped.select(one.place, other.place) };
    });
    all
}

/// The first of a family's lines that may draw in the window, and the one after the last.
#[inline(always)]
fn lines_in_window(region: &Region, family: &Family, reach: f32) -> [f32; 2] {
    let (min, max) = (
        region.window.min.map(|min| min as f32 - reach),
        region.window.max.map(|max| max as f32 + reach),
    );
    let [a, b, c, d] =
        each!(i in [0, 1, 2, 3] => family.place([[min, max][i % 2][0], [min, max][i / 2][1]])[0]);
    [a.min(b).min(c.min(d)).ceil(), a.max(b).max(c.max(d)).ceil()]
}

/// Draws the brush's hatch in the live lanes. Their colours must need no painter.
#[inline(always)]
pub fn draw_hatches<S: Simd>(
    simd: S,
    region: &mut Region,
    backlog: &mut Backlog,
    brush: &Brush,
    quads: &Quads<S>,
    live: mask32x16<S>,
) {
    let QuadInk::Varying(carried) = &quads.ink else {
        return hatch_part(simd, region, backlog, brush, (quads, QuadPart::Whole), live);
    };
    debug_assert!(!matches!(carried.finish, PixelShading::Painter(_)));
    // The lines take the colours that a solid interior would have, so they follow its triangles.
    let ([.., c, d], Diagonals { inside }) = (quads.corners, Diagonals::of(quads.corners));
    let is_triangle = c.x.simd_eq(d.x) & c.y.simd_eq(d.y);
    let halved = live & (inside[0] | inside[1]) & !is_triangle;
    let [first, second] = each!(half in [0, 1] => (QuadPart::Half(half, !inside[0]), halved));
    for (part, lanes) in [(QuadPart::Whole, live & !halved), first, second] {
        if lanes.any_true() {
            hatch_part(simd, region, backlog, brush, (quads, part), lanes);
        }
    }
}

#[simd]
fn hatch_part<S: Simd>(
    simd: S,
    region: &mut Region,
    backlog: &mut Backlog,
    brush: &Brush,
    (quads, part): (&Quads<S>, QuadPart<S>),
    live: mask32x16<S>,
) {
    let [x, y, z, w] = each!(field in [0, 1, 2, 3] => part.of(each!(i in [0, 1, 2, 3] => {
        let Vertices { x, y, z, inverse_w } = quads.corners[i];
        [x, y, z, inverse_w][field]
    })));
    let corners =
        &each!(i in [0, 1, 2, 3] => Vertices { x: x[i], y: y[i], z: z[i], inverse_w: w[i] });
    let quads = &Quads { corners, ..*quads };
    for family in &brush.hatch {
        let places = each!(i in [0, 1, 2, 3] => family.place([corners[i].x, corners[i].y]));
        let [a, b, c, d] = each!(i in [0, 1, 2, 3] => places[i][0]);
        let [first, end] = lines_in_window(region, family, brush.reach() + 1.0);
        let mut line = a.min(b).min(c.min(d)).ceil().max(first);
        let end = a.max(b).max(c.max(d)).min(end);
        while (live & line.simd_lt(end)).any_true() {
            let crossings = crossings(&places, line);
            // Only a quadrilateral that is not convex has a second piece.
            for ends in crossings.as_chunks::<2>().0 {
                let drawn = live
                    & line.simd_lt(end)
                    & ends[1].along.is_finite()
                    & is_piece(ends[0].along, ends[1].along);
                if drawn.any_true() {
                    draw_pieces(simd, region, backlog, brush, (quads, part), ends, drawn);
                }
            }
            line += 1.0;
        }
    }
}

#[inline(always)]
fn draw_pieces<S: Simd>(
    simd: S,
    region: &mut Region,
    backlog: &mut Backlog,
    brush: &Brush,
    (quads, part): (&Quads<S>, QuadPart<S>),
    ends: &[Crossing<S>; 2],
    live: mask32x16<S>,
) {
    let [from, to] = each!(end in [0, 1] => ends[end].vertices(quads.corners));
    let ink = match &quads.ink {
        QuadInk::Flat(colour) if (!live | (*colour >> 24).simd_eq(255)).all_true() => {
            let ends = [brush.stroke.end(&from), brush.stroke.end(&to)];
            return backlog.add_segments(region, &brush.stroke, ends, [quads.order, *colour], live);
        }
        QuadInk::Flat(colour) => LineInk::Flat(*colour),
        QuadInk::Varying(carried) => {
            let weights = each!(i in [0, 1, 2, 3] => quads.corners[i].inverse_w);
            LineInk::Graded(each!(end in [0, 1] => {
                let share = share_in_world(ends[end].ends(weights), ends[end].share());
                each!(channel in [0, 1, 2, 3] => ends[end].value(part.of(carried.values(simd, channel)), share))
            }))
        }
    };
    draw_segments(simd, region, &brush.stroke, [&from, &to], &ink, quads.order, live);
}

/// Hatches a convex polygon that clipping has left, with a triangle of its fan in each lane.
#[simd]
pub fn draw_cut_hatch<S: Simd>(
    simd: S,
    region: &mut Region,
    backlog: &mut Backlog,
    brush: &Brush,
    polygon: &Polygon,
) {
    let all = polygon.vertices;
    debug_assert!(all.len() >= 3 && polygon.ends.len() == 1);
    for first in (1..all.len() - 1).step_by(LANES) {
        let corner = |step: usize| -> [Vertex; LANES] {
            std::array::from_fn(|lane| {
                all[if step == 0 { 0 } else { (first + lane + step - 1).min(all.len() - 1) }]
            })
        };
        let given = [0, 1, 2].map(corner);
        let [a, b, c] = each!(i in [0, 1, 2] => Vertices::gather(simd, &given[i], brush.shift));
        let samples;
        let ink = match polygon.ink {
            PolygonInk::Flat(colour) => QuadInk::Flat(u32x16::splat(simd, colour)),
            PolygonInk::Varying(channels, finish) => {
                samples = given.map(|corner| Samples {
                    colour: transposed(corner.iter().map(|vertex| vertex.colour)),
                    ..Samples::default()
                });
                let corners = [0, 1, 2, 2].map(|corner| &samples[corner]);
                QuadInk::Varying(CornerValues { corners, from_next_lane: false, channels, finish })
            }
        };
        let quads = Quads {
            corners: &[a, b, c, c],
            ink,
            order: u32x16::splat(simd, polygon.order),
            allowance: Default::default(),
            in_turn: false,
            is_mesh: false,
        };
        let count = (all.len() - 1 - first).min(LANES);
        draw_hatches(
            simd,
            region,
            backlog,
            brush,
            &quads,
            mask32x16::from_bitmask(simd, (1 << count) - 1),
        );
    }
}
