//! Toolchains as they are installed on Windows.

use std::env;

use crate::support::{Project, needs};

#[test]
fn the_stores_stub_is_passed_over_for_the_launcher() {
    needs!("python3");
    let python = which::which("python").unwrap();
    let project = Project::new();
    project
        .problem("p", ("a.py", "print(input())"), &[("1", "1")])
        .file(
            "bin/python.cmd",
            "@echo Python was not found; install it from the Store\r\n@exit /b 9009\r\n",
        )
        .file("bin/py.cmd", format!("@\"{}\" %*\r\n", python.display()));
    project.banrye(&[]).env("PATH", project.path("bin")).json().run().has_verdicts(&[("1", "AC")]);
}

#[test]
fn a_jdk_is_found_through_java_home() {
    needs!("javac");
    let javac = which::which("javac").unwrap();
    let project = Project::new();
    project.problem(
        "p",
        ("a.java", "class Solution { int solution(int n) { return n; } }"),
        &[("1", "1")],
    );
    let banrye = project.banrye(&[]).env("PATH", project.path(""));
    banrye
        .env("JAVA_HOME", javac.ancestors().nth(2).unwrap())
        .json()
        .run()
        .has_verdicts(&[("1", "AC")]);
}

#[test]
fn a_batch_file_gets_its_arguments_as_text() {
    let project = Project::new();
    project
        .case("cases/p/1", "", "\"a&b c\"\n")
        .file("cases/p/show.cmd", "@echo %1\r\n")
        .file("cases/p/problem.toml", "[[solver]]\ncommand = ['./show.cmd', 'a&b c']");
    project.judge(&[]).has_verdicts(&[("1", "AC")]);
}

#[test]
fn a_missing_toolchain_is_named_with_its_package() {
    let project = Project::new();
    project.problem("p", ("a.rb", "puts 1"), &[("", "1")]);
    let system = env::var_os("SystemRoot").unwrap();
    project.banrye(&[]).env("PATH", system).run().prints("winget install RubyInstallerTeam");
}

#[test]
fn an_overflow_of_long_gets_a_hint() {
    needs!("g++");
    let project = Project::new();
    let solver = "long long solution(int n) { long wide = n; return wide * n; }";
    project.problem("p", ("a.cpp", solver), &[("100000", "10000000000")]);
    project.run(&[]).exits(1).prints("`long` has 32 bits on Windows");
}
