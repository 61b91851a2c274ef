//! Drops what lies deep in a heap, with a coarse depth buffer.
//!
//! To find exactly that a large facet is hidden takes many searches among all the others. Here a
//! square knows a depth behind which nothing shows anywhere in it, so that one look at a few large
//! squares settles most facets. Only what is certainly hidden goes.
//!
//! Depths alone say nothing of a heap in one plane, where the later is seen. For that, a square knows
//! a facet that covers it.

use super::convex::{self, Linear, Place};
use super::lines::LEEWAY;
use super::order::writes_depth;
use super::parallel::in_parallel;
use super::part::{Depth, Part};
use super::scene::{Scene, Segment};

/// With fewer layers than this on average, there is too little to gain.
const DEEP: f64 = 4.0;

/// The smallest squares are about as many as the parts, within these powers of 4.
const LEVELS: [u32; 2] = [5, 9];

pub fn drop_buried(scene: &mut Scene) {
    let reach = scene.segments.iter().map(Segment::radius).fold(LEEWAY, f64::max);
    let Some(pyramid) = Pyramid::of(hiding_parts(scene), reach) else { return };
    let mut buried = in_parallel(&scene.surfaces, |surface| {
        surface.origin.group.depth_tested && surface.parts.iter().all(|part| pyramid.hides(part))
    })
    .into_iter();
    scene.surfaces.retain(|_| buried.next() == Some(false));
    let mut buried = in_parallel(&scene.segments, |segment| {
        segment.origin.group.depth_tested && pyramid.hides(&segment.band())
    })
    .into_iter();
    scene.segments.retain(|_| buried.next() == Some(false));
}

/// It goes first, since [`drop_buried`] would look at every square under every facet of such a heap.
pub fn drop_overlaid(scene: &mut Scene) {
    let Some((whole, squares)) = Square::round(&hiding_parts(scene)) else { return };
    let mut covers = Covers(vec![None; squares]);
    scene.surfaces.reverse();
    scene.surfaces.retain(|surface| {
        let figures = Vec::from_iter(surface.parts.iter().map(Figure::of));
        let is_hidden = surface.origin.group.depth_tested
            && figures.iter().all(|it| it.meets(whole) && covers.hide(whole, it));
        // Even a hidden one may cover a larger square than any of those that hide it.
        if writes_depth(surface) {
            figures.iter().for_each(|figure| covers.add(whole, figure));
        }
        !is_hidden
    });
    scene.surfaces.reverse();
}

fn hiding_parts(scene: &Scene) -> Vec<&Part> {
    let hiding = scene.surfaces.iter().filter(|surface| writes_depth(surface));
    hiding.flat_map(|surface| &surface.parts).collect()
}

/// For each square, the depth of a part that covers all of it.
struct Covers(Vec<Option<Depth>>);

impl Covers {
    fn is_settled(&self, square: Square, figure: &Figure) -> bool {
        let hides = |it: &Depth| it.over(&figure.part.depth).least_in(square.corners) > 0.0;
        !figure.meets(square) || self.0[square.number].as_ref().is_some_and(hides)
    }

    fn hide(&self, square: Square, figure: &Figure) -> bool {
        let hide_all = |all: [Square; 4]| all.into_iter().all(|it| self.hide(it, figure));
        self.is_settled(square, figure) || square.quarters(self.0.len()).is_some_and(hide_all)
    }

    fn add(&mut self, square: Square, figure: &Figure) {
        if self.is_settled(square, figure) {
            return;
        }
        if figure.covers(square) {
            self.0[square.number] = Some(figure.part.depth);
        } else {
            square.quarters(self.0.len()).into_iter().flatten().for_each(|it| self.add(it, figure));
        }
    }
}

struct Pyramid {
    whole: Square,
    /// For each square, the depth behind which everything is hidden.
    floors: Vec<f64>,
}

#[derive(Clone, Copy)]
struct Square {
    /// The quarters of square `n` are `4n + 1` to `4n + 4`.
    number: usize,
    corners: [Place; 2],
}

/// A part, made ready to be held against many squares.
struct Figure<'a> {
    part: &'a Part,
    sides: Vec<Linear>,
    corners: [Place; 2],
    ceiling: f64,
}

