//! Fortran's arguments. Their types also tell the generator what to write in the interfaces.

use crate::boundary::Indicator;
use crate::counts;
use phigs_geometry::transform::{from_planar, to_planar};
use phigs_geometry::{Matrix, Point};
use phigs_model::errors::Fault;
use phigs_model::record::{LINE, Record};
use phigs_model::{ColourArray, Colours, Error, Points, Result, errors};
use std::{ffi::OsStr, os::unix::ffi::OsStrExt, path::PathBuf};

/// A scalar, or an array of fixed size such as `[f32; 6]` or `[[f32; 4]; 4]`, that is read.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct In<T>(*const T);

/// The same, written.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Out<T>(*mut T);

/// A last argument that only an older form of the routine has. The interfaces leave it out.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Undeclared<T>(*const T);

#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Logical(i32);

/// An array of assumed size that is read.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct InArray<T>(*const T);

/// An array of assumed size that is written.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct OutArray<T>(*mut T);

/// `CHARACTER*(*)` that is read.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Chars(*const u8);

/// `CHARACTER*(*)` that is written.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct OutChars(*mut u8);

/// An array of `CHARACTER*(*)`, such as a data record, that is read.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct CharsArray(*const u8);

/// An array of `CHARACTER*(*)` that is written.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct OutCharsArray(*mut u8);

/// The hidden length of a string, or of each string of an array. These follow all other arguments.
#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Len(usize);

impl Len {
    pub fn of(length: usize) -> Self {
        Self(length)
    }

    /// f2c, g77 and gfortran up to 7 pass 32 bits, and leave any rubbish in the rest. Their length
    /// for an empty substring can be negative.
    #[inline]
    pub fn get(self) -> usize {
        (self.0 as i32).max(0) as usize
    }
}

impl<T: Copy> In<T> {
    /// A copy of an argument, which stands in for it once its call has returned.
    pub fn of(copy: &T) -> Self {
        Self(copy)
    }

    #[inline]
    pub unsafe fn get(self) -> T {
        self.0.read()
    }
}

impl In<i32> {
    /// The length of an array that is read. Error 2004 if it is negative.
    #[inline]
    pub unsafe fn count(self) -> Result<usize> {
        counts::affordable(self.room()?)
    }

    /// The length of an array that is written, which may be anything but negative.
    #[inline]
    pub unsafe fn room(self) -> Result<usize> {
        usize::try_from(self.get()).map_err(|_| errors::BAD_SIZE.about(self.get()))
    }

    /// Error 2000 if it is not one of the enumeration's values.
    #[inline]
    pub unsafe fn choice<E: TryFrom<i32, Error = Error>>(self) -> Result<E> {
        E::try_from(self.get())
    }

    /// An enumeration of 0 and 1.
    #[inline]
    pub unsafe fn flag(self) -> Result<bool> {
        errors::BAD_ENUMERATION.unless(matches!(self.get(), 0 | 1), self.get())?;
        Ok(self.get() == 1)
    }
}

impl<T> Out<T> {
    #[inline]
    pub unsafe fn set(self, value: T) {
        self.0.write(value);
    }
}

impl<T: Copy> Out<T> {
    /// For an argument that is read as well.
    pub unsafe fn get(self) -> T {
        self.0.read()
    }
}

impl Undeclared<f32> {
    /// The caller may not have passed it, so the kernel is asked first whether the address can be
    /// read. A futex call reads just that word, and reports a fault instead of raising a signal.
    pub unsafe fn get_if_readable(self) -> Option<f32> {
        let (operation, no_time) = (libc::FUTEX_WAIT | libc::FUTEX_PRIVATE_FLAG, [0_i64; 2]);
        let failed = libc::syscall(libc::SYS_futex, self.0, operation, u32::MAX, &no_time) != 0;
        let cause = std::io::Error::last_os_error().raw_os_error().filter(|_| failed);
        matches!(cause, None | Some(libc::EAGAIN | libc::ETIMEDOUT)).then(|| self.0.read())
    }
}

impl Logical {
    pub fn holds(self) -> bool {
        self.0 != 0
    }
}

impl Indicator for Out<i32> {
    unsafe fn indicate(self, number: i32) {
        self.set(number);
    }
}

impl In<[[f32; 4]; 4]> {
    pub unsafe fn matrix(self) -> Matrix {
        self.get().into()
    }
}

impl In<[[f32; 3]; 3]> {
    pub unsafe fn matrix(self) -> Matrix {
        from_planar(&self.get().into())
    }
}

impl Out<[[f32; 4]; 4]> {
    pub unsafe fn set_matrix(self, matrix: &Matrix) {
        self.set((*matrix).into());
    }
}

impl Out<[[f32; 3]; 3]> {
    pub unsafe fn set_matrix(self, matrix: &Matrix) {
        self.set(to_planar(matrix).into());
    }
}

