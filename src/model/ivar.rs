//! Instance variables: where they sit, and who owns what they hold.

use std::ptr::NonNull;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::{Class, ClassFlags, Locked, RoFlags};
use crate::flavor::{self, IvarEntry};
use crate::sys::Text;

const WORD: usize = size_of::<usize>();
const MALLOC_ALIGNMENT: usize = 16;

/// The largest alignment that an ivar may ask for, as a power of two.
const MAX_ALIGNMENT_LOG2: u8 = 16;

/// An ivar that is being added, for the flavor to make an entry of.
#[allow(dead_code, reason = "not every flavor records all of it")]
pub struct IvarDescription {
    pub offset: &'static AtomicU32,
    pub name: Option<Text>,
    pub types: Option<Text>,
    pub alignment_log2: u8,
    pub size: u32,
}

handle! {
    /// `Ivar`.
    Ivar => IvarEntry
}

impl Ivar {
    #[inline]
    pub fn offset(self) -> usize {
        self.offset_variable().map_or(0, |offset| offset.load(Relaxed) as usize)
    }
}

/// How an object-valued ivar holds its value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ownership {
    Strong,
    Weak,
    Unretained,
}

/// One of a class's two ivar layouts.
#[derive(Clone, Copy)]
pub enum Layout {
    Strong,
    Weak,
}

impl Class {
    /// Moves the class's ivars past the end of its superclass, which may have grown since the class
    /// was compiled.
    pub(super) fn lay_out_ivars(self) {
        let rw = self.rw();
        let own_alignment = rw.ro.ivars.iter().map(|ivar| ivar.alignment_log2()).max().unwrap_or(0);
        self.need_alignment(own_alignment);
        let superclass_end = self.superclass().map(Class::rw).map_or(0, |inherited| {
            self.need_alignment(inherited.alignment_log2.load(Relaxed));
            inherited.instance_end.load(Relaxed)
        });

        let placed = flavor::place_ivars(rw.ro, superclass_end, 1 << own_alignment);
        rw.instance_start.store(placed.start, Relaxed);
        rw.instance_end.store(placed.end, Relaxed);
    }

    pub(super) fn need_alignment(self, log2: u8) {
        let alignment = &self.rw().alignment_log2;
        alignment.store(alignment.load(Relaxed).max(log2), Relaxed);
        if 1 << log2 > MALLOC_ALIGNMENT {
            self.set(ClassFlags::OVERALIGNED);
        }
    }

    /// Appends an ivar to a class that is under construction. False if it cannot be added.
    pub fn add_ivar(
        self,
        lock: &mut Locked,
        name: Option<Text>,
        size: usize,
        alignment_log2: u8,
        types: Option<Text>,
    ) -> bool {
        let name = name.filter(|name| !name.bytes().is_empty());
        let is_taken = |name| self.ivars(lock).any(|ivar| ivar.name.is_some_and(|own| own.reads_as(name)));
        if !self.has(ClassFlags::UNDER_CONSTRUCTION)
            || self.is_metaclass()
            || alignment_log2 > MAX_ALIGNMENT_LOG2
            || name.is_some_and(is_taken)
            || self.subclasses(lock).iter().any(|subclass| !subclass.is_metaclass())
        {
            return false;
        }
        let offset = (self.rw().instance_end.load(Relaxed) as usize).next_multiple_of(1 << alignment_log2);
        let Ok(end) = u32::try_from(offset.saturating_add(size)) else { return false };

        let ext = self.ext_mut(lock);
        let copy = |text: Text| Text::copy_in(&ext.arena, text.bytes());
        // Compiled code would read a whole word here.
        let offset_word: *const u64 = ext.arena.alloc(offset as u64);
        let entry = ext.arena.alloc(IvarEntry::new(IvarDescription {
            // SAFETY: the arena lasts as long as the class, and the low half comes first.
            offset: unsafe { &*offset_word.cast() },
            name: name.map(copy),
            types: Some(types.map_or(Text::new(c""), copy)),
            alignment_log2,
            size: size as u32,
        }));
        ext.ivars.push(Ivar(NonNull::from_mut(entry)));
        self.rw().instance_end.store(end, Relaxed);
        self.need_alignment(alignment_log2);
        true
    }

    /// Which words of the class's own ivars are strong or weak references. In each byte, the high
    /// four bits count words to skip and the low four the words that then are.
    pub fn layout(self, lock: &Locked, layout: Layout) -> Option<Text> {
        let ext = self.ext(lock);
        match layout {
            Layout::Strong => ext.and_then(|ext| ext.strong_layout).or(self.ro().strong_layout),
            Layout::Weak => ext.and_then(|ext| ext.weak_layout).or(self.ro().weak_layout),
        }
    }

    pub fn set_layout(self, lock: &mut Locked, layout: Layout, description: Option<Text>) {
        if !self.has(ClassFlags::UNDER_CONSTRUCTION) {
            return report!("the ivar layout of class {self} cannot change: the class is registered");
        }
        let ext = self.ext_mut(lock);
        let copy = description.map(|text| Text::copy_in(&ext.arena, text.bytes()));
        match layout {
            Layout::Strong => ext.strong_layout = copy,
            Layout::Weak => ext.weak_layout = copy,
        }
    }

    /// The offsets of the class's own strong, or weak, references, if the compiler manages them.
    /// One ABI says so with each ivar, and another in the layouts.
    pub fn managed_offsets(self, lock: &Locked, layout: Layout) -> impl Iterator<Item = usize> {
        let wanted = Some(if matches!(layout, Layout::Strong) { Ownership::Strong } else { Ownership::Weak });
        let declared = self.ivars(lock).filter(move |ivar| ivar.ownership() == wanted).map(Ivar::offset);
        declared.chain(self.offsets_in_layout(lock, layout))
    }

    fn offsets_in_layout(self, lock: &Locked, layout: Layout) -> impl Iterator<Item = usize> {
        let managed =
            self.ro().flags.intersects(RoFlags::COMPILED_WITH_ARC | RoFlags::HAS_WEAK_IVARS_WITHOUT_ARC);
        let description = self.layout(lock, layout).filter(|_| managed).map_or(&[][..], Text::bytes);
        let mut next = (self.rw().instance_start.load(Relaxed) as usize).next_multiple_of(WORD);
        description.iter().flat_map(move |&byte| {
            let start = next + usize::from(byte >> 4) * WORD;
            next = start + usize::from(byte & 0xf) * WORD;
            (start..next).step_by(WORD)
        })
    }

    /// How instances hold the ivar at `offset`; `None` if the class that declares it does not say.
    pub fn ownership_at(self, lock: &Locked, offset: usize) -> Option<Ownership> {
        let owner =
            self.lineage().find(|class| class.rw().instance_start.load(Relaxed) as usize <= offset)?;
        let lists = |layout| owner.managed_offsets(lock, layout).any(|managed| managed == offset);
        if lists(Layout::Strong) {
            Some(Ownership::Strong)
        } else if lists(Layout::Weak) {
            Some(Ownership::Weak)
        } else {
            owner.ro().flags.contains(RoFlags::COMPILED_WITH_ARC).then_some(Ownership::Unretained)
        }
    }
}
