//! A solver or a helper program that is built and ready to run.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::{HelperKind, Outcome, RunContext, call, named_files, sandbox_policy};
use crate::build::{BuildError, BuildRequest, Built, Provenance};
use crate::lang::{Calling, Instrumentation};
use crate::message::{Message, judge as say};
use crate::model::{
    Artifact, CallRules, Limits, NamedFiles, Origin, Platform, Problem, Solver, Source, Style,
};
use crate::run::Runner;
use crate::sys::{self, Cancel};

#[derive(Clone)]
pub struct Program {
    pub solver: Solver,
    pub artifact: Arc<Artifact>,
    /// The problem's limits, with the language's allowance.
    pub limits: Limits,
    /// The problem's own checker and interactor, where this is a solver.
    pub checker: Option<Arc<Self>>,
    pub interactor: Option<Arc<Self>>,
    /// Why it might fail on its judge, whatever its verdicts are here.
    pub warning: Option<Message>,
    role: Role,
    provenance: Arc<Provenance>,
}

/// What a program is built for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Solver,
    /// A solver again, to explain its crash.
    Sanitized,
    /// A solver again, for a search.
    Instrumented(Instrumentation),
    Helper(HelperKind),
}

/// How a build is followed and stopped.
struct BuildProgress<'a> {
    cancel: &'a Cancel,
    on_compile: &'a dyn Fn(),
}

impl Program {
    /// Builds a solver, and the checker and the interactor that it needs.
    pub fn of_solver(
        context: &RunContext,
        problem: &Problem,
        solver: &Solver,
        limits: Limits,
        on_compile: &dyn Fn(),
    ) -> Result<Self, BuildError> {
        if let Some(why) =
            problem.settings.package.as_ref().and_then(|it| it.why_not_judged(solver))
        {
            return Err(BuildError::Missing(why.to_owned()));
        }
        let helper = |kind: HelperKind, file: &Option<PathBuf>| {
            let Some(file) = file else { return Ok(None) };
            match Self::of_helper(context, problem, file, kind) {
                Ok(program) => Ok(Some(Arc::new(program))),
                Err(BuildError::Missing(why)) => {
                    Err(BuildError::Missing(say::helper_lacks_toolchain(kind.name(), why)))
                }
                Err(error @ (BuildError::Compile { .. } | BuildError::Refused(_))) => {
                    let why = Outcome::of_build_error(error).message;
                    Err(BuildError::Machine(say::helper_does_not_build(kind.name(), why)))
                }
                Err(other) => Err(other),
            }
        };
        let checker = helper(HelperKind::Checker, &problem.settings.checker.program)?;
        let interactor = helper(HelperKind::Interactor, &problem.settings.interactor)?;
        let program = Self::build(context, problem, solver, Role::Solver, limits, on_compile)?;
        Ok(Self { checker, interactor, ..program })
    }

    /// The same for a command that cannot go on without this solver.
    pub fn required(
        context: &RunContext,
        problem: &Problem,
        solver: &Solver,
        limits: Limits,
    ) -> Result<Self, Message> {
        let built = Self::of_solver(context, problem, solver, limits, &|| {});
        built.map_err(|cause| say::cannot_build(&solver.id, Message::from(cause)))
    }

    /// Builds a program of the problem's own, whose path starts at the problem's folder.
    pub fn of_helper(
        context: &RunContext,
        problem: &Problem,
        file: &Path,
        kind: HelperKind,
    ) -> Result<Self, BuildError> {
        let path = problem.dir.join(file);
        if !path.exists() {
            return Err(BuildError::Machine(say::no_such_helper(path)));
        }
        let helper = Solver {
            id: sys::shown(&path).into(),
            source: Source::File(path),
            expectation: Default::default(),
            origin: Origin::Named,
        };
        // An interactor lives as long as its solver, and has its own time on top.
        let is_interactive = problem.settings.interactor.is_some();
        let solvers_time =
            if is_interactive { problem.settings.limits.time } else { Duration::ZERO };
        let usual = Limits::default();
        let limits = Limits { time: usual.time + solvers_time, memory: 2 * usual.memory, ..usual };
        Self::build(context, problem, &helper, Role::Helper(kind), limits, &|| {})
    }

    /// Builds one program alone. `on_compile` is called unless the cache has it.
    pub fn build(
        context: &RunContext,
        problem: &Problem,
        solver: &Solver,
        role: Role,
        limits: Limits,
        on_compile: &dyn Fn(),
    ) -> Result<Self, BuildError> {
        let progress = BuildProgress { cancel: &context.cancel, on_compile };
        Self::build_with(context, problem, solver, role, limits, progress)
    }

