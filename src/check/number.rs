//! When two numbers count as the same.

/// Whether the absolute or the relative error is within `tolerance`. Never true of NaN.
pub fn close(expected: f64, actual: f64, tolerance: f64) -> bool {
    // The slack lets an error of just the tolerance pass, though neither is exact in binary.
    let slack = if tolerance > 0.0 { 1e-15 } else { 0.0 };
    let allowed = (tolerance + slack) * expected.abs().max(1.0);
    expected == actual || (expected.is_finite() && (expected - actual).abs() <= allowed)
}

/// Whether two tokens are the same number. An expected integer allows no error.
pub fn tokens_agree(expected: &[u8], actual: &[u8], tolerance: f64) -> bool {
    let (Ok(expected), Ok(actual)) = (str::from_utf8(expected), str::from_utf8(actual)) else {
        return false;
    };
    if let Some(expected) = integer(expected) {
        let (whole, fraction) = actual.split_once('.').unwrap_or((actual, ""));
        return integer(whole) == Some(expected) && fraction.bytes().all(|b| b == b'0');
    }
    let finite = |token: &str| token.parse().ok().filter(|x: &f64| x.is_finite());
    finite(expected).zip(finite(actual)).is_some_and(|(e, a)| close(e, a, tolerance))
}

/// Whether it is below zero, and its digits.
fn integer(token: &str) -> Option<(bool, &str)> {
    let digits = token.strip_prefix('-').unwrap_or(token);
    let valid = !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
    valid.then_some((token.starts_with('-') && digits != "0", digits))
}
