//! Sixteen values at a time, with the instruction set chosen at run time.
//!
//! Pictures must not depend on the processor, so code that uses these lanes keeps their number
//! fixed and uses no fused multiply-add or approximate reciprocal.

use super::{Matrix, Plane};
use fearless_simd::{Level, f32x16, mask32x16, prelude::*};
use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Sub};
use std::sync::OnceLock;

/// `each!(i in [0, 1, 2] => value)` is the array of the three values. `array::map` would do, but
/// its closure is not always inlined, and then loses the kernel's instruction set.
#[macro_export]
macro_rules! each {
    ($name:ident in [$($index:literal),+] => $value:expr) => {
        [$({
            let $name: usize = $index;
            $value
        }),+]
    };
}

pub use each;

pub const LANES: usize = 16;

/// One value for each of sixteen vertices, primitives or pixels.
pub type Lanes = [f32; LANES];

/// A value that starts on a cache line, so that its vectors do not straddle two.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub struct Aligned<T>(pub T);

impl<T> std::ops::Deref for Aligned<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        &self.0
    }
}

/// `N` values for each of sixteen things.
pub type Block<const N: usize> = Aligned<[Lanes; N]>;

/// The best instruction set of this processor, or a lesser one that `PHIGS_SIMD` names.
pub fn level() -> Level {
    static LEVEL: OnceLock<Level> = OnceLock::new();
    *LEVEL.get_or_init(|| {
        let wanted = std::env::var("PHIGS_SIMD").unwrap_or_default();
        let named = levels().into_iter().find(|(name, _)| name.eq_ignore_ascii_case(&wanted));
        named.and_then(|(_, level)| level).unwrap_or_else(Level::new)
    })
}

/// The instruction sets that kernels are compiled for, by name, from the least. One that this
/// processor lacks is `None`.
#[cfg(any(target_arch = "x86_64", target_arch = "x86"))]
pub fn levels() -> Vec<(&'static str, Option<Level>)> {
    let best = Level::new();
    vec![
        ("sse2", Some(Level::baseline())),
        ("sse4.2", best.as_sse4_2().map(Level::Sse4_2)),
        ("avx2", best.as_avx2().map(Level::Avx2)),
        ("avx512", best.as_avx512().map(Level::Avx512)),
    ]
}

/// Other processors have one instruction set that kernels are compiled for.
#[cfg(not(any(target_arch = "x86_64", target_arch = "x86")))]
pub fn levels() -> Vec<(&'static str, Option<Level>)> {
    vec![(if cfg!(target_arch = "aarch64") { "neon" } else { "native" }, Some(Level::new()))]
}

/// Each lane's number.
#[inline(always)]
pub fn iota<S: Simd>(simd: S) -> f32x16<S> {
    f32x16::load_array(
        simd,
        each!(i in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15] => i as f32),
    )
}

/// One real number, or sixteen. A rule that is written over it gives the same bits for both.
///
/// Such a rule is `#[inline(always)]` and uses [`each!`] in place of closures, or it would lose the
/// instruction set of the kernel that calls it.
pub trait Real:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    /// One truth for each lane.
    type Mask: Copy
        + BitAnd<Output = Self::Mask>
        + BitOr<Output = Self::Mask>
        + BitXor<Output = Self::Mask>;

    /// `value` in every lane. `self` only supplies the instruction set.
    fn constant(self, value: f32) -> Self;
    fn less(self, other: Self) -> Self::Mask;
    fn at_most(self, other: Self) -> Self::Mask;
    fn choose(mask: Self::Mask, if_true: Self, if_false: Self) -> Self;
    fn magnitude(self) -> Self;
    fn root(self) -> Self;
}

