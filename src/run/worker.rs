//! Runs one artifact with one kind of start, an input at a time.

use std::fs;
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::driver_pipes::{DriverEnds, DriverPipes};
use super::meter::Meter;
use super::warm::{Reply, WarmProcess};
use super::watch::{Wake, Watch, WatchControl};
use super::{
    Machine, RESULTS_CHANNEL, RunError, RunInput, Setup, Sharing, Start, named_files, spawn,
};
use crate::model::{Ending, Excerpt, Execution, Limits, Resource, Style, Usage};
use crate::sys::{
    self, AsHandle, Cancel, CapturedStream, Ended, Exit, Handle, Process, ScratchFile, Streams,
    Supervisor,
};

/// What a runtime may take to start. No solver is charged with it.
const START_TIME: Duration = Duration::from_secs(20);

/// How much of each end of standard error is kept: enough for a long stack trace.
const STDERR_END: usize = 4096;

/// What a runner needs of a worker. Its tests put a fake process in the worker's place.
pub trait Execute: Sized {
    fn new(setup: Setup, machine: &Machine) -> io::Result<Self>;
    fn setup(&self) -> &Setup;
    /// After an error, drop the worker: that ends whatever still runs.
    fn execute(&mut self, input: &mut RunInput<'_>, cancel: &Cancel) -> Result<Executed, RunError>;
}

pub enum Executed {
    Ran(Execution),
    /// The warm worker cannot run this input or, with `for_good`, any other.
    NeedsFreshProcess {
        for_good: bool,
    },
}

/// Where a program writes.
pub struct Outputs {
    pub stdout: ScratchFile,
    /// The channel on which a function's driver writes.
    pub results: ScratchFile,
    pub(super) stderr: CapturedStream,
}

impl Outputs {
    /// The size of standard output, or of a function's result where that is larger.
    pub(super) fn bytes(&self) -> io::Result<u64> {
        Ok(self.stdout.len()?.max(self.results.len()?))
    }
}

/// After a run, its outputs and its folder hold what the program wrote.
pub struct Worker {
    pub outputs: Outputs,
    setup: Setup,
    arguments: Vec<String>,
    supervisor: Supervisor,
    has_spawned: bool,
    warm: Option<WarmProcess>,
    folder: PathBuf,
    stdin: ScratchFile,
}

impl Execute for Worker {
    fn new(setup: Setup, machine: &Machine) -> io::Result<Self> {
        let supervisor = machine.supervisor()?;
        let folder = supervisor.folder().join("work");
        fs::create_dir(&folder)?;
        let file = || ScratchFile::new(setup.is_large.then(|| supervisor.folder()));
        let stderr_end =
            if setup.keeps_all_stderr { setup.limits.output as usize } else { STDERR_END };
        let outputs =
            Outputs { stdout: file()?, results: file()?, stderr: CapturedStream::new(stderr_end)? };
        let stdin = file()?;
        Ok(Self {
            outputs,
            setup,
            arguments: Vec::new(),
            supervisor,
            has_spawned: false,
            warm: None,
            folder,
            stdin,
        })
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn execute(&mut self, input: &mut RunInput<'_>, cancel: &Cancel) -> Result<Executed, RunError> {
        self.prepare(input.arguments)?;
        if self.setup.start == Start::Warm && self.warm.is_none() {
            self.warm = self.warm_up(cancel)?;
            self.prepare(input.arguments)?;
        }
        self.stdin.fill(|stdin| (input.feed)(stdin, &self.folder))?;
        named_files::lay_out(&self.setup.artifact.named_files, &self.folder, || {
            self.stdin.reader()
        })?;
        match (self.setup.start, self.warm.take()) {
            (Start::Warm, Some(warm)) => self.run_warm(warm, cancel),
            (Start::Warm, None) => Ok(Executed::NeedsFreshProcess { for_good: true }),
            (Start::Metered, _) => self.run_metered(cancel).map(Executed::Ran),
            (Start::Cold(_), _) => self.run_cold(None, None, cancel).map(Executed::Ran),
        }
    }
}

impl Worker {
    /// The folder in which the program runs. It is empty at the start of each run.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Makes a shared worker load the solver of `setup`. `None` where it is of no further use.
    pub(super) fn hand_over(mut self, setup: &Setup) -> Option<Self> {
        self.prepare(&[]).ok()?;
        let mut warm = self.warm.take().filter(|warm| warm.is_fit_for(setup.limits.time))?;
        self.setup = Setup { sharing: Sharing::Inherited, ..setup.clone() };
        // Loading runs none of the solver's code, so only an interrupt has to stop it.
        let has_loaded = self.load_solver(&mut warm, &Cancel::default()).ok()?;
        self.outputs.stderr.take();
        self.warm = Some(warm);
        has_loaded.then_some(self)
    }

