use super::parts::{self, DIFFICULTY_NAMES};
use crate::app::{Screen, Services, starting};
use crate::games::{GAMES, Game};
use crate::gfx::sprites::common as icons;
use crate::text::common as text;
use crate::text::figures;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Button, Overlay, Size, cut_bottom, cut_right};
use egui::{Align, Rect, pos2};

const PLAY_HEIGHT: f32 = 58.0;

pub fn show_lead(
    overlay: &mut Overlay<'_>,
    services: &mut Services,
    card: Rect,
    game: &'static Game,
) -> Option<Screen> {
    overlay.raised_panel(card, theme::PANEL);
    let mut inside = card.shrink(if card.height() > 320.0 { 1.5 * GAP } else { GAP });
    let choices = services.choices_for(game);
    let difficulty = game.lenient_setup(&choices).common.difficulty;
    let waiting = services.saves.all_waiting(game).last().map(|waiting| waiting.status);
    let mut ways = cut_bottom(&mut inside, TARGET, GAP / 2.0);
    let play = cut_bottom(&mut inside, PLAY_HEIGHT, GAP);
    let summary = match waiting {
        Some(status) => parts::progress(game, status, overlay.language),
        None => format!(
            "{} · {}",
            overlay.say(DIFFICULTY_NAMES[difficulty as usize]),
            game.lenient_setup(&choices).describe(overlay.language)
        ),
    };
    overlay.label(cut_bottom(&mut inside, 16.0, 0.0), &summary, Size::Small, Align::LEFT, theme::MINT);
    let heading = cut_bottom(&mut inside, 32.0, GAP / 2.0);
    let best = show_best(overlay, services, heading, game, Size::Body, Align::RIGHT);
    overlay.label(
        heading.with_max_x(best.unwrap_or(heading.right())),
        overlay.say(game.title),
        Size::Title,
        Align::LEFT,
        theme::PAPER,
    );
    let picture = parts::picture_frame(overlay, inside);
    {
        let it = game.lenient_setup(&choices);
        it.choices.draw(&it.common, crate::games::Poster::Cover, overlay, picture);
    }
    let [resume, replace] = crate::ui::split_columns(play, GAP / 2.0);
    if waiting.is_some() && overlay.button(resume, Button { icon: None, ..parts::CONTINUE }) {
        return Some(starting::continue_game(services, game, services.saves.all_waiting(game).last()?.run.mode));
    }
    let main = if waiting.is_some() {
        (replace, Button::new("play", text::NEW_GAME).skin(theme::PRIMARY))
    } else {
        (play, parts::PLAY)
    };
    let mut next = overlay.button(main.0, main.1).then(|| parts::start(services, game)).flatten();
    let mut is_pressed = |button: Button| {
        let width = if button.text.is_some() { ways.width() } else { (card.width() / 6.5).max(TARGET) };
        overlay.button(cut_right(&mut ways, width, GAP / 2.0), button)
    };
    next = next
        .or(is_pressed(parts::SCORES_ICON)
            .then(|| Screen::Scores(game, game.lenient_setup(&choices).board(), difficulty)));
    next = next.or(is_pressed(Button::icon("setup", icons::SLIDERS)).then_some(Screen::Setup(game)));
    game.menu
        .iter()
        .rev()
        .fold(next, |next, door| next.or(is_pressed(door.button).then(|| Screen::Room(game, (door.open)()))))
}

pub fn show_small(
    overlay: &mut Overlay<'_>,
    services: &mut Services,
    card: Rect,
    game: &'static Game,
) -> Option<Screen> {
    let mut inside = card.shrink(GAP / 2.0);
    let action = cut_bottom(&mut inside, TARGET, GAP / 2.0);
    let is_opened = overlay.card(game.id, card, inside, false);
    let best = cut_bottom(&mut inside, 18.0, 0.0);
    if show_best(overlay, services, best, game, Size::Small, Align::Center).is_none()
        && services.saves.all_waiting(game).last().is_none()
    {
        overlay.label(best, overlay.say(text::UNPLAYED), Size::Small, Align::Center, theme::MUTED);
    }
    let title = cut_bottom(&mut inside, if card.width() > 150.0 { 28.0 } else { 42.0 }, 0.0);
    overlay.paragraph(title, overlay.say(game.title), Size::Body, theme::PAPER);
    let picture = parts::picture_frame(overlay, inside);
    {
        let it = game.lenient_setup(&services.choices_for(game));
        it.choices.draw(&it.common, crate::games::Poster::Cover, overlay, picture);
    }
    let first_waiting =
        GAMES.iter().find(|&&other| services.saves.all_waiting(other).last().is_some()).map(|other| other.id);
    let is_waiting = services.saves.all_waiting(game).last().is_some();
    overlay.scope = if first_waiting == Some(game.id) { "" } else { game.id };
    let is_pressed = overlay.button(
        action,
        if is_waiting { Button { icon: None, ..parts::CONTINUE } } else { Button::new("play", text::PLAY) },
    );
    overlay.scope = "";
    match (is_pressed, is_waiting) {
        (true, true) => {
            Some(starting::continue_game(services, game, services.saves.all_waiting(game).last()?.run.mode))
        }
        (true, false) => parts::start(services, game),
        (false, _) => is_opened.then_some(Screen::Setup(game)),
    }
}

fn show_best(
    overlay: &mut Overlay<'_>,
    services: &Services,
    rect: Rect,
    game: &Game,
    size: Size,
    align: Align,
) -> Option<f32> {
    let (best, cup) = (services.saves.profile.records.best(game.id)?, size as u32 as f32 * 1.4);
    let figure = overlay.label(rect.with_min_x(rect.left() + cup), &figures::grouped(best), size, align, theme::GOLD);
    overlay.icon(icons::CUP, pos2(figure.left() - 0.7 * cup, rect.center().y), cup / 12.0, theme::GOLD);
    Some(figure.left() - 1.4 * cup)
}
