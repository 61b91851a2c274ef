//! What happens around every call: the lock, the panic guard, the trace and error reporting.

mod floating_point;
mod process;
pub mod reporting;
mod signals;
mod trace;

pub use floating_point::Untrapped;
pub use reporting::signal;
pub use trace::traced;

use parking_lot::MutexGuard;
use phigs_core::api::elements::{Pending, Source};
use phigs_core::api::{Function, Needs, PHIGS, Phigs, extensions::UserFunction};
use phigs_model::errors::contained;
use phigs_model::{Element, Result, errors};
use process::Inside;

/// `call!(FUNCTION, method(arguments))` runs a method of [`Phigs`] and signals its error. It gives
/// `Some` result on success. An argument may use `?`.
macro_rules! call {
    ($function:path, $method:ident($($argument:expr),* $(,)?)) => {
        $crate::boundary::signalling($function, |phigs| {
            phigs.$method($($crate::boundary::traced($argument)),*)
        })
    };
}

/// `add!(FUNCTION, element)` is a faster `call!` for an element that is made by copying alone. Neither
/// its expression nor its validation may do floating-point arithmetic, since the program's traps are on.
/// `add!(FUNCTION, class, dim, points)` adds a polyline, polymarker or fill area.
macro_rules! add {
    ($function:path, $class:expr, $dim:expr, $points:expr $(,)?) => {
        $crate::boundary::adding(
            $function,
            phigs_core::api::elements::PointList(
                $class,
                $dim,
                #[inline(always)]
                || Ok($points),
            ),
        )
    };
    ($function:path, $element:expr $(,)?) => {
        $crate::boundary::adding(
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
        $crate::boundary::Indicator::indicate(
            $indicator,
            $crate::boundary::inquiring(stringify!($method), &mut |phigs| {
                let $answer = phigs.$method($($crate::boundary::traced($argument)),*)?;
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
    if process::has_interrupted_a_call() {
        return Err(errors::REENTERED.into());
    }
    answering(name, Needs::Nothing, body)
}

#[inline]
pub fn signalling<T>(
    function: &'static Function,
    body: impl FnOnce(&mut Phigs) -> Result<T>,
) -> Option<T> {
    if process::has_interrupted_a_call() {
        reporting::refuse_reentry(function.name);
        return None;
    }
    answering(function.name, function.needs, body).map_err(|error| signal(function, error)).ok()
}

/// Gives the error indicator.
pub fn inquiring(name: &'static str, body: &mut dyn FnMut(&mut Phigs) -> Result) -> i32 {
    if process::has_interrupted_a_call() {
        return errors::REENTERED.number;
    }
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
    let has_one_thread = process::has_one_thread();
    let is_alone = has_one_thread && !PHIGS.is_locked();
    if !is_alone && process::has_interrupted_a_call() {
        return reporting::refuse_reentry(function.name);
    }
    let inside = Inside::begin_as(has_one_thread);
    let outcome = contained(
        #[inline(always)]
        || {
            let guard = (!is_alone).then(|| PHIGS.lock());
            // SAFETY: either the lock is held, or this is the only thread. Storing starts no other.
            let phigs = unsafe { &mut *PHIGS.data_ptr() };
            if trace::is_on() {
                return add_traced(function, guard, source.element());
            }
            match phigs.route(source).transpose() {
                Some(pending) => deliver(function, guard, pending),
                None => Ok(None),
            }
        },
    );
    drop(inside);
    if !matches!(outcome, Ok(None)) {
        conclude_adding(function, outcome);
    }
}

#[inline(never)]
fn deliver(
    function: &'static Function,
    guard: Option<MutexGuard<Phigs>>,
    pending: Result<Pending>,
) -> Result<Option<Box<Ended>>> {
    finish_adding(function, guard, |phigs| phigs.deliver(pending?))
}

#[cold]
fn add_traced(
    function: &'static Function,
    guard: Option<MutexGuard<Phigs>>,
    element: Result<Element>,
) -> Result<Option<Box<Ended>>> {
    finish_adding(function, guard, |phigs| phigs.add_element(traced(element?)))
}

/// Runs `body` as an ordinary call, and gives that call if it has user functions to call back.
#[inline]
fn finish_adding(
    function: &'static Function,
    guard: Option<MutexGuard<Phigs>>,
    body: impl FnOnce(&mut Phigs) -> Result,
) -> Result<Option<Box<Ended>>> {
    let guard = guard.unwrap_or_else(|| PHIGS.lock());
    let ended = run_locked(guard, function.name, function.needs, body);
    if ended.user_calls.is_empty() { ended.outcome.map(|()| None) } else { Ok(Some(ended.into())) }
}

#[cold]
fn conclude_adding(function: &'static Function, outcome: Result<Option<Box<Ended>>>) {
    if let Err(error) = outcome.and_then(|ended| ended.map_or(Ok(()), |ended| ended.call_back())) {
        signal(function, error);
    }
}

fn run(name: &'static str, needs: Needs, body: &mut dyn FnMut(&mut Phigs) -> Result) -> Result {
    process::prepare();
    let inside = Inside::begin();
    let ended = run_locked(PHIGS.lock(), name, needs, body);
    drop(inside);
    ended.call_back()
}

/// A call that has let go of the lock, and has yet to call the program's user functions. Those may
/// exit or throw, so nothing that would catch it or be left behind may be on the stack.
struct Ended {
    outcome: Result,
    user_calls: Vec<(UserFunction, i32)>,
}

impl Ended {
    #[inline]
    fn call_back(self) -> Result {
        self.user_calls.iter().for_each(|(function, number)| function.call(*number));
        self.outcome
    }
}

#[inline]
fn run_locked(
    mut phigs: MutexGuard<Phigs>,
    name: &'static str,
    needs: Needs,
    body: impl FnOnce(&mut Phigs) -> Result,
) -> Ended {
    let _untrapped = Untrapped::begin();
    trace::begin(name);
    let outcome = contained(|| body(&mut phigs).map(|()| phigs.show_edit()))
        .map_err(|error| phigs.state_first(error, needs));
    trace::end(&outcome);
    if let Some(lines) = errors::take_notices() {
        lines.iter().for_each(|line| reporting::write(phigs.error_file(), line));
    }
    let user_calls = if phigs.has_user_calls() { phigs.take_user_calls() } else { Vec::new() };
    Ended { outcome, user_calls }
}
