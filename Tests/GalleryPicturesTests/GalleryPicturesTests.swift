// From bytes to pixels.
