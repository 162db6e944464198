//! The settings of a Kattis package: `problem.yaml`, and those of test groups and single tests.

use std::{collections::BTreeMap, path::Path, time::Duration};

use serde::{Deserialize, de::IgnoredAny};

use crate::{
    Comparison, Problem, Result,
    compare::Blanks,
    problem::{
        listing::{bad_settings, read_yaml, seconds},
        unsupported,
    },
    profile::PACKAGE,
    text,
};

/// The settings that can be ignored, as they do not affect the verdict of a program that we can
/// run. That includes scoring, because a program passes a check only if it passes every test.
const HARMLESS: &str = "uuid version author credits source source_url license rights_owner keywords \
    embargo_until languages allow_file_writing time_safety_margin time_limit_to_tle code \
    compilation_time compilation_memory validation_time validation_memory validation_output \
    description hint full_feedback input_visualizer_args output_visualizer_args \
    on_reject grader_flags accept_score reject_score range max_score score_aggregation require_pass";

type OtherKeys = BTreeMap<String, IgnoredAny>;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Package {
    problem_format_version: Option<String>,
    name: Option<Name>,
    r#type: Words,
    validation: Words,
    pub validator_flags: Words,
    limits: Limits,
    pub constants: OtherKeys,
    /// How a scoring problem's results are shown.
    #[serde(alias = "grading")]
    scoring: IgnoredAny,
    #[serde(flatten)]
    others: OtherKeys,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Name {
    Plain(String),
    ByLanguage(BTreeMap<String, String>),
    Other(IgnoredAny),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Limits {
    time_limit: Option<f64>,
    time_resolution: Option<f64>,
    time_multiplier: Option<f64>,
    time_multipliers: Multipliers,
    memory: Option<u32>,
    output: Option<u32>,
    validation_passes: IgnoredAny,
    #[serde(flatten)]
    others: OtherKeys,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Multipliers {
    ac_to_time_limit: Option<f64>,
    #[serde(flatten)]
    others: OtherKeys,
}

/// A setting that holds arguments: one string, a list, or separate arguments for named validators.
#[derive(Clone, Default, Deserialize)]
#[serde(untagged)]
pub enum Words {
    #[default]
    None,
    Line(String),
    List(Vec<Word>),
    ForOne {
        name: String,
        flags: Box<Words>,
    },
    ForEach(BTreeMap<String, Words>),
}

#[derive(Clone, Deserialize)]
#[serde(untagged)]
pub enum Word {
    Text(String),
    Number(serde_norway::Number),
}

/// The settings of a test group or a test. Missing settings are inherited from the group above.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct Group {
    #[serde(alias = "input_validator_flags")]
    pub input_validator_args: Option<Words>,
    #[serde(alias = "output_validator_flags")]
    pub output_validator_args: Option<Words>,
    grading: Option<String>,
    #[serde(flatten)]
    others: OtherKeys,
}

impl Words {
    pub fn to(&self, validator: &str) -> Vec<String> {
        let text = |word: &Word| match word {
            Word::Text(text) => text.clone(),
            Word::Number(number) => number.to_string(),
        };
        match self {
            Self::Line(line) => line.split_whitespace().map(Into::into).collect(),
            Self::List(words) => words.iter().map(text).collect(),
            Self::ForOne { name, flags } if name == validator => flags.to(validator),
            Self::ForEach(all) => all.get(validator).map_or(vec![], |words| words.to(validator)),
            Self::None | Self::ForOne { .. } => vec![],
        }
    }
}

fn refuse_unknown(keys: &OtherKeys, path: &Path) -> Result<()> {
    let unknown = keys.keys().find(|key| !HARMLESS.split_whitespace().any(|known| known == *key));
    unknown.map_or(Ok(()), |key| Err(unsupported(path, key)))
}

impl Package {
    pub fn read(path: &Path) -> Result<Self> {
        let package: Self = read_yaml(path)?;
        let words = [package.r#type.to(""), package.validation.to("")].concat();
        let versions =
            ["legacy", "legacy-icpc", "2023-07", "2023-07-draft", "2025-09", "2025-09-draft"];
        let unknown = words
            .iter()
            .find(|word| !["pass-fail", "scoring", "default", "custom"].contains(&word.as_str()))
            .or(package
                .problem_format_version
                .as_ref()
                .filter(|own| !versions.contains(&own.as_str())));
        unknown.map_or(Ok(()), |feature| Err(unsupported(path, feature)))?;
        let limits = &package.limits;
        for keys in [&package.others, &limits.others, &limits.time_multipliers.others] {
            refuse_unknown(keys, path)?;
        }
        Ok(package)
    }

    pub fn is_legacy(&self) -> bool {
        self.problem_format_version.as_ref().is_none_or(|version| version.starts_with("legacy"))
    }

    pub fn wants_own_validator(&self) -> bool {
        self.validation.to("").contains(&"custom".into())
    }

    /// Sets the problem's title and limits from these settings, which were read from `path`.
    pub fn describe(&self, problem: &mut Problem, path: &Path) -> Result<()> {
        problem.title = match &self.name {
            Some(Name::Plain(name)) => Some(name.clone()),
            Some(Name::ByLanguage(names)) => names.get("en").or(names.values().next()).cloned(),
            Some(Name::Other(IgnoredAny)) | None => None,
        };
        let limits = &self.limits;
        problem.profile = &PACKAGE;
        let stated = &mut problem.stated;
        stated.megabytes = limits.memory.map(u64::from);
        stated.output_megabytes = limits.output.map(u64::from);
        let time = limits.time_limit.map(|time| seconds(time, path)).transpose()?;
        stated.time = time.map_or_else(|| time_limit_beside(path), |time| Ok(Some(time)))?;
        if stated.time.is_some() {
            return Ok(());
        }
        let usual = if self.is_legacy() { 5.0 } else { 2.0 };
        let factor =
            limits.time_multiplier.or(limits.time_multipliers.ac_to_time_limit).unwrap_or(usual);
        stated.time_factor = Some(seconds(factor, path)?.as_secs_f64());
        stated.time = Some(seconds(limits.time_resolution.unwrap_or(1.0), path)?);
        Ok(())
    }
}

/// Reads the time limit from `.timelimit` or `domjudge-problem.ini`. The legacy format has no
/// setting for it, so problemtools and DOMjudge keep it in those files.
fn time_limit_beside(package: &Path) -> Result<Option<Duration>> {
    for (name, key) in [(".timelimit", ""), ("domjudge-problem.ini", "timelimit")] {
        let path = package.with_file_name(name);
        let text = if path.is_file() {
            text::decode(&text::read_bytes(&path, 1)?).0
        } else {
            String::new()
        };
        if let Some(value) = text.lines().find_map(|line| line.trim().strip_prefix(key)) {
            let time = value.trim_matches([' ', '=', '\'', '"']).parse();
            return seconds(time.map_err(|error| bad_settings(&path, error))?, &path).map(Some);
        }
    }
    Ok(None)
}

impl Group {
    /// These settings, overridden by those in the file at `path`, if that file exists.
    pub fn under(self, path: &Path) -> Result<Self> {
        if !path.is_file() {
            return Ok(self);
        }
        let own: Self = read_yaml(path)?;
        refuse_unknown(&own.others, path)?;
        if let Some(grading) = own.grading.as_ref().filter(|&grading| grading != "default") {
            return Err(unsupported(path, &format!("grading: {grading}")));
        }
        Ok(Self {
            input_validator_args: own.input_validator_args.or(self.input_validator_args),
            output_validator_args: own.output_validator_args.or(self.output_validator_args),
            ..own
        })
    }
}

/// The comparison that Kattis's default output validator makes with these flags. `path` is the file
/// that an error names.
pub fn comparison(flags: &[String], path: &Path) -> Result<Comparison> {
    let mut rule = Comparison { ignores_case: true, ..Comparison::words() };
    let mut flags = flags.iter();
    while let Some(flag) = flags.next() {
        let mut error = || {
            let error = flags.next().and_then(|error| error.parse::<f64>().ok());
            error.filter(|&error| error >= 0.0).ok_or_else(|| unsupported(path, flag)).map(Some)
        };
        match flag.as_str() {
            "case_sensitive" => rule.ignores_case = false,
            "space_change_sensitive" => rule.blanks = Blanks::Exact,
            "float_absolute_tolerance" => rule.absolute_error = error()?,
            "float_relative_tolerance" => rule.relative_error = error()?,
            "float_tolerance" => [rule.absolute_error, rule.relative_error] = [error()?; 2],
            _ => return Err(unsupported(path, flag)),
        }
    }
    Ok(rule)
}
