//! The rows of a CSV, as spreadsheets save it: with commas, semicolons or tabs.

use std::cmp::Reverse;
use std::io::Read;

use super::decode::{self, Content};
use super::font::composed;
use crate::base::error::{Result, invalid, too_large};

const MAX_BYTES: usize = 1 << 20;
/// The rarer in text comes first, and wins a tie.
const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

/// The cells of a row, with its number in the file.
pub(crate) type NumberedRow = (usize, Vec<String>);

/// Each row that is not blank, from the first column that is not.
pub(crate) fn rows(input: impl Read) -> Result<Vec<NumberedRow>> {
    let bytes = decode::read_all(input.take(MAX_BYTES as u64 + 1))?;
    if bytes.len() > MAX_BYTES {
        return Err(too_large!("the table is past the limit of 1 MiB; give fewer rows"));
    }
    let Ok(Content::Text(text)) = decode::content(&bytes) else {
        return Err(invalid!("this is not a table in text; save it from the spreadsheet as CSV UTF-8"));
    };
    let tables = DELIMITERS.map(|delimiter| split(&text, delimiter));
    let with_columns = |table: &Vec<NumberedRow>| table.iter().filter(|(_, cells)| cells.len() > 1).count();
    // With one column, the right delimiter is the one that leaves the least text: "Ann," is a name and an empty cell.
    let letters =
        |table: &Vec<NumberedRow>| table.iter().flat_map(|row| &row.1).map(String::len).sum::<usize>();
    let merit = |table: &Vec<NumberedRow>| match with_columns(table) {
        0 => (0, Reverse(letters(table))),
        rows => (rows, Reverse(0)),
    };
    let mut rows = tables.into_iter().rev().max_by_key(merit).unwrap_or_default();
    if let Some((number, _)) =
        rows.iter().find(|(_, cells)| cells.concat().contains(char::REPLACEMENT_CHARACTER))
    {
        return Err(invalid!("row {number} is not in UTF-8; save the table as CSV UTF-8"));
    }
    rows.retain(|(number, cells)| *number > 1 || !cells[0].starts_with("sep="));
    let blank = rows
        .iter()
        .filter_map(|(_, cells)| cells.iter().position(|cell| !cell.is_empty()))
        .min()
        .unwrap_or(0);
    Ok(rows.into_iter().map(|(number, mut cells)| (number, cells.split_off(blank))).collect())
}

/// Empty cells at the end of a row are dropped.
fn split(text: &str, delimiter: u8) -> Vec<NumberedRow> {
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let cells = |record: csv::StringRecord| {
        let mut cells: Vec<String> = record.iter().map(|cell| composed(cell.trim())).collect();
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        cells
    };
    (1..).zip(reader.into_records().flatten().map(cells)).filter(|(_, cells)| !cells.is_empty()).collect()
}
