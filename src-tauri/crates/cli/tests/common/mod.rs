use std::io::Write;
use std::process::{Command, Stdio};

/// What hunch-cli prints, or its exit code and message.
pub fn try_run(arguments: &[&str], input: &str) -> Result<String, (i32, String)> {
    try_run_in("en_US.UTF-8", arguments, input)
}

/// The same, on a system that has this locale.
pub fn try_run_in(locale: &str, arguments: &[&str], input: &str) -> Result<String, (i32, String)> {
    // Under an emulator, a program of the emulated machine has to be started through it.
    let emulator = std::env::var("HUNCH_TEST_EMULATOR").unwrap_or_default();
    let mut line =
        emulator.split_whitespace().chain([env!("CARGO_BIN_EXE_hunch-cli")]).chain(arguments.iter().copied());
    let mut command = Command::new(line.next().unwrap());
    let mut child = command
        .args(line)
        .env("LC_ALL", locale)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
    std::thread::spawn(move || stdin.write_all(input.as_bytes()));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() {
        Ok(text(output.stdout))
    } else {
        Err((output.status.code().unwrap(), text(output.stderr)))
    }
}

#[track_caller]
pub fn run(arguments: &[&str], input: &str) -> String {
    try_run(arguments, input).unwrap()
}

#[track_caller]
pub fn json(arguments: &str) -> serde_json::Value {
    serde_json::from_str(&run(&arguments.split(' ').chain(["--json"]).collect::<Vec<_>>(), "")).unwrap()
}
