//! The three puzzles as programming problems, with their own input formats.
//!
//! The answers come from the general solvers, so values past the statements' ranges work too.

use std::{fmt, num::NonZeroUsize, str::FromStr};

use crate::{
    Natural,
    display::{Display, Faults},
    error::{Error, Result, quote, refuse},
    lights::{self, Progress, Setup},
    remote::{Keys, Remote},
};

/// A problem of the Baekjoon Online Judge. It is parsed from its number or its alias, and prints
/// as its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    /// 22251, or `display`: how many other floors a lift's display can show after 1 to P flips.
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
            Self::Display => floors(Numbers::new(&text, "N K P X")),
            Self::Remote => channel(Numbers::new(&text, "N, then M, then M broken digits")),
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
            _ => refuse!(
                "{} is not a known problem; use 22251 (display), 1107 (remote) or 14939 (lights)",
                quote(name)
            ),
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
    let top = numbers.next("N, the top floor", |top| top.to_u64() != Some(0), "at least 1")?;
    let fits = |digits: &Natural| (top.digits(0).len()..=2_000).contains(&small(digits));
    let digits = numbers.next(
        "K, the number of digits",
        fits,
        "enough to show N, and within the limit of 2000",
    )?;
    let flips = numbers.next("P, the most flips", |_| true, "")?;
    let floor = numbers.next(
        "X, the floor",
        |floor| floor.to_u64() != Some(0) && *floor <= top,
        "from 1 to N",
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
    let target = numbers.next("N, the channel", |_| true, "")?;
    let count = numbers.next(
        "M, the number of broken digits",
        |count| *count <= 10.into(),
        "from 0 to 10",
    )?;
    let mut broken = Keys::new();
    for _ in 0..count.to_u64().unwrap_or(0) {
        let is_new = |digit: &Natural| {
            digit.to_u64().is_some_and(|digit| digit < 10 && !broken.has_digit(digit as u8))
        };
        let digit = numbers.next("a broken digit", is_new, "from 0 to 9, and not listed before")?;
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
            refuse!(Limit: "proving this board's minimum is past the limit of ten minutes; the Lights Out solver gives a best plan so far")
        }
    }
}

/// The numbers of an input, in any layout.
struct Numbers<'a> {
    text: &'a str,
    rest: &'a str,
    format: &'static str,
}

impl<'a> Numbers<'a> {
    fn new(text: &'a str, format: &'static str) -> Self {
        Self { text, rest: text.trim_end(), format }
    }

    /// The next word, which is empty at the end.
    fn word(&mut self) -> &'a str {
        let is_separator = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';');
        let rest = self.rest.trim_start_matches(is_separator);
        let word;
        (word, self.rest) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
        word
    }

    fn error(&self, word: &str, message: &str) -> Error {
        Error::new(format!("{message}; the input is {}", self.format)).within(self.text, word)
    }

    fn next(
        &mut self,
        name: &str,
        is_valid: impl Fn(&Natural) -> bool,
        valid: &str,
    ) -> Result<Natural> {
        let word = self.word();
        let message = match word.parse() {
            _ if word.is_empty() => format!("expected {name}, but the input ends"),
            Err(error) => format!("{name}: {error}"),
            Ok(number) if is_valid(&number) => return Ok(number),
            Ok(_) => format!("expected {name} ({valid}), found {}", quote(word)),
        };
        Err(self.error(word, &message))
    }

    fn end(mut self) -> Result<()> {
        match self.word() {
            "" => Ok(()),
            word => {
                Err(self
                    .error(word, &format!("expected the end of the input, found {}", quote(word))))
            }
        }
    }
}
