use crate::app::{Navigation, Screen, Services};
use crate::gfx::sprites::common::LOGO;
use crate::text::common as text;
use crate::ui::theme::{self, GAP};
use crate::ui::{Label, PageAccess, Paint, Parts, Size, menu};
use egui::{Align, Color32, Ui, Vec2};

const NOTICES: [&str; 3] = [
    include_str!("../../../assets/libraries.txt"),
    include_str!("../../../LICENSE"),
    include_str!("../../../assets/font/OFL.txt"),
];
const MARGIN: Vec2 = Vec2::splat(2.0 * GAP);

pub struct About([Vec<String>; NOTICES.len()]);

impl Default for About {
    fn default() -> Self {
        let unwrapped = |paragraph: &str| {
            paragraph.split_whitespace().filter(|word| !word.starts_with("---")).collect::<Vec<&str>>().join(" ")
        };
        Self(
            NOTICES.map(|notice| {
                notice.replace('\r', "").split("\n\n").map(unwrapped).filter(|it| !it.is_empty()).collect()
            }),
        )
    }
}

impl Screen for About {
    fn name(&self) -> &'static str {
        "about"
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Services) -> Option<Navigation> {
        let mut page = menu::page(ui);
        menu::header(&mut page, text::ABOUT);
        page.list("about", &mut |ui| {
            ui.panel(MARGIN, &mut |ui| {
                Paint::on(ui).icon(LOGO, ui.row(4.0 * LOGO.size().y + GAP).max_rect().center(), 4.0, Color32::WHITE);
                ui.add(
                    Label::new(
                        &format!("{} {}", ui.say(text::VERSION), env!("CARGO_PKG_VERSION")),
                        Size::Body,
                        theme::GOLD,
                    )
                    .wrap(),
                );
                ui.add(Label::new(ui.say(text::CREDITS), Size::Body, theme::PAPER).wrap());
            });
            for notice in &self.0 {
                ui.panel(MARGIN, &mut |ui| {
                    for paragraph in notice {
                        ui.add(Label::new(paragraph, Size::Small, theme::PAPER).align(Align::LEFT).wrap());
                    }
                });
            }
        });
        None
    }
}
