use super::BuildPanel;
use crate::games::defense::rules::{EnemyKind, Order, Refusal, Siege, WaveState};
use crate::games::defense::view::Selection;
use crate::games::defense::words;
use crate::text::defense as text;
use crate::ui::theme;
use crate::ui::{Overlay, Size, cut_top, split_columns};
use egui::{Align, Color32, Pos2, Rect, Vec2, pos2, vec2};

const LINE: f32 = 15.0;
const GLOWING: theme::Skin = theme::Skin { edge: theme::rgb(0x7d74c8), ..theme::PANEL };

pub fn show_above_the_finger(overlay: &mut Overlay<'_>, finger: Pos2, selection: Selection) {
    let bubble = Rect::from_center_size(finger - vec2(0.0, 64.0), Vec2::splat(52.0));
    overlay.panel(bubble, 26.0, if selection.is_possible { theme::CHOSEN } else { theme::DANGER });
    overlay.icon(selection.tower.kind.row().look.sprite.frame(0), bubble.center(), 2.0, Color32::WHITE);
}

impl BuildPanel {
    pub(super) fn show_info(&self, overlay: &mut Overlay<'_>, siege: &Siege) {
        let panel = self.places.info;
        overlay.glow(panel, theme::RADIUS, GLOWING.edge.gamma_multiply(0.35), 5.0);
        overlay.panel(panel, theme::RADIUS, GLOWING);
        let mut inside =
            Rect::from_center_size(panel.center(), vec2(panel.width() - 12.0, (panel.height() - 6.0).min(110.0)));
        let heading = if inside.height() > 4.0 * LINE { inside.height() * 0.45 } else { LINE };
        let heading = cut_top(&mut inside, heading, 0.0);
        let selection = self.selection(siege);
        let (words, colour) = self.headline(siege, selection, overlay);
        overlay.paragraph(heading, &words, Size::Small, colour);
        match selection {
            Some(selection) => show_figures(overlay, inside, selection),
            None => show_next_wave(overlay, inside, siege),
        }
    }

    fn headline(&self, siege: &Siege, selection: Option<Selection>, overlay: &Overlay<'_>) -> (String, Color32) {
        let language = overlay.language;
        let plan = selection.filter(|it| it.is_a_plan).map(|it| Order::Build(self.kind, it.tower.site));
        let obstacle = plan
            .and_then(|order| siege.quote(order).err())
            .filter(|refusal| !matches!(refusal, Refusal::TooDear { .. }));
        if let Some(refusal) = self.complaint.map(|(refusal, _)| refusal).or(obstacle) {
            return (words::refusal(refusal, language), theme::CORAL);
        }
        match selection.map(|it| (it.tower, it.tower.kind.row().look.name.say(language), it.is_a_plan)) {
            Some((tower, name, true)) => {
                (format!("{name}: {}", tower.kind.row().look.summary.say(language)), theme::MINT)
            }
            Some((tower, name, false)) => (text::TOWER_LEVEL.with(language, &[&name, &tower.level]), theme::MINT),
            None if siege.towers.is_empty() && siege.wave_state == WaveState::Waiting => {
                (text::HOW_TO_BUILD.say(language).to_owned(), theme::GOLD)
            }
            None => (text::NEXT.with(language, &[&words::wave(siege.wave().next(), language)]), theme::MUTED),
        }
    }
}

fn show_figures(overlay: &mut Overlay<'_>, rect: Rect, selection: Selection) {
    let after = selection.tower.upgraded().filter(|_| !selection.is_a_plan);
    for ((name, figure), cell) in
        words::figures(&selection.tower, after.as_ref()).into_iter().zip(split_columns::<3>(rect, 0.0))
    {
        let (above, below) = Rect::from_center_size(cell.center(), vec2(cell.width(), cell.height().min(40.0)))
            .split_top_bottom_at_fraction(0.5);
        overlay.label(above, overlay.say(name), Size::Small, Align::Center, theme::MUTED);
        overlay.label(below, &figure, Size::Small, Align::Center, theme::PAPER);
    }
}

fn show_next_wave(overlay: &mut Overlay<'_>, rect: Rect, siege: &Siege) {
    let coming: Vec<(EnemyKind, u32)> =
        EnemyKind::IN_WAVES.into_iter().zip(siege.wave().next().make_up()).filter(|&(_, count)| count > 0).collect();
    let width = (rect.width() / coming.len() as f32).min(72.0);
    for (index, &(kind, count)) in coming.iter().enumerate() {
        let left = rect.center().x + width * (index as f32 - coming.len() as f32 / 2.0);
        let sprite = kind.row().look.sprite.frame(0);
        overlay.icon(sprite, pos2(left + 13.0, rect.center().y), (22.0 / sprite.size().x).min(1.4), Color32::WHITE);
        overlay.label(
            rect.with_min_x(left + 28.0).with_max_x(left + width),
            &words::abridged(count),
            Size::Body,
            Align::LEFT,
            theme::PAPER,
        );
    }
}
