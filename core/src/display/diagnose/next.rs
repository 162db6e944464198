//! Choosing the next test: the best of some random frames.

use rand::RngExt;

use super::{
    miswiring::Miswiring,
    record::{History, Record},
};
use crate::display::Frame;

const CANDIDATES: usize = 120;
/// The second test is free to tell wirings apart. The third also changes every segment that has not
/// changed, which shows all faults.
const FREE_TESTS: usize = 2;

pub fn best_test(record: &Record, explanations: &[Miswiring]) -> Option<Frame> {
    // A transposed display takes each of its segments from one of eight whole bytes.
    let mut record = record.clone();
    if explanations[0].is_transposed()
        || explanations.get(1).is_some_and(Miswiring::is_transposed) && record.tests > FREE_TESTS
    {
        record.sent.resize(8, [0; 8]);
        record.wires = 8;
    }
    let has_enough = record.tests > FREE_TESTS && !explanations[0].is_transposed();
    if explanations.len() == 1 && (record.untested() == 0 || has_enough) {
        return None;
    }
    let mut random = crate::seeded(record.tests as u64);
    let mut draw =
        |history: &History| match record.tests >= FREE_TESTS && record.is_steady(*history) {
            true => *history == 0,
            false => random.random(),
        };
    let mut byte = |digit: &[History; 8]| {
        digit[..record.wires].iter().rfold(0, |byte, own| byte << 1 | u8::from(draw(own)))
    };
    let candidates = (0..CANDIDATES).map(|_| record.sent.iter().map(&mut byte).collect());
    let best = candidates.max_by_key(|sent: &Vec<u8>| {
        let ((wires, segments), pairs) =
            (distinct_histories(&record, sent), separated_pairs(explanations, sent));
        (pairs > 0, wires, pairs, segments)
    });
    best.map(|sent| Frame::of(sent.into_iter()))
}

/// How many pairs of explanations would show different things. Pairs with the simplest count most.
fn separated_pairs(explanations: &[Miswiring], sent: &[u8]) -> usize {
    let shown: Vec<Vec<u8>> =
        explanations.iter().map(|explanation| explanation.shown(sent).collect()).collect();
    let pairs = (0..shown.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    pairs
        .filter(|&(one, other)| shown[one] != shown[other])
        .map(|(_, other)| if other == 0 { shown.len() } else { 1 })
        .sum()
}

/// How many wires, and how many single segments, would have histories of their own. This speaks for
/// the explanations that are too many to list.
fn distinct_histories(record: &Record, sent: &[u8]) -> (usize, usize) {
    let history = |digit: usize, wire: usize| (record.sent[digit][wire], sent[digit] >> wire & 1);
    let count = |mut histories: Vec<Vec<(u128, u8)>>| {
        histories.sort_unstable();
        histories.dedup();
        histories.len()
    };
    let wires = (0..record.wires)
        .map(|wire| (0..record.sent.len()).map(|digit| history(digit, wire)).collect());
    let segments = (0..record.sent.len())
        .flat_map(|digit| (0..record.wires).map(move |wire| vec![history(digit, wire)]));
    (count(wires.collect()), count(segments.collect()))
}
