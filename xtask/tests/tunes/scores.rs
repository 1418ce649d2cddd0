//! Where each tune's melody is in the reference scores, and where a score is a known variant.

use std::fs;
use std::path::PathBuf;

use crate::lilypond::Language::{self, Dutch, English};
use crate::lilypond::top_line;
use crate::{Key, midi, root};

pub fn folder() -> PathBuf {
    root().join("../shared/songs/scores")
}

/// The notes that our clip should play according to its score, if it has one.
pub fn melody(slug: &str) -> Option<Vec<Key>> {
    Some(match slug {
        "amazing-grace" => soprano("Amazing_Grace.abc"),
        "hark-the-herald-angels-sing" => soprano("Hark_The_Herald_Angels_Sing.abc"),
        "joy-to-the-world" => soprano("Joy_To_The_World.abc"),
        "ode-to-joy" => soprano("Joyful_Joyful_We_Adore_Thee.abc"),
        "silent-night" => soprano("Silent_Night.abc"),

        "frere-jacques" => both_hands("FrereJacques.mid"),
        "scarborough-fair" => both_hands("ScarboroughFair.mid"),
        "skip-to-my-lou" => both_hands("SkipToMyLoo.mid")[..28].repeat(2),

        "brahms-lullaby" => voice("Brahms_Lullaby.ly", "theNotes =", English),
        "greensleeves" => voice("Greensleeves.ly", "accordionA =", Dutch),
        "minuet-in-g" => voice("Minuet_in_G.ly", "voiceone =", Dutch),
        "moonlight-sonata" => voice("Moonlight_Sonata.ly", "upperVoice =", Dutch),
        "fur-elise" => voice("Fur_Elise.ly", "Staff = \"up\"", Dutch)[..35].repeat(2),
        // The clip leaves out the four bars of introduction.
        "the-entertainer" => voice("The_Entertainer.ly", "top =", Dutch).split_off(21),

        "auld-lang-syne" => {
            // The score leaps to the octave on "And days", where most singers stay on the sixth.
            variant(voice("Auld_Lang_Syne.ly", "upper =", English), 14, "d'''", "b''")
        }
        "la-marseillaise" => {
            // On "Le jour de" the score steps down; the anthem as it is sung goes up to the third.
            variant(voice("La_Marseillaise.ly", "upper =", English), 11, "d'' cs''", "fs'' d''")
        }
        "toccata-and-fugue" => {
            // The left hand has the third call. Each call opens with a mordent, which we write out.
            let file = "Toccata_and_Fugue_in_D_Minor.ly";
            let right = voice(file, "\\context Staff = \"RH\"", Dutch);
            let left = voice(file, "\\context Staff = \"LH\"", Dutch);
            [&right[..7], &right[7..12], &left[5..12]]
                .map(|call| [&[call[0], call[0] - 2], call].concat())
                .concat()
        }
        "beethovens-fifth" => {
            // The motif passes between the two guitars in bars 7 and 11.
            let file = "Beethoven_s_Symphony_No_5.ly";
            let (one, two) = (voice(file, "rightOne =", Dutch), voice(file, "leftOne =", Dutch));
            [&one[..12], &two[8..12], &one[12..20], &two[12..16], &one[20..]].concat()
        }
        "clair-de-lune" => {
            // The score interleaves four voices bar by bar, and the melody is the first.
            let music = text_after("Clair_de_Lune.ly", "\\parallelMusic");
            let bars: String = music.split('|').step_by(4).collect();
            top_line(&format!("\\relative c' {bars}"), English)
        }
        _ => return None,
    })
}

fn soprano(file: &str) -> Vec<Key> {
    midi::first_voice(&folder().join(file))
}

/// PianoBooster's files share the melody between the hands, on these two channels.
fn both_hands(file: &str) -> Vec<Key> {
    midi::top_line(&folder().join(file), &[2, 3])
}

fn voice(file: &str, start: &str, language: Language) -> Vec<Key> {
    top_line(&text_after(file, start), language)
}

fn text_after(file: &str, start: &str) -> String {
    let text = fs::read_to_string(folder().join(file)).unwrap();
    text.split_once(start).unwrap_or_else(|| panic!("{file} has no {start}")).1.into()
}

/// Puts `ours` in the place of `theirs`, which the score must have at index `at`.
fn variant(mut notes: Vec<Key>, at: usize, theirs: &str, ours: &str) -> Vec<Key> {
    let theirs = top_line(theirs, English);
    let replaced: Vec<_> = notes.splice(at..at + theirs.len(), top_line(ours, English)).collect();
    assert_eq!(replaced, theirs, "the score does not have the stated variant");
    notes
}
