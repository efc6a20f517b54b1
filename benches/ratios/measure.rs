//! Runs banrye and a baseline in turn, and summarizes the pairs of times.

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub enum Target {
    /// At most this multiple of the baseline's time.
    Times(f64),
    /// At least so many times as fast.
    Faster(f64),
    /// At most so many milliseconds on top of it.
    Extra(f64),
    /// At most so many megabytes in banrye's own process. The baseline is not run.
    Megabytes(f64),
}

pub struct Contest<'a> {
    rounds: usize,
    banrye: Box<dyn FnMut() -> Command + 'a>,
    baseline: Box<dyn FnMut() + 'a>,
    exit_code: i32,
    /// How many rounds come first, to fill the caches, and are not counted.
    warm_up_rounds: usize,
    /// Whether the solver's own time, which the JSON report gives, is taken off banrye's.
    leaves_out_solver: bool,
}

impl<'a> Contest<'a> {
    pub fn new(
        rounds: usize,
        banrye: impl FnMut() -> Command + 'a,
        baseline: impl FnMut() + 'a,
    ) -> Self {
        Self {
            rounds,
            banrye: Box::new(banrye),
            baseline: Box::new(baseline),
            exit_code: 0,
            warm_up_rounds: 1,
            leaves_out_solver: false,
        }
    }

    pub fn without_warm_up(self) -> Self {
        Self { warm_up_rounds: 0, ..self }
    }

    pub fn failing(self) -> Self {
        Self { exit_code: 1, ..self }
    }

    pub fn without_the_solver(self, exit_code: i32) -> Self {
        Self { exit_code, leaves_out_solver: true, ..self }
    }

    /// The two medians, the median and range of the rounds' results, the target, and whether it is
    /// met. The two take turns, so that other load on the machine slows both alike.
    pub fn measure(&mut self, target: Target) -> [String; 5] {
        if let Target::Megabytes(limit) = target {
            return self.measure_memory(limit);
        }
        let rounds = 0..self.warm_up_rounds + self.rounds;
        let rounds = rounds.map(|_| (self.time_banrye(), timed(&mut self.baseline).0));
        let pairs = Vec::from_iter(rounds).split_off(self.warm_up_rounds);
        let spread = |figure: fn(f64, f64) -> f64| {
            let mut all: Vec<_> = pairs.iter().map(|&(ours, base)| figure(ours, base)).collect();
            all.sort_by(f64::total_cmp);
            [all[0], all[all.len() / 2], all[all.len() - 1]]
        };
        let ([low, result, high], limit, sign, unit) = match target {
            Target::Times(limit) => (spread(|ours, base| ours / base), limit, '≤', "×"),
            Target::Faster(limit) => (spread(|ours, base| base / ours), limit, '≥', "× faster"),
            Target::Extra(limit) => (spread(|ours, base| ours - base), limit, '≤', "ms more"),
            Target::Megabytes(_) => unreachable!("memory is measured above"),
        };
        let is_met = if sign == '≤' { result <= limit } else { result >= limit };
        [
            format!("{:.1} ms", spread(|ours, _| ours)[1]),
            format!("{:.1} ms", spread(|_, base| base)[1]),
            format!("**{result:.2} {unit}** ({low:.2} to {high:.2})"),
            format!("{sign} {limit}"),
            outcome(is_met),
        ]
    }

    fn measure_memory(&mut self, limit: f64) -> [String; 5] {
        let [time, peak] = self.alone();
        let (time, result) = (format!("{time:.1} ms"), format!("**{peak:.0} MB**"));
        [time, String::new(), result, format!("≤ {limit}"), outcome(peak <= limit)]
    }

    fn time_banrye(&mut self) -> f64 {
        let mut command = (self.banrye)();
        let (time, report) = timed(|| exit_with(self.exit_code, &mut command));
        if !self.leaves_out_solver {
            return time;
        }
        let report: serde_json::Value = serde_json::from_slice(&report).unwrap();
        time - report["results"]
            .as_array()
            .unwrap()
            .iter()
            .map(|result| result["wall_ms"].as_f64().unwrap())
            .sum::<f64>()
    }

    /// The milliseconds of a run with warm caches, and the peak of banrye's own process in MB.
    /// That is read from `/proc`, since `wait4` would count its children too.
    pub fn alone(&mut self) -> [f64; 2] {
        self.time_banrye();
        let mut command = (self.banrye)();
        let (time, peak_kb) = timed(|| {
            let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
            let mut peak_kb = None;
            while child.try_wait().unwrap().is_none() {
                peak_kb = high_water_kb(child.id()).or(peak_kb);
                std::thread::sleep(Duration::from_millis(2));
            }
            peak_kb
        });
        [time, peak_kb.expect("/proc tells the peak") / 1024.0]
    }
}

fn outcome(is_met: bool) -> String {
    if is_met { "met" } else { "**missed**" }.into()
}

fn high_water_kb(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64() * 1000.0, result)
}

/// Runs `command` to its end, and gives its output. A run that ends otherwise measures nothing.
pub fn exit_with(code: i32, command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let said = String::from_utf8_lossy;
    assert_eq!(
        output.status.code(),
        Some(code),
        "{command:?}\n{}{}",
        said(&output.stdout),
        said(&output.stderr)
    );
    output.stdout
}

pub fn succeed(command: &mut Command) {
    exit_with(0, command);
}
