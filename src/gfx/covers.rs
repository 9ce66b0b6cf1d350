use egui::{Pos2, Rect};

/// What lies over a field that fills the screen, in points.
pub struct Covers {
    /// The screen without its notches and system bars.
    pub safe: Rect,
    /// The HUD and the controls.
    pub parts: Vec<Rect>,
    /// An area in the middle that none of the parts reaches.
    pub uncovered: Rect,
}

impl Covers {
    pub fn hide(&self, at: Pos2) -> bool {
        !self.safe.contains(at) || self.parts.iter().any(|part| part.contains(at))
    }

    /// A place near `at` where something of this radius is in plain view.
    pub fn place_in_view(&self, at: Pos2, radius: f32) -> Pos2 {
        let is_covered = |at: Pos2| {
            self.parts
                .iter()
                .any(|part| part.expand(radius).contains(at))
        };
        let at_edge = self.safe.shrink(radius).clamp(at);
        if is_covered(at_edge) {
            self.uncovered.shrink(radius).clamp(at)
        } else {
            at_edge
        }
    }
}
