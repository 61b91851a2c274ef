//! Colours as Fortran gives them: a type, and then indices or a number of components for each.

use crate::counts::affordable;
use crate::fortran::arguments::*;
use crate::fortran::numbering::colour_type;
use phigs_model::errors::{self, Fault};
use phigs_model::{Colour, ColourArray, ColourModel, Colours, Result};

/// The arguments CTYPE and NCC.
#[derive(Clone, Copy)]
pub struct ColourType(pub In<i32>, pub In<i32>);

impl ColourType {
    /// The model and the number of values for each colour, or `None` for indices.
    pub unsafe fn direct(self) -> Result<Option<(ColourModel, usize)>> {
        let Some(model) = colour_type::model(self.0.get())? else { return Ok(None) };
        let stride = self.1.count()?;
        errors::BAD_SIZE.unless(stride >= model.components(), stride)?;
        Ok(Some((model, stride)))
    }

    pub unsafe fn colour(self, index: In<i32>, components: InArray<f32>) -> Result<Colour> {
        Ok(match self.direct()? {
            Some((model, _)) => colour_type::direct(model, components.slice(model.components())),
            None => Colour::Index(index.get()),
        })
    }

    pub unsafe fn colours(
        self,
        count: usize,
        indices: InArray<i32>,
        components: InArray<f32>,
    ) -> Result<Colours> {
        let Some((model, stride)) = self.direct()? else {
            return Ok(Colours::Indices(indices.slice(count).to_vec()));
        };
        affordable(count.saturating_mul(stride) / 3)?;
        let each = components.slice(count * stride).chunks(stride);
        Ok(Colours::Direct(
            model,
            each.flat_map(|all| &all[..model.components()]).copied().collect(),
        ))
    }

    /// Fails with `empty` if there are no cells.
    pub unsafe fn array(
        self,
        cells: Cells,
        indices: InArray<i32>,
        components: InArray<f32>,
        empty: Fault,
    ) -> Result<ColourArray> {
        let Some((model, stride)) = self.direct()? else {
            return cells.colour_indices(indices, empty);
        };
        let places = |cell: usize| cell * stride..cell * stride + model.components();
        let values = cells.indices(empty)?.flat_map(places).map(|place| components.at(place));
        let [columns, rows] = cells.size.map(|length| length.get() as u32);
        Ok(ColourArray { columns, rows, colours: Colours::Direct(model, values.collect()) })
    }
}

/// Where an inquiry puts a colour: CCSBSZ, CTYPE, COLI, NCC and COLR.
#[derive(Clone, Copy)]
pub struct ColourOutput(pub In<i32>, pub Out<i32>, pub Out<i32>, pub Out<i32>, pub OutArray<f32>);

/// The same for an array of colours.
#[derive(Clone, Copy)]
pub struct ArrayOutput(
    pub In<i32>,
    pub Out<i32>,
    pub OutArray<i32>,
    pub Out<i32>,
    pub OutArray<f32>,
);

/// Writes the type of `colours`, even if their components do not fit. Gives the room for each.
unsafe fn write_type(
    colours: &Colours,
    room: In<i32>,
    [ctype, ncc]: [Out<i32>; 2],
) -> Result<usize> {
    let (room, [colour_type, components]) = (room.room()?, colour_type::of(colours));
    ctype.set(colour_type);
    ncc.set(components);
    errors::OUTPUT_TOO_SMALL.unless(components as usize <= room, room).map(|()| room)
}

impl ColourOutput {
    pub unsafe fn set(self, colour: Colour) -> Result {
        let (Self(room, ctype, coli, ncc, colr), colours) = (self, colour_type::alone(colour));
        write_type(&colours, room, [ctype, ncc])?;
        match colours {
            Colours::Indices(indices) => coli.set(indices[0]),
            Colours::Direct(_, components) => colr.set(components),
        }
        Ok(())
    }
}

impl ArrayOutput {
    /// Writes `columns` colours to each row of an array whose rows have room for `dimension`.
    pub unsafe fn set(self, colours: &Colours, columns: usize, dimension: usize) -> Result {
        let Self(room, ctype, colia, ncc, colra) = self;
        let room = write_type(colours, room, [ctype, ncc])?;
        let places = (0..).map(|cell: usize| cell / columns * dimension + cell % columns);
        match colours {
            Colours::Indices(indices) => {
                indices
                    .iter()
                    .zip(places)
                    .for_each(|(&index, place)| colia.skip(place).set([index]));
            }
            Colours::Direct(model, values) => {
                for (values, place) in values.chunks(model.components()).zip(places) {
                    colra.skip(place * room).set(values.iter().copied());
                }
            }
        }
        Ok(())
    }
}
