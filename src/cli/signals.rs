//! SIGTERM and Ctrl-C. As a container's first process, the program would ignore both by default.

use std::io;

/// Resolves at the first signal. It must be called inside a runtime.
#[cfg(unix)]
pub(super) fn termination() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub(super) fn termination() -> io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}

/// Calls `react` at the first signal, for a command that has no runtime.
pub(super) fn on_termination(react: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_io().build()?;
    let signal = runtime.block_on(async { termination().map(Box::pin) })?;
    std::thread::spawn(move || {
        runtime.block_on(signal);
        react();
    });
    Ok(())
}
