name: Assist Moods
url: https://github.com/OWNER/assist-moods
maintainer: Assist Moods
