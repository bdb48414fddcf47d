"""CSV, TSV, XLSX, XLS and ODS: from bytes to cells, and from cells to entries."""
