//! `testlib.h` takes most of the time of a build that includes it, so it is compiled once.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
};

use super::{Compiler, Source, TESTLIB, cache::Entry, lexer::Token, recipe::Attempt};
use crate::{Result, lock, once::Once};

impl Compiler<'_> {
    /// Whether the source could be built in the folder with the header precompiled.
    pub(super) fn compile_quickly(self, source: &Source, folder: &Path) -> Result<bool> {
        // Anything before the header could change what it means.
        let mut code = source.tokens().map(Token::text);
        let starts_with_it =
            ["#", "include", TESTLIB].into_iter().all(|word| code.next() == Some(word));
        let header = source
            .headers
            .get(TESTLIB)
            .filter(|_| starts_with_it && source.file().ends_with(".cpp"));
        let Some(header) = header else { return Ok(false) };
        let mut attempt = self.attempts(source)?.swap_remove(0);
        let Some(entry) = self.precompiled(source, header, &attempt)? else { return Ok(false) };
        attempt.line.extend(["-include".into(), entry.join(TESTLIB).into()]);
        Ok(self.attempt(source, &attempt, folder)?.is_ok())
    }

    /// The folder of the header and its build, for sources that are built in this way.
    fn precompiled(
        self,
        source: &Source,
        header: &str,
        usual: &Attempt,
    ) -> Result<Option<PathBuf>> {
        static MADE: Mutex<BTreeMap<PathBuf, Arc<Once<Option<PathBuf>>>>> =
            Mutex::new(BTreeMap::new());
        let mut alone = source.with_text(String::new());
        alone.headers = [(TESTLIB.into(), header.into())].into();
        let flags = usual.line.iter().take_while(|word| **word != *source.file());
        let flags = flags.filter(|word| !word.as_encoded_bytes().starts_with(b"-Wl,"));
        let rest = ["-x", "c++-header", TESTLIB, "-o", "testlib.h.gch"].map(Into::into);
        let attempt =
            Attempt { line: flags.cloned().chain(rest).collect(), version: usual.version };
        let Some(entry) = Entry::new(&alone, std::slice::from_ref(&attempt)) else {
            return Ok(None);
        };
        let once = Arc::clone(lock(&MADE).entry(entry.folder.clone()).or_default());
        once.get(|| {
            Ok(entry.or_made_by(|draft| self.attempt(&alone, &attempt, draft))?.ok().flatten())
        })
    }
}
