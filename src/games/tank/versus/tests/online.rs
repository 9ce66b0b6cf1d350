use crate::games::Presenter;
use crate::games::online::predicted;
use crate::games::tank::battle_choices::battle_from;
use crate::games::tank::bot::Bot;
use crate::games::tank::content::VERSUS_PARTS;
use crate::games::tank::presenter::BattlePresenter;
use crate::games::tank::rules::Battle;
use crate::games::tank::rules::versus::{self, Driver::Person, Versus};
use crate::games::tank::versus::VersusPresenter;
use crate::net::fake_network::{Network, NetworkConditions, host_and_guest};
use crate::net::{Connection, Move, Presence, Status, Step, sync_test};
use crate::sim::{self, Direction, Options, Pick, Random, Rules, Simulation};
use crate::test_support::from_environment;

/// 700 ticks in which both players hold random keys for random spells.
fn random_moves(seed: u64) -> impl Iterator<Item = [Move; 2]> {
    let mut random = Random::new(seed);
    let mut moves = Vec::new();
    while moves.len() < 700 {
        let held = [Move(random.draw() as u8), Move(random.draw() as u8)];
        let ticks = 1 + random.below(20) as usize;
        moves.extend(std::iter::repeat_n(held, ticks));
    }
    moves.into_iter().take(700)
}

fn match_of(seed: u64) -> Versus {
    let level = seed as u32 % 8 + 1;
    Versus::new(seed, level, versus::arena(level), &[Person; 2])
}

#[test]
fn the_sync_test_of_ggrs_passes_with_random_input_in_each_mode_that_can_go_online() {
    for seed in 0..4 {
        let mut versus = match_of(seed);
        let mut random = Random::new(seed);
        versus.battle.level_tick = 800 * seed as u32;
        for player in &mut versus.battle.players {
            player.tank.parts = random.shuffled(&VERSUS_PARTS).into_iter().take(4).collect();
        }
        let end = sync_test(
            VersusPresenter::ONLINE.unwrap().predicted_state(&versus),
            8,
            random_moves(seed),
        )
        .unwrap();
        assert_eq!(predicted::<Versus>(&*end).unwrap().tick, 700);

        let options = Options::default()
            .with("players", 2)
            .with("seed", seed)
            .with("level", 1 + 9 * seed);
        let end = sync_test(
            BattlePresenter::ONLINE
                .unwrap()
                .predicted_state(&battle_from(&options)),
            8,
            random_moves(seed),
        );
        assert!(
            predicted::<Battle>(&*end.unwrap())
                .unwrap()
                .players
                .iter()
                .all(|player| player.tank.shots > 0)
        );
    }
}

/// One player's end of an online match, without any screens.
struct Peer {
    connection: Connection,
    confirmed: Simulation<Versus>,
}

impl Peer {
    fn pair(seed: u64, network: &Network) -> [Self; 2] {
        host_and_guest(network).map(|connection| Self {
            connection,
            confirmed: Simulation::new(match_of(seed)),
        })
    }

    fn predicted_state(&self) -> Option<&Versus> {
        predicted(&**self.connection.predicted_state()?)
    }

    fn is_in_play(&self) -> bool {
        let versus = self.confirmed.rules();
        versus.champion().is_none() && versus.chooser().is_none()
    }

    fn take_steps(&mut self) {
        let own_pick = (self.confirmed.rules().chooser() == Some(self.connection.seat()))
            .then_some(Step::Pick(0));
        while let Some(step) = own_pick.or(self.connection.next_step()) {
            let input = match step {
                Step::Tick(moves) if self.is_in_play() => {
                    VersusPresenter::ONLINE.unwrap().tick_input(moves)
                }
                Step::Pick(card) => sim::TickInput::order(Pick(card.into())),
                _ => return self.connection.drop_pending_steps(),
            };
            self.confirmed.advance(input, &mut Vec::new()).unwrap();
            self.connection.take(step);
            if !self.is_in_play() || own_pick.is_some() {
                return self.connection.set_presence(Presence::Busy);
            }
        }
    }

