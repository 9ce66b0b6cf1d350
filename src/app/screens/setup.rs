use super::parts;
use crate::app::{Screen, Services};
use crate::games::Game;
use crate::text::common as text;
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Overlay, Size, cut_bottom, cut_top, menu, split_columns};
use egui::{Align, Rect, vec2};

const HEADING: f32 = 24.0;

struct Places {
    preview: Rect,
    choices: Rect,
    difficulty: Rect,
    play: Rect,
}

pub fn show(overlay: &mut Overlay<'_>, services: &mut Services, game: &'static Game) -> Option<Screen> {
    let mut page = menu::page(overlay);
    let is_wide = menu::is_wide(page);
    let scores = menu::corner(page);
    let went_back = menu::header(overlay, &mut page, game.title);
    let typed = game.lenient_setup(&services.choices_for(game));
    let mut places =
        if is_wide { side_by_side(page, typed.choices.height()) } else { stacked(page, typed.choices.height()) };
    let mut setup = services.saves.profile.choices_for(game.id);
    overlay.panel(places.choices, 1.5 * theme::RADIUS, theme::PANEL);
    let inside = vec2((places.choices.width() - 3.0 * GAP).max(6.0 * TARGET), typed.choices.height());
    typed.choices.show(&typed.common, overlay, Rect::from_center_size(places.choices.center(), inside), &mut setup);
    let heading = cut_top(&mut places.difficulty, HEADING, 0.0).translate(vec2(4.0, -2.0));
    overlay.label(heading, overlay.say(text::DIFFICULTY), Size::Body, Align::LEFT, theme::MUTED);
    let chosen = typed.common.difficulty;
    let picked = parts::difficulty_picker(overlay, places.difficulty, chosen);
    if picked != chosen {
        setup.set("difficulty", picked.name());
    }
    if game.seats > 1 {
        let (play, players) = places.play.split_left_right_at_x(places.play.right() - places.play.height());
        menu::players_switch(overlay, players, &mut setup);
        places.play = play.with_max_x(play.right() - GAP);
    }
    let picture = parts::picture_frame(overlay, places.preview);
    typed.choices.draw(&typed.common, crate::games::Poster::Preview, overlay, picture);
    if setup != services.saves.profile.choices_for(game.id) {
        services.saves.profile.choices.insert(game.id.to_owned(), setup);
    }
    if overlay.button(scores, parts::SCORES_ICON) {
        return Some(Screen::Scores(game, typed.board(), picked));
    }
    if overlay.button(places.play, parts::PLAY) {
        parts::start(services, game)
    } else {
        went_back.then_some(Screen::Home)
    }
}

fn stacked(mut page: Rect, choices_height: f32) -> Places {
    let gap = if page.height() > 600.0 { 2.0 * GAP } else { GAP };
    let play = cut_bottom(&mut page, TARGET + gap, gap);
    let difficulty = cut_bottom(&mut page, HEADING + TARGET, gap);
    let choices = cut_bottom(&mut page, choices_height + 2.0 * gap + GAP, gap);
    Places { preview: page, choices, difficulty, play }
}

fn side_by_side(page: Rect, choices_height: f32) -> Places {
    let [mut left, _] = split_columns(page, 2.0 * GAP);
    left.max.x = left.right().min(page.right() - 6.0 * TARGET - 3.0 * GAP);
    let choices = page.with_min_x(left.right() + if page.width() > 600.0 { 2.0 * GAP } else { GAP });
    if choices_height + HEADING + 2.0 * TARGET + 5.0 * GAP <= page.height() {
        let mut right = choices;
        let play = cut_bottom(&mut right, TARGET + GAP, GAP);
        let difficulty = cut_bottom(&mut right, HEADING + TARGET, GAP);
        return Places { preview: left, choices: right, difficulty, play };
    }
    let play = cut_bottom(&mut left, TARGET + GAP, GAP);
    let difficulty = cut_bottom(&mut left, HEADING + TARGET, GAP);
    Places {
        preview: left,
        choices: choices.with_max_y(choices.bottom().max(choices.top() + choices_height)),
        difficulty,
        play,
    }
}
