//! The profile of a player who has played every day for years, for the tests and the benchmark.

use crate::save::{Course, LevelRecord, Profile, Record, Track};
use crate::sim::{Day, Difficulty, Options, Random};

const GAMES_AND_BOARDS: [(&str, &str); 6] = [
    ("tank", ""),
    ("defense", "meadow"),
    ("defense", "switchback"),
    ("defense", "spiral"),
    ("asteroids", ""),
    ("mamba", ""),
];
const FIRST_DAY: u32 = 20_000;
const DAYS_PER_YEAR: u32 = 365;
const RUNS_PER_DAY: u32 = 8;
const STAGES_WON_PER_YEAR: u32 = 120;
const STAGES_DRAWN_PER_YEAR: u32 = 6;
const DESIGNED_COURSES: u32 = 60;
const STAGE_SIDE: u32 = 36;
const GHOST_POINTS: u32 = 200;
const TICKS_PER_GHOST_POINT: u32 = 18;

pub fn profile_after(years: u32) -> Profile {
    let mut profile = Profile::default();
    let mut random = Random::new(1);
    for day_number in FIRST_DAY..FIRST_DAY + years * DAYS_PER_YEAR {
        play_day(&mut profile, day_number, &mut random);
    }
    for level in 1..=years * STAGES_WON_PER_YEAR {
        win_stage(&mut profile, level, &mut random);
    }
    for id in 0..years * STAGES_DRAWN_PER_YEAR {
        let row = format!("{}\n", "B.#.~.".repeat(6));
        let rows = row.repeat(STAGE_SIDE as usize);
        profile
            .drafts
            .write(id, format!("name: Stage {id}\n{rows}"));
    }
    profile
}

fn play_day(profile: &mut Profile, day_number: u32, random: &mut Random) {
    let day = Day(day_number);
    let (game, _) = GAMES_AND_BOARDS[day_number as usize % GAMES_AND_BOARDS.len()];
    profile.dailies.add(game, day, 1000);
    profile.days_played.add([day].into_iter());
    for run in 0..RUNS_PER_DAY {
        profile
            .records
            .add(random_record(day, day_number * RUNS_PER_DAY + run, random));
    }
}

fn win_stage(profile: &mut Profile, level: u32, random: &mut Random) {
    let medals = ["cleared", "unharmed", "quick"].map(str::to_owned).into();
    profile.progress.add(
        "tank",
        "campaign",
        level,
        &LevelRecord {
            score: 1,
            medals,
            ..LevelRecord::default()
        },
    );
    let course = Course {
        name: format!("tank/{level}"),
        is_designed: level <= DESIGNED_COURSES,
    };
    let ticks = GHOST_POINTS * TICKS_PER_GHOST_POINT;
    profile
        .ghosts
        .add(course, ticks, random_track(random), Day(FIRST_DAY + level));
}

fn random_record(day: Day, run_id: u32, random: &mut Random) -> Record {
    let (game, board) = random.pick(&GAMES_AND_BOARDS).unwrap_or_default();
    let difficulty = random.pick(&Difficulty::ALL).unwrap_or_default();
    Record {
        run: format!("{run_id:016x}"),
        game: game.to_owned(),
        difficulty,
        board: board.to_owned(),
        score: 1 + random.below(100_000),
        level: 9,
        date: day.to_string(),
        setup: Options::default()
            .with("difficulty", difficulty.name())
            .with("enemies", 10)
            .with("colour", "4ff0c4"),
        ..Record::default()
    }
}

fn random_track(random: &mut Random) -> Track {
    let mut track = Track::default();
    for point in 0..GHOST_POINTS {
        let x = random.below(STAGE_SIDE) as f32;
        let y = random.below(STAGE_SIDE) as f32;
        track.note(point * TICKS_PER_GHOST_POINT, egui::pos2(x, y), point / 10);
    }
    track
}
