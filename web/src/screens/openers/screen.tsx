import type { JSX } from "preact";
import { YourOpenings } from "./comparison";
import { BestOpenings } from "./ranking";
import { Recommendation } from "./recommendation";

export function OpenersScreen(): JSX.Element {
  return (
    <>
      <Recommendation />
      <div class="columns">
        <BestOpenings />
        <YourOpenings />
      </div>
    </>
  );
}
