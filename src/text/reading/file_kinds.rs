//! What files are called that are not plain text, and what to do with them.

use crate::dictionary::FileKind;

/// English and Polish. The English is static because a public field holds it.
pub type Phrase = [&'static str; 2];

/// What the file "looks like", or "wygląda na".
pub fn name(file: FileKind) -> Phrase {
    match file {
        FileKind::Zip => ["a zip archive", "archiwum zip"],
        FileKind::Gzip => ["a gzip archive", "archiwum gzip"],
        FileKind::Xz => ["an xz archive", "archiwum xz"],
        FileKind::Bzip2 => ["a bzip2 archive", "archiwum bzip2"],
        FileKind::Zstd => ["a zstd archive", "archiwum zstd"],
        FileKind::SevenZip => ["a 7z archive", "archiwum 7z"],
        FileKind::Rar => ["a rar archive", "archiwum rar"],
        FileKind::Tar => ["a tar archive", "archiwum tar"],
        FileKind::OldOffice => {
            ["an Excel or Word file (xls, doc)", "plik Excela lub Worda (xls, doc)"]
        }
        FileKind::Xlsx => ["an Excel workbook (xlsx)", "skoroszyt Excela (xlsx)"],
        FileKind::Docx => ["a Word document (docx)", "dokument Worda (docx)"],
        FileKind::OpenDocument => {
            ["an OpenDocument file (ods, odt)", "plik OpenDocument (ods, odt)"]
        }
        FileKind::Pdf => ["a PDF document", "dokument PDF"],
        FileKind::Rtf => ["a rich text document (rtf)", "dokument RTF"],
        FileKind::Xml => ["an XML document", "dokument XML"],
        FileKind::Sqlite => ["an SQLite database", "bazę danych SQLite"],
        FileKind::Png => ["a PNG picture", "obraz PNG"],
        FileKind::Jpeg => ["a JPEG picture", "obraz JPEG"],
        FileKind::Utf32 => ["UTF-32", "UTF-32"],
        FileKind::GitLfsPointer => ["a Git LFS pointer", "wskaźnik Git LFS"],
        FileKind::WebPage => ["a web page", "stronę internetową"],
        FileKind::Binary => ["a binary file", "plik binarny"],
    }
}

pub fn remedy(file: FileKind) -> Phrase {
    use FileKind::*;
    match file {
        Zip | Xz | Bzip2 | Zstd | SevenZip | Rar | Tar => [
            "unpack it and give the text file inside",
            "rozpakuj je i podaj plik tekstowy ze środka",
        ],
        Gzip => [
            "unpack it with gunzip and give the text file inside",
            "rozpakuj je programem gunzip i podaj plik tekstowy ze środka",
        ],
        OldOffice | Xlsx | Docx | OpenDocument | Pdf | Rtf | Xml | Sqlite => {
            ["save it as CSV or plain text", "zapisz słowa jako CSV lub zwykły tekst"]
        }
        Png | Jpeg | Binary => ["give a text file", "podaj plik tekstowy"],
        Utf32 => ["save it as UTF-8", "zapisz plik w UTF-8"],
        GitLfsPointer => {
            ["fetch the file with git lfs pull", "pobierz plik poleceniem git lfs pull"]
        }
        WebPage => [
            "download the raw file, not the page that shows it",
            "pobierz sam plik, a nie stronę, która go wyświetla",
        ],
    }
}
