//! Instance variables: where they sit, and who owns what they hold.

use std::ptr::NonNull;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::{Class, ClassFlags, Locked, RoFlags};
use crate::sys::{Text, pages};

const WORD: usize = size_of::<usize>();
const MALLOC_ALIGNMENT: usize = 16;

/// The largest alignment that an ivar may ask for, as a power of two.
const MAX_ALIGNMENT_LOG2: u8 = 16;

#[repr(C)]
pub struct IvarEntry {
    /// The variable that compiled code reads the offset from. An unnamed bit-field has none.
    pub offset: Option<&'static AtomicU32>,
    pub name: Option<Text>,
    pub types: Option<Text>,
    pub alignment_log2: u32,
    pub size: u32,
}

handle! {
    /// `Ivar`.
    Ivar => IvarEntry
}

impl Ivar {
    #[inline]
    pub fn offset(self) -> usize {
        self.offset.map_or(0, |offset| offset.load(Relaxed) as usize)
    }

    fn alignment_log2(self) -> u8 {
        // All ones is the compiler's way to say "a word".
        u8::try_from(self.alignment_log2).unwrap_or(WORD.ilog2() as u8)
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
        let own_alignment = rw.ro.ivars.iter().map(Ivar::alignment_log2).max().unwrap_or(0);
        self.need_alignment(own_alignment);
        let Some(inherited) = self.superclass().map(Class::rw) else { return };
        self.need_alignment(inherited.alignment_log2.load(Relaxed));

        let overlap = inherited.instance_end.load(Relaxed).saturating_sub(rw.ro.instance_start);
        // Whole words, so that the layout strings still describe the ivars.
        let slide = overlap.next_multiple_of((1 << own_alignment).max(WORD as u32));
        if slide == 0 {
            return;
        }
        for offset in rw.ro.ivars.iter().filter_map(|ivar| ivar.offset) {
            pages::overwrite(offset, offset.load(Relaxed) + slide)
                .unwrap_or_else(|error| fatal!("cannot move the ivars of class {self}: {error}"));
        }
        rw.instance_start.store(rw.ro.instance_start + slide, Relaxed);
        rw.instance_end.store(rw.ro.instance_end + slide, Relaxed);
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
            || self.subclasses(lock).any(|subclass| !subclass.is_metaclass())
        {
            return false;
        }
        let offset = (self.rw().instance_end.load(Relaxed) as usize).next_multiple_of(1 << alignment_log2);
        let Ok(end) = u32::try_from(offset.saturating_add(size)) else { return false };

        let ext = self.ext_mut(lock);
        let copy = |text: Text| Text::copy_in(&ext.arena, text.bytes());
        // Compiled code would read a whole word here.
        let offset_word: *const u64 = ext.arena.alloc(offset as u64);
        let entry = ext.arena.alloc(IvarEntry {
            // SAFETY: the arena lasts as long as the class, and the low half comes first.
            offset: Some(unsafe { &*offset_word.cast() }),
            name: name.map(copy),
            types: Some(types.map_or(Text::new(c""), copy)),
            alignment_log2: alignment_log2.into(),
            size: size as u32,
        });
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

    /// The offsets that one of the class's layouts lists, if the compiler manages its ivars.
    pub fn managed_offsets(self, lock: &Locked, layout: Layout) -> impl Iterator<Item = usize> + use<> {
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
