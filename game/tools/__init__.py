"""The command line, the site builder and the balance lab. None of this is sent to the browser."""
