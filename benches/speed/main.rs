//! Benchmarks, shown as ratios within one run. `cargo bench -- NAME` runs the groups whose names
//! hold `NAME`.

mod colours;
#[path = "../../tests/common/mod.rs"]
mod common;
mod games;
#[allow(dead_code, unused_imports, reason = "the benchmarks time only the entry points")]
#[path = "../../src/kernel/mod.rs"]
mod kernel;
mod letters;
mod loading;
mod measure;
mod play;

fn main() {
    let filters: Vec<String> = std::env::args().skip(1).filter(|a| !a.starts_with('-')).collect();
    let areas = [loading::GROUPS, letters::GROUPS, colours::GROUPS, play::GROUPS, games::GROUPS];
    for (name, run) in areas.concat() {
        if filters.is_empty() || filters.iter().any(|filter| name.contains(filter)) {
            println!("\n== {name}");
            run();
        }
    }
}
