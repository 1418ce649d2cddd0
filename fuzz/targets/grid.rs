#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(grid) = hunch_wordle::Grid::read(text, text.len().is_multiple_of(2)) {
        assert!((1..=hunch_wordle::ROWS).contains(&grid.rows.len()));
    }
});
