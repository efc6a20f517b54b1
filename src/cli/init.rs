//! `banrye init`.

use std::io::Write;
use std::path::PathBuf;

use super::console;
use super::usage::examples;
use crate::message::{Message, cli, help};
use crate::model::{Status, Style};
use crate::sys;
use crate::text::shell::shell_words;
use crate::{authoring, discover};

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = examples(&["banrye init cases/1000 --template cpp", "banrye init cases/42860 --function", "banrye init --ci"]))]
pub struct Args {
    #[arg(required_unless_present = "ci", value_parser = super::flags::path(), help = help::init_dir())]
    dir: Option<PathBuf>,
    #[arg(long, value_name = "LANGUAGE", help = help::init_template())]
    template: Option<String>,
    #[arg(long, help = help::init_function())]
    function: bool,
    #[arg(long, conflicts_with_all = ["template", "function"], help = help::init_ci())]
    ci: bool,
}

pub fn main(args: Args) -> Result<Status, Message> {
    let style = if args.function { Style::Function } else { Style::Stdio };
    let mut out = console::stdout();
    let typed = args.dir.unwrap_or_else(|| ".".into());
    if args.ci {
        console::say(&mut out, &authoring::init_workflow(&typed)?)?;
        console::say(&mut out, &cli::workflow_needs_banrye())?;
        out.flush()?;
        return Ok(Status::Ok);
    }
    let dir = if typed.is_file() { discover::problem_folder(&typed)? } else { typed.clone() };
    for done in authoring::init(&dir, args.template.as_deref(), style, console::locale())? {
        console::say(&mut out, &done)?;
    }
    let dir = shell_words(&[sys::shown(typed)]);
    let next = console::words(&cli::next_steps());
    writeln!(out, "\n{next}\n  banrye import {dir} -\n  banrye add {dir}")?;
    out.flush()?;
    Ok(Status::Ok)
}
