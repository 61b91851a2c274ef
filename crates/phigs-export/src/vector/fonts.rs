//! The fonts that a page embeds, and its text as runs that a writer can set in them.

use super::sheet::{Ink, Mark, Sheet, Sort};
use super::stage::outline_of;
use phigs_geometry::text::{Form, Glyph, Typeface};
use phigs_host::memory;
use skrifa::raw::TableProvider;
use std::collections::BTreeMap;
use subsetter::GlyphRemapper;

/// The part of a typeface that a page uses.
pub struct Subset {
    pub typeface: &'static Typeface,
    /// Its typeface's, after six capitals that tell it from other subsets, as PDF asks.
    pub name: String,
    /// Each with its number in `file`.
    pub glyphs: BTreeMap<char, (u16, &'static Glyph)>,
    /// An OpenType file, with no map from characters to glyphs.
    pub file: Vec<u8>,
}

/// Characters of one font, size and colour, on one baseline.
pub struct Run {
    /// A place in [`Sheet::fonts`].
    pub font: usize,
    /// With no opacity, it is there only to be found and copied.
    pub ink: Ink,
    /// From ems to grid steps, as the six numbers that PDF, PostScript and SVG all take.
    pub matrix: [f32; 6],
    /// Each with its distance along the baseline, in ems.
    pub characters: Vec<(char, f32)>,
}

fn source(glyph: &Glyph) -> (&'static Typeface, u16) {
    match glyph.form {
        Form::Curves(typeface, number) => (typeface, number),
        Form::Strokes(_) => unreachable!("strokes are laid as lines"),
    }
}

impl Subset {
    /// `None` if the typeface's licence forbids it, or it is of a kind that cannot be cut down.
    fn new(typeface: &'static Typeface, used: BTreeMap<char, &'static Glyph>) -> Option<Self> {
        // Bits of the OS/2 table's fsType. A freer licence beside the restricted one overrides it.
        const LICENCES: u16 = 0x000e;
        const RESTRICTED: u16 = 0x0002;
        const NO_SUBSETS_OR_OUTLINES: u16 = 0x0300;
        let rights = typeface.file.os2().map_or(0, |table| table.fs_type());
        if rights & LICENCES == RESTRICTED || rights & NO_SUBSETS_OR_OUTLINES != 0 {
            return None;
        }
        // Unlike `Hash`, this gives a subset the same name on every kind of machine.
        let contents = format!("{} {:?}", typeface.bytes.len(), used.keys());
        let mut hash = crc32fast::hash(contents.as_bytes());
        let tag = [0; 6].map(|_| {
            let letter = char::from(b'A' + (hash % 26) as u8);
            hash /= 26;
            letter
        });
        let mut numbers = GlyphRemapper::new();
        let renumbered = |(character, glyph)| (character, (numbers.remap(source(glyph).1), glyph));
        let glyphs = used.into_iter().map(renumbered).collect();
        let file = subsetter::subset(typeface.bytes, 0, &numbers).ok()?;
        Some(Self {
            typeface,
            name: format!("{}+{}", String::from_iter(tag), typeface.name),
            glyphs,
            file,
        })
    }

    /// How far it is from a glyph to the next, in ems.
    pub fn width(&self, glyph: &Glyph) -> f32 {
        glyph.width * self.typeface.cap_height
    }
}

impl Sheet {
    /// Makes the subsets, if the format `embeds` fonts. Text that has none becomes outlines.
    pub fn settle_fonts(&mut self, embeds: bool) {
        let mut used: Vec<(&'static Typeface, BTreeMap<char, &'static Glyph>)> = Vec::new();
        for mark in self.marks.iter().filter(|_| embeds) {
            let Mark::Text(sorts) = mark else { continue };
            for sort in sorts {
                let (typeface, _) = source(sort.glyph);
                let known = used.iter().position(|(known, _)| std::ptr::eq(*known, typeface));
                let index = known.unwrap_or_else(|| {
                    used.push((typeface, BTreeMap::new()));
                    used.len() - 1
                });
                used[index].1.insert(sort.character, sort.glyph);
            }
        }
        self.fonts = used.into_iter().filter_map(|(face, used)| Subset::new(face, used)).collect();
        for mark in std::mem::take(&mut self.marks) {
            let Mark::Text(sorts) = mark else {
                memory::push(&mut self.marks, mark);
                continue;
            };
            let (set, drawn): (Vec<_>, Vec<_>) =
                sorts.into_iter().partition(|sort| self.font_of(sort).is_some());
            for sort in drawn.iter().filter(|sort| sort.ink[3] > 0) {
                self.fill_odd_even(&outline_of(sort), sort.ink);
            }
            self.marks.extend((!set.is_empty()).then_some(Mark::Text(set)));
        }
    }

    fn font_of(&self, sort: &Sort) -> Option<usize> {
        let (typeface, _) = source(sort.glyph);
        self.fonts.iter().position(|font| std::ptr::eq(font.typeface, typeface))
    }

    /// For a mark that [`Self::settle_fonts`] has left.
    pub fn runs(&self, sorts: &[Sort]) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for sort in sorts {
            let Some(font) = self.font_of(sort) else { continue };
            let steps = self.steps as f32;
            let em = steps / self.fonts[font].typeface.cap_height;
            let ([a, b, _], [c, d, _]) = (sort.pose.across, sort.pose.up);
            let [a, b, c, d] = [a, b, c, d].map(|part| part * em);
            let matrix = [a, b, c, d, sort.pose.origin[0] * steps, sort.pose.origin[1] * steps];
            if let Some(run) = runs.last_mut().filter(|run| (run.font, run.ink) == (font, sort.ink))
                && let Some(distance) = distance_along(run.matrix, matrix)
            {
                run.characters.push((sort.character, distance));
            } else if (a * d - b * c).is_normal() {
                runs.push(Run {
                    font,
                    ink: sort.ink,
                    matrix,
                    characters: vec![(sort.character, 0.0)],
                });
            }
        }
        runs
    }
}

/// How many ems `other` is along the baseline of `matrix`, if they differ in nothing else.
fn distance_along([a, b, c, d, x, y]: [f32; 6], other: [f32; 6]) -> Option<f32> {
    /// In ems. It is more than rounding leaves, and less than an eye can see.
    const TOLERANCE: f32 = 0.004;
    let in_ems = |u: f32, v: f32| [u * d - v * c, v * a - u * b].map(|part| part / (a * d - b * c));
    let [distance, rise] = in_ems(other[4] - x, other[5] - y);
    let errors =
        [in_ems(other[0] - a, other[1] - b), in_ems(other[2] - c, other[3] - d), [rise; 2]];
    let is_alike = errors.as_flattened().iter().all(|error| error.abs() < TOLERANCE);
    is_alike.then_some((distance * 1000.0).round() / 1000.0)
}
