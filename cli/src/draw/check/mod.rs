//! Showing the outcome of a check.

mod tables;

use std::{io::Result, ops::Range, path::Path};

use fewest_check::{Bound, Failure, Locale, Message, Outputs, Reach, Report, Verdict};
use unicode_width::UnicodeWidthStr;

pub use self::tables::{Row, problems, table};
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

fn verdict(verdict: Verdict) -> (anstyle::Style, Message) {
    match verdict {
        Verdict::NotJudged => (NOTABLE, Message::new("verdict-unjudged")),
        Verdict::Passed => (GOOD, Message::new("verdict-passed")),
        Verdict::WrongAnswer => (BAD, Message::new("verdict-wrong-answer")),
        Verdict::PresentationError => (BAD, Message::new("verdict-presentation-error")),
        Verdict::Disagrees => (BAD, Message::new("verdict-disagrees")),
        Verdict::RuntimeError => (BAD, Message::new("verdict-runtime-error")),
        Verdict::TimeLimit => (BAD, Message::new("verdict-time-limit")),
        Verdict::MemoryLimit => (BAD, Message::new("verdict-memory-limit")),
        Verdict::OutputLimit => (BAD, Message::new("verdict-output-limit")),
        Verdict::MemoryError => (BAD, Message::new("verdict-memory-error")),
        Verdict::ReadsAFile => (BAD, Message::new("verdict-reads-a-file")),
        Verdict::CompileError => (BAD, Message::new("verdict-compile-error")),
    }
}

/// How a report is shown.
pub struct View<'a> {
    /// The problem's number, if the user did not give it.
    pub number: Option<&'a str>,
    /// The file to which the failing input was saved, if it is too large to show.
    pub saved: Option<&'a Path>,
    /// Whether this was a full check, which runs tests of every kind and shrinks a failure.
    pub is_full: bool,
    pub locale: Locale,
}

impl View<'_> {
    pub fn report(&self, out: &mut Out, report: &Report) -> Result<()> {
        let locale = self.locale;
        let (style, verdict) = verdict(report.verdict);
        let verdict = paint(style, verdict.text(locale));
        let heading: Vec<&str> = self.number.into_iter().chain(report.title.as_deref()).collect();
        if !heading.is_empty() {
            writeln!(out, "{}", paint(STRONG, one_line(&heading.join(" "))))?;
        }
        match (&report.failure, &report.outputs) {
            (None, None) => passed(out, report, &verdict, self.is_full, locale)?,
            (None, Some(Outputs { expected, got, stderr })) => {
                writeln!(out, "{verdict}{}\n", if verdict.contains('!') { "" } else { "." })?;
                outputs(out, "expected", [expected, got], None, true, locale)?;
                debug_lines(out, stderr, locale)?;
            }
            (Some(failure), _) if report.verdict == Verdict::CompileError => {
                let complaint = failure.detail.as_ref().map(|detail| detail.text(locale));
                writeln!(out, "{verdict}.\n\n{}", printable(&complaint.unwrap_or_default()))?;
            }
            (Some(failure), _) => {
                let headline = if self.is_full && report.verdict != Verdict::ReadsAFile {
                    Message::new("failed")
                } else {
                    Message::new("failed-as-is")
                };
                let headline = headline.with("verdict", verdict).with("test", failure.first_failed);
                writeln!(out, "{}\n", headline.with("runs", report.tests).text(locale))?;
                self.failed(out, failure, report.verdict)?;
            }
        }
        let hint = report
            .failure
            .iter()
            .flat_map(|failure| &failure.hint)
            .map(|hint| ("likely-cause", hint));
        for (label, text) in hint.chain(report.warnings.iter().map(|warning| ("warning", warning)))
        {
            writeln!(
                out,
                "\n{} {}",
                paint(NOTABLE, Message::new(label).text(locale)),
                printable(&text.text(locale))
            )?;
        }
        if report.failure.as_ref().is_some_and(|failure| failure.is_kept) {
            writeln!(out, "\n{}", Message::new("is-kept").text(locale))?;
        }
        Ok(())
    }

    fn failed(&self, out: &mut Out, failure: &Failure, verdict: Verdict) -> Result<()> {
        let (locale, shows_blanks) = (self.locale, verdict == Verdict::PresentationError);
        if fits(&failure.input) {
            writeln!(out, "{}", printable(&failure.input))?;
        } else {
            let note = self.saved.map_or(Message::new("input-unsaved"), |path| {
                Message::new("input-saved").with("path", path)
            });
            let start = excerpt(&failure.input, None).join("\n");
            writeln!(out, "{start}\n{}\n", note.with("bytes", failure.input.len()).text(locale))?;
        }
        let shown = if shows_blanks { &with_visible_blanks(failure) } else { failure };
        let is_one_word = |text: &str| text.len() < 20 && text.split_whitespace().count() <= 1;
        let texts = [shown.expected.as_str(), &shown.got];
        let marks = shown.difference.as_ref().filter(|_| !texts.into_iter().all(is_one_word));
        if let Some([expected, _]) = marks.filter(|_| texts[0].lines().count() > SHOWN_OUTPUT_LINES)
        {
            let line = texts[0][..expected.start].matches('\n').count() + 1;
            writeln!(out, "{}", Message::new("first-difference").with("line", line).text(locale))?;
        }
        // With this verdict the other output comes from the other programs, and may be wrong too,
        // so it is not labelled as expected.
        let is_opinion = verdict == Verdict::Disagrees;
        outputs(out, if is_opinion { "others" } else { "expected" }, texts, marks, false, locale)?;
        // For a crash, `failure.detail` already includes the end of standard error.
        if ![Verdict::RuntimeError, Verdict::ReadsAFile].contains(&verdict) {
            debug_lines(out, &failure.stderr, locale)?;
        }
        for remark in failure.detail.iter().chain(&failure.origin) {
            writeln!(out, "\n{}", printable(&remark.text(locale)))?;
        }
        let is_named =
            is_one_word(&failure.expected) && !failure.expected.is_empty() && !is_opinion;
        let why = if is_named { Message::new("why-this") } else { Message::new("why") };
        let why = why.with("answer", printable(&failure.expected)).text(locale);
        writeln!(out, "\n{} {}", paint(STRONG, why), printable(&failure.why.text(locale)))
    }
}

