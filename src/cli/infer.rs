//! `banrye infer`.

use std::path::PathBuf;

use super::console;
use super::flags::{self, TextOrJson};
use super::usage::examples;
use crate::authoring::infer::{self, Format};
use crate::message::{Message, help};
use crate::model::Status;

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = examples(&["banrye infer cases/joystick", "banrye infer boj/1260 --write"]))]
pub struct Args {
    #[arg(value_parser = flags::path(), help = help::infer_problem())]
    problem: PathBuf,
    #[arg(long, help = help::infer_write())]
    write: bool,
    #[arg(long, value_enum, default_value_t, help = help::report_format())]
    format: TextOrJson,
}

pub fn main(args: Args) -> Result<Status, Message> {
    let problem = flags::one_problem(&args.problem)?;
    let format = match args.format {
        TextOrJson::Human => Format::Human,
        TextOrJson::Json => Format::Json,
    };
    infer::run(&problem, args.write, format, console::locale(), &mut console::stdout())?;
    Ok(Status::Ok)
}
