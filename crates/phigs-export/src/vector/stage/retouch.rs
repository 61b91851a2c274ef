//! Draws a stretch of a line again where something that is behind it had to be drawn after it: a
//! transparent surface, a surface of a later group, or another line.

use super::convex::{self, Linear, SLIVER};
use super::index::{Entry, Index, Probe};
use super::lines::{Stroke, has_many_colours};
use super::order::{SurfaceDraw, is_blended};
use super::parallel::in_parallel;
use super::part::Part;
use super::scene::Segment;
use super::tangle;
use phigs_host::memory;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Crossings can grow as the square of the lines, so only about this many are looked at, and none
/// among more lines than the second number. Beyond that, [`tangle`] orders them.
const MAX_CROSSINGS: usize = 400_000;
const MAX_CROSSING_LINES: usize = 100_000;

#[derive(Default)]
pub struct Retouches {
    /// The segments that follow each surface draw. It is empty if there is nothing for any.
    pub after_draw: Vec<Vec<Segment>>,
    /// What to draw after all the strokes of its group, from the back forwards.
    pub crossings: Vec<Segment>,
}

/// `None` if it is over the budget.
pub fn find(strokes: &[Stroke], draws: &[SurfaceDraw], size: [u32; 2]) -> Option<Retouches> {
    let tested = strokes.iter().filter(|stroke| stroke.segment().origin.group.depth_tested);
    let lines: Vec<_> = tested.flat_map(Stroke::stretches).collect();
    let Some(first) = lines.first() else { return Some(Retouches::default()) };
    // How many of the lines come before a surface draw.
    let earlier = |draw: &SurfaceDraw| match draw.group() {
        group if !group.depth_tested || draw.surface.is_rasterised() => 0,
        group if is_blended(draw.surface) => {
            lines.partition_point(|line| line.origin.group <= group)
        }
        group if group <= first.origin.group => 0,
        group => lines.partition_point(|line| line.origin.group < group),
    };
    let over_draws = draws.iter().any(|draw| earlier(draw) > 0);
    let over_lines = has_many_colours(strokes);
    if !(over_draws || over_lines) {
        return Some(Retouches::default());
    }

    memory::room_for(lines.len(), memory::Work::Shape);
    let is_tangled = AtomicBool::new(over_lines && lines.len() > MAX_CROSSING_LINES);
    let one_by_one = over_lines && !is_tangled.load(Relaxed);
    let indexed = if over_draws || one_by_one { &lines[..] } else { &[] };
    let bands: Vec<_> = indexed.iter().map(|line| line.band()).collect();
    let mut index = Index::new(bands.iter().zip(0..).map(|(part, turn)| Entry { part, turn }))
        .with_budget(lines.len() + draws.len());
    // `front` is given a line and its band, and is positive where that is to be drawn over `part`.
    type Front<'a> = &'a dyn Fn(&Segment, &Part) -> Option<Linear>;
    let over = |index: &Index, part: &Part, before: usize, limit: usize, front: Front| {
        let (mut found, mut looked) = (Vec::new(), 0);
        let probe = Probe { places: &part.corners, depth: &part.depth, before: before as u32 };
        index.search(&probe, |entry| {
            let line = lines[entry.turn as usize];
            let front = front(line, entry.part);
            found.extend(front.and_then(|front| stretch_over(line, entry.part, part, front)));
            looked += 1;
            if looked < limit { Continue(()) } else { Break(()) }
        });
        if looked >= limit {
            is_tangled.store(true, Relaxed);
        }
        memory::check();
        found
    };

    let after_draw = in_parallel(if over_draws { draws } else { &[] }, |draw| {
        let lines_over = |part: &Part| {
            over(&index, part, earlier(draw), usize::MAX, &|_, band| {
                Some(band.depth.over(&part.depth))
            })
        };
        draw.parts().iter().flat_map(lines_over).collect()
    });
    index.settle()?;
    let turns = Vec::from_iter(0..if one_by_one { lines.len() } else { 0 });
    let crossings = in_parallel(&turns, |&turn| {
        let under = lines[turn];
        let matters = |line: &Segment| {
            let is_joint = line.ends.iter().any(|end| under.ends.contains(end));
            line.inks != under.inks && !(is_joint && line.width == under.width)
        };
        let front = |line: &Segment, band: &Part| {
            let later = if line.origin.rank > under.origin.rank { 1.0 } else { -1.0 };
            matters(line).then(|| match meet([line, under]) {
                true => Linear::constant(later),
                false => band.depth.over(&bands[turn].depth),
            })
        };
        let mut found = over(&index, &bands[turn], turn, MAX_CROSSINGS / lines.len(), &front);
        found.iter_mut().for_each(|stretch| stretch.origin.group = under.origin.group);
        found
    });
    let mut crossings: Vec<_> = crossings.into_iter().flatten().collect();
    // A stretch that is drawn again would cover the narrower lines and the dots that lie on it.
    let narrowest = lines.iter().map(|line| line.width).fold(f32::MAX, f32::min);
    let broad = Vec::from_iter(crossings.iter().copied().filter(|line| line.width > narrowest));
    let riders = in_parallel(&broad, |under: &Segment| {
        let front = |line: &Segment, band: &Part| {
            let is_dot = line.ends[0] == line.ends[1];
            let may_ride = line.origin.rank > under.origin.rank
                && line.origin.group <= under.origin.group
                && (line.width < under.width || is_dot);
            may_ride.then(|| match meet([line, under]) {
                true => Some(Linear::constant(1.0)),
                false => is_dot.then(|| band.depth.over(&under.band().depth)),
            })?
        };
        let mut found =
            over(&index, &under.band(), lines.len(), MAX_CROSSINGS / lines.len(), &front);
        found.iter_mut().for_each(|stretch| stretch.origin.group = under.origin.group);
        found
    });
    let mut riders: Vec<_> = riders.into_iter().flatten().collect();
    if is_tangled.into_inner() {
        riders.clear();
        // Only those that were found one by one can lie over the lines of a later group.
        crossings.retain(|line| line.origin.group > first.origin.group);
        crossings.append(&mut tangle::stretches_on_top(&lines, size));
    }
    let key = |line: &Segment| {
        (
            line.origin.group,
            super::order::level(f64::from(line.ends[0][2] + line.ends[1][2])),
            line.origin.rank,
        )
    };
    crossings.sort_by_key(key);
    riders.sort_by_key(|line| line.origin.rank);
    crossings.append(&mut riders);
    crossings.sort_by_key(|line| line.origin.group);
    Some(Retouches { after_draw, crossings })
}

