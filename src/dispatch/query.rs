//! Introspection, answered from a cache without a lock, "no" included.
//!
//! The cache maps a selector to its `Method`, to [`NO`] or to [`UNASKED`], and a protocol to [`YES`]
//! or [`NO`]. No send reads it, so it may be filled before `+initialize`.

use std::ptr;

use super::cache::BUCKET_SIZE;
use super::{initialize, lookup};
use crate::flavor::TRAITS;
use crate::model::{Class, ClassFlags, Method, Protocol, Sel, edit};
use crate::sys::Handle;

/// There is no such method, but the resolver has not had its chance.
const UNASKED: *mut () = ptr::without_provenance_mut(1);
pub(super) const NO: *mut () = ptr::without_provenance_mut(2);
const YES: *mut () = ptr::without_provenance_mut(3);

/// One kind of question about a class.
trait Question: Copy {
    /// Cached answers below this one do not settle the question.
    const LEAST: *mut () = UNASKED;
    /// What the class must be before a cached answer is used.
    const READY: ClassFlags = ClassFlags::REALIZED;

    fn key(self) -> usize;

    /// Works out the answer, and caches it.
    fn search(self, class: Class) -> *mut ();

    #[inline(always)]
    fn ask<T>(self, class: Class, interpret: impl Fn(*mut ()) -> T) -> T {
        if class.has(Self::READY) {
            let answer = class.answers().get_at_once(self.key());
            if answer >= Self::LEAST {
                return interpret(answer);
            }
        }
        self.ask_further(class, interpret)
    }

    #[cold]
    #[inline(never)]
    fn ask_further<T>(self, class: Class, interpret: impl Fn(*mut ()) -> T) -> T {
        let cached = class.has(Self::READY).then(|| class.answers().get(self.key())).flatten();
        interpret(cached.filter(|&answer| answer >= Self::LEAST).unwrap_or_else(|| self.search(class)))
    }
}

#[derive(Clone, Copy)]
struct WhichMethod<const RESOLVES: bool, const INITIALIZES: bool>(Sel);

impl<const RESOLVES: bool, const INITIALIZES: bool> Question for WhichMethod<RESOLVES, INITIALIZES> {
    const LEAST: *mut () = if RESOLVES { NO } else { UNASKED };
    const READY: ClassFlags = if INITIALIZES { ClassFlags::INITIALIZED } else { ClassFlags::REALIZED };

    #[inline]
    fn key(self) -> usize {
        self.0.key()
    }

    fn search(self, class: Class) -> *mut () {
        if INITIALIZES {
            initialize::ensure(class);
        }
        let (mut lock, found) = if RESOLVES {
            lookup::search(class, self.0)
        } else {
            let lock = class.lock();
            let found = class.inherited_method(&lock, self.0);
            (lock, found)
        };
        let answer = match found {
            Some((method, owner)) => {
                edit::remember_owner(&mut lock, method, owner);
                Method::to_raw(Some(method))
            }
            None => class.answers().get(self.key()).unwrap_or(UNASKED),
        };
        class.answers().insert(&mut lock, self.key(), answer);
        answer
    }
}

#[inline(always)]
fn is_yes(answer: *mut ()) -> bool {
    answer > NO
}

/// The method that instances of `class` run for `selector`. The resolver may add it.
#[inline]
pub fn method(class: Class, selector: Sel) -> Option<Method> {
    // SAFETY: a selector's answer is a method, unless it is one of the two below `YES`.
    let interpret =
        |answer| unsafe { Method::from_raw(if is_yes(answer) { answer } else { ptr::null_mut() }) };
    WhichMethod::<true, false>(selector).ask(class, interpret)
}

/// What `class_respondsToSelector` means in this ABI.
#[inline]
pub fn responds(class: Class, selector: Sel) -> bool {
    WhichMethod::<{ TRAITS.responds_resolves }, { TRAITS.responds_initializes }>(selector).ask(class, is_yes)
}

/// Runs none of the program's code.
pub fn responds_without_resolver(class: Class, selector: Sel) -> bool {
    WhichMethod::<false, false>(selector).ask(class, is_yes)
}

/// Whether a search has failed before. Changes nothing.
pub fn is_known_missing(class: Class, selector: Sel) -> bool {
    class.is_realized() && class.answers().get(selector.key()) == Some(NO)
}

#[derive(Clone, Copy)]
struct Conformance<const INHERITED: bool>(Protocol);

impl<const INHERITED: bool> Question for Conformance<INHERITED> {
    /// Two addresses inside the protocol, so that the two questions have different keys.
    #[inline]
    fn key(self) -> usize {
        self.0.address() + if INHERITED { BUCKET_SIZE } else { 0 }
    }

    fn search(self, class: Class) -> *mut () {
        let mut lock = class.lock();
        let depth = if INHERITED { usize::MAX } else { 1 };
        let adopted = || class.lineage().take(depth).flat_map(|owner| owner.protocols(&lock));
        let answer = if adopted().any(|adopted| adopted.conforms_to(&lock, self.0)) { YES } else { NO };
        // A protocol under construction may yet come to inherit this one.
        if answer == YES || adopted().all(|adopted| adopted.is_registered(&lock)) {
            class.answers().insert(&mut lock, self.key(), answer);
        }
        answer
    }
}

/// Whether `class` itself adopts `protocol`, or a protocol that inherits it.
#[inline]
pub fn adopts(class: Class, protocol: Protocol) -> bool {
    Conformance::<false>(protocol).ask(class, is_yes)
}

/// Whether `class` or a superclass adopts `protocol`.
#[inline]
pub fn conforms(class: Class, protocol: Protocol) -> bool {
    Conformance::<true>(protocol).ask(class, is_yes)
}
