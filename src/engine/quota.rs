//! The CPU quota that a Linux control group puts on the process, as a container's CPU limit does.

use std::fs::read_to_string;
use std::path::Path;

/// The quota in cores, if it is less than the cores that the process may run on.
pub(super) fn cpu_quota() -> Option<f64> {
    let quota = tightest(&read_to_string("/proc/self/cgroup").ok()?, Path::new("/sys/fs/cgroup"))?;
    #[cfg(target_os = "linux")]
    if quota >= rustix::thread::sched_getaffinity(None).ok()?.count().into() {
        return None;
    }
    Some(quota)
}

/// The least quota of the listed groups and of those above them. A container sees its own group as the root.
fn tightest(groups: &str, root: &Path) -> Option<f64> {
    let own = groups.lines().filter_map(|line| match line.splitn(3, ':').collect::<Vec<_>>()[..] {
        [_, "", path] => Some((root.to_owned(), path)),
        [_, controllers, path] if controllers.split(',').any(|name| name == "cpu") => Some((root.join("cpu"), path)),
        _ => None,
    });
    let all =
        own.flat_map(|(mount, path)| Path::new(path.trim_start_matches('/')).ancestors().map(move |up| mount.join(up)));
    all.filter_map(|group| quota_of(&group)).reduce(f64::min)
}

/// Version 2 of control groups has one file, and version 1 two.
fn quota_of(group: &Path) -> Option<f64> {
    let files = ["cpu.max", "cpu.cfs_quota_us", "cpu.cfs_period_us"].map(|name| read_to_string(group.join(name)));
    let mut numbers =
        files.iter().flatten().flat_map(|text| text.split_whitespace()).map(|word| word.parse::<u32>().ok());
    Some(f64::from(numbers.next()??) / f64::from(numbers.next()??))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tightest_quota_above_the_process_counts_in_either_version() {
        let root = tempfile::tempdir().unwrap();
        for (path, text) in [
            ("pod/cpu.max", "150000 100000\n"),
            ("pod/app/cpu.max", "max 100000\n"),
            ("cpu/cpu.cfs_quota_us", "-1\n"),
            ("cpu/cpu.cfs_period_us", "100000\n"),
            ("cpu/app/cpu.cfs_quota_us", "50000\n"),
            ("cpu/app/cpu.cfs_period_us", "100000\n"),
        ] {
            let path = root.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        let quota = |groups| tightest(groups, root.path());
        assert_eq!(quota("0::/pod/app\n"), Some(1.5));
        assert_eq!(quota("2:cpuset:/\n1:cpu,cpuacct:/app\n0::/\n"), Some(0.5));
        assert_eq!(quota("1:cpu:/\n0::/\n"), None);
    }
}
