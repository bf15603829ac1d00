use std::io::Cursor;

use image::{ImageFormat, Rgba, RgbaImage};
use mazewright::{Cell, Mask, Recipe, Shape, Silhouette, Size};

fn disc(ink: [u8; 4], ground: [u8; 4], speck: bool) -> Silhouette {
    let picture = RgbaImage::from_fn(400, 200, |x, y| {
        let inside = (f64::from(x) - 150.0).hypot(f64::from(y) - 100.0) < 80.0;
        Rgba(if inside || speck && (260..267).contains(&x) && (20..27).contains(&y) { ink } else { ground })
    });
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
    Silhouette::read(&bytes.into_inner()[..]).unwrap()
}

#[test]
fn a_disc_stays_round_whatever_its_ground() {
    let (black, white) = ([0, 0, 0, 255], [255; 4]);
    for silhouette in
        [disc(black, white, false), disc(white, [0; 4], false), disc(white, black, false).inverted()]
    {
        let mask = silhouette.fit(Shape::Square, Some(Size::new(60, 30))).unwrap();
        assert_eq!(mask.size(), Size::from(30));
        assert!((mask.cell_count() as f64 / (std::f64::consts::PI * 225.0) - 1.0).abs() < 0.03);
    }
}

#[test]
fn a_speck_is_dropped_and_counted() {
    let mask = disc([0, 0, 0, 255], [255; 4], true).fit(Shape::Square, Some(Size::from(36))).unwrap();
    assert_eq!(mask.specks_dropped(), 1);
}

#[test]
fn islands_get_the_shortest_bridge() {
    let mask = Mask::from_fn(Shape::Square, (9, 3), |cell| !(3..6).contains(&cell.x)).unwrap();
    assert_eq!(mask.cell_count(), 18 + 3);
}

#[test]
fn a_text_picture_is_a_cell_a_character() {
    let mask =
        Silhouette::read("\u{feff}###\r\n#..\r\n##".as_bytes()).unwrap().fit(Shape::Square, None).unwrap();
    let cells: Vec<Cell> = Recipe::new().mask(mask).generate().unwrap().cells().collect();
    assert_eq!(cells, [(0, 0), (1, 0), (2, 0), (0, 1), (0, 2), (1, 2)].map(|(x, y)| Cell::new(x, y)));
}

#[test]
fn words_are_one_maze_on_every_shape_and_keep_their_dots() {
    for shape in [Shape::Square, Shape::Hex, Shape::Triangle] {
        let mask = Silhouette::from_words("Zoë\\nij!").unwrap().fit(shape, None).unwrap();
        assert!(Recipe::new().mask(mask).generate().unwrap().analyze().unwrap().perfect);
    }
    let height =
        |words| Silhouette::from_words(words).unwrap().fit(Shape::Square, None).unwrap().size().height;
    assert!(height("ä") > height("a") + 3);
    assert_eq!(height("a\u{308}"), height("ä"));
}

#[test]
fn an_empty_mask_and_a_missing_character_are_named() {
    assert!(
        Silhouette::read(&b" . \n"[..])
            .unwrap()
            .fit(Shape::Square, None)
            .unwrap_err()
            .to_string()
            .contains("empty")
    );
    assert!(Silhouette::from_words("A迷").unwrap_err().to_string().contains("'迷' (U+8FF7)"));
}

#[test]
fn a_random_walk_along_a_winding_mask_is_refused() {
    let snake = |cell: Cell| cell.y.is_multiple_of(2) || cell.x == if cell.y % 4 == 1 { 599 } else { 0 };
    let recipe = Recipe::new().mask(Mask::from_fn(Shape::Square, 600, snake).unwrap());
    assert!(recipe.check().is_ok());
    let refusal = recipe.algorithm(mazewright::Algorithm::AldousBroder).check().unwrap_err();
    assert!(refusal.to_string().contains("would wander"));
}

#[test]
fn exact_outlines_have_the_counts_of_their_figures_and_are_the_same_from_both_sides() {
    use mazewright::Polygon::{Hexagon, Triangle};
    for side in 1..8 {
        for (polygon, shape, size, cells) in [
            (Hexagon, Shape::Hex, (2 * side - 1, 40), 3 * side * (side - 1) + 1),
            (Hexagon, Shape::Triangle, (4 * side, 40), 6 * side * side),
            (Triangle, Shape::Triangle, (40, side), side * side),
        ] {
            let mask = Silhouette::of_polygon(polygon).fit(shape, Some(size.into())).unwrap();
            let maze = Recipe::new().mask(mask).generate().unwrap();
            let mut across: Vec<f64> = maze.cells().map(|cell| maze.center(cell).unwrap().0).collect();
            across.sort_by(f64::total_cmp);
            let sums: Vec<f64> =
                across.iter().zip(across.iter().rev()).map(|(left, right)| left + right).collect();
            assert_eq!(maze.cell_count(), cells as usize, "{polygon} of {shape} at {side}");
            assert!(sums.iter().all(|sum| (sum - sums[0]).abs() < 1e-6), "{polygon} of {shape} at {side}");
        }
    }
}
