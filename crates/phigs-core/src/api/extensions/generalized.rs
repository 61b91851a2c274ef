//! The generalized elements and primitives that we know, and their data records.
//!
//! GPHIGS's numbers for them are not known. Ours are negative, as the standard asks of an
//! implementation's own.

use crate::api::plus::colour_type::{self, INDIRECT};
use phigs_geometry::{Point, Vector};
use phigs_model::record::Record;
use phigs_model::{
    Attribute, Caps, Colour, Conic, Control, Dim, DrawnAs, Element, Mirror, Result, enumeration,
    errors,
};

enumeration! {
    Gse {
        UserFunctionCall = -101, Transparency = -102, DepthShift = -103, EdgeDepthShift = -104,
        HighlightColour = -105, Antialiasing = -106, CellArrayAlignment = -107, NoOperation = -108,
        Opacity = -109, ConditionFlags = -110, Reflection = -111,
        TextMarkup = -112, SectionCaps = -113, LineShape = -120,
    }
    Gdp { Circle = -101, CircularArc = -102, Ellipse = -103, EllipticalArc = -104 }
}

pub const GSES: &[i32] =
    &[-101, -102, -103, -104, -105, -106, -107, -108, -109, -110, -111, -112, -113, -120];
/// In 2D and in 3D.
pub const GDPS: &[i32] = &[-101, -102, -103, -104];

impl Gse {
    /// Error 2003 if the record does not hold what this element needs.
    pub fn element(self, record: &Record) -> Result<Element> {
        Ok(match (self, &record.integers[..], &record.reals[..]) {
            (Self::UserFunctionCall, &[number], []) => Control::UserCall(number).into(),
            (Self::Transparency, [], &[share]) => Attribute::Transparency(share).into(),
            (Self::DepthShift, &[shift], []) => Attribute::DepthShift(shift).into(),
            (Self::EdgeDepthShift, &[shift], []) => Attribute::EdgeDepthShift(shift).into(),
            (Self::HighlightColour, &[INDIRECT, index], []) => {
                Attribute::HighlightColour(Colour::Index(index)).into()
            }
            (Self::HighlightColour, &[model, count], given) if given.len() == count as usize => {
                let model = colour_type::direct_model(model)?;
                errors::BAD_RECORD.unless(given.len() == model.components(), record)?;
                Attribute::HighlightColour(colour_type::direct(model, given)).into()
            }
            (Self::LineShape, &[join, cap], []) => {
                Attribute::LineShape(join.try_into()?, cap.try_into()?).into()
            }
            (Self::SectionCaps, &[style, hatch, colour], []) => {
                Attribute::Caps(Caps { style: style.try_into()?, hatch, colour }).into()
            }
            (Self::Antialiasing, &[bits], []) => Attribute::antialiasing(bits).into(),
            (Self::CellArrayAlignment, &[code], []) => Attribute::CellArrayAlignment(code).into(),
            (Self::TextMarkup, &[on @ (0 | 1)], []) => Attribute::TextMarkup(on == 1).into(),
            (Self::NoOperation, &[length], []) => Element::NoOperation(length),
            (Self::NoOperation, [], []) => Element::NoOperation(0),
            (Self::Opacity, [], &[share]) => Attribute::Opacity(share).into(),
            (Self::ConditionFlags, &[on, off], []) => {
                Control::ConditionFlags { on: on as u32, off: off as u32 }.into()
            }
            (Self::Reflection, &[cube], &[strength, roughness]) => {
                Attribute::Mirror(Mirror { cube, strength, roughness }).into()
            }
            _ => return Err(errors::BAD_RECORD.about(format_args!("{self:?} {record:?}"))),
        })
    }
}

/// What a GSE that we know holds.
#[derive(Clone, Copy, Debug)]
pub enum GseData {
    Integer(i32),
    Real(f32),
    Colour(Colour),
    Flags { on: i32, off: i32 },
    Mirror(Mirror),
    Caps(Caps),
}

