// What the page and the engine say to each other. The files of ../../engine have the Rust side.

/** A sentence in both languages. */
export interface Text {
  en: string;
  pl: string;
}

export type Role = "dictionary" | "answers" | "weights" | "affixes";

export interface OwnFile {
  role: Role;
  name: string;
  bytes: ArrayBuffer;
}

export interface Reading {
  length: number | null;
  column: string;
  encoding: string;
  alphabet: string;
  digraphs: string;
  fold_accents: boolean;
  skip_capitalized: boolean;
}

export interface BuiltInLists {
  source: "built_in";
  key: string;
  dictionary: string;
  answers?: string;
  everyday: boolean;
}

export interface OwnLists {
  source: "own";
  key: string;
  files: OwnFile[];
  reading: Reading;
}

/** Choices with the same key are the same lists, so a worker loads them only once. */
export type ListsChoice = BuiltInLists | OwnLists;

export interface ListsSummary {
  guesses: number;
  answers: number;
  length: number;
  letters: string[];
  doubts: Text[];
}

export interface Rules {
  hard: boolean;
}

export interface Turn {
  word: string;
  /** A character for each tile: `g` is green, `y` yellow and `.` grey. */
  colours: string;
}

export interface TiledWord {
  word: string;
  tiles: string[];
}

export interface Suggestion extends TiledWord {
  chance: number;
  expected_left: number;
  mean_guesses: number | null;
  lost_share: number | null;
}

export interface Advice {
  rows: (TiledWord & Turn & { doubt: Text | null })[];
  is_won: boolean;
  guess: number;
  max_guesses: number;
  tier_notice: Text | null;
  words_left: { word: string; chance: number }[];
  struck_out: string[];
  suggestions: Suggestion[];
}

export const LETTER_METRICS = ["combined", "basic", "positional"] as const;
export const COLOUR_METRICS = ["entropy", "remaining", "worst", "groups"] as const;
export const METRICS = [...LETTER_METRICS, ...COLOUR_METRICS] as const;
export type Metric = (typeof METRICS)[number];
export type Measure = "guesses" | Metric;

export interface Ranking {
  proved: boolean;
  openings: { rank: number; words: string[]; score: number }[];
}

export interface Spelled {
  text: string;
  tiles: string[];
}

export interface SpelledClue {
  word: Spelled;
  colours: string;
}

export interface ComparedOpening extends Record<Metric, number> {
  words: Spelled[];
  mean_guesses: number;
  behind_best: number;
  /** The share of games won by the first guess, by the second, and so on. */
  won_by: number[];
  lost_games: number;
  proved: boolean;
}

export interface Comparison {
  rows: ComparedOpening[];
  /** What a letter score is divided by, to give the mean for one answer. */
  total_weight: number;
}

export interface ReviewedGuess extends SpelledClue {
  answers_before: number;
  answers_after: number;
  best_word: Spelled;
  inaccuracy: number;
  luck: number;
  proved: boolean;
  comment: Text;
}

export interface Review {
  rows: ReviewedGuess[];
  model_game: SpelledClue[];
  conclusion: Text;
  summary: Text;
}

export interface Requests {
  load: object;
  credits: object;
  tiles: { word: string };
  advise: { turns: Turn[]; struck_out: string[]; rules: Rules; suggestions: number };
  rank: { measure: Measure; words: number; with: string[]; top: number; rules: Rules };
  compare: { lines: string; rules: Rules };
  review: { words: string[]; secret: string | null; rules: Rules };
}

export interface Results {
  load: ListsSummary;
  credits: { name: string; credit: Text; licence: string }[];
  tiles: TiledWord;
  /** `clash` has the indices of turns that no word fits together. A `flaw` needs no list to see. */
  advise:
    | { advice: Advice; proved_word: string | null }
    | { clash: number[] }
    | { flaw: "noPlace" | "greyFirst" };
  rank: Ranking;
  compare: Comparison;
  review: Review;
}

export type Kind = keyof Requests;

export interface Progress {
  stage: Text;
  share: number;
}

export type Reply<Result> =
  { result: Result; notices: Text[] } | { refusal: Text; notices: Text[] } | { crash: string };

/** A worker's first message: the module, gzipped and in Base64. */
export interface Start {
  module: string;
}

export interface Order {
  lists: ListsChoice;
  request: { kind: Kind };
}

export type Message = Reply<unknown> | { progress: Progress };
