use super::music::{Ambience, Sequencer, Tune};
use super::synth::{Score, Section, Voice};
use super::{CHANNELS, Cue, Intensity, Mixer, Note, SAMPLE_RATE, Sound, Wave};

/// At this tempo a beat is 24,000 samples. Only the drums sound, once on each beat.
static DRUMS_ALONE: Tune = Tune(
    "tempo 120
     order intro loop
     repeat loop
     section intro
     lead . |
     harmony . |
     arpeggio . |
     bass . |
     drums . |
     section loop
     lead . | . | . | . |
     harmony . | . | . | . |
     arpeggio . | . | . | . |
     bass . | . | . | . |
     drums k k k k | k k k k | k k k k | k k k k |",
);
const BEAT: usize = 24_000;
static CONCERT_A: Sound = Sound(&[Note::steady(Wave::Square, 0, 1000, 440, 50)]);

/// The mean power, in decibels below full scale.
pub fn loudness(samples: &[f32]) -> f32 {
    let energy: f64 = samples
        .iter()
        .map(|sample| f64::from(sample * sample))
        .sum();
    10.0 * (energy / samples.len() as f64).log10() as f32
}

fn peak(samples: &[f32]) -> f32 {
    samples
        .iter()
        .fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn cycles(samples: &[f32]) -> usize {
    samples
        .windows(2)
        .filter(|pair| pair[0] > 0.0 && pair[1] < 0.0)
        .count()
}

fn full_volume_mixer() -> Mixer {
    let mut mixer = Mixer::default();
    mixer.set_volumes(Ambience {
        music: None,
        music_volume: 1.0,
        effects_volume: 1.0,
    });
    mixer
}

fn channel(stream: &[f32], side: usize) -> Vec<f32> {
    stream
        .iter()
        .skip(side)
        .step_by(CHANNELS)
        .copied()
        .collect()
}

fn every_piece() -> Vec<(String, Score)> {
    let mut pieces = Vec::new();
    for entry in std::fs::read_dir("assets/music").unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let score = std::fs::read_to_string(path)
            .unwrap()
            .parse()
            .unwrap_or_else(|fault| panic!("{name}: {fault}"));
        pieces.push((name, score));
    }
    assert!(pieces.len() >= 14);
    pieces
}

fn one_bar_of_lead(steps: &str) -> Result<Score, String> {
    format!("tempo 60\nlead square\norder a\nsection a\nlead {steps} |\nharmony . |\narpeggio . |\nbass . |\ndrums . |").parse()
}

#[test]
fn every_piece_is_a_minute_or_more_of_several_sections_unless_it_is_a_fanfare() {
    for (name, score) in every_piece() {
        if score.repeats_from.is_none() {
            assert!(["victory", "ending"].contains(&&*name));
            continue;
        }
        let beats: usize = score.sections.iter().map(|section| section.beats).sum();
        let seconds = 60 * beats / score.beats_per_minute;
        assert!((60..=90).contains(&seconds), "{name}: {seconds} s");
        let names: std::collections::HashSet<_> =
            score.sections.iter().map(|section| &section.name).collect();
        assert!(
            names.len() >= 3 && score.sections[0].name == "intro",
            "{name}"
        );
    }
}

#[test]
fn the_pieces_are_within_two_decibels_of_each_other_and_leave_room_for_effects() {
    let mut levels = Vec::new();
    for (name, score) in every_piece() {
        let samples = score.render();
        assert!(peak(&samples) < 0.7, "{name}: {}", peak(&samples));
        levels.push((loudness(&samples), name));
    }
    levels.sort_by(|a, b| a.0.total_cmp(&b.0));
    assert!(levels[levels.len() - 1].0 - levels[0].0 < 2.0, "{levels:?}");
}

#[test]
fn the_sections_of_a_piece_differ_in_melody_bass_and_drums() {
    let line = |section: &Section, voice: Voice| {
        let notes: Vec<_> = section
            .notes
            .iter()
            .filter(|note| note.voice == voice)
            .collect();
        format!("{notes:?}")
    };
    for (name, score) in every_piece() {
        for pair in score
            .sections
            .windows(2)
            .filter(|pair| pair[0].name != pair[1].name)
        {
            for voice in [Voice::Lead, Voice::Bass, Voice::Drums] {
                assert!(
                    line(&pair[0], voice) != line(&pair[1], voice),
                    "{name}: {} {voice:?}",
                    pair[1].name
                );
            }
        }
    }
}

/// Four first-order high-pass filters at 200 Hz, which take more away than a phone's speaker does.
fn through_a_small_speaker(mut samples: Vec<f32>) -> Vec<f32> {
    let kept = 1.0 / (1.0 + std::f32::consts::TAU * 200.0 / SAMPLE_RATE as f32);
    for _ in 0..4 {
        let (mut last_input, mut output) = (0.0, 0.0);
        for sample in &mut samples {
            output = kept * (output + *sample - last_input);
            last_input = *sample;
            *sample = output;
        }
    }
    samples
}

