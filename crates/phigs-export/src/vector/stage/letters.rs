//! Text. A run of letters is one surface, the polygon round them, which is hidden and ordered as glass
//! is: it hides nothing, and what is behind it is drawn first. A letter of which all shows stays a
//! character, and of any other the pieces that show are filled.

use super::convex::{self, Convex, Linear, Place};
use super::lines::LEEWAY;
use super::part::{Depth, Part};
use super::scene::{Finish, Origin, Outline, Surface, place_of};
use crate::vector::Abilities;
use crate::vector::sheet::{Mark, Sheet, Sort, ink_of, is_opaque};
use phigs_geometry::outline::contours;
use phigs_geometry::text::{BuiltIn, Contours, Form, PEN_WIDTH, Pose};
use phigs_host::memory;
use phigs_scene::traverse::Letter;

/// A letter is whole if this much of its box shows. Cutting loses slivers.
const WHOLE: f64 = 0.99;

/// Pages are enlarged, so a shape is made fine enough for this many times its size.
const ZOOM: f32 = 2.0;

/// `shift` is added to its depths. There is none if the letters are clear or are seen edge on.
pub fn surface(
    letters: &[Letter],
    shift: f32,
    origin: Origin,
    abilities: Abilities,
) -> Option<Surface> {
    let (first, last) = (letters.first()?, letters.last()?);
    let ink = ink_of(first.colour);
    // Corners that are far apart give the plane best.
    let spans = [1, 2].map(|corner| [first.frame[0], first.frame[3], last.frame[corner]]);
    let area = |span: &[[f32; 3]; 3]| convex::area(&span.map(place_of)).abs();
    let own = [first.frame[0], first.frame[1], first.frame[3]];
    let span = spans.into_iter().chain([own]).max_by(|a, b| area(a).total_cmp(&area(b)))?;
    if ink[3] == 0 || !area(&span).is_normal() {
        return None;
    }
    let plane = Linear::through(span.map(place_of), span.map(|point| point[2].into()));
    let depth = Depth::new(plane + f64::from(shift), LEEWAY, origin);
    let corners = convex::hull(letters.iter().flat_map(|it| it.frame.map(place_of)).collect());
    let can_be_drawn = is_opaque(ink) || abilities.blends;
    Some(Surface {
        origin,
        parts: vec![Part { corners, depth }],
        outline: Outline::Letters(letters.to_vec()),
        finish: if can_be_drawn { Finish::Flat(ink) } else { Finish::Rasterised },
        opaque: false,
        is_overlapped: false,
    })
}

/// Lays what is within `pieces` of the letters. One that is not drawn as a character has an invisible
/// one over it, so that the text can still be found and copied.
pub fn lay(sheet: &mut Sheet, letters: &[Letter], pieces: &[Part]) {
    let mut sorts = Vec::new();
    let is_stroked = |letter: &Letter| matches!(letter.glyph.form, Form::Strokes(_));
    for run in letters.chunk_by(|one, next| is_stroked(one) == is_stroked(next)) {
        for (letter, stand_in) in run.iter().zip(evenly_spaced(run)) {
            let (glyph, ink) = (letter.glyph, ink_of(letter.colour));
            let pose = Pose::of(glyph, letter.frame);
            let around = pose.corners(glyph.ink.unwrap_or(glyph.frame)).map(place_of);
            let meeting =
                pieces.iter().map(|piece| (piece, convex::area(&within(&around, piece)).abs()));
            let (meeting, areas): (Vec<_>, Vec<_>) =
                meeting.filter(|&(_, area)| area > 0.0).unzip();
            if meeting.is_empty() {
                continue;
            }
            let is_whole = areas.iter().sum::<f64>() >= WHOLE * convex::area(&around).abs();
            let character = if letter.character.is_control() { ' ' } else { letter.character };
            let sort = Sort { character, glyph, pose, ink };
            match &glyph.form {
                Form::Curves(_, 1..) if is_whole => {
                    sorts.push(sort);
                    continue;
                }
                // Strokes that are not opaque would darken where they cross.
                Form::Strokes(strokes) if is_whole && is_opaque(ink) => {
                    let width = (PEN_WIDTH * pose.area().abs().sqrt()).max(1.0);
                    for ends in strokes.iter().flat_map(|stroke| stroke.array_windows::<2>()) {
                        sheet.stroke(ends.map(|end| place_of(pose.at(end))), ink, width);
                    }
                }
                _ if is_whole => sheet.fill_odd_even(&outline(&sort), ink),
                _ => sheet.fill(
                    sheet.path(cut(&sort, &meeting).iter().map(Vec::as_slice)),
                    ink,
                    false,
                ),
            }
            let unseen = Sort { ink: [0; 4], ..sort };
            sorts.extend(match glyph.form {
                Form::Curves(_, number) => (number > 0).then_some(unseen),
                Form::Strokes(_) => (BuiltIn::Mono.typeface().glyph_of(character))
                    .map(|glyph| Sort { glyph, pose: stand_in, ..unseen }),
            });
        }
    }
    if !sorts.is_empty() {
        memory::push(&mut sheet.marks, Mark::Text(sorts));
    }
}

fn shape(&Sort { glyph, pose, .. }: &Sort) -> &'static Contours {
    let zoom = if matches!(glyph.form, Form::Strokes(_)) { 1.0 } else { ZOOM };
    glyph.contours(zoom * pose.height())
}

/// The contours of a character, in pixels.
pub fn outline(sort: &Sort) -> Vec<Vec<Place>> {
    let Contours { points, ends } = shape(sort);
    let placed = |&point: &[f32; 2]| place_of(sort.pose.at(point));
    contours(ends).map(|contour| points[contour].iter().map(placed).collect()).collect()
}

/// What is within `pieces` of a character's triangles. Its contours, if they were cut, would run along
/// the cut across its holes, where readers draw a hairline.
fn cut(sort: &Sort, pieces: &[&Part]) -> Vec<Convex> {
    let mut shown = Vec::new();
    for triangle in shape(sort).triangles().unwrap_or_default() {
        let mut corners = triangle.map(|point| place_of(sort.pose.at(point)));
        if sort.pose.area() < 0.0 {
            corners.reverse();
        }
        shown.extend(pieces.iter().map(|piece| within(&corners, piece)));
    }
    shown
}

fn within(contour: &[Place], piece: &Part) -> Convex {
    convex::sides(&piece.corners).fold(contour.to_vec(), |kept, side| convex::keep(&kept, side))
}

/// Poses for fixed-pitch characters that take the room of `run`. Readers would take a gap between
/// two for a blank.
fn evenly_spaced(run: &[Letter]) -> impl Iterator<Item = Pose> + use<> {
    /// The width of the fixed-pitch typeface's glyphs.
    const PITCH: f32 = 1233.0 / 1493.0;
    let first = Pose::of(run[0].glyph, run[0].frame);
    let width = run.iter().map(|letter| letter.glyph.width).sum::<f32>() / run.len() as f32;
    let across = first.across.map(|part| part * width / PITCH);
    (0..run.len()).map(move |index| Pose {
        origin: first.at([index as f32 * width, 0.0]),
        across,
        up: first.up,
    })
}
