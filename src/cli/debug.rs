//! `banrye debug`.

use std::path::PathBuf;

use super::usage::examples;
use super::{console, flags};
use crate::debug::{self, DebuggerChoice, Request};
use crate::judge::{RunContext, RunOptions};
use crate::lang::Debugger;
use crate::message::{Message, help};
use crate::model::Status;
use crate::sys::Cancel;

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = examples(&["banrye debug boj/1000.py", "banrye debug cases/sum/2.in --solver fast.cpp --with gdb"]))]
pub struct Args {
    #[arg(value_parser = flags::path(), help = help::debug_case())]
    case: PathBuf,
    #[arg(long, value_name = "FILE", value_parser = flags::solver, help = help::debug_solver())]
    solver: Option<String>,
    #[arg(long, value_name = "DEBUGGER", help = help::debug_with())]
    with: Option<Option<Debugger>>,
    #[arg(long, help = help::debug_print())]
    print: bool,
}

pub fn main(args: Args) -> Result<Status, Message> {
    let run_options = RunOptions { threads: 1, no_sandbox: true, ..RunOptions::default() };
    let request = Request {
        context: &RunContext::new(run_options, Cancel::default()),
        problem: &flags::one_problem(&args.case)?,
        solver: args.solver.as_deref(),
        debugger: match args.with {
            None => DebuggerChoice::None,
            Some(None) => DebuggerChoice::Usual,
            Some(Some(named)) => DebuggerChoice::Named(named),
        },
        only_prints: args.print,
        locale: console::locale(),
        note: console::note,
    };
    debug::run(&request, &mut console::stdout())
}
