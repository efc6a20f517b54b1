//! Adds one case.

use std::path::Path;

use super::Session;
use crate::discover;
use crate::judge::{self, Input, InputValidation, Judge, Solved};
use crate::message::{Message, cli};
use crate::model::{Problem, Style};
use crate::report::verdict_name;
use crate::store::{CaseStore, NewCase, Placed};
use crate::text::display::{safe, truncate};
use crate::text::value::Value;

/// `problem` is the one in `dir`, if there is one yet. A new case without an output gets the
/// reference's answer.
pub fn add(
    session: &mut Session,
    dir: &Path,
    problem: Option<Problem>,
    mut case: NewCase,
) -> Result<(), Message> {
    // A dry run comes first, so that the reference is not run for a duplicate.
    let is_new = matches!(CaseStore::open(dir, true)?.add(&case)?, Placed::New(_));
    if is_new
        && case.output.is_none()
        && let Some(problem) = problem.or_else(|| discover::builtin_problem(dir))
    {
        case.output = ask_reference(session, &problem, &case.input)?;
    }
    let done = match CaseStore::open(dir, false)?.add(&case)? {
        Placed::New(path) if case.output.is_none() => cli::added_without_output(path),
        Placed::New(path) => cli::added(path),
        Placed::Completed(path) => cli::added_output(path),
        Placed::Already(path) => cli::duplicate(path),
        Placed::Conflict(path) => return Err(cli::conflicting_case(path)),
    };
    Ok(session.say(&done)?)
}

/// Fails for a case that does not fit the problem's function, or its `[input]`.
pub fn check_case(problem: &Problem, case: &NewCase) -> Result<(), Message> {
    let input = &String::from_utf8_lossy(&case.input);
    if let Some(count) = judge::argument_count(problem) {
        let given =
            Value::parse_all(input).map_err(|error| cli::in_input(Message::from(error)))?.len();
        if let Some(wanted) = count.filter(|&wanted| wanted != given) {
            return Err(cli::wrong_argument_count(&problem.id, wanted, given));
        }
        if let Some(output) = &case.output {
            Value::parse(&String::from_utf8_lossy(output))
                .map_err(|error| cli::in_output(Message::from(error)))?;
        }
    }
    match InputValidation::of(problem).and_then(|validation| validation.violation(input)) {
        Some(cause) => Err(cli::illegal_input(cause)),
        None => Ok(()),
    }
}

fn ask_reference(
    session: &mut Session,
    problem: &Problem,
    input: &[u8],
) -> Result<Option<Vec<u8>>, Message> {
    let Some(reference) = discover::reference(problem)? else { return Ok(None) };
    let program = session.build(problem, &reference)?;
    let text = String::from_utf8_lossy(input).into_owned();
    let input = match program.artifact.style {
        Style::Function => Input::parse(text).map_err(|why| cli::in_input(Message::from(why)))?,
        Style::Stdio => Input::new(text),
    };
    let mut judge = Judge::new(&session.context, problem, &program);
    let answer = match judge.solve(&input)? {
        Solved::Answer(answer) => answer,
        Solved::Failure(outcome) => {
            let verdict = verdict_name(outcome.verdict);
            return Err(cli::reference_failed(&reference.id, verdict, &outcome.message));
        }
    };

    let shown = String::from_utf8_lossy(answer.trim_ascii_end());
    session.say(&cli::reference_answers(&reference.id, truncate(&safe(&shown), 200)))?;
    Ok(Some(answer))
}
