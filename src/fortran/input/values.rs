//! The arguments that the input routines have in common.

use crate::counts;
use crate::fortran::arguments::*;
use phigs_core::input::{Class, DeviceId, DeviceState, Measure, Setup, Status};
use phigs_geometry::{Bounds, Point};
use phigs_model::record::Record;
use phigs_model::{Result, errors};

pub unsafe fn device(class: Class, workstation: In<i32>, number: In<i32>) -> DeviceId {
    class.device(workstation.get(), number.get())
}

pub unsafe fn area(limits: [In<f32>; 4]) -> [f32; 6] {
    let [left, right, bottom, top] = limits.map(|limit| limit.get());
    [left, right, bottom, top, 0.0, 1.0]
}

pub unsafe fn located(view: In<i32>, points: &[Point]) -> Measure {
    Measure::Points { view: view.get(), points: points.into() }
}

pub unsafe fn initial_pick(status: In<i32>, depth: In<i32>, path: InArray<i32>) -> Result<Measure> {
    let status = status.choice()?;
    let length = if status == Status::Ok { counts::affordable(3 * depth.count()?)? } else { 0 };
    Ok(Measure::initial_pick(status, path.slice(length).as_chunks().0.iter().copied()))
}

/// Programs pass anything as a record that the echo type has no use for, so one that cannot be
/// unpacked counts as empty.
pub unsafe fn setup(
    initial: Measure,
    echo_type: In<i32>,
    limits: [f32; 6],
    record: &[u8],
    bottom_first: bool,
) -> Result<Setup> {
    let (volume, record) =
        (Bounds::from_limits(limits), Record::unpack(record).unwrap_or_default());
    Ok(Setup { initial, echo_type: echo_type.get(), volume, record, bottom_first })
}

pub unsafe fn put_point<const N: usize>(
    measure: &Measure,
    view: Out<i32>,
    coordinates: [Out<f32>; N],
) {
    view.set(measure.view());
    set_each(coordinates, measure.point());
}

/// Writes as many points as there is room for. Error 2001 if that is not all.
pub unsafe fn put_points<const N: usize>(
    measure: &Measure,
    room: i32,
    view: Out<i32>,
    count: Out<i32>,
    coordinates: [OutArray<f32>; N],
) -> Result {
    let all = measure.points();
    let points = &all[..all.len().min(room.max(0) as usize)];
    set_each([view, count], [measure.view(), points.len() as i32]);
    for (axis, array) in coordinates.into_iter().enumerate() {
        array.set(points.iter().map(|point| point[axis]));
    }
    errors::OUTPUT_TOO_SMALL.unless(points.len() == all.len(), format_args!("{} points", all.len()))
}

/// The path is cut short at the depth that the program asks for.
pub unsafe fn put_path(
    measure: &Measure,
    room: i32,
    depth: Out<i32>,
    path: OutArray<i32>,
) -> Result {
    let steps =
        measure.path().take(usize::try_from(room).map_err(|_| errors::BAD_SIZE.about(room))?);
    depth.set(steps.len() as i32);
    path.set(steps.flatten());
    Ok(())
}

pub unsafe fn put_text(measure: &Measure, count: Out<i32>, text: OutChars, length: Len) {
    count.set(measure.text().len().min(length.get()) as i32);
    text.set(length, measure.text());
}

/// Writes the mode, the echo switch and the echo type, and gives the initial value.
pub unsafe fn put_state(state: &DeviceState, outputs: [Out<i32>; 3]) -> &Measure {
    set_each(outputs, [state.mode as i32, state.echo.into(), state.setup.echo_type]);
    &state.setup.initial
}

/// Writes the echo area or volume, and the data record.
pub unsafe fn put_echo<const N: usize>(
    setup: &Setup,
    limits: Out<[f32; N]>,
    room: usize,
    lines: Out<i32>,
    record: OutCharsArray,
) -> Result {
    limits.set(std::array::from_fn(|index| setup.volume.limits()[index]));
    if setup.record == Record::default() {
        lines.set(0);
        return Ok(());
    }
    record.set_record(&setup.record, room, lines)
}
