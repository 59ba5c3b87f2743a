//! What the commands about fixed openings say.
