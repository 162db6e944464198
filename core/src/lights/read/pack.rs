//! Reading a pack as it comes. Only the text of a puzzle that is not yet whole is held.

use std::num::NonZeroUsize;

use encoding_rs::Decoder;

use super::{
    alphabet::Alphabet,
    choose, code, flip, foreign, graph, grid, machine, pbm,
    source::{Entry, ErrorHere, Memory, Source},
};
use crate::{
    Fix, Note, Setting,
    error::{Error, Result, refuse},
    lights::{Format, Setup, Totals, limits, words},
};

/// Text that gave no puzzle is read again with each new piece until it is this long, and from then
/// on only when it has doubled.
const PATIENCE: usize = 4 << 10;

/// A text's form, and what its earlier lines have left behind.
pub struct Scanner<'a> {
    setup: &'a Setup,
    alphabet: Alphabet,
    format: Option<Format>,
    is_pack: bool,
    pub memory: Memory,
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
            memory: Memory::default(),
        })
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
        let emit = &mut |start: &str, entry| {
            memory.puzzles.set(memory.puzzles.get() + 1);
            found(entry, &|cause| source.error(start, cause));
        };
        let left = match format {
            Format::Grid => grid::read(source, emit)?,
            Format::Code => code::read(source, emit),
            Format::Flip => flip::read(source, emit),
            Format::Edges => graph::read_edges(source, emit),
            Format::Machine | Format::Graph6 => {
                (if format == Format::Machine { machine::read } else { graph::read_graph6 })(
                    source, emit,
                );
                ""
            }
            Format::Pbm => refuse!("a PBM picture starts with `P1` or `P4`, and this does not"),
        };
        match (memory.puzzles.get(), memory.count.get()) {
            (0, _) if is_last && memory.lines == 0 && text.trim().is_empty() => {
                refuse!("the input is empty; expected a grid, such as rows of 0s and 1s")
            }
            (0, _) if is_last => {
                let fix = Fix::new(
                    "if its cells are letters, name them; for a graph, give the format",
                    &[Setting::LitSymbols, Setting::Symbols, Setting::Format],
                );
                return Err(Error::new(
                    "found no puzzle here, only words; a grid is rows of cells, such as 010",
                )
                .with_fix(fix));
            }
            (puzzles, Some(count)) if is_last && count != puzzles => {
                refuse!("the first number says {count} puzzles, but there are {puzzles}")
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
            self.memory.lines += memchr::memchr_iter(b'\n', &text.as_bytes()[..done]).count();
        }
        self.format = Some(format);
        Ok(done)
    }
}

/// Reads the puzzles of an input that comes in pieces. A bad puzzle does not hide the others.
///
/// ```
/// use fewest_core::lights::{Pack, Setup};
///
/// let (setup, mut names) = (Setup::new(), vec![]);
/// let mut pack = Pack::new(&setup)?;
/// pack.read(b"Easy\n11\n10\n\nHa", false, &mut |entry| names.extend(entry.name))?;
/// assert_eq!(names, ["Easy"]);
/// pack.read(b"rd\n11\n11", true, &mut |entry| names.extend(entry.name))?;
/// assert_eq!(names, ["Easy", "Hard"]);
/// # Ok::<(), fewest_core::Error>(())
/// ```
pub struct Pack<'a> {
    scanner: Scanner<'a>,
    /// The first bytes, until they show that they are text.
    start: Option<Vec<u8>>,
    decoder: Decoder,
    text: String,
    /// How long the text was when it last gave no puzzle.
    fruitless: usize,
    /// The threads that may count graphs, and what they have counted.
    counting: Option<NonZeroUsize>,
    counted: Totals,
}

impl<'a> Pack<'a> {
    /// Nothing is read yet.
    pub fn new(setup: &'a Setup) -> Result<Self> {
        let (scanner, decoder) = (Scanner::new(setup, true)?, encoding_rs::UTF_8.new_decoder());
        let (text, counted) = Default::default();
        Ok(Self {
            scanner,
            start: Some(vec![]),
            decoder,
            text,
            fruitless: 0,
            counting: None,
            counted,
        })
    }

    /// For a caller that wants only totals. Pieces of small graphs in the classic game are then
    /// solved here, and [`counted`](Self::counted) in place of being found.
    pub fn counting(self, threads: NonZeroUsize) -> Self {
        let is_classic = *self.scanner.setup == Setup::new().format(Format::Graph6);
        Self { counting: is_classic.then_some(threads), ..self }
    }

    /// The puzzles so far that were solved here.
    pub fn counted(&self) -> &Totals {
        &self.counted
    }

    fn count(&mut self, len: usize) -> Option<usize> {
        let (text, memory) = (&self.text.as_bytes()[..len], &mut self.scanner.memory);
        let totals =
            words::graphs::totals(text, self.counting?.get()).filter(|own| own.puzzles > 0)?;
        memory.lines += memchr::memchr_iter(b'\n', text).count();
        *memory.puzzles.get_mut() += totals.puzzles as usize;
        self.counted += &totals;
        Some(len)
    }

    /// Takes the next piece, and gives each puzzle that is now whole to `found`.
    pub fn read(
        &mut self,
        bytes: &[u8],
        is_last: bool,
        found: &mut dyn FnMut(Entry),
    ) -> Result<()> {
        let setup = self.scanner.setup;
        if let Some(start) = &mut self.start {
            start.extend(bytes);
            let is_picture = pbm::is_picture(setup, start);
            if !is_last && (is_picture || start.len() < 3) {
                return limits::check_memory(start.len() as u64);
            }
            let start = self.start.take().unwrap_or_default();
            if is_picture {
                found(Entry { name: None, puzzle: Ok(pbm::puzzle(setup, &start)?) });
                return Ok(());
            }
            foreign::refuse_bytes(&start)?;
            return self.read(&start, is_last, found);
        }
        let room = self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(usize::MAX);
        if self.text.try_reserve(room).is_err() {
            refuse!(Limit: "this puzzle needs more memory than the system will give");
        }
        let _ = self.decoder.decode_to_string(bytes, &mut self.text, is_last);
        if is_last || self.fruitless < PATIENCE || self.text.len() >= 2 * self.fruitless {
            let whole = if is_last {
                self.text.len()
            } else {
                self.text.rfind('\n').map_or(0, |end| end + 1)
            };
            let done = match self.count(whole) {
                Some(done) => done,
                None => {
                    self.scanner.scan(&self.text[..whole], is_last, &mut |entry, _| found(entry))?
                }
            };
            self.text.drain(..done);
            self.fruitless = if done == 0 { self.text.len() } else { 0 };
        }
        Ok(())
    }

    /// The notes so far on what was passed over or assumed, one for each kind.
    pub fn notes(&self) -> Vec<Note> {
        self.scanner.memory.notes(false)
    }
}