impl GseData {
    /// The record that [`Gse::element`] takes.
    pub fn record(self) -> Record {
        match self {
            Self::Integer(value) => Record::of([value], []),
            Self::Real(value) => Record::of([], [value]),
            Self::Colour(Colour::Index(index)) => Record::of([INDIRECT, index], []),
            Self::Colour(Colour::Direct(model, components)) => {
                let count = model.components();
                Record::of([model as i32, count as i32], &components[..count])
            }
            Self::Caps(Caps { style, hatch, colour }) => {
                Record::of([style as i32, hatch, colour], [])
            }
            Self::Flags { on, off } => Record::of([on, off], []),
            Self::Mirror(Mirror { cube, strength, roughness }) => {
                Record::of([cube], [strength, roughness])
            }
        }
    }
}

/// The form of a circle, ellipse or arc, as programs give it.
#[derive(Clone, Copy, Debug)]
pub enum Outline {
    Circle { radius: f32 },
    Ellipse { minor: Vector, major: Vector },
}

impl Outline {
    /// Angles run from the major axis, or a circle's x, towards the minor axis, or y.
    pub fn conic(
        self,
        dim: Dim,
        drawn_as: DrawnAs,
        centre: Point,
        angles: Option<[f32; 2]>,
        deviation: f32,
    ) -> Conic {
        let (circular, axes) = match self {
            Self::Circle { radius } => (true, [[radius, 0.0, 0.0], [0.0, radius, 0.0]]),
            Self::Ellipse { minor, major } => (false, [major, minor]),
        };
        Conic { dim, circular, drawn_as, centre, axes, angles, deviation }
    }
}

impl Gdp {
    pub fn of(conic: &Conic) -> Self {
        match (conic.circular, conic.angles) {
            (true, None) => Self::Circle,
            (true, Some(_)) => Self::CircularArc,
            (false, None) => Self::Ellipse,
            (false, Some(_)) => Self::EllipticalArc,
        }
    }

    pub fn is_circular(self) -> bool {
        matches!(self, Self::Circle | Self::CircularArc)
    }

    pub fn is_arc(self) -> bool {
        matches!(self, Self::CircularArc | Self::EllipticalArc)
    }

    /// The only point of such a primitive.
    pub fn centre(points: &[Point]) -> Result<Point> {
        errors::BAD_SIZE.unless(points.len() == 1, format_args!("{} centres", points.len()))?;
        Ok(points[0])
    }

    /// The record holds the primitive type, and the reals that follow the centre in the arguments
    /// of this primitive's own subroutine.
    pub fn conic(self, dim: Dim, points: &[Point], record: &Record) -> Result<Conic> {
        let faulty = || errors::BAD_RECORD.about(format_args!("{self:?} {record:?}"));
        let (&[drawn_as], [reals @ .., deviation]) = (&record.integers[..], &record.reals[..])
        else {
            return Err(faulty());
        };
        let (form, angles) = match reals {
            [form @ .., start, end] if self.is_arc() => (form, Some([*start, *end])),
            _ if self.is_arc() => return Err(faulty()),
            form => (form, None),
        };
        let outline = match (self.is_circular(), dim, form) {
            (true, _, &[radius]) => Outline::Circle { radius },
            (false, Dim::Two, &[a, b, c, d]) => {
                Outline::Ellipse { minor: [a, b, 0.0], major: [c, d, 0.0] }
            }
            (false, Dim::Three, &[a, b, c, d, e, f]) => {
                Outline::Ellipse { minor: [a, b, c], major: [d, e, f] }
            }
            _ => return Err(faulty()),
        };
        Ok(outline.conic(dim, drawn_as.try_into()?, Self::centre(points)?, angles, *deviation))
    }

    /// The inverse of [`Self::conic`].
    pub fn record(conic: &Conic) -> Record {
        let ([major, minor], count) = (conic.axes, if conic.dim == Dim::Two { 2 } else { 3 });
        let mut reals = if conic.circular {
            vec![major[0]]
        } else {
            [&minor[..count], &major[..count]].concat()
        };
        reals.extend(conic.angles.into_iter().flatten().chain([conic.deviation]));
        Record::of([conic.drawn_as as i32], reals)
    }
}
