use super::RunSetup;
use crate::ui::Paint;
use egui::Rect;

/// A mode playing by itself, behind its game's screen.
pub trait LiveScene {
    /// Fills the whole screen under egui, follows the setup as it changes, and keeps the player's piece in `uncovered`.
    fn show(&mut self, paint: &Paint, uncovered: Rect, setup: &RunSetup);
}
