//! Draws a stretch of a line again where something that is behind it had to be drawn after it: a
//! transparent surface, a surface of a later group, or another line.

use super::convex::{self, SLIVER};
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
    let over = |index: &Index,
                part: &Part,
                before: usize,
                limit: usize,
                wanted: &dyn Fn(&Segment) -> bool| {
        let (mut found, mut looked) = (Vec::new(), 0);
        let probe = Probe { places: &part.corners, depth: &part.depth, before: before as u32 };
        index.search(&probe, |entry| {
            let line = lines[entry.turn as usize];
            found.extend(wanted(line).then(|| stretch_over(line, entry.part, part)).flatten());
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
        let parts = draw.parts().iter();
        parts.flat_map(|part| over(&index, part, earlier(draw), usize::MAX, &|_| true)).collect()
    });
    index.settle()?;
    let turns = Vec::from_iter(0..if one_by_one { lines.len() } else { 0 });
    let crossings = in_parallel(&turns, |&turn| {
        let under = lines[turn];
        let matters = |line: &Segment| {
            line.inks != under.inks && !line.ends.iter().any(|end| under.ends.contains(end))
        };
        let mut found = over(&index, &bands[turn], turn, MAX_CROSSINGS / lines.len(), &matters);
        found.iter_mut().for_each(|stretch| stretch.origin.group = under.origin.group);
        found
    });
    let mut crossings: Vec<_> = crossings.into_iter().flatten().collect();
    if is_tangled.into_inner() {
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
    Some(Retouches { after_draw, crossings })
}

/// The stretch of `line`, whose rectangle is `band`, that overlaps `part` and is in front of it.
fn stretch_over(line: &Segment, band: &Part, part: &Part) -> Option<Segment> {
    let sides = convex::sides(&part.corners).map(|side| {
        // The distances are measured along the axes, and so must the line's spread be.
        side + (line.radius() * side.slope() - SLIVER)
    });
    let limits = [band.depth.over(&part.depth)].into_iter().chain(sides);
    let shares = convex::stretch_within(line.places(), limits)?;
    convex::may_meet(&part.corners, &band.corners, convex::Linear::constant(1.0))
        .then(|| line.stretch(shares))
}
