//! Precompiling `testlib.h`, which takes much of the time of any build that includes it.
//!
//! Precompiling takes longer than one ordinary build, so no build waits for it. Builds use the
//! precompiled header only once it is in the cache.

use std::path::Path;

use super::{Compiler, Source, cache::Entry, lexer::Token, recipe::Attempt, source::TESTLIB};
use crate::Result;

/// The `testlib.h` that a source includes first, the command that precompiles it, and the cache
/// entry for the result.
struct Header {
    alone: Source,
    attempt: Attempt,
    entry: Entry,
}

impl Compiler<'_> {
    /// Precompiles the source's `testlib.h` for later builds, unless it is already in the cache.
    pub fn precompile(self, source: &Source) -> Result<()> {
        if let Some(Header { alone, attempt, entry }) = self.header(source)?
            && !entry.folder.exists()
        {
            let _ = entry.or_made_by(|draft| self.attempt(&alone, &attempt, draft))?;
        }
        Ok(())
    }

    /// Tries to build the source in `folder` with a precompiled `testlib.h` from the cache. Returns
    /// false if there is none, or the build fails.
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
        // The `#include` must come first, as any code before it could change what the header means.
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
