//! Boards that are drawn by program, in many styles, among text and buttons.

use fewest_picture::Picture;
use image::{Rgb, RgbImage, codecs::jpeg::JpegEncoder, imageops};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng, seq::IndexedRandom};

type Colour = [u8; 3];

/// The ground, dark lights, lit ones, and ink.
const THEMES: [[Colour; 4]; 7] = [
    [[250; 3], [228; 3], [60, 140, 230], [40; 3]],
    [[255; 3], [0, 140, 0], [110, 245, 110], [30; 3]],
    [[20, 22, 38], [45, 52, 84], [255, 194, 71], [220; 3]],
    [[130, 130, 135], [150, 110, 170], [255, 30, 120], [20; 3]],
    [[0; 3], [70; 3], [240; 3], [180; 3]],
    [[217; 3], [90, 90, 100], [250, 230, 60], [0; 3]],
    [[40, 44, 52], [70, 20, 20], [240, 50, 40], [200; 3]],
];

#[derive(Clone, Copy, Debug)]
enum Style {
    Tiles,
    Ruled,
    Round,
    Lamps,
    Ticks,
    Numbered,
}

/// Drawn at twice its size, so that edges are smooth.
struct Canvas {
    image: RgbImage,
    random: ChaCha8Rng,
}

impl Canvas {
    /// `colour` gets points from −1 to 1.
    fn paint(
        &mut self,
        [left, top, width, height]: [f32; 4],
        colour: impl Fn(f32, f32) -> Option<Colour>,
    ) {
        let pixels = |from: f32, len: f32, end: u32| {
            (2.0 * from) as u32..((2.0 * (from + len)) as u32).min(end)
        };
        for y in pixels(top, height, self.image.height()) {
            for x in pixels(left, width, self.image.width()) {
                let (across, down) =
                    ((x as f32 - 2.0 * left) / width - 1.0, (y as f32 - 2.0 * top) / height - 1.0);
                self.image[(x, y)] = colour(across, down).map_or(self.image[(x, y)], Rgb);
            }
        }
    }

    /// A letter of random strokes.
    fn letter(&mut self, place: [f32; 4], ink: Colour) {
        let strokes: u16 = self.random.random::<u16>() | self.random.random::<u16>() & 0x1249;
        self.paint(place, |x, y| {
            (strokes >> ((1.49 * (x + 1.0)) as u16 + 3 * (2.49 * (y + 1.0)) as u16) & 1 == 1)
                .then_some(ink)
        });
    }

    fn clutter(&mut self, [ground, dark, _, ink]: [Colour; 4]) {
        let (width, height) = (self.image.width() as f32 / 2.0, self.image.height() as f32 / 2.0);
        let mut top = 5.0;
        while top < height {
            let (size, mut left) =
                (self.random.random_range(8.0..22.0), self.random.random_range(5.0..60.0));
            let is_buttons = self.random.random_ratio(1, 4);
            while left < width {
                let wide = size
                    * if is_buttons {
                        self.random.random_range(2.0..7.0)
                    } else {
                        self.random.random_range(0.4..0.8)
                    };
                if is_buttons {
                    self.paint([left, top, wide, 1.6 * size], |x, y| {
                        Some(if x.abs().max(y.abs()) > 0.93 { dark } else { ground })
                    });
                } else if self.random.random_ratio(5, 6) {
                    self.letter([left, top, wide, size], ink);
                }
                left += wide + size * if is_buttons { 0.7 } else { 0.15 };
            }
            top += size * self.random.random_range(1.8..4.0);
        }
    }

    fn light(
        &mut self,
        style: Style,
        [left, top, pitch]: [f32; 3],
        [_, dark, lit, ink]: [Colour; 4],
        is_lit: bool,
        size: f32,
    ) {
        let own = if is_lit { lit } else { dark };
        self.paint([left, top, pitch, pitch], |x, y| {
            let (square, round) = (x.abs().max(y.abs()), x.hypot(y));
            match style {
                Style::Tiles | Style::Numbered => {
                    (x.powi(8) + y.powi(8) < size.powi(8)).then_some(own)
                }
                Style::Ruled => Some(if x.max(y) > 1.0 - 3.0 / pitch { ink } else { own }),
                Style::Round => (round < size)
                    .then(|| own.map(|part| part.saturating_add((30.0 * (1.0 - round)) as u8))),
                Style::Lamps => (round < 0.6 * size).then_some(own),
                Style::Ticks if (0.4..0.5).contains(&square) => Some([90; 3]),
                Style::Ticks
                    if is_lit
                        && square < 0.33
                        && (y - 0.25 + 1.3 * (x + 0.1).abs()).abs() < 0.17 =>
                {
                    Some([0; 3])
                }
                Style::Ticks => (square < 0.5).then_some([255; 3]),
            }
        });
        if let Style::Numbered = style {
            self.letter([left + 0.18 * pitch, top + 0.18 * pitch, 0.1 * pitch, 0.16 * pitch], ink);
        }
    }

