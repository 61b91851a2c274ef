//! Makes the items of caps. Each inherits from the last facet of its solid that was cut, and has
//! that facet's place in the network, so it is lit, filtered and picked as the solid is.

use super::cuts::{Carried, End, Source};
use super::loops::Loop;
use super::nesting::Flat;
use super::{CapPart, asked, triangles};
use crate::traverse::{Context, Item, RunBuilder};
use nalgebra::{Vector3, Vector4};
use phigs_geometry::outline::clip::ExactPlane;
use phigs_geometry::{Matrix, Vector};
use phigs_host::memory;
use phigs_model::{
    Aspect, AspectSource, Attribute, Attributes, CapStyle, Caps, Colour, Colours, Culling, Dim,
    Facets, InteriorStyle, Pen, Primitive, Properties, Side, Topology, reflectance,
};
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// The rising and the falling hatch, which tell neighbouring parts apart.
const USUAL_HATCHES: [i32; 2] = [3, 4];

/// How an item of a cap differs from its solid.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    /// With the solid's own colours, or else with this index.
    Fill(Option<i32>),
    /// In the colour of the background, under a hatch that would not show on the solid's.
    Blank,
    Hatch(i32),
    Edges,
}

pub struct Maker<'a> {
    items: &'a [Item],
    usual: Caps,
    builder: RunBuilder,
    /// By the addresses of the attributes and the style that they were made from.
    attributes: FxHashMap<(usize, usize, Role), Arc<Attributes>>,
    made: Vec<(usize, Item)>,
}

impl<'a> Maker<'a> {
    pub fn new(items: &'a [Item], usual: Caps) -> Self {
        let (builder, attributes, made) = Default::default();
        Self { items, usual, builder, attributes, made }
    }

    /// Each item, after the place of the one that it follows.
    pub fn finish(self) -> Vec<(usize, Item)> {
        self.made
    }

    /// The colour of a facet's interior, unless its vertices have their own.
    pub fn colour(&self, source: &Source) -> Colour {
        source.carried.colour.unwrap_or_else(|| self.pen_colour(source, Pen::Interior))
    }

    fn pen_colour(&self, Source { place, member, .. }: &Source, pen: Pen) -> Colour {
        let Item { run, context, .. } = &self.items[place.0];
        run.colour(member.slot(pen)).unwrap_or(context.colours[pen as usize])
    }

    /// Caps what is within an odd number of `loops`, which lie in `plane`.
    pub fn add(&mut self, source: &Source, plane: &ExactPlane, loops: &[Loop]) {
        let mut corners = Vec::from_iter(loops.iter().flat_map(|it| &it.corners).copied());
        let Some(first) = corners.first() else { return };
        let origin: Vector3<f32> = Vector4::from(first.at).xyz().cast();
        let ends = Vec::from_iter(loops.iter().scan(0, |end, it| {
            *end += it.corners.len() as u32;
            Some(*end)
        }));
        let normal: Vector = (-Vector4::from(*plane).xyz()).cast().into();
        let facets = |corners: &[End], topology: Topology| {
            let point =
                |it: &End| (Vector4::from(it.at).xyz() - origin.cast::<f64>()).cast::<f32>().into();
            let points = Vec::from_iter(corners.iter().map(point));
            let normals = vec![normal; topology.facet_count(points.len())];
            let facet = Properties { normals, ..Properties::default() };
            let (vertex, edge_flags) = Default::default();
            Facets { dim: Dim::Three, topology, points, vertex, facet, edge_flags }
        };
        let outline = facets(&corners, Topology::AreaSet { ends: ends.clone() });

        let owner = &self.items[source.place.0];
        let Caps { style, hatch, colour } =
            asked(owner, &owner.run.batches[source.place.1], self.usual);
        let (chosen, mut fill) = ((colour >= 0).then_some(colour), outline.clone());
        let carried = |corners: &[End]| properties(corners.iter().map(|it| &it.carried));
        if chosen.is_none() {
            if carried(&corners) != Properties::default()
                && let Some(triangles) = triangles::fill(&mut corners, &ends, &Flat::of(plane))
            {
                let (vertex, edge_flags) = (carried(&corners), vec![false; 3 * triangles.len()]);
                let bare = facets(&corners, Topology::Triangles(triangles));
                fill = Facets { vertex, edge_flags, ..bare };
            }
            let each = std::iter::repeat_n(&source.carried, fill.facet_count());
            fill.facet = Properties { normals: fill.facet.normals, ..properties(each) };
        }
        let over = match (style, hatch) {
            (CapStyle::Hatched, 0) => {
                let part = owner.run.assembly.as_ref().map(|all| 1 + all.index_of(&source.member));
                let turn = owner.visit.unwrap_or(0) as usize + part.unwrap_or(0);
                Some(Role::Hatch(USUAL_HATCHES[turn % 2]))
            }
            (CapStyle::Hatched, _) => Some(Role::Hatch(hatch)),
            _ => (!fill.edge_flags.is_empty()).then_some(Role::Edges),
        };
        let colour = chosen.map_or(self.pen_colour(source, Pen::Interior), Colour::Index);
        let hides_hatch = style == CapStyle::Hatched
            && fill == outline
            && colour == self.pen_colour(source, Pen::Edge);
        self.push(source, if hides_hatch { Role::Blank } else { Role::Fill(chosen) }, fill, origin);
        if let Some(role) = over {
            self.push(source, role, outline, origin);
        }
    }

