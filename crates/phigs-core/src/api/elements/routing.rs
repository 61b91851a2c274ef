//! Where a new element goes: to the open structure, or else down the pipe, or else error 5.

use super::Source;
use crate::api::Phigs;
use phigs_model::{Element, Result};
use phigs_scene::store;

/// A valid element and its destination. Delivering it may draw, or wake another thread, so it needs
/// the lock and the library's own floating-point environment.
pub struct Pending {
    element: Element,
    destination: Destination,
}

enum Destination {
    Structure,
    Pipe,
}

impl Phigs {
    /// Adds any element: [`Self::route`], and then [`Self::deliver`] if that leaves it pending.
    #[inline]
    pub fn add_element(&mut self, element: impl Into<Element>) -> Result {
        self.route_and_deliver(element.into())
    }

    /// Validates the element that `source` makes and decides where it goes. If it need only be
    /// copied there, that is done at once.
    ///
    /// Moving an element that has just been written stalls the processor for longer than all the rest
    /// takes. So its place is chosen first, and no path that could move or drop it is left open.
    #[inline(always)]
    pub fn route(&mut self, source: impl Source) -> Result<Option<Pending>> {
        let left = if self.only_stores()
            && let Some(end) = self.store.end()
        {
            end.append(
                source.element()?,
                #[inline(always)]
                |element| element.validate().is_ok(),
            )
        } else if self.store.open_structure().is_none()
            && let Some(run) = self.workstations.gathering()
        {
            source.gather(run)?
        } else {
            Some(source.element()?)
        };
        match left {
            Some(element) => self.route_made(element),
            None => Ok(None),
        }
    }

    #[inline]
    pub fn deliver(&mut self, Pending { element, destination }: Pending) -> Result {
        match destination {
            Destination::Structure => self.store_element(element),
            Destination::Pipe => {
                if let Some(executed) = element.reference() {
                    self.reread_networks(&[executed]);
                }
                self.workstations.send(element, &mut self.store, &mut self.compiler)
            }
        }
    }

    /// The part of [`Self::route`] that the entry points share one copy of.
    #[inline(never)]
    fn route_made(&mut self, element: Element) -> Result<Option<Pending>> {
        if let Err(refusal) = element.validate() {
            return self.require_element_destination().and(Err(refusal));
        }
        if self.only_stores() {
            return self.store_element(element).map(|()| None);
        }
        let destination = match self.store.open_structure() {
            Some(_) => Destination::Structure,
            None => Destination::Pipe,
        };
        Ok(Some(Pending { element, destination }))
    }

    #[inline(always)]
    fn store_element(&mut self, element: Element) -> Result {
        store::require_room()?;
        self.store.put(element);
        self.workstations.store_changed();
        Ok(())
    }

    fn route_and_deliver(&mut self, element: Element) -> Result {
        self.route(|| Ok(element))?.map_or(Ok(()), |pending| self.deliver(pending))
    }

    /// Whether a new element would be stored, and nothing else would happen.
    #[inline(always)]
    fn only_stores(&self) -> bool {
        self.store.open_structure().is_some() && self.workstations.knows_store_changed()
    }
}
