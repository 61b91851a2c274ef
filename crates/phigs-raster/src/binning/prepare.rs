//! Makes [`Work`] of the items of a display list.

use super::brush::{Brush, Tip};
use super::shapes::ShapeCollector;
use super::sorter::{Sorter, sort};
use super::target::RenderTarget;
use super::work::{Groups, Part, Placement, Work};

use crate::base::ink::pack_ink;
use crate::base::key::{are_opaque, in_units};
use fearless_simd::prelude::*;
use fearless_simd_macros::simd;
use phigs_geometry::lanes::{self, LANES};
use phigs_geometry::outline::hatch::Family;
use phigs_host::memory;
use phigs_model::{InteriorBundle, InteriorStyle, Pen, Rgba, Side, Tables};
use phigs_scene::traverse::packets::{Form, Group, Packed, Plan, Role};
use phigs_scene::traverse::project::{Projector, dot_size, solid_width};
use phigs_scene::traverse::rules::{clipping::rounded_planes, depth::Ties, markers::Snapped};
use phigs_scene::traverse::shade::{Shader, ShadingFrequency};
use phigs_scene::traverse::{Batch, Instance, Item, Resolver, ShapeSink, figures};
use rustc_hash::FxHashMap;
use std::ops::Range;
use std::sync::Arc;

/// How many batches keep their parts for reuse. It is a power of two, so that a mask finds a place,
/// and more than the few structures that a scene of instances takes turns with.
const REMEMBERED: usize = 64;

/// The parts of a batch under a context, both by address. Instanced structures mostly repeat them.
#[derive(Clone, Default)]
struct Remembered {
    addresses: (usize, usize),
    look: usize,
    parts: Range<u32>,
}

/// A place in [`Work::brushes`], and a shader.
type Tool = (u32, Option<Arc<Shader>>);

struct Preparer<'a> {
    work: Work<'a>,
    target: RenderTarget,
    resolver: Resolver<'a>,
    remembered: Vec<Remembered>,
    /// By look, class and whether modelling clipping is on.
    plans: FxHashMap<(usize, u8, bool), Arc<Plan>>,
    /// By look and role.
    tools: FxHashMap<(usize, u8), Tool>,
}

#[simd]
pub fn prepare<'a, S: Simd>(
    simd: S,
    items: &'a [Item],
    tables: &'a Tables,
    target: RenderTarget,
    projector: &mut Projector,
) -> Work<'a> {
    let mut preparer = Preparer {
        work: Work::new(target.grid(), tables),
        target,
        resolver: Resolver::for_drawing(tables, target.device),
        remembered: vec![Remembered::default(); REMEMBERED.min(items.len().next_power_of_two())],
        plans: FxHashMap::default(),
        tools: FxHashMap::default(),
    };
    memory::reserve(&mut preparer.work.placements, items.len());
    let mut sorter = Sorter::default();
    for (index, item) in items.iter().enumerate() {
        fetch_ahead(simd, &items[index..]);
        if !preparer.resolver.is_visible(item) || preparer.resolver.is_out_of_view(item) {
            continue;
        }
        let mut placement = None;
        for batch in &item.run.batches {
            let (look, parts, rest) = preparer.parts(item, batch);
            let placement = *placement.get_or_insert_with(|| preparer.place(item, batch, look));
            for part in parts {
                sorter.add(simd, &mut preparer.work, placement, part);
            }
            if let Some(packed) = rest {
                sort(simd, &mut sorter, &mut preparer.work);
                let instance =
                    Instance { item, batch, look: &preparer.resolver.looks()[look], tables };
                project(
                    &mut preparer.work,
                    (&instance, look),
                    &packed,
                    placement,
                    target,
                    projector,
                );
            }
        }
    }
    sort(simd, &mut sorter, &mut preparer.work);
    // The padding lets a kernel load sixteen colours from the start of any palette.
    preparer.work.packed_colours.extend([0; LANES]);
    Work { looks: preparer.resolver.into_looks(), ..preparer.work }
}

