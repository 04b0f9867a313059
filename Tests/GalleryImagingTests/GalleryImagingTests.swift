// From a source to bytes and a size.
