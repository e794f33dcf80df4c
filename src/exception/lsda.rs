//! A function's exception table (its "language-specific data area"): which landing pad covers a
//! call, and what that pad catches.

use std::ptr;

use gimli::{DwEhPe, EndianSlice, NativeEndian, Reader, Result};

/// The table does not record its length, and no part of it is read past its end.
fn reader_at<'a>(address: usize) -> EndianSlice<'a, NativeEndian> {
    // SAFETY: only the bytes that the table's own structure leads to are read.
    let bytes =
        unsafe { std::slice::from_raw_parts(ptr::with_exposed_provenance(address), u32::MAX as usize) };
    EndianSlice::new(bytes, NativeEndian)
}

fn position(reader: &EndianSlice<NativeEndian>) -> usize {
    reader.as_ptr().expose_provenance()
}

/// Nearly every number in a table fits one byte.
#[inline(always)]
fn read_number(reader: &mut EndianSlice<NativeEndian>) -> Result<usize> {
    Ok(if reader[0] < 0x80 { reader.read_u8()?.into() } else { reader.read_uleb128()? as usize })
}

#[inline(always)]
fn read_pointer(reader: &mut EndianSlice<NativeEndian>, encoding: DwEhPe) -> Result<usize> {
    if encoding == gimli::DW_EH_PE_uleb128 {
        return read_number(reader);
    }
    let here = position(reader);
    let value = match encoding.format() {
        gimli::DW_EH_PE_udata4 => reader.read_u32()? as usize,
        gimli::DW_EH_PE_sdata4 => reader.read_i32()? as usize,
        gimli::DW_EH_PE_absptr | gimli::DW_EH_PE_udata8 | gimli::DW_EH_PE_sdata8 => {
            reader.read_u64()? as usize
        }
        _ => return Err(gimli::Error::UnsupportedPointerEncoding(encoding)),
    };
    let address = match encoding.application() {
        _ if value == 0 => return Ok(0),
        gimli::DW_EH_PE_absptr => value,
        gimli::DW_EH_PE_pcrel => here.wrapping_add(value),
        _ => return Err(gimli::Error::UnsupportedPointerEncoding(encoding)),
    };
    if encoding.is_indirect() { Ok(reader_at(address).read_u64()? as usize) } else { Ok(address) }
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
        let reader = &mut reader_at(table);
        let pads = match DwEhPe(reader.read_u8()?) {
            gimli::DW_EH_PE_omit => function,
            encoding => read_pointer(reader, encoding)?,
        };
        let type_encoding = DwEhPe(reader.read_u8()?);
        let types = if type_encoding.is_absent() { 0 } else { read_number(reader)? + position(reader) };
        let site_encoding = DwEhPe(reader.read_u8()?);
        let actions = read_number(reader)? + position(reader);

        while position(reader) < actions {
            let start = function + read_pointer(reader, site_encoding)?;
            let end = start + read_pointer(reader, site_encoding)?;
            let pad = read_pointer(reader, site_encoding)?;
            let next_action = read_number(reader)?.checked_sub(1).map(|offset| actions + offset);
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
        let reader = &mut reader_at(action);
        let selector = reader.read_sleb128()? as isize;
        let link = position(reader);
        let distance = reader.read_sleb128()? as isize;
        self.next_action = (distance != 0).then(|| link.wrapping_add_signed(distance));

        Ok(Some(match selector {
            0 => Clause::Cleanup,
            ..0 => Clause::Filter { selector },
            _ => {
                let is_narrow =
                    matches!(self.type_encoding.format(), gimli::DW_EH_PE_udata4 | gimli::DW_EH_PE_sdata4);
                let entry = self.types - selector as usize * if is_narrow { 4 } else { 8 };
                Clause::Catch {
                    selector,
                    catch_type: read_pointer(&mut reader_at(entry), self.type_encoding)?,
                }
            }
        }))
    }
}
