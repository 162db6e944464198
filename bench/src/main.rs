//! The benchmark, and the table of all-on minima. Both print Markdown.

mod baselines;
mod commands;
mod contests;
mod dense_kernels;
mod measure;
mod small;
mod survey;
mod table;

use anyhow::{Result, bail};

const USAGE: &str = "usage: fewest-bench [baselines | commands | growth | survey | scrambles | dense | table FIRST LAST [SECONDS]]";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [] => contests::run()
            .and_then(|()| commands::goals())
            .and_then(|()| commands::growth())
            .and_then(|()| survey::run())
            .and_then(|()| small::scrambles())
            .and_then(|()| dense_kernels::run()),
        ["baselines"] => contests::run(),
        ["commands"] => commands::goals(),
        ["growth"] => commands::growth(),
        ["survey"] => survey::run(),
        ["scrambles"] => small::scrambles(),
        ["dense"] => dense_kernels::run(),
        ["table", first, last] => table::print(first.parse()?..=last.parse()?, 1800.0),
        ["table", first, last, seconds] => {
            table::print(first.parse()?..=last.parse()?, seconds.parse()?)
        }
        [contests::ENTRANT, contest, entrant] => {
            contests::enter(contest.parse()?, entrant.parse()?)
        }
        _ => bail!(USAGE),
    }
}
