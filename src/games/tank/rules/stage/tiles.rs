#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tiles {
    #[default]
    Meadow,
    Dunes,
    Snow,
    Foundry,
}

impl Tiles {
    pub const ALL: [Self; 4] = [Self::Meadow, Self::Dunes, Self::Snow, Self::Foundry];

    pub const fn name(self) -> &'static str {
        ["meadow", "dunes", "snow", "foundry"][self as usize]
    }
}
