//! Flags that several commands share.

use std::convert::Infallible;
use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PathBufValueParser, TypedValueParser};

use super::console;
use crate::config::{parse_size, parse_time};
use crate::message::{Locale, Message, cli, help};
use crate::model::{MB, Problem, Warning};
use crate::plan::{Plan, Selection};
use crate::report::workflow::is_github_actions;
use crate::report::{self, Verbosity};
use crate::sys::Cancel;
use crate::{authoring, discover, judge, schedule};

#[derive(clap::Args)]
#[command(next_help_heading = help::display_heading())]
pub struct DisplayFlags {
    #[arg(short, long, global = true, overrides_with = "quiet", help = help::verbose())]
    verbose: bool,
    #[arg(short, long, global = true, help = help::quiet())]
    quiet: bool,
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", help = help::color())]
    color: clap::ColorChoice,
    #[arg(long, global = true, help = help::lang())]
    pub lang: Option<Locale>,
}

impl DisplayFlags {
    pub fn apply_color(&self) {
        match self.color {
            clap::ColorChoice::Auto => {}
            clap::ColorChoice::Always => anstream::ColorChoice::Always.write_global(),
            clap::ColorChoice::Never => anstream::ColorChoice::Never.write_global(),
        }
    }

    pub fn options(&self) -> report::Options {
        let verbosity = match (self.verbose, self.quiet) {
            (true, _) => Verbosity::Verbose,
            (_, true) => Verbosity::Quiet,
            _ => Verbosity::Normal,
        };
        let columns = terminal_size::terminal_size_of(io::stdout())
            .map_or(100, |(width, _)| usize::from(width.0));
        report::Options {
            locale: console::locale(),
            verbosity,
            matrix: false,
            full: false,
            shows_warnings: true,
            width: columns.max(40),
        }
    }
}

// The flags that say what to judge. A doc comment here would become the help of a command.
#[derive(clap::Args)]
pub struct Targets {
    #[arg(value_name = "PATH", value_parser = path(), help = help::paths())]
    paths: Vec<PathBuf>,
    #[arg(long = "solver", value_name = "FILE", value_parser = solver, help = help::solvers())]
    solvers: Vec<String>,
    #[arg(long, value_name = "TEXT", help = help::filter())]
    filter: Option<String>,
}

pub struct Planned {
    pub plan: Plan,
    pub warnings: Vec<Warning>,
    /// The error to end with, if there is nothing to judge.
    pub why_empty: Option<Message>,
}

impl Targets {
    pub fn paths(&self) -> Vec<PathBuf> {
        paths_or_default(&self.paths)
    }

    /// Finds the problems, and plans what `selection` and the filter leave of them.
    pub fn plan(&self, selection: Selection) -> Result<Planned, Message> {
        let mut found = discover::find(&self.paths())?;
        discover::use_named_solvers(&mut found, &self.solvers)?;
        let has_problems = !found.problems.is_empty();
        let selection = Selection { filter: self.filter.clone(), ..selection };
        let plan =
            Plan::new(found.problems, &selection).with_strays(found.strays, self.filter.as_deref());
        Ok(Planned {
            why_empty: plan.is_empty().then(|| self.nothing_found(has_problems)),
            warnings: found.warnings,
            plan,
        })
    }

    /// Why nothing matched, and what to do.
    fn nothing_found(&self, has_problems: bool) -> Message {
        let places = Message::join(self.paths(), ", ");
        match &self.filter {
            Some(filter) if has_problems => cli::nothing_matches(places, filter),
            _ => cli::no_problem(places),
        }
    }
}

// The flags that say how to run solvers.
#[derive(clap::Args)]
pub struct Running {
    #[arg(short, long, value_name = "N", value_parser = number::<usize>(1, u64::MAX), help = help::jobs())]
    jobs: Option<usize>,
    #[arg(long, value_name = "T", value_parser = parse_time, help = help::time_limit())]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "M", value_parser = parse_size, help = help::memory_limit())]
    memory_limit: Option<u64>,
    #[arg(long, help = help::cold())]
    cold: bool,
    #[arg(long, help = help::no_sandbox())]
    no_sandbox: bool,
    #[arg(long, help = help::sanitize())]
    sanitize: bool,
}

