use crate::support::{Server, program, run, text};

const BODY: &str = r#"{"game":"quixo"}"#;

#[test]
fn posts_need_one_of_the_keys_and_no_key_is_logged() {
    let mut command = program(&["serve", "--port", "0", "--log", "debug"]);
    command.env("BESTMOVE_API_KEY", "first-secret, second-secret");
    let server = Server::launch(command);
    for (authorization, status) in [
        ("Bearer first-secret", 200),
        ("bearer  second-secret", 200),
        ("Bearer first-secre", 401),
        ("first-secret", 401),
    ] {
        assert_eq!(server.send("POST", "/state", &[("Authorization", authorization)], BODY).status, status);
    }
    let refusal = server.send("POST", "/best-move", &[], BODY);
    assert_eq!(refusal.json()["code"], "unauthorized");
    assert_eq!((refusal.header("www-authenticate"), refusal.header("access-control-allow-origin")), ("Bearer", "*"));
    assert_eq!(server.get("/games").status, 200);
    let log = server.into_log().concat();
    assert!(log.contains("unauthorized") && !log.contains("secre"), "{log}");
}

#[test]
fn a_faulty_key_stops_the_service_without_being_printed() {
    for key in ["", "my secret"] {
        let output = run(&["serve", "--port", "0", "--api-key", key]);
        assert!(!output.status.success());
        assert!(text(&output.stderr).contains("an API key") && !text(&output.stderr).contains("secret"));
    }
    let help = program(&["serve", "--help"]).env("BESTMOVE_API_KEY", "secret").output().unwrap();
    assert!(!text(&help.stdout).contains("secret"));
}

#[test]
fn only_listed_origins_the_service_s_own_pages_and_programs_may_call() {
    let server = Server::with_flags(&["--cors-origin", "https://Games.example/"]);
    let from = |origin: &str| server.send("POST", "/state", &[("Origin", origin)], BODY);
    let listed = from("https://games.example");
    assert_eq!((listed.status, listed.header("access-control-allow-origin")), (200, "https://games.example"));
    assert_eq!(from(&format!("http://{}", server.address)).status, 200);
    assert_eq!(server.send("POST", "/state", &[], BODY).status, 200);
    for origin in ["https://games.example.org", "http://games.example", "null"] {
        let refusal = from(origin);
        assert_eq!((refusal.status, refusal.header("access-control-allow-origin")), (403, ""));
        assert_eq!(refusal.json()["code"], "origin_not_allowed");
    }
}
