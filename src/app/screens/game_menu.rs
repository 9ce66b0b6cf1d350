use super::mode_progress::ModeProgress;
use super::{Help, OnlinePlay, Scores, mode_cards, parts};
use crate::app::{Activity, Navigation, Screen, Services};
use crate::games::{Game, LiveScene, RunSetup};
use crate::gfx::sprites::common as icons;
use crate::text::{common as text, online};
use crate::ui::theme::{self, GAP, RADIUS, TARGET};
use crate::ui::{Button, FrameAccess, KeyButton, Label, LayoutHelpers, Paint, Size, menu};
use egui::{Align, Color32, Direction, Rect, Ui, Vec2, vec2};

const PLAY_HEIGHT: f32 = 56.0;
const MAX_TITLE_SIZE: Vec2 = vec2(240.0, TARGET);
const SCORES_WIDTH: f32 = 68.0;
const ONLINE_WIDTH: f32 = 68.0;
const MIN_PANEL_WIDTH: f32 = 6.0 * TARGET + 2.0 * GAP;
const PANEL_SHARE_OF_WIDTH: f32 = 0.42;
/// The height of the default mode's panel, without its summary and its own choices.
const BARE_PANEL_HEIGHT: f32 = TARGET + PLAY_HEIGHT + 3.0 * GAP;
const MIN_SUMMARY_HEIGHT: f32 = 40.0;
/// The share of the spare height that the default mode's summary takes, where no live scene needs it.
const SUMMARY_SHARE: f32 = 0.42;
/// Over a live scene, the summary is this high if the scene can spare it.
const SHORT_SUMMARY_HEIGHT: f32 = 56.0;
const MIN_SCENE_HEIGHT: f32 = 130.0;
const ROOMY_SCENE_HEIGHT: f32 = 220.0;
/// Over a live scene, the cards have the first of these heights that leaves the scene its room.
const CARDS_HEIGHTS: [f32; 4] = [200.0, 176.0, 156.0, 110.0];

/// A game's screen: its default mode with that mode's choices, and a card for each other mode.
pub struct GameMenu {
    game: &'static Game,
    scene: Option<Box<dyn LiveScene>>,
    /// The height of the default mode's own choices in the last frame.
    choices_height: f32,
}

struct Areas {
    /// The part of a live scene that nothing covers.
    scene: Rect,
    cards: Rect,
    panel: Rect,
}

impl GameMenu {
    pub fn new(game: &'static Game) -> Self {
        Self {
            game,
            scene: game.default_mode().live_scene.map(|start| start()),
            choices_height: 0.0,
        }
    }

    fn areas(&self, room: Rect, is_wide: bool) -> Areas {
        let controls_height = BARE_PANEL_HEIGHT + self.choices_height;
        let spare_height = room.height() - controls_height;
        let panel_height = controls_height + self.summary_height(spare_height, is_wide).floor();
        if is_wide {
            let width = (room.width() * PANEL_SHARE_OF_WIDTH).max(MIN_PANEL_WIDTH);
            let panel = Rect::from_min_max(room.max - vec2(width, panel_height), room.max);
            let left = room.with_max_x(panel.left() - GAP);
            let height = self.cards_height(left.height());
            let (scene, cards) = left.split_top_bottom_at_y(left.bottom() - height);
            return Areas {
                scene,
                cards,
                panel,
            };
        }
        let height = self.cards_height(room.height() - panel_height - GAP);
        if self.scene.is_none() {
            return Areas {
                scene: Rect::NOTHING,
                cards: room.with_max_y(room.top() + height),
                panel: room.with_min_y(room.bottom() - panel_height),
            };
        }
        let cards = room.with_min_y(room.bottom() - height);
        let above = room.with_max_y(cards.top() - GAP);
        let (scene, panel) = above.split_top_bottom_at_y(above.bottom() - panel_height);
        Areas {
            scene,
            cards,
            panel,
        }
    }

    fn summary_height(&self, spare_height: f32, is_wide: bool) -> f32 {
        if self.scene.is_none() {
            let share = if is_wide { 1.0 } else { SUMMARY_SHARE };
            return spare_height * share;
        }
        let reserved = if is_wide {
            0.0
        } else {
            CARDS_HEIGHTS[0] + ROOMY_SCENE_HEIGHT
        };
        if spare_height - reserved >= SHORT_SUMMARY_HEIGHT {
            SHORT_SUMMARY_HEIGHT
        } else {
            0.0
        }
    }

    fn cards_height(&self, available: f32) -> f32 {
        if self.scene.is_none() {
            return available;
        }
        let [.., lowest] = CARDS_HEIGHTS;
        CARDS_HEIGHTS
            .into_iter()
            .find(|height| available - height >= MIN_SCENE_HEIGHT)
            .unwrap_or(lowest)
    }

