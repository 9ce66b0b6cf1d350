use super::parts;
use crate::app::{Screen, Services, starting};
use crate::games::{GAMES, Game};
use crate::gfx::sprites::common as icons;
use crate::sim::Day;
use crate::text::common as text;
use crate::text::figures;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Overlay, Size, cut_top, menu};
use egui::{Align, Color32, Rect, Vec2, pos2, vec2};

pub fn show(overlay: &mut Overlay<'_>, services: &mut Services, mut page: Rect) -> Option<Screen> {
    let day = services.today();
    overlay.label(
        cut_top(&mut page, 16.0, GAP / 2.0),
        &text::SAME_FOR_ALL.with(overlay.language, &[&day]),
        Size::Small,
        Align::Center,
        theme::MUTED,
    );
    let cards = menu::grid(page, GAMES.len(), if menu::is_wide(page) { 2 } else { 1 }, 150.0);
    GAMES.iter().zip(cards).fold(None, |next, (&game, card)| {
        overlay.scope = game.id;
        let chosen = show_card(overlay, services, card, game, day);
        overlay.scope = "";
        next.or(chosen)
    })
}

fn show_card(
    overlay: &mut Overlay<'_>,
    services: &mut Services,
    card: Rect,
    game: &'static Game,
    day: Day,
) -> Option<Screen> {
    overlay.panel(card, theme::RADIUS, theme::PANEL);
    let inside = card.shrink(if card.height() > 120.0 { GAP } else { GAP / 2.0 });
    let choices = services.choices_for(game);
    let (picture, rest) = inside.split_left_right_at_x(inside.left() + inside.height().min(inside.width() * 0.34));
    let picture = parts::picture_frame(overlay, picture);
    {
        let it = game.lenient_setup(&choices);
        it.choices.draw(&it.common, crate::games::Poster::Cover, overlay, picture);
    }
    let (words, actions) = rest.with_min_x(rest.left() + GAP).split_top_bottom_at_y(rest.bottom() - TARGET);
    let dailies = &services.saves.profile.dailies;
    let (score, streak) = (dailies.score(game.id, day), dailies.streak(game.id, day));
    let count =
        overlay.label(words.shrink2(vec2(4.0, 0.0)), &streak.to_string(), Size::Body, Align::RIGHT, theme::GOLD);
    overlay.icon(
        icons::FLAME,
        pos2(count.left() - 12.0, words.center().y),
        1.6,
        if streak > 0 { Color32::WHITE } else { theme::UNWON },
    );
    overlay.label(
        words.with_max_x(count.left() - 24.0),
        overlay.say(game.title),
        Size::Body,
        Align::LEFT,
        theme::PAPER,
    );
    let square =
        |from_the_right: f32| Rect::from_min_size(actions.right_top() - vec2(from_the_right, 0.0), Vec2::splat(TARGET));
    let mut play = (actions, parts::PLAY);
    if let Some(score) = score {
        let share = square(2.0 * TARGET + GAP / 2.0);
        overlay.label(
            actions.with_max_x(share.left() - 4.0),
            &figures::grouped(score),
            Size::Title,
            Align::LEFT,
            theme::GOLD,
        );
        if overlay.button(share, Button { text: None, ..parts::SHARE }) {
            services.share_daily(game, day, score);
        }
        play = (square(TARGET), Button::icon("play", icons::AGAIN));
    }
    overlay.button(play.0, play.1).then(|| starting::new_game(services, game, choices.with("daily", day)))
}
