//! Receives problems from the Competitive Companion browser extension.

use std::io::{self, Read};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use oxhttp::Server;
use oxhttp::model::header::{HOST, ORIGIN};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};

use super::companion::Task;
use super::{Imported, file_name};
use crate::engine;
use crate::model::MB;

/// The extension sends to all of these. Other tools listen on some, so the first free one is taken.
pub const PORTS: [u16; 7] = [27121, 10043, 10045, 10042, 6174, 4244, 1327];

const MOST_BYTES: u64 = 16 * MB;
/// More than any contest has.
const MOST_WAITING: usize = 64;

pub struct Listener {
    pub port: u16,
    tasks: Receiver<Task>,
}

impl Listener {
    /// On the loopback address only. Port 0 is any free one.
    pub fn start(port: u16) -> io::Result<Self> {
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?.local_addr()?.port();
        let (sender, tasks) = mpsc::sync_channel(MOST_WAITING);
        let server = Server::new(move |request| {
            let (status, text) = receive(request, &sender)
                .map_or_else(|refusal| refusal, |()| (StatusCode::OK, String::new()));
            let mut response = Response::new(Body::from(text));
            *response.status_mut() = status;
            response
        });
        server
            .bind((Ipv4Addr::LOCALHOST, port))
            .with_global_timeout(Duration::from_secs(5))
            .with_max_concurrent_connections(32)
            .spawn()?;
        Ok(Self { port, tasks })
    }

    /// The next problem, with the folder below `root` that it belongs in.
    pub fn next(&self, root: &Path, patience: Duration) -> Option<(PathBuf, Imported)> {
        let task = self.tasks.recv_timeout(patience).ok()?;
        let contest = Some(&task.group)
            .filter(|group| !group.trim().is_empty())
            .map(|group| folder_name(group));
        let (parent, name) = (root.join(contest.unwrap_or_default()), folder_name(&task.name));
        let imported = task.into_imported();
        // Two problems of one contest may have the same title.
        let is_anothers = |dir: &PathBuf| {
            let url =
                engine::problem_at(dir).ok().flatten().and_then(|problem| problem.settings.url);
            url.zip(imported.url.as_ref()).is_some_and(|(its, ours)| its != *ours)
        };
        let others = (2..).map(|number| parent.join(format!("{name}-{number}")));
        let dir =
            std::iter::once(parent.join(&name)).chain(others).find(|dir| !is_anothers(dir))?;
        Some((dir, imported))
    }
}

/// Only queues the problem, since the extension waits for no more than 500 ms.
fn receive(
    request: &mut Request<Body>,
    tasks: &SyncSender<Task>,
) -> Result<(), (StatusCode, String)> {
    let refuse = |status, why: &str| Err((status, format!("{why}\n")));
    let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or("?"));
    let is_extension = |origin: &str| {
        origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"))
    };
    // A page whose own name has been pointed at this machine still sends that name.
    let is_local = |host: &str| matches!(host.split(':').next(), Some("localhost" | "127.0.0.1"));
    if !header(ORIGIN).is_none_or(is_extension) || !header(HOST).is_none_or(is_local) {
        return refuse(StatusCode::FORBIDDEN, "web pages may not send problems");
    }
    if request.method() != Method::POST {
        return refuse(StatusCode::METHOD_NOT_ALLOWED, "banrye listens for Competitive Companion");
    }
    let mut body = Vec::new();
    let is_announced_too_large = request.body().len().is_some_and(|len| len > MOST_BYTES);
    if is_announced_too_large
        || request
            .body_mut()
            .take(MOST_BYTES + 1)
            .read_to_end(&mut body)
            .is_ok_and(|len| len as u64 > MOST_BYTES)
    {
        // Or the server would read all the rest before it answers.
        *request.body_mut() = Body::empty();
        return refuse(StatusCode::PAYLOAD_TOO_LARGE, "a problem may have 16 MB");
    }
    match serde_json::from_slice(&body) {
        Ok(task) => tasks
            .try_send(task)
            .or_else(|_| refuse(StatusCode::TOO_MANY_REQUESTS, "too many problems at once")),
        Err(error) => refuse(StatusCode::BAD_REQUEST, &format!("this is not a problem: {error}")),
    }
}

/// Plain words with dashes, and never a name that banrye gives a meaning to.
fn folder_name(title: &str) -> String {
    let words: Vec<_> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name = file_name(&words.join("-").to_lowercase());
    if crate::discover::is_special_folder(&name) { format!("{name}-problem") } else { name }
}
