//! One output. A file is written beside its place and then renamed, so it is always whole.

use std::fs::{File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use haselo::commands::{Context, Notices, Refusal, Result};
use haselo::report::{self, Document, Format, Screen};
use haselo::text::files::{cannot_write, cannot_write_output};
use haselo::text::running;

use super::draft::Draft;
use super::place::{Claims, Place};
use crate::cli::console::{self, Console};
use crate::cli::signals;

const BUFFER_BYTES: usize = 1 << 16;

/// Writes what an output is to hold.
type Content<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<()> + 'a>;

/// An output that has been checked and not yet touched.
pub enum OutputFile {
    Stdout,
    Stream { name: PathBuf, stream: File },
    File { name: PathBuf, target: PathBuf },
}

impl OutputFile {
    pub(super) fn open(path: &Path, claims: &mut Claims) -> Result<Self> {
        if path == "-" || (cfg!(unix) && path == "/dev/stdout") {
            return Ok(OutputFile::Stdout);
        }
        let file = Self::locate(path, claims)?;
        if let OutputFile::File { target, .. } = &file {
            // The trial file goes at once, so that a kill during the work leaves nothing behind.
            Draft::beside(target, path)?;
        }
        Ok(file)
    }

    /// Checks everything but that the folder takes new files.
    pub(super) fn locate(path: &Path, claims: &mut Claims) -> Result<Self> {
        let mut locate = || {
            claims.spare_inputs(path)?;
            let name = path.to_owned();
            let append = || OpenOptions::new().append(true).open(path);
            let Place::File(target) = Place::of(path)? else {
                return Ok(OutputFile::Stream { name, stream: append()? });
            };
            claims.claim(&target)?;
            if target.exists() {
                // A rename would replace even a read-only file.
                append()?;
            }
            Ok::<_, Refusal>(OutputFile::File { name, target })
        };
        locate().during(|| cannot_write(path))
    }

    /// None for an existing file after a Ctrl-C: what is half done must not replace it.
    pub fn unless_interrupted(self, console: &Console) -> Option<Self> {
        if let OutputFile::File { name, target } = &self
            && signals::was_interrupted()
            && target.exists()
        {
            console.tell(&running::left_alone(name));
            return None;
        }
        Some(self)
    }

    fn screen(&self) -> Screen {
        let (mut screen, stdout) = (Screen::default(), io::stdout());
        if let OutputFile::Stdout = self {
            // Making the stream also switches a Windows console to ANSI colours.
            screen.has_colour =
                AutoStream::auto(stdout.lock()).current_choice() == ColorChoice::AlwaysAnsi;
            if let Some((width, _)) = terminal_size::terminal_size_of(&stdout) {
                screen.width = width.0.into();
            }
        }
        screen
    }

    /// Writes the document in the user's language.
    pub fn write_document(self, document: &Document, format: Format) -> Result<()> {
        let reader = (console::lang(), self.screen());
        self.write(|out| report::write(document, format, reader, out))
    }

    pub fn write(self, content: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let Some(draft) = self.draft(Box::new(content))? else { return Ok(()) };
        draft.force_to_disk()?;
        Draft::publish(vec![draft])
    }

    /// Writes the content: to a stream for good, and for a file as a draft.
    pub(super) fn draft(self, content: Content) -> Result<Option<Draft>> {
        crate::cli::progress::end();
        match self {
            OutputFile::Stdout => {
                buffered(&mut io::stdout().lock(), content).during(cannot_write_output)?;
            }
            OutputFile::Stream { name, mut stream } => {
                buffered(&mut stream, content).during(|| cannot_write(&name))?;
            }
            OutputFile::File { name, target } => {
                let mut draft = Draft::beside(&target, &name)?;
                buffered(&mut draft, content).during(|| cannot_write(&name))?;
                return Ok(Some(draft));
            }
        }
        Ok(None)
    }
}

fn buffered(out: &mut dyn Write, content: Content) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, out);
    content(&mut out)?;
    out.flush()
}
