//! SIMD arithmetic on eight numbers at a time. Sums have a fixed order, so that all builds give
//! identical results.

use alloc::{vec, vec::Vec};
use core::ops::{Add, Div, Mul, Sub};

use wide::f64x2;

pub const LANES: usize = 8;

#[derive(Clone, Copy)]
pub struct Lanes([f64x2; 4]);

macro_rules! impl_lanewise {
    ($($visibility:vis fn $name:ident = $operation:ident;)*) => {$(
        #[inline(always)]
        $visibility fn $name(self, other: Self) -> Self {
            let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
            Self([a.$operation(e), b.$operation(f), c.$operation(g), d.$operation(h)])
        }
    )*};
}

impl Add for Lanes {
    type Output = Self;
    impl_lanewise!(fn add = add;);
}

impl Sub for Lanes {
    type Output = Self;
    impl_lanewise!(fn sub = sub;);
}

impl Mul for Lanes {
    type Output = Self;
    impl_lanewise!(fn mul = mul;);
}

impl Lanes {
    impl_lanewise! {
        pub fn min = fast_min;
        pub fn max = fast_max;
        pub fn less_than = simd_lt;
        pub fn divide = div;
    }

    #[inline(always)]
    pub fn splat(value: f64) -> Self {
        Self([f64x2::splat(value); 4])
    }

    #[inline(always)]
    pub fn from_array(values: &[f64; LANES]) -> Self {
        Self(wide::bytemuck::cast(*values))
    }

    /// Loads `values[index..index + LANES]`.
    #[inline(always)]
    pub fn load(values: &[f64], index: usize) -> Self {
        Self::from_array(&values[index..index + LANES].as_chunks().0[0])
    }

    #[inline(always)]
    pub fn to_array(self) -> [f64; LANES] {
        wide::bytemuck::cast(self.0)
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([a.sqrt(), b.sqrt(), c.sqrt(), d.sqrt()])
    }

    /// Returns `if_true` in the lanes where this mask from `less_than` is set, and `if_false` in
    /// the others.
    #[inline(always)]
    pub fn select(self, if_true: Self, if_false: Self) -> Self {
        let pair = |index: usize| {
            (self.0[index] & if_true.0[index]) | (!self.0[index] & if_false.0[index])
        };
        Self([pair(0), pair(1), pair(2), pair(3)])
    }

    /// Returns a mask from `less_than` as one bit per lane.
    #[inline(always)]
    pub fn to_bitmask(self) -> u32 {
        let [a, b, c, d] = self.0;
        a.to_bitmask() | b.to_bitmask() << 2 | c.to_bitmask() << 4 | d.to_bitmask() << 6
    }

    #[inline(always)]
    pub fn sum(self) -> f64 {
        let [a, b, c, d] = self.0;
        let [first, second] = ((a + b) + (c + d)).to_array();
        first + second
    }
}

/// Returns the minimum without a branch, and without the NaN handling that slows `f64::min` in
/// WebAssembly.
#[inline(always)]
pub fn min(a: f64, b: f64) -> f64 {
    f64x2::splat(a).fast_min(f64x2::splat(b)).to_array()[0]
}

#[inline(always)]
pub fn max(a: f64, b: f64) -> f64 {
    f64x2::splat(a).fast_max(f64x2::splat(b)).to_array()[0]
}

pub fn sum(values: &[f64]) -> f64 {
    let (chunks, rest) = values.as_chunks();
    chunks.iter().fold(Lanes::splat(0.0), |sum, chunk| sum + Lanes::from_array(chunk)).sum()
        + rest.iter().sum::<f64>()
}

/// Returns the minimum of `values`, or infinity if it is empty.
#[inline]
pub fn find_min(values: &[f64]) -> f64 {
    let (chunks, rest) = values.as_chunks();
    let [a, b, c, d] = chunks
        .iter()
        .fold(Lanes::splat(f64::INFINITY), |minimum, chunk| minimum.min(Lanes::from_array(chunk)))
        .0;
    let [first, second] = a.fast_min(b).fast_min(c.fast_min(d)).to_array();
    rest.iter().copied().fold(min(first, second), min)
}

