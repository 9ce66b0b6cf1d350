use super::collection::Collection;
use super::{ExpeditionChoices, unlocks};
use crate::games::tank::GAME;
use crate::games::tank::modes::EXPEDITION;
use crate::games::tank::rules::stage::{self, Tiles};
use crate::games::tank::rules::{Goal, Hull, Part, Rank, Stage};
use crate::games::tank::view::{self, showcase::Showcase};
use crate::games::{Command, GameScreen, RunSetup, ScreenContext};
use crate::gfx::sprites::{common, tank as sprites};
use crate::save::{Stat, Stats};
use crate::sim::Setup;
use crate::text::{common as common_text, expedition as text, figures};
use crate::ui::theme::{self, GAP, MAIN_BUTTON_HEIGHT, TARGET};
use crate::ui::{Button, FrameAccess, KeyButton, Label, LayoutHelpers, Paint, Size, fitted, menu};
use egui::{Align, Color32, Direction, Rect, Ui, Vec2};

const HULLS_HEIGHT: f32 = 84.0;
const REGIONS_HEIGHT: f32 = 104.0;
const LINE_HEIGHT: f32 = 28.0;
const CONTROLS_HEIGHT: f32 = HULLS_HEIGHT + LINE_HEIGHT + TARGET + MAIN_BUTTON_HEIGHT + 3.0 * GAP;

/// The screen on which the player picks a hull and a rank, and starts an expedition.
pub struct Camp {
    /// A sample of each region.
    region_samples: [Stage; 4],
    showcase: Showcase,
    /// The locked hull that was last tapped, whose unlock condition is shown.
    locked_hull: Option<Hull>,
}

impl Default for Camp {
    fn default() -> Self {
        let sample =
            |tiles: Tiles| stage::generate_for(Goal::Destroy, false, tiles as u64, tiles).stage;
        Self {
            region_samples: Tiles::ALL.map(sample),
            showcase: Showcase::default(),
            locked_hull: None,
        }
    }
}

impl Camp {
    fn show_poster(&mut self, ui: &mut Ui, choices: &ExpeditionChoices, stats: &Stats) {
        let paint = Paint::on(ui);
        let mut column = ui.rest(Direction::BottomUp);
        let best = stats.get(GAME.id, Stat::ModeScore(EXPEDITION.id));
        let words = if best > 0 {
            text::best_score(ui.language(), best)
        } else {
            ui.translate(text::PITCH).to_owned()
        };
        column
            .row(LINE_HEIGHT + GAP)
            .fill(Label::new(&words, Size::Body, theme::GOLD).wrap());
        if column.available_height() > 2.5 * REGIONS_HEIGHT {
            self.show_regions(
                &mut column.row(REGIONS_HEIGHT).rest(Direction::TopDown),
                &paint,
            );
        }
        let part = choices
            .hull
            .row()
            .parts
            .iter()
            .next()
            .unwrap_or(Part::Shrapnel);
        self.showcase.draw(
            &paint,
            paint.picture_frame(column.available_rect_before_wrap()),
            part,
            choices.hull,
            choices.colour,
        );
    }

    fn show_regions(&self, row: &mut Ui, paint: &Paint) {
        let cells = row.filling_cells(
            self.region_samples.len(),
            self.region_samples.len(),
            REGIONS_HEIGHT,
        );
        for (cell, stage) in cells.iter().zip(&self.region_samples) {
            let rect = cell.max_rect();
            let (picture, caption) = rect.split_top_bottom_at_y(rect.bottom() - 18.0);
            let frame = paint.picture_frame(fitted(Vec2::splat(1.0), picture));
            view::minimap::draw(paint, frame, stage, Color32::WHITE);
            let name = paint.translate(stage.tiles.row().look.name);
            paint.label(caption, name, Size::Small, Align::Center, theme::MUTED);
        }
    }

