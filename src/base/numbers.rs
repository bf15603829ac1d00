//! Arithmetic that the standard library lacks.

/// 0 if there are no `numbers`.
pub(crate) fn greatest_common_divisor(numbers: impl IntoIterator<Item = usize>) -> usize {
    numbers.into_iter().fold(0, |mut a, mut b| {
        while b != 0 {
            (a, b) = (b, a % b);
        }
        a
    })
}
