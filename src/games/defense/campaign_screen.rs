use super::content::{CAMPAIGN, CampaignMap, MAPS_A_REGION, Region};
use super::rules::map::Map;
use super::view::posters;
use super::{GAME, progress};
use crate::games::{Command, GameScreen, Picture, ScreenContext};
use crate::gfx::sprites::{common as icons, defense as sprites};
use crate::save::{Profile, Stat, Stats};
use crate::sim::{Difficulty, Mode, Options};
use crate::text::{common, figures, siege as text};
use crate::ui::theme::{self, GAP, TARGET};
use crate::ui::{Card, Label, PageAccess, Paint, Parts, Size, menu};
use egui::{Color32, Direction, Rect, Ui, Vec2, vec2};

const LINE: f32 = 17.0;
const ICONS: f32 = 22.0;

/// The campaign's maps, a region at a time.
#[derive(Default)]
pub struct CampaignScreen {
    region: usize,
    maps: Vec<(u32, Map)>,
    cleared: Option<u32>,
}

impl CampaignScreen {
    fn turn_to(&mut self, region: usize) {
        let levels = (1..=MAPS_A_REGION).map(|place| (region * MAPS_A_REGION + place) as u32);
        (self.region, self.maps) = (region, levels.map(|level| (level, CampaignMap::at(level).map())).collect());
    }

    fn show_pager(&mut self, ui: &mut Ui, stats: &Stats) {
        let stars: usize = self.maps.iter().map(|&(level, _)| progress::stars(stats, level)).sum();
        let note = text::STARS_WON.with(ui.language(), &[&stars, &(3 * MAPS_A_REGION)]);
        let title = ui.say(Region::ALL[self.region].row().name);
        let region = menu::pager(ui, self.region, Region::ALL.len() - 1, title, &note);
        if region != self.region {
            self.turn_to(region);
        }
    }
}

impl GameScreen for CampaignScreen {
    fn name(&self) -> &'static str {
        "maps"
    }

    fn show(&mut self, ui: &mut Ui, ScreenContext { profile, .. }: &mut ScreenContext<'_>) -> Option<Command> {
        let cleared = progress::cleared(&profile.stats);
        if self.cleared.replace(cleared) != Some(cleared) {
            self.turn_to((cleared as usize).min(CAMPAIGN.len() - 1) / MAPS_A_REGION);
        }
        let mut page = menu::page(ui);
        let [mut pager, _] = menu::header_with_a_pager(&mut page, common::CAMPAIGN);
        let mut cards = page.row(page.available_height() - TARGET - GAP).rest(Direction::TopDown);
        let cells = cards.filling_cells(MAPS_A_REGION, if ui.is_wide() { MAPS_A_REGION } else { 2 }, f32::MAX);
        let mut chosen = None;
        for (mut cell, (level, map)) in cells.into_iter().zip(&self.maps) {
            chosen = show_card(&mut cell, *level, map, cleared, &profile.stats).then_some(*level).or(chosen);
        }
        self.show_pager(&mut pager, &profile.stats);
        let difficulty = show_difficulty(&mut page, profile);
        let options = Options::default().with("mode", Mode::Campaign.name()).with("difficulty", difficulty.name());
        chosen.map(|level| Command::Play(options.with("level", level).with("cleared", cleared)))
    }
}

fn show_difficulty(ui: &mut Ui, profile: &mut Profile) -> Difficulty {
    let remembered = profile.choices_for(GAME.id);
    let shown = GAME.lenient_setup(&remembered).common.difficulty;
    let Some(chosen) = menu::difficulty_tabs(ui, shown) else { return shown };
    profile.remember(GAME.id, remembered.with("difficulty", chosen.name()));
    chosen
}

/// Tells whether it is pressed.
fn show_card(cell: &mut Ui, level: u32, map: &Map, cleared: u32, stats: &Stats) -> bool {
    let (paint, is_open) = (Paint::on(cell), level <= cleared + 1);
    let name = format!("card-{}", (level as usize - 1) % MAPS_A_REGION + 1);
    let is_pressed =
        cell.fill(Card { name: &name, is_enabled: is_open, is_next: level == cleared + 1, foot: 0.0 }).clicked();
    let mut inside = cell.inset(5.0, Direction::BottomUp);
    inside.gap(0.0).row(LINE).fill(Label::new(&note(level, map, stats, &paint), Size::Small, theme::GOLD).elide(1));
    let (stars, foot) = (progress::stars(stats, level), inside.row(ICONS).max_rect());
    if stars > 0 {
        for star in 0..3 {
            let tint = if star < stars { Color32::WHITE } else { theme::UNWON };
            paint.icon(sprites::STAR, foot.center() + vec2(24.0 * (star as f32 - 1.0), 0.0), 1.5, tint);
        }
    } else {
        paint_enemies(&paint, foot, map);
    }
    let title = paint.say(CampaignMap::at(level).title);
    inside.row(LINE).fill(Label::new(title, Size::Small, if is_open { theme::PAPER } else { theme::MUTED }).elide(1));
    let picture = posters::whole_map(&paint, inside.available_rect_before_wrap().shrink(1.0), map);
    if !is_open {
        paint.canvas(picture, Vec2::splat(1.0), |canvas| {
            canvas.fill(egui::Pos2::ZERO, Vec2::splat(1.0), theme::INK.gamma_multiply(0.55))
        });
        paint.icon(icons::LOCK, picture.center(), 2.5, theme::PAPER);
    }
    is_pressed
}

/// What winning it opens or, once it is won, its record.
fn note(level: u32, map: &Map, stats: &Stats, paint: &Paint) -> String {
    let (language, depth) = (paint.language(), stats.get(GAME.id, Stat::StageDepth(level)));
    match (stats.get(GAME.id, Stat::StageScore(level)), progress::reward_for(level)) {
        _ if depth as usize > map.waves.len() => text::BEST_WAVE.with(language, &[&depth]),
        (0, Some(reward)) => text::OPENS.with(language, &[&paint.say(reward.title)]),
        (0, None) => text::WAVE_COUNT.with(language, &[&map.waves.len()]),
        (score, _) => figures::grouped(score, paint.language()),
    }
}

/// The rarest that there is room for.
fn paint_enemies(paint: &Paint, room: Rect, map: &Map) {
    let (kinds, side) = (progress::kinds_on(map), ICONS - 4.0);
    let shown = &kinds[kinds.len().saturating_sub((room.width() / (side + 2.0)) as usize)..];
    let pictures: Vec<Picture> =
        shown.iter().map(|kind| vec![(kind.row().look.sprite.frame(0), Color32::WHITE)]).collect();
    let row = Rect::from_center_size(room.center(), vec2((side + 2.0) * shown.len() as f32, ICONS));
    paint.icons_in_a_row(row, &pictures, side);
}
