// The one word to start with.

import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { Job } from "../../engine/job";
import { decimal, say } from "../../labels/language";
import { labels } from "../../labels/openers";
import { HardMode } from "../../parts/fields";
import { JobStatus, Verdict } from "../../parts/status";
import { TileRow } from "../../parts/tiles";
import { isUnderWay, startAnew } from "../../state/game";
import { lists, resetOnChange, rules } from "../../state/lists";
import { goTo, screen } from "../../state/route";

const job = new Job("advise");
resetOnChange(job);

function recommend(): void {
  const choice = lists.peek()?.choice;
  const start = { turns: [], struck_out: [], rules: rules.peek(), suggestions: 1 };
  if (choice) void job.ask(choice, start);
}

effect(() => {
  if (lists.value && screen.value === "openers" && job.status.value.is === "idle") recommend();
});

export function Recommendation(): JSX.Element {
  const found = job.result && "advice" in job.result ? job.result : undefined;
  const best = found?.advice.suggestions[0];
  const isProved = best !== undefined && best.word === found?.proved_word;
  const isPlaying = isUnderWay();
  const toGame = (): void => {
    if (!isPlaying) startAnew();
    goTo("game");
  };
  return (
    <section class="hero" aria-labelledby="start-with">
      <div aria-live="polite">
        <h2 id="start-with">{say(labels.startWith)}</h2>
        {best && <TileRow word={best.word} tiles={best.tiles} />}
        <JobStatus job={job} onRetry={recommend} />
      </div>
      <div class="stack">
        {best?.mean_guesses && (
          <p class="lead">{say(labels.meanGuesses(decimal(best.mean_guesses, 2)))}</p>
        )}
        {best && (
          <Verdict proved={isProved} meaning={isProved ? labels.provedWord : labels.unprovedWord} />
        )}
        <button type="button" class="primary" onClick={toGame}>
          {say(isPlaying ? labels.resume : labels.playIt)}
        </button>
        <HardMode />
      </div>
    </section>
  );
}
