//! The options that were given, checked against the table.

use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::str::FromStr;

use super::{Group, Kind, Repeat, Row, TABLE, rows};
use crate::base::error::{Blame, Checked, Error, Result, invalid, quoted};
use crate::base::names::{self, listed};
use crate::mask::Silhouette;

/// What differs between the command, a query and a binding.
pub trait FrontEnd {
    /// How its users write the option `name`.
    fn spell(&self, name: &str) -> String;

    /// Opens a file that an option names.
    ///
    /// # Errors
    /// If there is none of that name.
    fn open(&self, name: &OsStr) -> Result<Box<dyn Read + '_>>;

    /// Whether there is a file of this name, which then wins over a built-in picture.
    fn has_file(&self, name: &OsStr) -> bool;

    /// Whether an empty value counts as none, and an option that does nothing gets a notice and not a
    /// refusal. A form sends every field.
    fn is_forgiving(&self) -> bool {
        false
    }
}

/// Options and their values. Every error of a method here names the option that is to blame.
pub struct Options<'a> {
    pub(super) front: &'a dyn FrontEnd,
    given: Vec<(&'static Row, OsString)>,
    /// About the options that were forgiven.
    pub(super) notices: Vec<String>,
    /// Kept, since a file such as standard input can be read only once.
    pub(super) silhouettes: std::cell::OnceCell<Vec<Silhouette>>,
    #[cfg(feature = "masks")]
    font: std::cell::OnceCell<Option<crate::media::font::Font>>,
}

#[expect(clippy::missing_errors_doc, reason = "each fails on a value that does not parse")]
impl<'a> Options<'a> {
    /// Takes `pairs` of a name, as `front` spells it, and a value. They must be options of the `groups`.
    pub fn parse(
        groups: &[Group],
        pairs: impl IntoIterator<Item = (String, OsString)>,
        front: &'a dyn FrontEnd,
    ) -> Checked<Self> {
        let known: Vec<&Row> = groups.iter().flat_map(|&group| rows(group)).collect();
        let mut options = Self {
            front,
            given: Vec::new(),
            notices: Vec::new(),
            silhouettes: std::cell::OnceCell::new(),
            #[cfg(feature = "masks")]
            font: std::cell::OnceCell::new(),
        };
        for (name, value) in pairs {
            options.add(look_up(&known, &name, front)?, value)?;
        }
        for row in known.iter().filter(|row| options.has(row.name)).collect::<Vec<_>>() {
            let name = front.spell(row.name);
            if let Some(other) = row.excludes.iter().find(|other| options.has(other)) {
                return Err(invalid!("{name} cannot go with {}; give one of them", front.spell(other))
                    .blame(row.name));
            }
            if !row.needs.is_empty() && !row.needs.iter().any(|other| options.has(other)) {
                let offered = row.needs.iter().filter(|&&other| known.iter().any(|row| row.name == other));
                let others = listed(offered.map(|other| front.spell(other)));
                let notice = options
                    .forgive(row.name, format!("{name} needs {others}; give that too, or leave it out"))?;
                options.notices.push(notice);
            }
        }
        Ok(options)
    }

    fn add(&mut self, row: &'static Row, value: OsString) -> Checked {
        if row.repeat == Repeat::Never {
            self.given.retain(|(earlier, _)| earlier.name != row.name);
        }
        match (row.kind, value.to_str()) {
            // A form sends its empty boxes too.
            (_, Some(text))
                if self.front.is_forgiving()
                    && text.trim().is_empty()
                    && !matches!(row.kind, Kind::Switch) => {}
            (Kind::File | Kind::Picture, Some("")) => {
                return Err(invalid!("the name of the file is empty; give one").blame(row.name));
            }
            (Kind::Switch, Some("0" | "false")) => {}
            (Kind::Switch, Some("" | "1" | "true" | "on")) | (Kind::File | Kind::Picture, None) => {
                self.given.push((row, value));
            }
            (Kind::Switch, Some(other)) => {
                return Err(invalid!("{} is not on or off; use 1 or 0", quoted(other)).blame(row.name));
            }
            (_, Some(list)) if row.repeat == Repeat::List => {
                self.given.extend(list.split(',').map(|item| (row, item.into())));
            }
            (_, Some(_)) => self.given.push((row, value)),
            (_, None) => return Err(invalid!("this is not valid Unicode; type it again").blame(row.name)),
        }
        Ok(())
    }

    /// Gives back the `cause` for which an option does nothing, as a notice; or refuses the option.
    pub(super) fn forgive(&self, name: &'static str, cause: String) -> Checked<String> {
        if self.front.is_forgiving() { Ok(cause) } else { Err(Error::Invalid(cause).blame(name)) }
    }

    fn entries(&self, name: &'static str) -> impl Iterator<Item = &(&'static Row, OsString)> {
        debug_assert!(
            TABLE.iter().flat_map(|(_, rows)| *rows).any(|row| row.name == name),
            "{name} is no option"
        );
        self.given.iter().filter(move |(row, _)| row.name == name)
    }

    /// Whether the option was given; for a switch, whether it is on.
    pub fn has(&self, name: &'static str) -> bool {
        self.entries(name).next().is_some()
    }

