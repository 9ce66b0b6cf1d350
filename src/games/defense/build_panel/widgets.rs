//! The two kinds of button that the panel is made of.

use super::shortcuts::Shortcut;
use crate::games::defense::content::TowerDesign;
use crate::games::defense::rules::{Order, Siege};
use crate::gfx::sprites::common::LOCK;
use crate::text::Text;
use crate::ui::theme::{self, Skin};
use crate::ui::{FrameAccess, KeyButton, LayoutHelpers, Paint, Size};
use egui::{Align, Color32, Rect, Response, Ui, vec2};

pub const DIMMED: Skin = Skin {
    content: theme::MUTED,
    ..theme::PANEL
};

/// A button with a title and, under it, an optional figure such as a price.
pub struct TwoLineButton<'a> {
    name: &'a str,
    title: Text,
    figure: &'a str,
    skin: Skin,
    shortcut: Option<Shortcut>,
}

impl<'a> TwoLineButton<'a> {
    pub fn new(name: &'a str, title: Text) -> Self {
        Self {
            name,
            title,
            figure: "",
            skin: theme::PLAIN,
            shortcut: None,
        }
    }

    pub fn figure(self, figure: &'a str) -> Self {
        Self { figure, ..self }
    }

    pub fn skin(self, skin: Skin) -> Self {
        Self { skin, ..self }
    }

    pub fn shortcut(self, shortcut: Shortcut) -> Self {
        Self {
            shortcut: Some(shortcut),
            ..self
        }
    }

    /// Fills the room that is left, and returns whether the button is pressed.
    pub fn show(&self, ui: &mut Ui) -> bool {
        let face =
            |paint: &Paint, face: Rect, colour: Color32| self.paint_face(paint, face, colour);
        let response = ui.fill(KeyButton::new(self.name, self.skin, &face));
        if let Some(shortcut) = self.shortcut {
            shortcut.show_on(ui, response.rect);
        }
        response.clicked()
    }

    fn paint_face(&self, paint: &Paint, face: Rect, colour: Color32) {
        let inside = face.shrink(3.0);
        let title = paint.translate(self.title);
        if self.figure.is_empty() {
            paint.label(inside, title, Size::Body, Align::Center, colour);
            return;
        }
        let (above, below) = inside.split_top_bottom_at_fraction(0.45);
        paint.label(above, title, Size::Small, Align::Center, colour);
        paint.label(below, self.figure, Size::Body, Align::Center, colour);
    }
}

/// A button looks dimmed if its order would be refused.
pub fn skin_for(siege: &Siege, order: Order) -> Skin {
    if siege.quote(order).is_ok() {
        theme::PRIMARY
    } else {
        DIMMED
    }
}

/// Shows a tower over its price. `gold` is what the player has, or `None` if the tower is locked.
pub fn tower_button(
    cell: &mut Ui,
    name: &str,
    design: &TowerDesign,
    is_chosen: bool,
    gold: Option<u32>,
) -> Response {
    let is_affordable = gold.is_some_and(|gold| design.price <= gold);
    let tint = if is_affordable {
        Color32::WHITE
    } else {
        Color32::from_gray(130)
    };
    let face = |paint: &Paint, face: Rect, colour: Color32| {
        let (picture, foot) = face.split_top_bottom_at_y(face.bottom() - 18.0);
        let centre = picture.center() + vec2(0.0, 1.0);
        let scale = (picture.height() / 24.0).min(3.0);
        paint.icon(design.look.sprite.frame(0), centre, scale, tint);
        if gold.is_none() {
            paint.icon(LOCK, foot.center(), 1.2, colour);
            return;
        }
        let colour = if is_affordable || is_chosen {
            colour
        } else {
            theme::CORAL
        };
        let price = design.price.to_string();
        paint.label(foot, &price, Size::Small, Align::Center, colour);
    };
    let skin = if is_chosen {
        theme::CHOSEN
    } else {
        theme::PLAIN
    };
    cell.fill(KeyButton::new(name, skin, &face))
}
