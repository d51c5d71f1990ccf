use std::path::Path;
use std::process::Output;

use serde_json::Value;

use crate::support::{run, text};

fn tune(file: &Path, flags: &str) -> Output {
    let common = ["tune", "tak", "--rules", r#"{"size":4}"#, "--nodes", "60", "--opening-plies", "0", "--file"];
    run(&[&common[..], &[file.to_str().unwrap()], &flags.split(' ').collect::<Vec<_>>()].concat())
}

#[test]
fn it_tunes_a_harmful_parameter_down_and_goes_on_from_its_file() {
    let directory = tempfile::tempdir().unwrap();
    let file = directory.path().join("tuning.json");
    let noise_after = |rounds: u32| {
        let output = tune(&file, &format!("-p root_noise=600,500 -p lmr=40,0 --concurrency 1 --rounds {rounds}"));
        let progress: Value = serde_json::from_slice(&std::fs::read(&file).unwrap()).unwrap();
        assert_eq!(progress["rounds"], rounds);
        let words = text(&output.stdout).strip_prefix("tune.root_noise=").unwrap();
        words.strip_suffix(" tune.lmr=40\n").unwrap().parse::<u32>().unwrap()
    };
    let noise = noise_after(12);
    assert!(noise < 300, "{noise}");
    // One more round at the end of a run moves a value only a little.
    assert!(noise_after(13).abs_diff(noise) < 50);
}

#[test]
fn a_mistake_is_named_and_another_file_is_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "notes").unwrap();
    for (flags, message) in [
        ("-p lmr=40", "NAME=START,STEP"),
        ("-p lmrr=40,5", "did you mean lmr"),
        ("-p lmr=40,5 -p lmr=50,5", "given twice"),
        ("-p lmr=40,5", "is not a tuning's file"),
    ] {
        let output = tune(file.path(), flags);
        assert!(!output.status.success() && text(&output.stderr).contains(message), "{}", text(&output.stderr));
    }
    assert_eq!(std::fs::read_to_string(file).unwrap(), "notes");
}
