//! Takes pairs of measurements, and sums them up.

use std::process::{Command, Stdio};
use std::time::Instant;

/// The most that banrye may take.
#[derive(Clone, Copy)]
pub enum Target {
    /// As a multiple of the baseline.
    Times(f64),
    /// On top of the baseline, in the unit of the samples.
    Extra(f64),
}

pub struct Samples {
    unit: &'static str,
    /// banrye's figure, and the baseline's.
    pairs: Vec<(f64, f64)>,
}

impl Samples {
    /// Measures the two in turn, so that a busy spell of the machine falls on both.
    /// A first round, which fills the caches, is not counted.
    pub fn take(
        rounds: usize,
        unit: &'static str,
        mut banrye: impl FnMut() -> f64,
        mut baseline: impl FnMut() -> f64,
    ) -> Self {
        let mut pairs: Vec<_> = (0..=rounds).map(|_| (banrye(), baseline())).collect();
        pairs.remove(0);
        Self { unit, pairs }
    }

    /// Takes the wall time of each.
    pub fn time(rounds: usize, mut banrye: impl FnMut(), mut baseline: impl FnMut()) -> Self {
        Self::take(rounds, "ms", || milliseconds(&mut banrye), || milliseconds(&mut baseline))
    }

    /// The two medians, the median and range of the rounds' results, the target, and whether it is met.
    pub fn cells(&self, target: Target) -> [String; 5] {
        let unit = self.unit;
        let ([low, result, high], limit, suffix) = match target {
            Target::Times(limit) => (self.spread(|ours, base| ours / base), limit, "×".into()),
            Target::Extra(limit) => {
                (self.spread(|ours, base| ours - base), limit, format!("{unit} more"))
            }
        };
        [
            format!("{:.1} {unit}", self.spread(|ours, _| ours)[1]),
            format!("{:.1} {unit}", self.spread(|_, base| base)[1]),
            format!("**{result:.2} {suffix}** ({low:.2} to {high:.2})"),
            format!("≤ {limit} {suffix}"),
            if result <= limit { "met" } else { "**missed**" }.into(),
        ]
    }

    /// The lowest, the median and the highest.
    fn spread(&self, figure: impl Fn(f64, f64) -> f64) -> [f64; 3] {
        let mut all: Vec<_> = self.pairs.iter().map(|&(ours, base)| figure(ours, base)).collect();
        all.sort_by(f64::total_cmp);
        [all[0], all[all.len() / 2], all[all.len() - 1]]
    }
}

fn milliseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

/// Runs `command` to its end, and reads its output. A run that fails measures nothing.
pub fn succeed(command: &mut Command) {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stdout));
}
