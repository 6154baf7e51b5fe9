configuration:
  voice:
    name: Stimme
    description: Die Standardstimme von Piper, etwa de_DE-thorsten-medium, oder der Name einer eigenen
      in /share/piper. Sie wird bei Bedarf heruntergeladen.
  speaker:
    name: Sprecher
    description: Name oder Nummer des Standardsprechers, wenn die Stimme mehrere hat.
  speed:
    name: Tempo
    description: 1 ist das Tempo der Stimme, 1,1 ein Zehntel schneller. Die Färbung der Stimmung
      kommt hinzu.
  pitch:
    name: Tonhöhe
    description: Halbtöne über oder unter der Stimme. Die Färbung der Stimmung kommt hinzu.
  sentence_silence:
    name: Pause zwischen Sätzen
    description: In Sekunden.
  length_scale:
    name: Längenfaktor
    description: Pipers eigene Einstellung für die Länge der Laute. Das Tempo ist genauer.
  noise_scale:
    name: Klangvariation
    description: Wie stark der Klang von Mal zu Mal schwankt. Leer behält den Wert der Stimme.
  noise_w_scale:
    name: Rhythmusvariation
    description: Wie stark der Rhythmus von Mal zu Mal schwankt. Leer behält den Wert der Stimme.
  sample_rate:
    name: Abtastrate
    description: In Hertz. Leer behält den Wert der Stimme.
  no_streaming:
    name: Auf den ganzen Text warten
    description: Nicht sprechen, solange die Antwort noch geschrieben wird.
  update_voices:
    name: Stimmenliste aktualisieren
    description: Bei jedem Start Pipers neueste Liste laden.
  satellite:
    name: Satellitenmodus
    description: Mikrofon und Lautsprecher dieses Geräts zusätzlich als Sprachsatelliten nutzen.
      Füge die Wyoming-Integration mit Host und Port aus dem Protokoll hinzu.
  satellite_name:
    name: Name des Satelliten
    description: Sein Name in Home Assistant.
  satellite_area:
    name: Bereich des Satelliten
    description: Der Bereich, der für ihn vorgeschlagen wird.
  mic_command:
    name: Aufnahmebefehl
    description: Gibt rohes Mono-Audio mit 16 Bit und 16000 Hz aus.
  snd_command:
    name: Wiedergabebefehl
    description: Spielt rohes Mono-Audio mit 16 Bit und 22050 Hz von seiner Eingabe ab.
  no_wake_sound:
    name: Kein Aktivierungston
    description: Beim Aktivierungswort keinen Ton abspielen.
  debug:
    name: Debug-Protokoll
    description: Mehr protokollieren, auch die gesprochenen Wörter.
network:
  10200/tcp: Die Stimme. Nur für ein Home Assistant auf einem anderen Gerät öffnen.
  10700/tcp: Der Satellit. Wer ihn erreicht, kann das Mikrofon abhören.
