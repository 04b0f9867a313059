// GalleryCLITests
