//! Our egui theme, and the widgets that every screen is built from.

mod button;
pub mod dialog;
mod entry;
mod figure;
mod fonts;
mod frame;
pub mod hud;
mod label;
mod layout;
pub mod menu;
mod paint;
mod qr_code;
mod shapes;
mod slider;
pub mod theme;
pub mod touch_controls;
pub mod upside_down;
mod viewport;

pub use button::{AreaTouch, Button, Card, KeyButton, PressState, touch_area};
pub use entry::ENTRY_HEIGHT;
pub use fonts::install as install_fonts;
pub use frame::{Device, FrameAccess, FrameOutput, KeyNames, UiEnvironment};
pub use label::{Label, Size};
pub use layout::{LayoutHelpers, fitted};
pub use paint::Paint;
pub use qr_code::QrCode;
pub use slider::Slider;
pub use viewport::Viewport;
