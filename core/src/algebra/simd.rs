//! Choosing vector instructions at run time.

use fearless_simd::Level;

/// The best instruction set of this processor.
#[inline]
pub(crate) fn level() -> Level {
    #[cfg(test)]
    if let Some(level) = testing::FORCED.get() {
        return level;
    }
    Level::new()
}

/// Compiles a plain loop once for each instruction set, and runs the best one.
macro_rules! vectorized {
    ($body:expr) => {
        fearless_simd::dispatch!($crate::algebra::simd::level(), _simd => $body)
    };
}
pub(crate) use vectorized;

#[cfg(test)]
pub(crate) mod testing {
    use super::Level;

    thread_local! {
        pub(super) static FORCED: std::cell::Cell<Option<Level>> = const { std::cell::Cell::new(None) };
    }

    /// Runs `test` on this thread once for each instruction set that the processor has.
    pub(crate) fn on_each_level(mut test: impl FnMut()) {
        let best = Level::new();
        #[cfg(target_arch = "x86_64")]
        let levels = [
            best.as_sse2().map(Level::Sse2),
            best.as_sse4_2().map(Level::Sse4_2),
            best.as_avx2().map(Level::Avx2),
            best.as_avx512().map(Level::Avx512),
        ];
        #[cfg(not(target_arch = "x86_64"))]
        let levels = [Some(best)];
        for level in levels.into_iter().flatten() {
            FORCED.set(Some(level));
            test();
        }
        FORCED.set(None);
    }
}
