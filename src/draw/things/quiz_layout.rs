//! Fitting a quiz's words into its cells, in type as large as can be. Lengths are in cells.

use std::collections::BTreeMap;

use kurbo::{Affine, BezPath, Size};

use super::questions::Questions;
use crate::base::error::{Result, invalid};
use crate::base::message::quoted;
use crate::base::rng::Stream;
use crate::draw::Paper;

/// In points: the least type on paper, and what a sheet's margins, arrows and title take of it.
pub(crate) const LEAST_TYPE: f64 = 11.0;
const ROUND_A_QUIZ: Size = Size::new(130.0, 190.0);
/// The columns and rows that a quiz is given, if its questions are enough and fit.
const SIZES: [(u32, u32); 9] = [(4, 5), (4, 4), (3, 5), (3, 4), (4, 3), (3, 3), (2, 3), (3, 2), (2, 2)];

/// The largest and the smallest type, and the factor by which each try shrinks it.
const EMS: [f64; 2] = [0.16, 0.035];
const SHRINK: f64 = 0.96;
/// In ems: from one line to the next, from the baseline to the middle of a figure, and the space round the words.
const LEADING: f64 = 1.2;
const MIDDLE: f64 = 0.365;
const PADDING: Size = Size::new(0.7, 0.45);
/// An answer is on one line if it is no wider than so many ems.
const SHORT_ANSWER: f64 = 3.5;
/// What is left to see of a join on either side of its answer.
const LEAD: f64 = 0.035;
const LARGEST_BOX: Size = Size::new(0.66, 0.5);

pub(crate) struct QuizLayout {
    /// The size of the type.
    pub em: f64,
    pub question_box: Size,
    pub answer_box: Size,
    /// Of each question and then of each answer, centred on the origin.
    outlines: [BTreeMap<String, BezPath>; 2],
}

/// The sizes alone, and how many ems wide a line of a question and of an answer may be.
struct Fit {
    em: f64,
    boxes: [Size; 2],
    lines: [f64; 2],
}

/// A text, as its words with their widths in ems.
type Words<'a> = Vec<(&'a str, f64)>;

impl QuizLayout {
    /// `texts` are the questions, and the answers.
    pub(super) fn new(texts: &[Vec<&str>; 2]) -> Result<Self> {
        let words = [measured(&texts[0])?, measured(&texts[1])?];
        let Fit { em, boxes: [question_box, answer_box], lines } = fit(&words).ok_or_else(|| {
            let longest = texts.concat().into_iter().max_by_key(|text| text.len()).unwrap_or_default();
            invalid!("{} is too long for a box; shorten it", quoted(longest))
        })?;
        let outlines = |kind: usize| {
            let outline = |(text, words): (&&str, &Words)| {
                Ok(((*text).to_owned(), Affine::scale(em) * block(&wrapped(words, lines[kind]))?))
            };
            texts[kind].iter().zip(&words[kind]).map(outline).collect::<Result<_>>()
        };
        Ok(Self { em, question_box, answer_box, outlines: [outlines(0)?, outlines(1)?] })
    }

    /// Leaves the boxes empty.
    pub fn clear(&mut self) {
        self.outlines = Default::default();
    }

    pub fn question(&self, text: &str) -> Option<&BezPath> {
        self.outlines[0].get(text)
    }

    pub fn answer(&self, text: &str) -> Option<&BezPath> {
        self.outlines[1].get(text)
    }
}

impl Questions {
    pub(crate) fn size_on(&self, paper: Paper) -> Result<crate::grid::Size> {
        self.size_within(paper.size() - ROUND_A_QUIZ, LEAST_TYPE)
    }

