//! Ordering by weight, for lists that may be long.

/// The places of the weights, the heaviest first. Equals keep their order.
pub(crate) fn heaviest_first(weights: impl Iterator<Item = u32>) -> Vec<u32> {
    // Plain keys sort quickly, and all callers share the code of that sort.
    let key = |(weight, place): (u32, u64)| u64::from(!weight) << 32 | place;
    let mut keys = Vec::from_iter(weights.zip(0..).map(key));
    keys.sort_unstable();
    keys.into_iter().map(|key| key as u32).collect()
}
