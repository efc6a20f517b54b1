//! Ruby programs, and the functions that banrye does not call.

use crate::support::{Project, needs};

#[test]
fn a_program_has_its_local_files_and_is_the_main_script() {
    needs!("ruby");
    let text = "require_relative '../../lib/twice'\nrequire './../../lib/one.rb'\n\
                at_exit { puts twice(gets.to_i) + ONE } if __FILE__ == $0\n";
    let project = Project::new();
    project.file("lib/twice.rb", "def twice(n)\n  2 * n\nend\n").file("lib/one.rb", "ONE = 1\n");
    project.problem("p", ("a.rb", text), &[("1\nunread\n", "3"), ("2\n", "5"), ("3\n", "0")]);
    project.judges_alike(&["AC", "AC", "WA"]);
}

#[test]
fn a_function_is_skipped_by_name() {
    needs!("ruby");
    let leetcode = "# @param {Integer} n\n# @return {Integer}\ndef twice(n)\n  2 * n\nend\n";
    let project = Project::new();
    project.problem("p", ("a.rb", leetcode), &[("1", "2")]);
    project.problem("q", ("a.rb", "twice = ->(n) { 2 * n }\n"), &[("1", "2")]);
    let run = project.file("cases/q/problem.toml", "style = 'function'").judge(&[]);
    let reasons = run.table("skipped", ["reason"]).concat();
    assert_eq!(reasons.len(), 2, "{run}");
    assert!(reasons.iter().all(|it| it.contains("does not support functions in Ruby")), "{run}");
    run.has_verdicts(&[]);
}
