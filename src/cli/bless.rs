//! `banrye bless`.

use std::path::PathBuf;

use super::flags::{self, DisplayFlags, Running};
use super::usage::examples;
use crate::message::{Message, cli, help};
use crate::model::Status;
use crate::{authoring, discover, schedule, sys};

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = examples(&["banrye bless", "banrye bless cases/sum --solver brute.py --overwrite"]))]
pub struct Args {
    #[arg(value_name = "PATH", value_parser = flags::path(), help = help::bless_paths())]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "FILE", value_parser = flags::solver, help = help::bless_solver())]
    solver: Option<String>,
    #[arg(long, help = help::bless_overwrite())]
    overwrite: bool,
    #[command(flatten)]
    running: Running,
}

pub fn main(args: Args, display: &DisplayFlags) -> Result<Status, Message> {
    if schedule::is_ci() {
        return Err(cli::no_bless_in_ci());
    }
    let found = discover::find(&flags::paths_or_default(&args.paths))?;
    if found.problems.is_empty() {
        return Err(cli::nothing_to_bless());
    }
    sys::catch_interrupts()?;
    authoring::bless(
        &mut args.running.session(display),
        &found.problems,
        args.solver.as_deref(),
        args.overwrite,
    )
}
