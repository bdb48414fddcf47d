"""The PDF objects that pages are made of."""
