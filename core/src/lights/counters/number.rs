//! The integer types of a tableau: `i64`, which is fast but may overflow, and `IBig`, which cannot.

use std::{cmp::Ordering, ops::Neg};

use dashu_int::{IBig, ops::RemEuclid};

pub trait Number: Clone + Ord + From<i64> + Neg<Output = Self> {
    /// The work of one [`cross`](Self::cross).
    const WORK: f64;

    /// `(a·b − c·d) / divisor`, which is a whole number. `None` if it overflows.
    fn cross(products: [[&Self; 2]; 2], divisor: &Self) -> Option<Self>;

    /// Compares `a·b` with `c·d`.
    fn compare(products: [[&Self; 2]; 2]) -> Ordering;

    /// The non-negative remainder after dividing by a positive number.
    fn remainder(&self, divisor: &Self) -> Self;

    /// The quotient, rounded down. `None` if it overflows.
    fn floor(&self, divisor: &Self) -> Option<i64>;

    fn roughly(&self) -> f64;

    /// Converts a big integer to this type. `None` if it does not fit.
    fn narrowed(wide: &IBig) -> Option<Self>;
}

impl Number for i64 {
    const WORK: f64 = 3.0;

    #[inline]
    fn cross([[a, b], [c, d]]: [[&Self; 2]; 2], &divisor: &Self) -> Option<Self> {
        let wide = i128::from(*a) * i128::from(*b) - i128::from(*c) * i128::from(*d);
        let quotient = match Self::try_from(wide) {
            Ok(narrow) if divisor == 1 => narrow,
            Ok(narrow) => narrow.checked_div(divisor)?,
            Err(_) => (wide / i128::from(divisor)).try_into().ok()?,
        };
        (quotient != Self::MIN).then_some(quotient)
    }

    #[inline]
    fn compare([[a, b], [c, d]]: [[&Self; 2]; 2]) -> Ordering {
        (i128::from(*a) * i128::from(*b)).cmp(&(i128::from(*c) * i128::from(*d)))
    }

    #[inline]
    fn remainder(&self, &divisor: &Self) -> Self {
        if divisor == 1 { 0 } else { Self::rem_euclid(*self, divisor) }
    }

    #[inline]
    fn floor(&self, &divisor: &Self) -> Option<i64> {
        Some(if divisor == 1 { *self } else { self.div_euclid(divisor) })
    }

    fn roughly(&self) -> f64 {
        *self as f64
    }

    fn narrowed(wide: &IBig) -> Option<Self> {
        wide.try_into().ok().filter(|&narrow| narrow != Self::MIN)
    }
}

impl Number for IBig {
    const WORK: f64 = 100.0;

    fn cross([[a, b], [c, d]]: [[&Self; 2]; 2], divisor: &Self) -> Option<Self> {
        Some((a * b - c * d) / divisor)
    }

    fn compare([[a, b], [c, d]]: [[&Self; 2]; 2]) -> Ordering {
        (a * b).cmp(&(c * d))
    }

    fn remainder(&self, divisor: &Self) -> Self {
        self.rem_euclid(divisor).into()
    }

    fn floor(&self, divisor: &Self) -> Option<i64> {
        ((self - self.remainder(divisor)) / divisor).try_into().ok()
    }

    fn roughly(&self) -> f64 {
        i64::try_from(self).map_or_else(|_| self.to_f64().value(), |narrow| narrow as f64)
    }

    fn narrowed(wide: &IBig) -> Option<Self> {
        Some(wide.clone())
    }
}
