//! Working out what each site (a call in the validator that reads) is for, from the validator's
//! source and the problem's own inputs.
//!
//! Where a statement sets no bound, most often on the number of test cases, validators invent one,
//! and even accepted programs are too slow at that bound. Such a site is *held*: it draws only
//! within the range that it had in the problem's own inputs.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::{Outcome, Visit};

const MOST_SAMPLES: usize = 100;
const LONGEST_SAMPLE: usize = 2_000;
const LONGEST_TEXT: i64 = 5_000_000;
const CONSTANTS_TRIED: usize = 6;
/// A validator's `CHECK` comment that has one of these words marks a bound as not the statement's.
const WORDS_FOR_A_BOUND: [&str; 6] = ["bound", " cap", "limit", "practical", "maximum", "range"];
const WORDS_FOR_CASES: [&str; 6] =
    ["testcase", "test case", "test_case", "scenario", "data set", "dataset"];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number,
    Text,
    /// A test for the end of the input.
    End,
    /// Any other read, such as a real number. Its values are copied from the problem's own inputs.
    Other,
}

impl Kind {
    pub fn of(letter: &str) -> Self {
        match letter {
            "n" => Self::Number,
            "t" => Self::Text,
            "e" => Self::End,
            _ => Self::Other,
        }
    }
}

pub struct Site {
    pub kind: Kind,
    /// Whether the site reads at most once in each test case, as a size such as `n` does.
    pub is_single: bool,
    /// Whether the site must stay within the range of the problem's own inputs, because its bound
    /// is missing or was invented by the validator's author.
    pub is_held: bool,
    /// The least and greatest value or length in the problem's own inputs. For an end-of-file
    /// check, these count how many times it returned false.
    pub seen: Option<(i64, i64)>,
    pub bounds: (i64, i64),
    /// The upper bound of a value that the validator reads with no bound and checks afterwards.
    later_bound: Option<i64>,
    pub samples: Vec<String>,
    /// For a text, the site that reads the number which gives the text's length.
    pub length_site: Option<usize>,
    /// The letters that occur exactly once, or exactly twice, in each of the problem's own inputs,
    /// such as a maze's start and goal.
    pub marks: String,
}

#[derive(Default)]
pub struct Format {
    pub sites: BTreeMap<usize, Site>,
    /// The site that gives the number of test cases, or tests for more of them.
    pub cases_site: Option<usize>,
    /// The values that follow the last test case, such as `0 0`.
    pub ending: Vec<String>,
    /// The most test cases in any of the problem's own inputs.
    pub most_cases: i64,
    /// The numbers in the validator's source, the largest first. They are the candidates for a
    /// bound that the validator checks after the read.
    constants: Vec<i64>,
}

/// The reads of one input in order, each as the site's ID and the value that was read.
type Reads<'a> = Vec<(usize, &'a str)>;

fn values<'a>(reads: &'a Reads<'_>, id: usize) -> impl DoubleEndedIterator<Item = &'a str> {
    reads.iter().filter(move |(at, _)| *at == id).map(|(_, value)| *value)
}

impl Format {
    pub fn learn(source: &str, lessons: &[Outcome]) -> Self {
        let traces = lessons.iter().filter_map(|lesson| lesson.input.as_deref());
        let read = |line| {
            str::split_once(line, ' ').and_then(|(site, value)| Some((site.parse().ok()?, value)))
        };
        let inputs: Vec<Reads<'_>> =
            traces.map(|trace| trace.lines().filter_map(read).collect()).collect();
        let visits = lessons
            .iter()
            .filter(|lesson| lesson.input.is_some())
            .flat_map(|lesson| &lesson.visits);
        let first = inputs.iter().find_map(|reads| Some(reads.first()?.0));
        Self::of(source, visits.collect(), first, &inputs)
    }

    /// Guesses the format from one run that drew an input, even a run that failed. This is for a
    /// problem that has no input of its own to learn from.
    pub fn unlearnt(source: &str, run: &Outcome) -> Self {
        let first = run.visits.last().map(|visit| visit.site);
        let mut format = Self::of(source, run.visits.iter().collect(), first, &[]);
        let singles: BTreeSet<usize> = run
            .visits
            .iter()
            .rev()
            .take(1 + usize::from(format.cases_site.is_some()))
            .map(|visit| visit.site)
            .collect();
        format.sites.iter_mut().for_each(|(id, site)| site.is_single = singles.contains(id));
        format
    }

