//! The part of a personality routine that every ABI shares: deciding what a frame does about an
//! exception, and entering its landing pad.

use std::cell::Cell;
use std::ffi::c_int;

use super::lsda::{Clause, LandingPad};
use super::unwind::{self, Actions, Context, Exception, Reason};
use super::{caught, native};
use crate::arch::LANDING_PAD_REGISTERS;

/// A landing pad, and the selector to give it, which is zero for a cleanup.
pub(super) type Landing = (usize, isize);

/// Answers the unwinder about one frame.
///
/// `catches` is asked about each clause's type, which is zero for "anything". `payload` is what the
/// landing pad gets in its first register, given whether it is to catch or only to clean up.
#[inline]
pub fn handle_frame(
    version: c_int,
    actions: Actions,
    exception: Exception,
    context: Context,
    catches: impl Fn(usize) -> bool,
    payload: impl FnOnce(bool) -> usize,
) -> Reason {
    if version != unwind::VERSION {
        return unwind::FATAL_PHASE1_ERROR;
    }
    let is_search = actions & unwind::SEARCH_PHASE != 0;
    // After the search, only the frame that it chose may catch. A thread's cancellation has no
    // search, and must still run `@finally`, which is a clause that catches everything.
    let may_catch = is_search || actions & (unwind::HANDLER_FRAME | unwind::FORCE_UNWIND) != 0;
    // The program's matcher is not asked twice, since it might answer differently.
    let handler = native::handler(exception);
    let found = handler.filter(|_| actions & unwind::HANDLER_FRAME != 0).and_then(Cell::take);
    match found.map_or_else(|| choose(context, may_catch, catches), |found| Ok(Some(found))) {
        Err(_) if is_search => unwind::FATAL_PHASE1_ERROR,
        Err(_) => unwind::FATAL_PHASE2_ERROR,
        Ok(None) => unwind::CONTINUE_UNWIND,
        Ok(Some((_, 0))) if is_search => unwind::CONTINUE_UNWIND,
        Ok(landing) if is_search => {
            handler.inspect(|handler| handler.set(landing));
            unwind::HANDLER_FOUND
        }
        Ok(Some((pad, selector))) => {
            if actions & unwind::FORCE_UNWIND != 0 {
                caught::note_forced(exception);
            }
            let [exception_register, selector_register] = LANDING_PAD_REGISTERS;
            // SAFETY: the frame's own table named this pad and selector.
            unsafe {
                unwind::_Unwind_SetGR(context, exception_register, payload(selector != 0));
                unwind::_Unwind_SetGR(context, selector_register, selector as usize);
                unwind::_Unwind_SetIP(context, pad);
            }
            unwind::INSTALL_CONTEXT
        }
    }
}

#[inline]
fn choose(
    context: Context,
    may_catch: bool,
    catches: impl Fn(usize) -> bool,
) -> gimli::Result<Option<Landing>> {
    let table = unwind::_Unwind_GetLanguageSpecificData(context).expose_provenance();
    if table == 0 {
        return Ok(None);
    }
    let mut is_before_instruction = 0;
    let resume_at = unwind::_Unwind_GetIPInfo(context, &mut is_before_instruction);
    // A return address belongs to the instruction after the call.
    let address = resume_at - usize::from(is_before_instruction == 0);
    let Some(mut pad) = LandingPad::covering(table, unwind::_Unwind_GetRegionStart(context), address)? else {
        return Ok(None);
    };

    let mut cleans_up = !pad.has_clauses();
    while let Some(clause) = pad.next_clause()? {
        match clause {
            Clause::Cleanup => cleans_up = true,
            Clause::Catch { selector, catch_type } if may_catch && catches(catch_type) => {
                return Ok(Some((pad.address, selector)));
            }
            Clause::Filter { selector } if may_catch => return Ok(Some((pad.address, selector))),
            Clause::Catch { .. } | Clause::Filter { .. } => {}
        }
    }
    Ok(cleans_up.then_some((pad.address, 0)))
}