impl Running {
    pub fn selection(&self) -> Selection {
        Selection {
            time_limit: self.time_limit,
            memory_limit: self.memory_limit,
            ..Selection::default()
        }
    }

    pub fn run_options(&self) -> judge::RunOptions {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.jobs.unwrap_or_else(cores);
        judge::RunOptions {
            threads,
            cold: self.cold,
            repeat: 1,
            no_sandbox: self.no_sandbox,
            sanitize: self.sanitize,
            full: false,
        }
    }

    pub fn session(&self, display: &DisplayFlags) -> authoring::Session {
        authoring::Session {
            context: judge::RunContext::new(self.run_options(), Cancel::default()),
            selection: self.selection(),
            out: console::guarded_stdout(is_github_actions()),
            display: display.options(),
            note: console::note,
        }
    }

    /// The program and the flags with which a report tells the user to rerun a failure.
    pub fn options(&self) -> schedule::Options {
        let switches = [
            (self.cold, "--cold"),
            (self.sanitize, "--sanitize"),
            (self.no_sandbox, "--no-sandbox"),
        ];
        let given = switches.into_iter().filter(|(is_on, _)| *is_on);
        let mut flags: Vec<_> = given.map(|(_, flag)| flag.to_owned()).collect();
        if let Some(limit) = self.time_limit {
            flags.push(format!("--time-limit={}s", limit.as_secs_f64()));
        }
        if let Some(limit) = self.memory_limit {
            flags.push(format!("--memory-limit={}MB", limit as f64 / MB as f64));
        }
        let is_under_cargo = std::env::var_os("CARGO_PKG_NAME")
            .is_some_and(|name| name == env!("CARGO_PKG_NAME"))
            && std::env::args_os()
                .next()
                .is_some_and(|program| Path::new(&program).starts_with("target"));
        let program: &[&str] =
            if is_under_cargo { &["cargo", "run", "--release", "--"] } else { &["banrye"] };
        schedule::Options {
            program: program.iter().map(|&word| word.to_owned()).collect(),
            flags,
            ..schedule::Options::default()
        }
    }
}

/// Reads a path, which may have plain spaces where its file has others.
pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().map(|typed| discover::as_stored(&typed))
}

/// Reads a solver's path as [`path`] does. It may also be a name or a pattern.
pub fn solver(typed: &str) -> Result<String, Infallible> {
    Ok(discover::as_stored(typed.as_ref()).to_str().unwrap_or(typed).to_owned())
}

/// Reads the value of a flag that takes a whole number.
pub fn number<T: TryFrom<u64>>(
    least: u64,
    most: u64,
) -> impl Fn(&str) -> Result<T, Message> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| (least..=most).contains(number));
        number.and_then(|number| T::try_from(number).ok()).ok_or_else(|| match most {
            u64::MAX => help::number_from(least),
            _ => help::number_between(least, most),
        })
    }
}

/// The formats of a command that does not judge cases.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum TextOrJson {
    #[default]
    Human,
    Json,
}

/// The problem at `path`, for a command that works on one.
pub fn one_problem(path: &Path) -> Result<Problem, Message> {
    let mut problems = discover::find(&[path.to_owned()])?.problems;
    let Some(first) = problems.first() else { return Err(cli::not_a_problem(path)) };
    // A problem that has others nested in it comes first, and is the one that is meant.
    if problems.len() > 1 && first.dir.components().ne(path.components()) {
        return Err(cli::many_problems(path, problems.len(), &first.dir));
    }
    Ok(problems.swap_remove(0))
}

/// The paths that the user gave, or else where problems usually are.
pub fn paths_or_default(paths: &[PathBuf]) -> Vec<PathBuf> {
    match paths {
        [] => vec![if Path::new("cases").is_dir() { "cases" } else { "." }.into()],
        paths => paths.to_vec(),
    }
}
