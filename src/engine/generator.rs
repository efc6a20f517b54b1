//! A problem's `generator`: a program that prints an input for a seed.

use std::io::{self, Write};
use std::path::Path;

use super::aide::Aide;
use super::program::Role;
use super::ruling::Trouble;
use super::{Court, Error, Program};
use crate::model::Problem;
use crate::text::decode;

pub struct Generator<'a> {
    court: &'a Court,
    program: Program,
}

impl<'a> Generator<'a> {
    pub fn new(court: &'a Court, problem: &Problem, file: &Path) -> Result<Self, Error> {
        let built = court.build_aide(problem, file, Role::Aide);
        Ok(Self {
            court,
            program: built.map_err(|cause| Error::Build { name: "the generator".into(), cause })?,
        })
    }

    /// The seed is its one argument, and its standard input too.
    pub fn input(&self, seed: u32) -> Result<String, Trouble> {
        let mut aide = Aide::new("generator", &self.program, false);
        let (execution, worker) = aide.run(
            &[seed.to_string()],
            &mut |stdin, _| writeln!(stdin, "{seed}"),
            &self.court.cancel,
        )?;
        let bytes = worker.stdout.bytes()?;
        match aide.exit_code(&execution) {
            Ok(0) => {}
            Ok(code) => return Err(aide.broken(&format!("exit code {code}, on the seed {seed}"))),
            Err(trouble) => return Err(format!("{trouble}, on the seed {seed}").into()),
        }
        let text = decode::decode(&bytes).map_err(io::Error::other)?.into_owned();
        Ok(if text.ends_with('\n') { text } else { text + "\n" })
    }
}
