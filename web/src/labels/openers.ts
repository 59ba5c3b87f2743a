import type { Labels } from "./common";

export const labels = {
  startWith: { en: "Start with", pl: "Zacznij od słowa" },
  meanGuesses: (mean: string) => ({
    en: `Played well from here, a game takes ${mean} guesses on average.`,
    pl: `Przy dobrej dalszej grze wystarcza średnio ${mean} próby.`,
  }),
  provedWord: {
    en: "None of the words that haselo picks from does better on this list.",
    pl: "Żadne ze słów, spośród których haselo wybiera, nie wypada na tej liście lepiej.",
  },
  unprovedWord: {
    en: "The best word that a short search found.",
    pl: "Najlepsze słowo, jakie znalazło krótkie szukanie.",
  },
  playIt: { en: "Help me play it", pl: "Graj z podpowiedziami" },
  resume: { en: "Back to my game", pl: "Wróć do swojej gry" },

  bestOpenings: { en: "The best openings", pl: "Najlepsze otwarcia" },
  whatAnOpeningIs: {
    en: "An opening is one to five words that you always type first, whatever their colours.",
    pl: "Otwarcie to od jednego do pięciu słów, które zawsze wpisujesz na początku, bez względu na kolory.",
  },
  size: { en: "Number of words", pl: "Liczba słów" },
  measure: { en: "Judged by", pl: "Co się liczy" },
  guessesLimit: (most: number) => ({
    en: `This measure takes the longest, and allows up to ${most} words.`,
    pl: `Tę miarę liczy się najdłużej, a otwarcie może mieć najwyżej ${most} słowa.`,
  }),
  favourite: { en: "Your favourite word (optional)", pl: "Twoje ulubione słowo (opcjonalnie)" },
  favouriteHint: {
    en: "Every opening will start with it.",
    pl: "Każde otwarcie zacznie się od niego.",
  },
  find: { en: "Find openings", pl: "Znajdź otwarcia" },
  place: { en: "No.", pl: "Nr" },
  opening: { en: "Opening", pl: "Otwarcie" },
  score: { en: "Score", pl: "Wynik" },
  provedRanking: { en: "No other opening does better.", pl: "Żadne inne nie wypada lepiej." },
  unprovedRanking: {
    en: "These are the best that were found; a better one may exist.",
    pl: "To najlepsze ze znalezionych; może istnieć lepsze.",
  },

  yourOpenings: { en: "Compare your own", pl: "Porównaj swoje otwarcia" },
  openingsField: { en: "Openings to compare", pl: "Otwarcia do porównania" },
  openingsHint: {
    en: "One to a line, with spaces between its words.",
    pl: "Każde w osobnym wierszu, słowa rozdzielone spacjami.",
  },
  compare: { en: "Compare", pl: "Porównaj" },
  comparison: { en: "Your openings, best first", pl: "Twoje otwarcia, od najlepszego" },
  best: { en: "the best of these", pl: "najlepsze z podanych" },
  behind: (gap: string) => ({ en: `${gap} against the best`, pl: `${gap} wobec najlepszego` }),
  wonBy: (guess: number) => ({ en: `Won by guess ${guess}`, pl: `Wygrana do ${guess}. próby` }),
  lostGames: { en: "Answers lost", pl: "Przegrane hasła" },
  allMeasures: { en: "Every measure side by side", pl: "Wszystkie miary obok siebie" },
  estimated: {
    en: "The guesses are those of the best play found; perfect play may take slightly fewer.",
    pl: "Liczby prób dotyczą najlepszej znalezionej strategii; gra doskonała może być odrobinę krótsza.",
  },
} satisfies Labels;
