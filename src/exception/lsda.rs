//! A function's exception table (its "language-specific data area"): which landing pad covers a
//! call, and what that pad catches.

use std::ptr;

use gimli::{DwEhPe, Result};

/// A position in a table. The table does not record its length, so there is no slice to read from;
/// only the bytes that its own structure leads to are read.
struct Reader(usize);

impl Reader {
    #[inline(always)]
    fn read<T>(&mut self) -> T {
        // SAFETY: the table has a field of this type here.
        let value = unsafe { ptr::with_exposed_provenance::<T>(self.0).read_unaligned() };
        self.0 += size_of::<T>();
        value
    }

    /// A LEB128 number, and how many bits it has.
    #[inline(always)]
    fn variable(&mut self) -> (usize, u32) {
        let (mut value, mut bits) = (0, 0);
        loop {
            let byte: u8 = self.read();
            value |= usize::from(byte & 0x7f).wrapping_shl(bits);
            bits += 7;
            if byte < 0x80 {
                return (value, bits);
            }
        }
    }

    #[inline(always)]
    fn unsigned(&mut self) -> usize {
        self.variable().0
    }

    #[inline(always)]
    fn signed(&mut self) -> isize {
        let (value, bits) = self.variable();
        let unused = usize::BITS.saturating_sub(bits);
        (value as isize) << unused >> unused
    }

    #[inline(always)]
    fn pointer(&mut self, encoding: DwEhPe) -> Result<usize> {
        if encoding == gimli::DW_EH_PE_uleb128 {
            return Ok(self.unsigned());
        }
        let here = self.0;
        let value = match encoding.format() {
            gimli::DW_EH_PE_udata4 => self.read::<u32>() as usize,
            gimli::DW_EH_PE_sdata4 => self.read::<i32>() as usize,
            gimli::DW_EH_PE_absptr | gimli::DW_EH_PE_udata8 | gimli::DW_EH_PE_sdata8 => self.read(),
            _ => return Err(gimli::Error::UnsupportedPointerEncoding(encoding)),
        };
        let address = match encoding.application() {
            _ if value == 0 => return Ok(0),
            gimli::DW_EH_PE_absptr => value,
            gimli::DW_EH_PE_pcrel => here.wrapping_add(value),
            _ => return Err(gimli::Error::UnsupportedPointerEncoding(encoding)),
        };
        Ok(if encoding.is_indirect() { Self(address).read() } else { address })
    }
}

pub enum Clause {
    Cleanup,
    /// `catch_type` is zero for a clause that catches everything.
    Catch {
        selector: isize,
        catch_type: usize,
    },
    /// A C++ exception specification.
    Filter {
        selector: isize,
    },
}

pub struct LandingPad {
    pub address: usize,
    next_action: Option<usize>,
    /// The end of the type table, which is indexed backwards.
    types: usize,
    type_encoding: DwEhPe,
}

impl LandingPad {
    /// The pad for the instruction at `address` in the function at `function`, which has `table`.
    pub fn covering(table: usize, function: usize, address: usize) -> Result<Option<Self>> {
        let reader = &mut Reader(table);
        let pads = match DwEhPe(reader.read()) {
            gimli::DW_EH_PE_omit => function,
            encoding => reader.pointer(encoding)?,
        };
        let type_encoding = DwEhPe(reader.read());
        let types = if type_encoding.is_absent() { 0 } else { reader.unsigned() + reader.0 };
        let site_encoding = DwEhPe(reader.read());
        let actions = reader.unsigned() + reader.0;

        while reader.0 < actions {
            let start = function + reader.pointer(site_encoding)?;
            let end = start + reader.pointer(site_encoding)?;
            let pad = reader.pointer(site_encoding)?;
            let next_action = reader.unsigned().checked_sub(1).map(|offset| actions + offset);
            if (start..end).contains(&address) {
                return Ok((pad != 0).then_some(Self {
                    address: pads + pad,
                    next_action,
                    types,
                    type_encoding,
                }));
            }
        }
        Ok(None)
    }

    /// A pad with no clauses only cleans up.
    pub fn has_clauses(&self) -> bool {
        self.next_action.is_some()
    }

    pub fn next_clause(&mut self) -> Result<Option<Clause>> {
        let Some(action) = self.next_action else { return Ok(None) };
        let reader = &mut Reader(action);
        let selector = reader.signed();
        let link = reader.0;
        let distance = reader.signed();
        self.next_action = (distance != 0).then(|| link.wrapping_add_signed(distance));

        Ok(Some(match selector {
            0 => Clause::Cleanup,
            ..0 => Clause::Filter { selector },
            _ => {
                let is_narrow =
                    matches!(self.type_encoding.format(), gimli::DW_EH_PE_udata4 | gimli::DW_EH_PE_sdata4);
                let entry = self.types - selector as usize * if is_narrow { 4 } else { 8 };
                Clause::Catch { selector, catch_type: Reader(entry).pointer(self.type_encoding)? }
            }
        }))
    }
}
