//! Solvers that read and write files in place of their standard streams.

use crate::support::{Project, SUM_SH, fixture, needs};

fn sum(solver: (&str, &str)) -> Project {
    let project = Project::with_shell();
    project.problem("sum", solver, &[("1 2\n", "3\n"), ("2 2\n", "4\n"), ("2 3\n", "0\n")]);
    project
}

fn passes_with_one_warning(solver: (&str, &str), file: &str) {
    let project = sum(solver);
    for flags in [&["-j1"][..], &["--cold"]] {
        let run = project.judge(flags).has_verdicts(&[("1", "AC"), ("2", "AC"), ("3", "WA")]);
        let warnings = run.table("warnings", ["message"]).concat();
        assert!(
            matches!(&warnings[..], [only] if only.contains(&format!("opens {file};"))),
            "{run}"
        );
    }
}

#[test]
fn python_opens_a_file_in_a_folder() {
    needs!("python3");
    passes_with_one_warning(("a.py", fixture!("programs/named_files/a.py")), "res/input.txt");
}

#[test]
fn javascript_reads_a_sample_file() {
    needs!("node");
    passes_with_one_warning(("a.js", fixture!("programs/named_files/a.js")), "./sample_input.txt");
}

#[test]
fn cpp_puts_its_names_together() {
    needs!("g++");
    passes_with_one_warning(("a.cpp", fixture!("programs/named_files/a.cpp")), "sum.in");
}

#[test]
fn javas_file_counts_and_not_what_it_prints() {
    needs!("javac");
    passes_with_one_warning(("A.java", fixture!("programs/named_files/A.java")), "sum.in");
}

#[test]
fn where_the_judge_uses_files_only_a_solver_without_them_is_warned_of() {
    let project = sum(("files.sh", "read a b < \"sort.in\"; echo $((a + b)) > \"sort.out\""));
    project.file("cases/sum/problem.toml", "input_file = 'sort.in'\noutput_file = 'sort.out'");
    project.file("cases/sum/streams.sh", SUM_SH);
    let run = project.judge(&["cases/sum/1.in"]).has_verdicts(&[("1", "AC"), ("1", "AC")]);
    assert_eq!(run.table("warnings", ["path"]), [["cases/sum/streams.sh"]]);

    project.file("cases/sum/problem.toml", "input_file = '../sort.in'");
    project.run(&[]).exits(2).complains("outside the solver's folder");
}

#[test]
#[cfg_attr(windows, ignore = "it makes a symbolic link")]
fn the_expected_output_is_not_reached_through_the_output_file() {
    let project = sum(("reads.sh", "cat 'output.txt'"));
    let link = format!("ln -s '{}' output.txt", project.path("cases/sum/1.out").display());
    project
        .file("cases/sum/links.sh", link)
        .file("cases/sum/problem.toml", "output_file = 'output.txt'");
    project.judge(&["cases/sum/1.in"]).has_verdicts(&[("1", "WA"), ("1", "RE")]);
}
