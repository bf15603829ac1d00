mod handler;
mod page;
mod progress;

use std::convert::Infallible;
use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr};
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use clap::Args;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use self::handler::Handler;
use crate::cli::answer::Answer;

/// Serve the playground, and any maze at /maze/ID.svg
#[derive(Args)]
pub struct ServeCommand {
    /// The port; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,

    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,

    /// The longest that a request's headers, its upload or its work may take
    #[arg(long, value_name = "SECONDS", default_value_t = 20, value_parser = clap::value_parser!(u16).range(1..))]
    timeout: u16,
}

impl ServeCommand {
    pub fn run(self) -> Result<Answer> {
        tokio::runtime::Builder::new_multi_thread()
            .enable_all()
            .max_blocking_threads(handler::MAX_AT_WORK)
            .build()?
            .block_on(async {
                let listener = TcpListener::bind((self.host, self.port)).await;
                let listener = listener.map_err(|error| {
                    anyhow!("cannot listen on port {}: {error}; choose another with --port", self.port)
                })?;
                writeln!(io::stdout(), "Listening on http://{}/", listener.local_addr()?)?;
                let handler = Arc::new(Handler::new(Duration::from_secs(self.timeout.into())));
                loop {
                    match listener.accept().await {
                        Ok((stream, _)) => drop(tokio::spawn(converse(stream, handler.clone()))),
                        // Most likely there are too many connections, and some will soon time out.
                        Err(_) => sleep(Duration::from_millis(100)).await,
                    }
                }
            })
    }
}

/// Answers the requests of one connection. If the client hangs up, the answer being awaited is dropped.
async fn converse(stream: TcpStream, handler: Arc<Handler>) {
    let service = service_fn(|request| async { Ok::<_, Infallible>(handler.answer(request).await) });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(handler.timeout);
    let mut connection = pin!(builder.serve_connection(TokioIo::new(stream), service));
    // A client that never reads its answer must not hold it for good. The last request has time for its
    // headers, its upload, its work and its download.
    let lifetime = 4 * handler.timeout + Duration::from_mins(1);
    if timeout(lifetime, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(lifetime, connection).await;
    }
}
