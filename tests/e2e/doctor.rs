//! `banrye doctor`.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::support::{Project, Run, needs};

/// Finds only the tools in the project's `bin`, so that no test waits for all compilers.
fn doctor(project: &Project, format: &str) -> Run {
    project.banrye(&["doctor", "--format", format]).env("PATH", project.path("bin")).run()
}

fn tool(project: &Project, name: &str, script: &str) {
    let path = format!("bin/{name}");
    project.file(&path, format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(project.path(&path), Permissions::from_mode(0o755)).unwrap();
}

fn language(run: &Run, id: &str) -> [String; 4] {
    let rows = run.table("languages", ["id", "status", "version", "message"]);
    rows.into_iter().find(|row| row[0] == id).unwrap()
}

#[test]
fn a_missing_toolchain_is_named_and_no_failure() {
    needs!("python3");
    let project = Project::new();
    // A version manager's shim would not start with so little on the `PATH`.
    let python = project.shell("python3 -c 'import sys; print(sys.executable, end=str())'").stdout;
    let settings = format!(
        "[language.python]\ntool = {python:?}\n\
         [language.own]\nextensions = ['own']\nrun = ['own', '{{source}}']\n\
         [language.lost]\nextensions = ['lost']\nrun = ['lost', '{{source}}']\n"
    );
    tool(project.file("banrye.toml", settings), "own", "exit 1");
    let run = doctor(&project, "json").exits(0);
    let statuses = ["python", "own", "lost", "go"].map(|id| language(&run, id)[1].clone());
    assert_eq!(statuses, ["ok", "ok", "missing", "missing"], "{run}");
    assert!(language(&run, "python")[2].contains(" 3."), "{run}");
    doctor(&project, "human").exits(0).prints("install Go").prints("no network");
}

#[test]
fn a_compiler_that_cannot_compile_is_broken() {
    let project = Project::new();
    tool(&project, "go", "[ $1 = version ] && echo go1.0 && exit; echo no linker; exit 1");
    let run = doctor(&project, "json").exits(2);
    let [_, status, version, cause] = language(&run, "go");
    assert_eq!([status, version], ["broken", "go1.0"]);
    assert!(cause.contains("no linker"), "{run}");
}

#[test]
fn csharp_ruby_and_typescript_are_tried_on_a_program() {
    needs!("mcs", "ruby", "node");
    let project = Project::new();
    let tools = [("csharp", "mcs"), ("ruby", "ruby"), ("ts", "node")];
    let setting =
        |(id, tool)| format!("[language.{id}]\ntool = {:?}\n", which::which(tool).unwrap());
    let run = doctor(project.file("banrye.toml", tools.map(setting).concat()), "json").exits(0);
    assert_eq!(tools.map(|(id, _)| language(&run, id)[1].clone()), ["ok"; 3], "{run}");
}

#[test]
fn an_unusable_cache_fails() {
    let project = Project::new();
    project.file("file", "");
    let doctor = project.banrye(&["doctor"]).env("PATH", project.path("bin"));
    let run = doctor.env("BANRYE_CACHE_DIR", project.path("file/cache")).run();
    run.exits(2).prints("set BANRYE_CACHE_DIR");
}
