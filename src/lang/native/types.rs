//! Sees through the names that a C or C++ source gives to types.

use std::collections::HashMap;

use crate::lang::outline::{Function, Outline, mentions, single_spaced};
use crate::lang::scan::{captured, pattern};

/// Aliases of aliases are followed this far.
const MOST_DEPTH: usize = 4;

/// What each `typedef`, `using` and `#define` stands for.
pub struct Aliases<'a>(HashMap<&'a str, String>);

impl<'a> Aliases<'a> {
    pub fn of(outline: &'a Outline) -> Self {
        let (mut meanings, files) = (HashMap::new(), [&outline.other_code, &outline.code]);
        let plain =
            pattern!(r"\busing\s+(\w+)\s*=([^;]+)|#[ \t]*define[ \t]+(\w+)[ \t]+([\w \t:<>,*]+)");
        let typedef = pattern!(
            r"\btypedef\s+([^;{]*?|struct\s+\w+)\s*(?:\{(?:[^{}]|\{[^{}]*\})*\}\s*(\*?)\s*)?\b(\w+)\s*;"
        );
        for code in files {
            for found in plain.captures_iter(code) {
                let mut parts = found.iter().skip(1).flatten().map(|part| part.as_str());
                meanings.extend(parts.next().zip(parts.next().map(single_spaced)));
            }
            for found in typedef
                .captures_iter(code)
                .filter(|found| !["struct", "enum", "union"].contains(&&found[1]))
            {
                let meaning =
                    single_spaced(&found[1]) + found.get(2).map_or("", |star| star.as_str());
                meanings.extend(found.get(3).map(|name| (name.as_str(), meaning)));
            }
        }
        meanings.retain(|name, meaning| {
            !mentions(meaning, name) && !["ListNode", "TreeNode"].contains(name)
        });
        Self(meanings)
    }

    pub fn resolve(&self, written: &str) -> String {
        let meaning = |found: &regex_lite::Captures<'_>| {
            self.0.get(&found[0]).map_or(&found[0], String::as_str).to_owned()
        };
        (0..MOST_DEPTH).fold(written.to_owned(), |text, _| {
            pattern!(r"\w+").replace_all(&text, meaning).into_owned()
        })
    }

    pub fn resolved(&self, function: &Function) -> Function {
        let mut function = function.clone();
        function.result = self.resolve(&function.result);
        for parameter in &mut function.parameters {
            parameter.type_name = self.resolve(&parameter.type_name);
        }
        function
    }
}

/// Whether a call to a method is sure to compile, since its types are made of plain ones and of
/// `others`. No judge calls any other method, so that must be a helper.
pub fn has_only_values(method: &Function, others: &[&str]) -> bool {
    let plain = pattern!(
        r"\A(?:void|bool|_Bool|char|short|int|long|signed|unsigned|float|double|size_t|u?int\d+_t|const|constexpr|static|inline|virtual|explicit)\z"
    );
    let is_value = |written: &String| {
        let mut names = captured(pattern!(r"(\w+)"), written);
        !written.contains(['(', '.'])
            && !pattern!(r"\[\s*\w|\]\s*\[").is_match(written)
            && names.all(|name| plain.is_match(name) || others.contains(&name))
    };
    method.parameters.iter().map(|it| &it.type_name).chain([&method.result]).all(is_value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_alias_is_written_out() {
        let text = "#define ll long long\nusing Row = vector<ll>;\ntypedef struct item { int val; } *Item;\n\
            typedef struct { int a; } Own;\ntypedef struct ListNode ListNode;\ntypedef ListNode* List;";
        let outline = Outline::parse(&crate::lang::cpp::GRAMMAR, text);
        let resolved = Aliases::of(&outline).resolve("Row, Item, Own, List");
        assert_eq!(resolved, "vector<long long>, struct item*, Own, ListNode*");
    }
}
