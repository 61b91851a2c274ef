//! Packs the figures of a batch.

use super::plan::Interiors;
use super::sorting::{order_of_members, spatial_order};
use super::{GroupBuilder, Layout, Needs, Packed, Plan, Role};
use crate::traverse::project::{TextLayout, has_edges};
use crate::traverse::rules::{edges::Edges, facing::Facet};
use crate::traverse::{Content, Detail, Figure, Instance, Member, figures};
use phigs_geometry::Point;
use phigs_geometry::lanes::LANES;
use phigs_geometry::outline::rings;
use phigs_host::memory;
use phigs_model::{Class, Facets, Pen, SurfaceCurves, Topology};
use std::{mem::take, sync::Arc};

pub(super) struct Packer<'a> {
    pub instance: &'a Instance<'a>,
    pub plan: &'a Plan,
    pub needs: Needs,
    builders: Vec<GroupBuilder>,
    /// The builder for areas that need nothing but their corners, once there is one.
    plain_quads: Option<usize>,
    /// How many points the batch has, as a first guess for each group.
    weight: usize,
    pub points: Vec<Point>,
    edges: Edges,
    /// Edges that follow each other.
    chain: Vec<Point>,
}

pub(super) fn pack(instance: &Instance, plan: &Arc<Plan>) -> Packed {
    let batch = instance.batch;
    let (members, weight) = (&batch.members, batch.weight());
    let mut packer = Packer {
        instance,
        plan,
        needs: Needs::default(),
        builders: Vec::new(),
        plain_quads: None,
        weight,
        points: Vec::new(),
        edges: Edges::default(),
        chain: Vec::new(),
    };
    let mut unpacked = Vec::new();
    let small = batch.class == Class::Text || weight <= LANES * members.len();
    let order = small.then(|| order_of_members(instance)).flatten();
    for place in 0..members.len() {
        let index = order.as_ref().map_or(place as u32, |order| order[place]);
        let member = &members[index as usize];
        if packer.add_plain_quad(member) {
            continue;
        }
        let mut whole = true;
        figures(instance, member, &mut |figure| match plan.packs(&figure) {
            true => {
                whole &= !(plan.lined && has_edges(&figure));
                packer.add(member, figure);
            }
            false => whole = false,
        });
        if !whole {
            unpacked.push(index);
        }
        if let Some(detail) = Detail::of(instance, batch.content(member)) {
            packer.needs.details.push((index, detail));
        }
    }
    let Packer { mut needs, builders, .. } = packer;
    if !needs.details.is_empty()
        && matches!(*instance.look.surface.curves, SurfaceCurves::Levels { in_world: true, .. })
    {
        needs.to_world = Some(instance.to_world());
    }
    // Collecting would keep the builders' allocation, which is a hundred times too large.
    let mut groups = Vec::with_capacity(builders.len());
    groups.extend(builders.into_iter().map(GroupBuilder::finish));
    groups.iter_mut().for_each(|group| group.is_scattered = order.is_some());
    let needs = (!needs.is_empty()).then(|| Box::new(needs));
    Packed { groups: groups.into(), unpacked: unpacked.into(), plan: plan.clone(), needs }
}

