//! Which pixels a polygon covers.
//!
//! Here pixel centres have whole coordinates. A centre is inside if an odd number of edges cross
//! its row at or left of it. Every kernel finds a crossing by the same arithmetic from the edge's
//! lower end, so neighbours meet with no gap or overlap, whichever kernels draw them. In a
//! smooth picture the same holds for each sample.

use super::sample_spans::{SampleRow, paint_listed};
use super::spans::{Fill, FillInk, fill_blocks, fill_narrow};
use super::strips::Strip;
use crate::base::grid::{BLOCK, HEIGHT, MULTISAMPLED, Rectangle, WIDTH};
use crate::base::samples::{Pattern, SAMPLES};

use crate::pixels::region::Region;
use fearless_simd::{f32x16, i32x16, mask32x16, prelude::*};
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{self, LANES, each, iota, set_bits};
use phigs_model::split_at_ends;

/// A side of a polygon, from its lower end. It crosses the rows from `y` up to, but not including,
/// `y_end`.
#[derive(Clone, Copy)]
pub struct Edge<T> {
    pub x: T,
    pub y: T,
    pub y_end: T,
    pub slope: T,
}

impl<S: Simd> Edge<f32x16<S>> {
    #[inline(always)]
    pub fn between([x0, y0]: [f32x16<S>; 2], [x1, y1]: [f32x16<S>; 2]) -> Self {
        Self {
            x: y0.simd_lt(y1).select(x0, x1),
            y: y0.min(y1),
            y_end: y0.max(y1),
            slope: (x1 - x0) / (y1 - y0),
        }
    }

    #[inline(always)]
    pub fn lane(&self, lane: usize) -> Edge<f32> {
        Edge { x: self.x[lane], y: self.y[lane], y_end: self.y_end[lane], slope: self.slope[lane] }
    }

    /// Whether it crosses `row`, and the first pixel whose sample is at or right of the crossing. The
    /// sample is `offset` to the right of the centre.
    #[inline(always)]
    pub fn crossing(&self, [offset, row]: [f32x16<S>; 2]) -> (mask32x16<S>, f32x16<S>) {
        (
            row.simd_ge(self.y) & row.simd_lt(self.y_end),
            (self.x - offset + (row - self.y) * self.slope).ceil(),
        )
    }
}

impl Edge<f32> {
    #[inline(always)]
    fn between([x0, y0]: [f32; 2], [x1, y1]: [f32; 2]) -> Self {
        Self {
            x: if y0 < y1 { x0 } else { x1 },
            y: y0.min(y1),
            y_end: y0.max(y1),
            slope: (x1 - x0) / (y1 - y0),
        }
    }

    #[inline(always)]
    fn spread<S: Simd>(&self, simd: S) -> Edge<f32x16<S>> {
        let [x, y, y_end, slope] = each!(i in [0, 1, 2, 3] => f32x16::splat(simd, [self.x, self.y, self.y_end, self.slope][i]));
        Edge { x, y, y_end, slope }
    }
}

/// The edges of contours that are not level.
pub fn edges_of<'a>(points: &'a [[f32; 2]], ends: &'a [u32]) -> impl Iterator<Item = Edge<f32>> {
    let sides = split_at_ends(points, ends)
        .flat_map(|contour| contour.iter().zip(contour.iter().cycle().skip(1)));
    sides.filter(|(from, to)| from[1] != to[1]).map(|(&from, &to)| Edge::<f32>::between(from, to))
}

/// The offsets and rows of the centres of sixteen pixels, from row `y` up.
#[inline(always)]
fn centres<S: Simd>(simd: S, y: i32) -> [f32x16<S>; 2] {
    [f32x16::splat(simd, 0.0), iota(simd) + y as f32]
}

/// The same for the samples of two pixels.
#[inline(always)]
fn samples<S: Simd>(simd: S, pattern: &Pattern, y: i32) -> [f32x16<S>; 2] {
    let [offsets, rows] = lanes::load(simd, &pattern.pair);
    [offsets, rows + y as f32]
}

/// The spans in sixteen `rows` of a polygon that no row crosses more than twice.
#[inline(always)]
fn spans<S: Simd>(edges: &[Edge<f32>], rows: [f32x16<S>; 2]) -> [f32x16<S>; 2] {
    let simd = rows[0].simd;
    let (mut left, mut right) = (f32x16::splat(simd, f32::MAX), f32x16::splat(simd, f32::MIN));
    for edge in edges {
        let (crosses, x) = edge.spread(simd).crossing(rows);
        (left, right) = (crosses.select(left.min(x), left), crosses.select(right.max(x), right));
    }
    [left, right]
}

