use serde::{Deserialize, Serialize};

/// Something that the player is making. A deleted one stays, with no text, or a merge would bring it back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Draft {
    pub id: u32,
    pub revision: u32,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Drafts(Vec<Draft>);

impl Drafts {
    pub fn newest_first(&self) -> impl Iterator<Item = &Draft> {
        self.0.iter().rev().filter(|draft| !draft.text.is_empty())
    }

    pub fn write(&mut self, id: u32, text: String) {
        let known = self.0.iter().find(|draft| draft.id == id);
        if known.is_none_or(|known| known.text != text) {
            self.take(Draft { id, revision: known.map_or(0, |known| known.revision.saturating_add(1)), text });
        }
    }

    fn take(&mut self, draft: Draft) {
        match self.0.iter_mut().find(|known| known.id == draft.id) {
            Some(known) if known.revision > draft.revision => {}
            Some(known) if known.revision == draft.revision && known.text != draft.text && !known.text.is_empty() => {
                let other = std::mem::replace(known, draft);
                let id = other.text.bytes().fold(other.id, |id, byte| id.wrapping_mul(31) ^ u32::from(byte));
                self.take(Draft { id, ..other });
            }
            Some(known) => *known = draft,
            None => self.0.push(draft),
        }
    }

    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|draft| self.take(draft.clone()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_changed_on_two_devices_is_kept_both_ways_however_often_they_merge() {
        let [mut here, there] =
            ["a", "b"].map(|text| Drafts(vec![Draft { id: 7, revision: 1, text: text.to_owned() }]));
        let before = here.clone();
        for other in [&there, &there, &before] {
            here.merge(other);
            let texts: std::collections::BTreeSet<&str> = here.newest_first().map(|draft| &*draft.text).collect();
            assert_eq!(texts, ["a", "b"].into());
        }
        assert!(here.0.len() <= 3);
    }
}
