//! Data mapping: from the values that a surface carries to its intrinsic colour.

use crate::traverse::{Look, Samples, Vertex};
use phigs_geometry::lanes::{LANES, Lanes};
use phigs_host::memory;
use phigs_model::{Ranges, Rgba, Side, Tables};

/// More colours than this are a continuous scale, and are not worth a polygon each.
const MOST_BANDS: usize = 256;

pub struct DataMap {
    /// The first value chooses a column of `colours`, and the second a row.
    bands: Vec<Bands>,
    columns: usize,
    colours: Vec<Rgba>,
    pub is_opaque: bool,
}

/// Sorts values into numbered bands. The first and the last have no outer limit.
enum Bands {
    Equal { start: f32, per_unit: f32, last: f32 },
    Divided(Vec<f32>),
}

impl DataMap {
    pub fn new(look: &Look, side: Side, tables: &Tables) -> Option<Self> {
        let (_, ranges, lists) = look.side(side).data_mapping.method.parts()?;
        let columns = lists.first()?.len();
        let colours = lists.iter().flat_map(|list| (0..columns).filter_map(|at| list.get(at)));
        let colours = Vec::from_iter(colours.map(|colour| look.realise(colour, tables)));
        Some(Self {
            bands: ranges
                .iter()
                .zip([columns, lists.len()])
                .map(|(r, n)| Bands::new(r, n))
                .collect(),
            columns,
            is_opaque: colours.iter().all(|colour| colour[3] >= 1.0),
            colours,
        })
    }

    pub fn has_few_bands(&self) -> bool {
        self.colours.len() <= MOST_BANDS
    }

    /// Cuts a convex polygon, across which data are linear, into a piece for each band. All the
    /// corners of a piece are given data that are well inside its band.
    pub fn cut(&self, polygon: &[Vertex], emit: &mut dyn FnMut(&mut [Vertex])) {
        let mut finish = |piece: &mut [Vertex]| {
            let sum = |axis: usize| piece.iter().map(|it| f64::from(it.data[axis])).sum::<f64>();
            let middle = [0, 1].map(|axis| (sum(axis) / piece.len() as f64) as f32);
            piece.iter_mut().for_each(|corner| corner.data = middle);
            memory::check();
            emit(piece);
        };
        self.bands[0].cut(0, polygon, &mut |strip| match self.bands.get(1) {
            Some(rows) => rows.cut(1, strip, &mut finish),
            None => finish(strip),
        });
    }

    /// A bit for each lane in which the `least` data and the `most` are in different bands.
    pub fn steps_between(&self, least: &[Lanes; 2], most: &[Lanes; 2]) -> u16 {
        let mut steps = 0;
        for (axis, bands) in self.bands.iter().enumerate() {
            let (first, last) = (bands.of(&least[axis]), bands.of(&most[axis]));
            (0..LANES).for_each(|lane| steps |= u16::from(first[lane] != last[lane]) << lane);
        }
        steps
    }

    pub fn apply(&self, samples: &mut Samples) {
        let columns = self.bands[0].of(&samples.data[0]);
        let rows = self.bands.get(1).map_or([0; LANES], |bands| bands.of(&samples.data[1]));
        for lane in 0..LANES {
            let colour = self.colours[rows[lane] as usize * self.columns + columns[lane] as usize];
            for (component, value) in samples.colour.iter_mut().zip(colour) {
                component[lane] = value;
            }
        }
    }
}

impl Bands {
    fn new(ranges: &Ranges, count: usize) -> Self {
        match ranges {
            &Ranges::Uniform([start, end]) => Self::Equal {
                start,
                per_unit: count as f32 / (end - start),
                last: (count - 1) as f32,
            },
            Ranges::Boundaries(all) if all.len() > count => Self::Divided(all[1..count].to_vec()),
            Ranges::Boundaries(inner) => Self::Divided(inner.clone()),
        }
    }

    /// The value at which a band gives way to the next.
    fn end_of(&self, band: u32) -> f32 {
        match self {
            Self::Equal { start, per_unit, .. } => start + (band + 1) as f32 / per_unit,
            Self::Divided(boundaries) => boundaries[band as usize],
        }
    }

    /// Cuts a convex polygon by one of its data values. Each cut of a side is worked out from that
    /// side's ends alone, so neighbours agree on it.
    fn cut(&self, axis: usize, polygon: &[Vertex], emit: &mut dyn FnMut(&mut [Vertex])) {
        let bands = Vec::from_iter(polygon.iter().map(|it| self.of(&[it.data[axis]; LANES])[0]));
        let (Some(&first), Some(&last)) = (bands.iter().min(), bands.iter().max()) else { return };
        let crossing = |lower: &Vertex, higher: &Vertex, band: u32| {
            let limit = self.end_of(band);
            let [from, to] = [lower, higher].map(|it| (it.data[axis] - limit) * it.inverse_w);
            let share = from / (from - to);
            lower.towards(higher, if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) })
        };
        let mut piece = Vec::new();
        for band in first..=last {
            piece.clear();
            for from in 0..polygon.len() {
                let to = (from + 1) % polygon.len();
                piece.extend((bands[from] == band).then_some(polygon[from]));
                let [low, high] = if bands[from] < bands[to] { [from, to] } else { [to, from] };
                let mut limits = [band.wrapping_sub(1), band];
                if low == to {
                    limits.reverse();
                }
                let crossed =
                    limits.into_iter().filter(|it| (bands[low]..bands[high]).contains(it));
                piece.extend(crossed.map(|limit| crossing(&polygon[low], &polygon[high], limit)));
            }
            if piece.len() >= 3 {
                emit(&mut piece);
            }
        }
    }

    fn of(&self, values: &Lanes) -> [u32; LANES] {
        match self {
            Self::Equal { start, per_unit, last } => {
                values.map(|value| ((value - start) * per_unit).clamp(0.0, *last) as u32)
            }
            Self::Divided(boundaries) => {
                values.map(|value| boundaries.partition_point(|&at| at <= value) as u32)
            }
        }
    }
}
