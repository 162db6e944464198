//! The machines of Advent of Code 2025, day 10: `[.##.] (3) (1,3) {3,5,4,7}`.
//!
//! The lights start dark, the square brackets hold the target, and each pair of round brackets
//! lists the lights of one button. For counters, the braces hold the target.

use super::{
    source::{Emit, Entry, Source, lines},
    symbol::is_fence,
};
use crate::{
    Fix, Note, Setting,
    algebra::Bits,
    error::{Error, Result, quote},
    lights::{Board, Puzzle, Target, limits::COUNTER_STATES, wiring::Wiring},
    message::{Message, say},
};

pub fn is_machine(line: &str) -> bool {
    let parts = line.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(']'));
    parts.is_some_and(|(target, rest)| {
        target.contains(['.', '#'])
            && !target.contains([',', ' ', '['])
            && rest.trim_start().starts_with('(')
    })
}

pub fn read<'a>(source: &Source<'a>, emit: Emit<'_, 'a>) {
    for line in lines(source.text).map(str::trim).filter(|line| !line.is_empty() && !is_fence(line))
    {
        // A line with any fragment of a machine is parsed as one, so that a damaged machine gives
        // an error and is not skipped as a title.
        let pieces = ["[#", ".]", "#]", ") (", ") {", "] ("];
        let is_machine = line.starts_with("[.") || pieces.iter().any(|piece| line.contains(piece));
        if !is_machine && source.alphabet.has_word(line) {
            source.pass_over(say::the_words(), line);
        } else {
            emit(line, Entry { name: None, puzzle: machine(line, source) });
        }
    }
}

pub fn note_repeat(button: usize, source: &Source<'_>) {
    let advice = say::write_a_matrix();
    source.note("repeat", || Note::new(say::light_named_twice(button, advice)));
}

/// The part of a machine's line that is not yet parsed.
struct Rest<'s, 'a> {
    text: &'a str,
    source: &'s Source<'a>,
}

impl<'a> Rest<'_, 'a> {
    fn expected(&self, what: Message) -> Error {
        let found = self
            .text
            .chars()
            .next()
            .map_or(say::the_end_of_the_line(), |next| say::verbatim(quote(next)));
        let cause = say::not_a_machine(what, found);
        self.source.error(self.text, cause)
    }

    fn take_while(&mut self, is_wanted: impl Fn(&u8) -> bool) -> &'a str {
        let taken;
        (taken, self.text) = self.text.split_at(self.text.bytes().take_while(is_wanted).count());
        taken
    }

    /// Consumes `symbol` and the white space around it, if it comes next. Returns whether it did.
    #[inline]
    fn take(&mut self, symbol: char) -> bool {
        let after = self.text.trim_ascii_start().strip_prefix(symbol);
        after.inspect(|after| self.text = after.trim_ascii_start()).is_some()
    }

    fn require(&mut self, symbol: char) -> Result<()> {
        self.take(symbol)
            .then_some(())
            .ok_or_else(|| self.expected(say::verbatim(format!("`{symbol}`"))))
    }

    /// Reads numbers that are separated by commas, and appends them to `numbers`. Each must be
    /// below `end`.
    fn numbers(&mut self, what: &Message, end: u32, numbers: &mut Vec<u32>) -> Result<()> {
        loop {
            let digits = self.take_while(u8::is_ascii_digit);
            numbers.push(digits.parse().ok().filter(|&number| number < end).ok_or_else(|| {
                let what = say::up_to(what, end.saturating_sub(1));
                match digits {
                    "" => self.expected(what),
                    _ => self.source.error(digits, say::expected(what, quote(digits))),
                }
            })?);
            if !self.take(',') {
                return Ok(());
            }
        }
    }
}

fn machine<'a>(line: &'a str, source: &Source<'a>) -> Result<Puzzle> {
    let (setup, mut rest) = (source.setup, Rest { text: line, source });
    let states = (!setup.is_counting()).then_some(2);
    setup.refuse_drawing(say::machine_has_no_grid(), states)?;
    rest.require('[')?;
    let lights = rest.take_while(|light| matches!(light, b'.' | b'#'));
    if !rest.take(']') {
        return Err(rest.expected(say::a_light_or_bracket()));
    }
    let (mut wiring, mut numbers) = (Wiring::with_capacity(line.len() / 2), Vec::with_capacity(16));
    while rest.take('(') {
        rest.numbers(&say::a_light(), lights.len() as u32, &mut numbers)?;
        rest.require(')')?;
        let named = numbers.len();
        wiring.push(&mut numbers);
        if wiring.lights_of(wiring.buttons() - 1).len() < named {
            note_repeat(wiring.buttons(), source);
        }
    }
    let braces = rest.text;
    if setup.is_counting() || !braces.is_empty() {
        rest.require('{')?;
        rest.numbers(&say::a_count(), COUNTER_STATES, &mut numbers)?;
        rest.require('}')?;
    }
    if !rest.text.is_empty() {
        return Err(rest.expected(say::the_end_of_the_line()));
    }
    if !setup.is_counting() {
        numbers = lights.bytes().map(|light| (light == b'#').into()).collect();
        if !braces.is_empty() {
            source.note("braces", || {
                let fix = Fix::new(say::count_up(), &[Setting::Counters]);
                Note::new(say::joltages_skipped(quote(braces))).with_fix(fix)
            });
        }
    } else if numbers.len() != lights.len() {
        let cause = say::counts_and_lights_differ(numbers.len(), lights.len());
        return Err(source.error(braces, cause));
    }
    let mut setup = setup.clone();
    setup.target.get_or_insert(Target::Board(Board::from_values(1, lights.len(), numbers)));
    setup.wired(Board::from_bits(1, lights.len(), Bits::zeros(lights.len())), wiring)
}
