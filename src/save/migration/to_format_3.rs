use super::Content;
use crate::sim::Options;
use serde_json::{Map, Value, json};

type Object = Map<String, Value>;

/// The mode in which each game's levels earned scores and medals.
const MODES_WITH_LEVELS: [(&str, &str); 4] = [
    ("tank", "campaign"),
    ("defense", "campaign"),
    ("asteroids", "voyage"),
    ("mamba", "burrows"),
];

/// The choices that each of these modes took from the one set that its game had.
const CHOICES_BY_MODE: [(&str, &str, &[&str]); 5] = [
    ("tank", "campaign", &["players"]),
    ("tank", "expedition", &["hull", "rank"]),
    ("tank", "versus", &["lineup", "arena", "difficulty"]),
    ("defense", "campaign", &["difficulty"]),
    ("asteroids", "voyage", &["difficulty"]),
];

/// Paints took so many medals, and now take this many times as many experience points.
const XP_PER_MEDAL: usize = 100;
/// Every expedition could be dealt these parts, which new players now have to unlock.
const PARTS_NOW_LOCKED: [&str; 8] = [
    "bounce",
    "broadside",
    "fireball",
    "frost",
    "kickback",
    "minelayer",
    "plough",
    "trident",
];
/// The value of an unlock's stat once the player has been told of it.
const ANNOUNCED: u32 = 2;

const KEY_BINDINGS: [&str; 7] = [
    "key-up",
    "key-down",
    "key-left",
    "key-right",
    "key-fire",
    "key-pause",
    "key-mute",
];

/// Before format 3, all runs of a mode shared the slot `GAME` or `GAME-MODE`, and displaced ones were in `kept`.
pub fn content_of_shared_slot(slot: &str) -> Option<Content> {
    let (first_word, _) = slot.split_once('-').unwrap_or((slot, ""));
    match first_word {
        "tank" | "defense" | "asteroids" | "mamba" => Some(Content::Run),
        "kept" => Some(Content::Runs),
        _ => None,
    }
}

/// Tank Battle's campaign was played on Classic's fields until it got stages of its own.
pub fn upgrade_challenge_of_version_1(game: &str, options: &mut Options) {
    let mode = options.reader().parse("mode", |mode| Ok(mode.to_owned()));
    if game == "tank" && mode.as_deref() == Some("campaign") {
        options.set("fields", "classic");
    }
}

pub fn upgrade_run(run: &mut Value) {
    if run["game"] == "tank" && run["setup"]["mode"] == "campaign" {
        run["setup"]["fields"] = "classic".into();
    }
    let tick = run["snapshot"]["tick"].as_u64().unwrap_or(0);
    if let Some(fields) = run.as_object_mut() {
        fields.remove("mode");
        fields.insert("tick".to_owned(), tick.into());
    }
}

pub fn upgrade_profile(profile: &mut Value) {
    if let Some(profile) = profile.as_object_mut() {
        move_dials_into_settings(profile);
        copy_choices_to_each_mode(profile);
        move_levels_into_progress(profile);
        keep_earned_things_open(profile);
    }
}

fn move_dials_into_settings(profile: &mut Object) {
    let Some(Value::Object(dials)) = profile.remove("dials") else {
        return;
    };
    let mut settings = profile
        .get("settings")
        .and_then(Value::as_object)
        .cloned()
        .unwrap_or_default();
    let mut keys = Object::new();
    for (name, value) in dials {
        if KEY_BINDINGS.contains(&name.as_str()) {
            keys.insert(name, value);
        } else {
            settings.insert(name, value);
        }
    }
    settings.insert("keys".to_owned(), keys.into());
    profile.insert("settings".to_owned(), settings.into());
}

fn copy_choices_to_each_mode(profile: &mut Object) {
    let Some(Value::Object(choices)) = profile.get_mut("choices") else {
        return;
    };
    for (game, mode, names) in CHOICES_BY_MODE {
        let mut own = choices
            .get(game)
            .and_then(Value::as_object)
            .cloned()
            .unwrap_or_default();
        own.retain(|name, _| names.contains(&name.as_str()));
        if !own.is_empty() {
            choices.insert(format!("{game}/{mode}"), own.into());
        }
    }
}

