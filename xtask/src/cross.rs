#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Check {
    A,
}
impl Check {
    pub fn run(self, _: &xshell::Shell) -> anyhow::Result<()> {
        Ok(())
    }
}
