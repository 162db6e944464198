//! The tables of programs and of problems.

use std::io::Result;

use anstyle::Style;
use fewest_check::{Locale, Message, Report, Verdict};
use unicode_width::UnicodeWidthStr;

use super::{padded, verdict};
use crate::{
    commands::problems::Listed,
    draw::{NOTABLE, STRONG, one_line, paint},
    output::Out,
};

/// One program's row in the summary table that follows a check of several programs.
pub struct Row {
    name: String,
    number: Option<String>,
    /// The verdict, with the numbers of tests passed and of warnings. `None` if the program could
    /// not be checked.
    result: Option<(Verdict, [usize; 2])>,
}

impl Row {
    pub fn new(name: String, number: Option<String>, report: Option<&Report>) -> Self {
        let result =
            report.map(|report| (report.verdict, [report.coverage.judged, report.warnings.len()]));
        Self { name, number, result }
    }
}

/// Prints a table with aligned columns. A column whose cells are all empty is left out.
fn columns<const N: usize>(
    out: &mut Out,
    head: [Message; N],
    body: Vec<[(Style, String); N]>,
    locale: Locale,
) -> Result<()> {
    let shown: Vec<usize> =
        (0..N).filter(|&column| body.iter().any(|row| !row[column].1.is_empty())).collect();
    let rows: Vec<_> =
        [head.map(|label| (STRONG, label.text(locale)))].into_iter().chain(body).collect();
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].1.width() + 2).max().unwrap_or(0)
    });
    rows.iter().try_for_each(|row| {
        let last = shown.iter().rposition(|&column| !row[column].1.is_empty()).unwrap_or(0);
        let cell = |(at, &column): (usize, &usize)| {
            paint(row[column].0, padded(&row[column].1, if at < last { widths[column] } else { 0 }))
        };
        writeln!(out, "{}", shown.iter().enumerate().map(cell).collect::<String>())
    })
}

fn plain(text: String) -> (Style, String) {
    (Style::new(), text)
}

pub fn table(out: &mut Out, rows: &[Row], locale: Locale) -> Result<()> {
    let head =
        ["column-problem", "column-program", "column-verdict", "column-passed", "column-warnings"];
    let cells = |row: &Row| {
        let (style, verdict) = row
            .result
            .map_or((NOTABLE, Message::new("verdict-unchecked")), |(own, _)| verdict(own));
        let [passed, warnings] = [0, 1]
            .map(|at| row.result.map(|(_, counts)| counts[at].to_string()).unwrap_or_default());
        [
            plain(row.number.clone().unwrap_or_default()),
            plain(row.name.clone()),
            (style, verdict.text(locale)),
            plain(passed),
            plain(warnings),
        ]
    };
    columns(out, head.map(Message::new), rows.iter().map(cells).collect(), locale)?;
    let passed = rows.iter().filter(|row| matches!(row.result, Some((Verdict::Passed, _)))).count();
    writeln!(
        out,
        "{}",
        Message::new("totals").with("passed", passed).with("programs", rows.len()).text(locale)
    )
}

pub fn problems(out: &mut Out, listed: &[Listed], locale: Locale) -> Result<()> {
    let cells = |Listed { problem, inventory: has }: &Listed| {
        let judges = match (has.reference, has.answered > 0) {
            (true, _) | (_, true) if has.lacks_checker => Message::new("judges-one-answer"),
            (true, _) => Message::new("judges-everything"),
            (_, true) => Message::new("judges-answered"),
            _ => Message::new("judges-nothing"),
        };
        let tests = [
            (has.kept > 0, Message::new("passed-kept").with("count", has.kept)),
            (has.fixed > 0, Message::new("has-fixed").with("count", has.fixed)),
            (has.generator, Message::new("has-generator")),
            (has.grows_tests, Message::new("has-validator")),
        ];
        let tests: Vec<String> = tests
            .iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, kind)| kind.text(locale))
            .collect();
        [
            one_line(problem),
            judges.text(locale),
            tests.join(", "),
            one_line(has.title.as_deref().unwrap_or_default()),
        ]
        .map(plain)
    };
    let head = ["column-problem", "column-judges", "column-tests", "column-title"];
    columns(out, head.map(Message::new), listed.iter().map(cells).collect(), locale)
}
