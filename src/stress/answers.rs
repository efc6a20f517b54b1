//! What the numbers in an answer say of an inferred input, and of the reference.

/// A smaller answer is how programs say "none", and a larger one is how they write infinity.
const ORDINARY: std::ops::Range<f64> = 2.0..99_999.0;
/// A search for a maximum starts at the lowest `int`, and small values may be added to that.
const NEAR_A_LIMIT: f64 = 1000.0;
/// The significant digits that C++ prints of a fraction, unless it is told otherwise.
const DEFAULT_DIGITS: usize = 6;

fn words(answer: &[u8]) -> impl Iterator<Item = &str> {
    let words = answer.split(|it| it.is_ascii_whitespace() || b"[],\"".contains(it));
    words.filter(|word| !word.is_empty()).map(|word| str::from_utf8(word).unwrap_or_default())
}

/// Whether a number in it is larger than `largest`.
pub fn exceeds(answer: &[u8], largest: i128) -> bool {
    let mut numbers = words(answer).filter_map(|word| word.parse::<f64>().ok());
    numbers.any(|number| number.abs() > largest as f64 + 1.0)
}

/// Whether it has only numbers that no program would give for a task that cannot be done.
pub fn is_ordinary(answer: &[u8]) -> bool {
    let is_ordinary = |word: &str| word.parse().is_ok_and(|it| ORDINARY.contains(&it));
    words(answer).next().is_some() && words(answer).all(is_ordinary)
}

/// Whether it is what a search leaves behind where it finds nothing: no output, or its starting value.
pub fn is_no_answer(answer: &[u8]) -> bool {
    let is_start = |word: &str| match word.parse::<f64>() {
        Ok(number) => !number.is_finite() || (-number - f64::from(i32::MAX)).abs() < NEAR_A_LIMIT,
        Err(_) => false,
    };
    matches!(answer.trim_ascii(), b"" | b"null") || words(answer).any(is_start)
}

/// Whether `expected` is `answer` with its fractions cut to the default number of digits.
pub fn is_rounding_of(expected: &[u8], answer: &[u8]) -> bool {
    let is_rounded = |(short, long): (&str, &str)| {
        let (Ok(cut), Ok(whole)) = (short.parse::<f64>(), long.parse::<f64>()) else {
            return short == long;
        };
        let rounded = format!("{whole:.*e}", DEFAULT_DIGITS - 1);
        short == long || (long.contains('.') && rounded.parse() == Ok(cut))
    };
    words(expected).count() == words(answer).count()
        && words(expected).zip(words(answer)).all(is_rounded)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_for_none_and_for_infinity_are_not_ordinary() {
        for answer in ["", "-1\n", "0", "7\n1\n", "1000000000", "null", "[]", "IMPOSSIBLE"] {
            assert!(!is_ordinary(answer.as_bytes()), "{answer}");
        }
        assert!(is_ordinary(b"12\n2.5\n") && is_ordinary(b"[4,9]"));
    }

    #[test]
    fn silence_and_starting_values_are_no_answer() {
        for answer in ["\n", "null", "-nan", "3 inf", "-2147483644"] {
            assert!(is_no_answer(answer.as_bytes()), "{answer}");
        }
        assert!(!is_no_answer(b"-1") && !is_no_answer(b"[]") && !is_no_answer(b"2147483647"));
    }

    #[test]
    fn only_the_reference_may_round() {
        assert!(is_rounding_of(b"14.9666 ok", b"14.96662954 ok"));
        assert!(is_rounding_of(b"1.23457e+06", b"1234567.891"));
        assert!(!is_rounding_of(b"14.96662954", b"14.9666"));
        assert!(!is_rounding_of(b"6", b"6.4") && !is_rounding_of(b"1234570", b"1234567"));
    }
}
