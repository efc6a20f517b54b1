//! Writes a `main` that calls the function or the class of a Rust solver.

use super::grammar::is_main;
use super::{class, nodes};
use crate::lang::Blueprint;
use crate::lang::outline::{Function, Outline, Parameter, Target, blank, mentions};
use crate::lang::scan::{captured, pattern};
use crate::model::Omission;

/// Readies the solver's copy for a call to `target`, and returns the items to add to it.
pub fn prepare(blueprint: &mut Blueprint, outline: &Outline, mut target: Target) -> String {
    let mut code = outline.code.clone();
    for import in foreign_imports(&outline.code) {
        blank(&mut code, import.clone(), "", "");
        blueprint.leave_out(import, Omission::Import, ["", ""]);
    }
    let call = match target.class.clone() {
        Some(name) => {
            class::drop_helpers(&mut target, outline);
            class::main(&name, &target.functions, outline)
        }
        None => main(target.entry(), outline, blueprint.returns_length),
    };
    for function in &mut target.functions {
        function.parameters = arguments(function).cloned().collect();
        if function.result.is_empty() {
            function.result = "()".into();
        }
        // A slice counts as a list.
        let types = function.parameters.iter_mut().map(|it| &mut it.type_name);
        for written in types.chain([&mut function.result]) {
            *written = written.replace('[', "Vec<");
        }
    }
    let interface = blueprint.describe(outline, &target);
    if let Some(main) = outline.functions.iter().find(|function| is_main(function)) {
        blueprint.source().text.insert_str(main.name_offset, "own_");
    }
    nodes::items(outline, &code, &interface) + &call
}

pub fn arguments(function: &Function) -> impl Iterator<Item = &Parameter> {
    function.parameters.iter().filter(|it| it.name != "self")
}

/// Puts `call` into an `unsafe` block where its function asks for one.
pub fn guarded(call: String, function: &Function, outline: &Outline) -> String {
    let head = outline.code.get(function.range.start..function.name_offset).unwrap_or_default();
    if mentions(head, "unsafe") && !function.range.is_empty() {
        format!("unsafe {{ {call} }}")
    } else {
        call
    }
}

/// Where the file takes LeetCode's types from the rest of a crate that is not here.
fn foreign_imports(code: &str) -> Vec<std::ops::Range<usize>> {
    let import = pattern!(r"(?m)^(?:pub\s+)?use\s+(?:crate|super)::(\w*)[^;]*;");
    let modules: Vec<_> = captured(pattern!(r"\bmod\s+(\w+)"), code).collect();
    let foreign = import.captures_iter(code).filter(|found| {
        !modules.contains(&&found[1])
            && pattern!(r"\b(?:Solution|ListNode|TreeNode|Node|NestedInteger)\b|\*")
                .is_match(&found[0])
    });
    foreign.filter_map(|found| Some(found.get(0)?.range())).collect()
}

/// The compiler infers the types from the call.
fn main(entry: &Function, outline: &Outline, returns_length: bool) -> String {
    let (receivers, arguments): (Vec<_>, Vec<_>) =
        entry.parameters.iter().partition(|it| it.name == "self");
    let is_void = matches!(&*entry.result, "" | "()");
    let keeps_first = (is_void || returns_length) && !arguments.is_empty();
    let (mut reads, mut passed) = (String::new(), Vec::new());
    for receiver in receivers {
        let borrow = if receiver.type_name.starts_with('&') { "&mut " } else { "" };
        passed.push(format!("{borrow}Solution {{}}"));
    }
    for (index, name) in arguments.iter().map(|argument| &argument.type_name).enumerate() {
        let (mut holder, mut value) = ("_", format!("banrye_{index}"));
        // The first argument is part of the answer, so it must outlast the call.
        if keeps_first && index == 0 {
            let target = pattern!(r"^&\s*(?:'\w+ )?mut\b\s*(.*)").captures(name);
            if target.as_ref().is_some_and(|it| is_slice(&it[1])) {
                holder = "Vec<_>";
            }
            value = match target {
                Some(_) => format!("&mut {value}"),
                None => format!("Clone::clone(&{value})"),
            };
        }
        reads += &format!("    let mut banrye_{index}: {holder} = banrye::argument({name:?});\n");
        passed.push(value);
    }
    let owner = if entry.is_in_solution_class() { "Solution::" } else { "" };
    let call = guarded(format!("{owner}{}({})", entry.name, passed.join(", ")), entry, outline);
    let result = match (keeps_first, is_void) {
        (true, true) => format!("{{ {call}; banrye_0 }}"),
        (true, false) => format!("({call}, banrye_0)"),
        (false, _) => call,
    };
    format!(
        "#[allow(warnings)]\nfn main() {{ banrye::each_call(|| if banrye::takes({}) {{\n{reads}    \
         if banrye::start_call() {{ banrye::answer({result}) }}\n}}) }}\n",
        arguments.len()
    )
}

fn is_slice(name: &str) -> bool {
    name.starts_with('[') && !pattern!(r";[^\]]*\]$").is_match(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Call {
        solver: String,
        main: String,
    }

    fn find(text: &str) -> Option<Call> {
        let outline = Outline::parse(&crate::lang::rust::grammar::GRAMMAR, text);
        let mut blueprint = Blueprint::default();
        blueprint
            .sources
            .push(crate::lang::sources::SourceFile { text: text.into(), ..Default::default() });
        let target = outline.target(&blueprint, None).unwrap()?;
        let main = prepare(&mut blueprint, &outline, target);
        Some(Call { solver: blueprint.source().text.clone(), main })
    }

    #[test]
    fn a_main_with_literals_is_set_aside_and_one_that_reads_is_run() {
        let solution = "fn solution<'a>(s: &'a str) -> usize { \"\n{ stdin\".len() }\n";
        let call = find(&format!("{solution}fn main() {{ solution(\"a\"); }}")).unwrap();
        assert_eq!(call.solver, format!("{solution}fn own_main() {{ solution(\"a\"); }}"));
        assert!(call.main.contains("answer(solution(banrye_0))"), "{}", call.main);
        assert!(find(&format!("{solution}fn main() {{ std::io::stdin(); }}")).is_none());
    }

    #[test]
    fn what_leetcode_provides_is_defined_unless_the_file_does() {
        let methods = "impl Solution { pub fn walk(n: i32) {}\n\
            pub fn turn(head: Option<Box<ListNode>>) -> i32 { Self::walk(1) } }";
        let bare = find(&format!("use crate::util::ListNode;\n{methods}")).unwrap();
        assert!(!bare.solver.contains("use"));
        for part in ["struct Solution;", "struct ListNode", "Solution::turn(banrye_0)"] {
            assert!(bare.main.contains(part), "{}", bare.main);
        }
        let whole = find(&format!("struct Solution; struct ListNode {{}} {methods}")).unwrap();
        assert!(!whole.main.contains("struct") && whole.main.contains("boxed ListNode"));
    }
}
