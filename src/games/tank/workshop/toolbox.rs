use super::canvas::EditorCanvas;
use super::drawing::{
    BASE, CRATE, DEPOT, Drawing, ENTRY, GROUND, Mirror, NUMBER, Pen, START, Tool,
};
use super::sheet_menu::Item;
use crate::games::tank::rules::Goal;
use crate::games::tank::rules::stage::Sheet;
use crate::gfx::Sprite;
use crate::gfx::sprites::{common, tank as sprites};
use crate::text::{Text, campaign, tank as text};
use crate::ui::theme::{self, Skin};
use crate::ui::{FrameAccess, KeyButton, LayoutHelpers, Paint, Size};
use egui::{Align, Color32, Rect, Ui, vec2};

pub const COLUMNS: usize = 6;
pub const ROWS: usize = 4;
pub const KEY_GAP: f32 = 3.0;

#[derive(Clone, Copy)]
enum Action {
    /// An action that the editor carries out itself.
    Editor(Item),
    Undo,
    Redo,
    Tool(Tool),
    Ink(u8),
    Mirror,
    Nib,
    Zoom,
}

struct ToolKey {
    name: &'static str,
    title: Text,
    icon: Sprite,
    action: Action,
}

/// The mark that a goal needs.
pub const fn ink_for(goal: Goal) -> u8 {
    match goal {
        Goal::Destroy | Goal::Defend => BASE,
        Goal::Raid => DEPOT,
        Goal::Hold | Goal::Escort => NUMBER,
    }
}

fn keys(sheet: &Sheet, pen: Pen) -> [ToolKey; COLUMNS * ROWS] {
    let set = &sheet.tiles.row().look;
    let key = |name, title, icon, action| ToolKey {
        name,
        title,
        icon,
        action,
    };
    [
        key(
            "ground",
            text::ERASE,
            set.ground.frame(0),
            Action::Ink(GROUND),
        ),
        key("brick", text::BRICK, set.brick.frame(0), Action::Ink(b'B')),
        key("steel", text::STEEL, sprites::STEEL, Action::Ink(b'#')),
        key("water", text::WATER, set.water.frame(2), Action::Ink(b'~')),
        key("mud", text::MUD, set.mud.frame(0), Action::Ink(b'%')),
        key(
            "trees",
            text::TREES,
            sprites::TREE.frame(0),
            Action::Ink(b'T'),
        ),
        key("ice", text::ICE, sprites::ICE.frame(0), Action::Ink(b'I')),
        key("barrel", text::BARREL, sprites::BARREL, Action::Ink(b'O')),
        match ink_for(sheet.mission.goal) {
            DEPOT => key("depot", campaign::DEPOT, sprites::DEPOT, Action::Ink(DEPOT)),
            NUMBER => key(
                "number",
                campaign::NUMBER,
                sprites::GOAL_HOLD,
                Action::Ink(NUMBER),
            ),
            _ => key("base", text::BASE, sprites::BASE, Action::Ink(BASE)),
        },
        key("player", text::PLAYER, common::FLAG, Action::Ink(START)),
        key("entry", text::ENTRY, sprites::FOE, Action::Ink(ENTRY)),
        key("crate", text::CRATE, sprites::CRATE, Action::Ink(CRATE)),
        key(
            "nib",
            text::NIB,
            sprites::NIB.frame(pen.is_wide.into()),
            Action::Nib,
        ),
        key(
            "mirror",
            text::MIRROR,
            sprites::MIRROR.frame(pen.mirror as u32),
            Action::Mirror,
        ),
        key(
            "brush",
            text::BRUSH,
            sprites::BRUSH,
            Action::Tool(Tool::Brush),
        ),
        key("line", text::LINE, sprites::LINE, Action::Tool(Tool::Line)),
        key("fill", text::FILL, sprites::FILL, Action::Tool(Tool::Fill)),
        key("pan", text::PAN, sprites::PAN, Action::Tool(Tool::Pan)),
        key(
            "back",
            text::BACK,
            common::ARROW.frame(3),
            Action::Editor(Item::Back),
        ),
        key("undo", text::UNDO, sprites::UNDO, Action::Undo),
        key("redo", text::REDO, sprites::REDO, Action::Redo),
        key("zoom", text::ZOOM, sprites::ZOOM, Action::Zoom),
        key(
            "menu",
            text::MENU,
            sprites::MORE,
            Action::Editor(Item::Menu),
        ),
        key("test", text::TEST, common::PLAY, Action::Editor(Item::Test)),
    ]
}

pub fn show(
    ui: &mut Ui,
    sheet: &Sheet,
    pen: &mut Pen,
    drawing: &mut Drawing,
    canvas: &mut EditorCanvas,
) -> Option<Item> {
    let keys = keys(sheet, *pen);
    let cells = ui.gap(KEY_GAP).filling_cells(keys.len(), COLUMNS, f32::MAX);
    let mut pressed = None;
    for (key, mut cell) in keys.iter().zip(cells) {
        let face = |paint: &Paint, face: Rect, colour: Color32| paint_key(paint, face, key, colour);
        let is_enabled = match key.action {
            Action::Undo => drawing.can_undo(),
            Action::Redo => drawing.can_redo(),
            _ => true,
        };
        let cap = KeyButton {
            is_enabled,
            ..KeyButton::new(key.name, skin_of(key.action, *pen, canvas), &face)
        };
        if cell.fill(cap).clicked() {
            pressed = Some(key.action);
        }
    }
    match pressed? {
        Action::Editor(item) => return Some(item),
        Action::Undo => drawing.undo(),
        Action::Redo => drawing.redo(),
        Action::Tool(tool) => pen.tool = tool,
        Action::Ink(ink) => {
            pen.ink = ink;
            if pen.tool == Tool::Pan {
                pen.tool = Tool::Brush;
            }
        }
        Action::Mirror => {
            pen.mirror = match pen.mirror {
                Mirror::Off => Mirror::Across,
                Mirror::Across => Mirror::FourWays,
                Mirror::FourWays => Mirror::Off,
            };
        }
        Action::Nib => pen.is_wide = !pen.is_wide,
        Action::Zoom => canvas.step_zoom(),
    }
    None
}

fn paint_key(paint: &Paint, face: Rect, key: &ToolKey, colour: Color32) {
    let (above, below) = face
        .shrink2(vec2(1.0, 2.0))
        .split_top_bottom_at_y(face.bottom() - 16.0);
    let scale = (above.height() * 0.8 / key.icon.size().y).min(3.0);
    let tint = match key.action {
        Action::Ink(_) => Color32::WHITE,
        _ => colour,
    };
    paint.icon(key.icon, above.center() + vec2(0.0, 1.0), scale, tint);
    let title = paint.translate(key.title);
    paint.label(below, title, Size::Small, Align::Center, colour);
}

fn skin_of(action: Action, pen: Pen, canvas: &EditorCanvas) -> Skin {
    match action {
        Action::Editor(Item::Test) => theme::PRIMARY,
        Action::Tool(tool) if tool == pen.tool => theme::CHOSEN,
        Action::Ink(ink) if ink == pen.ink => theme::CHOSEN,
        Action::Mirror if pen.mirror != Mirror::Off => theme::CHOSEN,
        Action::Zoom if canvas.is_zoomed() => theme::CHOSEN,
        Action::Ink(_) => theme::PANEL,
        _ => theme::PLAIN,
    }
}
