//! The rules that differ between online judges, such as default limits and extra time by language.

use std::time::Duration;

use crate::{Language, limits::Limits};

#[derive(Debug)]
pub struct Profile {
    /// The limits of a problem that states none.
    pub usual: Limits,
    /// The extra time and memory that the judge gives a language, keyed by its first `names` entry.
    bonuses: &'static [(&'static str, Bonus)],
    /// The macros that are defined in a build, so that a program can tell that it is being judged.
    pub macros: &'static [&'static str],
    /// The class that a Java program must have, if the judge demands one.
    pub java_class: Option<&'static str>,
}

/// How a language's limits are raised. Each pair is `(factor, extra)`, and the raised limit is the
/// stated limit times `factor`, plus `extra`.
#[derive(Clone, Copy, Debug)]
struct Bonus {
    seconds: (u32, u64),
    megabytes: (u64, u64),
}

/// The rules of the Baekjoon Online Judge, now closed, whose problems are known by their numbers. A
/// problem in a plain folder follows these rules too.
pub const NUMBERED: Profile = Profile {
    usual: Limits::new(Duration::from_secs(2), 512),
    bonuses: &[
        ("rust", Bonus { seconds: (1, 0), megabytes: (1, 16) }),
        ("go", Bonus { seconds: (1, 2), megabytes: (1, 512) }),
        ("java", Bonus { seconds: (2, 1), megabytes: (2, 16) }),
        ("kotlin", Bonus { seconds: (2, 1), megabytes: (2, 16) }),
        ("python", Bonus { seconds: (3, 2), megabytes: (2, 32) }),
        ("pypy", Bonus { seconds: (3, 2), megabytes: (2, 128) }),
        ("node", Bonus { seconds: (3, 2), megabytes: (2, 0) }),
    ],
    macros: &["ONLINE_JUDGE", "BOJ"],
    java_class: Some("Main"),
};

/// The rules for Kattis and Polygon packages, which give every language the same limits.
pub const PACKAGE: Profile = Profile {
    usual: Limits::new(Duration::from_secs(2), 2048),
    bonuses: &[],
    java_class: None,
    ..NUMBERED
};

/// The rules of the judge called Programmers, where most solutions are functions. It allows every
/// language ten seconds.
pub const PROGRAMMERS: Profile = Profile {
    usual: Limits::new(Duration::from_secs(10), 2048),
    bonuses: &[],
    macros: &[],
    java_class: None,
};

impl Profile {
    /// The limits for a program in a language: the stated limits, raised by the language's bonus.
    /// The memory is never less than the language's runtime needs to start.
    pub fn allowance(&self, stated: Limits, language: Language) -> Limits {
        let bonus = self.bonuses.iter().find(|(name, _)| *name == language.row.names[0]);
        let Bonus { seconds, megabytes } =
            bonus.map_or(Bonus { seconds: (1, 0), megabytes: (1, 0) }, |(_, bonus)| *bonus);
        Limits {
            time: stated.time * seconds.0 + Duration::from_secs(seconds.1),
            megabytes: (stated.megabytes * megabytes.0 + megabytes.1)
                .max(language.row.least_megabytes),
            ..stated
        }
    }
}
