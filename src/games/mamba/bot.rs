use super::rules::tuning::{self, SIZE};
use super::rules::{Input, Pit, Snake, is_inside};
use crate::games::bot::{REACTION_TICKS, ReactionDelay};
use crate::games::driver::Scriptable;
use crate::sim::{Cell, Direction, Random, TickInput};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const TICKS_A_PRESS: u32 = 8;
const LAPSE_PERCENT: u32 = 10;
const DEADLY: u32 = 2000;
const RISKY: u32 = 240;
const CAUTION_STEPS: i32 = 4;

struct Observation {
    snakes: Vec<Snake>,
    gem: Option<Cell>,
}

pub struct Bot {
    delay: ReactionDelay<Observation>,
    random: Random,
}

type Grid = [[u32; SIZE as usize]; SIZE as usize];

impl Bot {
    pub const fn new(seed: u64) -> Self {
        Self { delay: ReactionDelay::new(), random: Random::new(!seed) }
    }

    pub fn play(&mut self, pit: &Pit) -> Input {
        let seen = self.delay.perceive(Observation { snakes: pit.snakes.clone(), gem: pit.gem });
        let acts = pit.round_tick.is_multiple_of(TICKS_A_PRESS) && !self.random.chance(LAPSE_PERCENT);
        let unseen_steps = (REACTION_TICKS as u32).div_ceil(tuning::TICKS_A_STEP) as i32;
        let step = seen
            .filter(|_| acts)
            .and_then(|observation| choose(pit.player, observation.gem?, &danger(&observation.snakes, unseen_steps)));
        Input { presses: step.into_iter().collect(), held: None }
    }
}

fn danger(snakes: &[Snake], unseen_steps: i32) -> Grid {
    let mut danger: Grid = Default::default();
    let reach = unseen_steps + CAUTION_STEPS;
    for snake in snakes.iter().filter(|snake| snake.is_up()) {
        let (head, heading) = (snake.body[0], snake.body[1].offset_to(snake.body[0]).heading());
        snake
            .body
            .iter()
            .rev()
            .skip(unseen_steps as usize - 1)
            .for_each(|cell| danger[cell.y as usize][cell.x as usize] += DEADLY);
        for cell in head.around(reach).filter(|&cell| is_inside(cell) && head.steps_to(cell) <= reach) {
            let offset = head.offset_to(cell);
            let turns_needed = i32::from(offset.across(heading) != 0) + i32::from(offset.along(heading) < 0);
            danger[cell.y as usize][cell.x as usize] +=
                (RISKY >> (2 * turns_needed)) * (reach + 1 - head.steps_to(cell)).min(CAUTION_STEPS) as u32 / 4;
        }
    }
    danger
}

fn choose(from: Cell, gem: Cell, danger: &Grid) -> Option<Direction> {
    const STEP: u32 = 10;
    let risk = |cell: Cell| danger[cell.y as usize][cell.x as usize];
    let mut to_the_gem: Grid = [[u32::MAX; SIZE as usize]; SIZE as usize];
    let mut frontier = BinaryHeap::from([Reverse((0, gem.x, gem.y))]);
    while let Some(Reverse((cost, x, y))) = frontier.pop() {
        let cell = Cell::new(x, y);
        if is_inside(cell) && to_the_gem[y as usize][x as usize] == u32::MAX {
            to_the_gem[y as usize][x as usize] = cost;
            let onwards = cost + STEP + risk(cell).min(RISKY) / (1 + from.steps_to(cell) as u32);
            frontier.extend(
                Direction::ALL.map(|direction| cell.moved(direction, 1)).map(|next| Reverse((onwards, next.x, next.y))),
            );
        }
    }
    let options =
        Direction::ALL.map(|direction| (Some(direction), from.moved(direction, 1))).into_iter().chain([(None, from)]);
    options
        .filter(|&(_, cell)| is_inside(cell))
        .min_by_key(|&(_, cell)| to_the_gem[cell.y as usize][cell.x as usize] + 2 * risk(cell))?
        .0
}

impl Scriptable for Pit {
    type Bot = Bot;

    fn bot(&self) -> Self::Bot {
        Bot::new(self.seed)
    }

    fn bots_move(&self, bot: &mut Self::Bot) -> TickInput<Self> {
        TickInput::seats(bot.play(self))
    }
}
