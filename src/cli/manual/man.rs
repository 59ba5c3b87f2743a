//! One man page with a section for each command.

use std::io::{self, Write};

use clap_mangen::Man;

const ENDING: &str = r".SH ENVIRONMENT
.TP
.B HASELO_DICTIONARY
The word list to use when \-\-dictionary is not given.
.TP
.B HASELO_LANG
The language to use when \-\-lang is not given.
.TP
.B NO_COLOR
Turns colours off. They are used only on a terminal.
.SH EXIT STATUS
0 on success, also when a search was stopped early or the reader closed the pipe;
1 when the input or the output is refused; 2 for wrong usage.
";

pub fn page(program: clap::Command) -> io::Result<String> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let man = Man::new(program.clone()).title("HASELO").manual("User Commands").date(" ");
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    examples(&program, &mut page)?;
    man.render_options_section(&mut page)?;
    program.get_subcommands().try_for_each(|command| section(command, &mut page))?;
    Ok(String::from_utf8_lossy(&page).into_owned() + ENDING)
}

fn section(command: &clap::Command, page: &mut Vec<u8>) -> io::Result<()> {
    // The options that every command has are described once, at the top.
    let is_common = |option: &clap::Arg| option.is_global_set() || option.get_id() == "help";
    let own = command.clone().mut_args(|arg| if is_common(&arg) { arg.hide(true) } else { arg });
    let (man, mut body) = (Man::new(own), Vec::new());
    man.render_synopsis_section(&mut body)?;
    man.render_description_section(&mut body)?;
    examples(command, &mut body)?;
    man.render_options_section(&mut body)?;

    let name = command.get_bin_name().unwrap_or(command.get_name());
    writeln!(page, ".SH \"{}\"", name.to_uppercase())?;
    for line in String::from_utf8_lossy(&body).lines() {
        match line.strip_prefix(".SH ") {
            Some("SYNOPSIS" | "DESCRIPTION") => writeln!(page, ".PP"),
            Some(heading) => writeln!(page, ".SS {heading}"),
            None => writeln!(page, "{line}"),
        }?;
    }
    command.get_subcommands().try_for_each(|command| section(command, page))
}

/// The end of the command's help, with its lines kept as they are.
fn examples(command: &clap::Command, page: &mut Vec<u8>) -> io::Result<()> {
    let Some(text) = command.get_after_long_help().or(command.get_after_help()) else {
        return Ok(());
    };
    writeln!(page, ".PP\n.nf")?;
    for line in text.to_string().lines() {
        let line = line.replace('\\', r"\e").replace('-', r"\-").replace('\'', r"\(aq");
        writeln!(page, r"\&{line}")?;
    }
    writeln!(page, ".fi")
}
