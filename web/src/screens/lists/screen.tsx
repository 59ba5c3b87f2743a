import type { JSX } from "preact";
import { Credits } from "./credits";
import { OwnFiles } from "./own-files";
import { Presets } from "./presets";

export function ListsScreen(): JSX.Element {
  return (
    <div class="columns">
      <Presets />
      <div class="stack">
        <OwnFiles />
        <Credits />
      </div>
    </div>
  );
}