fn move_levels_into_progress(profile: &mut Object) {
    let Some(Value::Object(stats)) = profile.get_mut("feats") else {
        return;
    };
    let mut progress = json!({});
    for (game, mode) in MODES_WITH_LEVELS {
        stats.remove(&format!("{game}/medals"));
        stats.remove(&format!("{game}/stages"));
        let prefix = format!("{game}/");
        for (key, figure) in stats.clone() {
            let Some((level, fact)) = key.strip_prefix(&prefix).and_then(level_and_fact) else {
                continue;
            };
            if figure.is_u64() {
                add_fact(
                    &mut progress[format!("{game}/{mode}")][level.to_string()],
                    fact,
                    figure,
                );
                stats.remove(&key);
            }
        }
    }
    profile.insert("progress".to_owned(), progress);
}

fn keep_earned_things_open(profile: &mut Object) {
    let mut medals = 0;
    let modes = profile.get("progress").and_then(Value::as_object);
    for levels in modes.into_iter().flat_map(Object::values) {
        for record in levels.as_object().into_iter().flat_map(Object::values) {
            medals += record["medals"].as_array().map_or(0, Vec::len);
        }
    }
    let Some(Value::Object(stats)) = profile.get_mut("feats") else {
        return;
    };
    if medals > 0 {
        stats.insert("medals/xp".to_owned(), (medals * XP_PER_MEDAL).into());
    }
    if stats.contains_key("tank/expedition-fights") {
        for part in PARTS_NOW_LOCKED {
            stats.insert(format!("found/tank/{part}"), ANNOUNCED.into());
        }
    }
}

/// Reads `7/score`, `7/MEDAL` or `depth-7`.
fn level_and_fact(key: &str) -> Option<(u32, &str)> {
    let (level, fact) = match key.strip_prefix("depth-") {
        Some(level) => (level, "depth"),
        None => key.split_once('/')?,
    };
    Some((level.parse().ok()?, fact))
}

fn add_fact(record: &mut Value, fact: &str, figure: Value) {
    if fact == "score" || fact == "depth" {
        record[fact] = figure;
    } else if let Some(medals) = record["medals"].as_array_mut() {
        medals.push(fact.into());
    } else {
        record["medals"] = json!([fact]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_move_into_progress_and_stored_totals_go() {
        let mut profile = json!({"feats": {
            "tank/1/score": 900, "tank/1/cleared": 1, "tank/1/quick": 1, "tank/medals": 2, "tank/stages": 1,
            "defense/2/score": 40, "defense/2/star-1": 1, "defense/depth-2": 31,
            "asteroids/4/boss": 1, "mamba/3/score": 7,
            "tank/runs": 5, "tank/best-expedition": 8, "told/tank/medals/54": 1, "chess/1/score": 2,
        }});
        upgrade_profile(&mut profile);
        let progress = json!({
            "tank/campaign": {"1": {"score": 900, "medals": ["cleared", "quick"]}},
            "defense/campaign": {"2": {"score": 40, "medals": ["star-1"], "depth": 31}},
            "asteroids/voyage": {"4": {"medals": ["boss"]}},
            "mamba/burrows": {"3": {"score": 7}},
        });
        let stats = json!({"medals/xp": 400, "tank/runs": 5, "tank/best-expedition": 8, "told/tank/medals/54": 1, "chess/1/score": 2});
        assert_eq!(profile, json!({"progress": progress, "feats": stats}));
    }

    #[test]
    fn each_mode_starts_with_the_choices_that_it_used_to_share() {
        let shared = json!({"colour": "ff9433", "players": "2", "hull": "wasp", "arena": "3"});
        let mut profile = json!({"choices": {"tank": shared, "defense": {"difficulty": "hard", "map": "spiral"}}});
        upgrade_profile(&mut profile);
        let choices = &profile["choices"];
        assert_eq!(choices["tank"], shared);
        assert_eq!(choices["tank/campaign"], json!({"players": "2"}));
        assert_eq!(choices["tank/expedition"], json!({"hull": "wasp"}));
        assert_eq!(choices["tank/versus"], json!({"arena": "3"}));
        assert_eq!(choices["defense/campaign"], json!({"difficulty": "hard"}));
    }
}
