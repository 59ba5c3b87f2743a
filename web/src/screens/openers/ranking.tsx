// The best openings of one to five words, by any measure.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Job } from "../../engine/job";
import type { Measure, Ranking } from "../../engine/protocol";
import { common } from "../../labels/common";
import { decimal, say } from "../../labels/language";
import { MEASURES, measures } from "../../labels/measures";
import { labels } from "../../labels/openers";
import { setter, submitting, WordField, wordsIn } from "../../parts/fields";
import { JobStatus, ResultHeading, Verdict } from "../../parts/status";
import { lists, resetOnChange, rules } from "../../state/lists";

const SIZES = [1, 2, 3, 4, 5];
const MOST_WORDS_BY_GUESSES = 3;
const TOP = 10;

const job = new Job("rank");
resetOnChange(job);

const size = signal(2);
const measure = signal<Measure>("combined");
const favourite = signal("");

/** An opening leaves at least one word to choose, and guesses judge only short ones. */
function allowedSizes(): number[] {
  const most = measure.value === "guesses" ? MOST_WORDS_BY_GUESSES : SIZES.length;
  const least = Math.min(wordsIn(favourite.value).length + 1, most);
  return SIZES.slice(least - 1, most);
}

function chosenSize(): number {
  const allowed = allowedSizes();
  return Math.min(Math.max(size.value, Math.min(...allowed)), Math.max(...allowed));
}

function find(): void {
  const choice = lists.value?.choice;
  const query = { measure: measure.value, words: chosenSize(), with: wordsIn(favourite.value) };
  if (choice) void job.ask(choice, { ...query, top: TOP, rules: rules.value });
}

export function BestOpenings(): JSX.Element {
  const { result, asked } = job;
  return (
    <section class="card task" aria-labelledby="best-openings">
      <h2 id="best-openings">{say(labels.bestOpenings)}</h2>
      <p class="hint">{say(labels.whatAnOpeningIs)}</p>
      <form class="stack" onSubmit={submitting(find)}>
        <SizeField />
        <MeasureField />
        <WordField
          label={labels.favourite}
          hint={labels.favouriteHint}
          value={favourite.value}
          onChange={setter(favourite)}
        />
        <button type="submit" class="primary">
          {say(labels.find)}
        </button>
      </form>
      <JobStatus job={job} />
      {result && asked && <Table ranking={result} measure={asked.measure} words={asked.words} />}
    </section>
  );
}

function SizeField(): JSX.Element {
  return (
    <fieldset>
      <legend>{say(labels.size)}</legend>
      <div class="segments">
        {SIZES.map((words) => (
          <label key={words}>
            <input
              type="radio"
              name="size"
              checked={words === chosenSize()}
              disabled={!allowedSizes().includes(words)}
              onChange={() => setter(size)(words)}
            />
            <span>{words}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function MeasureField(): JSX.Element {
  const choose = (name: string): void => {
    measure.value = MEASURES.find((known) => known === name) ?? measure.value;
  };
  return (
    <div class="field">
      <label for="measure">{say(labels.measure)}</label>
      <select
        id="measure"
        aria-describedby="measure-hint"
        value={measure.value}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {MEASURES.map((name) => (
          <option key={name} value={name}>
            {say(measures[name].name)}
          </option>
        ))}
      </select>
      <p class="hint" id="measure-hint">
        {say(measures[measure.value].meaning)}{" "}
        {measure.value === "guesses" && say(labels.guessesLimit(MOST_WORDS_BY_GUESSES))}
      </p>
    </div>
  );
}

function Table(props: { ranking: Ranking; measure: Measure; words: number }): JSX.Element {
  const { proved, openings } = props.ranking;
  const { name, digits } = measures[props.measure];
  return (
    <div class="result">
      <ResultHeading>
        {say(name)}: {say(common.words(props.words))}
      </ResultHeading>
      <Verdict proved={proved} meaning={proved ? labels.provedRanking : labels.unprovedRanking} />
      <table class="ranking">
        <thead>
          <tr>
            <th scope="col">{say(labels.place)}</th>
            <th scope="col">{say(labels.opening)}</th>
            <th scope="col" class="number">
              {say(labels.score)}
            </th>
          </tr>
        </thead>
        <tbody>
          {openings.map(({ rank, words, score }) => (
            <tr key={words.join()}>
              <td class="hint">{rank}</td>
              <th scope="row" class="word">
                {words.join(" ")}
              </th>
              <td class="number">{decimal(score, digits)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
