//! Hidden-line drawings. Areas have the colour of the background, so that they only hide, and
//! their edges and silhouettes are drawn.

use super::areas::side_shown;
use super::finish::Finishes;
use super::pens::Nib;
use super::{Job, Projector};
use crate::traverse::rules::{edges::is_crease, facing::Facet};
use crate::traverse::{Member, Paint, ShapeSink, Vertex};
use phigs_geometry::lanes::{cross, difference};
use phigs_geometry::outline::for_each_triangle;
use phigs_geometry::{Vector, is_finite};
use phigs_host::memory;
use phigs_model::{Colour, Facets, Pen};
use rustc_hash::FxHashMap;

impl Projector {
    /// Hides what is behind a facet, and says whether it escaped culling. `visit` is given its
    /// triangles in any case.
    pub(super) fn mask(
        &mut self,
        job: &Job,
        finishes: &Finishes,
        facet: &Facet,
        sink: &mut dyn ShapeSink,
        mut visit: impl FnMut([Vertex; 3]),
    ) -> bool {
        let shown = side_shown(facet, job, finishes).is_some();
        if facet.points.len() < 3 || !facet.points.iter().all(is_finite) {
            return shown;
        }
        let tables = job.instance.tables;
        let [red, green, blue, _] =
            if tables.white_paper.is_some() { [1.0; 4] } else { tables.rgba(Colour::Index(0)) };
        let colour = [red, green, blue, 1.0];
        let mut corners = Vec::from_iter(facet.points.iter().map(|&at| Vertex::new(at, colour)));
        corners.iter_mut().zip(facet.vertex_normals()).for_each(|(it, normal)| it.normal = normal);
        let paint = &Paint::Flat(colour);
        let is_cut_up = for_each_triangle(facet.points, facet.ends, |triangle| {
            let triangle = triangle.map(|at| Vertex::on(&corners, at));
            visit(triangle);
            if shown {
                self.fill(&job.space, &triangle, &[3], true, paint, sink);
            }
        });
        if shown && !is_cut_up {
            self.fill(&job.space, &corners, facet.ends, false, paint, sink);
        }
        shown
    }

    /// Masks a set of facets, and draws its silhouette, where it folds back, and its creases.
    pub(super) fn silhouette(
        &mut self,
        job: &Job,
        finishes: &Finishes,
        member: &Member,
        facets: &Facets,
        sink: &mut dyn ShapeSink,
    ) {
        let facing = finishes.frame(job.instance).facing;
        // By its ends, which way from each unpaired side its triangle is seen to lie. That does not
        // depend on how the triangle is wound, or on whether it shares its vertices.
        let (mut unpaired, mut folds) = (FxHashMap::default(), Vec::new());
        Facet::for_each(facets, &mut Vec::new(), |facet| {
            memory::check();
            self.mask(job, finishes, &facet, sink, |[a, b, c]| {
                for [one, other, third] in [[a, b, c], [b, c, a], [c, a, b]] {
                    let side = if one.at < other.at { [one, other] } else { [other, one] };
                    let (ends @ [from, to], normals) =
                        (side.map(|it| it.at), side.map(|it| it.normal));
                    let normal = cross(difference(to, from), difference(third.at, from));
                    if normal == [0.0; 3] {
                        return;
                    }
                    // Adding 0 makes the two zeros one.
                    let key = ends.map(|end| end.map(|value| (value + 0.0).to_bits()));
                    let lies = facing.is_back(normal, from);
                    let is_sharp =
                        |own: [Vector; 2]| (0..2).all(|it| is_crease(own[it], normals[it]));
                    match unpaired.remove(&key) {
                        Some((known, own)) if known == lies || is_sharp(own) => {
                            memory::push(&mut folds, ends)
                        }
                        Some(_) => {}
                        None => _ = unpaired.insert(key, (lies, normals)),
                    }
                }
            });
        });
        let colour = job.instance.colour(member, Pen::Edge);
        let nib = &mut Nib::new(job.instance.look, Pen::Edge);
        for ends in folds {
            self.plain_line(job, &job.space, ends, colour, nib, sink);
        }
    }
}
