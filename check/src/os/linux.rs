//! What Linux tells about running processes.

use std::{
    fs,
    os::unix::ffi::OsStrExt,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use libc::pid_t;

use super::OWNER;
use crate::limits::Usage;

/// `/proc` counts time in hundredths of a second.
const CLOCK_TICK: Duration = Duration::from_millis(10);

/// The total processor time of a process and its descendants, and the most resident memory that any
/// one of them now has.
pub fn usage(pid: pid_t) -> Option<Usage> {
    let stat = fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
    // The command's name, in parentheses, may hold spaces. Field 3 of proc_pid_stat(5) follows it.
    let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u32>().ok();
    // SAFETY: `sysconf` takes no pointers.
    let page_bytes = unsafe { libc::sysconf(libc::_SC_PAGESIZE) }.unsigned_abs() as usize;
    let mut total = Usage {
        processor_time: CLOCK_TICK * (14..=17).map(field).sum::<Option<u32>>()?,
        peak_bytes: u64::from(field(24)?) * page_bytes as u64,
    };
    for child in children(pid).into_iter().filter_map(usage) {
        total.processor_time += child.processor_time;
        total.peak_bytes = total.peak_bytes.max(child.peak_bytes);
    }
    Some(total)
}

/// Whether a thread of a process or of its descendants is running, or waits for a core or the disk.
pub fn is_runnable(pid: pid_t) -> bool {
    let state = |thread: PathBuf| {
        fs::read_to_string(thread.join("stat")).ok()?.rsplit_once(") ")?.1.chars().next()
    };
    threads(pid).filter_map(state).any(|state| matches!(state, 'R' | 'D'))
        || children(pid).into_iter().any(is_runnable)
}

fn threads(pid: pid_t) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten().map(|it| it.path())
}

/// The child processes of a process. `/proc` lists them under the thread that started them.
fn children(pid: pid_t) -> Vec<pid_t> {
    let lists = threads(pid).flat_map(|thread| fs::read_to_string(thread.join("children")));
    lists.collect::<String>().split_whitespace().flat_map(str::parse).collect()
}

/// Whether a child's reported peak memory may just be the peak that it inherited from `fewest`.
pub fn may_be_inherited(peak_bytes: u64) -> bool {
    // The kernel's memory counters lag a little, so allow this margin.
    const SLACK: u64 = 2 << 20;
    // Our own peak only grows, so a cached reading usually saves reading `/proc` again.
    static LAST_READ: AtomicU64 = AtomicU64::new(0);
    if peak_bytes > LAST_READ.load(Relaxed) + SLACK {
        LAST_READ.fetch_max(own_peak().unwrap_or(0), Relaxed);
    }
    peak_bytes <= LAST_READ.load(Relaxed) + SLACK
}

fn own_peak() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()? << 10)
}

/// Kills every process whose `OWNER` environment variable is `owner`. This is repeated until none
/// is left, as a process may start another before it dies.
pub fn kill_marked(owner: &Path) {
    const MAX_ROUNDS: usize = 100;
    let mark = [OWNER.as_bytes(), b"=", owner.as_os_str().as_bytes()].concat();
    let marked_pid = |entry: fs::DirEntry| {
        let pid: pid_t = entry.file_name().to_str()?.parse().ok()?;
        let environment = fs::read(entry.path().join("environ")).ok()?;
        environment.split(|&byte| byte == 0).any(|variable| variable == mark).then_some(pid)
    };
    for _ in 0..MAX_ROUNDS {
        let strays: Vec<_> =
            fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(marked_pid).collect();
        if strays.is_empty() {
            return;
        }
        for pid in strays {
            // SAFETY: `kill` takes no pointers.
            unsafe { libc::kill(pid, libc::SIGKILL) };
        }
    }
}
