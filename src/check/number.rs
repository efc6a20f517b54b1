//! When two numbers count as the same.

/// A finite number that was read from a token. It may be too near to zero for an `f64`.
#[derive(Debug, Clone, Copy)]
pub struct Decimal {
    /// The nearest `f64`, which is 0 for `1e-4000`.
    value: f64,
    /// For a number that `value` cannot hold, a mantissa from 0.1 to 1 and a power of ten.
    tiny: Option<(f64, i64)>,
}

impl Decimal {
    pub fn parse(token: &str) -> Option<Self> {
        let value = token.parse().ok().filter(|value: &f64| value.is_finite())?;
        let tiny = if value.is_normal() { None } else { scientific(token) };
        Some(Self { value, tiny })
    }

    pub fn is_within_absolute(self, actual: Self, most: f64) -> bool {
        if most == 0.0 {
            return self.is_within_relative(actual, 0.0);
        }
        (actual.value - self.value).abs() <= most
    }

    /// The error is measured against `self`, the expected number.
    pub fn is_within_relative(self, actual: Self, most: f64) -> bool {
        if self.tiny.is_none() && actual.tiny.is_none() {
            return (actual.value - self.value).abs() <= most * self.value.abs();
        }
        // Both are scaled by the power of ten that brings the expected one near to 1.
        let Some((wanted, wanted_power)) = self.parts() else { return false };
        let (got, got_power) = actual.parts().unwrap_or((0.0, wanted_power));
        let shift = got_power.saturating_sub(wanted_power).clamp(-400, 400) as i32;
        (got * 10_f64.powi(shift) - wanted).abs() <= most * wanted.abs()
    }

    /// Returns the mantissa and the power of ten, or `None` for zero.
    fn parts(self) -> Option<(f64, i64)> {
        self.tiny.or_else(|| scientific(&format!("{:e}", self.value)))
    }
}

/// Splits a number's token into a mantissa from 0.1 to 1 and a power of ten. Zero gives `None`.
fn scientific(token: &str) -> Option<(f64, i64)> {
    let (digits, power) = token.split_once(['e', 'E']).unwrap_or((token, "0"));
    let digits = digits.trim_start_matches(['+', '-']);
    let zeros = digits.bytes().filter(u8::is_ascii_digit).position(|digit| digit != b'0')?;
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let significant = &format!("{whole}{fraction}")[zeros..];
    let mantissa: f64 = format!("0.{significant}").parse().ok()?;
    // Only a negative power can be too long to read, since the number is finite.
    let power: i64 = power.parse().unwrap_or(i64::MIN);
    let power = power.saturating_add(whole.len() as i64 - zeros as i64);
    Some((if token.starts_with('-') { -mantissa } else { mantissa }, power))
}

/// Tells whether the absolute or the relative error is within `tolerance`. NaN is close to nothing.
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
    match (Decimal::parse(expected), Decimal::parse(actual)) {
        (Some(expected), Some(actual)) if tolerance == 0.0 => {
            expected.is_within_absolute(actual, 0.0)
        }
        (Some(expected), Some(actual)) => close(expected.value, actual.value, tolerance),
        _ => false,
    }
}

/// Whether it is below zero, and its digits.
fn integer(token: &str) -> Option<(bool, &str)> {
    let digits = token.strip_prefix('-').unwrap_or(token);
    let valid = !digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit());
    valid.then_some((token.starts_with('-') && digits != "0", digits))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_any_tolerance_a_tiny_number_is_not_zero() {
        assert!(!tokens_agree(b"0.0", b"1e-4000", 0.0));
        assert!(!tokens_agree(b"1e-4000", b"0", 0.0));
        assert!(tokens_agree(b"1e-4000", b"0.010e-3998", 0.0));
        assert!(tokens_agree(b"0.0", b"-0e-4000", 0.0));
        assert!(tokens_agree(b"0.0", b"1e-4000", 1e-9));
    }
}
