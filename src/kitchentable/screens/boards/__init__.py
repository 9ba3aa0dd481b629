"""Each game drawn as HTML, and the interface through which the table's page shows it."""
