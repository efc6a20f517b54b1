//! The commands that run a solver on the terminal, alone or under each debugger.

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;

use super::client::Client;
use crate::lang::Debugger;
use crate::message::{Message, debug as say};
use crate::model::{Artifact, Launch};
use crate::sys;

/// The file in the solver's folder that holds its standard input.
pub const INPUT: &str = "case.stdin";

/// One command, and for some debuggers a second.
pub struct Commands {
    pub main: Launch,
    /// Whether `main` is the solver itself, and so reads the case. A debugger reads the terminal.
    pub reads_case: bool,
    /// A debugger that talks to the solver through a port of this machine.
    pub client: Option<Client>,
}

impl Commands {
    /// `solver` is the command that runs `artifact`.
    pub fn new(
        solver: Launch,
        artifact: &Artifact,
        debugger: Option<Debugger>,
    ) -> Result<Self, Message> {
        let alone = |main| Self { main, reads_case: true, client: None };
        match debugger {
            None => Ok(alone(solver)),
            Some(Debugger::Pdb) => {
                let name = artifact.entry.as_ref().map_or("<module>", |entry| &entry.name);
                let env = [solver.env, vec![("BANRYE_STOP_AT".into(), name.into())]].concat();
                Ok(alone(Launch { env, ..solver }))
            }
            Some(debugger @ (Debugger::Gdb | Debugger::Lldb)) => native(debugger, solver, artifact),
            Some(Debugger::Jdb) => jdb(solver, artifact),
            Some(Debugger::Node) => node(solver, artifact),
        }
    }
}

fn native(debugger: Debugger, solver: Launch, artifact: &Artifact) -> Result<Commands, Message> {
    let program = debugger.name();
    which::which(program).map_err(|_| say::not_installed(program))?;
    let file = sys::place(artifact.original().as_ref());
    let file = file.display();
    let line = artifact.entry.as_ref().map(|entry| entry.line);
    let (option, steps, last) = match (debugger, line) {
        (Debugger::Gdb, Some(line)) => (
            "-ex",
            vec![format!("tbreak -source '{file}' -line {line}"), format!("run < {INPUT}")],
            "--args",
        ),
        (Debugger::Gdb, None) => ("-ex", vec![format!("start < {INPUT}")], "--args"),
        (_, line) => {
            let place = line.map_or("-p 'main *[(]'".into(), |line| format!("-l {line}"));
            let stop = format!("breakpoint set -o true -f '{file}' {place}");
            ("-o", vec![stop, format!("process launch -i {INPUT}")], "--")
        }
    };
    let mut argv = vec![program.to_owned()];
    argv.extend((debugger == Debugger::Gdb).then(|| "-q".into()));
    argv.extend(steps.into_iter().flat_map(|step| [option.into(), step]));
    argv.push(last.into());
    argv.extend(solver.argv);
    Ok(Commands { main: Launch { argv, env: solver.env }, reads_case: false, client: None })
}

fn jdb(mut solver: Launch, artifact: &Artifact) -> Result<Commands, Message> {
    let port = free_port()?;
    let agent = format!(
        "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,quiet=y,address=127.0.0.1:{port}"
    );
    solver.argv.insert(1, agent);
    let jdb = Path::new(&solver.argv[0]).with_file_name("jdb").display().to_string();
    // Java wants a file to have the name of its class, which only the copy is sure to have.
    let copies = artifact.aliases.first().and_then(|(copy, _)| Path::new(copy).parent());
    let copies = copies.unwrap_or(Path::new(".")).display().to_string();
    // On Windows, `-attach` would look for shared memory.
    let connector = format!("com.sun.jdi.SocketAttach:hostname=127.0.0.1,port={port}");
    let argv = vec![jdb, "-sourcepath".into(), copies, "-connect".into(), connector];
    let start_file =
        artifact.entry.as_ref().map(|entry| (".jdbrc", format!("stop in {}\n", entry.name)));
    // In its start file, this would fail whenever jdb has not yet heard that the JVM has started.
    let opening = ("main[1]", "cont\n");
    let client = Client {
        launch: Launch { argv, env: Vec::new() },
        port,
        start_file,
        opening: Some(opening),
    };
    Ok(Commands { main: solver, reads_case: true, client: Some(client) })
}

fn node(mut solver: Launch, artifact: &Artifact) -> Result<Commands, Message> {
    let port = free_port()?;
    solver.argv.insert(1, format!("--inspect-brk=127.0.0.1:{port}"));
    let argv = vec![solver.argv[0].clone(), "inspect".into(), format!("127.0.0.1:{port}")];
    // The first stop is in the driver, so a function's copy has a `debugger` statement to go on to.
    let env = Vec::from_iter(
        artifact.entry.as_ref().map(|_| ("NODE_INSPECT_RESUME_ON_START".into(), "1".into())),
    );
    let client = Client { launch: Launch { argv, env }, port, start_file: None, opening: None };
    Ok(Commands { main: solver, reads_case: true, client: Some(client) })
}

fn free_port() -> Result<u16, Message> {
    Ok(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port())
}
