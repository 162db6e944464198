//! Building a program again, to learn something about it that an ordinary run does not show.
//!
//! Such a build is a variant. One kind adds a tracer: a small wrapper that starts a Python or Java
//! program and prints its stack trace after one second, to show where a slow program is busy.

use std::sync::Arc;

use super::{
    Compiler, Files, Purpose, Runnable, Runner, Shared, Variant, runnable::Making, source::TESTLIB,
};
use crate::{Error, Result, language::Family, limits::Stop};

/// The memory limit for a sanitized build, which needs several times the usual memory. It is no
/// higher because a stack of more than a gigabyte may not fit.
pub const SANITIZED_MEGABYTES: u64 = 1024;
const PYTHON_TRACER: &str = "import faulthandler, runpy, sys; \
    faulthandler.dump_traceback_later(1, exit=True); runpy.run_path(sys.argv[1], None, '__main__')";

impl Making {
    pub fn variant(&self, variant: Variant, stop: Stop<'_>) -> Result<Option<Shared>> {
        let Self { ref source, profile, megabytes, is_cached } = *self;
        let usual = Compiler { purpose: Purpose::Solving, profile, megabytes, stop };
        let rebuilt = |purpose| {
            let compiler = Compiler { purpose, megabytes: SANITIZED_MEGABYTES, ..usual };
            if is_cached { compiler.build_cached(source) } else { compiler.build(source) }
        };
        let built = match (variant, source.language.family()) {
            (Variant::Sanitized, Family::C) => rebuilt(Purpose::Sanitizing),
            (Variant::Bounded, Family::C) => rebuilt(Purpose::Bounding),
            (Variant::Zeroed, Family::C) => rebuilt(Purpose::Zeroing),
            (Variant::Traced, Family::Python) => {
                usual.build(source).map(|built| built.map(traced_python))
            }
            (Variant::Traced, Family::Java) => {
                // The tracer class is appended, so that the source's line numbers do not change.
                let text = source.text.clone() + include_str!("supplied/Tracer.java");
                usual.build(&source.with_text(text)).map(|built| built.map(traced_java))
            }
            (Variant::WithTestlib(text), _) if source.headers.contains_key(TESTLIB) => {
                let mut source = source.clone();
                source.headers.insert(TESTLIB.into(), text.into());
                Compiler { purpose: Purpose::Helping, ..usual }.build_cached(&source)
            }
            (Variant::AtHome { has_files }, _) if source.caller.is_none() => {
                let Some((files, copy)) = Files::as_at_home(source) else { return Ok(None) };
                if has_files { usual.build_with(&copy, files) } else { usual.build(&copy) }
            }
            _ => return Ok(None),
        };
        match built {
            Ok(Ok(runnable)) => Ok(Some(Arc::new(runnable))),
            Err(Error::Stopped) => Err(Error::Stopped),
            _ => Ok(None),
        }
    }
}

/// Changes a Python command so that it runs the program through `PYTHON_TRACER`, which prints a
/// stack trace after one second.
fn traced_python(mut program: Runnable) -> Runnable {
    let at = start_of_the_program(&program);
    program.line.splice(at..at, ["-c".into(), PYTHON_TRACER.into()]);
    program
}

/// Changes a Java command so that it starts the tracer class, with a small stack. That class was
/// appended to the source, so it is in the same package as the source's classes.
fn traced_java(mut program: Runnable) -> Runnable {
    let class = program.line.last().cloned().unwrap_or_default().to_string_lossy().into_owned();
    let tracer = format!("{}FewestTracer", &class[..class.rfind('.').map_or(0, |dot| dot + 1)]);
    let at = start_of_the_program(&program);
    program.line.splice(at..at, ["-Xss16m".into(), tracer.into()]);
    program
}

/// The index in the command line at which the interpreter's own options end. The last argument is
/// the script or the class, and for a function its caller comes just before that.
fn start_of_the_program(program: &Runnable) -> usize {
    let has_caller = program.source().is_some_and(|source| source.caller.is_some());
    program.line.len() - 1 - usize::from(has_caller)
}
