//! Tries a language's toolchain on a tiny program, just as a solver would be run.

use std::fs;
use std::sync::Arc;

use super::{Input, Judge, Program, RunContext, Solved};
use crate::build::BuildError;
use crate::lang::Language;
use crate::message::{Message, judge as say};
use crate::model::{Limits, Origin, Problem, Project, Solver, Source};

pub enum Health {
    Ok,
    /// With what to install.
    Missing(Message),
    /// With the cause.
    Broken(Message),
}

pub struct Checkup {
    pub version: Option<String>,
    pub health: Health,
}

pub fn check_up(context: &RunContext, project: &Project, language: &Language<'_>) -> Checkup {
    let is_installed =
        || language.tools(project, None).iter().any(|tool| which::which(tool).is_ok());
    let (version, health) =
        match context.builder.toolchain(language, project, None, &context.cancel) {
            Ok(toolchain) => (
                Some(toolchain.version).filter(|version| !version.is_empty()),
                try_sample(context, project, language).map_or_else(Health::Broken, |()| Health::Ok),
            ),
            Err(BuildError::Missing(fix)) if !is_installed() => (None, Health::Missing(fix)),
            Err(cause) => (None, Health::Broken(cause.into())),
        };
    Checkup { version, health }
}

fn try_sample(
    context: &RunContext,
    project: &Project,
    language: &Language<'_>,
) -> Result<(), Message> {
    // A new program each time, or the cache would answer in place of the compiler.
    let number = fastrand::u32(..1 << 30).to_string();
    let Some((name, text)) = language.sample(&number) else { return Ok(()) };
    let folder = tempfile::tempdir()?;
    let path = folder.path().join(&name);
    fs::write(&path, text)?;
    // Another language may have taken over the extension.
    let mut project = project.clone();
    project.languages.retain(|id, _| id == language.id);
    project.languages.values_mut().for_each(|settings| settings.extensions = None);
    let solver = Solver {
        id: name.as_str().into(),
        source: Source::File(path),
        expectation: Default::default(),
        origin: Origin::Named,
    };
    let problem = Problem {
        id: name.into(),
        dir: folder.path().into(),
        root: folder.path().into(),
        settings: Default::default(),
        project: Arc::new(project),
        cases: Vec::new(),
        solvers: Vec::new(),
        partial: false,
        ignored: Vec::new(),
        unjudged: Vec::new(),
    };
    let program = Program::required(context, &problem, &solver, Limits::default())?;
    let input = Input::new(String::new());
    match Judge::new(context, &problem, &program).solve(&input)? {
        Solved::Answer(answer) if answer.trim_ascii() == number.as_bytes() => Ok(()),
        Solved::Answer(_) => Err(say::sample_is_wrong()),
        Solved::Failure(outcome) => Err(say::sample_fails(outcome.verdict.code(), outcome.message)),
    }
}
