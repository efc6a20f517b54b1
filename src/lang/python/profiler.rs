//! Where a Python solver's time goes, and why.

use crate::lang::Blueprint;
use crate::lang::profiler::{Frame, Profiler, Sample, read_stacks, whole_lines};
use crate::lang::scan::pattern;
use crate::lang::traps::{Site, Trap};
use crate::message::traps as say;

pub static PROFILER: Profiler =
    Profiler { instrument, read: |text, _, _| Ok(read(text)), traps: &TRAPS };

static TRAPS: [Trap; 11] = [
    Trap::new(r"\.pop\(\s*0\s*\)|\bdel\s+[\w.]+\[0\]", say::python_pop_front),
    Trap::new(r"\.insert\(\s*0\s*,", say::python_insert_front),
    Trap::new(r"\bdeepcopy\(", say::python_deepcopy),
    Trap::new(r"(\w+)\.(?:index|count|remove)\(", say::python_list_search).when(may_be_list),
    Trap::new(r"\bin\s+(?:\w+\.)*(\w+)", say::python_in_list).when(is_search_in_list),
    Trap::new(r"\binput\(\)", say::python_input)
        .when(|site, _| site.is_repeated() && !site.file_has(r"\binput\s*=|def\s+input\b", "")),
    Trap::new(r"\bsorted\(|\.sort\(", say::sort_in_loop).when(is_repeated),
    // With two arguments, `max` and `min` only compare those.
    Trap::new(r"\bsum\(|\b(?:max|min)\([^,()]*\)", say::python_scan_in_loop).when(is_repeated),
    Trap::new(r"[\w\])]\[[^\[\]]*:[^\[\]]*\]", say::slice_in_loop).when(is_repeated),
    Trap::new(r"\b(\w+)\s*=\s*(?:\w+\s*\+\s*\[|\[.*\]\s*\+)", say::python_list_concat)
        .when(|site, name| site.is_repeated() && site.code.matches(name).count() > 1),
    Trap::new(r"\bprint\(", say::python_print).in_loop(),
];

/// A comprehension on the line itself does not repeat a call that stands around it.
fn is_repeated(site: &Site<'_>, _: &str) -> bool {
    let is_around = pattern!(r"^[^(\[]*\b(?:sum|max|min|sorted)\(").is_match(&site.code);
    site.is_in_loop() || (site.is_repeated() && !is_around)
}

fn may_be_list(site: &Site<'_>, name: &str) -> bool {
    let hashed = r"NAME\s*(?:=\s*\[?|:)\s*(?:\{|(?:\w+\.)?(?i:set|frozenset|dict|defaultdict|OrderedDict|Counter)\b)";
    !site.file_has(hashed, name)
}

/// The `in` of a `for` is no search.
fn is_search_in_list(site: &Site<'_>, name: &str) -> bool {
    let tests = pattern!(r"\bfor\b.*?\bin\b").replace_all(&site.code, "");
    let mut searched = pattern!(r"\bin\s+(?:\w+\.)*(\w+)(\(?)").captures_iter(&tests);
    searched.any(|found| &found[1] == name && found[2].is_empty()) && may_be_list(site, name)
}

fn instrument(blueprint: &mut Blueprint) {
    blueprint.recipe.steps[0].push("sampled".into());
    // A whole program too must be started by the driver.
    if let Some(warm) = blueprint.warm.take() {
        blueprint.cold = warm.launch;
    }
}

/// CPython's samples are the tracebacks of `faulthandler`, and PyPy's are plain stacks.
fn read(text: &str) -> Vec<Sample> {
    let mut samples = read_stacks(text);
    for line in whole_lines(text) {
        if line.starts_with("Stack (") || line.starts_with("Thread 0x") {
            samples.push(Sample { weight: 1.0, frames: Vec::new() });
        } else if let Some((frame, sample)) = traceback_frame(line).zip(samples.last_mut()) {
            sample.frames.push(frame);
        }
    }
    samples
}

fn traceback_frame(line: &str) -> Option<Frame> {
    let (file, rest) = line.strip_prefix("  File \"")?.split_once("\", line ")?;
    Some(Frame { file: file.to_owned(), line: rest.split(' ').next()?.parse().ok()? })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lang::traps::assert_hints;

    #[test]
    fn each_traceback_is_a_sample() {
        let head = "Stack (most recent call first):\n";
        let text = format!(
            "{head}  File \"a.py\", line 3 in f\n  File \"b.py\", line ??? in g\n  ...\n\
             {head}  File \"a.py\", line 1"
        );
        let frames: Vec<_> = read(&text).into_iter().map(|sample| sample.frames).collect();
        assert_eq!(frames, [vec![Frame { file: "a.py".into(), line: 3 }], vec![]]);
    }

    #[test]
    fn traps_are_told_from_their_harmless_likes() {
        assert_hints(
            &PROFILER,
            &[
                ("a = q.pop(0)", Some("python_pop_front")),
                ("a = q.pop()  # not q.pop(0)", None),
                ("q.insert(0, a)", Some("python_insert_front")),
                ("b = copy.deepcopy(a)", Some("python_deepcopy")),
                ("b = a.count(1)", Some("python_list_search")),
                ("a = set()\na.remove(1)", None),
                ("seen = []\nif a not in seen:", Some("python_in_list")),
                ("b = [x for x in a if x in self.c]", Some("python_in_list")),
                ("seen = {}\nif a in seen:", None),
                ("def f(seen: Set[int]):\n  if a in seen:", None),
                ("if a in b.keys():", None),
                ("for a in b:", None),
                ("for _ in a:\n  b = input()", Some("python_input")),
                ("input = sys.stdin.readline\nfor _ in a:\n  b = input()", None),
                ("while a:\n  a.sort()", Some("sort_in_loop")),
                ("a.sort()", None),
                ("while a:\n  b = max(a)", Some("python_scan_in_loop")),
                ("while a:\n  b = max(b, c)", None),
                ("b = sum(x for x in a)", None),
                ("b = [sum(a) for x in a]", Some("python_scan_in_loop")),
                ("while a:\n  a = a[1:]", Some("slice_in_loop")),
                ("while a:\n  b = b + [1]", Some("python_list_concat")),
                ("while a:\n  print(a)", Some("python_print")),
            ],
        );
    }
}
