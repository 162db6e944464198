//! Starting a process on Linux without copying the parent's memory.
//!
//! `Command` forks if the child has limits to set, and a fork takes longer than a small test. Here
//! the child shares the parent's memory until it executes its program, as in `posix_spawn`.

use std::{
    env,
    ffi::{CString, OsStr, c_char, c_int, c_void},
    io::{self, Read, Write},
    mem,
    os::{fd::AsRawFd, unix::ffi::OsStrExt},
    process::Command,
    ptr,
};

use super::Streams;

/// The size of the child's stack before `exec`. It must hold a path from the search of `PATH`, and
/// perhaps a signal frame. Room for a script's argument list is added to this.
const STACK_BYTES: usize = 64 << 10;

/// Starts a command in a new process group. The process ends even if `fewest` is killed.
///
/// # Safety
///
/// `prepare` runs in the child. It must not allocate, take a lock or panic.
pub unsafe fn spawn(
    command: &Command,
    streams: Streams<'_>,
    prepare: impl Fn(),
) -> io::Result<libc::pid_t> {
    let words = [command.get_program()].into_iter().chain(command.get_args());
    let words = words.map(c_string).collect::<io::Result<Vec<_>>>()?;
    let variables = environment(command)?;
    let (arguments, environment) = (pointers(&words), pointers(&variables));
    let folder = command.get_current_dir().map(|path| c_string(path.as_ref())).transpose()?;
    let files = [streams.stdin.as_raw_fd(), streams.stdout.as_raw_fd(), streams.stderr.as_raw_fd()];
    // A successful `exec` closes this pipe. If the child fails, it writes the error code to it.
    let (mut complaints, mut complain) = io::pipe()?;

    // `execvpe` hands a file that the kernel cannot run to the shell. That suits a
    // script, but not an `.exe`.
    let is_exe = words[0].as_bytes().to_ascii_lowercase().ends_with(b".exe");
    let has_folder = words[0].as_bytes().contains(&b'/');
    let execute = if is_exe && has_folder { libc::execve } else { libc::execvpe };

    let mut child = || {
        prepare();
        // SAFETY: these only make system calls, with strings and lists that end in a null.
        unsafe {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            if libc::setpgid(0, 0) == 0
                && files.into_iter().zip(0..).all(|(file, place)| libc::dup2(file, place) == place)
                && folder.as_ref().is_none_or(|folder| libc::chdir(folder.as_ptr()) == 0)
            {
                // Discard signals that the terminal sent while the child was in our
                // process group. After a Ctrl-Z, `fg` would never wake the child.
                // Ignoring a blocked signal discards it.
                for signal in [libc::SIGTSTP, libc::SIGINT, libc::SIGTERM, libc::SIGPIPE] {
                    libc::signal(signal, libc::SIG_IGN);
                    libc::signal(signal, libc::SIG_DFL);
                }
                libc::sigprocmask(libc::SIG_SETMASK, &mem::zeroed(), ptr::null_mut());
                execute(arguments[0], arguments.as_ptr(), environment.as_ptr());
            }
        }
        let code = io::Error::last_os_error().raw_os_error().unwrap_or(libc::EINVAL);
        let _ = complain.write(&code.to_ne_bytes());
    };
    let stack_bytes = STACK_BYTES + size_of_val(&arguments[..]);
    // SAFETY: the child only makes system calls, and the caller promises as much for `prepare`.
    let pid = unsafe { start_sharing_memory(&mut child, stack_bytes) }?;

    drop(complain);
    let mut code = [0; size_of::<c_int>()];
    if complaints.read_exact(&mut code).is_err() {
        return Ok(pid);
    }
    // SAFETY: a null pointer asks for no status.
    unsafe { libc::waitpid(pid, ptr::null_mut(), 0) };
    Err(io::Error::from_raw_os_error(c_int::from_ne_bytes(code)))
}

/// Runs `child` as a new process, with all signals blocked. The calling thread waits until that
/// process has exited or called `exec`.
///
/// # Safety
///
/// `child` must not allocate, take a lock, panic, or need a larger stack.
unsafe fn start_sharing_memory<F: FnMut()>(
    child: &mut F,
    stack_bytes: usize,
) -> io::Result<libc::pid_t> {
    extern "C" fn enter<F: FnMut()>(child: *mut c_void) -> c_int {
        // SAFETY: the pointer is the `&mut F` given to `clone` below, and its owner is suspended.
        unsafe { (*child.cast::<F>())() };
        libc::EXIT_FAILURE
    }
    let mut stack = Box::<[u128]>::new_uninit_slice(stack_bytes / size_of::<u128>());
    let top = stack.as_mut_ptr_range().end.cast();
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: the stack and the closure outlive the child's use of them, as this thread waits.
    unsafe {
        let (mut all, mut before) = (mem::zeroed(), mem::zeroed());
        libc::sigfillset(&raw mut all);
        libc::pthread_sigmask(libc::SIG_SETMASK, &raw const all, &raw mut before);
        let pid = libc::clone(enter::<F>, top, flags, ptr::from_mut(child).cast());
        let error = io::Error::last_os_error();
        libc::pthread_sigmask(libc::SIG_SETMASK, &raw const before, ptr::null_mut());
        if pid == -1 { Err(error) } else { Ok(pid) }
    }
}

/// The child's environment: our own variables, with the command's changes applied.
fn environment(command: &Command) -> io::Result<Vec<CString>> {
    let is_changed = |name: &OsStr| command.get_envs().any(|(changed, _)| changed == name);
    let kept = env::vars_os().filter(|(name, _)| !is_changed(name));
    let set = command.get_envs().filter_map(|(name, value)| Some((name.into(), value?.into())));
    kept.chain(set).map(|(name, value)| c_string(&[name, value].join("=".as_ref()))).collect()
}

fn c_string(text: &OsStr) -> io::Result<CString> {
    Ok(CString::new(text.as_bytes())?)
}

fn pointers(strings: &[CString]) -> Vec<*const c_char> {
    strings.iter().map(|string| string.as_ptr()).chain([ptr::null()]).collect()
}
