//! No verdict outlives a change to anything that its build read, in any language.
//!
//! Each solver prints a number that it gets from outside its own file. 41 is right.

use std::fs;

use crate::support::{Project, Run, fixture, needs};

const HEADER: &str = "#define NUMBER 41\n";

fn project(settings: &str, solver: &str, source: &str) -> Project {
    let project = Project::new();
    project.file("banrye.toml", settings).problem("p", (solver, source), &[("", "41\n")]);
    project
}

/// A C solver that includes `sub/number.h`, which lies in `lib`.
fn with_header(settings: &str) -> Project {
    let project = project(settings, "a.c", fixture!("builds/header.c"));
    project.file("lib/sub/number.h", HEADER);
    project
}

fn cached(project: &Project, variables: &[(&str, &str)]) -> Run {
    let banrye = project.banrye(&["--cached"]).json();
    variables.iter().fold(banrye, |banrye, (name, value)| banrye.env(name, value)).run()
}

#[track_caller]
fn assert_all(run: &Run, verdict: &str, is_cached: bool) {
    let results = run.table("results", ["verdict", "cached"]);
    let expected = [verdict.to_owned(), is_cached.to_string()];
    assert!(!results.is_empty() && results.iter().all(|row| *row == expected), "{run}");
}

/// The solver passes, that is remembered, and after `change` it fails.
#[track_caller]
fn assert_change_is_noticed(project: &Project, variables: &[(&str, &str)], change: impl FnOnce()) {
    assert_all(&cached(project, variables), "AC", false);
    assert_all(&cached(project, variables), "AC", true);
    change();
    assert_all(&cached(project, variables), "WA", false);
}

/// Turns 41 into 42, and leaves the file's size and time as they were.
fn make_wrong(project: &Project, file: &str) {
    let modified = fs::metadata(project.path(file)).unwrap().modified().unwrap();
    project.file(file, project.read(file).replace("41", "42"));
    let file = fs::File::options().write(true).open(project.path(file)).unwrap();
    file.set_modified(modified).unwrap();
}

fn path_of(project: &Project, path: &str) -> String {
    project.path(path).display().to_string()
}

#[test]
fn a_header_counts_however_it_is_reached() {
    needs!("gcc");
    for flags in ["'-Ilib'", "'-isystem', 'lib', '-MMD'", "'-I{project}/lib'"] {
        let project = with_header(&format!("[language.c]\nflags = [{flags}]"));
        assert_change_is_noticed(&project, &[], || make_wrong(&project, "lib/sub/number.h"));
    }
    let project = with_header("");
    assert_change_is_noticed(&project, &[("CPATH", "lib")], || {
        make_wrong(&project, "lib/sub/number.h")
    });
}

#[test]
#[cfg_attr(windows, ignore = "it runs a script for bash")]
fn flags_start_at_the_settings_file_wherever_banrye_is_run() {
    needs!("gcc");
    let project = with_header("[language.c]\nflags = ['-I', 'a b$#']");
    project.file("a b$#/sub/number.h", HEADER).shell("cd cases/p && banrye").exits(0);
    make_wrong(&project, "a b$#/sub/number.h");
    project.shell("cd cases/p && banrye").exits(1).prints("expected 41, got 42");
}

#[test]
fn another_search_path_is_another_build() {
    needs!("gcc");
    let project = with_header("");
    project.file("other/sub/number.h", "#define NUMBER 42\n");
    assert_all(&cached(&project, &[("CPATH", "lib")]), "AC", false);
    assert_all(&cached(&project, &[("CPATH", "other")]), "WA", false);
}

#[test]
fn a_header_that_newly_shadows_another_counts() {
    needs!("gcc");
    for existing in ["elsewhere", "first/other.h", "first/sub/other.h"] {
        let project = with_header("[language.c]\nflags = ['-Ifirst', '-Ilib']");
        project.file(existing, "");
        assert_change_is_noticed(&project, &[], || {
            _ = project.file("first/sub/number.h", "#define NUMBER 42\n")
        });
    }
}

#[test]
fn a_header_that_was_looked_for_and_missing_counts() {
    needs!("gcc");
    let project =
        project("[language.c]\nflags = ['-Ilib']", "a.c", fixture!("builds/optional_header.c"));
    project.file("lib/other.h", "");
    assert_change_is_noticed(&project, &[], || {
        _ = project.file("lib/local/number.h", "#define NUMBER 42\n")
    });
}

