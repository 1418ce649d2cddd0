//! Makes a clip of a track on the server, fetching little more than the clip.

use std::ops::Range;
use std::sync::atomic::Ordering;
use std::time::Duration;

use hunch_audio::{Clip, ClipError, Start, Track};
use hunch_messages::Explain;
use hunch_net::{Download, NetError};

use super::remote_file::{RemoteFile, SMALLEST_PART};
use super::{ServerError, Subsonic};

/// A clip of six channels at 192 kHz in 24 bits takes nearly this much.
const MOST_BYTES: u64 = 128 << 20;
/// Every server that transcodes at all can make MP3. Given a bit rate too, gonic may send the original.
const TRANSCODE: (&str, &str) = ("format", "mp3");
/// Some servers count each call of `stream` as a play, and none counts a `download`.
const DOWNLOAD: &str = "download";
const STREAM: &str = "stream";

/// Where the rest of a track's bytes come from.
enum ByteSource {
    /// A request for each range.
    Ranges,
    /// The one reply of a server that sends only from the start, and what has come of it.
    Stream(Box<Download>, Vec<u8>),
}

impl Subsonic {
    pub(super) async fn original_or_transcoded(
        &self,
        id: &str,
        seconds: Option<u32>,
    ) -> Result<Clip, ServerError> {
        let why = match self.or_not_found(self.original(id).await).await? {
            Ok(clip) => return Ok(clip),
            Err(why) => why,
        };
        let offset =
            Start::past_intro(Duration::from_secs(seconds.unwrap_or(0).into())).as_secs().to_string();
        let whole = vec![("id", id), TRANSCODE];
        let from_offset = [&whole[..], &[("timeOffset", &offset)]].concat();
        // Supysonic refuses an offset, and a server without a transcoder refuses both.
        for query in [from_offset, whole] {
            match self.decode(STREAM, &query, Start::Beginning).await {
                Ok(Ok(clip)) => return Ok(clip),
                Ok(Err(_)) => break,
                Err(ServerError::Refused(_) | ServerError::Status(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Err(ServerError::Unplayable(why.message()))
    }

    /// An account may lack the right to download. The file is then streamed.
    async fn original(&self, id: &str) -> Result<Result<Clip, ClipError>, ServerError> {
        use ServerError::{NotAllowed, NotFound, NotSubsonic, Refused, Status};
        let query = [("id", id), ("format", "raw")];
        if !self.must_stream.load(Ordering::Relaxed) {
            match self.decode(DOWNLOAD, &query, Start::PastIntro).await {
                Err(NotAllowed | NotFound | NotSubsonic | Refused(_) | Status(400..=499 | 501)) => {}
                outcome => return outcome,
            }
        }
        let streamed = self.decode(STREAM, &query, Start::PastIntro).await?;
        self.must_stream.store(true, Ordering::Relaxed);
        Ok(streamed)
    }

    /// The outer error is the server's, and the inner one the file's.
    async fn decode(
        &self,
        method: &str,
        query: &[(&str, &str)],
        start: Start,
    ) -> Result<Result<Clip, ClipError>, ServerError> {
        // A transcode is made as it is sent. It has no ranges, and any size that it states is a guess.
        let is_transcode = matches!(start, Start::Beginning);
        // A stream is asked for once, so that it counts as one play at most.
        let range = (method == DOWNLOAD).then_some(0..SMALLEST_PART);
        let mut reply = self.web.download(self.url(method, query), range).await?;
        let first_part = body_of(&mut reply, SMALLEST_PART, 0).await?;
        let size = reply.whole_size().filter(|_| !is_transcode);
        let mut source = match reply.part_start() {
            Some(_) => ByteSource::Ranges,
            None => ByteSource::Stream(Box::new(reply), first_part.clone()),
        };
        let (file, mut requests) = RemoteFile::new(first_part, size);
        let decoding = tokio::task::spawn_blocking(move || Clip::new(|| Track::open(file, size), start));
        let mut fetched = 0;
        // The requests end when the decoder has dropped its file.
        while let Some((range, answer)) = requests.recv().await {
            fetched = match source {
                ByteSource::Ranges => fetched + (range.end - range.start),
                ByteSource::Stream(..) => range.end,
            };
            if fetched > MOST_BYTES {
                return Err(NetError::TooBig.into());
            }
            // Sending cannot fail, because the decoder is blocked waiting for this answer.
            let _ = answer.send(self.part(query, &mut source, range).await?);
        }
        Ok(decoding.await.unwrap_or(Err(ClipError::Undecodable)))
    }

    async fn part(
        &self,
        query: &[(&str, &str)],
        source: &mut ByteSource,
        range: Range<u64>,
    ) -> Result<Vec<u8>, ServerError> {
        match source {
            ByteSource::Ranges => {
                let mut reply = self.web.download(self.url(DOWNLOAD, query), Some(range.clone())).await?;
                let mut part = body_of(&mut reply, range.end - range.start, range.start).await?;
                part.truncate((range.end - range.start) as usize);
                Ok(part)
            }
            ByteSource::Stream(reply, received) => {
                reply.read_until(received, range.end as usize).await?;
                let [start, end] = [range.start, range.end].map(|at| received.len().min(at as usize));
                Ok(received[start..end].to_vec())
            }
        }
    }
}

/// At least `length` bytes of sound from `start` on, if there are so many.
async fn body_of(reply: &mut Download, length: u64, start: u64) -> Result<Vec<u8>, ServerError> {
    let mut body = Vec::new();
    reply.read_until(&mut body, length as usize).await?;
    // An error comes as JSON or XML in place of the sound, with the status of a success.
    let is_text = reply.part_start().unwrap_or(0) == 0 && matches!(body.first(), Some(b'{' | b'<'));
    if is_text || ![200, 206].contains(&reply.status()) {
        return Err(super::read(reply.status(), &body).err().unwrap_or(ServerError::NotSubsonic));
    }
    if reply.part_start().unwrap_or(0) == start { Ok(body) } else { Err(NetError::Broken.into()) }
}
