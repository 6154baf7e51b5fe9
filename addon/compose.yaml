# For a home without the Supervisor: `docker compose up --detach` in this folder. Then add the
# Wyoming integration in Home Assistant, with this machine's address and port 10200.
services:
  moods-voice:
    build: .
    init: true
    restart: unless-stopped
    command:
      - --voice=en_US-ljspeech-medium
      # - --satellite
    ports:
      - "10200:10200"
      # - "10700:10700"
    # For a satellite, uncomment these two lines and the two above. Wyoming has no passwords, so
    # whoever can reach port 10700 can listen to the microphone.
    # devices:
    #   - /dev/snd
    volumes:
      - voices:/data

volumes:
  voices:
