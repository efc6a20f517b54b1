//! Judges one solver on one case at a time, and decides which run of it to believe.

use std::io::Cursor;
use std::sync::Arc;
use std::time::Duration;

use super::hearing::Hearing;
use super::ruling::{Ruling, Trouble};
use super::{Court, Input, Program, Trial};
use crate::model::{Artifact, Ending, Execution, Limits, Resource, Settings, Verdict};
use crate::run::{Setup, Start, Worker};
use crate::sys::Cancel;

/// After a failure that took this long, running the next case twice would cost more than a start.
const SLOW: Duration = Duration::from_millis(300);

/// Belongs to one thread.
pub struct Judge<'a> {
    court: &'a Court,
    cancel: Cancel,
    artifact: Arc<Artifact>,
    settings: &'a Settings,
    limits: Limits,
    workers: Vec<Worker>,
    can_be_warm: bool,
    last_failed_slowly: bool,
}

impl<'a> Judge<'a> {
    pub fn new(court: &'a Court, program: &Program, settings: &'a Settings) -> Self {
        Self {
            court,
            cancel: court.cancel.clone(),
            artifact: Arc::clone(&program.artifact),
            settings,
            limits: program.limits,
            workers: Vec::new(),
            can_be_warm: program.artifact.warm.is_some() && !court.manner.cold,
            last_failed_slowly: false,
        }
    }

    /// Heeds `cancel` in place of the court's.
    pub fn until(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// The solver's answer to `input`, or the ruling on a run that gave none.
    pub fn solve(&mut self, input: &Input) -> Result<Result<Vec<u8>, Box<Ruling>>, Trouble> {
        let ruling = self.judge(&mut Trial::of(input, None)).ok_or(Trouble::Cancelled)?;
        Ok(if ruling.verdict == Verdict::Na {
            Ok(ruling.answer.unwrap_or_default())
        } else {
            Err(Box::new(ruling))
        })
    }

    /// The checker's word on an answer that the solver has already given.
    pub fn review(&mut self, trial: &mut Trial, answer: Vec<u8>) -> Result<Verdict, Trouble> {
        Ok(Hearing::new(trial, &self.artifact, self.settings)?.check(Cursor::new(answer))?.verdict)
    }

    /// `None` if it was cancelled.
    pub fn judge(&mut self, trial: &mut Trial) -> Option<Ruling> {
        let ruling = Hearing::new(trial, &self.artifact, self.settings)
            .and_then(|mut hearing| self.decide(&mut hearing));
        match ruling {
            Ok(ruling) => {
                self.last_failed_slowly = ruling.verdict != Verdict::Ac && ruling.usage.wall > SLOW;
                Some(ruling)
            }
            Err(Trouble::Cancelled) => None,
            Err(trouble) => Some(Ruling::judge_error(trouble.to_string())),
        }
    }

    /// A failure on the warm path is only reported once a fresh process has repeated it.
    fn decide(&mut self, hearing: &mut Hearing<'_>) -> Result<Ruling, Trouble> {
        let mut unconfirmed = None;
        if self.can_be_warm && !self.last_failed_slowly {
            match self.attempt(hearing, Start::Warm) {
                Ok((ruling, execution)) if self.stands(&ruling, &execution) => return Ok(ruling),
                Ok((ruling, execution)) => unconfirmed = (!execution.is_rough).then_some(ruling),
                Err(Trouble::NotWarm { for_good }) => self.can_be_warm = !for_good,
                Err(trouble) => return Err(trouble),
            }
        }
        let cold = Start::Cold(self.court.start_cost(&self.artifact));
        let (mut ruling, _) = self.attempt(hearing, cold)?;
        // The warm time is the sharper one: nothing had to be taken off it for the start.
        if let Some(warm) = unconfirmed
            .filter(|warm| warm.verdict == ruling.verdict && warm.verdict != Verdict::Tle)
        {
            ruling.usage.cpu = warm.usage.cpu;
        }
        Ok(ruling)
    }

    /// Whether a fresh process could not rule otherwise than this warm run did.
    fn stands(&self, ruling: &Ruling, execution: &Execution) -> bool {
        let is_well_within = execution.usage.cpu < self.limits.time / 4
            && execution.usage.memory_kb * 1024
                < self.limits.memory / 2 + self.artifact.allowance.overhead;
        match ruling.verdict {
            Verdict::Ac | Verdict::Na => !execution.is_rough || is_well_within,
            // A forked process is no slower than a fresh one, and this wait is the longest.
            Verdict::Tle => {
                !execution.is_rough
                    && matches!(execution.ending, Ending::Stopped(Resource::Cpu | Resource::Wall))
            }
            _ => false,
        }
    }

    fn attempt(
        &mut self,
        hearing: &mut Hearing<'_>,
        start: Start,
    ) -> Result<(Ruling, Execution), Trouble> {
        let is_large = hearing.bytes() > Setup::LARGE;
        let found = self
            .workers
            .iter()
            .position(|worker| (worker.setup.start, worker.setup.is_large) == (start, is_large));
        // Taken out, so that one that fails is not used again.
        let mut worker = match found {
            Some(index) => self.workers.swap_remove(index),
            None => {
                Worker::new(Setup { is_large, ..Setup::new(&self.artifact, self.limits, start) })?
            }
        };
        let execution = worker.run(|stdin| hearing.feed(stdin), &self.cancel)?;
        let ruling = hearing.rule(&worker, &execution)?;
        self.workers.push(worker);
        Ok((ruling, execution))
    }
}
