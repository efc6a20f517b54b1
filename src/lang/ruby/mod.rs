//! Ruby, for whole programs.

use std::path::{Path, PathBuf};

use super::scan::{self, captured, pattern};
use super::{Blueprint, Spec, Toolchain};
use crate::message::{Message, build as say};
use crate::model::{ErrorPatterns, Isolation, MB, Style, Thrown, WarmLaunch};
use crate::sys;

const IDENTIFY: &str = "puts RbConfig.ruby, RUBY_DESCRIPTION";

pub static SPEC: Spec = Spec {
    id: "ruby",
    name: "Ruby",
    extensions: &["rb"],
    skeletons: (include_str!("program.skeleton"), None),
    tools: &["ruby"],
    sample: "puts NUMBER\n",
    install: || say::install("Ruby", "apt install ruby", "brew install ruby"),
    winget: Some("RubyInstallerTeam.Ruby.3.3"),
    // This check makes a syntax error a compile error, as on the judges.
    build: &["{tool}", "--disable-gems", "-c", "{source}"],
    run: &["{tool}", "{flags}", "{source}"],
    // It is in bytes. By default, recursion ends at a depth of about 10,000.
    env: &[("RUBY_THREAD_VM_STACK_SIZE", "{stack_kb}000"), ("RUBYOPT", "-Eutf-8")],
    has_hash_comments: true,
    overhead: 16 * MB,
    error_patterns: ErrorPatterns { out_of_memory: &["(NoMemoryError)"], thrown },
    inspect: |program, ask| Toolchain::from_own_words(&ask(&[program, "-e", IDENTIFY])?),
    local_files,
    refine,
    ..Spec::PLAIN
};

fn refine(blueprint: &mut Blueprint, wanted: Option<Style>) -> Result<(), Message> {
    let is_inferred = || blueprint.sources.len() == 1 && is_function(&blueprint.sources[0].text);
    if wanted.map_or_else(is_inferred, |style| style == Style::Function) {
        blueprint.skip(say::ruby_function());
        return Ok(());
    }
    // A fork reports only its own memory, and a file that is loaded has no `DATA`.
    let needs_own_process =
        pattern!(r"(?m)^__END__|\b(?:system|spawn|fork|exec|popen\w*|Process|Open3)\b|`|%x\W");
    if sys::CAN_FORK && !blueprint.sources.iter().any(|file| needs_own_process.is_match(&file.text))
    {
        blueprint.recipe.files.push(("banrye/serve.rb".into(), include_str!("serve.rb").into()));
        let serve = ["{tool}", "{flags}", "{dir}/banrye/serve.rb", "{source}"];
        blueprint.warm = Some(WarmLaunch::new(blueprint.launch(&serve), Isolation::Fork));
    }
    blueprint.idle = Some(blueprint.launch(&["{tool}", "{flags}", "-e", ""]));
    // The folder in which it runs is not the one that holds its files.
    let relative = pattern!(r#"(?m)^([ \t]*)require([ (]+['"]\.\.?/)"#);
    for file in &mut blueprint.sources {
        file.text = relative.replace_all(&file.text, "${1}require_relative$2").into_owned();
    }
    Ok(())
}

/// Whether the file defines a method for a judge to call, and is not meant to be started.
fn is_function(text: &str) -> bool {
    let reads = pattern!(r"(?m)^[^#\n]*(?:\b(?:gets|readlines?|STDIN|ARGF)\b|\$stdin|\$<)");
    let is_template = pattern!(r"(?m)^\s*#\s*@param \{|^def solution\s*\(\s*\w").is_match(text);
    let prints = pattern!(
        r"(?m)^[^#\n]*(?:\b(?:puts|print|printf|putc|STDOUT)\b|\bpp?[ (][^=]|\$stdout|\$>)"
    );
    let defines = pattern!(r"(?m)^\s*def\s").is_match(text);
    defines && !reads.is_match(text) && (is_template || !prints.is_match(text))
}

fn local_files(path: &Path, text: &str) -> Vec<PathBuf> {
    let beside = pattern!(r#"\brequire_relative[ (]*['"]([^'"\n]+)"#);
    let from_here = pattern!(r#"\brequire[ (]+['"](\.\.?/[^'"\n]+)"#);
    let file = |name: &str| path.with_file_name(format!("{}.rb", name.trim_end_matches(".rb")));
    captured(beside, text).chain(captured(from_here, text)).map(file).collect()
}

fn thrown(stderr: &str, file: &str) -> Option<Thrown> {
    let report = pattern!(r"(?m)^[^\t\n]*?:\d+:in [`'][^\n]*?': ([^\n]*) \(([A-Z][\w:]*)\)$");
    let found = report.captures(stderr)?;
    Some(Thrown {
        what: format!("{}: {}", &found[2], &found[1]),
        line: scan::line_in(&stderr[found.get(0)?.start()..], file),
    })
}

#[cfg(test)]
mod tests {
    use super::is_function;

    #[test]
    fn a_function_is_told_from_a_program_that_has_one() {
        assert!(is_function("# @param {Integer} n\ndef twice(n)\n  puts n\n  2 * n\nend\n"));
        assert!(is_function("class Counter\n  def add(n) # puts it in\n  end\nend\n"));
        assert!(is_function("def solution(n)\n  n\nend\np solution(1)\n"));
        assert!(!is_function("def solution(n)\n  n\nend\np solution(gets)\n"));
        assert!(!is_function("def answer\n  42\nend\np answer\n"));
    }
}
