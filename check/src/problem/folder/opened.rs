//! A folder whose programs are built, as a problem.

use std::{
    collections::HashMap,
    hash::{BuildHasher, RandomState},
    path::{Path, PathBuf},
    sync::{
        Mutex,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    time::Duration,
};

use super::{
    Folder,
    jury::{self, Jury},
    layout::{Fixed, Layout},
    shrink,
};
use crate::{
    Error, Language, Message, Result,
    build::Runnable,
    lock,
    problem::{Judgement, Problem, Stretch, Suite, Test},
    process::Stop,
    process::{Limits, Run},
    say,
    testing::{Tester, Trial, fault},
    text,
};

const MAX_TEST_MEBIBYTES: u64 = 256;
const USUAL_MILLISECONDS: u32 = 2_000;
const USUAL_MEGABYTES: u32 = 512;
/// A process needs this much here before it does anything.
const LEAST_MEGABYTES: u32 = 16;
/// So many generated tests run whatever the budget.
const REQUIRED_SEEDS: usize = 10;
/// After so many repeats in a row, the generators have nothing new.
const MAX_REPEATS: usize = 200;
/// A learner may use this many times what the reference used, as a share of its own limits.
const HEADROOM: f64 = 1.5;

#[derive(Clone)]
pub enum Origin {
    File(usize),
    SingleGenerator(usize),
    Generator {
        index: usize,
        seed: u64,
    },
    /// The one test of a problem with no input.
    Empty,
    Edited(String),
}

pub struct Opened {
    root: PathBuf,
    layout: Layout,
    pub(super) jury: Jury,
    /// For the hash of each generated input, the generator and seed that first printed it.
    seen: Mutex<HashMap<u64, (usize, u64)>>,
    hasher: RandomState,
    repeats: AtomicUsize,
    too_slow: AtomicUsize,
    unjudged: AtomicUsize,
}

/// As a judge has it, whatever system wrote it.
fn tidy(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }
}

impl Opened {
    pub fn new(folder: &Folder, jobs: usize, is_cancelled: Stop<'_>) -> Result<Self> {
        let mut layout = folder.path.as_deref().map(Layout::read).transpose()?.unwrap_or_default();
        layout.references.retain(|path| Language::of_file(path).is_some());
        layout.references = folder.reference.clone().map_or(layout.references, |path| vec![path]);
        layout.generators = folder.generator.clone().map_or(layout.generators, |path| vec![path]);
        layout.validator = folder.validator.clone().or(layout.validator);
        layout.checker = folder.checker.clone().or(layout.checker);
        if layout.files.len() + layout.single_generators.len() + layout.generators.len() == 0
            && !layout.metadata.output_only
        {
            return Err(Error::Problem(say!("no-inputs")));
        }
        Ok(Self {
            root: folder.path.clone().unwrap_or_default(),
            jury: Jury::build(folder, &layout, jobs, is_cancelled)?,
            layout,
            seen: Mutex::default(),
            hasher: RandomState::new(),
            repeats: 0.into(),
            too_slow: 0.into(),
            unjudged: 0.into(),
        })
    }

    pub(super) fn fixed(&self) -> impl Iterator<Item = Origin> + use<> {
        let singles = (0..self.layout.single_generators.len()).map(Origin::SingleGenerator);
        (0..self.layout.files.len())
            .map(Origin::File)
            .chain(singles)
            .chain(self.layout.metadata.output_only.then_some(Origin::Empty))
    }

    /// The generators take turns. Seeds fit in an `int`.
    pub(super) fn generated(&self, seed: u64) -> impl Iterator<Item = Origin> {
        let seeds =
            (1..).map(move |step: u64| seed.wrapping_mul(1_000_003).wrapping_add(step) % (1 << 31));
        let turns = (0..self.jury.generators.len()).cycle().zip(seeds);
        turns
            .map(|(index, seed)| Origin::Generator { index, seed })
            .take_while(|_| self.repeats.load(SeqCst) < MAX_REPEATS)
    }

    fn entry(&self, origin: &Origin) -> Option<&Fixed> {
        match *origin {
            Origin::File(index) => self.layout.files.get(index),
            Origin::SingleGenerator(index) => self.layout.single_generators.get(index),
            _ => None,
        }
    }

