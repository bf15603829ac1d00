//! Answering one request, within the server's limits.

use std::sync::Arc;
use std::time::Duration;

use crate::Job;
use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Body, Bytes, Incoming};
use hyper::header::{self, HeaderValue};
use hyper::{Method, Request, StatusCode};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::page;
use super::progress::Board;

const MAX_BODY_BYTES: usize = 8 << 20;
/// Requests that are being read, are waiting or are being worked on.
const MAX_IN_FLIGHT: usize = 128;
/// Threads share the cores, so with this many a light request never waits for a heavy one to end.
pub const MAX_AT_WORK: usize = 8;
/// Books, GIFs and pictures to solve, which take seconds, may have only some of those threads.
const MAX_HEAVY: usize = 2;
const HEAVY_PATHS: [&str; 4] = ["/api/book", "/api/cover", "/api/preview", "/api/solve"];
const LONGEST_WAIT: Duration = Duration::from_secs(2);

/// The page may load only what this server has. A maze's own HTML page has its script and style inline.
/// Firefox counts the animation of an SVG as an inline style.
const PAGE_POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; frame-ancestors 'none'";
const MAZE_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// A client names its request in this header, to be able to ask for its progress.
const JOB_HEADER: &str = "mazewright-job";
const NOTICES_HEADER: &str = "mazewright-notices";

