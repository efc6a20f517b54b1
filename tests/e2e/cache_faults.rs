//! A cache that is shared, damaged or unusable, a full disk, and input past the stated limits.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::support::{Project, SUM_SH, fixture, needs};

fn with_a_c_function() -> Project {
    let project = Project::new().private_cache();
    project.problem("p", ("a.c", "int solution(int n) { return n + 1; }\n"), &[("1\n", "2\n")]);
    project
}

fn with_a_script() -> Project {
    let project = Project::with_shell().private_cache();
    project.problem("p", ("a.sh", SUM_SH), &[("1 2\n", "3\n")]);
    project
}

/// The files in the project's private cache, but for the empty ones, which are locks.
fn cached(project: &Project) -> Vec<PathBuf> {
    let all = WalkDir::new(project.path("../cache")).into_iter();
    let all = all.map(|entry| entry.unwrap().into_path());
    all.filter(|path| path.is_file() && path.metadata().unwrap().len() > 0).collect()
}

#[test]
fn runs_at_once_share_an_empty_cache() {
    needs!("gcc", "python3");
    let project = with_a_c_function();
    project.file("cases/p/a.py", fixture!("programs/cache_faults/add_one.py"));
    for run in [(); 4].map(|()| project.banrye(&[]).json().start()) {
        run.wait().exits(0).has_verdicts(&[("1", "AC"); 2]);
    }
}

#[test]
fn a_damaged_entry_is_built_again() {
    needs!("gcc", "python3");
    let project = with_a_c_function();
    project.file("cases/p/a.py", fixture!("programs/cache_faults/add_one.py")).judge(&[]).exits(0);
    let truncate: fn(&Path) = |file| {
        let bytes = fs::read(file).unwrap();
        fs::write(file, &bytes[..bytes.len() / 2]).unwrap();
    };
    let flip: fn(&Path) = |file| {
        let mut bytes = fs::read(file).unwrap();
        bytes[0] ^= 0x80;
        fs::write(file, bytes).unwrap();
    };
    let remove: fn(&Path) = |file| fs::remove_file(file).unwrap();
    let all_but_seals: fn(&Path) -> bool = |file| !file.ends_with(".seal");
    let seals: fn(&Path) -> bool = |file| file.ends_with(".seal");
    let of_a_driver: fn(&Path) -> bool =
        |file| file.file_stem().is_some_and(|stem| stem == "read" || stem == "calls");
    for (is_hit, damage) in
        [(all_but_seals, truncate), (all_but_seals, flip), (of_a_driver, remove), (seals, flip)]
    {
        let hit: Vec<_> = cached(&project).into_iter().filter(|file| is_hit(file)).collect();
        assert!(!hit.is_empty());
        hit.iter().for_each(|file| damage(file));
        project.judges_alike(&["AC"; 2]);
    }
}

#[test]
fn a_cache_that_cannot_be_written_is_named_with_the_fix() {
    let project = with_a_script();
    let cache = project.file("file", "").path("file/cache");
    let run = project.banrye(&[]).json().env("BANRYE_CACHE_DIR", &cache).run().exits(2);
    let message = run.message("null");
    assert!(message.contains(&cache.to_str().unwrap().replace('\\', "/")), "{message}");
    assert!(message.contains("set BANRYE_CACHE_DIR to a folder that can be written"), "{message}");
}

#[test]
fn a_temporary_folder_that_cannot_be_written_is_named_with_the_fix() {
    needs!("gcc");
    for project in [with_a_script(), with_a_c_function()] {
        let temp = project.file("file", "").path("file/temp");
        project
            .banrye(&[])
            .json()
            .env("TMPDIR", &temp)
            .env("TMP", &temp)
            .run()
            .exits(2)
            .prints("set TMPDIR");
    }
}

