use super::vault::Vault;
use super::{Profile, Storage, Suspended, Trouble, crash};

use crate::sim::json;

const PROFILE: &str = "profile";

#[derive(Clone, Copy)]
pub struct Inspector {
    pub profile: fn(&Profile) -> bool,
    pub game: fn(&Suspended) -> bool,
}

pub struct Ledger {
    vault: Vault,
    inspector: Inspector,
    agreed: Profile,
    /// Games that storage would not take. They can still be continued until the app closes.
    unstored: Vec<(&'static str, Option<Suspended>)>,
}

impl Ledger {
    pub fn open(storage: Box<dyn Storage>, inspector: Inspector, report: Box<dyn Fn(Trouble) + Send>) -> Self {
        let mut vault = Vault { storage, report };
        if let Some(suspect) = crash::take_note(&mut *vault.storage) {
            (vault.report)(if suspect.is_some() { Trouble::CrashedOnASave } else { Trouble::Crashed });
            suspect.iter().for_each(|slot| vault.set_aside(slot));
        }
        Self { vault, inspector, agreed: Profile::default(), unstored: Vec::new() }
    }

    pub fn pull(&mut self, mine: &Profile) -> Profile {
        let _others_kept_out = self.vault.storage.lock();
        let stored = self.stored_profile();
        let merged = mine.rebased(&self.agreed, &stored);
        self.agreed = stored;
        merged
    }

    pub fn push(&mut self, mine: Profile) {
        let _others_kept_out = self.vault.storage.lock();
        let stored = self.stored_profile();
        if self.vault.try_to_store(PROFILE, Some(&json::write(&mine.rebased(&self.agreed, &stored)))) {
            self.agreed = mine;
        }
    }

    fn stored_profile(&mut self) -> Profile {
        let is_possible = self.inspector.profile;
        let stored = crash::blaming(PROFILE, || self.vault.load(PROFILE, |data| json::read(data).filter(is_possible)));
        stored.unwrap_or_else(|| self.agreed.clone())
    }

    pub fn suspended(&mut self, game: &'static str) -> Option<Suspended> {
        if let Some((_, unstored)) = self.unstored.iter().find(|(id, _)| *id == game) {
            return unstored.clone();
        }
        let _others_kept_out = self.vault.storage.lock();
        let is_possible = |found: &Suspended| found.game == game && (self.inspector.game)(found);
        crash::blaming(game, || self.vault.load(game, |data| serde_json::from_str(data).ok().filter(is_possible)))
    }

    pub fn suspend(&mut self, game: &'static str, suspended: Option<Suspended>) {
        let _others_kept_out = self.vault.storage.lock();
        let data = suspended.as_ref().map(json::write);
        self.unstored.retain(|(id, _)| *id != game);
        if !self.vault.try_to_store(game, data.as_deref()) {
            self.unstored.push((game, suspended));
        }
    }

    /// Another window may have put a run of its own in the slot, and that one stays.
    pub fn end_run(&mut self, game: &'static str, run: &str) {
        if self.suspended(game).is_some_and(|suspended| suspended.run == run) {
            self.suspend(game, None);
        }
    }
}