impl<T> InArray<T> {
    /// The item at `index`, counted from 0.
    pub unsafe fn at(self, index: usize) -> T {
        self.0.add(index).read()
    }

    /// It must not be used once an output has been written.
    #[inline]
    pub unsafe fn slice<'a>(self, count: usize) -> &'a [T] {
        if count == 0 { &[] } else { std::slice::from_raw_parts(self.0, count) }
    }
}

impl InArray<u16> {
    /// A string of `count` wide characters.
    pub unsafe fn wide<'a>(self, count: In<i32>) -> Result<&'a [u16]> {
        Ok(self.slice(count.count()?))
    }
}

impl<T> OutArray<T> {
    /// The array after its first `count` items.
    pub unsafe fn skip(self, count: usize) -> Self {
        Self(self.0.add(count))
    }

    pub unsafe fn set(self, values: impl IntoIterator<Item = T>) {
        values.into_iter().enumerate().for_each(|(index, value)| self.0.add(index).write(value));
    }
}

impl Chars {
    pub unsafe fn get<'a>(self, length: Len) -> &'a [u8] {
        InArray(self.0).slice(length.get())
    }

    /// A file name, without its trailing blanks.
    pub unsafe fn path(self, length: Len) -> PathBuf {
        OsStr::from_bytes(self.get(length).trim_ascii_end()).into()
    }

    /// The first `count` characters, as the Fortran 77 subset passes a string.
    pub unsafe fn first<'a>(self, count: In<i32>, length: Len) -> Result<&'a [u8]> {
        self.get(length).get(..count.count()?).ok_or_else(|| errors::BAD_SIZE.about(count.get()))
    }
}

impl OutChars {
    /// Cuts `text` short or pads it with blanks, as assignment does.
    pub unsafe fn set(self, length: Len, text: &[u8]) {
        OutArray(self.0)
            .set(text.iter().copied().chain(std::iter::repeat(b' ')).take(length.get()));
    }
}

impl CharsArray {
    /// The first `count` strings, end to end.
    pub unsafe fn get<'a>(self, count: usize, length: Len) -> &'a [u8] {
        InArray(self.0).slice(count * length.get())
    }

    /// A data record of `lines` lines. The binding fixes their length, so the hidden one, which C
    /// callers often leave out, is not needed.
    pub unsafe fn packed<'a>(self, lines: In<i32>) -> Result<&'a [u8]> {
        Ok(InArray(self.0).slice(counts::affordable_rows(lines.count()?, LINE)?))
    }

    pub unsafe fn record(self, lines: In<i32>) -> Result<Record> {
        Record::unpack(self.packed(lines)?)
    }
}

impl OutCharsArray {
    /// The string at `index`, counted from 0.
    pub unsafe fn at(self, index: usize, length: Len) -> OutChars {
        OutChars(self.0.add(index * length.get()))
    }

    /// Writes a data record, and the number of its lines to `used`. Error 2001, after that number
    /// is written, if there is `room` for fewer.
    pub unsafe fn set_record(self, record: &Record, room: usize, used: Out<i32>) -> Result {
        let packed = record.pack();
        let lines = packed.len() / LINE;
        used.set(lines as i32);
        errors::OUTPUT_TOO_SMALL.unless(lines <= room, room)?;
        OutArray(self.0).set(packed);
        Ok(())
    }
}

/// Member `n` of a list, counted from 1. Its length is written to `length`. There is no member, and
/// no error, if `n` is 0 or the list is empty; any other `n` outside the list is error 2002.
pub unsafe fn member<T>(
    n: i32,
    length: Out<i32>,
    list: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
) -> Result<Option<T>> {
    let mut list = list.into_iter();
    length.set(list.len() as i32);
    if n == 0 || list.len() == 0 {
        return Ok(None);
    }
    let member = usize::try_from(n).ok().and_then(|n| list.nth(n - 1));
    member.map(Some).ok_or_else(|| errors::NO_SUCH_MEMBER.about(n))
}

/// The same for a list of integers, whose member is written to `output`.
pub unsafe fn write_member(
    n: In<i32>,
    length: Out<i32>,
    list: impl IntoIterator<Item = i32, IntoIter: ExactSizeIterator>,
    output: Out<i32>,
) -> Result {
    if let Some(member) = member(n.get(), length, list)? {
        output.set(member);
    }
    Ok(())
}

/// Values beyond the last output are left out, as a 2D routine leaves out z.
pub unsafe fn set_each<T, const N: usize>(
    outputs: [Out<T>; N],
    values: impl IntoIterator<Item = T>,
) {
    outputs.into_iter().zip(values).for_each(|(output, value)| output.set(value));
}

/// Where the cells that are used lie in a colour array: its dimensions, the first column and row,
/// counted from 1, and the numbers of columns and rows.
#[derive(Clone, Copy)]
pub struct Cells {
    pub dimensions: [In<i32>; 2],
    pub first: [In<i32>; 2],
    pub size: [In<i32>; 2],
}

