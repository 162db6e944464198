//! One copy of the sorting algorithm, for the lists whose sorting takes no time worth saving.
//!
//! The standard library's sorts are compiled anew for each type and each order, at about 3 KB of
//! the web page apiece.

use std::cmp::Ordering;

/// Both sorts are stable.
pub trait Sorting<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Each key is worked out once.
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

/// For each place in turn, the place to exchange it with.
#[inline(never)]
fn swaps(len: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..len).collect();
    sources.sort_by(|&one, &other| compare(one, other));
    for place in 0..len {
        // An item from an earlier place has been exchanged away since.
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
