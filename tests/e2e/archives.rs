//! `import` of archives, folders and other tools' files, and `listen`.

use std::io::{BufRead, BufReader, Cursor, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use serde_json::json;
use zip::write::SimpleFileOptions;

use crate::support::Project;

fn zip(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in entries {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn archives_and_folders_in_any_layout_give_their_cases_once() {
    let project = Project::new();
    project.file(
        "a.zip",
        zip(&[
            ("x\\in\\01.txt", "1 2\r\n"),
            ("x\\out\\01.txt", "3\r\n"),
            ("x/out/9.txt", "9"),
            ("__MACOSX/x/1.in", "?"),
        ]),
    );
    project.file("f/data/secret/01.in", "4 5\n").file("f/data/secret/01.ans", "9\n").case(
        "f/data/01",
        "6 6\n",
        "12\n",
    );
    project.run(&["import", "p", "a.zip"]).exits(0).prints("x/out/9.txt has no input");
    project.run(&["import", "p", "f"]).exits(0);
    assert_eq!(
        [project.read("p/01.in"), project.read("p/secret-01.out"), project.read("p/01-2.out")],
        ["1 2\n", "9\n", "12\n"]
    );
    let before = project.tree();
    project.run(&["import", "p", "a.zip"]).exits(0).prints("No new cases");
    assert_eq!(project.tree(), before);
}

#[test]
fn a_bad_archive_writes_nothing() {
    let project = Project::new();
    let mut huge = zip(&[("1.in", "1")]);
    let directory = huge.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    huge[directory + 24..][..4].copy_from_slice(&(300_u32 << 20).to_le_bytes());
    for (archive, why) in [
        (zip(&[("1.in", "1"), ("../2.in", "2")]), "points outside"),
        (zip(&[("/2.in", "2")]), "points outside"),
        (zip(&[("a/1.in", "1"), ("b/1.in", "2")]), "several problems"),
        (zip(&[("1.in", "1")])[..40].to_vec(), "damaged"),
        (huge, "more than the limit"),
    ] {
        project.file("a.zip", archive).run(&["import", "p", "a.zip"]).exits(2).complains(why);
        assert_eq!(project.tree().len(), 2);
    }
}

fn task(name: &str, url: &str) -> String {
    let tests = [json!({"input": "1 2\r\n", "output": "3"})];
    json!({"name": name, "group": "Judge - Round 1", "url": url, "timeLimit": 1500, "memoryLimit": 256, "tests": tests}).to_string()
}

#[test]
fn other_tools_files_bring_their_limits() {
    let project = Project::new();
    project.file("a.prob", format!("\u{feff}{}", task("A. Sum", "https://judge.example/a")));
    project.run(&["import", "p", "a.prob"]).exits(0);
    assert_eq!(project.read("p/example-1.in"), "1 2\n");
    assert!(project.read("p/problem.toml").contains("time_limit = \"1500ms\""));

    let suite = "---\ntype: Batch\ntimelimit: 2s 500ms\nmatch:\n  Float:\n    relative_error: ~\n    absolute_error: 1e-5\n\n\
                 cases:\n  - name: sample1\n    in: |\n      1\n      2\n    out: |\n      0.50\n  - in: 007\n    out: ~\nextend: []\n";
    project.file("a.yml", suite.replace('\n', "\r\n")).run(&["import", "q", "a.yml"]).exits(0);
    assert_eq!(
        [project.read("q/example-1.out"), project.read("q/example-2.in")],
        ["0.50\n", "007\n"]
    );
    assert_eq!(project.read("q/problem.toml"), "time_limit = \"2500ms\"\ntolerance = 0.00001\n");
}

struct Listening(Child);

impl Drop for Listening {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
fn listen_takes_a_contest_from_the_extension_and_nothing_from_pages() {
    let project = Project::new();
    let (reader, writer) = std::io::pipe().unwrap();
    let listen = project.banrye(&["listen", "--port", "0"]).stderr(writer.try_clone().unwrap());
    let _listening = Listening(listen.stdout(writer).spawn());
    let mut lines = BufReader::new(reader).lines().map(Result::unwrap);
    let address = lines.next().unwrap().split(' ').nth(2).unwrap().to_owned();
    assert!(address.starts_with("127.0.0.1:"));
    let post = |headers: &str, body: &str, len: usize| {
        let mut stream = TcpStream::connect(&address).unwrap();
        write!(stream, "POST / HTTP/1.1\r\n{headers}\r\nConnection: close\r\nContent-Length: {len}\r\n\r\n{body}").unwrap();
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        String::from_utf8_lossy(&status[9..]).into_owned()
    };
    let send = |headers: &str, body: &str| post(headers, body, body.len());

    let refused = task("refused", "");
    assert_eq!(send("Host: localhost\r\nOrigin: https://page.example", &refused), "403");
    assert_eq!(send("Host: localhost\r\nOrigin: null", &refused), "403");
    assert_eq!(send("Host: page.example", &refused), "403");
    assert_eq!(send("Host: localhost", "{"), "400");
    assert_eq!(post("Host: localhost", "", 1 << 30), "413");
    lines.find(|line| line.contains("refused 1 problem: a problem may have 16 MB")).unwrap();
    for (name, url) in [
        ("A. 두 수의 합", "http://a"),
        ("../../x", "http://b"),
        ("x?", "http://c"),
        ("Tests", "http://d"),
    ] {
        assert_eq!(
            send("Host: localhost:1\r\nOrigin: chrome-extension://abc", &task(name, url)),
            "200"
        );
        lines.find(|line| line.starts_with("Added 1 case")).unwrap();
    }
    let problems = project.judge(&["list"]).table("problems", ["id"]).concat();
    assert_eq!(
        problems,
        ["a-두-수의-합", "tests-problem", "x", "x-2"].map(|name| format!("judge-round-1/{name}"))
    );

    // A problem joins the file or the folder that has its number, unless that is another judge's.
    project
        .file("boj/BOJ_1000.py", "")
        .file("swea/1000.py", "")
        .file("hub/1001.\u{2005}차/a.py", "");
    for (number, dir) in [(1000, "boj/BOJ_1000"), (1001, "hub/1001.\u{2005}차")] {
        let task = task("A", &format!("https://www.acmicpc.net/problem/{number}"));
        let files = r#"{"input": {"type": "file", "fileName": "a.in"},"#;
        assert_eq!(send("Host: localhost", &task.replacen('{', files, 1)), "200");
        lines.find(|line| line.starts_with("Added 1 case")).unwrap();
        assert!(project.read(&format!("{dir}/problem.toml")).contains("input_file = \"a.in\""));
    }

    // A whole problem set comes at once, and Baekjoon's limits come with its allowances.
    for number in 0..200 {
        let task =
            task(&format!("p{number}"), &format!("https://www.acmicpc.net/problem/{number}"));
        assert_eq!(send("Host: localhost", &task), "200");
    }
    lines.find(|line| line.starts_with("Added 1 case") && line.ends_with("p199")).unwrap();
    assert!(project.read("cases/judge-round-1/p199/problem.toml").contains("judge = \"baekjoon\""));
}

#[test]
#[cfg(unix)]
fn an_interrupted_import_leaves_whole_pairs_and_nothing_else() {
    use rustix::process::{Pid, Signal, kill_process};

    let project = Project::new();
    let tests: Vec<_> = (0..3000).map(|n| json!({"input": n.to_string(), "output": "1"})).collect();
    project.file("many.json", json!({"tests": tests}).to_string());
    let import = project.banrye(&["import", "p", "many.json"]).stdout(std::process::Stdio::null());
    let mut import = import.spawn();
    while !project.path("p/example-9.in").exists() {
        assert!(import.try_wait().unwrap().is_none(), "nothing was written");
    }
    // It has not been waited for, so its id is still its own.
    kill_process(Pid::from_child(&import), Signal::INT).unwrap();
    let code = import.wait().unwrap().code();

    let files = std::fs::read_dir(project.path("p")).unwrap().map(|file| file.unwrap().path());
    let files: Vec<_> = files.collect();
    for file in &files {
        assert!(
            file.with_extension("in").exists() && file.with_extension("out").exists(),
            "{file:?}"
        );
    }
    assert!(code == Some(130) || (code == Some(0) && files.len() == 6000), "{code:?}");
}
