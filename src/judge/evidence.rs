//! Gathers what a report shows beside a failure.

use std::io;

use super::{Outcome, PreparedCase, RunOptions, missing_library, narrow_long, sandbox_hints};
use crate::message::judge as say;
use crate::model::{Excerpt, Execution, Failure, LeftOut, Settings};
use crate::run::Runner;

/// `execution` is the latest run of `runner`. A pass gets no evidence, but under `--full` for what it printed.
pub fn add(
    outcome: &mut Outcome,
    case: &mut PreparedCase<'_>,
    runner: &Runner<'_>,
    execution: &Execution,
    (settings, options): (&Settings, RunOptions),
) -> io::Result<()> {
    let is_wanted = outcome.failure.is_some() || options.full;
    let Some(worker) = runner.latest_worker().filter(|_| is_wanted) else { return Ok(()) };
    let (artifact, end) = (&runner.artifact, options.excerpt_end());
    let stderr = execution.stderr.as_ref().map(|stderr| artifact.remap_excerpt(stderr));
    let printed = if case.is_call() {
        Excerpt::read_ends(worker.outputs.stdout.reader(), end)?
    } else {
        None
    };
    let Some(failure) = &mut outcome.failure else {
        if printed.is_some() || stderr.is_some() {
            outcome.failure = Some(Box::new(Failure { printed, stderr, ..Failure::default() }));
        }
        return Ok(());
    };

    (failure.printed, failure.stderr) = (printed, stderr);
    failure.input = Excerpt::read_ends(case.loaded.input.contents.reader()?, end)?;
    if case.is_call() {
        failure.parameters.clone_from(&settings.parameters);
    }
    if failure.difference.is_none() || options.full {
        // A driver's line that starts with `!` is no output of the solver's.
        let output = Excerpt::read_ends(case.answer(worker, artifact)?, end)?;
        failure.output = output.filter(|output| !(case.is_call() && output.head.starts_with('!')));
    }
    if let Some(expected) = case.loaded.expected.as_mut().filter(|_| options.full) {
        failure.expected = Excerpt::read_ends(expected.contents.reader()?, end)?;
    }

    let words =
        execution.stderr.as_ref().map(|it| format!("{}\n{}", it.head, it.tail)).unwrap_or_default();
    let program = artifact.cold.argv.first().map(String::as_str);
    let at_breakpoint = words.contains("BdbQuit").then(say::hint_breakpoint);
    let cause = at_breakpoint.or_else(|| missing_library::hint(&words, program));
    failure
        .hints
        .extend(cause.or_else(|| sandbox_hints::hint(artifact, execution.stderr.as_ref())));
    failure.hints.extend(narrow_long::hint(artifact));
    failure.hints.extend(LeftOut::notes(&artifact.left_out, artifact.original()));
    if artifact.argument_order.is_some() {
        failure.hints.push(say::hint_passed_by_name());
    }
    Ok(())
}
