//! A tree of boxes that finds the parts which may hide something.

use super::convex::{self, Convex, Place, SLIVER};
use super::part::{Depth, Part};
use super::wedge::Wedge;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The pieces that show can grow as the square of the shapes, so the searches of one index may look
/// at only this many boxes, and so many more for each shape of the scene. Ordinary scenes need a few
/// hundred for each.
const BUDGET: usize = 12_000_000;
const BUDGET_PER_SHAPE: usize = 2_000;

/// A part, with the turn at which it is drawn.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub part: &'a Part,
    pub turn: u32,
}

pub struct Index<'a> {
    entries: Vec<Entry<'a>>,
    /// A node is followed by its first subtree, and then by its second.
    nodes: Vec<Node>,
    wedges: Vec<Wedge>,
    /// How many nodes the searches may look at, and have.
    budget: usize,
    spent: AtomicUsize,
}

#[derive(Clone, Copy, Default)]
struct Node {
    min: Place,
    max: Place,
    nearest: f64,
    first_turn: u32,
    /// That of all its parts, if they have one.
    rank: Option<u32>,
    /// The second subtree, or else the entry of a leaf.
    link: u32,
    is_leaf: bool,
    first_is_nearer: bool,
    wedge: Option<u32>,
}

/// What is being looked behind.
pub struct Probe<'a> {
    /// A convex polygon, the ends of a segment, or a point.
    pub places: &'a [Place],
    pub depth: &'a Depth,
    /// Only parts drawn before this turn count.
    pub before: u32,
}

pub const ANY_TURN: u32 = u32::MAX;

impl Probe<'_> {
    /// A segment can be hidden by what it only touches. A polygon cannot.
    #[inline]
    fn slack(&self) -> f64 {
        if self.places.len() > 2 { -SLIVER / 2.0 } else { 2.0 * SLIVER }
    }
}

impl<'a> Index<'a> {
    pub fn new(entries: impl IntoIterator<Item = Entry<'a>>) -> Self {
        let entries: Vec<_> = entries.into_iter().collect();
        let mut seeds: Vec<_> = entries.iter().zip(0..).map(Seed::of).collect();
        let (nodes, wedges) = (Vec::with_capacity(2 * entries.len()), Vec::new());
        let mut index = Self { nodes, entries, wedges, budget: usize::MAX, spent: 0.into() };
        if !seeds.is_empty() {
            index.grow(&mut seeds);
        }
        index
    }

    /// Once the budget for so many `shapes` is spent, searches find nothing.
    pub fn with_budget(self, shapes: usize) -> Self {
        Self { budget: BUDGET.saturating_add(shapes.saturating_mul(BUDGET_PER_SHAPE)), ..self }
    }

