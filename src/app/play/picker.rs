//! The screen on which a player picks one of the cards that a game offers.

use super::held_parts::HELD_PARTS;
use super::{Phase, Play};
use crate::app::{Navigation, Services};
use crate::audio::Feedback;
use crate::games::{Chooser, Encounter, Offer, OfferCard, Pips, Preview};
use crate::gfx::sprites::common::{DICE, PAUSE};
use crate::net::Step;
use crate::text::{common as text, online};
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{
    Button, Card, Device, FrameAccess, KeyButton, Label, LayoutHelpers, Paint, Size, menu,
    upside_down,
};
use egui::{Align, Color32, Direction, Rect, Ui, vec2};

const STATUS_HEIGHT: f32 = 24.0;
const ENCOUNTER_HEIGHT: f32 = 50.0;
pub const PIP: f32 = 17.0;
const BADGE_ROW_HEIGHT: f32 = 18.0;
const ONE_ROW_BADGE_WIDTH: f32 = 150.0;
const NAME_HEIGHT: f32 = 26.0;

impl Play {
    pub(super) fn show_picker(
        &mut self,
        ui: &mut Ui,
        services: &mut Services,
        offer: &Offer,
        accepts_input: bool,
    ) -> Option<Navigation> {
        let mut page = menu::page(ui);
        let accepts_input = accepts_input && offer.chooser != Chooser::OnlinePlayer;
        match show_header(&mut page, offer, accepts_input) {
            Some(HeaderButton::Pause) => self.pause_on_request(),
            Some(HeaderButton::Parts) => return Some(self.open_held_parts(ui.language())),
            Some(HeaderButton::Reroll) => self.reroll(ui, services),
            None => {}
        }
        let across = if ui.is_wide() { offer.cards.len() } else { 1 };
        let cells = page.filling_cells(offer.cards.len(), across, f32::MAX);
        for (index, (mut cell, card)) in cells.into_iter().zip(&offer.cards).enumerate() {
            let name = format!("pick-{}", index + 1);
            let is_picked = cell
                .fill(Card {
                    name: &name,
                    is_enabled: accepts_input,
                    is_next: false,
                    foot: 0.0,
                })
                .clicked();
            let picture = show_card(&mut cell, card);
            self.run
                .session
                .draw_preview(Preview::Card(index), &Paint::on(ui), picture);
            if let Some(badge) = &card.badge {
                paint_badge(&Paint::on(ui), picture, badge);
            }
            if is_picked {
                ui.with_output(|output| self.pick(index, &mut output.feedback));
                self.run.suspend(services);
                break;
            }
        }
        let environment = ui.environment();
        let are_face_to_face =
            environment.device == Device::Touch && environment.safe.aspect_ratio() <= 1.0;
        if are_face_to_face && offer.chooser == Chooser::Here(1) {
            upside_down::turn(ui);
        }
        None
    }

    fn reroll(&mut self, ui: &Ui, services: &mut Services) {
        ui.with_output(|output| self.run.session.reroll(&mut output.feedback));
        self.run.suspend(services);
        self.enter(Phase::Picker {
            accepts_input: false,
        });
    }

    pub(super) fn pick(&mut self, card: usize, feedback: &mut Feedback) {
        self.run.session.pick(card, feedback);
        self.send_step(Step::Pick(card as u8));
        self.release_input();
        self.enter(if self.run.has_offer() {
            Phase::Picker {
                accepts_input: false,
            }
        } else {
            Phase::Card
        });
    }
}

enum HeaderButton {
    Pause,
    Parts,
    Reroll,
}

fn show_header_buttons(bar: &mut Ui, offer: &Offer, accepts_input: bool) -> Option<HeaderButton> {
    let mut pressed = None;
    if bar
        .gap(GAP / 2.0)
        .add(Button::icon("pause", PAUSE))
        .clicked()
    {
        pressed = Some(HeaderButton::Pause);
    }
    if !offer.held.is_empty() && bar.add(HELD_PARTS.without_text()).clicked() {
        pressed = Some(HeaderButton::Parts);
    }
    if let Some(rerolls) = offer.rerolls {
        let face = |paint: &Paint, face: Rect, colour: Color32| {
            let (above, below) = face.shrink(3.0).split_top_bottom_at_fraction(0.6);
            paint.icon(DICE, above.center(), 2.0, Color32::WHITE);
            paint.label(
                below,
                &format!("×{rerolls}"),
                Size::Small,
                Align::Center,
                colour,
            );
        };
        let key = KeyButton {
            is_enabled: accepts_input && rerolls > 0,
            ..KeyButton::new("reroll", theme::chosen_or_plain(rerolls > 0), &face)
        };
        if bar.column(TARGET).fill(key).clicked() {
            pressed = Some(HeaderButton::Reroll);
        }
    }
    pressed
}

