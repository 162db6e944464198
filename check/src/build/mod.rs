//! From a source to something that runs. What runs is the source as it was written.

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
    /// Builds a learner's program afresh. Its source then names the standard that worked.
    pub fn build(self, source: &Source) -> Result<Built<Runnable>> {
        self.build_with(source, Files::as_on_the_judge(source))
    }

    /// The same, for runs that find these files.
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

    /// Builds one of a problem's own programs, once for all checks. A script runs where it is.
    pub fn build_cached(self, source: &Source) -> Result<Built<Runnable>> {
        let (home, files) = (Scratch::new()?, Files::beside(source));
        let (mut built, mut script) = (home.path.clone(), source.path.clone());
        if source.language.is_script() {
            // A reference for another version of its language can then give way to the next.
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
