//! The whole command, from the start of its process to the end, on all cores.

use std::{
    fs::File,
    io::{BufWriter, Write},
    path::PathBuf,
    process::{Command, Stdio},
};

use anyhow::{Result, ensure};
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use tempfile::TempDir;

use crate::{
    measure::{self, Measured, memory, rounded, time},
    small,
};

/// The command, and a folder for its inputs. Inputs are streamed to files, because a child's peak
/// memory starts at its parent's.
struct Rig {
    fewest: PathBuf,
    folder: TempDir,
    random: ChaCha8Rng,
}

impl Rig {
    fn new() -> Result<Self> {
        let cargo = std::env::var_os("CARGO").unwrap_or("cargo".into());
        ensure!(
            Command::new(cargo)
                .args(["build", "--quiet", "--release", "-p", "fewest"])
                .status()?
                .success(),
            "the build failed"
        );
        let fewest = std::env::current_exe()?
            .with_file_name(format!("fewest{}", std::env::consts::EXE_SUFFIX));
        Ok(Self { fewest, folder: TempDir::new()?, random: measure::seeded() })
    }

    fn command(&self, line: &str) -> Command {
        let mut command = measure::captured(&self.fewest);
        command.args(line.split(' ')).current_dir(&self.folder);
        command
    }

    fn measure(&self, line: &str) -> Result<Measured> {
        measure::median(|| Ok(self.command(line)))
    }

    /// Prints a row, and returns its seconds.
    fn report(&self, work: &str, line: &str) -> Result<f64> {
        let run = self.measure(line)?;
        let result = ["proven", "the only", "best so far", "Unsolvable"]
            .into_iter()
            .find(|words| run.first_line.contains(words));
        let result = result
            .map_or("", |words| if words == "the only" { "proven" } else { words })
            .to_lowercase();
        println!("| {work} | {} | {} | {result} |", time(run.seconds), memory(run.peak_bytes));
        Ok(run.seconds)
    }

    /// Solves the file that was written last.
    fn solve(&self, work: &str, options: &str) -> Result<f64> {
        self.report(work, format!("lights solve input --summary {options}").trim_end())
    }

    fn write(
        &mut self,
        lines: usize,
        mut line: impl FnMut(usize, &mut ChaCha8Rng) -> String,
    ) -> Result<&Self> {
        let mut file = BufWriter::new(File::create(self.folder.path().join("input"))?);
        (0..lines).try_for_each(|index| writeln!(file, "{}", line(index, &mut self.random)))?;
        file.flush()?;
        Ok(self)
    }

    fn generate(&mut self, options: &str) -> Result<&Self> {
        let board = self.command(&format!("lights generate {options} --seed 1")).output()?.stdout;
        self.write(1, |_, _| String::from_utf8_lossy(&board).into())
    }

    fn random_grid(&mut self, (rows, columns): (usize, usize), holes: f64) -> Result<&Self> {
        let cell = |random: &mut ChaCha8Rng| {
            if holes > 0.0 && random.random_bool(holes) {
                '_'
            } else if random.random() {
                '1'
            } else {
                '0'
            }
        };
        self.write(rows, |_, random| (0..columns).map(|_| cell(random)).collect())
    }

    /// A solvable wiring in which a button reaches each light with this chance.
    fn random_wiring(&mut self, lights: usize, buttons: usize, chance: f64) -> Result<&Self> {
        let mut states = vec![0; lights];
        self.write(buttons + 1, |button, random| {
            if button == buttons {
                return format!("], \"lights\": {states:?}}}");
            }
            let reached: Vec<usize> = (1..=lights).filter(|_| random.random_bool(chance)).collect();
            if random.random() {
                reached.iter().for_each(|light| states[light - 1] ^= 1);
            }
            format!("{}{reached:?}", if button == 0 { "{\"buttons\": [" } else { "," })
        })
    }

    /// A wiring in which every button adds a random amount to every light.
    fn random_matrix(&mut self, lights: usize, buttons: usize, states: u32) -> Result<&Self> {
        let mut random = measure::seeded();
        let mut row = || (0..lights).map(|_| random.random_range(0..states)).collect::<Vec<_>>();
        let (start, matrix) = (row(), (0..buttons).map(|_| row()).collect::<Vec<_>>());
        let wiring = serde_json::json!({"states": states, "lights": start, "matrix": matrix});
        self.write(1, |_, _| wiring.to_string())
    }

    /// A machine whose targets come from pressing each button up to 100 times.
    fn counters(&mut self, lights: usize, buttons: Vec<Vec<usize>>) -> Result<&Self> {
        let mut random = measure::seeded();
        let list = |numbers: &[usize]| format!("{numbers:?}").replace([' ', '[', ']'], "");
        let (mut line, mut counts) = (format!("[{}] ", ".".repeat(lights)), vec![0; lights]);
        for reached in buttons {
            let presses = random.random_range(0..=100);
            reached.iter().for_each(|&light| counts[light] += presses);
            line += &format!("({}) ", list(&reached));
        }
        self.write(1, |_, _| format!("{line}{{{}}}", list(&counts)))
    }

