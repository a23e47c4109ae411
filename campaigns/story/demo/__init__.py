"""The sample war that `theseus demo` adds: its play, its texts and its banner."""
