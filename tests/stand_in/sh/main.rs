//! Runs the tests' small solvers on Windows, which has no `sh`. It knows only what those scripts use,
//! and ends with the code 127 at anything else.

mod commands;
mod run;
mod syntax;
mod words;

use std::{env, fs};

use run::{Exit, Shell, Streams};

fn main() {
    let mut arguments: Vec<String> = env::args().skip(1).collect();
    let option = arguments[0].starts_with('-').then(|| arguments.remove(0));
    let script = match option.as_deref() {
        Some("-c") => arguments.remove(0),
        _ => fs::read_to_string(&arguments[0]).expect("the script can be read"),
    };
    if option.as_deref() == Some("-n") {
        return drop(syntax::parse(&script));
    }
    let mut shell = Shell::new(arguments);
    let (Ok(code) | Err(Exit(code))) = shell.run_text(&script, &Streams::standard());
    std::process::exit(code);
}

fn unknown(what: &str) -> ! {
    eprintln!("the stand-in for sh does not know {what}");
    std::process::exit(127);
}
