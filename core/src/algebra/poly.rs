//! Polynomials in `y` over GF(2). Bit `i` is the coefficient of `yⁱ`.
//!
//! Products, division and the gcd take O(degree² / 64) steps.

use super::{Bits, bits::straddle, simd::vectorized};

/// A polynomial, with 64 coefficients packed into each `u64`. The last `u64` is never zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Poly(Vec<u64>);

impl Poly {
    /// The polynomial with these coefficients: `0b110` is `y² + y`.
    pub fn small(coefficients: u64) -> Self {
        Self(vec![coefficients]).trimmed()
    }

    fn trimmed(mut self) -> Self {
        self.trim();
        self
    }

    fn trim(&mut self) {
        while self.0.pop_if(|word| *word == 0).is_some() {}
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// The degree plus one; 0 for the zero polynomial.
    pub fn terms(&self) -> usize {
        self.0.last().map_or(0, |last| 64 * self.0.len() - last.leading_zeros() as usize)
    }

    pub fn coefficient(&self, power: usize) -> bool {
        self.0.get(power / 64).is_some_and(|word| word >> (power % 64) & 1 == 1)
    }

    /// `self += other · y^shift`.
    pub fn add_shifted(&mut self, other: &Self, shift: usize) {
        let (Some(first), Some(last)) = (other.0.first(), other.0.last()) else { return };
        let (skipped, bits, words) = (shift / 64, shift % 64, other.0.as_slice());
        self.0.resize(self.0.len().max(skipped + words.len() + 1), 0);
        let target = &mut self.0[skipped..];
        if bits == 0 {
            vectorized!(target.iter_mut().zip(words).for_each(|(word, other)| *word ^= other));
        } else {
            target[0] ^= first << bits;
            target[words.len()] ^= last >> (64 - bits);
            let middle = target[1..].iter_mut().zip(words).zip(&words[1..]);
            vectorized!(for ((word, &low), &high) in middle {
                *word ^= straddle(low, high, 64 - bits);
            });
        }
        self.trim();
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut product = Self::default();
        Bits::ones_of(&other.0).for_each(|power| product.add_shifted(self, power));
        product
    }

    /// The square. Over GF(2) the cross terms cancel, so squaring only doubles each exponent.
    fn squared(&self) -> Self {
        let mut words = vec![0; 2 * self.0.len()];
        Bits::ones_of(&self.0).for_each(|power| words[power / 32] |= 1 << (2 * power % 64));
        Self(words).trimmed()
    }

    /// The quotient and the remainder. The divisor must not be zero.
    pub fn divide(mut self, divisor: &Self) -> (Self, Self) {
        let mut quotient = vec![0; self.0.len()];
        while let Some(shift) = self.terms().checked_sub(divisor.terms()) {
            self.add_shifted(divisor, shift);
            quotient[shift / 64] |= 1 << (shift % 64);
        }
        (Self(quotient).trimmed(), self)
    }

    /// The gcd with `modulus`, and a factor with `factor · self ≡ gcd (mod modulus)`.
    pub fn gcd_and_factor(self, modulus: &Self) -> (Self, Self) {
        let mut larger = (modulus.clone(), Self::default());
        let mut smaller = (self, Self::small(1));
        while !smaller.0.is_zero() {
            while let Some(shift) = larger.0.terms().checked_sub(smaller.0.terms()) {
                larger.0.add_shifted(&smaller.0, shift);
                larger.1.add_shifted(&smaller.1, shift);
            }
            std::mem::swap(&mut larger, &mut smaller);
        }
        larger
    }

    /// `Fₙ(at)`, where `F₀ = 0`, `F₁ = 1` and `Fⱼ₊₁ = at·Fⱼ + Fⱼ₋₁`.
    ///
    /// Over GF(2), `F₂ⱼ = at·Fⱼ²` and `F₂ⱼ₊₁ = Fⱼ² + Fⱼ₊₁²`, so each bit of `n` costs one step.
    pub fn fibonacci(n: usize, at: &Self, modulus: Option<&Self>) -> Self {
        let reduce = |poly: Self| match modulus {
            Some(modulus) => poly.divide(modulus).1,
            None => poly,
        };
        let (mut this, mut next) = (Self::default(), Self::small(1));
        for bit in (0..usize::BITS - n.leading_zeros()).rev() {
            let (low, high) = (this.squared(), next.squared());
            let mut odd = low.clone();
            odd.add_shifted(&high, 0);
            (this, next) = match n >> bit & 1 {
                0 => (reduce(low.times(at)), reduce(odd)),
                _ => (reduce(odd), reduce(high.times(at))),
            };
        }
        this
    }
}
