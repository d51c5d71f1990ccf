//! Chooses the instruction set at run time, once for each search.
//!
//! Hot code is generic over [`Cpu`] and wraps its body in [`Cpu::run`]. Whatever is inlined into that
//! body is compiled once for each instruction set, from the same source, so the results are equal.
#![allow(unsafe_code)]

/// Proof that the processor has some set of instructions.
pub(crate) trait Cpu: Copy + Send + Sync + 'static {
    /// Runs `work`, which should be an `#[inline(always)]` closure, with those instructions.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;
}

/// The instructions that every processor of the target has: SSE2, NEON, or WebAssembly's SIMD if it is enabled.
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Cpu for Portable {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// AVX2, BMI1, BMI2, LZCNT and POPCNT.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

#[cfg(target_arch = "x86_64")]
impl Cpu for Avx2 {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        #[inline]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: only `best` makes an `Avx2`, after it has detected each of these features.
        unsafe { with_features(work) }
    }
}

/// All that [`Avx2`] has, and AVX-512. Processors from before VBMI2 are left out, since it slows their clocks.
#[cfg(target_arch = "x86_64")]
#[derive(Clone, Copy)]
pub(crate) struct Avx512(());

#[cfg(target_arch = "x86_64")]
impl Cpu for Avx512 {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512vl,avx512vbmi2")]
        #[inline]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: only `widest` makes an `Avx512`, after it has detected each of these features.
        unsafe { with_features(work) }
    }
}

#[cfg(test)]
thread_local! {
    /// Hides the richer instructions from all that this thread runs: search, evaluation and flood fills.
    pub(crate) static IS_PORTABLE_ONLY: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// The richer instruction set, if this processor has it.
#[cfg(target_arch = "x86_64")]
pub(crate) fn best() -> Option<Avx2> {
    use std::arch::is_x86_feature_detected as has;
    #[cfg(test)]
    if IS_PORTABLE_ONLY.get() {
        return None;
    }
    (has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")).then_some(Avx2(()))
}

/// AVX-512, if this processor has it.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn widest() -> Option<Avx512> {
    use std::arch::is_x86_feature_detected as has;
    let has_all = has!("avx512f") && has!("avx512bw") && has!("avx512vl") && has!("avx512vbmi2");
    best().filter(|_| has_all).map(|_| Avx512(()))
}

#[cfg(not(target_arch = "x86_64"))]
pub(crate) use best as widest;

/// Other targets have vector and bit instructions in their baseline.
#[cfg(not(target_arch = "x86_64"))]
pub(crate) fn best() -> Option<Portable> {
    None
}

/// Evaluates an expression with `$cpu` bound to the best [`Cpu`] at hand.
macro_rules! with_best_cpu {
    (|$cpu:ident| $work:expr) => {
        match $crate::cpu::best() {
            Some($cpu) => $work,
            None => {
                let $cpu = $crate::cpu::Portable;
                $work
            }
        }
    };
}
pub(crate) use with_best_cpu;

/// The same with AVX-512 too, for the few loops that gain enough to be compiled a third time.
macro_rules! with_widest_cpu {
    (|$cpu:ident| $work:expr) => {
        match $crate::cpu::widest() {
            Some($cpu) => $work,
            None => $crate::cpu::with_best_cpu!(|$cpu| $work),
        }
    };
}
pub(crate) use with_widest_cpu;

/// A choice among the instruction sets, made once for work that is too small to make it each time.
#[derive(Clone, Copy)]
pub(crate) enum InstructionSet {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
}

impl InstructionSet {
    /// Those that this processor has, the widest last.
    pub fn all() -> impl Iterator<Item = Self> {
        let portable = std::iter::once(Self::Portable);
        #[cfg(target_arch = "x86_64")]
        return portable.chain(best().map(Self::Avx2)).chain(widest().map(Self::Avx512));
        #[cfg(not(target_arch = "x86_64"))]
        portable
    }

    pub fn widest() -> Self {
        Self::all().last().unwrap_or(Self::Portable)
    }
}

/// Evaluates an expression with `$cpu` bound to the [`Cpu`] of an [`InstructionSet`].
macro_rules! with_instruction_set {
    ($set:expr, |$cpu:ident| $work:expr) => {
        match $set {
            $crate::cpu::InstructionSet::Portable => {
                let $cpu = $crate::cpu::Portable;
                $work
            }
            #[cfg(target_arch = "x86_64")]
            $crate::cpu::InstructionSet::Avx2($cpu) => $work,
            #[cfg(target_arch = "x86_64")]
            $crate::cpu::InstructionSet::Avx512($cpu) => $work,
        }
    };
}
pub(crate) use with_instruction_set;

/// Like [`run_best`], with AVX-512 too.
#[cfg(feature = "cli")]
#[inline(always)]
pub(crate) fn run_widest<R>(work: impl FnOnce() -> R) -> R {
    with_widest_cpu!(|cpu| cpu.run(work))
}

/// Runs an `#[inline(always)]` closure with the best instructions at hand, chosen for this call. It is for work so
/// large that a copy in each caller would cost more than the choice.
#[inline(always)]
pub(crate) fn run_best<R>(work: impl FnOnce() -> R) -> R {
    with_best_cpu!(|cpu| cpu.run(work))
}

/// Asks for memory to be brought into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(target: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: SSE is in the x86-64 baseline, and a prefetch neither reads nor writes.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(target).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = target;
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::games::testing::{position, random_game, think};
    use crate::games::{gomoku::Gomoku, jungle::Jungle, quixo::Quixo, tak::Tak, tron::Tron};
    use crate::search::Playable;

    fn searches_alike<G: Playable>(rules: serde_json::Value) {
        let positions = random_game(&position::<G>(rules, ""), 1);
        for game in [&positions[2], &positions[positions.len() / 3]] {
            let best_report = think(game, 800);
            IS_PORTABLE_ONLY.set(true);
            assert!(best().is_none());
            assert_eq!(think(game, 800), best_report, "{}", game.write_position());
            IS_PORTABLE_ONLY.set(false);
        }
    }

    #[test]
    fn every_instruction_set_gives_the_same_search() {
        searches_alike::<Quixo>(json!({}));
        searches_alike::<Jungle>(json!({}));
        searches_alike::<Tak>(json!({"size": 6}));
        for rules in [json!({}), json!({"variant": "renju"}), json!({"players": 3})] {
            searches_alike::<Gomoku>(rules);
        }
        for rules in [json!({}), json!({"players": 3}), json!({"width": 40, "simultaneous": true})] {
            searches_alike::<Tron>(rules);
        }
    }
}
