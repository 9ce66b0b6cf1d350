//! The page of the editor on which a stage gets its goal and the part that it lends.

use crate::games::tank::rules::stage::Mission;
use crate::games::tank::rules::{Goal, Part, PartSet};
use crate::text::campaign as text;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, FrameAccess, KeyButton, Label, LayoutHelpers, Paint, Size, menu};
use egui::{Color32, Rect, Ui};

const LINE_HEIGHT: f32 = 34.0;

pub fn show(ui: &mut Ui, mission: &mut Mission) {
    let mut page = menu::page(ui);
    menu::header(&mut page, text::MISSION);
    page.list("mission", &mut |ui| {
        let buttons = Goal::ALL.map(|goal| Button::new(goal.name(), goal.row().look.name));
        if let Some(index) = menu::tabs(ui, &buttons, mission.goal as usize) {
            mission.goal = Goal::ALL[index];
        }
        show_line(ui, ui.translate(mission.goal.row().look.help));
        ui.row(18.0)
            .fill(Label::heading(ui.translate(text::LENT_PART)));
        let description = match mission.part {
            Some(part) => {
                let look = &part.row().look;
                format!("{} · {}", ui.translate(look.name), ui.translate(look.line))
            }
            None => ui.translate(text::NO_PART).to_owned(),
        };
        show_line(ui, &description);
        show_parts(ui, &mut mission.part);
    });
}

fn show_line(ui: &mut Ui, words: &str) {
    ui.row(LINE_HEIGHT)
        .fill(Label::new(words, Size::Small, theme::GOLD).wrap());
}

/// Pressing the chosen part takes it away.
fn show_parts(ui: &mut Ui, chosen: &mut Option<Part>) {
    let across = (((ui.available_width() + GAP) / (TARGET + GAP)) as usize).max(1);
    let cells = ui.cells(PartSet::BASIC.iter().count(), across, TARGET);
    for (mut cell, part) in cells.into_iter().zip(PartSet::BASIC.iter()) {
        let is_chosen = *chosen == Some(part);
        let face = |paint: &Paint, face: Rect, _: Color32| {
            paint.picture(
                &[(part.row().look.icon, Color32::WHITE)],
                face.center(),
                30.0,
            );
        };
        let name = format!("part-{}", part.name());
        if cell
            .fill(KeyButton::new(
                &name,
                theme::chosen_or_plain(is_chosen),
                &face,
            ))
            .clicked()
        {
            *chosen = if is_chosen { None } else { Some(part) };
        }
    }
}
