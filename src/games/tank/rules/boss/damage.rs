use crate::games::tank::rules::tuning::{BOSS_REST_TICKS, HATCH_REACH};
use crate::games::tank::rules::{Battle, Boss, Event, Shell, Side};

impl Battle {
    /// Returns whether the hull stops the shell. A hit shuts the hatch, so a volley counts only once.
    pub(in super::super) fn try_to_hit_boss(
        &mut self,
        shell: &Shell,
        events: &mut Vec<Event>,
    ) -> bool {
        let Some(boss) = self
            .boss
            .filter(|boss| boss.hull().contains(shell.position))
        else {
            return false;
        };
        if shell.owner == Side::Enemy {
            return true;
        }
        if let Some(hatch) = boss.open_hatch()
            && shell.direction == hatch.facing.opposite()
            && (shell.position - boss.place_of(hatch))
                .across(hatch.facing)
                .abs()
                <= HATCH_REACH
        {
            events.push(Event::HatchHit {
                at: boss.place_of(hatch),
            });
            self.damage_boss(boss, events);
        } else {
            events.push(Event::Deflected { at: shell.position });
        }
        true
    }

    fn damage_boss(&mut self, mut boss: Boss, events: &mut Vec<Event>) {
        let phase = boss.phase();
        boss.begin_next_step();
        boss.rest_ticks = BOSS_REST_TICKS;
        boss.health -= 1;
        if boss.health == 0 {
            let points = boss.kind.row().bounty * self.tactics().score_percent / 100;
            self.score.total = self.score.total.saturating_add(points);
            events.push(Event::BossDestroyed { at: boss.position });
            self.destroy_squad(events);
        } else if boss.phase() != phase {
            boss.step = 0;
            boss.rest_ticks = 2 * BOSS_REST_TICKS;
            events.push(Event::BossRoared { at: boss.position });
        }
        self.boss = Some(boss);
    }
}
