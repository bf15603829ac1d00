//! Arithmetic that the standard library lacks.

/// Which of a cache's `places` is for `key`. Keys that are near one another get places far apart.
#[inline]
pub(crate) fn place_for(key: u32, places: usize) -> usize {
    ((u64::from(key.wrapping_mul(0x9e37_79b1)) * places as u64) >> 32) as usize
}

/// 0 if there are no `numbers`.
#[cfg(feature = "read")]
pub(crate) fn greatest_common_divisor(numbers: impl IntoIterator<Item = usize>) -> usize {
    numbers.into_iter().fold(0, |mut a, mut b| {
        while b != 0 {
            (a, b) = (b, a % b);
        }
        a
    })
}