fn passed(
    out: &mut Out,
    report: &Report,
    verdict: &str,
    is_full: bool,
    locale: Locale,
) -> Result<()> {
    let Report { coverage, most, .. } = *report;
    let (tests, judged) = (coverage.passed(), coverage.judged);
    let kinds = [
        (Message::new("passed-kept"), coverage.kept),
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
        (
            true,
            headline.with("verdict", verdict).with("tests", tests).with("kinds", kinds.join(", ")),
        ),
        ((1..tests).contains(&judged), Message::new("partly-judged").with("judged", judged)),
        (is_full && coverage.fixed < coverage.fixed_total, Message::new("cut-short")),
        (judged > 0, used.with("bytes", most.largest_input)),
    ];
    let lines = lines.into_iter().filter(|(applies, _)| *applies).map(|(_, line)| line);
    let caveat = caveat(&report.reach, locale).filter(|_| judged > 0 && !most.has_judges_tests);
    caveat.into_iter().chain(lines).try_for_each(|line| writeln!(out, "{}", line.text(locale)))
}

/// A warning for a pass whose tests did not reach the statement's bounds, or are not known to.
fn caveat(reach: &Reach, locale: Locale) -> Option<Message> {
    let short = |bound: &Bound| {
        let numbers = Message::new("bound-not-reached")
            .with("most", bound.most.to_string())
            .with("high", bound.high.to_string());
        (bound.most < bound.high).then(|| numbers.with("name", bound.name.as_str()).text(locale))
    };
    let (sentence, values) = match reach.reaches_limits {
        Some(true) => return None,
        Some(false) => ("bounds-not-reached", reach.bounds.iter().filter_map(short).collect()),
        None if reach.unbounded.is_empty() => return Some(Message::new("far-from-limits")),
        None => ("bounds-unknown", reach.unbounded.clone()),
    };
    Some(Message::new(sentence).with("values", printable(&values.join(", "))))
}

/// Prints the start of what the program wrote to standard error.
fn debug_lines(out: &mut Out, stderr: &str, locale: Locale) -> Result<()> {
    if stderr.trim().is_empty() {
        return Ok(());
    }
    let label = paint(STRONG, Message::new("stderr").text(locale));
    writeln!(out, "\n{label}\n{}", excerpt(stderr, None).join("\n"))
}

/// A copy of the failure with visible whitespace in both outputs: spaces become `·`, tabs `→`, and
/// each line ends in `↵`.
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

/// Prints the expected output, if one is known, above the program's output.
fn outputs(
    out: &mut Out,
    label: &'static str,
    texts: [&str; 2],
    marks: Option<&[Range<usize>; 2]>,
    is_whole: bool,
    locale: Locale,
) -> Result<()> {
    let labels = [Message::new(label), Message::new("got")].map(|label| label.text(locale));
    let indent = labels.iter().map(|label| label.width()).max().unwrap_or(0) + 1;
    for side in (0..2).filter(|&side| side == 1 || !texts[0].is_empty() || marks.is_some()) {
        let lines = match texts[side] {
            "" => vec![Message::new("nothing").text(locale)],
            text if is_whole => text.lines().map(printable).collect(),
            text => excerpt(text, marks.map(|marks| &marks[side])),
        };
        let label = paint(STRONG, padded(&labels[side], indent));
        writeln!(out, "{label}{}", lines.join(&format!("\n{:indent$}", "")))?;
    }
    Ok(())
}

/// The lines to show of a long text: those around `mark`, with carets under the marked part, or the
/// first lines if there is no mark.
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
