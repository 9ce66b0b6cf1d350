use egui::{Pos2, Rect, Vec2, vec2};

const MIN_SCREEN_SIZE: Vec2 = vec2(320.0, 568.0);
const ROOMY_SCREEN: Vec2 = vec2(400.0, 660.0);
const SCALE_STEP: f32 = 0.5;
const MIN_MAGNIFICATION: f32 = 0.25;
const MAX_MAGNIFICATION: f32 = 4.0;

/// The window, in device pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub size: Vec2,
    pub density: f32,
    /// What notches and system bars cover at the left, top, right and bottom.
    pub insets: [f32; 4],
}

impl Default for Viewport {
    fn default() -> Self {
        Self {
            size: MIN_SCREEN_SIZE,
            density: 1.0,
            insets: [0.0; 4],
        }
    }
}

impl Viewport {
    /// Menus are laid out for phones, so a large screen magnifies them and a tiny one shrinks them.
    ///
    /// A browser's zoom changes only the density, so both limits are in device pixels, which it cannot lower.
    pub fn pixels_per_point(&self) -> f32 {
        let density = if self.density.is_finite() {
            self.density.clamp(0.5, 8.0)
        } else {
            1.0
        };
        let safe = self.safe_pixels().size();
        let upright = vec2(safe.min_elem(), safe.max_elem());
        let roomy_scale = ((upright / ROOMY_SCREEN).min_elem() / SCALE_STEP).floor() * SCALE_STEP;
        let largest_scale = (upright / MIN_SCREEN_SIZE).min_elem();
        let scale = density.max(roomy_scale).min(largest_scale);
        scale.clamp(density * MIN_MAGNIFICATION, density * MAX_MAGNIFICATION)
    }

    pub fn screen(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.size / self.pixels_per_point())
    }

    /// The safe area is never less than the smallest screen, since egui cannot lay out in a negative room.
    pub fn safe_area(&self) -> Rect {
        let safe = self.safe_pixels() / self.pixels_per_point();
        let smallest = if safe.width() > safe.height() {
            MIN_SCREEN_SIZE.yx()
        } else {
            MIN_SCREEN_SIZE
        };
        Rect::from_min_size(safe.min, safe.size().max(smallest))
    }

    fn safe_pixels(&self) -> Rect {
        let [left, top, right, bottom] = self.insets;
        Rect::from_min_size(
            Pos2::new(left, top),
            (self.size - vec2(left + right, top + bottom)).max(Vec2::ZERO),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zooming_a_browser_in_never_makes_the_controls_smaller() {
        for width in (320..=2560).step_by(70) {
            for height in (320..=1440).step_by(40) {
                let size = vec2(width as f32, height as f32);
                let scales = [0.5, 0.67, 0.9, 1.0, 1.1, 1.25, 1.5, 1.75, 2.0, 3.0].map(|density| {
                    let viewport = Viewport {
                        size,
                        density,
                        ..Viewport::default()
                    };
                    viewport.pixels_per_point()
                });
                assert!(scales.is_sorted(), "{size:?}: {scales:?}");
            }
        }
    }
}
