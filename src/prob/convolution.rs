//! The distribution of a sum, for lists of real probabilities.

/// Up to this many products, the plain loop is quick. It also keeps tiny chances precise.
const MOST_PRODUCTS: usize = 30_000_000;
/// Beside the largest result of a transform, anything smaller than this is rounding.
const NOISE: f64 = 1e-14;

pub fn convolve(a: &[f64], b: &[f64]) -> Vec<f64> {
    match a.len().saturating_mul(b.len()) {
        0 => Vec::new(),
        1..=MOST_PRODUCTS => plainly(a, b),
        _ => by_transform(a, b),
    }
}

fn plainly(a: &[f64], b: &[f64]) -> Vec<f64> {
    let mut sums = vec![0.0; a.len() + b.len() - 1];
    for (shift, x) in a.iter().enumerate() {
        sums[shift..].iter_mut().zip(b).for_each(|(sum, y)| *sum += x * y);
    }
    sums
}

type Complex = (f64, f64);

fn times(a: Complex, b: Complex) -> Complex {
    (a.0 * b.0 - a.1 * b.1, a.0 * b.1 + a.1 * b.0)
}

/// The imaginary part of the square of a + ib is twice the product.
fn by_transform(a: &[f64], b: &[f64]) -> Vec<f64> {
    let length = a.len() + b.len() - 1;
    let size = length.next_power_of_two();
    let at = |list: &[f64], i: usize| list.get(i).copied().unwrap_or(0.0);
    let mut values: Vec<Complex> = (0..size).map(|i| (at(a, i), at(b, i))).collect();
    square_cyclically(&mut values, &roots(size));
    let scale = 0.5 / size as f64;
    let noise = values.iter().map(|value| value.1).fold(0.0, f64::max) * NOISE;
    values[..length].iter().map(|&(_, sum)| if sum > noise { sum * scale } else { 0.0 }).collect()
}

/// For each power of two n up to `size`, the first n/2 of the n-th roots of 1, at n/2..n. With a
/// row of its own, each level of the transform reads memory in order.
fn roots(size: usize) -> Vec<Complex> {
    let mut roots = vec![(1.0, 0.0); size];
    for (i, root) in roots[size / 2..].iter_mut().enumerate() {
        (root.1, root.0) = (std::f64::consts::TAU / size as f64 * i as f64).sin_cos();
    }
    (1..size / 2).rev().for_each(|i| roots[i] = roots[2 * i]);
    roots
}

/// A Fourier transform on the way down, the square at the bottom, and the inverse on the way up.
/// The result is too large by a factor of its length.
fn square_cyclically(values: &mut [Complex], roots: &[Complex]) {
    if let [value] = values {
        *value = times(*value, *value);
        return;
    }
    let half = values.len() / 2;
    let (low, high) = values.split_at_mut(half);
    for ((a, b), &root) in low.iter_mut().zip(&mut *high).zip(&roots[half..]) {
        (*a, *b) = ((a.0 + b.0, a.1 + b.1), times((a.0 - b.0, a.1 - b.1), root));
    }
    square_cyclically(low, roots);
    square_cyclically(high, roots);
    for ((a, b), &root) in low.iter_mut().zip(high).zip(&roots[half..]) {
        let turned = times(*b, (root.0, -root.1));
        (*a, *b) = ((a.0 + turned.0, a.1 + turned.1), (a.0 - turned.0, a.1 - turned.1));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prob::{Random, assert_close};

    #[test]
    fn the_transform_agrees_with_the_plain_loop() {
        let mut random = Random::from_seed(1);
        for (a, b) in [(1, 1), (1, 2), (5, 4), (64, 65), (700, 333)] {
            let mut list = |n| (0..n).map(|_| f64::from(random.below(100)) / 1e4).collect();
            let (a, b): (Vec<f64>, Vec<f64>) = (list(a), list(b));
            let (fast, plain) = (by_transform(&a, &b), plainly(&a, &b));
            assert_eq!(fast.len(), plain.len());
            fast.into_iter().zip(plain).for_each(|(fast, plain)| assert_close(fast, plain));
        }
    }
}
