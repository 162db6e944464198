//! Reading a pack as a stream. Only the text of a puzzle that has not fully arrived is kept in
//! memory.

use encoding_rs::Decoder;

use super::{foreign, pbm, scanner::Scanner, source::Entry};
use crate::{
    Note,
    error::{Result, refuse},
    lights::{Setup, limits},
    message::say,
};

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
    /// The first bytes of the input, which are buffered until it is clear that the input is text.
    start: Option<Vec<u8>>,
    decoder: Decoder,
    text: String,
}

impl<'a> Pack<'a> {
    /// A reader for a pack with these settings, which has read nothing yet.
    pub fn new(setup: &'a Setup) -> Result<Self> {
        let (scanner, decoder) = (Scanner::new(setup, true)?, encoding_rs::UTF_8.new_decoder());
        Ok(Self { scanner, start: Some(vec![]), decoder, text: String::new() })
    }

    /// Reads the next piece of the input, and calls `found` with each puzzle that is now complete.
    pub fn read(
        &mut self,
        bytes: &[u8],
        is_last: bool,
        found: &mut dyn FnMut(Entry),
    ) -> Result<()> {
        self.read_sharing(bytes, is_last, &mut |_| None, found)
    }

    /// As [`read`](Self::read), but the complete lines are first offered to `helper`, such as
    /// [`Totals::of_graphs`](crate::lights::Totals::of_graphs). The helper either handles all those
    /// lines and returns how many puzzles they held, or returns `None` to have them read as usual.
    pub fn read_sharing(
        &mut self,
        bytes: &[u8],
        is_last: bool,
        helper: &mut dyn FnMut(&str) -> Option<u64>,
        found: &mut dyn FnMut(Entry),
    ) -> Result<()> {
        let setup = self.scanner.setup;
        if let Some(start) = &mut self.start {
            start.extend(bytes);
            // Only the first line is used to detect the kind of file, so the result does not depend
            // on how much more has arrived.
            let looked_at = &start[..start.len().min(foreign::LOOKED_AT)];
            let end = memchr::memchr(b'\n', looked_at).map(|end| end + 1);
            let first_line = &looked_at[..end.unwrap_or(looked_at.len())];
            let is_picture = pbm::is_picture(setup, first_line);
            if !is_last && (is_picture || end.is_none() && start.len() < foreign::LOOKED_AT) {
                return limits::check_memory(start.len() as u64);
            }
            if is_picture {
                found(Entry { name: None, puzzle: Ok(pbm::puzzle(setup, start)?) });
                return Ok(());
            }
            foreign::refuse_bytes(first_line)?;
            let start = self.start.take().unwrap_or_default();
            return self.read_sharing(&start, is_last, helper, found);
        }
        let room = self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(usize::MAX);
        if self.text.try_reserve(room).is_err() {
            refuse!(Limit: say::puzzle_out_of_memory());
        }
        let old = self.text.len();
        let _ = self.decoder.decode_to_string(bytes, &mut self.text, is_last);
        let whole = memchr::memrchr(b'\n', &self.text.as_bytes()[old..]).map(|end| old + end + 1);
        if let Some((whole, puzzles)) =
            whole.and_then(|whole| Some((whole, helper(&self.text[..whole])?)))
        {
            self.scanner.skip(&self.text[..whole], puzzles as usize);
            self.text.drain(..whole);
        }
        let done = self.scanner.feed(&self.text, is_last, found)?;
        self.text.drain(..done);
        Ok(())
    }

    /// The notes so far about what was skipped or assumed, one note for each topic.
    pub fn notes(&self) -> Vec<Note> {
        self.scanner.memory.notes(false)
    }
}