    fn digits(&mut self, count: usize) -> String {
        (0..count).map(|_| char::from(self.random.random_range(b'1'..=b'9'))).collect()
    }

    fn frame(&mut self, digits: usize) -> String {
        const GLYPHS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
        (0..digits).map(|_| format!("{:#x},", GLYPHS[self.random.random_range(0..10)])).collect()
    }
}

pub fn goals() -> Result<()> {
    let mut rig = Rig::new()?;
    measure::heading(&["Command", "Time", "Memory", "Answer"]);
    rig.report("`fewest --version`", "--version")?;
    let [sent, seen] = [(); 2].map(|()| rig.frame(16));
    rig.report(
        "`diagnose`, 16 unrelated digits",
        &format!("display diagnose --sent {sent} --seen {seen}"),
    )?;
    rig.write(1, |_, _| "999999 6 42 123456".into())?
        .report("`judge 22251`, largest input", "judge 22251 input")?;
    rig.write(1, |_, _| "500000 3 0 4 5".into())?
        .report("`judge 1107`, largest input", "judge 1107 input")?;
    rig.write(10, |_, _| "O".repeat(10))?.report("`judge 14939`, all on", "judge 14939 input")?;

    let board = |_, random: &mut ChaCha8Rng| {
        let cells = random.random::<u32>();
        (0..5).map(|row| format!("{:05b}\n", cells >> (5 * row) & 31)).collect()
    };
    rig.write(10_000, board)?.solve("A pack of 10,000 5×5 boards", "--each --json")?;
    rig.write(1, |_, _| small::graphs())?
        .solve("274,668 graphs, `--total`", "--format graph6 --total")?;
    rig.write(1, |_, _| small::machines())?
        .solve("200 machines, `--counters --total`", "--counters --total")?;
    for side in [11_usize, 19, 30] {
        let cross = move |cell: usize| {
            (0..side * side)
                .filter(|other| {
                    (other / side).abs_diff(cell / side) + (other % side).abs_diff(cell % side) <= 1
                })
                .collect()
        };
        rig.counters(side * side, (0..side * side).map(cross).collect())?
            .solve(&format!("Counters on a {side}×{side} grid"), "--counters")?;
    }
    for (lights, buttons) in [(20, 30), (30, 33), (50, 60)] {
        let mut random = measure::seeded();
        let dense =
            (0..buttons).map(|_| (0..lights).filter(|_| random.random()).collect()).collect();
        rig.counters(lights, dense)?.solve(
            &format!("Counters, {lights} lights and {buttons} dense buttons"),
            "--counters",
        )?;
    }
    rig.generate("61")?.solve("Random 61×61 (d=40)", "")?;
    rig.generate("65")?.solve("Random 65×65 (d=42)", "")?;
    let on_all_cores = rig.generate("79")?.solve("Random 79×79 (d=64)", "")?;
    let on_one = rig.solve("The same on one thread", "--threads 1")?;
    for (side, nullity) in [(79, 64), (95, 62), (10_000, 0), (40_000, 8)] {
        rig.report(
            &format!("All-on {side}×{side} (d={nullity})"),
            &format!("lights solve --all-on {side} --summary"),
        )?;
    }
    let reading = rig
        .random_grid((10_000, 10_000), 0.0)?
        .solve("Random 10,000×10,000 from 100 MB of text", "")?;
    let translating = measure::median(|| {
        let mut tr = Command::new("tr");
        tr.args(["01", "10"])
            .stdin(File::open(rig.folder.path().join("input"))?)
            .stdout(Stdio::null());
        Ok(tr)
    })?;
    println!("| `tr 01 10` on the same file | {} | | |", time(translating.seconds));

    for side in [5, 41, 94, 83] {
        rig.report(&format!("`hardest {side}`"), &format!("lights hardest {side}"))?;
    }
    for (side, presses) in [(9, 37), (16, 124), (49, 1397), (50, 1344), (29, 443)] {
        let work = format!("`generate {side} --presses {presses}`");
        rig.report(&work, &format!("lights generate {side} --presses {presses} --seed 1"))?;
    }
    other_boards(&mut rig)?;
    displays_and_remotes(&mut rig)?;
    println!("\nAll cores are {:.2}× as fast as one on 79×79.", on_one / on_all_cores);
    println!(
        "Reading and solving 100 MB takes {:.2}× the time of `tr`.",
        reading / translating.seconds
    );
    check_overhead(&mut rig)
}