    pub(super) fn answer_file(&self, origin: &Origin) -> Option<&Path> {
        self.entry(origin)?.answer.as_deref()
    }

    fn short<'p>(&self, path: &'p Path) -> &'p Path {
        path.strip_prefix(&self.root).unwrap_or(path)
    }

    fn name(&self, origin: &Origin) -> Message {
        match (origin, self.entry(origin)) {
            (_, Some(fixed)) => say!("input-file", path = self.short(&fixed.path)),
            (&Origin::Generator { index, seed }, _) => {
                say!("input-generated", generator = self.jury.generators[index].name(), seed = seed)
            }
            _ => say!("input-other"),
        }
    }

    /// `None` for a repeat of another seed's input.
    pub(super) fn text(&self, origin: &Origin, stop: Stop<'_>) -> Result<Option<String>> {
        let name = &self.name(origin);
        let text = match origin {
            Origin::Empty => String::new(),
            Origin::Edited(text) => text.clone(),
            &Origin::File(index) => text::read(&self.layout.files[index].path, MAX_TEST_MEBIBYTES)?,
            &Origin::SingleGenerator(index) => {
                jury::generate(&self.jury.single_generators[index], None, name, stop)?
            }
            &Origin::Generator { index, seed } => {
                let text = jury::generate(&self.jury.generators[index], Some(seed), name, stop)?;
                if text.is_empty() {
                    return Err(Error::Problem(say!("empty-generator", input = name.clone())));
                }
                if *lock(&self.seen).entry(self.hasher.hash_one(&text)).or_insert((index, seed))
                    != (index, seed)
                {
                    self.repeats.fetch_add(1, SeqCst);
                    return Ok(None);
                }
                self.repeats.store(0, SeqCst);
                text
            }
        };
        Ok(Some(tidy(&text)))
    }

    /// The text, or the same without the spaces and blank lines that typing leaves at its ends.
    fn valid(&self, text: String, origin: &Origin, stop: Stop<'_>) -> Result<String> {
        let Some(objection) = self.jury.objection(&text, stop)? else { return Ok(text) };
        let trimmed: String =
            text.trim().lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
        if !matches!(origin, Origin::Edited(_))
            && trimmed != text
            && self.jury.objection(&trimmed, stop)?.is_none()
        {
            return Ok(trimmed);
        }
        Err(Error::Problem(say!("invalid-input", input = self.name(origin), cause = objection)))
    }

    /// `None` if the reference is too slow for it.
    pub(super) fn test_of(
        &self,
        text: String,
        origin: &Origin,
        stop: Stop<'_>,
    ) -> Result<Option<Test>> {
        let (text, name) = (self.valid(text, origin, stop)?, self.name(origin));
        let answer = self
            .answer_file(origin)
            .map(|path| text::read(path, MAX_TEST_MEBIBYTES))
            .transpose()?;
        let run = self.jury.solve(&text, self.limits(), &name, stop)?;
        if answer.is_none() && run.is_none() && self.jury.reference.is_some() {
            self.too_slow.fetch_add((!matches!(origin, Origin::Edited(_))).into(), SeqCst);
            return Ok(None);
        }
        let clean = |output: &str| tidy(output).trim_end().to_owned();
        let solved = run.as_ref().map(|run| clean(&run.stdout));
        let mut test = Test::new(text, answer.as_deref().map(clean).or(solved.clone()));
        test.has_checker = self.jury.checker.is_some();
        test.stretch = run.map_or(test.stretch, |run| self.stretch(&run));
        if let (Some(answer), Some(solved)) = (answer, solved)
            && let Judgement::Wrong(_) = self.compare(origin, &test, &solved, stop)?
        {
            let reference = self.jury.reference.as_ref().map(Runnable::name).unwrap_or_default();
            let [expected, got] = [&answer, &solved].map(|output| fault::ending_of(output));
            return Err(Error::Problem(say!(
                "reference-disagrees",
                program = reference,
                input = name,
                expected = expected,
                got = got
            )));
        }
        Ok(Some(test))
    }

    /// Only an accepted solution shows what this machine needs. The user's own may be slow on purpose.
    fn stretch(&self, run: &Run) -> Stretch {
        let limits = self.jury.reference_limits(self.limits());
        let is_accepted = self.layout.metadata.time_limit_ms.is_some()
            && self
                .layout
                .references
                .iter()
                .all(|path| self.short(path).to_string_lossy().starts_with("correct"));
        let factor = |share: f64| if is_accepted { (HEADROOM * share).max(1.0) } else { 1.0 };
        Stretch {
            time: factor(run.usage.processor_time.div_duration_f64(limits.time)),
            memory: factor(run.usage.peak_bytes as f64 / (limits.megabytes << 20) as f64),
        }
    }

    fn compare(
        &self,
        origin: &Origin,
        test: &Test,
        got: &str,
        stop: Stop<'_>,
    ) -> Result<Judgement> {
        Ok(match (&self.jury.checker, &test.expected, test.by_words(got)) {
            (Some(checker), Some(expected), _) => {
                jury::check(checker, [&test.text, got, expected], &self.name(origin), stop)?
            }
            (_, _, Judgement::Wrong(_))
                if self.layout.metadata.is_special_judge && !got.is_empty() =>
            {
                Judgement::Unknown
            }
            (_, _, by_words) => by_words,
        })
    }
}

