//! Times as PGN's commands have them: `[%clk 0:04:32]` and `[%emt 0:00:02.96]`.

pub(super) const CLOCK: &str = "[%clk ";
pub(super) const SPENT: &str = "[%emt ";

pub(super) fn command(start: &str, milliseconds: u64) -> String {
    format!("{start}{}]", write(milliseconds))
}

/// Removes a command from a comment, and returns its time.
pub(super) fn take_command(comment: &mut String, start: &str) -> Option<u64> {
    let place = comment.find(start)?;
    let (time, _) = comment[place + start.len()..].split_once(']')?;
    let (end, time) = (place + start.len() + time.len(), read(time)?);
    comment.replace_range(place..=end, "");
    Some(time)
}

fn write(milliseconds: u64) -> String {
    let (minutes, rest) = (milliseconds / 60_000, milliseconds % 60_000);
    format!("{}:{:02}:{}{}", minutes / 60, minutes % 60, if rest < 10_000 { "0" } else { "" }, seconds(rest))
}

/// As in `4:32`.
pub(super) fn write_briefly(milliseconds: u64) -> String {
    let text = write(milliseconds);
    text.strip_prefix("0:0").or(text.strip_prefix("0:")).unwrap_or(&text).to_owned()
}

pub(crate) fn seconds(milliseconds: u64) -> String {
    (milliseconds as f64 / 1_000.0).to_string()
}

/// The milliseconds of some seconds, with any minutes and hours before them.
pub(crate) fn read(text: &str) -> Option<u64> {
    let add = |seconds: f64, part: &str| Some(60.0 * seconds + part.trim().parse::<f64>().ok()?);
    let seconds = text.splitn(3, ':').try_fold(0.0, add)?;
    (0.0..1e12).contains(&seconds).then(|| (1_000.0 * seconds).round() as u64)
}
