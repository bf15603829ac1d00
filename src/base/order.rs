//! Sorting that can be cancelled.
//!
//! The standard sorts take several kilobytes for each type, which the npm package cannot spare. So in WebAssembly they all go
//! through one sort of indexes.

use std::cmp::Ordering;

use super::job;

/// An unstable sort.
pub(crate) fn sort<T: Ord>(items: &mut [T]) {
    const SORTED_AT_ONCE: usize = 1 << 18;
    if cfg!(target_arch = "wasm32") {
        return sort_by(items, T::cmp);
    } else if items.len() <= SORTED_AT_ONCE {
        return items.sort_unstable();
    }
    let mut count = 0;
    items.sort_unstable_by(|a, b| {
        count += 1;
        job::checkpoint(count);
        a.cmp(b)
    });
}

/// A stable sort.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

/// A stable sort.
pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if cfg!(target_arch = "wasm32") { sort_by_index(items, compare) } else { items.sort_by(compare) }
}

fn sort_by_index<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut sources = indexes_in_order(items.len(), &|a, b| compare(&items[a], &items[b]));
    // Each cycle of the permutation is followed once.
    for first in 0..items.len() {
        let mut place = first;
        while sources[place] != first {
            let source = std::mem::replace(&mut sources[place], place);
            items.swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

fn indexes_in_order(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indexes: Vec<usize> = (0..count).collect();
    indexes.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    indexes
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_sort_of_indexes_is_the_stable_sort() {
        for count in 0..60 {
            let mut items: Vec<(usize, usize)> =
                (0..count).map(|index| (index * index * 7 % 11, index)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            super::sort_by_index(&mut items, |a, b| a.0.cmp(&b.0));
            assert_eq!(items, expected);
        }
    }
}
