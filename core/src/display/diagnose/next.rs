//! Choosing the next test. While explanations differ, it is the one that best tells them apart.
//! Then come the tests that could disprove the one that is left.

use rand::RngExt;

use super::{
    explain::Inquiry,
    miswiring::Miswiring,
    record::{History, Record},
};
use crate::sorting::Sorting;

const CANDIDATES: usize = 120;
/// The second test is free to tell wirings apart. The third also changes every segment that has not
/// changed, which shows all faults.
const FREE_TESTS: usize = 2;

/// `None` once no test is left that could tell anything.
pub fn next_test(inquiry: &Inquiry<'_>, explanations: &[Miswiring]) -> Option<Vec<u8>> {
    let is_new = |frame: &Vec<u8>| !inquiry.sent.contains(frame);
    if inquiry.display.bcd {
        return digits_for_a_decoder(inquiry, explanations);
    }
    let (best, all) = (&explanations[0], inquiry.all());
    let (digits, all) =
        if best.is_transposed { (8, u8::MAX) } else { (inquiry.record.sent.len(), all) };
    let suspects =
        [false, true].into_iter().filter_map(|is_stuck| best.suspects_alone(is_stuck, all));
    let quirks = best.quirk.into_iter().flat_map(|quirk| quirk.challenges(digits, all));
    let mut challenges =
        [vec![all; digits], vec![0; digits]].into_iter().chain(suspects).chain(quirks);
    // A display that is only miswired has shown its cause in every test. Any other may hide one.
    let is_only_miswired = best.is_only_miswired();
    best_test(inquiry, explanations).or_else(|| challenges.find(is_new)).or_else(|| {
        (!is_only_miswired && !best.is_transposed).then(|| parting_neighbours(&inquiry.record))?
    })
}

/// A decoder takes only digits, so each of the ten is sent, and a fault must show in every place.
fn digits_for_a_decoder(inquiry: &Inquiry<'_>, explanations: &[Miswiring]) -> Option<Vec<u8>> {
    let unsent = |frame: &[u8]| {
        let is_sent = |byte: &u8| inquiry.sent.iter().flatten().any(|sent| sent & 0x7f == *byte);
        (0..frame.len())
            .filter(|&at| !is_sent(&frame[at]) && !frame[..at].contains(&frame[at]))
            .count()
    };
    let is_changing = |(digit, &byte): (&[History; 8], &u8)| {
        (0..7)
            .filter(|&wire| {
                inquiry.record.is_steady(digit[wire])
                    && (digit[wire] != 0) != (byte >> wire & 1 == 1)
            })
            .count()
    };
    let gain = |frame: &Vec<u8>| {
        let changed: usize = inquiry.record.sent.iter().zip(frame).map(is_changing).sum();
        let pairs = separated_pairs(explanations, frame);
        (pairs > 0, unsent(frame), pairs, changed)
    };
    let frames = inquiry.probes().into_iter().filter(|frame| !inquiry.sent.contains(frame));
    frames.max_by_key(gain).filter(|frame| gain(frame) != (false, 0, 0, 0))
}

/// A short circuit shows when one of its ends is sent and the other is not. This is the frame that
/// does so for the most pairs of neighbours that are still open: two segments of one digit, or one
/// segment of two digits.
fn parting_neighbours(record: &Record) -> Option<Vec<u8>> {
    let segments = || {
        (0..record.sent.len()).flat_map(|digit| (0..record.wires).map(move |wire| (digit, wire)))
    };
    let pairs = segments().flat_map(|lit| segments().map(move |dark| (lit, dark)));
    let history = |(digit, wire): (usize, usize)| record.sent[digit][wire];
    let open: Vec<_> = pairs
        .filter(|&(lit, dark)| {
            (lit.0 == dark.0) != (lit.1 == dark.1) && history(lit) & !history(dark) == 0
        })
        .collect();
    let mut sent = vec![0_u8; record.sent.len()];
    let &((digit, wire), _) = open.first()?;
    sent[digit] = 1 << wire;
    let parted = |sent: &[u8]| {
        let is_lit = |(digit, wire): (usize, usize)| sent[digit] >> wire & 1 == 1;
        open.iter().filter(|&&(lit, dark)| is_lit(lit) && !is_lit(dark)).count()
    };
    let mut most = parted(&sent);
    for (digit, wire) in segments().chain(segments()).chain(segments()) {
        sent[digit] ^= 1 << wire;
        let now = parted(&sent);
        if now > most { most = now } else { sent[digit] ^= 1 << wire }
    }
    Some(sent)
}

/// The best of some random frames.
fn best_test(inquiry: &Inquiry<'_>, explanations: &[Miswiring]) -> Option<Vec<u8>> {
    // A transposed display takes each of its segments from one of eight whole bytes.
    let mut record = inquiry.record.clone();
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
    // Only a few frames show a wrong entry in a table, or a quirk that the others leave hidden.
    let probes = inquiry
        .probes()
        .into_iter()
        .filter(|frame| frame.len() == record.sent.len() && record.tests > FREE_TESTS);
    let best = probes.chain(candidates).filter(|sent| !inquiry.sent.contains(sent)).max_by_key(
        |sent: &Vec<u8>| {
            let ((wires, segments), pairs) =
                (distinct_histories(&record, sent), separated_pairs(explanations, sent));
            (pairs > 0, wires, pairs, segments)
        },
    );
    best.filter(|sent| !has_enough || separated_pairs(explanations, sent) > 0)
}

/// How many pairs of explanations would show different things. Pairs with the simplest count most.
fn separated_pairs(explanations: &[Miswiring], sent: &[u8]) -> usize {
    let packed = |own: &Miswiring| own.shown(sent).fold(0, |all, byte| all << 8 | u128::from(byte));
    let mut shown: Vec<u128> = explanations.iter().map(packed).collect();
    let against_the_simplest = shown.iter().filter(|&&other| other != shown[0]).count();
    shown.order_by(Ord::cmp);
    let twice: usize =
        shown.chunk_by(u128::eq).map(|alike| alike.len() * (shown.len() - alike.len())).sum();
    against_the_simplest * shown.len() + twice / 2
}

/// How many wires, and how many single segments, would have histories of their own. This speaks for
/// the explanations that are too many to list.
fn distinct_histories(record: &Record, sent: &[u8]) -> (usize, usize) {
    let history = |digit: usize, wire: usize| (record.sent[digit][wire], sent[digit] >> wire & 1);
    let count = |mut histories: Vec<Vec<(u128, u8)>>| {
        histories.order_by(Ord::cmp);
        histories.dedup();
        histories.len()
    };
    let wires = (0..record.wires)
        .map(|wire| (0..record.sent.len()).map(|digit| history(digit, wire)).collect());
    let segments = (0..record.sent.len())
        .flat_map(|digit| (0..record.wires).map(move |wire| vec![history(digit, wire)]));
    (count(wires.collect()), count(segments.collect()))
}
