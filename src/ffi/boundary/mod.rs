//! What happens around every call: the lock, the panic guard, the trace and error reporting.

mod floating_point;
mod process;
pub mod reporting;
mod trace;

pub use floating_point::Untrapped;
pub use reporting::signal;
pub use trace::traced;

use crate::api::{PHIGS, Phigs, elements::Source};
use crate::model::errors::contained;
use crate::model::functions::{Function, Needs};
use crate::model::{Element, Error, Result, errors};
use parking_lot::MutexGuard;

/// `call!(FUNCTION, method(arguments))` runs a method of [`Phigs`] and signals its error. It gives
/// `Some` result on success. An argument may use `?`.
macro_rules! call {
    ($function:path, $method:ident($($argument:expr),* $(,)?)) => {
        $crate::ffi::boundary::signalling($function, |phigs| {
            phigs.$method($($crate::ffi::boundary::traced($argument)),*)
        })
    };
}

/// `add!(FUNCTION, element)` is a faster `call!` for an element that is made by copying alone. Its
/// expression must do no floating-point arithmetic, since the program's traps are still on.
/// `add!(FUNCTION, class, dim, points)` adds a polyline, polymarker or fill area.
macro_rules! add {
    ($function:path, $class:expr, $dim:expr, $points:expr $(,)?) => {
        $crate::ffi::boundary::adding(
            $function,
            $crate::api::elements::PointList(
                $class,
                $dim,
                #[inline(always)]
                || Ok($points),
            ),
        )
    };
    ($function:path, $element:expr $(,)?) => {
        $crate::ffi::boundary::adding(
            $function,
            #[inline(always)]
            || Ok($element.into()),
        )
    };
}

/// `inquire!(indicator, method(arguments) => |answer| outputs)` runs an inquiry, which signals
/// nothing. `outputs` writes the answer and may use `?`; then the error indicator is written.
macro_rules! inquire {
    ($indicator:expr, $method:ident($($argument:expr),* $(,)?) => |$answer:pat_param| $outputs:expr) => {
        $crate::ffi::boundary::Indicator::indicate(
            $indicator,
            $crate::ffi::boundary::inquiring(stringify!($method), &mut |phigs| {
                let $answer = phigs.$method($($crate::ffi::boundary::traced($argument)),*)?;
                $outputs;
                Ok(())
            }),
        )
    };
}

/// Where a binding's inquiries put their error number.
pub trait Indicator {
    unsafe fn indicate(self, number: i32);
}

/// Runs `body` with the lock held. A panic becomes an error.
#[inline]
pub fn guarded<T>(name: &'static str, body: impl FnOnce(&mut Phigs) -> Result<T>) -> Result<T> {
    answering(name, Needs::Nothing, body)
}

#[inline]
pub fn signalling<T>(
    function: &'static Function,
    body: impl FnOnce(&mut Phigs) -> Result<T>,
) -> Option<T> {
    answering(function.name, function.needs, body).map_err(|error| signal(function, error)).ok()
}

/// Gives the error indicator.
pub fn inquiring(name: &'static str, body: &mut dyn FnMut(&mut Phigs) -> Result) -> i32 {
    run(name, Needs::Open, body).map_or_else(|error| error.number(), |()| 0)
}

/// All that is generic, so that the entry points share one copy of the rest.
#[inline]
fn answering<T>(
    name: &'static str,
    needs: Needs,
    body: impl FnOnce(&mut Phigs) -> Result<T>,
) -> Result<T> {
    let (mut body, mut answer) = (Some(body), None);
    run(name, needs, &mut |phigs| {
        answer = body.take().map(|body| body(phigs)).transpose()?;
        Ok(())
    })?;
    answer.ok_or_else(|| errors::INTERNAL.into())
}

/// The lock and the floating-point environment each cost as much as storing an element, so both
/// are left alone when they can be. So does moving the element, which is why all of this is inlined
/// and it is made where it will stay.
#[inline(always)]
pub fn adding(function: &'static Function, source: impl Source) {
    process::prepare();
    let outcome = contained(
        #[inline(always)]
        || {
            let is_alone = process::has_one_thread() && !PHIGS.is_locked();
            let guard = (!is_alone).then(|| PHIGS.lock());
            // Storing starts no thread, so one that is alone stays so.
            let phigs = unsafe { &mut *PHIGS.data_ptr() };
            let left = if trace::is_on() {
                Some(source.element())
            } else {
                phigs.absorb(source).transpose()
            };
            left.map_or(Ok(()), |element| add_anywhere(function, guard, element))
        },
    );
    if let Err(error) = outcome {
        signal(function, error);
    }
}

/// Without a `guard`, the caller is the only thread.
#[inline(never)]
fn add_anywhere(
    function: &'static Function,
    guard: Option<MutexGuard<Phigs>>,
    element: Result<Element>,
) -> Result {
    let phigs = unsafe { &mut *PHIGS.data_ptr() };
    match element {
        Ok(element) if !trace::is_on() && phigs.only_stores() => phigs.add_indexing(element),
        _ => run_locked(
            guard.unwrap_or_else(|| PHIGS.lock()),
            function.name,
            function.needs,
            |phigs| phigs.add_indexing(traced(element?)),
        ),
    }
}

fn run(name: &'static str, needs: Needs, body: &mut dyn FnMut(&mut Phigs) -> Result) -> Result {
    process::prepare();
    run_locked(PHIGS.lock(), name, needs, body)
}

#[inline]
fn run_locked(
    mut phigs: MutexGuard<Phigs>,
    name: &'static str,
    needs: Needs,
    body: impl FnOnce(&mut Phigs) -> Result,
) -> Result {
    let untrapped = Untrapped::begin();
    trace::begin(name);
    let outcome = contained(|| body(&mut phigs)).map_err(|error| state_first(error, needs, &phigs));
    trace::end(&outcome);
    let user_calls = phigs.has_user_calls().then(|| phigs.take_user_calls());
    drop((phigs, untrapped));
    user_calls.into_iter().flatten().for_each(|(function, number)| function.call(number));
    outcome
}

/// Arguments are converted before a method can check the state, but a wrong state comes first.
#[cold]
fn state_first(error: Error, needs: Needs, phigs: &Phigs) -> Error {
    match phigs.require(needs) {
        Err(wrong_state) if errors::OF_ARGUMENTS.contains(&error.fault()) => wrong_state,
        _ => error,
    }
}
