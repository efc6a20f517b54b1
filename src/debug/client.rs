//! A debugger that is a program of its own, and talks to the solver through a port of this machine.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use crate::model::Launch;

/// How long it waits for the solver's port to open, in steps of 20 ms.
const MOST_WAITS: u32 = 500;

pub struct Client {
    pub launch: Launch,
    pub port: u16,
    /// What it does first, as the name and the text of a file in its folder.
    pub start_file: Option<(&'static str, String)>,
    /// A prompt, and what is typed for the user when that first appears.
    pub opening: Option<(&'static str, &'static str)>,
}

impl Client {
    /// Runs `command`, which starts this client, once `solver` listens. The solver ends with it.
    pub fn run(&self, mut command: Command, mut solver: Child) -> io::Result<ExitStatus> {
        // To connect would use up the one connection that a JVM takes.
        let is_open = || TcpListener::bind((Ipv4Addr::LOCALHOST, self.port)).is_err();
        for _ in 0..MOST_WAITS {
            thread::sleep(Duration::from_millis(20));
            if solver.try_wait()?.is_some() || is_open() {
                break;
            }
        }
        let status = match self.opening {
            Some((prompt, typed)) => type_at_prompt(command, prompt, typed),
            None => command.status(),
        };
        _ = solver.kill();
        solver.wait()?;
        status
    }
}

/// After `typed`, the command reads what the user types.
fn type_at_prompt(mut command: Command, prompt: &str, typed: &str) -> io::Result<ExitStatus> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut keys, mut seen, mut buffer) = (child.stdin.take(), String::new(), [0; 4096]);
    while let Some(output) = &mut child.stdout
        && let count @ 1.. = output.read(&mut buffer)?
    {
        io::stdout().write_all(&buffer[..count])?;
        io::stdout().flush()?;
        if keys.is_some() {
            seen += &String::from_utf8_lossy(&buffer[..count]);
        }
        if let Some(mut keys) = keys.take_if(|_| seen.contains(prompt)) {
            keys.write_all(typed.as_bytes())?;
            thread::spawn(move || io::copy(&mut io::stdin(), &mut keys));
        }
    }
    child.wait()
}
