//! The memory behind a `Pstore`, which holds answers of variable size for the program.

use super::{List, c_char, write};
use crate::ffi::c::types::{Pint, Pstore};
use crate::model::{Result, errors};
use parking_lot::Mutex;
use std::{any::Any, collections::BTreeSet, ptr::null_mut};

/// The addresses of the stores that exist, so that a stale handle is an error and not a crash.
/// Only used with the state's lock held, so a forked child never finds it locked.
static LIVE: Mutex<BTreeSet<usize>> = Mutex::new(BTreeSet::new());

#[derive(Default)]
pub struct Store {
    blocks: Vec<Box<dyn Any>>,
    size: usize,
}

impl Store {
    pub fn create() -> Pstore {
        let store = Box::into_raw(Box::<Self>::default());
        LIVE.lock().insert(store.addr());
        store.cast()
    }

    pub unsafe fn delete(handle: Pstore) -> Result {
        errors::BAD_STORE.unless(LIVE.lock().remove(&handle.addr()), handle)?;
        drop(Box::from_raw(handle.cast::<Self>()));
        Ok(())
    }

    /// The program's store, emptied for a new answer. Inputs may point into it: read them first.
    pub unsafe fn reuse<'a>(handle: Pstore) -> Result<&'a mut Self> {
        errors::BAD_STORE.unless(LIVE.lock().contains(&handle.addr()), handle)?;
        let store = &mut *handle.cast::<Self>();
        *store = Self::default();
        Ok(store)
    }

    /// The bytes that it holds.
    pub fn size(&self) -> usize {
        self.size
    }

    pub fn keep<T: 'static>(&mut self, value: T) -> *mut T {
        self.array([value])
    }

    /// Null if there are no `items`.
    pub fn array<T: 'static>(&mut self, items: impl IntoIterator<Item = T>) -> *mut T {
        self.counted(items).1
    }

    pub fn list<L: List<Item: 'static>>(&mut self, items: impl IntoIterator<Item = L::Item>) -> L {
        let (length, items) = self.counted(items);
        L::new(length, items)
    }

    /// `bytes` and a terminator.
    pub fn text(&mut self, bytes: &[u8]) -> *mut c_char {
        self.array(bytes.iter().copied().chain([0])).cast()
    }

    fn counted<T: 'static>(&mut self, items: impl IntoIterator<Item = T>) -> (Pint, *mut T) {
        let mut items = Vec::from_iter(items);
        if items.is_empty() {
            return (0, null_mut());
        }
        let parts = (items.len() as Pint, items.as_mut_ptr());
        self.size += size_of_val(&items[..]);
        self.blocks.push(Box::new(items));
        parts
    }
}

/// Points `output` at an answer that lives, with its arrays, in the program's store.
pub unsafe fn write_kept<T: 'static>(
    output: *mut *mut T,
    store: Pstore,
    answer: impl FnOnce(&mut Store) -> T,
) -> Result {
    let store = Store::reuse(store)?;
    let answer = answer(store);
    write(output, store.keep(answer))
}
