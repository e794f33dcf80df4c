//! The environment's switches, read once at start-up. A setuid or setgid program sees none.

use std::ffi::{CStr, CString, c_char};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::sys::Text;

macro_rules! variables {
    ($(#[$doc:meta])* $kind:ident { $($variant:ident = $name:literal $help:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub enum $kind {
            $($variant,)*
        }

        impl $kind {
            /// The name and the help of each, in order.
            const ALL: &[(&CStr, &str)] = &[$(($name, $help),)*];
        }
    };
}

variables! {
    /// On if it is `YES`, `true` or `1`.
    Switch {
        Help = c"OBJC_HELP" "list these variables",
        PrintLoadMethods = c"OBJC_PRINT_LOAD_METHODS" "log each call of +load",
        PrintInitializeMethods = c"OBJC_PRINT_INITIALIZE_METHODS" "log each call of +initialize",
        PrintReplacedMethods = c"OBJC_PRINT_REPLACED_METHODS" "log each method that a category replaces",
        DisableNonpointerIsa = c"OBJC_DISABLE_NONPOINTER_ISA" "keep isas plain, and counts in the side table",
        Zombies = c"OBJC_ZOMBIES" "keep freed objects, and abort at a message to one",
        TraceSends = c"OBJC_TRACE_SENDS" "log every message",
        TraceTimes = c"OBJC_TRACE_TIMES" "start each traced message with process, thread and nanoseconds",
        PrintLeaks = c"OBJC_PRINT_LEAKS" "at exit, count the live instances of each class",
        PrintMemory = c"OBJC_PRINT_MEMORY" "at exit, total the runtime's memory",
        PrintClasses = c"OBJC_PRINT_CLASSES" "at exit, list the classes",
        PrintClassDetails = c"OBJC_PRINT_CLASS_DETAILS" "at exit, describe each class in full",
        PrintJson = c"OBJC_PRINT_JSON" "write the reports at exit as JSON",
    }
}

variables! {
    /// A variable that has text for its value.
    Setting {
        OutputFile = c"OBJC_OUTPUT_FILE" "append traces and reports to this file, not to standard error",
        OnlyClasses = c"OBJC_ONLY_CLASSES" "trace and list only these: shell patterns, with commas between",
        OnlySelectors = c"OBJC_ONLY_SELECTORS" "trace only these: shell patterns, with commas between",
    }
}

/// Set by the `objc-rt` command to the `LD_PRELOAD` that it found. Programs that this one starts may
/// have another ABI, so they get that back, and no switches.
const OUTER_PRELOAD: &CStr = c"OBJC_RT_OUTER_PRELOAD";

static SWITCHES: AtomicU32 = AtomicU32::new(0);
static SETTINGS: OnceLock<[Option<CString>; Setting::ALL.len()]> = OnceLock::new();

impl Switch {
    #[inline]
    pub fn is_on(self) -> bool {
        SWITCHES.load(Relaxed) & 1 << self as u32 != 0
    }
}

impl Setting {
    pub fn value(self) -> Option<&'static CStr> {
        SETTINGS.get()?[self as usize].as_deref().filter(|value| !value.is_empty())
    }

    /// Whether `name` matches one of the setting's patterns, or it has none.
    pub fn admits(self, name: Text) -> bool {
        // SAFETY: both are terminated strings.
        let matches = |pattern: CString| unsafe { libc::fnmatch(pattern.as_ptr(), name.as_ptr(), 0) } == 0;
        self.value().is_none_or(|patterns| {
            patterns.to_bytes().split(|&byte| byte == b',').flat_map(CString::new).any(matches)
        })
    }
}

fn variable(name: &CStr) -> Option<CString> {
    unsafe extern "C" {
        fn secure_getenv(name: *const c_char) -> *const c_char;
    }
    // SAFETY: the result is null or a terminated string, which is copied at once.
    unsafe {
        let value = secure_getenv(name.as_ptr());
        (!value.is_null()).then(|| CStr::from_ptr(value).into())
    }
}

/// One pass over the environment, which is all that most programs pay.
fn is_any_set() -> bool {
    unsafe extern "C" {
        static mut environ: *const Option<Text>;
    }
    // SAFETY: the environment is null, or a list of terminated strings that ends in null.
    unsafe {
        let list = environ;
        let mut entries = (0..).map_while(|index| if list.is_null() { None } else { list.add(index).read() });
        entries.any(|entry| libc::strncmp(entry.as_ptr(), c"OBJC_".as_ptr(), 5) == 0)
    }
}

pub(super) fn read() {
    if !is_any_set() {
        return;
    }
    let is_yes = |value: CString| {
        [&b"yes"[..], b"true", b"1"].iter().any(|yes| value.as_bytes().eq_ignore_ascii_case(yes))
    };
    for (bit, (name, _)) in Switch::ALL.iter().enumerate() {
        if variable(name).is_some_and(is_yes) {
            SWITCHES.fetch_or(1 << bit, Relaxed);
        }
    }
    if SWITCHES.load(Relaxed) != 0 {
        SETTINGS.get_or_init(|| std::array::from_fn(|index| variable(Setting::ALL[index].0)));
    }
    if Switch::Help.is_on() {
        print_help();
    }
    if let Some(preload) = variable(OUTER_PRELOAD) {
        hide_from_children(&preload);
    }
}

fn print_help() {
    for (heading, variables) in [("Set these to YES:", Switch::ALL), ("These take a value:", Setting::ALL)] {
        report!("{heading}");
        for (name, help) in variables {
            report!("  {:<30} {help}", name.to_string_lossy());
        }
    }
}

fn hide_from_children(preload: &CStr) {
    let names = Switch::ALL.iter().chain(Setting::ALL).map(|&(name, _)| name);
    // SAFETY: the library was preloaded, so this runs before `main`, and before the program has threads.
    unsafe {
        names.chain([OUTER_PRELOAD]).for_each(|name| _ = libc::unsetenv(name.as_ptr()));
        if preload.is_empty() {
            libc::unsetenv(c"LD_PRELOAD".as_ptr());
        } else {
            libc::setenv(c"LD_PRELOAD".as_ptr(), preload.as_ptr(), 1);
        }
    }
}
