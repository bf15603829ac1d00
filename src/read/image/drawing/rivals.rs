//! Doubting an answer because other views of the picture give others. An *ally* has the same route, and a *rival* has
//! another or none.

use super::blots::{band_round, point};
use super::guess::Guess;
use super::trial::Trial;
use super::views::{Round, VIEWS};
use crate::base::bitmap::Pixel;
use crate::base::notice::{Notice, notice};
use crate::read::image::backdrop::NEAR;

/// Two routes are one if the second strays from the first for no more than this share of its length, or so many corridors;
/// and if the shorter is this share of the longer.
const STRAY_SHARE: f64 = 0.1;
const STRAY_CORRIDORS: f64 = 6.0;
const AS_LONG: f64 = 0.8;
/// An answer is doubted if the views against it have this share of the votes of those for it.
const DISSENT: f64 = 0.25;
/// It is doubted if, of the views for it, those that only guess its ends have so many times the merit of the rest.
const UNSURE_TO_SURE: f64 = 1.5;
/// It is also doubted if a rival has `GREATER` times its merit, or has `LIKELY` times its merit and a maze `GREATER` times
/// as large, of which a faint part may have been lost.
const GREATER: f64 = 1.15;
const LIKELY: f64 = 0.6;
/// That there is no route is doubted if a view with this share of the merit has one.
const LEAST_MERIT: f64 = 0.3;

/// A warning about the `best` answer, if it needs one and has none.
pub(super) fn notice(best: &Trial, others: &[Trial]) -> Option<Notice> {
    let is_in_doubt = match best.route() {
        None if best.ends.is_ok() && best.fit() < 1.0 => {
            return Some(notice!(
                Doubtful,
                "no route was found, but an end that was given is not on the floor; check it"
            ));
        }
        None if best.guess.view.round != Round::Usual => true,
        None => others.iter().any(|other| other.route().is_some() && merit_beside(other, best) > LEAST_MERIT),
        Some(way) if best.is_convincing() => is_disputed(best, way, others),
        Some(_) => false,
    };
    is_in_doubt.then(|| {
        notice!(Doubtful, "another reading of the picture, as with fainter or bolder walls, gives a different answer; check it")
    })
}

/// The `way` is that of the `best`. Only the first view is believed with no other on its side.
fn is_disputed(best: &Trial, way: &[Pixel], others: &[Trial]) -> bool {
    let is_same = same_route_test(best, way);
    let (allies, rivals): (Vec<&Trial>, Vec<&Trial>) =
        others.iter().partition(|other| other.route().is_some_and(&is_same));
    let is_greater = |other: &Trial| merit_beside(other, best) > GREATER;
    let support = best.vote() + allies.iter().map(|ally| ally.vote()).sum::<f64>();
    let dissent: f64 = rivals.iter().filter(|rival| rival.route().is_some()).map(|rival| rival.vote()).sum();
    let (sure, unsure): (Vec<&Trial>, Vec<&Trial>) = allies.iter().partition(|ally| ally.has_sure_ends());
    let merit =
        |trials: &[&Trial]| trials.iter().map(|trial| trial.guess.merit_with_duplicates()).sum::<f64>();
    dissent > DISSENT * support
        || merit(&unsure) > UNSURE_TO_SURE * (merit(&sure) + merit(&[best]))
        || allies.is_empty() && best.guess.duplicates <= 0.0 && best.guess.view.prior < VIEWS[0].prior
        || unsure.iter().any(|ally| is_greater(ally))
        || rivals.iter().any(|rival| is_greater(rival) || sees_more(rival, best))
        || best.guess.view.round != Round::Usual && rivals.iter().any(|rival| goes_round(way, rival))
}

fn merit_beside(other: &Trial, best: &Trial) -> f64 {
    other.guess.merit.value / best.guess.merit.value
}

fn same_route_test(trial: &Trial, way: &[Pixel]) -> impl Fn(&[Pixel]) -> bool {
    let interior = &trial.guess.interior;
    let band = band_round(&interior.walls, way.iter().copied(), interior.half_width.saturating_mul(2));
    move |other| {
        let astray = other.iter().filter(|&&(x, y)| !band.get(x, y)).count() as f64;
        astray <= (STRAY_SHARE * other.len() as f64).min(STRAY_CORRIDORS * interior.corridor())
            && other.len().min(way.len()) as f64 >= AS_LONG * other.len().max(way.len()) as f64
    }
}

fn sees_more(other: &Trial, best: &Trial) -> bool {
    let is_likely = merit_beside(other, best) > LIKELY;
    let (other, best) = (&other.guess, &best.guess);
    is_likely
        && other.merit.length > GREATER * best.merit.length
        && other.interior.bounds.area() > GREATER * best.interior.bounds.area()
        && other.channels.has_light_walls == best.channels.has_light_walls
}

/// Whether a `way` begins and ends at the maze that a usual view found in the `other` trial, but mostly lies outside it.
/// It does so if the margin of the page was taken for a corridor.
fn goes_round(way: &[Pixel], other: &Trial) -> bool {
    let Guess { view, merit, interior, .. } = &other.guess;
    let reach = NEAR * interior.corridor();
    let near = interior.bounds.inflate(reach, reach);
    let outside = way.iter().filter(|&&(x, y)| !interior.inside.get(x, y)).count();
    // With more than two gaps, the other may have seen only a piece of the maze.
    view.round == Round::Usual
        && merit.gaps <= 2
        && [way[0], way[way.len() - 1]].into_iter().all(|end| near.contains(point(end)))
        && 2 * outside > way.len()
}
