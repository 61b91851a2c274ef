//! Turns unwinding into errors.

use super::{Error, INTERNAL, OUT_OF_MEMORY, Result};
use crate::memory::Shortage;
use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Runs `body`. A claim on memory that fails is error 900, and a panic is error -1.
#[inline(always)]
pub fn contained<T>(body: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|cause| Err(error_of(&*cause)))
}

/// [`contained`], for work that has no errors of its own.
#[inline]
pub fn attempt<T>(work: impl FnOnce() -> T) -> Result<T> {
    contained(|| Ok(work()))
}

#[cold]
fn error_of(cause: &(dyn Any + Send)) -> Error {
    if let Some(Shortage(bytes)) = cause.downcast_ref() {
        let megabytes = bytes.div_ceil(1 << 20);
        return OUT_OF_MEMORY
            .about(format_args!("no memory is left to draw, for {megabytes} MB more"));
    }
    let formatted = cause.downcast_ref::<String>().map(String::as_str);
    INTERNAL.about(formatted.or(cause.downcast_ref::<&str>().copied()).unwrap_or_default())
}
