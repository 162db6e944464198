//! Handing a text to the grammar of its form.
//!
//! A pack is scanned in stretches of whole lines. The lines alone decide where each stretch ends,
//! so no grammar can tell in what pieces the bytes came.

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

/// Text that gave no puzzle is scanned again at each line that may end one until it is this long,
/// and from then on only when it has doubled.
const PATIENCE: usize = 4 << 10;

/// How far the text that is not yet read has been looked at.
#[derive(Default)]
struct Stretch {
    /// The bytes and the number of its whole lines, and the bytes of the last.
    bytes: usize,
    lines: usize,
    last_line: usize,
    /// The bytes after those, which are known to hold no line end.
    searched: usize,
    /// The bytes that the last scan left.
    left: usize,
}

/// A text's form, and what its earlier lines have left behind.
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

    /// Reads on in a pack, and returns how many bytes it is done with. The next text starts there.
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
            // Nor does a title or a first row, unless it has a whole board.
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

    /// Counts whole lines, at the start of the text, that held so many puzzles and were read elsewhere.
    pub fn skip(&mut self, lines: &str, puzzles: usize) {
        self.memory.lines += memchr::memchr_iter(b'\n', lines.as_bytes()).count();
        *self.memory.puzzles.get_mut() += puzzles;
        self.stretch = Stretch::default();
    }

    /// Reads whole lines, and returns how many bytes of them it is done with. `found` may ask for an
    /// error at the start of its puzzle.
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
        // What is left starts at the start of its line, so that columns stay true.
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
