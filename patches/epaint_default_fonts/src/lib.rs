//! egui-miniquad forces in 1.4 MB of default fonts. These stand in for them, and are
//! never parsed, because the theme takes them out before egui's first pass.

pub static HACK_REGULAR: &[u8] = &[];
pub static NOTO_EMOJI_REGULAR: &[u8] = &[];
pub static UBUNTU_LIGHT: &[u8] = &[];
pub static EMOJI_ICON: &[u8] = &[];
