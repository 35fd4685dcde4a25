//! Number formats.

use crate::language::{Conventions, Language};

pub fn format_fixed(language: Language, value: f64, decimal_count: usize) -> String {
    let Conventions { decimal_mark, group_separator, .. } = language.get_conventions();
    let digits = format!("{:.decimal_count$}", value.abs());
    let (integer_part, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    let mut text = String::new();
    if value < 0.0 && digits.contains(|digit| ('1'..='9').contains(&digit)) {
        text.push('−');
    }
    for (index, digit) in integer_part.chars().enumerate() {
        if index > 0 && (integer_part.len() - index).is_multiple_of(3) {
            text.push(group_separator);
        }
        text.push(digit);
    }
    if decimal_count > 0 {
        text.push(decimal_mark);
        text.push_str(fraction);
    }
    text
}

pub fn format_significant(language: Language, value: f64) -> String {
    debug_assert!(value.is_finite());
    let magnitude = value.abs();
    if magnitude == 0.0 || (1e-4..1e12).contains(&magnitude) {
        let max_decimal_count =
            [1e3, 1e2, 10.0, 1e-2, 1e-3].iter().filter(|&&step| magnitude < step).count();
        // 8.5 is not padded to 8.500.
        let is_exact = |decimal_count: &usize| {
            let shifted = magnitude * 10_f64.powi(*decimal_count as i32);
            (shifted - shifted.round()).abs() <= 1e-12 * shifted
        };
        let decimal_count = (0..max_decimal_count).find(is_exact).unwrap_or(max_decimal_count);
        return format_fixed(language, value, decimal_count);
    }
    let power = (magnitude * 1.0005).log10().floor();
    let to_superscript = |digit: char| match digit.to_digit(10) {
        Some(digit) => ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'][digit as usize],
        None => '⁻',
    };
    let exponent: String = (power as i32).to_string().chars().map(to_superscript).collect();
    format!("{}×10{exponent}", format_fixed(language, value / 10_f64.powf(power), 2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn format_fixed_uses_the_separators_of_the_language() {
        assert_eq!(format_fixed(Language::En, -1_234_567.891, 2), "−1,234,567.89");
        assert_eq!(format_fixed(Language::Fr, 1_234.5, 1), "1\u{202f}234,5");
        assert_eq!(format_fixed(Language::Fr, -0.001, 1), "0,0");
    }

    #[test]
    fn format_significant_adapts_the_decimals_to_the_magnitude() {
        let cases = [
            (0.0, "0"),
            (2.0 - 1e-15, "2"),
            (0.049_6, "0.050"),
            (8.5, "8.5"),
            (53.134, "53.13"),
            (0.004_26, "0.0043"),
            (4_036.54, "4,037"),
            (-2.5e-7, "−2.50×10⁻⁷"),
        ];
        for (value, expected) in cases {
            assert_eq!(format_significant(Language::En, value), expected);
        }
    }
}
