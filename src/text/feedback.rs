//! The wording of errors about colours and clues.