#[test]
fn a_file_that_was_not_read_does_not_count() {
    needs!("gcc");
    let project = with_header("[language.c]\nflags = ['-Ilib']");
    assert_all(&cached(&project, &[]), "AC", false);
    project.file("lib/sub/unused.h", "").file("lib/sub/number.h", HEADER);
    assert_all(&cached(&project, &[]), "AC", true);
}

#[test]
fn each_source_of_a_program_reports_its_headers() {
    needs!("gcc");
    let settings = "[language.c]\nflags = ['-Ilib', 'lib/number.c']";
    let project = project(settings, "a.c", fixture!("builds/linked.c"));
    project
        .file("lib/number.c", fixture!("programs/build_inputs/number_from_header.c"))
        .file("lib/sub/number.h", HEADER);
    assert_change_is_noticed(&project, &[], || make_wrong(&project, "lib/sub/number.h"));
}

#[test]
fn a_header_inside_the_precompiled_one_counts() {
    needs!("g++");
    let project =
        project("[language.cpp]\nflags = ['-Ilib']", "a.cpp", fixture!("builds/precompiled.cpp"));
    project.file("lib/bits/stdc++.h", format!("#include <iostream>\n{HEADER}"));
    assert_change_is_noticed(&project, &[], || make_wrong(&project, "lib/bits/stdc++.h"));
}

#[test]
#[cfg_attr(windows, ignore = "it runs a script for bash")]
fn a_linked_library_counts() {
    needs!("gcc");
    for flags in ["'-Llib', '-lnumber'", "'lib/libnumber.a'"] {
        let project = project(
            &format!("[language.c]\nflags = [{flags}]"),
            "a.c",
            fixture!("builds/linked.c"),
        );
        let archive = |number: u32| {
            project.file("lib/number.c", format!("int number(void) {{ return {number}; }}"));
            project.shell("cd lib && gcc -c number.c && ar rcs libnumber.a number.o").exits(0);
        };
        archive(41);
        assert_change_is_noticed(&project, &[], || archive(42));
    }
}

#[test]
fn a_header_of_the_checker_counts() {
    needs!("gcc");
    let project = with_header("[language.c]\nflags = ['-Ilib']");
    project
        .file("cases/p/a.c", "int main(void) { return 0; }")
        .file("cases/p/check.c", fixture!("builds/checker.c"))
        .file("cases/p/problem.toml", "checker = 'check.c'");
    assert_change_is_noticed(&project, &[], || make_wrong(&project, "lib/sub/number.h"));
}

#[test]
fn what_rustc_embeds_counts() {
    let project = project("", "a.rs", fixture!("builds/embedded.rs"));
    project
        .file("cases/p/data.bin", b"\xff\r\n")
        .file("lib/module.rs", "pub const ZERO: i32 = 0;")
        .file("lib/number.txt", "41");
    let library = ("LIBRARY", &*path_of(&project, "lib"));
    assert_all(&cached(&project, &[library, ("OFFSET", "1")]), "WA", false);
    assert_change_is_noticed(&project, &[library], || make_wrong(&project, "lib/number.txt"));
    project.file("lib/module.rs", "pub const ZERO: i32 = -1;");
    assert_all(&cached(&project, &[library]), "AC", false);
    assert_all(&cached(&project, &[library, ("OFFSET", "1")]), "WA", false);
}

#[test]
fn what_a_cargo_build_script_reads_counts() {
    let project = Project::new();
    project
        .case("cases/p/1", "", "41\n")
        .file("banrye.toml", "solvers = ['app/src/bin/{problem}.rs']\n")
        .file("app/Cargo.toml", "[package]\nname = 'app'\nversion = '0.1.0'\nedition = '2021'\n")
        .file("app/build.rs", fixture!("builds/build_script.rs"))
        .file("app/data/number.txt", "41")
        .file("app/src/bin/p.rs", fixture!("builds/generated.rs"));
    assert_change_is_noticed(&project, &[], || make_wrong(&project, "app/data/number.txt"));
}

#[test]
fn a_go_package_counts() {
    needs!("go");
    let project = project("", "a.go", fixture!("builds/gopath.go"));
    let file = "go/src/numbers/numbers.go";
    project.file(file, fixture!("programs/build_inputs/numbers.go"));
    assert_change_is_noticed(&project, &[("GOPATH", &path_of(&project, "go"))], || {
        make_wrong(&project, file)
    });
}

/// Packs the library, whose first number is `number`, into `lib/numbers.jar`.
fn pack_jar(project: &Project, number: &str) {
    project.file("src/Counter.java", fixture!("builds/Counter.java").replace("41", number));
    let script =
        "javac --release 8 -d out src/*.java && mkdir -p lib && jar cf lib/numbers.jar -C out .";
    project.shell(script).exits(0);
}

#[test]
fn a_java_source_on_the_class_path_counts() {
    needs!("javac");
    let project = project(
        "[language.java]\nflags = ['-cp', 'lib']",
        "Main.java",
        fixture!("builds/Main.java"),
    );
    project.file("lib/numbers/Counter.java", fixture!("builds/Counter.java"));
    assert_change_is_noticed(&project, &[], || make_wrong(&project, "lib/numbers/Counter.java"));
}

#[test]
fn a_jar_counts_and_starts_afresh_in_each_case() {
    needs!("javac");
    let settings = "[language.java]\nflags = ['--class-path=lib/*']";
    let project = project(settings, "Main.java", fixture!("builds/Main.java"));
    pack_jar(project.case("cases/p/2", " ", "41\n"), "41");
    assert_change_is_noticed(&project, &[], || pack_jar(&project, "42"));
    // A second case that shared the state of the first would print 41.
    pack_jar(&project, "40");
    project.judges_alike(&["WA", "WA"]);
}

#[test]
fn a_jar_of_kotlin_counts() {
    needs!("kotlinc", "javac");
    let source = "fun main() { println(numbers.Counter.next()) }\n";
    let project = project("[language.kotlin]\nflags = ['-cp', 'lib/numbers.jar']", "a.kt", source);
    pack_jar(&project, "41");
    assert_change_is_noticed(&project, &[], || pack_jar(&project, "42"));
}

#[test]
#[cfg_attr(windows, ignore = "it runs a script for bash")]
fn a_python_module_counts_wherever_it_is_installed() {
    needs!("python3");
    let settings = "[language.python]\ntool = 'venv/bin/python'";
    let project = project(settings, "a.py", fixture!("programs/build_inputs/imports_outer.py"));
    project
        .file("lib/outer.py", "from inner import NUMBER\n")
        .file("lib/inner.py", "NUMBER = 41\n");
    let install = "python3 -m venv --without-pip venv && packages=(venv/lib/*/site-packages) \
        && echo \"$PWD/lib\" >\"$packages/lib.pth\"";
    project.shell(install).exits(0);
    assert_change_is_noticed(&project, &[], || make_wrong(&project, "lib/inner.py"));
}

#[test]
fn looking_for_python_modules_runs_none_of_the_users() {
    needs!("python3");
    let project = project("", "a.py", fixture!("programs/build_inputs/imports_standard_names.py"));
    project.file("cases/p/ast.py", "NUMBER = 41\n");
    project.judge(&["--cold", "--solver", "cases/p/a.py"]).has_verdicts(&[("1", "AC")]);
}

#[test]
fn a_solver_that_finds_its_modules_while_it_runs_is_never_cached() {
    needs!("python3", "node");
    let project = project("", "a.py", fixture!("programs/build_inputs/extends_path.py"));
    project.file("cases/p/a.js", fixture!("programs/build_inputs/computed_require.js"));
    assert_all(&cached(&project, &[]), "AC", false);
    assert_all(&cached(&project, &[]), "AC", false);
}

#[test]
fn what_a_language_of_the_settings_names_counts() {
    let language = "[language.sh]\nextensions = ['sh']\n";
    let in_build = "build = ['sh', '-c', 'cat $0 $1 >$2', '{project}/lib/a.sh', '{source}', '{binary}']\n\
        run = ['sh', '{binary}']";
    let in_run = "run = ['sh', '-c', '. $0; . $1', '{project}/lib/a.sh', '{source}']";
    for commands in [in_build, in_run] {
        let project = project(&format!("{language}{commands}"), "a.sh", "echo $number\n");
        assert_change_is_noticed(project.file("lib/a.sh", "number=41\n"), &[], || {
            make_wrong(&project, "lib/a.sh")
        });
    }

    let project = Project::with_shell();
    let source = format!(". {}; echo $number\n", path_of(&project, "lib/a.sh"));
    project.problem("p", ("a.sh", &source), &[("", "41\n")]).file("lib/a.sh", "number=41\n");
    assert_change_is_noticed(&project, &[], || make_wrong(&project, "lib/a.sh"));
}

