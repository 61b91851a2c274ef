//! Gathers elements into a run.

use super::run::{Batch, ColourSlot, INHERITED, Member, Place, Run, Style};
use phigs_geometry::Point;
use phigs_model::{Aspect, Attribute, Class, Colour, Pen, Primitive};
use std::{borrow::Cow, mem::take};

/// An edit recompiles a whole run, so runs are kept to a fraction of a millisecond's work.
const MAX_WEIGHT: usize = 16_384;
const MAX_LENGTH: u32 = 16_384;
/// Styles are searched one by one.
const MAX_STYLES: usize = 32;
const RECENT_COLOURS: usize = 256;

/// The most points that a primitive may have to be copied into its batch.
pub const SHORT: usize = 16;

/// A batch that is being made. Its lists keep their room from run to run.
#[derive(Default)]
struct Draft {
    members: Vec<Member>,
    points: Vec<Point>,
    primitives: Vec<Primitive>,
}

#[derive(Default)]
pub struct RunBuilder {
    /// Whether a plain fill area needs a place in the order for its edges too.
    pub(super) fill_areas_have_edges: bool,
    length: u32,
    ordinals: u16,
    weight: usize,
    /// The class and style of each batch.
    batches: Vec<(Class, Style)>,
    /// At least one for each batch.
    drafts: Vec<Draft>,
    colours: Vec<Colour>,
    pick_identifiers: Vec<(u16, Option<i32>)>,
    pens: [ColourSlot; Pen::COUNT],
    style: Vec<Attribute>,
    /// That from before the part which is being added.
    outer_style: Vec<Attribute>,
    /// Where `style` is in `styles`, unless it has changed since the last primitive.
    style_index: Option<usize>,
    /// The styles of this run, each with its batch for every class.
    styles: Vec<(Style, [Option<u8>; 4])>,
    /// Equal styles share one allocation where they can, so that its address identifies them.
    recent_styles: Vec<Style>,
    /// By colour index, a guess at its slot.
    recent_colours: Vec<ColourSlot>,
}

impl RunBuilder {
    #[inline]
    pub fn is_full(&self) -> bool {
        self.weight >= MAX_WEIGHT || self.length >= MAX_LENGTH || self.styles.len() >= MAX_STYLES
    }

    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    pub fn has_primitives(&self) -> bool {
        !self.batches.is_empty()
    }

    pub(super) fn next_offset(&self) -> u16 {
        self.length as u16
    }

    #[inline(always)]
    pub(super) fn is_edged(&self, class: Class) -> bool {
        self.fill_areas_have_edges && class == Class::Area
    }

    /// Lets `add` give the elements of a part, and then takes back the attributes that they set.
    #[inline(always)]
    pub(super) fn executing(&mut self, add: impl FnOnce(&mut Self)) {
        let (pens, identified) = (self.pens, self.pick_identifiers.len());
        self.outer_style.clone_from(&self.style);
        add(self);
        self.pens = pens;
        if self.style != self.outer_style {
            std::mem::swap(&mut self.style, &mut self.outer_style);
            self.style_index = None;
        }
        if self.pick_identifiers.len() > identified {
            let outer = self.pick_identifiers[..identified].last().and_then(|&(_, it)| it);
            self.pick_identifiers.push((self.next_offset(), outer));
        }
    }

    /// Counts an element that has no effect on the picture.
    #[inline]
    pub fn pass_over(&mut self) {
        self.length += 1;
    }

    #[inline]
    pub fn add_primitive(&mut self, primitive: Cow<Primitive>) {
        let class = primitive.class();
        let is_edged = self.is_edged(class);
        if !is_edged
            && let Some(points) = primitive.plain_points().filter(|points| points.len() <= SHORT)
        {
            self.add_short(class, points.iter().copied());
            return;
        }
        let (batch, may_have_edges) =
            (self.batch_for(class), is_edged || primitive.may_have_edges());
        let primitives = &mut self.drafts[batch].primitives;
        let place = Place::Primitive { index: primitives.len() as u16, may_have_edges };
        self.weight += primitive.weight();
        primitives.push(primitive.into_owned());
        self.add_member(batch, place);
        self.ordinals += u16::from(may_have_edges);
    }

    /// Adds the polyline, polymarker or fill area through at most [`SHORT`] points, and gives
    /// its copies of them.
    #[inline(always)]
    pub fn add_short(
        &mut self,
        class: Class,
        points: impl ExactSizeIterator<Item = Point>,
    ) -> &mut [Point] {
        let batch = self.batch_for(class);
        let known = &mut self.drafts[batch].points;
        let start = known.len();
        let place = Place::Points { start: start as u16, count: points.len() as u8 };
        self.weight += points.len();
        known.extend(points);
        self.add_member(batch, place);
        &mut self.drafts[batch].points[start..]
    }

