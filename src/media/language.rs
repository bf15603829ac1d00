//! The languages that words are printed in.

use crate::base::names::named;

named! {
    /// The language of labels and stories. Each has a column in the tables of words.
    #[derive(Default)]
    pub enum Language as "language" {
        /// English.
        #[default]
        English = "en" | "english",
        /// Spanish.
        Spanish = "es" | "spanish",
        /// German.
        German = "de" | "german",
        /// French.
        French = "fr" | "french",
        /// Italian.
        Italian = "it" | "italian",
        /// Portuguese.
        Portuguese = "pt" | "portuguese",
        /// Dutch.
        Dutch = "nl" | "dutch",
    }
}

impl Language {
    /// The heading of a floor, and the words for its stairs up and down. They are drawn without a font, in plain capitals.
    pub(crate) fn floor_words(self) -> [&'static str; 3] {
        match self {
            Self::English => ["FLOOR", "STAIRS UP", "STAIRS DOWN"],
            Self::Spanish => ["PLANTA", "SUBIR", "BAJAR"],
            Self::German => ["EBENE", "HINAUF", "HINUNTER"],
            Self::French => ["ETAGE", "MONTER", "DESCENDRE"],
            Self::Italian => ["PIANO", "SALIRE", "SCENDERE"],
            Self::Portuguese => ["ANDAR", "SUBIR", "DESCER"],
            Self::Dutch => ["ETAGE", "OMHOOG", "OMLAAG"],
        }
    }

    /// Each key of a `table` with its text in this language. The table has tabs between its columns, and codes above them.
    pub(crate) fn column(self, table: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
        let column =
            table.lines().next().and_then(|codes| codes.split('\t').position(|code| code == self.name()));
        table.lines().skip(1).filter_map(move |row| row.split('\t').next().zip(row.split('\t').nth(column?)))
    }
}
