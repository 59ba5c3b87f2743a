//! `catalog`: the best openings of every size under the three letter metrics, as a folder of files.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use haselo::commands::catalog::wording::wrote;
use haselo::commands::catalog::{CatalogPlan, CatalogRequest, PAGE_FILE};
use haselo::commands::{Notices, Result};
use haselo::opener::Query;

use super::args::{ListingArgs, SharedArgs};
use crate::cli::console::Console;
use crate::cli::output::Folder;
use crate::cli::parse_count;

const EXAMPLES: &str = "\
Examples:
  haselo catalog --lang pl
  haselo catalog -d words.txt --counting article --out results/article";

/// Write the best openings of every size and letter metric to a folder, with a report
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct CatalogArgs {
    /// The folder for the files [default: results/<dictionary name>]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Openings that a greedy search keeps at each size, at least --top
    #[arg(long, value_name = "N", default_value = "20", value_parser = parse_count::<NonZeroUsize>)]
    beam: NonZeroUsize,
    #[command(flatten)]
    listing: ListingArgs,
    #[command(flatten)]
    shared: SharedArgs,
}

impl CatalogArgs {
    pub fn run(self, console: &Console) -> Result<()> {
        let control = self.shared.run.start(console)?;
        let output = self.shared.output.open(self.shared.lists.paths())?;
        let mut lists = self.shared.lists.load(console)?;
        let request = CatalogRequest { listing: self.listing.listing(), beam: self.beam.get() };
        // The everyday results must not replace those of the whole dictionary.
        let suffix = if lists.is_everyday { "-everyday" } else { "" };
        let plan = request.plan(&mut lists, console)?;
        let usual_path = || Path::new("results").join(self.shared.lists.dictionary_stem() + suffix);
        let (path, names) = (self.out.clone().unwrap_or_else(usual_path), plan.file_names());
        let folder = Folder::open(&path, &names, self.shared.lists.paths())?;

        // Ctrl-C is not caught: it would replace earlier, proved files with unproved ones.
        let control = self.shared.time_limit.limited(control);
        let catalog = plan.run(&control)?;
        let is_stopped = control.is_stopped();
        // A ranking that was proved in time is whole. The page comes last, and never is.
        let is_proved = catalog.entries.iter().map(|it| it.proved).chain([false]);
        let documents = catalog.files(&self.typed_options(&plan)).into_iter().zip(is_proved);
        let documents = documents.map(|(it, is_proved)| it.stopped_if(is_stopped && !is_proved));
        folder.write(&Vec::from_iter(documents))?;
        console.tell(&wrote(names.len(), path.join(PAGE_FILE).display()));
        output.write(&catalog.document().stopped_if(is_stopped))
    }

    /// The options that shape the results. Threads and SIMD do not.
    fn typed_options(&self, plan: &CatalogPlan) -> String {
        let Query { top, beam, counting, distinct, .. } = plan.options;
        let mut typed = vec![format!("--top {top} --beam {beam} --counting {counting}")];
        typed.extend(distinct.then(|| "--distinct".to_owned()));
        let excluded = plan.excluded().join(",");
        typed.extend((!excluded.is_empty()).then(|| format!("--exclude {excluded}")));
        [typed, self.shared.lists.reading_options()].concat().join(" ")
    }
}