    /// Ends the budget, unless it was overspent and so some searches were wrong. Which those were
    /// depends on the threads, but whether there were any does not.
    pub fn settle(&mut self) -> Option<()> {
        (*self.spent.get_mut() <= std::mem::replace(&mut self.budget, usize::MAX)).then_some(())
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    fn grow(&mut self, seeds: &mut [Seed]) {
        if let [Seed { entry: link, .. }] = *seeds {
            let Entry { part, turn: first_turn } = self.entries[link as usize];
            let [min, max] = convex::corners_of_box(part.corners.iter().copied());
            let (nearest, wedge) =
                (part.depth.ceiling(&part.corners), self.add_wedge(&part.corners, [min, max]));
            return self.nodes.push(Node {
                min,
                max,
                nearest,
                first_turn,
                rank: Some(part.depth.rank),
                link,
                is_leaf: true,
                first_is_nearer: false,
                wedge,
            });
        }
        let (axis, half) = (Seed::axis_to_split(seeds), seeds.len() / 2);
        seeds.select_nth_unstable_by(half, |a, b| a.centre[axis].total_cmp(&b.centre[axis]));
        let here = self.nodes.len();
        self.nodes.push(Node::default());
        self.grow(&mut seeds[..half]);
        let link = self.nodes.len();
        self.grow(&mut seeds[half..]);
        let (first, second) = (self.nodes[here + 1], self.nodes[link]);
        let [min, max] = convex::corners_of_box([first.min, first.max, second.min, second.max]);
        let wedge = first.wedge.or(second.wedge).and_then(|_| {
            self.add_wedge(
                &convex::hull([self.outline(&first), self.outline(&second)].concat()),
                [min, max],
            )
        });
        self.nodes[here] = Node {
            min,
            max,
            nearest: first.nearest.max(second.nearest),
            first_turn: first.first_turn.min(second.first_turn),
            rank: first.rank.filter(|_| first.rank == second.rank),
            link: link as u32,
            is_leaf: false,
            first_is_nearer: first.nearest > second.nearest,
            wedge,
        };
    }

    fn add_wedge(&mut self, polygon: &[Place], corners: [Place; 2]) -> Option<u32> {
        self.wedges.push(Wedge::of(polygon, corners)?);
        Some(self.wedges.len() as u32 - 1)
    }

    fn outline(&self, node: &Node) -> Convex {
        match node.wedge {
            Some(wedge) => self.wedges[wedge as usize].within([node.min, node.max]),
            None => convex::rectangle([node.min, node.max]),
        }
    }

    /// Visits the parts that may hide some of `probe`, the nearer ones sooner, until told to stop.
    #[inline]
    pub fn search<T>(
        &self,
        probe: &Probe,
        visit: impl FnMut(Entry<'a>) -> ControlFlow<T>,
    ) -> Option<T> {
        self.walk(probe, probe.slack(), None, visit)
    }

    /// The same, but for the parts of the probe's own surface.
    #[inline]
    pub fn search_others<T>(
        &self,
        probe: &Probe,
        visit: impl FnMut(Entry<'a>) -> ControlFlow<T>,
    ) -> Option<T> {
        self.walk(probe, probe.slack(), Some(probe.depth.rank), visit)
    }

    /// The same, for the parts that come within `slack` pixels of it.
    #[inline]
    pub fn search_within<T>(
        &self,
        probe: &Probe,
        slack: f64,
        visit: impl FnMut(Entry<'a>) -> ControlFlow<T>,
    ) -> Option<T> {
        self.walk(probe, slack, None, visit)
    }

    #[inline]
    fn walk<T>(
        &self,
        probe: &Probe,
        slack: f64,
        unwanted_rank: Option<u32>,
        mut visit: impl FnMut(Entry<'a>) -> ControlFlow<T>,
    ) -> Option<T> {
        if self.spent.load(Relaxed) > self.budget {
            return None;
        }
        let Probe { places, depth, before } = *probe;
        let [min, max] = convex::corners_of_box(places.iter().copied());
        let (floor, wedge) = (depth.floor(places), Wedge::of(places, [min, max]));
        let (min, max) = ([min[0] - slack, min[1] - slack], [max[0] + slack, max[1] + slack]);
        let sunk = depth.plane + -depth.doubt();
        let matters = |node: &Node| {
            let boxes_meet = (node.min[0] <= max[0])
                & (node.max[0] >= min[0])
                & (node.min[1] <= max[1])
                & (node.max[1] >= min[1]);
            (boxes_meet & (node.nearest >= floor) & (node.first_turn < before))
                && (node.rank.is_none() || node.rank != unwanted_rank)
                && node.nearest >= sunk.least_in([node.min, node.max])
                && wedge.is_none_or(|wedge| wedge.meets_box([node.min, node.max], slack))
                && node.wedge.is_none_or(|own| self.wedges[own as usize].meets(places, slack))
        };
        // The tree is balanced, so this is more than deep enough.
        let (mut pending, mut count) = ([0u32; 40], usize::from(!self.nodes.is_empty()));
        let (mut found, mut looked) = (None, 0);
        while count > 0 && found.is_none() {
            (count, looked) = (count - 1, looked + 1);
            let here = pending[count];
            let node = &self.nodes[here as usize];
            if !matters(node) {
                continue;
            }
            if !node.is_leaf {
                let (first, second) = (here + 1, node.link);
                (pending[count], pending[count + 1]) =
                    if node.first_is_nearer { (second, first) } else { (first, second) };
                count += 2;
            } else {
                found = visit(self.entries[node.link as usize]).break_value();
            }
        }
        if self.budget < usize::MAX {
            self.spent.fetch_add(looked, Relaxed);
        }
        found
    }
}

/// What decides an entry's place in the tree.
struct Seed {
    centre: [f32; 3],
    width: f32,
    entry: u32,
}

impl Seed {
    fn of((Entry { part, .. }, entry): (&Entry, u32)) -> Self {
        let [min, max] = convex::corners_of_box(part.corners.iter().copied());
        let [x, y] = convex::along(min, max, 0.5);
        let width = convex::area(&part.corners) / convex::length(convex::between(min, max));
        let centre = [x, y, part.depth.plane.range(&part.corners)[1]].map(|value| value as f32);
        Self { centre, width: width as f32, entry }
    }

    /// Parts that lie on top of each other are told apart by depth.
    fn axis_to_split(seeds: &[Self]) -> usize {
        let (mut min, mut max, mut widths) = ([f32::MAX; 2], [f32::MIN; 2], 0.0);
        for seed in seeds {
            min = [min[0].min(seed.centre[0]), min[1].min(seed.centre[1])];
            max = [max[0].max(seed.centre[0]), max[1].max(seed.centre[1])];
            widths += seed.width;
        }
        let spread = [max[0] - min[0], max[1] - min[1]];
        let axis = usize::from(spread[1] > spread[0]);
        if spread[axis] * seeds.len() as f32 > widths { axis } else { 2 }
    }
}
