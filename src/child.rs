//! The jobs for which a program starts itself. They come before any other work, to start fast.

use std::ffi::OsString;
use std::io::{self, BufWriter};
use std::process::ExitCode;

use crate::run::RESULTS_CHANNEL;
use crate::solvers::{self, Solve};
use crate::sys::{self, open_channel};

/// Does the job that `arguments` name, or gives `None` where they are a user's.
/// `functions` are the program's own solvers beside the built-in ones, by name.
pub fn main(arguments: &[OsString], functions: &[(String, &Solve)]) -> Option<ExitCode> {
    let [_, job, subject] = arguments else { return None };
    let outcome = match job.to_str()? {
        solvers::ARGUMENT => {
            let solve = match functions.iter().find(|(name, _)| subject == name.as_str()) {
                Some((_, function)) => *function,
                None => &solvers::find(subject.to_str()?)?.solve,
            };
            open_channel(RESULTS_CHANNEL)
                .and_then(|results| solvers::serve(solve, io::stdin(), BufWriter::new(results)))
        }
        other => sys::do_job(other, subject)?,
    };
    Some(outcome.map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    ))
}
