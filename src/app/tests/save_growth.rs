use super::large_profile;
use super::phone::*;
use crate::save::MAX_BYTES;

#[test]
fn a_save_after_ten_years_of_heavy_play_opens_whole_and_is_under_half_the_size_limit() {
    let profile_bytes_after = |years| {
        let mut phone = Phone::new();
        let profile = large_profile::profile_after(years);
        *phone.profile_mut() = profile.clone();
        phone.frames(1);
        assert!(phone.restarted().profile().records == profile.records);
        let mut other = Phone::new();
        other.import(&phone.export());
        let found = other.profile();
        assert!(found.drafts == profile.drafts);
        assert!(found.ghosts == profile.ghosts);
        assert!(found.days_played == profile.days_played);
        phone.device.get().files["profile"].len()
    };
    let one = profile_bytes_after(1);
    let ten = profile_bytes_after(10);
    assert!(ten < 10 * one, "{one} bytes, and then {ten}");
    assert!(ten < MAX_BYTES / 2, "{one} bytes, and then {ten}");
}
