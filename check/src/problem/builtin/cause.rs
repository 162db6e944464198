//! Naming the likely cause of a failure.
//!
//! A known mistake is a candidate if it gives the same wrong answer as the program. The program is
//! then run on inputs, called questions, that could rule candidates out. The questions depend only
//! on the candidates, and not on which tests have run so far, so the hint does not depend on the
//! number of jobs.

use super::{Answer, Input, Mistake, Suspect, fixed, random};
use crate::{Message, Result, Verdict, say};

/// How many fixed and random inputs the questions are picked from.
const POOL: usize = 1_500;
/// How many further wrong answers of the program a candidate must predict before it is reported.
const CONFIRMATIONS: usize = 6;
/// Fewer confirmations are used for a timeout, as each one takes the whole time limit.
const CONFIRMATIONS_OF_A_TIMEOUT: usize = 1;
const MAX_TIEBREAKS: usize = 8;

struct Inquiry<'a, T> {
    program: &'a dyn Suspect,
    candidates: Vec<Mistake<T>>,
    /// Whether the program gave no answer. If so, candidates are compared only on whether they
    /// crash, since the program may also have a separate mistake in its logic.
    is_crash: bool,
}

impl<T: Input> Inquiry<'_, T> {
    fn answers(&self, inputs: &[T]) -> Result<Vec<Answer>> {
        self.program.answers(&inputs.iter().map(T::to_string).collect::<Vec<_>>())
    }

    fn ask(&mut self, inputs: &[T]) -> Result<()> {
        for pair in inputs.chunks(2) {
            if self.candidates.is_empty() {
                break;
            }
            for (input, answer) in pair.iter().zip(self.answers(pair)?) {
                let agrees = |predicted: Answer| {
                    if self.is_crash {
                        predicted.is_none() == answer.is_none()
                    } else {
                        predicted == answer
                    }
                };
                self.candidates.retain(|candidate| agrees((candidate.solve)(input)));
            }
        }
        Ok(())
    }

    fn causes(&self) -> Vec<Message> {
        let mut causes: Vec<Message> =
            self.candidates.iter().map(|candidate| candidate.cause.clone()).collect();
        causes.dedup();
        causes
    }

    fn tells_causes_apart(&self, input: &T) -> bool {
        let (first, others) = (&self.candidates[0], &self.candidates[1..]);
        let predicted = (first.solve)(input);
        others.iter().any(|other| other.cause != first.cause && (other.solve)(input) != predicted)
    }
}

pub fn likely_cause<T: Input>(
    program: &dyn Suspect,
    failed: T,
    verdict: Verdict,
    answer: Answer,
) -> Result<Option<Message>> {
    if verdict == Verdict::WrongAnswer && answer.is_none() {
        return Ok(None);
    }
    let mut candidates = T::mistakes();
    candidates.retain(|mistake| (mistake.solve)(&failed) == answer);
    let mut inquiry = Inquiry { program, candidates, is_crash: answer.is_none() };
    if let Some((plainer, cause)) = failed.plainer()
        && inquiry.answers(&[plainer])? == [Some(plainer.answer())]
    {
        return Ok(Some(cause));
    }

    let is_timeout = verdict == Verdict::TimeLimit;
    inquiry.ask(&T::aimed()[..12])?;
    let pairs = fixed::<T>().zip(random(1)).skip(12);
    let pool: Vec<T> =
        pairs.flat_map(<[T; 2]>::from).take(POOL).filter(|input| *input != failed).collect();
    for _ in 0..MAX_TIEBREAKS {
        let is_open = inquiry.causes().len() > 1;
        let Some(&input) = pool.iter().find(|input| is_open && inquiry.tells_causes_apart(input))
        else {
            break;
        };
        inquiry.ask(&[input])?;
    }
    if let Some(candidate) = inquiry.candidates.first() {
        let exposes = |input: &&T| candidate.is_exposed_by(input);
        let count = if is_timeout { CONFIRMATIONS_OF_A_TIMEOUT } else { CONFIRMATIONS };
        // Also ask about inputs near the failure that the candidate gets right. If the program
        // fails one of them, the candidate only overlaps with the true cause.
        let moves = failed.moves();
        let near = moves.iter().rev().filter(|input| !exposes(input)).take(count);
        let far = pool.iter().filter(|input| !exposes(input)).take(count);
        let questions: Vec<T> =
            pool.iter().filter(exposes).take(count).chain(near).chain(far).copied().collect();
        inquiry.ask(&questions)?;
    }
    Ok(match inquiry.causes().as_slice() {
        [only] => Some(only.clone()),
        [first, second] => Some(say!("or-else", first = first.clone(), second = second.clone())),
        // With no cause left, or more than two, naming one would be a guess.
        _ if !is_timeout => None,
        _ => {
            let small: Vec<T> = T::sweep().take(2).collect();
            inquiry.answers(&small)?.iter().any(Option::is_some).then(|| T::TOO_SLOW.into())
        }
    })
}
