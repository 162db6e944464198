//! Showing the outcome of a check.

use std::{io::Result, ops::Range, path::Path};

use fewest_check::{Failure, Locale, Message, Report, Verdict};
use unicode_width::UnicodeWidthStr;

use super::{BAD, GOOD, NOTABLE, STRONG, one_line, paint, printable};
use crate::output::Out;

const SHOWN_INPUT_LINES: usize = 30;
const SHOWN_INPUT_BYTES: usize = 1_000;
const SHOWN_OUTPUT_LINES: usize = 9;
const SHOWN_LINE_BYTES: usize = 100;

/// Whether an input is small enough to show whole.
pub fn fits(input: &str) -> bool {
    input.len() <= SHOWN_INPUT_BYTES && input.lines().count() <= SHOWN_INPUT_LINES
}

fn verdict(report: &Report) -> (anstyle::Style, Message) {
    match report.verdict {
        Verdict::NotJudged => (NOTABLE, Message::new("verdict-unjudged")),
        Verdict::Passed => (GOOD, Message::new("verdict-passed")),
        Verdict::WrongAnswer => (BAD, Message::new("verdict-wrong-answer")),
        Verdict::PresentationError => (BAD, Message::new("verdict-presentation-error")),
        Verdict::RuntimeError => (BAD, Message::new("verdict-runtime-error")),
        Verdict::TimeLimit => (BAD, Message::new("verdict-time-limit")),
        Verdict::MemoryLimit => (BAD, Message::new("verdict-memory-limit")),
        Verdict::OutputLimit => (BAD, Message::new("verdict-output-limit")),
        Verdict::CompileError => (BAD, Message::new("verdict-compile-error")),
    }
}

/// `saved` is the file that holds a large input.
pub fn report(out: &mut Out, report: &Report, saved: Option<&Path>, locale: Locale) -> Result<()> {
    let (style, verdict) = verdict(report);
    let verdict = paint(style, verdict.text(locale));
    if let Some(title) = &report.title {
        writeln!(out, "{}", paint(STRONG, one_line(title)))?;
    }
    match report.failure.as_ref() {
        None => passed(out, report, &verdict, locale)?,
        Some(failure) if report.verdict == Verdict::CompileError => {
            writeln!(
                out,
                "{verdict}.\n\n{}",
                printable(
                    &failure.detail.iter().map(|detail| detail.text(locale)).collect::<String>()
                )
            )?;
        }
        Some(failure) => {
            let headline = Message::new("failed")
                .with("verdict", verdict)
                .with("test", failure.first_failed)
                .with("runs", report.tests);
            writeln!(out, "{}\n", headline.text(locale))?;
            let shows_blanks = report.verdict == Verdict::PresentationError;
            failed(
                out,
                &if shows_blanks { with_visible_blanks(failure) } else { failure.clone() },
                saved,
                locale,
            )?;
        }
    }
    let hint = report
        .failure
        .as_ref()
        .and_then(|failure| failure.hint.as_ref())
        .map(|hint| (Message::new("likely-cause"), hint));
    let warnings = report.warnings.iter().map(|warning| (Message::new("warning"), warning));
    hint.into_iter().chain(warnings).try_for_each(|(label, text)| {
        writeln!(out, "\n{} {}", paint(NOTABLE, label.text(locale)), printable(&text.text(locale)))
    })
}

fn passed(out: &mut Out, report: &Report, verdict: &str, locale: Locale) -> Result<()> {
    let Report { coverage, most, .. } = *report;
    let (tests, judged) = (coverage.passed(), coverage.judged);
    let kinds = [
        (Message::new("passed-fixed").with("total", coverage.fixed_total), coverage.fixed),
        (Message::new("passed-generated"), coverage.generated),
        (Message::new("passed-grown"), coverage.grown),
    ];
    let kinds = kinds.into_iter().filter(|(_, count)| *count > 0);
    let kinds: Vec<String> =
        kinds.map(|(kind, count)| kind.with("count", count).text(locale)).collect();
    let headline = if judged == 0 { Message::new("unjudged") } else { Message::new("passed") };
    let used = Message::new("most-used").with("seconds", most.seconds).with("time", most.allowed.0);
    let used = used.with("megabytes", most.megabytes).with("memory", most.allowed.1);
    let lines = [
        (judged > 0 && !most.reaches_limits, Message::new("far-from-limits")),
        (
            true,
            headline.with("verdict", verdict).with("tests", tests).with("kinds", kinds.join(", ")),
        ),
        ((1..tests).contains(&judged), Message::new("partly-judged").with("judged", judged)),
        (
            coverage.fixed < coverage.fixed_total && coverage.generated == 0,
            Message::new("cut-short"),
        ),
        (judged > 0, used.with("bytes", most.largest_input)),
    ];
    let mut lines = lines.into_iter().filter(|(applies, _)| *applies);
    lines.try_for_each(|(_, line)| writeln!(out, "{}", line.text(locale)))
}

/// Spaces become `·`, tabs `→`, and each line ends in `↵`.
fn with_visible_blanks(failure: &Failure) -> Failure {
    let visible = |text: &str| text.replace(' ', "·").replace('\t', "→").replace('\n', "↵\n");
    let outputs = [&failure.expected, &failure.got];
    let moved = |gaps: &[Range<usize>; 2]| {
        [0, 1].map(|side| {
            let at = |place: usize| visible(&outputs[side][..place]).len();
            at(gaps[side].start)..at(gaps[side].end)
        })
    };
    let [expected, got] = outputs.map(|output| visible(output));
    Failure { expected, got, difference: failure.difference.as_ref().map(moved), ..failure.clone() }
}

