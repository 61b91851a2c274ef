//! The long argument lists of the primitives "with data", in groups.

use super::colours::ColourType;
use crate::counts::{affordable, affordable_rows};
use crate::fortran::arguments::*;
use crate::fortran::numbering::DATA_FLAGS;
use phigs_model::errors::{self, plus};
use phigs_model::{Dim, Facets, Primitive, Properties, Result, Topology};

/// For each value of a facet or vertex flag: whether there are colours, normals and data.
pub const CARRIED: [[bool; 3]; 8] = [
    [false, false, false],
    [true, false, false],
    [false, true, false],
    [false, false, true],
    [true, true, false],
    [true, false, true],
    [false, true, true],
    [true, true, true],
];

/// What facets or vertices carry: the flag, indices, components, normals, data length and data.
/// Only the arrays that the flag names are read.
pub struct Carried(
    pub In<i32>,
    pub InArray<i32>,
    pub InArray<f32>,
    pub [InArray<f32>; 3],
    pub In<i32>,
    pub InArray<f32>,
);

pub struct FacetArguments {
    pub colour_type: ColourType,
    pub facet: Carried,
    /// EFLAG and EDATA.
    pub edges: (In<i32>, InArray<i32>),
    pub points: (InArray<f32>, InArray<f32>, Option<InArray<f32>>),
    pub vertex: Carried,
}

impl Carried {
    unsafe fn get(&self, count: usize, colour_type: ColourType) -> Result<Properties> {
        let &Self(flag, indices, components, [x, y, z], data_length, data) = self;
        let carried =
            usize::try_from(DATA_FLAGS.read(flag.get())).ok().and_then(|flag| CARRIED.get(flag));
        let &[has_colours, has_normals, has_data] =
            carried.ok_or_else(|| errors::BAD_ENUMERATION.about(flag.get()))?;
        let mut properties = Properties::default();
        if has_colours {
            properties.colours = colour_type.colours(count, indices, components)?;
        }
        if has_normals {
            properties.normals = each_point(count, x, y, Some(z)).collect();
        }
        if has_data {
            let width = data_length.count()?;
            properties.data = data.slice(affordable_rows(count, width)?).to_vec();
            properties.data_width = width as u32;
        }
        Ok(properties)
    }
}

impl FacetArguments {
    /// The primitive with this topology and number of points.
    pub unsafe fn primitive(&self, (topology, count): (Topology, usize)) -> Result<Primitive> {
        let ((x, y, z), (has_flags, flags)) = (self.points, self.edges);
        let flags = flags.slice(if has_flags.flag()? { topology.edge_count(count) } else { 0 });
        let facets = Facets {
            dim: if z.is_some() { Dim::Three } else { Dim::Two },
            points: each_point(count, x, y, z).collect(),
            vertex: self.vertex.get(count, self.colour_type)?,
            facet: self.facet.get(topology.facet_count(count), self.colour_type)?,
            // A mesh's array has places for edges that it lacks, which programs need not set.
            edge_flags: flags.iter().map(|&flag| flag != 0).collect(),
            topology,
        };
        Ok(Primitive::Facets(facets.into()))
    }
}

/// Fortran counts vertices from 1.
unsafe fn vertex_indices(indices: InArray<i32>, count: usize) -> Result<Vec<u32>> {
    let indices = indices.slice(affordable(count)?);
    let least = indices.iter().copied().min().unwrap_or(1);
    plus::BAD_VERTEX_INDEX.unless(least >= 1, least)?;
    Ok(indices.iter().map(|&index| index as u32 - 1).collect())
}

pub unsafe fn area_set(npl: In<i32>, ixa: InArray<i32>) -> Result<(Topology, usize)> {
    let ends = list_ends(npl, ixa)?;
    let count = last_end(&ends);
    Ok((Topology::AreaSet { ends }, count))
}

pub unsafe fn area_sets(
    [nfs, np]: [In<i32>; 2],
    [nf, ixa, vind]: [InArray<i32>; 3],
) -> Result<(Topology, usize)> {
    let facet_ends = list_ends(nfs, nf)?;
    let contour_ends =
        ixa.slice(last_end(&facet_ends)).iter().map(|&end| end as u32).collect::<Vec<_>>();
    let indices = vertex_indices(vind, last_end(&contour_ends))?;
    Ok((Topology::AreaSets { facet_ends, contour_ends, indices }, np.count()?))
}

pub unsafe fn triangles(
    ntri: In<i32>,
    np: In<i32>,
    vind: InArray<i32>,
) -> Result<(Topology, usize)> {
    let indices = vertex_indices(vind, 3 * ntri.count()?)?;
    Ok((Topology::Triangles(indices.as_chunks().0.to_vec()), np.count()?))
}

pub unsafe fn mesh(nc: In<i32>, nr: In<i32>) -> Result<(Topology, usize)> {
    let (columns, rows) = (nc.count()?, nr.count()?);
    Ok((
        Topology::Mesh { columns: columns as u32, rows: rows as u32 },
        affordable_rows(rows, columns)?,
    ))
}
