//! Hides lines. They are drawn after the opaque surfaces of their group, and only where they show.

use super::convex::{self, SLIVER};
use super::hiding;
use super::index::{ANY_TURN, Entry, Index, Probe};
use super::order::level;
use super::parallel::by_neighbourhood;
use super::part::Part;
use super::scene::Segment;
use crate::vector::sheet::is_opaque;
use phigs_host::memory;
use rustc_hash::FxHashSet;
use std::ops::ControlFlow::{Break, Continue};

/// A line that is this many times the nominal width is hidden as an area. Of a thinner one, only
/// the middle is looked at.
const WIDE: f32 = 2.5;

/// How far, in pixels, the middle of a line may be from a surface that it is meant to lie on. The
/// rasteriser allows about as much. An edge lies on its facet exactly.
pub const LEEWAY: f64 = 0.8;
const EDGE_LEEWAY: f64 = 0.1;

/// What shows of a segment between two things that hide it is dropped if it is less than this share
/// of it, or rather the nearest length to that within this range of pixels.
const SPECK_SHARE: f64 = 1.0 / 512.0;
const SPECK: [f64; 2] = [0.02, 0.5];

/// The segments of a line stay together for this long when lines are sorted by depth.
const CHAIN: usize = 16;

/// A segment of fewer pixels than this is searched round evenly.
const TAPERED: f64 = 12.0;

/// How near, in pixels, a part must come to the very ends of a segment to be looked at.
const TOUCHING: f64 = 1e-7;

pub enum Stroke {
    Whole(Segment),
    Cut(Box<CutStroke>),
}

/// A segment of a wide line, of which some is hidden.
pub struct CutStroke {
    pub segment: Segment,
    /// What shows of its area.
    pub pieces: Vec<Part>,
    /// What shows of its middle.
    stretches: Vec<Segment>,
}

impl Stroke {
    pub fn segment(&self) -> &Segment {
        match self {
            Self::Whole(segment) => segment,
            Self::Cut(cut) => &cut.segment,
        }
    }

    /// The stretches whose middle shows.
    pub fn stretches(&self) -> &[Segment] {
        match self {
            Self::Whole(segment) => std::slice::from_ref(segment),
            Self::Cut(cut) => &cut.stretches,
        }
    }
}

pub fn is_wide(segment: &Segment, nominal_width: f32) -> bool {
    segment.width >= WIDE * nominal_width
}

/// What shows of a segment, unless that is all of it.
pub fn what_shows(segment: &Segment, hiders: &Index, nominal_width: f32) -> Option<Vec<Stroke>> {
    let (mut pieces, mut buffer) = (Vec::new(), Vec::new());
    if !segment.origin.group.depth_tested {
        None
    } else if !is_wide(segment, nominal_width) {
        let stretches = showing(segment, hiders, &mut buffer)?;
        let strokes: Vec<_> = stretches.map(Stroke::Whole).collect();
        memory::check();
        Some(strokes)
    } else if !hiding::cut(&segment.capsule(), hiders, ANY_TURN, &mut pieces) {
        None
    } else if pieces.is_empty() {
        Some(Vec::new())
    } else {
        let stretches =
            showing(segment, hiders, &mut buffer).map_or(vec![*segment], Vec::from_iter);
        let cut = CutStroke { segment: *segment, pieces: hiding::rejoined(pieces), stretches };
        Some(vec![Stroke::Cut(Box::new(cut))])
    }
}

/// What shows of `segments`, in the order of drawing.
pub fn strokes(segments: &[Segment], hiders: &Index, nominal_width: f32) -> Vec<Stroke> {
    let shown = |segment: &Segment| what_shows(segment, hiders, nominal_width);
    let tested = if hiders.is_empty() { &[] } else { segments };
    let shown = by_neighbourhood(tested, |segment| segment.places()[0], shown);
    let cut: usize = shown.iter().flatten().map(Vec::len).sum();
    let whole = segments.len() - shown.iter().flatten().count();
    // They are listed, and then listed again in another order.
    memory::room_for(3 * (cut + whole), memory::Work::Copy);
    let (mut strokes, mut shown) = (Vec::with_capacity(cut + whole), shown.into_iter());
    for segment in segments {
        match shown.next().flatten() {
            Some(some) => strokes.extend(some),
            None => strokes.push(Stroke::Whole(*segment)),
        }
    }
    if has_many_colours(&strokes) { from_the_back(strokes) } else { strokes }
}

/// Keeps the last of the segments that are the same, as the edges of neighbouring facets are.
pub fn drop_repeats(segments: &mut Vec<Segment>) {
    let mut seen = FxHashSet::default();
    segments.reverse();
    segments.retain(|segment| {
        let mut ends = [0, 1].map(|end| (segment.ends[end].map(f32::to_bits), segment.inks[end]));
        ends.sort_unstable();
        !(segment.is_edge && is_opaque(segment.inks[0]))
            || seen.insert((ends, segment.width.to_bits(), segment.origin.group.number))
    });
    segments.reverse();
}

