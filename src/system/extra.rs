use crate::text::Locale;

/// An asset that the app can start without. A browser fetches each when it is first wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Language(Locale),
    /// The font for letters that no translation uses, but that a player may type.
    TypedLetters,
    TypedHan,
}

#[derive(Clone, Copy)]
#[allow(dead_code, reason = "only a browser has to wait")]
pub enum Download {
    Pending,
    Failed,
    /// A newer release has replaced this one's files on the site.
    Outdated,
    Done(&'static [u8]),
}

impl Extra {
    pub const fn built_in(self) -> &'static [u8] {
        match self {
            Self::Language(locale) => locale.built_in_pack(),
            Self::TypedLetters => include_bytes!("../../assets/font/typed.ttf"),
            Self::TypedHan => include_bytes!("../../assets/font/typed-han.ttf"),
        }
    }
}
