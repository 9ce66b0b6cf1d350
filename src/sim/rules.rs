use super::json;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Status {
    pub seed: u64,
    pub tick: u32,
    pub outcome: Outcome,
    pub score: u32,
    pub lives: u32,
    pub level: u32,
}

pub trait Rules: Serialize + DeserializeOwned {
    const GAME: &'static str;
    type Input;
    type Event;
    type Order;
    type Refusal;

    fn step(&mut self, input: Self::Input, events: &mut Vec<Self::Event>);
    fn apply(&mut self, order: Self::Order) -> Result<(), Self::Refusal>;
    fn status(&self) -> Status;
    fn report(&self) -> impl Serialize;
    /// Whether play could have led here. Nothing else is ever restored, so `step` need not defend itself.
    fn is_valid(&self) -> bool;
}

pub fn snapshot(rules: &impl Rules) -> String {
    json::write(rules)
}

pub fn restore<R: Rules>(snapshot: &str) -> Option<R> {
    json::read(snapshot).filter(R::is_valid)
}

#[derive(Serialize)]
struct Heading {
    game: &'static str,
    checksum: String,
}

pub fn state_json<R: Rules>(rules: &R) -> String {
    let heading = Heading { game: R::GAME, checksum: checksum(&snapshot(rules)) };
    // Joined as text, because serde's `flatten` costs kilobytes in the web build.
    let objects = [json::write(&heading), json::write(&rules.status()), json::write(&rules.report())];
    let fields = objects.each_ref().map(|object| object.get(1..object.len().saturating_sub(1)).unwrap_or_default());
    format!("{{{}}}", fields.join(","))
}

pub fn checksum(text: &str) -> String {
    const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
    const FNV_PRIME: u64 = 0x0100_0000_01b3;
    let hash = text.bytes().fold(FNV_OFFSET, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME));
    format!("{hash:016x}")
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
