//! The notes of a party's short sounds.

use hunch_audio::{Clip, Note};
use hunch_quiz::game::party::Chime;

/// `None` only if its notes are silent.
pub fn clip_of(chime: Chime) -> Option<Clip> {
    // Each note is its pitch, its start and its length.
    let notes: &[(u8, f32, f32)] = match chime {
        Chime::Count => &[(79, 0.0, 0.25)],
        Chime::Tick => &[(96, 0.0, 0.06)],
        Chime::Answer => &[(84, 0.0, 0.3), (91, 0.09, 0.5)],
        Chime::Final => &[(55, 0.0, 0.4), (55, 0.2, 0.4), (55, 0.4, 0.4), (63, 0.6, 1.4), (70, 0.6, 1.4)],
        Chime::Place => &[(67, 0.0, 0.3), (72, 0.1, 0.6)],
        Chime::Winner => &[
            (72, 0.0, 0.3),
            (76, 0.13, 0.3),
            (79, 0.26, 0.3),
            (72, 0.45, 1.8),
            (79, 0.45, 1.8),
            (84, 0.45, 1.8),
        ],
    };
    let notes: Vec<Note> =
        notes.iter().map(|&(pitch, start, length)| Note { pitch, start, length }).collect();
    Clip::of_notes(&notes).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_chime_is_short_audible_and_no_louder_than_musics_peaks() {
        for chime in [Chime::Count, Chime::Tick, Chime::Answer, Chime::Final, Chime::Place, Chime::Winner] {
            let clip = clip_of(chime).unwrap();
            let peak = clip.frames().iter().map(|frame| frame[0].unsigned_abs()).max().unwrap();
            assert!(clip.duration().as_secs() < 3 && (3000..23_300).contains(&peak), "{chime:?}: {peak}");
        }
    }
}
