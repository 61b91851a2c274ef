//! Packs filled areas and facets, with the colours, normals and data that their recipe reads.

use super::packer::Packer;
use super::{Carried, GroupBuilder, Layout, Place, Role, transposed};
use crate::traverse::Member;
use crate::traverse::rules::colours::{Intrinsic, own_colour, own_data};
use crate::traverse::rules::facing::{Facet, are_inverted};
use crate::traverse::rules::world::centre;
use crate::traverse::shade::{Recipe, ShadingFrequency};
use phigs_geometry::lanes::{Aligned, LANES, cross, difference, dot};
use phigs_geometry::outline::{Crossing, for_each_quad, for_each_triangle};
use phigs_geometry::{Point, is_finite};
use phigs_host::memory;
use phigs_model::{ColourSource, Colours, Facets, Properties, Side, Tables, Topology};

/// Narrower meshes would leave most lanes of a grid empty.
const NARROWEST_GRID: u32 = 8;

/// What one side of a set of facets is packed from.
struct Surface<'a> {
    recipe: Recipe,
    tables: &'a Tables,
    sided: bool,
}

fn filled_sides(recipes: &[Option<Recipe>; 2]) -> impl Iterator<Item = (Side, Recipe)> {
    [Side::Front, Side::Back]
        .into_iter()
        .zip(*recipes)
        .filter_map(|(side, recipe)| Some((side, recipe?)))
}

impl Packer<'_> {
    #[inline]
    pub fn add_area(
        &mut self,
        member: &Member,
        recipes: &[Option<Recipe>; 2],
        points: &[Point],
        ends: &[u32],
    ) {
        let (tables, sided) = (self.instance.tables, self.plan.sided);
        for (side, recipe) in filled_sides(recipes) {
            let builder = self.builder(member, Role::Interiors(side, recipe), Layout::Quads);
            match (points, ends) {
                (&[a, b, c, d], [4]) if recipe.frequency == ShadingFrequency::Never && !sided => {
                    builder.add_quad([a, b, c, d]);
                }
                _ => Surface { recipe, tables, sided }
                    .add(builder, &Facet { points, ends, of: None }),
            }
        }
    }

    pub fn add_facets(&mut self, member: &Member, recipes: &[Option<Recipe>; 2], facets: &Facets) {
        for (side, _) in filled_sides(recipes) {
            let recipe = self.recipe(side, facets);
            let surface = Surface { recipe, tables: self.instance.tables, sided: self.plan.sided };
            let role = Role::Interiors(side, recipe);
            let in_order = !self.plan.depth_tested && !recipe.is_one_colour();
            match facets.topology {
                Topology::Mesh { columns: columns @ NARROWEST_GRID.., .. }
                    if surface.suits_grid(facets) =>
                {
                    surface.add_grid(
                        self.builder(member, role, Layout::Grid),
                        facets,
                        columns as usize,
                        in_order,
                    );
                }
                _ => {
                    let mut points = std::mem::take(&mut self.points);
                    let builder = self.builder(member, role, Layout::Quads);
                    Facet::for_each(facets, &mut points, |facet| surface.add(builder, &facet));
                    self.points = points;
                }
            }
        }
    }

    /// Also notes what the packets will depend on.
    fn recipe(&mut self, side: Side, facets: &Facets) -> Recipe {
        let (look, tables) = (self.instance.look, self.instance.tables);
        let kind = |facets: &Facets| {
            [&facets.vertex, &facets.facet].map(|own| {
                (
                    own.colours.is_empty(),
                    own.normals.is_empty(),
                    own.data.is_empty(),
                    own.data_width,
                )
            })
        };
        let is_indexed = |own: &Properties| matches!(&own.colours, Colours::Indices(indices) if !indices.is_empty());
        if self.needs.colours.is_none() && (is_indexed(&facets.vertex) || is_indexed(&facets.facet))
        {
            self.needs.colours = Some(tables.colours.clone());
        }
        if let Some((.., recipe)) = self
            .needs
            .recipes
            .iter()
            .find(|known| known.1 == side && kind(&known.0) == kind(facets))
        {
            return *recipe;
        }
        let recipe = Recipe::new(look, side, tables, Some(facets));
        self.needs.recipes.push((token(facets), side, recipe));
        recipe
    }
}

/// Facets with no geometry, that carry the same kinds of value as `facets`.
fn token(facets: &Facets) -> Facets {
    let [vertex, facet] = [&facets.vertex, &facets.facet].map(|own| Properties {
        colours: Colours::Indices(vec![1; own.colours.len().min(1)]),
        normals: own.normals.iter().take(1).copied().collect(),
        data: own.data.iter().take(1).copied().collect(),
        data_width: own.data_width,
    });
    Facets {
        dim: facets.dim,
        topology: Topology::Strip,
        points: Vec::new(),
        vertex,
        facet,
        edge_flags: Vec::new(),
    }
}

/// Whether `points` make a quadrilateral that turns opposite ways at both pairs of opposite corners.
#[inline]
fn is_bow_tie(points: &[Point]) -> bool {
    let &[a, b, c, d] = points else { return false };
    let turn = |before, at, after| cross(difference(at, before), difference(after, at));
    dot(turn(d, a, b), turn(b, c, d)) < 0.0 && dot(turn(a, b, c), turn(c, d, a)) < 0.0
}