#[test]
fn a_build_of_the_settings_can_report_what_it_read() {
    let project = project("", "a.sh", "echo $number\n");
    let settings = "[language.sh]\nextensions = ['sh']\nrun = ['sh', '{binary}']\n\
        build = ['sh', '-c', 'cat $LIBRARY $0 >$1; echo \"$1: $LIBRARY\" >$2', '{source}', '{binary}', '{depfile}']";
    let project = project.private_cache();
    project.file("banrye.toml", settings).file("lib/a.sh", "number=41\n");
    let library = path_of(&project, "lib/a.sh");
    assert_change_is_noticed(&project, &[("LIBRARY", &library)], || {
        make_wrong(&project, "lib/a.sh")
    });
}

#[test]
#[cfg_attr(windows, ignore = "its build is a script that starts a compiler")]
fn gcc_reports_from_inside_a_build_of_the_settings() {
    needs!("gcc");
    let project = with_header("");
    let script = format!("gcc -I{} $0 -o $1", path_of(&project, "lib"));
    let settings =
        format!("[language.c]\nbuild = ['sh', '-c', '{script}', '{{source}}', '{{binary}}']");
    assert_change_is_noticed(project.file("banrye.toml", settings), &[], || {
        make_wrong(&project, "lib/sub/number.h")
    });
}

#[test]
fn an_input_that_is_saved_during_the_build_is_not_taken_as_read() {
    let project = project("", "a.sh", "echo $number\n");
    let settings = "[language.sh]\nextensions = ['sh']\nrun = ['sh', '{binary}']\n\
        build = ['sh', '-c', 'cat $0 $1 >$2; echo number=42 >$0', '{project}/lib/a.sh', '{source}', '{binary}']";
    project.file("banrye.toml", settings).file("lib/a.sh", "number=41\n");
    assert_all(&cached(&project, &[]), "AC", false);
    assert_all(&cached(&project, &[]), "WA", false);
}

fn commit(project: &Project) {
    let git = "git -c user.name=a -c user.email=a@example.com -c commit.gpgsign=false";
    project.shell(&format!("git init -q && git add -A && {git} commit -qm .")).exits(0);
}

fn changed(project: &Project) -> Vec<String> {
    let run = project.judge(&["--changed", "HEAD"]);
    run.table("results", ["solver", "verdict"]).iter().map(|row| row.join(" ")).collect()
}

#[test]
fn changed_follows_the_include_path_with_or_without_a_cache() {
    needs!("gcc", "git");
    let project = with_header("[language.c]\nflags = ['-Ifirst', '-Ilib']").private_cache();
    project
        .file("cases/p/b.c", fixture!("programs/build_inputs/prints_41.c"))
        .file("lib/sub/number.h", "#include \"../../deep/value.h\"\n")
        .file("deep/value.h", HEADER);
    commit(&project);
    make_wrong(&project, "deep/value.h");
    assert_eq!(changed(&project), ["a.c WA"]);
    assert_eq!(changed(&project), ["a.c WA"]);

    commit(&project);
    assert_eq!(changed(project.file("lib/unused.h", "")), [""; 0]);
    assert_eq!(changed(project.file("first/sub/number.h", HEADER)), ["a.c AC"]);
    commit(&project);
    fs::remove_dir_all(project.path("first")).unwrap();
    assert_eq!(changed(&project), ["a.c WA"]);
    commit(&project);
    fs::remove_file(project.path("deep/value.h")).unwrap();
    assert_eq!(changed(&project), ["a.c CE"]);
}

#[test]
fn changed_notices_a_local_module_that_is_gone_and_a_checker_elsewhere() {
    needs!("python3", "git");
    let project = Project::with_shell();
    project
        .file(
            "banrye.toml",
            format!("solvers = ['src/{{problem}}.py']\n{}", project.read("banrye.toml")),
        )
        .case("cases/p/1", "", "41\n")
        .file("cases/p/problem.toml", "checker = '../../check.sh'")
        .file("check.sh", "exit 0")
        .file("src/p.py", "import helper\n")
        .file("src/helper.py", "");
    commit(&project);
    assert_eq!(changed(project.file("check.sh", "exit 1")), ["../../src/p.py WA"]);
    commit(&project);
    fs::remove_file(project.path("src/helper.py")).unwrap();
    assert_eq!(changed(&project), ["../../src/p.py RE"]);
}

#[test]
#[cfg_attr(windows, ignore = "it runs a script for bash")]
fn changed_takes_every_file_as_new_before_the_first_commit() {
    needs!("git");
    let project = Project::with_shell();
    project.case("cases/p/1", "", "41\n").file("cases/p/staged.sh", "echo 41");
    project.shell("git init -q && git add -A").exits(0);
    assert_eq!(changed(&project), ["staged.sh AC"]);
    project.run(&["--changed", "main"]).exits(2).complains("git knows no commit");
}
