//! The store asks ahead whether there is room to grow, and refuses an element that would not fit.

use crate::memory::{INTERVAL, can_spare};
use crate::model::{Control, Element, Result, errors};

#[derive(Default)]
pub struct Allowance {
    spent: usize,
}

impl Allowance {
    /// Error 901 unless `element` fits, with `tables` bytes to spare for the tables that list it.
    #[inline]
    pub fn spend_on(&mut self, element: &Element, tables: impl FnOnce() -> usize) -> Result {
        self.spend(size(element), tables)
    }

    /// Spends on `element` if that needs no trial.
    #[inline(always)]
    pub fn covers(&mut self, element: &Element) -> bool {
        let spent = self.spent + size(element);
        if spent <= INTERVAL {
            self.spent = spent;
        }
        spent <= INTERVAL
    }

    #[inline]
    pub fn spend(&mut self, bytes: usize, tables: impl FnOnce() -> usize) -> Result {
        self.spent += bytes;
        if self.spent > INTERVAL {
            if !can_spare(tables()) {
                return Err(errors::STORE_FULL.about("no memory is left"));
            }
            self.spent = 0;
        }
        Ok(())
    }
}

#[inline(always)]
fn size(element: &Element) -> usize {
    let contents = match element {
        Element::Primitive(primitive) => 12 * primitive.weight(),
        Element::ApplicationData(data) | Element::Generalized { data, .. } => data.len(),
        Element::Control(Control::AddNames(names) | Control::RemoveNames(names)) => 4 * names.len(),
        Element::Control(Control::ClippingVolume(volume)) => 24 * volume.half_spaces.len(),
        _ => 0,
    };
    size_of::<Element>() + contents
}
