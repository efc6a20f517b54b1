//! `banrye list`.

use std::io::{self, Write};

use serde_json::json;

use super::console;
use super::flags::{self, DisplayFlags, Planned, Targets};
use crate::lang;
use crate::message::{Message, cli, help};
use crate::model::{Case, Origin, Problem, Solver, Source, Status};
use crate::plan::{Job, Selection};
use crate::report::style::{BOLD, DIM, line, paint};
use crate::report::workflow::is_github_actions;
use crate::report::{self, Coded, Verbosity};
use crate::sys;
use crate::text::display::{pad, safe, safe_path, width};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    targets: Targets,
    #[arg(long, value_enum, default_value_t, help = help::report_format())]
    format: flags::TextOrJson,
}

/// A problem, with the part of it that would run.
struct Entry<'a> {
    problem: &'a Problem,
    solvers: Vec<&'a Solver>,
    cases: Vec<&'a Case>,
}

pub fn main(args: Args, display: &DisplayFlags) -> Result<Status, Message> {
    let Planned { plan, warnings, why_empty } = args.targets.plan(Selection::default())?;
    let options = display.options();
    warnings.iter().for_each(|warning| report::warn(warning, &options));
    if let Some(error) = why_empty {
        return Err(error);
    }

    let running = plan.by_problem().map(Entry::running);
    let idle = plan.without_solver.iter().chain(&plan.without_cases).map(|problem| Entry {
        problem,
        solvers: problem.solvers.iter().collect(),
        cases: problem.cases.iter().collect(),
    });
    let mut out =
        console::guarded_stdout(args.format == flags::TextOrJson::Human && is_github_actions());
    match args.format {
        flags::TextOrJson::Human => {
            running.chain(idle).try_for_each(|entry| entry.print(&mut out, options.verbosity))?;
            out.write_all(report::skip_lines(&plan.skips, &options).as_bytes())?;
        }
        flags::TextOrJson::Json => {
            let problems: Vec<_> = running.chain(idle).map(|entry| entry.to_json()).collect();
            let skips = plan.all_skips();
            let skipped: Vec<_> = skips.iter().map(|skip| Coded::new(skip, &skip.reason)).collect();
            let list = json!({"schema": 1, "problems": problems, "skipped": skipped});
            report::write_json(&mut out, &list)?;
        }
    }
    out.flush()?;
    Ok(Status::Ok)
}

impl<'a> Entry<'a> {
    fn running((jobs, widest): (&'a [Job], &'a Job)) -> Self {
        Self {
            problem: &widest.problem,
            solvers: jobs.iter().map(|job| &job.solver).collect(),
            cases: (0..widest.len()).map(|index| widest.case(index)).collect(),
        }
    }

    fn print(&self, out: &mut impl Write, verbosity: Verbosity) -> io::Result<()> {
        let line = |message: Message| line(&message, console::locale());
        let title = self.problem.settings.title.as_ref().map(|title| format!("  {}", safe(title)));
        writeln!(out, "{}{}", paint(BOLD, &safe(&self.problem.id)), title.unwrap_or_default())?;

        let shown = if verbosity == Verbosity::Verbose { usize::MAX } else { 6 };
        let names = self.cases.iter().take(shown).map(|case| match case.expected {
            Some(_) => Message::verbatim(&*case.id),
            None => cli::without_output(&case.id),
        });
        let more = (self.cases.len() > shown).then(|| Message::verbatim("…"));
        let cases = match self.cases.len() {
            0 => cli::no_cases(),
            count => cli::case_list(count, Message::join(names.chain(more), ", ")),
        };
        writeln!(out, "  {}", line(cases))?;

        let solvers = self.solvers.iter().map(|solver| {
            [safe(&solver.id).into_owned(), line(self.kind(solver)), line(why(solver))]
        });
        let ignored = self.problem.ignored.iter().map(|(path, why)| {
            let name = path.strip_prefix(&self.problem.dir).unwrap_or(path);
            [safe_path(name), "-".to_owned(), line(cli::not_a_solver(why))]
        });
        let rows: Vec<_> = solvers.chain(ignored).collect();
        let names = rows.iter().map(|[name, ..]| width(name)).max().unwrap_or(0);
        let kinds = rows.iter().map(|[_, kind, _]| width(kind)).max().unwrap_or(0);
        for [name, kind, why] in &rows {
            writeln!(out, "  {}  {}  {}", pad(name, names), pad(kind, kinds), paint(DIM, why))?;
        }
        if self.solvers.is_empty() {
            writeln!(out, "  {}", line(cli::no_solver()))?;
        }
        Ok(())
    }

    fn to_json(&self) -> serde_json::Value {
        let solver = |solver: &&Solver| {
            let why = why(solver);
            Coded::new(json!({"id": solver.id, "language": self.kind(solver), "why": why}), &why)
        };
        let case = |case: &&Case| {
            let expected = case.expected.as_ref().map(sys::shown);
            json!({"id": case.id, "input": sys::shown(&case.input), "expected": expected})
        };
        json!({
            "id": self.problem.id,
            "dir": sys::shown(&self.problem.dir),
            "solvers": self.solvers.iter().map(solver).collect::<Vec<_>>(),
            "cases": self.cases.iter().map(case).collect::<Vec<_>>(),
        })
    }

    fn kind(&self, solver: &Solver) -> Message {
        match &solver.source {
            Source::File(path) => lang::Language::of_program(&self.problem.project, path)
                .map(|language| Message::verbatim(language.name()))
                .unwrap_or_default(),
            Source::Command { .. } => cli::command_solver(),
            Source::Builtin(_) => cli::builtin_solver(),
        }
    }
}

fn why(solver: &Solver) -> Message {
    let why = match &solver.origin {
        Origin::Beside => cli::found_beside(),
        Origin::Folder(folder) => cli::found_in_folder(folder),
        Origin::CargoBin => cli::found_in_cargo(),
        Origin::Entry => cli::found_in_settings(),
        Origin::Namesake | Origin::Builtin => cli::found_by_name(),
        Origin::Pattern { pattern, .. } => cli::found_by_pattern(pattern),
        Origin::Batch(author) => cli::found_in_batch(author),
        Origin::Named => cli::found_on_command_line(),
    };
    if solver.expectation.must_fail() { cli::so_it_must_fail(why) } else { why }
}
