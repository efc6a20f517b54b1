//! The solver against its references, on one thread: a quick look at many inputs, and a careful one
//! at a single input.

use std::borrow::Cow;

use super::Stress;
use super::corpus;
use super::decision::{Decision, Rules};
use super::findings::{Candidate, Confirmed, Doubt, Finding};
use super::phases::{Method, Phase};
use super::reference::{NoAnswer, Reference, ReferenceRunner, Reply, StopConditions};
use super::sanitizer::Report;
use super::supply::Size;
use crate::judge::{Answer, BatchRunner, Input, Judge, JudgeError, LoadedCase};
use crate::judge::{Outcome, ValidatorRunner};
use crate::message::Message;
use crate::model::Verdict;
use crate::run::Attempt;

/// One batch in so many is screened against another reference than the first, which may share the
/// solver's mistake.
const TURN_OF_OTHERS: u64 = 5;

/// The quick look's result for one input.
pub struct Screened {
    /// The input's place in its batch.
    pub at: usize,
    pub finding: Finding,
    /// What the solver did on it, where the phase is steered.
    pub features: Vec<u64>,
    /// Why a validator rejected it.
    pub rejection: Option<Message>,
}

impl Screened {
    fn new(at: usize, finding: Finding) -> Self {
        Self { at, finding, features: Vec::new(), rejection: None }
    }
}

/// Takes the result for one input, and tells whether to go on.
type OnScreened<'f, 'a> = dyn FnMut(&mut Comparison<'a>, Screened) -> Result<bool, JudgeError> + 'f;

pub struct Comparison<'a> {
    phase: Phase,
    rules: Rules,
    validator: ValidatorRunner<'a>,
    /// Runs the phase's build of the solver on many inputs at once.
    batch: BatchRunner<'a>,
    /// Runs the plain build on one input, as on a stored case.
    judge: Judge<'a>,
    /// Runs the build with sanitizers or overflow checks on one input.
    checked_judge: Option<Judge<'a>>,
    references: Vec<ReferenceRunner<'a>>,
    /// The reference that answers all inputs of this batch. The others are asked on a difference.
    screen: usize,
    /// Whether the solver is compared with other runs of itself.
    is_own_reference: bool,
    is_interactive: bool,
    /// Whether each warm run of the solver has a process of its own.
    forks: bool,
}

/// What one careful run of the solver comes to.
struct Judged {
    decision: Decision,
    outcome: Outcome,
    needs_checked_build: bool,
}

impl<'a> Comparison<'a> {
    pub fn new(stress: &'a Stress<'_>, phase: &Phase, stop: &StopConditions) -> Self {
        let &Stress { context, problem, solver, inputs, .. } = stress;
        let cancel = &stop.everything;
        let mut references = stress.references.to_vec();
        let is_own_reference = phase.method == Method::Repeated && references.is_empty();
        if is_own_reference {
            references.push(Reference::new(solver.clone(), true));
        }
        let is_inferred = inputs.is_inferred();
        let rules = Rules {
            is_inferred,
            is_relaxed: phase.stage > 0 && inputs.is_guess(),
            needs_checker: inputs.needs_checker(problem).is_some(),
            largest_answer: inputs.guess().and_then(|it| it.largest_answer),
            promises_answer: inputs.guess().is_some_and(|it| it.promised_answer().is_some()),
            has_tolerance: inputs.inference().is_some_and(|it| it.tolerance.is_some()),
            trusted: references.iter().map(|reference| reference.is_trusted).collect(),
        };
        let start = |it| ReferenceRunner::new(context, problem, it, is_inferred, stop);
        let judge = |program| Judge::with_cancel(context, problem, program, cancel);
        let build = phase.build.as_deref();
        Self {
            phase: phase.clone(),
            rules,
            validator: inputs.validators.runner(context, cancel),
            batch: BatchRunner::new(context, build.unwrap_or(solver), cancel.clone()),
            judge: judge(solver),
            checked_judge: build.filter(|_| phase.method == Method::Checked).map(judge),
            references: references.into_iter().map(start).collect(),
            screen: 0,
            is_own_reference,
            forks: solver.artifact.forks(),
            is_interactive: solver.interactor.is_some(),
        }
    }

    /// Sets all that differs between batches. It depends on the batch's number alone.
    pub fn start_batch(&mut self, number: u64) {
        let others = self.references.len().saturating_sub(1) as u64;
        let is_their_turn = others > 0 && number % TURN_OF_OTHERS == TURN_OF_OTHERS - 1;
        self.screen =
            if is_their_turn { 1 + (number / TURN_OF_OTHERS % others) as usize } else { 0 };
        if self.phase.method == Method::Repeated {
            self.batch.reseed(number as u32 + 1);
            self.judge.reseed(number as u32 + 1);
        }
    }

