//! The choice between warm and cold, and the confirmation of a result, against a fake process.

use std::cell::RefCell;
use std::collections::VecDeque;

use super::*;
use crate::model::{Launch, Style, WarmLaunch};

thread_local! {
    /// What the next runs will do, and how the runs so far were started.
    static SCRIPT: RefCell<(VecDeque<Executed>, Vec<&'static str>)> = RefCell::default();
}

struct FakeProcess(Setup);

impl Execute for FakeProcess {
    fn new(setup: Setup, _: &Machine) -> io::Result<Self> {
        Ok(Self(setup))
    }

    fn setup(&self) -> &Setup {
        &self.0
    }

    fn execute(&mut self, _: &mut RunInput<'_>, _: &Cancel) -> Result<Executed, RunError> {
        SCRIPT.with_borrow_mut(|(runs, starts)| {
            starts.push(if self.0.start == Start::Warm { "warm" } else { "fresh" });
            Ok(runs.pop_front().expect("the script has another run"))
        })
    }
}

/// A run that ends well after `cpu_ms`, as a fork or a fresh process reports it.
fn took(cpu_ms: u64) -> Execution {
    let time = Duration::from_millis(cpu_ms);
    Execution {
        ending: Ending::Exited(0),
        usage: Usage { cpu: time, wall: time, memory_kb: 1024 },
        output_bytes: 0,
        stderr: None,
        usage_is_approximate: false,
        head_start: Duration::ZERO,
    }
}

fn in_process(execution: Execution) -> Execution {
    Execution { usage_is_approximate: true, ..execution }
}

fn ended(ending: Ending, execution: Execution) -> Execution {
    Execution { ending, ..execution }
}

/// Judges cases of the given sizes with a limit of 1 s and 64 MB, until `runs` are used up.
/// Returns how each run was started, and each verdict with its time.
fn judge(sizes: &[u64], runs: Vec<Executed>) -> String {
    SCRIPT.set((runs.into(), Vec::new()));
    let launch = Launch::default();
    let warm = Some(WarmLaunch::new(launch.clone(), Isolation::Reload));
    let artifact = Arc::new(Artifact { warm, ..Artifact::plain(launch, Style::Stdio) });
    let limits = Limits { time: Duration::from_secs(1), memory: 64 * MB, ..Limits::default() };
    let machine = Machine::default();
    let mut runner = Runner::<FakeProcess>::new(&machine, &artifact, limits, &Cancel::default());
    let mut story = Vec::new();
    for &size in sizes {
        let mut attempt = Attempt::Quick;
        loop {
            let mut input =
                RunInput { feed: &mut |_, _| Ok(()), arguments: &[], size: InputSize::Case(size) };
            let execution = runner.run(attempt, &mut input).unwrap().execution;
            let starts = SCRIPT.with_borrow_mut(|(_, starts)| std::mem::take(starts));
            story.push(if attempt == Attempt::Alone { "alone".into() } else { starts.join(" ") });
            let verdict = match execution.ending {
                _ if execution.usage.cpu > limits.time => Verdict::Tle,
                Ending::Exited(0) => Verdict::Ac,
                _ => Verdict::Re,
            };
            match runner.next(&execution, verdict) {
                Next::Repeat(again) => attempt = again,
                Next::Believe(usage) => {
                    story.push(format!("{}:{}", verdict.code(), usage.cpu.as_millis()));
                    break;
                }
            }
        }
    }
    assert!(SCRIPT.with_borrow(|(runs, _)| runs.is_empty()), "{story:?}");
    story.join(" ")
}

fn judge_one<const N: usize>(runs: [Execution; N]) -> String {
    judge(&[1], runs.map(Executed::Ran).into())
}

#[test]
fn a_warm_pass_stands_only_well_within_the_limits() {
    assert_eq!(judge_one([took(900)]), "warm AC:900");
    assert_eq!(judge_one([in_process(took(200))]), "warm AC:200");
    assert_eq!(judge_one([in_process(took(300)), took(700)]), "warm fresh AC:700");
    let helped = Execution { head_start: Duration::from_millis(200), ..took(900) };
    assert_eq!(judge_one([helped, took(1100), took(1050)]), "warm fresh alone TLE:1050");
    let mut large = took(5);
    large.usage.memory_kb = 60 * 1024;
    assert_eq!(judge_one([large, took(9)]), "warm fresh AC:5");
}

#[test]
fn a_warm_failure_is_repeated_in_a_fresh_process() {
    let crash = |ms| ended(Ending::Exited(1), took(ms));
    assert_eq!(judge_one([crash(3), took(9)]), "warm fresh AC:9");
    assert_eq!(judge_one([crash(3), crash(9)]), "warm fresh RE:3");
    assert_eq!(judge_one([in_process(crash(3)), crash(9)]), "warm fresh RE:9");
}

#[test]
fn a_near_miss_is_repeated_alone_and_a_clear_one_is_not() {
    let stopped = || ended(Ending::Stopped(Resource::Cpu), took(1500));
    assert_eq!(judge_one([took(1100), took(950)]), "warm alone AC:950");
    assert_eq!(judge_one([stopped()]), "warm TLE:1500");
    assert_eq!(judge_one([in_process(stopped()), stopped()]), "warm fresh TLE:1500");
}

#[test]
fn a_time_out_in_another_solvers_runtime_is_repeated_in_a_fresh_process() {
    let artifact = Arc::new(Artifact::plain(Launch::default(), Style::Stdio));
    let machine = Machine::default();
    let stopped = ended(Ending::Stopped(Resource::Cpu), took(1500));
    for (sharing, next) in [
        (Sharing::First, Next::Believe(stopped.usage)),
        (Sharing::Inherited, Next::Repeat(Attempt::Fresh)),
    ] {
        let mut runner = Runner::new(&machine, &artifact, Limits::default(), &Cancel::default());
        runner.workers.push(FakeProcess(Setup { sharing, ..runner.setup(Start::Warm, false) }));
        assert_eq!(runner.next(&stopped, Verdict::Tle), next);
    }
}

#[test]
fn a_fresh_process_comes_first_where_a_warm_one_would_not_pay() {
    let runs = |times: &[u64]| times.iter().map(|&ms| Executed::Ran(took(ms))).collect();
    assert_eq!(judge(&[9 * MB, 1], runs(&[5, 6])), "fresh AC:5 warm AC:6");
    let after_a_slow_failure = judge(&[1, 1, 1], runs(&[1100, 1200, 5, 6]));
    assert_eq!(after_a_slow_failure, "warm alone TLE:1200 fresh AC:5 warm AC:6");
}

#[test]
fn a_worker_that_cannot_run_the_solver_is_given_up() {
    for (for_good, story) in
        [(true, "warm fresh AC:5 fresh AC:6"), (false, "warm fresh AC:5 warm AC:6")]
    {
        let refusal = Executed::NeedsFreshProcess { for_good };
        assert_eq!(
            judge(&[1, 1], vec![refusal, Executed::Ran(took(5)), Executed::Ran(took(6))]),
            story
        );
    }
}