/// With many small structures, waiting for each run to reach the cache would take longer than its
/// work. A run points to its batches, those to groups and those to palettes, so each link is fetched
/// three items after the one that holds its address.
#[inline(always)]
fn fetch_ahead<S: Simd>(simd: S, later: &[Item]) {
    let [.., coloured, _, _, grouped, _, _, batched, _, _, farthest] =
        &later[..later.len().min(13)]
    else {
        return;
    };
    if Arc::ptr_eq(&coloured.run, &grouped.run) {
        return;
    }
    lanes::prefetch(simd, std::slice::from_ref(&*farthest.run));
    lanes::prefetch(simd, batched.run.batches.get(..1).unwrap_or_default());
    lanes::prefetch(simd, batched.run.colours.get(..1).unwrap_or_default());
    lanes::prefetch(simd, grouped.run.batches.first().map_or(&[][..], Batch::likely_groups));
    for group in coloured.run.batches.first().map_or(&[][..], Batch::likely_groups) {
        lanes::prefetch(simd, group.palette.get(..1).unwrap_or_default());
    }
}

/// Adds the figures that were not packed.
fn project(
    work: &mut Work,
    (instance, look): (&Instance, usize),
    packed: &Packed,
    placement: u32,
    target: RenderTarget,
    projector: &mut Projector,
) {
    let Placement { to_device, identity, orders, .. } = work.placements[placement as usize];
    let mut collector =
        ShapeCollector::new(work, Some((instance.look, look as u32)), target, identity, orders);
    let mut drawing = projector.start(instance);
    for member in packed.unpacked.iter().map(|&index| &instance.batch.members[index as usize]) {
        collector.begin(member);
        collector.ties = in_units(Ties::new(&instance.look.viewing, &to_device, || {
            instance.batch.content(member).bounds()
        }));
        figures(instance, member, &mut |figure| {
            if !packed.packs(&figure) {
                drawing.draw(member, figure, &mut collector);
            }
            drawing.line_edges(member, figure, &mut collector);
        });
    }
    collector.finish();
}

impl<'a> Preparer<'a> {
    #[inline(always)]
    fn place(&mut self, item: &'a Item, batch: &Batch, look: usize) -> u32 {
        let instance =
            Instance { item, batch, look: &self.resolver.looks()[look], tables: self.work.tables };
        let planes = &mut self.work.planes;
        let first = planes.len() as u32;
        memory::reserve(planes, instance.world_planes().count());
        planes.extend(rounded_planes(&instance));
        let (identity, orders) = match &item.context.shadow {
            Some(cast) => (Arc::as_ptr(cast).addr(), 1),
            None => (std::ptr::from_ref(item).addr(), item.run.ordinals.into()),
        };
        let planes = first..planes.len() as u32;
        memory::push(
            &mut self.work.placements,
            Placement {
                to_device: instance.to_device(),
                item: Some(item),
                planes,
                identity,
                orders,
            },
        );
        self.work.placements.len() as u32 - 1
    }

    /// A batch's look and parts, and its packets if they leave something out.
    #[inline(always)]
    fn parts(&mut self, item: &'a Item, batch: &'a Batch) -> (usize, Range<u32>, Option<Form<'a>>) {
        let addresses = (std::ptr::from_ref(batch).addr(), Arc::as_ptr(&item.context).addr());
        // The multiplier is 2^32 over the golden ratio, which spreads neighbouring addresses.
        debug_assert!(self.remembered.len().is_power_of_two());
        let place = (addresses.0.wrapping_mul(0x9e37_79b1) >> 24) & (self.remembered.len() - 1);
        let remembered = &self.remembered[place];
        if remembered.addresses == addresses {
            return (remembered.look, remembered.parts.clone(), None);
        }
        let look = self.resolver.look_index(item, batch);
        let (parts, packed) = self.new_parts(item, batch, look);
        if packed.is_rigid() && packed.unpacked.is_empty() {
            self.remembered[place] = Remembered { addresses, look, parts: parts.clone() };
        }
        (look, parts, (!packed.unpacked.is_empty()).then_some(packed))
    }