#[test]
fn a_compiler_that_finds_the_disk_full_is_no_compile_error() {
    for cause in ["No space left on device", "no space left on device", "Disk quota exceeded"] {
        let project = with_a_script();
        let settings = format!(
            "[language.sh]\nextensions = ['sh']\nrun = ['sh', '{{binary}}']\n\
             build = ['sh', '-c', 'echo write: {cause} >&2; exit 1']\n"
        );
        let run = project.file("banrye.toml", settings).judge(&[]).exits(2);
        run.has_verdicts(&[("null", "JE")]).prints("free some space");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_report_that_finds_the_disk_full_is_an_error() {
    for format in ["human", "json"] {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let run = with_a_script().banrye(&["--format", format]).stdout(full).run();
        run.exits(2).complains("cannot write the report: No space left on device");
    }
}

#[test]
fn a_case_past_the_size_limit_is_refused_and_the_others_are_judged() {
    for name in ["2.in", "2.out"] {
        let project = with_a_script();
        let path = project.case("cases/p/2", "", "").path(&format!("cases/p/{name}"));
        File::create(path).unwrap().set_len((256 << 20) + 1).unwrap();
        let run = project.judge(&[]).exits(2).has_verdicts(&[("1", "AC"), ("2", "JE")]);
        run.prints(&format!("{name} is larger than the limit of 256 MB"));
    }
}

#[test]
fn folders_past_the_depth_limit_are_refused() {
    let project = with_a_script();
    project.case(&format!("cases/{}1", "d/".repeat(101)), "", "");
    project.run(&[]).exits(2).complains("100 levels of folders");
}

#[test]
fn a_value_past_the_nesting_limit_is_refused() {
    needs!("python3");
    let [most, more] = [200, 1_000_000].map(|depth| "[".repeat(depth) + &"]".repeat(depth));
    let project = Project::new();
    let cases = [(&*most, &*most), (&more, "1"), ("1", &more)];
    project.problem("p", ("a.py", fixture!("programs/cache_faults/identity.py")), &cases);
    let run = project.judges_alike(&["AC", "JE", "JE"]);
    for (case, file) in [("2", "2.in"), ("3", "3.out")] {
        let message = run.message(case);
        assert!(message.contains(file) && message.contains("more than 200 deep"), "{message}");
    }
}

/// A project whose solver runs `damage` in the cache's folder during the first of two cases. With
/// `is_once`, it does so only in its first run.
fn project_that_damages_its_cache(damage: &str, is_once: bool) -> Project {
    let project = Project::with_shell().private_cache();
    let (marker, cache) = (project.path("../marker"), project.path("../cache"));
    let again = if is_once { String::new() } else { format!("rmdir {marker:?};") };
    let damaging_input = format!("{}\n{again} cd {cache:?} && {damage}\n", marker.display());
    let solver = ("a.sh", include_str!("../fixtures/cache_faults/disturbs.sh"));
    project.problem("p", solver, &[(&damaging_input, "done\n"), ("/\n\n", "done\n")]);
    project
}

#[test]
#[cfg_attr(windows, ignore = "a folder of the cache that is in use cannot be removed")]
fn a_build_that_is_removed_or_cut_during_a_run_is_made_again() {
    for damage in ["rm -r builds notes", "for copy in builds/*/_solver.sh; do : >$copy; done"] {
        let run = project_that_damages_its_cache(damage, true).judge(&["-j1", "--no-sandbox"]);
        run.exits(0).has_verdicts(&[("1", "AC"), ("2", "AC")]);
    }
}

#[test]
#[cfg_attr(windows, ignore = "a folder of the cache that is in use cannot be removed")]
fn a_build_that_keeps_vanishing_is_a_judge_error() {
    let run = project_that_damages_its_cache("rm -r builds", false).judge(&["-j1", "--no-sandbox"]);
    run.has_verdicts(&[("1", "JE"), ("2", "AC")]).prints("set BANRYE_CACHE_DIR");
}

#[test]
#[cfg_attr(windows, ignore = "a folder of the cache that is in use cannot be removed")]
fn a_checker_that_is_cut_during_a_run_accepts_nothing() {
    let project =
        project_that_damages_its_cache(": >$(grep -l '^exit 1' builds/*/_solver.sh)", true);
    project.file("cases/p/problem.toml", "checker = 'c.sh'").file("cases/p/c.sh", "exit 1\n");
    project.judge(&["-j1", "--no-sandbox"]).has_verdicts(&[("1", "WA"), ("2", "WA")]);
}

#[test]
#[cfg_attr(windows, ignore = "a folder of the cache that is in use cannot be removed")]
fn a_cache_that_is_removed_during_a_build_is_no_compile_error() {
    let project = with_a_script();
    let settings = "[language.sh]\nextensions = ['sh']\nrun = ['sh', '{binary}']\n\
        build = ['sh', '{project}/build.sh', '{source}', '{binary}']\n";
    project
        .file("banrye.toml", settings)
        .file("build.sh", include_str!("../fixtures/cache_faults/disturbed_build.sh"));
    project.judge(&[]).exits(0).has_verdicts(&[("1", "AC")]);
    assert!(project.path("../cache.marker").exists());
}

#[test]
#[cfg_attr(windows, ignore = "it runs a script for bash")]
fn a_source_that_is_no_regular_file_is_refused() {
    let project = with_a_script();
    project.shell("mkfifo pipe.sh && ln -s /dev/zero endless.sh").exits(0);
    for name in ["pipe.sh", "endless.sh"] {
        project.file("cases/p/problem.toml", format!("checker = '../../{name}'"));
        project.judge(&["--cached"]).exits(2).prints(&format!("{name} is not a regular file"));
    }
    project.file("cases/p/problem.toml", "").shell("mkfifo cases/p/b.sh").exits(0);
    let run = project.judge(&["--cached"]).exits(2).has_verdicts(&[("1", "AC"), ("null", "JE")]);
    run.prints("b.sh is not a regular file");
}
