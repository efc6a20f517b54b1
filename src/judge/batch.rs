//! Runs a solver on many inputs as fast as it can go. What it finds is for a [`Judge`] to confirm.
//!
//! [`Judge`]: super::Judge

use std::fs;
use std::io::Write;
use std::time::Duration;

use super::{JudgeError, Program, RunContext, call};
use crate::check;
use crate::model::{Ending, Execution, MB, Style, Verdict};
use crate::run::{Attempt, InputSize, RunInput, Runner};
use crate::sys::Cancel;
use crate::text::value::{Value, ValueError};

/// What takes longer than this is left to a judge, so that a hang costs little here.
const BATCH_TIME_LIMIT: Duration = Duration::from_millis(500);
/// How long a run of many calls should take: long enough to pay for its start.
const BATCH_DURATION: Duration = Duration::from_millis(60);

/// The last line of a driver that cannot give a further call fresh state.
const ONE_AT_A_TIME: &[u8] = b"!alone\n";

/// The file in its folder to which a traced build writes a line for each input.
const TRACE_FILE: &str = ".banrye-trace";
const MOST_TRACE_BYTES: u64 = 64 * MB;

/// An input that is not stored.
#[derive(Debug, Clone)]
pub struct Input {
    /// As it would stand in a case's file.
    pub text: String,
    /// A function's arguments as canonical JSON, one a line, where `text` spells them otherwise.
    canonical: Option<String>,
}

impl Input {
    /// `text` is a program's input, or a function's arguments as canonical JSON, one a line.
    pub fn new(text: String) -> Self {
        Self { text, canonical: None }
    }

    /// `text` has a function's arguments in any spelling.
    pub fn parse(text: String) -> Result<Self, ValueError> {
        let lines = Value::parse_all(&text)?.iter().map(|value| format!("{value}\n")).collect();
        Ok(Self { canonical: Some(lines).filter(|lines| *lines != text), text })
    }

    pub(super) fn is_canonical(&self) -> bool {
        self.canonical.is_none()
    }

    /// Each of a function's arguments, as canonical JSON.
    pub(super) fn arguments(&self) -> Vec<&str> {
        let text = self.canonical.as_ref().unwrap_or(&self.text);
        let (mut arguments, mut start) = (Vec::new(), 0);
        // This is quicker than `lines`, and a search comes here twice for each try.
        for end in memchr::memchr_iter(b'\n', text.as_bytes()) {
            arguments.push(&text[start..end]);
            start = end + 1;
        }
        arguments.extend((start < text.len()).then(|| &text[start..]));
        arguments
    }
}

/// What the solver gave, or the verdict that kept it from giving anything.
pub type Answer = Result<Vec<u8>, Verdict>;

/// It belongs to one thread.
pub struct BatchRunner<'a> {
    runner: Runner<'a>,
    calls_in_a_run: usize,
    /// Under `--cold`, and where the driver asks for it, each call gets a process of its own.
    is_one_at_a_time: bool,
    /// The CPU time that an answer took on average in the latest run.
    pub cpu_per_answer: Duration,
}

/// One run of a batch.
struct BatchRun {
    execution: Execution,
    fault: Option<Verdict>,
    /// A program's output, or a line for each call that a function has answered.
    answers: Vec<u8>,
}

impl<'a> BatchRunner<'a> {
    pub fn new(context: &'a RunContext, program: &Program, cancel: Cancel) -> Self {
        Self::with_time_limit(context, program, cancel, BATCH_TIME_LIMIT)
    }

    /// The program's own limit holds where that is lower.
    pub fn with_time_limit(
        context: &'a RunContext,
        program: &Program,
        cancel: Cancel,
        limit: Duration,
    ) -> Self {
        let mut runner = program.runner(context, &cancel);
        runner.limits.time = runner.limits.time.min(limit);
        runner.only_screens = true;
        let is_one_at_a_time = context.run_options.cold;
        Self { runner, calls_in_a_run: 1, is_one_at_a_time, cpu_per_answer: Duration::ZERO }
    }

    pub fn time_limit(&self) -> Duration {
        self.runner.limits.time
    }

    /// From now on the program runs in a new process, whose hashing has this seed.
    pub fn reseed(&mut self, seed: u32) {
        self.runner.seed = seed;
    }