/// Returns the index of the first value that is at most `limit`.
#[inline]
pub fn find_first_at_most(values: &[f64], limit: f64) -> Option<usize> {
    let (chunks, rest) = values.as_chunks();
    for (chunk, values) in chunks.iter().enumerate() {
        let mask = !Lanes::splat(limit).less_than(Lanes::from_array(values)).to_bitmask() as u8;
        if mask != 0 {
            return Some(chunk * LANES + mask.trailing_zeros() as usize);
        }
    }
    Some(chunks.len() * LANES + rest.iter().position(|&value| value <= limit)?)
}

/// Sets `targets[i]` to `combine(targets[i], values[i])` for each index of `targets`.
#[inline(always)]
pub fn update_with(targets: &mut [f64], values: &[f64], combine: impl Fn(Lanes, Lanes) -> Lanes) {
    let ((chunks, rest), (targets, last)) =
        (values[..targets.len()].as_chunks(), targets.as_chunks_mut());
    for (target, chunk) in targets.iter_mut().zip(chunks) {
        *target = combine(Lanes::from_array(target), Lanes::from_array(chunk)).to_array();
    }
    // The compiler eliminates the unused lanes.
    let ((pairs, odd), broadcast_pair) =
        (last.as_chunks_mut::<2>(), |pair: [f64; 2]| Lanes([f64x2::from_array(pair); 4]));
    for (target, &pair) in pairs.iter_mut().zip(rest.as_chunks().0) {
        *target = combine(broadcast_pair(*target), broadcast_pair(pair)).0[0].to_array();
    }
    if let ([target], [.., value]) = (odd, rest) {
        *target = combine(Lanes::splat(*target), Lanes::splat(*value)).to_array()[0];
    }
}

/// Adds `weight * (point - origin)` to `sums`.
#[inline(always)]
pub fn add_weighted_differences(sums: &mut [f64], weight: f64, point: &[f64], origin: &[f64]) {
    let (pairs, odd) = sums.as_chunks_mut::<2>();
    for ((sum, &value), &origin) in
        pairs.iter_mut().zip(point.as_chunks().0).zip(origin.as_chunks().0)
    {
        let [before, value, origin] =
            [f64x2::from_array(*sum), f64x2::from_array(value), f64x2::from_array(origin)];
        *sum = (before + f64x2::splat(weight) * (value - origin)).to_array();
    }
    if let ([sum], [.., value], [.., origin]) = (odd, point, origin) {
        *sum += weight * (value - origin);
    }
}

/// Points stored in blocks of eight, in column-major order within each block.
pub struct Blocks {
    width: usize,
    cells: Vec<[f64; LANES]>,
}

impl Blocks {
    /// Allocates `count` points of `width` coordinates. Each coordinate is infinite until it is
    /// set.
    pub fn new(count: usize, width: usize) -> Self {
        Self { width, cells: vec![[f64::INFINITY; LANES]; count.div_ceil(LANES) * width] }
    }

    #[inline(always)]
    pub fn set_point(&mut self, index: usize, point: &[f64]) {
        let block = &mut self.cells[index / LANES * self.width..];
        block.iter_mut().zip(point).for_each(|(cell, &value)| cell[index % LANES] = value);
    }

    #[inline(always)]
    pub fn get_block(&self, block: usize) -> &[[f64; LANES]] {
        &self.cells[block * self.width..][..self.width]
    }

    /// Returns the squared distances from `point` to the points of `block`, bit-identical to those
    /// of `squared_distance`.
    #[inline(always)]
    pub fn compute_squared_distances(&self, block: usize, point: &[f64]) -> Lanes {
        let add = |sum: Lanes, (cell, &value): (_, &f64)| {
            let difference = Lanes::from_array(cell) - Lanes::splat(value);
            sum + difference * difference
        };
        self.get_block(block).iter().zip(point).fold(Lanes::splat(0.0), add)
    }
}
