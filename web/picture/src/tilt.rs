//! Estimating how a picture is rotated and foreshortened, and undoing that.
//!
//! Lines that are parallel on the board meet at a vanishing point in the picture. The lines through
//! one such point are a *pencil*. Its *slant* is the slope of its middle line, and its *taper* is
//! how fast its lines converge. When the edge pixels (the *marks*) are projected along the right
//! pencil, they gather in a few sharp peaks. Along any other pencil they are smeared out.

use crate::{Picture, Point, edges::strength};

const MAX_MARKS: usize = 8000;
/// A change of colour must exceed this to count as an edge. Fainter changes are noise.
const LEAST_SLOPE: f32 = 8.0;
/// For the coarse search, the size of a step and the number of steps in each direction. The slants
/// reach about 22°. The tapers reach a change in depth of about a third over half the picture.
const SLANT_STEPS: (f32, i32) = (0.0125, 32);
const TAPER_STEPS: (f32, i32) = (0.025, 13);
const COARSE_BIN: f32 = 3.0;
const REFINEMENTS: i32 = 4;
/// The margin added on each side of the upright picture, as a fraction of the original's longer
/// side.
const MARGIN: f32 = 0.12;
const OUTSIDE: [f32; 3] = [128.0; 3];

/// A pixel on an edge that runs down the picture.
struct Mark {
    at: Point,
    weight: f32,
}

/// The lines that run roughly down the picture and meet at one distant vanishing point.
#[derive(Clone, Copy, Default)]
struct Pencil {
    slant: f32,
    taper: f32,
}

pub struct Tilt {
    /// The weighted centre of the edge pixels, which is the origin for both pencils.
    centre: Point,
    margin: f32,
    down: Pencil,
    across: Pencil,
}

fn marks(picture: &Picture) -> Vec<Mark> {
    let mut marks = vec![];
    for y in 0..picture.height {
        let slopes: Vec<f32> = (0..picture.width).map(|x| picture.slope(x, y).abs()).collect();
        for (x, near) in (1..).zip(slopes.windows(3)) {
            if near[1] > LEAST_SLOPE && near[1] >= near[0] && near[1] > near[2] {
                // Locates the edge within the pixel, at the peak of the parabola through the three
                // slopes.
                let offset = (near[2] - near[0]) / (4.0 * near[1] - 2.0 * (near[0] + near[2]));
                marks.push(Mark {
                    at: [x as f32 + 0.5 + offset, y as f32 + 0.5],
                    weight: strength(near[1]),
                });
            }
        }
    }
    // To limit the number of marks, whole rows of pixels are dropped. Keeping every nth mark could
    // coincide with the grid's spacing, and lose some of its lines altogether.
    let every = marks.len().div_ceil(MAX_MARKS);
    marks.retain(|mark| (mark.at[1] as usize).is_multiple_of(every));
    marks
}

fn middle(marks: &[Mark]) -> Point {
    let total = marks.iter().map(|mark| mark.weight).sum::<f32>().max(1.0);
    [0, 1].map(|axis| marks.iter().map(|mark| mark.weight * mark.at[axis]).sum::<f32>() / total)
}

impl Pencil {
    fn sharpness(self, marks: &[Mark], centre: Point, side: f32, bin: f32) -> f32 {
        let mut bins = vec![0.0; (3.0 * side / bin) as usize + 2];
        for Mark { at, weight } in marks {
            let (x, y) = (at[0] - centre[0], at[1] - centre[1]);
            let place = ((x - self.slant * y) / (1.0 - self.taper * y) + 1.5 * side) / bin;
            let first = place as usize;
            if let Some([lower, upper]) = bins.get_mut(first..first.saturating_add(2)) {
                let share = (place - first as f32).max(0.0);
                *lower += weight * (1.0 - share);
                *upper += weight * share;
            }
        }
        bins.windows(3).map(|near| (near[2] - near[0]).powi(2)).sum()
    }

    fn find(marks: &[Mark], centre: Point, side: f32) -> Self {
        let best_near = |from: Self, scale: f32, (slants, tapers): (i32, i32), bin: f32| {
            let steps = (-slants..=slants)
                .flat_map(|slant| (-tapers..=tapers).map(move |taper| (slant, taper)));
            let pencils = steps.map(|(slant, taper)| Self {
                slant: from.slant + scale * SLANT_STEPS.0 * slant as f32,
                taper: from.taper + scale * TAPER_STEPS.0 * taper as f32 / (side / 2.0),
            });
            let scored = pencils.map(|pencil| (pencil.sharpness(marks, centre, side, bin), pencil));
            scored.fold((0.0, from), |best, next| if next.0 > best.0 { next } else { best }).1
        };
        let coarse = best_near(Self::default(), 1.0, (SLANT_STEPS.1, TAPER_STEPS.1), COARSE_BIN);
        (1..=REFINEMENTS)
            .fold(coarse, |pencil, round| best_near(pencil, 0.5_f32.powi(round), (3, 3), 1.0))
    }
}

impl Tilt {
    pub fn of(picture: &Picture) -> Self {
        let (down, across) = (marks(picture), marks(&picture.transposed()));
        let (centre, side) = (middle(&down), picture.width.max(picture.height) as f32);
        Self {
            centre,
            margin: (MARGIN * side).round(),
            down: Pencil::find(&down, centre, side),
            across: Pencil::find(&across, [centre[1], centre[0]], side),
        }
    }

    /// Where a point of the upright picture lies in the tilted one.
    pub fn apply(&self, point: Point) -> Point {
        let Self { centre, margin, down, across } = self;
        let [x, y] = [0, 1].map(|axis| point[axis] - margin - centre[axis]);
        let depth = (1.0 + across.taper * x + down.taper * y).max(f32::EPSILON);
        [centre[0] + (x + down.slant * y) / depth, centre[1] + (y + across.slant * x) / depth]
    }

    /// The picture made upright, with a grey margin round it. The original's border then becomes an
    /// edge, which serves as the outer line of a tightly cropped board.
    pub fn undo(&self, picture: &Picture) -> Picture {
        let (width, height, spare) = (picture.width, picture.height, 2 * self.margin as usize);
        Picture::from_fn(width + spare, height + spare, |x, y| {
            let [x, y] = self.apply([x as f32 + 0.5, y as f32 + 0.5]);
            let is_inside = (0.0..width as f32).contains(&x) && (0.0..height as f32).contains(&y);
            if is_inside { picture.at([x, y]) } else { OUTSIDE }
        })
    }
}
