//! Solving pasted puzzles of counters, which are lights that count up and never wrap. The page
//! draws no board for them, so the answer is given in words.

use std::num::NonZeroUsize;

use fewest_core::lights::{Answer, Progress, Puzzle, Totals};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::{Paste, search::now};
use crate::{
    Result,
    wording::{translate, translate_with, worded},
};

const MILLISECONDS: f64 = 10_000.0;

#[derive(Deserialize, Tsify)]
pub struct Counters {
    paste: Paste,
}

#[derive(Serialize, Tsify)]
pub struct Counted {
    /// The names of the puzzles, if the pasted text holds several.
    names: Vec<String>,
    sentences: Vec<String>,
}

fn describe(puzzle: &Puzzle, answer: &Answer) -> String {
    let (solution, proof) = match answer {
        Answer::Unsolvable(certificate) => {
            return format!("{}. {}", translate("Impossible"), worded(certificate.message()));
        }
        Answer::Fewest(solution) => (solution, "Proven the fewest: {0} in all"),
        Answer::BestSoFar(solution) => (solution, "The best so far, not proven: {0} in all"),
    };
    let columns = solution.plan().columns();
    let name = |button: usize| match puzzle.names().buttons.get(button) {
        Some(name) => name.clone(),
        None if puzzle.is_grid() => translate_with(
            "row {0}, column {1}",
            &[&(button / columns + 1), &(button % columns + 1)],
        ),
        None => translate_with("button {0}", &[&(button + 1)]),
    };
    let counts = super::rows_of(solution.plan()).flatten().enumerate();
    let presses: String = counts
        .filter_map(|(button, count)| {
            Some(format!("; {} ×{}", name(button), count.filter(|&count| count > 0)?))
        })
        .collect();
    format!("{}{presses}.", translate_with(proof, &[&solution.presses()]))
}

impl Counters {
    pub fn solve(self) -> Result<Counted> {
        let (setup, start) = (self.paste.setup()?, now());
        let pack = setup.reader().each_in_text(self.paste.text()?)?;
        let (mut totals, mut sentences) = (Totals::default(), vec![]);
        for (level, entry) in pack.iter().enumerate() {
            let puzzle = entry.puzzle.as_ref().map_err(Clone::clone)?;
            let answer = puzzle
                .solve_with(NonZeroUsize::MIN, &|_: &Progress| now() - start < MILLISECONDS)?;
            totals.count(&answer);
            sentences.extend(
                (level == self.paste.level.min(pack.len() - 1)).then(|| describe(puzzle, &answer)),
            );
        }
        let Totals { puzzles, proven, presses, .. } = totals;
        if puzzles == 1 {
            return Ok(Counted { names: vec![], sentences });
        }
        sentences.insert(
            0,
            translate_with(
                "The {0} puzzles take {1} presses together, and {2} are proven.",
                &[&puzzles, &presses, &proven],
            ),
        );
        Ok(Counted {
            names: pack.into_iter().map(|entry| entry.name.unwrap_or_default()).collect(),
            sentences,
        })
    }
}
