// What a review found, and its summary to copy.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Review, ReviewedGuess, Text } from "../../engine/protocol";
import { decimal, language, say, signed } from "../../labels/language";
import { labels } from "../../labels/review";
import { Notices, ResultHeading } from "../../parts/status";
import { ColourKey, TileRow } from "../../parts/tiles";
import { lists } from "../../state/lists";

export function Findings({ review }: { review: Review }): JSX.Element {
  const games = [
    { name: labels.yours, rows: review.rows },
    { name: labels.haselos, rows: review.model_game },
  ];
  return (
    <>
      <section class="card">
        <ResultHeading>{say(labels.guessByGuess)}</ResultHeading>
        <p class="lead">{say(review.conclusion)}</p>
        <Notices notices={lists.value?.doubts ?? []} />
        <ol class="guesses">
          {review.rows.map((guess, index) => (
            <Guess key={index} guess={guess} />
          ))}
        </ol>
        <p class="hint">{say(labels.key)}</p>
      </section>
      {review.model_game.length > 0 && (
        <section class="card">
          <h3>{say(labels.sideBySide)}</h3>
          <div class="games">
            {games.map(({ name, rows }) => (
              <figure key={name.en}>
                <figcaption>{say(name)}</figcaption>
                {rows.map(({ word, colours }, index) => (
                  <TileRow key={index} word={word.text} tiles={word.tiles} colours={colours} />
                ))}
              </figure>
            ))}
          </div>
          <ColourKey />
        </section>
      )}
    </>
  );
}

function Guess({ guess }: { guess: ReviewedGuess }): JSX.Element {
  const facts: [Text, string][] = [
    [labels.answers, `${decimal(guess.answers_before)} → ${decimal(guess.answers_after)}`],
    [labels.bestWord, guess.best_word.text],
    [labels.inaccuracy, decimal(guess.inaccuracy, 2)],
    [labels.luck, signed(guess.luck, 2)],
  ];
  return (
    <li class="stack">
      <div class="guess">
        <TileRow word={guess.word.text} tiles={guess.word.tiles} colours={guess.colours} />
        {!guess.proved && <span class="badge">{say(labels.estimate)}</span>}
      </div>
      <dl>
        {facts.map(([name, value]) => (
          <div key={name.en} class="fact">
            <dt>{say(name)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p>{say(guess.comment)}</p>
    </li>
  );
}

export function Share({ summary }: { summary: Text }): JSX.Element {
  const text = useRef<HTMLPreElement>(null);
  const outcome = useSignal<Text | undefined>(undefined);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(summary[language.value]);
      outcome.value = labels.copied;
    } catch {
      if (text.current) getSelection()?.selectAllChildren(text.current);
      outcome.value = labels.copyByHand;
    }
  };
  return (
    <section class="card">
      <h3>{say(labels.summary)}</h3>
      <p class="hint">{say(labels.noSpoilers)}</p>
      <pre class="share" ref={text}>
        {say(summary)}
      </pre>
      <button type="button" class="primary" onClick={copy}>
        {say(labels.copy)}
      </button>
      <p role="status">{outcome.value && say(outcome.value)}</p>
    </section>
  );
}
