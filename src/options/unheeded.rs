//! Notices on the options of a look that make no difference to what is written.

use crate::base::message::in_backticks;
use crate::base::names::listed;
use crate::base::notice::{Notice, notice};
use crate::draw::Style;
use crate::draw::look::{Feature, LOOK, LookOption, Showing};
use crate::maze::Maze;
use crate::saved::Look;
use crate::write::Format;
use crate::write::output::Output;

/// What is to be written, and in what style.
pub(super) struct Heeding<'a> {
    pub outputs: &'a [Output],
    pub style: &'a Style,
    /// The options that were given. Any others in the style were saved with the puzzle.
    pub given: &'a Look,
}

impl Heeding<'_> {
    /// A notice for each option that none of the outputs can show, and one for all the saved options that they lose.
    pub fn unshown(&self, has_route: bool) -> Vec<Notice> {
        let outputs = listed(self.outputs);
        let (given, saved): (Vec<_>, Vec<_>) = self
            .in_force()
            .filter(|option| !self.can_show(option.needs))
            // The paper decides a portrait's size.
            .filter(|option| option.row.name != "paper" || self.style.portrait.is_none())
            .partition(|option| self.is_given(option));
        let unshown = |name: &'static str, needs: Feature| {
            notice!(Unheeded, "`{name}` does not show in {outputs}, only in {}", Format::that_show(&[needs]))
                .about(name)
        };
        let mut notices: Vec<Notice> =
            given.into_iter().map(|option| unshown(option.row.name, option.needs)).collect();
        notices.extend(
            (has_route && !self.can_show(Feature::Route)).then(|| unshown("solution", Feature::Route)),
        );
        // The artwork goes with the style, which is named.
        let lost: Vec<String> = saved
            .iter()
            .map(|option| option.row.name)
            .filter(|&name| name != "artwork")
            .map(in_backticks)
            .collect();
        if !lost.is_empty() && !self.outputs.iter().any(|output| output.traits().holds_puzzle) {
            notices.push(
                notice!(Unheeded, "{outputs} cannot show the puzzle's own {}", listed(lost)).about("no-look"),
            );
        }
        notices
    }

    /// A notice for each option that was given and could be shown, but does nothing for this `maze`.
    pub fn idle(&self, maze: &Maze, has_overlay: bool) -> Vec<Notice> {
        let idle = |option: &LookOption| {
            let able = self.outputs.iter().filter(|output| output.shows(option.needs));
            let reason = |output: &Output| {
                (option.idle)(&Showing {
                    maze,
                    style: self.style,
                    has_overlay,
                    features: output.traits().shows,
                })
            };
            let reason = able.map(reason).collect::<Option<Vec<_>>>()?.pop()?;
            Some(notice!(Unheeded, "`{}` {reason}", option.row.name).about(option.row.name))
        };
        self.in_force().filter(|option| self.is_given(option)).filter_map(idle).collect()
    }

    /// The options that are not at their defaults.
    fn in_force(&self) -> impl Iterator<Item = &'static LookOption> {
        // A style at true size has a cell size, whether or not one was ever given.
        let is_implied =
            |option: &LookOption| option.needs == Feature::CellSize && self.style.cell_size.is_none();
        LOOK.iter().filter(move |option| (option.get)(self.style).is_some() && !is_implied(option))
    }

    fn is_given(&self, option: &LookOption) -> bool {
        self.given.get(option.row.name).is_some()
    }

    fn can_show(&self, feature: Feature) -> bool {
        self.outputs.iter().any(|output| output.shows(feature))
    }
}