    fn show_hulls(&mut self, ui: &mut Ui, choices: &mut ExpeditionChoices, stats: &Stats) {
        let cells = ui.cells(Hull::ALL.len(), Hull::ALL.len(), HULLS_HEIGHT);
        for (hull, mut cell) in Hull::ALL.into_iter().zip(cells) {
            let is_earned = unlocks::lock_on(stats, hull.name()).is_none();
            let picture = view::hull_portrait(hull, choices.colour);
            let face = |paint: &Paint, face: Rect, colour: Color32| {
                let (above, below) = face.shrink(4.0).split_top_bottom_at_y(face.bottom() - 24.0);
                if is_earned {
                    paint.picture(&picture, above.center(), 40.0);
                } else {
                    paint.icon(common::LOCK, above.center(), 2.5, colour);
                }
                paint.label(
                    below,
                    paint.translate(hull.row().look.name),
                    Size::Body,
                    Align::Center,
                    colour,
                );
            };
            let skin = if hull == choices.hull {
                theme::CHOSEN
            } else {
                theme::PLAIN
            };
            if cell
                .fill(KeyButton::new(hull.name(), skin, &face))
                .clicked()
            {
                if is_earned {
                    choices.hull = hull;
                    self.locked_hull = None;
                } else {
                    self.locked_hull = Some(hull);
                }
            }
        }
        let mut words = ui.translate(choices.hull.row().look.help).to_owned();
        let mut colour = theme::PAPER;
        if let Some(feat) = self
            .locked_hull
            .and_then(|hull| unlocks::lock_on(stats, hull.name()))
        {
            let progress = figures::out_of(stats.get(GAME.id, feat.stat), feat.goal, ui.language());
            words = format!("{} {progress}", feat.help.format(ui.language(), feat.goal));
            colour = theme::CORAL;
        }
        ui.row(LINE_HEIGHT)
            .fill(Label::new(&words, Size::Small, colour).wrap());
    }
}

impl GameScreen for Camp {
    fn name(&self) -> &'static str {
        "expedition"
    }

    fn is_animated(&self) -> bool {
        true
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        ScreenContext { profile, .. }: &mut ScreenContext<'_>,
    ) -> Option<Command> {
        let stats = &profile.stats;
        let remembered =
            ExpeditionChoices::read(&mut GAME.remembered_options(&EXPEDITION, profile).reader());
        let highest = unlocks::highest_rank(stats);
        let mut choices = ExpeditionChoices {
            rank: remembered.rank.min(highest),
            ..remembered
        };
        if unlocks::lock_on(stats, choices.hull.name()).is_some() {
            choices.hull = Hull::default();
        }
        let mut page = menu::page(ui);
        let opens_collection = menu::header(&mut page, common_text::EXPEDITION)
            .fill(Button::icon("collection", sprites::PART_REPAIR))
            .clicked();
        let [mut poster, mut controls] = if ui.is_wide() {
            page.halves(page.available_height())
        } else {
            [
                page.row(page.available_height() - CONTROLS_HEIGHT - GAP),
                page.rest(Direction::TopDown),
            ]
        };
        self.show_poster(&mut poster, &choices, stats);
        controls.add_space((controls.available_height() - CONTROLS_HEIGHT).max(0.0) / 2.0);
        self.show_hulls(&mut controls, &mut choices, stats);
        let name = choices.rank.row().name;
        let hardship = choices.rank.row().help;
        let mut row = controls.row(TARGET);
        let rank = menu::pager(
            &mut row,
            choices.rank as usize,
            highest as usize,
            ui.translate(name),
            ui.translate(hardship),
        );
        choices.rank = Rank::ALL[rank.min(Rank::ALL.len() - 1)];
        let starts_run = controls.row(MAIN_BUTTON_HEIGHT).fill(menu::START).clicked();
        if choices != remembered {
            RunSetup::new(&GAME, &EXPEDITION, Setup::default(), choices).remember(profile);
        }
        if opens_collection {
            Some(Command::Open(Box::<Collection>::default()))
        } else if starts_run {
            choices.locked = unlocks::locked_parts(&profile.stats);
            Some(Command::Play(RunSetup::new(
                &GAME,
                &EXPEDITION,
                Setup::default(),
                choices,
            )))
        } else {
            None
        }
    }
}
