//! Makes problems and their cases: the work of `init`, `add`, `bless`, `generate` and `infer`.

mod add;
mod bless;
mod generate;
pub mod infer;
mod init;

use std::io::{self, Write};

pub use add::{add, check_case};
pub use bless::bless;
pub use generate::generate;
pub use init::{init, init_workflow};

use crate::judge::{Program, RunContext};
use crate::message::Message;
use crate::model::{Problem, Solver};
use crate::plan::Selection;
use crate::report::{self, style};

/// What the reference is run with, and where the user is told of each file.
pub struct Session {
    pub context: RunContext,
    /// Only the limits of the selection are used.
    pub selection: Selection,
    pub out: Box<dyn Write + Send>,
    pub display: report::Options,
    /// Tells the user something apart from `out`.
    pub note: fn(&Message),
}

impl Session {
    fn build(&self, problem: &Problem, solver: &Solver) -> Result<Program, Message> {
        Program::required(&self.context, problem, solver, self.selection.limits(problem))
    }

    fn say(&mut self, message: &Message) -> io::Result<()> {
        writeln!(self.out, "{}", style::line(message, self.display.locale))?;
        self.out.flush()
    }
}
