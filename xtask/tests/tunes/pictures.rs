//! The rules for the pictures in `ui/pictures`, which a child chooses among in place of titles.

use std::fs;

use crate::{files, root, stem, tunes};

/// Room for a few dozen flat shapes. More detail than that is lost on a phone.
const MAX_BYTES: usize = 1_500;

#[test]
fn the_pictures_are_those_of_the_childrens_tunes() {
    let folder = root().join("ui/pictures");
    let for_children = tunes().into_iter().filter(|tune| tune.header("G:").contains(&"children"));
    let expected: Vec<_> = for_children.map(|tune| folder.join(tune.slug + ".svg")).collect();
    assert_eq!(files(&folder), expected);
}

#[test]
fn a_picture_is_small_square_titled_and_only_shapes() {
    for path in files(&root().join("ui/pictures")) {
        let (name, svg) = (stem(&path), fs::read_to_string(&path).unwrap());
        assert!(svg.len() < MAX_BYTES, "{name} is {} bytes", svg.len());
        for needed in [r#"viewBox="0 0 96 96""#, "<title>"] {
            assert!(svg.contains(needed), "{name} lacks {needed}");
        }
        for banned in ["<text", "<script", "<style", "href", "url("] {
            assert!(!svg.contains(banned), "{name} has {banned}");
        }
    }
}
