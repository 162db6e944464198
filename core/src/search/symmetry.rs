//! The *mirrors* (reflections and rotations) of a board that turn solutions into solutions of the
//! same weight.
//!
//! A *message* has a bit for each generator that is added. A *bundle* is a set of cells that always
//! flip together, and its *key* is the mask of the generators that flip it.
//!
//! A mirror permutes the bundles. It is a symmetry if each bundle has the same `|gain|` as its
//! image, and there is a map `σ` of messages such that a bundle is in its heavier state under
//! `σ(m)` exactly when its image is under `m`. The map is solved for on bundles whose keys form a
//! basis, and then checked on all bundles.

use super::{
    Geometry,
    components::Component,
    geometry::Mirror,
    linear::{AffineMap, Basis, ByteMap, parities, sum_of},
    merged::Merged,
};
use crate::algebra::Bits;

/// A symmetry of the board, as an affine map `σ` of messages. Bit `i` of `σ(m)` is the parity of
/// `rows[i] & m`, plus bit `i` of `constant`.
pub(super) struct Symmetry {
    rows: Vec<u128>,
    constant: u128,
    sources: [usize; 4],
}

impl Symmetry {
    /// Pulls a key back through the symmetry. Returns `(pulled, inverted)` such that, for every
    /// message `m`, the parity of `key & σ(m)` is the parity of `pulled & m`, XOR `inverted`.
    pub fn pull(&self, key: u128) -> (u128, bool) {
        (sum_of(&self.rows, key), (key & self.constant).count_ones() % 2 == 1)
    }

    /// The class of cells that the symmetry moves onto `class`: its weight under a message `m`
    /// equals the weight of `class` under `σ(m)`.
    pub fn source_of(&self, class: usize) -> usize {
        self.sources[class]
    }

    /// The symmetry restricted to one class: it maps the messages of `source_of(class)` to those of
    /// `class`. A class's message is the parities of the whole message with the keys of its basis.
    pub fn onto(&self, class: usize, bases: &[Basis; 4]) -> AffineMap {
        let (source, keys) = (&bases[self.source_of(class)], bases[class].keys());
        let rows: Vec<u128> = keys.iter().map(|&key| source.express(self.pull(key).0)).collect();
        let linear = ByteMap::new(rows.len(), |message| parities(&rows, message));
        AffineMap { linear, constant: parities(keys, self.constant) as u64 }
    }
}

/// Finds all the board's symmetries except the identity. Together with the identity they form a
/// group, because each mirror has only one map `σ` when the keys of the bundles with a non-zero
/// gain span the whole space. If those keys do not, no symmetry is returned.
pub(super) fn find(
    part: &Component<Bits>,
    merged: &[Merged],
    bundle_of: &[usize],
    geometry: Geometry,
) -> Vec<Symmetry> {
    let dimension = part.generators.len();
    if dimension > 128 {
        return vec![];
    }
    let mut basis = Basis::default();
    let is_new =
        |&bundle: &usize| merged[bundle].gain != 0 && basis.insert(merged[bundle].short_key());
    let basis_bundles: Vec<usize> = (0..merged.len()).filter(is_new).take(dimension).collect();
    if basis_bundles.len() < dimension {
        return vec![];
    }
    let units = basis.express_units(dimension);
    let symmetry = |mirror: Mirror| {
        let images = permutation(part, merged, bundle_of, mirror)?;
        let wanted = |bundle: usize| {
            let image = &merged[images[bundle]];
            (image.short_key(), (image.gain < 0) != (merged[bundle].gain < 0))
        };
        let (keys, flips): (Vec<u128>, Vec<u128>) = basis_bundles
            .iter()
            .map(|&bundle| wanted(bundle))
            .map(|(key, flips)| (key, u128::from(flips)))
            .unzip();
        // A mirror moves a class as a whole, so any one bundle shows the class that it goes to.
        let source = |class: usize| {
            let member = merged.iter().position(|bundle| bundle.class == class);
            member.map_or(class, |bundle| merged[images[bundle]].class)
        };
        let symmetry = Symmetry {
            rows: units.iter().map(|&unit| sum_of(&keys, unit)).collect(),
            constant: units.iter().rev().fold(0, |bits, &unit| bits << 1 | sum_of(&flips, unit)),
            sources: [0, 1, 2, 3].map(source),
        };
        let holds = |bundle: usize| {
            let ((key, flips), wanted) =
                (symmetry.pull(merged[bundle].short_key()), wanted(bundle));
            key == wanted.0 && (flips == wanted.1 || merged[bundle].gain == 0)
        };
        (0..merged.len()).all(holds).then_some(symmetry)
    };
    geometry.mirrors().into_iter().filter_map(symmetry).collect()
}

/// For each bundle, the bundle that the mirror maps it to. `None` unless all positions of each
/// bundle go to one bundle, and that bundle has the same `|gain|`.
fn permutation(
    part: &Component<Bits>,
    merged: &[Merged],
    bundle_of: &[usize],
    mirror: Mirror,
) -> Option<Vec<usize>> {
    let mut images = vec![None; merged.len()];
    for (&position, &bundle) in part.positions.iter().zip(bundle_of) {
        let image = bundle_of[part.positions.binary_search(&mirror.image(position)).ok()?];
        if *images[bundle].get_or_insert(image) != image
            || merged[image].gain.abs() != merged[bundle].gain.abs()
        {
            return None;
        }
    }
    images.into_iter().collect()
}

/// Another basis of the span of `keys`, in which each symmetry is triangular: it turns each basis
/// key into that key plus later keys only.
///
/// The basis is built from the last key back. Take a key outside the span so far. While the key's
/// difference from one of its images is also outside the span, that difference replaces the key.
/// The loop ends because, in a group whose order is a power of two, taking such differences often
/// enough gives zero over GF(2).
pub(super) fn triangular_basis(keys: &Basis, symmetries: &[&Symmetry]) -> Basis {
    let mut later = Basis::default();
    for &start in keys.keys() {
        while !later.spans(start) {
            let mut key = start;
            while let Some(difference) = symmetries
                .iter()
                .map(|symmetry| symmetry.pull(key).0 ^ key)
                .find(|&key| !later.spans(key))
            {
                key = difference;
            }
            later.insert(key);
        }
    }
    Basis::of(later.keys().iter().rev().copied())
}
