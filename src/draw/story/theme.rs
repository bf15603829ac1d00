//! Themes, and the pages that each has in `themes.tsv`.

use crate::base::names::named;

named! {
    /// What a scene or a book is about.
    pub enum Theme as "theme" {
        /// Pets, farm animals and wild ones.
        Animals = "animals",
        /// The sea and its creatures.
        Sea = "sea" | "ocean",
        /// Rockets, planets and robots.
        Space = "space",
        /// Things that go.
        Vehicles = "vehicles",
        /// Fruit, vegetables and treats.
        Food = "food",
        /// Christmas, Easter, Halloween and birthdays together.
        Holidays = "holidays",
        /// The farmyard and its fields.
        Farm = "farm",
        /// Dinosaurs, and those who go looking for them.
        Dinosaurs = "dinosaurs",
        /// Snow and presents.
        Christmas = "christmas",
        /// Pumpkins and friendly ghosts.
        Halloween = "halloween",
        /// Eggs, chicks and spring flowers.
        Easter = "easter",
    }
}

/// One page of a theme. All but the landscape are names of built-in pictures.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cast {
    pub hero: &'static str,
    pub goal: &'static str,
    pub item: &'static str,
    pub landscape: &'static str,
    /// The picture that holds the maze. Without one, the path runs through the landscape.
    pub figure: Option<&'static str>,
}

impl Theme {
    /// Its pages. Paths and figures alternate, and those that are truest to the theme come first.
    pub(crate) fn casts(self) -> impl Iterator<Item = Cast> + Clone {
        include_str!("themes.tsv").lines().filter_map(move |row| {
            let mut words = row.strip_prefix(self.name())?.strip_prefix('\t')?.split('\t');
            let [hero, goal, item, landscape] = [words.next()?, words.next()?, words.next()?, words.next()?];
            Some(Cast { hero, goal, item, landscape, figure: words.next() })
        })
    }
}