    /// What a traced build has recorded in the latest run, for each input that it got through.
    pub fn traces(&self) -> Vec<Vec<u64>> {
        let file = self.runner.latest_worker().map(|worker| worker.folder().join(TRACE_FILE));
        // A link or a pipe in its place could lead anywhere, or block.
        let is_plain = |it: fs::Metadata| it.is_file() && it.len() <= MOST_TRACE_BYTES;
        let file = file.filter(|file| fs::symlink_metadata(file).is_ok_and(is_plain));
        let text = file.and_then(|file| fs::read_to_string(file).ok()).unwrap_or_default();
        let numbers = |line: &str| line.split(' ').filter_map(|it| it.parse().ok()).collect();
        text.lines().map(numbers).collect()
    }

    /// Answers the first of `inputs`, and as many more as fit one short run.
    /// `expected` has an entry for each input, or none.
    pub fn answer_some(
        &mut self,
        inputs: &[Input],
        expected: &[Option<&[u8]>],
    ) -> Result<Vec<Answer>, JudgeError> {
        if self.runner.artifact.style == Style::Stdio {
            let run = self.run(&inputs[0].text)?;
            self.cpu_per_answer = run.execution.usage.cpu;
            return Ok(vec![run.fault.map_or(Ok(run.answers), Err)]);
        }
        let requests = self.requests(&inputs[..self.calls_in_a_run.min(inputs.len())], expected);
        let count = requests.len();
        if count == 0 {
            return Ok(vec![Err(Verdict::Je)]);
        }
        let stdin: String = requests.iter().map(|request| request.line.as_str()).collect();
        let BatchRun { execution, fault, answers } = self.run(&stdin)?;
        if count > 1 && answers.ends_with(ONE_AT_A_TIME) {
            (self.is_one_at_a_time, self.calls_in_a_run) = (true, 1);
            return self.answer_some(inputs, expected);
        }
        let lines =
            answers.split_inclusive(|&byte| byte == b'\n').filter(|line| line.ends_with(b"\n"));
        let answer = |(line, request): (&[u8], &call::Request)| match call::is_misfit(line) {
            true => Err(Verdict::Je),
            false => Ok(request.answer(line.to_vec(), &self.runner.artifact)),
        };
        let mut answers: Vec<Answer> = lines.zip(&requests).map(answer).collect();

        let has_ended = !matches!(execution.ending, Ending::Stopped(_));
        if let Some(verdict) =
            fault.filter(|&verdict| answers.len() == count || (has_ended && verdict != Verdict::Re))
        {
            // Any of the calls may be to blame, or only their sum.
            self.calls_in_a_run = 1;
            return if count == 1 {
                Ok(vec![Err(verdict)])
            } else {
                self.answer_some(inputs, expected)
            };
        }
        if answers.len() < count {
            answers.push(Err(fault.unwrap_or(Verdict::Re)));
        }
        self.cpu_per_answer = execution.usage.cpu / answers.len() as u32;
        if !self.is_one_at_a_time {
            let duration = BATCH_DURATION.min(self.time_limit() / 8);
            let pace = duration.div_duration_f64(execution.usage.wall) * answers.len() as f64;
            self.calls_in_a_run =
                (pace as usize).clamp(1, self.calls_in_a_run.saturating_mul(8).min(1 << 16));
        }
        Ok(answers)
    }

    /// They end before the first input that does not fit the function.
    fn requests(&self, inputs: &[Input], expected: &[Option<&[u8]>]) -> Vec<call::Request> {
        let artifact = &self.runner.artifact;
        let wants_expected = call::wants_expected(artifact);
        let call = |(at, input): (usize, &Input)| {
            let known = expected.get(at).copied().flatten().filter(|_| wants_expected);
            let known = known.and_then(|bytes| Value::parse(str::from_utf8(bytes).ok()?).ok());
            call::request(&input.arguments(), known.as_ref(), artifact).ok()
        };
        inputs.iter().enumerate().map_while(call).collect()
    }

    /// The run is not confirmed, since a judge runs whatever it finds again.
    fn run(&mut self, stdin: &str) -> Result<BatchRun, JudgeError> {
        let is_function = self.runner.artifact.style == Style::Function;
        let mut input = RunInput {
            feed: &mut |file, _| file.write_all(stdin.as_bytes()),
            arguments: &[],
            size: InputSize::Unmeasured,
        };
        let run = self.runner.run(Attempt::Quick, &mut input)?;
        let outputs = &run.worker.outputs;
        let answers =
            if is_function { outputs.results.bytes()? } else { outputs.stdout.bytes()? };
        let execution = run.execution;
        let fault = check::fault(&execution, self.runner.limits, &self.runner.artifact);
        Ok(BatchRun { execution, fault: fault.map(|(verdict, _)| verdict), answers })
    }
}
