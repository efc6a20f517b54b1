//! `banrye profile`.

use std::path::PathBuf;

use super::console;
use super::flags::{self, DisplayFlags, Running};
use super::usage::examples;
use crate::judge::RunContext;
use crate::message::{Message, help};
use crate::model::Status;
use crate::profile::{self, Request};
use crate::report::workflow::is_github_actions;
use crate::sys::{self, Cancel};

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Human,
    Json,
    Html,
}

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = examples(&["banrye profile cases/sum --solver slow.py", "banrye profile cases/sum --solver slow.py --format html > profile.html"]))]
pub struct Args {
    #[arg(value_parser = flags::path(), help = help::infer_problem())]
    problem: PathBuf,
    #[arg(long, value_name = "FILE", value_parser = flags::solver, help = help::profile_solver())]
    solver: Option<String>,
    #[arg(long, help = help::profile_save())]
    save: bool,
    #[arg(long, value_enum, default_value_t, help = help::report_format())]
    format: Format,
    #[command(flatten)]
    running: Running,
}

pub fn main(args: Args, display: &DisplayFlags) -> Result<Status, Message> {
    let problem = flags::one_problem(&args.problem)?;
    sys::catch_interrupts()?;
    let request = Request {
        context: &RunContext::new(args.running.run_options(), Cancel::default()),
        problem: &problem,
        solver: args.solver.as_deref(),
        selection: args.running.selection(),
        saves: args.save,
        format: match args.format {
            Format::Human => profile::Format::Human,
            Format::Json => profile::Format::Json,
            Format::Html => profile::Format::Html,
        },
        display: display.options(),
        note: console::note,
    };
    let is_guarded = matches!(args.format, Format::Human) && is_github_actions();
    profile::run(&request, &mut console::guarded_stdout(is_guarded))
}