#[inline(always)]
fn strip_of<S: Simd>(simd: S, edges: &[Edge<f32>], y: i32, bounds: &Rectangle) -> Strip {
    Strip::new(y, spans(edges, centres(simd, y)), bounds)
}

/// The whole pixels that a polygon may cover, given the least and greatest of its coordinates.
#[inline(always)]
pub fn pixel_limits<S: Simd>(region: &Region, [min, max]: [f32x16<S>; 2]) -> [f32x16<S>; 2] {
    let reach = region.pattern().reach;
    [(min - reach).ceil(), (max + reach).ceil()]
}

/// Fills, within `bounds`, a polygon that no row crosses more than twice.
#[inline(always)]
pub fn fill_monotone<S: Simd>(
    simd: S,
    region: &mut Region,
    fill: &mut Fill,
    edges: &[Edge<f32>],
    bounds: &Rectangle,
) {
    if fill.takes_blocks(region, bounds) {
        fill_wide(simd, region, fill, edges, bounds);
    } else if region.multisampled {
        fill_narrow_samples(simd, region, fill, edges, bounds);
    } else {
        // Patches start on even rows.
        let mut y = bounds.min[1] & !1;
        while y < bounds.max[1] {
            fill_narrow(simd, region, fill, &strip_of(simd, edges, y, bounds), bounds);
            y += LANES as i32;
        }
        fill.paint(simd, region);
    }
}

#[simd]
fn fill_narrow_samples<S: Simd>(
    simd: S,
    region: &mut Region,
    fill: &mut Fill,
    edges: &[Edge<f32>],
    bounds: &Rectangle,
) {
    for y in bounds.rows().step_by(2) {
        let rows = SampleRow::pair(y, spans(edges, samples(simd, region.pattern(), y)), bounds);
        for row in rows.iter().take((bounds.max[1] - y) as usize) {
            row.fill(region, fill, row.touched());
        }
    }
    if region.listed.length > 0 {
        paint_listed(simd, region, fill);
    }
}

/// Fills some `blocks` of one of the region's rows of them, in a smooth picture.
#[simd]
fn fill_sample_blocks<S: Simd>(
    simd: S,
    region: &mut Region,
    fill: &mut Fill,
    edges: &[Edge<f32>],
    bounds: &Rectangle,
    (row, blocks): (usize, u64),
) {
    let bottom = region.area.min[1] + row as i32 * BLOCK;
    let rows = bottom.max(bounds.min[1])..bounds.max[1].min(bottom + BLOCK);
    // The whole pixels of a translucent polygon of one colour are left to block planes.
    let (takes_planes, mut wholes) =
        (matches!(fill.ink, FillInk::Flat(..0xff00_0000)), [[0.0; LANES]; 2]);
    for y in rows.clone().step_by(2) {
        let pair = SampleRow::pair(y, spans(edges, samples(simd, region.pattern(), y)), bounds);
        for (row, y) in pair.iter().zip(y..rows.end) {
            let mut parts = [row.touched(), 0..0];
            if takes_planes
                && let whole = row.whole()
                && !whole.is_empty()
            {
                let lane = (y - bottom) as usize % LANES;
                (wholes[0][lane], wholes[1][lane]) = (whole.start as f32, whole.end as f32);
                parts = [parts[0].start..whole.start, whole.end..parts[0].end];
            }
            for columns in parts.into_iter().filter(|columns| !columns.is_empty()) {
                row.fill_in(region, fill, columns, blocks);
            }
        }
    }
    if region.listed.length > 0 {
        paint_listed(simd, region, fill);
    }
    if takes_planes {
        let strip = Strip::new(bottom, lanes::load(simd, &wholes), bounds);
        return fill_blocks(simd, region, fill, &strip, [blocks, 0]);
    }
    if region.sloping.length > 0 {
        region.flush();
    }
    if !fill.is_plainly_translucent() {
        for column in set_bits(blocks) {
            region.survey(simd, [column, row]);
        }
    }
}

