//! Finds the small structures that a stretch of elements executes, and makes an assembly of them.

use super::assembly::{Assembly, Motion, Part, movable_points, moved};
use super::exact::{ExactMatrix, composed, product, rounded};
use super::{Run, RunBuilder, SHORT};
use crate::store::Store;
use phigs_geometry::lanes::{cross, dot, each};
use phigs_model::{Attribute, Composition, Control, Element, Primitive, StructureId};
use std::borrow::Cow;

/// Fewer parts than this are not worth copying.
pub const FEWEST_PARTS: usize = 8;

/// The most vertices in a part. One that is executed from many places is copied for each of them,
/// so it may take little more room than a visit does.
const HEAVIEST: usize = 512;
const HEAVIEST_SHARED: usize = 48;

/// How many times its own size a part may be moved. Its points are rounded where they land, and
/// this keeps that to an eighth of a pixel when it is a thousand across.
const FARTHEST: f32 = 2048.0;

/// What an element of the executing structure adds to an assembly.
enum Piece<'a> {
    Attribute(&'a Attribute),
    Part(StructureId, &'a [Element], Option<Motion>),
    Nothing,
}

/// Goes through elements for as long as one assembly can stand for them.
#[derive(Clone)]
struct Walk<'a, I> {
    elements: I,
    store: &'a Store,
    /// How many elements it has passed, and how many of them were parts.
    length: usize,
    parts: usize,
    replaces_local: bool,
    local: Option<ExactMatrix>,
}

/// An assembly of the first of `elements`, or else how many of them are of no use for one.
/// `builder` must be empty.
pub fn assemble<'a>(
    elements: impl Iterator<Item = &'a Element> + Clone,
    store: &'a Store,
    builder: &mut RunBuilder,
) -> Result<Run, usize> {
    let mut walk =
        Walk { elements, store, length: 0, parts: 0, replaces_local: false, local: None };
    let mut survey = walk.clone();
    while survey.parts < FEWEST_PARTS {
        // Far fewer than fill a run.
        const LONGEST: usize = 256;
        survey.step().filter(|_| survey.length < LONGEST).ok_or(survey.length)?;
    }
    let (mut parts, mut motions) = (Vec::new(), Vec::new());
    while !builder.is_full() {
        match walk.step() {
            Some(Piece::Attribute(attribute)) => builder.add_attribute(attribute),
            Some(Piece::Nothing) => builder.pass_over(),
            Some(Piece::Part(structure, elements, motion)) => {
                if let Some(motion) = motion {
                    motions.resize(parts.len(), Motion::NONE);
                    motions.push(motion);
                }
                let place = walk.length as u16 - 1;
                parts.push(Part { structure, offset: builder.next_offset(), place });
                builder.pass_over();
                builder.executing(|builder| add_part(builder, elements, motion.as_ref()));
            }
            None => break,
        }
    }
    let structures = || parts.iter().map(|part| part.structure);
    let assembly = Assembly {
        length: walk.length as u32,
        identifiers: structures().min().unwrap_or(0)..=structures().max().unwrap_or(0),
        parts: parts.as_slice().into(),
        motions: motions.as_slice().into(),
        replaces_local: walk.replaces_local,
        local: walk.local,
    };
    Ok(Run { assembly: Some(assembly.into()), ..builder.finish() })
}

#[inline(always)]
fn add_part(builder: &mut RunBuilder, elements: &[Element], motion: Option<&Motion>) {
    for element in elements {
        match (element, motion) {
            (Element::Attribute(attribute), _) => builder.add_attribute(attribute),
            (Element::Primitive(primitive), None) => {
                builder.add_primitive(Cow::Borrowed(primitive))
            }
            (Element::Primitive(primitive), Some(motion)) => add_moved(builder, primitive, motion),
            _ => builder.pass_over(),
        }
    }
}

