//! Building a source file into a program that can be run. The source is built as it was written.
//!
//! The judge is the online judge whose behaviour a check imitates. A problem's own programs are its
//! references, generators, validators and checkers.

mod cache;
mod compile;
#[cfg(test)]
pub mod fake;
mod files;
mod function;
pub mod habits;
mod java;
mod lexer;
mod precompiled;
mod recipe;
mod room;
mod runnable;
mod runner;
mod source;
pub mod tools;
mod variant;

use std::path::Path;

pub use self::{
    cache::cache_folder,
    compile::{Built, Compiler},
    files::Files,
    recipe::Purpose,
    runnable::Runnable,
    runner::{Native, Runner, Shared, Variant},
    source::{Encoding, Source},
    variant::SANITIZED_MEGABYTES,
};
use crate::{Result, scratch::Scratch};

impl Compiler<'_> {
    /// Builds a learner's program without the cache. The result's source records the version of the
    /// language, such as C++20, with which the build succeeded.
    pub fn build(self, source: &Source) -> Result<Built<Runnable>> {
        self.build_with(source, Files::as_on_the_judge(source))
    }

    /// Like `build`, but each run finds `files` in its working folder.
    fn build_with(self, source: &Source, files: Files) -> Result<Built<Runnable>> {
        let home = Scratch::new()?;
        let version = match self.compile(source, &home.path)? {
            Ok(version) => version,
            Err(complaint) => return Ok(Err(complaint)),
        };
        let mut source = source.clone();
        source.language.version = Some(version);
        let copies_script = source.language.is_script() && !files.names().is_empty();
        let built = home.path.clone();
        let script = if copies_script { source.file().into() } else { built.join(source.file()) };
        let mut runnable = self.ready(&source, home, [&built, &script], files, false)?;
        runnable.copies_script = copies_script;
        Ok(Ok(runnable))
    }

    /// Builds one of a problem's own programs, or reuses the build that an earlier check cached. A
    /// script is normally run from its original path.
    pub fn build_cached(self, source: &Source) -> Result<Built<Runnable>> {
        let (home, files) = (Scratch::new()?, Files::beside(source));
        let (mut built, mut script) = (home.path.clone(), source.path.clone());
        if source.language.is_script() {
            // Check a reference's syntax now, so that one written for another version of its
            // language is skipped in favour of the next reference.
            if self.purpose == Purpose::Solving
                && let Err(complaint) = self.compile(source, &built)?
            {
                return Ok(Err(complaint));
            }
            recipe::supply(source, &built)?;
            if source.encoding == Encoding::Converted {
                source.copy_to(&built)?;
                script = built.join(source.file());
            }
        } else {
            let entry = cache::Entry::new(source, &self.attempts(source)?);
            let compile = |folder: &Path| match self.compile_quickly(source, folder)? {
                true => Ok(Ok(())),
                false => Ok(self.compile(source, folder)?.map(drop)),
            };
            match entry.map_or(Ok(Ok(None)), |entry| entry.or_made_by(compile))? {
                Ok(Some(folder)) => built = folder,
                Ok(None) => {
                    if let Err(complaint) = compile(&built)? {
                        return Ok(Err(complaint));
                    }
                }
                Err(complaint) => return Ok(Err(complaint)),
            }
        }
        let mut runnable = self.ready(source, home, [&built, &script], files, true)?;
        runnable.imports_siblings = script != source.path || source.caller.is_some();
        Ok(Ok(runnable))
    }

    fn ready(
        self,
        source: &Source,
        home: Scratch,
        [built, script]: [&Path; 2],
        files: Files,
        is_cached: bool,
    ) -> Result<Runnable> {
        let Self { profile, megabytes, .. } = self;
        let line = recipe::run_line(source, built, script, profile, megabytes)?;
        let making = runnable::Making { source: source.clone(), profile, megabytes, is_cached };
        Ok(Runnable::new(home, line, Some(making), files))
    }
}
