//! Runs a solver and an interactor against each other.
//!
//! banrye relays what they write. It can therefore show the dialogue, notice a deadlock, and know
//! who ended first, since neither side can learn of the other's end before banrye has.

use std::io::{self, PipeReader, PipeWriter, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError, TryRecvError};
use std::time::{Duration, Instant};

use super::watch::WatchControl;
use super::{RunError, Worker};
use crate::model::{Ending, Excerpt, Execution};
use crate::sys::{self, AsHandle, Cancel, Interest, Monitor, Process};

/// Two sides that both wait to read for this long will wait forever.
const DEADLOCK_AFTER: Duration = Duration::from_millis(500);
/// An interactor that has given its verdict may take this long to exit, and the solver may crash meanwhile.
const EXIT_DELAY: Duration = Duration::from_millis(150);
/// How long the interactor may go on once the solver has failed. It may have a long backlog to read.
const GRACE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(20);
/// How much one side may write ahead of what the other has read.
const BACKLOG: usize = 1 << 20;

pub struct Dialogue {
    pub solver: Execution,
    pub interactor: Execution,
    pub interactor_ended_first: bool,
    /// Whether the interactor was stopped, and so has no verdict, because the solver had failed.
    pub interactor_was_cut_off: bool,
    pub is_deadlock: bool,
    /// Its end, with a mark before each line for who said it.
    pub transcript: Option<Excerpt>,
}

/// Tells when the end of one side makes the other's work pointless.
#[derive(Clone, Copy)]
pub struct Endings<'a> {
    /// Whether the interactor's end decides the case, so that the solver is stopped.
    pub settles: &'a (dyn Fn(&Execution) -> bool + Sync),
    /// Whether the solver's end is a failure, so that the interactor is stopped unless it ends soon.
    pub fails: &'a (dyn Fn(&Execution) -> bool + Sync),
}

/// Both workers must be [prepared](Worker::prepare).
pub fn relay(
    solver: &mut Worker,
    interactor: &mut Worker,
    Endings { settles, fails }: Endings<'_>,
    cancel: &Cancel,
) -> Result<Dialogue, RunError> {
    let (to_solver, solver_stdin, interactor_stdout) = Direction::new("judge  > ")?;
    let (to_interactor, interactor_stdin, solver_stdout) = Direction::new("solver > ")?;
    let control = Arc::new(WatchControl::default());
    let interactor_control = Arc::new(WatchControl::default());
    let solver_ended_first = AtomicBool::new(false);
    let grace_ran_out = AtomicBool::new(false);
    // Nothing is sent on this channel. It is closed when the interactor has ended.
    let (interactor_runs, interactor_end) = mpsc::channel::<()>();
    let mut relay = Relay {
        directions: [to_solver, to_interactor],
        solver: solver.process(),
        interactor: interactor.process(),
        most_output: solver.watched_limits().output,
        control: &control,
        log: Vec::new(),
        logged: 0,
        speaker: "",
        is_deadlock: false,
        solver_ended_first: &solver_ended_first,
    };
    std::thread::scope(|scope| {
        let solver = scope.spawn(|| {
            // Naming the receiver moves it into this thread.
            let interactor_end = interactor_end;
            let execution =
                solver.run_cold(Some((solver_stdin, solver_stdout)), Some(&control), cancel)?;
            let was_stopped = matches!(execution.ending, Ending::Stopped(_));
            if was_stopped && interactor_end.try_recv() == Err(TryRecvError::Empty) {
                // The solver broke a limit first, whatever the interactor finds in its backlog.
                solver_ended_first.store(true, Ordering::Relaxed);
            }
            if fails(&execution)
                && interactor_end.recv_timeout(GRACE) == Err(RecvTimeoutError::Timeout)
            {
                grace_ran_out.store(true, Ordering::Relaxed);
                interactor_control.halt();
            }
            Ok(execution)
        });
        let interactor = scope.spawn(|| {
            let execution = interactor.run_cold(
                Some((interactor_stdin, interactor_stdout)),
                Some(&interactor_control),
                cancel,
            );
            drop(interactor_runs);
            // A solver that has closed its output is ending by itself, and how it does matters.
            if !solver_ended_first.load(Ordering::Relaxed)
                && execution.as_ref().map_or(true, settles)
            {
                control.halt();
            }
            execution
        });
        let relayed = relay.run(cancel);
        // Also closes the pipes, for a side that still waits on one.
        let [_, output_bytes] = relay.directions.map(|direction| direction.passed);
        let join = |side: std::thread::ScopedJoinHandle<'_, _>| {
            side.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        let (solver, interactor): (Result<Execution, RunError>, _) =
            (join(solver), join(interactor));
        relayed?;
        let start = relay.log.len().saturating_sub(Excerpt::END);
        Ok(Dialogue {
            solver: Execution { output_bytes, ..solver? },
            interactor: interactor?,
            interactor_ended_first: !solver_ended_first.load(Ordering::Relaxed),
            interactor_was_cut_off: grace_ran_out.load(Ordering::Relaxed),
            is_deadlock: relay.is_deadlock,
            transcript: Excerpt::from_ends(&[], &relay.log[start..], relay.logged),
        })
    })
}

/// From one side's standard output to the other's standard input.
struct Direction {
    mark: &'static str,
    from: PipeReader,
    /// `None` once the listener is gone, or has been told that nothing more will come.
    to: Option<PipeWriter>,
    backlog: Vec<u8>,
    passed: u64,
    ended_at: Option<Instant>,
}