    /// The largest usual size for which there are enough of them, and at which any has type of `least` points in this `room`.
    pub(crate) fn size_within(&self, room: Size, least: f64) -> Result<crate::grid::Size> {
        let deck = self.deck(SIZES.len(), &mut Stream(0).rng());
        let questions: Vec<&str> = deck.iter().map(|question| question.text.as_str()).collect();
        let answers = deck.iter().flat_map(|question| question.mistakes.iter().chain([&question.answer]));
        let em = fit(&[measured(&questions)?, measured(&answers.map(String::as_str).collect::<Vec<_>>())?])
            .map_or(0.0, |fit| fit.em);
        let suits = |&(columns, rows): &(u32, u32)| {
            let cell = (room.width / f64::from(columns)).min(room.height / f64::from(rows));
            em * cell >= least.max(LEAST_TYPE) && (columns * rows - 1) as usize <= self.count()
        };
        Ok(SIZES.into_iter().find(suits).unwrap_or(SIZES[SIZES.len() - 1]).into())
    }
}

fn fit([questions, answers]: &[Vec<Words>; 2]) -> Option<Fit> {
    let widest = |texts: &[Words]| texts.iter().flatten().map(|word| word.1).fold(0.0, f64::max);
    let extent = |texts: &[Words], line: f64| {
        let sizes = texts.iter().map(|words| wrapped(words, line)).map(|lines| {
            Size::new(lines.iter().map(|line| line.1).fold(0.0, f64::max), LEADING * lines.len() as f64)
        });
        sizes.fold(Size::new(1.0, 0.0), Size::max) + PADDING
    };
    let answer_line = widest(answers).max(SHORT_ANSWER);
    let answer = extent(answers, answer_line);
    let ems = std::iter::successors(Some(EMS[0]), |em| Some(em * SHRINK)).take_while(|&em| em > EMS[1]);
    ems.into_iter().find_map(|em| {
        let room = Size::new(1.0 - 2.0 * LEAD, 1.0 - 2.0 * LEAD) - answer * em;
        let line = room.width / em - PADDING.width;
        let needed = extent(questions, line) * em;
        // A sum is not broken over two lines.
        let is_whole = |words: &Words| {
            words.iter().any(|word| word.0.contains(char::is_alphabetic)) || wrapped(words, line).len() == 1
        };
        (needed.width <= room.width && needed.height <= room.height && questions.iter().all(is_whole)).then(
            || Fit {
                em,
                boxes: [room.min(LARGEST_BOX).max(needed), answer * em],
                lines: [line, answer_line],
            },
        )
    })
}

/// The lines of a text, each with its width. A word that is wider than `room` has a line of its own.
fn wrapped(words: &Words, room: f64) -> Vec<(String, f64)> {
    const SPACE: f64 = 0.32;
    let mut lines: Vec<(String, f64)> = Vec::new();
    for &(word, width) in words {
        match lines.last_mut().filter(|line| line.1 + SPACE + width <= room) {
            Some(line) => *line = (format!("{} {word}", line.0), line.1 + SPACE + width),
            None => lines.push((word.to_owned(), width)),
        }
    }
    lines
}

fn measured<'a>(texts: &[&'a str]) -> Result<Vec<Words<'a>>> {
    let words = |text: &&'a str| text.split(' ').map(|word| Ok((word, font::width(word)?))).collect();
    texts.iter().map(words).collect()
}

/// The outline of some lines, centred on the origin.
fn block(lines: &[(String, f64)]) -> Result<BezPath> {
    let mut path = BezPath::new();
    for (index, (line, _)) in lines.iter().enumerate() {
        let baseline = MIDDLE + LEADING * (index as f64 - (lines.len() - 1) as f64 / 2.0);
        path.extend(Affine::translate((0.0, baseline)) * font::outline(line)?);
    }
    Ok(path)
}

#[cfg(feature = "masks")]
mod font {
    use crate::base::error::Result;
    use crate::media::fonts::{Face, Fonts};

    pub fn width(word: &str) -> Result<f64> {
        Ok(Fonts::default().line(word, Face::Regular)?.width)
    }

    pub fn outline(line: &str) -> Result<kurbo::BezPath> {
        Fonts::default().line(line, Face::Regular)?.outline()
    }
}

#[cfg(not(feature = "masks"))]
mod font {
    use crate::base::error::{Error, Result};

    pub fn width(_word: &str) -> Result<f64> {
        Err(Error::left_out("a quiz", "masks"))
    }

    pub fn outline(line: &str) -> Result<kurbo::BezPath> {
        width(line).map(|_| kurbo::BezPath::new())
    }
}
