//! `banrye watch`.

use std::io::{self, IsTerminal, Write};

use super::console;
use super::flags::{DisplayFlags, Planned, Running, Targets};
use super::outputs::Outputs;
use crate::judge::{RunContext, RunOptions};
use crate::message::{Message, cli, help};
use crate::model::Status;
use crate::sys::{self, Cancel};
use crate::watch::Session;

const CLEAR_SCREEN: &[u8] = b"\x1b[2J\x1b[H";

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[command(flatten)]
    targets: Targets,
    #[command(flatten)]
    running: Running,
    #[arg(long, help = help::full())]
    full: bool,
    #[arg(long, help = help::watch_poll())]
    poll: bool,
}

pub fn main(args: Args, display: &DisplayFlags) -> Result<Status, Message> {
    sys::catch_interrupts()?;
    let plan = |session: &mut Session| {
        let mut planned = args.targets.plan(args.running.selection())?;
        let has_work = session.narrow(&args.targets.paths(), &mut planned.plan)?;
        Ok(has_work.then_some(planned))
    };
    let mut session = Session::new(&args.targets.paths(), args.poll)?;
    let mut next = Ok(plan(&mut session)?);
    loop {
        match next {
            Ok(Some(planned)) => judge(&mut session, planned, &args, display)?,
            Ok(None) => {}
            // An error does not end the watch, since the next save may correct it.
            Err(error) => console::error(&error),
        }
        session.wait_for_save()?;
        if Cancel::interrupted() {
            return Ok(Status::Interrupted);
        }
        next = plan(&mut session);
    }
}

fn judge(
    session: &mut Session,
    Planned { plan, warnings, .. }: Planned,
    Args { running, full, .. }: &Args,
    display: &DisplayFlags,
) -> Result<(), Message> {
    if io::stdout().is_terminal() && session.has_judged() {
        // This stream also tells a Windows console to heed escape codes.
        anstream::AutoStream::always(io::stdout()).write_all(CLEAR_SCREEN)?;
    }
    let context =
        RunContext::new(RunOptions { full: *full, ..running.run_options() }, Cancel::default());
    let mut outputs = Outputs::default();
    outputs.full = *full;
    let mut reporters = outputs.open(display)?;
    session.judge(&plan, warnings, &running.options(), &mut reporters, &context)?;
    drop(reporters);
    let mut out = console::stdout();
    if !context.cancel.is_set() {
        writeln!(out, "\n{}\n", console::words(&cli::watching()))?;
    }
    Ok(out.flush()?)
}