    /// The same solver, built for another role. Setting `cancel` stops the compiler.
    pub fn variant(
        &self,
        context: &RunContext,
        problem: &Problem,
        role: Role,
        cancel: &Cancel,
    ) -> Result<Self, BuildError> {
        let progress = BuildProgress { cancel, on_compile: &|| {} };
        Self::build_with(context, problem, &self.solver, role, self.limits, progress)
    }

    fn build_with(
        context: &RunContext,
        problem: &Problem,
        solver: &Solver,
        role: Role,
        limits: Limits,
        BuildProgress { cancel, on_compile }: BuildProgress<'_>,
    ) -> Result<Self, BuildError> {
        let settings = &problem.settings;
        let is_solver = !matches!(role, Role::Helper(_));
        let may_be_function = is_solver && settings.interactor.is_none();
        let class = may_be_function.then(|| call::class_of(problem)).flatten();
        let harnesses: Vec<_> = settings.harnesses.iter().map(|it| problem.dir.join(it)).collect();
        let request = BuildRequest {
            source: &solver.source,
            project: &problem.project,
            calling: Calling {
                style: if may_be_function { settings.style } else { Some(Style::Stdio) },
                is_checker: role == Role::Helper(HelperKind::Checker),
                is_validator: role == Role::Helper(HelperKind::InputValidator),
                returns_length: is_solver && settings.returns_length,
                class: class.as_deref(),
                node: settings.node,
                harnesses: if is_solver { &harnesses } else { &[] },
                problem: &problem.id,
            },
            parameters: if is_solver { &settings.parameters } else { &[] },
            platform: settings.platform.filter(|_| is_solver),
            no_allowances: is_solver && settings.no_allowances,
            sanitize: role == Role::Sanitized || (is_solver && context.run_options.sanitize),
            instrumentation: if let Role::Instrumented(it) = role { Some(it) } else { None },
            cancel,
            on_compile,
        };
        let Built { mut artifact, provenance } =
            context.machine.shared(|| context.builder.build(request))?;
        let mut warning = None;
        if is_solver {
            warning = named_files::settle(&mut artifact, settings);
            artifact.call_rules = CallRules {
                argument_names: settings.parameters.clone(),
                node: settings.node,
                returns_copy: settings.returns_copy,
                is_leetcode: settings.platform == Some(Platform::Leetcode),
            };
        } else {
            artifact.named_files = NamedFiles::default();
        }
        if sys::CAN_CONTAIN && !context.run_options.no_sandbox {
            let cache = context.builder.cache_dir();
            artifact.sandbox = Some(sandbox_policy::of(problem, &solver.source, &artifact, cache));
        }
        Ok(Self {
            solver: solver.clone(),
            limits: artifact.allowance.apply(limits),
            artifact: Arc::new(artifact),
            checker: None,
            interactor: None,
            warning,
            role,
            provenance: Arc::new(provenance),
        })
    }

    pub(super) fn runner<'a>(&self, context: &'a RunContext, cancel: &Cancel) -> Runner<'a> {
        let mut runner = Runner::new(&context.machine, &self.artifact, self.limits, cancel);
        runner.keeps_all_stderr = context.run_options.full;
        runner
    }

    /// Whether its files in the cache, and those of its checker and interactor, are as they were built.
    pub(super) fn is_intact(&self) -> bool {
        let mut helpers = self.checker.iter().chain(&self.interactor);
        self.provenance.is_intact() && helpers.all(|helper| helper.is_intact())
    }

    /// Builds it again, after its files in the cache were removed or damaged.
    pub(super) fn rebuild(
        &self,
        context: &RunContext,
        problem: &Problem,
    ) -> Result<Self, BuildError> {
        // Where it was edited meanwhile, one report would mix the verdicts of two programs.
        let again =
            match Self::build(context, problem, &self.solver, self.role, self.limits, &|| {}) {
                Ok(again) if again.provenance.is_same_program(&self.provenance) => again,
                Ok(_) | Err(BuildError::Compile { .. } | BuildError::Refused(_)) => {
                    return Err(context.builder.cache_disturbed());
                }
                Err(other) => return Err(other),
            };
        let helper = |helper: &Option<Arc<Self>>| match helper {
            Some(helper) => helper.rebuild(context, problem).map(|helper| Some(Arc::new(helper))),
            None => Ok(None),
        };
        let (checker, interactor) = (helper(&self.checker)?, helper(&self.interactor)?);
        Ok(Self { checker, interactor, limits: self.limits, ..again })
    }
}
