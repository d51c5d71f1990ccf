//! Works through a stream on several threads, and keeps its order.

use std::sync::mpsc::sync_channel;
use std::sync::{Mutex, PoisonError};
use std::thread;

/// Gives `take` each item's result, until it fails. Only a few items for each thread are held at once.
pub(super) fn map_in_order<T, R: Send>(
    items: impl Iterator<Item = T> + Send,
    threads: usize,
    work: impl Fn(T) -> R + Sync,
    mut take: impl FnMut(R) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let (items, work) = (&Mutex::new(items.fuse()), &work);
    thread::scope(|scope| {
        let (queue, results) = sync_channel(4 * threads);
        for queue in std::iter::repeat_n(queue, threads) {
            // An item takes its place in the queue before the next is drawn.
            let draw = move || {
                let (mut items, (sender, result)) =
                    (items.lock().unwrap_or_else(PoisonError::into_inner), sync_channel(1));
                items.next().filter(|_| queue.send(result).is_ok()).map(|item| (item, sender))
            };
            scope.spawn(move || std::iter::from_fn(draw).for_each(|(item, sender)| _ = sender.send(work(item))));
        }
        results.into_iter().try_for_each(|result| take(result.recv()?))
    })
}
