//! Linear algebra over GF(2) on vectors of up to 128 bits. Such a vector is called a *key*.

/// A list of linearly independent bit vectors (keys), which can write any vector of its span as a
/// sum of those keys.
#[derive(Default)]
pub struct Basis {
    keys: Vec<u128>,
    /// The rows of an echelon form of `keys`. Each comes with a mask of the keys whose sum it is.
    reduced: Vec<(u128, u128)>,
}

impl Basis {
    /// Keeps each key that is not a sum of earlier ones.
    pub fn of(keys: impl IntoIterator<Item = u128>) -> Self {
        let mut basis = Self::default();
        for key in keys {
            basis.insert(key);
        }
        basis
    }

    /// Keeps the key unless it is a sum of earlier ones, and says whether it did.
    pub fn insert(&mut self, key: u128) -> bool {
        let (rest, sum) = self.reduce(key);
        if rest != 0 {
            self.reduced.push((rest, sum | 1 << self.keys.len()));
            self.keys.push(key);
        }
        rest != 0
    }

    pub fn spans(&self, key: u128) -> bool {
        self.reduce(key).0 == 0
    }

    pub fn keys(&self) -> &[u128] {
        &self.keys
    }

    /// The set of basis keys that add up to `key`, which must be in their span.
    pub fn express(&self, key: u128) -> u128 {
        self.reduce(key).1
    }

    /// Completes the basis with unit vectors until it spans `dimension` bits, and returns each unit
    /// vector expressed in that basis. The result inverts the basis: if `bits` are the [`parities`]
    /// of the basis keys with a message, then `parities(result, bits)` is that message.
    pub fn express_units(mut self, dimension: usize) -> Vec<u128> {
        (0..dimension).for_each(|bit| _ = self.insert(1 << bit));
        (0..dimension).map(|bit| self.express(1 << bit)).collect()
    }

    fn reduce(&self, key: u128) -> (u128, u128) {
        self.reduced.iter().fold((key, 0), |(rest, sum), &(row, row_sum)| {
            if rest ^ row < rest { (rest ^ row, sum ^ row_sum) } else { (rest, sum) }
        })
    }
}

/// A matrix times a vector: bit `i` of the result is the parity of `keys[i] & message`.
pub fn parities(keys: &[u128], message: u128) -> u128 {
    keys.iter().rev().fold(0, |bits, key| bits << 1 | u128::from((key & message).count_ones() % 2))
}

/// A linear map, applied a byte at a time.
pub struct ByteMap(Vec<[u128; 256]>);

impl ByteMap {
    /// Builds the lookup tables for the function `image`, which must be linear on inputs of `bits`
    /// bits.
    pub fn new(bits: usize, image: impl Fn(u128) -> u128) -> Self {
        let table = |byte: usize| {
            let mut table = [0; 256];
            for bit in 0..8.min(bits - 8 * byte) {
                let unit = image(1 << (8 * byte + bit));
                (0..1 << bit).for_each(|low| table[1 << bit | low] = table[low] ^ unit);
            }
            table
        };
        Self((0..bits.div_ceil(8)).map(table).collect())
    }

    #[inline]
    pub fn apply(&self, input: u128) -> u128 {
        self.0
            .iter()
            .zip(input.to_le_bytes())
            .fold(0, |sum, (table, byte)| sum ^ table[byte as usize])
    }
}

/// The XOR of `vectors[i]` for every bit `i` that is set in `picks`.
pub fn sum_of(vectors: &[u128], picks: u128) -> u128 {
    let picks = std::iter::successors(Some(picks), |picks| Some(picks & picks.wrapping_sub(1)));
    picks
        .take_while(|&picks| picks != 0)
        .fold(0, |sum, picks| sum ^ vectors[picks.trailing_zeros() as usize])
}

/// An affine map of 64-bit vectors: it applies `linear`, and then XORs the result with `constant`.
pub struct AffineMap {
    pub linear: ByteMap,
    pub constant: u64,
}

impl AffineMap {
    #[inline]
    pub fn apply(&self, message: u64) -> u64 {
        self.linear.apply(message.into()) as u64 ^ self.constant
    }
}
