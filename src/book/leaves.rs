//! What is on each page, in order.

use std::mem::discriminant;
use std::ops::Range;

use super::{Binding, Book, Section};

/// Pages as SVG, each with its number. The cover has none.
pub(crate) type Proofs = Vec<(Option<usize>, String)>;

/// One side of a sheet.
#[derive(Debug, Clone, PartialEq)]
pub(super) enum Leaf {
    Title,
    Copyright,
    Blank,
    /// The page in front of the section of this number.
    Divider(usize),
    Puzzles(Range<usize>),
    Answers(Range<usize>),
}

/// In a bound book each part begins on the right, and the pages come out even.
pub(super) fn leaves(book: &Book, sections: &[Section], answers_per_page: usize) -> Vec<Leaf> {
    let is_bound = matches!(book.binding, Binding::Book(_));
    let mut leaves = if is_bound { vec![Leaf::Title, Leaf::Copyright] } else { Vec::new() };
    let turn = |leaves: &mut Vec<Leaf>, is_wanted: bool| {
        leaves.extend((is_wanted && leaves.len() % 2 == 1).then_some(Leaf::Blank));
    };
    let groups = |all: Range<usize>, size: usize| {
        all.clone().step_by(size).map(move |first| first..(first + size).min(all.end))
    };
    let mut count = 0;
    for (number, section) in sections.iter().enumerate() {
        if !section.title.is_empty() {
            leaves.push(Leaf::Divider(number));
            turn(&mut leaves, is_bound || book.single_sided);
        }
        for group in groups(count..count + section.count, book.per_page) {
            leaves.push(Leaf::Puzzles(group));
            turn(&mut leaves, book.single_sided);
        }
        turn(&mut leaves, is_bound);
        count += section.count;
    }
    leaves.extend(groups(0..count, answers_per_page).filter(|_| book.answers).map(Leaf::Answers));
    turn(&mut leaves, is_bound);
    leaves
}

/// Whether a preview shows the page at `index`: the first few, and the first and last of each run of one kind.
pub(super) fn is_sample(leaves: &[Leaf], index: usize) -> bool {
    const FIRST_FEW: usize = 6;
    let differs =
        |other: Option<&Leaf>| other.is_none_or(|other| discriminant(other) != discriminant(&leaves[index]));
    let is_printed = |leaf: &&Leaf| **leaf != Leaf::Blank;
    is_printed(&&leaves[index])
        && (index < FIRST_FEW
            || differs(leaves[..index].iter().rfind(is_printed))
            || differs(leaves[index + 1..].iter().find(is_printed)))
}
