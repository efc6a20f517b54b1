//! A group whose members keep their solvers in one repository.

use crate::support::{Project, SUM_SH};

#[test]
#[cfg_attr(windows, ignore = "no file can have | in its name")]
fn a_pattern_names_the_members_and_every_report_has_their_table() {
    let project = Project::with_shell();
    project.file(
        "banrye.toml",
        format!("solvers = ['week*/{{author}}_{{problem}}.sh']\n{}", project.read("banrye.toml")),
    );
    project.case("cases/1000/1", "1 2\n", "3\n").case("cases/1001/1", "2 2\n", "4\n");
    project
        .file("week1/Kim_Min_1000.sh", SUM_SH)
        .file("week2/Kim_Min_1001.sh", SUM_SH)
        .file("week1/a|b_1000.sh", "echo 0");
    let summary = project.path("summary.md");
    let banrye = project.banrye(&["--report", "a.md", "--report", "a.html"]);
    let run = banrye.env("GITHUB_ACTIONS", "true").env("GITHUB_STEP_SUMMARY", summary).run();
    run.exits(1).prints("Kim_Min       2  AC      AC");
    for file in ["a.md", "summary.md"] {
        let table = "| `Kim_Min` | 2 | ✅ AC | ✅ AC |\n| `a\\|b` | 0 | ❌ WA 0/1 | - |\n";
        assert!(project.read(file).contains(table), "{}", project.read(file));
    }
    assert!(project.read("a.html").contains(r#""author":"Kim_Min""#));
}

#[test]
fn a_batch_takes_no_level_for_a_member() {
    let project = Project::with_shell();
    project
        .case("cases/1000/1", "1 2\n", "3\n")
        .file("all/Level2/dp/ann/1000.sh", SUM_SH)
        .file("few/Level2/bo/1000.sh", SUM_SH);
    for (batch, author) in [("all/**/{author}/{problem}.sh", "ann"), ("few", "bo")] {
        assert_eq!(project.judge(&["--solver", batch]).table("solvers", ["author"]), [[author]]);
    }
}

#[test]
fn init_writes_a_workflow_at_the_top_once() {
    let project = Project::new();
    project.file(".git/HEAD", "").file("week1/a", "");
    project.run(&["init", "week1", "--ci"]).exits(0).prints(".github/workflows/banrye.yml");
    let workflow = project.read(".github/workflows/banrye.yml");
    assert!(workflow.contains("run --changed") && workflow.contains("stress --changed"));
    project.file(".github/workflows/banrye.yml", "mine").run(&["init", "--ci"]).exits(0);
    assert_eq!(project.read(".github/workflows/banrye.yml"), "mine");
}
