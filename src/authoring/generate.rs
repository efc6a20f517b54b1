//! Adds cases from `[input]`, the generator or inferred inputs, with the reference's answers.

use super::Session;
use crate::judge::{self, Solved};
use crate::message::{Message, cli, stress};
use crate::model::{Problem, Status, Style};
use crate::report::{style, verdict_name};
use crate::store::{CaseStore, Name, NewCase, Placed};
use crate::stress::Inputs;
use crate::{discover, schedule};

/// How many inputs are held in memory at once.
const AT_ONCE: usize = 16;
/// Where most inputs turn out to be illegal, it gives up after so many for each case.
const DRAWS_FOR_A_CASE: usize = 20;

pub fn generate(
    session: &mut Session,
    problem: &Problem,
    count: usize,
    seed: u64,
) -> Result<Status, Message> {
    let reference = match discover::reference(problem)? {
        Some(solver) => Some(session.build(problem, &solver)?),
        None => None,
    };
    let has_function = match &reference {
        Some(program) => program.artifact.style == Style::Function,
        None => judge::argument_count(problem).is_some(),
    };
    let Session { context, out, display, note, .. } = session;
    let inputs = Inputs::of(context, problem, has_function, false)?;
    inputs.note(problem).iter().chain(&inputs.validators.unusable).for_each(*note);

    let (mut status, mut made, mut skipped, mut rejections) = (Status::Ok, 0, 0, Vec::new());
    let mut say = |message: &Message| {
        writeln!(out, "{}", style::line(message, display.locale))?;
        out.flush()
    };
    let mut samples = inputs.samples(seed).take(count * DRAWS_FOR_A_CASE);
    let mut validator = inputs.validators.runner(context, &context.cancel);
    let mut case_store = CaseStore::open(&problem.dir, false)?;

    loop {
        let drawn: Vec<_> =
            samples.by_ref().take(AT_ONCE.min(count - made)).collect::<Result<_, _>>()?;
        if drawn.is_empty() {
            break;
        }
        let mut batch = Vec::new();
        for (kind, input) in drawn {
            match validator.rejections(std::slice::from_ref(&input))?.remove(0) {
                Some(why) => rejections.push(why),
                None => batch.push((kind, input)),
            }
        }
        let mut answers = Vec::new();
        if let Some(program) = &reference {
            answers = schedule::each(context, problem, program, &batch, |judge, (_, input)| {
                judge.solve(input)
            })?;
        }
        let mut answers = answers.into_iter();
        for (kind, input) in batch {
            let solved = answers.next().transpose()?;
            if inputs.is_inferred() && matches!(solved, Some(Solved::Failure(_))) {
                skipped += 1;
                continue;
            }
            made += 1;
            let output = match solved {
                None => None,
                Some(Solved::Answer(output)) => Some(output),
                Some(Solved::Failure(outcome)) => {
                    status = Status::Failed;
                    say(&cli::case_left_out(
                        kind,
                        verdict_name(outcome.verdict),
                        &outcome.message,
                    ))?;
                    continue;
                }
            };
            let name = Name::Numbered(format!("{kind}-"));
            let done = match case_store.add(&NewCase { name, input: input.text.into(), output })? {
                Placed::New(path) | Placed::Completed(path) => cli::wrote(path),
                Placed::Already(path) => cli::already_there(path),
                Placed::Conflict(path) => cli::already_there_otherwise(path),
            };
            say(&done)?;
        }
    }
    if let Some(why) = rejections.first() {
        note(&stress::rejected(rejections.len(), why));
    }
    if skipped > 0 {
        note(&stress::skipped(skipped));
    }
    if made == 0 && skipped + rejections.len() > 0 {
        return Err(stress::nearly_all_illegal());
    }
    if let Some(sentence) = inputs.needs_checker(problem) {
        note(&stress::cases_need_checker(sentence));
    }
    if let Some(why) = inputs.guess().and_then(|it| it.reasons_to_doubt().into_iter().next()) {
        note(&stress::cases_may_be_illegal(why));
    }
    if made < count {
        note(&cli::few_inputs(made));
    }
    if reference.is_none() {
        note(&cli::generated_without_outputs());
    }
    Ok(status)
}
