"""Stand-ins for the far side: voices that load in no time, and the sites that we call."""

from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
import json
import threading

import numpy as np
import onnx
from piper.phoneme_ids import DEFAULT_PHONEME_ID_MAP

RATE = 16000
HERTZ = {"low": 200, "high": 400}

# It hums for 200 samples a phoneme id, times the length scale, an octave higher for speaker 1.
_HUM = """
<ir_version: 8, opset_import: ["": 15]>
hum (int64[1, n] input, int64[1] input_lengths, float[3] scales {sid}) => (float[m] output) {{
    zero = Constant<value = float {{0}}>()
    one = Constant<value = float {{1}}>()
    second = Constant<value = int64 {{1}}>()
    each = Constant<value = float {{200}}>()
    step = Constant<value = float {{{step}}}>()
    ids = Cast<to = 1>(input_lengths)
    length_scale = Gather(scales, second)
    usual = Mul(ids, each)
    stretched = Mul(usual, length_scale)
    length = Squeeze(stretched)
    time = Range(zero, length, one)
    octave = {octave}
    factor = Add(octave, one)
    turn = Mul(step, factor)
    phase = Mul(time, turn)
    output = Sin(phase)
}}
"""


def voice_files(*, choir=True, **settings):
    """Return a model that is nothing like Piper's inside, and its settings."""
    source = _HUM.format(
        sid=", int64[1] sid" if choir else "",
        octave="Cast<to = 1>(sid)" if choir else "Identity(zero)",
        step=2 * np.pi * HERTZ["low"] / RATE,
    )
    config = {
        "audio": {"sample_rate": RATE},
        "espeak": {"voice": "en-us"},
        "num_symbols": 256,
        "num_speakers": 2 if choir else 1,
        "speaker_id_map": {"low": 0, "high": 1} if choir else {},
        "phoneme_id_map": DEFAULT_PHONEME_ID_MAP,
        **settings,
    }
    return onnx.parser.parse_model(source).SerializeToString(), json.dumps(config).encode()


def write_voice(folder, name, **settings):
    folder.mkdir(exist_ok=True)
    model, config = voice_files(**settings)
    (folder / f"{name}.onnx").write_bytes(model)
    (folder / f"{name}.onnx.json").write_bytes(config)


def hertz(clip):
    """Return the pitch of a hum."""
    samples = clip.samples * np.hanning(len(clip.samples))
    return np.abs(np.fft.rfft(samples, 2**20)).argmax() * clip.rate / 2**20


class Hub(ThreadingHTTPServer):
    """Serves `files` by name as Piper's collection does, and takes posts as the Supervisor does."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Request)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        self.asked = []
        self.posted = []
        self.cut_short = False
        self.refusals = 0
        self.answering = threading.Event()
        self.answering.set()

    def publish(self, name):
        self.files[f"{name}.onnx"], self.files[f"{name}.onnx.json"] = voice_files()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.answering.set()
        self.shutdown()
        self.server_close()


class _Request(BaseHTTPRequestHandler):
    def do_GET(self):
        hub = self.server
        hub.asked.append(self.path)
        hub.answering.wait()
        if (body := hub.files.get(self.path.rpartition("/")[2])) is None:
            self.send_error(404)
            return
        self.send_response(200)
        self.send_header("Content-Length", len(body))
        self.end_headers()
        self.wfile.write(body[:100] if hub.cut_short else body)

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.server.refusals:
            self.server.refusals -= 1
            self.send_error(503)
            return
        self.server.posted.append((self.path, self.headers["Authorization"], body))
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_):
        pass
