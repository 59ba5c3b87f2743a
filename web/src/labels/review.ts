import type { Labels } from "./common";

export const labels = {
  title: { en: "How well did you play?", pl: "Jak ci poszło?" },
  intro: {
    en: "See what each guess cost you, and how much was luck.",
    pl: "Sprawdź, ile kosztowała cię każda próba, a ile zależało od szczęścia.",
  },
  words: { en: "The words that you played", pl: "Twoje słowa, po kolei" },
  wordsHint: {
    en: "In order, with spaces between them. If you won, the last is the answer.",
    pl: "Rozdziel je spacjami. W wygranej grze ostatnie słowo to hasło.",
  },
  secret: {
    en: "The answer, if you did not find it",
    pl: "Hasło, jeśli nie udało się go odgadnąć",
  },
  review: { en: "Review the game", pl: "Oceń grę" },
  guessByGuess: { en: "Guess by guess", pl: "Próba po próbie" },
  answers: { en: "Answers", pl: "Hasła" },
  bestWord: { en: "Best word", pl: "Najlepsze" },
  inaccuracy: { en: "Inaccuracy", pl: "Niedokładność" },
  luck: { en: "Luck", pl: "Szczęście" },
  key: {
    en: "Inaccuracy is how many guesses a word loses on average against the best one. Luck is how many the colours saved you.",
    pl: "Niedokładność mówi, o ile prób dane słowo jest średnio gorsze od najlepszego. Szczęście: ile prób oszczędziły ci kolory.",
  },
  estimate: { en: "estimate", pl: "szacunek" },
  sideBySide: { en: "You and haselo", pl: "Ty i haselo" },
  yours: { en: "Your game", pl: "Twoja gra" },
  haselos: { en: "haselo's game", pl: "Gra haselo" },
  summary: { en: "Summary to share", pl: "Podsumowanie dla znajomych" },
  noSpoilers: { en: "It gives no letters away.", pl: "Nie zdradza żadnej litery." },
  copy: { en: "Copy", pl: "Kopiuj" },
  copied: { en: "Copied.", pl: "Skopiowano." },
  copyByHand: {
    en: "The browser did not allow it. The text is selected: copy it yourself.",
    pl: "Przeglądarka na to nie pozwala. Tekst jest zaznaczony: skopiuj go ręcznie.",
  },
} satisfies Labels;
