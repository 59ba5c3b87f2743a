//! From a table's numbers to the whole weights that the searches count with.

use crate::words::MAX_TOTAL_WEIGHT;

/// How raw numbers are flattened. `Log` is ln(1 + w / the least positive w).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Weighting {
    #[default]
    Linear,
    Sqrt,
    Log,
}

impl Weighting {
    pub(super) fn flatten(self, number: f64, least: f64) -> f64 {
        match self {
            Weighting::Linear => number,
            Weighting::Sqrt => number.sqrt(),
            Weighting::Log => (number / least).min(f64::MAX).ln_1p(),
        }
    }
}

/// Whole weights in the proportions of the numbers, and whether they differ from those.
///
/// Only 0 becomes 0.
pub(super) fn whole_weights(numbers: &[f64]) -> (Vec<u32>, bool) {
    if let Some(weights) = exactly(numbers, 1.0) {
        return (weights, false);
    }
    let mut shifts = (1..=12).map(|decimals| 10f64.powi(decimals));
    let weights =
        shifts.find_map(|shift| exactly(numbers, shift)).unwrap_or_else(|| rounded(numbers));
    let divisor = weights.iter().fold(0, |divisor, &weight| gcd(divisor, weight)).max(1);
    (weights.iter().map(|weight| weight / divisor).collect(), true)
}

/// The numbers times the factor, if those are whole and within the limit.
fn exactly(numbers: &[f64], factor: f64) -> Option<Vec<u32>> {
    let products = || numbers.iter().map(|number| number * factor);
    // The slack is for decimals such as 0.07, which a float only comes near.
    let is_whole = |product: f64| (product - product.round()).abs() <= product * 1e-12;
    let fits = products().map(f64::round).sum::<f64>() <= f64::from(MAX_TOTAL_WEIGHT);
    (fits && products().all(is_whole)).then(|| products().map(|it| it.round() as u32).collect())
}

fn rounded(numbers: &[f64]) -> Vec<u32> {
    // Shares of the largest cannot overflow in a sum.
    let largest = numbers.iter().copied().fold(0.0, f64::max);
    let total: f64 = numbers.iter().map(|number| number / largest).sum();
    // Rounding adds at most 1 to each weight.
    let room = f64::from(MAX_TOTAL_WEIGHT) - numbers.len() as f64;
    let weight = |&number: &f64| {
        ((number / largest / total * room).round() as u32).max(u32::from(number > 0.0))
    };
    numbers.iter().map(weight).collect()
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Random;

    #[test]
    fn whole_numbers_and_short_decimals_keep_their_proportions_exactly() {
        assert_eq!(whole_weights(&[2.0, 0.0, 1_999_998.0]), (vec![2, 0, 1_999_998], false));
        assert_eq!(whole_weights(&[0.07, 0.14, 0.0]), (vec![1, 2, 0], true));
        assert_eq!(whole_weights(&[1e-7, 3e-7]), (vec![1, 3], true));
        assert_eq!(whole_weights(&[2f64.ln(); 3]), (vec![1; 3], true));
    }

    #[test]
    fn any_numbers_fit_the_limit_and_none_is_lost() {
        let mut random = Random::new(1);
        for _ in 0..500 {
            let kinds = [0.0, 5e-324, 1e-9, 0.3, 1.0, 77.0, 2e6, 1e15, f64::MAX];
            let (count, last) = (random.within(1..=40), random.within(0..=kinds.len() - 1));
            let numbers: Vec<f64> = (0..count).map(|_| random.pick(&kinds[..=last])).collect();
            let (weights, _) = whole_weights(&numbers);
            assert!(weights.iter().sum::<u32>() <= MAX_TOTAL_WEIGHT, "{numbers:?}");
            for (number, weight) in numbers.iter().zip(&weights) {
                assert_eq!(*number > 0.0, *weight > 0, "{numbers:?}");
                let mut others = numbers.iter().zip(&weights);
                assert!(others.all(|other| other.0 <= number || other.1 >= weight), "{numbers:?}");
            }
        }
    }
}
