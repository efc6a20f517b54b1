//! Whatever the text and the cases, inference ends without a panic, and every case fits its result.

use fastrand::Rng;

use crate::infer::{Inference, from_texts};
use crate::space::Space;
use crate::text::value::Value;

/// The pieces that the readers look for, and some that break formulas.
const PIECES: &str = "n m a b i N A_i a[i] a[0] a.length a[i].length |a| |s| s x_1 0 1 2 -1 10 105 1,000 0.5 \
    10^9 10^{18} 10^{400} 2^n 1e99 99999999999999999999999999999999999999999 ≤ ≤ ≤ < = ≠ > \\le \\frac{ \\sum_{ \
    \\texttt{ ( ) [ ] { } | $ $ , , . … + - * / % ^ _ ! ~ ' \" \\ 의 길이 원소는 합 이상 이하 보다 작은 자연수 개의 줄 \
    부터 까지 배수 서로다른 트리 간선 정사각 (1,1) 만 between and or at most least of length sum number lines integers \
    string is even prime distinct sorted lowercase digits tree grid min( range ∈ ⁵ ₁ é 😀 \n \n \nInput\n \nConstraints\n";

fn statement(rng: &mut Rng) -> String {
    let pieces: Vec<_> = PIECES.split(' ').collect();
    let piece = |rng: &mut Rng| {
        format!("{}{}", pieces[rng.usize(..pieces.len())], if rng.u8(..4) > 0 { " " } else { "" })
    };
    let chain = |rng: &mut Rng| {
        let operand = |rng: &mut Rng| pieces[rng.usize(..27)];
        format!("\n{} ≤ {} ≤ {}\n", operand(rng), operand(rng), operand(rng))
    };
    (0..rng.usize(..60)).map(|_| if rng.u8(..8) == 0 { chain(rng) } else { piece(rng) }).collect()
}

fn number(rng: &mut Rng) -> i64 {
    match rng.u8(..20) {
        0 => i64::MAX,
        1 => i64::MIN,
        _ => rng.i64(-1..6),
    }
}

fn word(rng: &mut Rng) -> String {
    let words = ["ab", "S.#", "09:30", "007", "1.5", "(())", "a-b", "'", "한글", "a b", "1+2"];
    words[rng.usize(..words.len())].into()
}

/// A value whose type depends on `shape` alone.
fn value(shape: u64, rng: &mut Rng) -> Value {
    match shape % 5 {
        0 | 1 => number(rng).into(),
        2 => Value::Str(word(rng)),
        _ => Value::List(
            (0..if shape % 5 == 3 { 2 } else { rng.usize(..4) })
                .map(|_| value(shape / 5, rng))
                .collect(),
        ),
    }
}

fn descriptions(inference: &Inference) -> impl Iterator<Item = Space> {
    let all = std::iter::once(&inference.lines).chain(inference.relaxed.iter().map(|it| &it.lines));
    all.map(|lines| Space::parse(lines).unwrap())
}

#[test]
fn a_functions_cases_fit_whatever_the_statement_says() {
    let (parameters, mut inferred) = (["n", "a", "s"].map(String::from), 0);
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let shapes = [rng.u64(..5), rng.u64(..125), rng.u64(..25)];
        let cases: Vec<_> =
            (0..rng.usize(1..4)).map(|_| shapes.map(|shape| value(shape, &mut rng))).collect();
        let texts =
            cases.iter().map(|case| case.iter().map(|it| format!("{it}\n")).collect()).collect();
        let Ok(inference) = from_texts(&statement(&mut rng), texts, Some(&parameters)) else {
            continue;
        };
        inferred += 1;
        for space in descriptions(&inference) {
            cases
                .iter()
                .for_each(|case| assert_eq!(space.check_values(case), Ok(()), "seed {seed}"));
        }
    }
    assert!(inferred > 100, "only {inferred} had a result");
}

#[test]
fn a_programs_cases_fit_whatever_the_statement_says() {
    let mut inferred = 0;
    for seed in 0..60 {
        let mut rng = Rng::with_seed(seed);
        let (width, has_words) = (rng.usize(1..4), rng.u8(..4) == 0);
        let mut text = || {
            let rows = rng.usize(1..4);
            let mut cell = || if has_words { word(&mut rng) } else { number(&mut rng).to_string() };
            let row = |_| (0..width).map(|_| cell()).collect::<Vec<_>>().join(" ") + "\n";
            format!("{rows}\n{}", (0..rows).map(row).collect::<String>())
        };
        let texts = vec![text(), text()];
        let Ok(inference) = from_texts(&statement(&mut rng), texts.clone(), None) else { continue };
        inferred += 1;
        for space in descriptions(&inference) {
            texts.iter().for_each(|text| assert_eq!(space.check_text(text), Ok(()), "seed {seed}"));
        }
    }
    assert!(inferred > 45, "only {inferred} had a result");
}

#[test]
fn endless_nesting_and_repetition_end() {
    for piece in
        ["(", "{", "|", "-", "1+", "1 ≤ n, ", "n ≤ ", "\\frac{", "a[", "2^", "n의 ", "$", "n\n"]
    {
        let statement = format!("Input\n1 ≤ n ≤ 9.\n{}", piece.repeat(3000));
        let inference = from_texts(&statement, vec!["3\n".into()], None).unwrap();
        assert_eq!(Space::parse(&inference.lines).unwrap().check_text("3\n"), Ok(()));
    }
}

#[test]
fn reading_stops_before_there_are_too_many_comparisons() {
    let bounds: String =
        (0..1000).map(|it| format!("{it} ≤ n + 2000, n ≤ {}.\n", 5000 - it)).collect();
    let statement = crate::infer::prose::Statement::read(&format!("Constraints\n{bounds}"), &[]);
    assert_eq!(statement.sentences.iter().map(|it| it.comparisons.len()).sum::<usize>(), 400);
}

#[test]
fn a_bound_that_comes_too_late_to_be_read_leaves_a_gap() {
    for (times, is_read) in [(300, true), (500, false)] {
        let statement = format!("Constraints\n{}n ≤ 7.\n", "1 ≤ n.\n".repeat(times));
        let inference = from_texts(&statement, vec!["3\n".into()], None).unwrap();
        assert_eq!(inference.unread().next().is_none(), is_read);
        assert_eq!(inference.gaps().is_empty(), is_read);
    }
}