impl Pyramid {
    /// `reach` is the farthest that any line spreads from where its depth is true.
    fn of(mut parts: Vec<&Part>, reach: f64) -> Option<Self> {
        let (whole, squares) = Square::round(&parts)?;
        let mut pyramid = Self { whole, floors: vec![f64::MIN; squares] };
        // Nearer parts first, so that the rest are turned away by large squares.
        parts.sort_by_cached_key(|part| {
            let [farthest, nearest] = part.depth.plane.range(&part.corners);
            super::order::level(-farthest - nearest)
        });
        for part in parts {
            pyramid.raise(pyramid.whole, &Figure::of(part), part.depth.margin(reach));
        }
        Some(pyramid)
    }

    fn raise(&mut self, square: Square, figure: &Figure, margin: f64) {
        if !figure.may_show(square, self.floors[square.number]) {
            return;
        }
        if let Some(quarters) = square.quarters(self.floors.len()) {
            quarters.into_iter().for_each(|quarter| self.raise(quarter, figure, margin));
            let floors = quarters.map(|quarter| self.floors[quarter.number]);
            self.floors[square.number] = floors.into_iter().fold(f64::MAX, f64::min);
        } else if figure.covers(square) {
            let floor = figure.part.depth.plane.least_in(square.corners) - margin;
            self.floors[square.number] = self.floors[square.number].max(floor);
        }
    }

    fn hides(&self, part: &Part) -> bool {
        let figure = Figure::of(part);
        figure.meets(self.whole) && self.hides_in(self.whole, &figure)
    }

    fn hides_in(&self, square: Square, figure: &Figure) -> bool {
        let hides_all = |all: [Square; 4]| all.into_iter().all(|it| self.hides_in(it, figure));
        !figure.may_show(square, self.floors[square.number])
            || square.quarters(self.floors.len()).is_some_and(hides_all)
    }
}

impl Square {
    /// The one round a deep heap of `parts`, and how many squares of all sizes it is worth.
    fn round(parts: &[&Part]) -> Option<(Self, usize)> {
        let places = parts.iter().flat_map(|part| part.corners.iter().copied());
        let [min, max] = convex::corners_of_box(places);
        let [width, height] = convex::between(min, max);
        let area: f64 = parts.iter().map(|part| convex::area(&part.corners)).sum();
        (area > DEEP * width * height).then_some(())?;
        let levels = (parts.len().ilog2() / 2).clamp(LEVELS[0], LEVELS[1]);
        // With this border, a line that juts out of the heap reaches a square that hides nothing.
        let corners = [min.map(|at| at - 1.0), max.map(|at| at + 1.0)];
        Some((Self { number: 0, corners }, (4usize.pow(levels + 1) - 1) / 3))
    }

    /// `None` if it is among the smallest of so many `squares`.
    #[inline]
    fn quarters(self, squares: usize) -> Option<[Square; 4]> {
        let Self { number, corners: [min, max] } = self;
        let (first, marks) = (4 * number + 1, [min, convex::along(min, max, 0.5), max]);
        let quarter = |x: usize, y: usize| Square {
            number: first + x + 2 * y,
            corners: [[marks[x][0], marks[y][1]], [marks[x + 1][0], marks[y + 1][1]]],
        };
        (first < squares).then(|| [quarter(0, 0), quarter(1, 0), quarter(0, 1), quarter(1, 1)])
    }
}

impl<'a> Figure<'a> {
    fn of(part: &'a Part) -> Self {
        Self {
            part,
            sides: convex::sides(&part.corners).collect(),
            corners: convex::corners_of_box(part.corners.iter().copied()),
            ceiling: part.depth.ceiling(&part.corners),
        }
    }

    #[inline]
    fn meets(&self, Square { corners: [min, max], .. }: Square) -> bool {
        (0..2).all(|axis| self.corners[0][axis] <= max[axis] && self.corners[1][axis] >= min[axis])
            && self.sides.iter().all(|&side| (-side).least_in([min, max]) <= 0.0)
    }

    #[inline]
    fn covers(&self, square: Square) -> bool {
        self.sides.iter().all(|side| side.least_in(square.corners) >= 0.0)
    }

    #[inline]
    fn may_show(&self, square: Square, floor: f64) -> bool {
        let depth = &self.part.depth;
        self.ceiling >= floor
            && depth.doubt() - (-depth.plane).least_in(square.corners) >= floor
            && self.meets(square)
    }
}
