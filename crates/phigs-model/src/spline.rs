//! The B-spline primitives of PHIGS PLUS, and the attributes that only they use.

use super::{ColourModel, Result, errors::plus};
use phigs_geometry::spline::MAX_ORDER;
use phigs_geometry::{Point, Vector};
use std::ops::RangeInclusive;

/// The order and knots of one parameter.
#[derive(Clone, Debug, PartialEq)]
pub struct Basis {
    pub order: u32,
    pub knots: Vec<f32>,
}

/// A spline in one or two parameters, with values of any dimension.
#[derive(Clone, Debug, PartialEq)]
pub struct Spline<B> {
    pub basis: B,
    pub rational: bool,
    /// Not counting the weight.
    pub dimension: u32,
    /// Control points, with the first parameter varying fastest. A rational one is homogeneous,
    /// with its weight last.
    pub controls: Vec<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SplineCurve {
    pub shape: Spline<Basis>,
    pub range: [f32; 2],
    /// Whether the function "with colour" made it, even if it was given none.
    pub with_colour: bool,
    pub colour: Option<(ColourModel, Spline<Basis>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SplineSurface {
    pub shape: Spline<[Basis; 2]>,
    pub trims: Vec<Vec<TrimCurve>>,
    /// Whether the function "with data" made it, even if it was given none.
    pub with_data: bool,
    pub colour: Option<(ColourModel, Spline<[Basis; 2]>)>,
    pub data: Vec<Spline<[Basis; 2]>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TrimCurve {
    pub approximation: Approximation,
    pub visible: bool,
    pub shape: Spline<Basis>,
    pub range: [f32; 2],
}

/// How finely a curve or surface is divided.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Approximation {
    /// The standard's type, from 1 to 11. Any other acts as 1.
    pub kind: i32,
    pub counts: [i32; 2],
    pub tolerances: [f32; 2],
}

impl Approximation {
    pub(crate) const WORKSTATION_DEPENDENT: Self =
        Self { kind: 1, counts: [0; 2], tolerances: [0.0; 2] };
    pub const KINDS: RangeInclusive<i32> = 1..=11;

    /// From the values that its kind takes.
    pub fn new(kind: i32, counts: &[i32], tolerances: &[f32]) -> Self {
        let mut criteria = Self { kind, ..Self::WORKSTATION_DEPENDENT };
        criteria.counts[..counts.len()].copy_from_slice(counts);
        criteria.tolerances[..tolerances.len()].copy_from_slice(tolerances);
        criteria
    }

    /// From a real for each parameter, as before the standard. Those that are counts are rounded.
    pub fn of_reals(kind: i32, values: &[f32]) -> Self {
        let (counts, tolerances) = Self::values(kind, values.len());
        let counts = Vec::from_iter(values[..counts].iter().map(|&count| count.round() as i32));
        Self::new(kind, &counts, &values[..tolerances])
    }

    /// How many counts and how many tolerances a kind takes, for so many parameters.
    pub fn values(kind: i32, parameters: usize) -> (usize, usize) {
        match kind {
            2 => (parameters, 0),
            3..=5 => (0, parameters),
            6..=11 => (0, 1),
            _ => (0, 0),
        }
    }
}

/// The curves that are drawn on a surface.
#[derive(Clone, Debug, PartialEq)]
pub enum SurfaceCurves {
    None,
    WorkstationDependent,
    Isoparametric {
        between_knots: bool,
        counts: [i32; 2],
    },
    Levels {
        in_world: bool,
        origin: Point,
        direction: Vector,
        levels: Vec<f32>,
    },
    /// Kept, and drawn as `None`.
    Unknown(i32),
}

impl SurfaceCurves {
    pub const KINDS: RangeInclusive<i32> = 1..=5;
    /// The most curves of one family.
    pub const LIMIT: usize = 1024;

    /// For a type that has no data record.
    pub fn without_data(kind: i32) -> Self {
        match kind {
            1 => Self::None,
            2 => Self::WorkstationDependent,
            _ => Self::Unknown(kind),
        }
    }

    /// The standard's type.
    pub fn kind(&self) -> i32 {
        match self {
            Self::None => 1,
            Self::WorkstationDependent => 2,
            Self::Isoparametric { .. } => 3,
            Self::Levels { in_world, .. } => 4 + i32::from(*in_world),
            Self::Unknown(kind) => *kind,
        }
    }

    pub fn validate(&self) -> Result {
        let Self::Levels { direction, levels, .. } = self else { return Ok(()) };
        plus::RECORD_DOES_NOT_FIT.unless(*direction != [0.0; 3], direction)?;
        plus::TOO_MANY_LEVELS.unless(levels.len() <= Self::LIMIT, levels.len())
    }
}

impl Basis {
    /// From a program's order, knots and number of control points, if they agree.
    pub fn new(order: i32, knots: &[f32], controls: usize) -> Result<Self> {
        let order = u32::try_from(order).map_err(|_| plus::BAD_ORDER.about(order))?;
        let basis = Self { order, knots: knots.to_vec() };
        basis.validate(controls).map(|()| basis)
    }

    pub fn control_count(&self) -> usize {
        self.knots.len().saturating_sub(self.order as usize)
    }

    /// The parameter values for which the spline is defined.
    pub fn domain(&self) -> [f32; 2] {
        [self.knots[self.order as usize - 1], self.knots[self.control_count()]]
    }

    fn validate(&self, controls: usize) -> Result {
        let (order, knots) = (self.order as usize, &self.knots);
        plus::BAD_ORDER.unless(order >= 1, order)?;
        plus::TOO_FEW_CONTROL_POINTS.unless(controls >= order, controls)?;
        plus::INCONSISTENT_SPLINE.unless(knots.len() == order + controls, knots.len())?;
        plus::ORDER_TOO_HIGH.unless(order <= MAX_ORDER, order)?;
        let in_order = |pair: &&[f32]| pair[0] <= pair[1] && (pair[1] - pair[0]).is_finite();
        if let Some(pair) = knots.windows(2).find(|pair| !in_order(pair)) {
            return Err(plus::DECREASING_KNOTS.about(format_args!("{pair:?}")));
        }
        let [start, end] = self.domain();
        plus::BAD_PARAMETER_RANGE.unless(start < end, [start, end])
    }

    fn validate_range(&self, [low, high]: [f32; 2]) -> Result {
        let [start, end] = self.domain();
        plus::BAD_PARAMETER_RANGE.unless(start <= low && low <= high && high <= end, [low, high])
    }
}

/// The bases of a curve or of a surface.
pub trait Bases: Sized {
    fn each(&self) -> &[Basis];

    fn try_from_fn(next: impl FnMut() -> Result<Basis>) -> Result<Self>;

    fn control_count(&self) -> usize {
        self.each().iter().map(Basis::control_count).fold(1, usize::saturating_mul)
    }
}

impl Bases for Basis {
    fn each(&self) -> &[Basis] {
        std::slice::from_ref(self)
    }

    fn try_from_fn(mut next: impl FnMut() -> Result<Basis>) -> Result<Self> {
        next()
    }
}

impl Bases for [Basis; 2] {
    fn each(&self) -> &[Basis] {
        self
    }

    fn try_from_fn(mut next: impl FnMut() -> Result<Basis>) -> Result<Self> {
        Ok([next()?, next()?])
    }
}

impl<B> Spline<B> {
    /// How many values a control point has.
    pub fn stride(&self) -> usize {
        self.dimension as usize + usize::from(self.rational)
    }
}

impl<B: Bases> Spline<B> {
    pub fn validate(&self, dimension: usize) -> Result {
        let fits = dimension > 0 && self.dimension as usize == dimension;
        plus::RECORD_DOES_NOT_FIT.unless(fits, self.dimension)?;
        self.basis.each().iter().try_for_each(|basis| basis.validate(basis.control_count()))?;
        let values = self.stride().saturating_mul(self.basis.control_count());
        plus::INCONSISTENT_SPLINE.unless(self.controls.len() == values, self.controls.len())?;
        let mut weights = self.controls.chunks(self.stride()).filter_map(|at| at.get(dimension));
        weights.try_for_each(|&weight| plus::BAD_WEIGHT.unless(weight > 0.0, weight))
    }
}

impl SplineCurve {
    pub fn validate(&self) -> Result {
        self.shape.validate(3)?;
        self.shape.basis.validate_range(self.range)?;
        let Some((model, colour)) = &self.colour else { return Ok(()) };
        colour.validate(model.components())?;
        colour.basis.validate_range(self.range)
    }
}

impl TrimCurve {
    pub fn validate(&self) -> Result {
        self.shape.validate(2)?;
        plus::BAD_ORDER.unless(self.shape.basis.order >= 2, self.shape.basis.order)?;
        self.shape.basis.validate_range(self.range)
    }
}

impl SplineSurface {
    pub fn validate(&self) -> Result {
        self.shape.validate(3)?;
        self.trims.iter().flatten().try_for_each(TrimCurve::validate)?;
        let colour = self.colour.iter().map(|(model, spline)| (spline, model.components()));
        let data = self.data.iter().map(|spline| (spline, spline.dimension as usize));
        for (spline, dimension) in colour.chain(data) {
            spline.validate(dimension)?;
            for (own, shape) in spline.basis.iter().zip(&self.shape.basis) {
                own.validate_range(shape.domain())?;
            }
        }
        Ok(())
    }
}
