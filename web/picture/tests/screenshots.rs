//! Screenshots of Simon Tatham's Flip (20230122) and GNOME's Lights Off (40), as they are and spoilt.

use fewest_picture::Picture;
use image::{Rgb, RgbImage, codecs::jpeg::JpegEncoder, imageops};

/// Flip's boards are from their game IDs. A 1 is the brighter colour.
const BOARDS: [(&str, &str); 6] = [
    ("flip-3x3", "111/111/101"),
    ("flip-5x5", "00001/01000/10010/10000/00101"),
    ("flip-7x4", "0110101/0100011/1010111/0010111"),
    (
        "flip-10x10",
        "1111111000/1111111111/1000000011/0111000110/0001110001/1101111000/1111101010/1001111110/0000011010/1000111110",
    ),
    ("lightsoff", "00001/00011/00001/00000/00000"),
    ("lightsoff-played", "11101/01101/10101/01101/01011"),
];

fn picture(image: &RgbImage) -> Picture {
    let rgba: Vec<u8> = image.pixels().flat_map(|Rgb([r, g, b])| [*r, *g, *b, 255]).collect();
    Picture::new(image.width() as usize, &rgba).unwrap()
}

fn read(image: &RgbImage) -> Option<String> {
    let picture = picture(image);
    let grid = picture.find_grid()?;
    let cells = picture.read_cells(&grid, None)?.cells;
    let row = |row: &[usize]| row.iter().map(usize::to_string).collect();
    Some(cells.chunks(grid.columns).map(row).collect::<Vec<String>>().join("/"))
}

fn assert_all_are_read<T: Copy + std::fmt::Debug>(
    ways: &[T],
    spoil: impl Fn(&RgbImage, T) -> RgbImage,
) {
    let mut misread = vec![];
    for (name, board) in BOARDS {
        let image = image::open(format!("tests/screenshots/{name}.png")).unwrap().into_rgb8();
        for &way in ways {
            let found = read(&spoil(&image, way));
            if found.as_deref() != Some(board) {
                misread.push(format!("{name} at {way:?} gives {found:?}"));
            }
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}

fn scaled(image: &RgbImage, factor: f32) -> RgbImage {
    let [width, height] = [image.width(), image.height()].map(|side| (side as f32 * factor) as u32);
    imageops::resize(image, width, height, imageops::Triangle)
}

fn compressed(image: &RgbImage, quality: u8) -> RgbImage {
    let mut jpeg = vec![];
    JpegEncoder::new_with_quality(&mut jpeg, quality).encode_image(image).unwrap();
    image::load_from_memory(&jpeg).unwrap().into_rgb8()
}

/// Turned by some degrees, with one side further away than the other, on a desk.
fn tilted(image: &RgbImage, (degrees, lean): (f32, [f32; 2])) -> RgbImage {
    let (width, height) = (image.width() as f32, image.height() as f32);
    let (sin, cos) = degrees.to_radians().sin_cos();
    RgbImage::from_fn((1.4 * width) as u32, (1.4 * height) as u32, |x, y| {
        let (x, y) = (x as f32 - 0.7 * width, y as f32 - 0.7 * height);
        let depth = 1.0 + lean[0] * x / width + lean[1] * y / height;
        let from =
            [(cos * x + sin * y) / depth + width / 2.0, (cos * y - sin * x) / depth + height / 2.0];
        imageops::interpolate_bilinear(image, from[0], from[1]).unwrap_or(Rgb([120, 90, 60]))
    })
}

/// With grain, and light that fades by a third.
fn photographed(image: &RgbImage) -> RgbImage {
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let grain =
            ((x * 7919 + y * 104_729).wrapping_pow(3).wrapping_mul(0x9e37_79b1) >> 28) as f32;
        let light = 0.95 - 0.3 * x as f32 / image.width() as f32;
        Rgb(image[(x, y)].0.map(|channel| (f32::from(channel) * light + grain) as u8))
    })
}

#[test]
fn at_any_size() {
    assert_all_are_read(&[1.0, 0.4, 0.67, 1.5, 2.3], scaled);
}

#[test]
fn compressed_as_jpeg() {
    assert_all_are_read(&[(1.0, 75), (1.0, 20), (0.6, 40)], |image, (factor, quality)| {
        compressed(&scaled(image, factor), quality)
    });
}

#[test]
fn turned_and_foreshortened() {
    let ways = [
        (2.0, [0.0; 2]),
        (-7.0, [0.0; 2]),
        (15.0, [0.0; 2]),
        (0.0, [0.0, 0.25]),
        (-5.0, [0.2, -0.15]),
    ];
    assert_all_are_read(&ways, tilted);
}

#[test]
fn all_at_once() {
    let ways = [(4.0, [0.1, 0.15]), (-10.0, [-0.15, 0.0])];
    assert_all_are_read(&ways, |image, way| {
        compressed(&photographed(&scaled(&tilted(image, way), 0.8)), 60)
    });
}

#[test]
fn round_lights_of_three_colours() {
    let colours = [Rgb([40, 40, 60]), Rgb([220, 40, 40]), Rgb([40, 200, 60])];
    let image = RgbImage::from_fn(340, 280, |x, y| {
        let [(column, right), (row, down)] =
            [x, y].map(|at| (at.wrapping_sub(50) / 60, (at + 10) as i32 % 60 - 30));
        let is_light = column < 4 && row < 3 && right * right + down * down < 27 * 27;
        if is_light { colours[(row * row + column) as usize % 3] } else { Rgb([0; 3]) }
    });
    assert_eq!(read(&image).as_deref(), Some("0120/1201/1201"));
}

#[test]
fn a_picture_without_a_board_has_no_grid() {
    for (width, height) in [(1, 1), (1, 3000), (3000, 2), (200, 200)] {
        let blank = picture(&photographed(&RgbImage::from_pixel(width, height, Rgb([200; 3]))));
        assert!(blank.find_grid().is_none());
    }
    let blank = picture(&RgbImage::new(50, 50));
    let mut grid = blank.middle();
    assert_eq!(blank.read_cells(&grid, None).unwrap().colours, [[0; 3]]);
    grid.corners.swap(0, 1);
    assert!(blank.read_cells(&grid, None).is_none());
}

/// Other people's pictures lie beside the checkout, with their boards in `boards.tsv`.
#[test]
#[ignore = "needs the pictures in FEWEST_PICTURES"]
fn real_pictures() {
    let folder = std::path::PathBuf::from(std::env::var("FEWEST_PICTURES").unwrap());
    let mut misread = vec![];
    for line in std::fs::read_to_string(folder.join("boards.tsv")).unwrap().lines().skip(1) {
        let [name, board, ..] = line.split('\t').collect::<Vec<_>>()[..] else { continue };
        let found = read(&image::open(folder.join(name)).unwrap().into_rgb8());
        if found.as_deref() != Some(board) {
            misread.push(format!("{name} gives {found:?}"));
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}
