//! The operations that elimination and search need from a vector, so that the same code works on
//! packed bits and on bytes.

/// A vector of residues modulo a number from 2 to 256. The two operands of an operation must have
/// the same length and the same modulus.
pub(crate) trait Vector: Clone + Send + Sync {
    fn zero(len: usize, modulus: u32) -> Self;

    fn len(&self) -> usize;

    fn modulus(&self) -> u32;

    fn entry(&self, index: usize) -> u32;

    fn set_entry(&mut self, index: usize, value: u32);

    /// The indices of the entries that are not zero, ascending.
    fn support(&self) -> impl Iterator<Item = usize>;

    /// `self += factor * other`, for a factor below the modulus.
    fn add_multiple(&mut self, other: &Self, factor: u32);

    /// The weighted sum of the entries: the entry at `index` is multiplied by `scales[index / 64]`.
    fn weight(&self, scales: &[i64]) -> i64;

    /// Becomes `left + factor * right` without allocating.
    fn assign_sum(&mut self, left: &Self, right: &Self, factor: u32);

    fn subtract_multiple(&mut self, other: &Self, factor: u32) {
        self.add_multiple(other, (self.modulus() - factor) % self.modulus());
    }

    fn times(&self, factor: u32) -> Self {
        let mut product = Self::zero(self.len(), self.modulus());
        product.add_multiple(self, factor);
        product
    }

    fn from_fn(len: usize, modulus: u32, mut entry: impl FnMut(usize) -> u32) -> Self {
        let mut vector = Self::zero(len, modulus);
        (0..len).for_each(|index| vector.set_entry(index, entry(index)));
        vector
    }

    fn dot(&self, other: &Self) -> u32 {
        self.support().fold(0, |sum, i| (sum + self.entry(i) * other.entry(i)) % self.modulus())
    }

    /// The columns of the matrix that has these rows, each `width` long.
    fn transpose(rows: &[Self], width: usize, modulus: u32) -> Vec<Self> {
        let mut columns = vec![Self::zero(rows.len(), modulus); width];
        for (index, row) in rows.iter().enumerate() {
            row.support().for_each(|column| columns[column].set_entry(index, row.entry(column)));
        }
        columns
    }
}
