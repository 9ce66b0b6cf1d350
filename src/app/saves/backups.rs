use super::{MAX_SAVED_GAMES, Saves, lock};
use crate::save::{Backup, Export, Profile, ReadError, RunKey, StoredRun};
use std::collections::BTreeMap;

/// What an import brought that was not here before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Imported {
    pub stages: usize,
    pub scores: usize,
    /// Runs that are new here, or further on than they were.
    pub runs: usize,
    /// Runs for which the list of saved games had no room.
    pub runs_left_out: usize,
    pub is_saved: bool,
}

struct ChosenRuns {
    taken: BTreeMap<RunKey, StoredRun>,
    left_out: usize,
}

impl Saves {
    pub fn export(&mut self) -> Export {
        self.refresh();
        let backup = Backup {
            profile: self.profile.clone(),
            runs: lock(&self.store).runs(),
            ended: self.ended.clone(),
        };
        backup.export()
    }

    pub fn import(&mut self, text: &str) -> Result<Imported, ReadError> {
        let backup = Backup::from_text(text)?;
        self.refresh();
        let before = self.profile.clone();
        let theirs = Profile {
            resets: before.resets,
            ..backup.profile
        };
        self.profile = before.rebased(&Profile::default(), &theirs);

        let stored = lock(&self.store).runs();
        let own: BTreeMap<RunKey, StoredRun> =
            stored.into_iter().map(|run| (run.key(), run)).collect();
        let ChosenRuns { taken, left_out } = self.choose_runs(backup.runs, &own);
        let runs = taken.len();
        // An import deletes nothing, so a run that ended only on the other device goes on here.
        let mut ended = backup.ended.keys().to_vec();
        ended.retain(|key| !own.contains_key(key) && !self.has_ended(key));
        ended.drain(..ended.len().saturating_sub(self.ended.room()));
        self.later(move |store| {
            store.add_runs(taken.into_values().collect());
            if !ended.is_empty() {
                store.end_runs(&ended);
            }
        });
        self.refresh();

        let stages_before = before.drafts.newest_first().len();
        Ok(Imported {
            stages: self
                .profile
                .drafts
                .newest_first()
                .len()
                .saturating_sub(stages_before),
            scores: self.profile.records.count_missing_from(&before.records),
            runs,
            runs_left_out: left_out,
            is_saved: !self.has_unsaved_work(),
        })
    }

    fn choose_runs(
        &self,
        offered: Vec<StoredRun>,
        own: &BTreeMap<RunKey, StoredRun>,
    ) -> ChosenRuns {
        let mut taken = BTreeMap::new();
        let mut left_out = 0;
        let mut room = MAX_SAVED_GAMES.saturating_sub(own.len());
        for mut run in offered {
            let key = run.key();
            if self.has_ended(&key) {
                continue;
            }
            match taken.get(&key).or(own.get(&key)) {
                Some(known) if !run.is_further_than(known) => continue,
                Some(_) => {}
                None if room > 0 => room -= 1,
                None => {
                    left_out += 1;
                    continue;
                }
            }
            run.set_resets(self.profile.resets);
            taken.insert(key, run);
        }
        ChosenRuns { taken, left_out }
    }
}
