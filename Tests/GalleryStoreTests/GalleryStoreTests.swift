// The defaults file and its journal.
