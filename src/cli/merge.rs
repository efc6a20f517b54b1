//! `banrye merge`.

use std::io::Write;
use std::path::PathBuf;

use super::flags::DisplayFlags;
use super::outputs::Outputs;
use super::usage::examples;
use crate::merge::{Reports, Searches};
use crate::message::{Message, help, report};
use crate::model::Status;
use crate::report::{Format, write_json};

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = examples(&["banrye merge shard-*.json --report all.html", "banrye merge run.json --format junit"]))]
pub struct Args {
    #[arg(value_name = "REPORT.json", required = true, help = help::merge_files())]
    files: Vec<PathBuf>,
    #[arg(long, help = help::merge_strict())]
    strict: bool,
    #[command(flatten)]
    outputs: Outputs,
}

pub fn main(args: Args, display: &DisplayFlags) -> Result<Status, Message> {
    match Reports::read(&args.files)? {
        Reports::Runs(runs) => {
            Ok(runs.replay(&mut args.outputs.open(display)?, args.strict)?.status)
        }
        Reports::Searches(mut searches) => {
            if args.strict {
                searches.fail_on_skips();
            }
            write_searches(&searches, &args.outputs, display)?;
            Ok(searches.status)
        }
    }
}

fn write_searches(
    searches: &Searches,
    outputs: &Outputs,
    display: &DisplayFlags,
) -> Result<(), Message> {
    if outputs.formats().any(|format| !Searches::FORMATS.contains(&format)) {
        return Err(report::format_not_for_searches());
    }
    let (mut reporters, sinks) = outputs.open_except(&Searches::FORMATS, display)?;
    for (format, mut out) in sinks {
        match format {
            Format::Json => write_json(&mut out, &searches.json())?,
            _ => out.write_all(searches.text(&display.options()).as_bytes())?,
        }
        out.flush()?;
    }
    reporters.finish_files()
}
