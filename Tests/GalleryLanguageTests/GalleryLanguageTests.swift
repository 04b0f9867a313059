// GalleryLanguageTests
