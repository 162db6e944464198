//! The mirrors of a board that turn solutions into solutions of the same weight.
//!
//! A mirror permutes the bundles. It is a symmetry if some map `σ` of messages makes each bundle
//! as good or bad under `σ(m)` as its image is under `m`, and the two have the same `|gain|`. The
//! map is solved for on a basis of bundles, and then checked on all of them.

use super::{
    Geometry,
    components::Component,
    geometry::Mirror,
    linear::{AffineMap, Basis, ByteMap, parities, sum_of},
    merged::Merged,
};
use crate::algebra::Bits;

/// Bit `i` of `σ(m)` is the parity of `rows[i] & m`, plus bit `i` of `constant`.
pub(super) struct Symmetry {
    rows: Vec<u128>,
    constant: u128,
    sources: [usize; 4],
}

impl Symmetry {
    /// The key that reads from `m` what `key` reads from `σ(m)`, and whether it reads the opposite.
    pub fn pull(&self, key: u128) -> (u128, bool) {
        (sum_of(&self.rows, key), (key & self.constant).count_ones() % 2 == 1)
    }

    /// The class that weighs under `m` what this class weighs under `σ(m)`.
    pub fn source_of(&self, class: usize) -> usize {
        self.sources[class]
    }

    /// The same map, from the messages of a class's source to its own. Each class's bits are read
    /// by the keys of its basis.
    pub fn onto(&self, class: usize, bases: &[Basis; 4]) -> AffineMap {
        let (source, keys) = (&bases[self.source_of(class)], bases[class].keys());
        let rows: Vec<u128> = keys.iter().map(|&key| source.express(self.pull(key).0)).collect();
        let linear = ByteMap::new(rows.len(), |message| parities(&rows, message));
        AffineMap { linear, constant: parities(keys, self.constant) as u64 }
    }
}

/// All the symmetries but the identity. With it they form a group, as `σ` is unique when the
/// bundles with a gain span all keys.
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

/// The bundle that each bundle is mirrored to, if all its positions agree and `|gain|` is kept.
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

/// A basis of the same keys in which each symmetry turns a key into itself plus later keys only.
///
/// It is built from the last key back. Any key outside the span so far is replaced by its
/// difference from an image, while one such is outside too. That ends, because in a group whose
/// order is a power of two, long enough chains of differences vanish over GF(2).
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