fn show_header(page: &mut Ui, offer: &Offer, accepts_input: bool) -> Option<HeaderButton> {
    let mut bar = page.row_from_right(TARGET);
    let pressed = show_header_buttons(&mut bar, offer, accepts_input);
    let status = if page.is_wide() {
        bar.column(bar.available_width() * 0.56)
    } else {
        page.row(STATUS_HEIGHT)
    };
    let mut words = bar.rest(Direction::TopDown);
    let heading = if offer.chooser == Chooser::OnlinePlayer {
        online::PICKING
    } else {
        text::PICK_ONE
    };
    words
        .gap(0.0)
        .row(30.0)
        .fill(Label::new(page.translate(heading), Size::Title, theme::PAPER).align(Align::LEFT));
    words.fill(Label::new(&offer.title, Size::Small, theme::GOLD).align(Align::LEFT));
    let paint = Paint::on(page);
    let mut room = status.max_rect();
    for &reserve in &offer.reserves {
        room.min.x = paint_pips(&paint, room, reserve) + GAP;
    }
    paint.sprite_row(room, &offer.held, 18.0);
    pressed
}

/// Returns the right edge of what it painted.
pub fn paint_pips(paint: &Paint, room: Rect, pips: Pips) -> f32 {
    for pip in 0..pips.total {
        let tint = if pip < pips.lit {
            Color32::WHITE
        } else {
            theme::DIMMED
        };
        paint.icon(
            pips.icon,
            room.left_center() + vec2(PIP * (pip as f32 + 0.5), 0.0),
            1.4,
            tint,
        );
    }
    room.left() + PIP * pips.total as f32
}

/// Returns the place for the card's animated preview.
fn show_card(cell: &mut Ui, card: &OfferCard) -> Rect {
    let paint = Paint::on(cell);
    let mut inside = cell.inset(GAP, Direction::BottomUp);
    inside.gap(GAP / 2.0);
    if let Some(encounter) = &card.leads_to {
        paint_encounter(&paint, inside.row(ENCOUNTER_HEIGHT).max_rect(), encounter);
    }
    let room = inside.available_rect_before_wrap();
    let (picture, words) = if cell.is_wide() {
        room.split_top_bottom_at_y(room.bottom() - (room.height() * 0.46).min(NAME_HEIGHT + 60.0))
    } else {
        room.split_left_right_at_x(room.left() + (room.width() * 0.5).min(room.height() * 1.4))
    };
    let words = Rect::from_center_size(
        words.center(),
        vec2(words.width() - GAP, words.height().min(NAME_HEIGHT + 76.0)),
    );
    let (heading, description) = words.split_top_bottom_at_y(words.top() + NAME_HEIGHT);
    let name = paint.label(
        heading.with_min_x(heading.left() + NAME_HEIGHT),
        paint.translate(card.name),
        Size::Body,
        Align::Center,
        theme::MINT,
    );
    paint.icon(
        card.icon,
        name.left_center() - vec2(NAME_HEIGHT / 2.0 + 2.0, 0.0),
        2.0,
        Color32::WHITE,
    );
    paint.paragraph(description, &card.line, Size::Body, theme::PAPER);
    paint.picture_frame(picture)
}

fn paint_encounter(paint: &Paint, place: Rect, encounter: &Encounter) {
    paint.panel(place, GAP, theme::WELL);
    let (above, below) = place
        .shrink2(vec2(GAP / 2.0, 2.0))
        .split_top_bottom_at_fraction(0.46);
    let danger_width = (above.width() / 4.0).min(PIP * encounter.danger.total as f32);
    let (goal, danger) = above.split_left_right_at_x(above.right() - danger_width);
    paint.icon(
        encounter.icon,
        goal.left_center() + vec2(10.0, 0.0),
        1.5,
        Color32::WHITE,
    );
    paint.label(
        goal.with_min_x(goal.left() + 24.0),
        paint.translate(encounter.name),
        Size::Body,
        Align::LEFT,
        theme::GOLD,
    );
    paint_pips(paint, danger, encounter.danger);
    paint.label(
        below,
        &encounter.enemies,
        Size::Small,
        Align::LEFT,
        theme::PAPER,
    );
}

fn paint_badge(paint: &Paint, picture: Rect, words: &str) {
    let rows = if picture.width() < ONE_ROW_BADGE_WIDTH {
        2.0
    } else {
        1.0
    };
    let strip = picture.with_max_y(picture.top() + rows * BADGE_ROW_HEIGHT);
    paint.clear_sprites(strip);
    paint.fill(strip, theme::GOLD);
    paint.paragraph(strip, words, Size::Small, theme::INK);
}