impl Problem for Opened {
    type Input = Origin;

    fn limits(&self) -> Limits {
        let metadata = &self.layout.metadata;
        let time = Duration::from_millis(
            metadata.time_limit_ms.filter(|&limit| limit > 0).unwrap_or(USUAL_MILLISECONDS).into(),
        );
        Limits::new(
            time,
            metadata.memory_limit_mb.unwrap_or(USUAL_MEGABYTES).max(LEAST_MEGABYTES).into(),
        )
    }

    fn suite(&self, seed: u64) -> Suite<'_, Origin> {
        let fixed = self.fixed().count();
        let required = fixed + REQUIRED_SEEDS.max(self.jury.generators.len());
        Suite { inputs: Box::new(self.fixed().chain(self.generated(seed))), required, fixed }
    }

    fn test(&self, origin: &Origin, stop: Stop<'_>) -> Result<Option<Test>> {
        self.text(origin, stop)?.map_or(Ok(None), |text| self.test_of(text, origin, stop))
    }

    fn judge(&self, origin: &Origin, test: &Test, got: &str, stop: Stop<'_>) -> Result<Judgement> {
        let judgement = self.compare(origin, test, got, stop)?;
        self.unjudged.fetch_add(matches!(judgement, Judgement::Unknown).into(), SeqCst);
        Ok(judgement)
    }

    fn shrink(&self, first: Trial<Origin>, tester: &Tester<'_, Self>) -> Result<Trial<Origin>> {
        shrink::shrink(first, tester)
    }

    fn why(&self, origin: &Origin) -> Message {
        match (self.answer_file(origin), &self.jury.reference) {
            (Some(path), _) => say!("why-answer-file", path = self.short(path)),
            (None, Some(reference)) => {
                say!("why-reference", program = reference.name(), input = self.name(origin))
            }
            (None, None) => say!("why-unknown", input = self.name(origin)),
        }
    }

    fn gaps(&self, has_failed: bool) -> Vec<Message> {
        let (jury, metadata) = (&self.jury, &self.layout.metadata);
        let (too_slow, has_unjudged) = (self.too_slow.load(SeqCst), self.unjudged.load(SeqCst) > 0);
        let (has_reference, has_input) = (jury.reference.is_some(), !metadata.output_only);
        let gaps = [
            (
                !has_reference && (has_unjudged || has_failed || jury.generators.is_empty()),
                say!("gap-reference"),
            ),
            (jury.generators.is_empty() && has_input, say!("gap-generator")),
            (jury.validator.is_none() && has_failed && has_input, say!("gap-validator")),
            (metadata.is_special_judge && jury.checker.is_none(), say!("gap-checker")),
            (too_slow > 0, say!("gap-slow-reference", count = too_slow)),
        ];
        gaps.into_iter().filter(|(applies, _)| *applies).map(|(_, gap)| gap).collect()
    }
}
