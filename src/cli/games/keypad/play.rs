//! `haselo keypad --play`

use std::io::{self, BufRead, Read};

use anyhow::{Context, Result, ensure};
use haselo::games::keypad::{Keypad, LOWEST_START};

use super::{RULES, key};
use crate::cli::games::values::count;
use crate::cli::output::{print, print_text};
use crate::cli::wording::listed;
use crate::report::Document;

/// No answer is longer, so an endless line cannot fill the memory.
const MAX_LINE: u64 = 1024;

/// The display and the last key.
type Position = (u64, Option<u8>);

pub fn run(pad: &Keypad, from: Option<Position>) -> Result<()> {
    print(Document::new("Keypad game").paragraph(RULES).paragraph("Type q to stop."))?;
    let mut position = if from.is_some() { from } else { open(pad)? };
    while let Some((display, last)) = position {
        position = round(pad, display, last)?;
    }
    Ok(())
}

/// Lets the person name the key or the start value, and plays up to their next move.
fn open(pad: &Keypad) -> Result<Option<Position>> {
    let prompt = "Name a key to go first, or a start value above 100 to go second";
    let is_fit = |typed| (typed >= LOWEST_START || key(pad, typed).is_ok()).then_some(typed);
    let Some(typed) = ask(prompt, is_fit)? else { return Ok(None) };
    if let Ok(key) = key(pad, typed) {
        let start = pad.refutation(key).unwrap_or(LOWEST_START);
        print_text(&format!("I name the start value {start}.\n"))?;
        return reply(pad, press("You", start, key)?);
    }
    // The rules have the key named first, so this choice must not look at the start value.
    let key = pad.keys().max_by_key(|&key| pad.refutation(key).unwrap_or(u64::MAX));
    press("I", typed, key.expect("a pad has keys")).map(Some)
}

/// The person's move and the reply. `None` once the game is over.
fn round(pad: &Keypad, display: u64, last: Option<u8>) -> Result<Option<Position>> {
    let moves = pad.moves(display, last);
    if moves.is_empty() {
        return Ok(print_text("You have no move. I win.\n").map(|()| None)?);
    }
    let prompt = format!("Display {display}. Your key ({})", listed(&moves));
    match ask(&prompt, |typed| key(pad, typed).ok().filter(|key| moves.contains(key)))? {
        Some(key) => reply(pad, press("You", display, key)?),
        None => Ok(None),
    }
}

fn reply(pad: &Keypad, (display, last): Position) -> Result<Option<Position>> {
    match pad.best_move(display, last) {
        Some(key) => press("I", display, key).map(Some),
        None => Ok(print_text("I have no move. You win.\n").map(|()| None)?),
    }
}

fn press(who: &str, display: u64, key: u8) -> Result<Position> {
    let left = display - u64::from(key);
    print_text(&format!("{who} press {key}: {display} - {key} = {left}\n"))?;
    Ok((left, Some(key)))
}

/// Asks until a number is accepted. `None` if the person stops.
fn ask<T>(prompt: &str, accept: impl Fn(u64) -> Option<T>) -> Result<Option<T>> {
    loop {
        print_text(&format!("{prompt}: "))?;
        let mut line = Vec::new();
        let read = io::stdin().lock().take(MAX_LINE).read_until(b'\n', &mut line);
        let length = read.context("cannot read the move")?;
        ensure!((length as u64) < MAX_LINE, "that line is too long; type one number a line");
        let line = String::from_utf8_lossy(&line).trim().to_lowercase();
        if length == 0 || ["q", "quit", "exit"].contains(&&line[..]) {
            return Ok(print_text("\nThe game is left unfinished.\n").map(|()| None)?);
        }
        match count(&line).ok().and_then(&accept) {
            Some(answer) => return Ok(Some(answer)),
            None => print_text("That is not one of the choices.\n")?,
        }
    }
}
