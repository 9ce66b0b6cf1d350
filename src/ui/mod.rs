pub mod dialog;

mod focus;
pub mod hud;
mod labels;

pub mod menu;
mod overlay;
mod rects;
mod shapes;
mod slider;
pub mod theme;
pub mod touch_controls;
mod typeface;
mod viewport;
mod widgets;

pub use focus::{Focus, Move};
pub use labels::Size;

pub use overlay::{Control, KeyNames, Overlay, Page};
pub use rects::{cell, columns, cut_bottom, cut_right, cut_top, fitted, split_columns};
pub use viewport::Viewport;
pub use widgets::Button;
