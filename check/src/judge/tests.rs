//! Whole checks, on a problem that asks for the sum of a list, with fakes for all its programs.

use std::{path::PathBuf, sync::Arc};

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};

use super::*;
use crate::{
    Locale, Problem, Program,
    build::fake::{Clock, Fake},
    describe::{Description, Layout},
    problem::{Call, Case, Input, Origin, Rules, Trust},
};

fn values(input: &str) -> Vec<i64> {
    input.split_whitespace().skip(1).flat_map(str::parse).collect()
}

fn list(values: &[i64]) -> String {
    let words: Vec<String> = values.iter().map(i64::to_string).collect();
    format!("{}\n{}\n", words.len(), words.join(" "))
}

struct Stage {
    clock: Clock,
    problem: Problem,
}

impl Stage {
    /// A problem with a reference and a validator, but no tests yet.
    fn new() -> Self {
        let mut stage = Self { clock: Clock::new(), problem: Problem::default() };
        let validator = Fake::new(&stage.clock, |_, input| {
            let values = values(input);
            let is_valid = !values.is_empty()
                && list(&values) == input
                && values.iter().all(|value| (1..=1000).contains(value));
            is_valid.then(String::new).ok_or_else(String::new)
        });
        let validators = vec![Call::of(stage.add(validator.taking(|_| 0.0)))];
        stage.problem.rules = Arc::new(Rules { validators, ..Rules::default() });
        stage.problem.references = vec![stage.add(stage.adding(|_| 0).taking(|_| 0.0))];
        stage
    }

    fn add(&mut self, program: Fake) -> PathBuf {
        let name = PathBuf::from(format!("program{}", self.problem.natives.len()));
        self.problem.natives.insert(name.clone(), Arc::new(program));
        name
    }

    /// A program that prints the sum of the list plus `error(list)`.
    fn adding(&self, error: impl Fn(&[i64]) -> i64 + Send + Sync + 'static) -> Fake {
        Fake::new(&self.clock, move |_, input| {
            Ok((values(input).iter().sum::<i64>() + error(&values(input))).to_string())
        })
    }

    /// A fake sanitized build, which crashes with `report` on the lists for which `is_faulty`
    /// holds.
    fn reporting(&self, report: &'static str, is_faulty: fn(&[i64]) -> bool) -> Fake {
        Fake::new(&self.clock, move |_, input| {
            if is_faulty(&values(input)) { Err(report.into()) } else { Ok(String::new()) }
        })
    }

    fn with_generator(mut self, length: usize, highest: i64) -> Self {
        let generator = Fake::new(&self.clock, move |seed, _| {
            let mut random = ChaCha8Rng::seed_from_u64(seed.parse().unwrap());
            Ok(list(&(0..length).map(|_| random.random_range(1..=highest)).collect::<Vec<_>>()))
        });
        let name = self.add(generator.taking(|_| 0.0));
        self.problem.generators.push(name);
        self
    }

    fn with_test(mut self, trust: Trust, values: &[i64]) -> Self {
        let case: Case =
            self.problem.case(Origin { trust, ..Origin::FIXED }, Input::Text(list(values).into()));
        self.problem.fixed.push(case);
        self
    }

    fn check(self, program: &Fake, seconds: u64) -> Result<Report> {
        let check = Check {
            budget: Duration::from_secs(seconds),
            time_limit: Some(Duration::from_secs(2)),
            memory_limit: None,
            jobs: 1,
            seed: 0,
            last_line: false,
            scope: Scope::Everything,
            keeps: false,
        };
        let group = Group::new([Program::command(["fake"])]);
        group.members[0]
            .built
            .get(|| Ok(Build { runner: Ok(Arc::new(program.clone())), warnings: vec![] }))?;
        let observer = Observer { stop: &|| false, progress: &|_| {}, clock: &|| self.clock.now() };
        check.run(&Jury::new(self.problem), &group, 0, observer)
    }
}

fn text(message: Option<Message>) -> String {
    message.unwrap().text(Locale::English)
}

