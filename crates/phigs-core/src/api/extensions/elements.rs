//! Making the extension elements.

use super::{Gdp, Gse};
use crate::api::Phigs;
use phigs_model::errors::extension as faults;
use phigs_model::record::Record;
use phigs_model::{
    Action, Attribute, Conditional, Conic, Control, Element, GeneralizedPrimitive, Primitive,
    Result, Test,
};

impl Phigs {
    pub fn add_conic(&mut self, conic: Conic) -> Result {
        self.add_element(Primitive::Conic(conic.into()))
    }

    /// An identifier that we do not know keeps its data, and has no effect.
    pub fn generalized_element(&mut self, identifier: i32, data: &[u8]) -> Result {
        self.require_element_destination()?;
        match Gse::try_from(identifier) {
            Ok(gse) => self.add_element(gse.element(&Record::unpack(data)?)?),
            Err(_) => self.add_element(Element::Generalized { identifier, data: data.into() }),
        }
    }

    /// An identifier that we do not know keeps its data, and draws nothing.
    pub fn generalized_primitive(&mut self, primitive: GeneralizedPrimitive) -> Result {
        self.require_element_destination()?;
        let GeneralizedPrimitive { dim, identifier, points, data } = &primitive;
        match Gdp::try_from(*identifier) {
            Ok(gdp) => self.add_conic(gdp.conic(*dim, points, &Record::unpack(data)?)?),
            Err(_) => self.add_element(Primitive::Generalized(primitive.into())),
        }
    }

    pub fn set_cell_array_alignment(&mut self, horizontal: i32, vertical: i32) -> Result {
        self.require_element_destination()?;
        let codes = [horizontal, vertical];
        faults::BAD_CELL_ALIGNMENT.unless(codes.iter().all(|code| (0..4).contains(code)), codes)?;
        self.add_element(Attribute::CellArrayAlignment(4 * horizontal + vertical))
    }

    pub fn add_conditional(&mut self, action: Action, test: Test) -> Result {
        self.add_element(Control::Conditional(Conditional { test, action }))
    }

    pub fn conditional_skip(&mut self, count: i32, test: Test) -> Result {
        self.require_element_destination()?;
        let count = count.try_into().map_err(|_| faults::NEGATIVE_SKIP.about(count))?;
        self.add_conditional(Action::SkipElements(count), test)
    }

    /// The identifiers of the GSEs. All count as dependent on the workstation, so each type lists them.
    pub fn available_gses(&self) -> Result<&'static [i32]> {
        self.require_open().map(|()| super::GSES)
    }
}
