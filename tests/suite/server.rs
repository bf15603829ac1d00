use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::thread;

use mazewright::Recipe;

struct Server {
    process: Child,
    address: String,
}

impl Server {
    fn start() -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mazewright"));
        let mut process = command.args(["serve", "--port", "0"]).stdout(Stdio::piped()).spawn().unwrap();
        let greeting = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { process, address: greeting.split('/').nth(2).unwrap().to_owned() }
    }

    /// Sends the start of a request, and returns the status and the whole response.
    fn send(&self, head: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(format!("{head}\r\nHost: test\r\nConnection: close\r\n\r\n").as_bytes()).unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        let response = String::from_utf8_lossy(&response).into_owned();
        (response[9..12].parse().unwrap(), response)
    }

    fn get(&self, target: &str) -> (u16, String) {
        self.send(&format!("GET {target} HTTP/1.1"))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[test]
fn it_serves_the_page_and_mazes_on_loopback_with_their_headers() {
    let server = Server::start();
    assert!(server.address.starts_with("127.0.0.1:"));
    assert!(server.get("/").1.contains("<title>Mazewright</title>"));
    let (status, maze) = server.get(&format!("/maze/{}.html?title=%3Cscript%3E", Recipe::new()));
    assert!(status == 200 && maze.contains("content-type: text/html") && maze.contains("immutable"));
    assert!(maze.contains("<h1>&lt;script&gt;</h1>"));
    let (status, refusal) = server.get("/maze/%3Cb%3E.svg");
    assert!(status == 400 && refusal.contains("application/json") && refusal.contains("no-store"));
    assert_eq!(server.send("POST /api/recipe HTTP/1.1\r\nContent-Length: 9000000").0, 413);
    assert_eq!(server.send("DELETE / HTTP/1.1").0, 405);
}

#[test]
fn books_past_the_limit_are_turned_away_while_light_requests_go_on() {
    let server = Server::start();
    let (finished, finishes) = std::sync::mpsc::channel();
    thread::scope(|scope| {
        for _ in 0..3 {
            scope.spawn(|| finished.send(server.get("/api/book?count=24&difficulty=9").0));
        }
        assert_eq!(finishes.recv(), Ok(503));
        assert_eq!(server.get(&format!("/maze/{}.svg", Recipe::new())).0, 200);
    });
    assert_eq!(finishes.try_iter().collect::<Vec<_>>(), [200, 200]);
}

#[cfg(target_os = "linux")]
#[test]
fn sixty_four_connections_of_good_and_bad_requests_leave_memory_flat() {
    let server = Server::start();
    let round = |round: u64| {
        let client = |client: u64| {
            let id = Recipe::new().size(30).seed(64 * round + client);
            let requests = [
                (format!("GET /maze/{id}.json HTTP/1.1"), 200),
                (format!("GET /maze/{id}.png?cell-size=6 HTTP/1.1"), 200),
                (format!("GET /maze/{id}.svg?margin=x HTTP/1.1"), 400),
                ("GET /api/recipe?size=90000 HTTP/1.1".to_owned(), 413),
                ("no HTTP at all".to_owned(), 400),
            ];
            for (request, expected) in requests {
                let status = server.send(&request).0;
                // A machine that is busy with other tests may be too slow for the queue.
                assert!(status == expected || status == 503, "{request}: {status}");
            }
        };
        thread::scope(|scope| (0..64).for_each(|number| drop(scope.spawn(move || client(number)))));
    };
    let kilobytes = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with("VmRSS")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap()
    };
    (0..4).for_each(round);
    let warm = kilobytes();
    // These rounds send over 20 MB, so keeping what was sent would show.
    (4..24).for_each(round);
    assert!(kilobytes() < warm + 8000, "{warm} kB grew to {}", kilobytes());
    assert_eq!(server.get(&format!("/maze/{}.svg", Recipe::new())).0, 200);
}
