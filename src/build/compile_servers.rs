//! Keeps compilers running between the builds of one run, where starting one takes most of the time.
//!
//! Only a server's success is believed. After any other outcome the step runs as a command of its
//! own, so a compile error always has the compiler's usual words.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use crate::lang::CompileServer;
use crate::sys::{Cancel, ToolLimits, ToolServer};

/// How long a build waits for a busy server before it starts another.
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// How many servers of one kind may run. A JVM's compiler holds some hundred megabytes.
const MOST_SERVERS: usize = 4;

/// Builds that would start the same server can share one.
#[derive(PartialEq, Eq, Hash)]
struct ServerKind {
    command: Vec<String>,
    env: Vec<(String, String)>,
}

#[derive(Default)]
pub struct CompileServers(Mutex<HashMap<ServerKind, Arc<ServerPool>>>);

impl CompileServers {
    /// Counts a build that `server` could do, and gives the servers of its kind.
    pub fn for_build(&self, server: &CompileServer, env: &[(String, String)]) -> Arc<ServerPool> {
        let kind = ServerKind { command: server.command.clone(), env: env.to_vec() };
        let pool = Arc::clone(self.0.lock().entry(kind).or_default());
        pool.state.lock().builds += 1;
        pool
    }
}

/// The servers that one command starts.
#[derive(Default)]
pub struct ServerPool {
    state: Mutex<State>,
    /// Notified when a server becomes idle or ends.
    changed: Condvar,
}

#[derive(Default)]
struct State {
    builds: usize,
    idle: Vec<ToolServer>,
    busy: usize,
    is_given_up: bool,
}

/// What came of offering a step to a server.
#[derive(Debug, PartialEq, Eq)]
pub enum Served {
    Succeeded,
    Failed,
    /// No server took it.
    Declined,
}

enum Turn {
    With(ToolServer),
    StartOne,
    GoWithout,
}

impl ServerPool {
    /// Has a server do the job of these words. `start` starts one.
    pub fn offer(
        &self,
        words: &[String],
        start: impl FnOnce() -> std::io::Result<ToolServer>,
        limits: ToolLimits,
        cancel: &Cancel,
    ) -> Served {
        if !ToolServer::can_take(words) {
            return Served::Declined;
        }
        let mut server = match self.take_turn(cancel) {
            Turn::With(server) => Some(server),
            Turn::StartOne => start().ok(),
            Turn::GoWithout => return Served::Declined,
        };
        let answer = server.as_mut().and_then(|server| server.ask(words, limits, cancel).ok());

        let mut state = self.state.lock();
        state.busy -= 1;
        state.idle.extend(server.filter(|_| answer.is_some()));
        self.changed.notify_all();
        if answer == Some(true) { Served::Succeeded } else { Served::Failed }
    }

    /// Call it where a server has failed at a step that the plain command then did.
    pub fn give_up(&self) {
        let mut state = self.state.lock();
        state.is_given_up = true;
        state.idle.clear();
    }

    fn take_turn(&self, cancel: &Cancel) -> Turn {
        let start = Instant::now();
        let mut state = self.state.lock();
        // A lone build gains nothing from a server.
        while state.builds > 1 && !state.is_given_up && !cancel.is_set() {
            let needs_another = state.busy < MOST_SERVERS && start.elapsed() > LONGEST_WAIT;
            let turn = match state.idle.pop() {
                Some(server) => Turn::With(server),
                None if state.busy == 0 || needs_another => Turn::StartOne,
                None => {
                    self.changed.wait_for(&mut state, Duration::from_millis(50));
                    continue;
                }
            };
            state.busy += 1;
            return turn;
        }
        Turn::GoWithout
    }
}