    #[inline(always)]
    fn add_member(&mut self, batch: usize, place: Place) {
        let (offset, ordinal, colours) = (self.length as u16, self.ordinals, self.pens);
        self.drafts[batch].members.push(Member { place, offset, ordinal, colours });
        self.ordinals += 1;
        self.length += 1;
    }

    #[inline]
    pub fn add_colour(&mut self, pen: Pen, colour: Colour) {
        self.set_colour(pen, colour);
        self.length += 1;
    }

    #[inline]
    pub fn add_attribute(&mut self, attribute: &Attribute) {
        match *attribute {
            Attribute::ColourIndex(pen, index) => self.set_colour(pen, Colour::Index(index)),
            Attribute::Colour(pen, colour) => self.set_colour(pen, colour),
            Attribute::PickIdentifier(identifier) => {
                self.pick_identifiers.push((self.length as u16, Some(identifier)));
            }
            _ if attribute.is_ignored() => {}
            Attribute::Transparency(clear) => self.restyle(&Attribute::Opacity(1.0 - clear)),
            Attribute::Source(Aspect::All, _) => {
                self.style.retain(|earlier| !matches!(earlier, Attribute::Source(..)));
                self.restyle(attribute);
            }
            _ => self.restyle(attribute),
        }
        self.length += 1;
    }

    /// The run so far. The builder then starts one that inherits everything.
    pub fn finish(&mut self) -> Run {
        let batches = self.batches.drain(..).zip(&mut self.drafts);
        let batches = batches.map(|((class, style), draft)| Batch {
            class,
            style,
            members: draft.members.drain(..).as_slice().into(),
            points: draft.points.drain(..).as_slice().into(),
            primitives: draft.primitives.drain(..).collect(),
            packets: Default::default(),
            cells: Default::default(),
            bounds: Default::default(),
        });
        let batches = batches.collect();
        let final_style = self.shared_style();
        self.style.clear();
        self.styles.clear();
        self.style_index = None;
        Run {
            length: take(&mut self.length),
            ordinals: take(&mut self.ordinals),
            weight: take(&mut self.weight),
            batches,
            colours: take(&mut self.colours),
            assembly: None,
            bounds: Default::default(),
            pick_identifiers: take(&mut self.pick_identifiers),
            final_style,
            final_colours: take(&mut self.pens),
        }
    }

    #[inline]
    fn set_colour(&mut self, pen: Pen, colour: Colour) {
        let hash = match colour {
            Colour::Index(index) => index as u32,
            Colour::Direct(_, values) => {
                values
                    .iter()
                    .fold(0u32, |hash, value| (hash ^ value.to_bits()).wrapping_mul(0x9e37_79b1))
                    >> 24
            }
        };
        self.recent_colours.resize(RECENT_COLOURS, INHERITED);
        let slot = &mut self.recent_colours[hash as usize % RECENT_COLOURS];
        if self.colours.get(usize::from(*slot).wrapping_sub(1)) != Some(&colour) {
            self.colours.push(colour);
            *slot = self.colours.len() as ColourSlot;
        }
        self.pens[pen as usize] = *slot;
    }

    fn restyle(&mut self, attribute: &Attribute) {
        match self.style.iter_mut().find(|earlier| attribute.replaces(earlier)) {
            Some(earlier) if earlier == attribute => return,
            Some(earlier) => earlier.clone_from(attribute),
            None => self.style.push(attribute.clone()),
        }
        self.style_index = None;
    }

    #[inline(always)]
    fn batch_for(&mut self, class: Class) -> usize {
        let known = self.style_index.and_then(|index| self.styles[index].1[class as usize]);
        known.unwrap_or_else(|| self.find_batch(class)).into()
    }

    #[inline(never)]
    fn find_batch(&mut self, class: Class) -> u8 {
        let index = self.style_index.unwrap_or_else(|| self.register_style());
        let (style, batches) = &mut self.styles[index];
        *batches[class as usize].get_or_insert_with(|| {
            self.batches.push((class, style.clone()));
            self.drafts.resize_with(self.drafts.len().max(self.batches.len()), Draft::default);
            (self.batches.len() - 1) as u8
        })
    }

    fn register_style(&mut self) -> usize {
        let known = self.styles.iter().position(|(style, _)| **style == *self.style);
        let index = known.unwrap_or_else(|| {
            let style = self.shared_style();
            self.styles.push((style, [None; 4]));
            self.styles.len() - 1
        });
        *self.style_index.insert(index)
    }

    fn shared_style(&mut self) -> Style {
        match self.recent_styles.iter().position(|style| **style == *self.style) {
            Some(index) => self.recent_styles[..=index].rotate_right(1),
            None => {
                self.recent_styles.truncate(MAX_STYLES - 1);
                self.recent_styles.insert(0, self.style.as_slice().into());
            }
        }
        self.recent_styles[0].clone()
    }
}
