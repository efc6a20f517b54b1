//! Finds the function of a C++ solver, and writes the call to it.

use crate::lang::native::code::{self, Code};
use crate::lang::native::outline::{self, Function, tidy};
use crate::lang::scan::{captured, pattern};

pub struct Candidates<'a> {
    functions: Vec<Function<'a>>,
    /// Whether they are methods of `Solution`.
    pub are_methods: bool,
}

impl<'a> Candidates<'a> {
    pub fn of(code: &'a Code) -> Self {
        let mut functions = code.functions();
        functions.retain(|it| it.name == "solution" && !it.prefix.trim_end().ends_with("::"));
        if functions.is_empty()
            && let Some(methods) = methods(code)
        {
            return Self { functions: methods, are_methods: true };
        }
        Self { functions, are_methods: false }
    }

    pub fn entry(&self) -> Option<Function<'a>> {
        outline::entry(&self.functions).filter(|entry| entry.is_public)
    }

    pub fn call(&self, entry: &Function<'_>) -> String {
        let name = entry.name;
        let required: Vec<_> =
            entry.parameters.iter().filter(|it| !it.contains('=')).map(|it| tidy(it)).collect();
        let (callee, address) = match self.are_methods {
            true => (format!("(new Solution())->{name}"), format!("&Solution::{name}")),
            false => (format!("::{name}"), format!("&::{name}")),
        };
        // The compiler knows the types best, but an address cannot choose among overloads.
        let is_plain = required.len() == entry.parameters.len()
            && self.functions.iter().filter(|other| other.name == name).count() == 1;
        let pointer =
            if is_plain { address } else { format!("(void (*)({}))0", required.join(", ")) };
        let names: String = required.iter().map(|it| format!("{:?}, ", type_of(it))).collect();
        format!("BANRYE_ENTRY({callee}, {pointer}, {names}0)")
    }
}

/// Those of `class Solution`, if there is one.
fn methods(code: &Code) -> Option<Vec<Function<'_>>> {
    let (class, mut is_public) = outline::blocks(&code.own).into_iter().find_map(|block| {
        let found = pattern!(r"\b(class|struct)\s+Solution\b[^()]*$").captures(block.head)?;
        Some((block, &found[1] == "struct"))
    })?;
    let mut methods = Vec::new();
    for block in outline::blocks(class.body) {
        let labels = captured(pattern!(r"\b(public|private|protected)\s*:"), block.before);
        is_public = labels.last().map_or(is_public, |label| label == "public");
        let method = code::function(block).filter(|it| !matches!(it.name, "Solution" | "main"));
        methods.extend(method.map(|method| Function { is_public, ..method }));
    }
    Some(methods)
}

/// As a message should show it.
fn type_of(parameter: &str) -> String {
    let unnamed = pattern!(r"([\s&*>])[^\s&*>]+$").replace(parameter, "$1");
    tidy(&pattern!(r"\bconst\b|\bstd::|&").replace_all(&unnamed, "")).replace(" *", "*")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn call(text: &str) -> Option<String> {
        let code = Code::new([text]);
        let candidates = Candidates::of(&code);
        let entry = code.signs().choose(None, candidates.entry(), "").unwrap();
        entry.map(|entry| candidates.call(&entry))
    }

    #[test]
    fn solution_is_called_even_beside_a_main_with_literals() {
        let text = "// int solution(char c) {}\n\
            int solution(int n, const std::vector<int> &v) { return n; }\n\
            int main() { cout << solution(1, {2}) << \"cin\"; }";
        assert_eq!(
            call(text).unwrap(),
            r#"BANRYE_ENTRY(::solution, &::solution, "int", "vector<int>", 0)"#
        );
    }

    #[test]
    fn programs_are_not_called() {
        assert_eq!(call("int solution(int n) {} int main() { cin >> n; solution(n); }"), None);
        assert_eq!(call("void solution() {} int main() { solution(); }"), None);
        assert_eq!(call("#define IN scanf\nint solution(int n) {} int main() {}"), None);
    }

    #[test]
    fn the_entry_is_the_public_method_that_no_other_calls() {
        let text = "class Solution { int unused(int a) {} public: Solution() : n(0) {}\n\
            int walk(int a) { return walk(a); }\n#if 0\nint old(int a) {}\n#endif\n\
            int depth(TreeNode *root) { return walk(1); } };";
        assert_eq!(
            call(text).unwrap(),
            r#"BANRYE_ENTRY((new Solution())->depth, &Solution::depth, "TreeNode*", 0)"#
        );
    }

    #[test]
    fn overloads_and_defaults_are_spelled_out() {
        let overloaded = "struct Solution { int f(int a, int b) {} int f(int a) { f(a, a); } };";
        assert!(call(overloaded).unwrap().contains("(void (*)(int a))0, \"int\", 0"));
        assert!(call("int solution(int a, int b = 1) {}").unwrap().contains("(int a))0"));
    }
}
