name: Moods Voice
version: 0.2.0
slug: moods_voice
description: Piper text-to-speech that starts sooner, skips markup, and can take on a mood
url: https://github.com/OWNER/assist-moods
arch:
  - amd64
  - aarch64
startup: services
discovery:
  - wyoming
# For satellite mode. Nothing records until that is switched on.
audio: true
map:
  - type: share
    read_only: true
# Voices are downloaded and prepared again when they are missing.
backup_exclude:
  - "*.onnx"
# Home Assistant reaches both on the Supervisor's own network, so neither is opened to the home's.
ports:
  10200/tcp: null
  10700/tcp: null
# Each option is the flag of the same name.
options:
  voice: en_US-ljspeech-medium
  speed: 1.0
  pitch: 0.0
  sentence_silence: 0.0
  update_voices: false
  satellite: false
  satellite_name: Moods satellite
  mic_command: parec --raw --rate=16000 --channels=1 --format=s16le --latency-msec=50
  snd_command: pacat --raw --rate=22050 --channels=1 --format=s16le --latency-msec=100
  debug: false
schema:
  voice: str
  speaker: str?
  speed: float(0.5,1.5)
  pitch: float(-4,4)
  sentence_silence: float(0,60)
  length_scale: float(0.05,10)?
  noise_scale: float(0,10)?
  noise_w_scale: float(0,3)?
  sample_rate: int(8000,48000)?
  no_streaming: bool?
  update_voices: bool
  satellite: bool
  satellite_name: str
  satellite_area: str?
  mic_command: str
  snd_command: str
  no_wake_sound: bool?
  debug: bool
