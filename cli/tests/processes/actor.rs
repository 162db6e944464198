//! What a copy of this test binary does when the last word of its name is a role.

use std::{
    env,
    fs::{self, File},
    hint::black_box,
    io,
    process::{Command, abort, exit},
    thread::sleep,
    time::Duration,
};

use fewest_core::judge::Problem;

use crate::folder::wait_until;

/// Returns only if the name is no role.
pub fn act() {
    let own_path = env::current_exe().unwrap();
    let name = own_path.file_stem().unwrap().to_str().unwrap();
    let beside = |role: &str| own_path.with_file_name(role.to_owned() + env::consts::EXE_SUFFIX);
    let start = |role| Command::new(beside(role)).spawn().unwrap();
    match name.rsplit(' ').next().unwrap() {
        "right" | "main" => solve(),
        "wrong" => println!("0"),
        "fail" => exit(3),
        "abort" => abort(),
        #[expect(unsafe_code, reason = "the program must crash")]
        // SAFETY: none. This is the learner's bad pointer.
        "crash" => unsafe { black_box(8 as *mut u8).write_volatile(1) },
        "spin" => loop {
            black_box(());
        },
        "hoard" => {
            let _kept = black_box(vec![1_u8; 200 << 20]);
            block();
        }
        "flood" => loop {
            println!("{:60000}", "on");
        },
        "chatter" => {
            eprintln!("{}", "on and on\n".repeat(500_000));
            eprintln!("last words");
            exit(3);
        }
        "block" => block(),
        "hold" => {
            let alive = File::open("alive").unwrap();
            alive.lock_shared().unwrap();
            fs::write("ready", "").unwrap();
            block();
        }
        "delegate" => drop(start("hoard").wait()),
        "await" => drop(start("hold").wait()),
        "abandon" => {
            drop(start("hold"));
            wait_until(|| fs::exists("ready").unwrap());
        }
        "cc" if fs::read_to_string("main.c").unwrap().contains("oops") => {
            eprintln!("main.c:1: error: oops");
            exit(1);
        }
        "cc" => drop(fs::copy(&own_path, beside("main").file_name().unwrap()).unwrap()),
        // Windows has this under the name `python` until Python is installed from the Store.
        "python" => exit(9009),
        "py" => println!("{}", beside("interpreter").display()),
        "interpreter" if env::args().any(|word| word == "py_compile") => {}
        "interpreter" => solve(),
        _ => return,
    }
    exit(0);
}

fn solve() {
    let input = io::read_to_string(io::stdin()).unwrap();
    let problem: Problem = "1107".parse().unwrap();
    println!("{}", problem.answer(input.as_bytes()).unwrap());
}

fn block() {
    sleep(Duration::from_secs(600));
}
