//! Receives problems from the Competitive Companion browser extension.

use std::io::{self, Read};
use std::net::{Ipv4Addr, TcpListener};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use oxhttp::Server;
use oxhttp::model::header::{HOST, ORIGIN};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};

use parking_lot::Mutex;

use super::companion::Task;
use super::{Imported, file_name};
use crate::discover;
use crate::message::{Message, import};
use crate::model::MB;

/// The extension sends to all of these. Other tools listen on some, so the first free one is taken.
pub const PORTS: [u16; 7] = [27121, 10043, 10045, 10042, 6174, 4244, 1327];

const MOST_BYTES: u64 = 16 * MB;
/// How many problems may wait to be written, and how large they may be together. A whole problem
/// set, which the extension sends at once, has some hundreds.
const MOST_WAITING: usize = 2000;
const MOST_WAITING_BYTES: usize = 256 << 20;

pub struct Listener {
    pub port: u16,
    /// The problems that wait to be written, each with the size of its request in bytes.
    tasks: Receiver<(Task, usize)>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    waiting_bytes: AtomicUsize,
    /// For each reason, how many problems were refused since the user was last told.
    refusals: Mutex<Vec<(Message, usize)>>,
}

impl Shared {
    fn count_refusal(&self, why: &Message) {
        let mut refusals = self.refusals.lock();
        match refusals.iter_mut().find(|(known, _)| known == why) {
            Some((_, count)) => *count += 1,
            None => refusals.push((why.clone(), 1)),
        }
    }
}

impl Listener {
    /// Listens on the loopback address only. Port 0 stands for any free one.
    pub fn start(port: u16) -> io::Result<Self> {
        let port = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?.local_addr()?.port();
        let (sender, tasks) = mpsc::sync_channel(MOST_WAITING);
        let shared = Arc::new(Shared::default());
        let of_server = Arc::clone(&shared);
        let server = Server::new(move |request| {
            let (status, text) = match receive(request, &sender, &of_server) {
                Ok(()) => (StatusCode::OK, String::new()),
                Err((status, why)) => {
                    // The extension shows no refusal, so the user hears of it here.
                    if request.method() == Method::POST {
                        of_server.count_refusal(&why);
                    }
                    (status, format!("{why}\n"))
                }
            };
            let mut response = Response::new(Body::from(text));
            *response.status_mut() = status;
            response
        });
        server
            .bind((Ipv4Addr::LOCALHOST, port))
            .with_global_timeout(Duration::from_secs(5))
            .with_max_concurrent_connections(32)
            .spawn()?;
        Ok(Self { port, tasks, shared })
    }

    /// Why problems were refused since the last call, each reason with how many.
    pub fn take_refusals(&self) -> Vec<(Message, usize)> {
        std::mem::take(&mut self.shared.refusals.lock())
    }

    /// The next problem, with its folder: one below `searched` that has its number, or else a new one
    /// below `root`.
    pub fn next(
        &self,
        root: &Path,
        searched: &Path,
        timeout: Duration,
    ) -> Option<(PathBuf, Imported)> {
        let (task, bytes) = self.tasks.recv_timeout(timeout).ok()?;
        self.shared.waiting_bytes.fetch_sub(bytes, Ordering::Relaxed);
        let contest = Some(&task.group)
            .filter(|group| !group.trim().is_empty())
            .map(|group| folder_name(group));
        let (parent, name) = (root.join(contest.unwrap_or_default()), folder_name(&task.name));
        let existing =
            task.number().and_then(|(site, it)| discover::folder_by_number(searched, site, it));
        let imported = task.into_imported();
        // Two problems of one contest may have the same title.
        let is_taken = |dir: &PathBuf| {
            let url =
                discover::problem_at(dir).ok().flatten().and_then(|problem| problem.settings.url);
            url.zip(imported.url.as_ref()).is_some_and(|(its, ours)| its != *ours)
        };
        let others = (2..).map(|number| parent.join(format!("{name}-{number}")));
        let dir = existing.or_else(|| {
            std::iter::once(parent.join(&name)).chain(others).find(|dir| !is_taken(dir))
        })?;
        Some((dir, imported))
    }
}

/// Only queues the problem, since the extension waits for no more than 500 ms.
fn receive(
    request: &mut Request<Body>,
    tasks: &SyncSender<(Task, usize)>,
    shared: &Shared,
) -> Result<(), (StatusCode, Message)> {
    let refuse = |status, why| Err((status, why));
    let header = |name| request.headers().get(name).map(|value| value.to_str().unwrap_or("?"));
    let is_extension = |origin: &str| {
        origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"))
    };
    // A page whose own name has been pointed at this machine still sends that name.
    let is_local = |host: &str| matches!(host.split(':').next(), Some("localhost" | "127.0.0.1"));
    if !header(ORIGIN).is_none_or(is_extension) || !header(HOST).is_none_or(is_local) {
        return refuse(StatusCode::FORBIDDEN, import::refused_web_page());
    }
    if request.method() != Method::POST {
        return refuse(StatusCode::METHOD_NOT_ALLOWED, import::refused_method());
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
        // The body is dropped, since the server would otherwise read the rest before it answers.
        *request.body_mut() = Body::empty();
        return refuse(StatusCode::PAYLOAD_TOO_LARGE, import::refused_too_large());
    }
    let Ok(task) = serde_json::from_slice(&body) else {
        return refuse(StatusCode::BAD_REQUEST, import::refused_malformed());
    };
    let waiting = shared.waiting_bytes.fetch_add(body.len(), Ordering::Relaxed);
    if waiting + body.len() > MOST_WAITING_BYTES || tasks.try_send((task, body.len())).is_err() {
        shared.waiting_bytes.fetch_sub(body.len(), Ordering::Relaxed);
        return refuse(StatusCode::TOO_MANY_REQUESTS, import::refused_too_many());
    }
    Ok(())
}

/// Plain words with dashes, and never a name that banrye gives a meaning to.
fn folder_name(title: &str) -> String {
    let words: Vec<_> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name = file_name(&words.join("-").to_lowercase());
    if discover::is_special_folder(&name) { format!("{name}-problem") } else { name }
}