fn failed(out: &mut Out, failure: &Failure, saved: Option<&Path>, locale: Locale) -> Result<()> {
    match saved {
        None => writeln!(out, "{}", printable(&failure.input))?,
        Some(path) => {
            let note =
                Message::new("input-saved").with("bytes", failure.input.len()).with("path", path);
            writeln!(out, "{}\n{}\n", excerpt(&failure.input, None).join("\n"), note.text(locale))?;
        }
    }
    let is_one_word = |text: &str| text.len() < 20 && text.split_whitespace().count() <= 1;
    let outputs = [&failure.expected, &failure.got].map(String::as_str);
    let marks = failure.difference.clone().filter(|_| !outputs.into_iter().all(is_one_word));
    if let Some([expected, _]) =
        marks.as_ref().filter(|_| failure.expected.lines().count() > SHOWN_OUTPUT_LINES)
    {
        let line = failure.expected[..expected.start].matches('\n').count() + 1;
        writeln!(out, "{}", Message::new("first-difference").with("line", line).text(locale))?;
    }
    let labels = [Message::new("expected"), Message::new("got")].map(|label| label.text(locale));
    let indent = labels.iter().map(|label| label.width()).max().unwrap_or(0) + 1;
    for side in (0..2).filter(|&side| side == 1 || !failure.expected.is_empty() || marks.is_some())
    {
        let mut lines = excerpt(outputs[side], marks.as_ref().map(|marks| &marks[side]));
        if outputs[side].is_empty() {
            lines = vec![Message::new("nothing").text(locale)];
        }
        writeln!(
            out,
            "{}{}",
            paint(STRONG, padded(&labels[side], indent)),
            lines.join(&format!("\n{:indent$}", ""))
        )?;
    }
    if let Some(detail) = &failure.detail {
        writeln!(out, "\n{}", printable(&detail.text(locale)))?;
    }
    if let Some(origin) = &failure.origin {
        writeln!(out, "\n{}", printable(&origin.text(locale)))?;
    }
    let is_named = is_one_word(&failure.expected) && !failure.expected.is_empty();
    let why = if is_named {
        Message::new("why-this").with("answer", printable(&failure.expected))
    } else {
        Message::new("why")
    };
    writeln!(out, "\n{} {}", paint(STRONG, why.text(locale)), printable(&failure.why.text(locale)))
}

/// The lines around a marked word with carets under it, or the first lines.
fn excerpt(text: &str, mark: Option<&Range<usize>>) -> Vec<String> {
    let at = mark.map_or(0, |mark| mark.start);
    let (marked_line, column) =
        (text[..at].matches('\n').count(), at - text[..at].rfind('\n').map_or(0, |end| end + 1));
    let (lines, dots) = (text.lines().count(), |is_cut: bool| if is_cut { "…" } else { "" });
    let first = if lines > SHOWN_OUTPUT_LINES {
        marked_line.saturating_sub(SHOWN_OUTPUT_LINES / 2)
    } else {
        0
    };
    let mut shown: Vec<String> = (first > 0).then(|| "…".into()).into_iter().collect();
    for (number, line) in text.lines().enumerate().skip(first).take(SHOWN_OUTPUT_LINES) {
        let mark = mark.filter(|_| number == marked_line);
        let start = line.floor_char_boundary(
            mark.filter(|_| line.len() > SHOWN_LINE_BYTES)
                .map_or(0, |_| column.saturating_sub(SHOWN_LINE_BYTES / 2)),
        );
        let end = line.floor_char_boundary(start + SHOWN_LINE_BYTES);
        shown.push(format!(
            "{}{}{}",
            dots(start > 0),
            printable(&line[start..end]),
            dots(end < line.len())
        ));
        if let Some(mark) = mark {
            let is_past_the_end = mark.is_empty() && column == line.len();
            let indent = dots(start > 0).width()
                + line[start..column].width()
                + usize::from(is_past_the_end);
            let len = line[column..end.min(column + mark.len())].width().max(1);
            shown.push(format!("{:indent$}{}", "", paint(BAD, "^".repeat(len))));
        }
    }
    shown.extend((first + SHOWN_OUTPUT_LINES < lines).then(|| "…".into()));
    shown
}

fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// A row for each program. One that could not be checked has no report.
pub fn table(out: &mut Out, results: &[(String, Option<Report>)], locale: Locale) -> Result<()> {
    let head = [
        Message::new("column-program"),
        Message::new("column-verdict"),
        Message::new("column-passed"),
        Message::new("column-warnings"),
    ];
    let mut rows = vec![(STRONG, head.map(|label| label.text(locale)))];
    rows.extend(results.iter().map(|(name, report)| {
        let (style, verdict) =
            report.as_ref().map_or((NOTABLE, Message::new("verdict-unchecked")), verdict);
        let count = |count: fn(&Report) -> usize| {
            report.as_ref().map(count).map(|count| count.to_string()).unwrap_or_default()
        };
        let passed = count(|report| report.coverage.passed());
        (style, [name.clone(), verdict.text(locale), passed, count(|report| report.warnings.len())])
    }));
    let width =
        |column: usize| rows.iter().map(|(_, cells)| cells[column].width() + 2).max().unwrap_or(0);
    rows.iter().try_for_each(|(style, [name, verdict, passed, warnings])| {
        let verdict = paint(*style, padded(verdict, width(1)));
        let line =
            format!("{}{verdict}{}{warnings}", padded(name, width(0)), padded(passed, width(2)));
        writeln!(out, "{}", line.trim_end())
    })
}
