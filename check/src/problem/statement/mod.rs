//! A problem statement from the judge Programmers, as the BaekjoonHub browser extension saves it
//! beside a solution.
//!
//! The statement's examples become tests. No other inputs are derived from them, because the
//! constraints are in prose and so cannot be checked.

mod html;
mod table;

use std::{path::Path, sync::Arc};

use super::{Case, Expected, Input, Origin, Problem, listing};
use crate::{Language, compare::Notation, profile::PROGRAMMERS, say, text};

const FILE: &str = "README.md";
const LINK: &str = "programmers.co.kr/learn/courses/";
/// The headings above the examples, without their spaces and brackets.
const HEADINGS: [&str; 8] =
    ["입출력예", "입출력예제", "입출력예시", "예제입출력", "예제", "예시", "example", "examples"];

struct Statement {
    number: String,
    title: String,
    text: String,
}

impl Statement {
    /// Reads the statement in a folder's `README.md`. A statement starts with
    /// `# [level 1] TITLE - NUMBER` and a link to the problem. `None` for any other README.
    fn in_folder(folder: &Path) -> Option<Self> {
        let text = text::decode(&text::read_bytes(&folder.join(FILE), 16).ok()?).0;
        let mut lines = text.lines().filter(|line| !line.trim().is_empty());
        let title = lines.next()?.strip_prefix("# [")?.split_once(']')?.1;
        let after = lines.next()?.split_once(LINK)?.1.split_once("/lessons/")?.1;
        let number: String = after.chars().take_while(char::is_ascii_digit).collect();
        let title = title.trim().trim_end_matches(&number).trim_end().trim_end_matches('-');
        (!number.is_empty()).then(|| Self {
            number,
            title: title.trim().into(),
            text: text.clone(),
        })
    }

    /// All that follows the heading of the examples, if there is such a heading.
    fn example_section(&self) -> Option<&str> {
        let is_heading = |line: &&str| {
            let letters = html::text(line).replace(|symbol: char| !symbol.is_alphanumeric(), "");
            HEADINGS.contains(&&*letters.to_lowercase()) && !line.trim_start().starts_with("<t")
        };
        let after = |line: &str| &self.text[line.as_ptr().addr() - self.text.as_ptr().addr()..];
        self.text.lines().find(is_heading).map(after)
    }
}

/// The name of the problem whose statement is saved in a folder, such as `programmers-42576`.
pub fn saved_statement(folder: &Path) -> Option<String> {
    Statement::in_folder(folder).map(|statement| format!("programmers-{}", statement.number))
}

/// The problem with the examples of the statement in its folder, if there is one.
pub fn add_examples(mut problem: Problem) -> Problem {
    let Some(statement) = Statement::in_folder(&problem.root) else { return problem };
    let section = statement.example_section();
    // If the examples have no heading, search the whole statement for input and output blocks.
    // Tables are not searched for in that way, as a statement has other tables too.
    let mut examples = streams(section.unwrap_or(&statement.text));
    problem.calls_a_function = examples.is_empty();
    let mut rules = problem.rules.clone();
    if problem.calls_a_function {
        examples = table::examples(section.unwrap_or_default(), &signatures(&problem.root));
        Arc::make_mut(&mut rules).comparison.notation = Notation::JsonOfATable;
    }
    let path = problem.root.join(FILE);
    if examples.is_empty() {
        problem.notes.push(say!("no-examples", path = path.as_path()));
    }
    let mut cases = vec![];
    for (example, number) in examples.into_iter().zip(1..) {
        let Some([input, answer]) = example else {
            problem.notes.push(say!("unreadable-example", number = number, path = path.as_path()));
            continue;
        };
        let answer = Some(Expected::Example { number, text: answer.into() });
        let case = problem.case(Origin::FIXED, Input::Text(input.into()));
        cases.push(Case { answer, rules: rules.clone(), ..case });
    }
    problem.fixed.splice(..0, cases);
    (problem.title, problem.profile) = (Some(statement.title), &PROGRAMMERS);
    problem
}

/// For each source in the folder, the words in the parameter list of its `solution` function.
fn signatures(folder: &Path) -> Vec<Vec<String>> {
    let files = listing::files(folder).unwrap_or_default();
    let sources = files.iter().filter(|path| Language::of_file(path).is_some());
    let signature = |bytes: Vec<u8>| {
        let text = text::decode(&bytes).0;
        let inside = text
            .split("solution")
            .skip(1)
            .find_map(|after| after.trim_start().strip_prefix('(')?.split(')').next())?;
        Some(
            inside
                .split(|symbol: char| !symbol.is_alphanumeric() && symbol != '_')
                .map(String::from)
                .collect(),
        )
    };
    sources.flat_map(|path| text::read_bytes(path, 4)).filter_map(signature).collect()
}

/// The examples of a problem that uses standard input and output. They are blocks labelled `입력`
/// (input) and `출력` (output), perhaps with a number such as `#1`.
fn streams(section: &str) -> Vec<Option<[String; 2]>> {
    let block = |label: String| {
        let after = section.split_once(&format!("<p>{label}</p>"))?.1;
        html::elements(after, "pre").next().map(html::text)
    };
    let example = |suffix: String| {
        let answer = block(format!("출력{suffix}"))?;
        Some(Some([block(format!("입력{suffix}")).unwrap_or_default(), answer]))
    };
    let single = ["", " 예시"].into_iter().filter_map(|suffix| example(suffix.into()));
    single.chain((1..).map_while(|number| example(format!(" #{number}")))).collect()
}
