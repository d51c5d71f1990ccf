use serde_json::Value;

use crate::support::{PROGRAM, Server, program, text};

/// Plays a match, and returns its table and its saved games.
pub fn play(arguments: &str, entrants: &[&str]) -> (String, Vec<Value>) {
    let saved = tempfile::NamedTempFile::new().unwrap();
    let mut command = program(&["match", "--save", saved.path().to_str().unwrap()]);
    let output =
        command.args(arguments.split(' ')).args(entrants.iter().flat_map(|keys| ["-e", keys])).output().unwrap();
    assert!(output.status.success(), "{}", text(&output.stderr));
    let games =
        std::fs::read_to_string(saved).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    (text(&output.stdout).to_owned(), games)
}

/// This program as an outside entrant.
pub fn piped(protocol: &str, spoken: &str) -> String {
    format!("name=piped protocol={protocol} command=\"'{PROGRAM}' engine {spoken}\"")
}

/// An entrant's wins, draws, losses, crashes, stalls and illegal moves.
pub fn tally(table: &str, name: &str) -> Vec<u32> {
    let row = table.lines().find_map(|line| line.strip_prefix(name)).unwrap();
    let words: Vec<&str> = row.split_whitespace().collect();
    words[..3].iter().chain(&words[words.len() - 3..]).map(|word| word.parse().unwrap()).collect()
}

#[test]
fn all_three_kinds_of_entrant_meet_and_their_games_replay() {
    let server = Server::start();
    let served = format!("name=served url={}", server.address);
    let entrants = ["name=dice algorithm=random", &served, &piped("uci", "uci")];
    let (table, games) = play(r#"--game quixo --rules {"size":4} --games 6 --nodes 3000"#, &entrants);
    assert_eq!(tally(&table, "dice"), [0, 0, 4, 0, 0, 0], "{table}");
    assert_eq!(games.len(), 6);
    for game in games {
        let outcome = &server.post("/state", game["request"].clone())["outcome"];
        assert_eq!((&outcome["winner"], &outcome["reason"]), (&game["winner"], &game["reason"]));
    }
}

#[test]
fn a_clock_is_kept_and_the_move_cap_draws() {
    let arguments = "--game jungle --games 2 --clock 0.1+0.001 --margin-ms 60000 --max-plies 10";
    let (table, games) = play(arguments, &["name=own", &piped("uci", "uci")]);
    assert_eq!(tally(&table, "own"), [0, 2, 0, 0, 0, 0]);
    assert!(
        games
            .iter()
            .all(|game| game["reason"] == "move_cap" && game["request"]["moves"].as_array().unwrap().len() == 10)
    );
}

#[test]
fn only_tron_balances_its_openings_by_territory() {
    let arguments =
        r#"--game tron --rules {"width":20,"height":2} --games 40 --nodes 10 --max-plies 1 --balance territory"#;
    let (_, games) = play(arguments, &["name=a", "name=b"]);
    for game in &games {
        let position = game["request"]["position"].as_str().unwrap();
        let columns = ['A', 'B'].map(|head| position.find(head).unwrap() % 21);
        // Each step of the midpoint away from the centre is worth four cells.
        assert!((columns[0] + columns[1]).abs_diff(19) <= 9 && columns[0].abs_diff(columns[1]) >= 2, "{position}");
    }
    assert_eq!(games.len(), 40);
    let refusal =
        program(&["match", "--game", "tak", "--balance", "territory", "-e", "name=a", "-e", "name=b"]).output();
    assert!(text(&refusal.unwrap().stderr).contains("Tak has no territories"));
}

#[test]
fn an_sprt_stops_a_one_sided_match_early() {
    let (table, games) = play("--game quixo --games 200 --nodes 300 --sprt 0,50", &["name=own", "algorithm=random"]);
    assert!(table.contains("+50 Elo accepted") && games.len() < 200, "{table}");
}

#[cfg(target_os = "linux")]
#[test]
fn entrants_at_fault_forfeit_and_are_cleaned_up() {
    let folder = tempfile::tempdir().unwrap();
    let children = folder.path().join("children");
    let stall = format!("sleep 600 & echo $! >> {}; wait", children.display());
    for (on_go, forfeits) in [("exit", [2, 0, 0]), (stall.as_str(), [0, 2, 0]), ("echo bestmove a1a9", [0, 0, 2])] {
        let script = folder.path().join("engine.sh");
        let cases = format!("uci) echo uciok;; isready) echo readyok;; go*) {on_go};;");
        std::fs::write(&script, format!("while read -r line; do case $line in {cases} esac; done")).unwrap();
        let faulty = format!("name=faulty protocol=uci command='sh {}'", script.display());
        let (table, _) = play("--game jungle --games 2 --time-ms 5 --margin-ms 2000", &["name=own depth=1", &faulty]);
        assert_eq!(tally(&table, "faulty"), [[0, 0, 2], forfeits].concat(), "{table}");
        assert_eq!(tally(&table, "own"), [0; 6], "a rival's forfeit is no win");
    }
    let children = std::fs::read_to_string(children).unwrap();
    assert_eq!(children.lines().count(), 2);
    for id in children.lines() {
        // A process that has been killed but not yet reaped has an empty command line.
        assert!(std::fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default().is_empty(), "{id} still runs");
    }
}

#[test]
fn a_match_that_cannot_be_played_fails_at_once() {
    for (entrants, cause) in [
        (&["-e", "depth=1"][..], "at least 2 entrants"),
        (&["-e", "", "-e", "protocol=uci command=./no-such-engine"], "cannot start ./no-such-engine"),
        (&["-e", "", "-e", "thread=2"], "did you mean threads"),
    ] {
        let output = program(&["match", "--game", "quixo", "--games", "2"]).args(entrants).output().unwrap();
        assert!(!output.status.success() && text(&output.stderr).contains(cause), "{}", text(&output.stderr));
    }
}
