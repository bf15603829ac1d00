//! Our own maps for the Tiled editor, as they were written or after they have been edited.

use quick_xml::events::{BytesStart, Event};

use super::array;
use crate::base::error::{Error, Result, invalid};
use crate::maze::{Maze, TileMap};
use crate::read::draft::Draft;
use crate::read::hints::Hints;
use crate::saved::open::unpack;
use crate::write::Format;
use crate::write::picture::Picture;

/// The numbers of our tileset.
const WALL: &str = "2";
const FLOORS: [&str; 2] = ["1", "3"];

/// What a map says of its maze.
#[derive(Default, PartialEq)]
struct Chart {
    id: Option<String>,
    columns: usize,
    /// The tiles of each floor, with the labels of a [`TileMap`].
    layers: Vec<Vec<u8>>,
    /// The label, column and row of each.
    ends: Vec<(u8, usize, usize)>,
    has_links: bool,
}

pub(super) fn foreign() -> Error {
    invalid!(
        "this is a Tiled map that mazewright did not write, so its walls are unknown; export its layer as CSV, with 1 for a wall and 0 for a floor"
    )
}

/// `None` if the text is no Tiled map.
pub(in crate::read) fn read(text: &str, hints: Hints) -> Option<Result<Draft>> {
    (text.trim_start().starts_with('<') && text.contains("<map ") && text.contains("tilewidth")).then(|| {
        if !text.contains("name=\"mazewright\"") {
            return Err(foreign());
        }
        Chart::of(text)?.into_draft(hints)
    })
}

impl Chart {
    fn of(text: &str) -> Result<Self> {
        let damaged = || invalid!("the Tiled map is damaged or cut off; save it again");
        let (mut reader, mut map, mut side, mut is_in_layer) =
            (quick_xml::Reader::from_str(text), Self::default(), 1.0, false);
        loop {
            match reader.read_event().map_err(|_| damaged())? {
                Event::Start(tag) | Event::Empty(tag) => {
                    let number =
                        |name| attribute(&tag, name).and_then(|text| text.parse::<f64>().ok()).unwrap_or(0.0);
                    match (tag.name().as_ref(), attribute(&tag, "name").as_deref()) {
                        ("map", _) => (map.columns, side) = (number("width") as usize, number("tilewidth")),
                        ("property", Some("mazewright")) => {
                            map.id = attribute(&tag, "value").filter(|id| !id.is_empty());
                        }
                        ("objectgroup", Some("links")) => map.has_links = true,
                        ("layer", _) => is_in_layer = true,
                        ("data", _)
                            if is_in_layer && attribute(&tag, "encoding").as_deref() != Some("csv") =>
                        {
                            return Err(invalid!(
                                "the map's layer is packed; set its tile layer format to CSV in Tiled, and save it"
                            ));
                        }
                        ("object", Some(name @ ("start" | "goal"))) => {
                            let label = if name == "start" { TileMap::START } else { TileMap::GOAL };
                            let tile =
                                |corner, length| ((number(corner) + number(length) / 2.0) / side) as usize;
                            map.ends.push((label, tile("x", "width"), tile("y", "height")));
                        }
                        _ => {}
                    }
                }
                Event::Text(tiles) if is_in_layer && tiles.contains(',') => {
                    map.layers.push(tiles.split(',').map(label).collect::<Result<_>>()?);
                }
                Event::End(tag) if tag.name().as_ref() == "layer" => is_in_layer = false,
                Event::End(tag) if tag.name().as_ref() == "map" && map.columns > 0 => return Ok(map),
                Event::Eof => return Err(damaged()),
                _ => {}
            }
        }
    }

    /// The maze of its ID, if the map still shows that.
    fn named_maze(&self) -> Result<Option<Maze>> {
        let Some(maze) = self.id.as_deref().map(unpack).transpose()? else { return Ok(None) };
        let fresh = Picture::new(&maze).to_bytes(Format::Tmx)?;
        Ok((Self::of(&String::from_utf8_lossy(&fresh))? == *self).then_some(maze))
    }

    fn into_draft(mut self, hints: Hints) -> Result<Draft> {
        const KIND: &str = "a mazewright Tiled map";
        if let Some(maze) =
            self.named_maze()?.filter(|maze| !hints.invert && hints.unit.is_none_or(|unit| unit == maze.unit))
        {
            return Ok(Draft::saved(maze, KIND));
        }
        let ([tiles], false) = (&mut self.layers[..], self.has_links) else {
            return Err(invalid!(
                "this map has several layers or links, and is not as it was written; give its ID or its JSON"
            ));
        };
        for &(label, x, y) in &self.ends {
            let tile = tiles
                .get_mut(y.saturating_mul(self.columns).saturating_add(x))
                .filter(|tile| x < self.columns && **tile != TileMap::WALL);
            *tile.ok_or_else(|| invalid!("an end is at the tile {x},{y}, which is not floor; move it"))? =
                label;
        }
        let mut draft = array::labelled(self.columns, tiles, hints)?;
        KIND.clone_into(&mut draft.kind);
        draft.notices.extend(
            self.id.map(|_| "the map is not the plain one of its ID, so it is read by its tiles".to_owned()),
        );
        Ok(draft)
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    Some(tag.try_get_attribute(name).ok()??.value.into_owned())
}

fn label(tile: &str) -> Result<u8> {
    match tile.trim() {
        WALL => Ok(TileMap::WALL),
        floor if FLOORS.contains(&floor) => Ok(TileMap::FLOOR),
        _ => Err(invalid!(
            "the map has a tile that is not floor, wall or route; paint over it, and save it again"
        )),
    }
}
