//! A solver that another is compared with, and how long it is waited for.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::supply::Size;
use crate::judge::{
    Answer, BatchRunner, Input, Judge, JudgeError, LoadedCase, Outcome, Program, RunContext,
};
use crate::model::{Problem, Verdict};
use crate::sys::Cancel;

/// After so many time-outs on inferred inputs, a reference gets a shorter limit.
const HANGS_BEFORE_SHORT_LIMIT: u32 = 2;
/// That limit is so many times what its slowest small input took, and no less than the floor.
const SHORT_LIMIT_FACTOR: u32 = 5;
const SHORT_LIMIT_FLOOR: Duration = Duration::from_millis(50);
/// An input of up to so many bytes is small in that sense.
const SMALL_BYTES: usize = 256;
/// So many inferred inputs must time out before their length is blamed, since any may be illegal.
const TIME_OUTS_TO_BLAME_LENGTH: u32 = 3;

#[derive(Clone)]
pub struct Reference {
    pub program: Program,
    /// Whether its word alone counts against the solver's.
    pub is_trusted: bool,
    /// All threads and phases share it, so that each need not learn it by waiting.
    timings: Arc<Mutex<Timings>>,
}

impl Reference {
    pub fn new(program: Program, is_trusted: bool) -> Self {
        Self { program, is_trusted, timings: Arc::default() }
    }
}

/// Why a reference gave no answer.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoAnswer {
    Crashed,
    /// It broke a limit.
    TooSlow,
    /// It would take too long, or there is no reference.
    NotAsked,
}

pub type Reply = Result<Vec<u8>, NoAnswer>;

fn reply(answer: Answer) -> Reply {
    match answer {
        Ok(answer) if !answer.starts_with(b"!result ") => Ok(answer),
        Err(Verdict::Tle | Verdict::Mle | Verdict::Ole) => Err(NoAnswer::TooSlow),
        _ => Err(NoAnswer::Crashed),
    }
}

/// Lets another thread stop a comparison.
#[derive(Clone, Default)]
pub struct StopConditions {
    pub everything: Cancel,
    waiting: Cancel,
}

impl StopConditions {
    pub fn stop(&self) {
        self.everything.set();
        self.stop_waiting();
    }

    /// Stops waiting for a slow reference, but still lets a failure be confirmed.
    pub fn stop_waiting(&self) {
        self.waiting.set();
    }
}

/// It belongs to one thread.
pub struct ReferenceRunner<'a> {
    pub reference: Reference,
    /// The outcome of its latest run as a stored case.
    pub latest: Option<Outcome>,
    context: &'a RunContext,
    cancel: Cancel,
    batch: BatchRunner<'a>,
    judge: Judge<'a>,
    /// This runs an input that the reference did not answer quickly. The end of the search stops
    /// it.
    patient_judge: Judge<'a>,
    is_inferred: bool,
}

/// What is known of how long a reference takes.
#[derive(Default)]
struct Timings {
    /// Large inputs of this length and more are not put to it.
    too_long: Option<usize>,
    longest_answered: usize,
    /// The time-outs on inputs longer than that.
    longer_time_outs: u32,
    hangs: u32,
    slowest_small: Option<Duration>,
}

impl<'a> ReferenceRunner<'a> {
    pub fn new(
        context: &'a RunContext,
        problem: &'a Problem,
        reference: Reference,
        is_inferred: bool,
        stop: &StopConditions,
    ) -> Self {
        let (program, cancel) = (&reference.program, stop.everything.clone());
        Self {
            batch: BatchRunner::new(context, program, cancel.clone()),
            judge: Judge::with_cancel(context, problem, program, &cancel),
            patient_judge: Judge::with_cancel(context, problem, program, &stop.waiting),
            reference,
            latest: None,
            context,
            cancel,
            is_inferred,
        }
    }

    /// Its replies to the first few inputs. It gets its whole time limit only for a small input that
    /// is known to be legal.
    pub fn reply_to_some(
        &mut self,
        inputs: &[Input],
        size: Size,
    ) -> Result<Vec<Reply>, JudgeError> {
        self.shorten_limit_if_it_hangs();
        let too_long = self
            .reference
            .timings
            .lock()
            .too_long
            .filter(|_| size != Size::Small)
            .unwrap_or(usize::MAX);
        let short_enough = inputs.iter().take_while(|input| input.text.len() < too_long).count();
        if short_enough == 0 {
            return Ok(vec![Err(NoAnswer::NotAsked)]);
        }
        let answers = self.batch.answer_some(&inputs[..short_enough], &[])?;
        let mut replies: Vec<_> = answers.into_iter().map(reply).collect();
        for (reply, input) in replies.iter_mut().zip(inputs) {
            if *reply == Err(NoAnswer::TooSlow) && size == Size::Small && !self.is_inferred {
                *reply = self.reply_patiently(input)?;
            }
        }
        let mut timings = self.reference.timings.lock();
        for (reply, input) in replies.iter().zip(inputs) {
            let length = input.text.len();
            match reply {
                Ok(_) => timings.note_answer(length, self.batch.cpu_per_answer),
                Err(NoAnswer::TooSlow) => {
                    timings.note_time_out(length, self.is_inferred && size != Size::Huge)
                }
                Err(_) => {}
            }
        }
        Ok(replies)
    }

