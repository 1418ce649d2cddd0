//! One row, in SQLite's record format: https://sqlite.org/fileformat2.html#record_format

use rusqlite::types::Value;

use super::super::health::is_good_text;

pub struct Record {
    /// `None` in an index, and in a table WITHOUT ROWID.
    pub rowid: Option<i64>,
    pub values: Vec<Value>,
    /// Some bytes of a text were unreadable, and have been replaced by U+FFFD.
    pub has_bad_text: bool,
}

impl Record {
    /// `None` unless the bytes are exactly one record.
    pub fn parse(rowid: Option<i64>, payload: &[u8]) -> Option<Self> {
        let mut after_length = payload;
        let header_length = usize::try_from(take_varint(&mut after_length)?).ok()?;
        let mut types = payload.get(payload.len() - after_length.len()..header_length)?;
        let mut body = &payload[header_length..];
        let mut record = Self { rowid, values: Vec::new(), has_bad_text: false };
        while !types.is_empty() {
            let value = record.take_value(take_varint(&mut types)?, &mut body)?;
            record.values.push(value);
        }
        body.is_empty().then_some(record)
    }

    fn take_value(&mut self, serial_type: u64, body: &mut &[u8]) -> Option<Value> {
        const INTEGER_BYTES: [usize; 6] = [1, 2, 3, 4, 6, 8];
        let mut take = |count: usize| body.split_off(..count);
        Some(match usize::try_from(serial_type).ok()? {
            0 => Value::Null,
            width @ 1..=6 => Value::Integer(signed(take(INTEGER_BYTES[width - 1])?)),
            7 => Value::Real(f64::from_be_bytes(take(8)?.try_into().ok()?)),
            8 => Value::Integer(0),
            9 => Value::Integer(1),
            10 | 11 => return None,
            even if even % 2 == 0 => Value::Blob(take((even - 12) / 2)?.into()),
            odd => {
                let text = take((odd - 13) / 2)?;
                self.has_bad_text |= !is_good_text(text);
                Value::Text(String::from_utf8_lossy(text).replace('\0', "\u{FFFD}"))
            }
        })
    }
}

/// A big-endian two's-complement number of up to eight bytes.
fn signed(bytes: &[u8]) -> i64 {
    let sign = if bytes[0] >= 0x80 { -1 } else { 0 };
    bytes.iter().fold(sign, |number, &byte| number << 8 | i64::from(byte))
}

/// Seven bits a byte, for as long as the top bit is set. A ninth byte gives all its eight.
pub fn take_varint(bytes: &mut &[u8]) -> Option<u64> {
    let mut number = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        number = number << 7 | u64::from(byte & 0x7F);
        if byte < 0x80 {
            return Some(number);
        }
    }
    Some(number << 8 | u64::from(*bytes.split_off_first()?))
}
