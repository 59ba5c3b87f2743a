//! The engine of the browser app: `haselo::commands` behind JSON.
//!
//! `src/engine/protocol.ts` has the same requests and results as TypeScript types.

mod abi;
mod analysis;
mod game;
mod lists;
mod openings;
mod request;

#[cfg(all(target_arch = "wasm32", not(target_feature = "simd128")))]
compile_error!("build in web/ with RUSTFLAGS unset, so that web/.cargo/config.toml turns on SIMD");
