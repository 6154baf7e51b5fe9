configuration:
  voice:
    name: Stem
    description: De standaardstem van Piper, zoals nl_NL-pim-medium, of de naam van een eigen stem
      in /share/piper. Die wordt zo nodig gedownload.
  speaker:
    name: Spreker
    description: De naam of het nummer van de standaardspreker, als de stem er meerdere heeft.
  speed:
    name: Snelheid
    description: 1 is het eigen tempo van de stem en 1,1 is een tiende sneller. De kleuring van
      de stemming komt erbij.
  pitch:
    name: Toonhoogte
    description: Halve tonen boven of onder de stem. De kleuring van de stemming komt erbij.
  sentence_silence:
    name: Stilte tussen zinnen
    description: In seconden.
  length_scale:
    name: Lengtefactor
    description: Pipers eigen instelling voor de lengte van klanken. Snelheid is nauwkeuriger.
  noise_scale:
    name: Klankvariatie
    description: Hoeveel de klank per keer verschilt. Leeg behoudt de waarde van de stem.
  noise_w_scale:
    name: Ritmevariatie
    description: Hoeveel het ritme per keer verschilt. Leeg behoudt de waarde van de stem.
  sample_rate:
    name: Samplefrequentie
    description: In hertz. Leeg behoudt de waarde van de stem.
  no_streaming:
    name: Op de hele tekst wachten
    description: Niet spreken zolang het antwoord nog wordt geschreven.
  update_voices:
    name: Stemmenlijst bijwerken
    description: Bij elke start de nieuwste lijst van Piper ophalen.
  satellite:
    name: Satellietmodus
    description: De microfoon en luidspreker van dit apparaat ook als spraaksatelliet gebruiken.
      Voeg de Wyoming-integratie toe met de host en poort uit het logboek.
  satellite_name:
    name: Naam van de satelliet
    description: De naam in Home Assistant.
  satellite_area:
    name: Ruimte van de satelliet
    description: De ruimte die ervoor wordt voorgesteld.
  mic_command:
    name: Opnameopdracht
    description: Geeft ruwe 16-bits mono-audio op 16000 Hz.
  snd_command:
    name: Afspeelopdracht
    description: Speelt ruwe 16-bits mono-audio op 22050 Hz af vanaf de invoer.
  no_wake_sound:
    name: Geen wekgeluid
    description: Geen geluid afspelen bij het wekwoord.
  debug:
    name: Debuglogboek
    description: Meer loggen, ook de uitgesproken woorden.
network:
  10200/tcp: De stem. Alleen openen voor een Home Assistant op een ander apparaat.
  10700/tcp: De satelliet. Wie erbij kan, kan meeluisteren met de microfoon.