    fn frame(&mut self, now: f64, choose: impl FnOnce(&Versus) -> Move) {
        self.connection.receive(now);
        self.take_steps();
        self.connection.set_presence(if self.is_in_play() {
            Presence::Ready
        } else {
            Presence::Busy
        });
        self.connection.start_if_both_ready(|| {
            Some(VersusPresenter::ONLINE?.predicted_state(self.confirmed.rules()))
        });
        if let Some(chosen) = self.predicted_state().map(choose) {
            self.connection.tick(chosen);
        }
        self.connection.send();
    }
}

fn slow_network() -> Network {
    let network = Network::default();
    network.get().conditions = NetworkConditions {
        delay: 0.075,
        jitter: 0.03,
        stall: 0.4,
    };
    network
}

#[test]
fn bot_matches_over_a_bad_line_end_with_no_desync() {
    let matches = from_environment("ONLINE_MATCHES", 1);
    let mut frames = 0;
    let mut ticks = 0;
    let mut rollbacks = 0;
    for seed in 0..matches {
        let network = slow_network();

        let mut sides = Peer::pair(seed, &network);
        let mut bots = [0, 1].map(|seat| Bot::new(seed, seat));
        while sides
            .iter()
            .any(|side| side.confirmed.rules().champion().is_none())
        {
            if sides[0].is_in_play() && sides[0].confirmed.rules().battle.level_tick > 0 {
                frames += 1;
            }
            let now = network.advance_clock(1.0 / 60.0);
            for (side, bot) in sides.iter_mut().zip(&mut bots) {
                side.frame(now, |predicted_state| {
                    let command = bot.play(&predicted_state.battle);
                    Move::new(command.direction, command.fire)
                });
                assert!(
                    now < 1200.0
                        && matches!(
                            side.connection.status(),
                            Status::Connecting | Status::Waiting | Status::Playing
                        )
                );
            }
        }
        assert_eq!(
            sim::state_json(sides[0].confirmed.rules()),
            sim::state_json(sides[1].confirmed.rules())
        );
        assert!(
            sides
                .iter()
                .all(|side| side.connection.desyncs == 0 && side.connection.rollbacks.count > 20)
        );
        ticks += sides[0].confirmed.rules().status().tick;
        rollbacks += sides[0].connection.rollbacks.count;
    }
    println!(
        "{matches} matches: {frames} frames, {ticks} ticks, {rollbacks} rollbacks at the host"
    );
    assert!(
        ticks > frames * 90 / 100,
        "play stood still for too much of the time"
    );
}

#[test]
fn your_own_tank_answers_within_two_ticks() {
    let network = slow_network();
    network.get().conditions.stall = 0.0;
    let mut sides = Peer::pair(0, &network);
    for direction in [None; 200].into_iter().chain([Some(Direction::Left); 2]) {
        assert!(
            sides
                .iter()
                .flat_map(Peer::predicted_state)
                .zip(0..)
                .all(|(versus, seat)| versus.battle.players[seat].tank.facing != Direction::Left)
        );
        let now = network.advance_clock(1.0 / 60.0);
        for side in &mut sides {
            side.frame(now, |_| Move::new(direction, false));
        }
    }
    for (seat, side) in sides.iter().enumerate() {
        let facings = [side.predicted_state().unwrap(), side.confirmed.rules()]
            .map(|versus| versus.battle.players[seat].tank.facing == Direction::Left);
        assert_eq!(facings, [true, false]);
    }
}

#[test]
fn two_devices_that_differ_find_out_and_stop() {
    let network = slow_network();
    let mut sides = Peer::pair(0, &network);
    sides[1].confirmed = Simulation::new(match_of(8));
    for _ in 0..400 {
        let now = network.advance_clock(1.0 / 60.0);
        for side in &mut sides {
            side.frame(now, |_| Move(0));
        }
    }
    assert!(
        sides
            .iter()
            .all(|side| matches!(side.connection.status(), Status::Ended(_)))
    );
    assert!(sides.iter().any(|side| side.connection.desyncs == 1));
}
