use super::setup::SetupScreen;
use super::{GameScreenHost, RunDescription, Scores, parts};
use crate::app::scoring::Scoreboard;
use crate::app::{Navigation, Services};
use crate::games::{GAMES, Game, Poster, RunSetup};
use crate::gfx::sprites::common as icons;
use crate::save::Stat;
use crate::text::{common as text, figures};
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Card, FrameAccess, Label, LayoutHelpers, Paint, Size, menu};
use egui::{Align, Direction, Rect, Ui, pos2};

const PLAY_HEIGHT: f32 = 58.0;
const LOWEST_CARD_WITH_TWO_BUTTONS: f32 = 240.0;
const NARROWEST_WORD: f32 = 96.0;

pub fn show_lead(
    card: &mut Ui,
    services: &mut Services,
    game: &'static Game,
) -> Option<Navigation> {
    let (paint, setup) = (Paint::on(card), services.default_setup(game));
    paint.raised_panel(card.max_rect(), theme::PANEL);
    let mut inside = card.inset(
        if card.max_rect().height() > 320.0 {
            1.5 * GAP
        } else {
            GAP
        },
        Direction::BottomUp,
    );
    inside.gap(GAP / 2.0);
    let (mut ways, mut main) = (
        inside.row(TARGET),
        inside.part(
            egui::vec2(inside.available_width(), PLAY_HEIGHT),
            Direction::TopDown,
        ),
    );
    let mut navigation = show_heading(&mut inside.row_from_right(TARGET + 6.0), services, &setup);
    parts::poster(&mut inside, &setup, Poster::Cover);
    let cover = inside
        .min_rect()
        .with_max_y(inside.min_rect().top() + 36.0)
        .shrink(6.0);
    paint_best_on_a_badge(&paint, services, &setup, cover);

    if services.saves.latest_unfinished(game).is_some() {
        let [mut left, right] = main.halves(PLAY_HEIGHT);
        navigation = left
            .fill(parts::CONTINUE)
            .clicked()
            .then(|| resume(services, game))
            .flatten()
            .or(navigation);
        main = right;
    }
    let is_suspended = services.saves.latest_unfinished(game).is_some();
    if main
        .fill(if is_suspended {
            Button::new("play", text::NEW_GAME).skin(theme::PRIMARY)
        } else {
            parts::PLAY
        })
        .clicked()
    {
        navigation = Some(Navigation::Push(services.new_default_game(setup.clone())));
    }
    show_ways(&mut ways, services, game).or(navigation)
}

fn summary(services: &Services, setup: &RunSetup) -> String {
    let language = services.language();
    match services.saves.latest_unfinished(setup.game) {
        None => parts::joined(&[
            menu::difficulty_name(setup.common.difficulty).translate(language),
            &setup.describe(language),
        ]),
        Some(saved) => RunDescription::of_saved(saved, services.today(), language).place,
    }
}

/// The game's own screens. Those with words share the room that the icons leave, and one with both shows either.
fn show_ways(row: &mut Ui, services: &Services, game: &'static Game) -> Option<Navigation> {
    let menu = game.menu();
    let word_width_if = |has_words: fn(&Button<'_>) -> bool| {
        let worded = menu.iter().filter(|entry| has_words(&entry.button)).count() as f32;
        let icons = (menu.len() as f32 - worded) * (TARGET + GAP / 2.0);
        (row.available_width() + GAP / 2.0 - icons) / worded - GAP / 2.0
    };
    let [shared, spared] = [
        word_width_if(|it| it.text.is_some()),
        word_width_if(|it| it.icon.is_none()),
    ];
    let (word_width, mut navigation) = (
        if shared < NARROWEST_WORD {
            spared
        } else {
            shared
        },
        None,
    );
    for entry in &menu {
        let text = entry
            .button
            .text
            .filter(|_| shared >= NARROWEST_WORD || entry.button.icon.is_none());
        let button = Button {
            text,
            icon: entry.button.icon.filter(|_| text.is_none()),
            ..entry.button
        };
        let button = button.chosen_if(entry.is_featured(game, &services.saves.profile));
        if row
            .column(if button.text.is_some() {
                word_width
            } else {
                TARGET
            })
            .fill(button)
            .clicked()
        {
            navigation = Some(Navigation::to(GameScreenHost {
                screen: (entry.open)(),
            }));
        }
    }
    navigation
}

fn show_heading(row: &mut Ui, services: &Services, setup: &RunSetup) -> Option<Navigation> {
    let [scores, choices] =
        [parts::SCORES_ICON, Button::icon("setup", icons::SLIDERS)].map(|it| row.add(it).clicked());
    let mut words = row.rest(Direction::TopDown);
    words.gap(0.0).row(22.0).fill(
        Label::new(row.translate(setup.game.title), Size::Title, theme::PAPER).align(Align::LEFT),
    );
    words.fill(
        Label::new(&summary(services, setup), Size::Small, theme::MINT)
            .align(Align::LEFT)
            .wrap(),
    );
    scores
        .then(|| Navigation::to(Scores::new(setup, services)))
        .or(choices.then(|| Navigation::to(SetupScreen::new(setup.game))))
}

