//! The library's interface: a folder of problems as the tests of a `harness = false` test.

mod function;
mod trials;

use std::path::PathBuf;
use std::process::ExitCode;

pub use function::Function;

use crate::message::{Locale, Message, suite as say};
use crate::model::{Expectation, Origin, Problem, Solver, Source};
use crate::plan::{Plan, Selection};
use crate::solvers::Solve;
use crate::text::display::safe;
use crate::{child, discover, report};

/// The problems in a folder, as tests.
///
/// Each solver and case is a test called `PROBLEM::SOLVER::CASE`. A solver that is meant to fail,
/// as those in `wrong_answer/` are, is one test `PROBLEM::SOLVER`, which passes if it fails as
/// meant. What cannot be judged, such as a problem without a solver, is an ignored test, and a
/// failing one where `CI` is set.
#[must_use = "nothing is judged until `run` is called"]
pub struct Suite {
    path: PathBuf,
    functions: Vec<Registered>,
}

struct Registered {
    problem: String,
    name: String,
    solve: Box<Solve>,
}

impl Suite {
    /// The problems at `path`, with the solvers that `banrye PATH` would find.
    /// Cargo runs a test in its package's folder, so a relative path starts there.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), functions: Vec::new() }
    }

    /// Adds `function` as the solver `name` of `problem`, which is named as in `banrye list`.
    ///
    /// Each line of a case is one argument. The function runs in a child process under the
    /// problem's limits, so a panic, an endless loop or a stack overflow fails only its own test.
    pub fn function<Arguments>(
        mut self,
        problem: &str,
        name: &str,
        function: impl Function<Arguments>,
    ) -> Self {
        let solve = Box::new(move |arguments: &[_]| function::call(&function, arguments));
        self.functions.push(Registered { problem: problem.into(), name: name.into(), solve });
        self
    }

    /// Runs the tests that the command line selects. Return the result from `main`.
    ///
    /// The child processes are this same program, so `main` must reach this call quickly, with the
    /// same functions each time, and without reading files or printing.
    #[must_use = "a failure shows only in this exit code"]
    pub fn run(self) -> ExitCode {
        let functions: Vec<_> = self.functions.iter().map(|it| (it.key(), &*it.solve)).collect();
        if let Some(code) = child::main(&Vec::from_iter(std::env::args_os()), &functions) {
            return code;
        }
        let arguments = libtest_mimic::Arguments::from_args();
        let options = trials::report_options(Locale::from_env(crate::sys::speaks_korean()));
        match self.plan(&options) {
            Ok(plan) => libtest_mimic::run(&arguments, trials::of(&plan, options)).exit_code(),
            Err(error) => {
                eprintln!("{}", safe(&say::error(error).render(options.locale)));
                ExitCode::FAILURE
            }
        }
    }

    fn plan(&self, options: &report::Options) -> Result<Plan, Message> {
        let mut found = discover::find(std::slice::from_ref(&self.path))?;
        found.warnings.iter().for_each(|warning| report::warn(warning, options));
        if found.problems.is_empty() {
            return Err(say::no_problem(&self.path));
        }
        for function in &self.functions {
            function.add_to(&mut found.problems)?;
        }
        Ok(Plan::new(found.problems, &Selection::default()).with_strays(found.strays, None))
    }
}

impl Registered {
    /// The name by which a child process finds it.
    fn key(&self) -> String {
        format!("{:?}", (&self.problem, &self.name))
    }

    fn add_to(&self, problems: &mut [Problem]) -> Result<(), Message> {
        let Some(index) = problems.iter().position(|it| *it.id == self.problem) else {
            let known = Message::join(problems.iter().map(|problem| &*problem.id), ", ");
            return Err(say::unknown_problem(&self.name, &self.problem, known));
        };
        let solvers = &mut problems[index].solvers;
        if solvers.iter().any(|solver| *solver.id == self.name) {
            return Err(say::name_is_taken(&self.problem, &self.name));
        }
        solvers.push(Solver {
            id: self.name.as_str().into(),
            source: Source::Builtin(self.key()),
            expectation: Expectation::Accepted,
            origin: Origin::Named,
        });
        Ok(())
    }
}