    /// Whether it has a warm process that another solver may use.
    pub(super) fn can_be_shared(&self) -> bool {
        self.setup.sharing != Sharing::Never && self.warm.is_some()
    }

    pub(super) fn process(&self) -> Process {
        self.supervisor.process()
    }

    /// Removes all that the last run wrote, and sets the arguments of the next.
    pub(super) fn prepare(&mut self, arguments: &[String]) -> io::Result<()> {
        if self.arguments != arguments {
            // A warm process keeps the arguments that it was started with.
            self.end_warm_process()?;
            self.arguments = arguments.to_vec();
        }
        self.outputs.stdout.clear()?;
        self.outputs.results.clear()?;
        // The folder itself stays, since a warm process stands in it.
        for left in fs::read_dir(&self.folder)? {
            let path = left?.path();
            if fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path)).is_err() {
                // On Windows, a file that an earlier case has left open stays until its process ends.
                self.end_warm_process()?;
                sys::remove_all(&path)?;
            }
        }
        Ok(())
    }

    fn end_warm_process(&mut self) -> io::Result<()> {
        self.warm.take().map_or(Ok(()), |_| self.supervisor.kill().map(drop))
    }

    /// Runs a fresh process. In a dialogue, `pipes` are its standard input and output.
    pub(super) fn run_cold(
        &mut self,
        pipes: Option<(PipeReader, PipeWriter)>,
        control: Option<&Arc<WatchControl>>,
        cancel: &Cancel,
    ) -> Result<Execution, RunError> {
        let start_cost =
            if let Start::Cold(cost) = self.setup.start { cost } else { Duration::ZERO };
        let mut watch = self.watch(self.setup.limits.time + start_cost);
        watch.control = control.cloned();
        self.spawn(pipes.as_ref().map(|(stdin, stdout)| [stdin.handle(), stdout.handle()]), None)?;
        drop(pipes);
        let wake = watch.wait(self.supervisor.handle(), None, &mut self.outputs, cancel)?;
        let mut ended = self.finish(wake)?;
        ended.cpu = ended.cpu.saturating_sub(start_cost);
        Ok(self.execution(ended, wake, &watch)?)
    }

    /// Runs a function in a fresh process, and counts only what the solver's own code uses.
    fn run_metered(&mut self, cancel: &Cancel) -> Result<Execution, RunError> {
        let (mut pipes, driver_ends) = DriverPipes::new()?;
        let mut meter = Meter::new(self.process(), self.watched_limits())?;
        self.spawn(None, Some(driver_ends))?;
        let wake = loop {
            let wake = meter.watch.wait(
                self.supervisor.handle(),
                pipes.open_replies(),
                &mut self.outputs,
                cancel,
            )?;
            if wake != Wake::Spoke {
                break wake;
            }
            meter.mark(&pipes.line())?;
            pipes.go_on();
        };
        let ended = meter.solvers_share(self.finish(wake)?);
        let mut execution = self.execution(ended, wake, &meter.watch)?;
        execution.usage.wall = meter.elapsed();
        Ok(execution)
    }

    /// `None` where the driver has no warm part, or cannot use it for this solver.
    fn warm_up(&mut self, cancel: &Cancel) -> Result<Option<WarmProcess>, RunError> {
        let (pipes, driver_ends) = DriverPipes::new()?;
        self.stdin.fill(|_| Ok(()))?;
        self.spawn(None, Some(driver_ends))?;
        let wake = self.watch(START_TIME).wait(pipes.replies(), None, &mut self.outputs, cancel)?;
        let mut warm = if wake == Wake::Ended {
            WarmProcess::greeted(pipes, self.process().main())
        } else {
            None
        };
        if self.setup.sharing != Sharing::Never
            && let Some(shared) = &mut warm
            && !self.load_solver(shared, cancel)?
        {
            warm = None;
        }
        if warm.is_none() {
            // If it could not even start, the fresh process will say why.
            let _ = self.supervisor.kill();
        }
        self.outputs.stderr.take();
        Ok(warm)
    }

    /// Tells a shared worker its solver, and returns whether it could load that.
    fn load_solver(&mut self, warm: &mut WarmProcess, cancel: &Cancel) -> Result<bool, RunError> {
        let words = self.setup.words_to_load().join("\0");
        self.stdin.fill(|stdin| stdin.write_all(words.as_bytes()))?;
        warm.ask_to_load();
        let wake = self.watch(START_TIME).wait(warm.replies(), None, &mut self.outputs, cancel)?;
        Ok(wake == Wake::Ended && warm.has_loaded())
    }

