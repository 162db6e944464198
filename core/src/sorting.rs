//! Sorting through a single compiled copy of the algorithm, for lists where speed does not matter.
//!
//! The standard library's sorts are compiled anew for each element type and each comparison, and
//! every copy adds about 3 KB to the web page.

use std::cmp::Ordering;

/// Replacements for `sort_by` and `sort_by_key` that share one copy of the code. Both are stable.
pub trait Sorting<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Sorts by `key`, which is called once for each item.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Sorting<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &|one, other| compare(&self[one], &self[other]));
        swaps.into_iter().enumerate().for_each(|(one, other)| self.swap(one, other));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        let swaps = swaps(self.len(), &|one, other| keys[one].cmp(&keys[other]));
        swaps.into_iter().enumerate().for_each(|(one, other)| self.swap(one, other));
    }
}

/// The swaps that sort a list: for each index in ascending order, the index to swap it with.
#[inline(never)]
fn swaps(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..len).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..len {
        // If the wanted item started at an earlier index, a swap has already moved it. Follow the
        // swaps to where it is now.
        while sources[place] < place {
            sources[place] = sources[sources[place]];
        }
    }
    sources
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        let mut random = crate::seeded(1);
        for len in 0..200 {
            let mut items: Vec<(u8, usize)> =
                (0..len).map(|at| (random.random_range(0..9), at)).collect();
            let (mut by_key, mut by_order) = (items.clone(), items.clone());
            items.sort_by_key(|item| item.0);
            by_key.order_by_key(|item| item.0);
            by_order.order_by(|one, other| one.0.cmp(&other.0));
            assert_eq!([&by_key, &by_order], [&items; 2]);
        }
    }
}