#[test]
fn a_failure_of_each_kind_is_shrunk_to_one_short_value_that_causes_it() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..10 {
        let least = random.random_range(2..900);
        let is_hit = move |values: &[i64]| values.iter().any(|&value| value >= least);
        for verdict in [Verdict::WrongAnswer, Verdict::RuntimeError] {
            let stage = Stage::new().with_generator(20, 1000);
            let program = Fake::new(&stage.clock, move |_, input| match is_hit(&values(input)) {
                true if verdict == Verdict::RuntimeError => Err("oops".into()),
                is_hit => Ok((values(input).iter().sum::<i64>() + i64::from(is_hit)).to_string()),
            });
            let report = stage.check(&program, 1000).unwrap();
            let input = report.failure.unwrap().input;
            assert_eq!((report.verdict, input.len()), (verdict, list(&[least]).len()));
            assert!(is_hit(&values(&input)));
        }
    }
}

/// Checks a program that takes `seconds` for each run, and is wrong if the list has `count` values
/// of at least `least`. The budget is 2 s. Returns the report and the number of runs.
fn check_at_speed(count: usize, least: i64, seconds: f64) -> (Report, usize) {
    let description = Description::parse("n=1..40; [n] 1..1000", Layout::Lines).unwrap();
    let mut stage = Stage::new();
    stage.problem.rules =
        Arc::new(Rules { description: Some(Arc::new(description)), ..Rules::default() });
    let stage = stage.with_test(Trust::Given, &[1000; 40]);
    let is_hit =
        move |values: &[i64]| values.iter().filter(|&&value| value >= least).count() >= count;
    let program = stage.adding(move |values| is_hit(values).into()).taking(move |_| seconds);
    (stage.check(&program, 2).unwrap(), lock(&program.inputs).len())
}

#[test]
fn a_short_shrink_ends_at_the_same_input_on_a_slower_machine() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for _ in 0..30 {
        let (least, seconds) = (random.random_range(2..1000), random.random_range(0.0..0.49));
        let (report, _) = check_at_speed(2, least, seconds);
        assert_eq!(report.failure.unwrap().input, list(&[least; 2]), "{seconds} s for each run");
        assert!(report.warnings.iter().all(|warning| warning.id() != "shrinking-cut-short"));
    }
}

#[test]
fn a_slow_program_or_a_long_shrink_is_still_cut_short() {
    for (count, seconds, most_runs) in [(2, 0.6, 6), (30, 0.4, 106)] {
        let (report, runs) = check_at_speed(count, 500, seconds);
        assert!(report.warnings.iter().any(|warning| warning.id() == "shrinking-cut-short"));
        assert!(runs <= most_runs, "{runs}");
    }
}

#[test]
fn a_slow_source_of_tests_takes_only_its_share_of_the_budget() {
    for cost in [0.05, 0.5, 1.5] {
        let stage = Stage::new().with_generator(50, 1000).with_generator(3, 1000);
        let program = stage
            .adding(|_| 0)
            .taking(move |input| if values(input).len() > 3 { cost } else { 0.01 });
        assert_eq!(stage.check(&program, 40).unwrap().verdict, Verdict::Passed);
        let quick = lock(&program.inputs).iter().filter(|input| values(input).len() == 3).count();
        assert!((1500..=2050).contains(&quick), "{quick} tests of 0.01 s in half of 40 s");
    }
}

#[test]
fn required_tests_all_run_and_leave_half_of_the_budget() {
    let stage = (1..=30).fold(Stage::new().with_generator(3, 1000), |stage, value| {
        stage.with_test(Trust::Given, &[value])
    });
    let program =
        stage.adding(|_| 0).taking(|input| if values(input).len() == 1 { 1.0 } else { 0.01 });
    let coverage = stage.check(&program, 10).unwrap().coverage;
    assert_eq!((coverage.fixed, coverage.generated), (30, 10 + 500));
}

#[test]
fn a_generator_with_nothing_new_ends_before_the_budget() {
    let stage = Stage::new().with_generator(1, 4);
    let program = stage.adding(|_| 0);
    assert_eq!(stage.check(&program, 1000).unwrap().coverage.generated, 4);
}

#[test]
fn a_slow_input_is_shrunk_by_halves_and_its_overrun_is_told() {
    let stage = Stage::new().with_test(Trust::Given, &[1; 1000]);
    let program =
        stage.adding(|_| 0).taking(|input| if values(input).len() >= 100 { 5.0 } else { 0.01 });
    let failure = stage.check(&program, 1000).unwrap().failure.unwrap();
    assert!((100..200).contains(&values(&failure.input).len()));
    let waits = lock(&program.inputs).iter().filter(|input| values(input).len() >= 100).count();
    assert!(waits <= 6, "{waits}");
    assert!(text(failure.detail).contains("needed 5 s, which is 2.5 times"));
}

