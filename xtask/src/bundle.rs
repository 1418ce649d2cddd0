pub fn linux(_: &xshell::Shell) -> anyhow::Result<()> {
    Ok(())
}
