//! `testlib.h` takes much of the time of a build that includes it, so it is compiled once.
//!
//! That takes longer than a build without it, so no build waits for it.

use std::path::Path;

use super::{Compiler, Source, cache::Entry, lexer::Token, recipe::Attempt, source::TESTLIB};
use crate::Result;

/// The header that a source starts with, how to compile it alone, and where that is kept.
struct Header {
    alone: Source,
    attempt: Attempt,
    entry: Entry,
}

impl Compiler<'_> {
    /// Compiles the header for later builds of sources like this one, unless that has been done.
    pub fn precompile(self, source: &Source) -> Result<()> {
        if let Some(Header { alone, attempt, entry }) = self.header(source)?
            && !entry.folder.exists()
        {
            let _ = entry.or_made_by(|draft| self.attempt(&alone, &attempt, draft))?;
        }
        Ok(())
    }

    /// Whether the source could be built in the folder with the header precompiled.
    pub(super) fn compile_quickly(self, source: &Source, folder: &Path) -> Result<bool> {
        let Some(header) = self.header(source)?.and_then(|header| header.entry.whole_or_removed())
        else {
            return Ok(false);
        };
        let mut attempt = self.attempts(source)?.swap_remove(0);
        attempt.line.extend(["-include".into(), header.join(TESTLIB).into()]);
        Ok(self.attempt(source, &attempt, folder)?.is_ok())
    }

    fn header(self, source: &Source) -> Result<Option<Header>> {
        // Anything before the header could change what it means.
        let mut code = source.tokens().map(Token::text);
        let starts_with_it =
            ["#", "include", TESTLIB].into_iter().all(|word| code.next() == Some(word));
        let text = source
            .headers
            .get(TESTLIB)
            .filter(|_| starts_with_it && source.file().ends_with(".cpp"));
        let Some(text) = text else { return Ok(None) };
        let mut alone = source.with_text(String::new());
        alone.headers = [(TESTLIB.into(), text.clone())].into();

        let usual = self.attempts(source)?.swap_remove(0);
        let flags = usual.line.into_iter().take_while(|word| *word != *source.file());
        let flags = flags.filter(|word| !word.as_encoded_bytes().starts_with(b"-Wl,"));
        let rest = ["-x", "c++-header", TESTLIB, "-o", "testlib.h.gch"].map(Into::into);
        let attempt = Attempt { line: flags.chain(rest).collect(), version: usual.version };
        let entry = Entry::new(&alone, std::slice::from_ref(&attempt));
        Ok(entry.map(|entry| Header { alone, attempt, entry }))
    }
}