    /// Its reply if that comes quickly.
    pub fn reply_quickly(&mut self, input: &Input) -> Result<Reply, JudgeError> {
        Ok(reply(self.batch.answer_some(std::slice::from_ref(input), &[])?.remove(0)))
    }

    /// Its reply as to a stored case.
    pub fn reply_carefully(&mut self, input: &Input) -> Result<Reply, JudgeError> {
        let outcome = self.judge.judge(&mut LoadedCase::of(input, None));
        self.keep(outcome)
    }

    /// Works like [`Self::reply_carefully`], but is cancelled when the search ends.
    pub fn reply_patiently(&mut self, input: &Input) -> Result<Reply, JudgeError> {
        let outcome = self.patient_judge.judge(&mut LoadedCase::of(input, None));
        self.keep(outcome)
    }

    /// Whether its latest run as a stored case took at most half of its limits.
    pub fn had_headroom(&self) -> bool {
        let limits = self.reference.program.limits;
        let memory = limits.memory / 2 + self.reference.program.artifact.allowance.overhead;
        self.latest.as_ref().is_some_and(|Outcome { usage, .. }| {
            usage.cpu <= limits.time / 2 && usage.memory_kb * 1024 <= memory
        })
    }

    fn keep(&mut self, outcome: Option<Outcome>) -> Result<Reply, JudgeError> {
        let outcome = self.latest.insert(outcome.ok_or(JudgeError::Cancelled)?);
        Ok(reply(match outcome.verdict {
            Verdict::Na => Ok(outcome.answer.clone().unwrap_or_default()),
            verdict => Err(verdict),
        }))
    }

    fn shorten_limit_if_it_hangs(&mut self) {
        let limit = self.reference.timings.lock().short_limit();
        if let Some(limit) = limit.filter(|&limit| limit < self.batch.time_limit()) {
            let (program, cancel) = (&self.reference.program, self.cancel.clone());
            self.batch = BatchRunner::with_time_limit(self.context, program, cancel, limit);
        }
    }
}

impl Timings {
    fn note_answer(&mut self, length: usize, cpu: Duration) {
        if length <= SMALL_BYTES {
            self.slowest_small = self.slowest_small.max(Some(cpu));
        }
        if length > self.longest_answered {
            (self.longest_answered, self.longer_time_outs) = (length, 0);
            self.too_long = self.too_long.filter(|&too_long| too_long > length);
        }
    }

    fn note_time_out(&mut self, length: usize, may_be_illegal: bool) {
        let is_longer = length > self.longest_answered;
        self.longer_time_outs += u32::from(is_longer);
        self.hangs += u32::from(may_be_illegal);
        if !may_be_illegal || (is_longer && self.longer_time_outs >= TIME_OUTS_TO_BLAME_LENGTH) {
            self.too_long = Some(self.too_long.map_or(length, |known| known.min(length)));
        }
    }

    fn short_limit(&self) -> Option<Duration> {
        let slowest = self.slowest_small.filter(|_| self.hangs >= HANGS_BEFORE_SHORT_LIMIT)?;
        Some((slowest * SHORT_LIMIT_FACTOR).max(SHORT_LIMIT_FLOOR))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hangs_shorten_the_limit_and_only_several_long_ones_blame_the_length() {
        let mut timings = Timings::default();
        timings.note_answer(20, Duration::from_millis(30));
        timings.note_time_out(10, true);
        assert_eq!(timings.short_limit(), None);
        timings.note_time_out(900, true);
        timings.note_time_out(800, true);
        assert_eq!(
            (timings.short_limit(), timings.too_long),
            (Some(Duration::from_millis(150)), None)
        );
        timings.note_time_out(700, true);
        assert_eq!(timings.too_long, Some(700));
        timings.note_answer(750, Duration::ZERO);
        assert_eq!(timings.too_long, None);
    }
}
