//! graph6, as nauty writes it: a graph on each line.
//!
//! Each character's code is 63 plus a value of six bits. The bits give the number of vertices, and
//! then the upper triangle of the adjacency matrix, column by column.

use super::{
    graph::Graph,
    source::{Emit, Entry, Source, lines},
};
use crate::{error::Result, lights::limits, message::say};

/// Each six-bit value with its bits reversed, so that the bit that comes first in graph6 is the
/// lowest.
const BITS: [u8; 64] = {
    let (mut bits, mut digit) = ([0; 64], 0);
    while digit < 64 {
        bits[digit] = (digit as u8).reverse_bits() >> 2;
        digit += 1;
    }
    bits
};

/// A reader for the bits of one graph's adjacency matrix. Each method returns `None` if the text is
/// not valid graph6.
pub struct Triangle<'a> {
    rest: std::slice::Iter<'a, u8>,
    unread: u128,
    count: usize,
}

impl<'a> Triangle<'a> {
    /// Reads the number of vertices at the start of a text, and returns it with a reader for the
    /// bits that follow.
    #[inline(always)]
    pub fn start(text: &'a [u8]) -> Option<(usize, Self)> {
        let digit =
            |byte: &u8| Some(usize::from(byte.wrapping_sub(b'?'))).filter(|&digit| digit < 64);
        let (order, rest) = match text {
            [b'~', a, b, c, rest @ ..] => (digit(a)? << 12 | digit(b)? << 6 | digit(c)?, rest),
            [first, rest @ ..] => (digit(first)?, rest),
            [] => return None,
        };
        Some((order, Self { rest: rest.iter(), unread: 0, count: 0 }))
    }

    /// Reads the next `wanted` bits, which must be fewer than 64. The first bit read is the lowest.
    #[inline(always)]
    pub fn take(&mut self, wanted: usize) -> Option<u64> {
        while self.count < wanted {
            let digit = usize::from(self.rest.next()?.wrapping_sub(b'?'));
            self.unread |= u128::from(*BITS.get(digit)?) << self.count;
            self.count += 6;
        }
        let bits = self.unread as u64 & ((1 << wanted) - 1);
        (self.unread, self.count) = (self.unread >> wanted, self.count - wanted);
        Some(bits)
    }

    /// Checks that the padding bits are 0 and that the line ends here. Returns the rest of the
    /// text, starting at the line break.
    #[inline(always)]
    pub fn finish(self) -> Option<&'a [u8]> {
        let rest = self.rest.as_slice();
        (self.unread == 0 && matches!(rest, [] | [b'\n', ..] | [b'\r', b'\n', ..])).then_some(rest)
    }
}

pub fn read<'a>(source: &Source<'a>, emit: Emit<'_, 'a>) {
    let graphs = lines(source.text).map(|line| line.trim().trim_start_matches(">>graph6<<"));
    for line in graphs.filter(|line| !line.is_empty()) {
        let puzzle = neighbours(line, source).and_then(|all| Graph::unnamed(all).all_lit(source));
        emit(line, Entry { name: None, puzzle });
    }
}

fn neighbours(line: &str, source: &Source<'_>) -> Result<Vec<Vec<usize>>> {
    let fault = |order: usize| match line.find(|symbol| !('?'..='~').contains(&symbol)) {
        Some(at) => source.error(&line[at..], say::not_graph6()),
        None => {
            let length = (order * (order - 1) / 2).div_ceil(6);
            source.error(line, say::graph6_length(order, length))
        }
    };
    let (order, mut triangle) = Triangle::start(line.as_bytes()).ok_or_else(|| fault(1))?;
    limits::check_wired(order, say::lights()).map_err(|error| source.locate(line, error))?;
    let (mut neighbours, mut ends) = (vec![vec![]; order], 0);
    for other in 1..order {
        for one in 0..other {
            if triangle.take(1).ok_or_else(|| fault(order))? == 1 {
                neighbours[one].push(other);
                neighbours[other].push(one);
                ends += 2;
            }
        }
        limits::check_connections(ends)?;
    }
    triangle.finish().map(|_| neighbours).ok_or_else(|| fault(order))
}
