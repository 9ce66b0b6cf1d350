use super::canvas::EditorCanvas;
use super::drawing::{Drawing, Mirror, Pen, Tool};
use super::toolbox::{self, COLUMNS, Press, ROWS};
use crate::games::tank::rules::Stage;
use crate::games::tank::rules::stage::{Fault, Sheet};
use crate::games::tank::view::blueprint;
use crate::games::tank::words;
use crate::gfx::Batch;
use crate::input::Touch;
use crate::text::tank as text;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Control, Overlay, Size, cut_bottom, cut_top};
use egui::{Color32, Rect, Vec2, vec2};

const STATUS: f32 = 36.0;
const SMALLEST_TOOLBOX: Vec2 =
    vec2(COLUMNS as f32 * (TARGET + toolbox::GAP) - toolbox::GAP, ROWS as f32 * (TARGET + toolbox::GAP) - toolbox::GAP);
const LARGEST_TOOLBOX: Vec2 = vec2(420.0, 280.0);

pub struct Editor {
    pub id: u32,
    pub sheet: Sheet,
    pub fault: Option<Fault>,
    stage: Stage,
    drawing: Drawing,
    canvas: EditorCanvas,
    pen: Pen,
}

impl Editor {
    pub fn new(id: u32, sheet: Sheet) -> Self {
        let (stage, drawing) = (Stage::from_sheet(sheet.clone()), Drawing::new(sheet.letters.clone()));
        let pen = Pen { tool: Tool::Brush, ink: b'B', mirror: Mirror::Off, is_wide: true };
        Self { id, sheet, fault: stage.validate().err(), stage, drawing, canvas: EditorCanvas::default(), pen }
    }

    pub fn touch(&mut self, touch: Touch) {
        self.canvas.touch(touch, &mut self.drawing, self.pen);
    }

    pub const fn is_at_rest(&self) -> bool {
        !self.drawing.is_in_a_stroke()
    }

    fn catch_up(&mut self) {
        if self.sheet.letters != self.drawing.letters || self.stage.tiles != self.sheet.tiles {
            self.sheet.letters.clone_from(&self.drawing.letters);
            self.stage = Stage::from_sheet(self.sheet.clone());
            self.fault = self.stage.validate().err();
        }
    }

    pub fn draw(&mut self, below: &mut Batch, colour: Color32) {
        self.catch_up();
        let guides = [self.pen.mirror != Mirror::Off, self.pen.mirror == Mirror::FourWays];
        below.gradient(self.canvas.place.expand(2.0), self.canvas.place, [theme::PANEL.edge, theme::WELL.edge]);
        blueprint::draw(&mut self.canvas.canvas(below), &self.stage, colour, guides, self.fault.and_then(Fault::place));
    }

    pub fn arrange(&mut self, safe: Rect) -> [Rect; 2] {
        let mut room = safe.shrink2(vec2(0.0, GAP / 2.0));
        let side;
        if safe.width() > safe.height() {
            side = room.height().min(room.width() - SMALLEST_TOOLBOX.x - 3.0 * GAP).max(1.0);
            let width = (room.width() - side - 3.0 * GAP).min(LARGEST_TOOLBOX.x);
            let both = Rect::from_center_size(room.center(), vec2(side + GAP + width, room.height()));
            self.canvas.place = Rect::from_min_size(both.left_center() - vec2(0.0, side / 2.0), Vec2::splat(side));
            room = both.with_min_x(both.right() - width);
        } else {
            side = room.width().min(room.height() - SMALLEST_TOOLBOX.y - STATUS - GAP).max(1.0);
            let height = (side + STATUS + 3.0 * GAP + LARGEST_TOOLBOX.y).min(room.height());
            room = Rect::from_center_size(room.center(), vec2(room.width(), height));
            self.canvas.place = Rect::from_center_size(cut_top(&mut room, side, GAP / 2.0).center(), Vec2::splat(side));
            room = Rect::from_center_size(
                room.center(),
                vec2((room.width() - 2.0 * GAP).min(LARGEST_TOOLBOX.x), room.height()),
            );
        }
        let height = (room.height() - STATUS - GAP / 2.0).min(LARGEST_TOOLBOX.y);
        let toolbox = cut_bottom(&mut room, height, GAP / 2.0);
        [room.with_min_y(room.bottom() - room.height().min(1.5 * STATUS)), toolbox]
    }

    pub fn show_controls(&mut self, overlay: &mut Overlay<'_>, [status, tools]: [Rect; 2]) -> Option<Press> {
        overlay.page.controls.push(Control { takes_focus: false, ..overlay.control("canvas", self.canvas.place) });
        let verdict =
            self.fault.map_or(overlay.say(text::READY).to_owned(), |fault| words::flaw(fault, overlay.language));
        overlay.panel(status, theme::RADIUS, theme::WELL);
        overlay.paragraph(
            status.shrink2(vec2(GAP, 1.0)),
            &verdict,
            Size::Small,
            if self.fault.is_some() { theme::CORAL } else { theme::MINT },
        );
        let press = toolbox::show(overlay, tools, self.sheet.tiles, &mut self.pen, &mut self.drawing, &mut self.canvas);
        if press.is_some() {
            self.canvas.let_go(&mut self.drawing);
            self.catch_up();
        }
        if let Some(tile) = self.fault.and_then(Fault::place).filter(|_| press == Some(Press::Test)) {
            self.canvas.look_at(tile);
        }
        press
    }
}
