//! Fuzzes the reading of a page: its layout as lines, and the examples in those.

use super::tests::try_read;
use crate::model::Style;
use crate::statement::latex;
use crate::text::fuzz::{Fuzzer, tokens};
use crate::text::value::Value;

const TOKENS: &str = "\n¦\n\n¦\t¦ ¦\u{a0}¦1¦a¦가¦İ¦😀¦\"¦“¦'¦`¦[¦]¦{¦}¦(¦)¦,¦;¦:¦=¦_¦\\¦*¦**¦#¦# ¦> ¦- ¦|¦. ¦%¦\
    a\tresult\n¦a,result\n¦매개변수\t값\n¦입출력 예\n¦입출력 예 설명\n¦|-|-|\n¦```\n¦***\n¦Example 1:\n¦Examples\n¦\
    Input: ¦Output: ¦Input\n¦Output\n¦Input: a = 1\nOutput: 2\n¦예제 입력 1\n¦예제 출력 1\n¦Sample Input 1\n¦\
    Sample Output 1\n¦Copy\n¦time limit 1 s\n¦Explanation: ¦[1] is also accepted. ¦return ¦in any order¦\
    <pre>¦</pre>¦<table>¦<tr>¦<td>¦</table>¦<div>¦</div>¦<p>¦<b>¦</b>¦<a>¦<br>¦<li>¦<dd>¦<li><dd>¦<b id=¦<h2>¦<sup>¦<svg>¦<script>¦\
    <!--¦<span class=katex>¦&quot;¦//¦/*¦*/¦'''¦\\def\\a{\\a}¦\\section{¦\\item¦\\%";

#[test]
fn a_page_is_refused_or_gives_whole_cases() {
    let pages = include_str!("../../../tests/fixtures/fuzz/pages.json");
    let mut seeds: Vec<String> = serde_json::from_str(pages).unwrap();
    seeds.push(include_str!("../../../examples/profit/page.txt").into());
    seeds.push(include_str!("../../../examples/profit/page.ko.txt").into());
    let fuzzer = Fuzzer {
        name: "pages",
        seeds: seeds.into_iter().map(Vec::from).collect(),
        tokens: tokens(TOKENS),
        quick_rounds: 300,
    };
    fuzzer.run_on_text(|text| {
        assert!(latex::plain(text).lines().all(|line| !line.is_empty()));
        let Ok(Some(imported)) = try_read(text) else { return };
        assert!(!imported.cases.is_empty());
        for case in &imported.cases {
            let [input, output] =
                [&case.input, case.output.as_ref().unwrap()].map(|it| str::from_utf8(it).unwrap());
            assert!([input, output].iter().all(|it| it.is_empty() || it.ends_with('\n')));
            if imported.style == Some(Style::Function) {
                let count = Value::parse_all(input).unwrap().len();
                assert!([0, count].contains(&imported.parameters.len()));
                assert!(Value::parse(output).is_ok());
            }
        }
    });
}
