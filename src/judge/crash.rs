//! Explains a crash, by running the case again on a build with sanitizers.

use super::{Outcome, PreparedCase, Program, Role, RunContext};
use crate::message::{Message, judge as say};
use crate::model::{Ending, Execution, Problem, Verdict};
use crate::run::Attempt;

pub struct CrashExplainer<'a> {
    context: &'a RunContext,
    problem: &'a Problem,
    build: SanitizedBuild,
}

enum SanitizedBuild {
    NotNeededYet,
    Built(Box<Program>),
    Failed,
}

impl<'a> CrashExplainer<'a> {
    pub fn new(context: &'a RunContext, problem: &'a Problem) -> Self {
        Self { context, problem, build: SanitizedBuild::NotNeededYet }
    }

    /// Adds what the sanitizers say of a crash. Where they find nothing, it stands as it is.
    pub fn explain(
        &mut self,
        outcome: &mut Outcome,
        execution: &Execution,
        case: &mut PreparedCase<'_>,
        solver: &Program,
    ) {
        let has_crashed =
            outcome.verdict == Verdict::Re && matches!(execution.ending, Ending::Crashed(_));
        if !has_crashed
            || !solver.artifact.can_sanitize
            || solver.solver.expectation.allows(Verdict::Re)
        {
            return;
        }
        if matches!(self.build, SanitizedBuild::NotNeededYet) {
            let built = Program::build(
                self.context,
                self.problem,
                &solver.solver,
                Role::Sanitized,
                solver.limits,
                &|| {},
            );
            self.build = built.map(Box::new).map_or(SanitizedBuild::Failed, SanitizedBuild::Built);
        }
        let SanitizedBuild::Built(sanitized) = &self.build else { return };
        let mut runner = sanitized.runner(self.context, &self.context.cancel);
        let Ok(run) = case.run(&mut runner, Attempt::Fresh) else { return };
        let Some(second) = Outcome::of_fault(&run.execution, sanitized) else { return };
        let Some(stderr) =
            run.execution.stderr.filter(|it| is_a_report(&it.head) || is_a_report(&it.tail))
        else {
            return;
        };
        match second.verdict {
            Verdict::Re => {
                let says_it_all =
                    second.message.to_string().starts_with(&outcome.message.to_string());
                outcome.message = if says_it_all {
                    second.message
                } else {
                    Message::join([&outcome.message, &second.message], ": ")
                };
                outcome.evidence().stderr = Some(sanitized.artifact.remap_excerpt(&stderr));
            }
            // An allocation has failed, and its null pointer was used.
            Verdict::Mle => {
                outcome.verdict = Verdict::Mle;
                outcome.message = say::more_than_the_machine_has();
            }
            _ => {}
        }
    }
}

fn is_a_report(stderr: &str) -> bool {
    stderr.contains("AddressSanitizer") || stderr.contains("runtime error")
}
