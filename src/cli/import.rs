//! `banrye import`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::console;
use super::flags::DisplayFlags;
use super::usage::examples;
use crate::discover;
use crate::import::{self, Source};
use crate::message::{Message, cli, help};
use crate::model::Status;
use crate::sys;

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = examples(&["banrye import boj/1000.py -", "banrye import cases/sum tests.zip --dry-run", "banrye import --tree my-archive"]))]
pub struct Args {
    #[arg(required_unless_present = "tree", value_parser = super::flags::path(), help = help::import_problem())]
    problem: Option<PathBuf>,
    #[arg(required_unless_present_any = ["tree", "clipboard"], value_parser = super::flags::path(), help = help::import_file())]
    file: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["file", "tree"], help = help::import_clipboard())]
    clipboard: bool,
    #[arg(long, value_name = "DIR", conflicts_with_all = ["problem", "file"], value_parser = super::flags::path(), help = help::import_tree())]
    tree: Option<PathBuf>,
    #[arg(long, help = help::import_dry_run())]
    dry_run: bool,
}

pub fn main(args: Args, display: &DisplayFlags) -> Result<Status, Message> {
    let Some(problem) = args.problem else {
        return import::tree(
            &args.tree.unwrap_or_default(),
            args.dry_run,
            &display.options(),
            &mut console::stdout(),
        );
    };
    let source = match &args.file {
        Some(file) => source(file)?,
        None => Source::of_bytes(cli::clipboard(), console::read_clipboard()?),
    };
    let imported = import::read(&source)?;
    let dir = discover::problem_folder(&problem)?;
    import::store(&dir, &imported, args.dry_run, console::locale(), &mut console::stdout())?;
    Ok(Status::Ok)
}

fn source(file: &Path) -> Result<Source, Message> {
    if file == "-" {
        if io::stdin().is_terminal() {
            console::say(&mut io::stderr(), &cli::paste_examples(sys::END_OF_INPUT))?;
        }
        Ok(Source::of_bytes(cli::standard_input(), console::read_bytes(file)?))
    } else if file.is_dir() {
        Ok(Source::of_folder(file))
    } else {
        Ok(Source::of_bytes(Message::verbatim(file.to_string_lossy()), console::read_bytes(file)?))
    }
}