/// The bits of the blocks that hold a region's columns from `left` up to `right`.
#[inline(always)]
fn blocks_between(left: i32, right: i32) -> u64 {
    let below = |block: u32| !u64::MAX.unbounded_shl(block);
    below((right.max(0) as u32).div_ceil(BLOCK as u32)) & !below(left.max(0) as u32 / BLOCK as u32)
}

/// Fills a wide polygon that no row crosses more than twice. It finds the blocks that the polygon
/// reaches in all rows of blocks at once, and works out spans only where some are not hidden.
#[simd]
pub fn fill_wide<S: Simd>(
    simd: S,
    region: &mut Region,
    fill: &mut Fill,
    edges: &[Edge<f32>],
    bounds: &Rectangle,
) {
    const { assert!(HEIGHT / BLOCK <= LANES as i32 && WIDTH / BLOCK <= 64) };
    debug_assert_eq!(bounds.intersection(&region.area), *bounds);
    let [x, y] = region.area.min;
    let reach = region.pattern().reach;
    let lowest = iota(simd) * BLOCK as f32 + (y as f32 - reach);
    let highest = lowest + ((BLOCK - 1) as f32 + 2.0 * reach);
    let (mut left, mut right) = (f32x16::splat(simd, f32::MAX), f32x16::splat(simd, f32::MIN));
    for edge in edges.iter().filter(|edge| edge.y < edge.y_end) {
        let crosses = highest.simd_ge(edge.y) & lowest.simd_lt(edge.y_end);
        let [low, high] = each!(end in [0, 1] => ([lowest.max(edge.y), highest.min(edge.y_end)][end] - edge.y) * edge.slope + edge.x);
        (left, right) = (
            crosses.select(left.min(low.min(high)), left),
            crosses.select(right.max(low.max(high)), right),
        );
    }
    let [left, right] = each!(side in [0, 1] => {
            // A crossing is rounded up to its pixel, and half a pixel more covers the arithmetic.
    let column = [left - reach, right + (1.5 + reach)][side].max(bounds.min[0] as f32).min(bounds.max[0] as f32);
            (column - x as f32).to_int::<i32x16<S>>().to_array()
        });
    let rows =
        ((bounds.min[1] - y) / BLOCK) as usize..((bounds.max[1] - y + BLOCK - 1) / BLOCK) as usize;
    if region.multisampled {
        for row in rows {
            let blocks =
                blocks_between(left[row], right[row]) & fill.open_blocks(simd, region, row);
            if blocks != 0 {
                fill_sample_blocks(simd, region, fill, edges, bounds, (row, blocks));
            }
        }
        return;
    }
    for first in (rows.start & !1..rows.end).step_by(2) {
        let blocks = each!(half in [0, 1] => {
            let row = (first + half) % LANES;
            blocks_between(left[row], right[row]) & fill.open_blocks(simd, region, row)
        });
        if blocks != [0; 2] {
            fill_blocks(
                simd,
                region,
                fill,
                &strip_of(simd, edges, y + first as i32 * BLOCK, bounds),
                blocks,
            );
        }
    }
}

/// Fills any polygon within `bounds`, in time that grows with the rows that its edges cross,
/// however often they cross each other.
#[simd]
pub fn fill_odd_even<S: Simd>(
    simd: S,
    region: &mut Region,
    fill: &mut Fill,
    edges: &[Edge<f32>],
    bounds: &Rectangle,
) {
    debug_assert_eq!(bounds.intersection(&region.area), *bounds);
    const LINES: usize = MULTISAMPLED[1] as usize * SAMPLES;
    match region.multisampled {
        true => scan::<S, LINES, { MULTISAMPLED[0] as usize / 64 + 1 }>(
            simd, region, fill, edges, bounds,
        ),
        false => scan::<S, { HEIGHT as usize }, { WIDTH as usize / 64 + 1 }>(
            simd, region, fill, edges, bounds,
        ),
    }
}