    fn new_parts(
        &mut self,
        item: &'a Item,
        batch: &'a Batch,
        look: usize,
    ) -> (Range<u32>, Form<'a>) {
        let Self { work, resolver, plans, tools, target, .. } = self;
        let instance = Instance { item, batch, look: &resolver.looks()[look], tables: work.tables };
        let clipped = item.context.is_clipped();
        let plan = plans.entry((look, batch.class as u8, clipped)).or_insert_with(|| {
            let stamped = Snapped::of(instance.look).is_some();
            Arc::new(match target.packs {
                true => Plan::new(instance.look, batch.class, work.tables, clipped, stamped),
                false => Plan::nothing(),
            })
        });
        let packed = batch.packed(&instance, plan);
        let first = work.parts.len() as u32;
        for (index, group) in packed.groups.iter().enumerate() {
            let (brush, shader) =
                tools.entry((look, tool_number(group.role))).or_insert_with(|| {
                    let (brush, shader) = tool(&instance, group.role, target.antialiased);
                    work.brushes.push(brush);
                    (work.brushes.len() as u32 - 1, shader)
                });
            let palette = work.colours.len();
            memory::reserve(&mut work.colours, group.palette.len());
            work.colours.extend(palette_of(&instance, group));
            work.packed_colours.extend(work.colours[palette..].iter().copied().map(pack_ink));
            memory::push(
                &mut work.parts,
                Part {
                    groups: match &packed {
                        Form::Lasting(packed) => Groups::Packed(&packed.groups[index]),
                        Form::Other(packed) => Groups::Kept(packed.clone(), index as u32),
                    },
                    batch: Some(batch),
                    look: look as u32,
                    brush: *brush,
                    shader: shader.clone(),
                    palette: palette as u32,
                    opaque: are_opaque(&work.packed_colours[palette..]),
                    depth_tested: instance.look.depth_tested,
                },
            );
        }
        (first..work.parts.len() as u32, packed)
    }
}

/// Roles with the same number have the same brush and shader. Dots are 0, lines count from 1 by pen,
/// glyphs are 7, and interiors count from 8.
fn tool_number(role: Role) -> u8 {
    match role {
        Role::Dots => 0,
        Role::Lines(pen) => 1 + pen as u8,
        Role::Glyphs => 7,
        Role::Interiors(side, recipe) => {
            8 | side as u8
                | u8::from(recipe.source.is_data()) << 1
                | u8::from(recipe.frequency == ShadingFrequency::Never) << 2
        }
    }
}

fn tool(instance: &Instance, role: Role, antialiased: bool) -> (Brush, Option<Arc<Shader>>) {
    let look = instance.look;
    let round = |width: Option<f32>| Tip::Round(width.unwrap_or(1.0));
    match role {
        Role::Dots => {
            let mut brush = Brush::new(look, Pen::Marker, round(dot_size(look)), antialiased);
            brush.stamp_key = Snapped::of(look);
            (brush, None)
        }
        Role::Lines(pen) => {
            (Brush::new(look, pen, round(solid_width(look, pen)), antialiased), None)
        }
        Role::Glyphs => (Brush::new(look, Pen::Text, Tip::Glyph, antialiased), None),
        Role::Interiors(side, recipe) => {
            let shader = (recipe.frequency != ShadingFrequency::Never)
                .then(|| Shader::for_surface(look, side, instance.tables, recipe.source));
            let InteriorBundle { style, style_index, .. } = look.side(side).interior;
            if style != InteriorStyle::Hatch {
                return (
                    Brush::new(look, Pen::Interior, Tip::Fill, antialiased),
                    shader.map(Arc::new),
                );
            }
            let mut brush = Brush::new(
                look,
                Pen::Interior,
                round(solid_width(look, Pen::Interior)),
                antialiased,
            );
            brush.hatch.extend(Family::of(style_index, look.viewing.device.nominal));
            (brush, shader.map(Arc::new))
        }
    }
}

fn palette_of(instance: &Instance, group: &Group) -> impl Iterator<Item = Rgba> {
    group.palette.iter().map(|&slot| match group.role {
        Role::Interiors(Side::Back, _) => instance.back_colour(),
        role => instance.slot_colour(slot as u16, role.pen()),
    })
}
