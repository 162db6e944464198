//! The three puzzles as programming problems, with their own input formats.
//!
//! The answers come from the general solvers, so values past the statements' ranges work too.

use std::{fmt, num::NonZeroUsize, str::FromStr};

use crate::{
    Natural,
    display::{Display, Faults},
    error::{Error, Result, quote, refuse},
    lights::{self, Progress, Setup},
    message::{Message, say},
    remote::{Keys, Remote},
};

/// A problem of the Baekjoon Online Judge. It is parsed from its number or its alias, and prints
/// as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    /// 22251, or `display`: how many other floors a lift's display can show after 1 to P of its
    /// segments are flipped.
    Display,
    /// 1107, or `remote`: the fewest presses from channel 100.
    Remote,
    /// 14939, or `lights`: the fewest presses that darken the bulbs, or -1.
    Lights,
}

impl Problem {
    /// The problem's output for this input, without the final newline.
    ///
    /// ```
    /// use fewest_core::judge::Problem;
    ///
    /// assert_eq!(Problem::Remote.answer(b"5457\n3\n6 7 8\n")?, "6");
    /// # Ok::<(), fewest_core::Error>(())
    /// ```
    pub fn answer(self, input: &[u8]) -> std::result::Result<String, Error> {
        let (text, ..) = encoding_rs::UTF_8.decode(input);
        match self {
            Self::Display => floors(Numbers::new(&text, say::verbatim("N K P X"))),
            Self::Remote => channel(Numbers::new(&text, say::layout_of_remote())),
            Self::Lights => bulbs(&text),
        }
    }
}

impl FromStr for Problem {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match name.trim().to_ascii_lowercase().as_str() {
            "22251" | "display" => Ok(Self::Display),
            "1107" | "remote" => Ok(Self::Remote),
            "14939" | "lights" => Ok(Self::Lights),
            _ => refuse!(say::not_a_known_problem(quote(name))),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Display => "22251",
            Self::Remote => "1107",
            Self::Lights => "14939",
        })
    }
}

fn floors(mut numbers: Numbers<'_>) -> Result<String> {
    let small = |number: &Natural| {
        number.to_u64().and_then(|n| usize::try_from(n).ok()).unwrap_or(usize::MAX)
    };
    let top = numbers.next(say::top_floor(), |top| top.to_u64() != Some(0), say::at_least_one())?;
    let fits = |digits: &Natural| (top.digits(0).len()..=2_000).contains(&small(digits));
    let digits = numbers.next(say::digits_of_the_display(), fits, say::enough_digits())?;
    let flips = numbers.next(say::most_flips(), |_| true, say::nothing())?;
    let floor = numbers.next(
        say::the_floor(),
        |floor| floor.to_u64() != Some(0) && *floor <= top,
        say::up_to_the_top(),
    )?;
    numbers.end()?;
    let display = Display::new().digits(small(&digits)).min(1.into()).max(top.into()).list(0);
    Ok(display
        .faults(Faults::AtMost(small(&flips)))
        .misread(&floor.to_string())?
        .count()
        .to_string())
}

fn channel(mut numbers: Numbers<'_>) -> Result<String> {
    let target = numbers.next(say::the_channel(), |_| true, say::nothing())?;
    let count = numbers.next(
        say::number_of_broken_digits(),
        |count| *count <= 10.into(),
        say::up_to_ten(),
    )?;
    let mut broken = Keys::new();
    for _ in 0..count.to_u64().unwrap_or(0) {
        let is_new = |digit: &Natural| {
            digit.to_u64().is_some_and(|digit| digit < 10 && !broken.has_digit(digit as u8))
        };
        let digit = numbers.next(say::a_broken_digit(), is_new, say::a_new_digit())?;
        broken = broken.with_digit(digit.digits(1)[0])?;
    }
    numbers.end()?;
    let route = Remote::new().current(100.into()).broken(broken).route(&target)?.into_route();
    Ok(route.map_or("-1".into(), |route| route.presses().to_string()))
}

fn bulbs(text: &str) -> Result<String> {
    let puzzle = Setup::new().puzzle(lights::read_bulbs(text)?)?;
    match puzzle.solve_with(NonZeroUsize::MIN, &|progress: &Progress| !progress.is_hopeless())? {
        lights::Answer::Fewest(solution) => Ok(solution.presses().to_string()),
        lights::Answer::Unsolvable(_) => Ok("-1".into()),
        lights::Answer::BestSoFar(_) => {
            refuse!(Limit: say::proof_too_long())
        }
    }
}

/// A reader of the numbers in an input, which may be separated by any whitespace, commas or
/// semicolons.
struct Numbers<'a> {
    text: &'a str,
    rest: &'a str,
    format: Message,
}

impl<'a> Numbers<'a> {
    fn new(text: &'a str, format: Message) -> Self {
        Self { text, rest: text.trim_end(), format }
    }

    /// The next word, or an empty string at the end of the input.
    fn word(&mut self) -> &'a str {
        let is_separator = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';');
        let rest = self.rest.trim_start_matches(is_separator);
        let word;
        (word, self.rest) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
        word
    }

    fn error(&self, word: &str, message: Message) -> Error {
        Error::new(say::with_layout(message, &self.format)).within(self.text, word)
    }

    fn next(
        &mut self,
        name: Message,
        is_valid: impl Fn(&Natural) -> bool,
        valid: Message,
    ) -> Result<Natural> {
        let word = self.word();
        let message = match word.parse::<Natural>() {
            _ if word.is_empty() => say::input_ends(name),
            Err(error) => say::in_part(name, error.message()),
            Ok(number) if is_valid(&number) => return Ok(number),
            Ok(_) => say::value_not_valid(name, valid, quote(word)),
        };
        Err(self.error(word, message))
    }

    fn end(mut self) -> Result<()> {
        match self.word() {
            "" => Ok(()),
            word => Err(self.error(word, say::input_goes_on(quote(word)))),
        }
    }
}
