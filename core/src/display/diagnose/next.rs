//! Choosing the next test. While several explanations fit, it is the test that best tells them
//! apart. Once one explanation is left, it is a test that could disprove that explanation.

use rand::RngExt;

use super::{
    explain::Inquiry,
    miswiring::Miswiring,
    record::{History, Record},
};
use crate::sorting::Sorting;

const CANDIDATES: usize = 120;
/// The number of tests that may send any frame, so the second is chosen only to tell wirings apart.
/// From the third test on, the random candidates also switch every segment that has so far been
/// sent only lit or only dark, which reveals all dead and stuck segments.
const FREE_TESTS: usize = 2;

/// The bytes of the frame to send next, or `None` once no further test could reveal anything.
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
    // If wrong connections explain everything, the tests so far are enough. Any other result could
    // hide a short circuit, so tests for short circuits follow.
    let is_only_miswired = best.is_only_miswired();
    best_test(inquiry, explanations).or_else(|| challenges.find(is_new)).or_else(|| {
        (!is_only_miswired && !best.is_transposed).then(|| parting_neighbours(&inquiry.record))?
    })
}

/// The next test for a display with a decoder, which accepts only the digits 0 to 9. Tests go on
/// until the explanations are told apart, all ten digits have been sent, and every segment of every
/// digit has been sent both lit and dark.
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

/// A frame that tests for short circuits. A short circuit shows when one of its ends is sent lit
/// and the other dark. The frame is chosen greedily to do that for many of the pairs that no test
/// has yet checked. A pair is two segments of one digit, or the same segment of two digits.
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

/// Of some random frames, the one that best tells the explanations apart. `None` if no such test is
/// needed any more.
fn best_test(inquiry: &Inquiry<'_>, explanations: &[Miswiring]) -> Option<Vec<u8>> {
    // A transposed display takes each segment from a different byte, so its test needs eight bytes
    // of eight bits.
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
    // The probes are candidates too, because few random frames reveal a wrong entry in the table of
    // digits, or a quirk that has stayed hidden so far.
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

/// A score for sending `sent`: the number of pairs of explanations that predict different frames.
/// Pairs that include the simplest explanation have a much greater weight.
fn separated_pairs(explanations: &[Miswiring], sent: &[u8]) -> usize {
    let packed = |own: &Miswiring| own.shown(sent).fold(0, |all, byte| all << 8 | u128::from(byte));
    let mut shown: Vec<u128> = explanations.iter().map(packed).collect();
    let against_the_simplest = shown.iter().filter(|&&other| other != shown[0]).count();
    shown.order_by(Ord::cmp);
    let twice: usize =
        shown.chunk_by(u128::eq).map(|alike| alike.len() * (shown.len() - alike.len())).sum();
    against_the_simplest * shown.len() + twice / 2
}

/// The number of distinct histories after `sent` is sent, among whole wires and among the segments
/// of single digits. More distinct histories also tell apart the explanations that were too many to
/// list.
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