impl Cells {
    /// From copies of its six numbers.
    pub fn of(copies: &[i32; 6]) -> Self {
        let [dimensions, first, size] =
            [0, 2, 4].map(|at| [at, at + 1].map(|at| In::of(&copies[at])));
        Self { dimensions, first, size }
    }

    /// The indices of the cells, row after row. Fails with `empty` if there are none, and with
    /// error 2004 if they do not all lie in the array.
    pub unsafe fn indices(self, empty: Fault) -> Result<impl Iterator<Item = usize>> {
        let [dimensions, first, size] = [self.dimensions, self.first, self.size]
            .map(|pair| pair.map(|number| i64::from(number.get())));
        // The standard's error for a pattern covers the array too; that for a cell array does not.
        let no_array = if empty == errors::BAD_PATTERN_SIZE { empty } else { errors::BAD_SIZE };
        no_array.unless(dimensions.iter().all(|&length| length > 0), dimensions)?;
        empty.unless(size.iter().all(|&length| length > 0), size)?;
        let inside =
            |axis: usize| first[axis] > 0 && first[axis] + size[axis] <= dimensions[axis] + 1;
        errors::BAD_SIZE.unless(inside(0) && inside(1), [dimensions, first, size])?;
        counts::affordable_rows(size[1] as usize, size[0] as usize)?;
        let [columns, rows] = [0, 1].map(|axis| (first[axis] - 1 + size[axis]) as usize);
        counts::within_reach(columns, rows, dimensions[0] as usize)?;
        let [columns, rows] = [0, 1].map(|axis| first[axis] - 1..first[axis] - 1 + size[axis]);
        let row = move |row| columns.clone().map(move |column| row * dimensions[0] + column);
        Ok(rows.flat_map(row).map(|index| index as usize))
    }

    pub unsafe fn colour_indices(self, array: InArray<i32>, empty: Fault) -> Result<ColourArray> {
        let indices = self.indices(empty)?.map(|index| array.at(index));
        let [columns, rows] = self.size.map(|length| length.get() as u32);
        Ok(ColourArray { columns, rows, colours: Colours::Indices(indices.collect()) })
    }
}

/// The list of where each of `lists` lists of points ends. Error 2005 if it is empty or decreases.
pub unsafe fn list_ends(lists: In<i32>, ends: InArray<i32>) -> Result<Vec<u32>> {
    errors::BAD_POINT_LISTS.unless(lists.get() > 0, lists.get())?;
    let ends = ends.slice(lists.count()?);
    errors::BAD_POINT_LISTS.unless(std::iter::once(&0).chain(ends).is_sorted(), ends.last())?;
    counts::affordable(ends.last().map_or(0, |&end| end as usize))?;
    Ok(ends.iter().map(|&end| end as u32).collect())
}

/// The same, where there may be no lists.
pub unsafe fn any_list_ends(lists: In<i32>, ends: InArray<i32>) -> Result<Vec<u32>> {
    if lists.get() == 0 { Ok(Vec::new()) } else { list_ends(lists, ends) }
}

/// How many items there are in all the lists that end at `ends`.
pub fn last_end(ends: &[u32]) -> usize {
    ends.last().map_or(0, |&end| end as usize)
}

pub unsafe fn point3(x: In<f32>, y: In<f32>, z: In<f32>) -> Point {
    [x.get(), y.get(), z.get()]
}

/// In the plane z = 0.
pub unsafe fn point2(x: In<f32>, y: In<f32>) -> Point {
    [x.get(), y.get(), 0.0]
}

/// A fixed number of points or vectors.
pub unsafe fn triples<const N: usize>(
    x: In<[f32; N]>,
    y: In<[f32; N]>,
    z: In<[f32; N]>,
) -> [Point; N] {
    let [x, y, z] = [x.get(), y.get(), z.get()];
    std::array::from_fn(|index| [x[index], y[index], z[index]])
}

/// The point at each index of arrays of `count` coordinates. Without a z array, z is 0.
#[inline]
unsafe fn coordinates(
    count: usize,
    x: InArray<f32>,
    y: InArray<f32>,
    z: Option<InArray<f32>>,
) -> impl Fn(usize) -> Point {
    let (x, y, z) = (x.slice(count), y.slice(count), z.map(|z| z.slice(count)));
    move |index| [x[index], y[index], z.map_or(0.0, |z| z[index])]
}

#[inline(always)]
pub unsafe fn each_point(
    count: usize,
    x: InArray<f32>,
    y: InArray<f32>,
    z: Option<InArray<f32>>,
) -> impl ExactSizeIterator<Item = Point> {
    (0..count).map(coordinates(count, x, y, z))
}

pub unsafe fn points(
    count: usize,
    x: InArray<f32>,
    y: InArray<f32>,
    z: Option<InArray<f32>>,
) -> Points {
    Points::new(each_point(count, x, y, z))
}
