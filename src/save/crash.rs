//! A panic leaves a note in storage. If a save was being read, the next start sets that save aside.

use super::Storage;
use std::cell::RefCell;

const NOTE: &str = "crash";
const LAST_NOTE: &str = "crash.last";

thread_local! {
    static SUSPECT: RefCell<Option<String>> = const { RefCell::new(None) };
}

/// Names the slot that a panic would now be blamed on.
pub fn suspect(slot: Option<String>) {
    SUSPECT.set(slot);
}

/// Runs `action`, and blames any panic in it on this slot.
pub fn blaming<T>(slot: &str, action: impl FnOnce() -> T) -> T {
    let before = SUSPECT.replace(Some(slot.to_owned()));
    let result = action();
    SUSPECT.set(before);
    result
}

#[cfg(tells_of_panics_at_once)]
pub fn has_suspect() -> bool {
    SUSPECT.with_borrow(Option::is_some)
}

pub fn leave_note(storage: &mut dyn Storage, message: &str) {
    let slot = SUSPECT.take().unwrap_or_default();
    let note = serde_json::json!([slot, message]);
    // The program is already panicking, so nothing can be done about a failed write.
    _ = storage.write(NOTE, &note.to_string());
}

/// A panic that ended the program's last run.
pub(super) struct Crash {
    pub suspect_slot: Option<String>,
}

pub(super) fn take_note(storage: &mut dyn Storage) -> Option<Crash> {
    let note = storage.read(NOTE).ok()??;
    if storage.rename(NOTE, LAST_NOTE).is_err() {
        storage.remove(NOTE).ok()?;
    }
    let note: serde_json::Value = serde_json::from_str(&note).unwrap_or_default();
    let slot = note[0].as_str().filter(|name| is_slot_name(name));
    Some(Crash {
        suspect_slot: slot.map(str::to_owned),
    })
}

fn is_slot_name(name: &str) -> bool {
    !name.is_empty()
        && name
            .bytes()
            .all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
}