/// The stretches of a segment's middle that no part hides, unless that is all of it.
/// `hidden` is a buffer.
fn showing<'a>(
    segment: &'a Segment,
    hiders: &Index,
    hidden: &'a mut Vec<[f64; 2]>,
) -> Option<impl Iterator<Item = Segment> + use<'a>> {
    let (places, depth) =
        (segment.places(), segment.depth(if segment.is_edge { EDGE_LEEWAY } else { LEEWAY }));
    let length = convex::length(convex::between(places[0], places[1]));
    let speck = ((length * SPECK_SHARE).clamp(SPECK[0], SPECK[1]) / length).min(0.5);
    // Its ends touch all that meets there, which at the tip of a cone is everything.
    let [from, to] =
        [speck / 2.0, 1.0 - speck / 2.0].map(|share| convex::along(places[0], places[1], share));
    // For the same reason, the room that is left for rounding tapers away towards them.
    let ([x, y], [across, up]) =
        (convex::along(from, to, 0.5), convex::direction(from, to).map(|part| 4.0 * SLIVER * part));
    let diamond = [from, [x + up, y - across], to, [x - up, y + across]];
    let (reached, slack) =
        if length < TAPERED { (&[from, to][..], 2.0 * SLIVER) } else { (&diamond[..], TOUCHING) };
    hiders.search_within(
        &Probe { places: reached, depth: &depth, before: ANY_TURN },
        slack,
        |Entry { part, .. }| {
            // A line on the border of a nearer part is hidden, or it would show between two of them.
            // One on the border of a part that is only later is not.
            let within = |margin: f64, front| {
                let sides = convex::sides(&part.corners).map(|side| side + margin);
                convex::stretch_within(places, [front].into_iter().chain(sides))
            };
            let nearer = within(SLIVER, part.depth.clearly_over(&depth));
            let is_later = part.depth.rank > depth.rank && part.depth.is_level();
            let later = is_later.then(|| within(-SLIVER, part.depth.over(&depth))).flatten();
            nearer.into_iter().chain(later).for_each(|stretch| merge(hidden, stretch, speck));
            match hidden[..] {
                [[start, end]] if start <= speck && end >= 1.0 - speck => Break(()),
                _ => Continue(()),
            }
        },
    );
    let starts = std::iter::once(0.0).chain(hidden.iter().map(|stretch| stretch[1]));
    let ends = hidden.iter().map(|stretch| stretch[0]).chain([1.0]);
    let shown = starts.zip(ends).filter(move |(start, end)| end - start > speck);
    (!hidden.is_empty()).then(|| shown.map(|(start, end)| segment.stretch([start, end])))
}

/// Adds a stretch to a sorted list, joining those that it comes within `gap` of.
fn merge(stretches: &mut Vec<[f64; 2]>, [start, end]: [f64; 2], gap: f64) {
    let first = stretches.partition_point(|other| other[1] < start - gap);
    let after = stretches.partition_point(|other| other[0] <= end + gap);
    let joined = (stretches[first..after].iter())
        .fold([start, end], |[start, end], other| [start.min(other[0]), end.max(other[1])]);
    stretches.splice(first..after, [joined]);
}

/// Whether it matters which of two lines is on top where they cross.
pub fn has_many_colours(strokes: &[Stroke]) -> bool {
    let tested = strokes.iter().map(Stroke::segment).filter(|one| one.origin.group.depth_tested);
    let mut inks = tested.flat_map(|segment| segment.inks);
    inks.next().is_some_and(|first| inks.any(|ink| ink != first))
}

fn from_the_back(strokes: Vec<Stroke>) -> Vec<Stroke> {
    let joined = |a: &Stroke, b: &Stroke| {
        let (a, b) = (a.segment(), b.segment());
        (a.ends[1], a.inks[1], a.origin.group) == (b.ends[0], b.inks[0], b.origin.group)
    };
    let mut keys = Vec::with_capacity(strokes.len());
    for chain in strokes.chunk_by(joined).flat_map(|line| line.chunks(CHAIN)) {
        let depths =
            chain.iter().flat_map(|stroke| stroke.segment().ends).map(|end| f64::from(end[2]));
        let depth = level(depths.sum::<f64>() / (2 * chain.len()) as f64);
        let group = chain[0].segment().origin.group;
        keys.extend(chain.iter().map(|_| (group, if group.depth_tested { depth } else { 0 })));
    }
    let mut order: Vec<_> = keys.into_iter().zip(0..).collect();
    order.sort_unstable();
    let mut strokes: Vec<_> = strokes.into_iter().map(Some).collect();
    order.into_iter().filter_map(|(_, index): (_, usize)| strokes[index].take()).collect()
}
