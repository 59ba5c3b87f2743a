// The user's own openings side by side.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Job } from "../../engine/job";
import {
  COLOUR_METRICS,
  type ComparedOpening,
  type Comparison,
  LETTER_METRICS,
  type Metric,
  type Spelled,
  type Text,
} from "../../engine/protocol";
import { decimal, percent, say, signed } from "../../labels/language";
import { measures } from "../../labels/measures";
import { labels } from "../../labels/openers";
import { setter, submitting, WordField } from "../../parts/fields";
import { JobStatus, ResultHeading, Verdict } from "../../parts/status";
import { lists, resetOnChange, rules } from "../../state/lists";

/** As many columns as a phone has room for. More openings get another table. */
const COLUMNS = 3;

const job = new Job("compare");
resetOnChange(job);

const typed = signal("");

function compare(): void {
  const choice = lists.value?.choice;
  if (choice) void job.ask(choice, { lines: typed.value, rules: rules.value });
}

export function YourOpenings(): JSX.Element {
  return (
    <section class="card task" aria-labelledby="your-openings">
      <h2 id="your-openings">{say(labels.yourOpenings)}</h2>
      <form class="stack" onSubmit={submitting(compare)}>
        <WordField
          label={labels.openingsField}
          hint={labels.openingsHint}
          lines={4}
          required
          value={typed.value}
          onChange={setter(typed)}
        />
        <button type="submit" class="primary">
          {say(labels.compare)}
        </button>
      </form>
      <JobStatus job={job} />
      {job.result && <Compared comparison={job.result} />}
    </section>
  );
}

function spell(words: Spelled[]): string {
  return words.map((word) => word.text).join(" ");
}

function Compared({ comparison }: { comparison: Comparison }): JSX.Element {
  const { rows: openings, total_weight } = comparison;
  const { name, digits } = measures.guesses;
  const longest = Math.max(...openings.map((opening) => opening.mean_guesses));
  const tables = Array.from({ length: Math.ceil(openings.length / COLUMNS) }, (_, index) =>
    openings.slice(index * COLUMNS, (index + 1) * COLUMNS),
  );
  return (
    <div class="result">
      <ResultHeading>{say(labels.comparison)}</ResultHeading>
      <p class="hint">{say(name)}:</p>
      <ol class="bars">
        {openings.map(({ words, mean_guesses, behind_best }, index) => (
          <li key={index}>
            <span class="word">{spell(words)}</span>
            <strong class="number">{decimal(mean_guesses, digits)}</strong>
            <span class="bar" style={{ width: `${(mean_guesses / longest) * 100}%` }} />
            <span class="hint">
              {say(index === 0 ? labels.best : labels.behind(signed(behind_best, digits)))}
            </span>
          </li>
        ))}
      </ol>
      {openings.some((opening) => !opening.proved) && (
        <Verdict proved={false} meaning={labels.estimated} />
      )}
      <h3>{say(labels.allMeasures)}</h3>
      {tables.map((columns, index) => (
        <SideBySide key={index} openings={columns} weight={total_weight} />
      ))}
    </div>
  );
}

function SideBySide({
  openings,
  weight,
}: {
  openings: ComparedOpening[];
  weight: number;
}): JSX.Element {
  const row = (name: Text, show: (opening: ComparedOpening) => string): JSX.Element => (
    <tr key={name.en}>
      <th scope="row">{say(name)}</th>
      {openings.map((opening, index) => (
        <td key={index} class="number">
          {show(opening)}
        </td>
      ))}
    </tr>
  );
  const scores = (metric: Metric, divisor: number): JSX.Element =>
    row(measures[metric].name, (opening) =>
      decimal(opening[metric] / divisor, measures[metric].digits),
    );
  const guesses = (openings[0]?.won_by ?? []).map((_, index) => index + 1).slice(1);
  return (
    <table class="side-by-side">
      <thead>
        <tr>
          <th scope="col">{say(labels.opening)}</th>
          {openings.map(({ words }, index) => (
            <th key={index} scope="col" class="word number">
              {spell(words)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {guesses.map((guess) =>
          row(labels.wonBy(guess), ({ won_by }) => percent(won_by[guess - 1] ?? 0)),
        )}
        {row(labels.lostGames, ({ lost_games }) => decimal(lost_games))}
        {LETTER_METRICS.map((metric) => scores(metric, weight))}
        {COLOUR_METRICS.map((metric) => scores(metric, 1))}
      </tbody>
    </table>
  );
}
