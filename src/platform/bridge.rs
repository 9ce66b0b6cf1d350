use crate::input::PadState;
use crate::system::Transfer;
use egui::vec2;

impl Transfer {
    pub(super) fn from_word(word: &str) -> Self {
        match word.split_once(':').unwrap_or((word, "")) {
            ("picked", text) => Self::Picked(text.to_owned()),
            #[cfg(own_files)]
            ("bytes", letters) => {
                Self::Picked(crate::save::text_file::decode(&encoding_rs::mem::encode_latin1_lossy(letters)))
            }
            ("shared", text) => Self::Shared(text.to_owned()),
            ("typed", text) => Self::Typed(text.to_owned()),
            ("unshared", text) => Self::Unshared(text.to_owned()),
            ("exported", _) => Self::Exported(None),
            ("copied", _) => Self::Copied,
            _ => Self::Failed,
        }
    }
}

impl PadState {
    /// The buttons are in the low half, with a signed byte for each axis above them.
    pub fn unpacked(packed: u32) -> Self {
        let [.., x, y] = packed.to_le_bytes();
        Self { buttons: packed as u16, stick: vec2((x as i8).into(), (y as i8).into()) / 100.0 }
    }
}