#[inline(always)]
fn add_moved(builder: &mut RunBuilder, primitive: &Primitive, motion: &Motion) {
    let motion = *motion;
    match primitive.plain_points() {
        Some(points) if points.len() <= SHORT && !builder.is_edged(primitive.class()) => {
            let copies = builder.add_short(primitive.class(), points.iter().copied());
            for point in copies {
                *point = motion.apply(*point);
            }
        }
        _ => builder.add_primitive(Cow::Owned(moved(primitive, |point| motion.apply(point)))),
    }
}

impl<'a, I: Iterator<Item = &'a Element>> Walk<'a, I> {
    #[inline(always)]
    fn step(&mut self) -> Option<Piece<'a>> {
        let piece = match self.elements.next()? {
            Element::Attribute(attribute) => Piece::Attribute(attribute),
            Element::Control(Control::Execute(id)) => {
                let elements = self.store.get(*id)?.as_short()?;
                let motion = self.fit(*id, elements)?;
                self.parts += 1;
                Piece::Part(*id, elements, motion)
            }
            Element::Control(Control::LocalTransformation(given, composition)) => {
                // The transformation that the run starts with is not known, and parts may be under it.
                match composition {
                    Composition::Replace if self.parts == 0 => self.replaces_local = true,
                    Composition::Preconcatenate => {}
                    _ if self.replaces_local => {}
                    _ => return None,
                }
                self.local = Some(composed(self.local.as_ref(), given, *composition));
                Piece::Nothing
            }
            Element::Control(_) | Element::Primitive(_) => return None,
            _ => Piece::Nothing,
        };
        self.length += 1;
        Some(piece)
    }

    /// If a structure can be a part here, how it has to be moved.
    #[inline(always)]
    fn fit(&self, id: StructureId, elements: &[Element]) -> Option<Option<Motion>> {
        let (mut own, mut weight, mut is_movable) = (None, 0, true);
        for element in elements {
            match element {
                Element::Primitive(primitive) => {
                    weight += primitive.weight().max(1);
                    is_movable &= movable_points(primitive).is_some();
                }
                Element::Control(Control::LocalTransformation(given, how)) if weight == 0 => {
                    own = Some(composed(own.as_ref(), given, *how));
                }
                Element::Control(_) => return None,
                _ => {}
            }
        }
        if weight == 0 {
            return Some(None);
        }
        if weight > HEAVIEST || weight > HEAVIEST_SHARED && self.store.is_shared(id) {
            return None;
        }
        let matrix = match (&self.local, &own) {
            (None, None) => return Some(None),
            (Some(local), Some(own)) => &product(local, own),
            (Some(only), None) | (None, Some(only)) => only,
        };
        match motion(matrix, elements)? {
            motion if motion == Motion::NONE => Some(None),
            motion => is_movable.then_some(Some(motion)),
        }
    }
}

/// `matrix`, if applying it to the points of `elements` beforehand changes nothing that can be seen.
#[inline(always)]
fn motion(matrix: &ExactMatrix, elements: &[Element]) -> Option<Motion> {
    let all = &matrix.data.0;
    let columns = rounded(matrix).data.0;
    let [a, b, c, shift] =
        each!(column in [0, 1, 2, 3] => each!(row in [0, 1, 2] => columns[column][row]));
    let is_affine = each!(column in [0, 1, 2, 3] => all[column][3]) == [0.0, 0.0, 0.0, 1.0];
    // A mirror would turn areas to face the other way, and a flat part could not be moved back.
    let is_sound = is_affine && (1e-27..1e27).contains(&dot(cross(a, b), c));
    let size = |[x, y, z]: [f32; 3]| x.abs() + y.abs() + z.abs();
    let (turn, least) =
        (Motion([columns[0], columns[1], columns[2], [0.0; 4]].into()), size(shift) / FARTHEST);
    let points = || {
        let lists = elements.iter().filter_map(|element| match element {
            Element::Primitive(primitive) => movable_points(primitive),
            _ => None,
        });
        lists.flatten()
    };
    let lands_exactly = || {
        (0..3).all(|row| f64::from(shift[row]) == all[3][row]) && points().all(|at| *at == [0.0; 3])
    };
    let is_precise = points().any(|&point| size(turn.apply(point)) >= least) || lands_exactly();
    (is_sound && is_precise).then_some(Motion(columns.into()))
}
