// The review of a finished game.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Job } from "../../engine/job";
import { say } from "../../labels/language";
import { labels } from "../../labels/review";
import { HardMode, setter, submitting, WordField, wordsIn } from "../../parts/fields";
import { JobStatus } from "../../parts/status";
import { lists, resetOnChange, rules } from "../../state/lists";
import { goTo } from "../../state/route";
import { Findings, Share } from "./findings";

const job = new Job("review");
resetOnChange(job);

const played = signal("");
const secret = signal("");

function review(): void {
  const choice = lists.value?.choice;
  const game = { words: wordsIn(played.value), secret: secret.value.trim() || null };
  if (choice) void job.ask(choice, { ...game, rules: rules.value });
}

/** A game that was not won waits in the form for its answer. */
export function reviewGame(words: string[], isWon: boolean): void {
  played.value = words.join(" ");
  secret.value = "";
  goTo("review");
  if (isWon) review();
  else job.reset();
}

export function ReviewScreen(): JSX.Element {
  return (
    <div class="columns task">
      <section class="card" aria-labelledby="review-title">
        <h2 id="review-title">{say(labels.title)}</h2>
        <p class="hint">{say(labels.intro)}</p>
        <form class="stack" onSubmit={submitting(review)}>
          <WordField
            label={labels.words}
            hint={labels.wordsHint}
            lines={2}
            required
            value={played.value}
            onChange={setter(played)}
            onEnter={review}
          />
          <WordField label={labels.secret} value={secret.value} onChange={setter(secret)} />
          <HardMode />
          <button type="submit" class="primary">
            {say(labels.review)}
          </button>
        </form>
        <JobStatus job={job} />
      </section>
      {job.result && (
        <div class="stack">
          <Findings review={job.result} />
          <Share summary={job.result.summary} />
        </div>
      )}
    </div>
  );
}
