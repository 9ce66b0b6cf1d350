use super::sectors::{SECTORS, Sector};
use super::{FURTHEST, VOYAGES_WON};
use crate::games::asteroids::GAME;
use crate::games::asteroids::modes::VOYAGE;
use crate::games::asteroids::view::View;
use crate::games::{Command, GameScreen, ScreenContext};
use crate::gfx::Sprite;
use crate::gfx::sprites::{asteroids as sprites, common as icons, effects};
use crate::save::Stat;
use crate::text::{common, voyage as text};
use crate::ui::theme::{self, GAP, MAIN_BUTTON_HEIGHT, TARGET};
use crate::ui::{Button, FrameAccess, Label, LayoutHelpers, Paint, Size, menu};
use egui::{Color32, Direction, Pos2, Rect, Ui, Vec2, pos2, vec2};

const CAPTION_HEIGHT: f32 = 44.0;
const UNSEEN: Color32 = theme::rgb(0x9890b8);

/// The screen from which a voyage starts: a chart of its sectors, and the difficulty.
pub struct VoyageScreen;

impl GameScreen for VoyageScreen {
    fn name(&self) -> &'static str {
        "voyage"
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        ScreenContext { profile, .. }: &mut ScreenContext<'_>,
    ) -> Option<Command> {
        let mut page = menu::page(ui);
        menu::header(&mut page, common::VOYAGE);
        let furthest = profile.stats.get(GAME.id, FURTHEST);
        let won = profile.stats.get(GAME.id, VOYAGES_WON);
        let best = profile.stats.get(GAME.id, Stat::ModeScore(VOYAGE.id));
        let (chart, mut rest) = if ui.is_wide() {
            let [chart, mut rest] = page.halves(page.available_height());
            (chart, rest.rest(Direction::BottomUp))
        } else {
            (
                page.row(
                    page.available_height()
                        - CAPTION_HEIGHT
                        - TARGET
                        - MAIN_BUTTON_HEIGHT
                        - 3.0 * GAP,
                ),
                page.rest(Direction::BottomUp),
            )
        };
        let paint = Paint::on(ui);
        draw_chart(
            &paint,
            paint.picture_frame(chart.max_rect()),
            furthest.max(1) + won.min(1),
        );
        let launch = Button::new("play", text::LAUNCH)
            .with_icon(icons::PLAY)
            .skin(theme::PRIMARY);
        let is_launched = rest.row(MAIN_BUTTON_HEIGHT).fill(launch).clicked();
        let mut setup = GAME.next_setup(&VOYAGE, profile);
        if let Some(difficulty) = menu::difficulty_tabs(&mut rest, setup.common.difficulty) {
            setup.common.difficulty = difficulty;
            setup.remember(profile);
        }
        let record = text::furthest(
            ui.language(),
            text::Furthest {
                sector: furthest,
                score: best,
            },
        );
        let caption = if best > 0 {
            Label::new(&record, Size::Body, theme::GOLD)
        } else {
            Label::new(ui.translate(text::ABOUT), Size::Body, theme::PAPER)
        };
        rest.fill(caption.wrap());
        if is_launched {
            Some(Command::Play(setup))
        } else {
            None
        }
    }

    fn is_animated(&self) -> bool {
        true
    }
}

/// The route winds upwards in three rows, each of which ends in a boss.
fn place_of(sector: u32, size: Vec2) -> Pos2 {
    let row = (sector - 1) / 4;
    let column = (sector - 1) % 4;
    let along_row = [0.12, 0.34, 0.56, 0.82][column as usize];
    let x = if row.is_multiple_of(2) {
        along_row
    } else {
        1.0 - along_row
    };
    let y = 0.86 - 0.32 * row as f32 - 0.02 * column as f32;
    pos2(x * size.x, y * size.y)
}

pub fn draw_chart(paint: &Paint, rect: Rect, furthest: u32) {
    let view = View::at_tick(paint.ticks());
    let scale_to_fit_route = (rect.size() / vec2(190.0, 140.0)).min_elem();
    let scale_to_fill_sky = rect.size().max_elem() / view.size.x;
    let size = rect.size() / scale_to_fit_route.max(scale_to_fill_sky);
    let last_sector = SECTORS.len() as u32;
    paint.canvas(rect, size, |canvas| {
        view.draw_sky(canvas);
        for sector in 1..=last_sector {
            let at = place_of(sector, size);
            if sector < last_sector {
                let tint = if sector < furthest {
                    theme::MINT
                } else {
                    UNSEEN
                };
                for step in 1..8 {
                    let dot = at.lerp(place_of(sector + 1, size), step as f32 / 8.0);
                    canvas.centred(effects::TRAIL.frame(2), dot, tint);
                }
            }
            let tint = if sector <= furthest {
                Color32::WHITE
            } else {
                UNSEEN
            };
            canvas.centred(chart_icon(Sector::at(sector), view.ticks), at, tint);
        }
        let ship = place_of(furthest.min(last_sector), size) + vec2(-8.0, 12.0);
        canvas.centred(sprites::SHIP.frame(6), ship, Color32::WHITE);
    });
}

fn chart_icon(sector: &Sector, ticks: u32) -> Sprite {
    let sprite = sector
        .newcomer
        .map_or(sprites::MEDIUM_ROCK, |kind| kind.row().look.sprite);
    if sector.boss().is_some() {
        sprite.frame(0)
    } else {
        sprite.frame(ticks / 12)
    }
}
