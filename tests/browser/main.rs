//! The pages in headless Chromium.
//!
//! A local server gives the browser a probe that loads the page in a frame as narrow as a phone
//! and writes down what it finds there.

#![cfg(feature = "cli")]

mod common;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};

use common::stdout;
use serde_json::{Value, json};
use tempfile::TempDir;

const PROBE: &str = r#"<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script>
function probe(frame) {
  const page = frame.contentDocument, all = selector => [...page.querySelectorAll(selector)];
  const isDrawn = svg => svg && svg.getBBox().width > 100 && svg.querySelector("text");
  const found = JSON.stringify({
    lang: page.documentElement.lang,
    text: page.body.innerText,
    figures: all("figure").length,
    charts: all("figure").filter(figure => isDrawn(figure.querySelector("svg"))).length,
    active: all("script, img, iframe, object, a, [onload], [onerror]").map(it => it.tagName),
    requests: frame.contentWindow.performance.getEntriesByType("resource").map(it => it.name),
    overflow: page.documentElement.scrollWidth - page.documentElement.clientWidth,
  });
  // The dump would write these characters as entities.
  const escape = it => "\\u" + it.charCodeAt(0).toString(16).padStart(4, "0");
  document.body.textContent = found.replace(/[&<>\u00a0]/g, escape);
}
</script>
<iframe src="/page" width="360" height="700" onload="probe(this)"></iframe>"#;

fn answer(mut stream: &TcpStream, page: &str) -> std::io::Result<()> {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    let request: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
    let body = match request.first().and_then(|line| line.split(' ').nth(1)) {
        Some("/") => PROBE,
        Some("/page") => page,
        _ => "",
    };
    write!(stream, "HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n{body}")
}

/// Serves the probe and the page until the tests end, and gives the probe's address.
fn serve(page: String) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for stream in listener.incoming().flatten() {
            // The browser opens spare connections on which it sends nothing.
            let page = page.clone();
            std::thread::spawn(move || answer(&stream, &page));
        }
    });
    address
}

fn chromium(profile: &TempDir) -> Command {
    let is_on_path = |name: &&str| Command::new(name).arg("--version").output().is_ok();
    let name = ["chromium", "chromium-browser", "google-chrome"].into_iter().find(is_on_path);
    let mut command = Command::new(name.expect("Chromium is not on PATH"));
    command.args(["--headless", "--disable-gpu", "--disable-quic", "--no-first-run"]);
    command.args([
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
    ]);
    // Whatever a page or the browser asks for, only the test's own server can be reached.
    command.args(["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]);
    command.arg(format!("--user-data-dir={}", profile.path().display()));
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&fs::metadata(profile).unwrap()) == 0 {
        // Chromium's sandbox refuses to run as root.
        command.arg("--no-sandbox");
    }
    command
}

fn look_at(page: &str) -> Value {
    // Without its policy, the page shows what it would ask for rather than what it is allowed.
    let lines = page.lines().filter(|line| !line.contains("Content-Security-Policy"));
    let address = serve(lines.collect::<Vec<_>>().join("\n"));
    let profile = TempDir::new().unwrap();
    let mut browser = chromium(&profile);
    browser.args(["--timeout=120000", "--dump-dom", &address]).stdin(Stdio::null());
    let run = browser.output().unwrap();
    let dom = String::from_utf8_lossy(&run.stdout);
    let found = dom.split_once("<body>").and_then(|(_, body)| body.split_once("</body>"));
    let (found, _) = found.unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&run.stderr)));
    serde_json::from_str(found).unwrap()
}

/// Checks what holds for every page, and gives what the probe found.
fn assert_sound(page: &str, charts: u64) -> Value {
    let found = look_at(page);
    assert_eq!((&found["requests"], &found["active"]), (&json!([]), &json!([])));
    assert_eq!(found["overflow"], 0, "the page is wider than a phone");
    assert_eq!(found["charts"], found["figures"], "a figure is empty");
    assert!(found["charts"].as_u64().unwrap() >= charts, "{} charts", found["charts"]);
    found
}

fn assert_says(found: &Value, phrases: &[&str]) {
    let text = found["text"].as_str().unwrap();
    assert!(phrases.iter().all(|phrase| text.contains(phrase)), "{phrases:?} in {text}");
}

fn catalogue_page(options: &[&str]) -> String {
    let folder = TempDir::new().unwrap();
    stdout(&[&["catalog", "--out", folder.path().to_str().unwrap()], options].concat());
    fs::read_to_string(folder.path().join("report.html")).unwrap()
}

#[test]
#[ignore = "needs Chromium"]
fn the_probe_notices_a_faulty_page() {
    let found = look_at(r#"<img src="/a.png"><figure style="width:900px"><svg></svg></figure>"#);
    assert!(found["requests"][0].as_str().unwrap().ends_with("/a.png"));
    assert_eq!((&found["active"], &found["charts"]), (&json!(["IMG"]), &json!(0)));
    assert_ne!(found["overflow"], 0);
}

#[test]
#[ignore = "needs Chromium"]
fn the_report_has_its_charts_and_polish_letters() {
    let found = assert_sound(&catalogue_page(&["--lang", "pl"]), 9);
    assert_eq!(found["lang"], "pl");
    assert_says(&found, &["Zacznij od tych dwóch słów", "Czołówka", "ż", "ź", "ę"]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_hostile_file_name_stays_text() {
    let folder = TempDir::new().unwrap();
    let name = if cfg!(unix) { "\"'><img src=x onerror=alert(1)>&amp;.txt" } else { "'&amp;.txt" };
    let list = folder.path().join(name);
    fs::write(&list, "kotek\nsarka\nżółty\nmanie\nsorku\nplaża\n").unwrap();
    let found = assert_sound(&catalogue_page(&["-d", list.to_str().unwrap()]), 9);
    assert_says(&found, &[name]);
}

#[test]
#[ignore = "needs Chromium"]
fn the_other_commands_have_sound_pages() {
    let folder = TempDir::new().unwrap();
    let board = folder.path().join("board.txt");
    fs::write(&board, "45 -40\n30 -20\n20 20\n50 0\n").unwrap();
    let commands: [(&[&str], u64); 5] = [
        (&["dice", "odds", "3d6"], 1),
        (&["dice", "roll", "2d6", "--times", "1000", "--seed", "1"], 1),
        (
            &[
                "board",
                board.to_str().unwrap(),
                "--players",
                "6",
                "--seconds",
                "50",
                "--target",
                "30-40",
            ],
            2,
        ),
        (&["tennis", "0.65", "0.60", "--curve"], 1),
        (&["evaluate", "soria", "-d", "pl-base", "--width", "1", "--cheat-sheet"], 1),
    ];
    for (command, charts) in commands {
        assert_sound(&stdout(&[command, &["--format", "html"]].concat()), charts);
    }
}
