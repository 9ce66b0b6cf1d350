use crate::games::code::{DIGITS, value_of};

/// Six bits would need 64 digits and there are only 62, so digits 60 and 61 stand for the five bits 11110 and 11111.
const FIRST_SHORT_DIGIT: u64 = 60;

/// A stream of bits that is written as letters and digits.
#[derive(Clone, Default)]
pub struct Bits {
    bits: Vec<bool>,
    read_position: usize,
}

impl Bits {
    pub const fn count(&self) -> usize {
        self.bits.len()
    }

    pub fn put(&mut self, value: u64, width: u32) {
        self.bits
            .extend((0..width).rev().map(|bit| value >> bit & 1 == 1));
    }

    pub fn take(&mut self, width: u32) -> Option<u64> {
        let taken = self
            .bits
            .get(self.read_position..self.read_position + width as usize)?;
        self.read_position += taken.len();
        Some(
            taken
                .iter()
                .fold(0, |value, &bit| value << 1 | u64::from(bit)),
        )
    }

    /// Writes an Exp-Golomb code, in which small numbers take few bits.
    pub fn put_number(&mut self, number: u32) {
        let value = u64::from(number) + 1;
        self.put(0, value.ilog2());
        self.put(value, value.ilog2() + 1);
    }

    pub fn take_number(&mut self) -> Option<u32> {
        let mut width = 0;
        while self.take(1)? == 0 {
            width += 1;
            if width > u32::BITS {
                return None;
            }
        }
        u32::try_from((1 << width | self.take(width)?) - 1).ok()
    }

    pub fn into_digits(mut self) -> String {
        let end = self.count();
        let mut digits = String::new();
        self.put(0, 6);
        while self.read_position < end {
            let five_bits = self.take(5).unwrap_or(0);
            let digit = if 2 * five_bits >= FIRST_SHORT_DIGIT {
                five_bits + FIRST_SHORT_DIGIT / 2
            } else {
                2 * five_bits + self.take(1).unwrap_or(0)
            };
            digits.push(DIGITS[digit as usize].into());
        }
        digits
    }

    pub fn from_digits(digits: &[u8]) -> Option<Self> {
        let mut bits = Self::default();
        for &digit in digits {
            match value_of(digit)? as u64 {
                short @ FIRST_SHORT_DIGIT.. => bits.put(short - FIRST_SHORT_DIGIT / 2, 5),
                long => bits.put(long, 6),
            }
        }
        Some(bits)
    }
}