fn other_boards(rig: &mut Rig) -> Result<()> {
    rig.generate("1000 --wrap")?
        .solve("1,000×1,000 torus, `--time-limit 0`", "--wrap --time-limit 0")?;
    rig.random_grid((1000, 1000), 0.0)?.solve("1,000×1,000 torus, random lights", "--wrap")?;
    rig.generate("40 --wrap")?.solve("40×40 torus (d=64)", "--wrap")?;
    for states in [3, 4] {
        let game = format!("--states {states}");
        rig.generate(&format!("200 {game}"))?
            .solve(&format!("200×200 with {states} states"), &game)?;
    }
    rig.random_grid((200, 200), 0.05)?.solve("200×200 with 5% holes", "")?;
    rig.random_wiring(4000, 4000, 0.001)?.solve("4,000 lights and buttons, 4 lights each", "")?;
    rig.solve("The same with `--time-limit 0`", "--time-limit 0")?;
    rig.random_wiring(4000, 4000, 0.5)?.solve("4,000 lights and buttons, 2,000 lights each", "")?;
    for (size, game) in [
        ("35", "--rule row-column"),
        ("50", "--rule square"),
        ("2x50", "--rule square --states 3"),
        ("6", "--rule square --wrap --states 6"),
        ("18", "--wrap --states 3"),
        ("6", "--wrap --states 251"),
        ("29", "--states 251"),
    ] {
        rig.generate(&format!("{size} {game}"))?.solve(&format!("`{size} {game}`"), game)?;
    }
    rig.random_wiring(24, 100, 0.5)?.solve("24 lights, 100 buttons of 12 lights", "")?;
    rig.random_wiring(24, 16_384, 0.1)?.solve("24 lights, 16,384 buttons", "")?;
    rig.random_wiring(24, 100, 0.08)?.solve("24 lights, 100 buttons of 2 lights", "")?;
    rig.random_matrix(3, 50, 200)?.solve("3 lights with 200 states, 50 buttons", "")?;
    rig.random_matrix(8, 40, 6)?.solve("8 lights with 6 states, 40 buttons", "")?;
    Ok(())
}

fn displays_and_remotes(rig: &mut Rig) -> Result<()> {
    let (reading, frame, channel) = (rig.digits(1000), rig.frame(2000), rig.digits(100_000));
    rig.report(
        "`misread`, 1,000 digits, any faults",
        &format!("display misread {reading} --faults any"),
    )?;
    rig.report(
        "`recover`, 2,000 digits, 2,000 faults",
        &format!("display recover {frame} --faults 2000"),
    )?;
    // With only the top segments lit, no reading is ruled out early.
    let frames = vec!["a,a,a,a,a,a"; 100].join(" ");
    rig.report(
        "`recover`, 100 frames of a six-digit counter",
        &format!("display recover {frames} --step 1 --faults any"),
    )?;
    rig.report("`remote`, 100,000 digits", &format!("remote {channel} --from 100 --broken 3,7"))?;
    let last = "9".repeat(100_000);
    rig.report(
        "The same with `--wrap`",
        &format!("remote {channel} --from 100 --broken 3,7 --max {last} --wrap"),
    )?;
    Ok(())
}

/// What `fewest check` adds to each run of a program, here `fewest judge`.
fn check_overhead(rig: &mut Rig) -> Result<()> {
    let alone = rig.write(1, |_, _| "5457 3 6 7 8".into())?.measure("judge 1107 input")?;
    let checked = measure::once(
        rig.command("check 1107 --jobs 1 --budget 3 --json --")
            .arg(&rig.fewest)
            .args(["judge", "1107"]),
    )?;
    let tests = serde_json::from_str::<serde_json::Value>(&checked.first_line)?["tests"]
        .as_f64()
        .unwrap_or(f64::NAN);
    println!("`fewest check` adds {} to a test.", time(checked.seconds / tests - alone.seconds));
    Ok(())
}

pub fn growth() -> Result<()> {
    let mut rig = Rig::new()?;
    measure::heading(&["Input", "Small", "Ten times the size", "Growth"]);
    let mut compare = |work: &str, prepare: &dyn Fn(&mut Rig, usize) -> Result<String>| {
        let mut seconds = |scale| {
            prepare(&mut rig, scale).and_then(|line| rig.measure(&line)).map(|run| run.seconds)
        };
        let (small, large) = (seconds(1)?, seconds(10)?);
        println!("| {work} | {} | {} | {}× |", time(small), time(large), rounded(large / small));
        anyhow::Ok(())
    };
    compare("Text board, 10^7 cells", &|rig, scale| {
        rig.random_grid((1000 * scale, 10_000), 0.0).map(|_| "lights solve input --summary".into())
    })?;
    compare("All-on board, 10^8 cells", &|_, scale| {
        Ok(format!("lights solve --all-on {}x10000 --summary", 10_000 * scale))
    })?;
    compare("Three states, 10^5 cells", &|rig, scale| {
        rig.generate(&format!("{}x200 --states 3", 500 * scale))
            .map(|_| "lights solve input --summary --states 3 --time-limit 0".into())
    })?;
    compare("Display, 200 digits, any faults", &|rig, scale| {
        Ok(format!("display misread {} --faults any", rig.digits(200 * scale)))
    })?;
    compare("The same with `--count`", &|rig, scale| {
        Ok(format!("display misread {} --faults any --count", rig.digits(200 * scale)))
    })?;
    compare("Channel, 10^5 digits", &|rig, scale| {
        let channel = rig.digits(100_000 * scale);
        rig.write(1, |_, _| format!("{channel} 2 3 7")).map(|_| "judge 1107 input".into())
    })
}
