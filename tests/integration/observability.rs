use serde_json::{Value, json};

use crate::support::Server;

#[test]
fn metrics_count_work_and_refusals_under_labels_that_callers_cannot_choose() {
    let server = Server::start();
    server.post("/best-move", json!({"game": " JUNGLE", "nodes": 500, "threads": 1}));
    server.get("/chosen-by-a-caller");
    server.get("/web/chosen-by-a-caller");
    let page = server.get("/metrics").text;
    for line in [
        r#"bestmove_deadline_overrun_seconds_count{game="jungle"} 1"#,
        r#"bestmove_request_duration_seconds_count{route="/best-move",status="200"} 1"#,
        r#"bestmove_refusals_total{code="not_found"} 2"#,
        "bestmove_searches_in_flight 0",
    ] {
        assert!(page.contains(line), "{line} is not in {page}");
    }
    assert!(!page.contains("caller"));
    // The explanation tries some moves too.
    assert!((500..5_000).contains(&server.metric(r#"nodes_total{game="jungle"}"#)));
}

#[test]
fn each_request_is_one_line_of_json_with_its_id() {
    let server = Server::start();
    let path = r#"/","status":200,"x":"%0a"#;
    let mut client =
        server.connect(&format!("GET {path} HTTP/1.1\r\nX-Request-Id: trace-17\r\nConnection: close\r\n\r\n"));
    std::io::read_to_string(&mut client).unwrap();
    let [line] = &server.into_log()[..] else { panic!("one request is one line") };
    let line: Value = serde_json::from_str(line).unwrap();
    assert_eq!((&line["request_id"], &line["path"], &line["status"]), (&json!("trace-17"), &json!(path), &json!(404)));
}

#[test]
fn a_log_whose_reader_has_left_counts_its_lines_and_stops_nothing() {
    let (server, log) = Server::unheard();
    drop(log);
    (0..3).for_each(|_| assert_eq!(server.get("/nowhere").status, 404));
    server.await_metric("bestmove_dropped_log_lines_total 3");
}

#[test]
fn a_log_that_nobody_reads_counts_its_lines_and_stops_nothing() {
    let (server, _log) = Server::unheard();
    // More lines than a pipe and the backlog hold together.
    for _ in 0..12 {
        let requests =
            "GET /nowhere HTTP/1.1\r\n\r\n".repeat(499) + "GET /nowhere HTTP/1.1\r\nConnection: close\r\n\r\n";
        let replies = std::io::read_to_string(server.connect(&requests)).unwrap();
        assert_eq!(replies.matches("HTTP/1.1 404").count(), 500);
    }
    let page = server.get("/metrics").text;
    let dropped = page.lines().find_map(|line| line.strip_prefix("bestmove_dropped_log_lines_total "));
    assert!(dropped.unwrap().parse::<u32>().unwrap() > 0, "{page}");
}
