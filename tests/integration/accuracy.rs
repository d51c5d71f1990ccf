use crate::support::{Server, run, text};

const SMALL_QUIXO: [&str; 4] = ["--game", "quixo", "--rules", r#"{"size":3}"#];

fn solved_directory() -> tempfile::TempDir {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().to_str().unwrap();
    assert!(run(&[&["solve", "--tables", path], &SMALL_QUIXO[..]].concat()).status.success());
    directory
}

#[test]
fn a_service_with_the_tables_spoils_nothing_and_random_moves_spoil_much() {
    let directory = solved_directory();
    let path = directory.path().to_str().unwrap();
    let server = Server::with_flags(&["--tables", path]);
    let exact = format!("name=exact url={}", server.address);
    let flags = ["--positions", "40", "--min-plies", "5", "--nodes", "1", "-e", &exact, "-e", "algorithm=random"];
    let output = run(&[&["accuracy", "--tables", path], &SMALL_QUIXO[..], &flags].concat());
    let lines: Vec<&str> = text(&output.stdout).lines().collect();
    // The upper end is Clopper and Pearson's, 1 - 0.025^(1/40).
    assert_eq!(lines[0], "exact             spoils 0 of 40: 0.0% (0.0 to 8.8)");
    let spoiled: u32 = lines[1].split(' ').nth(3).unwrap().parse().unwrap();
    assert!(spoiled >= 10, "{}", lines[1]);
}

#[test]
fn a_model_that_the_tables_have_taught_spoils_less_than_an_untaught_one() {
    let (tables, training) = (solved_directory(), tempfile::tempdir().unwrap());
    let [tables, directory] = [&tables, &training].map(|directory| directory.path().to_str().unwrap());
    let flags = "--min-plies 5 --rounds 1 --games 600 --asides --lambda 0 --nodes 20 --gate-games 2";
    let flags: Vec<&str> = flags.split(' ').collect();
    let output = run(&[&["train", "--tables", tables, "--dir", directory], &SMALL_QUIXO[..], &flags].concat());
    assert!(output.status.success(), "{}", text(&output.stderr));

    let [untaught, taught] =
        [0, 1].map(|round| format!("name=m depth=1 weights='{directory}/round-00{round}.weights'"));
    let flags = ["--positions", "300", "--min-plies", "6", "--nodes", "999", "-e", &untaught, "-e", &taught];
    let output = run(&[&["accuracy", "--tables", tables], &SMALL_QUIXO[..], &flags].concat());
    let spoiled = text(&output.stdout).lines().map(|line| line.split(' ').nth(3).unwrap().parse::<u32>().unwrap());
    let spoiled: Vec<u32> = spoiled.collect();
    assert!(2 * spoiled[1] < spoiled[0], "{spoiled:?}");
}

#[test]
fn a_game_that_the_tables_do_not_hold_is_refused() {
    let directory = solved_directory();
    for (game, message) in [("tak", "Tak has no tables"), ("jungle", "no tables for these rules")] {
        let output = run(&["accuracy", game, "--tables", directory.path().to_str().unwrap(), "-e", "name=a"]);
        assert!(!output.status.success() && text(&output.stderr).contains(message), "{}", text(&output.stderr));
    }
}