#[test]
fn an_input_of_ours_counts_only_if_the_jury_vouches_for_it() {
    const OVERFLOW: &str = "a.c:3:1: runtime error: signed integer overflow";
    type Change = fn(&mut Stage);
    let doubts: [(i64, Change); 4] = [
        (1001, |_| {}),
        (900, |stage| {
            let other = stage.add(stage.adding(|values| i64::from(values[0] == 900) * 7));
            stage.problem.references.push(other);
        }),
        (900, |stage| {
            let sanitized = stage.reporting(OVERFLOW, |values| values[0] == 900);
            stage.problem.references =
                vec![stage.add(stage.adding(|_| 0).with_variant(Variant::Sanitized, sanitized))];
        }),
        (900, |stage| {
            stage.problem.references =
                vec![
                    stage.add(
                        stage
                            .adding(|_| 0)
                            .taking(|input| if input.contains("900") { 99.0 } else { 0.0 }),
                    ),
                ]
        }),
    ];
    let check = |trust, (value, change): (i64, Change)| {
        let mut stage = Stage::new();
        change(&mut stage);
        let program = stage.adding(|values| i64::from(values[0] >= 900));
        stage.with_test(Trust::Given, &[1]).with_test(trust, &[value]).check(&program, 10)
    };
    for trust in [Trust::Derived, Trust::Invented] {
        assert_eq!(check(trust, (900, |_| {})).unwrap().verdict, Verdict::WrongAnswer);
        for doubt in doubts {
            assert_eq!(check(trust, doubt).unwrap().verdict, Verdict::Passed);
        }
    }
    assert!(matches!(check(Trust::Given, doubts[0]), Err(Error::Problem(_))));
}

#[test]
fn an_answer_that_the_reference_reached_by_chance_fails_no_program() {
    const OVERFLOW: &str = "a.c:3:1: runtime error: signed integer overflow";
    type Rebuilt = fn(&Stage) -> Fake;
    // The reference is wrong for values above 500. Only its other builds can show that.
    let rebuilds: [(Variant, Rebuilt, Verdict); 4] = [
        (
            Variant::Sanitized,
            |stage| stage.reporting(OVERFLOW, |values| values[0] > 500),
            Verdict::Passed,
        ),
        (Variant::Zeroed, |stage| stage.adding(|_| 0), Verdict::Passed),
        (Variant::Sanitized, |stage| stage.reporting(OVERFLOW, |_| true), Verdict::WrongAnswer),
        (Variant::Zeroed, |stage| stage.adding(|_| 0).taking(|_| 99.0), Verdict::WrongAnswer),
    ];
    for (variant, rebuilt, verdict) in rebuilds {
        let check = |error: fn(&[i64]) -> i64| {
            let mut stage = Stage::new().with_test(Trust::Given, &[900]).with_generator(1, 1000);
            let reference = stage.adding(|values| i64::from(values[0] > 500) * 7);
            stage.problem.references =
                vec![stage.add(reference.with_variant(variant, rebuilt(&stage)))];
            let program = stage.adding(error);
            stage.check(&program, 2).unwrap().verdict
        };
        assert_eq!([check(|_| 0), check(|_| 1)], [verdict, Verdict::WrongAnswer], "{variant:?}");
    }
}

#[test]
fn of_the_sanitizers_findings_only_a_memory_error_fails_a_program() {
    let check = |report| {
        let stage = Stage::new().with_generator(20, 1000);
        let sanitized = stage.reporting(report, |values| values.len() > 4);
        let program = stage.adding(|_| 0).with_variant(Variant::Sanitized, sanitized.clone());
        stage.check(&program.with_variant(Variant::Bounded, sanitized), 100).unwrap()
    };
    let outside = check("a.c:3:1: runtime error: index 4 out of bounds for type 'int [4]'");
    assert_eq!(
        (outside.verdict, outside.failure.unwrap().input),
        (Verdict::MemoryError, list(&[1; 5]))
    );
    let other = check("a.c:3:1: runtime error: signed integer overflow");
    assert_eq!((other.verdict, other.warnings[0].id()), (Verdict::Passed, "hidden-fault"));
}
