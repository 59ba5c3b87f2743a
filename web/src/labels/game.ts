import type { Labels } from "./common";
import { inEnglish, inPolish } from "./language";

export const labels = {
  played: { en: "Your guesses", pl: "Twoje próby" },
  undo: { en: "Undo", pl: "Cofnij" },
  newGame: { en: "New game", pl: "Nowa gra" },
  guess: (number: number, limit: number) =>
    number <= limit
      ? { en: `Guess ${number} of ${limit}`, pl: `Próba ${number} z ${limit}` }
      : { en: `Guess ${number}, past the limit`, pl: `Próba ${number}, już po limicie` },
  tryWord: { en: "Try", pl: "Wpisz" },
  certain: { en: "It is the only word that fits.", pl: "To jedyne słowo, które pasuje." },
  mayWin: (chance: string) => ({
    en: `Chance that it is the answer: ${chance}.`,
    pl: `Szansa, że to hasło: ${chance}.`,
  }),
  cannotWin: {
    en: "Hardly the answer, but it narrows things down.",
    pl: "To raczej nie hasło, ale dobrze zawęzi wybór.",
  },
  refused: { en: "The game refused this word", pl: "Gra nie przyjmuje tego słowa" },
  otherWord: { en: "Played another word? Type it", pl: "Grasz innym słowem? Wpisz je" },
  tapTiles: {
    en: "Tap the tiles to set their colours",
    pl: "Ustaw kolory, stukając w pola",
  },
  tile: (place: number, letter: string) => ({
    en: `Tile ${place}, ${letter}`,
    pl: `Pole ${place}, ${letter}`,
  }),
  confirm: { en: "Confirm the colours", pl: "Zatwierdź kolory" },
  impossibleAlone: (word: string) => ({
    en: `No word on the list gives these colours for ${word}. Check its spelling and each tile.`,
    pl: `Żadne słowo z listy nie daje takich kolorów dla ${word}. Sprawdź pisownię i każde pole.`,
  }),
  impossibleTogether: (words: string) => ({
    en: `No word on the list fits the colours of ${words} at once. Check their tiles; Undo reopens an earlier guess.`,
    pl: `Żadne słowo z listy nie pasuje jednocześnie do kolorów słów ${words}. Sprawdź ich pola; do wcześniejszej próby wrócisz przyciskiem „Cofnij”.`,
  }),
  noPlace: {
    en: "These colours are impossible: a yellow letter has no other place left. Check them against your game.",
    pl: "Taki układ kolorów jest niemożliwy: dla żółtej litery nie zostało żadne inne miejsce. Porównaj go z grą.",
  },
  greyFirst: {
    en: "These colours are impossible: copies of a letter turn yellow from the left, so a grey one cannot come before a yellow one. Swap the two.",
    pl: "Taki układ kolorów jest niemożliwy: powtórzona litera żółknie od lewej, więc szara nie może stać przed żółtą. Zamień te dwa kolory miejscami.",
  },
  orOtherList: {
    en: "If the colours are right, your game uses a word that this list lacks.",
    pl: "Jeśli kolory się zgadzają, twoja gra używa słowa, którego nie ma na tej liście.",
  },
  otherLists: {
    en: "The saved game does not suit this word list. Start a new game, or go back to the list that you played with.",
    pl: "Zapisana gra nie pasuje do tej listy słów. Zacznij nową grę albo wróć do poprzedniej listy.",
  },
  won: (guesses: number) => ({
    en: `Solved in ${inEnglish(guesses, "guess", "guesses")}`,
    pl: `Hasło odgadnięte w ${guesses}. próbie`,
  }),
  review: { en: "Review this game", pl: "Oceń tę grę" },
  alternatives: { en: "The best guesses", pl: "Najlepsze próby" },
  word: { en: "Word", pl: "Słowo" },
  chance: { en: "Chance to win now", pl: "Szansa trafienia" },
  leaves: { en: "Words left after it", pl: "Ile słów zostawia" },
  toGo: { en: "Guesses to go", pl: "Prób do końca" },
  averages: {
    en: "The last two are averages. Tap a word to play it.",
    pl: "Dwie ostatnie liczby to średnie. Stuknij słowo, aby nim zagrać.",
  },
  wordsLeft: (count: number) => ({
    en: inEnglish(count, "word fits", "words fit"),
    pl: inPolish(count, "pasujące słowo", "pasujące słowa", "pasujących słów"),
  }),
  likeliestFirst: { en: "Likeliest first.", pl: "Od najbardziej prawdopodobnych." },
  showMore: { en: "Show more", pl: "Pokaż więcej" },
  struckOut: { en: "Struck out", pl: "Skreślone słowa" },
  restore: { en: "Bring back", pl: "Przywróć" },
} satisfies Labels;
