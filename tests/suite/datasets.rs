use mazewright::{Cell, Ends, Format, Placement, Recipe};

use crate::common::{read, text};

#[test]
fn a_closed_maze_has_the_same_passages_and_no_gap_wherever_its_ends_go() {
    let recipe = Recipe::new().size(4).seed(3).ends(Placement::Farthest);
    let (open, mut closed) = (recipe.generate().unwrap(), recipe.closed(true).generate().unwrap());
    assert!(open.passages().eq(closed.passages()) && open.start() == closed.start());
    closed.set_ends(Ends::default().start(Cell::new(0, 2))).unwrap();
    for maze in [read(text(&closed, Format::Json)), read(text(&closed, Format::Svg)), closed] {
        assert!(
            maze.cells().flat_map(|cell| maze.sides(cell)).all(|side| side.neighbor.is_some() || !side.open)
        );
        assert!(text(&maze, Format::Svg).contains("maze-marker") && maze.id().unwrap().contains("_closed_"));
    }
}
