//! Puts in order lines that cross too often for each crossing to be looked at. A depth buffer finds
//! where the last line to be drawn is not the nearest, so the work grows only with their length.

use super::convex::Place;
use super::scene::Segment;
use phigs_host::memory;
use std::ops::Range;

/// The depth buffer has at most this many cells along a side. They are pixels, unless that is more.
const MOST_CELLS: f64 = 2048.0;

/// A stretch is at most this many cells long, so that its mean depth is true of all of it.
const LONGEST: u32 = 3;

#[derive(Clone, Copy, Default)]
struct Cell {
    depth: f32,
    /// The nearest of the lines that cover it, counted from 1.
    nearest: u32,
    /// Whether the last of them has another colour.
    is_wrong: bool,
}

struct Grid {
    /// The side of a cell, in pixels.
    side: f64,
    counts: [usize; 2],
}

/// The stretches to draw again, from the back, after `lines` have been drawn in their order on a
/// picture of `size` pixels. The lines are all tested for depth.
pub fn stretches_on_top(lines: &[&Segment], size: [u32; 2]) -> Vec<Segment> {
    let side = (f64::from(size[0].max(size[1])) / MOST_CELLS).max(1.0);
    let grid = Grid { side, counts: size.map(|pixels| (f64::from(pixels) / side) as usize + 1) };
    let mut cells = Vec::new();
    memory::reserve(&mut cells, grid.counts[0] * grid.counts[1]);
    cells.resize(grid.counts[0] * grid.counts[1], Cell::default());
    let (mut found, mut first) = (Vec::new(), 1);
    let line_of = |number: u32| lines[number as usize - 1];
    for group in lines.chunk_by(|one, other| one.origin.group == other.origin.group) {
        for (line, number) in group.iter().zip(first..) {
            grid.walk(line, |_, depth, index| {
                let cell = &mut cells[index];
                let is_later = || line.origin.rank >= line_of(cell.nearest).origin.rank;
                let gap = depth - cell.depth;
                if cell.nearest < first
                    || if gap.abs() > line.origin.tie { gap > 0.0 } else { is_later() }
                {
                    (cell.depth, cell.nearest) = (depth, number);
                }
                cell.is_wrong = line_of(cell.nearest).inks != line.inks;
            });
        }
        // A stretch that is drawn again spills on to its neighbours, so they are drawn again too.
        let mut wanted: Vec<(u32, Range<u32>, &Segment)> = Vec::new();
        for (&line, number) in group.iter().zip(first..) {
            grid.walk(line, |step, _, index| {
                if cells[index].nearest != number
                    || !grid.around(index).any(|it| cells[it].is_wrong)
                {
                    return;
                }
                match wanted.last_mut() {
                    Some((own, steps, _))
                        if *own == number && step <= steps.end && step < steps.start + LONGEST =>
                    {
                        steps.end = step + 1;
                    }
                    _ => memory::push(&mut wanted, (number, step..step + 1, line)),
                }
            });
        }
        memory::reserve(&mut found, wanted.len());
        found.extend(wanted.into_iter().map(|(_, steps, line)| {
            let last = f64::from(grid.steps(line));
            line.stretch([steps.start, steps.end - 1].map(|step| f64::from(step) / last))
        }));
        first += group.len() as u32;
    }
    found
}

impl Grid {
    /// How many steps of at most a cell lead along a line.
    fn steps(&self, line: &Segment) -> u32 {
        let [from, to] = line.places();
        ((to[0] - from[0]).abs().max((to[1] - from[1]).abs()) / self.side).ceil().max(1.0) as u32
    }

    /// Gives each step along `line`, its depth there, and each cell across it.
    fn walk(&self, line: &Segment, mut visit: impl FnMut(u32, f32, usize)) {
        let ([from, to], steps) = (line.places(), self.steps(line));
        let run: Place = [to[0] - from[0], to[1] - from[1]];
        let across = usize::from(run[0].abs() >= run[1].abs());
        let slant = (run[0].hypot(run[1]) / run[1 - across].abs()).max(1.0);
        let reach = (line.radius() * slant / self.side).max(0.5);
        for step in 0..=steps {
            let share = f64::from(step) / f64::from(steps);
            let at = [0, 1].map(|axis| (from[axis] + run[axis] * share) / self.side);
            let depth = line.ends[0][2] + (line.ends[1][2] - line.ends[0][2]) * share as f32;
            let [start, end] = [-reach, reach].map(|offset| (at[across] + offset).round() as usize);
            let mut cell = at.map(|at| at as usize);
            for place in start..end.min(self.counts[across]) {
                cell[across] = place;
                if cell[1 - across] < self.counts[1 - across] {
                    visit(step, depth, cell[1] * self.counts[0] + cell[0]);
                }
            }
        }
    }

    /// A cell and those that touch it.
    fn around(&self, index: usize) -> impl Iterator<Item = usize> {
        let [columns, rows] = self.counts;
        let near = |at: usize, count: usize| at.saturating_sub(1)..count.min(at + 2);
        near(index / columns, rows)
            .flat_map(move |row| near(index % columns, columns).map(move |at| row * columns + at))
    }
}
