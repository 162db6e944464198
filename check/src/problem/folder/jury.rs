//! A problem's own programs: building them, and asking them. Their faults are never a verdict.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    time::Duration,
};

use super::{Folder, layout::Layout};
use crate::{
    Error, Language, Message, Result, Verdict,
    build::{Compiler, Purpose, Runnable, Source},
    problem::Judgement,
    process::Stop,
    process::{Ending, Limits, Run},
    say,
    testing::{fault, pool},
};

const LIMITS: Limits =
    Limits { time: Duration::from_secs(60), megabytes: 2048, output_megabytes: 256 };
/// A slow reference gets this many times a learner's time.
const REFERENCE_TIME_FACTOR: u32 = 5;
/// Testlib's exit codes for a wrong answer, a wrong format, extra output, part marks and an early end.
const REJECTIONS: [i32; 5] = [1, 2, 4, 7, 8];

#[derive(Default)]
pub struct Jury {
    pub reference: Option<Runnable>,
    pub generators: Vec<Runnable>,
    pub single_generators: Vec<Runnable>,
    pub validator: Option<Runnable>,
    pub checker: Option<Runnable>,
}

#[derive(Clone, Copy)]
enum Role {
    Reference,
    Generator,
    SingleGenerator,
    Validator,
    Checker,
}

impl Jury {
    pub fn build(
        folder: &Folder,
        layout: &Layout,
        jobs: usize,
        is_cancelled: Stop<'_>,
    ) -> Result<Self> {
        let homes: Vec<PathBuf> = folder.path.iter().chain(&folder.collections).cloned().collect();
        let build = |path: &Path, purpose| {
            let tag = path.file_name().and_then(|name| layout.metadata.codes.get(name.to_str()?));
            let tagged = tag.and_then(|tag| tag.parse::<Language>().ok());
            let language = tagged.or(Language::of_file(path));
            let language =
                language.ok_or_else(|| Error::Problem(say!("unknown-language", path = path)))?;
            let builder = Compiler { purpose, megabytes: LIMITS.megabytes, stop: is_cancelled };
            let built = builder.build_cached(&Source::read(path, language, &homes)?)?;
            built.map_err(|complaint| {
                Error::Problem(say!("jury-unbuilt", path = path, complaint = complaint))
            })
        };
        // Any reference will do, so one that needs another compiler gives way to the next.
        let first_built = |paths: &[PathBuf], purpose| {
            let first = build(&paths[0], purpose);
            first.or_else(|error| {
                paths[1..].iter().find_map(|path| build(path, purpose).ok()).ok_or(error)
            })
        };
        let singly = |role, path| (role, std::slice::from_ref(path));
        let wanted: Vec<(Role, &[PathBuf])> = (layout
            .validator
            .iter()
            .map(|path| singly(Role::Validator, path)))
        .chain(layout.checker.iter().map(|path| singly(Role::Checker, path)))
        .chain(layout.generators.iter().map(|path| singly(Role::Generator, path)))
        .chain(
            layout.single_generators.iter().map(|fixed| singly(Role::SingleGenerator, &fixed.path)),
        )
        .chain((!layout.references.is_empty()).then_some((Role::Reference, &layout.references[..])))
        .collect();
        let built = pool::map(&wanted, jobs, |&(role, paths), _| {
            first_built(
                paths,
                if matches!(role, Role::Reference) { Purpose::Solving } else { Purpose::Helping },
            )
        })?;

        let mut jury = Self::default();
        for ((role, _), runnable) in wanted.into_iter().zip(built) {
            match role {
                Role::Reference => jury.reference = Some(runnable),
                Role::Generator => jury.generators.push(runnable),
                Role::SingleGenerator => jury.single_generators.push(runnable),
                Role::Validator => jury.validator = Some(runnable),
                Role::Checker => jury.checker = Some(runnable),
            }
        }
        Ok(jury)
    }

    /// Why the input is not valid.
    pub fn objection(&self, input: &str, stop: Stop<'_>) -> Result<Option<Message>> {
        let Some(validator) = &self.validator else { return Ok(None) };
        let run = validator.run(input, LIMITS, stop)?;
        Ok(fault::of(&run, LIMITS).map(|(_, cause)| cause))
    }

    /// The reference's run, or `None` if there is none or it is too slow. `name` names the input.
    pub fn solve(
        &self,
        input: &str,
        stated: Limits,
        name: &Message,
        stop: Stop<'_>,
    ) -> Result<Option<Run>> {
        let Some(reference) = &self.reference else { return Ok(None) };
        let limits =
            Limits { time: self.reference_limits(stated).time * REFERENCE_TIME_FACTOR, ..LIMITS };
        let run = reference.run(input, limits, stop)?;
        match fault::of(&run, limits) {
            None => Ok(Some(run)),
            Some((Verdict::TimeLimit, _)) => Ok(None),
            Some((_, cause)) => Err(failed(reference, name, cause)),
        }
    }

    /// What the judge would have allowed the reference.
    pub fn reference_limits(&self, stated: Limits) -> Limits {
        let source = self.reference.as_ref().and_then(|reference| reference.source.as_ref());
        source.map_or(stated, |source| source.language.allowance(stated))
    }
}

fn failed(program: &Runnable, input: &Message, cause: Message) -> Error {
    Error::Problem(say!(
        "jury-failed",
        program = program.name(),
        input = input.clone(),
        cause = cause
    ))
}

pub fn generate(
    generator: &Runnable,
    seed: Option<u64>,
    name: &Message,
    stop: Stop<'_>,
) -> Result<String> {
    let arguments: Vec<OsString> = seed.iter().map(|seed| seed.to_string().into()).collect();
    let run = generator.run_with(&arguments, &generator.files, "", LIMITS, stop)?;
    fault::of(&run, LIMITS).map_or(Ok(run.stdout), |(_, cause)| Err(failed(generator, name, cause)))
}

/// A checker that crashes may exit as if the output were wrong, so it must accept the answer itself.
pub fn check(
    checker: &Runnable,
    [input, got, expected]: [&str; 3],
    name: &Message,
    stop: Stop<'_>,
) -> Result<Judgement> {
    // The collection's checkers expect no spaces or line end after the last word.
    let tight =
        |output: &str| output.trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
    let files = [(".input", input), (".output", &tight(got)), (".answer", &tight(expected))];
    let folder = crate::build::new_folder()?;
    let place = |(file, text): (&str, &str)| {
        let path = folder.path().join(file);
        std::fs::write(&path, text).map_err(crate::cannot("write", &path))?;
        Ok(OsString::from(path))
    };
    let arguments = files.into_iter().map(place).collect::<Result<Vec<_>>>()?;
    let run = checker.run_with(&arguments, &checker.files, "", LIMITS, stop)?;
    let Some((_, cause)) = fault::of(&run, LIMITS) else { return Ok(Judgement::Right) };
    let is_rejection = matches!(run.ending, Ending::Exited(status) if status.code().is_some_and(|code| REJECTIONS.contains(&code)));
    if !is_rejection || got == expected {
        return Err(failed(checker, name, cause));
    }
    check(checker, [input, expected, expected], name, stop)?;
    let remark = fault::ending_of(&(run.stderr + &run.stdout));
    Ok(Judgement::Wrong((!remark.is_empty()).then(|| say!("checker-says", remark = remark))))
}