impl Packer<'_> {
    /// The builder for a role and layout, ready for `member`'s primitives.
    #[inline]
    pub fn builder(&mut self, member: &Member, role: Role, layout: Layout) -> &mut GroupBuilder {
        let known = self
            .builders
            .iter()
            .position(|builder| (builder.group.role, builder.group.layout) == (role, layout));
        let index = known.unwrap_or_else(|| {
            let mut builder = GroupBuilder::new(role, layout);
            // The weight of a text is that of drawing it, and far more than its frames take.
            let is_guessed = self.builders.len() < 2 && role != Role::Glyphs;
            builder.reserve(if is_guessed { self.weight } else { 0 });
            if matches!(role, Role::Interiors(_, recipe) if recipe.is_one_colour())
                && layout == Layout::Quads
                && !self.plan.sided
                && !(self.plan.edges && self.instance.tables.conventions.fill_areas_have_edges)
                && matches!(self.instance.batch.content(member), Content::Points(_))
            {
                self.plain_quads = Some(self.builders.len());
            }
            self.builders.push(builder);
            self.builders.len() - 1
        });
        self.builders[index].tag(member.ordinal(role.pen()), member.slot(role.pen()).into());
        &mut self.builders[index]
    }

    /// The commonest primitive of all goes straight to the builder of the last one like it.
    #[inline(always)]
    fn add_plain_quad(&mut self, member: &Member) -> bool {
        let content = self.instance.batch.content(member);
        let (Some(index), Content::Points(&[a, b, c, d])) = (self.plain_quads, content) else {
            return false;
        };
        let builder = &mut self.builders[index];
        builder.tag(member.ordinal(Pen::Interior), member.slot(Pen::Interior).into());
        builder.add_quad([a, b, c, d]);
        true
    }

    #[inline]
    fn add(&mut self, member: &Member, figure: Figure) {
        match figure {
            Figure::Polyline { pen: Pen::Edge, .. } if !self.plan.edges => {}
            Figure::Polyline { pen, points, .. } => self.add_polyline(member, pen, points),
            Figure::Markers(points) => {
                let builder = self.builder(member, Role::Dots, Layout::Points);
                match spatial_order(points.len(), |index| points[index]) {
                    Some(order) => {
                        order.iter().for_each(|&index| builder.add_dot(points[index as usize]))
                    }
                    None => points.iter().for_each(|&point| builder.add_dot(point)),
                }
            }
            Figure::Text(text) => {
                let layout = TextLayout::of(text, self.instance.look);
                let builder = self.builder(member, Role::Glyphs, Layout::Quads);
                layout.for_each_glyph(|_, glyph, frame| builder.add_glyph(glyph, frame));
            }
            Figure::Area { points, ends, has_edges } => {
                match &self.plan.interiors {
                    Some(Interiors::Filled(recipes)) => {
                        self.add_area(member, recipes, points, ends)
                    }
                    _ => self.add_outline(member, Pen::Interior, points, ends),
                }
                if has_edges && self.plan.edges {
                    self.add_outline(member, Pen::Edge, points, ends);
                }
            }
            Figure::Facets(facets) => {
                match &self.plan.interiors {
                    Some(Interiors::Filled(recipes)) => self.add_facets(member, recipes, facets),
                    _ => self.add_facet_sides(member, Pen::Interior, facets),
                }
                if self.plan.edges {
                    self.add_facet_sides(member, Pen::Edge, facets);
                }
            }
            Figure::Cells(_) | Figure::Annotation(_) => {}
        }
    }

    #[inline]
    fn add_chain(
        &mut self,
        member: &Member,
        pen: Pen,
        points: impl Iterator<Item = Point> + Clone,
    ) {
        self.builder(member, Role::Lines(pen), Layout::Chain).add_chain(points, |_, _, _| {});
    }

    #[inline]
    fn add_polyline(&mut self, member: &Member, pen: Pen, points: &[Point]) {
        self.builder(member, Role::Lines(pen), Layout::Chain).add_polyline(points);
    }

    fn add_outline(&mut self, member: &Member, pen: Pen, points: &[Point], ends: &[u32]) {
        rings(points, ends).for_each(|ring| self.add_chain(member, pen, ring));
    }

    /// Only edges heed the edge flags. All the sides of a mesh make long lines, which pack better.
    fn add_facet_sides(&mut self, member: &Member, pen: Pen, facets: &Facets) {
        let all = pen != Pen::Edge || facets.edge_flags.is_empty();
        if let Topology::Mesh { columns: columns @ 2.., rows: 2.. } = facets.topology
            && all
        {
            let (points, columns) = (&facets.points, columns as usize);
            points.chunks(columns).for_each(|row| self.add_polyline(member, pen, row));
            (0..columns).for_each(|column| {
                self.add_chain(member, pen, points[column..].iter().step_by(columns).copied())
            });
            return;
        }
        let (mut points, mut edges, mut chain) =
            (take(&mut self.points), take(&mut self.edges), take(&mut self.chain));
        edges.begin(false);
        Facet::for_each(facets, &mut points, |facet| match pen {
            Pen::Edge => edges.for_each_new(&facet, |side| {
                let [from, to] = side.map(|end| facet.points[end]);
                if chain.last() != Some(&from) {
                    self.add_polyline(member, pen, &chain);
                    chain.clear();
                    chain.push(from);
                }
                memory::push(&mut chain, to);
            }),
            _ => self.add_outline(member, pen, facet.points, facet.ends),
        });
        self.add_polyline(member, pen, &chain);
        chain.clear();
        (self.points, self.edges, self.chain) = (points, edges, chain);
    }
}
