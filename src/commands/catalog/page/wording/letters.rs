//! The letter map and the keyboards.

phrases! {
    map_heading: "Where the letters stand", "Gdzie stoją litery";
    map_introduction:
        "Good openings try the commonest letters, each where it most often stands. The letters \
         are listed from the commonest down.",
        "Dobre otwarcie sprawdza najczęstsze litery, i to tam, gdzie stoją najczęściej. Litery \
         ułożono od najczęstszej do najrzadszej.";
    map_title: "Share of answers with the letter in the position",
        "Odsetek haseł z daną literą na danej pozycji";
    position: "position in the word", "pozycja w słowie";
    keys_heading: "The letters that you try", "Które litery sprawdzisz";
    keys_introduction:
        "A lit key is a letter that the opening tries. Its number tells which word brings it.",
        "Podświetlone klawisze to litery, które sprawdza otwarcie. Cyfra mówi, w którym słowie \
         litera pojawia się po raz pierwszy.";
}
