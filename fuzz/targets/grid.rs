#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(grid) = text.parse::<hunch_wordle::Grid>() {
        assert!((1..=hunch_wordle::ROWS).contains(&grid.rows.len()));
    }
});
