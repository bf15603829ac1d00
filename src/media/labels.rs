//! The words of books and scenes, in each language. They are all in `labels.tsv`.

use super::language::Language;
use crate::base::error::{Result, too_large};
use crate::base::names;

const MAX_CHARACTERS: usize = 500;

/// Each key, and its text.
#[derive(Debug, Clone)]
pub(crate) struct Labels(Vec<(&'static str, String)>);

impl Labels {
    pub fn usual(language: Language) -> Self {
        Self(language.column(include_str!("labels.tsv")).map(|(key, text)| (key, text.to_owned())).collect())
    }

    /// Those of a language, but for the `changed` ones.
    pub fn of(language: Language, changed: &[(String, String)]) -> Result<Self> {
        let Self(mut labels) = Self::usual(language);
        let keys: Vec<&str> = labels.iter().map(|&(key, _)| key).collect();
        let choices: Vec<_> = keys.iter().map(std::slice::from_ref).enumerate().collect();
        for (key, text) in changed {
            if text.chars().count() > MAX_CHARACTERS {
                return Err(too_large!(
                    "a label is past the limit of {MAX_CHARACTERS} characters; shorten it"
                ));
            }
            labels[names::find("label", key, &choices)?].1 =
                crate::media::font::composed(text.replace("\\n", " ").replace(['\n', '\r'], " ").trim());
        }
        Ok(Self(labels))
    }

    /// `None` if it is hidden.
    pub fn get(&self, key: &str) -> Option<&str> {
        let text = self.0.iter().find(|(each, _)| *each == key).map(|(_, text)| text.as_str());
        debug_assert!(text.is_some(), "{key} is no label");
        text.filter(|text| !text.is_empty())
    }

    /// A label with a number after it; `None` if it is hidden.
    pub fn numbered(&self, key: &str, number: impl std::fmt::Display) -> Option<String> {
        let number = number.to_string().replace('.', self.get("decimal").unwrap_or("."));
        self.get(key).map(|word| format!("{word} {number}"))
    }
}