impl Direction {
    /// With the listener's and the speaker's ends.
    fn new(mark: &'static str) -> io::Result<(Self, PipeReader, PipeWriter)> {
        let (from, speaker) = sys::pipe_from_program()?;
        let (listener, to) = sys::pipe_to_program()?;
        sys::never_block(to.handle())?;
        Ok((
            Self { mark, from, to: Some(to), backlog: Vec::new(), passed: 0, ended_at: None },
            listener,
            speaker,
        ))
    }

    /// What to wait for: more to read, and room to write.
    fn interests(&self) -> [Interest<'_>; 2] {
        let wants_more = self.ended_at.is_none() && self.backlog.len() < BACKLOG;
        let waiting = self.to.as_ref().filter(|_| !self.backlog.is_empty());
        [
            if wants_more { Interest::Read(self.from.handle()) } else { Interest::None },
            waiting.map_or(Interest::None, |to| Interest::Write(to.handle())),
        ]
    }

    /// What a listener that is gone would have got is dropped, so that no one gets SIGPIPE.
    fn pass_on(&mut self) {
        match self
            .to
            .as_ref()
            .filter(|_| !self.backlog.is_empty())
            .map(|to| sys::write_now(to, &self.backlog))
        {
            Some(Ok(count)) => _ = self.backlog.drain(..count),
            Some(Err(_)) => (self.to, self.backlog) = (None, Vec::new()),
            None => self.backlog.clear(),
        }
    }
}

struct Relay<'a> {
    /// To the solver, and to the interactor.
    directions: [Direction; 2],
    solver: Process,
    interactor: Process,
    most_output: u64,
    control: &'a WatchControl,
    log: Vec<u8>,
    logged: u64,
    speaker: &'static str,
    /// Whether the interactor was still running when the solver's end became known.
    solver_ended_first: &'a AtomicBool,
    is_deadlock: bool,
}

impl Relay<'_> {
    fn run(&mut self, cancel: &Cancel) -> io::Result<()> {
        let mut buffer = vec![0; 1 << 16];
        let (mut moved, mut looked) = (Instant::now(), Instant::now());
        while self.directions.iter().any(|direction| direction.ended_at.is_none())
            && !cancel.is_set()
        {
            let [[a, b], [c, d]] = self.directions.each_ref().map(Direction::interests);
            let ready = sys::ready([a, b, c, d], TICK)?;
            for side in 0..2 {
                if ready[2 * side] {
                    let count = self.directions[side].from.read(&mut buffer)?;
                    let mut bytes = buffer[..count].to_vec();
                    if sys::ENDS_LINES_WITH_CRLF {
                        sys::shorten_line_ends(&mut bytes);
                    }
                    self.receive(side, &bytes);
                    moved = Instant::now();
                }
                self.directions[side].pass_on();
            }
            self.pass_on_ends();
            if looked.elapsed() > TICK {
                looked = Instant::now();
                // The solver waits for as long as the interactor thinks.
                self.control.excuse(
                    self.interactor.sample().map_or(Duration::ZERO, |sample| sample.cpu * 2),
                );
                if !(self.solver.is_reading() && self.interactor.is_reading()) {
                    moved = looked;
                } else if moved.elapsed() > DEADLOCK_AFTER {
                    self.is_deadlock = true;
                    self.control.halt();
                }
            }
        }
        Ok(())
    }

    fn receive(&mut self, side: usize, bytes: &[u8]) {
        let direction = &mut self.directions[side];
        if bytes.is_empty() {
            direction.ended_at = Some(Instant::now());
        }
        direction.backlog.extend(bytes);
        direction.passed += bytes.len() as u64;
        if side == 1 && direction.passed > self.most_output {
            self.control.halt();
        }

        let before = self.log.len();
        for line in
            bytes[bytes.len().saturating_sub(Excerpt::END)..].split_inclusive(|&byte| byte == b'\n')
        {
            let is_open = self.log.last().is_some_and(|&last| last != b'\n');
            if !is_open || self.speaker != direction.mark {
                self.log.extend(is_open.then_some(b'\n').into_iter().chain(direction.mark.bytes()));
            }
            self.speaker = direction.mark;
            self.log.extend(line);
        }
        self.logged += (self.log.len() - before + bytes.len().saturating_sub(Excerpt::END)) as u64;
        if self.log.len() > 8 * Excerpt::END {
            self.log.drain(..self.log.len() - Excerpt::END);
        }
    }

    /// Closes a side's input once the other side has ended. For the interactor that is put off for
    /// a moment, unless it plainly waits for more, so an end within that time is its own doing.
    fn pass_on_ends(&mut self) {
        let [to_solver, to_interactor] = &mut self.directions;
        if to_solver.ended_at.is_some() && to_solver.backlog.is_empty() {
            to_solver.to = None;
        }
        if let Some(ended_at) = to_interactor
            .ended_at
            .filter(|_| to_interactor.backlog.is_empty() && to_interactor.to.is_some())
            && to_solver.ended_at.is_none()
            && (ended_at.elapsed() > EXIT_DELAY || self.interactor.is_reading())
        {
            self.solver_ended_first.store(true, Ordering::Relaxed);
            to_interactor.to = None;
        }
    }
}
