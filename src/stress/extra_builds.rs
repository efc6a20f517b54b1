//! The builds of the solver that the later phases of a search use.

use std::sync::{Arc, OnceLock};

use super::Stress;
use super::phases::Method;
use crate::build::BuildError;
use crate::judge::{Program, Role};
use crate::lang::{Instrumentation, Language};
use crate::sys::Cancel;

type Built = Result<Arc<Program>, BuildError>;

/// Each is built once, by the first thread that asks for it.
pub struct ExtraBuilds<'a> {
    stress: &'a Stress<'a>,
    traced: OnceLock<Built>,
    checked: OnceLock<Built>,
    /// Stops a compiler whose work is no longer needed.
    pub cancel: Cancel,
}

impl<'a> ExtraBuilds<'a> {
    pub fn new(stress: &'a Stress<'a>) -> Self {
        Self {
            stress,
            traced: OnceLock::new(),
            checked: OnceLock::new(),
            cancel: Cancel::default(),
        }
    }

    /// Whether the solver's language has a build for this method.
    pub fn exist_for(&self, method: Method) -> bool {
        self.role(method).is_some()
    }

    /// Waits for the build that this method uses, if there is one.
    pub fn get(&self, method: Method) -> Option<Built> {
        let (Stress { context, problem, solver, .. }, role) = (self.stress, self.role(method)?);
        let slot = if method == Method::Steered { &self.traced } else { &self.checked };
        let build = || solver.variant(context, problem, role, &self.cancel).map(Arc::new);
        Some(slot.get_or_init(build).clone())
    }

    fn role(&self, method: Method) -> Option<Role> {
        let Stress { problem, solver, .. } = self.stress;
        let instrumentation = match method {
            Method::Checked if solver.artifact.can_sanitize => return Some(Role::Sanitized),
            Method::Checked => Instrumentation::OverflowChecks,
            Method::Steered => Instrumentation::Tracing,
            Method::Plain | Method::Costly | Method::Repeated => return None,
        };
        let language = Language::of_program(&problem.project, solver.solver.source.path()?).ok()?;
        language.supports(instrumentation).then_some(Role::Instrumented(instrumentation))
    }
}
