//! Writes the music as WAV files, for a musician to hear without playing the game.

use crate::synth::{SAMPLE_RATE, Score};
use anyhow::{Context, Result, anyhow};
use hound::{SampleFormat, WavSpec, WavWriter};
use std::fs;
use std::path::Path;

const FORMAT: WavSpec = WavSpec {
    channels: 1,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};

pub fn write_all(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    for entry in fs::read_dir("assets/music")? {
        let entry = entry?;
        let source = entry.path();
        if source
            .extension()
            .is_some_and(|extension| extension == "txt")
        {
            let wav = folder.join(entry.file_name()).with_extension("wav");
            write_piece(&source, &wav).with_context(|| source.display().to_string())?;
            println!("{}", wav.display());
        }
    }
    Ok(())
}

fn write_piece(source: &Path, wav: &Path) -> Result<()> {
    let score: Score = fs::read_to_string(source)?
        .parse()
        .map_err(|fault: String| anyhow!(fault))?;
    let mut writer = WavWriter::create(wav, FORMAT)?;
    for sample in score.render() {
        writer.write_sample((sample * f32::from(i16::MAX)) as i16)?;
    }
    Ok(writer.finalize()?)
}