    fn push(&mut self, source: &Source, role: Role, facets: Facets, origin: Vector3<f32>) {
        let owner = &self.items[source.place.0];
        let (inherited, style) =
            (&owner.context.attributes, &owner.run.batches[source.place.1].style);
        let key = (Arc::as_ptr(inherited).addr(), Arc::as_ptr(style).addr(), role);
        let attributes = self.attributes.entry(key).or_insert_with(|| {
            let mut attributes = Attributes::clone(inherited);
            style.iter().for_each(|attribute| attributes.set(attribute));
            role.restyle(&mut attributes);
            Arc::new(attributes)
        });
        let mut context =
            Context { attributes: attributes.clone(), ..Context::clone(&owner.context) };
        let edge = self.pen_colour(source, Pen::Edge);
        let (part, interior) = match role {
            Role::Fill(None) => (CapPart::Fill, self.pen_colour(source, Pen::Interior)),
            Role::Fill(Some(index)) => (CapPart::Fill, Colour::Index(index)),
            Role::Blank => (CapPart::Fill, Colour::Index(0)),
            Role::Hatch(_) | Role::Edges => (CapPart::Outline, edge),
        };
        context.colours[Pen::Interior as usize] = interior;
        context.colours[Pen::Edge as usize] = edge;
        let primitive = Primitive::Facets(Arc::new(facets));
        let (run, step) = owner.standing_in(&source.member, primitive, &mut self.builder);
        context.pick_identifier = step.pick_identifier;
        (context.clipping, context.cap) = (false, Some(part));

        let item = Item {
            context: Arc::new(context),
            to_world: Matrix::new_translation(&origin),
            remainder: [0.0; 3],
            position: step.position,
            // It shares the last of the run's numbers, so that no later item needs new ones.
            sequence: owner.sequence.saturating_add(2 * (owner.run.length - run.length)),
            run: Arc::new(run),
            ..owner.clone()
        };
        memory::push(&mut self.made, (source.place.0, item));
    }
}

impl Role {
    fn restyle(self, attributes: &mut Attributes) {
        // A cap's front faces outwards, whichever way the program winds its facets.
        attributes.distinguishing = false;
        if attributes.culling == Culling::FrontFacing {
            attributes.culling = Culling::BackFacing;
        }
        let mut set = |aspect: Aspect, value: Option<Attribute>| {
            attributes.set(&Attribute::Source(aspect, AspectSource::Individual));
            value.iter().for_each(|value| attributes.set(value));
        };
        let style = |style| Some(Attribute::InteriorStyle(Side::Front, style));
        if self != Self::Fill(None) {
            set(Aspect::InteriorColourIndex, None);
        }
        if !matches!(self, Self::Fill(_)) {
            let unlit = Attribute::ReflectanceModel(Side::Front, reflectance::NONE);
            set(Aspect::ReflectanceModel, Some(unlit));
        }
        match self {
            Self::Hatch(index) => {
                let index = Attribute::InteriorStyleIndex(Side::Front, index);
                set(Aspect::InteriorStyle, style(InteriorStyle::Hatch));
                set(Aspect::InteriorStyleIndex, Some(index));
                set(Aspect::EdgeFlag, Some(Attribute::EdgeFlag(true)));
            }
            Self::Edges => set(Aspect::InteriorStyle, style(InteriorStyle::Empty)),
            Self::Fill(_) | Self::Blank => {}
        }
    }
}

/// The colours, if all are of one kind, and the data values that all have.
fn properties<'a>(all: impl Iterator<Item = &'a Carried> + Clone) -> Properties {
    let colours = match all.clone().next().and_then(|first| first.colour) {
        Some(Colour::Direct(model, _)) => {
            let components = all.clone().map(|it| match it.colour? {
                Colour::Direct(own, components) if own == model => Some(components),
                _ => None,
            });
            components.collect::<Option<Vec<_>>>().map(|all| {
                let values = all.iter().flat_map(|it| &it[..model.components()]);
                Colours::Direct(model, values.copied().collect())
            })
        }
        _ => {
            let indices = all.clone().map(|it| match it.colour? {
                Colour::Index(index) => Some(index),
                Colour::Direct(..) => None,
            });
            indices.collect::<Option<_>>().map(Colours::Indices)
        }
    };
    let width = all.clone().map(|it| it.data().len()).min().unwrap_or(0);
    Properties {
        colours: colours.unwrap_or_default(),
        normals: Vec::new(),
        data: all.flat_map(|it| &it.data()[..width]).copied().collect(),
        data_width: width as u32,
    }
}
