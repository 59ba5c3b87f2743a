//! Why a text is not a strategy.

use crate::play::TreeError;
use crate::text::{Explain, FrontEnd, Text, quoted};

display_by_explaining!(TreeError);

impl Explain for TreeError {
    fn explain(&self, front_end: FrontEnd) -> Text {
        // A remedy that is an option on a terminal.
        let with =
            |flag: &str| front_end.pick(text!(" with {flag}", " w opcji {flag}"), Text::default());
        match self {
            TreeError::Empty => text!(
                "no line is a game; write a line per answer, such as first,second,answer",
                "żaden wiersz nie jest grą; zapisz po wierszu na hasło, na przykład pierwsze,drugie,hasło"
            ),
            TreeError::TooLong { line, limit } => text!(
                "line {line} has more than {limit} words; write each game on a line of its own",
                "wiersz {line} ma ponad {limit} słów; zapisz każdą grę w osobnym wierszu"
            ),
            TreeError::UnknownGuess { line, word } => text!(
                "line {line}: {word} is not in the dictionary; give the list that the tree was made for{with}",
                "wiersz {line}: słowa {word} nie ma w słowniku; podaj{with} listę, dla której powstało drzewo";
                word = quoted(word), with = with("--dictionary")
            ),
            TreeError::UnknownAnswer { line, word } => text!(
                "line {line} ends in {word}, which is not an answer; give the answers that the tree was made for{with}",
                "wiersz {line} kończy się słowem {word}, które nie jest hasłem; podaj{with} hasła, dla których powstało drzewo";
                word = quoted(word), with = with("--answers")
            ),
            TreeError::PlaysOn { line, word } => text!(
                "line {line} goes on after its answer {word}; end it at the first win",
                "w wierszu {line} gra toczy się dalej po odgadnięciu hasła {word}; zakończ ją na wygranej";
                word = quoted(word)
            ),
            TreeError::Illegal { line, word, clue } => text!(
                "line {line}: {word} is illegal after {clue} in this mode; give the mode that the tree was made for{with}",
                "wiersz {line}: w tym trybie słowo {word} jest niedozwolone po {clue}; podaj{with} tryb, dla którego powstało drzewo";
                word = quoted(word), with = with("--mode")
            ),
            TreeError::Twice { first, second, word } => text!(
                "lines {first} and {second} both end in {word}; keep one line per answer",
                "wiersze {first} i {second} kończą się tym samym hasłem {word}; zostaw po jednym wierszu na hasło";
                word = quoted(word)
            ),
            TreeError::Inconsistent { first, second, position, clues, one, other } => {
                let moment = match clues.is_empty() {
                    true => "na początku".to_owned(),
                    false => format!("po {}", clues.join(" ")),
                };
                text!(
                    "the tree is inconsistent: {position}, line {first} plays {one} but line {second} plays {other}; the same colours must lead to the same guess",
                    "drzewo jest niespójne: {moment} wiersz {first} gra {one}, a wiersz {second} gra {other}; po tych samych kolorach musi paść to samo słowo";
                    one = quoted(one), other = quoted(other)
                )
            }
            TreeError::UnknownFormat => text!(
                "unknown format; a tree is a table with a line per answer (first,second,answer), an indented tree (salet BBBBB1 courd GGGGG2) or nested JSON (a guess, then a subtree for each colouring)",
                "nieznany format; drzewo to tabela z wierszem na każde hasło (pierwsze,drugie,hasło), drzewo z wcięciami (salet BBBBB1 courd GGGGG2) albo zagnieżdżony JSON (słowo, a pod nim poddrzewo dla każdego układu kolorów)"
            ),
            TreeError::Broken { line } => text!(
                "the tree cannot be followed from line {line} on; check whether the file is cut short or a part of that line is missing",
                "od wiersza {line} drzewa nie da się odczytać; sprawdź, czy plik nie jest ucięty i czy w tym wierszu niczego nie brakuje"
            ),
            TreeError::WrongColours { line, answer, stated, real } => text!(
                "line {line}: the tree puts {answer} under {stated}, but it gives {real}; check how the tree's maker colours repeated letters",
                "wiersz {line}: w drzewie hasło {answer} stoi pod {stated}, a naprawdę daje {real}; sprawdź, jak program, który je zapisał, koloruje powtórzone litery";
                answer = quoted(answer)
            ),
            TreeError::Incomplete { missing, answers, example } => text!(
                "the tree is incomplete: it lacks {missing} of the {answers} answers, such as {example}; add a line for each, or give the answers that it was made for{with}",
                "drzewo jest niepełne: brakuje w nim {missing} z {answers} haseł, na przykład {example}; dopisz po wierszu dla każdego albo podaj{with} hasła, dla których powstało";
                example = quoted(example), with = with("--answers")
            ),
        }
    }
}
