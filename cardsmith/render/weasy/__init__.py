"""All use of WeasyPrint. It reaches below the public API, so the dependency is held to one major release."""
