//! A Windows job: a process and all that it starts, none of which can leave it.

use std::{
    ffi::c_void,
    io,
    os::windows::{
        io::{AsRawHandle, FromRawHandle, OwnedHandle},
        process::CommandExt,
    },
    process::{Child, Command, ExitStatus},
    ptr,
    time::Duration,
};

use windows_sys::Win32::{
    Foundation::{FILETIME, HANDLE},
    System::{
        JobObjects::{
            AssignProcessToJobObject, CreateJobObjectW,
            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
            JOBOBJECT_BASIC_ACCOUNTING_INFORMATION, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
            JobObjectBasicAccountingInformation, JobObjectBasicProcessIdList,
            JobObjectExtendedLimitInformation, QueryInformationJobObject, SetInformationJobObject,
            TerminateJobObject,
        },
        ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS},
        Threading::{
            CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, GetThreadTimes, OpenProcess,
            PROCESS_QUERY_LIMITED_INFORMATION, ResumeThread, THREAD_QUERY_INFORMATION,
            THREAD_SUSPEND_RESUME,
        },
    },
};

use super::Streams;
use crate::limits::{Limits, Usage};

const MOST_WATCHED: usize = 256;

// An undocumented call that finds a process's thread. `Child` does not expose its thread, and the
// documented way lists every thread on the system.
#[link(name = "ntdll")]
unsafe extern "system" {
    fn NtGetNextThread(
        process: HANDLE,
        after: HANDLE,
        access: u32,
        attributes: u32,
        flags: u32,
        thread: *mut HANDLE,
    ) -> i32;
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for its list.
#[repr(C)]
struct Members {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_WATCHED],
}

pub struct ProcessTree {
    leader: Child,
    job: OwnedHandle,
    main_thread: Option<OwnedHandle>,
}

impl ProcessTree {
    /// Starts a command in a new job. The process is suspended until it is in the job, so that no
    /// child of it escapes. It gets its own process group, so that Ctrl-C does not reach it and
    /// look like a crash.
    pub fn spawn(command: &mut Command, streams: Streams<'_>, _limits: Limits) -> io::Result<Self> {
        streams.attach_to(command)?;
        let job = new_job()?;
        let leader = command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let mut tree = Self { leader, job, main_thread: None };
        let (process, mut thread) = (tree.leader.as_raw_handle(), ptr::null_mut());
        let access = THREAD_SUSPEND_RESUME | THREAD_QUERY_INFORMATION;
        // SAFETY: the handles are open, and `thread` is a new handle or stays null.
        unsafe {
            succeeded(AssignProcessToJobObject(tree.job.as_raw_handle(), process) != 0)?;
            NtGetNextThread(process, ptr::null_mut(), access, 0, 0, &raw mut thread);
            tree.main_thread = owned(thread);
            succeeded(ResumeThread(thread) != u32::MAX)?;
        }
        Ok(tree)
    }

    pub fn try_wait(&mut self) -> io::Result<Option<(ExitStatus, Usage)>> {
        Ok(self.leader.try_wait()?.map(|status| (status, self.usage().unwrap_or_default())))
    }

    pub fn usage(&self) -> Option<Usage> {
        let mut account = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let mut members = Members { assigned: 0, listed: 0, ids: [0; MOST_WATCHED] };
        self.query(JobObjectBasicAccountingInformation, &mut account);
        self.query(JobObjectBasicProcessIdList, &mut members);
        let open = |&id: &usize| {
            // SAFETY: the result is a new handle, or null.
            unsafe { owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32)) }
        };
        let running = members.ids.iter().take(members.listed as usize).filter_map(open);
        let ticks = (account.TotalUserTime + account.TotalKernelTime).unsigned_abs();
        // Wine reports a job's processor time as zero, but does report a thread's.
        let ticks = ticks.max(self.main_thread.as_ref().map_or(0, thread_ticks));
        Some(Usage {
            processor_time: Duration::from_nanos(100 * ticks),
            peak_bytes: running.map(|process| peak(&process)).fold(peak(&self.leader), u64::max),
        })
    }

    /// Always `None`: Windows has no documented call that tells whether a thread is runnable.
    pub fn is_runnable(&self) -> Option<bool> {
        None
    }

    /// Reads the job's information of a `class` into `answer`, which is unchanged on failure. `T`
    /// must be the plain data structure that Windows defines for that class.
    fn query<T>(&self, class: i32, answer: &mut T) {
        let (answer, size) = (ptr::from_mut(answer).cast::<c_void>(), size_of::<T>() as u32);
        // SAFETY: the handle is open, and at most `size` bytes are written.
        unsafe {
            QueryInformationJobObject(
                self.job.as_raw_handle(),
                class,
                answer,
                size,
                ptr::null_mut(),
            )
        };
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
        // Kill the first process directly too, as adding it to the job may have failed.
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}

/// Creates a job whose processes end even if `fewest` is killed, and open no dialog on a crash.
fn new_job() -> io::Result<OwnedHandle> {
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
    // SAFETY: the job is a new handle or null, and `limits` has the type that `class` requires.
    unsafe {
        let job = owned(CreateJobObjectW(ptr::null(), ptr::null()))
            .ok_or_else(io::Error::last_os_error)?;
        let limits = (&raw const limits).cast();
        succeeded(SetInformationJobObject(job.as_raw_handle(), class, limits, size) != 0)?;
        Ok(job)
    }
}

/// The most resident memory that a process has had.
fn peak(process: &impl AsRawHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and at most `size` bytes are written.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size) };
    counters.PeakWorkingSetSize as u64
}

/// Processor time, in units of 100 ns.
fn thread_ticks(thread: &OwnedHandle) -> u64 {
    let mut times = [FILETIME::default(); 4];
    let [start, end, kernel, user] = &mut times;
    // SAFETY: the handle is open, and each pointer is to a separate `FILETIME`.
    unsafe { GetThreadTimes(thread.as_raw_handle(), start, end, kernel, user) };
    let ticks =
        |time: &FILETIME| u64::from(time.dwHighDateTime) << 32 | u64::from(time.dwLowDateTime);
    ticks(kernel) + ticks(user)
}

/// # Safety
///
/// The handle must be null, or open and owned by nothing else.
unsafe fn owned(handle: HANDLE) -> Option<OwnedHandle> {
    // SAFETY: the caller guarantees that a handle that is not null is open and has no other owner.
    (!handle.is_null()).then(|| unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn succeeded(is_success: bool) -> io::Result<()> {
    if is_success { Ok(()) } else { Err(io::Error::last_os_error()) }
}
