"""Binary file formats. Each is declared once, and both reads and writes."""