fn paint_best_on_a_badge(
    paint: &Paint,
    services: &Services,
    setup: &RunSetup,
    top_of_the_cover: Rect,
) {
    let badge = top_of_the_cover.with_min_x(top_of_the_cover.right() - 104.0);
    if Scoreboard::BestScores.best(setup, "", &services.saves.profile) > 0 {
        paint.clear_sprites(badge);
        paint.fill(badge, theme::INK);
        paint_best(
            paint,
            services,
            setup,
            badge.shrink2(egui::vec2(4.0, 0.0)),
            Size::Body,
        );
    }
}

pub fn show_small(
    card: &mut Ui,
    services: &mut Services,
    game: &'static Game,
) -> Option<Navigation> {
    let (paint, setup) = (Paint::on(card), services.default_setup(game));
    let entry = game
        .menu()
        .first()
        .copied()
        .filter(|_| card.max_rect().height() >= LOWEST_CARD_WITH_TWO_BUTTONS);
    let foot = TARGET + GAP + entry.map_or(0.0, |_| TARGET + GAP / 2.0);
    let is_opened = card
        .fill(Card {
            name: game.id,
            is_enabled: true,
            is_next: false,
            foot,
        })
        .clicked();
    let is_waiting = |game: &Game| services.saves.latest_unfinished(game).is_some();
    let mut inside = card.inset(GAP / 2.0, Direction::BottomUp);
    let mut action = inside.gap(GAP / 2.0).row(TARGET);
    let game_screen = entry.and_then(|entry| {
        let (name, is_featured) = (
            format!("{}-{}", entry.button.name, game.id),
            entry.is_featured(game, &services.saves.profile),
        );
        let button = Button {
            name: &name,
            icon: None,
            ..entry.button
        }
        .chosen_if(is_featured);
        inside.row(TARGET).fill(button).clicked().then(|| {
            Navigation::to(GameScreenHost {
                screen: (entry.open)(),
            })
        })
    });
    let best = inside.gap(0.0).row(18.0).max_rect();
    let profile = &services.saves.profile;
    let has_played =
        profile.stat(game.id, Stat::Runs) > 0 || profile.records.best(game.id).is_some();
    let is_unplayed = !has_played && !is_waiting(game);
    if !paint_best(&paint, services, &setup, best, Size::Small) && is_unplayed {
        paint.label(
            best,
            paint.translate(text::UNPLAYED),
            Size::Small,
            Align::Center,
            theme::MUTED,
        );
    }
    inside
        .row(if card.max_rect().width() > 150.0 {
            28.0
        } else {
            42.0
        })
        .fill(Label::new(paint.translate(game.title), Size::Body, theme::PAPER).wrap());
    parts::poster(&mut inside, &setup, Poster::Cover);

    let is_first_waiting = GAMES
        .into_iter()
        .find(|other| is_waiting(other))
        .is_some_and(|first| first.id == game.id);
    let (button, can_continue) = if is_waiting(game) {
        (parts::CONTINUE, true)
    } else {
        (Button::new("play", text::PLAY), false)
    };
    let name = if is_first_waiting {
        button.name.to_owned()
    } else {
        format!("{}-{}", button.name, game.id)
    };
    match (
        action
            .fill(Button {
                name: &name,
                ..button
            })
            .clicked(),
        can_continue,
    ) {
        (true, true) => resume(services, game),
        (true, false) => Some(Navigation::Push(services.new_default_game(setup))),
        (false, _) => is_opened
            .then(|| Navigation::to(SetupScreen::new(game)))
            .or(game_screen),
    }
}

fn resume(services: &mut Services, game: &'static Game) -> Option<Navigation> {
    let key = services.saves.latest_unfinished(game)?.key.clone();
    services.continue_game(&key).map(Navigation::Push)
}

/// The best score of this setup's own table. Tells whether there is one.
fn paint_best(
    paint: &Paint,
    services: &Services,
    setup: &RunSetup,
    rect: Rect,
    size: Size,
) -> bool {
    let best = Scoreboard::BestScores.best(setup, "", &services.saves.profile);
    if best == 0 {
        return false;
    }
    let cup = size as u32 as f32 * 1.4;
    let figure = paint.label(
        rect.with_min_x(rect.left() + cup),
        &figures::grouped(best, paint.language()),
        size,
        Align::Center,
        theme::GOLD,
    );
    paint.icon(
        icons::CUP,
        pos2(figure.left() - 0.7 * cup, rect.center().y),
        cup / 12.0,
        theme::GOLD,
    );
    true
}
