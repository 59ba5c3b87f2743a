//! The engine of the browser app: `haselo::commands` behind JSON.
