//! Fixed openings, ranked by the letters or the colours that they show.

mod colours;
