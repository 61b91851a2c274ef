//! Taking the values of a data record in turn, and adding values to one.

use crate::fortran::arguments::*;
use crate::fortran::numbering::colour_type;
use phigs_model::errors::plus::RECORD_DOES_NOT_FIT;
use phigs_model::record::Record;
use phigs_model::{Colour, ColourModel, Colours, Result};

/// Each method fails with error 138 if the record has run out.
pub struct Reader {
    integers: std::vec::IntoIter<i32>,
    reals: std::vec::IntoIter<f32>,
}

/// The arguments LDR and DATREC.
pub unsafe fn reader(lines: In<i32>, record: CharsArray) -> Result<Reader> {
    record.record(lines).map(Reader::from)
}

impl From<Record> for Reader {
    fn from(Record { integers, reals, .. }: Record) -> Self {
        Self { integers: integers.into_iter(), reals: reals.into_iter() }
    }
}

fn take<T>(from: &mut std::vec::IntoIter<T>, count: usize, what: &str) -> Result<Vec<T>> {
    RECORD_DOES_NOT_FIT.unless(count <= from.len(), format_args!("too few {what}"))?;
    Ok(from.take(count).collect())
}

impl Reader {
    pub fn integers(&mut self, count: usize) -> Result<Vec<i32>> {
        take(&mut self.integers, count, "integers")
    }

    pub fn reals(&mut self, count: usize) -> Result<Vec<f32>> {
        take(&mut self.reals, count, "reals")
    }

    pub fn integer(&mut self) -> Result<i32> {
        Ok(self.integers(1)?[0])
    }

    pub fn count(&mut self) -> Result<usize> {
        let count = self.integer()?;
        usize::try_from(count).map_err(|_| RECORD_DOES_NOT_FIT.about(count))
    }

    pub fn flag(&mut self) -> Result<bool> {
        let flag = self.integer()?;
        RECORD_DOES_NOT_FIT.unless(matches!(flag, 0 | 1), flag).map(|()| flag == 1)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[f32; N]> {
        self.reals(N).map(|reals| std::array::from_fn(|at| reals[at]))
    }

    pub fn other_reals(&mut self) -> Vec<f32> {
        self.reals.by_ref().collect()
    }

    /// Reals that are left over show that the record was made for another type.
    pub fn finish(&self) -> Result {
        RECORD_DOES_NOT_FIT.unless(self.reals.len() == 0, format_args!("too many reals"))
    }

    /// A colour type and a number of components. `None` for indices.
    pub fn colour_type(&mut self) -> Result<Option<ColourModel>> {
        let (model, components) = (colour_type::model(self.integer()?)?, self.integer()?);
        let fits = model.is_none_or(|model| model.components() as i32 == components);
        RECORD_DOES_NOT_FIT.unless(fits, format_args!("{components} components")).map(|()| model)
    }

    pub fn colours(&mut self, model: Option<ColourModel>, count: usize) -> Result<Colours> {
        Ok(match model {
            Some(model) => {
                Colours::Direct(model, self.reals(count.saturating_mul(model.components()))?)
            }
            None => Colours::Indices(self.integers(count)?),
        })
    }

    pub fn colour(&mut self, model: Option<ColourModel>) -> Result<Colour> {
        Ok(match model {
            Some(model) => colour_type::direct(model, &self.reals(model.components())?),
            None => Colour::Index(self.integer()?),
        })
    }
}

/// Builds a record in the order in which a [`Reader`] takes it apart.
pub trait Writer: Sized {
    fn with(self, integers: impl IntoIterator<Item = i32>, reals: &[f32]) -> Self;

    fn with_counts(self, counts: impl IntoIterator<Item = usize>) -> Self {
        self.with(counts.into_iter().map(|count| count as i32), &[])
    }

    fn with_colours(self, colours: &Colours) -> Self {
        match colours {
            Colours::Indices(indices) => self.with(indices.iter().copied(), &[]),
            Colours::Direct(_, components) => self.with([], components),
        }
    }

    /// A colour type, a number of components, and the colours.
    fn with_typed(self, colours: &Colours) -> Self {
        self.with(colour_type::of(colours), &[]).with_colours(colours)
    }

    fn then(self, record: &Record) -> Self {
        self.with(record.integers.iter().copied(), &record.reals)
    }
}

impl Writer for Record {
    fn with(mut self, integers: impl IntoIterator<Item = i32>, reals: &[f32]) -> Self {
        self.integers.extend(integers);
        self.reals.extend(reals);
        self
    }
}
