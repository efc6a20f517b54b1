//! Reads the flags, and gives the exit status. Each command has a file.

mod add;
mod bless;
mod console;
mod debug;
mod doctor;
mod flags;
mod generate;
mod import;
mod infer;
mod init;
mod list;
mod listen;
mod manuals;
mod merge;
mod outputs;
mod profile;
mod run;
mod stress;
mod typing;
mod usage;
mod watch;

use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::message::{Locale, Message, cli, help};
use crate::model::Status;
use crate::sys;
use crate::text::display::nearest;
use flags::DisplayFlags;

#[derive(Parser)]
#[command(name = "banrye", version, about = help::about(), after_help = help::overview())]
#[command(args_conflicts_with_subcommands = true, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    run: run::Args,
    #[command(flatten)]
    display: DisplayFlags,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = help::run())]
    Run(run::Args),
    #[command(about = help::list())]
    List(list::Args),
    #[command(about = help::stress())]
    Stress(stress::Args),
    #[command(about = help::profile())]
    Profile(profile::Args),
    #[command(about = help::debug())]
    Debug(debug::Args),
    #[command(about = help::infer())]
    Infer(infer::Args),
    #[command(about = help::merge())]
    Merge(merge::Args),
    #[command(about = help::watch())]
    Watch(watch::Args),
    #[command(about = help::init())]
    Init(init::Args),
    #[command(about = help::add())]
    Add(add::Args),
    #[command(about = help::import())]
    Import(import::Args),
    #[command(about = help::listen())]
    Listen(listen::Args),
    #[command(about = help::bless())]
    Bless(bless::Args),
    #[command(about = help::generate())]
    Generate(generate::Args),
    #[command(about = help::doctor())]
    Doctor(doctor::Args),
    #[command(about = help::completions())]
    Completions { shell: clap_complete::Shell },
    #[command(about = help::man())]
    Man,
}

pub fn main() -> ExitCode {
    sys::on_large_stack(run_command)
}

fn run_command() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    if let Some(code) = crate::child::main(&arguments, &[]) {
        return code;
    }
    let status = execute(arguments).unwrap_or_else(|error| {
        if sys::Cancel::interrupted() {
            return Status::Interrupted;
        }
        console::error(&error);
        Status::Error
    });
    ExitCode::from(status as u8)
}

/// A first word that is no command is taken for a path, so clap cannot suggest anything.
fn misspelt_command(arguments: &[OsString]) -> Option<Message> {
    let word = arguments.get(first_word(arguments))?.to_str()?;
    let is_path = !word.chars().all(char::is_alphabetic) || Path::new(word).exists();
    if is_path || Command::has_subcommand(word) {
        return None;
    }
    let root = Cli::command();
    let names: Vec<_> = root.get_subcommands().map(clap::Command::get_name).collect();
    nearest(word, &names).map(|command| cli::misspelt_command(word, command))
}

fn execute(arguments: Vec<OsString>) -> Result<Status, Message> {
    let usual_locale = Locale::from_env(sys::speaks_korean());
    let misspelling = misspelt_command(&arguments);
    console::set_locale(usage::requested_locale(&arguments).unwrap_or(usual_locale));
    let Cli { command, run, display } = usage::parse(command_first(arguments))?;
    console::set_locale(display.lang.unwrap_or(usual_locale));
    display.apply_color();
    if let Some(error) = misspelling {
        return Err(error);
    }
    match command.unwrap_or(Command::Run(run)) {
        Command::Run(args) => run::main(args, &display),
        Command::Stress(args) => stress::main(args, &display),
        Command::Profile(args) => profile::main(args, &display),
        Command::Debug(args) => debug::main(args),
        Command::Infer(args) => infer::main(args),
        Command::Doctor(args) => doctor::main(args),
        Command::Watch(args) => watch::main(args, &display),
        Command::Init(args) => init::main(args),
        Command::Add(args) => add::main(args, &display),
        Command::Import(args) => import::main(args, &display),
        Command::Bless(args) => bless::main(args, &display),
        Command::Generate(args) => generate::main(args, &display),
        Command::Listen(args) => listen::main(args),
        Command::Merge(args) => merge::main(args, &display),
        Command::Completions { shell } => manuals::completions(shell),
        Command::Man => manuals::man(),
        Command::List(args) => list::main(args, &display),
    }
}

/// The index of the first argument that is not a display flag.
fn first_word(arguments: &[OsString]) -> usize {
    let mut at = 1;
    loop {
        match arguments.get(at).and_then(|word| word.to_str()).unwrap_or_default() {
            "--color" | "--lang" => at += 2,
            "-v" | "-q" | "--verbose" | "--quiet" => at += 1,
            word if word.starts_with("--color=") || word.starts_with("--lang=") => at += 1,
            _ => return at,
        }
    }
}

/// Turns `banrye -v list` into `banrye list -v`. clap would take `list` there for a path.
fn command_first(mut arguments: Vec<OsString>) -> Vec<OsString> {
    let at = first_word(&arguments);
    match arguments.get(at).and_then(|word| word.to_str()) {
        // This command takes no flags.
        Some("help") => _ = arguments.drain(1..at),
        Some(word) if Command::has_subcommand(word) => arguments[1..=at].rotate_right(1),
        _ => {}
    }
    arguments
}
