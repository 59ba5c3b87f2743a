//! `rank --metric guesses`: openings by the guesses that their games take.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use flate2::Compression;
use flate2::write::GzEncoder;
use haselo::Control;
use haselo::commands::lists::Lists;
use haselo::commands::multiboard::Trial;
use haselo::commands::rank::guesses::certificate_wording::{no_certificate, wrote_certificate};
use haselo::commands::rank::guesses::journal_wording::shard_without_journal;
use haselo::commands::rank::guesses::misuse_wording as misuse;
use haselo::commands::rank::guesses::{ProofRequest, Ranking, Request};
use haselo::commands::{Notices, Result, ensure};
use haselo::feedback::Mode;
use haselo::play::{MOST_OPENING_WORDS, Shard};

use super::args::PlayArgs;
use super::boards::TrialArgs;
use super::journal::JournalFile;
use crate::cli::console::Console;
use crate::cli::output::Output;
use crate::cli::parse_count;

#[derive(clap::Args)]
#[command(next_help_heading = "With --metric guesses")]
pub struct GuessRankArgs {
    /// Search the N most promising openings [default: 30, or --top if more]
    #[arg(long, value_name = "N", value_parser = parse_count::<NonZeroUsize>)]
    shortlist: Option<NonZeroUsize>,
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    boards: TrialArgs,
    /// With --search exact: keep what is proved in this folder, and go on from what it holds
    #[arg(long, value_name = "DIR")]
    pub journal: Option<PathBuf>,
    /// With --search exact: settle only the I-th of N parts of the words, such as 2/8
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// With --search exact --top 1: also write a file from which haselo-check confirms the result
    #[arg(long, value_name = "FILE")]
    certificate: Option<PathBuf>,
}

/// A ranking that waits for its lists.
pub enum Plan {
    Shortlist(Request),
    Boards(Trial, Request),
    Proof(ProofRequest),
}

impl GuessRankArgs {
    /// One of these options that was given, for refusing it under another metric.
    pub fn first_given(&self) -> Option<&'static str> {
        let shortlist = self.shortlist.map(|_| "--shortlist").or(self.boards.first_given());
        shortlist
            .or(self.play.effort_given())
            .or(self.play.rules.first_given())
            .or(self.for_proofs())
    }

    fn for_proofs(&self) -> Option<&'static str> {
        let journal = self.journal.as_ref().map(|_| "--journal");
        let certificate = self.certificate.as_ref().map(|_| "--certificate");
        journal.or(self.shard.map(|_| "--shard")).or(certificate)
    }

    /// Checks that the options go together, before any list is read.
    pub fn plan(&self, openings: Request, is_proof: bool) -> Result<Plan> {
        let options = self.play.options();
        let request = Request { shortlist: self.shortlist, options, ..openings };
        let Request { words, ref with, top, .. } = request;
        let proof = is_proof.then_some("--search exact").or(self.for_proofs());
        let all = top.or(self.shortlist).is_none().then_some("--top all");
        let trial =
            self.boards.trial(&self.play.rules, proof.or(self.play.effort_given()).or(all))?;
        ensure(words.unwrap_or(0) <= MOST_OPENING_WORDS, misuse::too_many_words())?;
        let chosen = words.map_or(1, |it| it.saturating_sub(with.len()));
        ensure(all.is_none() || chosen <= 1, misuse::all_openings())?;
        if !is_proof {
            if let Some(option) = self.for_proofs() {
                return Err(misuse::needs_proof(option).into());
            }
            return Ok(match trial {
                Some(trial) => Plan::Boards(trial, request),
                None => Plan::Shortlist(request),
            });
        }
        let is_certified = self.certificate.is_some();
        let is_one_word =
            words.unwrap_or(1) == 1 && with.is_empty() && top == Some(NonZeroUsize::MIN);
        let can_certify = is_one_word && options.mode == Mode::Normal && self.shard.is_none();
        ensure(can_certify || !is_certified, misuse::cannot_certify())?;
        ensure(self.shortlist.is_none(), misuse::narrows_proof("--shortlist"))?;
        ensure(self.play.width.is_none(), misuse::narrows_proof("--width"))?;
        Ok(Plan::Proof(ProofRequest { openings: request, shard: self.shard, is_certified }))
    }

    pub fn run(
        &self,
        plan: Plan,
        lists: &mut Lists,
        control: &Control,
        console: &Console,
        mut output: Output,
    ) -> Result<()> {
        let file = self.certificate.as_ref().map(|path| output.binary_file(path)).transpose()?;
        let ranking = match plan {
            Plan::Shortlist(request) => request.run(&mut lists.puzzle, control, console)?,
            Plan::Boards(trial, request) => {
                let ranking = trial.rank(&request, lists, control, console)?.ranking();
                return output.write_found(&ranking, console);
            }
            Plan::Proof(request) => self.prove(&request, lists, control, console)?,
        };
        let mut document = ranking.document();
        lists.add_assumption(&mut document);
        output.write_found(&document, console)?;
        let Some((file, path)) = file.zip(self.certificate.as_ref()) else { return Ok(()) };
        let certificate = ranking.certificate.ok_or_else(|| no_certificate(path))?;
        file.write(|out| {
            let mut packed = GzEncoder::new(out, Compression::default());
            packed.write_all(certificate.as_bytes())?;
            packed.try_finish()
        })?;
        console.tell(&wrote_certificate(path));
        Ok(())
    }

    fn prove(
        &self,
        request: &ProofRequest,
        lists: &mut Lists,
        control: &Control,
        console: &Console,
    ) -> Result<Ranking> {
        let mut journal = request.journal(&mut lists.puzzle, console)?;
        let file = self.journal.as_ref().map(|it| JournalFile::open(it, self.shard, &mut journal));
        let file = file.transpose()?;
        if file.is_none() && request.shard.is_some() {
            console.tell(&shard_without_journal());
        }
        let record = |lines: &str| file.iter().for_each(|file| file.append(lines, control));
        let ranking = request.run(&mut lists.puzzle, &journal, &record, control, console)?;
        file.map(JournalFile::close).transpose()?;
        Ok(ranking)
    }
}
