//! The line that `banrye profile` blames, with each real toolchain.

use crate::support::{Project, fixture, needs};

/// `source` takes a number up to `largest`, and spends nearly all its time, a few seconds at most,
/// on the line that ends in "hot". `hint` is a part of what is to be said of that line.
#[track_caller]
fn blames_the_hot_line(project: Project, file: &str, source: &str, largest: u32, hint: &str) {
    let path = format!("cases/p/{file}");
    project
        .file("cases/p/problem.toml", format!("[input]\nn = \"int(1..{largest})\"\n"))
        .file(&path, source);
    let run = project.banrye(&["profile", "cases/p", "--time-limit", "0.5s"]).json().run();

    let (at, line) = source.lines().enumerate().find(|(_, line)| line.ends_with(" hot")).unwrap();
    let hottest = &run.json()["hot"][0];
    assert_eq!(hottest["file"], path, "{run}");
    assert_eq!(hottest["line"], at + 1, "{run}");
    assert_eq!(hottest["source"], line.trim(), "{run}");
    assert!(hottest["share"].as_f64().unwrap() > 0.5, "{run}");
    assert!(hottest["hint"].as_str().unwrap().contains(hint), "{run}");
}

#[test]
fn python_function() {
    needs!("python3");
    let source = fixture!("programs/hot_lines/function.py");
    blames_the_hot_line(Project::new(), "a.py", source, 30_000, "`set`");
}

#[test]
fn python_program_on_a_thread_of_its_own() {
    needs!("python3");
    let source = fixture!("programs/hot_lines/program.py");
    blames_the_hot_line(Project::new(), "a.py", source, 20_000, "`deepcopy`");
}

#[test]
fn pypy_function() {
    needs!("pypy3");
    let project = Project::new();
    project.file("banrye.toml", "[language.python]\ntool = \"pypy3\"\n");
    let source = fixture!("programs/hot_lines/function.py");
    blames_the_hot_line(project, "a.py", source, 100_000, "`set`");
}

#[test]
fn java_function() {
    needs!("javac");
    let source = fixture!("programs/hot_lines/Function.java");
    blames_the_hot_line(Project::new(), "a.java", source, 100_000, "`HashSet`");
}

#[test]
fn java_program() {
    needs!("javac");
    let source = fixture!("programs/hot_lines/Program.java");
    blames_the_hot_line(Project::new(), "a.java", source, 100_000, "`StringBuilder`");
}

#[test]
fn javascript_function() {
    needs!("node");
    let source = fixture!("programs/hot_lines/function.js");
    blames_the_hot_line(Project::new(), "a.js", source, 150_000, "`Set`");
}

#[test]
fn javascript_program_in_a_callback() {
    needs!("node");
    let source = fixture!("programs/hot_lines/program.js");
    blames_the_hot_line(Project::new(), "a.js", source, 150_000, "`shift()`");
}

#[test]
fn cpp_function_with_an_inlined_algorithm() {
    needs!("g++", "addr2line");
    let source = fixture!("programs/hot_lines/function.cpp");
    blames_the_hot_line(Project::new(), "a.cpp", source, 150_000, "`std::find`");
}

#[test]
fn cpp_program() {
    needs!("g++", "addr2line");
    let source = fixture!("programs/hot_lines/program.cpp");
    blames_the_hot_line(Project::new(), "a.cpp", source, 300_000, "`deque`");
}

#[test]
fn c_program() {
    needs!("gcc", "addr2line");
    let source = fixture!("programs/hot_lines/program.c");
    blames_the_hot_line(Project::new(), "a.c", source, 500_000, "`strlen`");
}
