//! `banrye add`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::flags::{DisplayFlags, Running};
use super::usage::examples;
use super::{console, typing};
use crate::message::{Message, cli, help};
use crate::model::{Mode, Problem, Status};
use crate::store::{Name, NewCase};
use crate::text::decode;
use crate::{authoring, discover, judge};

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = examples(&["banrye add cases/sum --input \"1 2\" --output 3", "banrye add cases/sum < big.txt"]))]
pub struct Args {
    #[arg(value_parser = super::flags::path(), help = help::add_problem())]
    problem: PathBuf,
    #[arg(long, help = help::add_name())]
    name: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "input_file", help = help::add_input())]
    input: Vec<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "output_file", help = help::add_output())]
    output: Vec<String>,
    #[arg(long, value_name = "FILE", help = help::add_input_file())]
    input_file: Option<PathBuf>,
    #[arg(long, value_name = "FILE", help = help::add_output_file())]
    output_file: Option<PathBuf>,
    #[arg(long, conflicts_with_all = ["input", "input_file"], help = help::add_clipboard())]
    clipboard: bool,
    #[arg(short, long, help = help::add_edit())]
    edit: bool,
    #[arg(long, help = help::add_force())]
    force: bool,
    #[command(flatten)]
    running: Running,
}

pub fn main(args: Args, display: &DisplayFlags) -> Result<Status, Message> {
    let dir = discover::problem_folder(&args.problem)?;
    let problem = discover::problem_at(&dir)?;
    let is_exact =
        problem.as_ref().is_some_and(|problem| problem.settings.checker.mode == Mode::Exact);
    let (input, output) = texts(&args, is_exact, &input_prompt(problem.as_ref()))?;
    let name = match &args.name {
        Some(name) => Name::Exactly(name.trim_end_matches(".in").into()),
        None => Name::Numbered(String::new()),
    };
    let case = NewCase { name, input, output };
    if let Some(problem) = problem.as_ref().filter(|_| !args.force) {
        authoring::check_case(problem, &case).map_err(cli::case_refused)?;
    }
    authoring::add(&mut args.running.session(display), &dir, problem, case)?;
    Ok(Status::Ok)
}

fn input_prompt(problem: Option<&Problem>) -> Message {
    match problem.filter(|problem| judge::argument_count(problem).is_some()) {
        Some(problem) if problem.settings.parameters.is_empty() => cli::ask_arguments(),
        Some(problem) => cli::ask_named_arguments(problem.settings.parameters.join(", ")),
        None => cli::ask_input(),
    }
}

/// The input and the expected output, from wherever the user gives them.
fn texts(
    args: &Args,
    is_exact: bool,
    prompt: &Message,
) -> Result<(Vec<u8>, Option<Vec<u8>>), Message> {
    let is_stdin = |file: &Option<PathBuf>| file.as_deref() == Some(Path::new("-"));
    let given = |lines: &[String], file: &Option<PathBuf>| match file {
        Some(file) => console::read_bytes(file).map(Some),
        None => Ok((!lines.is_empty()).then(|| lines.join("\n").into_bytes())),
    };
    let has_input = !args.input.is_empty() || args.input_file.is_some() || args.clipboard;
    if is_stdin(&args.output_file) && (!has_input || is_stdin(&args.input_file)) {
        return Err(cli::stdin_twice());
    }
    let mut input = match args.clipboard {
        true => Some(console::read_clipboard()?),
        false => given(&args.input, &args.input_file)?,
    };
    let mut output = given(&args.output, &args.output_file)?;
    // After a copied input, the expected output can still be pasted at the prompt.
    let may_ask = input.is_none() || args.clipboard;
    let is_typed = args.edit || (may_ask && io::stdin().is_terminal());
    let ask = |prompt: &Message, file_name: Message, follows_prompt: bool| {
        if args.edit {
            typing::in_editor(&file_name)
        } else {
            typing::at_prompt(prompt, follows_prompt)
        }
    };
    let unless_empty = |text: Vec<u8>| Some(text).filter(|text| !text.trim_ascii().is_empty());
    let asks_for_input = input.is_none() && is_typed;
    if asks_for_input {
        input = unless_empty(ask(prompt, cli::input_file_name(), false)?);
    } else if input.is_none() {
        input = unless_empty(console::read_bytes(Path::new("-"))?);
    }
    let input = input.ok_or_else(cli::empty_input)?;
    if output.is_none() && is_typed {
        output = unless_empty(ask(&cli::ask_output(), cli::output_file_name(), asks_for_input)?);
    }
    if is_exact {
        return Ok((input, output));
    }
    let clean = |bytes: Vec<u8>| {
        decode::decode(&bytes).map(|text| decode::with_last_newline(&text).into_bytes())
    };
    let input = clean(input).map_err(cli::in_input)?;
    Ok((input, output.map(clean).transpose().map_err(cli::in_output)?))
}
