//! Making the commands that build and run a source, from the templates in the table of languages.

use std::{ffi::OsString, path::Path};

use super::{Source, java, source, tools};
use crate::{Result, language::Family, limits::Limits, os, profile::Profile};

const BINARY: &str = if cfg!(windows) { "main.exe" } else { "main" };
const JAVA_FLAGS: &str = "-XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 \
    -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8";

/// The headers that our fallback `bits/stdc++.h` includes, for compilers that lack that file. They
/// are grouped by the lowest value of `__cplusplus` that has them.
const STANDARD_HEADERS: [(u32, &str); 3] = [
    (
        0,
        "algorithm array atomic bitset cassert cctype cerrno cfenv cfloat chrono cinttypes climits \
        clocale cmath complex csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib cstring ctime \
        cwchar cwctype deque exception forward_list fstream functional initializer_list iomanip ios \
        iostream istream iterator limits list locale map memory new numeric ostream queue random \
        ratio regex set sstream stack stdexcept streambuf string tuple type_traits typeinfo \
        unordered_map unordered_set utility valarray vector",
    ),
    (201_703, "any charconv optional string_view variant"),
    (202_002, "bit compare concepts numbers ranges span"),
];

/// What a build is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A learner's program or a reference.
    Solving,
    /// Finding the line of any undefined behaviour in C or C++.
    Sanitizing,
    /// Finding only out-of-bounds reads and writes, in an array or an allocated block.
    Bounding,
    /// Finding out whether a C or C++ program's output depends on a variable that it never set.
    Zeroing,
    /// A generator, validator or checker. Its flags make the compiler drop the unused parts of
    /// `testlib.h` early, which shortens the build.
    Helping,
}

/// One command line to try for building a source. It runs in the folder that holds the source.
pub struct Attempt {
    pub line: Vec<OsString>,
    pub version: &'static str,
}

fn words(line: &str) -> Vec<OsString> {
    line.split_whitespace().map(OsString::from).collect()
}

/// Writes the support files that the build and run commands expect beside the source: the fallback
/// `bits/stdc++.h` for C and C++, or `stdin.cjs` for Node on Windows.
pub fn supply(source: &Source, folder: &Path) -> Result<()> {
    let (name, text) = match source.language.family() {
        Family::C => ("fallback/bits/stdc++.h", stand_in_header()),
        Family::Node if cfg!(windows) => ("stdin.cjs", include_str!("supplied/stdin.cjs").into()),
        _ => return Ok(()),
    };
    source::write(&folder.join(name), text.as_bytes())
}

fn stand_in_header() -> String {
    let mut text = String::from("#pragma once\n");
    for (since, names) in STANDARD_HEADERS {
        text.extend(names.split(' ').map(|name| {
            format!(
                "#if __cplusplus >= {since} && __has_include(<{name}>)\n#include <{name}>\n#endif\n"
            )
        }));
    }
    text + include_str!("supplied/stdc++.h")
}

/// The build commands to try in turn, one for each version of the language, with the judge's
/// version first. If the user chose a version, only that one is tried.
pub fn attempts(
    source: &Source,
    purpose: Purpose,
    profile: &Profile,
    megabytes: u64,
) -> Result<Vec<Attempt>> {
    let row = source.language.row;
    let flags = match purpose {
        Purpose::Solving => "-O2",
        Purpose::Sanitizing => {
            "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
        }
        Purpose::Bounding => {
            "-O0 -g -fsanitize=address,bounds -fno-sanitize-recover=all -D_GLIBCXX_SANITIZE_VECTOR"
        }
        Purpose::Zeroing => "-O2 -ftrivial-auto-var-init=zero",
        // Without `FOR_LINUX`, testlib on Windows demands CR LF line ends.
        Purpose::Helping => "-Og -fwhole-program -DFOR_LINUX",
    };
    let linking = os::link_flags(Limits::stack_megabytes(megabytes));
    let defining = |flag: &str| profile.macros.iter().flat_map(|name| [flag, name, " "]).collect();
    let [c_macros, rust_macros]: [String; 2] = ["-D", "--cfg="].map(defining);
    // `char` was signed on the judge's processor, but is unsigned by default on ARM.
    let flags = format!(
        "{flags} -fsigned-char {c_macros} -I./{} -idirafter fallback {linking}",
        source.nest
    );
    let (compiler, chosen) = (tools::compiler(row)?, source.language.version.map(|year| [year]));
    let attempt = |&version: &&'static str| {
        // Older compilers know C++23 only by its working name.
        let line = row.build.replace("{version}", if version == "23" { "2b" } else { version });
        let line = line.replace("{c-flags}", &flags).replace("{binary}", BINARY);
        let line = line.replace("{rust-macros}", &rust_macros);
        let arguments = words(&line.replace("{file}", &source.compiled_files()));
        Attempt { line: [compiler.clone(), arguments].concat(), version }
    };
    Ok(chosen.as_ref().map_or(row.usual_versions, |chosen| chosen).iter().map(attempt).collect())
}

/// The command line that runs a built program. `built` is the folder of the build, and `script` is
/// the path of the source, for interpreted languages.
pub fn run_line(
    source: &Source,
    built: &Path,
    script: &Path,
    profile: &Profile,
    megabytes: u64,
) -> Result<Vec<OsString>> {
    let row = source.language.row;
    // Ask for 7/8 of the stack limit: runtimes refuse a stack above the limit, and use somewhat
    // more than the size that they are given.
    let stack = (Limits::stack_megabytes(megabytes) * 7 / 8).max(1);
    let mut line = vec![];
    for word in row.run.replace("{binary}", BINARY).split(' ') {
        match word {
            "{tool}" => line.extend(tools::compiler(row)?),
            "{script}" => {
                line.extend(source.caller.as_ref().map(|caller| built.join(caller.file).into()));
                line.push(script.into());
            }
            "{built}" => line.push(built.into()),
            "{class}" if source.caller.is_some() => {
                line.extend(["FewestCall".into(), java::names(&source.text).function_class.into()]);
            }
            "{class}" => line.push(java::names(&source.text).main_class.into()),
            "{java}" => {
                line.push(tools::java()?);
                line.extend(words(&format!("-Xmx{megabytes}m -Xss{stack}m {JAVA_FLAGS}")));
                line.extend(profile.macros.iter().map(|name| format!("-D{name}=1").into()));
            }
            "{node}" => {
                line.extend(tools::compiler(row)?);
                line.push(format!("--max-old-space-size={megabytes}").into());
                line.extend(os::node_flags(stack, &built.join("stdin.cjs")));
            }
            _ => line.push(match word.strip_prefix("{built}/") {
                Some(name) => built.join(name).into(),
                None => word.into(),
            }),
        }
    }
    Ok(line)
}