    fn of(source: &str, visits: Vec<&Visit>, first: Option<usize>, inputs: &[Reads<'_>]) -> Self {
        let text = Text::new(source);
        let first = visits.iter().copied().find(|visit| Some(visit.site) == first);
        let ending = first.map(|first| ending(first.site, inputs)).unwrap_or_default();
        let is_counted = first.is_some_and(|first| ending.is_empty() && text.counts_cases(first));
        let cases_site =
            first.filter(|first| is_counted || first.kind == Kind::End).map(|first| first.site);
        let cases_in = |reads: &Reads<'_>| match first {
            Some(_) if is_counted => {
                reads.first().and_then(|(_, count)| count.parse().ok()).unwrap_or(1)
            }
            Some(first) if cases_site.is_some() || !ending.is_empty() => {
                values(reads, first.site).count() as i64
            }
            _ => 1,
        };
        let mut sites = BTreeMap::new();
        for visit in visits {
            sites.entry(visit.site).or_insert_with(|| {
                let is_single = inputs
                    .iter()
                    .all(|reads| values(reads, visit.site).count() as i64 <= cases_in(reads));
                let site = Site::seen_in(visit, inputs);
                let is_held = visit.high == i64::MAX && site.length_site.is_none()
                    || Some(visit.site) == cases_site
                    || text.invents_a_bound(visit.site / 1000);
                Site { is_single, is_held, ..site }
            });
        }
        let most_cases = inputs
            .iter()
            .map(|reads| cases_in(reads) - i64::from(!is_counted))
            .max()
            .unwrap_or(1)
            .max(1);
        Self { sites, cases_site, ending, most_cases, constants: text.constants() }
    }

    /// Whether a site decides how large the input is, within a bound that the statement sets.
    pub fn is_size(&self, visit: &Visit) -> bool {
        self.sites.get(&visit.site).is_some_and(|site| {
            let is_free =
                matches!(site.kind, Kind::Number | Kind::Text) && site.length_site.is_none();
            is_free && site.is_single && !site.is_held && visit.low < visit.high
        })
    }

    /// A value's upper bound: the one that the validator checks later, or else the read's own.
    pub fn high(&self, visit: &Visit) -> i64 {
        let later = self.sites.get(&visit.site).and_then(|site| site.later_bound);
        later.unwrap_or(visit.high)
    }

    pub fn unbounded_sites(&self) -> Vec<usize> {
        let is_unbounded = |site: &Site| site.bounds.1 == i64::MAX && site.length_site.is_none();
        self.sites.iter().filter(|(_, site)| is_unbounded(site)).map(|(&id, _)| id).collect()
    }

    /// The validator's constants that could be a site's upper bound, the largest first. A constant
    /// below a value that the site has read cannot be.
    pub fn constants_above(&self, id: usize) -> Vec<i64> {
        let site = &self.sites[&id];
        let most = if site.kind == Kind::Text { LONGEST_TEXT } else { i64::MAX / 2 };
        let possible = site.seen.map_or(1, |(_, seen)| seen.max(1))..=most;
        let constants =
            self.constants.iter().copied().filter(|constant| possible.contains(constant));
        constants.take(CONSTANTS_TRIED).collect()
    }

    pub fn set_bound(&mut self, id: usize, high: i64) {
        let counts_cases = self.cases_site == Some(id);
        self.sites
            .entry(id)
            .and_modify(|site| (site.later_bound, site.is_held) = (Some(high), counts_cases));
    }
}

/// The terminator that follows the last test case, such as `0 0` or `END`, or nothing if there is
/// none. It is all that is read from the `first` site's last read onwards. It must be the same in
/// every input, occur nowhere earlier, and not start with a positive number.
fn ending(first: usize, inputs: &[Reads<'_>]) -> Vec<String> {
    let of = |reads: &Reads<'_>| {
        let at = reads.iter().rposition(|(id, _)| *id == first).filter(|&at| at > 0)?;
        let is_a_mark =
            !reads[at].1.parse::<f64>().is_ok_and(|number| number > 0.0) && reads[at].1 != "end";
        let tail: Vec<String> = reads[at..].iter().map(|(_, value)| (*value).to_owned()).collect();
        let is_unique = !reads[..at].windows(tail.len()).any(|earlier| earlier == &reads[at..]);
        (is_a_mark && is_unique).then_some(tail)
    };
    let mut endings = inputs.iter().map(of);
    let first = endings.next().flatten();
    first.clone().filter(|_| endings.all(|other| other == first)).unwrap_or_default()
}

impl Site {
    /// The range of values or lengths that the site may draw. The read's own bounds apply as well.
    pub fn allowed(&self) -> (i64, i64) {
        let (least, most) = self.seen.unwrap_or((0, 1));
        match self.later_bound {
            _ if self.kind == Kind::End => (0, most),
            _ if self.is_held => (least, most),
            Some(high) => (least.min(high), high),
            None => (i64::MIN, i64::MAX),
        }
    }

    pub fn is_numeric_text(&self) -> bool {
        let is_number = |sample: &String| {
            sample.parse::<f64>().is_ok() && !sample.contains(char::is_alphabetic)
        };
        self.kind == Kind::Text && !self.samples.is_empty() && self.samples.iter().all(is_number)
    }

