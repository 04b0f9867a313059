// The line editor.
