"""Orders for pages, the press that makes them, the cache that keeps them and the workers that share them."""