    /// The value as it was typed.
    pub fn text(&self, name: &'static str) -> Option<&str> {
        self.entries(name).next().and_then(|(_, value)| value.to_str())
    }

    /// Every value as it was typed.
    pub(super) fn texts(&self, name: &'static str) -> impl Iterator<Item = &str> {
        self.entries(name).filter_map(|(_, value)| value.to_str())
    }

    /// What was given of these `groups`.
    #[cfg(feature = "pdf")]
    pub(super) fn given_of(&self, groups: &[Group]) -> Vec<(&'static str, String)> {
        let is_of =
            |row: &Row| groups.iter().flat_map(|&group| rows(group)).any(|each| each.name == row.name);
        self.given
            .iter()
            .filter(|(row, _)| is_of(row))
            .map(|(row, value)| (row.name, value.to_string_lossy().into_owned()))
            .collect()
    }

    /// These options, and those of the `defaults` that are of the `groups` and are neither given nor ruled out.
    #[cfg(feature = "pdf")]
    pub(super) fn with_defaults(&self, groups: &[Group], defaults: &[(String, String)]) -> Result<Self> {
        let mut all = Self {
            given: Vec::new(),
            notices: self.notices.clone(),
            silhouettes: self.silhouettes.clone(),
            font: self.font.clone(),
            ..*self
        };
        for (name, value) in defaults {
            let row = groups.iter().flat_map(|&group| rows(group)).find(|row| row.name == name);
            let row = row
                .ok_or_else(|| invalid!("the manifest has the unknown option {}; remove it", quoted(name)))?;
            let rules_out = |(given, _): &(&Row, OsString)| {
                given.name == row.name && row.repeat == Repeat::Never
                    || given.excludes.contains(&row.name)
                    || row.excludes.contains(&given.name)
            };
            if !self.given.iter().any(rules_out) {
                all.add(row, value.into())?;
            }
        }
        all.given.extend(self.given.iter().cloned());
        Ok(all)
    }

    /// The value, in one of the library's types.
    pub fn value<T: FromStr<Err = Error>>(&self, name: &'static str) -> Checked<Option<T>> {
        Ok(self.values(name)?.pop())
    }

    pub(crate) fn values<T: FromStr<Err = Error>>(&self, name: &'static str) -> Checked<Vec<T>> {
        self.entries(name).map(|(_, value)| value.to_string_lossy().parse().blame(name)).collect()
    }

    pub(super) fn number<T: FromStr>(&self, name: &'static str) -> Checked<Option<T>> {
        let parse = |(row, value): &(&Row, OsString)| {
            let (text, is_whole) = (value.to_string_lossy(), matches!(row.kind, Kind::Whole(_)));
            let wanted =
                if is_whole { "a small whole number that is not negative" } else { "a plain number" };
            text.trim()
                .parse()
                .map_err(|_| invalid!("the {name} is {}; use {wanted}", quoted(&text)).blame(name))
        };
        self.entries(name).next().map(parse).transpose()
    }

    /// What `read` makes of each file that the option names.
    #[cfg(feature = "masks")]
    pub(crate) fn files<T>(
        &self,
        name: &'static str,
        read: impl Fn(&mut dyn Read) -> Result<T>,
    ) -> Checked<Vec<T>> {
        let read = |file: &OsStr| read(&mut self.front.open(file)?).map_err(|error| error.at(file.display()));
        self.entries(name).map(|(_, file)| read(file).blame(name)).collect()
    }

    /// Each picture that the option names: a file, or else a built-in one.
    #[cfg(feature = "masks")]
    pub(super) fn pictures<T>(
        &self,
        name: &'static str,
        read: impl Fn(&mut dyn Read) -> Result<T>,
        built_in: impl Fn(&str) -> Result<T>,
    ) -> Checked<Vec<T>> {
        let picture = |given: &OsStr| match given
            .to_str()
            .filter(|text| !text.contains(['.', '/', '\\']) && !self.front.has_file(given))
        {
            Some(text) => built_in(text),
            None => read(&mut self.front.open(given)?).map_err(|error| error.at(given.display())),
        };
        self.entries(name).map(|(_, given)| picture(given).blame(name)).collect()
    }

    #[cfg(feature = "masks")]
    pub(super) fn font(&self) -> Checked<Option<&crate::media::font::Font>> {
        if self.font.get().is_none() {
            let font = self.files("font", crate::media::font::Font::read)?.pop();
            self.font.get_or_init(|| font);
        }
        Ok(self.font.get().and_then(Option::as_ref))
    }
}

pub(crate) fn look_up(known: &[&'static Row], given: &str, front: &dyn FrontEnd) -> Result<&'static Row> {
    let is_meant = |row: &Row| [row.name].iter().chain(row.aliases).any(|name| front.spell(name) == given);
    if let Some(row) = known.iter().find(|row| is_meant(row)) {
        return Ok(row);
    }
    let spelled: Vec<String> = known.iter().map(|row| front.spell(row.name)).collect();
    let spelled: Vec<&str> = spelled.iter().map(String::as_str).collect();
    let choices: Vec<_> = spelled.iter().map(|name| (name, std::slice::from_ref(name))).collect();
    let meant = names::find("option", given, &choices)?;
    Err(invalid!("unknown option {}; spell it '{meant}'", quoted(given)))
}