#[test]
fn without_its_low_frequencies_every_voice_is_within_twenty_decibels_of_the_whole() {
    for (name, mut score) in every_piece() {
        let section = score.sections[score.repeats_from.unwrap_or(0)].clone();
        score.sections = vec![section.clone()];
        let whole = loudness(&through_a_small_speaker(score.render()));
        for voice in Voice::ALL {
            score.sections[0].notes = section
                .notes
                .iter()
                .filter(|note| note.voice == voice)
                .copied()
                .collect();
            let below = whole - loudness(&through_a_small_speaker(score.render()));
            println!("{name}: {voice:?} is {below:.1} dB below the whole");
            assert!(below < 20.0, "{name}: {voice:?}, {below} dB");
        }
    }
}

#[test]
fn a_written_note_has_its_pitch() {
    for (name, hertz) in [("A4", 440), ("A5", 880), ("C#5", 554), ("Bb3", 233)] {
        let samples = one_bar_of_lead(&format!("{name} . . .")).unwrap().render();
        let before_the_echo = &samples[..SAMPLE_RATE as usize / 2];
        assert!(cycles(before_the_echo).abs_diff(hertz / 2) <= 1, "{name}");
    }
}

#[test]
fn a_mistake_in_a_piece_is_named_with_its_line() {
    for (steps, fault) in [
        ("H4", "line 5: 'H4' is not a note"),
        ("도4", "line 5: '도4' is not a note"),
        ("C4 D4 E4 F4 G4", "line 5: a bar cannot have 5 steps"),
        ("", "line 5: a bar cannot have 0 steps"),
        (". - C4 .", "line 5: a '-' must follow a note in its bar"),
        ("~C4", "line 5: '~C4' must follow a note in its bar"),
        (
            "C4 | D4",
            "each voice of 'a' needs the same number of bars, but they have [2, 1, 1, 1, 1]",
        ),
    ] {
        assert_eq!(one_bar_of_lead(steps).unwrap_err(), fault);
    }
}

#[test]
fn voices_join_on_the_next_beat_and_leave_at_the_end_of_a_phrase() {
    let mut sequencer = Sequencer::default();
    let mut mixer = full_volume_mixer();
    let mut stream = vec![0.0; CHANNELS * 16 * BEAT];
    const QUARTER_BEAT: usize = CHANNELS * BEAT / 4;
    for (quarter, out) in stream.chunks_mut(QUARTER_BEAT).enumerate() {
        let is_in_action = (5 * 4 + 1..7 * 4 + 1).contains(&quarter);
        let intensity = if is_in_action {
            Intensity::Action
        } else {
            Intensity::Calm
        };
        sequencer.set_music(Some(DRUMS_ALONE.at(intensity)));
        while mixer.needs_a_beat() {
            mixer.queue_beat(&sequencer.next_beat().unwrap());
        }
        mixer.mix(out);
    }
    let left = channel(&stream, 0);
    let sounding: Vec<usize> = (0..16)
        .filter(|beat| peak(&left[beat * BEAT..][..BEAT]) > 0.0)
        .collect();
    assert_eq!(sounding, [6, 7, 8, 9, 10, 11]);
    assert_eq!(
        left.iter().position(|&sample| sample != 0.0),
        Some(6 * BEAT + 1)
    );
}

#[test]
fn a_piece_repeats_without_its_intro_and_goes_on_from_its_section_after_a_pause() {
    let mut sequencer = Sequencer::default();
    let music = Some(DRUMS_ALONE.at(Intensity::Action));
    let silent_beats = |sequencer: &mut Sequencer, count: usize| {
        (0..count)
            .filter(|_| peak(&sequencer.next_beat().unwrap().samples) == 0.0)
            .count()
    };
    sequencer.set_music(music);
    assert_eq!(silent_beats(&mut sequencer, 50), 4);
    sequencer.set_music(None);
    assert!(sequencer.next_beat().is_none());
    sequencer.set_music(music);
    assert_eq!(silent_beats(&mut sequencer, 8), 0);
}

#[test]
fn a_fanfare_ends_and_starts_from_the_top_the_next_time() {
    let mut sequencer = Sequencer::default();
    for _ in 0..2 {
        sequencer.set_music(Some(super::music::VICTORY.at(Intensity::Danger)));
        assert_eq!(
            std::iter::from_fn(|| sequencer.next_beat())
                .take(100)
                .count(),
            16
        );
        sequencer.set_music(None);
    }
}

#[test]
fn a_sound_is_louder_on_its_own_side_and_rises_an_octave_along_a_chain() {
    let mut mixer = full_volume_mixer();
    let mut stream = vec![0.0; CHANNELS * SAMPLE_RATE as usize / 4];
    mixer.start(Cue::on_field(&CONCERT_A, 0.0).in_chain(6));
    mixer.mix(&mut stream);
    let [left, right] = [0, 1].map(|side| channel(&stream, side));
    assert!(peak(&left) > 3.0 * peak(&right) && peak(&right) > 0.0);
    assert_eq!(cycles(&left), 880 / 4);
}

#[test]
fn many_loud_sounds_stay_in_range_and_end() {
    let mut mixer = full_volume_mixer();
    let mut stream = vec![0.0; CHANNELS * SAMPLE_RATE as usize];
    for _ in 0..40 {
        mixer.start(Cue::exact(&CONCERT_A));
    }
    mixer.fill(&mut stream);
    assert!((0.9..=1.0).contains(&peak(&stream)));
    assert!(!mixer.is_sounding());
}
