//! Choices that users spell by name: algorithms, shapes, solvers, formats.

use super::error::{Result, invalid};
use super::message::quoted;

/// A message that can suggest a name does not list more than this.
const MOST_LISTED: usize = 60;

/// Declares a public enum whose variants have names, and aliases after a `|`.
macro_rules! named {
    (
        $(#[$meta:meta])*
        pub enum $type:ident as $noun:literal {
            $($(#[$variant_meta:meta])* $variant:ident = $name:literal $(| $alias:literal)*,)+
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $type {
            $($(#[$variant_meta])* $variant,)+
        }

        impl $type {
            /// Every choice. Later releases may add more.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name that the command line and [`str::parse`] take.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::base::error::Error;

            fn from_str(text: &str) -> $crate::base::error::Result<Self> {
                $crate::base::names::find($noun, text, &[$((Self::$variant, &[$name $(, $alias)*])),+])
            }
        }
    };
}

pub(crate) use named;

/// Looks `text` up among choices and their spellings, ignoring letter case and word separators.
pub(crate) fn find<T: Copy>(noun: &str, text: &str, choices: &[(T, &[&str])]) -> Result<T> {
    if let Some((choice, _)) = choices.iter().find(|(_, spellings)| spellings.contains(&text)) {
        return Ok(*choice);
    }
    let plain = |name: &str| name.chars().filter(|c| !"-_ '".contains(*c)).map(lower).collect::<String>();
    let wanted = plain(text);
    let mut nearest = (0.0, "");
    for (choice, spellings) in choices {
        for spelling in *spellings {
            let candidate = plain(spelling);
            if candidate == wanted {
                return Ok(*choice);
            }
            let likeness = match strsim::osa_distance(&candidate, &wanted) {
                1 => 0.99,
                _ => strsim::jaro_winkler(&candidate, &wanted),
            };
            if likeness > nearest.0 {
                nearest = (likeness, spellings[0]);
            }
        }
    }
    let all = listed(choices.iter().map(|(_, spellings)| spellings[0]));
    let text = quoted(text);
    Err(match nearest {
        (0.75.., name) if choices.len() > MOST_LISTED => {
            invalid!("unknown {noun} {text}; did you mean '{name}'?")
        }
        (0.75.., name) => invalid!("unknown {noun} {text}; did you mean '{name}'? Use {all}"),
        _ => invalid!("unknown {noun} {text}; use {all}"),
    })
}

/// Every name is in Latin-1, so the npm package is spared Unicode's table of cases.
fn lower(character: char) -> char {
    match character {
        'A'..='Z' | 'À'..='Þ' => char::from(character as u8 + 32),
        _ => character,
    }
}

/// A number and its noun, which takes an s unless there is one.
#[cfg(feature = "cli")]
pub(crate) fn counted(count: usize, noun: impl std::fmt::Display) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Joins alternatives for a message: "a, b or c".
pub(crate) fn listed(names: impl IntoIterator<Item = impl ToString>) -> String {
    let names: Vec<String> = names.into_iter().map(|name| name.to_string()).collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}