type Reply = hyper::Response<Full<Bytes>>;
type Failure = (StatusCode, &'static str);

const BUSY: Failure = (StatusCode::SERVICE_UNAVAILABLE, "the server is busy; try again in a moment");
const TOO_LARGE: Failure =
    (StatusCode::PAYLOAD_TOO_LARGE, "the upload is past the limit of 8 MiB; use a smaller picture");
const TOO_SLOW: Failure = (StatusCode::REQUEST_TIMEOUT, "the upload took too long; try again");
const TOO_MUCH_WORK: Failure = (
    StatusCode::PAYLOAD_TOO_LARGE,
    "this is past the server's time limit; ask for less, or use the command line",
);
const BROKEN: Failure = (StatusCode::INTERNAL_SERVER_ERROR, "the request failed; please report it");
const BAD_METHOD: Failure = (StatusCode::METHOD_NOT_ALLOWED, "use GET, or POST with a picture");

pub struct Handler {
    pub timeout: Duration,
    in_flight: Semaphore,
    at_work: Arc<Semaphore>,
    heavy: Arc<Semaphore>,
    board: Board,
}

/// Cancels a job once nobody is waiting for it.
struct Awaited(Job);

impl Drop for Awaited {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Handler {
    pub fn new(timeout: Duration) -> Self {
        let [at_work, heavy] = [MAX_AT_WORK, MAX_HEAVY].map(|count| Arc::new(Semaphore::new(count)));
        Self { timeout, in_flight: Semaphore::new(MAX_IN_FLIGHT), at_work, heavy, board: Board::default() }
    }

    pub async fn answer(&self, request: Request<Incoming>) -> Reply {
        if ![Method::GET, Method::HEAD, Method::POST].contains(request.method()) {
            return failure(BAD_METHOD);
        }
        if let Some(name) = request.uri().path().strip_prefix("/api/progress/") {
            return reply(
                StatusCode::OK,
                "application/json",
                MAZE_POLICY,
                self.board.read(name).to_string().into(),
            );
        }
        let known = request.headers().get(header::IF_NONE_MATCH).cloned();
        let is_api = request.uri().path().starts_with("/api/");
        let (status, media_type, policy, body, notices) = match page::file(request.uri().path()) {
            Some((media_type, bytes)) => (200, media_type, PAGE_POLICY, Bytes::from(bytes), Vec::new()),
            None => match self.work(request).await {
                Ok(answer) => {
                    (answer.status, answer.media_type, MAZE_POLICY, answer.body.into(), answer.notices)
                }
                Err(cause) => return failure(cause),
            },
        };
        let mut reply =
            reply(StatusCode::from_u16(status).unwrap_or(BROKEN.0), media_type, policy, body.clone());
        let notices = form_urlencoded::Serializer::new(String::new())
            .extend_pairs(notices.iter().map(|notice| ("note", notice)))
            .finish();
        if let Ok(notices) = HeaderValue::try_from(notices)
            && !notices.is_empty()
        {
            reply.headers_mut().insert(NOTICES_HEADER, notices);
        }
        if status == 200 && !is_api {
            allow_caching(&mut reply, &body, known.as_ref());
        }
        reply
    }

    async fn work(&self, request: Request<Incoming>) -> Result<crate::Response, Failure> {
        let _admitted = self.in_flight.try_acquire().map_err(|_| BUSY)?;
        let (head, body) = request.into_parts();
        if body.size_hint().lower() > MAX_BODY_BYTES as u64 {
            return Err(TOO_LARGE);
        }
        let body = timeout(self.timeout, Limited::new(body, MAX_BODY_BYTES).collect()).await;
        let body = body.map_err(|_| TOO_SLOW)?.map_err(|_| TOO_LARGE)?.to_bytes();

        let path = head.uri.path();
        let is_heavy = HEAVY_PATHS.contains(&path)
            || path.starts_with("/animation/") && path.rsplit('.').next() == Some("gif");
        let heavy = is_heavy.then(|| self.heavy.clone().try_acquire_owned()).transpose().map_err(|_| BUSY)?;
        let turn = timeout(LONGEST_WAIT, self.at_work.clone().acquire_owned()).await;
        let turn = turn.ok().and_then(Result::ok).ok_or(BUSY)?;
        let target = head.uri.path_and_query().map_or_else(|| path.to_owned(), ToString::to_string);
        let (job, _posting) = head
            .headers
            .get(JOB_HEADER)
            .and_then(|name| name.to_str().ok())
            .map(|name| self.board.post(name))
            .unzip();
        let awaited = Awaited(job.unwrap_or_default());
        let job = awaited.0.clone();
        let answer = tokio::task::spawn_blocking(move || {
            let _held = (turn, heavy);
            job.run(|| crate::Result::<_>::Ok(crate::respond(&target, &body)))
        });
        let answer = timeout(self.timeout, answer).await.map_err(|_| TOO_MUCH_WORK)?;
        answer.ok().and_then(Result::ok).ok_or(BROKEN)
    }
}

/// An ID names one maze for good, but a later release may draw it better. So a cache may keep a copy, and
/// must ask each time whether the bytes that it `knows` are still right.
fn allow_caching(reply: &mut Reply, body: &[u8], knows: Option<&HeaderValue>) {
    let tag = format!("\"{:x}-{:08x}\"", body.len(), crc32fast::hash(body));
    if knows.and_then(|tags| tags.to_str().ok()).is_some_and(|tags| tags.contains(&tag)) {
        (*reply.status_mut(), *reply.body_mut()) = (StatusCode::NOT_MODIFIED, Full::default());
    }
    reply.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("public, no-cache"));
    reply.headers_mut().extend(HeaderValue::try_from(tag).map(|tag| (header::ETAG, tag)));
}

fn failure((status, message): Failure) -> Reply {
    let body = serde_json::json!({ "error": message, "field": null }).to_string();
    let mut reply = reply(status, "application/json", MAZE_POLICY, body.into());
    let advice = match status {
        StatusCode::SERVICE_UNAVAILABLE => Some((header::RETRY_AFTER, "1")),
        StatusCode::METHOD_NOT_ALLOWED => Some((header::ALLOW, "GET, HEAD, POST")),
        _ => None,
    };
    reply.headers_mut().extend(advice.map(|(name, value)| (name, HeaderValue::from_static(value))));
    reply
}

fn reply(status: StatusCode, media_type: &'static str, policy: &'static str, body: Bytes) -> Reply {
    let headers = [
        (header::CONTENT_TYPE, media_type),
        (header::CACHE_CONTROL, "no-store"),
        (header::CONTENT_SECURITY_POLICY, policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    let mut reply = Reply::new(Full::new(body));
    *reply.status_mut() = status;
    reply.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    reply
}
