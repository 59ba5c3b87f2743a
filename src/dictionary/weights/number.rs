//! Numbers as people and spreadsheets write them: `0,5`, `1e-7`, `1 234`, `1.234,5`, `12%`.

/// What may stand before the decimals, or else between thousands.
const MARKS: [char; 2] = ['.', ','];
/// What only ever stands between thousands.
const THOUSANDS_MARKS: [char; 7] = [' ', '\u{a0}', '\u{202f}', '\u{2009}', '\'', '’', '_'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Missing,
    NotANumber,
    Negative,
    Ambiguous,
}

/// A number that is not negative, before the rest of its column has been seen.
pub struct Number {
    /// Its value with each of the `MARKS` before the decimals. At least one is there.
    readings: [Option<f64>; 2],
    /// Which of the `MARKS` it has.
    has_mark: [bool; 2],
}

/// What the numbers that can be read in one way only show of the `MARKS`.
#[derive(Default)]
pub struct Notation {
    is_decimal: [bool; 2],
    is_thousands: [bool; 2],
    /// Whether any number but 0 can be read in one way only.
    has_scale: bool,
}

impl Number {
    pub fn parse(text: &str) -> Result<Number, Fault> {
        let (text, divisor) = text.strip_suffix('%').map_or((text, 1.0), |rest| (rest, 100.0));
        let digits = text.strip_prefix(['+', '-', '−', '–']).unwrap_or(text).trim();
        let readings =
            [0, 1].map(|mark| Some(read(digits, MARKS[mark], MARKS[1 - mark])? / divisor));
        match readings[0].or(readings[1]) {
            None if digits.is_empty() => Err(Fault::Missing),
            None => Err(Fault::NotANumber),
            Some(value) if value > 0.0 && text.starts_with(['-', '−', '–']) => {
                Err(Fault::Negative)
            }
            Some(_) => Ok(Number { readings, has_mark: MARKS.map(|mark| digits.contains(mark)) }),
        }
    }

    pub fn value(&self, notation: &Notation) -> Result<f64, Fault> {
        if let Some(value) = self.only_reading() {
            return Ok(value);
        }
        // It has one mark and three digits after it.
        let (mark, other) = if self.has_mark[0] { (0, 1) } else { (1, 0) };
        let is_decimal = match (notation.is_decimal[mark], notation.is_thousands[mark]) {
            (true, false) => true,
            (false, true) => false,
            // Where all are written so, either reading gives the same proportions.
            (false, false) if !notation.has_scale => true,
            (false, false) if MARKS[mark] == '.' && !notation.is_decimal[other] => true,
            _ => return Err(Fault::Ambiguous),
        };
        self.readings[if is_decimal { mark } else { other }].ok_or(Fault::NotANumber)
    }

    fn only_reading(&self) -> Option<f64> {
        match self.readings {
            [Some(one), Some(other)] if one != other => None,
            [one, other] => one.or(other),
        }
    }
}

impl Notation {
    pub fn of<'a>(numbers: impl Iterator<Item = &'a Number>) -> Self {
        let mut notation = Notation::default();
        for number in numbers {
            let Some(value) = number.only_reading() else { continue };
            notation.has_scale |= value > 0.0;
            for mark in (0..MARKS.len()).filter(|&mark| number.has_mark[mark]) {
                notation.is_decimal[mark] |= number.readings[mark].is_some();
                notation.is_thousands[mark] |= number.readings[mark].is_none();
            }
        }
        notation
    }
}

/// The value of an unsigned number, if it is well formed with these two marks.
fn read(text: &str, decimal: char, thousands: char) -> Option<f64> {
    // Most tables hold plain counts.
    if text.bytes().all(|byte| byte.is_ascii_digit())
        && let Ok(count) = text.parse::<u32>()
    {
        return Some(count.into());
    }
    let (mantissa, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, decimals) = mantissa.split_once(decimal).unwrap_or((mantissa, ""));
    let groups: Vec<&str> =
        whole.split(|c: char| c == thousands || THOUSANDS_MARKS.contains(&c)).collect();
    let is_grouped = match &groups[..] {
        [first, rest @ ..] if !rest.is_empty() => {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && rest.iter().all(|group| group.len() == 3)
                && mantissa == text
        }
        _ => true,
    };
    let whole = groups.concat();
    let has_only_digits = whole.bytes().chain(decimals.bytes()).all(|byte| byte.is_ascii_digit());
    let value = format!("{whole}.{decimals}e{exponent}").parse::<f64>().ok();
    value.filter(|value| is_grouped && has_only_digits && value.is_finite())
}
