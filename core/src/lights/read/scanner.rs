//! Passing the input to the parser for its format.
//!
//! A pack is parsed in *stretches*, which are runs of whole lines. Where a stretch ends depends
//! only on the lines themselves, so the result is the same however the input was split into pieces.

use super::{
    alphabet::Alphabet,
    choose, code, flip, foreign, graph, graph6, grid, machine,
    source::{Entry, ErrorHere, Memory, Source},
};
use crate::{
    Fix, Setting,
    error::{Error, Result, refuse},
    lights::{Format, Setup, limits},
    message::say,
};

/// While the text of an unfinished puzzle has fewer bytes than this, it is parsed again after each
/// line that might end the puzzle. Longer text is parsed again only once it has doubled, which
/// avoids quadratic time.
const PATIENCE: usize = 4 << 10;

/// The state of the *stretch*, which is the run of whole lines being collected for the next scan.
#[derive(Default)]
struct Stretch {
    /// The length of the stretch in bytes. `lines` counts its lines, and `last_line` is the length
    /// of the last one.
    bytes: usize,
    lines: usize,
    last_line: usize,
    /// How many bytes after the stretch are already known to hold no line break.
    searched: usize,
    /// How many bytes the last scan left unread.
    left: usize,
}

/// The state of reading one input: its format, and what is remembered from its earlier lines.
pub struct Scanner<'a> {
    pub setup: &'a Setup,
    alphabet: Alphabet,
    format: Option<Format>,
    is_pack: bool,
    pub memory: Memory,
    stretch: Stretch,
}

impl<'a> Scanner<'a> {
    pub fn new(setup: &'a Setup, is_pack: bool) -> Result<Self> {
        limits::check_states(setup.states.unwrap_or(2))?;
        setup.size.map_or(Ok(0), |(rows, columns)| limits::cells(rows, columns))?;
        Ok(Self {
            setup,
            alphabet: Alphabet::new(setup)?,
            format: setup.format,
            is_pack,
            memory: Memory {
                is_form_sure: (!is_pack || setup.format.is_some()).into(),
                ..Memory::default()
            },
            stretch: Stretch::default(),
        })
    }

    /// Reads more of a pack, and returns how many bytes of `text` it consumed. The next call's text
    /// must start with the remaining bytes.
    pub fn feed(
        &mut self,
        text: &str,
        is_last: bool,
        found: &mut dyn FnMut(Entry),
    ) -> Result<usize> {
        let (mut done, found) = (0, &mut |entry, _: ErrorHere<'_>| found(entry));
        loop {
            let Stretch { bytes, lines, last_line, searched, left } = self.stretch;
            let rest = &text.as_bytes()[done + bytes..];
            let Some(end) = memchr::memchr(b'\n', &rest[searched..]) else {
                self.stretch.searched = rest.len();
                if !is_last {
                    return Ok(done);
                }
                done += self.scan(&text[done..], true, found)?;
                if done == text.len() {
                    return Ok(done);
                }
                self.stretch = Stretch::default();
                continue;
            };
            let line = &rest[..=searched + end];
            // A line that is indented, or as long as the one above, seldom ends a puzzle.
            let is_indented = matches!(line[0], b' ' | b'\t') && !line.trim_ascii().is_empty();
            // In a grid, the first two lines (a title or a first row) seldom end a puzzle either,
            // unless a line holds a whole board.
            let is_a_start = lines < 2
                && self.format == Some(Format::Grid)
                && !line.trim_ascii().is_empty()
                && memchr::memchr3(b'/', b'|', b';', line).is_none();
            let may_end = !is_a_start && (bytes == 0 || line.len() != last_line && !is_indented)
                || self.setup.size.is_some_and(|(height, _)| lines + 1 >= height);
            let bytes = bytes + line.len();
            self.stretch =
                Stretch { bytes, lines: lines + 1, last_line: line.len(), searched: 0, left };
            if may_end && (left < PATIENCE || bytes >= 2 * left) || bytes > 16 * left.max(PATIENCE)
            {
                let used = self.scan(&text[done..done + bytes], false, found)?;
                done += used;
                (self.stretch.bytes, self.stretch.left) = (bytes - used, bytes - used);
                if used == bytes || used > 0 && self.format.is_none() {
                    self.stretch = Stretch::default();
                }
            }
        }
    }

    /// Records that `lines`, at the start of the unread text, were read by other code and held this
    /// many `puzzles`. This keeps the line numbers and the count of puzzles right.
    pub fn skip(&mut self, lines: &str, puzzles: usize) {
        self.memory.lines += memchr::memchr_iter(b'\n', lines.as_bytes()).count();
        *self.memory.puzzles.get_mut() += puzzles;
        self.stretch = Stretch::default();
    }

    /// Parses whole lines, and returns how many bytes it consumed. `found` gets each puzzle, with a
    /// function that makes an error located at the start of that puzzle.
    pub fn scan(
        &mut self,
        text: &str,
        is_last: bool,
        found: &mut dyn FnMut(Entry, ErrorHere<'_>),
    ) -> Result<usize> {
        let Self { setup, ref alphabet, ref memory, is_pack, .. } = *self;
        let source =
            &Source { text, setup, alphabet, memory, is_pack, is_last, cursor: Default::default() };
        if memory.lines == 0 {
            foreign::refuse_text(text, setup)?;
        }
        let Some(format) =
            self.format.or_else(|| choose::format(source)).or(is_last.then_some(Format::Grid))
        else {
            return Ok(0);
        };
        let emit = &mut |start: &str, mut entry: Entry| {
            if let Some(question) = memory.claims.question().filter(|_| entry.puzzle.is_ok()) {
                entry.puzzle = Err(question);
            }
            memory.puzzles.set(memory.puzzles.get() + 1);
            memory.is_form_sure.set(memory.is_form_sure.get() || entry.puzzle.is_ok());
            found(entry, &|cause| source.error(start, cause));
        };
        let left = match format {
            Format::Grid => grid::read(source, emit)?,
            Format::Code => code::read(source, emit),
            Format::Flip => flip::read(source, emit),
            Format::Edges => graph::read_edges(source, emit),
            Format::Machine | Format::Graph6 => {
                (if format == Format::Machine { machine::read } else { graph6::read })(
                    source, emit,
                );
                ""
            }
            Format::Pbm => refuse!(say::not_pbm()),
        };
        let is_last = is_last && left.is_empty();
        if is_last && !memory.claims.has_asked() {
            memory.claims.question().map_or(Ok(()), Err)?;
        }
        match (memory.puzzles.get(), memory.count.get()) {
            (0, _) if is_last && memory.lines == 0 && text.trim().is_empty() => {
                refuse!(say::empty_input())
            }
            (0, _) if is_last => {
                let fix = Fix::new(
                    say::name_the_letters(),
                    &[Setting::LitSymbols, Setting::Symbols, Setting::Format],
                );
                return Err(Error::new(say::only_words()).with_fix(fix));
            }
            (puzzles, Some(count)) if is_last && count != puzzles => {
                refuse!(say::count_differs(count, puzzles))
            }
            _ => {}
        }
        // If only white space comes before the unread text on its line, leave that unread too, so
        // that column numbers stay right.
        let done = text.len() - left.len();
        let done = if left.is_empty() || !source.before(left).trim().is_empty() {
            done
        } else {
            done - source.before(left).len()
        };
        if !is_last {
            self.memory.lines +=
                text.as_bytes()[..done].iter().filter(|&&byte| byte == b'\n').count();
        }
        self.format = self.memory.is_form_sure.get().then_some(format);
        Ok(done)
    }
}
