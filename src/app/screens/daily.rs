use super::{awards, paints, parts};
use crate::app::{Activity, Navigation, Screen, Services};
use crate::games::{GAMES, Game, Poster, RunSetup};
use crate::gfx::sprites::common as icons;
use crate::save::Profile;
use crate::text::{Text, common as text, figures, rewards};
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, FrameAccess, Label, LayoutHelpers, Paint, Size, menu};
use egui::{Align, Direction, Ui};

const MIN_CARD_HEIGHT: f32 = 96.0;
const MAX_CARD_HEIGHT: f32 = 150.0;
const MAX_POSTER_SHARE_OF_WIDTH: f32 = 0.34;

#[derive(Clone, Copy, Default)]
enum Tab {
    #[default]
    Today,
    Awards,
    Paints,
    Statistics,
}

impl Tab {
    const ALL: [Self; 4] = [Self::Today, Self::Awards, Self::Paints, Self::Statistics];

    const fn button(self) -> Button<'static> {
        match self {
            Self::Today => Button::new("today", text::TODAY),
            Self::Awards => Button::new("awards", text::AWARDS),
            Self::Paints => Button::new("paints", rewards::PAINTS),
            Self::Statistics => Button::new("statistics", text::STATISTICS),
        }
    }

    const fn title(self) -> Text {
        match self {
            Self::Today => text::DAILY,
            Self::Awards => text::AWARDS,
            Self::Paints => rewards::PAINTS,
            Self::Statistics => text::STATISTICS,
        }
    }
}

/// Today's challenges, with awards, paints and statistics on further tabs.
#[derive(Default)]
pub struct Daily {
    tab: Tab,
    game_index: usize,
}

impl Daily {
    pub const fn at_the_awards() -> Self {
        Self {
            tab: Tab::Awards,
            game_index: 0,
        }
    }

    fn show_header(&mut self, page: &mut Ui) {
        let buttons = Tab::ALL.map(Tab::button);
        let mut index = self.tab as usize;
        menu::tabbed_header(page, self.tab.title(), &buttons, &mut index);
        self.tab = Tab::ALL[index];
    }

    /// Shows one game's awards or statistics, above the buttons that turn to another game.
    fn show_game_page(
        &mut self,
        page: &mut Ui,
        services: &Services,
        show_contents: fn(&mut Ui, &Game, &Profile),
    ) {
        let game = GAMES[self.game_index];
        let mut contents = page
            .row(page.available_height() - TARGET - GAP)
            .rest(Direction::TopDown);
        show_contents(&mut contents, game, &services.saves.profile);

        let (won, count) = services.count_awards(&[game]);
        let awards_won = text::AwardsWon {
            won: won as u32,
            count: count as u32,
        };
        let note = text::awards_won(page.language(), awards_won);
        let title = page.translate(game.title);
        self.game_index = menu::pager(page, self.game_index, GAMES.len() - 1, title, &note);
    }
}

impl Screen for Daily {
    fn name(&self) -> &'static str {
        "daily"
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<Navigation> {
        let mut page = menu::page(ui);
        self.show_header(&mut page);
        match self.tab {
            Tab::Today => return show_today(&mut page, services),
            Tab::Awards => self.show_game_page(&mut page, services, awards::show_awards),
            Tab::Paints => paints::show(&mut page, services),
            Tab::Statistics => self.show_game_page(&mut page, services, awards::show_statistics),
        }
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

    let setups = todays_setups(services);
    let columns = if page.is_wide() { 2 } else { 1 };
    let rows = setups.len().div_ceil(columns);
    let height_to_fill = (page.available_height() + GAP) / rows as f32 - GAP;
    let height = height_to_fill
        .floor()
        .clamp(MIN_CARD_HEIGHT, MAX_CARD_HEIGHT);
    let mut navigation = None;
    page.list("today", &mut |ui| {
        let cells = ui.cells(setups.len(), columns, height);
        for (mut cell, setup) in cells.into_iter().zip(&setups) {
            if show_card(&mut cell, services, setup) {
                navigation = Some(Navigation::Push(services.play_link(setup)));
            }
        }
    });
    navigation
}

fn todays_setups(services: &Services) -> Vec<RunSetup> {
    let mut setups = Vec::new();
    for game in GAMES {
        for mode in game.daily_modes() {
            setups.push(game.daily_setup(mode, services.today(), &services.saves.profile));
        }
    }
    setups
}

/// Returns whether the player asked to play.
fn show_card(card: &mut Ui, services: &mut Services, setup: &RunSetup) -> bool {
    let paint = Paint::on(card);
    paint.panel(card.max_rect(), theme::RADIUS, theme::PANEL);
    let mut inside = card.inset(GAP, Direction::LeftToRight);
    let max_poster_width = inside.available_width() * MAX_POSTER_SHARE_OF_WIDTH;
    let poster_width = inside.available_height().min(max_poster_width);
    parts::poster(&mut inside.column(poster_width), setup, Poster::Preview);

    let mut rest = inside.rest(Direction::BottomUp);
    let mut actions = rest.gap(GAP / 2.0).row_from_right(TARGET);
    let title = paint.translate(setup.daily_title());
    rest.rest(Direction::RightToLeft)
        .fill(Label::new(title, Size::Body, theme::PAPER).align(Align::LEFT));
    show_actions(&mut actions, services, setup)
}

/// Shows Play or, once there is a score, that score with Share and Again. Returns whether the player asked to play.
fn show_actions(row: &mut Ui, services: &mut Services, setup: &RunSetup) -> bool {
    let today = services.today();
    let name = setup.daily_name();
    let play_name = format!("play-{name}");
    let Some(score) = services.saves.profile.dailies.score(&name, today) else {
        let play = Button {
            name: &play_name,
            ..parts::PLAY
        };
        return row.fill(play).clicked();
    };
    let is_played_again = row.add(Button::icon(&play_name, icons::AGAIN)).clicked();
    let share_name = format!("share-{name}");
    if row.add(Button::icon(&share_name, icons::SHARE)).clicked() {
        services.share_daily(setup, today, score, None);
    }
    let score = figures::grouped(score, row.language());
    row.fill(Label::new(&score, Size::Title, theme::GOLD).align(Align::LEFT));
    is_played_again
}