/// A line is a row of pixels, or of samples. The region has so many, each with a bit for each pixel
/// in so many `WORDS`.
#[inline(always)]
fn scan<S: Simd, const LINES: usize, const WORDS: usize>(
    simd: S,
    region: &mut Region,
    fill: &mut Fill,
    edges: &[Edge<f32>],
    bounds: &Rectangle,
) {
    let (columns, [x_origin, y_origin]) = (bounds.columns(), region.area.min);
    // How many rows of pixels sixteen lines are.
    let (pattern, height) = (region.pattern(), (LANES / region.samples()) as i32);
    // A bit for each pixel at which a line goes in or out.
    let mut toggles = [[0u64; WORDS]; LINES];
    for edge in edges {
        let first = (edge.y - pattern.reach).ceil().max(bounds.min[1] as f32) as i32;
        let end = (edge.y_end + pattern.reach).ceil().min(bounds.max[1] as f32) as i32;
        for y in (first & -height..end).step_by(height as usize).filter(|_| first < end) {
            let rows =
                if region.multisampled { samples(simd, pattern, y) } else { centres(simd, y) };
            let (crosses, x) = edge.spread(simd).crossing(rows);
            let x = (x.max(columns.start as f32).min(columns.end as f32) - x_origin as f32)
                .to_int::<i32x16<S>>();
            let lines = &mut toggles[((y - y_origin) / height) as usize * LANES..][..LANES];
            for lane in set_bits(crosses.to_bitmask()).map(|lane| lane % LANES) {
                lines[lane][x[lane] as usize / 64 % WORDS] ^= 1 << (x[lane] & 63);
            }
        }
    }
    let take_toggle = |row: &mut [u64; WORDS]| {
        let word = row.iter().position(|&word| word != 0)?;
        let bit = row[word].trailing_zeros();
        row[word] ^= 1 << bit;
        Some(64 * word as i32 + bit as i32)
    };
    for (strip, y) in toggles.chunks_mut(LANES).zip((y_origin..).step_by(height as usize)) {
        let rows = y.max(bounds.min[1])..bounds.max[1].min(y + height);
        while !rows.is_empty() {
            let (mut span, mut reached) = ([[f32::MAX; LANES], [f32::MIN; LANES]], [0; 2]);
            for (lane, row) in strip.iter_mut().enumerate() {
                if let Some(left) = take_toggle(row) {
                    let right = take_toggle(row).unwrap_or(left);
                    (span[0][lane], span[1][lane]) =
                        ((x_origin + left) as f32, (x_origin + right) as f32);
                    reached[lane / BLOCK as usize] |= blocks_between(left, right);
                }
            }
            if span[1] == [f32::MIN; LANES] {
                break;
            }
            let row = ((y - y_origin) / BLOCK) as usize;
            if region.multisampled {
                let blocks = fill.open_blocks(simd, region, row);
                let pair = SampleRow::pair(y, lanes::load(simd, &span), bounds);
                for (row, _) in pair.iter().zip(y..).filter(|(_, y)| rows.contains(y)) {
                    row.fill_in(region, fill, row.touched(), blocks);
                }
                continue;
            }
            let blocks =
                each!(half in [0, 1] => reached[half] & fill.open_blocks(simd, region, row + half));
            fill_blocks(
                simd,
                region,
                fill,
                &Strip::new(y, lanes::load(simd, &span), bounds),
                blocks,
            );
        }
    }
    if region.listed.length > 0 {
        paint_listed(simd, region, fill);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coverage::spans::FillInk;
    use crate::testing::*;
    use fearless_simd::dispatch;

    #[test]
    fn a_tangled_polygon_is_filled_by_the_odd_even_rule() {
        // The corners lie in the region and up to 50 pixels beyond each of its sides.
        let mut random = Random(5);
        let mut coordinate = |axis: usize| {
            (AREA.min[axis] - 50) as f32
                + random.below(256 * ([WIDTH, HEIGHT][axis] + 100)) as f32 / 256.0
        };
        let corners = [(); 40].map(|()| [coordinate(0), coordinate(1)]);
        let centred = corners.map(|corner| corner.map(|at| at - 0.5));
        let edges: Vec<_> = edges_of(&centred, &[40]).collect();
        let surely = pixels_where(|x, y| is_inside([x, y], &corners) == Some(true));
        let possibly = pixels_where(|x, y| is_inside([x, y], &corners) != Some(false));
        assert!(surely.len() > 1000);
        for_each_level(|level| {
            let mut region = blank_region();
            let mut fill =
                Fill::new(&region, AREA.min, ([0.0; 3], 0), region.order, FillInk::Flat(!0));
            dispatch!(level, simd => fill_odd_even(simd, &mut region, &mut fill, &edges, &AREA));
            let drawn = drawn_pixels(&mut region);
            assert!(surely.is_subset(&drawn) && drawn.is_subset(&possibly));
        });
    }
}
