use super::content::{EnemyKind, TowerKind};
use crate::games::{Award, Entry, Guide};
use crate::save::Stat;

use crate::gfx::sprites::defense as sprites;

use crate::text::{common as common_text, defense as text};

pub const KILLS: Stat = Stat::Own("kills");
pub const BOSSES: Stat = Stat::Own("bosses");
pub const TOP_KINDS: Stat = Stat::Own("top-kinds");

pub static GUIDE: Guide =
    Guide { entries, awards: &AWARDS, stats: [(KILLS, text::KILLS), (BOSSES, text::BOSSES_BEATEN)] };

static AWARDS: [Award; 6] = [
    Award::new(Stat::Level, 10, text::AWARD_TEN, text::AWARD_WAVE_HELP),
    Award::new(Stat::Level, 25, text::AWARD_MANY, text::AWARD_WAVE_HELP),
    Award::new(KILLS, 2000, text::AWARD_KILLS, text::AWARD_KILLS_HELP),
    Award::new(BOSSES, 10, text::AWARD_BOSSES, text::AWARD_BOSSES_HELP),
    Award::new(TOP_KINDS, 5, text::AWARD_TOWERS, text::AWARD_TOWERS_HELP),
    Award::new(Stat::Streak, 3, text::AWARD_STREAK, common_text::STREAK_HELP),
];

fn entries() -> Vec<Entry> {
    let towers = TowerKind::ALL.map(|kind| &kind.row().look).map(|look| (look.sprite, look.name, look.help));
    let enemies = EnemyKind::ALL.map(|kind| &kind.row().look).map(|look| (look.sprite, look.name, look.help));
    let [site, exit] = [(sprites::SITE, text::PLOT, text::PLOT_HELP), (sprites::EXIT, text::EXIT, text::EXIT_HELP)];
    [&towers[..], &[site], &enemies, &[exit]].concat().iter().map(Entry::of).collect()
}
