//! What the approximation criteria ask for, in modelling coordinates.

use crate::traverse::Detail;
use phigs_geometry::Bounds;
use phigs_geometry::spline::Criterion;
use phigs_model::Approximation;

/// The limits on one curve and on one surface. A spline with more spans than that still gets one
/// chord or cell for each.
pub const MAX_CHORDS: usize = 1 << 16;
pub const MAX_CELLS: usize = 1 << 18;

/// The workstation's own choice, in pixels: no visible corner, and vertices close enough for the
/// light, or the colours and data, that are worked out at them.
const OWN_DEVIATION: f64 = 0.5;
const OWN_TRIM_DEVIATION: f64 = 1.0 / 24.0;
const OWN_LENGTH: f64 = 96.0;
const OWN_LENGTH_WITH_DATA: f64 = 16.0;
const OWN_MOST_FOR_LENGTH: usize = 32;

/// The roughest that a relative criterion gets, as a share of the primitive's size.
const ROUGHEST: f64 = 0.01;

#[derive(Clone, Copy)]
pub enum Demand {
    /// The workstation chooses. A pixel is this long.
    Own(f64),
    Chords([usize; 2]),
    Lengths([f64; 2]),
    Deviation(f64),
}

impl Demand {
    pub fn new(criteria: Approximation, detail: Detail, bounds: &Bounds) -> Self {
        let Approximation { kind, counts, tolerances } = criteria;
        let tolerances = tolerances.map(f64::from);
        let stretch =
            |first| f64::from([detail.world, detail.npc, detail.device][(kind - first) as usize]);
        let size = nalgebra::Vector3::from(bounds.size()).cast::<f64>().norm();
        match kind {
            2 => Self::Chords(counts.map(|between| between.max(0) as usize + 1)),
            3..=5 if tolerances.iter().all(|&length| length >= 0.0) => {
                Self::Lengths(tolerances.map(|length| length / stretch(3)))
            }
            6..=8 if tolerances[0] >= 0.0 => Self::Deviation(tolerances[0] / stretch(6)),
            9..=11 if tolerances[0] >= 0.0 => Self::Deviation(tolerances[0].min(ROUGHEST) * size),
            _ => Self::Own(1.0 / f64::from(detail.device)),
        }
    }

    /// The largest gap between the spline and its approximation.
    pub fn deviation(&self) -> f64 {
        match *self {
            Self::Own(pixel) => OWN_DEVIATION * pixel,
            Self::Deviation(deviation) => deviation,
            Self::Chords(_) | Self::Lengths(_) => f64::INFINITY,
        }
    }

    pub fn on_curve(&self, has_colour: bool) -> Criterion {
        let criterion = Criterion { deviation: self.deviation(), ..self.on_surface(0, true) };
        match self {
            Self::Own(_) if !has_colour => Criterion { length: f64::INFINITY, ..criterion },
            _ => criterion,
        }
    }

    /// Left to the workstation, a trimming curve is so fine that a hem covers its deviation.
    pub fn on_trim(&self) -> Criterion {
        match self {
            Self::Own(pixel) => {
                Criterion { deviation: OWN_TRIM_DEVIATION * pixel, ..Criterion::ANY }
            }
            _ => self.on_curve(false),
        }
    }

    /// For one parameter, which may use up a share of the deviation.
    pub fn on_surface(&self, axis: usize, has_data: bool) -> Criterion {
        let any = Criterion { deviation: self.share(), ..Criterion::ANY };
        match *self {
            Self::Own(pixel) => {
                let length = pixel * if has_data { OWN_LENGTH_WITH_DATA } else { OWN_LENGTH };
                Criterion { length, most_for_length: OWN_MOST_FOR_LENGTH, ..any }
            }
            Self::Chords(chords) => Criterion { chords: chords[axis], ..any },
            Self::Lengths(lengths) => Criterion { length: lengths[axis], ..any },
            Self::Deviation(_) => any,
        }
    }

    /// A cell leaves the surface by bending either way and by twisting, and the three add up.
    pub fn share(&self) -> f64 {
        self.deviation() / 3.0
    }
}
