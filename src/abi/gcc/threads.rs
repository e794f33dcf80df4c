//! The threads of `<objc/thr.h>`, on POSIX threads.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;
use std::ptr;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering};

use crate::dispatch::send;
use crate::model::{Object, Sel};
use crate::sys::Link;

type Callback = unsafe extern "C-unwind" fn();

static BECAME_MULTI_THREADED: Link<Callback> = Link::none();

#[unsafe(export_name = "__objc_is_multi_threaded")]
static IS_MULTI_THREADED: AtomicI32 = AtomicI32::new(0);

/// How many threads have been detached or added and have not left, the first one included.
#[unsafe(export_name = "__objc_runtime_threads_alive")]
static THREADS_ALIVE: AtomicI32 = AtomicI32::new(1);

thread_local! {
    static DATA: Cell<*mut c_void> = const { Cell::new(ptr::null_mut()) };
}

// The `libc` crate's declarations do not let a thread unwind, which is how one exits.
unsafe extern "C-unwind" {
    fn pthread_exit(result: *mut c_void) -> !;
    fn pthread_create(
        thread: *mut libc::pthread_t,
        attributes: *const libc::pthread_attr_t,
        start: unsafe extern "C-unwind" fn(*mut Message) -> *mut c_void,
        argument: *mut Message,
    ) -> c_int;
}

#[repr(C)]
struct Message {
    receiver: Object,
    selector: Sel,
    argument: Option<Object>,
}

unsafe extern "C-unwind" fn run(message: *mut Message) -> *mut c_void {
    static HAS_TOLD: AtomicBool = AtomicBool::new(false);
    // SAFETY: `objc_thread_detach` boxed the message, whose method takes one object.
    unsafe {
        let Message { receiver, selector, argument } = *Box::from_raw(message);
        if let Some(callback) =
            BECAME_MULTI_THREADED.get().filter(|_| !HAS_TOLD.swap(true, Ordering::Relaxed))
        {
            callback();
        }
        send::<_, ()>(receiver, selector, (argument,));
    }
    objc_thread_remove();
    ptr::null_mut()
}

/// Sends a message on a new thread. Returns that thread, or NULL.
#[unsafe(no_mangle)]
pub extern "C" fn objc_thread_detach(
    selector: Option<Sel>,
    receiver: Option<Object>,
    argument: Option<Object>,
) -> libc::pthread_t {
    let Some((selector, receiver)) = selector.zip(receiver) else { return 0 };
    let message = Box::into_raw(Box::new(Message { receiver, selector, argument }));
    let mut thread = 0;
    objc_thread_add();
    // SAFETY: the new thread takes over the message; if there is none, it is still ours.
    unsafe {
        if pthread_create(&mut thread, ptr::null(), run, message) != 0 {
            drop(Box::from_raw(message));
            objc_thread_remove();
            return 0;
        }
        libc::pthread_detach(thread);
    }
    thread
}

/// Sets the function that the first detached thread calls, and returns the previous one.
#[unsafe(no_mangle)]
pub extern "C" fn objc_set_thread_callback(callback: Option<Callback>) -> Option<Callback> {
    BECAME_MULTI_THREADED.swap(callback)
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_thread_add() {
    IS_MULTI_THREADED.store(1, Ordering::Relaxed);
    THREADS_ALIVE.fetch_add(1, Ordering::Relaxed);
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_thread_remove() {
    THREADS_ALIVE.fetch_sub(1, Ordering::Relaxed);
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_thread_exit() -> c_int {
    objc_thread_remove();
    // SAFETY: the runtime's frames on this thread hold no lock and can be unwound.
    unsafe { pthread_exit(ptr::null_mut()) }
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_thread_id() -> libc::pthread_t {
    // SAFETY: it has no preconditions.
    unsafe { libc::pthread_self() }
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_thread_yield() {
    std::thread::yield_now();
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_thread_get_data() -> *mut c_void {
    DATA.get()
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_thread_set_data(data: *mut c_void) -> c_int {
    DATA.set(data);
    0
}

/// This thread's scheduling policy and parameters.
fn scheduling() -> Option<(c_int, libc::sched_param)> {
    let (mut policy, mut parameters) = (0, MaybeUninit::uninit());
    // SAFETY: on success the call has filled in both.
    unsafe {
        (libc::pthread_getschedparam(libc::pthread_self(), &mut policy, parameters.as_mut_ptr()) == 0)
            .then(|| (policy, parameters.assume_init()))
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_thread_get_priority() -> c_int {
    scheduling().map_or(-1, |(_, parameters)| parameters.sched_priority)
}

/// The priority is clamped to what the thread's policy allows. Returns 0, or -1 on failure.
#[unsafe(no_mangle)]
pub extern "C" fn objc_thread_set_priority(priority: c_int) -> c_int {
    // SAFETY: the policy and the parameters are this thread's own.
    let succeeded = scheduling().is_some_and(|(policy, mut parameters)| unsafe {
        parameters.sched_priority =
            priority.clamp(libc::sched_get_priority_min(policy), libc::sched_get_priority_max(policy));
        libc::pthread_setschedparam(libc::pthread_self(), policy, &parameters) == 0
    });
    if succeeded { 0 } else { -1 }
}
