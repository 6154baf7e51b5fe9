# Debian, because piper-tts and onnxruntime have no wheels for Alpine. Built for amd64 and aarch64.
FROM python:3.14-slim-trixie

# For satellite mode: PulseAudio's commands under the Supervisor, and ALSA's elsewhere.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends alsa-utils pulseaudio-utils \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /usr/src/moods-voice
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY moods_voice moods_voice
RUN pip install --no-cache-dir --constraint constraints.txt .

LABEL org.opencontainers.image.title="Moods Voice" \
    org.opencontainers.image.source="https://github.com/OWNER/assist-moods" \
    org.opencontainers.image.licenses="GPL-3.0-or-later"

EXPOSE 10200 10700

# It asks for the list of voices, which a stuck server cannot give. A first start downloads a voice.
HEALTHCHECK --interval=60s --timeout=20s --start-period=10m \
    CMD ["python", "-m", "wyoming_piper.health_check", "--uri", "tcp://127.0.0.1:10200"]

# The Supervisor writes the options file. Without one, add flags as the container's command.
ENTRYPOINT ["moods-voice", "--uri", "tcp://0.0.0.0:10200", "--data-dir", "/data", "--data-dir", "/share/piper", "--options-file", "/data/options.json"]
