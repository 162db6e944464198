//! Elimination modulo any number, prime or not: the Howell form.
//!
//! Modulo 4 the row `(2, 1)` cannot be scaled to start with 1, and twice it is `(0, 2)`, which
//! starts further right. The Howell form keeps such hidden rows too. Then every vector of the span
//! is `Σ cᵢ·rowᵢ` for exactly one choice of `0 ≤ cᵢ < modulus / pivotᵢ`, so reducing from the left
//! decides membership, and the span can be counted and walked. Modulo a prime every pivot is 1
//! and this is Gaussian elimination.
//!
//! A row's *pivot* is its first entry that is not zero, and its *lead* is the column of that entry.

use dashu_int::UBig;

use super::Vector;

/// A row of an echelon form. `lead` is the column of its first non-zero entry, where the columns
/// are taken in the order that the elimination used.
#[derive(Clone)]
pub(crate) struct Row<V> {
    pub lead: usize,
    pub vector: V,
}

impl<V: Vector> Row<V> {
    /// The leading entry. It divides the modulus.
    pub fn pivot(&self) -> u32 {
        // For bits this is a constant, which spares a load and a division in the hottest loop.
        if self.vector.modulus() == 2 { 1 } else { self.vector.entry(self.lead) }
    }

    /// How many different values the multiples of this row have in its leading column.
    pub fn order(&self) -> u32 {
        self.vector.modulus() / self.pivot()
    }

    /// Subtracts a multiple of this row from `other`, so that the entry of `other` in this row's
    /// leading column becomes less than the pivot.
    pub fn reduce(&self, other: &mut V) {
        let factor = other.entry(self.lead) / self.pivot();
        if factor != 0 {
            other.subtract_multiple(&self.vector, factor);
        }
    }
}

pub(crate) struct Echelon<V> {
    rows: Vec<Row<V>>,
}

impl<V: Vector> Echelon<V> {
    /// Brings the vectors into Howell form, looking for pivots in `columns` in the order given. A
    /// row that is zero in all of those columns is dropped.
    ///
    /// O(vectors × rank) row operations.
    pub fn new(vectors: impl IntoIterator<Item = V>, columns: &[usize]) -> Self {
        let mut by_place = vec![];
        for vector in vectors {
            let mut pending = vec![vector];
            while let Some(vector) = pending.pop() {
                insert(&mut by_place, columns, vector, &mut pending);
            }
        }
        Self { rows: by_place.into_iter().flatten().map(|row| *row).collect() }
    }

    /// The rows in reduced form: where a pivot is 1, every other row is zero in that column.
    pub fn into_reduced_rows(mut self) -> Vec<Row<V>> {
        for index in 0..self.rows.len() {
            let (above, rest) = self.rows.split_at_mut(index);
            above.iter_mut().for_each(|row| rest[0].reduce(&mut row.vector));
        }
        self.rows
    }
}

/// Adds `vector` to the echelon form `rows`, which is indexed by where each row's leading column
/// comes in `columns`. Multiples of a row that start further right are pushed to `pending`.
fn insert<V: Vector>(
    rows: &mut Vec<Option<Box<Row<V>>>>,
    columns: &[usize],
    mut vector: V,
    pending: &mut Vec<V>,
) {
    let modulus = vector.modulus();
    let mut keep_hidden_row = |row: &Row<V>| {
        if row.pivot() > 1 {
            pending.push(row.vector.times(row.order()));
        }
    };
    for (place, &column) in columns.iter().enumerate() {
        let entry = vector.entry(column);
        if entry == 0 {
            continue;
        }
        let Some(Some(row)) = rows.get_mut(place) else {
            rows.resize_with(rows.len().max(place + 1), || None);
            let vector = vector.times(normalising_unit(entry, modulus));
            return keep_hidden_row(rows[place].insert(Box::new(Row { lead: column, vector })));
        };
        row.reduce(&mut vector);
        if vector.entry(column) != 0 {
            // Euclid's algorithm on the two rows leaves their greatest common divisor as the pivot.
            while vector.entry(column) != 0 {
                std::mem::swap(&mut row.vector, &mut vector);
                row.reduce(&mut vector);
            }
            keep_hidden_row(row);
        }
    }
}

/// An invertible factor that turns `entry` into a divisor of the modulus.
fn normalising_unit(entry: u32, modulus: u32) -> u32 {
    let divisor = gcd(entry, modulus);
    (1..modulus)
        .find(|&unit| unit * entry % modulus == divisor && gcd(unit, modulus) == 1)
        .expect("a residue is a unit times its gcd with the modulus")
}

pub(crate) fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The map `x ↦ Σ xᵢ·imageᵢ`, eliminated once so that many equations can be solved.
pub(crate) struct LinearMap<V> {
    /// Each row is an output followed by an input that gives it.
    rows: Vec<Row<V>>,
    inputs: usize,
    outputs: usize,
    modulus: u32,
}

impl<V: Vector> LinearMap<V> {
    pub fn new(images: &[V], outputs: usize, modulus: u32) -> Self {
        let inputs = images.len();
        let labelled = images.iter().enumerate().map(|(input, image)| {
            let mut row = widened(image, outputs + inputs);
            row.set_entry(outputs + input, 1);
            row
        });
        // The input columns are ordered last to first. A row whose output reduces to zero then gets
        // the column of its own input as its pivot, with no further elimination.
        let columns: Vec<usize> = (0..outputs).chain((outputs..outputs + inputs).rev()).collect();
        Self { rows: Echelon::new(labelled, &columns).rows, inputs, outputs, modulus }
    }

    /// An input that maps to `output`, if there is one.
    pub fn preimage(&self, output: &V) -> Option<V> {
        let mut rest = widened(&output.times(self.modulus - 1), self.outputs + self.inputs);
        self.rows.iter().for_each(|row| row.reduce(&mut rest));
        let reached = rest.support().next().is_none_or(|first| first >= self.outputs);
        reached.then(|| self.input_part(&rest))
    }

    /// Generators of the inputs that map to zero.
    pub fn kernel(&self) -> impl Iterator<Item = V> {
        self.kernel_rows().iter().map(|row| self.input_part(&row.vector))
    }

    pub fn kernel_generators(&self) -> usize {
        self.kernel_rows().len()
    }

    /// How many inputs map to zero.
    pub fn kernel_size(&self) -> UBig {
        self.kernel_rows().iter().map(|row| UBig::from(row.order())).product()
    }

    fn kernel_rows(&self) -> &[Row<V>] {
        &self.rows[self.rows.partition_point(|row| row.lead < self.outputs)..]
    }

    fn input_part(&self, row: &V) -> V {
        V::from_fn(self.inputs, self.modulus, |index| row.entry(self.outputs + index))
    }
}

fn widened<V: Vector>(vector: &V, len: usize) -> V {
    let mut wide = V::zero(len, vector.modulus());
    vector.support().for_each(|index| wide.set_entry(index, vector.entry(index)));
    wide
}