/// Defines methods of [`Real`] that are always inlined.
macro_rules! inlined {
    ($($method:item)+) => { $(#[inline(always)] $method)+ };
}

macro_rules! one_lane {
    ($($real:ty),+) => {$(
        impl Real for $real {
            type Mask = bool;
            inlined! {
                fn constant(self, value: f32) -> Self { value.into() }
                fn less(self, other: Self) -> bool { self < other }
                fn at_most(self, other: Self) -> bool { self <= other }
                fn choose(mask: bool, one: Self, other: Self) -> Self { if mask { one } else { other } }
                fn magnitude(self) -> Self { self.abs() }
                fn root(self) -> Self { self.sqrt() }
            }
        }
    )+};
}

one_lane!(f32, f64);

impl<S: Simd> Real for f32x16<S> {
    type Mask = mask32x16<S>;
    inlined! {
        fn constant(self, value: f32) -> Self { Self::splat(self.simd, value) }
        fn less(self, other: Self) -> mask32x16<S> { self.simd_lt(other) }
        fn at_most(self, other: Self) -> mask32x16<S> { self.simd_le(other) }
        fn choose(mask: mask32x16<S>, one: Self, other: Self) -> Self { mask.select(one, other) }
        fn magnitude(self) -> Self { self.abs() }
        fn root(self) -> Self { self.sqrt() }
    }
}

#[inline(always)]
pub fn dot<T: Real>(a: [T; 3], b: [T; 3]) -> T {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

#[inline(always)]
pub fn cross<T: Real>(a: [T; 3], b: [T; 3]) -> [T; 3] {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

#[inline(always)]
pub fn difference<T: Real>(a: [T; 3], b: [T; 3]) -> [T; 3] {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

/// The value at `share` of the way from one to another.
#[inline(always)]
pub fn mix<T: Real>(from: T, to: T, share: T) -> T {
    from + (to - from) * share
}

/// What a `share` of the way along a segment on the device is in the world, given its ends' 1 / w.
#[inline(always)]
pub fn share_in_world<T: Real>([from, to]: [T; 2], share: T) -> T {
    let (share, one) = (share * to / mix(from, to, share), share.constant(1.0));
    T::choose(share.less(one), share, one)
}

/// One coordinate of the homogeneous image of a point.
#[inline(always)]
pub fn transform_row<T: Real>(matrix: &Matrix, row: usize, [x, y, z]: [T; 3]) -> T {
    let [a, b, c, d] = each!(column in [0, 1, 2, 3] => x.constant(matrix.data.0[column][row]));
    x * a + y * b + z * c + d
}

/// The image of a point, and the inverse of its w.
#[inline(always)]
pub fn project<T: Real>(matrix: &Matrix, point: [T; 3]) -> ([T; 3], T) {
    let [x, y, z, w] = each!(row in [0, 1, 2, 3] => transform_row(matrix, row, point));
    let inverse_w = w.constant(1.0) / w;
    ([x * inverse_w, y * inverse_w, z * inverse_w], inverse_w)
}

/// The dot product of `plane` with sixteen points: not negative on its inner side.
#[inline(always)]
pub fn height<S: Simd>(plane: &Plane, [x, y, z]: [f32x16<S>; 3]) -> f32x16<S> {
    x * plane[0] + y * plane[1] + z * plane[2] + plane[3]
}

/// Written out, because a loop becomes a copy through the stack.
#[inline(always)]
pub fn load<S: Simd, const N: usize>(simd: S, values: &[Lanes; N]) -> [f32x16<S>; N] {
    const { assert!(N <= 4) };
    let loaded = each!(i in [0, 1, 2, 3] => f32x16::load_array_ref(simd, &values[i % N]));
    *loaded.first_chunk().expect("there are at most four")
}

/// Asks for `values` to be brought into the cache. Packets are read in no order that the processor
/// can foresee, and waiting for them would take longer than drawing them.
#[inline(always)]
pub fn prefetch<S: Simd, T>(simd: S, values: &[T]) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = simd.level().as_sse2() {
        const CACHE_LINE: usize = 64;
        fearless_simd::kernel!(
            #[inline(always)]
            fn line(_sse2: Sse2, address: *const i8) {
                std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T1 }>(address);
            }
        );
        for value in values {
            let start = std::ptr::from_ref(value).cast::<i8>();
            for index in 0..size_of::<T>().div_ceil(CACHE_LINE) {
                line(sse2, start.wrapping_add(index * CACHE_LINE));
            }
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = (simd, values);
}

/// The numbers of the bits that are set, from the lowest.
#[inline(always)]
pub fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then_some(bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
