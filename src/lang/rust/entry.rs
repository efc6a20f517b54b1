//! Finds the function of a Rust solver, and writes a `main` that calls it.

use crate::lang::native::outline::{self, Block, Function, Signs, mentions, tidy};
use crate::lang::scan::{self, captured, pattern};
use crate::model::Style;

pub struct Call {
    /// The solver's text, with each line in its place.
    pub solver: String,
    /// The items to add to it.
    pub main: String,
}

impl Call {
    /// `None` for a whole program. The solver's own file is the first of `files`.
    pub fn find(files: &[&str], style: Option<Style>) -> Result<Option<Self>, String> {
        let masked: Vec<_> = files.iter().map(|text| mask(text)).collect();
        let (code, all) = (&masked[0], masked.join("\n"));
        if !outline::is_balanced(code) {
            return Ok(None);
        }
        let blocks = outline::blocks(code);
        let free: Vec<_> = blocks.iter().copied().filter_map(function).collect();
        let own_main = free.iter().find(|it| it.name == "main");
        let signs = Signs {
            has_main: own_main.is_some(),
            reads_input: pattern!(r"\bstdin\b|\b(?:input|read|scan)!|\bfrom_raw_fd\b")
                .is_match(&all)
                || files.iter().any(|text| text.contains("\"/dev/stdin\"")),
        };
        let (owner, entry) = match free.iter().find(|it| it.name == "solution") {
            Some(solution) => ("", Some(solution.clone())),
            None => ("Solution::", outline::entry(&methods(&blocks))),
        };
        let wanted = "`fn solution` or `impl Solution`";
        let Some(entry) = signs.choose(style, entry, wanted)? else { return Ok(None) };

        let mut solver = files[0].to_owned();
        let imports = foreign_imports(code);
        for import in &imports {
            let blanked = scan::blank(pattern!(r"\S"), &solver[import.clone()]);
            solver.replace_range(import.clone(), &blanked);
        }
        if let Some(main) = own_main {
            solver.insert_str(main.name.as_ptr().addr() - code.as_ptr().addr(), "own_");
        }
        let main = definitions(&mask(&solver), &all, &entry) + &main(owner, &entry);
        Ok(Some(Self { solver, main }))
    }
}

fn mask(text: &str) -> String {
    let noise = pattern!(
        r##"(?s)//[^\n]*|/\*.*?\*/|\bb?r#+".*?"#+|\bb?r"[^"]*"|"(?:\\.|[^"\\])*"|'(?:\\[^\n][^'\n]{0,8}|[^'\\\n])'"##
    );
    scan::blank(noise, text)
}

fn function(block: Block<'_>) -> Option<Function<'_>> {
    let function = Function::of(block, pattern!(r"\bfn\s+(\w+)\s*(?:<[^(]*>)?\s*\("))?;
    Some(Function { is_public: mentions(function.prefix, "pub"), ..function })
}

fn methods<'a>(blocks: &[Block<'a>]) -> Vec<Function<'a>> {
    let own = blocks.iter().filter(|it| pattern!(r"\bimpl\s+Solution\s*$").is_match(it.head));
    own.flat_map(|block| outline::blocks(block.body)).filter_map(function).collect()
}

/// Where the file takes LeetCode's types from the rest of a crate that is not here.
fn foreign_imports(code: &str) -> Vec<std::ops::Range<usize>> {
    let import = pattern!(r"(?m)^(?:pub\s+)?use\s+(?:crate|super)::(\w*)[^;]*;");
    let modules: Vec<_> = captured(pattern!(r"\bmod\s+(\w+)"), code).collect();
    let foreign = import.captures_iter(code).filter(|found| {
        !modules.contains(&&found[1])
            && pattern!(r"\b(?:Solution|ListNode|TreeNode)\b|\*").is_match(&found[0])
    });
    foreign.filter_map(|found| Some(found.get(0)?.range())).collect()
}

/// The types that LeetCode provides, where the solver does not.
fn definitions(code: &str, all: &str, entry: &Function<'_>) -> String {
    let lacks = |name| {
        let mut imports = pattern!(r"\buse\s[^;]*;").find_iter(code);
        mentions(code, name)
            && !captured(pattern!(r"\b(?:struct|enum|type)\s+(\w+)"), all).any(|it| it == name)
            && !imports.any(|it| mentions(it.as_str(), name) && !it.as_str().contains("super::"))
    };
    let mut items = String::from("extern crate banrye;\n");
    if lacks("Solution") {
        items += "pub struct Solution;\n";
    }
    let signature = entry.parameters.join(",") + entry.suffix;
    for node in ["ListNode", "TreeNode"] {
        let is_missing = lacks(node);
        if is_missing {
            items += &format!("banrye::node!(define {node});\n");
        }
        let mut aliases = captured(pattern!(r"\btype\s+\w+\s*=([^;]*)"), code);
        if is_missing || mentions(&signature, node) || aliases.any(|it| mentions(it, node)) {
            items += &format!("banrye::node!(adopt {node});\n");
        }
    }
    items
}

/// The compiler infers the types from the call.
fn main(owner: &str, entry: &Function<'_>) -> String {
    let types = entry.parameters.iter().filter_map(|it| Some(tidy(it.split_once(':')?.1)));
    let types: Vec<_> = types.collect();
    let is_void = !pattern!(r"->\s*(?:[^(\s]|\(\s*[^)\s])").is_match(entry.suffix);
    let (mut reads, mut passed) = (String::new(), Vec::new());
    passed.extend((types.len() < entry.parameters.len()).then(|| {
        let receiver = entry.parameters[0];
        let borrow = if receiver.starts_with('&') { "&mut " } else { "" };
        format!("{borrow}Solution {{}}")
    }));
    for (index, name) in types.iter().enumerate() {
        let (mut holder, mut value) = ("_", format!("banrye_{index}"));
        // The first argument is the result, so it must outlast the call.
        if is_void && index == 0 {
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
    let call = format!("{owner}{}({})", entry.name, passed.join(", "));
    let result =
        if is_void && !types.is_empty() { format!("{{ {call}; banrye_0 }}") } else { call };
    format!(
        "#[allow(warnings)]\nfn main() {{ banrye::each_call(|| if banrye::takes({}) {{\n{reads}    \
         if banrye::fits() {{ banrye::answer({result}) }}\n}}) }}\n",
        types.len()
    )
}

fn is_slice(name: &str) -> bool {
    name.starts_with('[') && !pattern!(r";[^\]]*\]$").is_match(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find(text: &str) -> Option<Call> {
        Call::find(&[text], None).unwrap()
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
        for part in ["struct Solution;", "define ListNode", "Solution::turn(banrye_0)"] {
            assert!(bare.main.contains(part), "{}", bare.main);
        }
        let whole = find(&format!("struct Solution; struct ListNode {{}} {methods}")).unwrap();
        assert!(!whole.main.contains("struct") && !whole.main.contains("define"));
    }
}
