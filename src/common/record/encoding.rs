//! The encoding that a file names for itself.

/// SGF's `CA` in the root of the first game, or the `encoding` of an XML declaration.
pub(crate) fn encoding_label(file: &[u8]) -> Option<&[u8]> {
    let file = file.trim_ascii_start();
    if let Some(rest) = file.strip_prefix(b"<?xml") {
        let mut parts = rest.split(|&byte| byte == b'>').next()?.split(|byte| b"\"'".contains(byte));
        return parts.find(|part| part.trim_ascii_end().ends_with(b"encoding=")).and_then(|_| parts.next());
    }
    let root = file.strip_prefix(b"(")?.trim_ascii_start().strip_prefix(b";")?;
    let properties = root.split(|&byte| byte == b']').map(<[u8]>::trim_ascii_start);
    let mut properties = properties.take_while(|text| !text.first().is_some_and(|sign| b";()".contains(sign)));
    let label = properties.find_map(|text| {
        let (name, rest) = text.split_at_checked(2)?;
        rest.trim_ascii_start().strip_prefix(b"[").filter(|_| name.eq_ignore_ascii_case(b"CA"))
    })?;
    Some(label.trim_ascii()).filter(|label| !label.is_empty())
}
