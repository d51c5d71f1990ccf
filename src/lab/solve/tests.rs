use std::fs;
use std::path::Path;

use indicatif::ProgressBar;
use serde_json::json;

use super::testing::{jungle_with_two_pieces, quixo_3x3, solve_into};
use super::{Goal, retrograde};
use crate::tablebase::{Body, Entry, Part, Totals};

fn totals(goal: &Goal) -> [u64; 3] {
    let directory = tempfile::tempdir().unwrap();
    let sum = solve_into(directory.path(), goal).iter().fold(Totals::default(), |sum, layer| sum + layer.totals);
    [sum.wins, sum.losses, sum.draws]
}

/// The bytes of each file, in the order of their names.
fn files(directory: &Path) -> Vec<Vec<u8>> {
    let mut paths: Vec<_> = fs::read_dir(directory).unwrap().map(|item| item.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

#[test]
fn totals_match_those_of_other_solvers() {
    assert_eq!(totals(&quixo_3x3()), [12_748, 6_935, 0]);
    assert_eq!(totals(&jungle_with_two_pieces(&json!({}))), [82_717, 64_461, 12_890]);
    let leiden = json!({"elephant_takes_rat": "always", "rat_shore_capture": "both"});
    assert_eq!(totals(&jungle_with_two_pieces(&leiden)), [82_852, 64_501, 12_715]);
}

#[test]
fn only_missing_and_damaged_layers_are_solved_again() {
    let (directory, goal) = (tempfile::tempdir().unwrap(), quixo_3x3());
    let path = |blanks: usize| directory.path().join(format!("quixo-3x3-blanks-{blanks}.table"));
    solve_into(directory.path(), &goal);
    let whole = files(directory.path());

    fs::remove_file(path(9)).unwrap();
    fs::copy(path(1), path(6)).unwrap();
    let mut damaged = fs::read(path(3)).unwrap();
    damaged[4096] ^= 1;
    fs::write(path(3), damaged).unwrap();
    let layers = solve_into(directory.path(), &goal);
    assert_eq!((0..10).filter(|&blanks| layers[blanks].time.is_some()).collect::<Vec<_>>(), [3, 6, 9]);
    assert!(files(directory.path()) == whole);
}

/// Users keep their tables. If these bytes change, the format needs a new version.
#[test]
fn version_1_files_stay_the_same_on_any_number_of_threads() {
    for threads in [1, 4] {
        let directory = tempfile::tempdir().unwrap();
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
            solve_into(directory.path(), &quixo_3x3());
            solve_into(directory.path(), &jungle_with_two_pieces(&json!({})));
        });
        assert_eq!(crc32fast::hash(&files(directory.path()).concat()), 71_171_656);
    }
}

/// A game in which the only move counts down by one, and whoever is at 0 has lost.
struct Countdown(usize);

impl Part for Countdown {
    const SYMMETRIES: u64 = 1;
    const WINS_IN_ONE_ARE_EVIDENT: bool = false;

    type Position = usize;

    fn entries(&self) -> usize {
        self.0
    }

    fn position(&self, index: usize) -> usize {
        index
    }

    fn boards(&self, _: usize, _: &usize) -> u64 {
        1
    }

    fn evident_result(&self, _: &usize) -> Option<Entry> {
        None
    }

    fn best_exit(&self, _: &usize, _: Body) -> Option<Entry> {
        None
    }

    fn all_successors(&self, count: &usize, holds: impl FnMut(usize) -> bool) -> bool {
        count.checked_sub(1).is_none_or(holds)
    }

    fn for_each_predecessor(&self, count: &usize, visit: impl FnMut(usize)) {
        (count + 1..self.0).take(1).for_each(visit);
    }
}

#[test]
fn long_games_are_solved_exactly_or_refused() {
    let solve = |length| retrograde::solve(&Countdown(length), Body::default(), &ProgressBar::hidden());
    let expected = (0..300).map(|plies| if plies % 2 == 0 { Entry::loss(plies) } else { Entry::win(plies) });
    assert_eq!(solve(300).unwrap().0, expected.collect::<Vec<_>>());
    assert!(solve(Entry::MOST_PLIES + 9).unwrap_err().to_string().contains("too long"));
}
