//! The programs that are checked together. On a test with no known answer, their outputs are
//! compared with each other.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use super::{Check, Observer};
use crate::{
    Error, Jury, Message, Program, Result,
    build::{Built, Compiler, Encoding, Purpose, Runnable, Runner, Shared, Source, habits, tools},
    fault,
    jury::{Judgement, Test, as_on_the_judge},
    language::{Family, asks_for_python_2},
    limits::Stop,
    lock,
    once::Once,
    os,
    program::Origin,
    say, text,
};

/// The most bytes of output to cache. The cache saves running a program twice on one input.
const MOST_REMEMBERED_BYTES: usize = 64 << 20;

/// Programs for one problem. Each is built once, when it is first needed.
pub struct Group {
    pub(super) members: Vec<Member>,
    outputs: Mutex<Outputs>,
}

pub(super) struct Member {
    program: Program,
    pub(super) built: Once<Build>,
    /// Whether the program passes the fixed tests that have answers. If not, other programs'
    /// outputs are never compared with its own.
    is_credible: Once<bool>,
}

#[derive(Clone)]
pub struct Build {
    pub runner: Built<Shared>,
    pub warnings: Vec<Message>,
}

#[derive(Default)]
struct Outputs {
    /// Each output, keyed by the program's index and a hash of the input. `None` if the run failed.
    known: HashMap<(usize, String), Option<String>>,
    bytes: usize,
}

/// One program of a group, with the settings and the problem that it is checked against.
#[derive(Clone, Copy)]
pub struct Entrant<'a> {
    pub check: &'a Check,
    pub jury: &'a Jury,
    pub group: &'a Group,
    pub index: usize,
    pub observer: Observer<'a>,
}

impl Group {
    /// Groups the programs, without building any of them yet.
    pub fn new(programs: impl IntoIterator<Item = Program>) -> Self {
        let member =
            |program| Member { program, built: Once::default(), is_credible: Once::default() };
        Self { members: programs.into_iter().map(member).collect(), outputs: Mutex::default() }
    }
}

impl<'a> Entrant<'a> {
    pub fn program(self) -> &'a Program {
        &self.group.members[self.index].program
    }

    fn compiler(self) -> Result<Compiler<'a>> {
        let usual = self.jury.problem.limits_for(self.program().chosen_language()?);
        Ok(Compiler {
            purpose: Purpose::Solving,
            profile: self.jury.problem.profile,
            megabytes: self.check.overriding(usual).megabytes,
            stop: self.observer.stop,
        })
    }

    pub fn build(self) -> Result<Build> {
        self.group.members[self.index].built.get(|| {
            let language = self.program().chosen_language()?;
            let source = match &self.program().origin {
                Origin::File(path) => {
                    self.jury.problem.as_solution(Source::read(path, language, &[])?)?
                }
                Origin::Command(words) => {
                    // Run the real interpreter, as a version manager's shim can take longer than a
                    // test. The `py` launcher is not replaced, because it takes options of its own.
                    let is_python = language.family() == Family::Python
                        && words[0].to_string_lossy().contains("python");
                    let python = is_python.then(|| tools::python_behind(&words[0])).flatten();
                    let line =
                        [&[python.unwrap_or_else(|| os::locate(words[0].clone()))], &words[1..]]
                            .concat();
                    return Ok(Build {
                        runner: Ok(Arc::new(Runnable::command(line)?)),
                        warnings: vec![],
                    });
                }
            };
            self.build_source(&source)
        })
    }

    fn build_source(self, source: &Source) -> Result<Build> {
        if source.text.lines().next().is_some_and(asks_for_python_2) {
            return Err(Error::Setup(say!("python-2", file = source.name())));
        }
        (self.observer.progress)(say!("progress-building", file = source.name()));
        let mut warnings = habits::warnings(source, self.jury.problem.profile);
        let runnable = self.compiler()?.build(source)?;
        let used = runnable.as_ref().ok().and_then(|built| built.source()?.language.version);
        let asked = source.language.version.unwrap_or(source.language.row.usual_versions[0]);
        match (used, &source.encoding) {
            (None, Encoding::Lossy(path)) => return Err(text::not_utf8(path)),
            (Some(used), _) if used != asked => {
                warnings.push(say!("newer-standard", version = used))
            }
            _ => {}
        }
        if let Err(complaint) = &runnable {
            habits::missing_neighbour(source, complaint).map_or(Ok(()), Err)?;
        }
        Ok(Build { runner: runnable.map(|built| Arc::new(built) as Shared), warnings })
    }

    /// The most common output of the group's other programs that differs from `got`. `None` if
    /// `got` has a majority (counting this program), or if outputs cannot be compared because
    /// several may be right.
    pub fn other_opinion(self, test: &Test, got: &str, stop: Stop<'_>) -> Result<Option<String>> {
        let rules = &test.case.rules;
        if self.group.members.len() == 1 || rules.has_several_answers || !rules.checkers.is_empty()
        {
            return Ok(None);
        }
        let mut opinions = vec![];
        for index in (0..self.group.members.len()).filter(|&index| index != self.index) {
            let other = Self { index, ..self };
            if other.is_credible(stop)? {
                opinions.extend(other.output(test, stop)?);
            }
        }
        let support = |output: &str| {
            opinions
                .iter()
                .filter(|other| test.comparison.mismatch(other, output).is_none())
                .count()
        };
        if 2 * (support(got) + 1) > opinions.len() + 1 {
            return Ok(None);
        }
        let others = opinions.iter().filter(|other| test.comparison.mismatch(other, got).is_some());
        Ok(others.max_by_key(|other| support(other)).cloned())
    }

    fn is_credible(self, stop: Stop<'_>) -> Result<bool> {
        self.group.members[self.index].is_credible.get(|| {
            for case in self.jury.problem.fixed.iter().filter(|case| case.answer.is_some()) {
                let Some(test) =
                    self.jury.test(case.clone(), self.jury.input(case, stop)?, stop)?
                else {
                    continue;
                };
                let judgement =
                    self.output(&test, stop)?.map(|output| self.jury.judge(&test, &output, stop));
                if !matches!(judgement.transpose()?, Some(Judgement::Right | Judgement::Unknown)) {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }

    /// This program's output on a test. `None` if the program does not build or its run fails; the
    /// reason is reported when that program is itself checked.
    fn output(self, test: &Test, stop: Stop<'_>) -> Result<Option<String>> {
        let key = (self.index, text::digest([&test.input]));
        if let Some(known) = lock(&self.group.outputs).known.get(&key) {
            return Ok(known.clone());
        }
        let runner = match self.build().map(|build| build.runner) {
            Ok(Ok(runner)) => runner,
            Err(Error::Stopped) => return Err(Error::Stopped),
            Ok(Err(_)) | Err(_) => return Ok(None),
        };
        let limits =
            self.check.overriding(self.jury.problem.limits_for(self.program().chosen_language()?));
        let run = runner.run(&[], &test.input, limits, stop)?;
        let is_sound = fault::of(&run, limits).is_none() && run.is_utf8 && !run.stdout.is_empty();
        let output = is_sound.then(|| self.check.judged_part(as_on_the_judge(&run.stdout)));
        let outputs = &mut *lock(&self.group.outputs);
        outputs.bytes += 100 + run.stdout.len();
        if outputs.bytes < MOST_REMEMBERED_BYTES {
            outputs.known.insert(key, output.clone());
        }
        Ok(output)
    }
}
