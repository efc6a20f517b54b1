//! A problem's `generator`: a program that prints an input for a seed.

use std::io::{self, Write};
use std::path::Path;

use super::ruling::Trouble;
use super::{Court, Error, Program};
use crate::check;
use crate::model::{Problem, Solver};
use crate::run::{Setup, Start, Worker};
use crate::text::decode;

pub struct Generator<'a> {
    court: &'a Court,
    program: Program,
}

impl<'a> Generator<'a> {
    pub fn new(court: &'a Court, problem: &Problem, file: &Path) -> Result<Self, Error> {
        Ok(Self { court, program: court.prepare_aide(problem, file)? })
    }

    /// The seed is its one argument, and its standard input too.
    pub fn input(&self, seed: u32) -> Result<String, Trouble> {
        let Program { solver: Solver { id: name, .. }, artifact, limits } = &self.program;
        let mut worker =
            Worker::new(Setup::new(artifact, *limits, Start::Cold(Default::default())))?;
        worker.arguments = vec![seed.to_string()];
        let execution = worker.run(|stdin| writeln!(stdin, "{seed}"), &self.court.cancel)?;
        if let Some((verdict, why)) = check::fault(&execution, *limits, artifact) {
            let hint = super::denial::hint(artifact, execution.stderr.as_ref());
            let why = hint.map_or(why.clone(), |hint| format!("{why}\n{hint}"));
            return Err(format!(
                "the generator {name} failed on the seed {seed}: {} {why}",
                verdict.code()
            )
            .into());
        }
        let text = decode::decode(&worker.stdout.bytes()?).map_err(io::Error::other)?.into_owned();
        Ok(if text.ends_with('\n') { text } else { text + "\n" })
    }
}
