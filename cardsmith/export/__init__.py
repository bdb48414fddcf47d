"""Card pages placed on sheets, and the formats of shops and other tools."""
