//! `banrye debug`: runs one case on the user's terminal, with no limits and no containment.

mod client;
mod commands;
mod start;

use std::env::consts::EXE_EXTENSION;
use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use commands::{Commands, INPUT};
use start::Start;

use crate::discover;
use crate::judge::{self, LoadedCase, Program, Role, RunContext};
use crate::lang::{Debugger, Instrumentation, Language};
use crate::message::{Locale, Message, debug as say, judge as judge_says, plan};
use crate::model::{Case, Limits, MB, Problem, Solver, Status, Style};
use crate::report::style::{DIM, paint};
use crate::run::{RESULTS_CHANNEL, named_files};
use crate::sys;
use crate::text::display::safe_lines;

/// A runtime wants a figure for its heap even where there is no limit.
const MEMORY: u64 = 8192 * MB;
/// So much of the expected output, or of a file that the solver wrote, is shown.
const MOST_SHOWN: u64 = MB;

pub struct Request<'a> {
    pub context: &'a RunContext,
    pub problem: &'a Problem,
    /// The solver's file or name, as the user typed it.
    pub solver: Option<&'a str>,
    pub debugger: DebuggerChoice,
    pub only_prints: bool,
    pub locale: Locale,
    /// Tells the user something apart from the solver's output.
    pub note: fn(&Message),
}

#[derive(Clone, Copy)]
pub enum DebuggerChoice {
    None,
    Usual,
    Named(Debugger),
}

pub fn run(request: &Request<'_>, out: &mut dyn Write) -> Result<Status, Message> {
    let &Request { context, problem, .. } = request;
    if problem.settings.interactor.is_some() {
        return Err(say::not_interactive());
    }
    let case = problem.cases.first().ok_or_else(|| plan::no_cases(&problem.dir))?;
    let solver = discover::chosen_solver(problem, request.solver)?;
    let debugger = debugger(request, &solver)?;
    let (role, limits) = (
        Role::Instrumented(Instrumentation::Debugging),
        Limits { memory: MEMORY, ..Limits::default() },
    );
    let program = Program::build(context, problem, &solver, role, limits, &|| {})
        .map_err(|cause| judge_says::cannot_build(&solver.id, Message::from(cause)))?;
    let mut launch = program.artifact.cold.filled(limits, 0);
    if program.artifact.style == Style::Function {
        launch.env.push((RESULTS_CHANNEL.into(), sys::STANDARD_OUTPUT.into()));
    }
    let commands = Commands::new(launch, &program.artifact, debugger)?;

    if request.only_prints {
        // An editor's settings can name this folder, since it is always the same.
        let folder = context.builder.cache_dir().join("debug");
        _ = sys::remove_all(&folder);
        lay_out(&folder, problem, case, &program, &commands)?;
        sys::link(
            program.artifact.cold.argv[0].as_ref(),
            &folder.join("program").with_extension(EXE_EXTENSION),
        )?;
        let (main, client) = starts(&folder, &commands);
        writeln!(out, "{}", start::line(sys::SHELL, &main, client.as_ref()))?;
        out.flush()?;
        return Ok(Status::Ok);
    }

    let folder = tempfile::tempdir()?;
    lay_out(folder.path(), problem, case, &program, &commands)?;
    (request.note)(&say::running(&solver.id, &case.input));
    let code = execute(folder.path(), &commands)?;
    if let Some(file) = named_files::written(&program.artifact.named_files, folder.path()) {
        show(&say::wrote_a_file(), file, request.locale)?;
    }
    if let Some(mut expected) = LoadedCase::open(case, &problem.settings)?.expected {
        show(&say::expected(), expected.contents.reader()?, request.locale)?;
    }
    if code != 0 {
        (request.note)(&say::ended_badly(code));
    }
    Ok(if code == 0 { Status::Ok } else { Status::Failed })
}

fn debugger(request: &Request<'_>, solver: &Solver) -> Result<Option<Debugger>, Message> {
    let language = solver
        .source
        .path()
        .and_then(|path| Language::of_program(&request.problem.project, path).ok());
    let known = language.map_or(&[][..], |language| language.debuggers());
    match (request.debugger, known) {
        (DebuggerChoice::None, _) => Ok(None),
        (_, []) => Err(say::no_debugger(&solver.id)),
        (DebuggerChoice::Usual, [usual, ..]) => {
            let installed = known.iter().find(|it| which::which(it.name()).is_ok());
            Ok(Some(*installed.unwrap_or(usual)))
        }
        (DebuggerChoice::Named(named), _) if known.contains(&named) => Ok(Some(named)),
        (DebuggerChoice::Named(named), [usual, ..]) => {
            Err(say::other_debugger(named.name(), &solver.id, usual.name()))
        }
    }
}

/// Puts the case into the folder in which the solver is to run.
fn lay_out(
    folder: &Path,
    problem: &Problem,
    case: &Case,
    program: &Program,
    commands: &Commands,
) -> Result<(), Message> {
    let input = judge::standard_input(case, &problem.settings, &program.artifact)?;
    fs::create_dir_all(folder)?;
    fs::write(folder.join(INPUT), &input)?;
    named_files::lay_out(&program.artifact.named_files, folder, || &input[..])?;
    if let Some((name, text)) = commands.client.as_ref().and_then(|it| it.start_file.as_ref()) {
        fs::write(folder.join(name), text)?;
    }
    Ok(())
}

/// Tells how to start the solver, and a debugger that connects to it.
fn starts<'a>(folder: &'a Path, commands: &'a Commands) -> (Start<'a>, Option<Start<'a>>) {
    let client =
        commands.client.as_ref().map(|it| Start { folder, launch: &it.launch, reads_case: false });
    (Start { folder, launch: &commands.main, reads_case: commands.reads_case }, client)
}

/// Gives the exit code.
fn execute(folder: &Path, commands: &Commands) -> io::Result<i32> {
    // Ctrl-C is for the solver and the debugger.
    sys::outlast_interrupts()?;
    let (main, client_start) = starts(folder, commands);
    let mut main = main.command()?.spawn()?;
    match commands.client.as_ref().zip(client_start) {
        Some((client, start)) => client.run(start.command()?, main).map(sys::exit_code),
        None => main.wait().map(sys::exit_code),
    }
}

/// Writes a text under its label to standard error, so that standard output is the solver's alone.
fn show(label: &Message, text: impl Read, locale: Locale) -> io::Result<()> {
    let mut bytes = Vec::new();
    text.take(MOST_SHOWN).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes);
    writeln!(
        anstream::stderr(),
        "{}\n{}",
        paint(DIM, &label.render(locale)),
        safe_lines(text.trim_end())
    )
}
