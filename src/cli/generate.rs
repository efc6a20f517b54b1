//! `banrye generate`.

use std::path::PathBuf;

use super::flags::{self, DisplayFlags, Running, number};
use super::usage::examples;
use crate::message::{Message, help};
use crate::model::Status;
use crate::{authoring, sys};

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = examples(&["banrye generate cases/archery --count 20", "banrye generate cases/archery --seed 7"]))]
pub struct Args {
    #[arg(value_parser = flags::path(), help = help::generate_problem())]
    problem: PathBuf,
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = number::<usize>(1, 100_000), help = help::generate_count())]
    count: usize,
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = number::<u64>(0, u64::MAX), help = help::generate_seed())]
    seed: u64,
    #[command(flatten)]
    running: Running,
}

pub fn main(args: Args, display: &DisplayFlags) -> Result<Status, Message> {
    let problem = flags::one_problem(&args.problem)?;
    // A solver's file narrows the problem, and so would hide its reference.
    let problem = if args.problem.is_file() { flags::one_problem(&problem.dir)? } else { problem };
    sys::catch_interrupts()?;
    authoring::generate(&mut args.running.session(display), &problem, args.count, args.seed)
}
