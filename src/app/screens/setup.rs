use super::{GameScreenHost, Scores, parts};
use crate::app::{Activity, Navigation, Screen, Services};
use crate::games::{GAMES, Game, Poster, RunSetup};
use crate::text::common as text;
use crate::ui::theme::{GAP, MAIN_BUTTON_HEIGHT, TARGET};
use crate::ui::{FrameAccess, Label, LayoutHelpers, menu};
use egui::{Direction, Ui, vec2};

const DIFFICULTY_HEIGHT: f32 = 18.0 + GAP + TARGET;
const FOOTER_HEIGHT: f32 = DIFFICULTY_HEIGHT + GAP + MAIN_BUTTON_HEIGHT;
const MIN_PREVIEW_HEIGHT: f32 = 64.0;

struct Areas {
    preview: Ui,
    choices: Ui,
    footer: Ui,
}

/// The screen on which the player sets up a run of a game's default mode.
pub struct SetupScreen {
    game: &'static Game,
    /// The height of the choices in the last frame. The preview takes the room that they leave.
    choices_height: f32,
}

impl SetupScreen {
    pub const fn new(game: &'static Game) -> Self {
        Self {
            game,
            choices_height: f32::MAX,
        }
    }

    /// The preview is on the left and the choices on the right. The footer goes under the choices if it fits there.
    fn wide_areas(&self, page: &mut Ui) -> Areas {
        let room = page.available_size();
        let mut row = page.rest(Direction::LeftToRight);
        let mut left = row.column(((room.x - GAP) / 2.0).min(room.x - 6.0 * TARGET - 3.0 * GAP));
        let mut right = row.rest(Direction::TopDown);
        let above_footer = room.y - FOOTER_HEIGHT - GAP;
        if self.choices_height <= above_footer {
            Areas {
                preview: left,
                choices: right.row(above_footer).rest(Direction::TopDown),
                footer: right.rest(Direction::TopDown),
            }
        } else {
            Areas {
                preview: left.row(above_footer).rest(Direction::TopDown),
                choices: right,
                footer: left.rest(Direction::TopDown),
            }
        }
    }

    fn upright_areas(&self, page: &mut Ui) -> Areas {
        let spare_height =
            page.available_height() - self.choices_height - FOOTER_HEIGHT - 2.0 * GAP;
        let preview = page.row(spare_height.max(MIN_PREVIEW_HEIGHT));
        let choices = page
            .row(page.available_height() - FOOTER_HEIGHT - GAP)
            .rest(Direction::TopDown);
        Areas {
            preview,
            choices,
            footer: page.rest(Direction::TopDown),
        }
    }

    fn show_game_menu(&self, row: &mut Ui, services: &Services) -> Option<Navigation> {
        let entries = self.game.menu();
        let width = (row.available_width() + GAP) / (entries.len() + 1) as f32 - GAP;
        for entry in entries {
            let is_featured = entry.is_featured(self.game, &services.saves.profile);
            let button = entry.button.without_icon().chosen_if(is_featured);
            if row.column(width).fill(button).clicked() {
                return Some(Navigation::to(GameScreenHost {
                    screen: (entry.open)(),
                }));
            }
        }
        None
    }

    /// Returns whether the player has changed a choice.
    fn show_choices(&mut self, ui: &mut Ui, setup: &mut RunSetup, services: &mut Services) -> bool {
        let mut has_changed = false;
        ui.list("choices", &mut |ui| {
            let margin = vec2(
                ((ui.available_width() - 6.0 * TARGET) / 2.0)
                    .clamp(0.0, 1.5 * GAP)
                    .floor(),
                1.5 * GAP,
            );
            ui.panel(margin, &mut |ui| {
                if let Some(choices) =
                    setup
                        .choices
                        .show(&setup.common, ui, &mut services.saves.profile.settings)
                {
                    setup.choices = choices;
                    has_changed = true;
                }
            });
            let height = ui.min_rect().height();
            if height != self.choices_height {
                self.choices_height = height;
                ui.ctx().request_repaint();
            }
        });
        has_changed
    }
}

impl Screen for SetupScreen {
    fn name(&self) -> &'static str {
        "setup"
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        let mut page = menu::page(ui);
        let mut setup = services.default_setup(self.game);
        let before = setup.common;
        let scores = menu::header(&mut page, self.game.title).fill(parts::SCORES_ICON);
        let Areas {
            mut preview,
            mut choices,
            mut footer,
        } = if ui.is_wide() {
            self.wide_areas(&mut page)
        } else {
            self.upright_areas(&mut page)
        };
        parts::poster(&mut preview, &setup, Poster::Preview);
        let has_new_choices = self.show_choices(&mut choices, &mut setup, services);
        footer
            .row(18.0)
            .fill(Label::heading(ui.translate(text::DIFFICULTY)));
        if let Some(difficulty) = menu::difficulty_tabs(&mut footer, setup.common.difficulty) {
            setup.common.difficulty = difficulty;
        }
        let mut last_row = footer.rest(Direction::RightToLeft);
        if setup.has_player_count_choice() {
            menu::show_players_switch(
                &mut last_row.column(MAIN_BUTTON_HEIGHT),
                &mut setup.common.players,
            );
        }
        if has_new_choices || setup.common != before {
            setup.remember(&mut services.saves.profile);
        }

        let can_invite =
            setup.mode.plays_online && setup.common.players > 1 && services.relay().is_some();
        let invite = menu::INVITE.without_text();
        if can_invite && last_row.column(MAIN_BUTTON_HEIGHT).fill(invite).clicked() {
            return services.invite(&setup).map(Navigation::Push);
        }
        // Home's first card has a button for each of its game's screens. The other games have theirs here.
        if self.game.id != GAMES[0].id
            && let Some(navigation) = self.show_game_menu(&mut last_row, services)
        {
            return Some(navigation);
        }
        if last_row.fill(parts::PLAY).clicked() {
            return Some(Navigation::Push(services.new_default_game(setup)));
        }
        if scores.clicked() {
            return Some(Navigation::to(Scores::new(&setup, services)));
        }
        None
    }

    fn activity(&self) -> Activity {
        Activity::Animated
    }
}
