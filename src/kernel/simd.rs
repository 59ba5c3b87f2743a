//! Which vector instructions the kernels use, chosen at run time.

use std::fmt;
use std::str::FromStr;

/// An instruction set that a kernel may have code for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Scalar,
    /// `avx2,bmi1,bmi2,popcnt`
    Avx2,
    /// Those of `Avx2`, and `avx512f,avx512bw,avx512dq,avx512vl,avx512vpopcntdq`.
    Avx512,
    Neon,
    /// WebAssembly's `simd128`, which is chosen when the module is compiled.
    Wasm,
}

impl Level {
    const SLOWEST_FIRST: [Level; 5] =
        [Level::Scalar, Level::Wasm, Level::Neon, Level::Avx2, Level::Avx512];

    fn name(self) -> &'static str {
        match self {
            Level::Scalar => "scalar",
            Level::Avx2 => "avx2",
            Level::Avx512 => "avx512",
            Level::Neon => "neon",
            Level::Wasm => "simd128",
        }
    }

    fn is_available(self) -> bool {
        match self {
            Level::Scalar => true,
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => {
                is_x86_feature_detected!("avx2")
                    && is_x86_feature_detected!("bmi1")
                    && is_x86_feature_detected!("bmi2")
                    && is_x86_feature_detected!("popcnt")
            }
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => {
                Level::Avx2.is_available()
                    && is_x86_feature_detected!("avx512f")
                    && is_x86_feature_detected!("avx512bw")
                    && is_x86_feature_detected!("avx512dq")
                    && is_x86_feature_detected!("avx512vl")
                    && is_x86_feature_detected!("avx512vpopcntdq")
            }
            #[cfg(target_arch = "aarch64")]
            Level::Neon => std::arch::is_aarch64_feature_detected!("neon"),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Level::Wasm => true,
            _ => false,
        }
    }
}

/// A SIMD level that this processor has. Results never depend on it; only speed does.
///
/// It parses from `auto`, `scalar`, `avx2`, `avx512` or `neon`. The default is the fastest.
// The field is private because the kernels' safety rests on it: only a detected level gets in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simd(Level);

impl Simd {
    /// Plain code, which runs everywhere.
    pub const SCALAR: Simd = Simd(Level::Scalar);

    /// The levels of this processor, slowest first.
    pub fn available() -> Vec<Simd> {
        let levels = Level::SLOWEST_FIRST.into_iter();
        levels.filter(|level| level.is_available()).map(Simd).collect()
    }

    pub(crate) fn level(self) -> Level {
        self.0
    }
}

impl Default for Simd {
    fn default() -> Self {
        Simd::available().pop().unwrap_or(Simd::SCALAR)
    }
}

impl fmt::Display for Simd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

impl FromStr for Simd {
    type Err = SimdError;

    fn from_str(name: &str) -> Result<Self, SimdError> {
        if name == "auto" {
            return Ok(Simd::default());
        }
        let available = Simd::available();
        let found = available.iter().find(|simd| simd.0.name() == name);
        found.copied().ok_or_else(|| SimdError {
            asked: name.to_owned(),
            available: available.iter().map(|simd| simd.0.name()).collect(),
        })
    }
}

/// A SIMD level that this processor does not have.
#[derive(Clone, Debug, thiserror::Error)]
#[error("SIMD level '{asked}' is not available on this processor; use auto or one of: {}", available.join(", "))]
pub struct SimdError {
    pub(crate) asked: String,
    pub(crate) available: Vec<&'static str>,
}
