use anyhow::Result;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use std::io::Write;

const EMPTY_MODULE: &[u8] = b"\0asm\x01\0\0\0";
const CUSTOM_SECTION: &[u8] = &[0];
const SECTION_NAME: &[u8] = b"\x04lzma";

/// A WebAssembly module that holds nothing but `program`, compressed for `web/page/unpack.js`.
pub fn packed(program: &[u8]) -> Result<Vec<u8>> {
    let options = LzmaOptions { dict_size: 1 << 22, lc: 3, lp: 0, pb: 0, nice_len: 273, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_use_header(SECTION_NAME.to_vec(), &options, Some(program.len() as u64))?;
    writer.write_all(program)?;
    let section = writer.finish()?;
    Ok([EMPTY_MODULE, CUSTOM_SECTION, &five_byte_leb128(section.len().try_into()?), &section].concat())
}

fn five_byte_leb128(number: u32) -> [u8; 5] {
    std::array::from_fn(|place| (number >> (7 * place)) as u8 & 0x7f | if place < 4 { 0x80 } else { 0 })
}