impl Surface<'_> {
    fn has_facet_colours(&self) -> bool {
        self.recipe.source != ColourSource::Aspect && !self.recipe.interpolated
    }

    /// Neighbours in a grid share their corners' values.
    fn suits_grid(&self, facets: &Facets) -> bool {
        let Recipe { frequency, vertex_normals, .. } = self.recipe;
        let shares =
            !self.has_facet_colours() && (frequency == ShadingFrequency::Never || vertex_normals);
        shares && facets.facet.normals.is_empty()
    }

    /// Writes the colour or data that `facet` has at a place on its outline.
    #[inline]
    fn set_intrinsic(&self, carried: &mut Carried, place: Place, facet: &Facet, at: Crossing) {
        let values =
            at.value(|corner| match Intrinsic::of(facet, corner, &self.recipe, self.tables) {
                Some(Intrinsic::Colour(colour)) => colour,
                Some(Intrinsic::Data([first, second])) => [first, second, 0.0, 0.0],
                None => [0.0; 4],
            });
        match self.recipe.source.is_data() {
            true => place.set(&mut carried.data, [values[0], values[1]]),
            false => place.set(&mut carried.colours, values),
        }
    }

    fn add(&self, builder: &mut GroupBuilder, facet: &Facet) {
        let Facet { points, ends, of } = *facet;
        if points.len() < 3 || !points.iter().all(is_finite) {
            return;
        }
        let Recipe { interpolated, vertex_normals, lit_at_centre, frequency, .. } = self.recipe;
        let normal = (self.sided || frequency != ShadingFrequency::Never).then(|| facet.normal());
        let inverted = normal
            .is_some_and(|normal| vertex_normals && are_inverted(facet.vertex_normals(), normal));
        let centre = lit_at_centre.then(|| centre(points));
        let mut add_piece = |piece: [Crossing; 4]| {
            let corners = piece.map(|at| at.value(|corner| points[corner]));
            let (first, group) = (builder.add_quad(corners), &mut builder.group);
            for (corner, at) in piece.into_iter().enumerate() {
                let place = Place { block: first.block + corner, ..first };
                if interpolated {
                    self.set_intrinsic(&mut group.vertex, place, facet, at);
                }
                if let Some((facets, _, indices)) = of.filter(|_| vertex_normals) {
                    let normal =
                        at.value(|corner| facets.vertex.normals[indices[corner].vertex as usize]);
                    place.set(&mut group.vertex.normals, normal);
                }
            }
            let place = Place { block: group.packets.len() - 1, ..first };
            group.packets[place.block].flagged |= u16::from(inverted) << place.lane;
            if self.has_facet_colours() {
                self.set_intrinsic(&mut group.facet, place, facet, Crossing::at(0));
            }
            if let Some(normal) = normal {
                place.set(&mut group.facet.normals, normal);
                if corners[0] != points[0] {
                    place.set(&mut group.to_first_points, difference(points[0], corners[0]));
                }
            }
            if let Some(centre) = centre {
                place.set(&mut group.facet.positions, centre);
            }
        };
        // The kernels cannot halve a bow tie, and no one plane fits what its corners carry.
        if (interpolated || vertex_normals) && is_bow_tie(points) {
            for_each_triangle(points, ends, |[a, b, c]| add_piece([a, b, c, c]));
        } else {
            for_each_quad(points, ends, add_piece);
        }
    }

    /// In strips of fifteen facets that run down all the rows, or down only one if the facets must
    /// stay `in_order`.
    fn add_grid(
        &self,
        builder: &mut GroupBuilder,
        facets: &Facets,
        columns: usize,
        in_order: bool,
    ) {
        let Recipe { interpolated, vertex_normals, source, .. } = self.recipe;
        let rows = facets.points.len() / columns;
        let (bands, height) = if in_order { (rows.saturating_sub(1), 2) } else { (1, rows) };
        let blocks = (columns - 1).div_ceil(LANES - 1) * bands * height;
        let carried = &mut builder.group.vertex;
        memory::reserve(&mut carried.normals, if vertex_normals { blocks } else { 0 });
        match interpolated {
            true if source.is_data() => memory::reserve(&mut carried.data, blocks),
            true => memory::reserve(&mut carried.colours, blocks),
            false => {}
        }
        let strips = (0..bands)
            .flat_map(|band| (0..columns - 1).step_by(LANES - 1).map(move |first| (band, first)));
        for (band, first) in strips {
            for step in 0..height {
                let start = (band + step) * columns + first;
                let row = start..start + LANES.min(columns - first);
                builder.add_row(&facets.points[row.clone()], step != 0);
                let (own, carried) = (&facets.vertex, &mut builder.group.vertex);
                if vertex_normals {
                    carried
                        .normals
                        .push(Aligned(transposed(own.normals[row.clone()].iter().copied())));
                }
                match interpolated {
                    true if source.is_data() => carried.data.push(Aligned(transposed(
                        row.map(|index| own_data(own, index, &self.recipe)),
                    ))),
                    true => carried.colours.push(Aligned(transposed(
                        row.map(|index| own_colour(own, index, &self.recipe, self.tables)),
                    ))),
                    false => {}
                }
            }
        }
    }
}
