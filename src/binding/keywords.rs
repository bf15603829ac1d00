//! A function's keyword arguments as a front end.

use std::ffi::{OsStr, OsString};
use std::io::Read;
use std::path::Path;

use serde_json::{Map, Value};

use crate::base::error::{Blame, Result, invalid};
use crate::base::message::literal;
use crate::base::option::{Kind, Repeat, Row};
use crate::options::{Call, FrontEnd, Options, look_up};

/// What differs between one language and another.
#[derive(Clone, Copy)]
pub struct Host {
    /// How its users write an option's name.
    pub spell: fn(&str) -> String,
    /// Opens a path.
    pub open: fn(&Path) -> Result<Box<dyn Read>>,
    /// Whether there is a file at a path.
    pub has_file: fn(&Path) -> bool,
}

/// `cell-size` as `cell_size`.
pub fn snake_case(name: &str) -> String {
    name.replace('-', "_")
}

/// `cell-size` as `cellSize`.
pub fn camel_case(name: &str) -> String {
    let capital = |(index, word): (usize, &str)| match word.split_at_checked(1) {
        Some((first, rest)) if index > 0 => first.to_ascii_uppercase() + rest,
        _ => word.to_owned(),
    };
    name.split('-').enumerate().map(capital).collect()
}

/// The options of one call.
pub struct Keywords {
    host: Host,
    given: Map<String, Value>,
    files: Vec<Vec<u8>>,
    /// The paths that have been opened.
    #[cfg(feature = "cli")]
    pub(super) guard: crate::disk::Guard,
}

impl Keywords {
    /// `json` is an object of names and values. Numbers come as text, so that none is rounded. The value
    /// `<bytes 0>` names the first of the `files`.
    ///
    /// # Errors
    /// If `json` is not an object.
    pub fn new(host: Host, json: &str, files: Vec<Vec<u8>>) -> Result<Self> {
        let given = serde_json::from_str(json).map_err(|_| {
            invalid!("the options must be an object of names and values, whose text is valid Unicode")
        })?;
        #[cfg(feature = "cli")]
        crate::disk::use_system_fonts();
        Ok(Self {
            host,
            given,
            files,
            #[cfg(feature = "cli")]
            guard: crate::disk::Guard::default(),
        })
    }

    pub(super) fn options(&self, call: Call) -> Result<Options<'_>> {
        let known = call.rows();
        let mut pairs = Vec::new();
        for (name, value) in &self.given {
            let row = look_up(&known, name, self)?;
            let texts = texts(row, value).ok_or_else(|| {
                invalid!("{name} cannot be {}; give one value, as it would be typed", literal(value))
            });
            pairs.extend(texts.blame(row.name)?.into_iter().map(|text| (name.clone(), OsString::from(text))));
        }
        Options::parse(call, pairs, self)
    }

    fn file(&self, name: &OsStr) -> Option<&[u8]> {
        let number: usize = name.to_str()?.strip_prefix("<bytes ")?.strip_suffix('>')?.parse().ok()?;
        self.files.get(number).map(Vec::as_slice)
    }
}

/// What would be typed for each time that the option is given. `None` if the value has the wrong form.
fn texts(row: &Row, value: &Value) -> Option<Vec<String>> {
    match value {
        Value::Null => Some(Vec::new()),
        _ if row.repeat == Repeat::Never => Some(vec![text(row, value)?]),
        Value::Array(items) => text(row, value)
            .map_or_else(|| items.iter().map(|item| text(row, item)).collect(), |one| Some(vec![one])),
        Value::Object(pairs) => {
            pairs.iter().map(|(key, item)| Some(format!("{key}={}", item.as_str()?))).collect()
        }
        _ => Some(vec![text(row, value)?]),
    }
}

/// One value, which may come in parts: `[24, 16]` for `24x16`.
fn text(row: &Row, value: &Value) -> Option<String> {
    let joiner = if let Kind::Parts(_, joiner) = row.kind { Some(joiner) } else { None };
    match (value, joiner) {
        (Value::String(text), _) => Some(text.clone()),
        (Value::Bool(is_on), _) if matches!(row.kind, Kind::Switch) => Some(is_on.to_string()),
        (Value::Array(parts), Some(joiner)) if !parts.is_empty() => {
            let parts = parts.iter().map(|part| {
                part.as_str().or(part.as_null().map(|()| "")).filter(|part| !part.contains(joiner))
            });
            Some(parts.collect::<Option<Vec<_>>>()?.join(joiner))
        }
        _ => None,
    }
}

impl FrontEnd for Keywords {
    fn spell(&self, name: &str) -> String {
        (self.host.spell)(name)
    }

    fn open(&self, name: &OsStr) -> Result<Box<dyn Read + '_>> {
        if let Some(bytes) = self.file(name) {
            return Ok(Box::new(bytes));
        }
        #[cfg(feature = "cli")]
        self.guard.protect(name.as_ref());
        (self.host.open)(name.as_ref())
    }

    fn has_file(&self, name: &OsStr) -> bool {
        self.file(name).is_some() || (self.host.has_file)(name.as_ref())
    }
}
