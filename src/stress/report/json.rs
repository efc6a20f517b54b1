//! One search, for programs.

use serde_json::{Value, json};

use super::{Searched, remarks};
use crate::message::{Message, stress as say};
use crate::model::Status;
use crate::report::Coded;
use crate::stress::findings::{Confirmed, Finding};
use crate::stress::inputs::Origin;
use crate::stress::reference::NoAnswer;
use crate::stress::{Reference, findings::Shrinking, phases::Method};
use crate::sys;

pub fn search(searched: &Searched<'_>) -> Value {
    let Searched { stress, result, left_out, saved } = searched;
    let id = |reference: &Reference| reference.program.solver.id.clone();
    let failure = |is_the_references| {
        let found = result.failure.as_ref()?;
        ((found.finding == Finding::ReferenceFailed) == is_the_references)
            .then(|| evidence(searched, found))
    };
    let solvers = left_out.iter().map(|(solver, why)| say::left_out(solver, why));
    let tally = &result.tally;
    let mut fields = json!({
        "schema": 1,
        "ok": result.status() == Status::Ok,
        "problem": stress.problem.id,
        "solver": stress.solver.solver.id,
        "reference": stress.references.first().map(id),
        "references": Vec::from_iter(stress.references.iter().map(id)),
        "left_out": Vec::from_iter(solvers.chain(stress.inputs.validators.unusable.clone())),
        "inputs": match stress.inputs.origin {
            Origin::Described => "described",
            Origin::Inferred(_) => "drafted",
            Origin::Generator(_) => "generator",
        },
        "seed": stress.options.seed,
        "tried": tally.tried,
        "failures": tally.failures,
        "unchecked": tally.unchecked,
        "skipped": tally.skipped,
        "rejected": tally.rejected,
        "doubts": tally.doubts,
        "checked": result.tried_with(Method::Checked),
        "sizes": tally.sizes,
        "complete": result.complete,
        "elapsed_ms": result.elapsed.as_millis() as u64,
        "counterexample": failure(false),
        "reference_failure": failure(true),
        "undecided": result.undecided.as_ref().map(|found| undecided(searched, found)),
    });
    if let Some(placed) = saved {
        fields["saved"] = sys::shown(placed.path()).into();
    }
    fields
}

fn text(bytes: Option<&[u8]>) -> Option<String> {
    bytes.map(|bytes| String::from_utf8_lossy(bytes).into_owned())
}

fn evidence(searched: &Searched<'_>, found: &Confirmed) -> Value {
    let Confirmed { candidate, outcome, expected, .. } = found;
    let dropped = searched.stress.inputs.stages.get(searched.stage_of(found)).map(|it| &it.dropped);
    let mut fields = json!({
        "input": candidate.input.text,
        "expected": text(expected.as_deref()),
        "actual": text(outcome.answer.as_deref()),
        "verdict": outcome.verdict,
        "message": outcome.message,
        "failure": outcome.failure,
        "assumptions": searched.assumptions(found),
        "dropped": Vec::from_iter(dropped.into_iter().flatten().map(|rule| &rule.text)),
        "description": searched.description(found),
        "found_by": candidate.phase.method,
        "shrunk_fully": searched.result.shrinking == Shrinking::Finished,
    });
    if let Some(failure) = outcome.failure.as_ref().filter(|it| !it.hints.is_empty()) {
        fields["failure"]["hint_codes"] =
            json!(Vec::from_iter(failure.hints.iter().map(Message::encoded)));
    }
    json!(Coded::new(fields, &outcome.message))
}

fn undecided(searched: &Searched<'_>, found: &Confirmed) -> Value {
    let Finding::Undecided(doubt) = found.finding else { return Value::Null };
    let answers = remarks::answers(searched, found).into_iter().map(|(solver, reply)| {
        let failure = reply.as_ref().err().map(|why| match why {
            NoAnswer::Crashed => "crashed",
            NoAnswer::TooSlow | NoAnswer::NotAsked => "over_limit",
        });
        json!({"solver": solver, "answer": text(reply.as_deref().ok()), "failure": failure})
    });
    let message = remarks::doubt(searched, found, doubt);
    let fields = json!({
        "kind": doubt,
        "input": found.candidate.input.text,
        "answers": Vec::from_iter(answers),
        "assumptions": searched.assumptions(found),
        "message": message,
    });
    json!(Coded::new(fields, &message))
}
