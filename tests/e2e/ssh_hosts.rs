//! Follows the manual's recipe for several hosts, against a real sshd on loopback.

use std::fs::{self, File};
use std::net::TcpListener;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{getgid, getuid};

use crate::support::{Project, ci_recipe, fixture, leave_out, needs};

const SSHD: &str = "/usr/sbin/sshd";
/// The recipe's two hosts are two accounts of one server, each with a home of its own.
const HOSTS: [&str; 2] = ["host1", "host2"];
/// Where the tests run as root, the server runs under this user and group id instead.
const NOBODY: u32 = 65534;

/// An sshd without privileges, whose keys, settings and accounts all lie in one temporary folder.
struct Server {
    files: Project,
    process: Child,
}

impl Server {
    /// Gives each host a copy of `study`. `None` where nss_wrapper is not installed.
    fn start(study: &Project) -> Option<Self> {
        let files = Project::new();
        let (user, group) = unprivileged_ids();
        let account =
            |host| format!("{host}:x:{user}:{group}::{}:/bin/sh\n", files.path(host).display());
        files
            .file("passwd", HOSTS.map(account).concat())
            .file("group", format!("hosts:x:{group}:\n"));
        let setup = format!(
            "set -e
            ssh-keygen -q -t ed25519 -N '' -f server_key
            ssh-keygen -q -t ed25519 -N '' -f client_key
            echo \"server $(cat server_key.pub)\" > known_hosts
            mkdir bin && cp \"$(command -v banrye)\" bin
            for host in {hosts}; do mkdir $host && cp -r '{study}' $host/study; done
            chmod a+x .. && chown -R {user}:{group} .",
            hosts = HOSTS.join(" "),
            study = study.path("").display(),
        );
        files.shell(&setup).exits(0);
        let lookup = with_accounts("getent", &files).args(["passwd", HOSTS[0]]).output().unwrap();
        if !lookup.status.success() {
            leave_out("nss_wrapper");
            return None;
        }
        // Another program may take a free port before the server does.
        let process = (0..5).find_map(|_| listen_on_a_free_port(&files));
        let process = process.unwrap_or_else(|| panic!("{}", files.read("log")));
        Some(Self { files, process })
    }

    fn client_settings(&self) -> PathBuf {
        self.files.path("ssh_config")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

fn unprivileged_ids() -> (u32, u32) {
    if getuid().is_root() { (NOBODY, NOBODY) } else { (getuid().as_raw(), getgid().as_raw()) }
}

/// A command that knows the accounts in `files`, and not those of the system.
fn with_accounts(program: &str, files: &Project) -> Command {
    let (user, group) = unprivileged_ids();
    let mut command = Command::new(program);
    command.uid(user).gid(group).current_dir(files.path("")).stdin(Stdio::null());
    command.env("LD_PRELOAD", "libnss_wrapper.so");
    command.env("NSS_WRAPPER_PASSWD", files.path("passwd"));
    command.env("NSS_WRAPPER_GROUP", files.path("group"));
    command
}

/// `None` where the server ends before it listens.
fn listen_on_a_free_port(files: &Project) -> Option<Child> {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port().to_string();
    let folder = files.path("").display().to_string();
    let fill = |settings: &str| settings.replace("{port}", &port).replace("{folder}/", &folder);
    files.file("sshd_config", fill(fixture!("ssh/sshd_config")));
    files.file("ssh_config", fill(fixture!("ssh/ssh_config")));
    let mut command = with_accounts(SSHD, files);
    command.args(["-D", "-e", "-f"]).arg(files.path("sshd_config"));
    let mut process = command.stderr(File::create(files.path("log")).unwrap()).spawn().unwrap();

    let deadline = Instant::now() + Duration::from_secs(60);
    while process.try_wait().unwrap().is_none() && Instant::now() < deadline {
        if files.read("log").contains("Server listening") {
            return Some(process);
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    _ = process.kill();
    _ = process.wait();
    None
}

/// Four solvers, of which `few.sh` fails a stored case and `many.sh` only fails a search.
fn study() -> Project {
    let project = Project::with_shell();
    for (problem, wrong, limit) in [("p", "few", 2), ("q", "many", 5)] {
        let wrong_solver = format!("read n; echo $((n < {limit} ? 2 * n : 0))");
        project
            .file(&format!("cases/{problem}/problem.toml"), "[input]\nn = 'int(1..6)'")
            .file(&format!("cases/{problem}/accepted/right.sh"), "read n; echo $((2 * n))")
            .file(&format!("cases/{problem}/{wrong}.sh"), wrong_solver)
            .case(&format!("cases/{problem}/1"), "2\n", "4\n");
    }
    project
}

#[test]
fn the_documented_recipe_judges_and_searches_on_two_hosts() {
    needs!("parallel", "rsync", "ssh", "ssh-keygen", SSHD);
    let Some(server) = Server::start(&study()) else { return };
    let recipe = ci_recipe("parallel -j1 --sshlogin");
    let follow = |recipe: &str| {
        // This folder has no cases, so whatever is judged was judged on a host.
        let here = Project::new();
        let ssh = format!("ssh -F {}", server.client_settings().display());
        let ran = here.shell(&format!("export HOME=$PWD PARALLEL_SSH='{ssh}'\n{recipe}"));
        let shards = ["shard-1.json", "shard-2.json", "shard-3.json", "shard-4.json"];
        assert!(shards.iter().all(|shard| here.path(shard).exists()), "{ran}");
        here.judge(&[&["merge"][..], &shards].concat()).exits(1)
    };

    follow(recipe).has_results(&[
        ["p", "accepted/right.sh", "1", "AC"],
        ["p", "few.sh", "1", "WA"],
        ["q", "accepted/right.sh", "1", "AC"],
        ["q", "many.sh", "1", "AC"],
    ]);

    let searched = follow(&recipe.replace("'banrye ", "'banrye stress --all "));
    let report = searched.json();
    let searches = report["searches"].as_array().unwrap().iter();
    let found: Vec<_> = searches
        .filter_map(|it| Some((it["solver"].as_str()?, it["counterexample"]["input"].as_str()?)))
        .collect();
    assert_eq!(found, [("few.sh", "2\n"), ("many.sh", "5\n")], "{searched}");

    for host in HOSTS {
        assert!(server.files.path(&format!("{host}/.cache/banrye")).exists(), "{host} was idle");
        let left = fs::read_dir(server.files.path(&format!("{host}/study"))).unwrap();
        assert_eq!(left.count(), 2, "only the cases and the settings stay on {host}");
    }
}
