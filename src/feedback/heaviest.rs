//! Ordering by weight, for lists that may be long.

/// The places of the weights, the heaviest first. Equals keep their order.
pub(crate) fn heaviest_first(weights: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut keys = keys_by_weight(weights);
    keys.sort_unstable();
    keys.into_iter().map(|key| key as u32).collect()
}

/// Numbers that sort in that order, each with its place in the low half. Plain keys sort quickly,
/// and all callers share the code of that sort.
pub(crate) fn keys_by_weight(weights: impl Iterator<Item = u32>) -> Vec<u64> {
    weights.zip(0..).map(|(weight, place)| u64::from(!weight) << 32 | place).collect()
}
