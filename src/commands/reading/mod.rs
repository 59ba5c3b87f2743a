//! Reading one list, and the `dictionary` command.

use serde::Serialize;

use crate::dictionary::BuiltIn;

/// Where a list came from.
#[derive(Clone, Debug, Serialize)]
pub struct Origin {
    /// The base name, which gives away nothing of the user's folders.
    pub name: String,
    /// The checksum of the bytes as they were given, in hexadecimal.
    pub sha256: String,
    #[serde(skip)]
    pub built_in: Option<BuiltIn>,
}
