//! Benchmarks, shown as ratios within one run. `cargo bench` runs the quick groups, and
//! `cargo bench -- NAME` those whose names hold `NAME`.

mod analysis;
mod colours;
#[allow(dead_code, reason = "the tests use more of it")]
#[path = "../../tests/integration/common.rs"]
mod common;
mod games;
mod group;
#[allow(dead_code, unused_imports, reason = "the benchmarks time only the entry points")]
#[path = "../../src/kernel/mod.rs"]
mod kernel;
mod letters;
mod loading;
mod measure;
mod metrics;
mod multiboard;
mod openings;
#[allow(dead_code, reason = "the kernels use only some of it")]
#[path = "../../src/parallel.rs"]
mod parallel;
mod play;

use group::Group;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    if let [measure::PEAK_FLAG, rest @ ..] = &arguments[..] {
        return println!("{}", measure::peak_of_process(rest));
    }
    let filters: Vec<&str> = arguments.into_iter().filter(|it| !it.starts_with('-')).collect();
    let areas = [
        metrics::GROUPS,
        letters::GROUPS,
        colours::GROUPS,
        play::GROUPS,
        openings::GROUPS,
        multiboard::GROUPS,
        analysis::GROUPS,
        loading::GROUPS,
        games::GROUPS,
    ];
    let (chosen, others): (Vec<Group>, Vec<Group>) =
        areas.concat().into_iter().partition(|group| {
            let is_named = filters.iter().any(|&name| name == "all" || group.name.contains(name));
            is_named || (filters.is_empty() && group.is_default)
        });
    chosen.iter().for_each(Group::run);
    if filters.is_empty() || chosen.is_empty() {
        let names: Vec<&str> = others.iter().map(|group| group.name).collect();
        println!("\nTo run by name, as in `cargo bench -- 'play proof'` or `-- all`:");
        println!("  {}", names.join("\n  "));
    }
}
