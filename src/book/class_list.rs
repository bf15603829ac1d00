//! The names of a class, as they are typed or as a spreadsheet saves them.

use std::io::Read;

use super::list_file::{MAX_PUZZLES, too_many};
use crate::base::error::{Result, invalid};
use crate::base::message::{literal, quoted};
use crate::base::notice::{Noted, notice};
use crate::media::spreadsheet;

/// Headings, in lower case and without spaces or marks.
const FIRST_NAME: &str = "firstname firstnames first givenname forename preferredname nickname vorname prénom prenom voornaam roepnaam";
const WHOLE_NAME: &str = "name names fullname student students studentname pupil pupils child children childsname nombre nombres alumno alumnos nome nomi nomes naam namen nom noms élève élèves schüler leerling";
const LAST_NAME: &str = "lastname last surname familyname apellido apellidos nachname familienname nomdefamille cognome sobrenome apelido achternaam";
/// A title may stand above the headings.
const ROWS_TO_SEARCH: usize = 3;

/// The names, and notices on what was taken where that was a choice.
pub(crate) fn read(input: impl Read) -> Result<Noted<Vec<String>>> {
    let mut rows: Vec<Vec<String>> = spreadsheet::rows(input)?.into_iter().map(|(_, cells)| cells).collect();
    rows.retain(|cells| cells[0] != "#" && !cells[0].starts_with("# ") || is_headings(cells));
    let mut notices = Vec::new();
    let mut say = |what: String| notices.push(notice!(Assumed, "{}", literal(what)).about("names"));
    let headings = rows.iter().take(ROWS_TO_SEARCH).position(|cells| is_headings(cells));
    let headings: Vec<String> = headings.and_then(|row| rows.drain(..=row).next_back()).unwrap_or_default();

    // Numbers, dates and addresses are not names.
    let is_name = |cell: &String| cell.contains(char::is_alphabetic) && !cell.contains('@');
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let has_names = |&column: &usize| {
        2 * rows.iter().filter(|cells| cells.get(column).is_some_and(is_name)).count() > rows.len()
    };
    let columns: Vec<usize> = (0..width).filter(has_names).take(2).collect();
    let headed = |words: &str| headings.iter().position(|heading| is_among(heading, words));
    let column = headed(FIRST_NAME).or(headed(WHOLE_NAME)).or(columns.first().copied()).unwrap_or(0);
    let other = headed(LAST_NAME)
        .or(columns.iter().copied().find(|&other| other != column))
        .filter(|&other| other != column);
    match headings.get(column) {
        Some(heading) => say(format!("the names were taken from under the heading {}", quoted(heading))),
        None if width > 1 => say(format!(
            "the list has no headings, so the names were taken from column {}; to take another, head it 'First name'",
            column + 1
        )),
        None => {}
    }

    let mut people = Vec::new();
    let mut turned = None;
    for cells in &rows {
        let family = other.and_then(|other| cells.get(other)).map_or("", String::as_str);
        let Some(name) = cells
            .get(column)
            .map(String::as_str)
            .filter(|name| !name.is_empty())
            .or((!family.is_empty()).then_some(family))
        else {
            continue;
        };
        let parts = name.split_once(',').filter(|(_, first)| !first.trim().is_empty());
        turned = turned.or(parts.map(|(_, first)| (name, first.trim())));
        people.push(parts.map_or((name, family), |(last, first)| (first.trim(), last.trim())));
    }
    if let Some((whole, first)) = turned {
        say(format!(
            "in a name with a comma, the first name was taken to come second: {} for {}",
            quoted(first),
            quoted(whole)
        ));
    }
    if people.is_empty() {
        return Err(invalid!("there are no names in this; give one on each line"));
    } else if people.len() > MAX_PUZZLES {
        return Err(too_many());
    }
    // Children who share a first name are told apart by as few letters of the last as will do.
    let shown = |&(first, last): &(&str, &str)| {
        let namesakes = people.iter().filter(|other| other.0 == first && other.1 != last);
        let shared = namesakes
            .map(|other| last.chars().zip(other.1.chars()).take_while(|(a, b)| a == b).count())
            .max();
        let initials: String = last.chars().take(shared.map_or(0, |shared| shared + 1)).collect();
        format!("{first} {initials}").trim_end().to_owned()
    };
    Ok((people.iter().map(shown).collect(), notices))
}

fn is_headings(cells: &[String]) -> bool {
    cells.iter().any(|cell| [FIRST_NAME, WHOLE_NAME, LAST_NAME].iter().any(|words| is_among(cell, words)))
}

fn is_among(heading: &str, words: &str) -> bool {
    let plain: String = heading.to_lowercase().chars().filter(|letter| letter.is_alphabetic()).collect();
    words.split(' ').any(|word| word == plain)
}
