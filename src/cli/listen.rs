//! `banrye listen`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::console;
use crate::import::{self, Listener, PORTS};
use crate::message::{Message, cli, help};
use crate::model::Status;
use crate::sys::{self, Cancel};

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(value_parser = super::flags::path(), help = help::listen_dir())]
    dir: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = super::flags::number::<u16>(0, 65_535), help = help::listen_port())]
    port: Option<u16>,
}

pub fn main(args: Args) -> Result<Status, Message> {
    let root = args.dir.as_deref().unwrap_or(Path::new("cases"));
    let searched = args.dir.as_deref().unwrap_or(Path::new("."));
    let listener = match args.port {
        Some(port) => Listener::start(port).map_err(|cause| cli::cannot_listen(port, cause))?,
        None => PORTS
            .into_iter()
            .find_map(|port| Listener::start(port).ok())
            .ok_or_else(cli::ports_taken)?,
    };
    sys::catch_interrupts()?;
    let mut out = console::stdout();
    console::say(&mut out, &cli::listening(listener.port, root))?;
    out.flush()?;
    while !Cancel::interrupted() {
        for (why, count) in listener.take_refusals() {
            console::error(&cli::refused(count, why));
        }
        if let Some((dir, imported)) = listener.next(root, searched, Duration::from_millis(50))
            && let Err(error) = import::store(&dir, &imported, false, console::locale(), &mut out)
        {
            console::error(&error);
        }
    }
    Ok(Status::Interrupted)
}