    fn run_warm(&mut self, mut warm: WarmProcess, cancel: &Cancel) -> Result<Executed, RunError> {
        let mut watch = self.watch(self.setup.limits.time);
        warm.request();
        let wake = watch.wait(warm.replies(), None, &mut self.outputs, cancel)?;
        let as_watched =
            Ended { exit: Exit::Code(0), cpu: watch.check.cpu, memory_kb: watch.check.peak_kb };
        let (ended, keep) = match (wake == Wake::Ended).then(|| warm.reply()) {
            None => (as_watched, false),
            Some(Reply::Ended { ended, keep }) => (ended, keep),
            Some(Reply::Cold) => return Ok(Executed::NeedsFreshProcess { for_good: true }),
            Some(Reply::Lost) => return Ok(Executed::NeedsFreshProcess { for_good: false }),
        };
        // What the processes that a case leaves behind have used is missing from the reply.
        let has_leftovers = wake == Wake::Ended && !keep;
        let usage_is_approximate = warm.runs_cases_in_process() || has_leftovers;
        let head_start = warm.head_start();
        if keep {
            self.warm = Some(warm);
        } else {
            self.supervisor.kill()?;
        }
        let execution = self.execution(ended, wake, &watch)?;
        Ok(Executed::Ran(Execution { usage_is_approximate, head_start, ..execution }))
    }

    /// Standard input and output are the worker's files, unless `pipes` take their place.
    fn spawn(
        &mut self,
        pipes: Option<[Handle<'_>; 2]>,
        driver: Option<DriverEnds>,
    ) -> io::Result<()> {
        let [stdin, stdout] = pipes.unwrap_or([self.stdin.handle(), self.outputs.stdout.handle()]);
        let mut channels = Vec::new();
        if self.setup.artifact.style == Style::Function {
            channels.push((RESULTS_CHANNEL, self.outputs.results.handle()));
        }
        channels.extend(driver.iter().flat_map(DriverEnds::channels));
        // The supervisor keeps the first policy, which is long to send.
        let spawn = spawn::command(&self.setup, &self.arguments, &self.folder, !self.has_spawned);
        self.has_spawned = true;
        self.supervisor.spawn(
            spawn,
            &Streams { stdin, stdout, stderr: self.outputs.stderr.writer(), channels },
        )
    }

    fn finish(&self, wake: Wake) -> io::Result<Ended> {
        if wake == Wake::Ended { self.supervisor.wait() } else { self.supervisor.kill() }
    }

    /// The limits, with what the runtime may hold beside the heap.
    pub(super) fn watched_limits(&self) -> Limits {
        Limits { memory: self.setup.memory_ceiling(), ..self.setup.limits }
    }

    fn watch(&self, time: Duration) -> Watch {
        Watch::start(self.process(), Limits { time, ..self.watched_limits() })
    }

    fn execution(&mut self, ended: Ended, wake: Wake, watch: &Watch) -> io::Result<Execution> {
        let ending = match (wake, ended.exit) {
            (Wake::Over(resource), _) => Ending::Stopped(resource),
            (_, Exit::Crash(crash)) => Ending::Crashed(crash),
            (_, Exit::Code(code)) => Ending::Exited(code),
        };
        // The system gives the peak of the largest process, and the watch has seen their sum.
        let seen_kb = if wake == Wake::Over(Resource::Memory) { watch.check.peak_kb } else { 0 };
        let stderr = self.outputs.stderr.take();
        if let Some(file) = named_files::written(&self.setup.artifact.named_files, &self.folder) {
            let mut file = file.take(self.setup.limits.output + 1);
            self.outputs.stdout.fill(|stdout| io::copy(&mut file, stdout).map(drop))?;
        }
        // The output of a program that was stopped may be huge, and is only shown.
        if wake == Wake::Ended {
            self.outputs.stdout.restore_line_ends()?;
        }
        Ok(Execution {
            ending,
            usage: Usage {
                cpu: ended.cpu,
                wall: watch.elapsed(),
                memory_kb: ended.memory_kb.max(seen_kb),
            },
            output_bytes: self.outputs.bytes()?,
            stderr: Excerpt::from_ends(&stderr.head, &stderr.tail, stderr.len),
            usage_is_approximate: false,
            head_start: Duration::ZERO,
        })
    }
}
