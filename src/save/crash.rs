use super::Storage;
use crate::sim::json;
use std::cell::Cell;

const NOTE: &str = "crash";
const LAST_NOTE: &str = "crash.last";

thread_local! {
    static SUSPECT: Cell<&'static str> = const { Cell::new("") };
}

pub fn suspect(slot: Option<&'static str>) {
    SUSPECT.set(slot.unwrap_or_default());
}

pub(super) fn blaming<T>(slot: &'static str, action: impl FnOnce() -> T) -> T {
    let before = SUSPECT.replace(slot);
    let result = action();
    SUSPECT.set(before);
    result
}

#[cfg(tells_of_panics_at_once)]
pub fn has_a_suspect() -> bool {
    !SUSPECT.get().is_empty()
}

pub fn leave_note(storage: &mut dyn Storage, message: &str) {
    _ = storage.write(NOTE, &json::write(&[SUSPECT.get(), message]));
}

pub(super) fn take_note(storage: &mut dyn Storage) -> Option<Option<String>> {
    let note = storage.read(NOTE).ok()??;
    storage.rename(NOTE, LAST_NOTE).or_else(|_| storage.remove(NOTE)).ok()?;
    let is_a_slot = |name: &String| !name.is_empty() && name.bytes().all(|letter| letter.is_ascii_lowercase());
    Some(json::read::<[String; 2]>(&note).map(|[slot, _]| slot).filter(is_a_slot))
}
