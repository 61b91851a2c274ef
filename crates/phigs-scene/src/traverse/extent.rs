//! The extent of a structure network.

use super::project::text_box;
use super::{Content, Device, Figure, Instance, Item, Member, Resolver, conics, figures};
use phigs_geometry::{Bounds, Point, homogeneous};
use phigs_model::{Primitive, Tables};

/// The box, in world coordinates, around the primitives of `items` that `tables` leave visible, or
/// around those of one view. It takes no account of clipping, shadows, or the sizes of markers and
/// annotation, which are not in world coordinates.
pub fn world_extent(items: &[Item], tables: &Tables, view_index: Option<i32>) -> Bounds {
    let mut extent = Bounds::EMPTY;
    for_each_extent(items, tables, view_index, |own| extent = extent.union(&own));
    extent
}

/// Gives the box of each primitive that [`world_extent`] counts.
pub fn for_each_extent(
    items: &[Item],
    tables: &Tables,
    view_index: Option<i32>,
    mut visit: impl FnMut(Bounds),
) {
    let mut resolver = Resolver::new(tables, Device::fitting([1; 2], [1; 2]));
    for item in items {
        let in_view = view_index.is_none_or(|index| index == item.context.view_index);
        if !in_view || item.context.shadow.is_some() || !resolver.is_visible(item) {
            continue;
        }
        for batch in &item.run.batches {
            let instance = resolver.instance(item, batch);
            let to_world = instance.to_world();
            for member in &batch.members {
                let mut extent = Bounds::EMPTY;
                outermost_points(&instance, member, &mut |points: &[Point]| {
                    for &point in points {
                        let [x, y, z, w] = homogeneous(&to_world, point);
                        extent = extent.union(&Bounds::around(&[[x / w, y / w, z / w]]));
                    }
                });
                visit(extent);
            }
        }
    }
}

pub(super) fn outermost_points(
    instance: &Instance,
    member: &Member,
    include: &mut impl FnMut(&[Point]),
) {
    /// A conic's own deviation is in pixels, of which there are none here.
    const CONIC_ERROR: f64 = 1e-4;
    if let Content::Primitive(Primitive::Conic(conic)) = instance.batch.content(member) {
        return include(&conics::points(conic, CONIC_ERROR).0);
    }
    figures(instance, member, &mut |figure| match figure {
        Figure::Polyline { points, .. } | Figure::Markers(points) | Figure::Area { points, .. } => {
            include(points);
        }
        Figure::Facets(facets) => include(&facets.points),
        Figure::Cells(array) => {
            let [p, q, r] = array.corners;
            include(&[p, q, r, [0, 1, 2].map(|axis| q[axis] + r[axis] - p[axis])]);
        }
        Figure::Text(text) => include(&text_box(text, instance.look)),
        Figure::Annotation(annotation) => include(&[annotation.reference]),
    });
}