    fn show_panel(
        &mut self,
        ui: &mut Ui,
        setup: &mut RunSetup,
        services: &mut Services,
    ) -> Option<Navigation> {
        let paint = Paint::on(ui);
        paint.raised_panel(ui.max_rect(), theme::PANEL);
        let mut inside = ui.inset(GAP, Direction::TopDown);
        let summary_height = ui.max_rect().height() - BARE_PANEL_HEIGHT - self.choices_height;
        let summary = inside.gap(0.0).row(summary_height).max_rect();
        if summary_height >= MIN_SUMMARY_HEIGHT {
            let room = summary.with_max_y(summary.bottom() - GAP / 2.0);
            mode_cards::paint_mode(&paint, room, setup, services);
        }

        let before = setup.common;
        inside.gap(GAP / 2.0);
        let has_new_choices = self.show_choices(&mut inside, setup, services);
        if let Some(difficulty) = menu::difficulty_tabs(&mut inside, setup.common.difficulty) {
            setup.common.difficulty = difficulty;
        }
        let mut last_row = inside.row(PLAY_HEIGHT);
        if setup.has_player_count_choice() {
            menu::show_players_switch(&mut last_row.column(TARGET), &mut setup.common.players);
        }
        if has_new_choices || setup.common != before {
            setup.remember(&mut services.saves.profile);
        }

        let mut navigation = None;
        if setup.mode.plays_online {
            let mut cell = last_row.column(ONLINE_WIDTH);
            if parts::captioned_icon(
                &mut cell,
                "online",
                icons::GLOBE,
                theme::PAPER,
                online::ONLINE,
            ) {
                navigation = Some(Navigation::to(OnlinePlay::new(self.game)));
            }
        }
        if show_play_button(&mut last_row, setup, services) {
            navigation = Some(Navigation::Push(services.new_default_game(setup.clone())));
        }
        navigation
    }

    /// Returns whether the player has changed a choice.
    fn show_choices(&mut self, ui: &mut Ui, setup: &mut RunSetup, services: &mut Services) -> bool {
        let settings = &mut services.saves.profile.settings;
        let shown = ui.scope(|ui| setup.choices.show(&setup.common, ui, settings));
        let height = shown.response.rect.height().round();
        if height != self.choices_height {
            self.choices_height = height;
            ui.ctx().request_repaint();
        }
        let Some(choices) = shown.inner else {
            return false;
        };
        setup.choices = choices;
        true
    }
}

impl Screen for GameMenu {
    fn name(&self) -> &'static str {
        "game"
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        let mut page = menu::page(ui);
        let mut setup = services.default_setup(self.game);
        let from_header = show_header(&mut page.row(TARGET), &setup, services);
        let areas = self.areas(page.available_rect_before_wrap(), ui.is_wide());
        let from_panel = self.show_panel(&mut page.at(areas.panel), &mut setup, services);
        let from_cards = mode_cards::show(&mut page.at(areas.cards), services, self.game);
        if let Some(scene) = &mut self.scene {
            scene.show(&Paint::on(ui), areas.scene, &setup);
        }
        from_header.or(from_panel).or(from_cards)
    }

    fn activity(&self) -> Activity {
        Activity::Animated
    }
}

fn show_header(row: &mut Ui, setup: &RunSetup, services: &Services) -> Option<Navigation> {
    let paint = Paint::on(row);
    let is_closed = row.gap(GAP / 2.0).add(menu::BACK).clicked();
    menu::go_back_if(row, is_closed);
    let title = row.column(row.available_width() - SCORES_WIDTH - TARGET - GAP);
    let plate = Rect::from_center_size(
        title.max_rect().center(),
        title.max_rect().size().min(MAX_TITLE_SIZE),
    );
    paint.panel(plate, RADIUS, theme::PANEL);
    let name = Label::new(paint.translate(setup.game.title), Size::Title, theme::PAPER);
    name.paint(&paint, plate.shrink(GAP / 2.0));

    let mut navigation = None;
    let mut scores = row.column(SCORES_WIDTH);
    if parts::captioned_icon(&mut scores, "scores", icons::CUP, theme::GOLD, text::SCORES) {
        navigation = Some(Navigation::to(Scores::new(setup, services)));
    }
    if row.add(Button::icon("help", icons::QUESTION)).clicked() {
        navigation = Some(Navigation::to(Help {
            game: setup.game,
            mode: setup.mode,
        }));
    }
    navigation
}

/// Returns whether the button is pressed.
fn show_play_button(ui: &mut Ui, setup: &RunSetup, services: &Services) -> bool {
    let best = ModeProgress::of(setup, &services.saves.profile, ui.language()).main;
    let mode = ui.translate(setup.mode.name);
    let face = |paint: &Paint, face: Rect, colour: Color32| {
        let (above, below) = face.shrink(GAP / 2.0).split_top_bottom_at_fraction(0.62);
        let play = paint.translate(text::PLAY);
        paint.label(above, play, Size::Title, Align::Center, colour);
        let with_best = parts::joined(&[mode, &best]);
        if !Label::new(&with_best, Size::Small, colour).paint_if_legible(paint, below) {
            paint.label(below, mode, Size::Small, Align::Center, colour);
        }
    };
    let name = format!("mode-{}", setup.mode.id);
    ui.fill(KeyButton::new(&name, theme::PRIMARY, &face))
        .clicked()
}