    /// The inputs that a validator rejects are reported first, and then the others in order.
    pub fn screen(
        &mut self,
        inputs: &[Input],
        size: Size,
        on_screened: &mut OnScreened<'_, 'a>,
    ) -> Result<(), JudgeError> {
        let mut places = Vec::new();
        for (at, rejection) in self.validator.rejections(inputs)?.into_iter().enumerate() {
            if rejection.is_none() {
                places.push(at);
            } else if !on_screened(
                self,
                Screened { rejection, ..Screened::new(at, Finding::Rejected) },
            )? {
                return Ok(());
            }
        }
        let legal: Cow<'_, [Input]> = match places.len() == inputs.len() {
            true => inputs.into(),
            false => places.iter().map(|&at| inputs[at].clone()).collect(),
        };
        let (mut done, mut replies) = (0, Vec::new());
        while done < legal.len() {
            if replies.is_empty() {
                replies = match self.references.get_mut(self.screen) {
                    Some(reference) => reference.reply_to_some(&legal[done..], size)?,
                    None => vec![Err(NoAnswer::NotAsked); legal.len() - done],
                };
            }
            let inputs = &legal[done..done + replies.len()];
            let answers = self.answer_some(inputs, &replies, size)?;
            let is_steered = self.phase.method == Method::Steered;
            let mut traces = if is_steered { self.batch.traces() } else { Vec::new() }.into_iter();
            for ((answer, reply), input) in answers.iter().zip(&replies).zip(inputs) {
                let finding = match answer {
                    Some(answer) => self.compare(input, answer, reply, size)?,
                    None => Finding::Skipped,
                };
                let mut screened = Screened::new(places[done], finding);
                if is_steered && let Some(Ok(answer)) = answer {
                    screened.features = corpus::features(traces.next(), answer);
                }
                if !on_screened(self, screened)? {
                    return Ok(());
                }
                done += 1;
            }
            replies.drain(..answers.len());
        }
        Ok(())
    }

    /// The solver's answers to the first few inputs. `None` stands for one that it is not given.
    fn answer_some(
        &mut self,
        inputs: &[Input],
        replies: &[Reply],
        size: Size,
    ) -> Result<Vec<Option<Answer>>, JudgeError> {
        let looks_legal = |reply: &&Reply| match reply {
            Err(NoAnswer::Crashed) => !self.rules.is_inferred,
            Err(NoAnswer::TooSlow) => !self.rules.is_inferred || size == Size::Huge,
            Ok(_) | Err(NoAnswer::NotAsked) => true,
        };
        let expected = replies.iter().take_while(looks_legal).map(|reply| reply.as_deref().ok());
        let expected: Vec<_> = expected.collect();
        if expected.is_empty() {
            return Ok(vec![None]);
        }
        if self.is_interactive {
            return Ok(vec![Some(answer_of(&self.judge_plainly(&inputs[0], None)?))]);
        }
        let answers = self.batch.answer_some(&inputs[..expected.len()], &expected)?;
        Ok(answers.into_iter().map(Some).collect())
    }

    fn compare(
        &mut self,
        input: &Input,
        answer: &Answer,
        reply: &Reply,
        size: Size,
    ) -> Result<Finding, JudgeError> {
        match (answer, reply) {
            // The interactor knows what is right, so it needs no reference.
            (Ok(_), _) if self.is_interactive => return Ok(Finding::Passed),
            (Ok(_), Err(NoAnswer::TooSlow | NoAnswer::NotAsked)) => return Ok(Finding::Unchecked),
            (Ok(answer), Ok(expected))
                if review(&mut self.judge, input, expected, answer)? == Verdict::Ac =>
            {
                return Ok(Finding::Passed);
            }
            // What the checks cost is not the solver's doing.
            (Err(verdict), _) if self.checked_judge.is_some() && *verdict != Verdict::Re => {
                return Ok(Finding::Unchecked);
            }
            // Only a careful run gives the references enough time for such an input.
            (Err(verdict), Ok(_) | Err(NoAnswer::TooSlow | NoAnswer::NotAsked))
                if size == Size::Huge && !self.references.is_empty() =>
            {
                return Ok(Finding::Failed(*verdict));
            }
            _ => {}
        }
        let mut replies = Vec::new();
        for (at, reference) in self.references.iter_mut().enumerate() {
            let is_known = at == self.screen;
            replies.push(if is_known { reply.clone() } else { reference.reply_quickly(input)? });
        }
        Ok(self.decide(input, answer, &replies, true)?.finding)
    }

    pub fn is_rejected(&mut self, input: &Input) -> Result<bool, JudgeError> {
        Ok(self.validator.rejections(std::slice::from_ref(input))?[0].is_some())
    }

    /// Judges the input as a stored case would be, and asks every reference.
    pub fn confirm(&mut self, candidate: Candidate, size: Size) -> Result<Confirmed, JudgeError> {
        let input = &candidate.input;
        let mut replies = Vec::new();
        for (at, reference) in self.references.iter_mut().enumerate() {
            let has_full_time = at == self.screen && size == Size::Small && !self.rules.is_inferred;
            let is_slow =
                !has_full_time && reference.reply_quickly(input)? == Err(NoAnswer::TooSlow);
            replies.push(if is_slow {
                Err(NoAnswer::TooSlow)
            } else {
                reference.reply_carefully(input)?
            });
        }
        // A failure in a warm runtime would have to be repeated, which for a TLE takes long.
        let is_fresh = size == Size::Huge || !self.forks;
        self.judge.first_attempt = if is_fresh { Attempt::Fresh } else { Attempt::Quick };
        let mut judged = self.judge_against(input, &replies)?;
        let lacks_answers =
            matches!(judged.decision.finding, Finding::Undecided(Doubt::Crash | Doubt::OverLimit));
        if lacks_answers && size == Size::Huge {
            for (reference, reply) in self.references.iter_mut().zip(&mut replies) {
                if reply.is_err() {
                    *reply = reference.reply_patiently(input).unwrap_or(Err(NoAnswer::TooSlow));
                }
            }
            if judged.needs_checked_build {
                judged = self.judge_against(input, &replies)?;
            } else {
                judged.decision = self.decide_on_outcome(input, &judged.outcome, &replies)?;
            }
        }

        let Judged {
            decision: Decision { mut finding, expected },
            mut outcome,
            needs_checked_build,
        } = judged;
        if finding == Finding::ReferenceFailed {
            outcome = self.references[0].latest.take().unwrap_or(outcome);
            if self.is_own_reference {
                finding = Finding::Failed(outcome.verdict);
            }
        }
        let ids = self.references.iter().map(|it| it.reference.program.solver.id.clone());
        Ok(Confirmed {
            finding,
            outcome,
            expected: expected.and_then(|at| replies[at].clone().ok()),
            replies: ids.zip(replies).collect(),
            needs_checked_build,
            candidate,
        })
    }

    fn judge_against(&mut self, input: &Input, replies: &[Reply]) -> Result<Judged, JudgeError> {
        let answer = |at: Option<usize>| replies[at?].as_deref().ok();
        let first = replies.iter().position(Result::is_ok);
        let mut outcome = self.judge_plainly(input, answer(first))?;
        let mut decision = self.decide_on_outcome(input, &outcome, replies)?;
        let is_wrong = matches!(decision.finding, Finding::Failed(Verdict::Wa | Verdict::Pe));
        if is_wrong && decision.expected != first {
            // The report has to show how it differs from the majority's answer.
            outcome = self.judge_plainly(input, answer(decision.expected))?;
            decision = self.decide_on_outcome(input, &outcome, replies)?;
        }
        let has_passed = matches!(decision.finding, Finding::Passed | Finding::Unchecked);
        if has_passed && let Some(judge) = &mut self.checked_judge {
            let checked =
                judge.judge(&mut LoadedCase::of(input, None)).ok_or(JudgeError::Cancelled)?;
            if let Some(report) = Report::of(&checked) {
                let is_right =
                    decision.finding == Finding::Passed || self.phase.overflows_on_purpose;
                if report == Report::BadValue && is_right {
                    decision.finding = Finding::Undecided(Doubt::Harmless);
                } else {
                    decision = self.decide_on_outcome(input, &checked, replies)?;
                }
                return Ok(Judged { decision, outcome: checked, needs_checked_build: true });
            }
        }
        Ok(Judged { decision, outcome, needs_checked_build: false })
    }

    fn judge_plainly(
        &mut self,
        input: &Input,
        expected: Option<&[u8]>,
    ) -> Result<Outcome, JudgeError> {
        self.judge.judge(&mut LoadedCase::of(input, expected)).ok_or(JudgeError::Cancelled)
    }

    /// Decides whom an outcome accuses, where the references replied as to a stored case.
    fn decide_on_outcome(
        &mut self,
        input: &Input,
        outcome: &Outcome,
        replies: &[Reply],
    ) -> Result<Decision, JudgeError> {
        let have_headroom = self.references.iter().all(ReferenceRunner::had_headroom);
        let is_compared = replies.iter().any(Result::is_ok);
        let answer = match outcome.verdict {
            Verdict::Wa | Verdict::Pe | Verdict::Je if is_compared && outcome.answer.is_some() => {
                Ok(outcome.answer.clone().unwrap_or_default())
            }
            _ => answer_of(outcome),
        };
        self.decide(input, &answer, replies, have_headroom)
    }

    fn decide(
        &mut self,
        input: &Input,
        answer: &Answer,
        replies: &[Reply],
        have_headroom: bool,
    ) -> Result<Decision, JudgeError> {
        let judge = &mut self.judge;
        let mut review = |expected: &[u8], answer: &[u8]| review(judge, input, expected, answer);
        self.rules.apply(answer, replies, have_headroom, &mut review)
    }
}

fn answer_of(outcome: &Outcome) -> Answer {
    match outcome.verdict {
        Verdict::Ac | Verdict::Na => Ok(outcome.answer.clone().unwrap_or_default()),
        verdict => Err(verdict),
    }
}

/// The checker's verdict, which is JE where the checker itself fails.
fn review(
    judge: &mut Judge<'_>,
    input: &Input,
    expected: &[u8],
    answer: &[u8],
) -> Result<Verdict, JudgeError> {
    if answer == expected {
        return Ok(Verdict::Ac);
    }
    match judge.review(&mut LoadedCase::of(input, Some(expected)), answer.to_vec()) {
        Err(JudgeError::Failed(_)) => Ok(Verdict::Je),
        reviewed => reviewed,
    }
}
