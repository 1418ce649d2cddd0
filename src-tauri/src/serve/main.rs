//! `cargo xtask serve` runs this.

fn main() -> std::io::Result<()> {
    hunch_lib::serve::main()
}
