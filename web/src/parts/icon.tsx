// Small line drawings, so that no mark depends on the device's fonts.

import type { JSX } from "preact";

const PATHS = {
  g: "M4 13l5 5L20 6",
  y: "M3 12h18M8 6l-6 6 6 6M16 6l6 6-6 6",
  ".": "M6 6l12 12M18 6L6 18",
  openers: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  game: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  review: "M4 20h16M7 16v-5M12 16V5M17 16V9",
  lists: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
} as const;

export function Icon({ name }: { name: keyof typeof PATHS }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
