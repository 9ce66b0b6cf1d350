//! egui links a TrueType reader of 40 KB, gzipped, that our pixel font has no use for. This has the names that
//! epaint asks for and no font of any kind, so the compiler drops all that would have used one.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GlyphId(pub u16);

#[derive(Clone, Copy)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone)]
pub enum FontArc {}

pub type FontRef = FontArc;
pub type FontVec = FontArc;

pub trait Font {}
pub trait ScaleFont {}

pub struct Bounds {
    pub min: Point,
}

const NO_READER: &str = "this build reads no TrueType";

macro_rules! never_called {
    ($(fn $name:ident($($argument:ty),*) -> $result:ty;)*) => {
        $(pub fn $name(&self $(, _: $argument)*) -> $result { unreachable!() })*
    };
}

impl GlyphId {
    pub fn with_scale_and_position(self, _: f32, _: Point) -> Self {
        self
    }
}

impl FontArc {
    pub fn try_from_slice_and_index(_: &[u8], _: u32) -> Result<Self, &'static str> {
        Err(NO_READER)
    }

    pub fn try_from_vec_and_index(_: Vec<u8>, _: u32) -> Result<Self, &'static str> {
        Err(NO_READER)
    }

    never_called! {
        fn units_per_em() -> Option<f32>;
        fn height_unscaled() -> f32;
        fn as_scaled(f32) -> Self;
        fn ascent() -> f32;
        fn descent() -> f32;
        fn line_gap() -> f32;
        fn codepoint_ids() -> std::iter::Empty<(GlyphId, char)>;
        fn glyph_id(char) -> GlyphId;
        fn kern(GlyphId, GlyphId) -> f32;
        fn h_advance(GlyphId) -> f32;
        fn outline_glyph(GlyphId) -> Option<Self>;
        fn px_bounds() -> Bounds;
        fn draw(impl FnMut(u32, u32, f32)) -> ();
    }
}

impl Bounds {
    never_called! {
        fn width() -> f32;
        fn height() -> f32;
    }
}
