use super::{awards, paints, parts};
use crate::app::{Activity, Navigation, Screen, Services};
use crate::games::{GAMES, Game, Mode, Poster, RunSetup};
use crate::gfx::sprites::common as icons;
use crate::text::{common as text, figures, rewards};
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, FrameAccess, Label, LayoutHelpers, Paint, Size, menu};
use egui::{Align, Direction, Ui};

const TABS: [Button<'_>; 4] = [
    Button::new("today", text::TODAY),
    Button::new("awards", text::AWARDS),
    Button::new("paints", rewards::PAINTS),
    Button::new("statistics", text::STATISTICS),
];
const CARD_HEIGHTS: [f32; 2] = [96.0, 150.0];

/// Today's challenges, with awards, paints and statistics on further tabs.
#[derive(Default)]
pub struct Daily {
    tab: usize,
    game: usize,
}

impl Daily {
    pub const fn at_the_awards() -> Self {
        Self { tab: 1, game: 0 }
    }
}

fn dailies() -> Vec<(&'static Game, &'static Mode)> {
    GAMES
        .iter()
        .flat_map(|&game| game.daily_modes().map(move |mode| (game, mode)))
        .collect()
}

fn run_setup(services: &Services, game: &'static Game, mode: &'static Mode) -> RunSetup {
    game.daily_setup(mode, services.today(), &services.saves.profile)
}

impl Screen for Daily {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        let mut page = menu::page(ui);
        menu::tabbed_header(
            &mut page,
            [text::DAILY, text::AWARDS, rewards::PAINTS, text::STATISTICS][self.tab],
            &TABS,
            &mut self.tab,
        );
        if self.tab == 0 {
            return show_today(&mut page, services);
        }
        if self.tab == 2 {
            paints::show(&mut page, services);
            return None;
        }
        let (game, profile) = (GAMES[self.game], &services.saves.profile);
        let mut above = page
            .row(page.available_height() - TARGET - GAP)
            .rest(Direction::TopDown);
        (if self.tab == 1 {
            awards::show_awards
        } else {
            awards::show_statistics
        })(&mut above, game, profile);
        let (won, all) = services.count_awards(&[game]);
        let note = text::awards_won(
            ui.language(),
            text::AwardsWon {
                won: won as u32,
                count: all as u32,
            },
        );
        self.game = menu::pager(
            &mut page,
            self.game,
            GAMES.len() - 1,
            ui.translate(game.title),
            &note,
        );
        None
    }

    fn activity(&self) -> Activity {
        Activity::Animated
    }
}

fn show_today(page: &mut Ui, services: &mut Services) -> Option<Navigation> {
    let words = page.translate(text::SAME_FOR_ALL);
    page.row(16.0)
        .fill(Label::new(words, Size::Small, theme::MUTED));
    let streak = rewards::streak(
        page.language(),
        services.saves.profile.streak(services.today()),
    );
    page.row(16.0)
        .fill(Label::new(&streak, Size::Small, theme::GOLD));
    let (across, mut navigation) = (if page.is_wide() { 2 } else { 1 }, None);
    let dailies = dailies();
    let height = ((page.available_height() + GAP) / dailies.len().div_ceil(across) as f32 - GAP)
        .floor()
        .clamp(CARD_HEIGHTS[0], CARD_HEIGHTS[1]);
    page.list("today", &mut |ui| {
        for (mut cell, &(game, mode)) in ui
            .cells(dailies.len(), across, height)
            .into_iter()
            .zip(&dailies)
        {
            navigation = show_card(&mut cell, services, game, mode).or(navigation.take());
        }
    });
    navigation
}

fn show_card(
    card: &mut Ui,
    services: &mut Services,
    game: &'static Game,
    mode: &'static Mode,
) -> Option<Navigation> {
    let (paint, day) = (Paint::on(card), services.today());
    let setup = run_setup(services, game, mode);
    let (dailies, name) = (&services.saves.profile.dailies, setup.daily_name());
    let score = dailies.score(&name, day);
    paint.panel(card.max_rect(), theme::RADIUS, theme::PANEL);
    let mut inside = card.inset(GAP, Direction::LeftToRight);
    parts::poster(
        &mut inside.column(
            inside
                .available_height()
                .min(inside.available_width() * 0.34),
        ),
        &setup,
        Poster::Preview,
    );
    let mut rest = inside.rest(Direction::BottomUp);
    let (mut actions, mut words) = (
        rest.gap(GAP / 2.0).row_from_right(TARGET),
        rest.rest(Direction::RightToLeft),
    );
    words.fill(
        Label::new(
            paint.translate(setup.daily_title()),
            Size::Body,
            theme::PAPER,
        )
        .align(Align::LEFT),
    );

    let [play, share] = ["play", "share"].map(|action| format!("{action}-{name}"));
    let Some(score) = score else {
        return actions
            .fill(Button {
                name: &play,
                ..parts::PLAY
            })
            .clicked()
            .then(|| Navigation::Push(services.play_link(&setup)));
    };
    let is_played_again = actions.add(Button::icon(&play, icons::AGAIN)).clicked();
    if actions.add(Button::icon(&share, icons::SHARE)).clicked() {
        services.share_daily(&setup, day, score, None);
    }
    actions.fill(
        Label::new(
            &figures::grouped(score, paint.language()),
            Size::Title,
            theme::GOLD,
        )
        .align(Align::LEFT),
    );
    is_played_again.then(|| Navigation::Push(services.play_link(&setup)))
}
