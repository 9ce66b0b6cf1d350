use super::{Profile, Storage};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
const COPIES: [&str; 2] = ["profile", "profile.copy"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    CannotSave,
    Damaged,
}

#[derive(Serialize, Deserialize)]
struct Envelope {
    version: u32,
    data: Profile,
}

pub struct Vault {
    storage: Box<dyn Storage>,
}

impl Vault {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage }
    }

    pub fn load(&mut self) -> Result<Profile, Trouble> {
        let mut outcome = Ok(Profile::default());
        for name in COPIES {
            let Some(text) = self.storage.read(name).map_err(|_| Trouble::CannotSave)? else { continue };
            if let Ok(Envelope { version: VERSION, data }) = serde_json::from_str(&text) {
                return Ok(data);
            }
            outcome = Err(Trouble::Damaged);
            self.storage.write(&format!("{name}.damaged"), &text).map_err(|_| Trouble::CannotSave)?;
        }
        outcome
    }

    pub fn store(&mut self, profile: &mut Profile) -> Result<(), Trouble> {
        profile.records.merge(self.load().unwrap_or_default().records);
        let text = serde_json::to_string(&Envelope { version: VERSION, data: profile.clone() })
            .map_err(|_| Trouble::CannotSave)?;
        COPIES.into_iter().try_for_each(|name| self.storage.write(name, &text)).map_err(|_| Trouble::CannotSave)
    }
}
