//! banrye's side of the talk with a warm worker. `docs/drivers.md` has the protocol.

use std::time::Duration;

use super::driver_pipes::DriverPipes;
use crate::sys::{Crash, Ended, Exit, Handle, MainProcess};

/// A worker that runs cases in its own process is replaced once it has grown by this much,
/// so that one case's memory is not charged to the next.
const MOST_GROWTH_KB: u64 = 64 * 1024;

/// The most that earlier cases can spare a later one, by loading and compiling code for it.
const MOST_HEAD_START: Duration = Duration::from_secs(1);

/// Stands for what a forking worker spent on getting ready, where that cannot be read.
const USUAL_HEAD_START: Duration = Duration::from_millis(200);

pub struct WarmProcess {
    pipes: DriverPipes,
    /// Set where it runs cases in its own process.
    in_process: Option<InProcess>,
    /// The CPU time that it had used before the current case.
    earlier_cpu: Duration,
    /// How much more memory it held in the latest case than when it was ready.
    growth_kb: u64,
}

struct InProcess {
    process: MainProcess,
    size_when_ready_kb: u64,
}

pub enum Reply {
    Ended {
        ended: Ended,
        keep: bool,
    },
    /// It cannot run this solver, or what the solver used cannot be measured.
    Cold,
    /// It died, or made no sense.
    Lost,
}

impl WarmProcess {
    /// Reads the greeting of a worker, whose `process` may be unknown. `None` where there is no
    /// greeting, or where the worker's cases could not be measured.
    pub fn greeted(mut pipes: DriverPipes, process: Option<MainProcess>) -> Option<Self> {
        let in_process = match &*pipes.line() {
            "ready\n" => None,
            "ready in-process\n" => Some(InProcess {
                process: process.clone()?,
                size_when_ready_kb: process.as_ref()?.take_peak_kb()?,
            }),
            _ => return None,
        };
        let earlier_cpu = process.and_then(|it| it.cpu_time()).unwrap_or(USUAL_HEAD_START);
        Some(Self { pipes, in_process, earlier_cpu, growth_kb: 0 })
    }

    /// It can be read once there is a reply.
    pub fn replies(&self) -> Handle<'_> {
        self.pipes.replies()
    }

    pub fn runs_cases_in_process(&self) -> bool {
        self.in_process.is_some()
    }

    /// The most CPU time that a fresh process could need for work that this worker had done
    /// before the current case.
    pub fn head_start(&self) -> Duration {
        self.earlier_cpu.min(MOST_HEAD_START)
    }

    /// Whether another solver, with this time limit, can still have its passes believed here.
    pub fn is_fit_for(&self, time_limit: Duration) -> bool {
        self.head_start() * 2 <= time_limit && self.growth_kb * 2 <= MOST_GROWTH_KB
    }

    /// [`Self::has_loaded`] reads the reply.
    pub fn ask_to_load(&mut self) {
        self.pipes.ask_to_load();
    }

    pub fn has_loaded(&mut self) -> bool {
        self.pipes.line() == "loaded\n"
    }

    pub fn request(&mut self) {
        if let Some(now) = self.in_process.as_ref().and_then(|it| it.process.cpu_time()) {
            self.earlier_cpu = now;
        }
        self.pipes.go_on();
    }

    pub fn reply(&mut self) -> Reply {
        let line = self.pipes.line();
        let words: Vec<_> = line.split_whitespace().collect();
        let &[how, number, cpu, peak_kb, keep] = &words[..] else {
            return if line == "cold\n" { Reply::Cold } else { Reply::Lost };
        };
        let exit = match (how, number.parse()) {
            ("exit", Ok(code)) => Exit::Code(code),
            ("crash", Ok(number)) => Exit::Crash(Crash::numbered(number)),
            _ => return Reply::Lost,
        };
        // banrye measures what the worker leaves open.
        let process = self.in_process.as_ref().map(|it| &it.process);
        let measured_cpu = || Some(process?.cpu_time()?.saturating_sub(self.earlier_cpu));
        let cpu = cpu.parse().ok().map(Duration::from_micros).or_else(measured_cpu);
        let memory_kb = peak_kb.parse().ok().or_else(|| process?.take_peak_kb());
        let (Some(cpu), Some(memory_kb)) = (cpu, memory_kb) else { return Reply::Cold };
        if let Some(in_process) = &self.in_process {
            self.growth_kb = memory_kb.saturating_sub(in_process.size_when_ready_kb);
        }
        let keep = keep == "1" && self.growth_kb <= MOST_GROWTH_KB;
        Reply::Ended { ended: Ended { exit, cpu, memory_kb }, keep }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    /// A worker whose process is not known, as on a system that cannot watch one.
    fn unwatched(lines: &str) -> Option<WarmProcess> {
        let (pipes, mut theirs) = DriverPipes::new().unwrap();
        theirs.replies.write_all(lines.as_bytes()).unwrap();
        WarmProcess::greeted(pipes, None)
    }

    #[test]
    fn a_figure_that_nobody_can_measure_asks_for_a_fresh_process() {
        assert!(unwatched("ready in-process\n").is_none());
        assert!(matches!(unwatched("ready\nexit 0 5 - 1\n").unwrap().reply(), Reply::Cold));
        let Reply::Ended { ended, keep: true } =
            unwatched("ready\nexit 0 5 7 1\n").unwrap().reply()
        else {
            panic!("a forking worker measures its own cases");
        };
        assert_eq!((ended.cpu.as_micros(), ended.memory_kb), (5, 7));
    }
}
