//! Loops for stores at places that the data name.
//!
//! Where speculative store bypass is off, as on many virtual machines, a load waits until the places
//! of all earlier stores are known. Reading several places before the first store halves the time.

const BATCH: usize = 8;

#[inline(always)]
pub fn in_batches(places: &[u32], mut visit: impl FnMut(usize)) {
    in_batches_with(places, places, |place, _| visit(place));
}

/// Visits each place with the item of the same index.
#[inline(always)]
pub fn in_batches_with<T>(places: &[u32], items: &[T], mut visit: impl FnMut(usize, &T)) {
    let (places, items) = (places.as_chunks::<BATCH>(), items[..places.len()].as_chunks::<BATCH>());
    for (&places, items) in places.0.iter().zip(items.0) {
        for lane in 0..BATCH {
            visit(places[lane] as usize, &items[lane]);
        }
    }
    places.1.iter().zip(items.1).for_each(|(&place, item)| visit(place as usize, item));
}