/// Whether the middles of two lines have a point in common, so that neither is in front.
fn meet(lines: [&Segment; 2]) -> bool {
    let [one, other] = lines.map(|line| line.depth(0.0));
    let reaches = |line: &Segment, place| {
        let [from, to] = line.places();
        let [way, offset] = [to, place].map(|end| convex::between(from, end));
        let share = (way[0] * offset[0] + way[1] * offset[1]) / convex::length(way).powi(2);
        let nearest = convex::along(from, to, if share > 0.0 { share.min(1.0) } else { 0.0 });
        convex::length(convex::between(nearest, place)) <= SLIVER
    };
    let [[a, b], [c, d]] = lines.map(Segment::places);
    let [from, to] = [a, b].map(|end| convex::turn(c, d, end));
    [convex::along(a, b, from / (from - to)), a, b, c, d].into_iter().any(|place| {
        lines.iter().all(|line| reaches(line, place))
            && (one.plane.at(place) - other.plane.at(place)).abs() <= one.doubt() + other.doubt()
    })
}

/// The stretch of `line`, whose rectangle is `band`, that overlaps `part` where `front` is positive.
fn stretch_over(line: &Segment, band: &Part, part: &Part, front: Linear) -> Option<Segment> {
    let sides = convex::sides(&part.corners).map(|side| {
        // The distances are measured along the axes, and so must the line's spread be.
        side + (line.radius() * side.slope() - SLIVER)
    });
    let limits = [front].into_iter().chain(sides);
    let shares = convex::stretch_within(line.places(), limits)?;
    convex::may_meet(&part.corners, &band.corners, Linear::constant(1.0))
        .then(|| line.stretch(shares))
}
