//! A file's fingerprint is of its sound alone.

use std::fs;
use std::path::Path;
use std::process::Command;

use hunch_sources::files::Fingerprint;
use lofty::picture::Picture;
use lofty::prelude::*;
use lofty::tag::{Tag, TagType};

use crate::audio::encode;
use crate::scanned;

const FORMATS: [&str; 10] = ["mp3", "m4a", "flac", "ogg", "opus", "wav", "aiff", "webm", "aac", "mka"];

fn tone(path: &Path, pitch: u32) {
    encode(path, &format!("sine=f={pitch}:d=14:r=48000"), &["-metadata", "title=Before"]);
}

#[test]
fn new_tags_of_any_kind_leave_it_and_other_sound_of_the_same_length_changes_it() {
    let dir = tempfile::tempdir().unwrap();
    for format in FORMATS {
        let [file, copy] = ["a", "b"].map(|name| dir.path().join(format!("{name}.{format}")));
        tone(&file, 440);
        let before = scanned(&file).read[0].fingerprint;

        let remux = [
            "-v",
            "error",
            "-i",
            file.to_str().unwrap(),
            "-c",
            "copy",
            "-metadata",
            "title=A much longer title",
        ];
        assert!(Command::new("ffmpeg").args(remux).arg(&copy).status().unwrap().success());
        assert_eq!(Fingerprint::of(&copy), Some(before), "{format} through ffmpeg");

        if let Ok(tagged) = lofty::read_from_path(&file) {
            let kinds = [tagged.primary_tag_type(), TagType::Ape, TagType::Id3v1];
            for kind in kinds.into_iter().filter(|&kind| tagged.tag_support(kind).is_writable()) {
                let mut tag = Tag::new(kind);
                tag.set_title("After".into());
                tag.push_picture(
                    Picture::unchecked(vec![7; 300_000]).mime_type(lofty::picture::MimeType::Jpeg).build(),
                );
                tag.save_to_path(&file, Default::default()).unwrap();
                assert_eq!(Fingerprint::of(&file), Some(before), "{format} with {kind:?}");
            }
        }

        fs::remove_file(&file).unwrap();
        tone(&file, 443);
        assert_ne!(Fingerprint::of(&file), Some(before), "{format}");
    }
}
