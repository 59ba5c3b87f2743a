// Words as tiles. A colour always comes with its own shape and mark.

import type { JSX } from "preact";
import { colours as colourNames, common, meanings } from "../labels/common";
import { say } from "../labels/language";
import { Icon } from "./icon";

export const COLOURS = [".", "y", "g"] as const;
export type Colour = (typeof COLOURS)[number];

const CLASSES: Record<Colour, string> = { ".": "grey", y: "yellow", g: "green" };

export function colourAt(colours: string, place: number): Colour {
  return COLOURS.find((colour) => colour === colours[place]) ?? ".";
}

export function Tile({ letter, colour }: { letter: string; colour?: Colour }): JSX.Element {
  return (
    <span class={`tile ${colour ? CLASSES[colour] : "plain"}`}>
      <span class="letter">{capital(letter)}</span>
      {colour && <Icon name={colour} />}
    </span>
  );
}

/** A letter keeps its case where the capital would be other letters, as with ß, or ambiguous: ı. */
function capital(letter: string): string {
  const upper = letter.toUpperCase();
  return upper.toLowerCase() === letter ? upper : letter;
}

interface RowProps {
  word: string;
  tiles: string[];
  colours?: string;
}

export function TileRow({ word, tiles, colours }: RowProps): JSX.Element {
  const spoken = tiles.map((letter, place) =>
    colours ? `${letter} ${say(colourNames[colourAt(colours, place)])}` : letter,
  );
  return (
    <div class="tiles" dir="auto" role="img" aria-label={`${word}: ${spoken.join(", ")}`}>
      {tiles.map((letter, place) => (
        <Tile key={place} letter={letter} {...(colours && { colour: colourAt(colours, place) })} />
      ))}
    </div>
  );
}

export function ColourKey(): JSX.Element {
  return (
    <ul class="key" aria-label={say(common.colourKey)}>
      {COLOURS.map((colour) => (
        <li key={colour}>
          <span class={`swatch ${CLASSES[colour]}`}>
            <Icon name={colour} />
          </span>
          <span class="unseen">{say(colourNames[colour])}: </span>
          {say(meanings[colour])}
        </li>
      ))}
    </ul>
  );
}
