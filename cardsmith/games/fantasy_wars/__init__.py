"""Fantasy Wars: armies of stacked Units, each led by one General."""