    fn seen_in(visit: &Visit, inputs: &[Reads<'_>]) -> Self {
        let all = || inputs.iter().flat_map(|reads| values(reads, visit.site));
        let sizes: Vec<i64> = match visit.kind {
            Kind::Number => all().flat_map(str::parse).collect(),
            Kind::End => inputs
                .iter()
                .map(|reads| {
                    values(reads, visit.site).filter(|&said| said == "more").count() as i64
                })
                .collect(),
            Kind::Text | Kind::Other => all().map(|text| text.len() as i64).collect(),
        };
        let samples = all()
            .take(MOST_SAMPLES)
            .map(|sample| &sample[..sample.floor_char_boundary(LONGEST_SAMPLE)]);
        let is_text = visit.kind == Kind::Text;
        Self {
            kind: visit.kind,
            is_single: false,
            is_held: false,
            seen: sizes.iter().min().copied().zip(sizes.iter().max().copied()),
            bounds: (visit.low, visit.high),
            later_bound: None,
            samples: samples.map(Into::into).collect(),
            length_site: is_text.then(|| length_site(visit.site, inputs)).flatten(),
            marks: if is_text { marks(visit.site, inputs) } else { String::new() },
        }
    }
}

/// The site whose latest value always equals the length of the text that site `id` reads. If
/// several fit, the one that reads least often is taken, and among those the last in the source.
fn length_site(id: usize, inputs: &[Reads<'_>]) -> Option<usize> {
    let mut fitting: Option<BTreeSet<usize>> = None;
    for reads in inputs {
        let mut latest = HashMap::new();
        for &(at, value) in reads {
            if at == id {
                let fits = |site: &usize| latest.get(site) == Some(&value.len());
                fitting.get_or_insert_with(|| latest.keys().copied().collect()).retain(fits);
            } else if let Ok(number) = value.parse::<usize>() {
                latest.insert(at, number);
            }
        }
    }
    let count = |id| inputs.iter().flat_map(|reads| values(reads, id)).count();
    fitting?.into_iter().rev().min_by_key(|&site| count(site))
}

fn marks(id: usize, inputs: &[Reads<'_>]) -> String {
    let texts: Vec<String> = inputs.iter().map(|reads| values(reads, id).collect()).collect();
    let times = |letter: char| {
        let mut counts = texts.iter().map(|text| text.matches(letter).count());
        counts.next().filter(|&first| first <= 2 && counts.all(|count| count == first)).unwrap_or(0)
    };
    let marks: String =
        ('!'..='~').flat_map(|letter| std::iter::repeat_n(letter, times(letter))).collect();
    // A letter that occurs once or twice may be a marker, such as the start of a maze. In a short
    // text many letters are that rare by chance, so markers count only if some text is long.
    let is_telling = marks.len() <= 4 && texts.iter().any(|text| text.len() >= 3 * marks.len() + 3);
    if is_telling { marks } else { String::new() }
}

/// The validator's source.
struct Text<'a> {
    whole: &'a str,
    lines: Vec<String>,
}

impl<'a> Text<'a> {
    fn new(whole: &'a str) -> Self {
        Self { whole, lines: whole.lines().map(str::to_owned).collect() }
    }

    /// The text of `line`, which is counted from 1, with `before` lines above and `after` below.
    fn around(&self, line: usize, before: usize, after: usize) -> String {
        let end = self.lines.len().min(line + after);
        self.lines[line.saturating_sub(before + 1).min(end)..end].join("\n")
    }

    fn counts_cases(&self, first: &Visit) -> bool {
        let (name, near) =
            (first.name.to_lowercase(), self.around(first.site / 1000, 2, 4).to_lowercase());
        first.kind == Kind::Number
            && (["t", "tc"].contains(&name.as_str())
                || ["test", "case"].iter().any(|word| name.contains(word))
                || WORDS_FOR_CASES.iter().chain(&["int tc "]).any(|word| near.contains(word))
                || self.whole.contains("setTestCase"))
    }

    /// Whether the read on this line has a bound that is not the statement's. Validators mark such
    /// a bound with a `CHECK` comment, at the read or at the constant that the read uses.
    fn invents_a_bound(&self, line: usize) -> bool {
        let is_marked = |line: usize| {
            let near = self.around(line, 3, 0);
            let comment = near.split_once("CHECK").map(|(_, rest)| rest.to_lowercase());
            comment
                .is_some_and(|comment| WORDS_FOR_A_BOUND.iter().any(|word| comment.contains(word)))
        };
        let read = self.around(line, 0, 0);
        let defines_one = |(_, text): &(usize, &String)| {
            let name = text.split_once(" =").and_then(|(left, _)| left.rsplit(' ').next());
            text.contains("const") && name.is_some_and(|name| words(&read).any(|word| word == name))
        };
        is_marked(line)
            || (1..).zip(&self.lines).filter(defines_one).any(|(line, _)| is_marked(line))
    }

    fn constants(&self) -> Vec<i64> {
        let code = self
            .lines
            .iter()
            .map(|line| line.split("//").next().unwrap_or_default().replace('\'', ""));
        let number = |word: &str| {
            word.trim_end_matches(['L', 'l', 'U', 'u'])
                .parse::<f64>()
                .ok()
                .filter(|number| number.is_finite())
        };
        let all: BTreeSet<i64> = code
            .flat_map(|line| {
                words(&line).filter_map(number).map(|number| number as i64).collect::<Vec<_>>()
            })
            .collect();
        all.into_iter().rev().collect()
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
}