    fn finish(mut self) -> Picture {
        let (width, height) = (self.image.width() / 2, self.image.height() / 2);
        let mut image = imageops::resize(&self.image, width, height, imageops::Triangle);
        if self.random.random() {
            let mut jpeg = vec![];
            JpegEncoder::new_with_quality(&mut jpeg, 70).encode_image(&image).unwrap();
            image = image::load_from_memory(&jpeg).unwrap().into_rgb8();
        }
        if let Ok(folder) = std::env::var("SCREENSHOTS") {
            image.save(format!("{folder}/drawn-{}.png", self.random.get_seed()[0])).unwrap();
        }
        let rgba: Vec<u8> = image.pixels().flat_map(|Rgb([r, g, b])| [*r, *g, *b, 255]).collect();
        Picture::new(width as usize, &rgba).unwrap()
    }
}

fn cluttered(seed: u8, theme: [Colour; 4]) -> Canvas {
    let image = RgbImage::from_pixel(1400, 1100, Rgb(theme[0]));
    let mut canvas = Canvas { image, random: ChaCha8Rng::from_seed([seed; 32]) };
    canvas.clutter(theme);
    canvas
}

/// A picture, the corners of its board, its columns and its lights.
fn drawn(seed: u8) -> (Picture, [[f32; 2]; 2], usize, Vec<usize>) {
    use Style::*;
    let style = [Tiles, Ruled, Round, Lamps, Ticks, Numbered][usize::from(seed) % 6];
    let theme = if let Ticks = style { THEMES[5] } else { THEMES[usize::from(seed) % 7] };
    let mut canvas = cluttered(seed, theme);
    let random = &mut canvas.random;
    let (rows, columns) =
        *[(5, 5), (5, 5), (3, 3), (4, 4), (7, 7), (4, 6), (6, 5), (9, 9)].choose(random).unwrap();
    let (pitch, size) = (random.random_range(24.0..52.0), random.random_range(0.75..0.94));
    let (width, height) = (pitch * columns as f32, pitch * rows as f32);
    let (left, top) =
        (random.random_range(30.0..680.0 - width), random.random_range(30.0..530.0 - height));
    let mut lights: Vec<usize> = (0..rows * columns).map(|_| random.random_range(0..2)).collect();
    lights[..2].copy_from_slice(&[1, 0]);
    canvas.paint([left - pitch, top - pitch, width + 1.6 * pitch, height + 1.6 * pitch], |_, _| {
        Some(theme[0])
    });
    for (cell, &light) in lights.iter().enumerate() {
        let (x, y) =
            (left + pitch * (cell % columns) as f32, top + pitch * (cell / columns) as f32);
        canvas.light(style, [x, y, pitch], theme, light == 1, size);
        // Every third board has labels along two sides.
        for (is_first, x, y) in
            [(cell < columns, x, y - pitch), (cell % columns == 0, x - pitch, y)]
        {
            if is_first && (seed / 6).is_multiple_of(3) {
                canvas.letter(
                    [x + 0.35 * pitch, y + 0.3 * pitch, 0.3 * pitch, 0.4 * pitch],
                    theme[3],
                );
            }
        }
    }
    (canvas.finish(), [[left, top], [left + width, top + height]], columns, lights)
}

#[test]
fn boards_of_any_style_are_found_among_text_and_buttons() {
    let (mut missed, mut misread) = (vec![], vec![]);
    for seed in 0..84 {
        let (picture, corners, columns, lights) = drawn(seed);
        let grid = picture.find_grid().or_else(|| {
            missed.push(seed);
            picture.find_grid_within(corners)
        });
        let read = grid.map(|grid| (grid.columns, picture.read_cells(&grid, None).unwrap().cells));
        if read != Some((columns, lights)) {
            misread.push((seed, grid.map(|grid| (grid.rows, grid.columns))));
        }
    }
    assert!(missed.len() <= 4 && misread.len() <= 2, "missed {missed:?}, and misread {misread:?}");
}

#[test]
fn text_and_buttons_alone_are_no_board() {
    let has_grid =
        |&seed: &u8| cluttered(seed, THEMES[usize::from(seed) % 7]).finish().find_grid().is_some();
    assert_eq!((200..228).filter(has_grid).collect::<Vec<_>>(), Vec::<u8>::new());
}
